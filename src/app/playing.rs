//! Moves, undo and redo in the game on the board.

use std::time::Duration;

use super::{App, Event};
use crate::{
    game::{Game, Mover},
    player::{GameId, Record},
    rules::Direction,
};

/// A move forgets the moves that were undone. This many or more are kept as a game of their own.
const UNDONE_MOVES_WORTH_KEEPING: u64 = 20;

impl App {
    fn edit_game(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let changed = self.library.edit(self.clock.timestamp(), change);
        if changed {
            self.trail.settle();
        }
        changed
    }

    pub(super) fn play_by_hand(&mut self, direction: Direction) {
        self.stop_ai();
        if self.outcome().is_some() {
            return;
        }
        if self.play(Mover::Player, direction) {
            self.report_move(None);
            self.report_outcome();
        } else {
            self.events.push(Event::Blocked(direction));
        }
    }

    pub(super) fn play(&mut self, mover: Mover, direction: Direction) -> bool {
        let worth_keeping = self.game().undone_moves() >= UNDONE_MOVES_WORTH_KEEPING;
        let abandoned = worth_keeping.then(|| self.game().branch_at_end().transcript());
        let now = self.timestamp();
        let play = |game: &mut Game| {
            let played = game.play_as(mover, direction);
            game.keep_time(now);
            played
        };
        if !self.edit_game(play) {
            return false;
        }
        if let Some(game) = abandoned {
            let played_at = self.clock.timestamp();
            self.library.shelve(Record::new(GameId(rand::random()), played_at, game));
        }
        self.credit();
        true
    }

    pub(super) fn undo(&mut self) {
        self.stop_ai();
        self.events.extend(self.game().last_step().map(|step| Event::Undone(step.into())));
        self.edit_game(Game::undo);
    }

    pub(super) fn redo(&mut self) {
        self.stop_ai();
        self.edit_game(Game::redo);
        self.report_move(None);
        self.report_outcome();
    }

    pub(super) fn keep_going(&mut self) {
        self.edit_game(Game::keep_going);
    }

    pub(super) fn report_move(&mut self, ai_pace: Option<Duration>) {
        let step = self.game().last_step();
        self.events.extend(step.map(|step| Event::Played { step: step.into(), ai_pace }));
    }

    pub(super) fn report_outcome(&mut self) {
        self.events.extend(self.outcome().map(Event::Ended));
    }
}
