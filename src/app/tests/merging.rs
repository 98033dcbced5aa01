//! One game is one game, whichever way it comes and in whichever order.

use twenty48_core::Limit;
use twenty48_save::player::Kind;

use super::*;
use crate::{
    play::GameAction,
    players::PlayerAction,
    screens::{AnalysisAction, ShowAnalysis},
};

type File = (String, Vec<u8>);

fn open_all<'a>(files: impl IntoIterator<Item = &'a File>) -> App {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    for (name, bytes) in files {
        machine.wait(SECOND);
        app.import(name, Import::from_bytes(bytes));
    }
    machine.restart(&mut app);
    app
}

/// The game as version 3 of the game file had it, with no id.
fn old_game_file(app: &App) -> File {
    let mut game = app.game().transcript();
    game.drop_times();
    (
        "old".into(),
        format!("Twenty48Game(version: 3, game: {})", ron::to_string(&game).unwrap()).into(),
    )
}

fn exports(app: &mut App) -> [File; 4] {
    let [game, verse, backup] = [
        Export::GameFile(app.current_game_ref()),
        Export::VerseReplay(app.current_game_ref()),
        Export::Backup,
    ]
    .map(|it| app.export(it).unwrap());
    [game, verse, old_game_file(app), backup]
}

#[test]
fn any_two_or_three_exports_of_a_game_double_none_of_it() {
    let machine = Machine::new();
    let mut source = machine.open(Opening::LastGame);
    machine.play(&mut source, 12);
    let early = exports(&mut source);
    machine.play(&mut source, 9);
    let files = [early, exports(&mut source)].concat();
    for picks in (0..512).map(|it| [it / 64, it / 8 % 8, it % 8]) {
        let app = open_all(picks.map(|it| &files[it]));
        let length = |pick: &usize| if *pick < 4 { 12 } else { 21 };
        let own = picks.iter().filter(|&pick| pick % 4 == 3).map(length).max();
        // Only a backup says whose the later moves are.
        let imported = picks.iter().map(length).max().filter(|&longest| Some(longest) > own);
        let expected = [
            own.zip(Some(Kind::Unassisted)),
            imported.zip(Some(Kind::Uncounted(Origin::Imported))),
        ];
        let mut games = Vec::from_iter(results(&app).iter().map(|it| (it.moves, it.kind)));
        games.sort_by_key(|&(moves, _)| moves);
        assert_eq!(games, Vec::from_iter(expected.into_iter().flatten()), "{picks:?}");
    }
}

