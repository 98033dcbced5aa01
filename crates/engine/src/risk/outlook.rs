//! The points that a game can still expect, which turn a chance of surviving into a move's value.

use twenty48_core::Shape;

use super::DISCOUNT;

/// How often Auto loses on one board size, roughly.
struct Losses {
    /// An interval is the part of a game in which the sum of the tiles grows by this much.
    interval: u64,
    /// The share of games lost in an interval, by the number of tiles as large as it or larger. Most
    /// are lost near the interval's end, when the small tiles take up the most room.
    with_tiles: &'static [f32],
    /// A game that is lost just before a large tile misses the merges that make it. This is that loss,
    /// spread over the game. Only on 3×4 are such games common enough to matter.
    missed_merges: f32,
}

const ON_4X4: Losses = Losses {
    interval: 1024,
    with_tiles: &[0.0, 0.0, 0.001, 0.003, 0.015, 0.3, 0.97],
    missed_merges: 0.0,
};
const ON_3X4: Losses =
    Losses { interval: 256, with_tiles: &[0.0, 0.0, 0.002, 0.02, 0.45], missed_merges: 1.5 };

/// A new tile is worth this much on average, so the sum grows by it with each move.
pub(super) const MEAN_SPAWN: f32 = 2.2;

/// The points to come from a board with this sum, if it survives the risk that the network sees.
pub(super) fn points_to_come(shape: Shape, sum: u64) -> f32 {
    let losses = if shape == Shape::CLASSIC { ON_4X4 } else { ON_3X4 };
    let (mut points, mut alive, mut unseen, mut from) = (0.0, 1.0, 0.0, sum);
    // A board has too few cells for a game to last this many more intervals.
    for interval in (sum / losses.interval..).take(128) {
        let to = (interval + 1) * losses.interval;
        let lost = losses.with_tiles.get(interval.count_ones() as usize).copied().unwrap_or(1.0);
        // The network doesn't see far losses, so `unseen` rounds to 1 after a few intervals. The
        // power is then skipped, since it would take a third of a shallow search's time.
        if unseen < 1.0 {
            unseen = 1.0 - DISCOUNT.powf((to - sum) as f32 / MEAN_SPAWN);
        }
        // Points come with merges. Each unit of the sum goes through about this many of them.
        let merges = to.ilog2() as f32 - losses.missed_merges;
        points += alive * merges * (to - from) as f32;
        (alive, from) = (alive * (1.0 - lost * unseen), to);
    }
    points
}

/// The risk that a move's value stands for, on a 4×4 board with this sum.
pub(crate) fn risk_of_value(sum: u64, value: f32) -> f32 {
    (1.0 - value / points_to_come(Shape::CLASSIC, sum)).clamp(0.0, 1.0)
}
