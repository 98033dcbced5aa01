//! Line icons, drawn on a grid that runs from −8 to 8 each way.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Icon {
    Bars,
    Book,
    Bulb,
    Calendar,
    Check,
    Clock,
    Close,
    Contrast,
    Dice,
    Down,
    Expand,
    Flag,
    Folder,
    Globe,
    Grid,
    Keyboard,
    Left,
    Lightning,
    Menu,
    Pause,
    People,
    Stop,
    Person,
    Play,
    Plus,
    Question,
    Redo,
    Right,
    Search,
    Sliders,
    Trophy,
    Undo,
    Up,
    Warning,
}

enum Stroked {
    Line(&'static [(i8, i8)]),
    Closed(&'static [(i8, i8)]),
    /// A centre, a radius, and the eighths of a turn from and to which it runs, clockwise from the right.
    Arc((i8, i8), f32, i8, i8),
    Ring((i8, i8), f32),
    Dot((i8, i8), f32),
}

impl Icon {
    pub(in crate::ui) const SIZE: f32 = 18.0;

    #[rustfmt::skip]
    const fn strokes(self) -> &'static [Stroked] {
        use Stroked::*;
        match self {
            Self::Bars => &[Line(&[(-5, 7), (-5, 0)]), Line(&[(0, 7), (0, -7)]), Line(&[(5, 7), (5, -3)])],
            Self::Book => &[Closed(&[(0, -4), (-3, -6), (-8, -6), (-8, 5), (-3, 5), (0, 7), (3, 5), (8, 5), (8, -6), (3, -6)]), Line(&[(0, -4), (0, 7)])],
            Self::Bulb => &[Arc((0, -3), 5.0, 3, 9), Line(&[(-4, 0), (-2, 4), (2, 4), (4, 0)]), Line(&[(-2, 7), (2, 7)])],
            Self::Calendar => &[Closed(&[(-7, -5), (7, -5), (7, 7), (-7, 7)]), Line(&[(-7, -1), (7, -1)]), Line(&[(-3, -8), (-3, -5)]), Line(&[(3, -8), (3, -5)])],
            Self::Check => &[Line(&[(-6, 0), (-2, 4), (6, -5)])],
            Self::Clock => &[Ring((0, 0), 7.0), Line(&[(0, -4), (0, 0), (3, 2)])],
            Self::Close => &[Line(&[(-4, -4), (4, 4)]), Line(&[(4, -4), (-4, 4)])],
            Self::Contrast => &[Ring((0, 0), 7.5), Line(&[(0, -6), (0, 6)]), Line(&[(2, -6), (2, 6)]), Line(&[(4, -4), (4, 4)])],
            Self::Dice => &[Closed(&[(-7, -7), (7, -7), (7, 7), (-7, 7)]), Dot((-3, -3), 1.4), Dot((0, 0), 1.4), Dot((3, 3), 1.4)],
            Self::Down => &[Line(&[(-4, -2), (0, 2), (4, -2)])],
            Self::Expand => &[Line(&[(-6, -2), (-6, -6), (-2, -6)]), Line(&[(6, -2), (6, -6), (2, -6)]), Line(&[(-6, 2), (-6, 6), (-2, 6)]), Line(&[(6, 2), (6, 6), (2, 6)])],
            Self::Flag => &[Line(&[(-5, 8), (-5, -7), (6, -7), (3, -3), (6, 1), (-5, 1)])],
            Self::Folder => &[Closed(&[(-7, -6), (-2, -6), (0, -3), (7, -3), (7, 6), (-7, 6)])],
            Self::Globe => &[Ring((0, 0), 7.0), Line(&[(-7, 0), (7, 0)]), Closed(&[(0, -7), (3, -3), (3, 3), (0, 7), (-3, 3), (-3, -3)])],
            Self::Grid => &[Closed(&[(-7, -7), (7, -7), (7, 7), (-7, 7)]), Line(&[(0, -7), (0, 7)]), Line(&[(-7, 0), (7, 0)])],
            Self::Keyboard => &[Closed(&[(-8, -5), (8, -5), (8, 5), (-8, 5)]), Line(&[(-3, 2), (3, 2)]), Dot((-4, -2), 1.0), Dot((0, -2), 1.0), Dot((4, -2), 1.0)],
            Self::Left => &[Line(&[(2, -5), (-3, 0), (2, 5)])],
            Self::Lightning => &[Closed(&[(2, -8), (-5, 1), (0, 1), (-2, 8), (5, -1), (0, -1)])],
            Self::Menu => &[Line(&[(-7, -5), (7, -5)]), Line(&[(-7, 0), (7, 0)]), Line(&[(-7, 5), (7, 5)])],
            Self::Pause => &[Line(&[(-3, -6), (-3, 6)]), Line(&[(3, -6), (3, 6)])],
            Self::Stop => &[Closed(&[(-5, -5), (5, -5), (5, 5), (-5, 5)])],
            Self::People => &[Ring((-2, -4), 3.0), Arc((-2, 7), 5.5, 4, 8), Arc((3, -4), 3.0, 6, 10), Arc((3, 7), 5.5, 6, 8)],
            Self::Person => &[Ring((0, -4), 3.2), Arc((0, 8), 6.0, 4, 8)],
            Self::Play => &[Closed(&[(-4, -6), (6, 0), (-4, 6)])],
            Self::Plus => &[Line(&[(-6, 0), (6, 0)]), Line(&[(0, -6), (0, 6)])],
            Self::Question => &[Arc((0, -3), 4.0, 4, 9), Line(&[(3, 0), (0, 2), (0, 4)]), Dot((0, 7), 1.1)],
            Self::Redo => &[Line(&[(3, -7), (7, -3), (3, 1)]), Line(&[(7, -3), (-2, -3)]), Arc((-2, 1), 4.0, 2, 6), Line(&[(-2, 5), (2, 5)])],
            Self::Right => &[Line(&[(-2, -5), (3, 0), (-2, 5)])],
            Self::Search => &[Ring((-1, -1), 5.5), Line(&[(3, 3), (7, 7)])],
            Self::Sliders => &[Line(&[(-7, -4), (7, -4)]), Line(&[(-7, 4), (7, 4)]), Dot((3, -4), 2.6), Dot((-3, 4), 2.6)],
            Self::Trophy => &[Line(&[(-5, -2), (-5, -7), (5, -7), (5, -2)]), Arc((0, -2), 5.0, 0, 4), Line(&[(0, 3), (0, 7)]), Line(&[(-4, 7), (4, 7)]), Arc((-5, -3), 3.0, 2, 6), Arc((5, -3), 3.0, 6, 10)],
            Self::Undo => &[Line(&[(-3, -7), (-7, -3), (-3, 1)]), Line(&[(-7, -3), (2, -3)]), Arc((2, 1), 4.0, 6, 10), Line(&[(2, 5), (-2, 5)])],
            Self::Up => &[Line(&[(-4, 2), (0, -2), (4, 2)])],
            Self::Warning => &[Ring((0, 0), 7.0), Line(&[(0, -4), (0, 1)]), Dot((0, 4), 1.1)],
        }
    }

    pub(in crate::ui) fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        let stroke = Stroke::new(1.6, ink);
        let at = |&(x, y): &(i8, i8)| centre + vec2(x.into(), y.into());
        for part in self.strokes() {
            match *part {
                Stroked::Line(points) => painter.line(points.iter().map(at).collect(), stroke),
                Stroked::Closed(points) => {
                    painter.add(egui::Shape::closed_line(points.iter().map(at).collect(), stroke))
                }
                Stroked::Arc(middle, radius, from, to) => {
                    let point =
                        |step: i8| at(&middle) + radius * Vec2::angled(f32::from(step) * PI / 8.0);
                    painter.line((2 * from..=2 * to).map(point).collect(), stroke)
                }
                Stroked::Ring(middle, radius) => {
                    painter.circle_stroke(at(&middle), radius - 0.8, stroke)
                }
                Stroked::Dot(middle, radius) => painter.circle_filled(at(&middle), radius, ink),
            };
        }
    }
}
