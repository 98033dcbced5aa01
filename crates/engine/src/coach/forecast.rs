//! A player's chances after each move, checked against stronger judges.
//!
//! A network is least right where its player seldom gets to. So each level of advice defers to the next:
//! a weaker player's to the strong one's, and that to a deeper search, or from 8192 up to the engine.

use std::array;

use serde::{Deserialize, Serialize};
use twenty48_core::{FOUR_ONE_IN, Skill, Tile};

use super::{
    Appraisal, Basis,
    model_player::{CORNER_EXPONENT, ModelPlayer, corners_with_top, has_corner},
    network::{ChanceNetwork, ChanceNetworks, FIRST_GOAL, LAST_GOAL, goals_reached, top_exponent},
};
use crate::{
    packing::{SPAWNS, empty_nibbles},
    square::{FourByFour, Square},
};

/// The share that a move may give up by each judge, and still be advised.
const STRONG_TOLERANCE: f32 = 0.02;
const SEARCH_TOLERANCE: f32 = 0.03;
const ENGINE_TOLERANCE: f32 = 0.01;

/// A move is surely worse if the player's own network and every judge have it give up this share.
const SURE_LOSS: f32 = 0.05;

/// A move that gives up the corner loses at least this share, unless it is `FAR_BETTER` times as good.
const CORNER_COST: f32 = 0.025;
const FAR_BETTER: f32 = 1.5;

/// The same while all tiles are small, which leaves it a good move.
const EARLY_CORNER_COST: f32 = 0.005;

/// Whose chance of what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub goal: Tile,
    pub skill: Skill,
}

/// What the coach knows beyond the chance of the goal after each move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// A goal that the board had reached has given way to the next.
    pub(crate) question: Question,
    /// The chance of the goal before the move is chosen.
    pub(crate) before: f32,
    /// What lies ahead after each move, whatever the goal. This tells moves apart where the goal is
    /// nearly sure or out of reach.
    pub(crate) worth: [f32; 4],
    /// The same for the strong player, by whom everyone's habits and ratings are measured.
    pub(crate) strong_worth: [f32; 4],
    /// The moves that are worse than the best by every judge.
    pub(crate) is_surely_worse: [bool; 4],
    /// The moves that a judge prefers to the best, and that are therefore no mistake.
    pub(crate) is_disputed: [bool; 4],
}

/// One player's view of the legal moves.
struct Opinion {
    ways: Vec<usize>,
    chances: [f32; 4],
    worth: [f32; 4],
    /// The player's own estimates and those of the judges so far, none of them adjusted.
    evidence: Vec<[f32; 4]>,
}

impl Opinion {
    fn of(network: &ChanceNetwork, board: u64, goal: usize) -> Self {
        let slid = slides(board);
        let ways = Vec::from_iter((0..4).filter(|&way| slid[way] != board));
        let [mut chances, mut worth, mut moves_left] = [[0.0; 4]; 3];
        for &way in &ways {
            let prospects = ModelPlayer(network).look_ahead(slid[way]);
            (chances[way], moves_left[way]) = (prospects.chances[goal], prospects.moves_left);
            worth[way] = prospects.worth(board);
        }
        Self { ways, chances, worth, evidence: vec![moves_left] }
    }

    fn best_of(&self, ways: impl Iterator<Item = usize>) -> Option<usize> {
        let rank = |way: usize| (self.chances[way], self.worth[way]);
        ways.reduce(|best, way| if rank(way) > rank(best) { way } else { best })
    }

    /// Ranks a move behind `best`, with at most this share of its prospects.
    fn demote(&mut self, way: usize, best: usize, share: f32) {
        self.chances[way] = self.chances[way].min(share * self.chances[best]);
        self.worth[way] = self.worth[way].min(share * self.worth[best]);
    }

    /// Advice should teach the habit and not its exceptions.
    fn prefer_corner(&mut self, board: u64) {
        let slid = slides(board);
        let keeping = self.ways.iter().copied().filter(|&way| has_corner(slid[way]));
        let Some(best) = self.best_of(keeping) else { return };
        for way in self.ways.clone() {
            let makes_goal =
                goals_reached(slid[way]) > goals_reached(board) && self.chances[way] == 1.0;
            if !has_corner(slid[way])
                && !makes_goal
                && self.worth[way] < FAR_BETTER * self.worth[best]
            {
                self.chances[way] = self.chances[way].min(self.chances[best]);
                self.worth[way] = self.worth[way].min((1.0 - CORNER_COST) * self.worth[best]);
            }
        }
    }

