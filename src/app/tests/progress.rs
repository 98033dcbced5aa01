//! The clock, sprints, milestones, medals and notices.

use twenty48_core::{Day, Level, Tile};
use twenty48_save::player::{Kind, Medal, medal_for};

use super::*;
use crate::{
    Engine, Limits,
    coaching::AiAction,
    play::{GameAction, Milestone},
    text::Text,
};

const DAY: Duration = Duration::from_secs(86_400);

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

/// Plays well until there is a result or a tile of `value`, and returns the milestones on the way.
fn play_to(machine: &Machine, app: &mut App, value: u64, pace: Duration) -> Vec<Milestone> {
    let mut engine = Engine::classic();
    while app.current().outcome().is_none() && board(app).top_tile() < Some(tile(value)) {
        machine.wait(pace);
        app.handle(GameAction::Move(engine.analyse(&board(app), Limits::depth(2)).best().unwrap()));
    }
    let reached =
        |event| if let Event::Reached(milestone) = event { Some(milestone) } else { None };
    app.take_events().into_iter().filter_map(reached).collect()
}

#[test]
fn the_clock_starts_at_the_first_move_stops_in_a_break_and_follows_undo() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    machine.wait(DAY);
    assert_eq!(app.current().clock(), Some((Duration::ZERO, false)));
    for _ in 0..3 {
        nudge(&mut app);
        machine.wait(2 * SECOND);
    }
    assert_eq!(app.current().clock(), Some((6 * SECOND, true)));
    machine.wait(DAY);
    assert_eq!(app.current().clock(), Some((124 * SECOND, false)));
    nudge(&mut app);
    app.handle(GameAction::Undo);
    assert_eq!(app.game().time_played(), Some(4 * SECOND));

    machine.wait(6 * SECOND);
    app.handle(GameAction::NewGame);
    machine.wait(30 * SECOND);
    app.handle(GameAction::TakeBack);
    assert_eq!(app.current().clock(), Some((10 * SECOND, true)));
}

#[test]
fn a_long_games_time_is_the_same_played_reopened_and_in_the_records() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::Size(square(8)));
    for _ in 0..1203 {
        machine.wait(FRAME);
        app.handle(GameAction::KeepGoing);
        assert!(nudge(&mut app));
    }
    for _ in 0..2 {
        assert!(app.game().time_played() >= Some(1200 * FRAME));
        assert_eq!(app.game().time_played(), app.game().transcript().time_played());
        app.handle(GameAction::Undo);
        machine.restart(&mut app);
        machine.play(&mut app, 1);
    }
}

#[test]
fn a_replay_runs_at_the_real_pace() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    for seconds in [9, 1, 4, 2] {
        machine.wait(seconds * SECOND);
        nudge(&mut app);
    }
    app.handle(ShowReplay::Moves(app.current_game_ref()));
    app.handle(ReplayAction::SetSpeed(Speed::Real));
    app.handle(ReplayAction::TogglePlayback);
    let started = app.now();
    let arrivals = [1, 2, 3, 4].map(|moves| {
        machine.run_until(&mut app, |app| app.shown().position().moves == moves);
        (app.now() - started).as_secs()
    });
    assert_eq!(arrivals, [0, 1, 5, 7]);
}

#[test]
fn a_sprint_ends_at_its_tile_and_its_clock_runs_through_a_restart() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    app.handle(GameAction::Start(Mode::Sprint(tile(64)), square(4)));
    play_to(&machine, &mut app, 16, SECOND);
    assert!(!app.allows(GameAction::Undo) && !app.allows(AiAction::ToggleHint));
    app.save_now();
    machine.wait(600 * SECOND);
    app = machine.open(Opening::LastGame);
    assert_eq!(play_to(&machine, &mut app, 128, SECOND), []);
    let slow = app.game().sprint_time().unwrap();
    assert_eq!(slow, (600 + app.game().moves() as u32 - 1) * SECOND);
    assert_eq!(Vec::from_iter(app.current().splits().keys().copied()), [16, 32, 64].map(tile));

    app.handle(GameAction::NewGame);
    assert_eq!(play_to(&machine, &mut app, 128, SECOND), [Milestone::NewBest]);
    machine.restart(&mut app);
    assert_eq!(app.current().sprint_to_beat().unwrap().time, slow);
    let leaderboard = app.device().sprint_leaderboard(square(4), tile(64));
    assert_eq!(Some(leaderboard[0].2.time), app.game().sprint_time());
}

