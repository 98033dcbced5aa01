//! Which model player somebody plays like.

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Direction, Game, Skill};

use super::network::{ChanceNetworks, pack, top_exponent};
use crate::square::{FourByFour, Square};

const MOVES_PER_GAME: u64 = 400;

/// Fewer moves than this tell nothing, and whoever has made no more is a beginner.
const FEWEST_MOVES: usize = 20;

/// For the improver and the strong player: the mean share of the moves left that a move may give up.
const MOST_REGRET: [f32; 2] = [0.0105, 0.004];

/// For the same two: the exponent of a tile that the player below makes in under one game in ten.
const TELLING_TILES: [u8; 2] = [9, 11];

/// Some of a player's own moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoveSample(Vec<(Board, Direction)>);

impl MoveSample {
    /// Of a game up to its cursor.
    pub fn of(game: &Game) -> Self {
        let mut sample = Self::default();
        sample.add(game, game.moves());
        sample
    }

    /// Adds moves from all over a game, up to move `end`.
    pub fn add(&mut self, game: &Game, end: u64) {
        let moves = game.start().moves..end;
        // An odd step doesn't keep hitting the same moves of someone who goes round the directions.
        let step = (end.saturating_sub(moves.start) / MOVES_PER_GAME) | 1;
        let turns = game.turns(moves).step_by(step as usize);
        self.0.extend(turns.map(|(before, turn)| (before.board, turn.direction)));
    }

    fn packed(&self) -> impl Iterator<Item = (u64, Direction)> {
        self.0.iter().filter_map(|(board, way)| Some((pack(board)?, *way)))
    }

    /// The mean share of the strong player's moves left that these moves give up.
    pub fn regret(&self, networks: &ChanceNetworks) -> f32 {
        let network = networks.of(Skill::Strong);
        let regret = |(board, way): (u64, Direction)| {
            let slides = Square::<FourByFour>::default().slides(board);
            let estimates = slides
                .map(|(slid, _)| if slid == board { 1.0 } else { network.estimate(slid).max(1.0) });
            1.0 - estimates[way as usize] / estimates.into_iter().fold(1.0, f32::max)
        };
        self.packed().map(regret).sum::<f32>() / self.packed().count().max(1) as f32
    }

    pub fn skill(&self, networks: &ChanceNetworks) -> Skill {
        let top = self.packed().map(|(board, _)| top_exponent(board)).max().unwrap_or(0);
        let regret = if self.0.len() < FEWEST_MOVES { 1.0 } else { self.regret(networks) };
        let reaches = |&level: &usize| regret <= MOST_REGRET[level] || top >= TELLING_TILES[level];
        Skill::ALL[(0..2).filter(reaches).count()]
    }
}
