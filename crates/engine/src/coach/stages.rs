//! A long game, split by the large tiles that were being built.

use std::ops::Range;

use twenty48_core::{Board, Tile};

use super::{Grade, Scorecard, Verdict};

/// A smaller tile is too quickly made to be a stage.
const SMALLEST_LARGE_TILE: u64 = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The sum of the large tiles that it ends with, or would have.
    target: u64,
    /// Moves are named by the count of those before them.
    pub moves: Range<u64>,
    pub scorecard: Scorecard,
    /// The mistakes and the blunders.
    pub mistakes: Vec<u64>,
}

impl Stage {
    /// The large tiles that it leads to, the largest first.
    pub fn tiles(&self) -> Vec<Tile> {
        let mut tiles = Vec::from_iter(Tile::all().filter(|tile| self.target & tile.value() != 0));
        tiles.reverse();
        tiles
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stages {
    /// The smallest tile that counts as large. It gives a game at most eight stages.
    unit: u64,
    stages: Vec<Stage>,
}

impl Stages {
    /// For a game that ends on this board.
    pub fn new(end: &Board) -> Self {
        let unit = (end.top_tile().map_or(0, Tile::value) / 4).max(SMALLEST_LARGE_TILE);
        Self { unit, stages: Vec::new() }
    }

    /// Adds the move that followed `moves` moves, on `board`.
    pub fn add(&mut self, moves: u64, board: &Board, verdict: &Verdict) {
        let large = || board.tiles().map(|(_, tile)| tile.value()).filter(|&it| it >= self.unit);
        let sum = large().sum::<u64>();
        // A stage lasts until its twins have merged.
        let has_twins = large().count() != sum.count_ones() as usize;
        if self.stages.last().is_none_or(|last| sum >= last.target && !has_twins) {
            let (scorecard, mistakes) = Default::default();
            let target = sum + if has_twins { 0 } else { self.unit };
            self.stages.push(Stage { target, moves: moves..moves, scorecard, mistakes });
        }
        if let Some(stage) = self.stages.last_mut() {
            stage.moves.end = moves + 1;
            stage.scorecard.add(verdict);
            stage.mistakes.extend((verdict.grade() >= Grade::Mistake).then_some(moves));
        }
    }

    pub fn all(&self) -> &[Stage] {
        &self.stages
    }
}
