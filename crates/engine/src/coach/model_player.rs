//! The players whom the coach imagines.
//!
//! The beginner has no plan. It takes the largest merge, or the first of a fixed order of moves, or any.
//!
//! The improver and the strong player keep their largest tile in a corner whenever a move does. Among
//! those moves they take the one that their network likes best, except that they often confuse moves
//! that look nearly as good, and now and then slip and take any. Like people, they slip far more once
//! the corner is lost.

use twenty48_core::{Direction, FOUR_ONE_IN, Skill};

use super::network::{ChanceNetwork, Prospects, goals_reached, top_exponent};
use crate::{
    packing::{SPAWNS, empty_nibbles, nibble},
    square::{FourByFour, Square},
};

/// The shares of the beginner's moves that take the largest merge, and that follow its order.
const GREEDY: f32 = 0.55;
const IN_ORDER: f32 = 0.3;
const ORDER: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

/// How a player who keeps a corner goes wrong.
struct Faults {
    /// The share of its moves that it picks at random, with the corner and without it.
    slips: [f32; 2],
    /// The share that it picks at random among the moves that look close to the best.
    guesses: f32,
    /// A move looks close to the best if its estimate is within this share of it.
    close: f32,
}

const IMPROVER: Faults = Faults { slips: [0.14, 0.3], guesses: 0.4, close: 0.04 };
const STRONG: Faults = Faults { slips: [0.002, 0.15], guesses: 0.2, close: 0.01 };

/// A tile below 32 isn't worth a corner yet.
pub(super) const CORNER_EXPONENT: u8 = 5;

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
        let slides = Square::<FourByFour>::default().slides(board);
        let slid = slides.map(|(slid, _)| slid);
        let legal = slid.map(|it| it != board);
        let faults = match self.0.skill {
            Skill::Beginner => {
                let estimates = slid.map(|it| if it == board { 0.0 } else { self.0.estimate(it) });
                let shares = beginners_shares(legal, slides.map(|(_, points)| points));
                return MoveOdds { slid, shares, estimates };
            }
            Skill::Improver => IMPROVER,
            Skill::Strong => STRONG,
        };
        let (allowed, slips) = match slid.map(|it| it != board && has_corner(it)) {
            safe if safe.contains(&true) => (safe, faults.slips[0]),
            _ => (legal, faults.slips[1]),
        };

        let ways = || (0..4).filter(|&way| allowed[way]);
        let (mut estimates, mut shares) = ([0.0; 4], [0.0; 4]);
        ways().for_each(|way| estimates[way] = self.0.estimate(slid[way]));
        if let Some(best) = ways().max_by(|&a, &b| estimates[a].total_cmp(&estimates[b])) {
            let least = estimates[best] - faults.close * estimates[best].abs();
            let close = || ways().filter(|&way| estimates[way] >= least);
            shares[best] = 1.0 - slips - faults.guesses;
            ways().for_each(|way| shares[way] += slips / ways().count() as f32);
            close().for_each(|way| shares[way] += faults.guesses / close().count() as f32);
        }
        MoveOdds { slid, shares, estimates }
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

fn beginners_shares(legal: [bool; 4], points: [u32; 4]) -> [f32; 4] {
    let ways = || ORDER.into_iter().map(|way| way as usize).filter(|&way| legal[way]);
    let mut shares = [0.0; 4];
    if let Some((first, greediest)) = ways().next().zip(ways().rev().max_by_key(|&way| points[way]))
    {
        shares[first] += IN_ORDER;
        shares[greediest] += GREEDY;
        ways().for_each(|way| shares[way] += (1.0 - GREEDY - IN_ORDER) / ways().count() as f32);
    }
    shares
}

/// Whether the largest tile is in a corner, or too small to need one.
pub(super) fn has_corner(board: u64) -> bool {
    top_exponent(board) < CORNER_EXPONENT || corners_with_top(board).next().is_some()
}

/// The corner cells that hold the largest tile.
pub(super) fn corners_with_top(board: u64) -> impl Iterator<Item = u32> {
    let top = top_exponent(board);
    [0, 3, 12, 15].into_iter().filter(move |&cell| nibble(board, cell) == top)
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
