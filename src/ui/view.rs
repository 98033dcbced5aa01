//! What every part of the screen is handed. Views change nothing: they return intents.

use egui::{Align, Color32, FontId, Margin, Rect, RichText, Role, Ui, os::OperatingSystem};
use twenty48_save::player::{Section, Setting};

use super::{
    celebration::Celebration,
    fonts::Weight,
    input::Keymap,
    intent::{Command, Intent},
    layout::Arrangement,
    look::Look,
    motion::Motion,
    widgets::{self, Host, Meter, Segment, label, segmented},
};
use crate::{app::App, platform::Page, text::Text};

pub(super) type Button = widgets::Button<Intent>;
pub(super) type Row = widgets::Row<Intent>;

impl Button {
    /// With the label and the icon from the table of commands.
    pub(super) fn of(command: Command, app: &App) -> Self {
        let (label, icon) = command.appearance(app);
        Self::new(label, command).icon(icon)
    }
}

pub(super) struct View<'a> {
    pub(super) app: &'a App,
    pub(super) look: &'a Look,
    pub(super) motion: &'a Motion,
    pub(super) rival_motion: &'a Motion,
    pub(super) celebration: Option<&'a Celebration>,
    pub(super) arrangement: Arrangement,
    /// Nothing has happened since the last frame, and the board is in the middle of an animation.
    pub(super) only_tiles_move: bool,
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

    pub(super) fn button(&mut self, ui: &mut Ui, button: Button) {
        widgets::buttons(self, ui, [button]);
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) {
        widgets::buttons(self, ui, buttons);
    }

    pub(super) fn button_at(&mut self, ui: &Ui, room: &mut Rect, end: Align, button: Button) {
        widgets::button_at(self, ui, room, end, button);
    }

    pub(super) fn row(&mut self, ui: &mut Ui, row: Row) {
        widgets::row(self, ui, row);
    }

    pub(super) fn meters(&self, ui: &mut Ui, meters: impl IntoIterator<Item = Meter>) {
        widgets::meters(ui, self.look, meters);
    }

    /// A row of choices, each with its intent.
    pub(super) fn choose(
        &mut self,
        ui: &mut Ui,
        segments: impl IntoIterator<Item = Segment<impl Into<Intent>>>,
    ) {
        self.intents.extend(segmented(ui, self.look, segments).map(Into::into));
    }

    pub(super) fn card(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Self)) {
        widgets::framed(ui, self.look, Margin::same(14), |ui| contents(ui, self));
    }

    /// A card of rows.
    pub(super) fn group(&mut self, ui: &mut Ui, rows: impl FnOnce(&mut Ui, &mut Self)) {
        widgets::framed(ui, self.look, Margin::symmetric(14, 4), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            rows(ui, self);
        });
    }

    /// Whether a section is unfolded, and the change that a click on it makes.
    pub(super) fn fold_state(&self, section: Section) -> (bool, Setting) {
        let mut unfolded = self.app.settings().unfolded.clone();
        let is_open = unfolded.remove(&section);
        if !is_open {
            unfolded.insert(section);
        }
        (is_open, Setting::Unfolded(unfolded))
    }

    pub(super) fn folding(
        &mut self,
        ui: &mut Ui,
        section: Section,
        label: Text,
        contents: impl FnOnce(&mut Ui, &mut Self),
    ) {
        self.folding_row(ui, section, Row::label(label), contents);
    }

    /// The same, under a row of any look.
    pub(super) fn folding_row(
        &mut self,
        ui: &mut Ui,
        section: Section,
        row: Row,
        contents: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let (is_open, toggle) = self.fold_state(section);
        ui.scope(|ui| {
            self.row(ui, row.on_click(toggle).fold(is_open));
            if is_open {
                contents(ui, self);
            }
        });
    }

    pub(super) fn text(&self, ui: &mut Ui, text: impl Into<String>, font: FontId, ink: Color32) {
        label(ui, Role::Label, &text.into(), |it| it.font(font).color(ink));
    }

    pub(super) fn title(&self, ui: &mut Ui, text: impl Into<String>) {
        label(ui, Role::Heading, &text.into(), |it| {
            it.font(Weight::Heavy.at(22.0)).color(self.look.text)
        });
    }

    pub(super) fn heading(&self, ui: &mut Ui, text: impl Into<String>) {
        ui.add_space(12.0);
        label(ui, Role::Heading, &text.into(), |it| {
            let capitals = RichText::new(it.text().to_uppercase()).font(Weight::SemiBold.at(11.0));
            capitals.color(self.look.dim_text).extra_letter_spacing(0.8)
        });
    }

    pub(super) fn body(&self, ui: &mut Ui, text: impl Into<String>) {
        self.text(ui, text, Weight::Regular.at(14.0), self.look.text);
    }

    pub(super) fn note(&self, ui: &mut Ui, text: impl Into<String>) {
        self.text(ui, text, Weight::Regular.at(13.0), self.look.dim_text);
    }

    /// Takes a place among the widgets even with no error, so that one renumbers nothing after it.
    pub(super) fn error(&self, ui: &mut Ui, text: Option<impl Into<String>>) {
        match text {
            Some(text) => self.text(ui, text, Weight::Regular.at(14.0), self.look.bad()),
            None => ui.skip_ahead_auto_ids(1),
        }
    }
}

impl<'a> Host<'a> for View<'a> {
    type Intent = Intent;

    fn look(&self) -> &'a Look {
        self.look
    }

    fn allows(&self, intent: &Intent) -> bool {
        intent.is_allowed(self.app)
    }

    fn leads_on(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Open(_))
    }

    fn key_for(&self, intent: &Intent, system: OperatingSystem) -> Option<String> {
        let &Intent::Run(command) = intent else { return None };
        Keymap(&self.app.settings().keys).names(command, system).into_iter().next()
    }

    fn clicked(&mut self, intent: Intent) {
        self.intents.push(intent);
    }
}
