//! 2048: its rules, a game that can be undone, and an AI. The window, the page, the command
//! line and the server are built on these.
//!
//! Play a game:
//!
//! ```
//! use twenty48::{Direction, Game};
//!
//! let mut game = Game::from_position("2x4:11000000".parse()?, 7);
//! assert!(game.play(Direction::Left));
//! assert_eq!(game.score(), 4);
//!
//! game.undo();
//! assert_eq!(game.board().to_string(), "2x4:11000000");
//! # Ok::<(), twenty48::ParseError>(())
//! ```
//!
//! Let the AI play one:
//!
//! ```
//! use twenty48::{Engine, Game, Limits, Shape};
//!
//! let mut game = Game::new(Shape::CLASSIC, 42);
//! let mut engine = Engine::classic();
//! while let Some(best) = engine.analyse(game.board(), Limits::depth(2)).best() {
//!     game.play(best);
//! }
//! assert!(game.is_over() && game.score() > 5_000);
//! ```

// A module is compiled only for the features that use it, but the server and the command line call
// only some functions of those that they share with the game. The full build checks for dead code.
#![cfg_attr(
    not(all(feature = "gui", feature = "cli", feature = "server")),
    allow(dead_code, unused_imports)
)]

mod ai;
#[cfg(feature = "gui")]
mod analysis;
#[cfg(feature = "_api")]
mod api;
#[cfg(feature = "gui")]
mod app;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;
#[cfg(feature = "_save")]
mod exchange;
mod formats;
mod game;
mod launch;
#[cfg(feature = "gui")]
mod platform;
#[cfg(feature = "_save")]
mod player;
mod rules;
#[cfg(feature = "gui")]
mod screens;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(feature = "gui")]
mod session;
#[cfg(feature = "_save")]
mod storage;
#[cfg(feature = "gui")]
mod sync;
#[cfg(feature = "_save")]
mod text;
#[cfg(feature = "_save")]
mod theme;
#[cfg(feature = "gui")]
mod ui;

#[cfg(all(feature = "_bench", feature = "cli"))]
pub use ai::run_coach_benchmark;
pub use ai::{Analysis, Engine, Limits};
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use cli::run_cli;
pub use formats::ParseError;
pub use game::Game;
#[cfg(feature = "gui")]
pub use launch::run_window;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
pub use launch::run_worker;
pub use rules::{Board, Direction, Shape, Tile};
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub use server::run_server;
#[cfg(all(feature = "_bench", feature = "gui"))]
#[doc(hidden)]
pub use ui::Headless;
