//! A text as rows of cells, with the words and rules between them left out.

use std::ops::Range;

use twenty48_core::{Tile, with_separators};

use super::cell::{is_empty_mark, tile};

/// What may stand between the thousands of a number.
const GROUPERS: [&str; 7] = [",", ".", "'", "’", " ", "\u{a0}", "\u{202f}"];

/// A line that may be a row of a board.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: usize,
    /// A cell with nothing in it is `""`.
    pub(super) cells: Vec<String>,
    /// Where each cell stands in the line, if only spaces are between them.
    pub(super) spans: Option<Vec<Range<usize>>>,
    pub(super) is_framed: bool,
    /// The lines between it and the row before.
    pub(super) gap: usize,
    /// The first of those that has words, with its number.
    pub(super) words_before: Option<(usize, String)>,
}

pub(super) fn rows(text: &str) -> Vec<Row> {
    let text = String::from_iter(without_grouping(text).replace("\r\n", "\n").chars().map(plain));
    let (mut rows, mut gap, mut words_before) = (Vec::new(), 0, None);
    for (line, text) in lines(&text) {
        let row = Row::split(line, &text.replace(|it| "\"'`*[]()<>".contains(it), " "));
        if is_rule(&text) || row.cells.is_empty() && !row.is_framed {
            gap += 1;
        } else if is_comment(&text) || row.is_words() {
            gap += 1;
            words_before = words_before.or(row.filled().next().map(|word| (line, word.into())));
        } else {
            rows.push(Row { gap, words_before: words_before.take(), ..row });
            gap = 0;
        }
    }
    rows
}

/// A spreadsheet's `#DIV/0!` is no comment, but a cell.
fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_uppercase))
}

/// Box-drawing and full-width characters as ASCII.
fn plain(character: char) -> char {
    match character {
        '│' | '┃' | '║' | '┆' | '┊' | '╎' => '|',
        '─'..='╿' => '+',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' => ',',
        '\r' => '\n',
        other if other.is_whitespace() && !other.is_ascii() => ' ',
        other => other,
    }
}

/// `2,048` is one tile, since `048` is none. In `2.048E+03` the point is a decimal one.
fn without_grouping(text: &str) -> String {
    let large: Vec<u64> = Tile::all().map(Tile::value).filter(|&value| value > 1000).collect();
    let spellings = large.into_iter().rev().flat_map(|value| {
        GROUPERS.map(|grouper| (with_separators(value).replace(',', grouper), value.to_string()))
    });
    spellings.fold(text.replace("E+", "e+"), |text, (grouped, plain)| {
        text.replace(&grouped, &plain).replace(&format!("{plain}e+"), &format!("{grouped}e+"))
    })
}

/// The numbered lines. A list in brackets is a line of its own, however it was broken up.
fn lines(text: &str) -> Vec<(usize, String)> {
    let is_list = |inner: &str| inner.trim().contains([',', ' ']) && !inner.contains('[');
    let mut pieces = vec![(false, String::new())];
    for part in text.split_inclusive(']') {
        let list = part.strip_suffix(']').and_then(|it| it.rsplit_once('['));
        let (between, list) = list.filter(|it| is_list(it.1)).unwrap_or((part, ""));
        pieces.iter_mut().next_back().into_iter().for_each(|last| last.1 += between);
        if !list.is_empty() {
            pieces.extend([(true, list.into()), (false, String::new())]);
        }
    }
    let (mut lines, mut line, has_lists) = (Vec::new(), 1, pieces.len() > 1);
    for (is_list, piece) in pieces {
        let parts = if is_list { vec![piece.replace('\n', " ")] } else { split_lines(&piece) };
        for (line, part) in (line..).zip(parts) {
            // An outer list's end widens the gap, which tells one board from the next.
            lines.extend((has_lists && part.contains(']')).then(|| (line, String::new())));
            lines.push((line, if has_lists && !is_list { part.replace(',', " ") } else { part }));
        }
        line += piece.matches('\n').count();
    }
    lines
}

fn split_lines(text: &str) -> Vec<String> {
    text.split('\n').map(String::from).collect()
}

/// Such as `|-|:-:|` or `+----+----+`. In `| - | - |` the dashes are empty cells.
fn is_rule(line: &str) -> bool {
    ["---", "==", "++", "|-|-|", ":-", "-:"].iter().any(|it| line.contains(it))
        && line.chars().all(|it| "-=+|: \t".contains(it))
        && !line.trim_start().starts_with("-|-|")
}

impl Row {
    fn split(line: usize, text: &str) -> Self {
        let framed = text.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        let mut text = framed.unwrap_or(text);
        // As in `Row 1: 0 0 2 0`.
        if let Some((_, rest)) = text.split_once(':') {
            let Self { cells, .. } = Self::split(line, &rest.replace(':', "?"));
            if cells.len() > 1 && cells.iter().all(|cell| tile(cell).is_some()) {
                text = rest;
            }
        }
        let separator = ['|', ';', '\t', ','].into_iter().find(|&it| text.contains(it));
        let (cells, spans) = match separator {
            Some(separator) => {
                let fields = text.split(separator).map(str::trim);
                let cells =
                    fields.flat_map(|it| it.split_whitespace().chain(it.is_empty().then_some("")));
                (cells.map(String::from).collect(), None)
            }
            None => {
                let start = |word: &str| {
                    text[..word.as_ptr().addr() - text.as_ptr().addr()].chars().count()
                };
                let spans =
                    text.split_whitespace().map(|it| start(it)..start(it) + it.chars().count());
                (text.split_whitespace().map(String::from).collect(), Some(spans.collect()))
            }
        };
        Self { line, cells, spans, is_framed: framed.is_some(), gap: 0, words_before: None }
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// A row with a typing mistake isn't words, and must be refused.
    fn is_words(&self) -> bool {
        let (tiles, others): (Vec<_>, Vec<_>) = self.filled().partition(|it| tile(it).is_some());
        let words = others.iter().filter(|it| it.starts_with(char::is_alphabetic));
        // One letter may be the row's label.
        let letters: usize =
            words.filter(|it| !is_empty_mark(it)).map(|it| it.chars().count()).sum();
        let is_date = |word: &str| word.len() >= 8 && word.matches(['-', '/', '.']).count() == 2;
        match (&tiles[..], &others[..]) {
            (["2048"], []) => self.cells.len() == 1,
            ([], [word, ..]) if is_date(word) => true,
            _ => letters > 1 && others.len() >= tiles.len(),
        }
    }
}
