use std::cmp::Ordering;

use super::*;
use crate::ai::Grade;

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
        app.handle(Action::ShowReplay(app.at()));
        app.handle(Action::StartReview);
        self.run_until(app, |app| app.review().unwrap().is_finished());
    }
}

fn hinted(app: &App) -> Option<Direction> {
    app.hint()?.appraisal?.best()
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
    assert!(app.hint().is_none() && !app.game().help().hints);

    app.handle(Action::ToggleHint);
    machine.run_until(&mut app, |app| hinted(app).is_some());
    assert!(app.game().help().hints);
    app.handle(GameAction::Move(hinted(&app).unwrap()));
    app.tick();
    assert!(app.hint().is_none());

    app.handle(Setting::Hints(true));
    for _ in 0..12 {
        machine.run_until(&mut app, |app| hinted(app).is_some());
        app.handle(GameAction::Move(hinted(&app).unwrap()));
    }
    assert_eq!((app.best().unassisted, app.best().assisted), (unassisted, app.game().score()));
    app.tick();
    app.handle(Action::ToggleHint);
    app.tick();
    assert!(app.hint().is_none() && !app.settings().hints);
}

#[test]
fn a_late_answer_about_the_last_board_is_no_hint_for_this_one() {
    let machine = Machine::new();
    let mut app = machine.open_at("2x5:1000000000");
    app.handle(Action::ToggleHint);
    app.tick();
    app.handle(GameAction::Move(Direction::Right));
    app.handle(Action::ToggleHint);
    machine.run_until(&mut app, |app| hinted(app).is_some());
    let appraisal = app.hint().unwrap().appraisal.unwrap();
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
    let (id, original) = (app.at(), app.game().transcript());

    app.handle(Action::ShowReplay(id));
    act(&mut app, ReplayAction::Seek(31));
    app.handle(GameAction::Move(Direction::Left));
    assert_eq!(app.shown_board(), at_thirty);
    act(&mut app, ReplayAction::SetSpeed(Speed::MovesPerSecond(100)));
    act(&mut app, ReplayAction::TogglePlayback);
    machine.wait(Duration::from_millis(105));
    app.tick();
    assert_eq!(app.shown().moves, 40);
    machine.run_until(&mut app, |app| !app.replay().unwrap().is_playing());
    assert_eq!(app.shown().moves, 50);

    act(&mut app, ReplayAction::Seek(30));
    app.handle(Action::PlayFromHere);
    assert!(app.is_playing() && app.at() != id);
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
    let card = app.review().unwrap().scorecard;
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
    app.handle(Action::PlayFromHere);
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
    app.start(crate::game::tests::played(square(8), 20_000));
    app.handle(Action::ShowReview(app.at()));
    assert!(app.review().is_none(), "a live game is graded only after the warning");
    app.handle(Action::StartReview);
    machine.run_until(&mut app, |app| app.review().unwrap().progress() > 0.0);
    app.handle(Action::CancelReview);
    app.tick();
    app.save_now();
    machine.run_until(&mut app, |app| app.next_tick().is_none());
    assert!(
        app.review().is_none() && app.player().collection.results().all(|it| it.accuracy.is_none())
    );
}

#[test]
fn a_second_try_is_judged_before_the_best_move_is_shown() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.lose_a_game(&mut app);
    let original = app.game().transcript();
    machine.review(&mut app);
    let worst = app.review().unwrap().worst[0];
    act(&mut app, ReplayAction::TryAgain(worst));
    let played = *app.verdict().unwrap();
    for (way, outcome) in [(played.played, Ordering::Equal), (played.best(), Ordering::Greater)] {
        app.handle(GameAction::Move(way));
        let tried = app.replay().unwrap().last_try().unwrap();
        assert_eq!((tried.against_played, app.shown().moves), (outcome, worst + 1));
        assert!(app.is_best_hidden());
    }
    act(&mut app, ReplayAction::ShowBest);
    assert_eq!((app.is_best_hidden(), app.shown().moves), (false, worst));
    assert_eq!(app.game().transcript(), original);
}
