//! Perfect play on a strip.
//!
//! A spawn adds 2 or 4 to the sum of the tiles and a move adds nothing, so boards fall into layers
//! by their sum. One pass up the layers finds every board that can come, and one down values them.

use std::mem;

use rustc_hash::FxHashMap;
use twenty48_core::{FOUR_ONE_IN, Tile};

use super::{network::top_exponent, strip::Strip};
use crate::packing::SPAWNS;

enum Pass {
    Up { layer: usize },
    Down { layers_left: usize },
}

pub(super) struct StripSolver {
    pub(super) shape: Strip,
    /// The tile whose chance is valued. Without one, values are the points to come.
    pub(super) goal: Option<Tile>,
    /// By half their sum: boards after a move, and their values.
    layers: Vec<FxHashMap<u32, f32>>,
    pass: Pass,
}

impl StripSolver {
    /// Will cover every game from an empty board, and all that can follow `also`.
    pub(super) fn new(shape: Strip, also: u64, goal: Option<Tile>) -> Self {
        let mut solver = Self { shape, goal, layers: Vec::new(), pass: Pass::Up { layer: 0 } };
        solver.add_moves(also, layer_of(also));
        for (first, layer, _) in spawns(shape, 0, 0) {
            solver.add_moves(first, layer);
            spawns(shape, first, layer).for_each(|(both, layer, _)| solver.add_moves(both, layer));
        }
        solver
    }

    /// Works through one layer. Returns `false` if none was left.
    pub(super) fn advance(&mut self) -> bool {
        self.pass = match self.pass {
            Pass::Up { layer } if layer == self.layers.len() => Pass::Down { layers_left: layer },
            Pass::Up { layer } => {
                let boards = mem::take(&mut self.layers[layer]);
                for &board in boards.keys() {
                    let spawned = spawns(self.shape, board.into(), layer);
                    spawned.for_each(|(board, layer, _)| self.add_moves(board, layer));
                }
                self.layers[layer] = boards;
                Pass::Up { layer: layer + 1 }
            }
            Pass::Down { layers_left: 0 } => return false,
            Pass::Down { layers_left } => {
                let layer = layers_left - 1;
                let mut boards = mem::take(&mut self.layers[layer]);
                for (&board, value) in &mut boards {
                    let is_made =
                        self.goal.is_some_and(|it| top_exponent(board.into()) >= it.exponent());
                    *value = if is_made { 1.0 } else { self.mean_over_spawns(board.into(), layer) };
                }
                self.layers[layer] = boards;
                Pass::Down { layers_left: layer }
            }
        };
        true
    }

    /// What a move that scores `points` adds to the value.
    pub(super) const fn reward(&self, points: u32) -> f32 {
        if self.goal.is_some() { 0.0 } else { points as f32 }
    }

    /// The value of a board after a move, if it is covered. Only once all is solved.
    pub(super) fn future(&self, slid: u64) -> Option<f32> {
        self.layers.get(layer_of(slid))?.get(&self.shape.key(slid)).copied()
    }

    fn legal_moves(&self, board: u64) -> impl Iterator<Item = (u32, u32)> + use<> {
        let shape = self.shape;
        let legal = shape.slides(board).into_iter().filter(move |&(slid, _)| slid != board);
        legal.map(move |(slid, points)| (shape.key(slid), points))
    }

    fn add_moves(&mut self, board: u64, layer: usize) {
        for (slid, _) in self.legal_moves(board) {
            if self.layers.len() <= layer {
                self.layers.resize_with(layer + 1, FxHashMap::default);
            }
            self.layers[layer].insert(slid, 0.0);
        }
    }

    fn mean_over_spawns(&self, board: u64, layer: usize) -> f32 {
        let outcomes = spawns(self.shape, board, layer).map(|(spawned, layer, chance)| {
            let worth = |(slid, points)| self.reward(points) + self.layers[layer][&slid];
            chance * f64::from(self.legal_moves(spawned).map(worth).fold(0.0, f32::max))
        });
        outcomes.sum::<f64>() as f32
    }
}

/// Each board that a spawn can make, its layer and its chance.
fn spawns(shape: Strip, board: u64, layer: usize) -> impl Iterator<Item = (u64, usize, f64)> {
    let slots = shape.empty_slots(board);
    let outcomes = f64::from(FOUR_ONE_IN * slots.count());
    slots.flat_map(move |slot| {
        SPAWNS.map(|(tile, chances)| {
            let spawned = board | u64::from(tile.exponent()) << slot;
            (spawned, layer + tile.value() as usize / 2, f64::from(chances) / outcomes)
        })
    })
}

fn layer_of(board: u64) -> usize {
    (0..16).map(|cell| (1 << (board >> (4 * cell) & 0xf)) / 2).sum()
}
