//! The lessons, which are data in `assets`.

use std::sync::LazyLock;

use serde::Deserialize;
use twenty48_core::{Board, Direction, Tile};

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) name: String,
    pub(crate) steps: Vec<(Board, ExerciseTask)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum ExerciseTask {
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
