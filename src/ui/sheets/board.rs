//! A board of any size, with a seed if one is wanted.

use egui::Ui;

use crate::{
    screens::ShowAnalysis,
    text::{self, Text},
    ui::{
        intent::forms::BoardForm,
        view::{Button, Row, View},
        widgets::{Field, FieldContent, Icon, shape_sliders},
    },
};

impl BoardForm {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        self.shape = shape_sliders(ui, view, self.shape);
        let entered = Field::new(Text::Seed, &mut self.seed)
            .holding(FieldContent::Number)
            .hint(Text::AnyNumber)
            .at_most(40)
            .show(ui, view.look);
        view.note(ui, Text::SeedAdvice);
        view.error(ui, self.start().err().map(text::refusal));
        let start = self.start().ok();
        if let Some(action) = start.filter(|_| entered) {
            view.intend(action);
        }
        view.button(ui, Button::when(Text::PlaySize { shape: self.shape }, start).primary());
        view.group(ui, |ui, view| {
            view.row(
                ui,
                Row::new(Text::SetUpBoard, ShowAnalysis::Editor).icon(Icon::Grid).chevron(),
            )
        });
    }
}
