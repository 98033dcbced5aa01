//! The controls for setting up a position.

use egui::Ui;

use crate::{
    app::Action,
    rules::Tile,
    screens::{Brush, Editor, EditorAction},
    ui::{
        view::{Intent, View},
        widgets::{Button, Segment, note, segmented, shape_sliders},
    },
};

pub(super) fn editor(ui: &mut Ui, view: &mut View<'_>, Editor { board, brush, .. }: Editor) {
    let look = view.look;
    let (play, cancel) = (Button::new("Play this").primary().tip("Enter"), Button::new("Cancel"));
    view.buttons(ui, [(play, Action::PlayFromHere), (cancel.tip("Escape"), Action::ShowGame)]);
    let advice = match brush {
        _ if board.top_tile().is_some() && board.is_stuck() => "No move is left on this board.",
        Brush::Double => "Click a cell to double it, or pick a tile to place.",
        Brush::Put(_) => "Click a cell to place this, and again to empty it.",
    };
    note(ui, look, advice);

    let tools = [("×2".into(), Brush::Double), ("Empty".into(), Brush::Put(None))];
    let tiles = Tile::all().take(14).map(|tile| (tile.to_string(), Brush::Put(Some(tile))));
    for row in Vec::from_iter(tools.into_iter().chain(tiles)).chunks(4) {
        let pick =
            |(label, it): &(String, _)| Segment::new(label, *it == brush, EditorAction::Pick(*it));
        view.intents.extend(segmented(ui, look, row.iter().map(pick)));
    }
    ui.add_space(4.0);
    let shape = shape_sliders(ui, look, board.shape());
    if shape != board.shape() {
        view.intend(EditorAction::Resize(shape));
    }
    let clear = (Button::new("Clear"), EditorAction::Clear.into());
    view.buttons(ui, [(super::copy_button(), Intent::CopyLink), clear]);
}
