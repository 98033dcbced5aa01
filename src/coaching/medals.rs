//! What each level of the AI scores on an old daily's tiles. A try that an earlier release left
//! without its medal gets it from these.

use std::collections::BTreeMap;

use twenty48_core::{Day, Depth, Direction, Game, Level, MoveLimit, Shape};
use twenty48_engine::{Limits, PlayRequest, Work, race_evaluation};

use super::jobs::{Jobs, Owner};
use crate::play::CurrentGameMut;

#[derive(Default)]
pub(super) struct MedalScores {
    /// In the order of the levels, as far as they have played.
    scores: BTreeMap<Day, Vec<u64>>,
    /// The game of the level that is playing.
    playing: Option<(Day, Game)>,
}

impl MedalScores {
    /// The score that each medal takes. A weaker level may have had the better luck, and a medal
    /// takes at least as much as the one below it.
    fn get(&self, day: Day) -> Option<[u64; 4]> {
        let mut scores: [u64; 4] = self.scores.get(&day)?.as_slice().try_into().ok()?;
        (1..scores.len()).for_each(|index| scores[index] = scores[index].max(scores[index - 1]));
        Some(scores)
    }

    /// Awards the medals that are known, and has the AI play any daily whose medal isn't.
    pub(super) fn award(&mut self, jobs: &mut Jobs, current: &mut CurrentGameMut<'_>) {
        let collection = current.collection();
        while let Some(day) = collection.dailies().awaiting_medal() {
            let Some(scores) = self.get(day) else { return self.schedule(jobs, day) };
            collection.award_medal(day, scores);
        }
    }

    /// Medals can wait, so they never interrupt another job. Any other job interrupts them.
    fn schedule(&mut self, jobs: &mut Jobs, day: Day) {
        let played = self.scores.get(&day).map_or(0, Vec::len);
        let Some(&level) = Level::ALL.get(played).filter(|_| jobs.is_idle()) else { return };
        let (game, moves) = (Game::new(Shape::CLASSIC, day.seed()), MoveLimit::OLD_DAILY);
        let play = PlayRequest::new(&game, moves.into());
        let engine = race_evaluation(level, game.shape(), moves.count());
        let limits = Limits::depth(Depth::DEFAULT.get());
        jobs.start(Owner::Medals, Work::Race(play, level, moves), limits, engine);
        self.playing = Some((day, game));
    }

    pub(super) fn receive(&mut self, moves: Vec<Direction>, is_last: bool) {
        let Some((day, game)) = &mut self.playing else { return };
        moves.into_iter().for_each(|direction| _ = game.play(direction));
        if is_last {
            self.scores.entry(*day).or_default().push(game.score());
        }
    }
}
