//! The application without a window, on a clock that the test moves.

mod analysis;
mod autoplay;
mod clocks;
mod cloud;
mod coaching;
mod contests;
mod drills;
mod early_game;
mod fake_server;
mod friends;
mod games;
mod merging;
mod migration;
#[cfg(feature = "server")]
pub(crate) mod online;
mod players;
mod progress;
mod records;
mod saving;
mod simulation;
mod windows;

use std::{
    cell::{Cell, RefCell},
    path::Path,
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use twenty48_core::{Board, Direction, Game, Mode, Mover, Origin, Shape, testing::position};
use twenty48_save::{
    exchange::{Import, Opening},
    player::{AnimationSpeed, Best, GameRef, GameResult, Ranking},
    storage::{
        self,
        memory::{self, Memory},
    },
};

use super::*;
use crate::{
    platform::{AiHost, network},
    play::{GameAction, Outcome},
    screens::*,
    sharing::Share,
    text,
};
use fake_server::FakeServer;

pub(crate) const FRAME: Duration = Duration::from_millis(16);

const SECOND: Duration = Duration::from_secs(1);

/// A save and a clock, which any number of windows can share.
#[derive(Default)]
pub(crate) struct Machine {
    /// The save is here, unless there is a folder.
    memory: Rc<RefCell<Memory>>,
    folder: Option<tempfile::TempDir>,
    time: Rc<Cell<Duration>>,
    /// Answers every request. Without one, requests go to the network.
    server: Option<FakeServer>,
    /// With this each window deals the same games in every run.
    next_seed: Option<Cell<u64>>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// The same games on the same date in every run, with a server that answers at once.
    pub(crate) fn repeatable() -> Self {
        let machine = Self { next_seed: Some(Cell::new(1)), ..FakeServer::default().machine() };
        machine.wait(Duration::from_hours(24 * 20_800 + 9));
        machine
    }

    fn on_disk() -> Self {
        Self { folder: Some(tempfile::tempdir().unwrap()), ..Self::default() }
    }

    fn path(&self) -> &Path {
        self.folder.as_ref().unwrap().path()
    }

    pub(crate) fn wait(&self, time: Duration) {
        self.time.set(self.time.get() + time);
    }

    pub(crate) fn open(&self, opening: Opening) -> App {
        self.open_with(opening, AiHost::foreground_only())
    }

    /// Unlike the AI between frames, this one has no time limit, and so always finds the same.
    pub(crate) fn open_with_background_ai(&self) -> App {
        self.open_with(Opening::LastGame, AiHost::start(Arc::new(|| ())))
    }

    pub(crate) fn open_at(&self, code: &str) -> App {
        self.open(Opening::Position(position(code), Some(1)))
    }

    fn open_with(&self, opening: Opening, ai: AiHost) -> App {
        self.open_for(Request { opening, ..Request::default() }, ai)
    }

    fn open_for(&self, request: Request, ai: AiHost) -> App {
        let saved = match self.folder {
            Some(_) => storage::open(Some(self.path().into())),
            None => memory::open(&self.memory),
        };
        let seed = self.next_seed.as_ref().map_or_else(rand::random, |it| it.replace(it.get() + 1));
        // The test harness shows this if the test fails.
        println!("A window opens with seed {seed}.");
        let services = Services {
            clock: Clock::Manual(Rc::clone(&self.time)),
            ai,
            transport: self.server.as_ref().map_or_else(network, FakeServer::transport),
            seed,
            wake: Arc::new(|| ()),
        };
        App::new(saved, request, services)
    }

    fn restart(&self, app: &mut App) {
        app.save_now();
        *app = self.open(Opening::LastGame);
        app.tick();
    }

    /// Runs frames until `done`. The bound on real time is only there to end a test that hangs.
    fn run_until(&self, app: &mut App, done: impl Fn(&App) -> bool) {
        let started = std::time::Instant::now();
        while !done(app) {
            assert!(started.elapsed().as_secs() < 120, "it never happened");
            // Leaves the cores to the threads that are being waited for.
            std::thread::sleep(Duration::from_micros(200));
            self.wait(FRAME);
            app.tick();
        }
    }

    /// Makes `moves` moves as the player, undoing nothing.
    fn play(&self, app: &mut App, moves: u64) {
        let target = app.game().moves() + moves;
        for way in Direction::ALL.into_iter().cycle().take(4 * moves as usize) {
            self.wait(FRAME);
            if app.game().moves() < target {
                app.handle(GameAction::Move(way));
            }
        }
        assert_eq!(app.game().moves(), target);
    }
}

impl App {
    fn start(&mut self, game: Game) {
        self.split().1.current.start(game);
        self.run([]);
    }

    fn notice_text(&self) -> Option<String> {
        self.notice().map(|notice| notice.text.to_string())
    }
}

/// As the records show it, in a form that compares with literals.
fn kind_name(kind: twenty48_save::player::Kind) -> &'static str {
    text::kind(kind).to_string().leak()
}

fn square(side: usize) -> Shape {
    Shape::new(side, side).unwrap()
}

fn board(app: &App) -> Board {
    *app.game().board()
}

fn shelved_boards(app: &App) -> Vec<Board> {
    app.current().recent_games().map(|(_, version)| version.game.now.board).collect()
}

/// Makes one move, with no time passing. Returns whether there was one to make.
fn nudge(app: &mut App) -> bool {
    let before = app.game().moves();
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    round.into_iter().cycle().skip(before as usize % 4).take(4).any(|way| {
        app.handle(GameAction::Move(way));
        app.game().moves() > before
    })
}

/// A game on 8×8, where going round the directions lasts very long. Each move has a time.
fn long_game(seed: u64, moves: u64) -> Game {
    let mut game = Game::dealt(square(8), seed);
    let mut ways =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    while game.moves() < moves {
        assert!(!game.is_over());
        game.keep_going();
        game.play_as(
            Mover::Player,
            ways.next().unwrap(),
            Some(Duration::from_millis(game.moves() % 900)),
        );
    }
    game
}

fn finish(app: &mut App) {
    while nudge(app) {
        app.handle(GameAction::KeepGoing);
    }
}

/// Makes a move that differs for `first` true and false.
fn play_apart(app: &mut App, first: bool) {
    let mut legal = Direction::ALL.into_iter().filter(|&it| board(app).slid(it).is_some());
    let way = if first { legal.next() } else { legal.next_back() };
    app.handle(GameAction::Move(way.unwrap()));
}

/// Brings a window to the front: it saves its changes, and takes in those of the others.
fn focus(app: &mut App) {
    app.save_now();
    app.tick();
}

/// The current player's games, in an order that is the same on every device.
fn results(app: &App) -> Vec<GameResult> {
    let mut results = Vec::from_iter(app.player().collection.results());
    results.sort_by_key(|result| result.game);
    results
}

fn standings(app: &App) -> Vec<(String, u64)> {
    let entries = app.device().leaderboard(app.game().shape(), app.game().mode());
    entries.into_iter().map(|(_, name, entry)| (text::player(name), entry.score)).collect()
}

fn open_export(app: &mut App, from: &mut App, export: Export) {
    let (name, bytes) = from.export(export).unwrap();
    app.import(&name, Import::from_bytes(&bytes));
}

fn ranking(app: &App) -> Option<Ranking> {
    app.player().ranking(app.current_game_ref())
}
