use egui::{Color32, CursorIcon, Id, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{CONTROL_HEIGHT, Icon, ROUNDING, is_touch, line_with_figure, reacting, show_focus};
use crate::ui::look::{Look, Weight};

#[derive(Clone, Copy)]
enum Kind<'a> {
    Plain,
    Primary,
    /// Text in the accent colour, no wider than it needs to be.
    Link,
    /// A label on the left, and this value on the right.
    Row(&'a str),
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Button<'a> {
    label: &'a str,
    kind: Kind<'a>,
    icon: Option<Icon>,
    /// Of a link's label or a row's value.
    emphasis: Weight,
    is_marked: bool,
    name: Option<&'a str>,
    tip: Option<&'a str>,
}

impl<'a> Button<'a> {
    pub(in crate::ui) const fn new(label: &'a str) -> Self {
        Self {
            label,
            kind: Kind::Plain,
            icon: None,
            emphasis: Weight::SemiBold,
            is_marked: false,
            name: None,
            tip: None,
        }
    }

    pub(in crate::ui) const fn icon(icon: Icon, name: &'a str) -> Self {
        Self { icon: Some(icon), ..Self::new("").name(name) }
    }

    pub(in crate::ui) const fn link(label: &'a str) -> Self {
        Self { kind: Kind::Link, ..Self::new(label) }
    }

    pub(in crate::ui) const fn row(label: &'a str, value: &'a str) -> Self {
        Self { kind: Kind::Row(value), ..Self::new(label) }
    }

    pub(in crate::ui) const fn primary(self) -> Self {
        Self { kind: Kind::Primary, ..self }
    }

    /// For text that a player wrote: only the regular weight has more than ASCII.
    pub(in crate::ui) const fn in_any_script(self) -> Self {
        Self { emphasis: Weight::Regular, ..self }
    }

    /// A row in the accent colour.
    pub(in crate::ui) const fn marked(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }

    /// What a screen reader says, where the label is too terse.
    pub(in crate::ui) const fn name(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// The tooltip, which names the key.
    pub(in crate::ui) const fn tip(self, tip: &'a str) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// Whether it was clicked, unless by the second tap of a double tap whose first tap put it
    /// under the finger.
    pub(in crate::ui) fn was_meant(self, response: &Response) -> bool {
        if !response.clicked() {
            return false;
        }
        let (key, this) = (Id::unique("last button"), Id::unique((self.label, self.name)));
        let is_repeat = response.double_clicked() || response.triple_clicked();
        response.ctx.data_mut(|data| {
            let is_meant = !is_repeat || data.get_temp(key) == Some(this);
            if is_meant {
                data.insert_temp(key, this);
            }
            is_meant
        })
    }

    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look) -> Response {
        let (fill, ink, weight) = match self.kind {
            Kind::Plain => (look.control, look.text, Weight::SemiBold),
            Kind::Primary => (look.accent, look.on_accent, Weight::SemiBold),
            Kind::Link => (Color32::TRANSPARENT, look.accent, self.emphasis),
            Kind::Row(_) if self.is_marked => (Color32::TRANSPARENT, look.accent, Weight::Regular),
            Kind::Row(_) => (Color32::TRANSPARENT, look.text, Weight::Regular),
        };
        let label = ui.painter().layout_no_wrap(self.label.into(), weight.at(14.0), ink);
        let size = match self.kind {
            Kind::Link => vec2((label.size().x + 16.0).max(CONTROL_HEIGHT), CONTROL_HEIGHT),
            Kind::Row(_) if !is_touch(ui) => vec2(ui.available_width(), 32.0),
            _ => vec2(ui.available_width(), CONTROL_HEIGHT),
        };
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| {
            let name = match (self.name, self.kind) {
                (Some(name), _) => name.into(),
                (None, Kind::Row(value)) => format!("{}: {value}", self.label),
                (None, _) => self.label.into(),
            };
            WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
        });

        let (body, edge) = match self.kind {
            Kind::Plain => (rect, look.edge),
            Kind::Primary => (rect, Default::default()),
            Kind::Link => (rect.shrink2(vec2(0.0, 6.0)), Default::default()),
            Kind::Row(_) => (rect.expand2(vec2(8.0, 0.0)), Default::default()),
        };
        let painter = ui.painter();
        painter.rect(body, ROUNDING, reacting(&response, fill, ink), edge, StrokeKind::Inside);
        if let Kind::Row(value) = self.kind {
            line_with_figure(
                ui,
                rect,
                (self.label, weight.at(14.0)),
                (value, self.emphasis.at(14.0)),
                ink,
            );
        } else {
            painter.galley(rect.center() - label.size() / 2.0, label, ink);
        }
        self.icon.into_iter().for_each(|icon| icon.paint(painter, rect.center(), ink));
        show_focus(ui, look, &response, body);

        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        match self.tip {
            Some(tip) => {
                response.on_hover_text(format!("{} ({tip})", self.name.unwrap_or(self.label)))
            }
            None => response,
        }
    }
}
