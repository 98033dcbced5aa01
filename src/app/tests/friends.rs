//! Friends who play, delete, and open each other's files in any order.

use proptest::{prelude::*, sample::Index};
use twenty48_core::{
    Transcript,
    testing::{direction, seeded},
};
use twenty48_save::player::{Item, ItemKey, Kind, PlayerId};

use super::*;
use crate::players::PlayerAction;

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<Direction>),
    Finish,
    Undo(u8),
    Game(GameAction),
    Resume(Index),
    Delete(Index),
    Switch(Index),
    Export(usize),
    Open(Index),
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let games = vec![GameAction::NewGame, GameAction::PlayDaily, GameAction::PickShape(square(3))];
    prop_oneof![
        8 => prop::collection::vec(direction(), 1..12).prop_map(Step::Play),
        1 => Just(Step::Finish),
        2 => (1..6_u8).prop_map(Step::Undo),
        2 => prop::sample::select(games).prop_map(Step::Game),
        3 => any::<Index>().prop_map(Step::Resume),
        2 => any::<Index>().prop_map(Step::Delete),
        1 => any::<Index>().prop_map(Step::Switch),
        5 => (0..4_usize).prop_map(Step::Export),
        7 => any::<Index>().prop_map(Step::Open),
        1 => Just(Step::Restart),
    ]
}

/// Every game on the device.
fn games(app: &App) -> Vec<(PlayerId, GameResult, Transcript)> {
    let games = app.device().players().flat_map(|(id, player)| {
        let moves = |game| player.collection.library().get(game).unwrap().game.clone();
        player.collection.results().map(move |result| (id, result, moves(result.game)))
    });
    games.collect()
}

fn items(app: &App) -> Vec<Item> {
    let items = app.device().players().flat_map(|(_, player)| {
        let games = player.collection.library().played().map(|(game, _)| ItemKey::Game(game.id));
        let keys = games.chain([ItemKey::Scores, ItemKey::Dailies, ItemKey::Learning]);
        keys.filter_map(|key| player.collection.item(key))
    });
    items.collect()
}

/// `lines` are the games in the file.
fn open_and_check(app: &mut App, file: &[u8], lines: &[Transcript]) {
    let daily =
        |app: &App| app.player().collection.dailies().attempt(app.today()).map(|it| it.game);
    let (before, daily_before) = (games(app), daily(app));
    let has_played = !app.player().collection.is_empty();
    app.import("file", Import::from_bytes(file));

    let after = games(app);
    for (owner, was, moves) in before {
        let is_kept = after.iter().any(|(id, is, longer)| {
            let counts_alike = was.kind == Kind::Uncounted(Origin::Imported)
                || (is.game, is.kind) == (was.game, was.kind) && is.moves >= was.moves;
            *id == owner && longer.includes(&moves) && counts_alike
        });
        assert!(is_kept, "{was:?} was removed, shortened or demoted");
    }
    for line in lines {
        assert!(after.iter().any(|(.., it)| it.includes(line)), "a game in the file is missing");
    }
    assert!(!has_played || daily(app) == daily_before, "today's daily was taken");

    let once = items(app);
    app.import("file", Import::from_bytes(file));
    assert!(items(app) == once, "opening it again changed something");
    app.handle(ScreenAction::ShowGame);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn opening_a_file_only_adds(
        names in prop::array::uniform3(prop::sample::select(vec!["", "Ann", "Bob"])),
        steps in prop::collection::vec((0..3_usize, step()), 20..90),
    ) {
        let machines = [1, 1 << 20, 1 << 40].map(|seed| Machine { next_seed: Some(seed.into()), ..Machine::new() });
        let mut apps = machines.each_ref().map(|machine| machine.open(Opening::LastGame));
        for (app, name) in apps.iter_mut().zip(names) {
            app.handle(PlayerAction::Rename(name.to_owned().into()));
        }
        let mut files: Vec<(Vec<u8>, Vec<Transcript>)> = Vec::new();
        for (friend, step) in steps {
            machines.iter().for_each(|machine| machine.wait(SECOND));
            let app = &mut apps[friend];
            let (own, at) = (results(app), app.current_game_ref());
            match step {
                Step::Play(ways) => ways.into_iter().for_each(|way| app.handle(GameAction::Move(way))),
                Step::Finish => finish(app),
                Step::Undo(count) => (0..count).for_each(|_| app.handle(GameAction::UndoMove)),
                Step::Game(action) => app.handle(action),
                Step::Resume(_) | Step::Delete(_) if own.is_empty() => {}
                Step::Resume(index) => app.handle(GameAction::Resume(index.get(&own).game)),
                Step::Delete(index) => app.handle(GameAction::Delete(index.get(&own).game)),
                Step::Switch(index) => {
                    let players = Vec::from_iter(app.device().players().map(|(id, _)| id));
                    app.handle(PlayerAction::Switch(*index.get(&players)));
                }
                Step::Export(kind @ (0 | 1)) => {
                    let export = [Export::GameFile(at), Export::VerseReplay(at)][kind];
                    // A 2048verse replay can't start from a daily's board.
            let fits = kind == 0 || app.game().start().board.tiles().count() == 2;
            if fits && export.is_allowed(app.current()) && app.game().can_undo() {
                        files.push((app.export(export).unwrap().1, vec![app.game().branch().transcript()]));
                    }
                }
                Step::Export(_) => {
                    let lines = games(app).into_iter().map(|(.., moves)| moves);
                    let lines = lines.filter(|it| !it.phase().is_running_contest()).collect();
                    files.push((app.export(Export::Backup).unwrap().1, lines));
                }
                Step::Open(_) if files.is_empty() => {}
                Step::Open(index) => open_and_check(app, &index.get(&files).0, &index.get(&files).1),
                Step::Restart => machines[friend].restart(app),
            }
        }
    }
}
