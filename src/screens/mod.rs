//! The screens that can take the place of the game: their state and their rules, without egui.
//!
//! A screen implements [`ScreenRules`] and [`ScreenContent`] in its own file, and has one line in
//! `dispatch.rs`. [`Screens`] holds the one that is showing.

mod analysis;
mod context;
mod dispatch;
mod drill;
pub(crate) mod exercise;
mod lessons;
mod play_out;
mod records;
mod replay;
mod shown;

pub(crate) use analysis::{
    AnalysisAction, AnalysisBoard, Brush, Edit, Line, ShowAnalysis, Withheld,
};
use context::{Before, ScreenContent, ScreenRules};
pub(crate) use context::{BoardChange, Context, ContextMut, ScreenKey};
pub(crate) use dispatch::{Screen, ScreenAction, Screens};
pub(crate) use drill::{Drill, DrillAction, ShowDrill, drill_stages};
pub(crate) use exercise::{Exercise, ExerciseAction, ShowExercise, Standing};
pub(crate) use lessons::LESSONS;
use lessons::Lesson;
pub(crate) use lessons::{ExerciseTask, lesson_named, next_lesson};
pub(crate) use play_out::{TRY_MOVES, TryResult};
pub(crate) use records::{Column, Records, RecordsAction, ShowRecords};
pub(crate) use replay::{Replay, ReplayAction, ShowReplay, Speed};
pub(crate) use shown::Shown;
