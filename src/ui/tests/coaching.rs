use super::*;
use crate::play::GameAction;

impl Window {
    fn after_a_lost_game(size: Vec2) -> Self {
        let mut window = Self::open(size, Opening::LastGame);
        window.machine.lose_a_game(&mut window.ui.state_mut().app);
        window.settle();
        window
    }
}

const fn arrow(direction: Direction) -> Key {
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight][direction as usize]
}

#[test]
fn a_lost_game_is_reviewed_and_a_turning_point_played_out() {
    for size in [DESKTOP, PHONE, vec2(844.0, 390.0)] {
        let mut window = Window::after_a_lost_game(size);
        let game = window.app().game().transcript();
        window.click("Review");
        window.wait_for("Review finished.");

        let verdict = *window.app().shown().verdict().unwrap();
        window.click_first("Play it out");
        window.press(arrow(verdict.played));
        window.wait_for("You played");
        window.click_first("Take back");
        window.press(arrow(verdict.best()));
        window.wait_for("was best");

        window.press(Key::Escape);
        window.press(Key::Escape);
        assert!(
            window.shows("New game")
                && window.shows("Share")
                && window.app().game().transcript() == game
        );
    }
}

#[test]
fn the_outlook_chart_and_the_keys_move_the_timeline() {
    let mut window = Window::after_a_lost_game(DESKTOP);
    window.press(Key::R);
    window.wait_for("Outlook chart");
    let (chart, end) = (window.ui.get_by_label("Outlook chart").rect(), window.moves());
    window.drag(chart.center(), chart.center());
    assert!(window.app().shown().position().moves.abs_diff(end / 2) <= 1);
    window.press(Key::Home);
    window.press(Key::ArrowRight);
    assert!(window.announcement().starts_with(&format!("Replay, move 1 of {end}.")));
}

#[test]
fn a_hint_shows_on_request_in_words_with_its_figures_one_tap_away() {
    let mut window = Window::at("2x2:3310");
    window.click("Hint");
    window.wait_for("Hint: ");
    assert!(!window.shows("Up: blocked"));
    let advice = crate::text::advice(window.app().ai().hint().unwrap().advice.as_ref().unwrap());
    window.click(&advice.to_string());
    assert!(
        window.shows("Up: blocked") && window.ui.query_by_label_contains("are exact").is_some()
    );
    window.press(Key::I);
    assert!(!window.shows("Up: blocked"));
}

#[test]
fn a_lesson_explains_a_wrong_move_and_goes_on_after_a_right_one() {
    for size in [DESKTOP, PHONE] {
        let mut window = Window::seeded(size);
        window.press(Key::E);
        window.click("Keep a corner");
        let cells = window.cells();
        window.press(Key::ArrowRight);
        assert!(window.announcement().contains("Right moves your 128 out of its corner"));
        assert_eq!(window.cells(), cells);
        window.press(Key::ArrowLeft);
        window.click("Next");
        assert!(window.announcement().starts_with("Put your largest tile in a corner"));
        window.press(Key::Escape);
        assert!(window.app().is_on_game_screen() && window.moves() == 0);
    }
}

#[test]
fn a_newcomer_is_offered_the_first_lesson_after_their_first_game_only() {
    let mut window = Window::open(DESKTOP, Opening::LastGame);
    for is_offered in [true, false] {
        while !window.app().game().is_over() {
            Direction::ALL
                .into_iter()
                .for_each(|way| window.ui.state_mut().app.handle(GameAction::Move(way)));
        }
        window.settle();
        assert_eq!(window.shows("Lesson: Merge to make room"), is_offered);
        window.press(Key::N);
    }
}

#[test]
fn the_records_sort_replay_and_delete() {
    for size in [DESKTOP, PHONE] {
        let mut window = Window::after_a_lost_game(size);
        let (lost, end) = (window.app().current_game_ref(), window.app().shown().position());
        window.send([Event::Paste("2 2\n0 0".into())]);
        window.act(crate::screens::AnalysisAction::PlayFromHere);
        window.press(Key::G);
        assert!(window.shows("Records · 2 games"));
        window.click(if size == PHONE { "Score" } else { "Sort by Score" });
        window.press(Key::Home);
        window.click("Delete");
        assert!(window.shows("Records · 1 game"));
        window.click("Undo delete");
        window.click("Replay");
        assert_eq!(
            (window.app().shown().record().unwrap(), window.app().shown().position()),
            (lost, end)
        );
    }
}

#[test]
fn a_position_is_set_up_by_clicking_or_typing_and_can_be_copied() {
    let mut window = Window::at("2x2:1000");
    window.click_first("Board: ");
    window.click("2×2");
    window.click("Set up a board");
    window.click("Row 1, column 1: 2");
    window.click("64");
    window.click("Row 2, column 2: empty");
    assert!(window.app().shown().analysis().unwrap().brush().is_some());
    window.click("Play this");
    assert_eq!(window.cells(), ["4", "empty", "empty", "64"]);

    window.send([Event::Copy]);
    assert!(window.text_to_copy().ends_with("2x2:2006"));
    window.click("Done");

    window.click("Menu");
    window.click_first("Open and back up");
    window.ui.get_by_role(Role::MultilineTextInput).focus();
    window.settle();
    window.send([Event::Text("8 8\n3 0".into())]);
    window.click("Open this");
    window.wait_for("line 2: \"3\" is not a tile");
    assert_eq!(window.app().game().board().to_string(), "2x2:2006");
}
