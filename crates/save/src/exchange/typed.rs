//! A board as people type it, or as a spreadsheet or another program writes it.

use twenty48_core::{Board, Cause, Game, MAX_COUNT, Shape, Tile, with_separators};

use crate::causes;

/// What may stand between the thousands of a number.
const GROUPERS: [&str; 7] = [",", ".", "'", "’", " ", "\u{a0}", "\u{202f}"];

/// A line that has something on it. A cell with nothing in it is `""`.
struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

pub(super) fn read(text: &str) -> Result<Game, Cause> {
    let text = String::from_iter(without_grouping(text).replace("\r\n", "\n").chars().map(plain));
    let lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !is_rule(line));
    // A nested list may have several rows on a line.
    let lists = lines.flat_map(|(line, text)| text.split("],").map(move |it| (line, it)));
    let lists = Vec::from_iter(lists.map(|(line, it)| (line, it.replace(['"', '[', ']'], ""))));
    let rows = lists.iter().map(|(line, text)| Row { line: *line, cells: cells(text) });
    let mut rows = Vec::from_iter(rows.filter(|row| !row.cells.is_empty()));
    let score = take_gnome_score(&mut rows).unwrap_or(0);
    let is_prose = is_prose(&rows);
    drop_text_around(&mut rows);
    let width =
        rows.iter().find(|row| !row.is_blank() && !is_prose).ok_or_else(causes::nothing_found)?;
    for row in &rows {
        row.cells.iter().try_for_each(|cell| tile(row, cell).map(drop))?;
    }
    let (first_line, width) = (width.line, width.cells.len());
    rows.retain(|row| row.cells.len() == width || !row.is_blank());
    if let Some(Row { line, cells }) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(match cells.len() {
            1 => causes::single_cell(*line, first_line, width),
            count => causes::ragged_row(*line, count, first_line, width),
        });
    }
    let framed = text.lines().any(|line| line.trim_start().starts_with('|'));
    drop_padding(&mut rows, framed)?;

    let (height, width) = (rows.len(), rows[0].cells.len());
    let shape = Shape::new(height, width).ok_or_else(|| causes::bad_sides(height, width))?;
    let tiles = rows.iter().flat_map(|row| row.cells.iter().map(|cell| tile(row, cell)));
    let board = Board::from_cells(shape, tiles.collect::<Result<Vec<_>, _>>()?);
    board.top_tile().ok_or_else(causes::empty_board)?;
    Ok(Game::imported(board, score))
}

/// Box-drawing characters as ASCII.
const fn plain(character: char) -> char {
    match character {
        '│' | '┃' | '║' | '┆' | '┊' | '╎' => '|',
        '─'..='╿' => '+',
        other => other,
    }
}

/// GNOME 2048 saves the number of rows and columns, the board, and the score. Leaves the board.
fn take_gnome_score(rows: &mut Vec<Row<'_>>) -> Option<u64> {
    let [size, board @ .., score] = &rows[..] else { return None };
    let ([height, width], [score]) = (&size.cells[..], &score.cells[..]) else { return None };
    let score = score.parse().ok().filter(|&score| score <= MAX_COUNT)?;
    let fits = height.parse() == Ok(board.len())
        && board.iter().all(|row| width.parse() == Ok(row.cells.len()));
    fits.then(|| {
        rows.pop();
        rows.remove(0);
        score
    })
}

