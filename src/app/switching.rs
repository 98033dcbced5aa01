//! Going from one game to another, and back.

use super::{Action, App, Event, contests::deal};
use crate::{
    game::{Game, Mode},
    player::GameId,
    rules::Shape,
    screens::Screen,
};

/// The way back through the games that were displaced.
#[derive(Default)]
pub(super) struct Trail {
    displaced: Vec<GameId>,
    /// A new game or a change of size is the last thing that happened.
    just_switched: bool,
}

impl Trail {
    fn leave(&mut self, game: GameId) {
        self.displaced.push(game);
        self.just_switched = true;
    }

    pub(super) const fn settle(&mut self) {
        self.just_switched = false;
    }
}

impl App {
    pub(super) fn start(&mut self, game: Game) {
        self.start_as(GameId(rand::random()), game);
    }

    pub(super) fn start_as(&mut self, id: GameId, game: Game) {
        self.trail.leave(self.library.id());
        self.library.start(id, game, self.clock.timestamp());
        self.switched();
    }

    pub(super) fn pick_shape(&mut self, shape: Shape) {
        if shape == self.game().shape() {
            return self.handle(Action::ShowGame);
        }
        match self.game().mode() {
            Mode::Classic | Mode::Daily | Mode::Match(_) => self.play_classic_on(shape),
            mode => self.start(deal(mode, shape)),
        }
    }

    pub(super) fn play_classic_on(&mut self, shape: Shape) {
        let is_on_board = self.game().shape() == shape && self.game().contest().is_none();
        if !is_on_board && !self.library.latest(shape).is_some_and(|id| self.switch_to(id)) {
            self.start(Game::dealt(shape, rand::random()));
        }
    }

    /// Resumes a shelved game, with a way back. Returns whether it could.
    pub(super) fn switch_to(&mut self, id: GameId) -> bool {
        let displaced = self.library.id();
        let resumed = self.resume(id);
        if resumed {
            self.trail.leave(displaced);
        }
        resumed
    }

    /// That is no slip, and the same list leads back, so nothing is offered.
    pub(super) fn resume_from_list(&mut self, id: GameId) {
        if id == self.library.id() {
            self.show(Screen::Game);
        } else if self.resume(id) {
            self.trail = Trail::default();
        }
    }

    pub(super) fn take_back(&mut self) {
        while let Some(id) = self.trail.displaced.pop() {
            if self.resume(id) {
                return self.trail.settle();
            }
        }
    }

    pub(super) fn can_take_back(&self) -> bool {
        (self.trail.just_switched || !self.game().can_undo())
            && self.trail.displaced.iter().any(|&id| self.library.is_shelved(id))
    }

    /// Undoing a game's moves stops at its start, so that holding the key can't run into another.
    pub(crate) fn undo_takes_back(&self) -> bool {
        self.can_take_back() && (self.trail.just_switched || self.game().undone_moves() == 0)
    }

    fn resume(&mut self, id: GameId) -> bool {
        if !self.library.is_shelved(id) {
            return false;
        }
        let result = self.library.resume(id);
        match result {
            Ok(()) => self.switched(),
            Err(error) => self.set_aside(id, error),
        }
        result.is_ok()
    }

    /// The game on the board has been replaced by another copy of itself.
    pub(super) fn refreshed(&mut self) {
        self.ai.forget_board();
        if self.is_playing() {
            self.switched();
        }
    }

    fn switched(&mut self) {
        self.show(Screen::Game);
        self.take_seed();
        self.ai.forget_board();
        self.saver.profile_changed = true;
        self.events.push(Event::Switched);
    }
}
