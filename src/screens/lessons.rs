//! The lessons, and the boards that skip a game's opening. Both are data in `assets`.

use std::sync::LazyLock;

use serde::Deserialize;
use twenty48_core::{Board, Direction, Tile};

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) name: String,
    pub(crate) steps: Vec<(Board, Task)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Task {
    /// Make one of these moves.
    Choose(Vec<Direction>),
    /// Do something within so many moves, and never leave a corner by choice.
    Challenge(Target, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Target {
    Make(Tile),
    LockRow,
    /// To the last of the moves.
    KeepCorner,
    GetCorner,
}

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/lessons.ron")).expect("a test plays the lessons")
});

/// The tiles that a practice game can start with.
pub(crate) fn opening_tiles() -> impl Iterator<Item = Tile> {
    (9..=13).map(Tile::constant)
}

/// One of the boards on which the coach's model player had just made `tile`.
pub(crate) fn opening_with(tile: Tile, random: u64) -> Option<Board> {
    let boards = include_str!("../../assets/openings.txt").lines().filter_map(|it| it.parse().ok());
    let boards = Vec::from_iter(boards.filter(|it: &Board| it.top_tile() == Some(tile)));
    Some(boards[random.checked_rem(boards.len() as u64)? as usize])
}
