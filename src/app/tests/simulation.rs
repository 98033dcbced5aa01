//! Two devices with two windows each, and two accounts, under random use.
//!
//! A deleted game must stay deleted, with two exceptions that are right. A backup that holds the game
//! brings it back. And a deletion spares what its player hadn't seen: a game that was undone and played
//! on elsewhere is a newer one, even where its moves are the same again.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::Index};
use twenty48_core::{
    Transcript,
    testing::{direction, seeded},
};
use twenty48_protocol::Submission;
use twenty48_save::player::{GameId, Item, ItemKey, Player, Version};

use super::{fake_server::Link, *};
use crate::{online::OnlineAction, play::GameAction, players::PlayerAction};

const ACCOUNTS: [&str; 2] = ["Ann", "Bob"];

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<Direction>),
    Finish,
    Undo(u8),
    Game(GameAction),
    Resume(Index),
    Delete(Index),
    Export(u8),
    Open(Index),
    SignIn {
        account: usize,
        bring: bool,
    },
    SignOut,
    Switch(Index),
    Expire(usize),
    Link(Link),
    /// Frames pass in which the window saves and syncs, but doesn't see the other window.
    Idle,
    Focus,
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let games = vec![
        GameAction::NewGame,
        GameAction::PlayDaily,
        GameAction::PlayClassic,
        GameAction::PickShape(square(3)),
        GameAction::Redo,
    ];
    prop_oneof![
        10 => prop::collection::vec(direction(), 1..12).prop_map(Step::Play),
        1 => Just(Step::Finish),
        2 => (1..4_u8).prop_map(Step::Undo),
        3 => prop::sample::select(games).prop_map(Step::Game),
        2 => any::<Index>().prop_map(Step::Resume),
        1 => any::<Index>().prop_map(Step::Delete),
        2 => (0..3_u8).prop_map(Step::Export),
        2 => any::<Index>().prop_map(Step::Open),
        2 => (0..2_usize, any::<bool>()).prop_map(|(account, bring)| Step::SignIn { account, bring }),
        1 => Just(Step::SignOut),
        1 => any::<Index>().prop_map(Step::Switch),
        1 => (0..2_usize).prop_map(Step::Expire),
        2 => prop::sample::select(vec![Link::Up, Link::Up, Link::Down, Link::OneWay]).prop_map(Step::Link),
        4 => Just(Step::Idle),
        4 => Just(Step::Focus),
        1 => Just(Step::Restart),
    ]
}

/// What was done, as far as the checks need to know it.
#[derive(Default)]
struct History {
    /// Each line of play, with the device that it was played on.
    played: Vec<(usize, Transcript)>,
    /// The lines that a player undid or deleted.
    discarded: Vec<Transcript>,
    deleted: Vec<(String, GameId, Transcript)>,
    undone: BTreeSet<GameId>,
    /// The texts of the files that have been opened.
    opened: Vec<String>,
    /// Whose each game was when it was first played, for those of a named player.
    owners: BTreeMap<GameId, String>,
    files: Vec<Vec<u8>>,
}

struct World {
    server: FakeServer,
    machines: [Machine; 2],
    windows: Vec<App>,
    history: History,
}

fn pick<T>(index: Index, items: impl Iterator<Item = T>) -> Option<T> {
    let mut items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.swap_remove(index.index(items.len())))
}

impl World {
    fn new() -> Self {
        let (server, time) = (FakeServer::default(), Rc::default());
        let machines = [0, 1 << 32].map(|seed| Machine {
            time: Rc::clone(&time),
            next_seed: Some(seed.into()),
            ..server.machine()
        });
        let windows = (0..4).map(|window| machines[window / 2].open(Opening::LastGame)).collect();
        Self { server, machines, windows, history: History::default() }
    }

    fn run(&mut self, window: usize, step: Step) {
        let (machine, app, history) =
            (&self.machines[window / 2], &mut self.windows[window], &mut self.history);
        machine.wait(SECOND);
        app.tick();
        let mut play = |app: &mut App, play: &dyn Fn(&mut App)| {
            let (before, is_new) = (app.game().transcript(), app.game().is_blank());
            play(app);
            if !app.game().transcript().includes(&before) {
                history.undone.insert(app.current_game_ref().id);
                history.discarded.push(before);
            }
            if is_new && !app.player().name().is_empty() {
                history.owners.insert(app.current_game_ref().id, text::player(app.player().name()));
            }
            history.played.push((window / 2, app.game().transcript()));
        };
        match step {
            Step::Play(ways) => {
                ways.into_iter().for_each(|way| play(app, &|app| app.handle(GameAction::Move(way))))
            }
            Step::Finish => {
                play(app, &|app| _ = nudge(app));
                play(app, &finish);
            }
            Step::Undo(count) => (0..count).for_each(|_| app.handle(GameAction::UndoMove)),
            Step::Game(action) => app.handle(action),
            Step::Resume(index) => {
                if let Some(result) = pick(index, results(app).into_iter()) {
                    app.handle(GameAction::Resume(result.game));
                }
            }
            Step::Delete(index) => {
                let Some(game) = pick(index, results(app).into_iter()).map(|it| it.game) else {
                    return;
                };
                let moves = app.library().get(game).unwrap().game.clone();
                if let Some(account) = app.player().account()
                    && app.library().record(game.id).unwrap().versions().len() == 1
                    && moves.origin != Origin::Imported
                {
                    history.deleted.push((account.name.clone(), game.id, moves.clone()));
                }
                history.discarded.push(moves);
                app.handle(GameAction::Delete(game));
            }
            Step::Export(kind) => {
                let export = [
                    Export::Backup,
                    Export::GameFile(app.current_game_ref()),
                    Export::VerseReplay(app.current_game_ref()),
                ][usize::from(kind)];
                if export.is_allowed(app.current()) && app.game().can_undo() {
                    history.files.extend(app.export(export).map(|(_, bytes)| bytes));
                }
            }
            Step::Open(index) => {
                if let Some(file) = pick(index, history.files.iter()) {
                    app.import("file", Import::from_bytes(file));
                    history.opened.push(String::from_utf8_lossy(file).into());
                }
                app.handle(ScreenAction::ShowGame);
            }
            Step::SignIn { account, bring } => {
                machine.sign_in(app, ACCOUNTS[account]);
                // Only a guest's games are ever given away, and only to one account.
                let is_guest = app.device().waiting_guest().is_some_and(|it| it.name().is_empty());
                app.handle(PlayerAction::BringGames(
                    bring && is_guest && app.player().name().as_str() == "Ann",
                ));
            }
            Step::SignOut => app.handle(OnlineAction::SignOut),
            Step::Switch(index) => {
                app.handle(PlayerAction::Switch(pick(index, app.device().players()).unwrap().0))
            }
            Step::Expire(account) => self.server.0.borrow_mut().expire(ACCOUNTS[account]),
            Step::Link(link) => self.server.set_link(link),
            Step::Idle => (0..4).for_each(|_| (machine.wait(5 * SECOND), app.tick()).1),
            Step::Focus => focus(app),
            Step::Restart => machine.restart(app),
        }
    }

