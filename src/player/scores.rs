//! A player's best scores. They outlast the games that set them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::{
    game::{Game, Mode, Timestamp},
    rules::Shape,
};

/// The highest classic scores on one shape, by who earned them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    pub(crate) unassisted: u64,
    /// The player's, with undo or hints.
    pub(crate) assisted: u64,
    pub(crate) ai: u64,
}

impl Best {
    /// The player's best, whatever help it had.
    pub(crate) fn score(self) -> u64 {
        self.unassisted.max(self.assisted)
    }

    pub(crate) const fn is_marked(self) -> bool {
        self.assisted > self.unassisted
    }
}

/// A player's entry on the device's leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HighScore {
    pub(crate) score: u64,
    pub(crate) assisted: bool,
    pub(crate) at: Timestamp,
    pub(crate) game: GameId,
}

impl HighScore {
    /// The greater is the better: of equal scores the unassisted, and then the earlier.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.score, std::cmp::Reverse((self.assisted, self.at, self.game)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scores {
    bests: BTreeMap<Shape, Best>,
    high_scores: BTreeMap<(Shape, Mode), HighScore>,
}

impl Scores {
    pub(crate) fn best(&self, shape: Shape) -> Best {
        self.bests.get(&shape).copied().unwrap_or_default()
    }

    pub(super) const fn high_scores(&self) -> &BTreeMap<(Shape, Mode), HighScore> {
        &self.high_scores
    }

    /// Enters the score of a game that counts, as it stands. Returns whether it beat anything.
    pub(super) fn credit(&mut self, id: GameId, game: &Game, at: Timestamp) -> bool {
        let (score, assisted) = (game.score(), game.help().is_assisted());
        let by_ai = game.help().ai_within(game.moves());
        let best = match (by_ai, assisted) {
            (true, _) => Best { ai: score, ..Best::default() },
            (false, true) => Best { assisted: score, ..Best::default() },
            (false, false) => Best { unassisted: score, ..Best::default() },
        };
        let entry = HighScore { score, assisted, at, game: id };
        score > 0
            && (game.contest().is_none() && self.add_best(game.shape(), best))
                | (!by_ai && self.add_high_score(game.shape(), game.mode(), entry))
    }

    /// Returns whether any part of it was higher.
    pub(crate) fn add_best(&mut self, shape: Shape, best: Best) -> bool {
        let old = self.best(shape);
        let new = Best {
            unassisted: old.unassisted.max(best.unassisted),
            assisted: old.assisted.max(best.assisted),
            ai: old.ai.max(best.ai),
        };
        self.bests.insert(shape, new) != Some(new)
    }

    /// Returns whether it is now the high score.
    pub(crate) fn add_high_score(&mut self, shape: Shape, mode: Mode, entry: HighScore) -> bool {
        let is_better =
            self.high_scores.get(&(shape, mode)).is_none_or(|it| entry.rank() > it.rank());
        self.high_scores.extend(is_better.then_some(((shape, mode), entry)));
        is_better
    }

    /// Returns whether anything changed.
    pub(super) fn merge(&mut self, other: Self) -> bool {
        let mut changed = false;
        for (shape, best) in other.bests {
            changed |= self.add_best(shape, best);
        }
        for ((shape, mode), entry) in other.high_scores {
            changed |= self.add_high_score(shape, mode, entry);
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Mover, rules::Direction};

    /// Plays until the score rises, crediting each move.
    fn score_as(mover: Mover, game: &mut Game, scores: &mut Scores) -> u64 {
        let target = game.score() + 16;
        for direction in Direction::ALL.into_iter().cycle() {
            game.play_as(mover, direction, None);
            scores.credit(GameId(1), game, Timestamp(0));
            if game.score() >= target {
                break;
            }
        }
        game.score()
    }

    #[test]
    fn points_go_to_whoever_earned_them() {
        let (mut game, mut scores) = (Game::dealt(Shape::CLASSIC, 3), Scores::default());
        let unassisted = score_as(Mover::Player, &mut game, &mut scores);
        game.undo();
        let assisted = score_as(Mover::Player, &mut game, &mut scores);
        score_as(Mover::Ai, &mut game, &mut scores);
        let ai = score_as(Mover::Player, &mut game, &mut scores);
        assert_eq!(scores.best(Shape::CLASSIC), Best { unassisted, assisted, ai });
        assert_eq!(scores.high_scores[&(Shape::CLASSIC, Mode::Classic)].score, assisted);
    }
}
