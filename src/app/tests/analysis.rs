//! The analysis board.

use twenty48_core::{Cell, Origin, Tile};
use twenty48_engine::{ChanceSource, Chances, PlayerLevel};

use super::*;
use crate::screens::{AnalysisAction, AnalysisBoard, ShowAnalysis, Withheld};

fn analysis(app: &App) -> &AnalysisBoard {
    app.shown().analysis().unwrap()
}

fn paste(app: &mut App, text: &str) {
    app.import("text", Import::from_text(text));
}

fn chances(machine: &Machine, app: &mut App) -> Chances {
    machine.run_until(app, |app| app.ai().chances().is_some_and(|task| task.found.is_some()));
    app.ai().chances().unwrap().found.clone().unwrap()
}

#[test]
fn another_move_or_tile_keeps_the_first_line_and_changes_no_game() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    let (before, best) = (results(&app), app.best());
    app.handle(ShowReplay::Moves(app.current_game_ref()));
    app.handle(ReplayAction::Seek(6));
    app.handle(ShowAnalysis::Shown);
    let (at, played) = app.game().turns(6..7).next().unwrap();
    assert_eq!(app.shown().board(), at.board);

    // The game's own move follows the game's own tile.
    app.handle(GameAction::Move(played.direction));
    assert_eq!(
        (analysis(&app).new_tile(), analysis(&app).lines.all().len()),
        (Some(played.spawn), 1)
    );
    app.handle(AnalysisAction::Place(played.spawn.cell));
    assert_ne!(analysis(&app).new_tile().unwrap().tile, played.spawn.tile);
    app.handle(AnalysisAction::RandomTile);
    assert_eq!(analysis(&app).lines.all().len(), 2);

    app.handle(AnalysisAction::Back);
    let other = Direction::ALL
        .into_iter()
        .find(|&it| it != played.direction && at.board.slid(it).is_some());
    app.handle(GameAction::Move(other.unwrap()));
    let tried = app.shown().board();
    app.handle(AnalysisAction::ChooseLine(0));
    assert_eq!((app.shown().board(), analysis(&app).lines.all().len()), (board(&app), 3));
    app.handle(AnalysisAction::Seek(6));
    app.handle(GameAction::Move(other.unwrap()));
    assert_eq!((app.shown().board(), analysis(&app).lines.all().len()), (tried, 3));
    assert_eq!((results(&app), app.best()), (before, best));
}

#[test]
fn a_tile_goes_where_it_is_put_and_a_game_from_there_sets_no_best() {
    let mut app = Machine::new().open(Opening::LastGame);
    paste(&mut app, "0 64 64\n0 0 0\n0 0 0");
    assert!(results(&app).is_empty());
    app.handle(GameAction::Move(Direction::Left));
    app.handle(AnalysisAction::Place(Cell(0)));
    assert_eq!(app.shown().board().get(Cell(0)), Tile::from_value(128));
    while app.shown().board() != position("700000002") {
        app.handle(AnalysisAction::Place(Cell(8)));
    }
    app.handle(AnalysisAction::PlayFromHere);
    assert!(app.is_on_game_screen() && nudge(&mut app));
    assert_eq!((app.game().origin(), app.best().score()), (Origin::Branched, 0));
}

#[test]
fn the_chances_of_a_game_in_play_wait_until_they_are_taken_as_a_hint() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Size(square(2)));
    machine.play(&mut app, 2);
    let code = board(&app).to_string();
    for open in
        [&|app: &mut App| app.handle(ShowAnalysis::Shown), &|app: &mut App| paste(app, &code)]
            as [&dyn Fn(&mut App); 2]
    {
        open(&mut app);
        assert!(matches!(analysis(&app).withheld(app.context()), Some(Withheld::WouldAssist(_))));
        assert!(app.ai().chances().is_none() && !app.game().help().is_assisted());
    }
    assert_ne!(app.shown().game().dealer(), app.game().dealer());

    app.handle(Setting::Strict(true));
    assert!(!app.allows(AnalysisAction::ShowChances) && app.ai().chances().is_none());
    app.handle(Setting::Strict(false));
    app.handle(AnalysisAction::ShowChances);
    assert_eq!(chances(&machine, &mut app).source, ChanceSource::Solved);
    assert!(app.game().help().hints);
}

