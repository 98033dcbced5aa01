//! Setting up a position.

use egui::Ui;
use twenty48_core::Tile;

use super::{ScreenView, page};
use crate::{
    app::App,
    screens::{Brush, Editor, EditorAction},
    text::Text,
    ui::{
        board::BoardInput,
        intent::Command,
        view::{Button, View},
        widgets::{Segment, shape_sliders},
    },
};

impl ScreenView for Editor {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let Self { board, brush, .. } = *self;
        let (main, panel) = page::split(view, ui.max_rect());
        let cells = BoardInput::Cells(|cell| {
            [EditorAction::Paint(cell), EditorAction::Erase(cell)].map(Into::into)
        });
        page::titled_board(ui, view, main, Text::SetUpBoard, "", 0.0, cells);
        page::panel(ui, view, panel, |ui, view| {
            let play = Button::new(Text::PlayThis, Command::Confirm).primary();
            view.buttons(ui, [play, Button::new(Text::Discard, EditorAction::Discard)]);
            let advice = match brush {
                _ if board.top_tile().is_some() && board.is_stuck() => Text::BoardIsStuck,
                Brush::Double => Text::DoubleAdvice,
                Brush::Put(_) => Text::PlaceAdvice,
            };
            view.note(ui, advice);

            let tools = [("×2".into(), Brush::Double), (Text::Erase.into(), Brush::Put(None))];
            let tiles = Tile::all().take(14).map(|tile| (tile.to_string(), Brush::Put(Some(tile))));
            let brushes = tools.into_iter().chain(tiles);
            view.choose(
                ui,
                brushes.map(|(label, it)| Segment::new(label, it == brush, EditorAction::Pick(it))),
            );
            let shape = shape_sliders(ui, view, board.shape());
            if shape != board.shape() {
                view.intend(EditorAction::Resize(shape));
            }
            let copy = Button::of(Command::CopyBoard, view.app);
            view.buttons(ui, [copy, Button::new(Text::Clear, EditorAction::Clear)]);
        });
    }

    fn describe(&self, _: &App) -> Vec<Text> {
        vec![Text::SayEditor]
    }
}
