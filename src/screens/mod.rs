//! The state of each screen that can take the place of the game. Nothing here knows egui.

mod editor;
pub(crate) mod exercise;
mod lessons;
mod records;
mod replay;

pub(crate) use editor::{Brush, Editor, EditorAction};
pub(crate) use exercise::{Exercise, LearnAction, Source, Standing};
pub(crate) use lessons::{LESSONS, opening_tiles, opening_with};
use lessons::{Lesson, Target, Task};
pub(crate) use records::{Column, Order, Records, RecordsAction};
pub(crate) use replay::{BoardChange, Replay, ReplayAction, Speed};

#[derive(Default)]
pub(crate) enum Screen {
    #[default]
    Game,
    Replay(Box<Replay>),
    Records(Box<Records>),
    Editor(Editor),
    Exercise(Box<Exercise>),
}
