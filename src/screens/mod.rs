//! The state of each screen that can take the place of the game. Nothing here knows egui.

mod editor;
mod records;
mod replay;

pub(crate) use editor::{Brush, Editor, EditorAction};
pub(crate) use records::{Column, Order, Records, RecordsAction};
pub(crate) use replay::{BoardChange, Replay, ReplayAction, Speed, Try};

#[derive(Default)]
pub(crate) enum Screen {
    #[default]
    Game,
    Replay(Box<Replay>),
    Records(Box<Records>),
    Editor(Editor),
}
