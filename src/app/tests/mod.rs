//! The application without a window, on a clock that the test moves.

mod autoplay;
mod coaching;
mod contests;
mod games;
#[cfg(feature = "server")]
pub(crate) mod online;
mod records;
mod saving;

use std::{cell::Cell, path::Path, rc::Rc, sync::Arc, time::Duration};

use super::*;
use crate::{
    exchange::Import,
    platform::AiHost,
    player::AnimationSpeed,
    rules::{Board, Direction, Shape, strategies::position},
    screens::*,
    storage::Backend,
    theme::BuiltIn,
};

pub(crate) const FRAME: Duration = Duration::from_millis(16);

/// A data folder and a clock, which any number of windows can share.
pub(crate) struct Machine {
    folder: tempfile::TempDir,
    time: Rc<Cell<Duration>>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), time: Rc::default() }
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn wait(&self, time: Duration) {
        self.time.set(self.time.get() + time);
    }

    pub(crate) fn open(&self, opening: Opening) -> App {
        self.open_with(opening, AiHost::foreground_only())
    }

    pub(crate) fn open_at(&self, code: &str) -> App {
        self.open(Opening::Position(position(code), Some(1)))
    }

    fn open_with(&self, opening: Opening, ai: AiHost) -> App {
        self.open_for(Request { opening, ..Request::default() }, ai)
    }

    fn open_for(&self, request: Request, ai: AiHost) -> App {
        let saved = Backend::new(Some(self.path().into())).and_then(Backend::restore);
        let services =
            Services { clock: Clock::Manual(Rc::clone(&self.time)), ai, wake: Arc::new(|| ()) };
        App::new(saved, request, services)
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
                app.handle(Action::Move(way));
            }
        }
        assert_eq!(app.game().moves(), target);
    }
}

fn square(side: usize) -> Shape {
    Shape::new(side, side).unwrap()
}

fn board(app: &App) -> Board {
    *app.game().board()
}

fn shelved_boards(app: &App) -> Vec<Board> {
    app.recent_games().map(|record| record.game.now.board).collect()
}
