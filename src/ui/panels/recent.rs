//! The games that were displaced, each one click from the board.

use egui::{Align2, Color32, CursorIcon, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    app::Action,
    formats::with_separators,
    game::Snapshot,
    player::{GameRef, GameResult, Kind},
    rules::Board,
    session::GameAction,
    ui::{
        board::Geometry,
        look::{Look, Weight},
        motion::place,
        view::View,
        widgets::{Button, ROUNDING, heading, note, reacting, show_focus},
    },
};

const SHOWN: usize = 5;
const ROW_HEIGHT: f32 = 56.0;
const THUMBNAIL: f32 = 44.0;

pub(in crate::ui) fn recent_games(ui: &mut Ui, view: &mut View<'_>) {
    heading(ui, view.look, "Recent games");
    let games: Vec<_> = view.app.recent_games().take(SHOWN + 1).collect();
    if games.is_empty() {
        return note(
            ui,
            view.look,
            "Start a new game whenever you like. The one you leave waits here.",
        );
    }
    ui.add_enabled_ui(!view.app.ai().is_playing(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for &(game, _) in games.iter().take(SHOWN) {
            if game_row(ui, view, game) {
                view.intend(GameAction::Resume(game));
            }
        }
    });
    if games.len() > SHOWN {
        view.button(ui, Button::new("All games"), Action::ShowRecords);
    }
}

/// Returns whether it was clicked.
pub(in crate::ui) fn game_row(ui: &mut Ui, view: &View<'_>, game: GameRef) -> bool {
    let (look, Some(version)) = (view.look, view.app.library().get(game)) else { return false };
    let Snapshot { board, score, moves } = version.game.now;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let points = format!("{} points", with_separators(score));
    let (result, moves) = (
        GameResult::of(game, version, &view.app.player().collection),
        format!("move {}", with_separators(moves)),
    );
    let over = if result.over { " · over" } else { "" };
    let detail = match result.kind {
        Kind::Contest(_) if result.over => format!("{}{over}", result.kind.name()),
        Kind::Contest(_) => format!("{} · {moves}", result.kind.name()),
        _ if version.game.help.ai_within(result.moves) => format!("{moves} · AI{over}"),
        _ => moves + over,
    };
    let detail = format!("{:#} · {detail}", board.shape());
    let name = || format!("Resume: {points}, {detail}");
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name()));

    let body = rect.expand2(vec2(6.0, 0.0));
    if ui.is_rect_visible(rect) {
        let painter = ui.painter();
        painter.rect_filled(body, ROUNDING, reacting(&response, Color32::TRANSPARENT, look.text));
        let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(THUMBNAIL), rect);
        thumbnail(ui, look, &board, square);
        let middle = square.right_center() + vec2(12.0, 0.0);
        painter.text(middle, Align2::LEFT_BOTTOM, &points, Weight::SemiBold.at(14.0), look.text);
        painter.text(
            middle + vec2(0.0, 2.0),
            Align2::LEFT_TOP,
            &detail,
            Weight::Regular.at(12.0),
            look.dim_text,
        );
    }
    show_focus(ui, look, &response, body);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn thumbnail(ui: &Ui, look: &Look, board: &Board, room: Rect) {
    let geometry = Geometry::fitting(board.shape(), room.size(), ui.pixels_per_point());
    let rect = Rect::from_center_size(room.center(), geometry.size());
    ui.painter().rect_filled(rect, 3.0, look.board);
    for cell in board.shape().cells() {
        let colour = board.get(cell).map_or(look.cell, |tile| look.tile_colour(tile));
        ui.painter().rect_filled(
            geometry.cell_rect(rect.min, place(board.shape(), cell)),
            0.0,
            colour,
        );
    }
}
