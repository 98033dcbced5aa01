//! Cards, folding sections and scrolling areas.

use egui::{
    Context, Frame, Id, Margin, Rect, Role, ScrollArea, Ui, UiBuilder, accesskit,
    scroll_area::ScrollAreaOutput,
};
use twenty48_save::player::{Section, Setting};

use super::Row;
use crate::{text::Text, ui::view::View};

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

impl View<'_> {
    fn framed(&mut self, ui: &mut Ui, margin: Margin, contents: impl FnOnce(&mut Ui, &mut Self)) {
        let frame = Frame::NONE.fill(self.look.card).stroke(self.look.edge).corner_radius(12);
        frame.inner_margin(margin).show(ui, |ui| {
            ui.take_available_width();
            contents(ui, self);
        });
    }

    pub(in crate::ui) fn card(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Self)) {
        self.framed(ui, Margin::same(14), contents);
    }

    /// A card of rows.
    pub(in crate::ui) fn group(&mut self, ui: &mut Ui, rows: impl FnOnce(&mut Ui, &mut Self)) {
        self.framed(ui, Margin::symmetric(14, 4), |ui, view| {
            ui.spacing_mut().item_spacing.y = 0.0;
            rows(ui, view);
        });
    }

    /// Whether a section is unfolded, and the change that a click on it makes.
    pub(in crate::ui) fn fold_state(&self, section: Section) -> (bool, Setting) {
        let mut unfolded = self.app.settings().unfolded.clone();
        let is_open = unfolded.remove(&section);
        unfolded.extend((!is_open).then_some(section));
        (is_open, Setting::Unfolded(unfolded))
    }

    pub(in crate::ui) fn folding(
        &mut self,
        ui: &mut Ui,
        section: Section,
        label: Text,
        contents: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let (is_open, toggle) = self.fold_state(section);
        ui.scope(|ui| {
            self.row(ui, Row::new(label, toggle).quiet().fold(is_open));
            if is_open {
                contents(ui, self);
            }
        });
    }
}
