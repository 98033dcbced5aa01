//! Scripted players, and the coach's work on their games. `benches/coach` prints the figures.

pub mod student;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use twenty48_core::{Board, Direction, Game, Shape, Skill, Tile};
use twenty48_engine::{
    Appraisal, Coach, Engine, Limits, MoveSample, Question, Story, Verdict,
    coach::{
        model_player::ModelPlayer,
        network::{ChanceNetworks, FIRST_GOAL, GOALS, pack},
    },
};

use student::{COURSE, Student};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scripted {
    Random,
    /// Left, down, right and up in turn.
    Circling,
    /// Down, else left, else right, else up.
    InOrder,
    /// The most points at once.
    Greedy,
    /// The hand-tuned engine at this depth.
    Classic(u8),
    /// After so many lessons.
    Student(usize),
    /// One of the coach's model players on 4×4, and the hand-tuned engine at depth 2 elsewhere.
    Model(Skill),
    /// The strongest engine at depth 2.
    Engine,
}

impl Scripted {
    /// The players that test the rating, the weakest first.
    pub const LADDER: [Self; 5] =
        [Self::Random, Self::InOrder, Self::Classic(1), Self::Model(Skill::Strong), Self::Engine];
}

pub struct Bench {
    classic: Engine,
    pub strongest: Engine,
    coach: Coach,
}

/// For each tenth of the scale: how many chances fell in it, their sum, and how many came true.
pub type Calibration = [(u32, f64, u32); 10];

impl Bench {
    /// `strongest` has the shipped weights.
    pub fn new(strongest: Engine) -> Self {
        Self { classic: Engine::classic(), strongest, coach: Coach::default() }
    }

    pub fn networks(&mut self) -> &ChanceNetworks {
        self.strongest.chance_networks().expect("the networks are embedded")
    }

    fn choose(
        &mut self,
        player: Scripted,
        game: &Game,
        random: &mut ChaCha8Rng,
    ) -> Option<Direction> {
        use Direction::*;
        let board = game.board();
        let is_legal = |way: &Direction| board.slid(*way).is_some();
        let mut legal = [Down, Left, Right, Up].into_iter().filter(is_legal);
        match (player, pack(board)) {
            (Scripted::Random, _) => legal.choose(random),
            (Scripted::Circling, _) => [Left, Down, Right, Up]
                .into_iter()
                .cycle()
                .skip(game.moves() as usize % 4)
                .take(4)
                .find(is_legal),
            (Scripted::InOrder, _) => legal.next(),
            (Scripted::Greedy, _) => legal.max_by_key(|&way| {
                (board.slid(way).map(|(_, points)| points), random.random::<u32>())
            }),
            (Scripted::Classic(depth), _) => {
                self.classic.analyse(board, Limits::depth(depth)).best()
            }
            (Scripted::Student(lessons), Some(packed)) => {
                let values = Student::after(&COURSE[..lessons]).values(packed);
                let most = values.into_iter().flatten().fold(f32::MIN, f32::max);
                legal.filter(|&way| values[way as usize] == Some(most)).choose(random)
            }
            (Scripted::Model(skill), Some(packed)) => {
                let odds = ModelPlayer(self.networks().of(skill)).consider(packed);
                Some(Direction::ALL[odds.pick(random.random())?])
            }
            (Scripted::Student(_) | Scripted::Model(_), None) => {
                self.classic.analyse(board, Limits::depth(2)).best()
            }
            (Scripted::Engine, _) => self.strongest.analyse(board, Limits::depth(2)).best(),
        }
    }

    pub fn play(&mut self, player: Scripted, shape: Shape, seed: u64) -> Game {
        self.play_on(player, Game::new(shape, seed), None)
    }

    /// Until the game is over or has `goal`.
    pub fn play_on(&mut self, player: Scripted, game: Game, goal: Option<Tile>) -> Game {
        self.play_until(player, game, |board| goal.is_some() && board.top_tile() >= goal)
    }

