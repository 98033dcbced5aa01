use std::{fs, path::PathBuf};

use super::*;
use crate::game::{Help, Origin};

impl Machine {
    fn with_fixture(name: &str) -> Self {
        let machine = Self::new();
        fs::create_dir(machine.saves()).unwrap();
        for file in
            fs::read_dir(format!("tests/fixtures/{name}/saves")).unwrap().map(Result::unwrap)
        {
            fs::copy(file.path(), machine.saves().join(file.file_name())).unwrap();
        }
        machine
    }

    fn saves(&self) -> PathBuf {
        self.path().join("saves")
    }

    fn files(&self, prefix: &str) -> Vec<PathBuf> {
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
    let machine = Machine::new();
    let mut before = machine.session(Opening::LastGame, 12);
    before.handle(Action::PickShape(square(5)));
    machine.play(&mut before, 20);
    before.handle(Action::Undo);
    before.import("mine.ron", Import::from_text(r##"(style: Outlined, colours: {page: "#123"})"##));
    before.handle(Action::ToggleMute);
    before.save_now();

    let after = machine.open(Opening::LastGame);
    assert_eq!(after.game().transcript(), before.game().transcript());
    assert!(after.recent_games().eq(before.recent_games()));
    assert_eq!((&after.settings, &after.bests), (&before.settings, &before.bests));
    assert_eq!(after.notice(), None);
    assert_eq!((machine.files("game").len(), machine.files("player").len()), (2, 1));
}

#[test]
fn a_change_is_saved_within_a_second_though_the_window_sits_idle() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.tick();
    app.save_now();
    app.handle(Action::PickShape(square(5)));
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
    let machine = Machine::new();
    let in_progress = board(&machine.session(Opening::LastGame, 5));
    let app = machine.open(Opening::Seeded(square(4), 42));
    assert_eq!(app.game().board(), Game::new(square(4), 42).board());
    assert_eq!(shelved_boards(&app), [in_progress]);
}

#[test]
fn two_windows_fork_a_game_and_keep_each_others_bests() {
    let machine = Machine::new();
    machine.session(Opening::Size(square(6)), 5);
    let (mut first, mut second) =
        (machine.open(Opening::LastGame), machine.open(Opening::LastGame));
    machine.play(&mut first, 60);
    first.save_now();
    machine.play(&mut second, 10);
    second.save_now();

    let mut third = machine.open(Opening::LastGame);
    assert_eq!((board(&third), shelved_boards(&third)), (board(&second), vec![board(&first)]));
    assert_eq!(third.best().score(), first.game().score());
    assert!(third.notice().unwrap().starts_with("Two windows"));
    third.save_now();

    let fourth = machine.open(Opening::LastGame);
    assert_eq!((fourth.notice(), shelved_boards(&fourth)), (None, vec![board(&first)]));
}

#[test]
fn a_write_cut_short_before_its_removal_makes_no_fork() {
    let machine = Machine::new();
    machine.session(Opening::LastGame, 5);
    let old = machine.files("game").remove(0);
    let old_text = fs::read(&old).unwrap();
    machine.session(Opening::LastGame, 5);
    fs::write(&old, old_text).unwrap();

    let app = machine.session(Opening::LastGame, 1);
    assert_eq!((app.game().moves(), app.notice(), machine.files("game").len()), (11, None, 1));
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
            |text| text.replace("version: 4", "version: 99, more: [A(1)]").into(),
            "newer release",
        ),
        ("game", |text| (text + &" ".repeat(17 << 20)).into(), "over the limit"),
        ("player", |_| Vec::new(), "is damaged"),
    ];
    for (kind, tamper, cause) in cases {
        let machine = Machine::new();
        let other_game = board(&machine.session(Opening::Size(square(5)), 5));
        let victim = machine.files(kind).remove(0);
        if kind == "game" {
            let mut app = machine.session(Opening::Size(square(4)), 5);
            app.handle(Action::PickShape(square(5)));
            app.save_now();
        }
        let bytes = tamper(fs::read_to_string(&victim).unwrap());
        fs::write(&victim, &bytes).unwrap();

        let mut app = machine.open(Opening::LastGame);
        let notice = app.notice().unwrap();
        assert!(notice.contains(cause) && notice.contains(victim.to_str().unwrap()), "{notice}");
        assert_eq!((app.game().moves(), board(&app) == other_game), (5, kind == "player"));
        machine.play(&mut app, 3);
        app.save_now();
        assert_eq!(machine.open(Opening::LastGame).notice(), None, "{cause}");
        assert!(fs::read(&victim).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_save_that_an_editor_saved_again_still_opens() {
    let machine = Machine::new();
    let before = machine.session(Opening::LastGame, 5);
    for file in machine.files("") {
        let text = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
        fs::write(file, format!("\u{feff}{text}")).unwrap();
    }
    let after = machine.open(Opening::LastGame);
    assert_eq!((board(&after), after.notice()), (board(&before), None));
}

#[test]
fn play_goes_on_while_writes_fail_and_is_saved_once_they_work() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    // A file in the folder's place refuses writes even to root.
    fs::write(machine.saves(), "").unwrap();
    machine.run_until(&mut app, |app| app.notice().is_some());
    assert!(app.notice().unwrap().contains("not being saved"));
    machine.play(&mut app, 5);
    assert!(machine.open(Opening::LastGame).notice().unwrap().contains("not being saved"));

    fs::remove_file(machine.saves()).unwrap();
    machine.run_until(&mut app, |app| app.notice().is_none());
    app.save_now();
    assert_eq!(board(&machine.open(Opening::LastGame)), board(&app));
}

#[test]
fn a_million_moves_save_reopen_and_undo() {
    let machine = Machine::new();
    let mut app = machine.open(Opening::LastGame);
    app.start(crate::game::tests::played(square(8), 1_000_000));
    app.save_now();
    let mut reopened = machine.open(Opening::LastGame);
    assert_eq!(board(&reopened), board(&app));
    reopened.handle(Action::Undo);
    assert_eq!(reopened.game().moves(), 999_999);
}

#[test]
fn the_first_versions_save_opens_whole() {
    let machine = Machine::with_fixture("save-v1");
    let mut app = machine.open(Opening::LastGame);
    assert_eq!(app.notice(), None);
    assert_eq!((board(&app), app.game().score()), (position("5x5:0100100000000000003400224"), 96));
    assert_eq!(app.game().help(), Help { undo: true, hints: false, ai_from: Some(13) });
    assert_eq!((app.game().moves(), app.game().undone_moves()), (18, 2));
    assert_eq!(app.best(), Best { unassisted: 40, assisted: 0, ai: 156 });
    assert_eq!(app.leaderboard.standings(square(5), Mode::Classic).next().unwrap().score, 40);
    assert_eq!((app.skin(), app.settings.muted), (BuiltIn::Dark.skin(), true));

    app.handle(Action::PickShape(Shape::new(2, 3).unwrap()));
    assert_eq!(
        (board(&app), app.game().origin(), app.outcome()),
        (position("2x3:600102"), Origin::SetUp, None)
    );
    app.handle(Action::PickShape(square(4)));
    assert_eq!((board(&app), app.game().dealer().seed), (position("4x4:0001200030001210"), 42));
}

#[test]
fn the_second_versions_save_and_the_first_versions_files_open_whole() {
    let read = |name: &str| Import::from_path(&Path::new("tests/fixtures/files-v1").join(name));
    let (saved, elsewhere) = (Machine::with_fixture("save-v2"), Machine::new());
    let mut restored = elsewhere.open(Opening::LastGame);
    restored.import("backup", read("backup.2048"));
    let saved = saved.open(Opening::LastGame);
    assert!(saved.settings.hints);
    for mut app in [saved, restored] {
        let results = app.library.results();
        let results =
            results.map(|it| (it.kind.name(), it.score, it.accuracy.map(|it| it.points())));
        assert_eq!(
            Vec::from_iter(results),
            [("Imported", 0, None), ("Unassisted", 160, Some(61.0))]
        );
        app.import("game", read("game.2048"));
        assert_eq!((app.shown_board(), app.best().unassisted), (position("2x3:121245"), 160));
    }
}

#[test]
fn the_third_versions_save_and_the_second_versions_files_open_whole() {
    let read = |name: &str| Import::from_path(&Path::new("tests/fixtures/files-v2").join(name));
    let (saved, elsewhere) = (Machine::with_fixture("save-v3"), Machine::new());
    let mut restored = elsewhere.open(Opening::LastGame);
    restored.import("backup", read("backup.2048"));
    for mut app in [saved.open(Opening::LastGame), restored] {
        let results = app.library.results().map(|it| (it.kind.name(), it.score, it.over));
        assert_eq!(
            Vec::from_iter(results),
            [
                ("Unassisted", 8, false),
                ("Daily", 12, false),
                ("Race", 8, false),
                ("Challenge", 16, true)
            ]
        );
        let top = |(shape, mode)| {
            app.leaderboard.standings(shape, mode).map(|it| format!("{} {}", it.name, it.score))
        };
        assert_eq!(
            Vec::from_iter(app.leaderboard.lists().flat_map(top)),
            ["Zoe 16", "Zoe 8", "Zoe 8", "Zoe 12"]
        );
        assert!(app.dailies.attempt(crate::game::Day(20_812)).is_some());
        app.import("game", read("game.2048"));
        assert_eq!(app.shown_board(), position("3x3:201300101"));
    }
}

#[test]
fn the_fourth_versions_save_and_the_third_versions_files_open_whole() {
    let read = |name: &str| Import::from_path(&Path::new("tests/fixtures/files-v3").join(name));
    let (saved, elsewhere) = (Machine::with_fixture("save-v4"), Machine::new());
    let signed_in = saved.open(Opening::LastGame);
    let account = signed_in.account().unwrap();
    assert_eq!((account.name.as_str(), account.revision), ("Ann", 15));
    assert_eq!((account.unsent_results[0].directions.count(), account.unsynced.len()), (46, 2));
    let id = account.id;

    let mut restored = elsewhere.open(Opening::LastGame);
    restored.import("backup", read("backup.2048"));
    assert_eq!(restored.server(), None);
    for mut app in [signed_in, restored] {
        let results = app.library.results().map(|it| (it.kind.name(), it.score, it.over));
        assert_eq!(
            Vec::from_iter(results),
            [
                ("Unassisted", 44, false),
                ("Unassisted", 380, true),
                ("Match", 548, true),
                ("Unassisted", 352, true)
            ]
        );
        app.handle(Action::PickShape(square(4)));
        assert!(app.game().is_ranked_for(id) && app.game().score() == 44);
        app.import("game", read("game.2048"));
        assert_eq!(app.shown_board(), position("4x3:214362135412"));
    }
}
