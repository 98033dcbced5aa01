//! The rows of one board: where its columns are, and which cells are only labels or a margin.

use twenty48_core::{Board, Cause, Shape};

use super::{
    cell::{is_empty_mark, tile},
    lines::Row,
};
use crate::causes;

pub(super) fn read(mut rows: Vec<Row>) -> Result<Board, Cause> {
    // Rows of nothing but separators may stand around a title or a footnote too.
    let filled = |row: &Row| !row.is_blank();
    let first = rows.iter().position(filled).ok_or_else(causes::nothing_found)?;
    rows.drain(..rows[..=first].iter().rposition(|it| it.words_before.is_some()).unwrap_or(0));
    if let Some(end) = rows.iter().skip(1).position(|row| row.words_before.is_some()) {
        let rest = rows.split_off(end + 1);
        if let Some((line, word)) =
            rest[0].words_before.as_ref().filter(|_| rest.iter().any(filled))
        {
            return Err(causes::at_line(*line, causes::not_a_tile(word)));
        }
    }
    drop_labels(&mut rows);
    check_cells(&rows)?;
    if !spells_empty_cells(&rows) {
        place_by_alignment(&mut rows)?;
    }
    let mut grid = rectangle(rows)?;
    drop_margins(&mut grid)?;

    let (mut height, mut width) = (grid.len(), grid[0].cells.len());
    if height == 1 && width >= 9 && width.isqrt().pow(2) == width {
        (height, width) = (width.isqrt(), width.isqrt());
    }
    let shape = Shape::new(height, width).ok_or_else(|| causes::bad_sides(height, width))?;
    let cells = grid.iter().flat_map(|row| &row.cells).map(|cell| tile(cell).flatten());
    Some(Board::from_cells(shape, cells))
        .filter(|it| it.top_tile().is_some())
        .ok_or_else(causes::empty_board)
}

/// Drops a first row or column that counts 0, 1, 2 or 1, 2, 3 or a, b, c, either way.
fn drop_labels(rows: &mut Vec<Row>) {
    fn counts<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
        let ends = Vec::from_iter(labels.filter_map(|it| it.to_lowercase().bytes().last()));
        let rises = |ends: &[u8]| {
            b"01a".contains(&ends[0])
                && ends.iter().copied().eq((ends[0]..=u8::MAX).take(ends.len()))
        };
        ends.len() >= 3 && (rises(&ends) || rises(&Vec::from_iter(ends.iter().rev().copied())))
    }
    if rows.len() > 1 && counts(rows[0].filled()) {
        rows.remove(0);
    }
    if counts(rows.iter().filter_map(|row| row.cells.first().map(String::as_str))) {
        for row in rows.iter_mut().filter(|row| !row.cells.is_empty()) {
            row.cells.remove(0);
            row.spans.iter_mut().for_each(|spans| _ = spans.remove(0));
        }
    }
}

fn check_cells(rows: &[Row]) -> Result<(), Cause> {
    let cells = || rows.iter().flat_map(|row| row.filled().map(|cell| (row.line, cell)));
    let has_usual_mark = cells().any(|(_, it)| tile(it) == Some(None) && !is_empty_mark(it));
    let mut wrong =
        cells().filter(|(_, it)| tile(it).is_none() || has_usual_mark && is_empty_mark(it));
    let Some((line, cell)) = wrong.next() else { return Ok(()) };
    let is_small =
        |cell: &str| tile(cell) == Some(None) || cell.parse().is_ok_and(|it: u8| it <= 17);
    match wrong.next().is_some() && cells().all(|(_, cell)| is_small(cell)) && !is_empty_mark(cell)
    {
        true => Err(causes::exponents(line)),
        false => Err(causes::at_line(line, causes::not_a_tile(cell))),
    }
}

fn spells_empty_cells(rows: &[Row]) -> bool {
    rows.iter().flat_map(Row::filled).any(|cell| tile(cell) == Some(None))
}

/// Where runs of spaces may stand for empty cells, the tiles that lie one above another make a column.
fn place_by_alignment(rows: &mut [Row]) -> Result<(), Cause> {
    let Some(spans) = rows.iter().map(|row| row.spans.clone()).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let has_wide_gap = spans.iter().any(|row| row.windows(2).any(|it| it[1].start > it[0].end + 1));
    if !has_wide_gap || rows.len() == 1 || spans.iter().all(|row| row.len() == rows.len()) {
        return Ok(());
    }
    let is_inked = |place| spans.iter().flatten().any(|span| span.contains(&place));
    let starts = spans.iter().flatten().map(|span| span.start);
    let columns = twenty48_core::set_of(starts.filter(|&it| it == 0 || !is_inked(it - 1)));
    let column = |place| columns.range(..=place).count() - 1;
    let is_clash = |row: &Vec<std::ops::Range<usize>>| {
        row.windows(2).any(|it| column(it[0].start) == column(it[1].start))
    };
    // Without a frame, an empty row and an empty column of a 4×4 board would leave a square too.
    if columns.len() != rows.len()
        || rows.len() < 4 && !rows[0].is_framed
        || spans.iter().any(is_clash)
    {
        return Err(causes::unclear_columns());
    }
    for (row, spans) in rows.iter_mut().zip(&spans) {
        let mut cells = vec![String::new(); columns.len()];
        row.cells.drain(..).zip(spans).for_each(|(cell, span)| cells[column(span.start)] = cell);
        row.cells = cells;
    }
    Ok(())
}

fn rectangle(mut rows: Vec<Row>) -> Result<Vec<Row>, Cause> {
    let first = rows.iter().find(|row| !row.is_blank()).ok_or_else(causes::nothing_found)?;
    let (first, width) = (first.line, first.cells.len());
    rows.retain(|row| row.cells.len() == width || !row.is_blank());
    match rows.iter().find(|row| row.cells.len() != width).map(|row| (row.line, row.cells.len())) {
        Some((line, 1)) => Err(causes::single_cell(line, first, width)),
        Some((line, count)) => Err(causes::ragged_row(line, count, first, width)),
        None => Ok(rows),
    }
}

/// A row or a column with nothing in it can be empty cells, but also a table's header, a separator at
/// the end of each line, or a spreadsheet's margin.
fn drop_margins(rows: &mut Vec<Row>) -> Result<(), Cause> {
    let (height, width) = (rows.len(), rows[0].cells.len());
    let filled = Vec::from_iter(rows.iter().filter(|row| !row.is_blank()));
    let is_used = |col: &usize| filled.iter().any(|row| !row.cells[*col].is_empty());
    let used = (0..width).find(is_used).unwrap_or(0)..=(0..width).rfind(is_used).unwrap_or(0);
    let has_no_blank = filled.iter().all(|row| !row.cells[used.clone()].contains(&String::new()));
    let is_square_within = filled.len() == used.clone().count() && filled.len() > 1;
    let has_blank_header =
        matches!(&rows[..], [head, first, second, ..] if head.is_blank() && first.gap > second.gap);

    if spells_empty_cells(rows) && has_no_blank && (is_square_within || height != width) {
        let lines = filled[0].line..=filled[filled.len() - 1].line;
        rows.retain(|row| !row.is_blank() || lines.contains(&row.line) && !is_square_within);
        rows.iter_mut().for_each(|row| row.cells = row.cells[used.clone()].into());
    } else if height != width && has_blank_header {
        rows.remove(0);
    } else if height != width && is_square_within && !rows[0].is_framed {
        return Err(causes::ambiguous_size(filled.len(), height, width));
    }
    Ok(())
}
