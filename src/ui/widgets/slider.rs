use std::ops::RangeInclusive;

use egui::{
    Color32, CursorIcon, EventFilter, Id, Key, Rect, Response, Ui, Vec2, WidgetInfo,
    accesskit::{Action, ActionData},
    emath::Numeric,
    pos2, vec2,
};
use twenty48_core::Shape;

use super::{CONTROL_HEIGHT, Host, Row, is_touch, row, scrub::scrub, show_focus};
use crate::{text::Text, ui::look::Look};

const KNOB_RADIUS: f32 = 9.0;

pub(in crate::ui) struct Slider<T> {
    pub(in crate::ui) label: Text,
    pub(in crate::ui) value: T,
    pub(in crate::ui) range: RangeInclusive<T>,
    pub(in crate::ui) step: T,
}

/// Rows and columns side by side. Returns the shape that they stand at.
pub(in crate::ui) fn shape_sliders<'a>(
    ui: &mut Ui,
    host: &mut impl Host<'a>,
    shape: Shape,
) -> Shape {
    let mut side = |ui: &mut Ui, label, value: usize| {
        let slider = Slider { label, value, range: Shape::SIDES, step: 1 };
        slider.show(ui, host, value.to_string()).unwrap_or(value)
    };
    let sides = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left, right]| {
            Shape::new(
                side(left, Text::Rows, shape.rows()),
                side(right, Text::Columns, shape.cols()),
            )
        })
    });
    sides.inner.unwrap_or(shape)
}

impl<T: Numeric> Slider<T> {
    /// Under a line with its label and `reading`. Returns the new value, if it was changed.
    pub(in crate::ui) fn show<'a>(
        self,
        ui: &mut Ui,
        host: &mut impl Host<'a>,
        reading: impl Into<String>,
    ) -> Option<T> {
        let (id, reading) = (self.id(ui), reading.into());
        row(host, ui, Row::label(self.label.clone()).value(reading.clone()));
        ui.add_space(-ui.spacing().item_spacing.y);
        let height = if is_touch(ui) { CONTROL_HEIGHT } else { 26.0 };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let changed = self.show_at(ui, host.look(), rect);
        ui.ctx().accesskit_node_builder(id, |node| node.set_value(reading));
        changed
    }

    fn id(&self, ui: &Ui) -> Id {
        ui.make_persistent_id(self.label.to_string())
    }

    /// The bare track.
    pub(in crate::ui) fn show_at(self, ui: &Ui, look: &Look, rect: Rect) -> Option<T> {
        let id = self.id(ui);
        let (response, pointer) = scrub(ui, rect, id);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let travel = rect.x_range().shrink(KNOB_RADIUS);
        let travel = f64::from(travel.min)..=f64::from(travel.max);
        let [least, most, step] =
            [*self.range.start(), *self.range.end(), self.step].map(T::to_f64);

        let pointed = pointer.map(|at| egui::remap(at.x.into(), travel.clone(), least..=most));
        let wanted = pointed.or_else(|| self.typed(ui, &response));
        let value = wanted
            .map_or(self.value.to_f64(), |it| ((it / step).round() * step).clamp(least, most));

        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value, &self.label));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_min_numeric_value(least);
            node.set_max_numeric_value(most);
            node.set_numeric_value_step(step);
            [Action::SetValue, Action::Increment, Action::Decrement].map(|it| node.add_action(it))
        });

        let painter = ui.painter();
        let knob = pos2(egui::remap(value, least..=most, travel) as f32, rect.center().y);
        let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
        painter.rect(rail, 3.0, look.control, look.edge, egui::StrokeKind::Inside);
        painter.rect_filled(rail.with_max_x(knob.x), 3.0, look.dim_text);
        painter.circle_filled(
            knob + vec2(0.0, 0.7),
            KNOB_RADIUS + 0.8,
            Color32::from_black_alpha(56),
        );
        painter.circle_filled(knob, KNOB_RADIUS, Color32::WHITE);
        show_focus(
            ui,
            look,
            &response,
            Rect::from_center_size(knob, Vec2::splat(2.0 * KNOB_RADIUS)),
        );

        (value != self.value.to_f64()).then(|| T::from_f64(value))
    }

    /// The value that keys or a screen reader ask for.
    fn typed(&self, ui: &Ui, response: &Response) -> Option<f64> {
        let focused = response.has_focus();
        if focused {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        }
        ui.input(|input| {
            let count = |keys: &[Key], action| {
                let presses: usize =
                    keys.iter().filter(|_| focused).map(|&key| input.num_presses(key)).sum();
                (presses + input.num_accesskit_action_requests(response.id, action)) as f64
            };
            let steps = count(&[Key::ArrowRight, Key::ArrowUp], Action::Increment)
                - count(&[Key::ArrowLeft, Key::ArrowDown], Action::Decrement);
            let mut requests = input.accesskit_action_requests(response.id, Action::SetValue);
            match requests.next().and_then(|request| request.data.as_ref()) {
                Some(&ActionData::NumericValue(value)) => Some(value),
                _ if focused && input.key_pressed(Key::Home) => Some(0.0),
                _ if focused && input.key_pressed(Key::End) => Some(self.range.end().to_f64()),
                _ => (steps != 0.0).then(|| self.value.to_f64() + steps * self.step.to_f64()),
            }
        })
    }
}
