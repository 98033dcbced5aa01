//! Trains one of the coach's networks on the games of its model player: first the weights by TD(λ), and
//! then, with those fixed, the table of chances by counting.

use std::{array, collections::VecDeque, io};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use twenty48_core::{FOUR_ONE_IN, Skill};
use twenty48_engine::{
    coach::{
        model_player::ModelPlayer,
        network::{
            BLOCK, CELLS, CHANCE_UNIT, COLUMNS, ChanceNetwork, GOALS, LAST_GOAL, WEIGHT_UNIT,
            goals_reached, tile_sum, top_exponent, weight_count,
        },
    },
    packing::empty_nibbles,
};

use crate::numbers::write_numbers;

/// The share of the moves that trains the weights. The rest fills the table.
const LEARNING_SHARE: f32 = 0.7;

const LAMBDA: f32 = 0.5;

/// The learning rate falls evenly, on a logarithmic scale, from the first of these to the second.
const RATES: [f32; 2] = [0.1, 0.01];

/// Real players leave boards that the model player never would. So half of the games begin with a
/// stretch of up to this many moves in which it is made to blunder, and it learns how well it
/// recovers. One such move in `BLUNDER_EVERY` starts a run of blunders.
const CARELESS_MOVES: usize = 600;
const BLUNDER_EVERY: u32 = 40;

/// Whole games seldom get to large tiles. So most start from a board of an earlier game, in a stage
/// that is picked at random. A stage is a range of the sum of the tiles, and keeps its latest boards.
const STAGE_SUM: usize = 256;
const BOARDS_PER_STAGE: usize = 128;
const FRESH_SHARE: f64 = 0.4;

/// The stages go a little past where a player's own games end.
const fn stage_count(skill: Skill) -> usize {
    match skill {
        Skill::Beginner => 8,
        Skill::Improver => 32,
        Skill::Strong => 124,
    }
}

/// A weight that was used *n* times in a million moves is rounded by up to this ÷ √*n* moves.
const TOLERANCE: f32 = 1.0;

/// A cell of the table counts as if this many more boards had done as its neighbour suggests.
const PRIOR: f64 = 100.0;

pub struct CoachTraining {
    network: ChanceNetwork,
    /// How often each weight was trained.
    uses: Vec<u32>,
    /// For each cell of the table. Empty until the weights are finished.
    tallies: Vec<GoalCounts>,
    games: Games,
    moves: u64,
}

/// Of the boards in one cell of the table that still lacked a goal: how many, and how many reached it.
type GoalCounts = [(f64, f64); GOALS];

impl CoachTraining {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            network: ChanceNetwork {
                skill,
                weights: vec![0.0; weight_count(skill)],
                table: Vec::new(),
            },
            uses: vec![0; weight_count(skill)],
            tallies: Vec::new(),
            games: Games { random: ChaCha8Rng::seed_from_u64(seed), stages: Vec::new() },
            moves: 0,
        }
    }

    /// Plays and learns from one game. Returns the moves so far, of the `total` that are planned.
    pub fn play_game(&mut self, total: u64) -> u64 {
        let progress = self.moves as f32 / total as f32 / LEARNING_SHARE;
        if progress >= 1.0 && self.tallies.is_empty() {
            self.round_weights();
            self.tallies = vec![GoalCounts::default(); CELLS];
        }
        let game = self.games.play(ModelPlayer(&self.network));
        let [first, last] = RATES;
        match self.tallies.is_empty() {
            true => self.learn(&game, first * (last / first).powf(progress)),
            false => self.count(&game),
        }
        self.moves += game.len() as u64;
        self.moves
    }

    fn learn(&mut self, game: &[Transition], rate: f32) {
        // How much better the next step has turned out than it looked when it was chosen.
        let mut surprise = 0.0;
        for step in game.iter().rev() {
            let estimate = self.network.estimate(step.slid);
            let error = step.next + surprise - estimate;
            surprise = step.estimate.map_or(0.0, |then| estimate + LAMBDA * error - then);
            let features = self.network.features(step.slid);
            let change = rate / features.len() as f32 * error;
            for feature in features {
                self.network.weights[feature] += change;
                self.uses[feature] = self.uses[feature].saturating_add(1);
            }
        }
    }

    /// Each weight as coarsely as its use allows, so that the file is small.
    fn round_weights(&mut self) {
        for (weight, &uses) in self.network.weights.iter_mut().zip(&self.uses) {
            let allowed = TOLERANCE / (uses as f32 * 1e6 / self.moves as f32).sqrt();
            // A power of two, so that few different numbers occur.
            let step =
                WEIGHT_UNIT * (2.0 * allowed / WEIGHT_UNIT).log2().floor().clamp(0.0, 7.0).exp2();
            *weight = (*weight / step).round() * step;
        }
    }

    fn count(&mut self, game: &[Transition]) {
        let Some(last) = game.last() else { return };
        let reached = goals_reached(last.slid);
        for step in game.iter().filter(|it| it.is_careful_after) {
            let moves_left = self.network.estimate(step.slid).max(0.0);
            for (cell, share) in self.network.table_cells(step.slid, moves_left) {
                let goals = self.tallies[cell].iter_mut().enumerate();
                for (goal, (boards, successes)) in goals.skip(goals_reached(step.slid)) {
                    *boards += f64::from(share);
                    *successes += f64::from(share) * f64::from(goal < reached);
                }
            }
        }
    }

    pub fn pack(&self) -> io::Result<Vec<u8>> {
        let mut body = ChanceNetwork::FORMAT.writer();
        for block in self.network.weights.chunks(BLOCK) {
            let numbers = block.iter().map(|it| (it / WEIGHT_UNIT).round() as i16);
            write_numbers(&mut body, &Vec::from_iter(numbers))?;
        }
        for goal in 0..GOALS {
            let chances = self.tallies.chunks(COLUMNS).flat_map(|row| chances(row, goal));
            let numbers = chances.map(|it| (it as f32 / CHANCE_UNIT).round() as i16);
            write_numbers(&mut body, &Vec::from_iter(numbers))?;
        }
        body.finish()
    }
}

