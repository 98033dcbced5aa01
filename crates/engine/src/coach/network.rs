//! The coach's networks: a model player's chance of each goal, from a 4×4 board after a move.
//!
//! An n-tuple network estimates how many more moves the player will last. A table then gives, for
//! that estimate and the sum of the tiles, how often the player went on to reach each goal.

use std::array;

use flate2::bufread::GzDecoder;
use multiversion::multiversion;
use twenty48_core::{Board, Shape, Skill, Tile};

use crate::{
    packing::{flip, mirror, nibble, transpose},
    weights_file::{WeightsError, WeightsFormat, expect_end, read_numbers},
};

/// The exponents of the goals run from this one, 256, to 32768.
pub const FIRST_GOAL: u8 = 8;
pub const LAST_GOAL: u8 = 15;

pub const GOALS: usize = (LAST_GOAL - FIRST_GOAL + 1) as usize;

/// Two runs of neighbouring cells, each as its first cell and its length. Cells are counted row by
/// row. The tuples of four cells judge untidy boards well, and those of five sharpen the usual ones.
const TUPLES: [[(u32, u32); 2]; 8] = [
    [(0, 2), (2, 2)],
    [(4, 2), (6, 2)],
    [(0, 2), (4, 2)],
    [(1, 2), (5, 2)],
    [(0, 3), (4, 2)],
    [(0, 3), (5, 2)],
    [(0, 2), (4, 3)],
    [(0, 4), (4, 1)],
];

/// Where each tuple's weights start, and where the last one's end.
const STARTS: [usize; TUPLES.len() + 1] = {
    let (mut starts, mut tuple) = ([0; TUPLES.len() + 1], 0);
    while tuple < TUPLES.len() {
        let [(_, first), (_, second)] = TUPLES[tuple];
        starts[tuple + 1] = starts[tuple] + (1 << (4 * (first + second)));
        tuple += 1;
    }
    starts
};

const FEATURES: usize = 8 * TUPLES.len();

/// The weaker players have only the tuples of four cells, which keeps their networks small.
pub const fn weight_count(skill: Skill) -> usize {
    STARTS[if matches!(skill, Skill::Strong) { TUPLES.len() } else { 4 }]
}

/// The table has a row for each range of the sum of the tiles. Its columns are evenly spaced in the
/// square root of the moves left, and chances between two columns are interpolated.
const ROWS: usize = 528;
pub const COLUMNS: usize = 32;
pub const CELLS: usize = ROWS * COLUMNS;

/// The size of a row and of a column. Shorter games need finer ones.
const fn table_steps(skill: Skill) -> (usize, f32) {
    match skill {
        Skill::Beginner => (16, 0.6),
        Skill::Improver => (32, 1.25),
        Skill::Strong => (64, 2.0),
    }
}

/// The file has the weights in blocks of this many, so that unpacking takes little extra memory.
pub const BLOCK: usize = 1 << 18;
const _: () = assert!(STARTS[4].is_multiple_of(BLOCK) && STARTS[8].is_multiple_of(BLOCK));

/// What a 1 in the file stands for: in moves for a weight, and as a chance in the table.
pub const WEIGHT_UNIT: f32 = 1.0 / 16.0;
pub const CHANCE_UNIT: f32 = 1.0 / 8192.0;

/// What lies ahead of the model player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    pub(crate) moves_left: f32,
    /// Of each goal.
    pub chances: [f32; GOALS],
}

impl Prospects {
    /// Of a board that can't move.
    pub(crate) fn at_end(board: u64) -> Self {
        let reached = goals_reached(board);
        Self { moves_left: 0.0, chances: array::from_fn(|goal| f32::from(goal < reached)) }
    }

    /// A measure that needs no goal: how many goals are still to come for a player who has `board`.
    /// The moves left count a little, for where every goal is out of reach.
    pub(crate) fn worth(&self, board: u64) -> f32 {
        self.chances[goals_reached(board)..].iter().sum::<f32>() + self.moves_left / 20_000.0
    }

    pub(crate) fn add(&mut self, share: f32, other: Self) {
        self.moves_left += share * other.moves_left;
        self.chances = array::from_fn(|goal| self.chances[goal] + share * other.chances[goal]);
    }
}

pub struct ChanceNetwork {
    pub skill: Skill,
    pub weights: Vec<f32>,
    pub table: Vec<[f32; GOALS]>,
}

/// Four bits to a cell. `None` for a board that the network doesn't cover.
pub fn pack(board: &Board) -> Option<u64> {
    let exponents = board.cells().iter().map(|cell| cell.map_or(0, Tile::exponent));
    (board.shape() == Shape::CLASSIC && exponents.clone().all(|it| it < LAST_GOAL))
        .then(|| exponents.rfold(0, |packed, it| packed << 4 | u64::from(it)))
}

#[inline(always)]
pub fn top_exponent(board: u64) -> u8 {
    (0..16).map(|cell| nibble(board, cell)).fold(0, u8::max)
}

