use egui::{Align2, Color32, CursorIcon, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{CONTROL_HEIGHT, ROUNDING, reacting, show_focus};
use crate::ui::{
    look::{Look, Weight},
    view::Intent,
};

const INSET: f32 = 3.0;

pub(in crate::ui) struct Segment<T = Intent> {
    label: String,
    /// For screen readers and the tooltip, where the label is too terse.
    name: Option<&'static str>,
    selected: bool,
    choice: T,
}

impl Segment {
    pub(in crate::ui) fn new(
        label: impl Into<String>,
        selected: bool,
        intent: impl Into<Intent>,
    ) -> Self {
        Self::of(label, selected, intent.into())
    }
}

impl<T> Segment<T> {
    pub(in crate::ui) fn of(label: impl Into<String>, selected: bool, choice: T) -> Self {
        Self { label: label.into(), name: None, selected, choice }
    }

    pub(in crate::ui) fn name(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }
}

/// A row of choices. Returns the one that was clicked.
pub(in crate::ui) fn segmented<T>(
    ui: &mut Ui,
    look: &Look,
    segments: impl IntoIterator<Item = Segment<T>>,
) -> Option<T> {
    let (id, track) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let painter = ui.painter();
    painter.rect(track, ROUNDING, look.control, look.edge, StrokeKind::Inside);

    let font = Weight::SemiBold.at(13.0);
    let measure = |segment: Segment<T>| {
        let label =
            painter.layout_no_wrap(segment.label.clone(), font.clone(), Color32::PLACEHOLDER);
        (segment, label)
    };
    let segments: Vec<_> = segments.into_iter().map(measure).collect();
    // No label counts as narrower than this, which keeps "…" wide enough for a thumb.
    let width_of = |label: &egui::Galley| label.size().x.max(24.0);
    let labels_width: f32 = segments.iter().map(|(_, label)| width_of(label)).sum();
    let padding = (track.width() - labels_width) / segments.len() as f32;

    let mut left = track.left();
    let mut clicked = None;
    for (index, (segment, label)) in segments.into_iter().enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + width_of(&label) + padding, track.y_range());
        left = rect.right();
        let mut response = ui.interact(rect, id.with(index), Sense::click());
        let name = segment.name.unwrap_or(&segment.label);
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), segment.selected, name)
        });

        let (thumb, rounding) = (rect.shrink(INSET), ROUNDING - INSET);
        let ink = if segment.selected {
            painter.rect_filled(
                thumb.translate(vec2(0.0, 1.0)),
                rounding,
                Color32::from_black_alpha(30),
            );
            painter.rect_filled(thumb, rounding, look.selected);
            look.on_selected
        } else {
            if response.hovered() {
                painter.rect_filled(
                    thumb,
                    rounding,
                    reacting(&response, Color32::TRANSPARENT, look.text),
                );
            }
            look.dim_text
        };
        painter.galley(
            Align2::CENTER_CENTER.align_size_within_rect(label.size(), rect).min,
            label,
            ink,
        );
        show_focus(ui, look, &response, thumb);

        if let Some(name) = segment.name {
            response = response.on_hover_text(name);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            clicked = Some(segment.choice);
        }
    }
    clicked
}
