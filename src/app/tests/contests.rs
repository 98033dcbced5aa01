use twenty48_core::{Contest, Day, Level, Limit};

use super::*;
use crate::{coaching::AiAction, play::GameAction};

const MILLISECOND: Duration = Duration::from_millis(1);
const DAY: Duration = Duration::from_secs(86_400);

fn moves(count: u32) -> Mode {
    Mode::Challenge(Limit::Moves(count.try_into().unwrap()))
}

fn seconds(count: u32) -> Mode {
    Mode::Challenge(Limit::Time(count.try_into().unwrap()))
}

#[test]
fn a_move_challenge_has_no_help_until_its_last_move_and_its_result_then_stands() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 5);
    let (classic, classic_best) = (board(&app), app.best());
    app.handle(Setting::Hints(true));
    app.handle(GameAction::Start(moves(20), square(4)));
    machine.play(&mut app, 19);
    machine.restart(&mut app);
    let id = app.current_game_ref();
    let help = [
        Action::from(GameAction::Undo),
        AiAction::ToggleHint.into(),
        AiAction::ToggleAutoplay.into(),
        ShowReplay::Review(id).into(),
    ];
    let is_open = |app: &App| {
        (help.clone().map(|it| app.allows(it)), Export::GameFile(id).is_allowed(app.current()))
    };
    assert_eq!(
        (is_open(&app), app.current().outcome(), app.ai().hint()),
        (([false; 4], false), None, None)
    );

    assert!(nudge(&mut app) && !nudge(&mut app));
    assert_eq!((is_open(&app), app.current().outcome()), (([true; 4], true), Some(Outcome::Over)));
    let result = app.game().transcript();
    assert_eq!(app.best().score(), result.now.score);
    app.handle(GameAction::Undo);
    assert_eq!((app.game().mode(), app.game().moves()), (Mode::Classic, 19));
    assert_eq!(app.library().get(id).unwrap().game, result);
    assert_eq!(app.best(), classic_best);
    app.handle(GameAction::PlayClassic);
    assert_eq!(board(&app), classic);
}

#[test]
fn the_clock_starts_at_the_first_move_and_runs_through_a_restart_to_its_last_millisecond() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.handle(GameAction::Start(seconds(30), square(6)));
    machine.wait(DAY);
    assert!(nudge(&mut app));
    machine.wait(10 * SECOND);
    machine.restart(&mut app);
    assert_eq!(app.game().contest().unwrap().time_left(app.timestamp()), Some(20 * SECOND));
    assert!(app.next_tick() <= Some(SECOND));

    machine.wait(20 * SECOND - MILLISECOND);
    assert!(nudge(&mut app));
    machine.wait(MILLISECOND);
    // With no frame in between.
    assert!(!nudge(&mut app));
    assert!(app.take_events().contains(&Event::Ended(Outcome::Over)));

    // A clock that is set back doesn't open it again.
    app.save_now();
    machine.time.set(DAY);
    assert_eq!(machine.open(Opening::LastGame).current().outcome(), Some(Outcome::Over));
}

#[test]
fn switching_mode_keeps_the_classic_game_and_stops_no_clock() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Size(square(5)));
    machine.play(&mut app, 5);
    let classic = board(&app);
    app.handle(GameAction::Start(seconds(5), square(5)));
    machine.play(&mut app, 2);
    let timed = app.current_game_ref();
    app.handle(GameAction::PlayDaily);
    machine.restart(&mut app);
    app.handle(GameAction::PlayClassic);
    assert_eq!((board(&app), app.library().is_running_contest(timed)), (classic, true));
    machine.wait(7 * SECOND);
    app.handle(ShowRecords);
    assert!(!app.library().is_running_contest(timed));
}

