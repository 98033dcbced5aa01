use twenty48_core::{Skill, Tile};
use twenty48_engine::{Basis, Grade};
use twenty48_training::measure::{Bench, Scripted};

use super::*;
use crate::{
    coaching::{AiAction, player_goal},
    play::GameAction,
    screens::{AnalysisAction, ShowAnalysis},
};

impl Machine {
    /// A dealt 2×3 game, played round the compass to its end, which is badly.
    pub(crate) fn lose_a_game(&self, app: &mut App) {
        app.start(Game::dealt(Shape::new(2, 3).unwrap(), 5));
        for way in Direction::ALL.into_iter().cycle() {
            if app.game().is_over() {
                return self.wait(FRAME);
            }
            app.handle(GameAction::Move(way));
        }
    }

    pub(super) fn review(&self, app: &mut App) {
        app.handle(ShowReplay::Moves(app.current_game_ref()));
        app.handle(ReplayAction::StartReview);
        self.run_until(app, |app| app.shown().review().unwrap().is_finished());
    }
}

fn hinted(app: &App) -> Option<Direction> {
    app.ai().hint()?.advice.as_ref()?.appraisal.best()
}

fn act(app: &mut App, action: ReplayAction) {
    app.handle(action);
}

#[test]
fn a_hint_comes_on_request_marks_the_game_and_can_be_left_on() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Size(square(5)));
    machine.play(&mut app, 12);
    app.tick();
    let unassisted = app.best().unassisted;
    assert!(app.ai().hint().is_none() && !app.game().help().hints);

    app.handle(AiAction::ToggleHint);
    machine.run_until(&mut app, |app| hinted(app).is_some());
    assert!(app.game().help().hints);
    app.handle(GameAction::Move(hinted(&app).unwrap()));
    app.tick();
    assert!(app.ai().hint().is_none());

    app.handle(Setting::Hints(true));
    for _ in 0..12 {
        machine.run_until(&mut app, |app| hinted(app).is_some());
        app.handle(GameAction::Move(hinted(&app).unwrap()));
    }
    assert_eq!((app.best().unassisted, app.best().assisted), (unassisted, app.game().score()));
    app.tick();
    app.handle(AiAction::ToggleHint);
    app.tick();
    assert!(app.ai().hint().is_none() && !app.settings().hints);
}

#[test]
fn a_late_answer_about_the_last_board_is_no_hint_for_this_one() {
    let machine = Machine::new();
    let mut app = machine.open_at("2x5:1000000000");
    app.handle(AiAction::ToggleHint);
    app.tick();
    app.handle(GameAction::Move(Direction::Right));
    app.handle(AiAction::ToggleHint);
    machine.run_until(&mut app, |app| hinted(app).is_some());
    let appraisal = app.ai().hint().unwrap().advice.as_ref().unwrap().appraisal;
    assert!(
        Direction::ALL
            .iter()
            .all(|&way| appraisal.loss(way).is_some() == board(&app).slid(way).is_some())
    );
}

#[test]
fn a_replay_steps_plays_and_branches_and_leaves_the_game_whole() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Seeded(square(6), 3));
    machine.play(&mut app, 30);
    let at_thirty = board(&app);
    machine.play(&mut app, 20);
    let (id, original) = (app.current_game_ref(), app.game().transcript());

    app.handle(ShowReplay::Moves(id));
    act(&mut app, ReplayAction::Seek(31));
    app.handle(GameAction::Move(Direction::Left));
    assert_eq!(app.shown().board(), at_thirty);
    act(&mut app, ReplayAction::SetSpeed(Speed::MovesPerSecond(100)));
    act(&mut app, ReplayAction::TogglePlayback);
    machine.wait(Duration::from_millis(105));
    app.tick();
    assert_eq!(app.shown().position().moves, 40);
    machine.run_until(&mut app, |app| !app.shown().replay().unwrap().is_playing());
    assert_eq!(app.shown().position().moves, 50);

    act(&mut app, ReplayAction::Seek(30));
    app.handle(ShowAnalysis::Shown);
    app.handle(AnalysisAction::PlayFromHere);
    assert!(app.is_on_game_screen() && app.current_game_ref() != id);
    assert_eq!((board(&app), app.game().undone_moves()), (at_thirty, 0));
    assert_ne!(app.game().dealer().seed, 3);
    machine.play(&mut app, 3);
    assert_eq!(app.library().get(id).unwrap().game, original);
}

