use egui::{Align2, Color32, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::ui::look::{Look, Weight};

/// A label, a bar and a figure, on one line.
pub(in crate::ui) struct Meter<'a> {
    pub(in crate::ui) label: &'a str,
    /// How full the bar is, from 0 to 1.
    pub(in crate::ui) share: Option<f32>,
    pub(in crate::ui) colour: Color32,
    pub(in crate::ui) figure: &'a str,
}

impl Meter<'_> {
    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look, label_width: f32) {
        let Self { label, share, colour, figure } = self;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{label}: {figure}")));

        let (painter, font) = (ui.painter(), Weight::Regular.at(14.0));
        painter.text(rect.left_center(), Align2::LEFT_CENTER, label, font.clone(), look.text);
        painter.text(rect.right_center(), Align2::RIGHT_CENTER, figure, font, look.dim_text);
        let span = rect.left() + label_width..=rect.right() - 70.0;
        let rail = Rect::from_x_y_ranges(span, rect.y_range().shrink(5.0));
        painter.rect(rail, 5.0, look.control, look.edge, StrokeKind::Inside);
        if let Some(share) = share {
            let length = (rail.width() * share).max(rail.height());
            painter.rect_filled(rail.with_max_x(rail.left() + length), 5.0, colour);
        }
    }
}
