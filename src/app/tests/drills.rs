//! Drills.

use twenty48_core::Tile;
use twenty48_save::player::{DrillId, DrillTry};

use super::*;
use crate::screens::{DrillAction, ShowDrill};

const TO_2048: DrillId = DrillId { goal: Tile::constant(11), position: None };

fn tries(app: &App, drill: DrillId) -> Vec<DrillTry> {
    app.player().collection.learning().practice.tries(drill).into_iter().copied().collect()
}

/// Round the compass, which is badly.
fn play_until(app: &mut App, is_done: impl Fn(&App) -> bool) {
    for way in Direction::ALL.into_iter().cycle() {
        if is_done(app) {
            return;
        }
        app.handle(GameAction::Move(way));
    }
}

#[test]
fn a_missed_try_is_stored_beside_the_ais_chance_and_its_mistakes_become_puzzles() {
    let machine = Machine::repeatable();
    let mut app = machine.open_with_background_ai();
    app.handle(Setting::DrillFeedback(false));
    app.handle(ShowDrill(TO_2048));
    let start = app.shown().board();
    play_until(&mut app, |app| {
        assert!(app.ai().hint().is_none());
        app.shown().game().is_over()
    });
    machine.run_until(&mut app, |app| tries(app, TO_2048)[0].ai_percent.is_some());
    machine.restart(&mut app);
    let [tried] = tries(&app, TO_2048)[..] else { panic!("there was one try") };
    assert!(tried.start == start && !tried.is_made && tried.ai_percent > Some(90));
    assert!(app.player().collection.learning().due_puzzles(app.today()).count() > 0);
    assert!(results(&app).is_empty());
}

#[test]
fn each_move_is_answered_and_only_giving_up_counts_a_try_that_was_left() {
    let machine = Machine::new();
    let mut app = machine.open_with_background_ai();
    app.handle(ShowDrill(TO_2048));
    play_until(&mut app, |app| app.shown().game().moves() == 2);
    machine.run_until(&mut app, |app| app.shown().feedback().is_some());
    let first = app.shown().game().clone();
    app.handle(ScreenAction::ShowGame);
    app.handle(ShowDrill(TO_2048));
    assert_eq!(app.shown().position(), first.now());

    app.handle(DrillAction::TryAgain);
    assert!(tries(&app, TO_2048).is_empty() && app.shown().game().dealer() != first.dealer());
    play_until(&mut app, |app| app.shown().game().moves() == 10 || app.shown().game().is_over());
    app.handle(DrillAction::TryAgain);
    app.handle(DrillAction::TryAgain);
    assert_eq!(tries(&app, TO_2048).len(), 1);
}

#[test]
fn a_drill_of_a_position_ends_with_its_tile() {
    let mut app = Machine::new().open(Opening::LastGame);
    let drill = DrillId { goal: Tile::constant(4), position: Some(position("3300")) };
    app.handle(ShowDrill(drill));
    app.handle(GameAction::Move(Direction::Left));
    assert!(!app.allows(GameAction::Move(Direction::Down)) && tries(&app, drill)[0].is_made);
    assert!(!app.allows(ShowDrill(DrillId { goal: Tile::constant(3), ..drill })));
}
