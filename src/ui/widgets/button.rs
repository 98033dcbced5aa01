use std::sync::Arc;

use egui::{
    Align, Align2, Color32, Galley, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{
    CONTROL_HEIGHT, GAP, Host, Icon, ROUNDING, finish_control,
    flow::{FlowItem, flow},
    labels::{paint_text, text_width, wrapped},
    reacting, show_focus,
};
use crate::ui::fonts::Weight;

const PADDING: f32 = 12.0;
const ICON_WIDTH: f32 = Icon::SIZE + 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ButtonStyle {
    Plain,
    /// The one thing to do next.
    Primary,
    /// Text alone, no wider than it needs to be.
    Link,
    /// A small rounded label with an icon.
    Chip,
    /// The icon alone, in a square.
    Icon,
    /// The icon, over a small label if there is room for that.
    Bar,
}

pub(in crate::ui) struct Button<I> {
    label: String,
    kind: ButtonStyle,
    icon: Option<Icon>,
    name: Option<String>,
    /// `None` while there is nothing that it could do.
    intent: Option<I>,
}

impl<I> Button<I> {
    pub(in crate::ui) fn new(label: impl Into<String>, intent: impl Into<I>) -> Self {
        Self::when(label, Some(intent))
    }

    pub(in crate::ui) fn when(label: impl Into<String>, intent: Option<impl Into<I>>) -> Self {
        let intent = intent.map(Into::into);
        Self { label: label.into(), kind: ButtonStyle::Plain, icon: None, name: None, intent }
    }

    pub(in crate::ui) fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    pub(in crate::ui) fn primary(self) -> Self {
        Self { kind: ButtonStyle::Primary, ..self }
    }

    pub(in crate::ui) fn link(self) -> Self {
        Self { kind: ButtonStyle::Link, icon: None, ..self }
    }

    pub(in crate::ui) fn chip(self) -> Self {
        Self { kind: ButtonStyle::Chip, ..self }
    }

    pub(in crate::ui) fn icon_only(self) -> Self {
        Self { kind: ButtonStyle::Icon, ..self }
    }

    pub(in crate::ui) fn in_bar(self) -> Self {
        Self { kind: ButtonStyle::Bar, ..self }
    }

    /// A shorter label for the screen. Screen readers and the tooltip keep the whole one.
    pub(in crate::ui) fn shown_as(self, label: impl Into<String>) -> Self {
        Self { name: Some(self.label), label: label.into(), ..self }
    }

    fn font(&self) -> egui::FontId {
        Weight::SemiBold.at(match self.kind {
            ButtonStyle::Bar => 11.0,
            ButtonStyle::Chip => 12.5,
            _ => 14.0,
        })
    }

    fn trim(&self) -> f32 {
        2.0 * PADDING + self.icon.map_or(0.0, |_| ICON_WIDTH)
    }

    /// The width at which the label takes one line.
    pub(in crate::ui) fn width(&self, ui: &Ui) -> f32 {
        match self.kind {
            ButtonStyle::Icon => CONTROL_HEIGHT,
            ButtonStyle::Bar => CONTROL_HEIGHT - GAP,
            _ => (text_width(ui, &self.label, self.font()) + self.trim()).max(CONTROL_HEIGHT),
        }
    }

    fn lay_out(&self, ui: &Ui, width: f32) -> Option<Arc<Galley>> {
        let lines = |width| wrapped(ui, &self.label, self.font(), width, Align::Center);
        match self.kind {
            ButtonStyle::Icon => None,
            ButtonStyle::Bar => Some(lines(f32::INFINITY)).filter(|it| it.size().x <= width - 4.0),
            _ => Some(lines(width - self.trim() + 1.0)),
        }
    }

    fn height(&self, label: Option<&Galley>) -> f32 {
        match (self.kind, label) {
            (ButtonStyle::Bar, _) => 50.0,
            (_, label) => label.map_or(0.0, |it| it.size().y + 16.0).max(CONTROL_HEIGHT),
        }
    }
}

/// Side by side and equally wide, as far as their labels allow. A button is enabled if its intent is allowed.
pub(in crate::ui) fn buttons<'a, H: Host<'a>>(
    host: &mut H,
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = Button<H::Intent>>,
) {
    let buttons = Vec::from_iter(buttons);
    let items = Vec::from_iter(buttons.iter().map(|button| FlowItem {
        width: button.width(ui),
        grows: !matches!(button.kind, ButtonStyle::Icon | ButtonStyle::Chip),
    }));
    let (room, mut buttons) = (ui.available_width(), buttons.into_iter());
    for line in flow(&items, room, GAP) {
        let line = Vec::from_iter(
            line.into_iter()
                .zip(&mut buttons)
                .map(|(span, button)| (span, button.lay_out(ui, span.span()), button)),
        );
        let heights = line.iter().map(|(_, label, button)| button.height(label.as_deref()));
        let (id, whole) = ui.allocate_space(vec2(room, heights.fold(0.0, f32::max)));
        for (index, (span, label, button)) in line.into_iter().enumerate() {
            let across = whole.left() + span.min..=whole.left() + span.max;
            let rect = Rect::from_x_y_ranges(across, whole.y_range());
            paint_button(host, ui, id.with(index), rect, button, label);
        }
    }
}

/// At one end of `room`, which is left with what the button doesn't take.
pub(in crate::ui) fn button_at<'a, H: Host<'a>>(
    host: &mut H,
    ui: &Ui,
    room: &mut Rect,
    end: Align,
    button: Button<H::Intent>,
) {
    let size = vec2(button.width(ui).min(room.width()), CONTROL_HEIGHT);
    let rect = Align2([end, Align::Center]).align_size_within_rect(size, *room);
    match end {
        Align::Max => room.max.x = rect.left() - GAP,
        _ => room.min.x = rect.right() + GAP,
    }
    let id = ui.make_persistent_id((button.name.as_ref().unwrap_or(&button.label), end));
    let label = button.lay_out(ui, size.x);
    paint_button(host, ui, id, rect, button, label);
}

fn paint_button<'a, H: Host<'a>>(
    host: &mut H,
    ui: &Ui,
    id: Id,
    rect: Rect,
    button: Button<H::Intent>,
    label: Option<Arc<Galley>>,
) {
    let (look, kind) = (host.look(), button.kind);
    let intent = button.intent.filter(|it| ui.is_enabled() && host.allows(it));
    let response =
        ui.interact(rect, id, if intent.is_some() { Sense::click() } else { Sense::CLICK });
    let name = button.name.as_ref().unwrap_or(&button.label);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, intent.is_some(), name));

    let (fill, ink, edge) = match kind {
        ButtonStyle::Primary => (look.accent, look.on_accent, Stroke::NONE),
        ButtonStyle::Link => (Color32::TRANSPARENT, look.text, Stroke::NONE),
        _ => (look.control, look.text, look.edge),
    };
    let (fill, ink) = match intent {
        Some(_) => (reacting(&response, fill, ink), ink),
        None if kind == ButtonStyle::Primary => (look.control, look.text.gamma_multiply(0.4)),
        None => (fill.gamma_multiply(0.55), ink.gamma_multiply(0.4)),
    };
    let is_slim = matches!(kind, ButtonStyle::Link | ButtonStyle::Chip);
    let body = rect.shrink2(vec2(0.0, if is_slim { 6.0 } else { 0.0 }));
    let rounding = if kind == ButtonStyle::Chip { body.height() / 2.0 } else { ROUNDING };
    let painter = ui.painter();
    painter.rect(body, rounding, fill, edge, StrokeKind::Inside);

    let is_terse = label.is_none() || button.name.is_some();
    let icon_at = match label {
        None => rect.center(),
        Some(label) if kind == ButtonStyle::Bar => {
            paint_text(painter, label, Align2::CENTER_BOTTOM, rect.shrink(6.0), ink);
            rect.center() - vec2(0.0, 8.0)
        }
        Some(label) => {
            let shift = button.icon.map_or(Vec2::ZERO, |_| vec2(ICON_WIDTH / 2.0, 0.0));
            let text =
                paint_text(painter, label, Align2::CENTER_CENTER, rect.translate(shift), ink);
            text.left_center() - vec2(ICON_WIDTH - Icon::SIZE / 2.0, 0.0)
        }
    };
    if let Some(icon) = button.icon {
        icon.paint(painter, icon_at, ink);
    }
    show_focus(ui, look, &response, body);
    if let Some(intent) = intent {
        finish_control(host, response, name, is_terse, intent);
    }
}