/// Whether this is some other text, and not a board with a typing mistake: no row is all tiles, and
/// the words far outnumber the tiles.
fn is_prose(rows: &[Row<'_>]) -> bool {
    let (tiles, words) =
        rows.iter().fold((0, 0), |(a, b), it| (a + it.tiles(), b + it.others().len()));
    !rows.iter().any(Row::is_of_tiles) && words > 2 * tiles + 4
}

/// Drops the words before the board and after it. Whatever may be a row stays, to be read or refused.
fn drop_text_around(rows: &mut Vec<Row<'_>>) {
    let of_tiles = rows.iter().rfind(|row| row.is_of_tiles());
    let width = of_tiles.map_or(0, |row| row.cells.len());
    let head = rows.iter().take_while(|row| row.is_blank() || row.is_text(width));
    let titles = head.enumerate().filter(|(_, row)| !row.is_blank()).last();
    rows.drain(..titles.map_or(0, |(last, _)| last + 1));

    let end = rows.iter().position(|row| row.is_text(width)).unwrap_or(rows.len());
    if rows[end..].iter().all(|row| row.tiles() <= row.others().len()) {
        rows.truncate(end);
    }
}

impl Row<'_> {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    fn is_of_tiles(&self) -> bool {
        self.tiles() > 1 && self.others().is_empty()
    }

    fn tiles(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty() && tile(self, cell).is_ok()).count()
    }

    /// The cells that are no tiles.
    fn others(&self) -> Vec<&str> {
        self.cells.iter().copied().filter(|cell| tile(self, cell).is_err()).collect()
    }

    /// Whether this line, next to a board of this `width`, is only text. A row with a typing
    /// mistake isn't, and must be refused.
    fn is_text(&self, width: usize) -> bool {
        let (tiles, others) = (self.tiles(), self.others());
        let letters = |word: &str| word.chars().filter(|it| it.is_alphabetic()).count();
        let digits = |word: &str| word.chars().filter(char::is_ascii_digit).count();
        match self.cells[..] {
            ["2048"] => true,
            // Not a row that lacks its spaces, such as `2400`.
            [word] => tiles == 0 && (letters(word) > digits(word).min(2) || is_date(word)),
            [label, _] if label.ends_with(':') => letters(label) > 1,
            // As wide as the board, it must read as a sentence or as the names of the columns.
            _ if self.cells.len() == width => {
                let is_new_word = |(i, word): (usize, &&str)| {
                    word.starts_with(char::is_alphabetic) && !others[..i].contains(word)
                };
                others.len() > tiles && others.iter().enumerate().all(is_new_word)
            }
            _ => others.len() >= tiles && others.iter().any(|word| letters(word) > 0),
        }
    }
}

fn is_date(word: &str) -> bool {
    let parts = Vec::from_iter(word.split(['-', '/', '.']));
    parts.len() == 3 && word.len() >= 8 && parts.iter().all(|part| part.parse::<u16>().is_ok())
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
    ["---", "==", "++"].iter().any(|it| line.contains(it))
        && line.chars().all(|it| "-=+|: \t".contains(it))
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

fn tile(row: &Row<'_>, cell: &str) -> Result<Option<Tile>, Cause> {
    let number = cell.parse::<f64>().ok();
    if ["", ".", "-", "–", "·"].contains(&cell.trim_matches('_')) || number == Some(0.0) {
        return Ok(None);
    }
    let tile = Tile::all().find(|&it| number == Some(it.value() as f64) || is_short_for(cell, it));
    tile.map(Some).ok_or_else(|| causes::at_line(row.line, causes::not_a_tile(cell)))
}

/// People write 65536 as `64k`, `65k` or `66k`.
fn is_short_for(cell: &str, tile: Tile) -> bool {
    let units: [(_, u64, u64); 2] =
        [(['k', 'K'], 1 << 10, 1_000), (['m', 'M'], 1 << 20, 1_000_000)];
    units.into_iter().any(|(letters, binary, decimal)| {
        let value = tile.value();
        let counts = [value / binary, value / decimal, (value + decimal / 2) / decimal];
        let count = cell.strip_suffix(letters).and_then(|it| it.parse().ok());
        value >= binary && count.is_some_and(|count| counts.contains(&count))
    })
}

/// Rows and columns with nothing in them can be empty cells, but also a table's frame, a separator
/// at the end of each line, or a spreadsheet's margin.
fn drop_padding(rows: &mut Vec<Row<'_>>, framed: bool) -> Result<(), Cause> {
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
        // A board that is already square is taken as it is.
    } else if framed && *used.start() > 0 && *used.end() < width - 1 {
        rows.iter_mut().for_each(|row| row.cells = row.cells[1..width - 1].into());
    } else if is_square_within {
        return Err(causes::ambiguous_size(filled.len(), rows.len(), width));
    }
    Ok(())
}
