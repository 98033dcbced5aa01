//! Text in its few styles.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontId, Galley, Label, Painter, Rect, RichText, Ui, Vec2,
    text::LayoutJob,
};

use crate::ui::{look::Weight, view::View};

pub(in crate::ui) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// Wrapped to `width`, with its lines aligned by `align`.
pub(super) fn wrapped(ui: &Ui, text: &str, font: FontId, width: f32, align: Align) -> Arc<Galley> {
    let job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width.max(1.0).round());
    ui.painter().layout_job(LayoutJob { halign: align, ..job })
}

/// Centred lines at `size`, or as much smaller as `room` demands.
pub(in crate::ui) fn fitted(
    ui: &Ui,
    text: &str,
    weight: Weight,
    mut size: f32,
    room: Vec2,
) -> Arc<Galley> {
    loop {
        let galley = wrapped(ui, text, weight.at(size), room.x, Align::Center);
        let breaks_a_word = galley.rows.len() > text.split_whitespace().count().max(1);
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

impl View<'_> {
    pub(in crate::ui) fn text(
        &self,
        ui: &mut Ui,
        text: impl Into<String>,
        font: FontId,
        ink: Color32,
    ) {
        ui.add(Label::new(RichText::new(text).font(font).color(ink)).wrap());
    }

    pub(in crate::ui) fn title(&self, ui: &mut Ui, text: impl Into<String>) {
        self.text(ui, text, Weight::Heavy.at(22.0), self.look.text);
    }

    pub(in crate::ui) fn heading(&self, ui: &mut Ui, text: impl Into<String>) {
        ui.add_space(12.0);
        let text = RichText::new(text.into().to_uppercase()).font(Weight::SemiBold.at(11.0));
        ui.add(Label::new(text.color(self.look.dim_text).extra_letter_spacing(0.8)).wrap());
    }

    pub(in crate::ui) fn body(&self, ui: &mut Ui, text: impl Into<String>) {
        self.text(ui, text, Weight::Regular.at(14.0), self.look.text);
    }

    pub(in crate::ui) fn note(&self, ui: &mut Ui, text: impl Into<String>) {
        self.text(ui, text, Weight::Regular.at(13.0), self.look.dim_text);
    }

    /// Takes a place among the widgets even with no error, so that one renumbers nothing after it.
    pub(in crate::ui) fn error(&self, ui: &mut Ui, text: Option<impl Into<String>>) {
        match text {
            Some(text) => self.text(ui, text, Weight::Regular.at(14.0), self.look.bad()),
            None => ui.skip_ahead_auto_ids(1),
        }
    }
}
