//! A board of any size, with a seed if one is wanted.

use egui::Ui;
use twenty48_core::{ParseError, Shape, parse_seed};

use crate::{
    app::Action,
    play::GameAction,
    text::{self, Text},
    ui::{
        view::View,
        widgets::{Button, Content, Field, Icon, Row, shape_sliders},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Form {
    shape: Shape,
    seed: String,
}

impl Form {
    pub(super) const fn new(shape: Shape) -> Self {
        Self { shape, seed: String::new() }
    }

    pub(super) fn start(&self) -> Result<GameAction, ParseError> {
        Ok(match self.seed.trim() {
            "" => GameAction::PickShape(self.shape),
            seed => GameAction::StartSeeded(self.shape, parse_seed(seed)?),
        })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        self.shape = shape_sliders(ui, view, self.shape);
        let entered = Field::new(Text::Seed, &mut self.seed)
            .holding(Content::Number)
            .hint(Text::AnyNumber)
            .at_most(40)
            .show(ui, view.look);
        view.note(ui, Text::SeedAdvice);
        view.error(ui, self.start().err().map(text::refusal));
        let start = self.start().ok();
        start.filter(|_| entered).into_iter().for_each(|action| view.intend(action));
        view.button(ui, Button::when(Text::PlaySize { shape: self.shape }, start).primary());
        view.group(ui, |ui, view| {
            view.row(ui, Row::new(Text::SetUpBoard, Action::ShowEditor).icon(Icon::Grid).chevron())
        });
    }
}
