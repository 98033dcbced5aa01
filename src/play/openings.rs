//! The boards that skip a game's opening.

use twenty48_core::{Board, Tile};

/// The tiles that a practice game can start with.
pub(crate) fn opening_tiles() -> impl Iterator<Item = Tile> {
    (9..=13).map(Tile::constant)
}

/// One of the boards on which the coach's model player had just made `tile`.
pub(crate) fn opening_with(tile: Tile, random: u64) -> Option<Board> {
    let boards = include_str!("../../assets/openings.txt").lines().filter_map(|it| it.parse().ok());
    let boards = Vec::from_iter(boards.filter(|it: &Board| it.top_tile() == Some(tile)));
    Some(boards[random.checked_rem(boards.len() as u64)? as usize])
}

#[cfg(test)]
mod tests {
    use twenty48_engine::coach::patterns;

    use super::*;

    #[test]
    fn each_opening_has_its_tile_in_a_corner() {
        for (tile, random) in opening_tiles().flat_map(|tile| (0..24).map(move |it| (tile, it))) {
            let board = opening_with(tile, random).unwrap();
            assert!(
                board.top_tile() == Some(tile) && patterns::has_corner(&board) && !board.is_stuck()
            );
        }
    }
}
