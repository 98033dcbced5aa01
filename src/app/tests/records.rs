use super::*;
use crate::{
    game::{Origin, tests::played},
    player::{GameResult, Kind},
    storage::{StorageError, Subject},
};

fn records(app: &App) -> &Records {
    let Screen::Records(records) = app.screen() else { panic!("the records aren't showing") };
    records
}

fn act(app: &mut App, action: RecordsAction) {
    app.handle(Action::Records(action));
}

fn results(app: &App) -> Vec<GameResult> {
    let mut results: Vec<_> = app.library.results().collect();
    results.sort_by_key(|result| result.id);
    results
}

fn open_export(app: &mut App, from: &mut App, export: Export) {
    let (name, bytes) = from.export(export).unwrap();
    app.import(&name, Import::from_bytes(&bytes));
}

#[test]
fn games_are_sorted_and_each_kind_is_counted_apart() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    let (shape, score) = (app.game().shape(), app.game().score());
    app.handle(Action::NewGame);
    machine.play(&mut app, 2);
    app.handle(Action::NewGame);
    machine.play(&mut app, 3);
    app.handle(Action::Undo);
    app.handle(Action::NewGame);
    app.handle(Action::ToggleAi);
    machine.run_until(&mut app, |app| app.game().is_over());
    machine.wait(FRAME);
    app.handle(Action::StartSeeded(shape, 1));
    app.handle(Action::ShowRecords);

    let kinds = |app: &App| records(app).rows.iter().map(|it| it.kind.name()).collect::<Vec<_>>();
    assert_eq!(kinds(&app), ["Seeded", "AI", "Assisted", "Unassisted", "Unassisted"]);
    act(&mut app, RecordsAction::SortBy(Column::Score));
    assert!(records(&app).rows.is_sorted_by(|a, b| a.score >= b.score));
    act(&mut app, RecordsAction::SortBy(Column::Score));
    assert!(records(&app).rows.is_sorted_by_key(|it| it.score));

    let counts = Kind::COUNTED.map(|kind| {
        act(&mut app, RecordsAction::Summarise(shape, kind));
        records(&app).statistics.games
    });
    assert_eq!(counts, [2, 1, 1]);
    act(&mut app, RecordsAction::Summarise(shape, Kind::Unassisted));
    let statistics = &records(&app).statistics;
    assert_eq!((statistics.best, statistics.mean(), statistics.decided), (score, Some(score), 1));
}

#[test]
fn a_deleted_game_can_come_back_and_otherwise_stays_gone() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 5);
    let (id, before) = (app.game_id(), results(&app));
    app.handle(Action::ShowRecords);
    app.handle(Action::Delete(id));
    assert_eq!((records(&app).rows.len(), app.game().moves()), (0, 0));
    app.save_now();
    assert_eq!(results(&machine.open(Opening::LastGame)), []);

    app.handle(Action::Undelete);
    app.save_now();
    assert_eq!(results(&machine.open(Opening::LastGame)), before);
}

#[test]
fn an_import_sets_no_best_and_a_bad_one_changes_nothing() {
    let (here, there) = (Machine::new(), Machine::new());
    let (mut app, mut other) = (here.open(Opening::LastGame), there.open(Opening::LastGame));
    there.play(&mut other, 30);
    let before = app.game().transcript();
    app.import("b.txt", Import::from_text("2 4\n2"));
    assert_eq!(app.notice(), Some("b.txt was not opened: line 2 has 1 cell, but line 1 has 2."));
    assert_eq!((app.game().transcript(), results(&app)), (before.clone(), vec![]));

    let id = other.game_id();
    for _ in 0..2 {
        open_export(&mut app, &mut other, Export::GameFile(id));
    }
    assert_eq!((app.shown(), app.game().transcript()), (other.shown(), before));
    assert_eq!(results(&app).len(), 1);
    app.handle(Action::Resume(app.replay().unwrap().source.unwrap()));
    here.play(&mut app, 10);
    assert_eq!((app.game().origin(), app.best()), (Origin::Imported, Best::default()));
}

#[test]
fn a_backup_restores_everything_and_loses_nothing() {
    let (here, there) = (Machine::new(), Machine::new());
    let (mut app, mut other) = (here.open(Opening::LastGame), there.open(Opening::LastGame));
    other.import("skin", Import::from_text("(tiles: {2: \"#123\"}, colours: {page: \"#fff\"})"));
    there.lose_a_game(&mut other);
    there.review(&mut other);
    other.handle(Action::PickShape(square(5)));
    there.play(&mut other, 9);
    let (_, early) = other.export(Export::Backup).unwrap();
    open_export(&mut app, &mut other, Export::Backup);
    assert_eq!(
        (results(&app), &app.bests, app.skin()),
        (results(&other), &other.bests, other.skin())
    );

    // A game that went on since is neither set back nor doubled, in either order.
    there.play(&mut other, 9);
    open_export(&mut app, &mut other, Export::Backup);
    app.import("early", Import::from_bytes(&early));
    assert_eq!(results(&app), results(&other));

    // One that went two ways is kept both ways, once.
    assert_eq!(app.game_id(), other.game_id());
    let fork = board(&app);
    let legal = Direction::ALL.into_iter().filter(|&way| fork.slid(way).is_some());
    for (app, way) in [&mut app, &mut other].into_iter().zip(legal) {
        assert!(app.play(crate::game::Mover::Player, way));
    }
    for _ in 0..2 {
        open_export(&mut app, &mut other, Export::Backup);
        assert_eq!(results(&app).len(), 3);
    }
}

#[test]
fn a_full_browser_sheds_old_replays_and_keeps_results_and_games_in_progress() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.start(played(square(6), 40));
    let in_progress = app.game_id();
    let finished = [(); 2].map(|()| {
        machine.lose_a_game(&mut app);
        app.game_id()
    });
    app.start(played(square(5), 40));
    let before = results(&app);
    let has_turns = |app: &App| {
        [finished[0], finished[1], in_progress, app.game_id()]
            .map(|id| app.library.record(id).unwrap().game.turn_bytes() > 0)
    };
    let fail = |app: &mut App| app.retry_later(Subject::Profile, &StorageError::BrowserFull);

    for _ in 0..3 {
        fail(&mut app);
        machine.wait(Duration::from_secs(6));
    }
    assert_eq!(has_turns(&app), [false, true, true, true]);
    for _ in 0..3 {
        machine.run_until(&mut app, |app| app.saver.shedding.is_empty());
        fail(&mut app);
    }
    assert_eq!(has_turns(&app), [false, false, true, true]);
    machine.run_until(&mut app, |app| app.notice().unwrap().contains("short of storage"));
    app.save_now();
    assert_eq!(results(&machine.open(Opening::LastGame)), before);
}
