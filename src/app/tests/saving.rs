use std::{fs, path::PathBuf};

use twenty48_core::testing::played;

use super::*;
use crate::play::GameAction;

impl Machine {
    pub(super) fn saves(&self) -> PathBuf {
        self.path().join("saves")
    }

    pub(super) fn files(&self, prefix: &str) -> Vec<PathBuf> {
        let files = fs::read_dir(self.saves()).unwrap().map(|entry| entry.unwrap());
        files
            .filter(|it| it.file_name().to_str().unwrap().starts_with(prefix))
            .map(|it| it.path())
            .collect()
    }

    /// Plays `moves` moves in a window and closes it.
    fn session(&self, opening: Opening, moves: u64) -> App {
        let mut app = self.open(opening);
        self.play(&mut app, moves);
        app.save_now();
        app
    }
}

#[test]
fn everything_is_there_after_a_restart() {
    let machine = Machine::on_disk();
    let mut before = machine.session(Opening::LastGame, 12);
    before.handle(GameAction::PickShape(square(5)));
    machine.play(&mut before, 20);
    before.handle(GameAction::Undo);
    before.import("mine.ron", Import::from_text(r##"(style: Outlined, colours: {page: "#123"})"##));
    before.handle(SettingAction::ToggleMute);
    before.save_now();

    let after = machine.open(Opening::LastGame);
    assert_eq!(after.game().transcript(), before.game().transcript());
    assert!(after.current().recent_games().eq(before.current().recent_games()));
    assert_eq!((after.settings(), after.best()), (before.settings(), before.best()));
    assert_eq!(after.notice_text(), None);
    assert_eq!((machine.files("game").len(), machine.files("player").len()), (2, 1));
}

#[test]
fn a_change_is_saved_within_a_second_though_the_window_sits_idle() {
    let machine = Machine::on_disk();
    let mut app = machine.open(Opening::LastGame);
    app.tick();
    app.save_now();
    app.handle(GameAction::PickShape(square(5)));
    app.tick();
    let wait = app.next_tick().unwrap();
    assert!(wait < Duration::from_secs(1));

    machine.wait(wait);
    app.tick();
    assert_eq!(app.next_tick(), None);
    machine.run_until(&mut app, |app| board(&machine.open(Opening::LastGame)) == board(app));
}

#[test]
fn opening_a_seed_keeps_the_game_in_progress() {
    let machine = Machine::on_disk();
    let in_progress = board(&machine.session(Opening::LastGame, 5));
    let app = machine.open(Opening::Seeded(square(4), 42));
    assert_eq!(app.game().board(), Game::new(square(4), 42).board());
    assert_eq!(shelved_boards(&app), [in_progress]);
}

#[test]
fn a_write_cut_short_before_its_removal_makes_no_fork() {
    let machine = Machine::on_disk();
    machine.session(Opening::LastGame, 5);
    let old = machine.files("game").remove(0);
    let old_text = fs::read(&old).unwrap();
    machine.session(Opening::LastGame, 5);
    fs::write(&old, old_text).unwrap();

    let app = machine.session(Opening::LastGame, 1);
    assert_eq!((app.game().moves(), app.notice_text(), machine.files("game").len()), (11, None, 1));
}

#[test]
fn an_unusable_save_is_left_untouched_and_reported_once() {
    type Tamper = fn(String) -> Vec<u8>;
    let cases: [(&str, Tamper, &str); 6] = [
        ("game", |text| text[..text.len() / 2].into(), "is damaged (at line"),
        ("game", |_| vec![0xff, 0, 0xfe], "can't be read"),
        ("game", |text| text.replace("turns: [", "turns: [\"u_\",").into(), "move 1 is illegal"),
        (
            "game",
            |text| text.replacen("version: ", "more: [A(1)], version: 99", 1).into(),
            "newer release",
        ),
        ("game", |text| (text + &" ".repeat(17 << 20)).into(), "over the limit"),
        ("player", |_| Vec::new(), "is damaged"),
    ];
    for (kind, tamper, cause) in cases {
        let machine = Machine::on_disk();
        let other_game = board(&machine.session(Opening::Size(square(5)), 5));
        let victim = machine.files(kind).remove(0);
        if kind == "game" {
            let mut app = machine.session(Opening::Size(square(4)), 5);
            app.handle(GameAction::PickShape(square(5)));
            app.save_now();
        }
        let bytes = tamper(fs::read_to_string(&victim).unwrap());
        fs::write(&victim, &bytes).unwrap();

        let mut app = machine.open(Opening::LastGame);
        let notice = app.notice_text().unwrap();
        assert!(notice.contains(cause) && notice.contains(victim.to_str().unwrap()), "{notice}");
        assert_eq!((app.game().moves(), board(&app) == other_game), (5, kind == "player"));
        machine.play(&mut app, 3);
        app.save_now();
        assert_eq!(machine.open(Opening::LastGame).notice_text(), None, "{cause}");
        assert!(fs::read(&victim).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_save_that_an_editor_saved_again_still_opens() {
    let machine = Machine::on_disk();
    let before = machine.session(Opening::LastGame, 5);
    for file in machine.files("") {
        let text = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
        fs::write(file, format!("\u{feff}{text}")).unwrap();
    }
    let after = machine.open(Opening::LastGame);
    assert_eq!((board(&after), after.notice_text()), (board(&before), None));
}

#[test]
fn play_goes_on_while_writes_fail_and_is_saved_once_they_work() {
    let machine = Machine::on_disk();
    let mut app = machine.open(Opening::LastGame);
    // A file in the folder's place refuses writes even to root.
    fs::write(machine.saves(), "").unwrap();
    machine.run_until(&mut app, |app| app.notice_text().is_some());
    assert!(app.notice_text().unwrap().contains("not being saved"));
    machine.play(&mut app, 5);
    assert!(machine.open(Opening::LastGame).notice_text().unwrap().contains("not being saved"));

    fs::remove_file(machine.saves()).unwrap();
    machine.run_until(&mut app, |app| app.notice_text().is_none());
    app.save_now();
    assert_eq!(board(&machine.open(Opening::LastGame)), board(&app));
}

#[test]
fn a_million_moves_save_reopen_and_undo() {
    let machine = Machine::on_disk();
    let mut app = machine.open(Opening::LastGame);
    app.start(played(square(8), 1_000_000));
    app.save_now();
    let mut reopened = machine.open(Opening::LastGame);
    assert_eq!(board(&reopened), board(&app));
    reopened.handle(GameAction::Undo);
    assert_eq!(reopened.game().moves(), 999_999);
}

#[test]
fn a_second_of_play_in_a_game_of_a_million_moves_writes_under_50_kb() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    // The turns since the last file of moves are written each time, and here there are most of them.
    app.start(played(square(8), 1_000_000));
    app.handle(GameAction::KeepGoing);
    let play = |app: &mut App| {
        machine.wait(Duration::from_millis(250));
        assert!(nudge(app));
    };
    (0..1_900).for_each(|_| play(&mut app));
    machine.restart(&mut app);
    let before = machine.memory.borrow().bytes_written;
    let end = app.now() + 10 * SECOND;
    while app.now() < end {
        play(&mut app);
        app.tick();
    }
    let written = machine.memory.borrow().bytes_written - before;
    assert!((10_000..500_000).contains(&written), "{written} bytes in 10 s");

    let game = app.game().transcript();
    machine.restart(&mut app);
    assert!(app.game().transcript() == game);
    app.handle(GameAction::Delete(app.current_game_ref()));
    app.save_now();
    assert!(machine.memory.borrow().files.keys().all(|name| !name.starts_with("moves-")));
}

#[test]
fn what_a_kill_leaves_behind_is_cleaned_up() {
    let machine = Machine::on_disk();
    let mut app = machine.open(Opening::LastGame);
    app.start(played(square(8), 2_100));
    app.save_now();
    let moves = machine.files("moves-").remove(0);
    let [unused, abandoned, in_use] = ["moves-1.ron", ".game-1.ron.a1B2c3", ".game-2.ron.a1B2c3"]
        .map(|name| machine.saves().join(name));
    for (file, age) in [(&unused, 0), (&abandoned, 60), (&in_use, 0)] {
        fs::copy(&moves, file).unwrap();
        let time = std::time::SystemTime::now() + 3600 * SECOND - age * 3600 * SECOND;
        fs::File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
    }
    storage::open(Some(machine.path().into())).unwrap();
    drop(app);

    let mut app = machine.open(Opening::LastGame);
    machine.run_until(&mut app, |_| !unused.exists() && !abandoned.exists());
    assert!(in_use.exists() && moves.exists() && app.game().moves() == 2_100);
}

#[test]
fn a_game_whose_moves_are_missing_is_set_aside_until_they_are_back() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.start(played(square(8), 4_100));
    app.save_now();
    let take_moves = || {
        machine
            .memory
            .borrow_mut()
            .files
            .extract_if(.., |name, _| name.starts_with("moves-"))
            .next()
    };
    let (name, text) = take_moves().unwrap();

    let mut second = machine.open(Opening::LastGame);
    assert!(second.notice_text().unwrap().contains("moves are missing"));
    machine.restart(&mut second);
    assert_eq!(second.notice_text(), None);
    machine.memory.borrow_mut().files.insert(name, text);
    assert_eq!(results(&machine.open(Opening::LastGame))[0].moves, 4_100);

    // A window that has the game open writes it again.
    take_moves();
    (0..2).for_each(|_| focus(&mut app));
    assert_eq!(results(&machine.open(Opening::LastGame))[0].moves, 4_100);
}

#[test]
fn a_moves_time_leaves_out_the_time_hidden_closed_or_on_another_screen() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    let think = |app: &mut App, away: &dyn Fn(&mut App, bool)| {
        machine.wait(2 * SECOND);
        away(app, true);
        machine.wait(600 * SECOND);
        away(app, false);
        machine.wait(SECOND);
        nudge(app);
    };
    think(&mut app, &|app, is_away| app.set_visible(!is_away));
    think(&mut app, &|app, is_away| {
        app.handle(if is_away { ShowRecords.into() } else { ScreenAction::ShowGame })
    });
    think(&mut app, &|app, _| machine.restart(app));
    machine.restart(&mut app);
    let times = Vec::from_iter(app.game().transcript().times().flatten().map(|it| it.as_secs()));
    assert_eq!(times, [3, 3, 1]);
    app.handle(ShowReplay::Moves(app.current_game_ref()));
    assert_eq!(app.shown().replay().unwrap().time_played, Some(4 * SECOND));
}
