//! Text in its few styles.

use std::{cell::RefCell, sync::Arc};

use egui::{
    Align, Align2, Color32, FontId, Galley, Label, Painter, Rect, RichText, Role, Ui, Vec2,
    WidgetInfo, text::LayoutJob,
};

use crate::ui::fonts::{Weight, with_right_to_left_runs};

thread_local! {
    /// While [`texts_measured_in`] is running.
    static MEASURED: RefCell<Option<Vec<Arc<LayoutJob>>>> = const { RefCell::new(None) };
}

/// What `show` has this module lay out, whether or not that is then painted.
pub(in crate::ui) fn texts_measured_in(show: impl FnOnce()) -> Vec<Arc<LayoutJob>> {
    MEASURED.set(Some(Vec::new()));
    show();
    MEASURED.take().unwrap_or_default()
}

fn lay_out(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    let galley = ui.painter().layout_job(job);
    MEASURED.with_borrow_mut(|all| all.as_mut().map(|all| all.push(Arc::clone(&galley.job))));
    galley
}

pub(in crate::ui) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    lay_out(ui, LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, f32::INFINITY))
        .size()
        .x
        .ceil()
}

/// Wrapped to `width`, with its lines aligned by `align`.
pub(super) fn wrapped(ui: &Ui, text: &str, font: FontId, width: f32, align: Align) -> Arc<Galley> {
    let text = with_right_to_left_runs(text);
    let job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width.max(1.0).round());
    lay_out(ui, LayoutJob { halign: align, ..job })
}

/// Centred lines at `size`, or as much smaller as `room` demands.
pub(in crate::ui) fn fitted(
    ui: &Ui,
    text: &str,
    weight: Weight,
    mut size: f32,
    room: Vec2,
) -> Arc<Galley> {
    // Japanese and Chinese, which begin at U+3040, may break a line at almost any character.
    let words = text.split_whitespace().count() + text.matches(|it| it >= '\u{3040}').count();
    loop {
        let galley = wrapped(ui, text, weight.at(size), room.x, Align::Center);
        let breaks_a_word = galley.rows.len() > words.max(1);
        if size <= 6.0 || galley.size().y <= room.y && !breaks_a_word {
            return galley;
        }
        size = (size * 0.93).floor();
    }
}

/// Returns where the text went.
pub(in crate::ui) fn paint_text(
    painter: &Painter,
    galley: Arc<Galley>,
    align: Align2,
    room: Rect,
    ink: Color32,
) -> Rect {
    let place = align.align_size_within_rect(galley.size(), room);
    painter.galley(place.min - galley.rect.min.to_vec2(), galley, ink);
    place
}

/// A wrapped label that screen readers get as `role`.
pub(in crate::ui) fn label(
    ui: &mut Ui,
    role: Role,
    text: &str,
    style: impl FnOnce(RichText) -> RichText,
) {
    let response = ui.add(Label::new(style(RichText::new(with_right_to_left_runs(text)))).wrap());
    response.widget_info(|| WidgetInfo::labeled(role, true, text));
}
