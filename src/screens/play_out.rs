//! How a try from a move of a reviewed game compares with what really followed.

use std::cmp::Ordering;

use twenty48_core::{Game, Snapshot, Tile};
use twenty48_engine::Verdict;

use crate::coaching::Review;

/// A try ends after this many moves.
pub(crate) const TRY_MOVES: u64 = 40;

/// Two chances are alike if neither is this many times the other.
const CLEARLY_MORE: f32 = 1.1;

/// Nor do chances differ that are closer than this.
const LEAST_GAP: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TryResult {
    pub(crate) against_game: Ordering,
    /// The goal, with its chance after the try and after as many moves of the game, if it lasted
    /// that long.
    pub(crate) chances: Option<(Tile, [f32; 2])>,
}

impl TryResult {
    /// `tried` is the end of a try that began after `from` moves of `game`, and `last` its last move.
    pub(super) fn new(
        tried: Snapshot,
        last: &Verdict,
        game: &Game,
        from: u64,
        review: &Review,
    ) -> Self {
        let until = review.moves.end.min(from + TRY_MOVES);
        let mut real = game.clone();
        real.seek(until);
        let real = real.now();
        let chance = |end: Snapshot, last: &Verdict| {
            let goal = review.story.goal()?;
            Some(match last.appraisal.chance(last.played)? {
                _ if end.board.top_tile() >= Some(goal) => 1.0,
                _ if end.board.is_stuck() => 0.0,
                chance => chance,
            })
        };
        let real_chance = review.at(until.saturating_sub(1)).and_then(|last| chance(real, last));
        let chances = chance(tried, last).zip(real_chance);
        // A game that isn't over can't be outlasted.
        let lasted = |end: Snapshot| if end.board.is_stuck() { end.moves } else { u64::MAX };
        let against_game = match chances {
            Some((ours, real)) if (ours - real).abs() >= LEAST_GAP => {
                let is_clear = ours.max(real) > CLEARLY_MORE * ours.min(real);
                if is_clear { ours.total_cmp(&real) } else { Ordering::Equal }
            }
            _ => lasted(tried).cmp(&lasted(real)),
        };
        let chances =
            chances.filter(|&(ours, theirs)| ours + theirs > 0.0 && !real.board.is_stuck());
        Self { against_game, chances: review.story.goal().zip(chances.map(Into::into)) }
    }
}
