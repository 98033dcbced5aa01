//! The message that waits for the player to read it.

use egui::{Align, Align2, Area, Context, Frame, Id, Label, Layout, Margin, Order, Stroke, vec2};

use super::{
    view::View,
    widgets::{Button, CONTROL_HEIGHT, ROUNDING},
};
use crate::app::Action;

pub(super) fn show(ctx: &Context, view: &mut View<'_>) {
    let Some(text) = view.app.notice() else { return };
    let margin = Margin { left: 14, right: 2, top: 6, bottom: 6 };
    let width = (ctx.content_rect().width() - 24.0).min(520.0) - margin.sum().x;
    let frame = Frame::popup(&ctx.global_style())
        .fill(view.look.page)
        .stroke(Stroke::new(1.5, view.look.accent))
        .corner_radius(ROUNDING)
        .inner_margin(margin);
    // Each text is an area of its own, which is measured afresh.
    let area = Area::new(Id::unique(("notice", text))).order(Order::Foreground);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 10.0)).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(width, CONTROL_HEIGHT),
                Layout::right_to_left(Align::Center),
                |ui| {
                    view.button(
                        ui,
                        Button::link("OK").name("Dismiss").tip("Escape"),
                        Action::DismissNotice,
                    );
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(text).wrap())
                    });
                },
            );
        });
    });
}
