//! The rules of 2048, and a game played by them.
//!
//! A [`Board`] is a [`Shape`] with [`Tile`]s. Sliding it in a [`Direction`] gives a new board, and
//! a [`Dealer`] adds the next tile from a seed. A [`Game`] is a start, a list of turns and a cursor,
//! so it can be undone and redone. A [`Contest`] makes it a daily, a sprint, a race or a match. Its
//! [`Transcript`] is the form in which a game is stored and compared.
//!
//! Boards and shapes are read from text with `parse`. Whatever is refused gives a [`Cause`], which
//! prints in English and which the game translates.

mod ai_settings;
mod cause;
pub mod causes;
mod compact;
mod game;
mod notation;
mod numbers;
mod rules;
#[cfg(feature = "openapi")]
mod schemas;
mod skill;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use ai_settings::{Depth, Evaluation, SearchDepth};
pub use cause::{Cause, Detail, ParseError};
pub use compact::{set_of, sort_by, sort_by_key};
pub use game::{
    AccountId, Chunk, Contest, Daily, Day, Fingerprint, Game, Help, Level, Limit, MAX_COUNT,
    MatchCode, Mode, MoveLimit, Mover, Origin, Phase, Rival, Snapshot, Splits, Step, Threshold,
    TimeLimit, Timestamp, Transcript, TranscriptError, Turn,
};
pub use notation::parse_seed;
pub use numbers::{clock_time, loss_label, with_separators};
pub use rules::{
    Board, Cell, Dealer, Direction, FOUR_ONE_IN, MAX_SIDE, Shape, Slide, Spawn, Tile, slide_line,
};
pub use skill::{Accuracy, Habit, Skill};
