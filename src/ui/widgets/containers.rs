//! Cards and scrolling areas.

use egui::{
    Context, Frame, Id, Margin, Rect, Role, ScrollArea, Ui, UiBuilder, accesskit,
    scroll_area::ScrollAreaOutput,
};

use crate::ui::look::Look;

/// A part of the screen with a place of its own, whose widgets keep their ids whatever is beside it.
pub(in crate::ui) fn within(ui: &mut Ui, name: impl egui::AsIdSalt, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

/// Tells screen readers where a container is, which egui does only for widgets.
pub(in crate::ui) fn set_bounds(ctx: &Context, id: Id, Rect { min, max }: Rect) {
    let [x0, y0, x1, y1] = [min.x, min.y, max.x, max.y].map(f64::from);
    ctx.accesskit_node_builder(id, |node| node.set_bounds(accesskit::Rect { x0, y0, x1, y1 }));
}

/// Tells screen readers that what `show` shows can be scrolled.
pub(in crate::ui) fn scroll_area(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> ScrollAreaOutput<()>) {
    ui.scope_builder(UiBuilder::new().accessibility_role(Role::ScrollView), |ui| {
        show(ui);
        set_bounds(ui.ctx(), ui.unique_id(), ui.min_rect());
    });
}

/// Fills the room that is left, and scrolls if the contents need more.
pub(in crate::ui) fn scrolling(ui: &mut Ui, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scroll_area(ui, |ui| area.content_margin(margin).show(ui, contents));
}

pub(in crate::ui) fn framed(
    ui: &mut Ui,
    look: &Look,
    margin: Margin,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = Frame::NONE.fill(look.card).stroke(look.edge).corner_radius(12);
    frame.inner_margin(margin).show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}
