//! Fills egui's triangles on the CPU, so that pictures need no display, GPU or system package.

use egui::{
    Color32, ColorImage, Context, FullOutput, Pos2, Rect, Vec2,
    epaint::{Primitive, Vertex},
};
use image::RgbaImage;

/// Paints the part of a frame that is in `area`, with the frame's top left corner at `corner`.
pub(super) fn paint(
    ctx: &Context,
    output: &FullOutput,
    area: Rect,
    onto: &mut RgbaImage,
    corner: [u32; 2],
) {
    let atlas = ctx.fonts(|fonts| fonts.image());
    for part in ctx.tessellate(output.shapes.clone(), output.pixels_per_point) {
        let Primitive::Mesh(mesh) = part.primitive else { continue };
        let clip = part.clip_rect.intersect(area) * output.pixels_per_point;
        for indices in mesh.indices.chunks(3) {
            let corners = [0, 1, 2].map(|i| mesh.vertices[indices[i] as usize]);
            let corners = corners.map(|it| Vertex { pos: it.pos * output.pixels_per_point, ..it });
            fill(corners, clip, &atlas, onto, corner);
        }
    }
}

fn fill(
    corners: [Vertex; 3],
    clip: Rect,
    atlas: &ColorImage,
    onto: &mut RgbaImage,
    [left, top]: [u32; 2],
) {
    let points = corners.map(|it| it.pos);
    let side = |a: Pos2, b: Pos2, x: f64, y: f64| {
        f64::from(b.x - a.x) * (y - f64::from(a.y)) - f64::from(b.y - a.y) * (x - f64::from(a.x))
    };
    let area = side(points[0], points[1], points[2].x.into(), points[2].y.into());
    // Just off the pixel's centre, so that no pixel lies on an edge that two triangles share.
    let weights = |x: u32, y: u32| {
        let (x, y) = (f64::from(x) + 0.5013, f64::from(y) + 0.5029);
        [(1, 2), (2, 0), (0, 1)].map(|(a, b)| side(points[a], points[b], x, y) / area)
    };
    let colour_at = |weights: [f64; 3]| {
        let weights = weights.map(|it| it as f32);
        let texel = sample(
            atlas,
            (0..3).fold(Vec2::ZERO, |sum, i| sum + corners[i].uv.to_vec2() * weights[i]),
        );
        let tint = |channel: usize| {
            (0..3).map(|i| f32::from(corners[i].color[channel]) * weights[i]).sum::<f32>()
        };
        [0, 1, 2, 3].map(|channel| tint(channel) * texel[channel] / 255.0)
    };
    let is_flat = corners.iter().all(|it| (it.color, it.uv) == (corners[0].color, corners[0].uv));
    let flat = is_flat.then(|| colour_at([1.0, 0.0, 0.0]));

    let (bounds, width) = (Rect::from_points(&points).expand(0.5).intersect(clip), onto.width());
    for y in (bounds.top().round() as u32..bounds.bottom().round() as u32).filter(|_| area != 0.0) {
        // Each weight is linear along the row, and is positive on one side of where it is zero.
        let (mut from, mut to) =
            (f64::from(bounds.left().round()), f64::from(bounds.right().round()));
        for (first, second) in weights(0, y).into_iter().zip(weights(1, y)) {
            match second - first {
                0.0 if first < 0.0 => to = 0.0,
                0.0 => {}
                slope @ 0.0.. => from = from.max((-first / slope).ceil()),
                slope => to = to.min((-first / slope).ceil()),
            }
        }
        let row = &mut onto.as_mut().as_chunks_mut::<4>().0[((top + y) * width + left) as usize..];
        for x in from as u32..to as u32 {
            // egui's colours are premultiplied, and it blends them without undoing their gamma.
            let [red, green, blue, alpha] = flat.unwrap_or_else(|| colour_at(weights(x, y)));
            let (pixel, kept) = (&mut row[x as usize], 1.0 - alpha / 255.0);
            pixel[0] = (red + f32::from(pixel[0]) * kept + 0.5) as u8;
            pixel[1] = (green + f32::from(pixel[1]) * kept + 0.5) as u8;
            pixel[2] = (blue + f32::from(pixel[2]) * kept + 0.5) as u8;
        }
    }
}

/// Bilinear.
fn sample(atlas: &ColorImage, uv: Vec2) -> [f32; 4] {
    let [width, height] = atlas.resolution();
    let at = (uv * Vec2::new(width as f32, height as f32) - Vec2::splat(0.5)).max(Vec2::ZERO);
    let texel = |dx: usize, dy: usize| -> Color32 {
        atlas[((at.x as usize + dx).min(width - 1), (at.y as usize + dy).min(height - 1))]
    };
    [0, 1, 2, 3].map(|channel| {
        let row = |dy| {
            egui::lerp(
                f32::from(texel(0, dy)[channel])..=f32::from(texel(1, dy)[channel]),
                at.x.fract(),
            )
        };
        egui::lerp(row(0)..=row(1), at.y.fract())
    })
}