    /// Signs both devices in to an account, and lets every window catch up.
    fn converge(&mut self, account: &str) {
        self.server.set_link(Link::Up);
        self.settle_all();
        for (device, machine) in self.machines.iter().enumerate() {
            machine.sign_in(&mut self.windows[2 * device], account);
            self.windows[2 * device].handle(PlayerAction::BringGames(false));
        }
        (0..3).for_each(|_| self.settle_all());
    }

    fn settle_all(&mut self) {
        for (window, app) in self.windows.iter_mut().enumerate() {
            self.machines[window / 2].settle(app);
        }
    }

    fn check_account(&self, account: &str) {
        let reopened = self.machines.each_ref().map(|machine| machine.open(Opening::LastGame));
        let player = self.windows[0].player();
        for app in self.windows.iter().chain(&reopened) {
            assert_eq!(app.player().signed_in().map(|it| it.name.as_str()), Some(account));
            assert_eq!(items(app.player()), items(player), "the copies differ");
            assert_eq!(app.player().unsent_results().count(), 0, "a result is still waiting");
        }
        for (_, id, moves) in self
            .history
            .deleted
            .iter()
            .filter(|(owner, id, _)| owner == account && !self.history.undone.contains(id))
        {
            let is_back = player
                .collection
                .library()
                .played()
                .any(|(at, it)| at.id == *id && moves.includes(&it.game));
            let restores =
                |it: &String| it.starts_with("Twenty48Backup") && it.contains(&id.0.to_string());
            assert!(!is_back || self.history.opened.iter().any(restores), "a deleted game is back");
        }
        for (game, version) in player.collection.library().played() {
            let ends_alike = |it: &Submission| {
                let dealt = it
                    .mode
                    .opening(it.size, it.seed.or(it.date.map(|date| date.0.seed())).unwrap());
                it.directions.play(dealt).unwrap().now() == version.game.now
            };
            let is_on_server =
                self.server.0.borrow_mut().account(account).results.iter().any(ends_alike);
            assert!(
                is_on_server || player.ranking(game) != Some(Ranking::Ranked),
                "it says ranked, but isn't"
            );
        }
    }

    fn check_device(&self, device: usize) {
        let app = self.machines[device].open(Opening::LastGame);
        for (_, line) in
            self.history.played.iter().filter(|(on, line)| *on == device && line.last_move() > 0)
        {
            let mut kept =
                app.device().players().flat_map(|(_, it)| it.collection.library().played());
            assert!(
                kept.any(|(_, it)| it.game.includes(line))
                    || self.history.discarded.iter().any(|it| it.includes(line)),
                "moves were lost"
            );
        }
        for (_, player) in app.device().players() {
            let games = Vec::from_iter(player.collection.library().played());
            for &(at, version) in &games {
                let (game, owner) = (&version.game, self.history.owners.get(&at.id));
                assert!(
                    game.origin == Origin::Imported
                        || owner.is_none_or(|it| it == player.name().as_str()),
                    "{} has a game of {owner:?}",
                    text::player(player.name())
                );
                // Attempts at one daily may well be alike, and practice begins as a copy.
                let is_unique =
                    |it: &Transcript| it.origin == Origin::Dealt && it.contest.is_none();
                let is_double = |&&(other, it): &&(GameRef, &Version)| {
                    other != at
                        && it.game.includes(game)
                        && (other.id == at.id
                            || game.turn_count() >= 8
                                && is_unique(&it.game)
                                && !game.origin.is_copy())
                };
                assert_eq!(games.iter().find(is_double), None, "{version:?} is there twice");
            }
        }
    }
}

/// All that the cloud save carries of a player.
fn items(player: &Player) -> Vec<Item> {
    let games = player
        .collection
        .library()
        .records()
        .filter(|it| !it.is_blank())
        .map(|it| ItemKey::Game(it.id));
    games
        .chain([ItemKey::Scores, ItemKey::Dailies, ItemKey::Learning])
        .filter_map(|key| player.collection.item(key))
        .collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn copies_converge_and_nothing_is_lost_doubled_or_shared(
        steps in prop::collection::vec((0..4_usize, step()), 20..120),
    ) {
        let mut world = World::new();
        steps.into_iter().for_each(|(window, step)| world.run(window, step));
        for account in ACCOUNTS {
            world.converge(account);
            world.check_account(account);
        }
        (0..2).for_each(|device| world.check_device(device));
    }
}
