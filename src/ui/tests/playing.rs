use twenty48_save::player::{Section, Setting};

use super::*;
use Direction::*;

#[test]
fn the_win_shows_once_and_the_game_keeps_going() {
    let mut window = Window::at("4x4:aa00000000000000");
    window.press(Key::ArrowLeft);
    assert!(window.shows("You win!") && window.shows("Score 2,048"));
    assert!(window.announcement().contains("Merged 2048 at row 1, column 1"));
    window.press(Key::ArrowDown);
    assert_eq!(window.moves(), 1);

    window.click("Keep going");
    window.click("Undo");
    window.press(Key::ArrowRight);
    window.press(Key::ArrowDown);
    assert!(!window.shows("You win!"));
    assert_eq!((window.moves(), &*window.cells()[15]), (2, "2048"));
}

#[test]
fn game_over_offers_undo_and_a_new_game() {
    let mut window = Window::at("2x2:3356");
    window.press(Key::ArrowLeft);
    assert!(window.shows("Game over") && window.announcement().contains("Game over"));
    window.click("Undo");
    assert!(!window.shows("Game over"));
    assert_eq!(window.cells(), ["8", "8", "32", "64"]);

    window.click("Redo");
    window.click("New game");
    assert_eq!(window.cells().iter().filter(|cell| *cell == "empty").count(), 2);
    window.click("Back to last game");
    assert!(window.shows("Game over"));
}

#[test]
fn every_key_of_a_burst_counts() {
    let keys = [
        (Key::ArrowLeft, Left),
        (Key::S, Down),
        (Key::L, Right),
        (Key::ArrowUp, Up),
        (Key::H, Left),
        (Key::ArrowDown, Down),
        (Key::D, Right),
        (Key::W, Up),
        (Key::A, Left),
        (Key::J, Down),
        (Key::ArrowRight, Right),
        (Key::K, Up),
    ]
    .repeat(4);
    let mut window = Window::seeded(DESKTOP);
    window.send(keys.iter().flat_map(|&(key, _)| stroke(key, key, Modifiers::NONE)));
    assert!(
        window.app().game().directions().eq(seeded_game(keys.iter().map(|it| it.1)).directions())
    );
    assert!(window.moves() > 40);
}

#[test]
fn wasd_goes_by_place_and_shortcuts_by_letter() {
    let mut window = Window::seeded(DESKTOP);
    // On AZERTY, Q and Z are where QWERTY has A and W.
    window.send(
        [(Key::Q, Key::A), (Key::S, Key::S), (Key::Z, Key::W)]
            .map(|(key, place)| stroke(key, place, Modifiers::NONE))
            .concat(),
    );
    let played = seeded_game([Left, Down, Up]);
    assert_eq!(window.app().game().board(), played.board());
    window.send(stroke(Key::Z, Key::W, Modifiers::COMMAND));
    assert_eq!(window.moves(), played.moves() - 1);
    window.send(stroke(Key::Z, Key::W, Modifiers::COMMAND | Modifiers::SHIFT));
    assert_eq!(window.app().game().board(), played.board());
}

#[test]
fn a_swipe_is_25_points_outside_any_control() {
    for size in [DESKTOP, PHONE] {
        let mut window = Window::seeded(size);
        let centre = window.ui.get_by_role(Role::Grid).rect().center();
        window.drag(centre, centre + vec2(-24.0, 0.0));
        assert_eq!(window.moves(), 0);
        window.drag(centre, centre + vec2(-26.0, 5.0));
        window.drag(Pos2::new(5.0, 5.0), Pos2::new(5.0, 90.0));
        let expected = *seeded_game([Left, Down]).board();
        assert_eq!(window.app().game().board(), &expected);

        let button = window.ui.get_by_label("New game").rect().center();
        window.drag(button, centre);
        assert_eq!(window.app().game().board(), &expected);
        window.drag(centre, button);
        assert_eq!(window.app().game().dealer().seed, 42);
    }
}

#[test]
fn the_ai_starts_and_stops() {
    let mut window = Window::seeded(DESKTOP);
    window.click("Run AI");
    (0..3).for_each(|_| window.settle());
    assert!(window.moves() > 3);
    window.click("Pause");
    let paused = window.moves();
    window.click("One move");
    assert_eq!(window.moves(), paused + 1);
    window.act(Setting::Unfolded([Section::AiOptions, Section::BoardSize].into()));
    assert_eq!(window.ui.query_all_by_label_contains("Left: ").count(), 1);
    assert!(window.ui.get_by_label("5×5").accesskit_node().is_disabled());
    assert!(!window.ui.get_by_label("Search depth").accesskit_node().is_disabled());

    window.click("Stop AI");
    let moves = window.moves();
    window.settle();
    assert!(window.moves() == moves && window.shows("Run AI"));
    assert!(window.announcement().starts_with("The AI has stopped"));
}

#[test]
fn announcements_are_few_while_the_ai_plays() {
    let mut window = Window::seeded(DESKTOP);
    window.press(Key::P);
    let mut heard: Vec<String> =
        (0..10).map(|_| (window.settle(), window.announcement()).1).collect();
    heard.dedup();
    assert!(window.moves() > 20 && (2..=4).contains(&heard.len()), "{heard:?}");
}

#[test]
fn an_idle_window_asks_for_no_frame_until_the_next_daily() {
    let mut window = Window::seeded(DESKTOP);
    window.press(Key::ArrowLeft);
    window.press(Key::T);
    window.ui.state_mut().app.save_now();
    // The game's clock stops after two minutes without a move.
    window.machine.wait(Duration::from_secs(120));
    (0..3).for_each(|_| window.settle());
    let delay = window.ui.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert!(delay > DAY / 2, "{:?}", window.ui.ctx.repaint_causes());
}
