//! One tile, painted.

use egui::{
    Color32, Context, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2,
    emath::TSTransform,
    epaint::{RectShape, Tessellator, TextShape, Vertex},
    vec2,
};
use twenty48_core::Tile;

use super::{fonts::Weight, look::Look};

/// As shares of a tile's side.
pub(super) const ROUNDING: f32 = 0.085;
const TALLEST_TEXT: f32 = 0.47;
const WIDEST_TEXT: f32 = 0.8;

/// A rounded square that is tessellated once a frame, and copied for every cell, shadow and tile.
/// Rounding corners is otherwise the largest cost of a frame.
pub(super) struct TileMesh {
    mesh: Mesh,
    side: f32,
}

impl TileMesh {
    pub(super) fn new(ctx: &Context, side: f32) -> Self {
        let options = ctx.tessellation_options(|options| *options);
        let square = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side));
        let mut mesh = Mesh::default();
        Tessellator::new(ctx.pixels_per_point(), options, [1, 1], Vec::new()).tessellate_rect(
            &RectShape::filled(square, side * ROUNDING, Color32::WHITE),
            &mut mesh,
        );
        Self { mesh, side }
    }

    pub(super) fn print(&self, onto: &mut Mesh, square: Rect, colour: Color32) {
        let (first, scale) = (onto.vertices.len() as u32, square.width() / self.side);
        onto.indices.extend(self.mesh.indices.iter().map(|index| first + index));
        onto.vertices.extend(self.mesh.vertices.iter().map(|vertex| Vertex {
            pos: square.min + vertex.pos.to_vec2() * scale,
            // The outermost vertices are transparent, which smooths the edge.
            color: if vertex.color.a() == 0 { vertex.color } else { colour },
            uv: vertex.uv,
        }));
    }
}

/// A tile that stands by itself, off any board.
pub(super) fn paint_one(painter: &Painter, look: &Look, tile: Tile, rect: Rect) {
    paint(painter, look, &TileMesh::new(painter.ctx(), rect.width()), tile, rect, 1.0);
}

/// A glow around the tile in `rect`, with a `strength` from 0 to 1.
pub(super) fn paint_halo(painter: &Painter, look: &Look, tile: Tile, rect: Rect, strength: f32) {
    let (side, colour) = (rect.width(), look.tile_colour(tile).gamma_multiply(strength));
    painter.add(
        RectShape::filled(rect.expand(side * 0.06), side * ROUNDING, colour)
            .with_blur_width(side * 0.4),
    );
}

/// Paints a tile that fills `rect` when `scale` is 1.
pub(super) fn paint(
    painter: &Painter,
    look: &Look,
    stamp: &TileMesh,
    tile: Tile,
    rect: Rect,
    scale: f32,
) {
    let colours = look.tile(tile);
    let body = rect.scale_from_center(scale);
    let (side, rounding) = (body.width(), body.width() * ROUNDING);
    let mut mesh = Mesh::default();
    if look.glow > 0.0 {
        let halo =
            RectShape::filled(body, rounding, colours.digits.gamma_multiply(0.55 * look.glow));
        painter.add(halo.with_blur_width(side * 0.2));
    } else {
        let lift = vec2(0.0, (side * 0.014).max(1.0));
        stamp.print(&mut mesh, body.translate(lift), Color32::from_black_alpha(36));
    }
    stamp.print(&mut mesh, body, colours.fill);
    painter.add(mesh);
    let tube = Stroke::new((side * 0.022).max(1.0), colours.digits.gamma_multiply(look.glow));
    let outline = if look.glow > 0.0 { tube } else { look.edge };
    if !outline.is_empty() {
        painter.rect_stroke(body, rounding, outline, StrokeKind::Inside);
    }

    // Laid out at rest and then scaled, so that animating adds no glyphs to the atlas.
    let (label, size) = fitted_label(painter, tile, rect.width());
    let galley = painter.layout_no_wrap(label, Weight::Heavy.at(size), colours.digits);
    let middle = vec2(galley.rect.center().x, galley.mesh_bounds.center().y);
    let mut text = TextShape::new((-middle).to_pos2(), galley, colours.digits);
    if scale == 1.0 {
        text.pos += rect.center().to_vec2();
    } else {
        text.transform(TSTransform::new(rect.center().to_vec2(), scale));
    }
    painter.add(text);
}

/// The tile's digits and their size, or a short form where they would be too small to read.
fn fitted_label(painter: &Painter, tile: Tile, side: f32) -> (String, f32) {
    let fit = |label: String| {
        const PROBE: f32 = 32.0;
        // With every digit as wide as a 0, numbers of one length get one size.
        let glyphs = label.chars().map(|glyph| if glyph.is_ascii_digit() { '0' } else { glyph });
        let font = Weight::Heavy.at(PROBE);
        let width: f32 =
            painter.fonts_mut(|fonts| glyphs.map(|it| fonts.glyph_width(&font, it)).sum());
        // Small tiles can't spare as much margin.
        let room = (side * WIDEST_TEXT).max((side - 4.0).min(40.0));
        (label, (side * TALLEST_TEXT).min(PROBE * room / width).floor().max(1.0))
    };
    let (digits, size) = fit(tile.to_string());
    let smallest = match digits.len() {
        ..=4 => 0.0,
        5 => 9.0,
        _ => 18.0,
    };
    if size < smallest { fit(shortened(tile)) } else { (digits, size) }
}

fn shortened(tile: Tile) -> String {
    let thousands = tile.value().ilog10() / 3;
    format!("{}{}", tile.value() / 1000_u64.pow(thousands), ["", "k", "M", "B"][thousands as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_shorten() {
        let short =
            [14, 17, 21, 35].map(|exponent| shortened(Tile::from_exponent(exponent).unwrap()));
        assert_eq!(short, ["16k", "131k", "2M", "34B"]);
    }
}
