//! Choosing between the ways that one game went.

use egui::Ui;

use crate::{
    player::{GameId, GameRef},
    session::GameAction,
    ui::{
        panels,
        view::View,
        widgets::{heading, note},
    },
};

pub(super) fn versions(ui: &mut Ui, view: &mut View<'_>, id: GameId) {
    let (app, look) = (view.app, view.look);
    note(
        ui,
        look,
        "This game went on differently in another window or on another device. Pick the one to play. The other stays in your records.",
    );
    let count = app.library().record(id).map_or(0, |record| record.versions().len());
    let others = (0..count).map(|version| GameRef { id, version }).filter(|&game| game != app.at());
    for game in Some(app.at()).filter(|game| game.id == id).into_iter().chain(others) {
        heading(ui, look, if game == app.at() { "Here" } else { "Elsewhere" });
        if panels::game_row(ui, view, game) {
            view.intend(GameAction::Resume(game));
        }
    }
}
