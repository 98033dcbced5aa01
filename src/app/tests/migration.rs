//! What earlier releases saved, exported and sent to the cloud.

use std::{collections::BTreeMap, fs};

use twenty48_core::{Day, Help, Level, Tile};
use twenty48_save::{
    DataVersion,
    player::{DrillId, Medal, Pace},
    theme::BuiltIn,
};

use super::*;
use crate::{play::GameAction, players::PlayerAction};

impl Machine {
    fn with_fixture(name: &str) -> Self {
        let machine = Self::on_disk();
        fs::create_dir(machine.saves()).unwrap();
        for file in
            fs::read_dir(format!("tests/fixtures/{name}/saves")).unwrap().map(Result::unwrap)
        {
            fs::copy(file.path(), machine.saves().join(file.file_name())).unwrap();
        }
        // No request goes to the fixture's server.
        let server = FakeServer::default();
        server.set_link(fake_server::Link::Down);
        Self { server: Some(server), ..machine }
    }
}

/// A fixture as it first opens, and as it opens once it has been saved anew.
fn opened(name: &str) -> [App; 2] {
    let machine = Machine::with_fixture(name);
    let mut first = machine.open(Opening::LastGame);
    let is_current = |file| fs::read_to_string(file).is_ok_and(|text| !text.contains("replaces:"));
    machine.run_until(&mut first, |_| machine.files("").into_iter().all(is_current));
    first.save_now();
    [Machine::with_fixture(name).open(Opening::LastGame), machine.open(Opening::LastGame)]
}

fn open_file(app: &mut App, name: &str) {
    app.import(name, Import::from_path(&Path::new("tests/fixtures").join(name)));
}

/// The same, and a new device on which the backup of that version is restored.
fn opened_and_restored(save: &str, files: &str) -> [App; 3] {
    let ([first, second], mut restored) = (opened(save), Machine::new().open(Opening::LastGame));
    open_file(&mut restored, &format!("{files}/backup.2048"));
    assert_eq!(restored.device().server(), None);
    [first, second, restored]
}

fn games(app: &App) -> Vec<(&'static str, u64, bool)> {
    app.player().collection.results().map(|it| (kind_name(it.kind), it.score, it.over)).collect()
}

fn high_scores(app: &App) -> Vec<String> {
    let lists = app.device().leaderboards().into_iter();
    let entries = lists.flat_map(|(shape, mode)| app.device().leaderboard(shape, mode));
    entries.map(|(_, name, entry)| format!("{} {}", text::player(name), entry.score)).collect()
}

#[test]
fn the_first_versions_save_opens_whole() {
    for mut app in opened("save-v1") {
        assert_eq!(app.notice_text(), None);
        assert_eq!(
            (board(&app), app.game().score()),
            (position("5x5:0100100000000000003400224"), 96)
        );
        assert_eq!(app.game().help(), Help { undo: true, hints: false, ai_from: Some(13) });
        assert_eq!((app.game().moves(), app.game().undone_moves()), (18, 2));
        assert_eq!(app.best(), Best { unassisted: 40, assisted: 0, ai: 156 });
        assert_eq!(standings(&app), [("Guest".into(), 40)]);
        assert_eq!((app.skin(), app.settings().muted), (BuiltIn::Dark.skin(), true));
        assert_eq!(app.game().transcript().time_played(), None);

        app.handle(GameAction::PickShape(Shape::new(2, 3).unwrap()));
        assert_eq!(
            (board(&app), app.game().origin(), app.current().outcome()),
            (position("2x3:600102"), Origin::SetUp, None)
        );
        app.handle(GameAction::PickShape(square(4)));
        assert_eq!((board(&app), app.game().dealer().seed), (position("4x4:0001200030001210"), 42));
    }
}

#[test]
fn the_second_versions_save_and_the_first_versions_files_open_whole() {
    let apps = opened_and_restored("save-v2", "files-v1");
    assert_eq!(apps.each_ref().map(|app| app.settings().hints), [true, true, false]);
    for mut app in apps {
        let results = app.player().collection.results();
        let results =
            results.map(|it| (kind_name(it.kind), it.score, it.accuracy.map(|it| it.points())));
        assert_eq!(Vec::from_iter(results), [("Imported", 0, None), ("Classic", 160, Some(61.0))]);
        open_file(&mut app, "files-v1/game.2048");
        assert_eq!((app.shown().board(), app.best().unassisted), (position("2x3:121245"), 160));
        assert_eq!(games(&app).len(), 2);
    }
}