    /// While the tiles are small, losing the corner is no mistake. But a hint shouldn't suggest it.
    fn lean_to_corner(&mut self, board: u64) {
        let slid = slides(board);
        let home = corners_with_top(board).next();
        let keeps = |&way: &usize| {
            corners_with_top(slid[way]).any(|corner| home.is_none_or(|home| home == corner))
        };
        let (keeping, leaving): (Vec<_>, Vec<_>) = self.ways.iter().copied().partition(keeps);
        let Some(best) = self.best_of(keeping.into_iter()) else { return };
        if leaving.iter().all(|&way| self.worth[way] < FAR_BETTER * self.worth[best]) {
            leaving.into_iter().for_each(|way| self.demote(way, best, 1.0 - EARLY_CORNER_COST));
        }
    }

    /// Ranks the moves that give up too much by `judge` behind the best of the rest.
    fn defer_to(&mut self, judge: [f32; 4], tolerance: f32) {
        let most = self.ways.iter().map(|&way| judge[way]).fold(0.0, f32::max);
        let is_safe = |&way: &usize| judge[way] >= (1.0 - tolerance) * most;
        let (safe, harmful): (Vec<_>, Vec<_>) = self.ways.iter().copied().partition(is_safe);
        if let Some(best) = self.best_of(safe.into_iter()) {
            for way in harmful {
                self.demote(way, best, (judge[way] / most).max(0.0));
            }
        }
    }
}

/// `engine` has the engine's values, where the board needs them.
pub(super) fn appraise(
    networks: &ChanceNetworks,
    board: u64,
    Question { goal, skill }: Question,
    engine: Option<[f32; 4]>,
) -> Appraisal {
    let exponent = goal.exponent().max(top_exponent(board) + 1).clamp(FIRST_GOAL, LAST_GOAL);
    let goal = usize::from(exponent - FIRST_GOAL);
    let (judge, tolerance) = match engine {
        Some(values) => (values, ENGINE_TOLERANCE),
        None => (search(networks.of(Skill::Strong), board), SEARCH_TOLERANCE),
    };
    let mut opinion = Opinion::of(networks.of(Skill::Strong), board, goal);
    opinion.prefer_corner(board);
    opinion.defer_to(judge, tolerance);
    let strong_worth = opinion.worth;
    if skill != Skill::Strong {
        opinion = Opinion::of(networks.of(skill), board, goal);
        opinion.defer_to(strong_worth, STRONG_TOLERANCE);
    }
    if top_exponent(board) < CORNER_EXPONENT {
        opinion.lean_to_corner(board);
    }
    opinion.evidence.extend([strong_worth, judge]);

    let best = opinion.best_of(opinion.ways.iter().copied()).unwrap_or(0);
    let is_surely_worse = array::from_fn(|way| {
        opinion.evidence.iter().all(|it| it[way] < (1.0 - SURE_LOSS) * it[best])
    });
    // The search knows nothing of the corner, whose loss is meant to count.
    let second_opinion = if engine.is_some() { judge } else { strong_worth };
    let forecast = Forecast {
        question: Question { goal: Tile::constant(exponent), skill },
        before: ModelPlayer(networks.of(skill)).prospects(board).chances[goal],
        worth: opinion.worth,
        strong_worth,
        is_surely_worse,
        is_disputed: array::from_fn(|way| second_opinion[way] > second_opinion[best]),
    };
    let values = array::from_fn(|way| opinion.ways.contains(&way).then_some(opinion.chances[way]));
    Appraisal { values, basis: Basis::Chance, forecast: Some(forecast) }
}

fn slides(board: u64) -> [u64; 4] {
    Square::<FourByFour>::default().slides(board).map(|(slid, _)| slid)
}

/// The moves left after each move, with the best moves to follow. A crowded board has few new tiles to
/// try and most to lose, so it is searched deepest.
fn search(network: &ChanceNetwork, board: u64) -> [f32; 4] {
    fn after_move(network: &ChanceNetwork, slid: u64, depth: u8) -> f32 {
        if depth == 0 {
            return network.estimate(slid).max(0.0);
        }
        let (slots, mut total) = (empty_nibbles(slid), 0.0);
        for (tile, weight) in SPAWNS {
            for slot in slots {
                let board = slid | u64::from(tile.exponent()) << slot;
                let next = slides(board).into_iter().filter(|&next| next != board);
                let best = next.map(|next| 1.0 + after_move(network, next, depth - 1));
                total += weight as f32 * best.fold(0.0, f32::max);
            }
        }
        total / (FOUR_ONE_IN * slots.count()) as f32
    }

    let depth = match empty_nibbles(board).count() {
        0..=1 => 3,
        2..=5 => 2,
        _ => 1,
    };
    slides(board).map(|slid| if slid == board { 0.0 } else { after_move(network, slid, depth) })
}
