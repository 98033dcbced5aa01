//! What every part of the screen is handed. Views change nothing: they return intents.

use egui::{Ui, vec2};
use egui_extras::{Size, StripBuilder};

use super::{
    look::Look,
    motion::Motion,
    sheets::{Online, Sheet},
    widgets::{Button, CONTROL_HEIGHT},
};
use crate::{
    app::{Action, App, Export},
    session::Aid,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Act(Action),
    Open(Sheet),
    CloseSheet,
    OpenFile,
    OpenText(String),
    Export(Export),
    /// To the position that is showing.
    CopyLink,
    /// Of the contest that has ended.
    ShareResult,
    CopyMatchLink,
    /// Says in the sheet why its form can't be sent.
    Refuse(String),
    /// The form has become another, to which the refusal doesn't apply.
    DropRefusal,
}

impl Intent {
    pub(super) fn is_allowed(&self, app: &App) -> bool {
        match self {
            Self::Act(action) => app.allows(action.clone()),
            Self::Export(export) => app.may_export(*export),
            Self::Open(Sheet::Export(game)) => app.allows_aid(Aid::Copy(*game)),
            Self::Open(Sheet::Ai) => app.allows_aid(Aid::Position),
            Self::CopyLink => app.replay().is_some() || app.allows_aid(Aid::Position),
            Self::ShareResult => app.shared_result().is_some(),
            Self::CopyMatchLink => app.match_link().is_some(),
            Self::Open(_)
            | Self::CloseSheet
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
    /// There are no side panels.
    pub(super) is_compact: bool,
    /// Why the open sheet's last request failed.
    pub(super) refusal: Option<&'a str>,
    pub(super) intents: Vec<Intent>,
}

impl View<'_> {
    pub(super) fn intend(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    /// Shows a button, which is enabled if the application would take its action.
    pub(super) fn button(&mut self, ui: &mut Ui, button: Button<'_>, intent: impl Into<Intent>) {
        let intent = intent.into();
        let enabled = intent.is_allowed(self.app);
        let response = ui.add_enabled_ui(enabled, |ui| button.show(ui, self.look)).inner;
        if button.was_meant(&response) {
            self.intents.push(intent);
        }
    }

    /// Shows buttons side by side, equally wide.
    pub(super) fn buttons<const N: usize>(
        &mut self,
        ui: &mut Ui,
        buttons: [(Button<'_>, impl Into<Intent>); N],
    ) {
        ui.allocate_ui(vec2(ui.available_width(), CONTROL_HEIGHT), |ui| {
            // Every strip numbers its cells alike, so each needs a scope of its own.
            ui.push_id(ui.next_auto_id(), |ui| {
                StripBuilder::new(ui).sizes(Size::remainder(), N).horizontal(|mut strip| {
                    for (button, intent) in buttons {
                        strip.cell(|ui| self.button(ui, button, intent));
                    }
                });
            });
        });
    }
}
