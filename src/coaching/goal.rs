//! The tile that the coach judges a game by.

use twenty48_core::{Board, Shape, Tile};
use twenty48_engine::Coach;
use twenty48_save::player::Collection;

/// The player's own, or else the tile after their best.
pub(crate) fn player_goal(collection: &Collection) -> Tile {
    let best = collection.scores().top_tile(Shape::CLASSIC);
    collection.learning().goal().unwrap_or(Coach::goal_after(best))
}

/// A review's goal is past where the game got to.
pub(super) fn review_goal(collection: &Collection, end: &Board) -> Tile {
    player_goal(collection).max(Coach::goal_after(end.top_tile()))
}
