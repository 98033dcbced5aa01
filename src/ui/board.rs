//! The board: where its cells lie, its picture, and its cells for screen readers.

use egui::{
    Align2, CursorIcon, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo,
    accesskit::{Action, Node},
    emath::GuiRounding,
    vec2,
};
use twenty48_core::{Board, Cell, Direction, Shape};

use super::{
    input::Command,
    look::Look,
    motion::{Motion, place},
    pointers, tiles,
    view::{Intent, View},
    widgets::{set_bounds, show_focus},
};
use crate::{
    play::Outcome,
    screens::{EditorAction, Screen},
    text::{self, Text},
};

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    counts: Vec2,
    cell: f32,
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
    let (stamp, mut cells) = (tiles::Stamp::new(ui.ctx(), geometry.cell), egui::Mesh::default());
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

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, geometry: Geometry, centre: Pos2) {
    let board = &view.app.shown_board();
    let is_won = view.app.is_playing() && view.app.outcome() == Some(Outcome::Won);
    let glow = if is_won { view.motion.result_opacity() } else { 0.0 };
    let rect = paint(ui, view.look, view.motion, board, geometry, centre, glow);
    if let Some(explanation) = view.app.explanation() {
        mark(ui.painter(), view.look, board, &explanation.marks(board), geometry, rect);
    }
    pointers::show(ui.painter(), view, rect, geometry.cell);
    expose(ui, board, geometry, rect);
    if matches!(view.app.screen(), Screen::Editor(_)) {
        cell_buttons(ui, view, board, geometry, rect.min);
    } else {
        move_buttons(ui, view, rect);
    }
    if let Some(celebration) = view.celebration
        && let Some((cell, _)) = board.tiles().max_by_key(|&(_, tile)| tile)
    {
        // The confetti flies over the panels and the cards too.
        let layer = egui::LayerId::new(egui::Order::Middle, ui.make_persistent_id("confetti"));
        let origin = geometry.cell_rect(rect.min, place(board.shape(), cell)).center();
        celebration.paint(
            &ui.ctx().layer_painter(layer),
            view.look,
            origin,
            geometry.cell,
            view.app.now(),
        );
    }
}

/// While a position is being set up, each cell is a button.
fn cell_buttons(ui: &Ui, view: &mut View<'_>, board: &Board, geometry: Geometry, corner: Pos2) {
    for cell in board.shape().cells() {
        let rect = geometry.cell_rect(corner, place(board.shape(), cell));
        let response = ui.interact(rect, ui.make_persistent_id(("cell", cell.0)), Sense::click());
        response.widget_info(|| {
            let (row, col) = board.shape().row_and_col(cell);
            let name = Text::CellAt {
                row: row as u64 + 1,
                column: col as u64 + 1,
                text: text::cell(board.get(cell)),
            };
            WidgetInfo::labeled(Role::Button, true, name)
        });
        show_focus(ui, view.look, &response, rect);
        if response.secondary_clicked() {
            view.intend(EditorAction::Erase(cell));
        } else if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.intend(EditorAction::Paint(cell));
        }
    }
}

/// A screen reader keeps swipes for itself, so it gets a button along each edge of the board.
fn move_buttons(ui: &mut Ui, view: &mut View<'_>, board: Rect) {
    let (across, down) = (vec2(0.5, 0.25), vec2(0.25, 0.5));
    let edges = [
        (Align2::CENTER_TOP, across),
        (Align2::CENTER_BOTTOM, across),
        (Align2::LEFT_CENTER, down),
        (Align2::RIGHT_CENTER, down),
    ];
    for (direction, (edge, share)) in Direction::ALL.into_iter().zip(edges) {
        let (command, rect) =
            (Command::from(direction), edge.align_size_within_rect(board.size() * share, board));
        let is_enabled = Intent::from(command).is_allowed(view.app);
        let button = part(ui, Role::Button, rect, |node| {
            node.set_label(command.name().to_string());
            if is_enabled { node.add_action(Action::Click) } else { node.set_disabled() }
        });
        let Some(id) = button.map(|it| it.unique_id()) else { continue };
        for _ in 0..ui.input(|input| input.num_accesskit_action_requests(id, Action::Click)) {
            view.intend(command);
        }
    }
}

/// Describes the cells to AccessKit, which is on only while something is listening.
fn expose(ui: &mut Ui, board: &Board, geometry: Geometry, rect: Rect) {
    let Some(mut grid) = part(ui, Role::Grid, rect, |node| {
        node.set_label(Text::Board.to_string());
        node.set_row_count(board.shape().rows());
        node.set_column_count(board.shape().cols());
    }) else {
        return;
    };
    for (row, tiles) in board.rows().enumerate() {
        let cell = |col: usize| geometry.cell_rect(rect.min, vec2(col as f32, row as f32));
        let bounds = cell(0).union(cell(tiles.len() - 1));
        let Some(mut cells) = part(&mut grid, Role::Row, bounds, |_| {}) else { continue };
        for (col, tile) in tiles.iter().enumerate() {
            part(&mut cells, Role::GridCell, cell(col), |node| {
                node.set_label(text::cell(*tile));
                node.set_row_index(row);
                node.set_column_index(col);
            });
        }
    }
}

/// A node in AccessKit's tree, as a `Ui` for its children.
fn part(parent: &mut Ui, role: Role, rect: Rect, describe: impl FnOnce(&mut Node)) -> Option<Ui> {
    let ui = parent.new_child(UiBuilder::new().max_rect(rect).accessibility_role(role));
    set_bounds(ui.ctx(), ui.unique_id(), rect);
    ui.ctx().accesskit_node_builder(ui.unique_id(), describe)?;
    Some(ui)
}
