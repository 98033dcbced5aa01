//! Which game each way of asking for one leads to.

use rand::{Rng, rngs::ChaCha8Rng};
use twenty48_core::{Contest, Daily, Day, Game, Mode, Shape};
use twenty48_save::player::{GameRef, Player};

pub(super) enum NextGame {
    /// The game that is on the board already.
    Stay,
    Resume(GameRef),
    Start(Box<Game>),
}

impl From<Game> for NextGame {
    fn from(game: Game) -> Self {
        Self::Start(game.into())
    }
}

pub(super) struct Chooser<'a> {
    pub(super) on_board: &'a Game,
    pub(super) player: &'a Player,
    pub(super) today: Day,
    pub(super) random: &'a mut ChaCha8Rng,
}

impl Chooser<'_> {
    /// A fresh deal. The daily and a match have only one deal, so those give a classic game.
    pub(super) fn deal(&mut self, mode: Mode, shape: Shape) -> NextGame {
        let game = Game::dealt(shape, self.random.next_u64());
        NextGame::from(match mode {
            Mode::Classic | Mode::Daily | Mode::OldDaily | Mode::Match(_) => game,
            Mode::Challenge(limit) => game.in_contest(Contest::challenge(limit, None)),
            Mode::Sprint(target) => game.in_contest(Contest::sprint(target, None)),
            Mode::Race(level, moves) => {
                game.in_contest(Contest::race(level, moves, shape, self.random.next_u64()))
            }
        })
    }

    /// Another game like this one. A friend's challenge and the daily come with the same tiles.
    pub(super) fn again(&mut self) -> NextGame {
        let game = self.on_board;
        match game.contest() {
            Some(Contest::Challenge { limit, to_beat: to_beat @ Some(_), .. }) => {
                Game::new(game.shape(), game.dealer().seed)
                    .in_contest(Contest::challenge(limit, to_beat))
                    .into()
            }
            Some(Contest::Sprint { target, to_beat: to_beat @ Some(_), .. }) => {
                Game::new(game.shape(), game.dealer().seed)
                    .in_contest(Contest::sprint(target, to_beat))
                    .into()
            }
            Some(Contest::Daily(day) | Contest::OldDaily(day)) => self.practice(day),
            _ => self.deal(game.mode(), game.shape()),
        }
    }

    /// Practice must not give away the tiles of an attempt that is still open or still to come.
    pub(super) fn practice(&self, day: Day) -> NextGame {
        let collection = &self.player.collection;
        match collection.dailies().attempt(day).map(|first| first.game.into()) {
            Some(first) if collection.library().is_running_contest(first) => {
                NextGame::Resume(first)
            }
            None if day >= self.today => self.daily(),
            _ => Daily(day).practice().into(),
        }
    }

    /// Today's first attempt, as it stands. If that has been deleted, another is only practice.
    pub(super) fn daily(&self) -> NextGame {
        let attempt = self.player.collection.dailies().attempt(self.today).map(|it| it.game.into());
        match attempt {
            Some(first) if self.player.collection.library().get(first).is_some() => {
                NextGame::Resume(first)
            }
            _ if self.on_board.daily() == Some(Daily(self.today)) => NextGame::Stay,
            Some(_) => Daily(self.today).practice().into(),
            None => Daily(self.today).game().into(),
        }
    }

    /// The classic game that was left, on `shape` or on any.
    pub(super) fn classic(&mut self, shape: Option<Shape>) -> NextGame {
        match self.player.last_classic(shape) {
            Some(game) => NextGame::Resume(game),
            None => self.deal(Mode::Classic, shape.unwrap_or(self.on_board.shape())),
        }
    }

    /// The latest classic game of that shape, or the challenge or race on the board anew.
    pub(super) fn shape(&mut self, shape: Shape) -> NextGame {
        match self.on_board.mode() {
            _ if shape == self.on_board.shape() => NextGame::Stay,
            Mode::Classic | Mode::Daily | Mode::OldDaily | Mode::Match(_) => {
                self.classic(Some(shape))
            }
            Mode::Sprint(target) => self.deal(Mode::Sprint(target.min(shape.goal())), shape),
            mode => self.deal(mode, shape),
        }
    }

    /// What takes the place of a game that is deleted while on the board.
    pub(super) fn after_deletion(&mut self) -> NextGame {
        match self.on_board.is_classic() {
            true => self.deal(Mode::Classic, self.on_board.shape()),
            false => self.classic(None),
        }
    }
}
