use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

/// The replay's symbols, which the fonts don't have.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Icon {
    StepBack,
    Play,
    Pause,
    StepForward,
}

impl Icon {
    pub(super) fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        // From the middle of its base to its tip, in points from the centre.
        let triangle = |base: f32, tip: f32| {
            let side = (tip - base) * 0.6;
            let corners = [vec2(base, -side), vec2(tip, 0.0), vec2(base, side)];
            painter.add(Shape::convex_polygon(
                corners.map(|it| centre + it).into(),
                ink,
                Stroke::NONE,
            ));
        };
        let bar = |x: f32, width: f32| {
            painter.rect_filled(
                Rect::from_center_size(centre + vec2(x, 0.0), vec2(width, 13.0)),
                1.0,
                ink,
            );
        };
        match self {
            Self::Play => triangle(-5.0, 8.0),
            Self::Pause => [-3.5, 3.5].into_iter().for_each(|x| bar(x, 4.0)),
            Self::StepBack | Self::StepForward => {
                let way = if matches!(self, Self::StepBack) { -1.0 } else { 1.0 };
                triangle(-6.0 * way, 4.5 * way);
                bar(5.5 * way, 2.5);
            }
        }
    }
}