#[test]
fn the_original_games_save_opened_twice_is_one_game() {
    let cells = r#"[[{"value":2},null,null],[{"value":64},null,null],[null,null,null]]"#;
    let save =
        || Import::from_text(&format!(r#"{{"grid":{{"size":3,"cells":{cells}}},"score":320}}"#));
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    for moves in [0, 3] {
        app.import("save", save());
        machine.play(&mut app, moves);
        app.handle(GameAction::NewGame);
    }
    app.import("save", save());
    assert_eq!((results(&app).len(), app.game().moves()), (1, 3));

    app.handle(GameAction::Delete(app.current_game_ref()));
    app.import("save", save());
    assert_eq!((results(&app).len(), app.game().moves(), app.game().score()), (1, 0, 320));
}

#[test]
fn a_game_file_keeps_the_date_the_accuracy_and_the_times() {
    let machine = Machine::new();
    machine.wait(86_400 * SECOND);
    let mut source = machine.open(Opening::Size(square(5)));
    machine.play(&mut source, 12);
    machine.review(&mut source);
    let [game, verse, ..] = exports(&mut source);
    let describe = |app: &App| {
        let (_, version) = app.library().played().next().unwrap();
        (
            version.played_at,
            version.accuracy.map(|it| it.points()),
            version.game.time_played().unwrap(),
        )
    };
    assert!(describe(&source).1.is_some());
    assert_eq!(describe(&open_all([&game])), describe(&source));
    assert_eq!(describe(&open_all([&verse])).2, describe(&source).2);
}

#[test]
fn swapping_backups_of_a_game_that_went_two_ways_adds_nothing_after_the_first() {
    let (here, there) = (Machine::new(), Machine::new());
    let (mut app, mut other) = (here.open(Opening::LastGame), there.open(Opening::LastGame));
    other.import("skin", Import::from_text("(tiles: {2: \"#123\"}, colours: {page: \"#fff\"})"));
    there.play(&mut other, 9);
    open_export(&mut app, &mut other, Export::Backup);
    assert_eq!(
        (app.current_game_ref(), app.best(), app.skin()),
        (other.current_game_ref(), other.best(), other.skin())
    );

    play_apart(&mut app, true);
    play_apart(&mut other, false);
    for _ in 0..3 {
        open_export(&mut app, &mut other, Export::Backup);
        open_export(&mut other, &mut app, Export::Backup);
        assert_eq!((results(&app).len(), results(&other).len()), (2, 2));
        there.play(&mut other, 1);
    }
    app.handle(ShowRecords);
    assert!(matches!(app.screen(), Screen::Records(records) if records.statistics.games == 1));
}

#[test]
fn a_backup_brings_a_deleted_game_back_on_every_device() {
    let server = FakeServer::default();
    let (desk, phone) = (server.machine(), server.machine());
    let [mut app, mut other] = [&desk, &phone].map(|machine| machine.open(Opening::LastGame));
    desk.sign_in(&mut app, "Ann");
    desk.play(&mut app, 40);
    let ((name, backup), before) = (app.export(Export::Backup).unwrap(), results(&app));
    app.handle(GameAction::Delete(app.current_game_ref()));
    desk.settle(&mut app);
    phone.sign_in(&mut other, "Ann");

    app.import(&name, Import::from_bytes(&backup));
    desk.settle(&mut app);
    assert_eq!(app.notice_text().as_deref(), Some("Restored 1 game."));
    phone.settle(&mut other);
    assert_eq!((results(&app), results(&other)), (before.clone(), before));
}

#[test]
fn a_friend_who_plays_on_with_undo_and_sends_a_game_file_and_a_backup_adds_one_game() {
    let (here, there) = (Machine::new(), Machine::new());
    let [mut ann, mut bob] = [&here, &there].map(|it| it.open(Opening::LastGame));
    here.play(&mut ann, 12);
    let own = results(&ann)[0];
    open_export(&mut bob, &mut ann, Export::Backup);
    there.play(&mut bob, 3);
    bob.handle(GameAction::UndoMove);
    there.play(&mut bob, 3);
    for export in [Export::GameFile(own.game), Export::Backup] {
        open_export(&mut ann, &mut bob, export);
        assert!(results(&ann).len() == 2 && results(&ann).contains(&own));
    }
}

#[test]
fn a_backup_that_was_made_during_the_daily_leaves_it_to_be_played() {
    let machine = Machine::new();
    let [mut source, mut app] = [&machine, &Machine::new()].map(|it| it.open(Opening::LastGame));
    source.handle(GameAction::PlayDaily);
    machine.play(&mut source, 12);
    open_export(&mut app, &mut source, Export::Backup);
    app.handle(GameAction::PlayDaily);
    assert_eq!((app.game().mode(), app.current().origin()), (Mode::Daily, Origin::Dealt));
}

#[test]
fn a_backup_leaves_out_a_running_contest_wherever_it_is() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.handle(GameAction::Start(Mode::Challenge(Limit::Moves("50".parse().unwrap())), square(4)));
    machine.play(&mut app, 5);
    let seed = app.game().dealer().seed.to_string();
    for _ in 0..2 {
        assert!(!String::from_utf8(app.export(Export::Backup).unwrap().1).unwrap().contains(&seed));
        app.handle(GameAction::PlayClassic);
    }
}

#[test]
fn a_backup_gives_each_player_their_own_games_even_after_a_change_of_name() {
    let machine = Machine::new();
    let mut source = machine.open(Opening::LastGame);
    let owners = |app: &App| {
        let players = app.device().players().map(|(_, it)| {
            (text::player(it.name()), it.collection.results().map(|it| it.moves).collect())
        });
        std::collections::BTreeMap::<_, Vec<_>>::from_iter(players)
    };
    machine.play(&mut source, 3);
    source.handle(PlayerAction::Add("Bob".to_owned().into()));
    machine.play(&mut source, 5);
    let backup = source.export(Export::Backup).unwrap();
    assert_eq!(owners(&open_all([&backup, &backup])), owners(&source));

    source.handle(PlayerAction::Rename("Robert".to_owned().into()));
    let before = owners(&source);
    source.import("backup", Import::from_bytes(&backup.1));
    assert_eq!(owners(&source), before);
}

#[test]
fn undoing_or_deleting_leaves_moves_that_another_device_made_meanwhile() {
    for deletes in [false, true] {
        let (here, there) = (Machine::new(), Machine::new());
        let [mut app, mut other] = [&here, &there].map(|it| it.open(Opening::Size(square(6))));
        here.play(&mut app, 20);
        open_export(&mut other, &mut app, Export::Backup);
        for (app, first, moves) in [(&mut app, true, 9), (&mut other, false, 4)] {
            play_apart(app, first);
            here.play(app, moves);
        }
        if deletes {
            app.handle(GameAction::Delete(app.current_game_ref()));
        } else {
            (0..15).for_each(|_| app.handle(GameAction::UndoMove));
            here.play(&mut app, 1);
        }
        open_export(&mut app, &mut other, Export::Backup);
        assert!(app.library().played().any(|(_, it)| it.game.now == other.game().now()));
    }
}

#[test]
fn a_friend_who_plays_on_in_a_game_file_changes_nothing_of_the_owners() {
    for undos in [0, 5] {
        let (here, there) = (Machine::new(), Machine::new());
        let [mut ann, mut bob] = [&here, &there].map(|it| it.open(Opening::LastGame));
        here.play(&mut ann, 12);
        let (at, own) = (ann.current_game_ref(), ann.game().transcript());
        open_export(&mut bob, &mut ann, Export::GameFile(at));
        let copy = results(&bob)[0].game;
        bob.handle(GameAction::Resume(copy));
        (0..undos).for_each(|_| bob.handle(GameAction::UndoMove));
        there.play(&mut bob, 8);
        (0..2).for_each(|_| open_export(&mut ann, &mut bob, Export::GameFile(copy)));
        assert_eq!(
            (ann.game().transcript(), ann.shown().position(), results(&ann).len()),
            (own, bob.shown().position(), 2)
        );

        // Having had her game makes Bob no owner of her backup.
        bob.handle(PlayerAction::Rename("Bob".to_owned().into()));
        ann.handle(PlayerAction::Rename("Ann".to_owned().into()));
        bob.handle(GameAction::Delete(copy));
        open_export(&mut bob, &mut ann, Export::Backup);
        assert_eq!((results(&bob), bob.device().players().count()), (vec![], 2));
    }
}

#[test]
fn a_branch_of_an_imported_replay_leaves_it_whole() {
    let machine = Machine::new();
    let [mut source, mut app] = [&Machine::new(), &machine].map(|it| it.open(Opening::LastGame));
    machine.play(&mut source, 12);
    let verse = Export::VerseReplay(source.current_game_ref());
    open_export(&mut app, &mut source, verse);
    app.handle(ShowAnalysis::Shown);
    app.handle(AnalysisAction::PlayFromHere);
    machine.play(&mut app, 2);
    machine.restart(&mut app);
    assert_eq!(results(&app).len(), 2);
    app.handle(GameAction::Delete(app.current_game_ref()));
    machine.restart(&mut app);
    assert_eq!(Vec::from_iter(results(&app).iter().map(|it| it.moves)), [12]);
}