/// One row of the table. It never falls, so that a better board never looks worse.
fn chances(row: &[GoalCounts], goal: usize) -> [f64; COLUMNS] {
    let tallies: [_; COLUMNS] = array::from_fn(|column| row[column][goal]);
    let usual = (1..COLUMNS).max_by_key(|&column| tallies[column].0 as u64).unwrap_or(1);
    let with_prior = |column: usize, prior: f64| {
        let (boards, successes) = tallies[column];
        (successes + PRIOR * prior) / (boards + PRIOR)
    };
    let mut chances = [tallies[usual].1 / tallies[usual].0.max(1.0); COLUMNS];
    for column in usual + 1..COLUMNS {
        chances[column] = with_prior(column, chances[column - 1]).max(chances[column - 1]);
    }
    for column in (0..usual).rev() {
        // Where few boards say otherwise, the chance falls in step with the moves left.
        let ratio = (column as f64 / (column + 1) as f64).powi(2);
        chances[column] = with_prior(column, ratio * chances[column + 1]).min(chances[column + 1]);
    }
    chances
}

struct Transition {
    slid: u64,
    /// The moves left once the new tile has come.
    next: f32,
    /// As the player saw the move. `None` for a blunder, whose outcome says nothing of earlier moves.
    estimate: Option<f32>,
    /// No blunder can follow. That must be settled before the game, or the count would favour
    /// games that ended too soon for another.
    is_careful_after: bool,
}

/// Where the training games come from.
struct Games {
    random: ChaCha8Rng,
    stages: Vec<VecDeque<u64>>,
}

impl Games {
    fn play(&mut self, player: ModelPlayer<'_>) -> Vec<Transition> {
        let start = self.pick_start();
        let first = start.unwrap_or_else(|| self.spawn(0));
        let mut board = self.spawn(first);
        let is_careless = self.random.random_ratio(1, 2);
        let careless_moves = usize::from(is_careless) * self.random.random_range(..CARELESS_MOVES);
        // Some games open as a beginner's do.
        let mut blunders_left = match start.is_none() && is_careless {
            true => self.random.random_range(0..150),
            false => 0,
        };
        let mut game: Vec<Transition> = Vec::new();
        while top_exponent(board) < LAST_GOAL {
            let choice = player.consider(board);
            let Some(mut way) = choice.pick(self.random.random()) else { break };
            if let Some(step) = game.last_mut() {
                let parts: [_; 4] = array::from_fn(|it| choice.shares[it] * choice.estimates[it]);
                step.next = 1.0 + parts.iter().sum::<f32>();
            }
            if blunders_left == 0 && self.random.random_ratio(1, BLUNDER_EVERY) {
                blunders_left = [1, 1, 1, 1, 3, 12][self.random.random_range(0..6)];
            }
            let is_blunder = blunders_left > 0 && game.len() < careless_moves;
            if is_blunder {
                blunders_left -= 1;
                let any = self.random.random_range(0..4);
                way = if choice.slid[any] == board { way } else { any };
            }
            let estimate = (!is_blunder).then_some(choice.estimates[way]);
            let is_careful_after = game.len() + 1 >= careless_moves;
            game.push(Transition { slid: choice.slid[way], next: 0.0, estimate, is_careful_after });
            board = self.spawn(choice.slid[way]);
        }
        // The last goal ends the game, and is worth a long one.
        if let Some(step) = game.last_mut().filter(|_| top_exponent(board) == LAST_GOAL) {
            step.next = 2500.0;
        }
        self.keep_starts(&game, stage_count(player.0.skill));
        game
    }

    /// Keeps the board on which a game entered each stage.
    fn keep_starts(&mut self, game: &[Transition], stage_count: usize) {
        let stage_of = |step: &Transition| tile_sum(step.slid) / STAGE_SUM;
        for steps in game.chunk_by(|a, b| stage_of(a) == stage_of(b)).skip(1) {
            let stage = stage_of(&steps[0]) - 1;
            if stage < stage_count {
                self.stages.resize(self.stages.len().max(stage + 1), VecDeque::new());
                self.stages[stage].truncate(BOARDS_PER_STAGE - 1);
                self.stages[stage].push_front(steps[0].slid);
            }
        }
    }

    fn pick_start(&mut self) -> Option<u64> {
        let is_fresh = self.random.random_bool(FRESH_SHARE);
        let boards = self.stages.choose(&mut self.random).filter(|_| !is_fresh)?;
        Some(boards[self.random.random_range(..boards.len())])
    }

    fn spawn(&mut self, board: u64) -> u64 {
        let mut slots = empty_nibbles(board);
        let slot = slots.nth(self.random.random_range(..slots.count()) as usize);
        let exponent = 1 + u64::from(self.random.random_ratio(1, FOUR_ONE_IN));
        board | exponent << slot.expect("a move leaves an empty cell")
    }
}
