//! The rules, written for clarity. The AI's faster versions are tested against these.

mod board;
mod dealer;
mod direction;
mod shape;
mod slide;
#[cfg(test)]
mod tests;
mod tile;

pub use board::{Board, Spawn};
pub use dealer::{Dealer, FOUR_ONE_IN};
pub use direction::Direction;
pub(crate) use shape::MAX_CELLS;
pub use shape::Shape;
pub use shape::{Cell, MAX_SIDE};
pub use slide::{Slide, slide_line};
pub use tile::Tile;
