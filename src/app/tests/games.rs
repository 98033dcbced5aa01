use twenty48_save::theme::{BuiltIn, ThemeChoice};

use super::*;
use crate::play::GameAction;

#[test]
fn new_games_and_sizes_can_be_taken_back() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 10);
    let long_game = board(&app);
    for slip in [GameAction::NewGame, GameAction::NewGame, GameAction::PickShape(square(5))] {
        app.handle(slip);
    }
    assert_eq!(shelved_boards(&app), [long_game]);

    app.handle(GameAction::Undo);
    assert_eq!((app.game().shape(), app.game().moves()), (square(4), 0));
    app.handle(GameAction::Undo);
    assert_eq!(board(&app), long_game);
    assert!(!app.game().help().undo);
}

#[test]
fn undo_stops_at_the_start_of_a_game_that_has_moves() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 5);
    let first = board(&app);
    app.handle(GameAction::NewGame);
    machine.play(&mut app, 2);
    (0..9).for_each(|_| app.handle(GameAction::Undo));
    assert_eq!(app.game().undone_moves(), 2);
    app.handle(GameAction::TakeBack);
    assert_eq!(board(&app), first);
}

#[test]
fn picking_a_size_resumes_its_latest_game() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    machine.play(&mut app, 5);
    let older = board(&app);
    app.handle(GameAction::NewGame);
    machine.play(&mut app, 8);
    let latest = app.current().recent_games().next().unwrap().0;
    app.handle(GameAction::Resume(latest));
    app.handle(GameAction::PickShape(square(6)));
    machine.play(&mut app, 3);
    let six = board(&app);

    app.handle(GameAction::PickShape(square(4)));
    assert_eq!(board(&app), older);
    // Undo takes the change of size back before it takes any move back.
    app.handle(GameAction::Undo);
    assert_eq!(board(&app), six);
    app.handle(GameAction::Undo);
    assert_eq!(app.game().moves(), 2);
}

#[test]
fn a_long_undone_line_survives_a_stray_move() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::Size(square(6)));
    machine.play(&mut app, 30);
    let end = board(&app);
    (0..25).for_each(|_| app.handle(GameAction::Undo));
    machine.play(&mut app, 1);
    assert_eq!((app.game().undone_moves(), shelved_boards(&app)), (0, vec![end]));
}

#[test]
fn a_winning_move_that_leaves_no_move_is_game_over() {
    let mut app = Machine::new().open_at("2x2:3356");
    app.handle(GameAction::Move(Direction::Left));
    assert_eq!(app.current().outcome(), Some(Outcome::Over));

    let mut app = Machine::new().open_at("2x3:553245");
    app.handle(GameAction::Move(Direction::Left));
    assert!(app.game().has_goal());
    assert_eq!(app.current().outcome(), Some(Outcome::Over));
}

#[test]
fn the_system_decides_only_what_the_player_left_to_it() {
    let mut app = Machine::new().open(Opening::LastGame);
    app.set_system(SystemPreferences { dark: true, reduced_motion: true });
    assert_eq!((app.skin().is_dark(), app.animation_speed()), (true, AnimationSpeed::Off));
    app.handle(Setting::Theme(ThemeChoice::BuiltIn(BuiltIn::Light)));
    assert!(!app.skin().is_dark());
    app.handle(Setting::Theme(ThemeChoice::System));
    app.handle(Setting::Animation(AnimationSpeed::Slow));
    assert_eq!((app.skin().is_dark(), app.animation_speed()), (true, AnimationSpeed::Slow));
    app.handle(SettingAction::ToggleDark);
    assert_eq!(app.skin(), BuiltIn::Light.skin());
    app.handle(SettingAction::ToggleDark);
    assert_eq!(app.settings().theme, ThemeChoice::System);
}

#[test]
fn a_faulty_skin_leaves_the_current_one() {
    let mut app = Machine::new().open(Opening::LastGame);
    app.import("mine.ron", Import::from_text("(base: Neon)"));
    let mine = app.skin().clone();
    assert!(mine.is_dark());
    app.import("broken.ron", Import::from_text("(\nbase: Nean)"));
    assert_eq!(app.skin(), &mine);
    assert!(app.notice_text().unwrap().starts_with("broken.ron was not opened: line 2"));
}
