//! The moments at which a player does better than ever before.

use twenty48_core::{Game, Mode, Tile};
use twenty48_save::player::{Collection, GameId, Kind};

/// Every beginner passes smaller tiles and lower scores within minutes.
const SMALLEST_CELEBRATED: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    /// The player has never made this tile on this board size.
    FirstTile(Tile),
    NewBest,
}

/// A player's records before a move, to be compared with those after it.
pub(super) struct RecordsBefore {
    top_tile: Option<Tile>,
    /// The best belongs to another game, and is worth beating.
    has_best_to_beat: bool,
}

impl RecordsBefore {
    pub(super) fn new(collection: &Collection, id: GameId, game: &Game) -> Self {
        let (shape, mode) = (game.shape(), game.mode());
        let is_worth_beating = matches!(mode, Mode::Sprint(_))
            || collection
                .high_score(shape, mode)
                .is_some_and(|best| best.score >= SMALLEST_CELEBRATED.min(shape.goal().value()));
        Self {
            top_tile: collection.scores().top_tile(shape),
            has_best_to_beat: is_worth_beating
                && collection.best_game(shape, mode).is_some_and(|best| best != id),
        }
    }

    pub(super) fn beaten(self, collection: &Collection, id: GameId, game: &Game) -> Vec<Milestone> {
        let shape = game.shape();
        // Earlier releases stored no top tile, so the player's other games are looked at too.
        let is_in_another_game = |tile| {
            collection.results().any(|other| {
                (other.game.id != id && other.shape == shape && other.top_tile >= Some(tile))
                    && !matches!(
                        other.kind,
                        Kind::Ai | Kind::Uncounted(_) | Kind::Contest(Mode::Daily)
                    )
            })
        };
        let first_tile = collection.scores().top_tile(shape).filter(|&tile| {
            Some(tile) > self.top_tile
                && game.last_step().is_some_and(|step| step.before.top_tile() < Some(tile))
                && tile.value() >= SMALLEST_CELEBRATED.min(shape.goal().value())
                && !is_in_another_game(tile)
        });
        let is_best = self.has_best_to_beat && collection.best_game(shape, game.mode()) == Some(id);
        is_best
            .then_some(Milestone::NewBest)
            .into_iter()
            .chain(first_tile.map(Milestone::FirstTile))
            .collect()
    }
}
