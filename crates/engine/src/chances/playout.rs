//! One game that is played out from a move, a move at a time.

use twenty48_core::{Board, Dealer, Direction, Tile};

use super::PlayerLevel;
use crate::{
    Appraisal, Engine, Limits,
    coach::{model_player::ModelPlayer, network},
    packing::MIXER,
};

/// The AI's game on 4×4 stops once it has this many moves and its risk is a usual one. The network's
/// estimate is then reliable, and stands for the rest.
const FEWEST_MOVES: u64 = 50;
const USUAL: f32 = 0.002;

/// A model player's move takes about as long as searching this many boards.
const BOARDS_PER_MODEL_MOVE: u64 = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// 1 for the goal, 0 for a loss, or the chance that was left where the game stopped.
    pub(crate) end: f32,
    /// By how much the new tiles raised the chance. It is 0 on average, so taking it off `end`
    /// changes no mean, and removes most of the noise.
    pub(crate) luck: f32,
}

pub(super) struct Playout {
    board: Board,
    next: Direction,
    goal: Tile,
    dealer: Dealer,
    moves: u64,
    luck: f32,
}

impl Playout {
    pub(super) fn new(board: Board, first: Direction, goal: Tile, number: u64) -> Self {
        let dealer = Dealer { seed: board.stable_hash(number) };
        Self { board, next: first, goal, dealer, moves: 0, luck: 0.0 }
    }

    /// Makes a move and chooses the next. Adds the work that it took to `boards`.
    pub(super) fn step(
        &mut self,
        level: PlayerLevel,
        engine: &mut Engine,
        boards: &mut u64,
    ) -> Option<Outcome> {
        let end = self.advance(level, engine, boards)?;
        Some(Outcome { end, luck: self.luck })
    }

    /// Returns how the game ended, if it did.
    fn advance(
        &mut self,
        level: PlayerLevel,
        engine: &mut Engine,
        boards: &mut u64,
    ) -> Option<f32> {
        let Some((slid, _)) = self.board.slid(self.next) else { return Some(0.0) };
        *boards += BOARDS_PER_MODEL_MOVE;
        if slid.top_tile() >= Some(self.goal) {
            return Some(1.0);
        }
        (self.board, self.moves) = (slid, self.moves + 1);
        let spawn = self.dealer.deal(self.moves, &mut self.board);
        let next = match level {
            PlayerLevel::Model(skill) => {
                let packed = network::pack(&self.board);
                let odds = packed.zip(engine.chance_networks());
                let odds = odds.map(|(board, all)| ModelPlayer(all.of(skill)).consider(board));
                odds.and_then(|odds| odds.pick(self.random())).map(|way| Direction::ALL[way])
            }
            PlayerLevel::Ai => {
                self.luck += engine.luck_of(spawn, &slid, self.goal).unwrap_or(0.0);
                let analysis = engine.analyse(&self.board, Limits::auto());
                *boards += analysis.nodes;
                let appraisal = Appraisal::estimated(&self.board, &analysis);
                let risk = appraisal.best().and_then(|best| appraisal.risk(&self.board, best));
                if let Some(risk) =
                    risk.filter(|risk| self.moves >= FEWEST_MOVES && risk.excess() < USUAL)
                {
                    return Some(risk.chance_of(self.goal));
                }
                analysis.best()
            }
        };
        let Some(next) = next else { return Some(0.0) };
        self.next = next;
        None
    }

    /// From 0 to 1, for a model player's choice of this move.
    const fn random(&self) -> f32 {
        let mixed = (self.dealer.seed ^ self.moves).wrapping_mul(MIXER);
        ((mixed ^ mixed >> 32).wrapping_mul(MIXER) >> 40) as f32 / (1 << 24) as f32
    }
}
