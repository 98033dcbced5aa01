//! Shrinks 268 MB of trained weights to a file of a few.
//!
//! Three small tables, each over four of a tuple's six cells, give every weight a base. What is
//! left is rounded as coarsely as the weight's rarity allows, which for most of them is to nothing.

use std::io::{self, Write};

use flate2::{Compression, write::GzEncoder};

use crate::ai::learned::{
    Side,
    network::{MAGIC, PAIRS, RESIDUAL_PART, TUPLE_WEIGHTS, VERSION, pairs},
    tuples::Features,
};

const FITTING_PASSES: usize = 6;

/// A weight that training has touched.
struct Sample {
    index: usize,
    /// In units.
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

/// A weight's summed error sizes grow with every use, so they stand in for a count.
pub(super) fn uses_per_error(errors: &[[f32; 2]]) -> f32 {
    let total: f64 = errors.iter().map(|&[_, size]| f64::from(size)).sum();
    (1e6 * Features::default().len() as f64 / total) as f32
}

pub(super) fn pack(
    side: Side,
    values: &[f32],
    errors: &[[f32; 2]],
    tolerance: f32,
) -> io::Result<Vec<u8>> {
    let (unit, uses_per_error) = (f32::from(unit(side)), uses_per_error(errors));
    let mut body = GzEncoder::new([&MAGIC[..], &[VERSION]].concat(), Compression::default());
    body.write_all(&[side as u8, unit as u8])?;
    for (values, errors) in values.chunks(TUPLE_WEIGHTS).zip(errors.chunks(TUPLE_WEIGHTS)) {
        let touched = errors.iter().enumerate().filter(|(_, [_, size])| *size > 0.0);
        let samples: Vec<Sample> = touched
            .map(|(index, [_, size])| Sample {
                index,
                value: values[index] / unit,
                uses: size * uses_per_error,
            })
            .collect();
        let tables = fit_base(&samples);
        write_numbers(&mut body, tables.as_flattened())?;

        let mut residuals = vec![0; TUPLE_WEIGHTS];
        for sample in &samples {
            let entries = tables.iter().zip(pairs(sample.index)).map(|(table, pair)| table[pair]);
            let residual = sample.value - f32::from(entries.fold(0, i16::wrapping_add));
            let allowed = allowed_error(side, tolerance, sample.uses) / unit;
            // Steps that are powers of two leave zero bits, which cost next to nothing.
            let step = allowed.max(1.0).log2().floor().exp2();
            if residual.abs() > allowed {
                residuals[sample.index] = ((residual / step).round() * step) as i32 as i16;
            }
        }
        residuals.chunks(RESIDUAL_PART).try_for_each(|part| write_residuals(&mut body, part))?;
    }
    body.finish()
}

/// Weighted least squares, by fitting each table in turn to what the other two leave.
fn fit_base(samples: &[Sample]) -> Vec<[i16; PAIRS]> {
    /// Pulls entries with little evidence towards zero, since a wild guess lures the search.
    const DOUBT: f32 = 1.0;
    let mut tables = vec![vec![0.0; PAIRS]; 3];
    for table in (0..3).cycle().take(3 * FITTING_PASSES) {
        let mut sums = vec![(0.0, DOUBT); PAIRS];
        for sample in samples {
            let pairs = pairs(sample.index);
            let others: f32 =
                [1, 2].map(|i| (table + i) % 3).iter().map(|&i| tables[i][pairs[i]]).sum();
            let (sum, evidence) = &mut sums[pairs[table]];
            *sum += sample.uses.sqrt() * (sample.value - others);
            *evidence += sample.uses.sqrt();
        }
        tables[table] = sums.into_iter().map(|(sum, evidence)| sum / evidence).collect();
    }
    tables.iter().map(|table| std::array::from_fn(|pair| table[pair].round() as i16)).collect()
}

fn write_residuals(body: &mut impl Write, part: &[i16]) -> io::Result<()> {
    let mark = |eight: &[i16]| eight.iter().rfold(0, |byte, &it| byte << 1 | u8::from(it != 0));
    body.write_all(&part.chunks(8).map(mark).collect::<Vec<u8>>())?;
    write_numbers(body, &part.iter().copied().filter(|&it| it != 0).collect::<Vec<_>>())
}

fn write_numbers(body: &mut impl Write, numbers: &[i16]) -> io::Result<()> {
    for byte in 0..2 {
        // Each kind of byte starts a block, and so gets a Huffman code of its own.
        body.flush()?;
        let code = |&number: &i16| (number << 1 ^ number >> 15).to_le_bytes()[byte];
        body.write_all(&numbers.iter().map(code).collect::<Vec<u8>>())?;
    }
    body.flush()
}