#[inline(always)]
pub fn tile_sum(board: u64) -> usize {
    (0..16).map(|cell| 1 << nibble(board, cell) & !1).sum::<u32>() as usize
}

/// For each tuple, the weights of its eight places.
#[inline(always)]
fn features(board: u64) -> [u32; FEATURES] {
    let upright = [board, mirror(board, 4), transpose(board), mirror(transpose(board), 4)];
    // Every tuple lies in the first two rows.
    let views = [upright, upright.map(flip)].map(|views| views.map(|it| it as u32));
    let mut features = [0; FEATURES];
    for (tuple, [(first, length), (second, rest)]) in TUPLES.into_iter().enumerate() {
        for (index, &view) in views.as_flattened().iter().enumerate() {
            let run = |cell: u32, length: u32| view >> (4 * cell) & ((1 << (4 * length)) - 1);
            features[8 * tuple + index] =
                STARTS[tuple] as u32 + (run(second, rest) << (4 * length) | run(first, length));
        }
    }
    features
}

/// How many of the goals a board has reached.
pub fn goals_reached(board: u64) -> usize {
    usize::from((top_exponent(board) + 1).saturating_sub(FIRST_GOAL))
}

impl ChanceNetwork {
    pub const FORMAT: WeightsFormat = WeightsFormat { magic: b"2048aim", version: 2 };

    /// Takes one network off the front of `file`: its weights, and then each goal's table.
    fn unpack(skill: Skill, file: &mut &[u8]) -> Result<Self, WeightsError> {
        *file = Self::FORMAT.body(file)?;
        let mut body = GzDecoder::new(file);
        let mut weights = Vec::with_capacity(weight_count(skill));
        for _ in 0..weight_count(skill) / BLOCK {
            let numbers = read_numbers(&mut body, BLOCK)?;
            weights.extend(numbers.into_iter().map(|it| WEIGHT_UNIT * f32::from(it)));
        }
        let mut table = vec![[0.0; GOALS]; CELLS];
        for goal in 0..GOALS {
            for (cell, number) in table.iter_mut().zip(read_numbers(&mut body, CELLS)?) {
                cell[goal] = CHANCE_UNIT * f32::from(number);
            }
        }
        expect_end(&mut body).map(|()| Self { skill, weights, table })
    }

    /// The weights that make up a board's estimate.
    pub fn features(&self, board: u64) -> impl ExactSizeIterator<Item = usize> + use<> {
        features(board).into_iter().take(8 * tuple_count(&self.weights)).map(|it| it as usize)
    }

    /// The two cells of the table that a board lies between, each with its share.
    pub fn table_cells(&self, board: u64, moves_left: f32) -> [(usize, f32); 2] {
        let (sum_step, column_step) = table_steps(self.skill);
        let place = (moves_left.sqrt() / column_step).min((COLUMNS - 1) as f32);
        let column = (place as usize).min(COLUMNS - 2);
        let cell = (tile_sum(board) / sum_step).min(ROWS - 1) * COLUMNS + column;
        let past = place - column as f32;
        [(cell, 1.0 - past), (cell + 1, past)]
    }

    /// For a board after a move and before its new tile. It can be negative.
    pub fn estimate(&self, board: u64) -> f32 {
        sum_weights(&self.weights, board)
    }

    /// For such a board, given its `estimate`.
    pub(crate) fn prospects(&self, board: u64, estimate: f32) -> Prospects {
        let moves_left = estimate.max(0.0);
        let mut prospects = Prospects::default();
        for (cell, share) in self.table_cells(board, moves_left) {
            prospects.add(share, Prospects { moves_left, chances: self.table[cell] });
        }
        prospects.chances[..goals_reached(board)].fill(1.0);
        prospects
    }
}

/// One network for each model player.
pub struct ChanceNetworks([ChanceNetwork; 3]);

impl ChanceNetworks {
    /// The file has them one after another, the weakest first.
    pub(crate) fn unpack(mut file: &[u8]) -> Result<Self, WeightsError> {
        let [beginner, improver, strong] =
            Skill::ALL.map(|skill| ChanceNetwork::unpack(skill, &mut file));
        Ok(Self([beginner?, improver?, strong?]))
    }

    pub const fn of(&self, skill: Skill) -> &ChanceNetwork {
        &self.0[skill as usize]
    }
}

const fn tuple_count(weights: &[f32]) -> usize {
    if weights.len() == STARTS[4] { 4 } else { TUPLES.len() }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn sum_weights(weights: &[f32], board: u64) -> f32 {
    // Eight sums side by side are faster than one long one.
    let mut sums = [0.0; 8];
    for tuple in &features(board).as_chunks::<8>().0[..tuple_count(weights)] {
        sums = array::from_fn(|it| sums[it] + weights[tuple[it] as usize]);
    }
    sums.iter().sum()
}
