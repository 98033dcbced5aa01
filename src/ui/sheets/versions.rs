//! Choosing between the ways that one game went.

use egui::Ui;
use twenty48_save::player::{GameId, GameRef};

use crate::{
    text::Text,
    ui::{panels, view::View},
};

pub(super) fn versions(ui: &mut Ui, view: &mut View<'_>, id: GameId) {
    let app = view.app;
    view.body(ui, Text::VersionsAdvice);
    let count = app.library().record(id).map_or(0, |record| record.versions().len());
    let others = (0..count)
        .map(|version| GameRef { id, version })
        .filter(|&game| game != app.current_game_ref());
    for game in Some(app.current_game_ref()).filter(|game| game.id == id).into_iter().chain(others)
    {
        view.heading(ui, if game == app.current_game_ref() { Text::Here } else { Text::Elsewhere });
        if let Some(row) = panels::game_row(app, game) {
            view.row(ui, row);
        }
    }
}
