//! The game on one window's board.
//!
//! The [`Session`] holds it, says what may be done with it, and does that. [`CurrentGame`] is how the
//! other parts see it, together with its player.

mod action;
mod back_stack;
mod choice;
mod current;
mod milestone;
mod open_game;
mod openings;
mod session;
mod timer;

pub(crate) use action::{Aid, Control, GameAction, GameEvent, Outcome};
pub(crate) use current::{CurrentGame, CurrentGameMut};
pub(crate) use milestone::Milestone;
pub(crate) use openings::opening_tiles;
use openings::opening_with;
pub(crate) use session::Session;
