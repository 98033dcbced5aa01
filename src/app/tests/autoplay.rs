use twenty48_core::{Depth, Evaluation};
use twenty48_engine::{Basis, Engine, Limits};
use twenty48_save::player::Pace;

use super::*;
use crate::{coaching::AiAction, play::GameAction};

fn run_ai(app: &mut App, depth: u8, delay: u16) {
    app.handle(Setting::AiDepth(Depth::from(depth).into()));
    app.handle(Setting::AiPace(Pace::Steady));
    app.handle(Setting::AiDelay(delay.into()));
    app.handle(AiAction::ToggleAutoplay);
}

#[test]
fn the_delay_sets_the_pace() {
    for (delay, expected) in [(500, 7..=7), (100, 32..=33), (10, 315..=321)] {
        let machine = Machine::new();
        let mut app = machine.open(Opening::Seeded(square(5), 1));
        run_ai(&mut app, 1, delay);
        machine.run_until(&mut app, |app| app.now() >= 200 * FRAME);
        assert!(expected.contains(&app.game().moves()), "{delay} ms: {}", app.game().moves());
    }
}

#[test]
fn the_ai_plays_through_the_win_to_the_end_and_sets_no_best_for_the_player() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Size(square(3)));
    machine.play(&mut app, 6);
    let own = app.game().score();
    run_ai(&mut app, 2, 0);
    machine.run_until(&mut app, |app| !app.ai().is_playing());
    assert_eq!(app.current().outcome(), Some(Outcome::Over));
    assert_eq!(app.best(), Best { unassisted: own, assisted: 0, ai: app.game().score() });

    let mut app = machine.open_at("4x4:aa00000000000000");
    run_ai(&mut app, 1, 100);
    machine.run_until(&mut app, |app| app.current().outcome() == Some(Outcome::Won));
    let moves_at_win = app.game().moves();
    machine.run_until(&mut app, |app| app.current().outcome().is_none());
    assert!(app.ai().is_playing() && app.game().moves() > moves_at_win + 20);
}

#[test]
fn what_the_player_does_stops_it_and_the_size_is_locked() {
    for action in [
        Action::from(AiAction::ToggleAutoplay),
        GameAction::Undo.into(),
        GameAction::NewGame.into(),
        GameAction::Move(Direction::Up).into(),
    ] {
        let machine = Machine::new();
        let mut app = machine.open(Opening::LastGame);
        run_ai(&mut app, 1, 100);
        machine.run_until(&mut app, |app| app.game().moves() == 3);
        app.handle(GameAction::PickShape(square(5)));
        assert!(app.ai().is_playing() && app.game().shape() == square(4));

        app.handle(action.clone());
        let stopped_at = board(&app);
        let later = app.now() + 60 * FRAME;
        machine.run_until(&mut app, |app| app.now() >= later);
        assert!(!app.ai().is_playing() && board(&app) == stopped_at, "{action:?}");
    }
}

#[test]
fn the_readout_says_which_engine_plays_and_how_fast() {
    let machine = Machine::new();
    let mut app = machine.open_with(Opening::LastGame, AiHost::start(Arc::new(|| ())));
    run_ai(&mut app, 2, 100);
    let plays = |engine| {
        move |app: &App| app.ai().readout().is_some_and(|it| it.chosen.appraisal.basis == engine)
    };
    machine.run_until(&mut app, plays(Basis::Learned));
    app.handle(Setting::AiEngine(Evaluation::Classic));
    machine.run_until(&mut app, plays(Basis::Classic));

    let mut app = machine.open(Opening::Size(square(5)));
    run_ai(&mut app, 1, 100);
    machine.run_until(&mut app, |app| app.game().moves() == 30);
    assert_eq!(app.ai().readout().unwrap().moves_per_second, Some(10));
    app.handle(AiAction::ToggleAutoplay);
    assert_eq!(app.ai().readout(), None);
}

/// The real thread races ahead on a game that is swapped from under it, again and again.
#[test]
fn no_stale_answer_is_played() {
    let machine = Machine::new();
    let mut app = machine.open_with(Opening::LastGame, AiHost::start(Arc::new(|| ())));
    run_ai(&mut app, 2, 0);
    let mut engine = Engine::classic();
    for seed in 0..20 {
        app.handle(AiAction::ToggleAutoplay);
        app.handle(GameAction::StartSeeded(square(5), seed));
        app.handle(AiAction::ToggleAutoplay);
        machine.run_until(&mut app, |app| app.game().moves() > 0);
        let mut expected = Game::new(square(5), seed);
        while expected.moves() < app.game().moves() {
            expected.play(engine.analyse(expected.board(), Limits::depth(2)).best().unwrap());
        }
        assert_eq!(app.game().board(), expected.board(), "seed {seed}");
    }
}

#[test]
fn by_default_it_hurries_through_safe_play_and_slows_before_a_large_merge() {
    let moves_in_a_second = |code| {
        let machine = Machine::new();
        let mut app = machine.open_at(code);
        app.handle(Setting::AiDepth(Depth::from(1).into()));
        app.handle(AiAction::ToggleAutoplay);
        machine.run_until(&mut app, |app| app.now() >= SECOND);
        app.game().moves()
    };
    assert!(moves_in_a_second("5x5:1100000000000000000000000") > 50);
    assert!(moves_in_a_second("5x5:9010001000000000000000009") < 40);
}

#[test]
fn paused_it_shows_the_move_to_come_and_makes_one_for_each_step() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    run_ai(&mut app, 1, 100);
    machine.run_until(&mut app, |app| app.game().moves() == 3);
    app.handle(AiAction::TogglePause);
    for steps in [0, 1, 2] {
        let before = app.game().moves();
        (0..steps).for_each(|_| app.handle(AiAction::Step));
        let later = app.now() + SECOND;
        machine.run_until(&mut app, |app| app.now() >= later);
        assert_eq!(app.game().moves(), before + steps);
        assert_eq!(app.ai().readout().unwrap().chosen.board, board(&app));
    }
    app.handle(AiAction::TogglePause);
    machine.run_until(&mut app, |app| app.game().moves() > 10);
}
