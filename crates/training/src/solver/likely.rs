//! Picks the boards that perfect play is likeliest to meet, which are few enough to ship.

use rustc_hash::FxHashMap;
use twenty48_engine::formation::ExactTable;

use super::{Solution, layer_of};

/// Boards less likely than this, in a game that gets to their layer, are not followed.
const NEGLIGIBLE: f32 = 1e-8;

/// A board counts by its chance in a game that gets to its layer, so that the table also knows the
/// rare, long games in which a review matters most. Layers that are rarer than this get no further
/// boost.
const RAREST_LAYER: f32 = 1e-3;

/// A table's values are multiples of the largest over this. Finer steps take more bytes, and
/// change hardly a move.
const STEPS: f32 = 16_384.0;

/// For each layer, the chance of meeting each of its boards after a move.
type Chances = Vec<FxHashMap<u64, f32>>;

impl Solution {
    /// A table of at most `count` boards.
    pub fn table(&self, count: usize) -> ExactTable {
        let formation = self.solver.formation;
        let mut chances: Chances = vec![FxHashMap::default(); self.layers.len()];
        for &(start, chance) in &self.solver.starts {
            self.play(start, layer_of(start & formation.free), chance, &mut chances);
        }
        let mut met = Vec::new();
        for layer in 0..chances.len() {
            let boards = std::mem::take(&mut chances[layer]);
            let reached = boards.values().sum::<f32>().max(RAREST_LAYER);
            for (slid, chance) in boards.into_iter().filter(|it| it.1 >= NEGLIGIBLE * reached) {
                met.push((chance / reached, formation.key(slid), self.future(slid, layer)));
                for spawn in formation.spawns(slid) {
                    let layer = layer + usize::from(spawn.exponent);
                    self.play(spawn.board, layer, chance * spawn.chance, &mut chances);
                }
            }
        }
        met.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        met.truncate(count);
        met.sort_unstable_by_key(|&(_, key, _)| key);
        let unit = met.iter().map(|&(.., value)| value).fold(1.0, f32::max) / STEPS;
        let entries = met.into_iter().map(|(_, key, value)| (key, (value / unit).round() as u16));
        let (keys, values) = entries.unzip();
        ExactTable { formation, unit, keys, values }
    }

    /// Adds `chance` to the board after the best move, unless the outcome is then settled.
    fn play(&self, board: u64, layer: usize, chance: f32, chances: &mut Chances) {
        let (formation, Some(boards)) = (&self.solver.formation, chances.get_mut(layer)) else {
            return;
        };
        let moves = formation.moves(board).map(|(slid, it)| (slid, it + self.future(slid, layer)));
        let best = moves.max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((slid, value)) = best
            && value > 0.0
            && formation.outcome(slid).is_none()
        {
            *boards.entry(formation.canonical(slid)).or_default() += chance;
        }
    }
}
