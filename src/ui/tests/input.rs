//! Keys that can be changed, fingers, and taps that come twice.

use egui::{TouchDeviceId, TouchId, TouchPhase};
use twenty48_core::Mode;
use twenty48_save::player::Setting;

use super::*;
use crate::{
    screens::ShowAnalysis,
    ui::intent::{ContestKind, Sheet},
};

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

impl Window {
    /// One finger along a path, a frame for each point, with the events that a browser sends.
    fn touch(&mut self, path: &[Pos2]) {
        let (first, last) = (path[0], path[path.len() - 1]);
        self.step([
            Event::PointerMoved(first),
            button(first, true),
            finger(1, TouchPhase::Start, first),
        ]);
        for &pos in &path[1..] {
            self.step([Event::PointerMoved(pos), finger(1, TouchPhase::Move, pos)]);
        }
        self.step([button(last, false), Event::PointerGone, finger(1, TouchPhase::End, last)]);
        self.step([]);
    }

    fn step(&mut self, events: impl IntoIterator<Item = Event>) {
        self.ui.input_mut().events.extend(events);
        self.ui.step();
    }

    fn centre_of(&self, label: &str) -> Pos2 {
        self.ui.get_all_by_label(label).last().unwrap().rect().center()
    }
}

#[test]
fn a_key_is_changed_and_reset_and_the_number_pad_moves() {
    let mut window = Window::seeded(DESKTOP);
    window.show(Sheet::Keys);
    window.click_first("Move left: A");
    window.press(Key::Enter);
    assert!(window.announcement().contains("can't be changed"));
    window.press(Key::Q);
    window.press(Key::Escape);
    [Key::A, Key::Q, Key::Num2, Key::Num6, Key::Num8].into_iter().for_each(|key| window.press(key));
    let moves = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    assert!(window.app().game().directions().eq(seeded_game(moves).directions()));

    window.show(Sheet::Keys);
    assert!(window.ui.query_by_label_contains("Move left: Q").is_some());
    window.click_first("Reset all keys");
    assert!(window.ui.query_by_label_contains("Move left: A").is_some());
}

#[test]
fn a_pinch_plays_no_move() {
    let mut window = Window::seeded(PHONE);
    let centre = window.ui.get_by_role(Role::Grid).rect().center();
    let [one, two, far] = [-10.0, 10.0, -90.0].map(|x| centre + vec2(x, 0.0));
    window.step([button(one, true), finger(1, TouchPhase::Start, one)]);
    // The browser presses again for each finger.
    window.step([button(one, true), finger(2, TouchPhase::Start, two)]);
    window.step([Event::PointerMoved(far), finger(1, TouchPhase::Move, far)]);
    window.step([finger(2, TouchPhase::End, two)]);
    window.step([button(far, false), finger(1, TouchPhase::End, far)]);
    assert_eq!(window.moves(), 0);
    window.touch(&[centre, far]);
    assert_eq!(window.moves(), 1);
}

#[test]
fn a_finger_on_a_slider_scrolls_when_it_goes_up_and_sets_it_when_it_goes_along() {
    let mut window = Window::seeded(vec2(390.0, 700.0));
    window.touch(&[Pos2::ZERO]);
    window.show(Sheet::Settings);
    let slider = |window: &Window| window.ui.get_by_role(Role::Slider).rect();
    let (before, volume) = (slider(&window), window.app().settings().volume);
    let start = before.left_center() + vec2(30.0, 0.0);
    window.touch(&[0.0, 5.0, 20.0, 60.0, 100.0].map(|up| start + vec2(up / 10.0, -up)));
    assert!(slider(&window).top() < before.top() - 50.0);
    assert_eq!(window.app().settings().volume, volume);

    (0..30).for_each(|_| window.settle());
    let now = slider(&window);
    window.touch(&[now.center(), now.center() + vec2(20.0, 3.0), now.right_center()]);
    assert_eq!(u16::from(window.app().settings().volume), 100);
}

