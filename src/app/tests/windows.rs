//! Two windows on one save.

use twenty48_core::Limit;
use twenty48_save::{player::Name, theme::BuiltIn};

use super::*;
use crate::{play::GameAction, players::PlayerAction};

fn two_windows(machine: &Machine) -> (App, App) {
    let mut first = machine.open(Opening::Size(square(6)));
    machine.play(&mut first, 5);
    focus(&mut first);
    (first, machine.open(Opening::LastGame))
}

/// Goes from one window to the other.
fn leave_for(from: &mut App, to: &mut App) {
    focus(from);
    focus(to);
}

#[test]
fn a_window_on_disk_follows_another_by_itself() {
    let machine = Machine::on_disk();
    let (mut first, mut second) = two_windows(&machine);
    machine.play(&mut first, 50);
    first.save_now();
    machine.run_until(&mut second, |app| app.game().moves() == 55);
    assert_eq!(second.game().transcript(), first.game().transcript());
}

#[test]
fn a_window_follows_moves_undo_new_games_and_players_and_makes_no_copy() {
    let machine = Machine::new();
    let (mut first, mut second) = two_windows(&machine);
    let steps: [fn(&mut App); 5] = [
        |app| _ = nudge(app),
        |app| (0..3).for_each(|_| app.handle(GameAction::UndoMove)),
        |app| play_apart(app, false),
        |app| app.handle(GameAction::NewGame),
        |app| app.handle(PlayerAction::Add(Name::from("Bob".to_owned()))),
    ];
    for step in steps {
        step(&mut first);
        leave_for(&mut first, &mut second);
        assert_eq!(
            (second.current_game_ref(), second.game().transcript()),
            (first.current_game_ref(), first.game().transcript())
        );
        assert_eq!(
            (second.player().name(), results(&second)),
            (first.player().name(), results(&first))
        );
        assert!(results(&second).len() <= 1);
        mem::swap(&mut first, &mut second);
    }
}

#[test]
fn windows_that_move_at_the_same_moment_keep_both_ways_and_count_one() {
    let machine = Machine::new();
    let (mut first, mut second) = two_windows(&machine);
    play_apart(&mut first, true);
    machine.play(&mut first, 60);
    play_apart(&mut second, false);
    let boards = [board(&first), board(&second)];
    leave_for(&mut first, &mut second);
    assert!(second.take_events().contains(&Event::Forked(second.current_game_ref().id)));

    second.handle(GameAction::Resume(GameRef { version: 1, ..second.current_game_ref() }));
    assert_eq!(second.current().origin(), Origin::Dealt);

    let third = machine.open(Opening::LastGame);
    assert!(boards.iter().all(|it| [board(&third), shelved_boards(&third)[0]].contains(it)));
    assert_eq!(
        Vec::from_iter(results(&third).iter().map(|it| kind_name(it.kind))),
        ["Classic", "Continued"]
    );
    assert_eq!(third.best().score(), first.game().score());
}

#[test]
fn settings_merge_one_by_one() {
    let machine = Machine::new();
    let (mut first, mut older) = two_windows(&machine);
    first.import("skin", Import::from_text("(base: Neon)"));
    first.handle(SettingAction::ToggleMute);
    focus(&mut first);
    machine.wait(SECOND);
    older.handle(Setting::AiDepth(1.into()));
    leave_for(&mut older, &mut first);
    for app in [&first, &older, &machine.open(Opening::LastGame)] {
        assert!(app.skin() != BuiltIn::Light.skin() && app.settings().muted);
        assert_eq!(app.settings().ai_depth, 1.into());
    }
}

#[test]
fn a_window_with_an_old_token_doesnt_end_a_newer_sign_in() {
    let server = FakeServer::default();
    let machine = server.machine();
    let mut first = machine.open(Opening::LastGame);
    machine.sign_in(&mut first, "Ann");
    let mut older = machine.open(Opening::LastGame);
    machine.sign_in(&mut first, "Ann");
    machine.run_until(&mut older, |app| app.player().signed_in().is_none());
    leave_for(&mut older, &mut first);
    machine.settle(&mut older);
    assert!([&first, &older].iter().all(|app| app.player().signed_in().is_some()));
    assert_eq!(older.notice_text(), None);
}

#[test]
fn a_second_daily_in_another_window_is_shown_and_shared_as_practice() {
    let machine = Machine::new();
    let (mut first, mut second) = two_windows(&machine);
    for (app, way) in [(&mut first, true), (&mut second, false)] {
        machine.wait(SECOND);
        app.handle(GameAction::PlayDaily);
        play_apart(app, way);
        finish(app);
    }
    let (counted, later) = (first.game().points(), second.current_game_ref());
    leave_for(&mut first, &mut second);
    assert_eq!((second.current_game_ref(), second.current().origin()), (later, Origin::Practice));
    assert!(second.shared(Share::Result).unwrap().contains("Practice"));
    assert_eq!(standings(&second), [("Guest".into(), counted)]);
    second.handle(GameAction::PlayDaily);
    assert_eq!((second.game().points(), second.current().origin()), (counted, Origin::Dealt));
}

#[test]
fn a_window_that_only_watches_a_timed_game_waits_for_its_last_moves() {
    let machine = Machine::new();
    let (mut first, mut second) = two_windows(&machine);
    first.handle(GameAction::Start(Mode::Challenge(Limit::Time("10".parse().unwrap())), square(6)));
    nudge(&mut first);
    leave_for(&mut first, &mut second);
    machine.wait(9 * SECOND);
    nudge(&mut first);
    machine.wait(SECOND);
    assert!(!nudge(&mut second) && second.current().outcome().is_none());
    first.tick();
    leave_for(&mut first, &mut second);
    assert_eq!((second.game().moves(), second.current().outcome()), (2, Some(Outcome::Over)));
}
