//! What differs between the trainings of the parts of play.

use std::ops::Range;

use twenty48_engine::RiskPart;

const SNAKE: [u32; 9] = [0, 1, 2, 3, 7, 6, 5, 4, 8];

/// On four rows of three, two full rows lock six large tiles. A snake along the long side scores a
/// third less.
const SHORT_SNAKE: [u32; 9] = [0, 1, 2, 6, 5, 4, 8, 9, 10];

pub(super) struct Recipe {
    /// The sums of tiles that runs start at. A part also learns the
    /// boards on either side of its own, which its searches look at.
    pub(super) sums: Range<u64>,
    /// Starts are kept at sums that are this far apart, each half way between two of its multiples.
    pub(super) spacing: u64,
    /// A start is this much likelier for each large tile that it has.
    pub(super) crowding: f64,
    /// The cells of a tidy start, from the largest tile down. Training keeps the formation that it
    /// starts with.
    pub(super) formation: [u32; 9],
    /// The share of runs that start with the large tiles in any order near a corner, as people have
    /// them. Only a network that grades people's moves needs those.
    pub(super) loose_starts: Option<f64>,
    /// A feature's learning rate falls with the square root of its uses, from about this many on.
    pub(super) settling_uses: f32,
}

impl Recipe {
    pub(super) const fn of(part: RiskPart) -> Self {
        let main = Self {
            sums: 0..RiskPart::ENDGAME_SUM + 1024,
            spacing: 256,
            crowding: 1.6,
            formation: SNAKE,
            loose_starts: None,
            settling_uses: 1000.0,
        };
        match part {
            RiskPart::Main => main,
            RiskPart::Endgame => Self { sums: RiskPart::ENDGAME_SUM - 256..32768 + 768, ..main },
            RiskPart::LastEndgame => Self {
                sums: RiskPart::LAST_ENDGAME_SUM - 256..65536 + 768,
                settling_uses: 16_000.0,
                ..main
            },
            RiskPart::ThreeByFour => Self {
                sums: 0..7168,
                spacing: 64,
                crowding: 1.3,
                formation: SHORT_SNAKE,
                loose_starts: Some(0.4),
                settling_uses: 3000.0,
            },
        }
    }
}
