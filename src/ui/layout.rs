//! How a window of any size is divided.

use egui::{Margin, Rect, ScrollArea, Ui, Vec2, vec2};
use twenty48_save::player::Zoom;

use super::widgets::{scroll_area, within};

/// The least room that the layout works in, which is as far as zooming may shrink it.
const SMALLEST: f32 = 310.0;

/// Past this size the interface grows with the window.
const ROOMY: Vec2 = vec2(1440.0, 900.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrangement {
    /// A panel on each side of the board.
    Wide,
    /// One column beside the board, as on a phone held sideways.
    Sideways,
    /// A bar under the board.
    Narrow,
}

impl Arrangement {
    pub(super) fn of(size: Vec2) -> Self {
        if size.x >= 960.0 && size.y >= 520.0 && size.x > size.y {
            Self::Wide
        } else if size.x > size.y * 1.25 && size.x >= 480.0 {
            Self::Sideways
        } else {
            Self::Narrow
        }
    }
}

/// The zoom factor for a window of `size`, given in points before any zoom.
pub(super) fn zoom_factor(size: Vec2, zoom: Zoom) -> f32 {
    // In steps, since each new factor draws every glyph anew.
    let in_steps = |factor: f32| ((factor * 20.0).floor() / 20.0).max(1.0);
    (zoom.factor() * in_steps((size / ROOMY).min_elem())).min(in_steps(size.min_elem() / SMALLEST))
}

/// A part of the screen whose height has to be known before it is laid out, so that the rest can
/// have what is left. It has the height that it last needed, and a change repeats the frame's pass.
#[derive(Clone, Copy)]
pub(super) struct Measured(pub(super) &'static str);

impl Measured {
    pub(super) fn height(self, ui: &Ui) -> f32 {
        ui.data(|data| data.get_temp(ui.make_persistent_id(self.0))).unwrap_or(0.0)
    }

    /// Scrolls if `rect` is too low.
    pub(super) fn show(self, ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
        // Room for focus rings and for the highlight of a row.
        const BLEED: Margin = Margin::symmetric(8, 0);
        let mut height = 0.0;
        let area = ScrollArea::vertical().min_scrolled_height(0.0).content_margin(BLEED);
        scroll_area(&mut within(ui, self.0, rect + BLEED), |ui| {
            area.show(ui, |ui| {
                contents(ui);
                height = ui.min_rect().height().ceil();
            })
        });
        if height != self.height(ui) {
            let id = ui.make_persistent_id(self.0);
            ui.data_mut(|data| data.insert_temp(id, height));
            ui.ctx().request_discard(self.0);
            ui.ctx().request_repaint();
        }
    }

    /// Takes up to half of `room` off its bottom, and returns that part.
    pub(super) fn dock(self, ui: &Ui, room: &mut Rect, gap: f32) -> Rect {
        let height = self.height(ui).min(room.height() / 2.0);
        let dock = room.with_min_y(room.bottom() - height);
        room.max.y = dock.top() - if height > 0.0 { gap } else { 0.0 };
        dock
    }
}
