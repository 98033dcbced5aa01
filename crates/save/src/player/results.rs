//! What a game came to, and what many games add up to.

use std::collections::BTreeMap;

use twenty48_core::{Accuracy, Mode, Origin, Shape, Snapshot, Tile, Timestamp, sort_by_key};

use super::{Collection, GameRef, Version};

/// Whose achievement a game is. Each kind is counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Unassisted,
    Assisted,
    Ai,
    /// These have the leaderboard instead.
    Contest(Mode),
    /// Not freshly dealt, and so counted nowhere.
    Uncounted(Origin),
}

impl Kind {
    pub const COUNTED: [Self; 3] = [Self::Unassisted, Self::Assisted, Self::Ai];
}

/// A line of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameRef,
    pub played_at: Timestamp,
    pub shape: Shape,
    pub score: u64,
    pub moves: u64,
    pub top_tile: Option<Tile>,
    pub over: bool,
    pub kind: Kind,
    pub accuracy: Option<Accuracy>,
    pub rating: Option<Accuracy>,
}

impl GameResult {
    pub fn of(game: GameRef, version: &Version, collection: &Collection) -> Self {
        let (Snapshot { board, score, moves }, help) = (version.game.now, version.game.help);
        let kind = match collection.origin(game, &version.game) {
            Origin::Practice => Kind::Uncounted(Origin::Practice),
            _ if version.game.contest.is_some() => Kind::Contest(version.game.mode()),
            Origin::Dealt if help.ai_within(moves) => Kind::Ai,
            Origin::Dealt if help.is_assisted() => Kind::Assisted,
            Origin::Dealt => Kind::Unassisted,
            origin => Kind::Uncounted(origin),
        };
        Self {
            game,
            played_at: version.played_at,
            shape: board.shape(),
            score,
            moves,
            top_tile: board.top_tile(),
            over: version.game.phase().is_finished(),
            kind,
            accuracy: version.accuracy,
            rating: match board.shape() {
                Shape::CLASSIC => collection
                    .learning()
                    .report(game.id)
                    .filter(|it| it.moves == moves)
                    .map(|it| it.rating),
                _ => version.accuracy,
            },
        }
    }

    fn is_won(&self) -> bool {
        self.top_tile >= Some(self.shape.goal())
    }
}

/// The games of one kind on one shape. One that was left half-way lowers no average.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: u64,
    pub best: u64,
    /// The games that were won, and those that were won or are over.
    pub wins: u64,
    pub decided: u64,
    /// Of the games that are over, the oldest first.
    pub scores: Vec<u64>,
    /// How many games, over or not, have each tile as their largest.
    pub top_tiles: BTreeMap<Tile, u64>,
    /// Of the games that were reviewed, the oldest first.
    pub accuracies: Vec<Accuracy>,
}

impl Statistics {
    pub fn of(results: &[GameResult], shape: Shape, kind: Kind) -> Self {
        let mut games: Vec<_> =
            results.iter().filter(|it| (it.shape, it.kind) == (shape, kind)).collect();
        sort_by_key(&mut games, |game| game.played_at);
        let mut statistics = Self::default();
        for game in games {
            statistics.games += 1;
            statistics.best = statistics.best.max(game.score);
            statistics.wins += u64::from(game.is_won());
            statistics.decided += u64::from(game.is_won() || game.over);
            statistics.accuracies.extend(game.accuracy);
            if game.over {
                statistics.scores.push(game.score);
            }
            if let Some(top_tile) = game.top_tile {
                *statistics.top_tiles.entry(top_tile).or_default() += 1;
            }
        }
        statistics
    }

    pub fn mean(&self) -> Option<u64> {
        let sum: u128 = self.scores.iter().copied().map(u128::from).sum();
        sum.checked_div(self.scores.len() as u128).map(|mean| mean as u64)
    }
}
