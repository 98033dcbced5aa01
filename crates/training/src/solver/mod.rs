//! Perfect play in a formation.
//!
//! A spawn adds 2 or 4 to the sum of the tiles and a move adds nothing, so one pass from the
//! largest sum down values every board. Nothing checks first whether a board can come up.

mod index;
mod likely;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use rayon::prelude::*;
use twenty48_core::{Board, Shape, Tile};
use twenty48_engine::{
    formation::{Formation, Goal, pack},
    packing::nibble,
};

use index::{Index, layer_of};

/// At two bytes a board, the limit of what a desktop computer holds.
const MAX_BOARDS: u64 = 8_000_000_000;
/// More would overflow the numbers of the index's halves.
const MAX_FREE_CELLS: u32 = 12;

#[derive(Debug, thiserror::Error)]
pub enum SolverError {
    #[error("a formation has at most 4 rows and 4 columns")]
    Shape,
    #[error("the position needs an empty cell and just one tile of {0}, which may be 8 to 4096")]
    Goal(Tile),
    #[error("this formation has too many boards; the limit is {MAX_BOARDS}")]
    TooLarge,
    #[error("there isn't enough memory for this formation")]
    Memory(#[from] std::collections::TryReserveError),
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

pub struct Solver {
    formation: Formation,
    /// The boards that games begin with, before their first move, and the chance of each.
    starts: Vec<(u64, f32)>,
    index: Index,
}

pub struct Solution {
    solver: Solver,
    /// For each layer, the value that 1 stands for, and the values of its boards after a move.
    layers: Vec<(f32, Vec<u16>)>,
    /// What perfect play can expect from the start: its points, or its chance of the tile.
    pub value: f64,
}

impl Solver {
    /// For the points of whole games.
    pub fn whole_game(shape: Shape) -> Result<Self, SolverError> {
        let formation = Formation::new(shape, 0, Goal::Points).ok_or(SolverError::Shape)?;
        let starts = formation.spawns(0).flat_map(|first| {
            formation
                .spawns(first.board)
                .map(move |second| (second.board, first.chance * second.chance))
        });
        Self::new(formation, starts.collect(), 1 << formation.largest_exponent())
    }

    /// For the chance of building a second `tile` beside the one on `board`, while that one and all
    /// larger ones stay in place.
    pub fn building(board: &Board, tile: Tile) -> Result<Self, SolverError> {
        Formation::new(board.shape(), 0, Goal::Points).ok_or(SolverError::Shape)?;
        let (packed, exponent) = (pack(board), tile.exponent());
        let held = (0..16).filter(|&cell| nibble(packed, cell) >= exponent);
        let alike: Vec<_> = held.clone().filter(|&it| nibble(packed, it) == exponent).collect();
        let &[cell] = &alike[..] else { return Err(SolverError::Goal(tile)) };
        let held = held.map(|cell| 0xf << (4 * cell)).sum();
        let formation =
            Formation::new(board.shape(), held, Goal::Tile { exponent, cell: cell as u8 })
                .ok_or(SolverError::Goal(tile))?;
        let start = formation.fit(board).ok_or(SolverError::Goal(tile))?;
        // A game whose small tiles add up to well over the goal without making it counts as lost.
        let largest_sum = tile.value() as usize * 9 / 8 + 32;
        Self::new(formation, vec![(start, 1.0)], largest_sum / 2)
    }

    fn new(
        formation: Formation,
        starts: Vec<(u64, f32)>,
        layers: usize,
    ) -> Result<Self, SolverError> {
        if formation.free.count_ones() / 4 > MAX_FREE_CELLS {
            return Err(SolverError::TooLarge);
        }
        let solver = Self { index: Index::new(&formation, layers), formation, starts };
        if solver.boards() > MAX_BOARDS { Err(SolverError::TooLarge) } else { Ok(solver) }
    }

    pub fn boards(&self) -> u64 {
        (0..self.index.layers()).map(|layer| self.index.size(layer) as u64).sum()
    }

    /// Tells `progress` how many more boards are done.
    pub fn solve(
        self,
        threads: NonZeroUsize,
        progress: impl Fn(u64),
    ) -> Result<Solution, SolverError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build()?;
        let (formation, index) = (&self.formation, &self.index);
        let (mut layers, mut value) = (Vec::new(), 0.0);
        // The values before a move of the next layer and the one after it. Past the last, all are 0.
        let mut ahead: [Vec<f32>; 2] = Default::default();
        for layer in (0..index.layers()).rev() {
            let after_move = self.map_layer(&pool, layer, |board| {
                let outcomes = formation.spawns(board).map(|spawn| {
                    let step = usize::from(spawn.exponent);
                    let values = &ahead[step - 1];
                    if values.is_empty() {
                        0.0
                    } else {
                        spawn.chance * values[index.place(spawn.board, layer + step)]
                    }
                });
                outcomes.sum()
            })?;
            let before_move = self.map_layer(&pool, layer, |board| {
                let values = formation.moves(board).map(|(slid, worth)| {
                    let future = || after_move[index.place(slid, layer)];
                    worth + formation.outcome(slid).unwrap_or_else(future)
                });
                values.fold(0.0, |best, it| if it > best { it } else { best })
            })?;
            for &(start, chance) in &self.starts {
                if layer_of(start & formation.free) == layer {
                    value += f64::from(chance * before_move[index.place(start, layer)]);
                }
            }
            layers.push(quantise(&after_move)?);
            ahead = [before_move, std::mem::take(&mut ahead[0])];
            progress(after_move.len() as u64);
        }
        layers.reverse();
        Ok(Solution { solver: self, layers, value })
    }

    fn map_layer(
        &self,
        pool: &rayon::ThreadPool,
        layer: usize,
        value: impl Fn(u64) -> f32 + Sync,
    ) -> Result<Vec<f32>, SolverError> {
        let mut values = Vec::new();
        values.try_reserve_exact(self.index.size(layer))?;
        values.resize(self.index.size(layer), 0.0);
        let mut unclaimed = &mut values[..];
        let runs = self.index.runs(layer).filter_map(|(shared, rests)| {
            Some((shared, rests, unclaimed.split_off_mut(..rests.len())?))
        });
        let runs: Vec<_> = runs.collect();
        pool.install(|| {
            runs.into_par_iter().for_each(|(shared, rests, values)| {
                values.iter_mut().zip(rests).for_each(|(to, rest)| *to = value(shared | rest));
            });
        });
        Ok(values)
    }
}

/// Halves the memory that a layer takes until the end.
fn quantise(values: &[f32]) -> Result<(f32, Vec<u16>), SolverError> {
    let unit = values.iter().copied().fold(1.0, f32::max) / f32::from(u16::MAX);
    let mut units = Vec::new();
    units.try_reserve_exact(values.len())?;
    units.extend(values.iter().map(|value| (value / unit + 0.5) as u16));
    Ok((unit, units))
}

impl Solution {
    /// The value of each legal move on a board of a whole game.
    pub fn move_values(&self, board: &Board) -> [Option<f32>; 4] {
        twenty48_core::Direction::ALL.map(|way| {
            let (slid, points) = board.slid(way)?;
            Some(points as f32 + self.future(pack(&slid), layer_of(pack(&slid))))
        })
    }

    /// The value of a board after a move.
    fn future(&self, slid: u64, layer: usize) -> f32 {
        self.solver.formation.outcome(slid).unwrap_or_else(|| {
            let (unit, values) = &self.layers[layer];
            unit * f32::from(values[self.solver.index.place(slid, layer)])
        })
    }
}