#[test]
fn a_review_grades_every_move_and_marks_only_a_live_game() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    machine.review(&mut app);
    let card = app.shown().review().unwrap().story.scorecard;
    let graded: u64 = Grade::ALL.map(|grade| card.count(grade)).iter().sum();
    assert_eq!(graded + card.forced, app.game().moves());
    assert!(!app.game().help().is_assisted());
    app.save_now();
    let reopened = machine.open(Opening::LastGame);
    assert_eq!(
        reopened.player().collection.results().next().unwrap().accuracy,
        Some(card.accuracy().unwrap())
    );

    act(&mut app, ReplayAction::Seek(4));
    app.handle(ShowAnalysis::Shown);
    app.handle(AnalysisAction::PlayFromHere);
    assert_eq!((app.game().origin(), app.game().help().hints), (Origin::Branched, true));

    app.handle(GameAction::NewGame);
    machine.play(&mut app, 4);
    machine.review(&mut app);
    assert!(app.game().help().hints);
}

#[test]
fn a_review_shows_progress_and_can_be_cancelled() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.start(twenty48_core::testing::played(square(8), 20_000));
    app.handle(ShowReplay::Review(app.current_game_ref()));
    assert!(app.shown().review().is_none(), "a live game is graded only after the warning");
    app.handle(ReplayAction::StartReview);
    machine.run_until(&mut app, |app| app.shown().review().unwrap().progress() > 0.0);
    app.handle(ReplayAction::CancelReview);
    app.tick();
    app.save_now();
    machine.run_until(&mut app, |app| app.next_tick().is_none());
    assert!(
        app.shown().review().is_none()
            && app.player().collection.results().all(|it| it.accuracy.is_none())
    );
}

#[test]
fn a_turning_point_is_played_out_with_feedback_and_the_game_stays_whole() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    let original = app.game().transcript();
    machine.review(&mut app);
    let moment = app.shown().review().unwrap().turning_points[0];
    assert_eq!(
        (app.shown().position().moves, app.shown().explanation()),
        (moment.moves, Some(moment.explanation))
    );

    act(&mut app, ReplayAction::PlayOut);
    for (way, why) in
        [(moment.verdict.played, Some(moment.explanation)), (moment.verdict.best(), None)]
    {
        app.handle(GameAction::Move(way));
        machine.run_until(&mut app, |app| app.shown().feedback().is_some());
        assert_eq!(
            (app.shown().feedback().unwrap().1, app.shown().position().moves),
            (why, moment.moves + 1)
        );
        act(&mut app, ReplayAction::TakeBack);
    }
    assert!(!app.allows(ReplayAction::TakeBack) && app.game().transcript() == original);
}

#[test]
fn a_hint_goes_by_the_goal_and_the_engines_view_is_one_action_away() {
    let machine = Machine::new();
    let mut app = machine.open_with_background_ai();
    machine.play(&mut app, 20);
    app.handle(AiAction::ToggleHint);
    let mut view_after = |action: Action| {
        app.handle(action);
        machine.run_until(&mut app, |app| hinted(app).is_some());
        let appraisal = app.ai().hint().unwrap().advice.as_ref().unwrap().appraisal;
        (appraisal.basis, appraisal.goal().map(Tile::value))
    };
    assert_eq!(view_after(AiAction::ShowEngineView(false).into()), (Basis::Chance, Some(512)));
    let goal = AiAction::SetGoal(Tile::from_value(4096));
    assert_eq!(view_after(goal.into()), (Basis::Chance, Some(4096)));
    assert_eq!(view_after(AiAction::ShowEngineView(true).into()), (Basis::Learned, None));
}

#[test]
fn a_review_without_its_network_says_so_and_stores_nothing() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Seeded(Shape::CLASSIC, 1));
    finish(&mut app);
    machine.review(&mut app);
    assert!(
        app.shown().review().unwrap().is_fallback
            && app.player().collection.learning().reports().is_empty()
    );
    assert_eq!(app.player().collection.learning().next_due(), None);
}

#[test]
fn turning_points_become_puzzles_that_are_saved_and_backed_up() {
    let machine = Machine::repeatable();
    let mut app = machine.open_with_background_ai();
    finish(&mut app);
    machine.review(&mut app);
    let due = |app: &App| app.player().collection.learning().due_puzzles(app.today()).count();
    let count = app.shown().review().unwrap().turning_points.len();
    assert!(count > 0 && due(&app) == count && results(&app)[0].rating.is_some());

    app.handle(ShowExercise::Puzzles);
    let answer = exercise::tests::solution(app.shown().exercise().unwrap()).unwrap()[0];
    app.handle(GameAction::Move(answer));
    machine.restart(&mut app);
    assert_eq!(due(&app), count - 1);
    let mut elsewhere = Machine::new().open(Opening::LastGame);
    open_export(&mut elsewhere, &mut app, Export::Backup);
    assert_eq!(elsewhere.player().collection.learning(), app.player().collection.learning());

    machine.wait(Duration::from_hours(24));
    app.tick();
    assert_eq!(due(&app), count);
}

