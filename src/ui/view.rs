//! What every part of the screen is handed. Views change nothing: they return intents.

use egui::{Ui, vec2};
use egui_extras::{Size, StripBuilder};

use super::{
    look::Look,
    motion::Motion,
    sheets::Sheet,
    widgets::{Button, CONTROL_HEIGHT},
};
use crate::{
    app::{Action, App},
    player::Setting,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Act(Action),
    Open(Sheet),
    CloseSheet,
    LoadSkin,
    ExportSkin,
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Setting> for Intent {
    fn from(setting: Setting) -> Self {
        Self::Act(Action::Set(setting))
    }
}

impl From<Sheet> for Intent {
    fn from(sheet: Sheet) -> Self {
        Self::Open(sheet)
    }
}

pub(super) struct View<'a> {
    pub(super) app: &'a App,
    pub(super) look: &'a Look,
    pub(super) motion: &'a Motion,
    pub(super) intents: Vec<Intent>,
}

impl View<'_> {
    pub(super) fn intend(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    /// Shows a button, which is enabled if the application would take its action.
    pub(super) fn button(&mut self, ui: &mut Ui, button: Button<'_>, intent: impl Into<Intent>) {
        let intent = intent.into();
        let enabled = !matches!(&intent, Intent::Act(action) if !self.app.allows(action));
        if ui.add_enabled_ui(enabled, |ui| button.show(ui, self.look)).inner.clicked() {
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
