use twenty48_save::{causes, player::Kind};

use super::*;
use crate::{coaching::AiAction, play::GameAction};

fn records(app: &App) -> &Records {
    let Screen::Records(records) = app.screen() else { panic!("the records aren't showing") };
    records
}

fn act(app: &mut App, action: RecordsAction) {
    app.handle(action);
}

#[test]
fn games_are_sorted_and_each_kind_is_counted_apart() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    let (shape, score) = (app.game().shape(), app.game().score());
    app.handle(GameAction::NewGame);
    machine.play(&mut app, 2);
    app.handle(GameAction::NewGame);
    machine.play(&mut app, 3);
    app.handle(GameAction::Undo);
    app.handle(GameAction::NewGame);
    app.handle(AiAction::ToggleAutoplay);
    machine.run_until(&mut app, |app| app.game().is_over());
    machine.wait(FRAME);
    app.handle(GameAction::StartSeeded(shape, 1));
    app.handle(ShowRecords);

    let kinds =
        |app: &App| records(app).rows.iter().map(|it| kind_name(it.kind)).collect::<Vec<_>>();
    assert_eq!(kinds(&app), ["Seeded", "AI", "Assisted", "Classic", "Classic"]);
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
    let (id, before) = (app.current_game_ref(), results(&app));
    app.handle(ShowRecords);
    app.handle(GameAction::Delete(id));
    assert_eq!((records(&app).rows.len(), app.game().moves()), (0, 0));
    app.save_now();
    assert_eq!(results(&machine.open(Opening::LastGame)), []);

    app.handle(GameAction::Undelete);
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
    assert_eq!(
        app.notice_text().as_deref(),
        Some("b.txt was not opened: line 2 has 1 cell, but line 1 has 2.")
    );
    assert_eq!((app.game().transcript(), results(&app)), (before.clone(), vec![]));

    let id = other.current_game_ref();
    for _ in 0..2 {
        open_export(&mut app, &mut other, Export::GameFile(id));
    }
    assert_eq!(
        (app.shown().position(), app.game().transcript()),
        (other.shown().position(), before)
    );
    assert_eq!(results(&app).len(), 1);
    app.handle(GameAction::Resume(app.shown().record().unwrap()));
    here.play(&mut app, 10);
    assert_eq!((app.game().origin(), app.best()), (Origin::Imported, Best::default()));
}

#[test]
fn a_double_tap_deletes_one_game_and_undoing_that_puts_it_back_on_the_board() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    app.handle(GameAction::PickShape(square(4)));
    machine.play(&mut app, 5);
    let on_board = app.game().transcript();
    app.handle(ShowRecords);
    for _ in 0..2 {
        if let Some(row) = records(&app).selected() {
            app.handle(GameAction::Delete(row.game));
        }
    }
    assert_eq!((records(&app).rows.len(), app.game().moves()), (1, 0));
    assert_eq!(records(&app).neighbour(1), Some(records(&app).rows[0].game));

    app.handle(RecordsAction::Undelete);
    assert_eq!(
        (app.game().transcript(), records(&app).selected().unwrap().game),
        (on_board, app.current_game_ref())
    );
}

#[test]
fn deleting_the_contest_on_the_board_goes_back_to_the_classic_game() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Size(square(5)));
    machine.play(&mut app, 5);
    let classic = app.current_game_ref();
    app.handle(GameAction::PlayDaily);
    machine.play(&mut app, 2);
    app.handle(ShowRecords);
    app.handle(GameAction::Delete(app.current_game_ref()));
    assert_eq!(
        (app.current_game_ref(), app.game().moves(), records(&app).rows.len()),
        (classic, 5, 1)
    );
}

#[test]
fn a_full_browser_drops_no_move_and_saves_again_once_the_player_has_made_room() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    let [kept, deleted, _] = [3_000, 5_000, 5].map(|moves| {
        app.start(long_game(moves, moves));
        app.current_game_ref()
    });
    machine.settle(&mut app);
    let used = machine.memory.borrow().files.values().map(String::len).sum();
    machine.memory.borrow_mut().capacity = Some(used);
    machine.play(&mut app, 3);
    machine.settle(&mut app);
    assert_eq!(app.notice().unwrap().text, Text::NotSaving { cause: causes::browser_full() });
    let turns =
        |app: &App| [kept, deleted].map(|it| app.library().get(it).map(|it| it.game.turn_count()));
    assert_eq!(turns(&machine.open(Opening::LastGame)), [Some(3_000), Some(5_000)]);

    app.handle(GameAction::Delete(deleted));
    machine.settle(&mut app);
    let reopened = machine.open(Opening::LastGame);
    assert_eq!((turns(&reopened), reopened.game().moves()), ([Some(3_000), None], 8));
    assert_eq!(app.notice_text(), None);
}

#[test]
fn a_restore_is_confirmed_only_once_it_is_stored() {
    let (there, machine) = (Machine::new(), Machine::new());
    let [mut source, mut app] = [&there, &machine].map(|it| it.open(Opening::LastGame));
    (1..=30).for_each(|seed| source.start(long_game(seed, 9)));
    machine.memory.borrow_mut().failure = Some(causes::browser_full());
    open_export(&mut app, &mut source, Export::Backup);
    assert_eq!(app.notice().unwrap().text, Text::Storing { percent: 0 });
    machine.settle(&mut app);
    app.handle(Action::DismissNotice);
    assert_eq!(app.notice_text(), None);

    machine.memory.borrow_mut().failure = None;
    machine.run_until(&mut app, |app| app.notice_text().as_deref() == Some("Restored 30 games."));
    assert_eq!(results(&machine.open(Opening::LastGame)).len(), 30);
}
