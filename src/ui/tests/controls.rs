use twenty48_core::{Depth, SearchDepth};
use twenty48_save::{
    player::{Pace, Section, Setting},
    theme::BuiltIn,
};

use super::*;

impl Window {
    fn open_ai_options(&mut self) {
        self.act(Setting::AiPace(Pace::Steady));
        self.click("Menu");
        self.click_first("AI speed and depth");
    }
}

#[test]
fn a_clicked_control_leaves_the_arrows_to_the_board() {
    let mut window = Window::seeded(DESKTOP);
    window.open_ai_options();
    window.click("Time between moves, at a steady pace");
    let delay = window.app().settings().ai_delay;
    (0..2).for_each(|_| window.press(Key::Escape));
    window.press(Key::ArrowLeft);
    window.click_first("Theme");
    window.click("Dark");
    window.press(Key::ArrowDown);
    assert_eq!(
        window.app().game().board(),
        seeded_game([Direction::Left, Direction::Down]).board()
    );
    assert_eq!((u16::from(delay), window.app().settings().ai_delay), (250, delay));
}

#[test]
fn radio_buttons_reached_by_tab_follow_the_arrows_until_escape() {
    let mut window = Window::seeded(DESKTOP);
    window.act(Setting::Unfolded([Section::Theme].into()));
    let reached = (0..40).any(|_| {
        window.press(Key::Tab);
        window.ui.get_by_role_and_label(Role::RadioButton, "Light").is_focused()
    });
    assert!(reached);
    for (key, theme) in [
        (Key::ArrowRight, BuiltIn::Dark),
        (Key::ArrowDown, BuiltIn::Neon),
        (Key::ArrowLeft, BuiltIn::Dark),
    ] {
        window.press(key);
        assert_eq!((window.app().skin(), window.moves()), (theme.skin(), 0));
    }
    window
        .send([Key::Escape, Key::ArrowLeft].map(|key| stroke(key, key, Modifiers::NONE)).concat());
    assert_eq!((window.app().skin(), window.moves()), (BuiltIn::Dark.skin(), 1));
}

#[test]
fn the_first_screen_has_at_most_16_controls() {
    let window =
        Window::on(Machine::new(), SMALL_LAPTOP, |machine| machine.open(Opening::LastGame));
    let roles = [Role::Button, Role::RadioButton, Role::Switch, Role::Slider];
    let controls = roles.map(|role| window.ui.query_all_by_role(role).count());
    assert!(controls.iter().sum::<usize>() <= 16 && window.shows("Undo"), "{controls:?}");
}

#[test]
fn typing_in_a_field_moves_no_tile_and_a_bad_seed_is_named() {
    let mut window = Window::seeded(DESKTOP);
    window.act(Setting::Unfolded([Section::BoardSize].into()));
    window.click("Other boards");
    window.ui.get_by_role(Role::TextInput).click();
    window.settle();
    for key in [Key::A, Key::T, Key::N] {
        window.send(stroke(key, key, Modifiers::NONE));
        window.send([Event::Text(key.name().into())]);
    }
    assert_eq!((window.moves(), window.app().skin()), (0, BuiltIn::Light.skin()));
    assert!(window.ui.query_by_label_contains("\"ATN\" is not a seed").is_some());
    assert!(window.ui.get_by_label("Play 4×4").accesskit_node().is_disabled());
}

#[test]
fn any_shape_is_behind_the_chevron() {
    let mut window = Window::seeded(PHONE);
    window.click("Menu");
    window.click("Other boards");
    for (slider, key) in [("Rows", Key::Home), ("Columns", Key::End)] {
        window.ui.get_by_label(slider).focus();
        window.settle();
        window.press(key);
    }
    window.click("Play 2×8");
    assert_eq!(window.cells().len(), 16);
    assert_eq!(window.app().game().shape(), Shape::new(2, 8).unwrap());
    assert!(!window.shows("Cancel"));
}

#[test]
fn a_displaced_game_is_resumed_from_the_list() {
    let mut window = Window::seeded(DESKTOP);
    window.press(Key::ArrowLeft);
    let cells = window.cells();
    window.act(Setting::Unfolded([Section::BoardSize].into()));
    window.click("6×6");
    assert_eq!(window.cells().len(), 36);
    window.click("Menu");
    window.click_first("Resume: ");
    assert_eq!(window.cells(), cells);
}

#[test]
fn the_help_sheet_opens_and_closes_by_key_and_holds_the_board_still() {
    let mut window = Window::seeded(DESKTOP);
    window.press(Key::Questionmark);
    window.press(Key::ArrowLeft);
    assert!(window.shows("Move up: W  ↑  K  8") && window.moves() == 0);
    window.press(Key::Escape);
    window.press(Key::ArrowLeft);
    assert!(!window.shows("Done") && window.moves() == 1);
}

#[test]
fn auto_is_the_default_depth_and_the_stop_after_the_greatest() {
    let mut window = Window::seeded(DESKTOP);
    window.open_ai_options();
    window.ui.get_by_role_and_label(Role::Slider, "Search depth").focus();
    window.settle();
    let mut depth_after = |key| {
        window.press(key);
        let slider = window.ui.get_by_role_and_label(Role::Slider, "Search depth");
        (window.app().settings().ai_depth, slider.value().unwrap())
    };
    assert_eq!(depth_after(Key::ArrowRight), (SearchDepth::Auto, "Auto".into()));
    assert_eq!(depth_after(Key::ArrowLeft), (Depth::MAX.into(), "6".into()));
    assert_eq!(depth_after(Key::End), (SearchDepth::Auto, "Auto".into()));
}
