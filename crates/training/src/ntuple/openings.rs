//! The boards that training games begin with.

use std::{ops::RangeInclusive, sync::Arc};

use twenty48_core::{Game, Shape};
use twenty48_engine::{Engine, Limits, Models, halving::Halved, rows::TOP_EXPONENT};

/// A board is kept when its chain of tiles, from 8192 down, ends in one of these exponents.
const CHAIN_ENDS: RangeInclusive<u8> = 5..=9;

/// The exponent that is missing as each of the endgame's steps begins: 1024, then 512, then 256.
const STEPS: RangeInclusive<u8> = 8..=10;

/// At least one packed board, as it is before a spawn.
pub struct Openings(pub(super) Arc<[u64]>);

impl Openings {
    /// The openings of whole games.
    pub fn empty_board() -> Self {
        Self([0].into())
    }

    /// Collects endgames from the games that `guide` plays with `seeds`. `None` if no game gets far
    /// enough.
    ///
    /// Few games reach the endgame, but many get a chain from 8192 down, and doubling its tiles
    /// makes an endgame. The long chains are nearly won, and without them an untrained network
    /// would never win and so never learn.
    pub fn endgames(guide: Models, seeds: impl Iterator<Item = u64>) -> Option<Self> {
        let mut engine = Engine::with_models(guide);
        let mut boards = Vec::new();
        for seed in seeds {
            let mut game = Game::new(Shape::CLASSIC, seed);
            let mut end = *CHAIN_ENDS.end();
            while CHAIN_ENDS.contains(&end)
                && let Some(way) = engine.analyse(game.board(), Limits::depth(1)).best()
            {
                let slid = game.board().slid(way).and_then(|(slid, _)| {
                    Halved::until(&slid, |it| it.top() < TOP_EXPONENT)?.pack(TOP_EXPONENT)
                });
                if let Some(slid) = slid.filter(|&it| has_chain(it, end)) {
                    boards.extend(endgames_like(slid, end));
                    end -= 1;
                }
                game.play(way);
            }
        }
        (!boards.is_empty()).then(|| Self(boards.into()))
    }
}

pub(super) fn exponents(board: u64) -> impl Iterator<Item = u8> {
    (0..16).map(move |cell| (board >> (4 * cell)) as u8 & 0xf)
}

/// Whether 8192 is the largest tile, and none is missing from there down to the exponent `end`.
fn has_chain(board: u64, end: u8) -> bool {
    let present = exponents(board).fold(0_u32, |set, exponent| set | 1 << exponent);
    present >> end << end == (1 << TOP_EXPONENT) - (1 << end)
}

/// Doubling a chain from some tile up leaves that tile to be built: each step's, and the end's.
fn endgames_like(board: u64, end: u8) -> impl Iterator<Item = u64> {
    let gaps = (end..=*STEPS.end()).filter(move |gap| *gap == end || STEPS.contains(gap));
    gaps.map(move |gap| {
        let doubled = exponents(board).enumerate().filter(|&(_, exponent)| exponent >= gap);
        board + doubled.map(|(cell, _)| 1 << (4 * cell)).sum::<u64>()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_is_unbroken_and_begins_with_8192() {
        assert!(has_chain(0x0031_0089_abcd, 8));
        assert!(!has_chain(0x0031_0089_abcd, 7));
        assert!(!has_chain(0x0031_0080_abcd, 8));
        assert!(!has_chain(0x0031_0e89_abcd, 8));
    }

    #[test]
    fn a_chain_opens_each_step_of_the_endgame() {
        let openings: Vec<_> = endgames_like(0x0031_6789_abcd, 6).collect();
        assert_eq!(
            openings,
            [0x0031_789a_bcde, 0x0031_679a_bcde, 0x0031_678a_bcde, 0x0031_6789_bcde]
        );
    }
}
