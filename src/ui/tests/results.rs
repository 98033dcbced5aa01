//! What a player is told of their progress, and of what help costs.

use twenty48_core::Mode;
use twenty48_save::player::Setting;

use super::{scenes::tile, *};
use crate::{play::GameAction, screens::ReplayAction, ui::intent::Sheet};

fn new_player() -> Window {
    Window::on(Machine::repeatable(), DESKTOP, |machine| machine.open(Opening::LastGame))
}

#[test]
fn a_newcomer_is_told_how_to_move_until_they_have() {
    let mut window = new_player();
    let is_told = |window: &Window| window.ui.query_by_label_contains("arrow key").is_some();
    assert!(is_told(&window));
    window.play_well(4);
    assert!(!is_told(&window) && window.shows("Move 4 · 0:03"));
    window.act(Setting::Clock(false));
    assert!(window.shows("Move 4"));
    window.press(Key::N);
    assert!(!is_told(&window));
}

#[test]
fn the_first_hint_says_what_it_costs_and_the_game_is_then_marked() {
    let mut window = new_player();
    window.play_well(10);
    window.press(Key::I);
    assert!(window.announcement().contains("marks this game as assisted"));
    window.press(Key::Escape);
    assert!(window.app().ai().hint().is_none() && window.app().current().could_set_best());

    window.press(Key::I);
    window.press(Key::Enter);
    window.wait_for("Assisted");
    window.play_well(11);
    window.press(Key::I);
    assert!(window.app().ai().hint().is_some());
}

#[test]
fn a_result_is_compared_with_the_best_and_a_failed_share_shows_its_text() {
    let mut window = new_player();
    window.play_well(150);
    window.lose();
    let best = window.app().game().score();
    assert!(window.announcement().contains("your best so far"));
    window.press(Key::Enter);
    window.lose();
    let gap = twenty48_core::with_separators(best - window.app().game().score());
    assert!(window.announcement().contains(&format!("That is {gap} short of your best")));

    window.act(GameAction::Start(Mode::Sprint(tile(32)), Shape::CLASSIC));
    window.play_well(u64::MAX);
    window.click("Share");
    assert!(window.text_to_copy().contains("I made 32 in 0:") && window.app().notice().is_none());
}

#[test]
fn on_a_new_day_a_finished_daily_says_that_another_is_waiting() {
    let mut window = new_player();
    window.act(GameAction::PlayDaily);
    window.lose();
    window.show(Sheet::Daily(window.app().today()));
    assert!(window.ui.query_by_label_contains("at 01:00").is_some());
    window.press(Key::Escape);
    window.click("Practise");
    assert!(window.shows("Practice"));
    window.act(GameAction::PlayDaily);

    window.machine.wait(DAY);
    window.settle();
    assert!(window.ui.query_by_label_contains("A new daily is waiting").is_some());
    window.click("Play the daily");
    assert!(window.shows("2048 to make") && !window.shows("Practice"));
}

#[test]
fn strict_turns_off_undo_hints_and_the_ai() {
    let mut window = new_player();
    window.act(Setting::Strict(true));
    window.play_well(6);
    [Key::U, Key::I, Key::P, Key::R, Key::Enter].into_iter().for_each(|key| window.press(key));
    assert_eq!((window.moves(), window.app().current().could_set_best()), (6, true));
    assert!(!window.app().allows(ReplayAction::StartReview));
    window.press(Key::Escape);
    assert!(window.shows("Strict"));
}
