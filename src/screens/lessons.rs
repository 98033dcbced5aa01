//! The lessons, which are data in `assets`.

use std::sync::LazyLock;

use serde::Deserialize;
use twenty48_core::{Board, Direction, Tile};
use twenty48_save::player::Learning;

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) name: String,
    /// The tile of the part of the course that it belongs to.
    pub(crate) leads_to: Tile,
    pub(crate) steps: Vec<(Board, ExerciseTask)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum ExerciseTask {
    /// Make one of these moves.
    Choose(Vec<Direction>),
    /// Make this tile within so many moves, and never leave a corner by choice.
    Make(Tile, u64),
}

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/lessons.ron")).expect("a test plays the lessons")
});

impl Lesson {
    pub(crate) fn is_done(&self, learning: &Learning) -> bool {
        learning.steps_done(&self.name) >= self.steps.len()
    }
}

/// The place of the first lesson that isn't done.
pub(crate) fn next_lesson(learning: &Learning) -> Option<usize> {
    LESSONS.iter().position(|lesson| !lesson.is_done(learning))
}

pub(crate) fn lesson_named(name: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.name == name)
}
