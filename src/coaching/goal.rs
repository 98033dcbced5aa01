//! The tile that the coach judges a game by, and the moves that it judges the player by.

use twenty48_core::{Board, Origin, Shape, Tile};
use twenty48_engine::{Coach, MoveSample};
use twenty48_save::player::Collection;

const RECENT_GAMES: usize = 3;

/// The player's own, or else the tile after their best.
pub(crate) fn player_goal(collection: &Collection) -> Tile {
    let best = collection.scores().top_tile(Shape::CLASSIC);
    collection.learning().goal().unwrap_or(Coach::goal_after(best))
}

/// A review's goal is past where the game got to.
pub(super) fn review_goal(collection: &Collection, end: &Board) -> Tile {
    player_goal(collection).max(Coach::goal_after(end.top_tile()))
}

/// Of the player's latest games on 4×4 in which all moves were their own idea.
pub(super) fn own_moves(collection: &Collection) -> MoveSample {
    let games = collection.library().played().map(|(_, version)| &version.game).filter(|game| {
        let is_unaided = !game.help.hints && game.help.ai_from.is_none();
        game.shape() == Shape::CLASSIC && game.origin != Origin::Imported && is_unaided
    });
    let mut sample = MoveSample::default();
    games
        .filter(|game| game.start().is_from_opening())
        .take(RECENT_GAMES)
        .filter_map(|game| game.replay().ok())
        .for_each(|game| sample.add(&game, game.moves()));
    sample
}

/// The tile that wins on this board, or else the one after its largest.
pub(crate) fn next_large_tile(board: &Board) -> Tile {
    let top = board.top_tile().unwrap_or(Tile::TWO);
    top.doubled().unwrap_or(top).max(board.shape().goal())
}
