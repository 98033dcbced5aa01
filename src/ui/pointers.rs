//! The arrows on the board's edges: the best move, and the one that was played.

use egui::{Color32, Painter, Rect, Stroke, Vec2};
use twenty48_core::Direction;
use twenty48_engine::Grade;

use super::{motion::heading, view::View};

pub(super) fn show(painter: &Painter, view: &View<'_>, board: Rect, cell: f32) {
    let (app, look) = (view.app, view.look);
    let radius = (cell * 0.2).clamp(13.0, 24.0);
    let pointer = |way, fill, ink| paint(painter, board, radius, way, (fill, ink), look.page);
    let advice =
        app.ai().hint().and_then(|hint| hint.advice.as_ref()).filter(|_| app.is_on_game_screen());
    if let Some(best) = advice.and_then(|it| it.appraisal.best()) {
        pointer(best, look.good(), look.page);
    }
    let still = app.shown().replay().is_some_and(|it| !it.is_playing() && !it.is_playing_out());
    if let Some(verdict) = app.shown().verdict().filter(|_| still) {
        pointer(verdict.played, look.grade(verdict.grade()), look.page);
        if verdict.grade() > Grade::Good {
            pointer(verdict.best(), look.grade(Grade::Best), look.page);
        }
    }
}

fn paint(
    painter: &Painter,
    board: Rect,
    radius: f32,
    direction: Direction,
    (fill, ink): (Color32, Color32),
    ring: Color32,
) {
    let along = heading(direction);
    let centre = board.center() + along * (board.size() / 2.0 - Vec2::splat(radius * 0.55));
    painter.circle(centre, radius, fill, Stroke::new(radius * 0.14, ring));
    let (tip, wing) = (centre + along * radius * 0.5, along.rot90() * radius * 0.42);
    let (stroke, shoulder) = (Stroke::new(radius * 0.17, ink), tip - along * radius * 0.42);
    painter.line(vec![shoulder + wing, tip, shoulder - wing], stroke);
    painter.line_segment([centre - along * radius * 0.5, tip], stroke);
}
