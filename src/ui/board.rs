//! The board that is showing: its picture with the coach's marks, its buttons, and its cells for
//! screen readers.

use egui::{
    Align2, CursorIcon, Pos2, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo,
    accesskit::{Action, Node},
    vec2,
};
use twenty48_core::{Board, Cell, Direction};

use super::{
    board_picture::{Geometry, mark, paint},
    fonts::Weight,
    input::Swipe,
    intent::{Command, Intent},
    motion::place,
    pointers, tiles,
    view::View,
    widgets::{fitted, paint_text, set_bounds, show_focus},
};
use crate::{
    platform::IS_PAGE,
    play::Outcome,
    text::{self, Text},
};

/// What can be done on the board.
pub(super) struct BoardInput {
    takes_no_moves: bool,
    cells: Vec<CellButton>,
}

impl BoardInput {
    pub(super) const MOVES: Self = Self { takes_no_moves: false, cells: Vec::new() };

    pub(super) const fn cells(cells: Vec<CellButton>) -> Self {
        Self { takes_no_moves: true, cells }
    }

    pub(super) const fn moves_and_cells(cells: Vec<CellButton>) -> Self {
        Self { takes_no_moves: false, cells }
    }
}

pub(super) struct CellButton {
    pub(super) cell: Cell,
    /// What a screen reader says after the cell's place.
    pub(super) name: String,
    /// For an empty cell: a figure, and how bad that is, from 0 to 1.
    pub(super) figure: Option<(String, f32)>,
    pub(super) click: Intent,
    pub(super) right_click: Option<Intent>,
}

pub(super) fn show(
    ui: &mut Ui,
    view: &mut View<'_>,
    geometry: Geometry,
    centre: Pos2,
    input: BoardInput,
) {
    let board = &view.app.shown().board();
    let is_won = view.app.is_on_game_screen() && view.app.current().outcome() == Some(Outcome::Won);
    let glow = if is_won { view.motion.result_opacity() } else { 0.0 };
    let rect = paint(ui, view.look, view.motion, board, geometry, centre, glow);
    mark(ui.painter(), view.look, board, &view.app.shown().marks(), geometry, rect);
    pointers::show(ui.painter(), view, rect, geometry.cell);
    // The page has cells of its own, outside the canvas.
    if !IS_PAGE {
        expose(ui, board, geometry, rect);
    }
    if !input.takes_no_moves {
        if !view.only_tiles_move {
            move_buttons(ui, view, rect);
        }
        Swipe::allow_over(ui.ctx(), rect);
    }
    for button in input.cells {
        let square = geometry.cell_rect(rect.min, place(board.shape(), button.cell));
        cell_button(ui, view, board, square, button);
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

fn cell_button(ui: &Ui, view: &mut View<'_>, board: &Board, rect: Rect, button: CellButton) {
    let CellButton { cell, name, figure, click, right_click } = button;
    let response = ui.interact(rect, ui.make_persistent_id(("cell", cell.0)), Sense::click());
    response.widget_info(|| {
        let (row, col) = board.shape().row_and_col(cell);
        let name = Text::CellAt { row: row as u64 + 1, column: col as u64 + 1, text: name.clone() };
        WidgetInfo::labeled(Role::Button, true, name)
    });
    if let Some((figure, badness)) = figure.filter(|_| !view.motion.is_sliding()) {
        let (look, side) = (view.look, rect.width());
        ui.painter().rect_filled(
            rect,
            side * tiles::ROUNDING,
            look.bad().gamma_multiply(0.45 * badness),
        );
        let figure =
            fitted(ui, &figure, Weight::SemiBold, (side * 0.2).clamp(10.0, 20.0), rect.size());
        paint_text(ui.painter(), figure, Align2::CENTER_CENTER, rect, look.text);
    }
    show_focus(ui, view.look, &response, rect);
    if response.secondary_clicked() {
        view.intents.extend(right_click);
    } else if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.intend(click);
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
