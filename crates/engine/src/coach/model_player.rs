//! The player whom the coach imagines: good, but fallible, and loyal to a corner.
//!
//! It keeps its largest tile in a corner whenever a move does. Among those moves it takes the one
//! that the network likes best, except that it often confuses moves that look nearly as good, and
//! now and then slips and takes any. Like a person, it slips far more once the corner is lost.

use twenty48_core::FOUR_ONE_IN;

use super::network::{ChanceNetwork, GOALS, Prospects, goals_reached, top_exponent};
use crate::{
    packing::{SPAWNS, empty_nibbles, nibble},
    square::{FourByFour, Square},
};

/// The share of its moves that the player picks at random, with the corner and without it.
const SLIPS: f32 = 0.002;
const SLIPS_WITHOUT_CORNER: f32 = 0.15;

/// The share that it picks at random among the moves that look close to the best.
const GUESSES: f32 = 0.2;

/// A move looks close to the best if its estimate is within this share of it.
const CLOSE: f32 = 0.01;

/// A tile below 32 isn't worth a corner yet.
const CORNER_EXPONENT: u8 = 5;

/// A move that gives up the corner loses at least this share of the worth of one that keeps it,
/// unless it is worth `FAR_BETTER` times as much.
const CORNER_COST: f32 = 0.025;
const FAR_BETTER: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct ModelPlayer<'a>(pub &'a ChanceNetwork);

/// How the player sees one board. The moves are in the order of `Direction::ALL`.
pub struct MoveOdds {
    /// The board after each move, which for an illegal move is unchanged.
    pub slid: [u64; 4],
    /// How likely the player is to make each move. All are 0 if the game is over.
    pub shares: [f32; 4],
    /// The network's estimate after each move that the player may make.
    pub estimates: [f32; 4],
}

impl ModelPlayer<'_> {
    pub fn consider(self, board: u64) -> MoveOdds {
        let slid = Square::<FourByFour>::default().slides(board).map(|(slid, _)| slid);
        let legal = slid.map(|it| it != board);
        let is_safe = |it: u64| it != board && has_corner(it);
        let (allowed, slips) = match slid.map(is_safe) {
            safe if safe.contains(&true) => (safe, SLIPS),
            _ => (legal, SLIPS_WITHOUT_CORNER),
        };

        let ways = || (0..4).filter(|&way| allowed[way]);
        let (mut estimates, mut shares) = ([0.0; 4], [0.0; 4]);
        ways().for_each(|way| estimates[way] = self.0.estimate(slid[way]));
        if let Some(best) = ways().max_by(|&a, &b| estimates[a].total_cmp(&estimates[b])) {
            let least = estimates[best] - CLOSE * estimates[best].abs();
            let close = || ways().filter(|&way| estimates[way] >= least);
            shares[best] = 1.0 - slips - GUESSES;
            ways().for_each(|way| shares[way] += slips / ways().count() as f32);
            close().for_each(|way| shares[way] += GUESSES / close().count() as f32);
        }
        MoveOdds { slid, shares, estimates }
    }

    /// The prospects after each legal move, and their worth. A move that gives up the corner is
    /// ranked behind the best that keeps it, unless it is far better, since advice should teach the
    /// habit and not its exceptions.
    pub(crate) fn compare(self, board: u64) -> [Option<(Prospects, f32)>; 4] {
        let MoveOdds { slid, shares, .. } = self.consider(board);
        let prospects = slid.map(|slid| (slid != board).then(|| self.look_ahead(slid)));
        let mut after = prospects.map(|it| it.map(|it| (it, it.worth(board))));
        let kept = (0..4).filter(|&way| shares[way] > 0.0).filter_map(|way| after[way]);
        let Some((best, most)) = kept.max_by(|a, b| a.1.total_cmp(&b.1)) else { return after };
        for way in (0..4).filter(|&way| shares[way] == 0.0) {
            if let Some((prospects, worth)) =
                after[way].as_mut().filter(|it| it.1 < FAR_BETTER * most)
            {
                *worth = worth.min((1.0 - CORNER_COST) * most);
                for goal in goals_reached(slid[way])..GOALS {
                    prospects.chances[goal] = prospects.chances[goal].min(best.chances[goal]);
                }
            }
        }
        after
    }

    /// Of a board on which the player is to move.
    pub(crate) fn prospects(self, board: u64) -> Prospects {
        let MoveOdds { slid, shares, estimates } = self.consider(board);
        if shares == [0.0; 4] {
            return Prospects::at_end(board);
        }
        let mut total = Prospects { moves_left: 1.0, ..Prospects::default() };
        for way in (0..4).filter(|&way| shares[way] > 0.0) {
            total.add(shares[way], self.0.prospects(slid[way], estimates[way]));
        }
        total
    }

    /// Of a board after a move, over every tile that can come. That is steadier than the network's
    /// own figure, and knows exactly when the next tile can end the game.
    pub fn look_ahead(self, slid: u64) -> Prospects {
        let slots = empty_nibbles(slid);
        let mut total = Prospects::default();
        for (tile, weight) in SPAWNS {
            let share = weight as f32 / (FOUR_ONE_IN * slots.count()) as f32;
            for slot in slots {
                total.add(share, self.prospects(slid | u64::from(tile.exponent()) << slot));
            }
        }
        // Rounding can leave a sure goal a little over or under 1.
        total.chances = total.chances.map(|it| it.min(1.0));
        total.chances[..goals_reached(slid)].fill(1.0);
        total
    }
}

/// Whether the largest tile is in a corner, or too small to need one.
fn has_corner(board: u64) -> bool {
    let top = top_exponent(board);
    top < CORNER_EXPONENT || [0, 3, 12, 15].into_iter().any(|cell| nibble(board, cell) == top)
}

impl MoveOdds {
    /// The move that the player makes, given a random number from 0 to 1.
    pub fn pick(&self, mut random: f32) -> Option<usize> {
        let mut possible = (0..4).filter(|&way| self.shares[way] > 0.0);
        let last = possible.next_back()?;
        let is_hit = |&way: &usize| {
            random -= self.shares[way];
            random < 0.0
        };
        possible.find(is_hit).or(Some(last))
    }
}
