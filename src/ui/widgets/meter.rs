use egui::{Align2, Color32, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::labels::{fitted, paint_text, text_width};
use crate::ui::{fonts::Weight, look::Look};

const HEIGHT: f32 = 22.0;
const SIZE: f32 = 13.5;

/// A label, a bar and a figure, on one line.
pub(in crate::ui) struct Meter {
    pub(in crate::ui) label: String,
    /// How full the bar is, from 0 to 1.
    pub(in crate::ui) share: f32,
    pub(in crate::ui) colour: Color32,
    pub(in crate::ui) figure: String,
}

/// One under the other, with their bars lined up.
pub(in crate::ui) fn meters(ui: &mut Ui, look: &Look, meters: impl IntoIterator<Item = Meter>) {
    let (meters, room) = (Vec::from_iter(meters), ui.available_width());
    let column = |text: fn(&Meter) -> &String, least| {
        let widths = meters.iter().map(|it| text_width(ui, text(it), Weight::Regular.at(SIZE)));
        widths.fold(least, f32::max).min(room * 0.4)
    };
    // Figures that change at every move would make a narrower column tremble.
    let (left, right) = (column(|it| &it.label, 0.0), column(|it| &it.figure, 56.0));
    let (id, whole) = ui.allocate_space(vec2(room, HEIGHT * meters.len() as f32));
    for (index, Meter { label, share, colour, figure }) in meters.into_iter().enumerate() {
        let rect =
            Rect::from_min_size(whole.min + vec2(0.0, HEIGHT * index as f32), vec2(room, HEIGHT));
        let response = ui.interact(rect, id.with(index), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{label}: {figure}")));
        let text = |text: &str, width: f32| {
            fitted(ui, text, Weight::Regular, SIZE, vec2(width + 1.0, HEIGHT))
        };
        let painter = ui.painter();
        paint_text(painter, text(&label, left), Align2::LEFT_CENTER, rect, look.text);
        paint_text(painter, text(&figure, right), Align2::RIGHT_CENTER, rect, look.dim_text);
        let span = rect.left() + left + 10.0..=rect.right() - right - 6.0;
        let rail = Rect::from_x_y_ranges(span, rect.y_range().shrink(7.0));
        paint_bar(painter, look, rail, share, colour);
    }
}

pub(in crate::ui) fn paint_bar(
    painter: &egui::Painter,
    look: &Look,
    rail: Rect,
    share: f32,
    colour: Color32,
) {
    painter.rect(rail, 4.0, look.control, look.edge, StrokeKind::Inside);
    if share > 0.0 {
        let length = (rail.width() * share.min(1.0)).max(2.0);
        painter.rect_filled(rail.with_max_x(rail.left() + length), 4.0, colour);
    }
}
