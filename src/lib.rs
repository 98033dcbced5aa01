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

#![warn(missing_docs)]

#[cfg(feature = "gui")]
mod action;
#[cfg(feature = "gui")]
mod app;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;
#[cfg(feature = "gui")]
mod coaching;
#[cfg(feature = "gui")]
mod effect;
mod engine;
mod launch;
#[cfg(feature = "gui")]
mod notices;
#[cfg(feature = "gui")]
mod online;
#[cfg(feature = "gui")]
mod platform;
#[cfg(feature = "gui")]
mod play;
#[cfg(feature = "gui")]
mod players;
#[cfg(feature = "gui")]
mod preferences;
#[cfg(feature = "gui")]
mod saving;
#[cfg(feature = "gui")]
mod screens;
#[cfg(feature = "gui")]
mod sharing;
#[cfg(any(feature = "gui", feature = "cli"))]
#[cfg_attr(
    not(feature = "gui"),
    expect(dead_code, unused_imports, reason = "The commands say only the coach's part.")
)]
mod text;
#[cfg(feature = "gui")]
mod transfer;
#[cfg(feature = "gui")]
mod ui;
#[cfg(not(target_arch = "wasm32"))]
mod weights;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use cli::run_cli;
pub use engine::Engine;
#[cfg(feature = "gui")]
pub use launch::run_window;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
pub use launch::run_worker;
pub use twenty48_core::{Board, Direction, Game, ParseError, Shape, Tile};
pub use twenty48_engine::{Analysis, Limits};
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub use twenty48_server::run_server;
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use ui::Headless;