    /// Stops early if the game is lost.
    pub fn play_until(
        &mut self,
        player: Scripted,
        mut game: Game,
        is_done: impl Fn(&Board) -> bool,
    ) -> Game {
        let mut random = ChaCha8Rng::seed_from_u64(!game.dealer().seed);
        while !is_done(game.board())
            && let Some(way) = self.choose(player, &game, &mut random)
        {
            game.play(way);
        }
        game
    }

    pub fn appraise(&mut self, board: &Board, question: Option<Question>) -> Appraisal {
        self.coach.appraise_now(board, question, &mut self.strongest, Coach::limits(board.shape()))
    }

    /// The model player that a game is most like.
    pub fn skill(&mut self, game: &Game) -> Skill {
        MoveSample::of(game).skill(self.networks())
    }

    /// As the app reviews it for a player whose best this game is.
    pub fn review(&mut self, game: &Game) -> Story {
        let end = game.board();
        // Past 16384 the rating hardly depends on verdicts, which take the engine long.
        let is_past = game.shape() == Shape::CLASSIC && end.top_tile() >= Tile::from_value(16384);
        let first = if is_past { game.moves() - 50 } else { 0 };
        let question =
            Question { goal: Coach::goal_after(end.top_tile()), skill: self.skill(game) };
        let question = (Coach::has_chances(end) && !is_past).then_some(question);
        let mut story = Story::default();
        for (at, turn) in game.turns(first..game.moves()) {
            let verdict =
                Verdict::new(game.shape(), self.appraise(&at.board, question), turn.direction);
            story.add(at.moves, &at.board, verdict.expect("a game's moves are legal"));
        }
        story
    }

    /// Counts, for each goal, how the chances of `skill` came out at every 50th move of a game.
    pub fn calibrate(&mut self, game: &Game, skill: Skill, calibration: &mut [Calibration; GOALS]) {
        let first = game.dealer().seed as usize % 50;
        for (at, turn) in game.turns(0..game.moves()).skip(first).step_by(50) {
            let Some((slid, _)) = at.board.slid(turn.direction) else { continue };
            let Some(packed) = pack(&slid) else { break };
            let chances = ModelPlayer(self.networks().of(skill)).look_ahead(packed).chances;
            for ((tenths, chance), exponent) in
                calibration.iter_mut().zip(chances).zip(FIRST_GOAL..)
            {
                let has_goal = |board: &Board| board.top_tile() >= Tile::from_exponent(exponent);
                if !has_goal(&slid) {
                    let (count, sum, reached) = &mut tenths[((10.0 * chance) as usize).min(9)];
                    *count += 1;
                    *sum += f64::from(chance);
                    *reached += u32::from(has_goal(game.board()));
                }
            }
        }
    }
}

/// The share of all pairs of games in which the stronger player's is rated higher.
pub fn separation(weaker: &[f64], stronger: &[f64]) -> f64 {
    let wins = stronger.iter().map(|high| weaker.iter().filter(|&low| low < high).count());
    wins.sum::<usize>() as f64 / (weaker.len() * stronger.len()) as f64
}

#[cfg(test)]
mod tests {
    use twenty48_engine::testing::strongest;

    use super::*;

    #[test]
    fn players_that_no_network_knows_are_taken_for_the_level_that_fits() {
        let mut bench = Bench::new(strongest());
        let players = [Scripted::Circling, Scripted::Classic(1), Scripted::Classic(2)];
        for (player, skill) in players.into_iter().zip(Skill::ALL) {
            let games =
                Vec::from_iter((1..=20).map(|seed| bench.play(player, Shape::CLASSIC, seed)));
            let fitting = games.iter().filter(|game| bench.skill(game) == skill).count();
            assert!(fitting >= 15, "{player:?}: {fitting}");
        }
    }

    #[test]
    fn the_course_to_2048_gets_there_in_half_of_the_games() {
        let mut bench = Bench::new(strongest());
        let (student, goal) = (Scripted::Student(COURSE.len() - 1), Tile::from_value(2048));
        let games =
            (1..=200).map(|seed| bench.play_on(student, Game::new(Shape::CLASSIC, seed), goal));
        assert!(games.filter(|game| game.board().top_tile() == goal).count() >= 100);
    }
}
