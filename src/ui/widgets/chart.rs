use egui::{Color32, CursorIcon, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use egui_plot::{Line, Plot, Points, VLine};

use crate::ui::look::Look;

const HEIGHT: f32 = 84.0;

/// A bare line, whose figures show under the pointer.
pub(in crate::ui) struct Chart<'a> {
    pub(in crate::ui) name: &'a str,
    /// From left to right.
    pub(in crate::ui) points: Vec<[f64; 2]>,
    pub(in crate::ui) describe: &'a dyn Fn([f64; 2]) -> String,
    pub(in crate::ui) marks: Vec<([f64; 2], Color32)>,
    /// A place on a chart that can be clicked, and the span that it can take.
    pub(in crate::ui) cursor: Option<(f64, [f64; 2])>,
}

impl<'a> Chart<'a> {
    pub(in crate::ui) fn new(
        name: &'a str,
        points: Vec<[f64; 2]>,
        describe: &'a dyn Fn([f64; 2]) -> String,
    ) -> Self {
        Self { name, points, describe, marks: Vec::new(), cursor: None }
    }

    /// Returns the place that is being clicked or dragged to.
    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look) -> Option<f64> {
        let Self { name, points, describe, marks, cursor } = self;
        // With at least a tenth of its height in view, a ripple doesn't look like a fall.
        let heights = || points.iter().map(|[_, y]| *y);
        let floor = heights().fold(0.9 * heights().fold(0.0, f64::max), f64::min);
        let mut plot = Plot::new(name)
            .height(HEIGHT)
            .include_y(floor)
            .set_margin_fraction(vec2(0.02, 0.1))
            .sense(if cursor.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::hover() })
            .show_axes(false)
            .show_grid(false)
            .show_background(false)
            .show_x(false)
            .show_y(false)
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false);
        if let Some((_, [first, last])) = cursor {
            plot = plot.include_x(first).include_x(last);
        }
        let shown = plot.show(ui, |plot| {
            if let Some((at, _)) = cursor {
                plot.vline(VLine::new("", at).stroke(Stroke::new(1.5, look.dim_text)));
            }
            let line = Line::new("", points.clone()).stroke(Stroke::new(2.0, look.accent));
            plot.line(line.fill(floor as f32).fill_alpha(0.07));
            let lone = points.first().filter(|_| points.len() == 1).map(|&it| (it, look.accent));
            for &(point, colour) in marks.iter().chain(&lone) {
                plot.points(Points::new("", point).radius(4.0).color(colour));
            }
        });

        let (mut response, transform) = (shown.response, shown.transform);
        let rule = Stroke::new(1.0, look.dim_text.gamma_multiply(0.25));
        ui.painter().hline(response.rect.x_range(), response.rect.bottom(), rule);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{name} chart")));
        let place = |at| transform.value_from_position(at).x;
        let nearest = |x: f64| {
            let distance = |point: &[f64; 2]| (point[0] - x).abs();
            points.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        if let Some(point) = response.hover_pos().map(place).and_then(nearest) {
            response = response.on_hover_text_at_pointer(describe(point));
        }
        let pointer = cursor.and(response.interact_pointer_pos());
        response.on_hover_cursor(cursor.map_or(CursorIcon::Default, |_| CursorIcon::PointingHand));
        // A click near a mark means that mark, which one pixel of a long game can't pick out.
        let pointer = pointer?;
        let is_near = |x: &f64| (transform.position_from_point_x(*x) - pointer.x).abs() < 5.0;
        Some(marks.iter().map(|([x, _], _)| *x).find(is_near).unwrap_or(place(pointer)))
    }
}