#[test]
fn a_daily_is_the_same_for_all_belongs_to_its_first_move_and_counts_once() {
    let [here, there] = [(); 2].map(|()| Machine::new());
    let [mut app, other] = [&here, &there].map(|machine| {
        machine.wait(20_811 * DAY);
        let mut app = machine.open(Opening::LastGame);
        app.handle(GameAction::PlayDaily);
        machine.wait(DAY);
        app.tick();
        app
    });
    let day = app.today();
    assert_eq!((day.to_string(), day.seed()), ("2026-12-25".into(), 8_796_093_043_020));
    assert_eq!((board(&app), app.game().contest()), (board(&other), Some(Contest::Daily(day))));

    here.wait(DAY - MILLISECOND);
    nudge(&mut app);
    here.wait(MILLISECOND);
    here.restart(&mut app);
    finish(&mut app);
    assert!(app.shared(Share::Result).unwrap().starts_with("2048 daily 2026-12-25 · "));
    assert_eq!(app.player().collection.dailies().streak(app.today()), 1);

    app.handle(GameAction::NewGame);
    assert_eq!(
        (app.current().origin(), app.game().contest()),
        (Origin::Practice, Some(Contest::Daily(day)))
    );
    app.handle(GameAction::PlayDaily);
    nudge(&mut app);
    let first = app.current_game_ref();
    for action in [GameAction::NewGame, GameAction::PlayDaily] {
        app.handle(action);
    }
    assert_eq!(
        (app.current_game_ref(), app.game().contest()),
        (first, Some(Contest::Daily(Day(day.0 + 1))))
    );
    finish(&mut app);
    let counted = standings(&app);
    app.handle(GameAction::NewGame);
    finish(&mut app);
    assert_eq!((app.game().origin(), standings(&app)), (Origin::ChosenSeed, counted));
    assert_eq!(
        [1, 2, 3].map(|later| app.player().collection.dailies().streak(Day(day.0 + later))),
        [2, 2, 0]
    );
}

#[test]
fn the_ai_moves_when_the_player_does_and_either_plays_on_alone() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    let rival = |app: &App| app.game().contest().unwrap().rival().unwrap();
    app.handle(GameAction::Start(Mode::Race(Level::Hard, 400.try_into().unwrap()), square(5)));
    assert_ne!(rival(&app).seed, app.game().dealer());
    for count in 1..=20 {
        nudge(&mut app);
        machine.run_until(&mut app, |app| rival(app).now.moves >= count);
        app.tick();
        assert_eq!(rival(&app).now.moves, count);
    }
    let before = rival(&app);
    machine.restart(&mut app);
    assert_eq!(rival(&app), before);

    let race = |level, shape| Contest::race(level, 40.try_into().unwrap(), shape, 1);
    app.start(
        Game::from_position(position("2x2:5670"), 1).in_contest(race(Level::Hard, square(6))),
    );
    finish(&mut app);
    assert_eq!((app.game().is_over(), app.current().outcome()), (true, None));
    machine.run_until(&mut app, |app| app.current().outcome().is_some());
    assert_eq!(rival(&app).now.moves, 40);

    app.start(Game::new(square(6), 1).in_contest(race(Level::Easy, square(2))));
    finish(&mut app);
    machine.run_until(&mut app, |app| app.current().outcome().is_some());
    assert_eq!((app.game().moves(), rival(&app).now.board.is_stuck()), (40, true));
}

#[test]
fn a_friend_gets_the_same_tiles_and_a_damaged_link_changes_nothing() {
    let (here, there) = (Machine::new(), Machine::new());
    let mut app = here.open(Opening::LastGame);
    app.handle(GameAction::Start(moves(25), square(5)));
    assert_eq!(app.shared(Share::Result), None);
    finish(&mut app);
    let message = app.shared(Share::Result).unwrap();

    let mut friend = there.open(Opening::LastGame);
    there.play(&mut friend, 3);
    let own = board(&friend);
    friend.save_now();
    let link = |code: &str| {
        let request = Request::from_parameters(|name| (name == "challenge").then(|| code.into()));
        there.open_for(request, AiHost::foreground_only())
    };
    let damaged = link(&message[..message.len() - 1]);
    assert!(damaged.notice_text().unwrap().contains("cut short") && board(&damaged) == own);

    let mut friend = link(&message);
    finish(&mut friend);
    assert_eq!(
        (friend.shown().position(), shelved_boards(&friend)),
        (app.shown().position(), vec![own])
    );
    assert!(
        matches!(friend.game().contest(), Some(Contest::Challenge { to_beat, .. }) if to_beat == Some(app.game().score()))
    );
    assert_eq!(standings(&friend), []);
}

#[test]
fn undo_never_leaves_a_contest_and_a_friends_challenge_waits_if_it_is_left() {
    let (here, there) = (Machine::new(), Machine::new());
    let (mut app, mut friend) = (here.open(Opening::LastGame), there.open(Opening::LastGame));
    app.handle(GameAction::Start(moves(5), square(4)));
    finish(&mut app);
    there.play(&mut friend, 3);
    friend.import("The link", Import::from_text(&app.shared(Share::Result).unwrap()));
    let challenge = friend.current_game_ref();
    friend.handle(GameAction::Undo);
    assert_eq!(friend.current_game_ref(), challenge);

    friend.handle(GameAction::TakeBack);
    assert_eq!(
        (friend.game().moves(), friend.current().recent_games().next().unwrap().0),
        (3, challenge)
    );
}
