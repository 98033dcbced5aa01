//! The few controls that the whole interface is made of. Each takes its size from its text.
//!
//! They know nothing of the game: what a click means is up to their [`Host`].
//!
//! None takes the keyboard's focus when it is clicked, so a click never steals the arrows.

mod button;
mod chart;
mod containers;
mod field;
mod flow;
mod icon;
mod labels;
mod meter;
mod radio;
mod row;
mod scrub;
mod segmented;
mod slider;

pub(super) use button::{Button, button_at, buttons};
pub(super) use chart::Chart;
pub(super) use containers::{framed, scroll_area, scrolling, set_bounds, within};
use egui::{Color32, CursorIcon, Rect, Response, Stroke, StrokeKind, Ui, os::OperatingSystem};
pub(super) use field::{Field, FieldContent};
pub(super) use icon::Icon;
pub(super) use labels::{fitted, label, paint_text, text_width, texts_measured_in};
pub(super) use meter::{Meter, meters, paint_bar};
pub(super) use radio::follows_arrow;
pub(super) use row::{Row, row};
pub(super) use segmented::{Segment, segmented};
pub(super) use slider::{Slider, shape_sliders};

use super::look::Look;
use crate::text::Text;

/// Enough for a thumb.
pub(super) const CONTROL_HEIGHT: f32 = 44.0;
pub(super) const ROUNDING: f32 = 10.0;
pub(super) const GAP: f32 = 8.0;

/// Whether fingers are, or may well be, what is pointing.
pub(super) fn is_touch(ui: &Ui) -> bool {
    let is_phone = matches!(ui.ctx().os(), OperatingSystem::Android | OperatingSystem::IOS);
    is_phone
        || ui.input(|input| {
            input.has_touch_screen() || input.content_rect().size().min_elem() < 500.0
        })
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
    if response.has_focus() {
        if response.gained_focus() {
            ui.scroll_to_rect(response.rect.expand(8.0), None);
        }
        let ring = Stroke::new(2.5, look.text);
        ui.painter().rect_stroke(rect.expand(1.5), ROUNDING + 1.5, ring, StrokeKind::Outside);
    }
}

/// What shows controls, and gets their clicks.
pub(super) trait Host<'a> {
    /// What a click asks for.
    type Intent;

    fn look(&self) -> &'a Look;
    fn allows(&self, intent: &Self::Intent) -> bool;
    /// Whether it opens something that has more choices.
    fn leads_on(&self, intent: &Self::Intent) -> bool;
    /// The name of the key that asks for the same.
    fn key_for(&self, intent: &Self::Intent, system: OperatingSystem) -> Option<String>;
    fn clicked(&mut self, intent: Self::Intent);
}

/// Gives a control its tooltip, which names the key, and acts on a click.
fn finish_control<'a, H: Host<'a>>(
    host: &mut H,
    mut response: Response,
    name: &str,
    is_terse: bool,
    intent: H::Intent,
) {
    if response.hovered() {
        let tip = match host.key_for(&intent, response.ctx.os()) {
            Some(key) => Some(Text::NameAndKey { name: name.into(), key }.to_string()),
            None => is_terse.then(|| name.into()),
        };
        if let Some(tip) = tip {
            response = response.on_hover_text(tip);
        }
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        host.clicked(intent);
    }
}
