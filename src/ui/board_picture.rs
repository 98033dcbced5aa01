//! Where a board's cells lie, and its picture.

use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, emath::GuiRounding, vec2};
use twenty48_core::{Board, Cell, Shape};

use super::{
    look::Look,
    motion::{Motion, place},
    tiles,
};

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    counts: Vec2,
    pub(super) cell: f32,
    gap: f32,
}

impl Geometry {
    /// The largest board of square cells that fits, on whole pixels so that all gaps look alike.
    pub(super) fn fitting(shape: Shape, room: Vec2, pixels_per_point: f32) -> Self {
        let counts = vec2(shape.cols() as f32, shape.rows() as f32);
        // A gap is 2.5% of the board. Past four cells it keeps its share of a cell instead.
        let across = counts.max_elem().min(4.0);
        let gap_per_cell = 0.025 * across / (1.0 - 0.025 * (across + 1.0));
        let in_cells = counts + (counts + Vec2::splat(1.0)) * gap_per_cell;
        let snap = |points: f32| (points * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let gap = snap((room / in_cells).min_elem() * gap_per_cell);
        let cell = snap(((room - (counts + Vec2::splat(1.0)) * gap) / counts).min_elem());
        Self { counts, cell, gap }
    }

    pub(super) fn size(self) -> Vec2 {
        self.counts * (self.cell + self.gap) + Vec2::splat(self.gap)
    }

    /// The cell at a column and row, which may be fractions.
    pub(super) fn cell_rect(self, corner: Pos2, at: Vec2) -> Rect {
        let offset = at * (self.cell + self.gap) + Vec2::splat(self.gap);
        Rect::from_min_size(corner + offset, Vec2::splat(self.cell))
    }
}

/// Returns where the board lies. `glow` (0 to 1) is that of the top tile.
pub(super) fn paint(
    ui: &Ui,
    look: &Look,
    motion: &Motion,
    board: &Board,
    geometry: Geometry,
    centre: Pos2,
    glow: f32,
) -> Rect {
    let corner = (centre - geometry.size() / 2.0).round_to_pixels(ui.pixels_per_point());
    let (painter, rect) = (ui.painter(), Rect::from_min_size(corner, geometry.size()));
    let rounding = geometry.cell * tiles::ROUNDING + geometry.gap * 0.7;

    painter.rect(rect, rounding, look.board, look.edge, StrokeKind::Inside);
    let (stamp, mut cells) = (tiles::TileMesh::new(ui.ctx(), geometry.cell), egui::Mesh::default());
    for cell in board.shape().cells() {
        stamp.print(&mut cells, geometry.cell_rect(corner, place(board.shape(), cell)), look.cell);
    }
    painter.add(cells);
    if let Some((cell, tile)) = board.tiles().max_by_key(|&(_, tile)| tile).filter(|_| glow > 0.0) {
        tiles::paint_halo(
            painter,
            look,
            tile,
            geometry.cell_rect(corner, place(board.shape(), cell)),
            glow,
        );
    }
    for sprite in motion.sprites(board) {
        tiles::paint(
            painter,
            look,
            &stamp,
            sprite.tile,
            geometry.cell_rect(corner, sprite.at),
            sprite.scale,
        );
    }
    rect
}

/// Outlines some cells of a board that lies in `rect`.
pub(super) fn mark(
    painter: &Painter,
    look: &Look,
    board: &Board,
    cells: &[Cell],
    geometry: Geometry,
    rect: Rect,
) {
    let stroke = Stroke::new((geometry.cell * 0.035).clamp(1.5, 4.0), look.text);
    for &cell in cells {
        let square = geometry.cell_rect(rect.min, place(board.shape(), cell));
        painter.rect_stroke(square, geometry.cell * tiles::ROUNDING, stroke, StrokeKind::Middle);
    }
}

/// A board too small for its numbers.
pub(super) fn thumbnail(painter: &Painter, look: &Look, board: &Board, room: Rect) {
    let geometry = Geometry::fitting(board.shape(), room.size(), painter.pixels_per_point());
    let corner =
        (room.center() - geometry.size() / 2.0).round_to_pixels(painter.pixels_per_point());
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, geometry.size()), look.board);
    for cell in board.shape().cells() {
        let colour = board.get(cell).map_or(look.cell, |tile| look.tile_colour(tile));
        mesh.add_colored_rect(geometry.cell_rect(corner, place(board.shape(), cell)), colour);
    }
    painter.add(mesh);
}
