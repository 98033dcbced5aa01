//! Drills and saved positions.

use egui::Ui;
use twenty48_core::{Board, Tile};
use twenty48_save::player::{DrillId, Name};

use crate::{
    screens::{AnalysisAction, ShowAnalysis, ShowDrill, drill_stages},
    text::Text,
    ui::{
        phrases,
        view::{Button, Row, View},
        widgets::Field,
    },
};

pub(super) fn drills(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let row = |title: String, id| {
        Row::new(title, ShowDrill(id)).value(phrases::drill_tally(app, id)).chevron()
    };
    view.note(ui, Text::DrillsAdvice);
    view.group(ui, |ui, view| {
        for id in drill_stages() {
            view.row(ui, row(Text::LastStepsTo { tile: id.goal }.into(), id).tile(id.goal));
        }
    });
    view.heading(ui, Text::SavedPositions);
    positions(ui, view, |name, board, goal| row(name, DrillId { goal, position: Some(board) }));
}

pub(super) fn saved_positions(ui: &mut Ui, view: &mut View<'_>) {
    positions(ui, view, |name, board, _| Row::new(name, ShowAnalysis::Saved(board)).chevron());
}

/// `row` is given each position's name, board and goal.
fn positions(ui: &mut Ui, view: &mut View<'_>, row: impl Fn(String, Board, Tile) -> Row) {
    let positions = view.app.player().collection.learning().practice.positions();
    if positions.is_empty() {
        return view.note(ui, Text::NoSavedPositions);
    }
    view.group(ui, |ui, view| {
        for (&board, saved) in positions {
            let row = row(saved.name.as_str().into(), board, saved.goal);
            view.row(ui, row.thumbnail(board).detail(Text::MakeGoal { tile: saved.goal }));
        }
    });
}

pub(super) fn save_position(ui: &mut Ui, view: &mut View<'_>, name: &mut String) {
    let entered =
        Field::new(Text::Name, name).at_most(Name::MAX_CHARS).eager(true).show(ui, view.look);
    let remove = AnalysisAction::Save(Name::default());
    view.error(ui, (!view.app.allows(remove.clone())).then_some(Text::TooManyPositions));
    let save = Some(Name::from(name.clone())).filter(|it| !it.is_empty()).map(AnalysisAction::Save);
    if let Some(save) = save.clone().filter(|_| entered) {
        view.intend(save);
    }
    let practice = &view.app.player().collection.learning().practice;
    let remove =
        practice.position(&view.app.shown().board()).map(|_| Button::new(Text::Remove, remove));
    view.buttons(ui, [Button::when(Text::Save, save).primary()].into_iter().chain(remove));
}
