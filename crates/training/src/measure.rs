//! Measures the coach. The tests do so briefly, and `benches/coach.rs` at length.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use twenty48_core::{Board, Direction, Game, Shape, Tile};
use twenty48_engine::{
    Appraisal, Coach, Engine, Limits, Story, Verdict,
    coach::{
        model_player::ModelPlayer,
        network::{FIRST_GOAL, GOALS, pack},
    },
};

/// The ladder of scripted players, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scripted {
    Random,
    /// Down, else left, else right, else up.
    Beginner,
    /// The hand-tuned evaluation with no search.
    Improver,
    /// The coach's model player on 4×4, and the hand-tuned engine at depth 2 elsewhere.
    Good,
    /// The strongest engine at depth 2.
    Engine,
}

impl Scripted {
    pub const LADDER: [Self; 5] =
        [Self::Random, Self::Beginner, Self::Improver, Self::Good, Self::Engine];
}

pub struct Bench {
    classic: Engine,
    strongest: Engine,
    coach: Coach,
}

/// For each tenth of the scale: how many chances fell in it, their sum, and how many came true.
pub type Calibration = [(u32, f64, u32); 10];

impl Bench {
    /// `strongest` has the shipped weights.
    pub fn new(strongest: Engine) -> Self {
        Self { classic: Engine::classic(), strongest, coach: Coach::default() }
    }

    fn model_player(&mut self) -> ModelPlayer<'_> {
        ModelPlayer(self.strongest.chance_network().expect("the network is embedded"))
    }

    fn choose(
        &mut self,
        player: Scripted,
        board: &Board,
        random: &mut ChaCha8Rng,
    ) -> Option<Direction> {
        use Direction::*;
        let mut legal =
            [Down, Left, Right, Up].into_iter().filter(|&way| board.slid(way).is_some());
        match (player, pack(board)) {
            (Scripted::Random, _) => legal.choose(random),
            (Scripted::Beginner, _) => legal.next(),
            (Scripted::Improver, _) => self.classic.analyse(board, Limits::depth(1)).best(),
            (Scripted::Good, Some(packed)) => {
                Some(Direction::ALL[self.model_player().consider(packed).pick(random.random())?])
            }
            (Scripted::Good, None) => self.classic.analyse(board, Limits::depth(2)).best(),
            (Scripted::Engine, _) => self.strongest.analyse(board, Limits::depth(2)).best(),
        }
    }

    pub fn play(&mut self, player: Scripted, shape: Shape, seed: u64) -> Game {
        let (mut game, mut random) = (Game::new(shape, seed), ChaCha8Rng::seed_from_u64(!seed));
        while let Some(way) = self.choose(player, game.board(), &mut random) {
            game.play(way);
        }
        game
    }

    pub fn appraise(&mut self, board: &Board, goal: Option<Tile>) -> Appraisal {
        self.coach.appraise_now(board, goal, &mut self.strongest, Coach::limits(board.shape()))
    }

    /// As the app reviews it for a player whose best this game is.
    pub fn review(&mut self, game: &Game) -> Story {
        let end = game.board();
        // Past the coach's goals the rating doesn't depend on verdicts, which take the engine long.
        let is_past = game.shape() == Shape::CLASSIC && !Coach::has_chances(end);
        let first = if is_past { game.moves() - 50 } else { 0 };
        let goal = Coach::has_chances(end).then(|| Coach::goal_after(end.top_tile()));
        let mut story = Story::default();
        for (at, turn) in game.turns(first..game.moves()) {
            let verdict =
                Verdict::new(game.shape(), self.appraise(&at.board, goal), turn.direction);
            story.add(at.moves, &at.board, verdict.expect("a game's moves are legal"));
        }
        story
    }

    /// For each goal, from every 50th move of the model player's games, up to that goal.
    pub fn calibration(&mut self, games: u64) -> [Calibration; GOALS] {
        let mut calibration = [Calibration::default(); GOALS];
        for seed in 1..=games {
            let game = self.play(Scripted::Good, Shape::CLASSIC, seed);
            for (at, turn) in game.turns(0..game.moves()).skip(seed as usize % 50).step_by(50) {
                let Some((slid, _)) = at.board.slid(turn.direction) else { continue };
                let Some(packed) = pack(&slid) else { break };
                let chances = self.model_player().look_ahead(packed).chances;
                for ((tenths, chance), exponent) in
                    calibration.iter_mut().zip(chances).zip(FIRST_GOAL..)
                {
                    let has_goal =
                        |board: &Board| board.top_tile() >= Tile::from_exponent(exponent);
                    if !has_goal(&slid) {
                        let (count, sum, reached) = &mut tenths[((10.0 * chance) as usize).min(9)];
                        *count += 1;
                        *sum += f64::from(chance);
                        *reached += u32::from(has_goal(game.board()));
                    }
                }
            }
        }
        calibration
    }
}

/// The share of all pairs of games in which the stronger player's is rated higher.
pub fn separation(weaker: &[f64], stronger: &[f64]) -> f64 {
    let wins = stronger.iter().map(|high| weaker.iter().filter(|&low| low < high).count());
    wins.sum::<usize>() as f64 / (weaker.len() * stronger.len()) as f64
}