#[test]
fn the_lessons_follow_each_other_and_leave_the_game_alone() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 5);
    let game = app.game().transcript();
    app.handle(ShowExercise::Lesson(0));
    for _ in 0..60 {
        assert!(!app.allows(ExerciseAction::Next));
        let moves = exercise::tests::solution(app.shown().exercise().unwrap()).unwrap();
        moves.into_iter().rev().for_each(|way| app.handle(GameAction::Move(way)));
        app.handle(ExerciseAction::Next);
    }
    machine.restart(&mut app);
    assert!(
        LESSONS
            .iter()
            .all(|it| app.player().collection.learning().steps_done(&it.name) == it.steps.len())
    );
    assert_eq!(app.game().transcript(), game);
}

#[test]
fn skipping_the_opening_sets_no_best_and_leaves_the_goal() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.handle(GameAction::SkipOpening(Tile::constant(12)));
    assert_eq!(board(&app).top_tile().map(Tile::value), Some(4096));
    finish(&mut app);
    app.handle(GameAction::NewGame);
    app.tick();
    assert_eq!((app.best(), player_goal(&app.player().collection).value()), (Best::default(), 512));
}

#[test]
fn a_beginner_gets_a_beginners_chances_one_piece_of_advice_and_word_of_it_next_time() {
    let machine = Machine::repeatable();
    let mut app = machine.open_with_background_ai();
    finish(&mut app);
    machine.review(&mut app);
    let (story, first) = (app.shown().review().unwrap().story.clone(), app.current_game_ref().id);
    assert_eq!(story.question().unwrap().skill, Skill::Beginner);
    assert!(story.first_chance().unwrap() < 0.1);
    let step = text::next_step(&story, &board(&app)).unwrap();
    assert!(lesson_named(step.lesson).is_some());

    app.handle(GameAction::NewGame);
    finish(&mut app);
    machine.review(&mut app);
    let follow_up =
        |game| app.player().collection.learning().follow_up(game).map(|(habit, _)| habit);
    assert_eq!(
        follow_up(app.current_game_ref().id),
        story.habit_to_mend(&app.library().get(first.into()).unwrap().game.now.board)
    );
    assert_eq!(follow_up(first), None);
}

#[test]
fn a_hint_is_for_the_level_of_the_players_own_games() {
    let machine = Machine::repeatable();
    let mut app = machine.open_with_background_ai();
    let level = |app: &mut App| {
        app.handle(AiAction::ToggleHint);
        machine.run_until(app, |app| hinted(app).is_some());
        app.ai().hint().unwrap().advice.as_ref().unwrap().appraisal.question().unwrap().skill
    };
    assert_eq!(level(&mut app), Skill::Beginner);
    let mut bench = Bench::new(crate::weights::strongest_engine());
    let strong = Game::dealt(Shape::CLASSIC, 1);
    app.start(bench.play_on(Scripted::Model(Skill::Strong), strong, Tile::from_value(1024)));
    assert_eq!(level(&mut app), Skill::Strong);
}

#[test]
fn a_try_ends_after_its_moves_with_a_verdict_and_can_be_repeated() {
    let machine = Machine::repeatable();
    let mut app = machine.open_with_background_ai();
    finish(&mut app);
    machine.review(&mut app);
    let from = app.game().moves() - TRY_MOVES;
    act(&mut app, ReplayAction::Seek(from));
    act(&mut app, ReplayAction::PlayOut);
    let mut engine = crate::Engine::classic();
    while app.allows(ReplayAction::Try(Direction::Up)) {
        assert!(app.shown().try_result().is_none() && !app.allows(ReplayAction::PlayOut));
        let best = engine.analyse(&app.shown().board(), crate::Limits::depth(4)).best();
        app.handle(GameAction::Move(best.unwrap()));
    }
    machine.run_until(&mut app, |app| app.shown().try_result().is_some());
    assert_eq!(app.shown().position().moves, from + TRY_MOVES);
    assert!(app.shown().try_result().unwrap().against_game.is_gt());
    act(&mut app, ReplayAction::PlayOut);
    assert_eq!((app.shown().position().moves, app.shown().try_result()), (from, None));
}

#[test]
fn lessons_that_were_done_with_three_steps_stay_done() {
    let learning = "Learning((goal: ((0, 0), None), lessons: {\"corner\": 3, \"row\": 1}, puzzles: {}, reports: {}))";
    let backup = format!(
        "Twenty48Backup(version: 4, settings: [], players: [(name: \"\", current: None, items: [{learning}])])"
    );
    let mut app = Machine::new().open(Opening::LastGame);
    app.import("backup", Import::from_text(&backup));
    let learning = app.player().collection.learning();
    assert!(LESSONS[lesson_named("corner").unwrap()].is_done(learning));
    assert_eq!((learning.steps_done("row"), next_lesson(learning)), (1, Some(0)));
}
