//! The exact values of a formation's likely boards, and their file. `docs/ai.md` lays it out.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;
use twenty48_core::{Board, Direction, Shape};

use super::{Formation, Goal};
use crate::{
    packing::nibble,
    weights_file::{WeightsError, WeightsFormat, expect_end, read_array},
};

/// The moves searched from a board that isn't in the table, to find the way back into it.
const DETOUR: u8 = 2;

pub struct ExactTable {
    pub formation: Formation,
    /// The value that 1 in `values` stands for.
    pub unit: f32,
    /// Of boards after a move, in ascending order.
    pub keys: Vec<u64>,
    pub values: Vec<u16>,
}

impl Formation {
    /// The free cells as the digits of one number, which keeps the gaps between keys short.
    pub fn key(&self, board: u64) -> u64 {
        let (board, radix) = (self.canonical(board), u64::from(self.largest_exponent()) + 1);
        let cells = (0..16).filter(|&cell| nibble(self.free, cell) != 0);
        cells.fold(0, |key, cell| key.wrapping_mul(radix).wrapping_add(nibble(board, cell).into()))
    }
}

impl ExactTable {
    pub(crate) const FORMAT: WeightsFormat = WeightsFormat { magic: b"2048tab", version: 1 };
    pub const MAX_BOARDS: u32 = 20_000_000;

    pub fn unpack(file: &[u8]) -> Result<Self, WeightsError> {
        let mut body = GzDecoder::new(Self::FORMAT.body(file)?);
        let [rows, cols, exponent, cell] = read_array(&mut body)?;
        let held = u16::from_le_bytes(read_array(&mut body)?);
        let unit = f32::from_le_bytes(read_array(&mut body)?);
        let count = u32::from_le_bytes(read_array(&mut body)?);

        let goal = if exponent == 0 { Goal::Points } else { Goal::Tile { exponent, cell } };
        let held = (0..16).map(|cell| (u64::from(held >> cell & 1) * 0xf) << (4 * cell)).sum();
        let formation = Shape::new(rows.into(), cols.into())
            .and_then(|shape| Formation::new(shape, held, goal))
            .filter(|_| count <= Self::MAX_BOARDS && unit.is_normal())
            .ok_or(WeightsError::Foreign)?;

        let (mut keys, mut values) = (vec![0_u64; count as usize], vec![0_u16; count as usize]);
        let mut plane = vec![0; count as usize];
        for byte in 0..size_of::<u64>() {
            body.read_exact(&mut plane)?;
            keys.iter_mut().zip(&plane).for_each(|(key, &it)| *key |= u64::from(it) << (8 * byte));
        }
        for byte in 0..size_of::<u16>() {
            body.read_exact(&mut plane)?;
            values.iter_mut().zip(&plane).for_each(|(to, &it)| *to |= u16::from(it) << (8 * byte));
        }
        expect_end(&mut body)?;
        for i in 1..keys.len() {
            let key = keys[i].checked_add(keys[i - 1]);
            keys[i] = key.ok_or(io::Error::from(io::ErrorKind::InvalidData))?;
        }
        Ok(Self { formation, unit, keys, values })
    }

    pub fn pack(&self) -> io::Result<Vec<u8>> {
        use std::io::Write;

        let Formation { shape, held, goal, .. } = self.formation;
        let (exponent, cell) = match goal {
            Goal::Points => (0, 0),
            Goal::Tile { exponent, cell } => (exponent, cell),
        };
        let held: u16 = (0..16).map(|cell| u16::from(nibble(held, cell) != 0) << cell).sum();
        let mut body = Self::FORMAT.writer();
        body.write_all(&[shape.rows() as u8, shape.cols() as u8, exponent, cell])?;
        body.write_all(&held.to_le_bytes())?;
        body.write_all(&self.unit.to_le_bytes())?;
        body.write_all(&(self.keys.len() as u32).to_le_bytes())?;

        // Each kind of byte starts a block, and so gets a Huffman code of its own.
        let mut write_plane = |plane: Vec<u8>| body.flush().and_then(|()| body.write_all(&plane));
        for byte in 0..size_of::<u64>() {
            let gaps = self.keys.iter().zip([0].iter().chain(&self.keys)).map(|(a, b)| a - b);
            write_plane(gaps.map(|gap| gap.to_le_bytes()[byte]).collect())?;
        }
        for byte in 0..size_of::<u16>() {
            write_plane(self.values.iter().map(|value| value.to_le_bytes()[byte]).collect())?;
        }
        body.finish()
    }

    pub const fn formation(&self) -> &Formation {
        &self.formation
    }

    pub const fn board_count(&self) -> usize {
        self.keys.len()
    }

    /// The value of each legal move, or `None` if the table knows of no move that is worth anything.
    /// `estimate` values a board after a move from which the search finds no way into the table.
    pub(crate) fn move_values(
        &self,
        board: &Board,
        estimate: &mut impl FnMut(u64) -> f32,
    ) -> Option<[Option<f32>; 4]> {
        self.formation.fit(board)?;
        let mut values = [None; 4];
        for (value, way) in values.iter_mut().zip(Direction::ALL) {
            let Some((slid, points)) = board.slid(way) else { continue };
            let future = self.formation.fit(&slid).map(|slid| self.value(slid, DETOUR, estimate));
            // Moving a held tile fails the formation. A tile that no game can make has no value.
            *value = Some(match self.formation.goal {
                Goal::Tile { .. } => future.unwrap_or(0.0),
                Goal::Points => points as f32 + future?,
            });
        }
        values.iter().flatten().any(|&value| value > 0.0).then_some(values)
    }

    fn value(&self, slid: u64, depth: u8, estimate: &mut impl FnMut(u64) -> f32) -> f32 {
        let formation = &self.formation;
        if let Some(outcome) = formation.outcome(slid) {
            return outcome;
        }
        if let Ok(index) = self.keys.binary_search(&formation.key(slid)) {
            return self.unit * f32::from(self.values[index]);
        }
        let Some(depth) = depth.checked_sub(1) else { return estimate(slid) };
        let mut best = |board| {
            let moves = formation.moves(board);
            moves.map(|(slid, worth)| worth + self.value(slid, depth, estimate)).fold(0.0, f32::max)
        };
        formation.spawns(slid).map(|spawn| spawn.chance * best(spawn.board)).sum()
    }
}