#[test]
fn a_friend_gets_a_sprints_tiles_and_time_and_sets_no_best_on_them() {
    let (machine, elsewhere) = (Machine::repeatable(), Machine::new());
    let (mut app, mut friend) =
        (machine.open(Opening::LastGame), elsewhere.open(Opening::LastGame));
    app.handle(GameAction::Start(Mode::Sprint(tile(32)), square(5)));
    play_to(&machine, &mut app, 32, SECOND);
    friend.import("", Import::from_text(&app.shared(Share::Result).unwrap()));
    play_to(&elsewhere, &mut friend, 32, FRAME);
    assert_eq!(board(&friend), board(&app));
    let to_beat = app.game().sprint_time().map(|time| time.as_millis() as u64);
    assert!(
        matches!(friend.game().contest(), Some(twenty48_core::Contest::Sprint { to_beat: it, .. }) if it == to_beat)
    );
    assert_eq!(friend.device().leaderboards(), [].into());
}

#[test]
fn a_first_tile_and_a_new_best_are_each_celebrated_once() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    assert_eq!(play_to(&machine, &mut app, 512, FRAME), [Milestone::FirstTile(tile(512))]);
    app.handle(GameAction::Undo);
    assert_eq!(play_to(&machine, &mut app, 512, FRAME), []);
    let first = app.game().score();

    app.handle(GameAction::Delete(app.current_game_ref()));
    machine.restart(&mut app);
    assert_eq!(
        play_to(&machine, &mut app, 1024, FRAME),
        [Milestone::NewBest, Milestone::FirstTile(tile(1024))]
    );
    let collection = &app.player().collection;
    assert_eq!(
        collection.best_apart_from(app.current_game_ref().id, square(4), Mode::Classic),
        Some(first)
    );

    app.handle(GameAction::StartSeeded(square(5), 1));
    assert_eq!(play_to(&machine, &mut app, 512, FRAME), []);
}

#[test]
fn a_medal_takes_the_scores_of_all_levels_up_to_its_own() {
    let medals = [99, 100, 350, 400].map(|score| medal_for(score, [100, 200, 400, 300]));
    assert_eq!(medals, [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Expert)]);
}

#[test]
fn a_daily_earns_a_medal_that_is_kept_and_shares_a_link_that_opens_it() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    app.handle(GameAction::PlayDaily);
    let target = app.game().daily().unwrap().target().value();
    play_to(&machine, &mut app, target, FRAME);
    let (medal, text) = (app.current().medal().unwrap(), app.shared(Share::Result).unwrap());
    assert!(
        medal >= Level::Medium && text.contains("1-day streak") && text.contains('⬜'),
        "{text}"
    );
    machine.restart(&mut app);
    assert_eq!(
        app.player().collection.dailies().attempt(app.today()).unwrap().medal,
        Medal::Won(medal)
    );

    let mut friend = Machine::repeatable().open(Opening::LastGame);
    let message =
        format!("{text}\n{}", twenty48_save::exchange::daily_link("https://example.org/"));
    friend.import("", Import::from_text(&message));
    assert_eq!(
        (friend.current().kind(), friend.game().dealer()),
        (Kind::Contest(Mode::Daily), app.game().dealer())
    );
}

#[test]
fn a_past_daily_is_only_practice_and_todays_cannot_be_practised_first() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    let yesterday = Day(app.today().0 - 1);
    app.handle(GameAction::PractiseDaily(yesterday));
    finish(&mut app);
    assert_eq!(
        (results(&app)[0].kind, app.player().collection.dailies().streak(app.today())),
        (Kind::Uncounted(Origin::Practice), 0)
    );
    assert!(app.shared(Share::Result).unwrap().contains("Practice"));
    app.handle(GameAction::PractiseDaily(app.today()));
    assert_eq!(app.current().kind(), Kind::Contest(Mode::Daily));
}

#[test]
fn a_failure_goes_once_it_was_read_or_another_try_succeeds() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.import("a", Import::from_text("2 3\n4 4"));
    nudge(&mut app);
    assert!(app.notice().unwrap().is_error());
    app.import("b", Import::from_text("2 2\n4 4"));
    assert!(app.notice().is_none());

    app.import("a", Import::from_text("2 3\n4 4"));
    machine.wait(60 * SECOND);
    app.tick();
    assert!(app.notice().is_some());
    nudge(&mut app);
    assert!(app.notice().is_none());
    app.confirm(Text::Copied);
    assert!(!app.notice().unwrap().is_error());
}

#[test]
fn top_tiles_account_for_every_game() {
    let machine = Machine::repeatable();
    let mut app = machine.open(Opening::LastGame);
    for value in [8, 16, 32, 64, 128, 256, 8] {
        app.handle(GameAction::NewGame);
        play_to(&machine, &mut app, value, FRAME);
    }
    let statistics =
        twenty48_save::player::Statistics::of(&results(&app), square(4), Kind::Unassisted);
    assert_eq!(
        (statistics.games, Vec::from_iter(statistics.top_tiles.into_values())),
        (7, vec![2, 1, 1, 1, 1, 1])
    );
}
