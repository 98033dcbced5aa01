//! The few controls that the whole interface is made of.
//!
//! None takes the keyboard's focus when it is clicked, so a click never steals the arrows.

mod button;
mod chart;
mod field;
mod icon;
mod meter;
mod segmented;
mod slider;

pub(super) use button::Button;
pub(super) use chart::Chart;
use egui::{
    Align2, Color32, FontId, Frame, Rect, Response, RichText, Stroke, StrokeKind, Ui,
    text::{LayoutJob, TextWrapping},
};
pub(super) use field::Field;
pub(super) use icon::Icon;
pub(super) use meter::Meter;
pub(super) use segmented::{Segment, segmented};
pub(super) use slider::{Slider, shape_sliders};

use super::look::{Look, Weight};

/// Enough for a thumb.
pub(super) const CONTROL_HEIGHT: f32 = 44.0;
pub(super) const ROUNDING: f32 = 10.0;

/// Whether fingers are, or may well be, what is pointing.
pub(super) fn is_touch(ui: &Ui) -> bool {
    ui.input(|input| input.has_touch_screen() || input.content_rect().size().min_elem() < 500.0)
}

pub(super) fn heading(ui: &mut Ui, look: &Look, text: &str) {
    ui.add_space(18.0);
    let text = RichText::new(text.to_uppercase()).font(Weight::SemiBold.at(11.0));
    ui.label(text.color(look.dim_text).extra_letter_spacing(0.8));
}

pub(super) fn note(ui: &mut Ui, look: &Look, text: impl Into<String>) {
    ui.label(RichText::new(text).font(Weight::Regular.at(13.0)).color(look.dim_text));
}

pub(super) fn field_frame(look: &Look) -> Frame {
    Frame::NONE.fill(look.control).stroke(look.edge).corner_radius(ROUNDING).inner_margin(12)
}

/// A figure at the right of `rect`, and on the left as much of a text as there is room for.
pub(super) fn line_with_figure(
    ui: &Ui,
    rect: Rect,
    text: (&str, FontId),
    figure: (&str, FontId),
    ink: Color32,
) {
    let paint = |(text, font): (&str, FontId), width, align: Align2| {
        let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
        job.wrap = TextWrapping::truncate_at_width(width);
        let galley = ui.painter().layout_job(job);
        let place = align.align_size_within_rect(galley.size(), rect);
        ui.painter().galley(place.min, galley, ink);
        place
    };
    // A player's name can be longer than any figure.
    let figure = paint(figure, 0.7 * rect.width(), Align2::RIGHT_CENTER);
    paint(text, figure.left() - rect.left() - 6.0, Align2::LEFT_CENTER);
}

/// `fill`, nearer to `ink` under the pointer and nearer still while pressed.
pub(super) fn reacting(response: &Response, fill: Color32, ink: Color32) -> Color32 {
    let amount = match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => 0.16,
        (false, true) => 0.07,
        (false, false) => 0.0,
    };
    fill.lerp_to_gamma(ink, amount)
}

/// Rings a control that has the keyboard's focus, and scrolls it into view.
pub(super) fn show_focus(ui: &Ui, look: &Look, response: &Response, rect: Rect) {
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(8.0), None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.5, look.text);
        ui.painter().rect_stroke(rect.expand(1.5), ROUNDING + 1.5, ring, StrokeKind::Outside);
    }
}
