use egui::{
    Align, Align2, Color32, CursorIcon, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::{
    CONTROL_HEIGHT, Icon, ROUNDING,
    flow::{FlowItem, flow},
    follows_arrow,
    labels::{paint_text, wrapped},
    reacting, show_focus,
};
use crate::ui::{fonts::Weight, look::Look};

const INSET: f32 = 3.0;
const PADDING: f32 = 7.0;

pub(in crate::ui) struct Segment<T> {
    label: String,
    /// Shown in place of the label, which is then the tooltip.
    icon: Option<Icon>,
    selected: bool,
    choice: T,
}

impl<T> Segment<T> {
    pub(in crate::ui) fn new(label: impl Into<String>, selected: bool, choice: T) -> Self {
        Self { label: label.into(), icon: None, selected, choice }
    }

    pub(in crate::ui) fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }
}

/// A row of choices, or several rows if they need that. Returns the one that was clicked.
pub(in crate::ui) fn segmented<T>(
    ui: &mut Ui,
    look: &Look,
    segments: impl IntoIterator<Item = Segment<T>>,
) -> Option<T> {
    let room = ui.available_width();
    let segments = Vec::from_iter(segments.into_iter().map(|segment| {
        let label = || {
            wrapped(
                ui,
                &segment.label,
                Weight::SemiBold.at(13.0),
                room - 2.0 * PADDING,
                Align::Center,
            )
        };
        (segment.icon.is_none().then(label), segment)
    }));
    let items = Vec::from_iter(segments.iter().map(|(label, _)| FlowItem {
        width: label.as_ref().map_or(Icon::SIZE, |it| it.size().x.max(Icon::SIZE)) + 2.0 * PADDING,
        grows: true,
    }));
    let lines = flow(&items, room, 0.0);
    let (id, track) = ui.allocate_space(vec2(room, CONTROL_HEIGHT * lines.len() as f32));
    let painter = ui.painter();
    painter.rect(track, ROUNDING, look.control, look.edge, StrokeKind::Inside);

    let places = lines.iter().enumerate().flat_map(|(line, spans)| {
        let top = line as f32 * CONTROL_HEIGHT;
        spans.iter().map(move |&span| Rect::from_x_y_ranges(span, top..=top + CONTROL_HEIGHT))
    });
    let mut clicked = None;
    for (index, (rect, (label, segment))) in places.zip(segments).enumerate() {
        let rect = rect.translate(track.min.to_vec2());
        let mut response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::RadioButton,
                ui.is_enabled(),
                segment.selected,
                &segment.label,
            )
        });
        // The one with an icon opens more choices, which an arrow key shouldn't do in passing.
        let is_arrowed = segment.icon.is_none() && follows_arrow(ui, id, &response);
        let thumb = rect.shrink(INSET);
        let (fill, ink) = match segment.selected {
            true => (look.selected, look.on_selected),
            false => (reacting(&response, Color32::TRANSPARENT, look.text), look.dim_text),
        };
        if fill != Color32::TRANSPARENT {
            painter.rect_filled(thumb, ROUNDING - INSET, fill);
        }
        label
            .into_iter()
            .for_each(|it| _ = paint_text(painter, it, Align2::CENTER_CENTER, rect, ink));
        if let Some(icon) = segment.icon {
            icon.paint(painter, rect.center(), ink);
            response = response.on_hover_text(segment.label);
        }
        show_focus(ui, look, &response, thumb);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() || is_arrowed {
            clicked = Some(segment.choice);
        }
    }
    clicked
}