#[test]
fn the_third_versions_save_and_the_second_versions_files_open_whole() {
    for mut app in opened_and_restored("save-v3", "files-v2") {
        assert_eq!(
            games(&app),
            [
                ("Classic", 8, false),
                ("Daily", 12, false),
                ("Race", 8, false),
                ("Challenge", 16, true)
            ]
        );
        assert_eq!(high_scores(&app), ["Zoe 16", "Zoe 8", "Zoe 8", "Zoe 12"]);
        assert!(app.player().collection.dailies().attempt(Day(20_812)).is_some());
        open_file(&mut app, "files-v2/game.2048");
        assert_eq!(app.shown().board(), position("3x3:201300101"));
    }
}

#[test]
fn the_fourth_versions_save_and_the_third_versions_files_open_whole() {
    let apps = opened_and_restored("save-v4", "files-v3");
    let id = apps[0].player().account().unwrap().id;
    for player in apps[..2].iter().map(App::player) {
        let account = player.signed_in().unwrap();
        assert_eq!(
            (player.name().as_str(), account.cloud.revision, account.seeds.get().len()),
            ("Ann", 0, 17)
        );
        let unsent =
            Vec::from_iter(player.unsent_results().map(|it| (it.game.0, it.directions.count())));
        assert_eq!(unsent, [(4977241645046633755, 46)]);
        assert_eq!(
            player
                .collection
                .library()
                .records()
                .filter(|it| player
                    .collection
                    .synced_in(twenty48_save::player::ItemKey::Game(it.id))
                    .is_none())
                .count(),
            2
        );
    }
    for mut app in apps {
        assert_eq!(
            games(&app),
            [
                ("Classic", 380, true),
                ("Classic", 44, false),
                ("Match", 548, true),
                ("Classic", 352, true)
            ]
        );
        app.handle(GameAction::PickShape(square(4)));
        assert!(app.game().transcript().is_ranked_for(id) && app.game().score() == 44);
        open_file(&mut app, "files-v3/game.2048");
        assert_eq!(app.shown().board(), position("4x3:214362135412"));
    }
}

#[test]
fn other_names_on_an_old_leaderboard_become_players_with_their_scores() {
    let machine = Machine::with_fixture("save-v3");
    let file = machine.files("player").remove(0);
    let text = fs::read_to_string(&file).unwrap();
    // The first is the name that was being played under.
    fs::write(file, text.replacen("\"Zoe\"", "\"Max\"", 2).replacen("\"Zoe\"", "\"\"", 1)).unwrap();
    let app = machine.open(Opening::LastGame);
    assert_eq!((app.player().name().as_str(), games(&app).len()), ("Max", 4));
    assert_eq!(high_scores(&app), ["Max 16", "Max 8", "Zoe 8", "Zoe 12"]);
}

#[test]
fn the_fifth_versions_save_opens_whole() {
    let [mut app, _] = opened("save-v5");
    assert_eq!(
        (app.notice_text(), app.skin(), app.settings().muted),
        (None, BuiltIn::Dark.skin(), true)
    );
    assert_eq!(
        (app.player().unsent_results().count(), app.player().signed_in().is_some()),
        (1, true)
    );
    assert_eq!(app.library().records().filter(|it| it.is_deleted()).count(), 1);
    check_two_players(&mut app);
}

#[test]
fn the_fifth_versions_puzzles_and_ratings_open_whole() {
    let [app, _] = opened("save-v5-learning");
    assert_eq!(
        (app.notice_text(), app.player().collection.learning().due_puzzles(app.today()).count()),
        (None, 3)
    );
    assert_eq!(results(&app)[0].rating.map(|it| it.points()), Some(21.3));
}

#[test]
fn the_fourth_versions_files_open_whole() {
    let mut app = Machine::new().open(Opening::LastGame);
    open_file(&mut app, "files-v4/game.2048");
    let replay = app.shown().replay().unwrap();
    assert_eq!((replay.end.moves, replay.time_played), (13, Some(12 * SECOND)));
    assert!(results(&app)[0].accuracy.is_none() && results(&app)[0].played_at.0 > 1 << 40);

    let mut app = Machine::new().open(Opening::LastGame);
    open_file(&mut app, "files-v4/backup.2048");
    assert_eq!((app.skin(), app.settings().muted), (BuiltIn::Dark.skin(), true));
    check_two_players(&mut app);
}

