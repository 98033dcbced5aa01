//! A board as people type it, or as a spreadsheet saves it.

use super::ImportError;
use crate::{
    formats::{ParseError, counted, with_separators},
    rules::{Board, Shape, Tile},
};

/// What may stand between the thousands of a number.
const GROUPERS: [&str; 7] = [",", ".", "'", "’", " ", "\u{a0}", "\u{202f}"];

/// A line that has something on it. A cell with nothing in it is `""`.
struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

pub(super) fn read(text: &str) -> Result<Board, ImportError> {
    let text =
        without_grouping(text).replace("\r\n", "\n").replace("],", "").replace(['"', '[', ']'], "");
    let lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !is_rule(line));
    let mut rows: Vec<_> = lines.map(|(line, text)| Row { line, cells: cells(text) }).collect();
    rows.retain(|row| !row.cells.is_empty());
    let usual_width = rows.iter().rfind(|row| !row.is_blank()).map_or(0, |row| row.cells.len());
    let head = rows.iter().take_while(|row| row.is_blank() || is_title(row, usual_width));
    let titles = head.enumerate().filter(|(_, row)| !row.is_blank()).last();
    rows.drain(..titles.map_or(0, |(last, _)| last + 1));
    for row in &rows {
        row.cells.iter().try_for_each(|cell| tile(row, cell).map(drop))?;
    }

    let width =
        rows.iter().find(|row| !row.is_blank()).ok_or(ImportError::new("it has no board"))?;
    let (first_line, width) = (width.line, width.cells.len());
    rows.retain(|row| row.cells.len() == width || !row.is_blank());
    if let Some(Row { line, cells }) = rows.iter().find(|row| row.cells.len() != width) {
        let count = counted(cells.len() as u64, "cell");
        return Err(ImportError(format!(
            "line {line} has {count}, but line {first_line} has {width}"
        )));
    }
    let framed = text.lines().any(|line| line.trim_start().starts_with('|'));
    drop_padding(&mut rows, framed)?;

    let (height, width) = (rows.len(), rows[0].cells.len());
    let shape = Shape::new(height, width).ok_or_else(|| {
        ImportError(format!("it is {height} by {width} cells, and each side of a board is 2 to 8"))
    })?;
    let tiles = rows.iter().flat_map(|row| row.cells.iter().map(|cell| tile(row, cell)));
    let board = Board::from_cells(shape, tiles.collect::<Result<Vec<_>, _>>()?);
    board.top_tile().map(|_| board).ok_or(ImportError::new("its board has no tile"))
}

impl Row<'_> {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }
}

/// `2,048` is one tile, since `048` is none.
fn without_grouping(text: &str) -> String {
    let large: Vec<u64> = Tile::all().map(Tile::value).filter(|&value| value > 1000).collect();
    let spellings = large.into_iter().rev().flat_map(|value| {
        GROUPERS.map(|grouper| (with_separators(value).replace(',', grouper), value.to_string()))
    });
    spellings.fold(text.into(), |text, (grouped, plain)| text.replace(&grouped, &plain))
}

/// Such as `|---|---|` or `+----+----+`.
fn is_rule(line: &str) -> bool {
    (line.contains("---") || line.contains("==")) && line.chars().all(|it| "-=+|: \t".contains(it))
}

fn cells(line: &str) -> Vec<&str> {
    let separators: &[char] =
        if line.contains([',', ';', '|']) { &[',', ';', '|'] } else { &['\t'] };
    if !line.contains(separators) {
        return line.split_whitespace().collect();
    }
    let fields = line.split(separators);
    fields.flat_map(|it| it.split_whitespace().chain(it.trim().is_empty().then_some(""))).collect()
}

fn tile(row: &Row<'_>, cell: &str) -> Result<Option<Tile>, ImportError> {
    let number = cell.parse::<f64>().ok();
    if ["", ".", "-", "–", "·"].contains(&cell) || number == Some(0.0) {
        return Ok(None);
    }
    let tile = Tile::all().find(|tile| number == Some(tile.value() as f64));
    tile.map(Some).ok_or_else(|| {
        let cause = ParseError::new(cell, "tile", "use 2, 4, 8 and so on, or 0 for none");
        ImportError(format!("line {}: {cause}", row.line))
    })
}

/// A row with a slip in it is no title: that must be refused, not skipped.
fn is_title(row: &Row<'_>, width: usize) -> bool {
    let words = Vec::from_iter(row.cells.iter().copied().filter(|cell| !cell.is_empty()));
    let others = Vec::from_iter(words.iter().copied().filter(|word| tile(row, word).is_err()));
    let (cells, has_letter) =
        (words.len() - others.len(), |it: &str| it.contains(char::is_alphabetic));
    match row.cells[..] {
        ["2048"] => true,
        [word] => cells == 0 && word.contains(char::is_alphanumeric),
        // As wide as the board, it must read as a sentence or as the names of the columns.
        _ if row.cells.len() == width => {
            let is_new_word = |(i, word): (usize, &&str)| {
                word.starts_with(char::is_alphabetic) && !others[..i].contains(word)
            };
            others.len() > cells && others.iter().enumerate().all(is_new_word)
        }
        _ => others.len() >= cells && others.iter().copied().any(has_letter),
    }
}

/// Rows and columns with nothing in them can be empty cells, but also a table's frame, a separator
/// at the end of each line, or a spreadsheet's margin.
fn drop_padding(rows: &mut Vec<Row<'_>>, framed: bool) -> Result<(), ImportError> {
    let width = rows[0].cells.len();
    let filled: Vec<_> = rows.iter().filter(|row| !row.is_blank()).collect();
    let is_used = |col: &usize| filled.iter().any(|row| !row.cells[*col].is_empty());
    let used = (0..width).find(is_used).unwrap_or(0)..=(0..width).rfind(is_used).unwrap_or(0);
    let inner = || filled.iter().flat_map(|row| &row.cells[used.clone()]);
    let spells_empty_cells = inner().any(|cell| tile(&rows[0], cell) == Ok(None))
        && inner().all(|cell| !cell.is_empty());
    let is_square_within = filled.len() == used.clone().count() && filled.len() > 1;
    let is_square = rows.len() == width;

    if spells_empty_cells && (framed || is_square_within || !is_square) {
        let lines = filled[0].line..=filled[filled.len() - 1].line;
        rows.retain(|row| !row.is_blank() || lines.contains(&row.line) && !is_square_within);
        rows.iter_mut().for_each(|row| row.cells = row.cells[used.clone()].into());
    } else if is_square {
        // A square needs no other reading.
    } else if framed && *used.start() > 0 && *used.end() < width - 1 {
        rows.iter_mut().for_each(|row| row.cells = row.cells[1..width - 1].into());
    } else if is_square_within {
        return Err(ImportError(format!(
            "it may be {0} by {0} or {1} by {width}: write 0 in each empty cell, or remove the spare separators",
            filled.len(),
            rows.len()
        )));
    }
    Ok(())
}
