//! The title and the scores.

use egui::{
    Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, emath::easing::quadratic_out, pos2, vec2,
};

use super::{look::Weight, phrases::Countdown, view::View, widgets::ROUNDING};
use crate::formats::with_separators;

pub(super) const HEIGHT: f32 = 50.0;
const GAP: f32 = 8.0;
const NUMBER_SIZE: f32 = 20.0;
const PADDING: f32 = 12.0;

/// The title on the left and the scores on the right, sharing the width as their lengths need.
pub(super) fn show(ui: &mut Ui, view: &View<'_>, rect: Rect) {
    let longest = view.app.shown().score.max(view.app.best().score());
    let wanted = 2.0 * (number_width(ui, longest) + 2.0 * PADDING).max(76.0) + GAP;
    let (title_rect, scores_rect) =
        rect.split_left_right_at_x(rect.right() - wanted.min(rect.width() * 0.7));
    title(ui, view, title_rect.with_max_x(title_rect.right() - GAP));
    scores(ui, view, scores_rect);
}

/// In a contest, what is left of it takes the title's place.
fn countdown(
    ui: &Ui,
    view: &View<'_>,
    rect: Rect,
    Countdown { figure, caption, is_urgent }: Countdown,
) {
    let (look, painter) = (view.look, ui.painter());
    let size = (rect.width() / (0.66 * figure.chars().count() as f32)).min(34.0).floor();
    let colour = if is_urgent { look.accent } else { look.text };
    let line = |y, text: &str, font, colour| {
        painter.text(rect.left_center() + vec2(0.0, y), Align2::LEFT_CENTER, text, font, colour);
    };
    line(-6.0, &figure, Weight::Heavy.at(size), colour);
    line(18.0, &caption.to_uppercase(), Weight::SemiBold.at(10.5), look.dim_text);
    let response = ui.interact(rect, ui.make_persistent_id("countdown"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, format!("{figure} {caption}")));
}

pub(super) fn title(ui: &Ui, view: &View<'_>, rect: Rect) {
    if let Some(left) = Countdown::of(view.app).filter(|_| view.app.is_playing()) {
        return countdown(ui, view, rect, left);
    }
    let size = (rect.width() / 2.9).min(52.0).floor();
    let font = Weight::Heavy.at(size);
    let text = egui::RichText::new("2048")
        .font(font)
        .color(view.look.text)
        .extra_letter_spacing(-0.03 * size);
    let galley = egui::WidgetText::from(text).into_galley(
        ui,
        Some(egui::TextWrapMode::Extend),
        0.0,
        egui::TextStyle::Body,
    );
    let top = rect.center().y - galley.mesh_bounds.center().y;
    ui.painter().galley(pos2(rect.left(), top), galley, view.look.text);
}

pub(super) fn scores(ui: &Ui, view: &View<'_>, rect: Rect) {
    let (best, look) = (view.app.best(), view.look);
    let width = (rect.width() - GAP) / 2.0;
    let score_rect = rect.with_max_x(rect.left() + width);
    score_box(ui, view, score_rect, "Score", view.app.shown().score);

    let best_rect = rect.with_min_x(rect.right() - width);
    let shape = view.app.shown_board().shape();
    let (name, tip) = if best.is_marked() {
        let unassisted = with_separators(best.unassisted);
        ("Best*", format!("Your best on {shape:#}, set with undo or hints. Without: {unassisted}"))
    } else {
        ("Best", format!("The best on {shape:#} in this mode. Only freshly dealt games count."))
    };
    score_box(ui, view, best_rect, name, best.score()).on_hover_text(tip);

    if let Some((points, progress)) = view.motion.rising_points() {
        let rise = (score_rect.top() - ui.clip_rect().top() - 8.0).clamp(0.0, 18.0);
        let at = score_rect.center_top() - vec2(0.0, rise * quadratic_out(progress));
        let colour = look.accent.gamma_multiply(1.0 - progress * progress);
        let text = format!("+{}", with_separators(points));
        ui.painter().text(at, Align2::CENTER_CENTER, text, Weight::Heavy.at(16.0), colour);
    }
}

/// By the number's length alone, so that a box doesn't tremble as its digits change.
fn number_width(ui: &Ui, number: u64) -> f32 {
    let pattern = with_separators(number).replace(|glyph: char| glyph.is_ascii_digit(), "0");
    let font = Weight::Heavy.at(NUMBER_SIZE);
    ui.painter().layout_no_wrap(pattern, font, egui::Color32::PLACEHOLDER).size().x
}

pub(super) fn score_box(
    ui: &Ui,
    view: &View<'_>,
    rect: Rect,
    name: &str,
    number: u64,
) -> egui::Response {
    let (look, painter) = (view.look, ui.painter());
    let digits = with_separators(number);
    let size = (NUMBER_SIZE * (rect.width() - PADDING) / number_width(ui, number))
        .min(NUMBER_SIZE)
        .floor();
    painter.rect(rect, ROUNDING, look.control, look.edge, StrokeKind::Inside);
    let line = |y: f32, text: &str, font, colour| {
        painter.text(rect.center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, font, colour);
    };
    line(14.0, &name.to_uppercase(), Weight::SemiBold.at(10.5), look.dim_text);
    line(32.0, &digits, Weight::Heavy.at(size), look.text);

    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {digits}")));
    response
}
