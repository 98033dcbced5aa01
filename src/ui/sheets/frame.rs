//! What every sheet has: its place, its title, a way out, and scrolling.

use egui::{
    Align, Align2, Color32, Context, CornerRadius, Frame, Id, Key, Margin, Modal, Role, ScrollArea,
    Sense, Ui, Vec2, WidgetInfo, vec2,
};

use crate::{
    text::Text,
    ui::{
        fonts::Weight,
        intent::{Intent, Sheet},
        layout::Arrangement,
        panels,
        view::{Button, View},
        widgets::{CONTROL_HEIGHT, fitted, paint_text, scroll_area, set_bounds},
    },
};

const PADDING: i8 = 16;
const ROUNDING: u8 = 18;
const TITLE_HEIGHT: f32 = CONTROL_HEIGHT + 10.0;

impl Sheet {
    pub(in crate::ui) fn show(&mut self, ctx: &Context, view: &mut View<'_>) {
        let (screen, look) = (ctx.content_rect().size(), view.look);
        let id = Id::unique(("sheet", self.title().to_string()));
        let (anchor, width, rounding) = match view.arrangement {
            Arrangement::Narrow => {
                let top_only = CornerRadius { nw: ROUNDING, ne: ROUNDING, sw: 0, se: 0 };
                (Align2::CENTER_BOTTOM, screen.x.min(520.0), top_only)
            }
            _ => {
                (Align2::CENTER_CENTER, (screen.x - 24.0).min(440.0), CornerRadius::same(ROUNDING))
            }
        };
        let tallest = screen.y - TITLE_HEIGHT - 44.0;
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(anchor, Vec2::ZERO).accessible_name(self.title()))
            .backdrop_color(Color32::from_black_alpha(if look.dark { 150 } else { 90 }))
            .frame(Frame::NONE.fill(look.panel).stroke(look.edge).corner_radius(rounding));
        let response = modal.show(ctx, |ui| {
            ui.set_width(width - 2.0 * look.edge.width);
            self.title_bar(ui, view);
            let area = ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
            scroll_area(ui, |ui| {
                area.content_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
                    scroll_by_key(ui, tallest);
                    panels::notice(ui, view);
                    self.body(ui, view);
                })
            });
            // Clear of the rounded corners, which scrolling would paint over.
            ui.add_space(12.0);
            ui.stack().iter().last().map(|dialog| dialog.unique_id)
        });
        if let Some(id) = response.inner {
            set_bounds(ctx, id, response.response.rect);
        }
        // egui places a sheet by its size in the last frame, so a new size needs one more.
        let size = response.response.rect.size();
        if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), size)) != size {
            ctx.request_repaint();
        }
        if response.backdrop_response.clicked() {
            view.intend(Intent::CloseSheet);
        }
    }

    fn title_bar(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), TITLE_HEIGHT));
        ui.add_space(-ui.spacing().item_spacing.y);
        let mut line = whole - Margin { left: PADDING + 2, right: 6, top: 8, bottom: 2 };
        let close = if self.is_question() { Text::Cancel } else { Text::Done };
        view.button_at(ui, &mut line, Align::Max, Button::new(close, Intent::CloseSheet).link());
        let title = self.title().to_string();
        let galley = fitted(ui, &title, Weight::Heavy, 22.0, line.size());
        let place = paint_text(ui.painter(), galley, Align2::LEFT_CENTER, line, view.look.text);
        ui.interact(place, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Heading, true, &title));
    }
}

/// The arrows scroll only while no control has them.
fn scroll_by_key(ui: &Ui, page: f32) {
    let line = if ui.memory(|memory| memory.focused().is_none()) { 40.0 } else { 0.0 };
    let keys = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    let distance = ui
        .input(|input| keys.iter().map(|&(key, step)| input.num_presses(key) as f32 * step).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
