//! What one cell may say.

use twenty48_core::Tile;

/// `Some(None)` for an empty cell, and `None` for a text that is no cell.
pub(super) fn tile(cell: &str) -> Option<Option<Tile>> {
    let number = cell.replace(',', ".").parse::<f64>().ok();
    if is_empty_mark(cell)
        || ["", ".", "-", "–", "·"].contains(&cell.trim_matches('_'))
        || number == Some(0.0)
    {
        return Some(None);
    }
    Tile::all().find(|&it| number == Some(it.value() as f64) || is_short_for(cell, it)).map(Some)
}

/// A word that stands for an empty cell, but only on a board that writes none in another way.
pub(super) fn is_empty_mark(cell: &str) -> bool {
    ["x", "null", "none", "nil", "nan", "na"].iter().any(|it| cell.eq_ignore_ascii_case(it))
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
