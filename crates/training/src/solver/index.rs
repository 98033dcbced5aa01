//! Numbers the boards of each layer without gaps, so that a layer is a plain array.
//!
//! A layer is the boards whose free tiles have one sum, and its number is half that sum. The free
//! cells are split in two halves, and a board's place follows from the rank of each half among the
//! halves with the same sum.

use twenty48_engine::{
    formation::{Formation, WALLS},
    packing::{nibble, row},
};

/// Every way to fill one half of the free cells.
struct Half {
    /// The tiles of each filling, by layer and rank.
    fillings: Vec<Vec<u64>>,
    /// The layer and rank of each filling, by the number whose digits are its exponents.
    places: Vec<(u32, u32)>,
}

impl Half {
    fn new(cells: &[u32], radix: u32, layers: usize) -> Self {
        let mut fillings = vec![Vec::new(); layers];
        let place = |number: u32| {
            let exponents = (0..).map(|digit| number / radix.pow(digit) % radix);
            let tiles = cells.iter().zip(exponents).map(|(cell, it)| u64::from(it) << (4 * cell));
            let tiles = tiles.sum();
            let layer = layer_of(tiles);
            let rank = fillings.get_mut(layer).map_or(0, |list| {
                list.push(tiles);
                list.len() - 1
            });
            (layer as u32, rank as u32)
        };
        let places = (0..radix.pow(cells.len() as u32)).map(place).collect();
        Self { fillings, places }
    }
}

pub(super) fn layer_of(tiles: u64) -> usize {
    (0..16).map(|cell| (1 << nibble(tiles, cell)) / 2).sum()
}

pub(super) struct Index {
    walls: u64,
    halves: [Half; 2],
    /// For each row of the board and its contents, what it adds to each half's number.
    digits: [Vec<[u32; 2]>; 4],
    /// For each layer, where the boards begin whose first half is in each layer up to it. The
    /// last entry is the layer's size.
    starts: Vec<Vec<usize>>,
}

impl Index {
    pub(super) fn new(formation: &Formation, layers: usize) -> Self {
        let radix = u32::from(formation.largest_exponent()) + 1;
        let free: Vec<u32> = (0..16).filter(|&cell| nibble(formation.free, cell) != 0).collect();
        let cells: [&[u32]; 2] = free.split_at(free.len() / 2).into();
        let halves = cells.map(|cells| Half::new(cells, radix, layers));
        let digits = [0, 1, 2, 3].map(|row| {
            let number = |tiles: u64, cells: &[u32]| {
                cells.iter().rfold(0, |sum, &cell| sum * radix + u32::from(nibble(tiles, cell)))
            };
            (0..1 << 16).map(|it: u64| cells.map(|half| number(it << (16 * row), half))).collect()
        });
        let starts = (0..layers).map(|layer| {
            let mut starts = vec![0];
            for first in 0..=layer {
                let [left, right] =
                    [&halves[0].fillings[first], &halves[1].fillings[layer - first]];
                starts.push(starts[first] + left.len() * right.len());
            }
            starts
        });
        Self { walls: WALLS & formation.held, starts: starts.collect(), halves, digits }
    }

    pub(super) const fn layers(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn size(&self, layer: usize) -> usize {
        self.starts[layer][layer + 1]
    }

    /// Where `board` is in `layer`, which must be its own.
    #[inline(always)]
    pub(super) fn place(&self, board: u64, layer: usize) -> usize {
        let rows = [0, 1, 2, 3].map(|i| self.digits[i as usize][row(board, i)]);
        let [(first, left), (second, right)] = [0, 1].map(|half| {
            self.halves[half].places[rows.iter().map(|it| it[half]).sum::<u32>() as usize]
        });
        let width = self.halves[1].fillings[second as usize].len();
        self.starts[layer][first as usize] + left as usize * width + right as usize
    }

    /// The boards of `layer` in order, in runs: the tiles that a run shares, and the rest of each.
    pub(super) fn runs(&self, layer: usize) -> impl Iterator<Item = (u64, &[u64])> {
        (0..=layer).flat_map(move |first| {
            let rests = &self.halves[1].fillings[layer - first][..];
            self.halves[0].fillings[first].iter().map(move |tiles| (tiles | self.walls, rests))
        })
    }
}
