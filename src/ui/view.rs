//! What every part of the screen is handed. Views change nothing: they return intents.

use super::{
    celebration::Celebration,
    input::Command,
    layout::Arrangement,
    look::Look,
    motion::Motion,
    sheets::{Online, Sheet},
};
use crate::{
    app::{Action, App, Export},
    platform::Page,
    play::Aid,
};

/// A text that the player can pass on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shared {
    Result,
    Position,
    MatchLink,
}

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
    Share(Shared),
    /// Has the browser install the page as an app.
    Install,
    /// Says in the sheet why its form can't be sent.
    Refuse(String),
    /// The form has become another, to which the refusal doesn't apply.
    DropRefusal,
}

impl Intent {
    pub(super) fn is_allowed(&self, app: &App) -> bool {
        match self {
            Self::Run(command) => command.intent(app).is_some_and(|it| it.is_allowed(app)),
            Self::Act(action) | Self::ActAnyway(action) => app.allows(action.clone()),
            Self::Export(export) => app.may_export(*export),
            Self::Open(Sheet::Export(game)) => app.allows_aid(Aid::Copy(*game)),
            Self::Open(Sheet::Ai) => app.allows_aid(Aid::Position) && !app.settings().strict,
            Self::Share(Shared::Position) => app.board_to_copy().is_some(),
            Self::Share(Shared::Result) => app.can_share_result(),
            Self::Share(Shared::MatchLink) => app.is_in_own_match(),
            Self::Open(_)
            | Self::CloseSheet
            | Self::Install
            | Self::OpenFile
            | Self::OpenText(_)
            | Self::Refuse(_)
            | Self::DropRefusal => true,
        }
    }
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

impl From<Online> for Intent {
    fn from(sheet: Online) -> Self {
        Self::Open(Sheet::Online(sheet))
    }
}

pub(super) struct View<'a> {
    pub(super) app: &'a App,
    pub(super) look: &'a Look,
    pub(super) motion: &'a Motion,
    pub(super) rival_motion: &'a Motion,
    pub(super) celebration: Option<&'a Celebration>,
    pub(super) arrangement: Arrangement,
    /// A sheet is open, and shows any notice itself.
    pub(super) has_sheet: bool,
    pub(super) page: Option<&'a Page>,
    /// Why the open sheet's last request failed.
    pub(super) refusal: Option<&'a str>,
    pub(super) intents: Vec<Intent>,
}

impl View<'_> {
    pub(super) fn intend(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    pub(super) fn is_wide(&self) -> bool {
        self.arrangement == Arrangement::Wide
    }
}
