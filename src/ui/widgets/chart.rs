use egui::{Align2, Color32, Mesh, Rangef, Role, Sense, Stroke, Ui, WidgetInfo, pos2, remap, vec2};

use super::{scrub::scrub, text_width};
use crate::{
    text::Text,
    ui::{fonts::Weight, look::Look},
};

const HEIGHT: f32 = 92.0;
const MARK_RADIUS: f32 = 9.0;
const LABEL_SIZE: f32 = 11.0;

/// A line, whose figures show under the pointer.
pub(in crate::ui) struct Chart<'a> {
    pub(in crate::ui) name: Text,
    /// From left to right.
    pub(in crate::ui) points: Vec<[f64; 2]>,
    pub(in crate::ui) describe: &'a dyn Fn([f64; 2]) -> Text,
    /// Labels along the bottom. One that would touch an earlier one is left out.
    pub(in crate::ui) ticks: Vec<(f64, String)>,
    /// For shares: the height at the top. The chart then starts from 0, and is labelled in percent.
    pub(in crate::ui) top_share: Option<f64>,
    pub(in crate::ui) height: f32,
    /// Of the line, if that isn't the usual one.
    pub(in crate::ui) colour: Option<Color32>,
    /// A second, fainter line to compare with.
    pub(in crate::ui) beside: Vec<[f64; 2]>,
    /// These are numbered from 1.
    pub(in crate::ui) marks: Vec<([f64; 2], Color32)>,
    /// A place on a chart that can be clicked, and the span that it can take.
    pub(in crate::ui) cursor: Option<(f64, [f64; 2])>,
}

impl<'a> Chart<'a> {
    pub(in crate::ui) fn new(
        name: Text,
        points: Vec<[f64; 2]>,
        describe: &'a dyn Fn([f64; 2]) -> Text,
    ) -> Self {
        Self {
            name,
            points,
            describe,
            ticks: Vec::new(),
            top_share: None,
            height: HEIGHT,
            colour: None,
            beside: Vec::new(),
            marks: Vec::new(),
            cursor: None,
        }
    }

    /// Returns the place that is being clicked or dragged to.
    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look) -> Option<f64> {
        let Self {
            name,
            points,
            describe,
            ticks,
            top_share,
            height,
            colour,
            beside,
            marks,
            cursor,
        } = self;
        let colour = colour.unwrap_or(look.info());
        let below = if ticks.is_empty() { 0.0 } else { LABEL_SIZE + 6.0 };
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height + below));
        let label = |at, align, text: String| {
            ui.painter().text(at, align, text, Weight::Regular.at(LABEL_SIZE), look.dim_text)
        };
        let mut rect = whole.with_max_y(whole.bottom() - below);
        if let Some(share) = top_share {
            let percent = |percent| Text::Percent { percent }.into();
            let top = label(
                rect.left_top() + vec2(0.0, MARK_RADIUS),
                Align2::LEFT_CENTER,
                percent((100.0 * share).round() as u64),
            );
            label(pos2(top.right(), rect.bottom()), Align2::RIGHT_BOTTOM, percent(0));
            rect.min.x = top.right() + 4.0;
        }
        let (response, pointer) = match cursor {
            Some(_) => scrub(ui, rect, id),
            None => (ui.interact(rect, id, Sense::hover()), None),
        };
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, Text::ChartOf { name: name.clone().into() })
        });

        let [first, last] =
            cursor.map_or([points.first()?[0], points.last()?[0]], |(_, span)| span);
        let top = points.iter().map(|[_, y]| *y).fold(f64::EPSILON, f64::max);
        // With at least a tenth of its height in view, a ripple doesn't look like a fall.
        let floor = points.iter().map(|[_, y]| *y).fold(0.9 * top, f64::min);
        let (top, floor) = top_share.map_or((top, floor), |share| (share, 0.0));
        let inner = rect.shrink(MARK_RADIUS).with_max_y(rect.bottom() - 2.0);
        let precise = |span: Rangef| f64::from(span.min)..=f64::from(span.max);
        let (xs, across) = (first..=last.max(first + 1.0), precise(inner.x_range()));
        let to_screen = |[x, y]: [f64; 2]| {
            let y = remap(y, top..=floor, precise(inner.y_range()));
            pos2(remap(x, xs.clone(), across.clone()) as f32, y as f32)
        };
        let from_screen = |at: egui::Pos2| remap(at.x.into(), across.clone(), xs.clone());

        let (painter, line) = (ui.painter(), Vec::from_iter(points.iter().copied().map(to_screen)));
        let mut area = Mesh::default();
        for (index, &point) in (0..).step_by(2).zip(&line) {
            area.colored_vertex(point, colour.gamma_multiply(0.16));
            area.colored_vertex(pos2(point.x, rect.bottom()), colour.gamma_multiply(0.16));
            if index > 0 {
                area.indices.extend([index - 2, index - 1, index, index - 1, index, index + 1]);
            }
        }
        painter.add(area);
        painter.hline(
            rect.x_range(),
            rect.bottom(),
            Stroke::new(1.0, look.dim_text.gamma_multiply(0.25)),
        );
        let mut taken = f32::INFINITY;
        for (at, text) in ticks {
            let x = to_screen([at, top]).x;
            painter.vline(x, rect.y_range(), Stroke::new(1.0, look.dim_text.gamma_multiply(0.15)));
            let half = text_width(ui, &text, Weight::Regular.at(LABEL_SIZE)) / 2.0;
            if x + half < taken {
                let place = pos2(x.min(whole.right() - half), whole.bottom());
                taken = label(place, Align2::CENTER_BOTTOM, text).left() - 4.0;
            }
        }
        if let Some((at, _)) = cursor {
            painter.vline(to_screen([at, top]).x, rect.y_range(), Stroke::new(1.5, look.dim_text));
        }
        painter
            .line(beside.into_iter().map(to_screen).collect(), Stroke::new(2.0, look.quiet_bar()));
        match line[..] {
            [only] => painter.circle_filled(only, 4.0, colour),
            _ => painter.line(line, Stroke::new(2.0, colour)),
        };
        for (number, &(point, colour)) in (1..).zip(&marks) {
            let (at, font) = (to_screen(point), Weight::SemiBold.at(LABEL_SIZE));
            painter.circle_filled(at, MARK_RADIUS, colour);
            painter.text(at, Align2::CENTER_CENTER, format!("{number}"), font, look.page);
        }

        if let Some(x) = response.hover_pos().map(from_screen) {
            let nearest =
                points.iter().min_by(|a, b| (a[0] - x).abs().total_cmp(&(b[0] - x).abs()));
            response.on_hover_text_at_pointer(describe(*nearest?).to_string());
        }
        // A click near a mark means that mark, which one pixel of a long game can't pick out.
        let pointer = pointer?;
        let mark =
            marks.iter().find(|(point, _)| (to_screen(*point).x - pointer.x).abs() < MARK_RADIUS);
        Some(mark.map_or(from_screen(pointer), |([x, _], _)| *x))
    }
}
