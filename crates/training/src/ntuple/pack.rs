//! Compresses 260 MB of trained weights to a file of about 12 MB.
//!
//! Three small tables, each over four of a tuple's six cells, give every weight a base. The
//! residual is rounded more coarsely the less often the weight is used, and most round to zero.

use std::io::{self, Write};

use twenty48_engine::{
    Side,
    ntuple::{TupleWeights, tuples::Tuple, weights::RESIDUAL_PART},
};

use super::Tables;
use crate::{Stage, numbers::write_numbers};

const FITTING_PASSES: usize = 6;

/// A weight that training has touched.
struct Sample {
    index: usize,
    entries: [usize; 3],
    /// The weight, as a multiple of the file's unit.
    value: f32,
    /// How often it is used, in a million boards.
    uses: f32,
}

/// The points that a weight of 1 stands for.
pub(super) const fn unit(side: Side) -> u8 {
    match side {
        Side::Three => 1,
        Side::Four => 8,
    }
}

/// The most points by which a weight may change that is used `uses` times in a million boards.
pub(super) fn allowed_error(side: Side, tolerance: f32, uses: f32) -> f32 {
    (tolerance / uses.sqrt()).max(f32::from(unit(side)) / 2.0)
}

/// Training doesn't count a weight's uses, but the sum of its absolute errors grows with them.
pub(super) fn uses_per_error(stage: Stage, errors: &[[f32; 2]]) -> f32 {
    let total: f64 = errors.iter().map(|&[_, size]| f64::from(size)).sum();
    (1e6 * stage.feature_count() as f64 / total) as f32
}

impl Tables {
    /// The weights file. `tolerance` is the points by which a weight may change that is used once
    /// in a million boards; it shrinks with the square root of the uses.
    pub fn pack(&self, tolerance: f32) -> io::Result<Vec<u8>> {
        let (side, (values, errors)) = (self.stage.side(), self.values_and_errors());
        let (unit, uses_per_error) = (f32::from(unit(side)), uses_per_error(self.stage, errors));
        if !uses_per_error.is_finite() {
            return Err(io::Error::other("train without --rate before packing"));
        }
        let allowed = |uses| allowed_error(side, tolerance, uses) / unit;
        let mut body = TupleWeights::FORMAT.writer();
        body.write_all(&[self.stage as u8, unit as u8])?;
        for &tuple in self.stage.tuples() {
            let weights = values[tuple.range()].iter().zip(&errors[tuple.range()]).enumerate();
            let samples = weights.filter(|(_, (_, [_, size]))| *size > 0.0);
            let samples = samples.map(|(index, (value, [_, size]))| Sample {
                index,
                entries: tuple.base_entries(index),
                value: value / unit,
                uses: size * uses_per_error,
            });
            write_tuple(&mut body, tuple, &samples.collect::<Vec<_>>(), allowed)?;
        }
        body.finish()
    }
}

fn write_tuple(
    body: &mut impl Write,
    tuple: Tuple,
    samples: &[Sample],
    allowed_error: impl Fn(f32) -> f32,
) -> io::Result<()> {
    let tables = fit_base(tuple, samples);
    write_numbers(body, &tables.concat())?;

    let mut residuals = vec![0; tuple.weight_count()];
    for sample in samples {
        let entries = tables.iter().zip(sample.entries).map(|(table, entry)| table[entry]);
        let residual = sample.value - f32::from(entries.fold(0, i16::wrapping_add));
        let allowed = allowed_error(sample.uses);
        // Steps that are powers of two leave zero bits, which cost next to nothing.
        let step = allowed.max(1.0).log2().floor().exp2();
        if residual.abs() > allowed {
            residuals[sample.index] = ((residual / step).round() * step) as i32 as i16;
        }
    }
    residuals.chunks(RESIDUAL_PART).try_for_each(|chunk| write_residuals(body, chunk))
}

/// Weighted least squares, by fitting each table in turn to what the other two leave.
fn fit_base(tuple: Tuple, samples: &[Sample]) -> [Vec<i16>; 3] {
    /// Pulls entries with little evidence towards zero, since the search would seek out boards that
    /// are overrated.
    const DOUBT: f32 = 1.0;
    let mut tables = [(); 3].map(|()| vec![0.0; tuple.base_len()]);
    for table in (0..3).cycle().take(3 * FITTING_PASSES) {
        let mut sums = vec![(0.0, DOUBT); tuple.base_len()];
        for Sample { entries, value, uses, .. } in samples {
            let others = [1, 2].map(|i| (table + i) % 3).map(|i| tables[i][entries[i]]);
            let (sum, evidence) = &mut sums[entries[table]];
            *sum += uses.sqrt() * (value - others[0] - others[1]);
            *evidence += uses.sqrt();
        }
        tables[table] = sums.into_iter().map(|(sum, evidence)| sum / evidence).collect();
    }
    tables.map(|table| table.iter().map(|entry| entry.round() as i16).collect())
}

fn write_residuals(body: &mut impl Write, chunk: &[i16]) -> io::Result<()> {
    let mark = |eight: &[i16]| eight.iter().rfold(0, |byte, &it| byte << 1 | u8::from(it != 0));
    body.write_all(&chunk.chunks(8).map(mark).collect::<Vec<u8>>())?;
    write_numbers(body, &chunk.iter().copied().filter(|&it| it != 0).collect::<Vec<_>>())
}
