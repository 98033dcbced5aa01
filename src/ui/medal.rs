//! A medal, painted.

use std::f32::consts::PI;

use egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use twenty48_core::{Level, Tile};

use super::look::Look;

/// On its ribbon, filling a square.
pub(super) fn paint(painter: &Painter, look: &Look, level: Level, square: Rect) {
    let (side, colour) = (square.width(), look.medal(level));
    for (across, exponent) in [(-1.0, 8), (1.0, 9)] {
        let corners = [(0.3, 0.0), (0.08, 0.0), (-0.08, 0.42), (0.12, 0.42)];
        let corners = corners.map(|(x, y)| square.center_top() + side * vec2(across * x, y));
        let ribbon = look.tile_colour(Tile::constant(exponent));
        painter.add(Shape::convex_polygon(corners.into(), ribbon, Stroke::NONE));
    }
    let (centre, radius) = (square.center_bottom() - vec2(0.0, side * 0.36), side * 0.36);
    let (shade, shine) =
        (colour.lerp_to_gamma(Color32::BLACK, 0.2), colour.lerp_to_gamma(Color32::WHITE, 0.75));
    painter.circle_filled(centre, radius, shade);
    painter.circle_filled(centre, radius * 0.82, colour);
    // A star isn't convex, but it is five kites that are.
    let point = |step: i8, reach: f32| {
        centre + radius * reach * Vec2::angled(f32::from(step) * PI / 5.0 - PI / 2.0)
    };
    for tip in [0, 2, 4, 6, 8] {
        let kite =
            vec![point(tip + 5, 0.2), point(tip - 1, 0.26), point(tip, 0.6), point(tip + 1, 0.26)];
        painter.add(Shape::convex_polygon(kite, shine, Stroke::NONE));
    }
}