#[test]
fn the_second_tap_of_a_double_tap_does_nothing_to_what_the_first_one_opened() {
    let mut window = Window::open(PHONE, Opening::LastGame);
    let double_tap = |window: &mut Window, at: Pos2| {
        window.touch(&[at]);
        (0..5).for_each(|_| window.step([]));
        window.touch(&[at]);
        window.rest();
    };
    let menu = window.centre_of("Menu");
    double_tap(&mut window, menu);
    assert!(window.shows("Race the AI") && window.shows("Records"));

    window.show(Sheet::contest(window.app(), ContestKind::Race));
    let start = Pos2::new(window.centre_of("Menu").x, window.centre_of("Start").y);
    double_tap(&mut window, start);
    assert!(matches!(window.app().game().mode(), Mode::Race(..)) && !window.shows("Done"));
}

#[test]
fn two_quick_taps_on_undo_undo_twice() {
    let mut window = Window::seeded(PHONE);
    window.play_well(3);
    let undo = window.centre_of("Undo");
    (0..2).for_each(|_| window.touch(&[undo]));
    assert_eq!(window.moves(), 1);
}

#[test]
fn in_the_records_the_keys_delete_undelete_and_copy_the_selected_game() {
    let mut window = Window::seeded(DESKTOP);
    window.play_well(5);
    let older = window.app().game().board().to_string();
    window.press(Key::N);
    window.play_well(9);
    window.press(Key::G);
    window.press(Key::ArrowDown);
    window.press(Key::Backspace);
    assert!(window.shows("Records · 1 game"));
    window.send(stroke(Key::Z, Key::Z, Modifiers::COMMAND));
    assert!(window.shows("Records · 2 games"));
    window.send([Event::Copy]);
    assert!(window.text_to_copy().ends_with(&older));
}

#[test]
fn a_half_built_board_waits_in_the_editor_until_it_is_discarded() {
    let mut window = Window::at("2x2:1000");
    window.act(ShowAnalysis::Editor);
    window.click("Row 2, column 2: empty");
    window.press(Key::G);
    window.press(Key::Escape);
    window.act(ShowAnalysis::Editor);
    assert_eq!(window.cells(), ["2", "empty", "empty", "2"]);
    window.click("Discard");
    assert_eq!(window.cells(), ["2", "empty", "empty", "empty"]);
    assert!(window.shows("Edit") && !window.shows("Your lines"));
}

#[test]
fn on_the_analysis_board_a_cell_takes_the_new_tile_and_a_swipe_over_it_moves() {
    let mut window = Window::at("2x2:1000");
    window.press(Key::B);
    window.press(Key::ArrowRight);
    window.until(|app| app.ai().chances().is_some_and(|task| task.is_finished));
    assert!(window.announcement().contains("The chance of 16 with perfect play"));
    let free = window.app().shown().board().empty_cells().last().unwrap();
    let (row, column) = (free.0 / 2 + 1, free.0 % 2 + 1);
    let cell =
        window.ui.get_by_label_contains(&format!("Row {row}, column {column}: empty · ")).rect();
    window.click_first(&format!("Row {row}, column {column}: empty"));
    assert!(window.app().shown().board().get(free).is_some());
    window.drag(cell.center(), cell.center() - vec2(80.0, 0.0));
    assert_eq!(window.app().shown().game().last_step().unwrap().direction, Direction::Left);
    window.press(Key::U);
    window.press(Key::U);
    assert_eq!(window.cells(), ["2", "empty", "empty", "empty"]);
}

#[test]
fn the_panels_fold_away_to_the_board_alone() {
    let mut window = Window::seeded(DESKTOP);
    window.click("Menu");
    window.click_first("Hide the panels");
    let buttons = Vec::from_iter(
        window.ui.get_all_by_role(Role::Button).map(|it| it.accesskit_node().label()),
    );
    // The moves' buttons are for screen readers, and aren't drawn.
    let names = ["Move up", "Move down", "Move left", "Move right", "Show the panels"];
    assert_eq!(buttons, names.map(|it| Some(it.into())));
    window.act(Setting::Clock(false));
    window.press(Key::F);
    assert!(window.shows("Undo"));
}
