//! A player's best scores. They outlast the games that set them.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};
use twenty48_core::{Game, Mode, Shape, Splits, Tile, Timestamp, sort_by_key};

use super::GameId;

/// The highest classic scores on one shape, by who earned them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub unassisted: u64,
    /// The player's, with undo or hints.
    pub assisted: u64,
    pub ai: u64,
}

impl Best {
    /// The player's best, whatever help it had.
    pub fn score(self) -> u64 {
        self.unassisted.max(self.assisted)
    }

    pub const fn is_marked(self) -> bool {
        self.assisted > self.unassisted
    }
}

/// A player's entry on the device's leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    pub score: u64,
    pub assisted: bool,
    pub(crate) at: Timestamp,
    pub(crate) game: GameId,
}

impl HighScore {
    /// The greater is the better: of equal scores the unassisted, and then the earlier.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.score, Reverse((self.assisted, self.at, self.game)))
    }
}

/// A sprint that reached its tile.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SprintResult {
    /// The fields are in the order that ranks results, the best first.
    pub time: Duration,
    at: Timestamp,
    pub game: GameId,
    pub splits: Splits,
}

/// Of entries with the best first, keeps those of the two best games. With the second, a new best
/// can say by how much it beat the last.
fn keep_best_two<T>(entries: &mut Vec<T>, game: impl Fn(&T) -> GameId) {
    entries.dedup_by_key(|entry| game(entry));
    entries.truncate(2);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    bests: BTreeMap<Shape, Best>,
    high_scores: BTreeMap<(Shape, Mode), HighScore>,
    #[serde(default)]
    runners_up: BTreeMap<(Shape, Mode), HighScore>,
    #[serde(default)]
    sprints: BTreeMap<(Shape, Tile), Vec<SprintResult>>,
    /// The largest tile that the player has made without the AI.
    #[serde(default)]
    top_tiles: BTreeMap<Shape, Tile>,
}

impl Scores {
    pub fn best(&self, shape: Shape) -> Best {
        self.bests.get(&shape).copied().unwrap_or_default()
    }

    /// The best two, the best first.
    pub(super) fn ranked(&self, shape: Shape, mode: Mode) -> impl Iterator<Item = HighScore> {
        let lists = [&self.high_scores, &self.runners_up].into_iter();
        lists.filter_map(move |list| list.get(&(shape, mode)).copied())
    }

    /// The best two, the best first.
    pub fn sprints(&self, shape: Shape, target: Tile) -> &[SprintResult] {
        self.sprints.get(&(shape, target)).map_or(&[], Vec::as_slice)
    }

    /// The shapes and modes that have an entry.
    pub(super) fn lists(&self) -> impl Iterator<Item = (Shape, Mode)> {
        let sprints = self.sprints.keys().map(|&(shape, target)| (shape, Mode::Sprint(target)));
        self.high_scores.keys().copied().chain(sprints)
    }

    pub fn top_tile(&self, shape: Shape) -> Option<Tile> {
        self.top_tiles.get(&shape).copied()
    }

    /// Enters a game that counts, as it stands. Returns whether it beat anything.
    pub(super) fn credit(&mut self, id: GameId, game: &Game, at: Timestamp) -> bool {
        let tile = game
            .board()
            .top_tile()
            .filter(|_| game.start().is_from_opening() && !game.help().ai_within(game.moves()));
        let has_top_tile = tile.is_some_and(|tile| self.add_top_tile(game.shape(), tile));
        has_top_tile
            | match game.mode() {
                // The dailies keep their own scores.
                Mode::Daily | Mode::OldDaily => false,
                Mode::Sprint(target) => game.sprint_time().is_some_and(|time| {
                    let result = SprintResult { time, at, game: id, splits: game.splits() };
                    self.add_sprint(game.shape(), target, result)
                }),
                _ => self.credit_score(id, game, at),
            }
    }

    fn credit_score(&mut self, id: GameId, game: &Game, at: Timestamp) -> bool {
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

    /// Returns whether it is now among the best two.
    pub(crate) fn add_high_score(&mut self, shape: Shape, mode: Mode, entry: HighScore) -> bool {
        let old = Vec::from_iter(self.ranked(shape, mode));
        let mut new = [&old[..], &[entry]].concat();
        sort_by_key(&mut new, |entry| Reverse(entry.rank()));
        keep_best_two(&mut new, |entry| entry.game);
        for (list, &entry) in [&mut self.high_scores, &mut self.runners_up].into_iter().zip(&new) {
            list.insert((shape, mode), entry);
        }
        new != old
    }

    fn add_sprint(&mut self, shape: Shape, target: Tile, result: SprintResult) -> bool {
        let results = self.sprints.entry((shape, target)).or_default();
        let old = results.clone();
        results.push(result);
        sort_by_key(results, SprintResult::clone);
        keep_best_two(results, |result| result.game);
        *results != old
    }

    fn add_top_tile(&mut self, shape: Shape, tile: Tile) -> bool {
        let is_larger = Some(tile) > self.top_tile(shape);
        if is_larger {
            self.top_tiles.insert(shape, tile);
        }
        is_larger
    }

    /// Returns whether anything changed.
    pub(super) fn merge(&mut self, other: Self) -> bool {
        let mut changed = false;
        for (shape, best) in other.bests {
            changed |= self.add_best(shape, best);
        }
        for ((shape, mode), entry) in other.high_scores.into_iter().chain(other.runners_up) {
            changed |= self.add_high_score(shape, mode, entry);
        }
        for ((shape, target), results) in other.sprints {
            for result in results {
                changed |= self.add_sprint(shape, target, result);
            }
        }
        for (shape, tile) in other.top_tiles {
            changed |= self.add_top_tile(shape, tile);
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Direction, Mover};

    use super::*;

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
