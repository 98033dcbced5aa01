//! "Try again": the player chooses anew at a move of a reviewed game, before seeing the best.

use std::cmp::Ordering;

use super::{App, Event, Screen};
use crate::{ai::Verdict, game::Game, rules::Direction};

#[derive(Default)]
pub(crate) struct Retry {
    /// The game after the last try, and how that compares.
    tried: Option<(Game, Try)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Try {
    pub(crate) verdict: Verdict,
    /// `Greater` if it is better than the move in the game.
    pub(crate) against_played: Ordering,
}

impl Retry {
    pub(super) fn outcome(&self) -> Option<&Game> {
        self.tried.as_ref().map(|(game, _)| game)
    }

    pub(crate) fn last_try(&self) -> Option<Try> {
        self.tried.as_ref().map(|&(_, tried)| tried)
    }
}

impl App {
    pub(super) fn try_again(&mut self, moves: u64) {
        self.seek(moves);
        if let Screen::Replay(replay) = &mut self.screen {
            replay.retry = Some(Retry::default());
        }
        self.events.push(Event::Shown);
    }

    /// Each try starts from the board of the mistake.
    pub(super) fn try_move(&mut self, direction: Direction) {
        let (Some(played), Screen::Replay(replay)) = (self.verdict().copied(), &mut self.screen)
        else {
            return;
        };
        let mut game = replay.game.branch();
        let Some(verdict) = Verdict::new(game.shape(), played.appraisal, direction) else {
            replay.retry = Some(Retry::default());
            return self.events.push(Event::Blocked(direction));
        };
        game.play(direction);
        self.events
            .extend(game.last_step().map(|it| Event::Replayed { step: it.into(), pace: None }));
        let against_played = played.loss.total_cmp(&verdict.loss);
        replay.retry = Some(Retry { tried: Some((game, Try { verdict, against_played })) });
    }

    pub(super) fn show_best(&mut self) {
        if let Screen::Replay(replay) = &mut self.screen {
            (replay.retry, replay.revealed) = (None, true);
            self.events.push(Event::Shown);
        }
    }
}
