//! The title and the scores.

use egui::{
    Align2, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, emath::easing::quadratic_out,
    vec2,
};
use twenty48_core::Threshold;

use super::{
    fonts::Weight,
    phrases::Countdown,
    view::View,
    widgets::{GAP, ROUNDING, fitted, paint_text, text_width},
};
use crate::text::{self, Text};

pub(super) const HEIGHT: f32 = 50.0;
const FIGURE_SIZE: f32 = 20.0;
const CAPTION_SIZE: f32 = 10.5;
const PADDING: f32 = 12.0;

/// The title on the left and the scores on the right, sharing the width as their lengths need.
pub(super) fn show(ui: &Ui, view: &View<'_>, rect: Rect) {
    let (app, best, shape) = (view.app, view.app.best(), view.app.game().shape());
    let (daily, moves) = (app.game().daily(), app.game().moves());
    let (score_name, score) = match daily {
        Some(_) => (Text::MovesColumn, text::number(moves)),
        None => (Text::Score, text::number(app.game().score())),
    };
    let (best_name, best_figure, tip) = match app.game().sprint_target() {
        // The best medal that is still open, and its limit.
        _ if let Some(daily) = daily => {
            let (tile, [_, (level, make), clean @ ..]) = (daily.target(), daily.thresholds());
            let open = clean.into_iter().rev().find_map(|(level, threshold)| match threshold {
                Threshold::MakeWithin(limit) if moves <= limit && !app.game().is_over() => Some((
                    text::medal(level),
                    text::number(limit),
                    text::threshold(threshold, tile),
                )),
                _ => None,
            });
            open.unwrap_or((text::medal(level), "–".into(), text::threshold(make, tile)))
        }
        Some(tile) => {
            let fastest = app.player().collection.scores().sprints(shape, tile).first();
            (
                Text::Best,
                fastest.map_or("–".into(), |it| text::precise(it.time)),
                Text::BestTip { shape },
            )
        }
        None if best.is_marked() => (
            Text::BestWithHelp,
            text::number(best.score()),
            Text::BestWithHelpTip { shape, score: best.unassisted },
        ),
        None => (Text::Best, text::number(best.score()), Text::BestTip { shape }),
    };
    let widest = figure_width(ui, &score).max(figure_width(ui, &best_figure));
    let width = (widest + 2.0 * PADDING).max(76.0).min(rect.width() * 0.33).round();
    let best_rect = rect.with_min_x(rect.right() - width);
    let score_rect = best_rect.translate(vec2(-width - GAP, 0.0));

    title(ui, view, rect.with_max_x(score_rect.left() - GAP));
    score_box(ui, view, score_rect, score_name, &score);
    score_box(ui, view, best_rect, best_name, &best_figure)
        .on_hover_ui(|ui| _ = ui.label(tip.to_string()));
    if let Some((points, progress)) = view.motion.rising_points().filter(|_| daily.is_none()) {
        let rise = (score_rect.top() - ui.clip_rect().top() - 8.0).clamp(0.0, 18.0);
        let at = score_rect.center_top() - vec2(0.0, rise * quadratic_out(progress));
        let colour = view.look.text.gamma_multiply(1.0 - progress * progress);
        let text = format!("+{}", text::number(points));
        ui.painter().text(at, Align2::CENTER_CENTER, text, Weight::Heavy.at(16.0), colour);
    }
}

/// In a contest, its clock or what is left of it takes the title's place.
fn title(ui: &Ui, view: &View<'_>, rect: Rect) {
    let (look, painter) = (view.look, ui.painter());
    let Some(Countdown { figure, caption, is_urgent }) = Countdown::of(view.app) else {
        let title = fitted(ui, "2048", Weight::Heavy, 46.0, vec2(rect.width(), f32::INFINITY));
        paint_text(painter, title, Align2::LEFT_CENTER, rect, look.text);
        return;
    };
    let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - 14.0);
    let colour = if is_urgent { look.accent } else { look.text };
    paint_text(
        painter,
        fitted(ui, &figure, Weight::Heavy, 30.0, upper.size()),
        Align2::LEFT_CENTER,
        upper,
        colour,
    );
    let label = fitted(
        ui,
        &caption.to_string().to_uppercase(),
        Weight::SemiBold,
        CAPTION_SIZE,
        lower.size(),
    );
    paint_text(painter, label, Align2::LEFT_CENTER, lower, look.dim_text);
    let response = ui.interact(rect, ui.make_persistent_id("countdown"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, format!("{figure} {caption}")));
}

/// By the number's length alone, so that a box doesn't tremble as its digits change.
fn figure_width(ui: &Ui, figure: &str) -> f32 {
    text_width(
        ui,
        &figure.replace(|it: char| it.is_ascii_digit(), "0"),
        Weight::Heavy.at(FIGURE_SIZE),
    )
}

fn score_box(ui: &Ui, view: &View<'_>, rect: Rect, name: Text, figure: &str) -> Response {
    let (look, painter, name) = (view.look, ui.painter(), name.to_string());
    painter.rect(rect, ROUNDING, look.control, look.edge, StrokeKind::Inside);
    let (upper, lower) = rect.shrink2(vec2(5.0, 4.0)).split_top_bottom_at_y(rect.top() + 20.0);
    let caption = fitted(ui, &name.to_uppercase(), Weight::SemiBold, CAPTION_SIZE, upper.size());
    paint_text(painter, caption, Align2::CENTER_BOTTOM, upper, look.dim_text);
    let size = (FIGURE_SIZE * lower.width() / figure_width(ui, figure)).min(FIGURE_SIZE).floor();
    paint_text(
        painter,
        fitted(ui, figure, Weight::Heavy, size, lower.size()),
        Align2::CENTER_TOP,
        lower,
        look.text,
    );

    let response = ui.interact(rect, ui.make_persistent_id(&name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {figure}")));
    response
}