/// Ann has a game that went two ways and a daily. The guest has a long game.
fn check_two_players(app: &mut App) {
    let moves = |app: &App| {
        Vec::from_iter(app.player().collection.results().map(|it| (kind_name(it.kind), it.moves)))
    };
    assert_eq!(
        (app.player().name().as_str(), app.game().transcript().time_played()),
        ("Ann", Some(12 * SECOND))
    );
    assert_eq!(moves(app), [("Classic", 13), ("Continued", 13), ("Classic", 3), ("Daily", 233)]);
    assert_eq!(app.player().collection.dailies().streak(Day(20_814)), 1);
    let (guest, _) = app.device().players().find(|(_, it)| it.name().is_empty()).unwrap();
    app.handle(PlayerAction::Switch(guest));
    assert_eq!((moves(app), app.game().moves()), (vec![("Assisted", 2_100)], 2_100));
}

#[test]
fn the_sixth_versions_save_cloud_save_and_files_open_whole() {
    let (.., synced) = with_cloud_fixture(6);
    for app in opened_and_restored("save-v6", "files-v5").into_iter().chain([synced]) {
        let games = app.library().played().map(|(_, it)| it.game.replay().unwrap());
        let games =
            games.map(|game| (game.start().moves, game.moves(), game.time_played().is_some()));
        assert_eq!(Vec::from_iter(games), [(0, 60, true), (0, 20_600, true)]);
    }
}

#[test]
fn the_seventh_versions_save_cloud_save_and_files_open_whole() {
    let (.., synced) = with_cloud_fixture(7);
    let apps = opened_and_restored("save-v7", "files-v6");
    assert!(apps.iter().all(|app| app.settings().ai_pace == Pace::Fastest));
    for app in apps.into_iter().chain([synced]) {
        let (collection, goal) = (&app.player().collection, Tile::constant(11));
        let practice = &collection.learning().practice;
        assert_eq!(
            practice.position(&position("100101233456a987")).unwrap().name.as_str(),
            "Tight"
        );
        assert_eq!(practice.tries(DrillId { goal, position: None }).len(), 1);
        assert_eq!(
            collection.dailies().attempt(Day(20_800)).unwrap().medal,
            Medal::Won(Level::Hard)
        );
        assert!(games(&app).iter().any(|&(kind, _, is_over)| kind == "Daily" && is_over));
    }
}

/// A new device that has signed in to an account with a frozen cloud save.
pub(super) fn with_cloud_fixture(version: u32) -> (FakeServer, Machine, App) {
    let file = fs::read_to_string(format!("tests/fixtures/cloud-v{version}/items.json"));
    let items: BTreeMap<String, Option<String>> = serde_json::from_str(&file.unwrap()).unwrap();
    let server = FakeServer::default();
    server.0.borrow_mut().account("Ann").write(items);
    let machine = server.machine();
    machine.wait(Duration::from_hours(24 * 20_900));
    let mut app = machine.open(Opening::LastGame);
    machine.sign_in(&mut app, "Ann");
    (server, machine, app)
}

/// Raising the version fails this until its data is frozen and opens.
#[test]
fn every_version_has_a_frozen_save_backup_and_cloud_save_with_the_same_games() {
    /// The cloud save came with this version.
    const FIRST_IN_CLOUD: u32 = 4;
    let current = DataVersion::CURRENT;
    let has = |path: String, mark: String| {
        assert!(fs::read_to_string(&path).unwrap().contains(&mark), "{path}")
    };
    for version in 1..=current.in_save() {
        let saved = fs::read_dir(format!("tests/fixtures/save-v{version}/saves")).unwrap();
        saved.for_each(|file| {
            has(file.unwrap().path().display().to_string(), format!("version: {version},"))
        });
        let [first, reopened] = opened(&format!("save-v{version}"));
        assert!(!games(&first).is_empty() && games(&first) == games(&reopened), "save {version}");
        if version >= FIRST_IN_CLOUD {
            let mark = if version == FIRST_IN_CLOUD {
                "version: 4".into()
            } else {
                format!("format:{version},item")
            };
            has(format!("tests/fixtures/cloud-v{version}/items.json"), mark);
            let (.., app) = with_cloud_fixture(version);
            let best = |it: &App| it.player().collection.scores().best(first.game().shape());
            assert_eq!(
                (games(&app), best(&app)),
                (games(&first), best(&first)),
                "cloud save {version}"
            );
        }
    }
    for version in 1..=current.in_files() {
        for name in ["game", "backup"].map(|kind| format!("files-v{version}/{kind}.2048")) {
            has(format!("tests/fixtures/{name}"), format!("version: {version},"));
            let mut app = Machine::new().open(Opening::LastGame);
            open_file(&mut app, &name);
            assert!(!games(&app).is_empty(), "{name}");
        }
    }
}
