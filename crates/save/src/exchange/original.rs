//! The original game's save: the `gameState` value in its localStorage.

use serde_json::Value;
use twenty48_core::{Board, Cause, Game, MAX_COUNT, Shape, Tile};

use crate::causes;

/// A browser's console shows the value in quotes.
pub(super) fn is_save(text: &str) -> bool {
    let first = text.lines().find(|line| !line.starts_with("//")).unwrap_or_default();
    first.trim_start_matches(['\'', '"', '[']).trim_start().starts_with('{')
}

pub(super) fn read(text: &str) -> Result<Game, Cause> {
    let mut save = parse(text.trim().trim_matches('\''))?;
    // All of localStorage, or the value as a string, which is how it is stored.
    if let Some(state) = save.get_mut("gameState") {
        save = state.take();
    }
    if let Value::String(quoted) = &save {
        save = parse(quoted)?;
    }
    let columns =
        save["grid"]["cells"].as_array().ok_or_else(|| causes::not_original("grid.cells"))?;
    let size = columns.len();
    let shape = Shape::new(size, size).ok_or_else(|| causes::bad_grid(size))?;
    if let Some(stated) = save["grid"].get("size").filter(|it| whole(it) != Some(size as u64)) {
        return Err(causes::wrong_grid_size(quote(stated), size));
    }
    if let Some(x) = columns.iter().position(|it| it.as_array().map(Vec::len) != Some(size)) {
        return Err(causes::wrong_column(format!("grid.cells[{x}]"), size));
    }
    let cells = shape.cells().map(|cell| {
        let (y, x) = shape.row_and_col(cell);
        let refuse = |value| causes::bad_cell(format!("grid.cells[{x}][{y}]"), quote(value));
        tile(&columns[x][y]).map_err(refuse)
    });
    let board = Board::from_cells(shape, cells.collect::<Result<Vec<_>, _>>()?);
    board.top_tile().ok_or_else(causes::empty_grid)?;

    let score = save.get("score").ok_or_else(|| causes::not_original("score"))?;
    let points = whole(score).filter(|&points| points <= MAX_COUNT);
    let points = points.ok_or_else(|| causes::bad_score(quote(score)))?;
    Ok(Game::imported(board, points))
}

/// `serde_json` refuses anything that is nested more than 128 deep.
fn parse(text: &str) -> Result<Value, Cause> {
    serde_json::from_str(text).map_err(|error| causes::bad_json(error.to_string()))
}

/// Fails with the value that is no tile.
fn tile(cell: &Value) -> Result<Option<Tile>, &Value> {
    if cell.is_null() {
        return Ok(None);
    }
    let value = &cell["value"];
    let tile = whole(value).and_then(Tile::from_value);
    tile.map(Some).ok_or(value)
}

/// Also one that another program has written back as `4.0` or `"4"`.
fn whole(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

fn quote(value: &Value) -> String {
    value.to_string().chars().take(24).collect()
}