#[test]
fn a_running_contest_has_no_analysis() {
    let mut app = Machine::new().open(Opening::LastGame);
    app.handle(GameAction::PlayDaily);
    let code = board(&app).to_string();
    paste(&mut app, &code);
    assert!(app.is_on_game_screen() && !app.allows(ShowAnalysis::Shown));
    assert!(app.notice_text().unwrap().contains("can't be analysed"));
}

#[test]
fn a_link_opens_a_board_without_starting_a_game_and_the_goal_follows_the_level() {
    let machine = Machine::new();
    let request = Request::from_parameters(|name| match name {
        "position" => Some("edcb000000100001".into()),
        "analyse" => Some("1".into()),
        _ => None,
    });
    let mut app = machine.open_for(request, AiHost::start(Arc::new(|| {})));
    assert!(app.game().is_blank());
    app.handle(AnalysisAction::SetGoal(Tile::constant(16)));
    let found = chances(&machine, &mut app);
    assert_eq!(
        (found.source, analysis(&app).goal().value()),
        (ChanceSource::Games(PlayerLevel::Ai), 65536)
    );
    app.handle(AnalysisAction::SetLevel(PlayerLevel::ALL[0]));
    let found = chances(&machine, &mut app);
    assert_eq!(
        (found.source, analysis(&app).goal().value()),
        (ChanceSource::Games(PlayerLevel::ALL[0]), 32768)
    );
}

#[test]
fn a_saved_position_outlasts_a_restart_and_is_in_the_backup_and_the_cloud_save() {
    let server = FakeServer::default();
    let [machine, elsewhere] = [(); 2].map(|()| server.machine());
    let mut app = machine.open(Opening::LastGame);
    machine.sign_in(&mut app, "Ann");
    paste(&mut app, "2 4\n0 0\n\n2 4\n0 2\n\n2 4\n4 0");
    assert_eq!(app.notice_text().unwrap(), "The text has 3 boards. This is the last.");
    app.handle(AnalysisAction::Save(String::from("Tight").into()));
    machine.restart(&mut app);

    let mut restored = Machine::new().open(Opening::LastGame);
    open_export(&mut restored, &mut app, Export::Backup);
    machine.settle(&mut app);
    let mut synced = elsewhere.open(Opening::LastGame);
    elsewhere.sign_in(&mut synced, "Ann");
    for app in [&mut app, &mut restored, &mut synced] {
        app.handle(ShowAnalysis::Saved(position("1220")));
        assert_eq!((app.shown().board(), analysis(app).goal().value()), (position("1220"), 16));
    }
}

#[test]
fn a_long_games_review_steps_through_the_mistakes_of_one_stage() {
    use twenty48_training::measure::{Bench, Scripted};
    let game = Bench::new(crate::weights::strongest_engine()).play(
        Scripted::Classic(1),
        Shape::CLASSIC,
        2,
    );
    let machine = Machine::new();
    let mut app = machine.open_with_background_ai();
    app.start(game);
    app.handle(crate::coaching::AiAction::ShowEngineView(true));
    machine.review(&mut app);
    let review = app.shown().review().unwrap();
    let (stages, chart) = (review.stages.all().to_vec(), review.outlook.clone());
    assert!(stages.len() > 1 && stages.windows(2).all(|it| it[0].moves.end == it[1].moves.start));
    assert_eq!(
        (stages[0].tiles(), stages.last().unwrap().moves.end),
        (vec![Tile::constant(9)], app.game().moves())
    );
    assert!(chart[0].1 > 0.99 && chart.iter().any(|it| (0.1..0.9).contains(&it.1)));

    let (index, stage) = stages.iter().enumerate().rfind(|(_, it)| it.mistakes.len() > 1).unwrap();
    app.handle(ReplayAction::ChooseStage(Some(index)));
    for &mistake in stage.mistakes.iter().chain(&stage.mistakes[..1]) {
        assert_eq!(app.shown().position().moves, mistake);
        app.handle(ReplayAction::CycleMoments);
    }
}
