//! What the player can ask of the interface, as plain data. Nothing here draws.
//!
//! A key or a button gives a [`Command`], which on the screen that is showing means an [`Intent`].
//! That is an action for the application, or something for the shell, such as opening a [`Sheet`].

mod command;
pub(super) mod forms;
mod meaning;
mod sheet;
mod shortcut;

pub(super) use command::Command;
pub(super) use forms::ContestKind;
pub(super) use meaning::next_step;
pub(super) use sheet::{OnlineSheet, Sheet};
pub(super) use shortcut::{Shortcut, is_for_controls};

use crate::{action::Action, sharing::Share, transfer::Export};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Run(Command),
    /// If this would cost the game its chance of a best, the player is asked first.
    Act(Action),
    /// The player has been asked, and wants it.
    ActAnyway(Action),
    Open(Sheet),
    CloseSheet,
    OpenFile,
    OpenText(String),
    Export(Export),
    Share(Share),
    /// Has the browser install the page as an app.
    Install,
    /// Says in the sheet why its form can't be sent.
    Refuse(String),
    /// The form has become another, to which the refusal doesn't apply.
    DropRefusal,
}

impl<T: Into<Action>> From<T> for Intent {
    fn from(action: T) -> Self {
        Self::Act(action.into())
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Sheet> for Intent {
    fn from(sheet: Sheet) -> Self {
        Self::Open(sheet)
    }
}

impl From<OnlineSheet> for Intent {
    fn from(sheet: OnlineSheet) -> Self {
        Self::Open(Sheet::Online(sheet))
    }
}
