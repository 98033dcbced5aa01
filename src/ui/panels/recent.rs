//! The games that were displaced, each one click from the board.

use egui::Ui;
use twenty48_core::Shape;
use twenty48_save::player::{GameRef, GameResult, Kind};

use crate::{
    app::App,
    play::GameAction,
    text::{self, Text},
    ui::view::{Row, View},
};

const SHOWN: usize = 3;

pub(in crate::ui) fn recent_games(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let rows = Vec::from_iter(
        app.current().recent_games().take(SHOWN).filter_map(|(game, _)| game_row(app, game)),
    );
    if !rows.is_empty() {
        view.heading(ui, Text::RecentGames);
        ui.spacing_mut().item_spacing.y = 0.0;
        rows.into_iter().for_each(|row| view.row(ui, row));
    }
}

/// A row that resumes a game.
pub(in crate::ui) fn game_row(app: &App, game: GameRef) -> Option<Row> {
    let version = app.library().get(game)?;
    let result = GameResult::of(game, version, &app.player().collection);
    let size = (result.shape != Shape::CLASSIC).then(|| format!("{:#}", result.shape));
    let kind = (result.kind != Kind::Unassisted).then(|| text::kind(result.kind));
    let progress = match result.top_tile {
        Some(tile) if result.over => Text::Reached { tile },
        _ => Text::MoveNumber { moves: result.moves },
    };
    let first = kind.unwrap_or(text::age(result.played_at, app.timestamp()));
    let (title, detail) = (
        Text::Points { score: result.score },
        text::joined(size.into_iter().chain([first.into(), progress.into()])),
    );
    let name = Text::ResumeGame { text: format!("{title}, {detail}") };
    Some(
        Row::new(title, GameAction::Resume(game))
            .thumbnail(version.game.now.board)
            .detail(detail)
            .name(name),
    )
}
