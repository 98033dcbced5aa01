//! Looking through a game: a cursor on a copy of it, playback, and second tries at its moves.

use std::{cmp::Ordering, time::Duration};

use crate::{
    ai::{Grade, Verdict},
    analysis::Review,
    game::{Game, Snapshot, Step},
    player::{GameId, GameRef, Library},
    rules::Direction,
};

/// After a stall, such as in a hidden tab, playback goes on from where it was.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// The eye can't follow single moves that come faster than this.
const SHORTEST_ANIMATED: Duration = Duration::from_millis(50);

/// At the real pace, a longer pause would look as if playback had stopped.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    MovesPerSecond(u32),
    /// As the game was played.
    Real,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplayAction {
    /// To the board after this many moves, or the nearest.
    Seek(u64),
    Back,
    Forward,
    PreviousMistake,
    NextMistake,
    TogglePlayback,
    SetSpeed(Speed),
    /// Lets the player choose again on the board after this many moves.
    TryAgain(u64),
    Try(Direction),
    ShowBest,
}

/// What an action or playback did to the board.
pub(crate) enum BoardChange {
    /// `pace` is the time until the next move, during playback.
    Forward {
        step: Step,
        pace: Option<Duration>,
    },
    Back(Step),
    Jump,
    Blocked(Direction),
}

/// A second try at a move, compared with the move in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Try {
    pub(crate) verdict: Verdict,
    /// `Greater` if the try is the better move.
    pub(crate) against_played: Ordering,
}

enum Mode {
    Paused,
    /// Paused, and the player has asked for the best move.
    Revealed,
    Playing {
        last_move_at: Duration,
    },
    /// Waiting for a second try at the next move.
    Retrying,
    /// With the game after that try.
    Tried(Box<Game>, Try),
}

pub(crate) struct Replay {
    /// `None` for a game that isn't in the player's records.
    id: Option<GameId>,
    /// Its cursor is the timeline's.
    game: Game,
    /// Where the game itself stands.
    pub(crate) end: Snapshot,
    /// `None` if the time of any move isn't known.
    pub(crate) time_played: Option<Duration>,
    pub(crate) speed: Speed,
    mode: Mode,
}

impl Replay {
    pub(crate) fn new(id: Option<GameId>, game: Game) -> Self {
        let (time_played, speed) = (game.time_played(), Speed::MovesPerSecond(5));
        Self { id, time_played, end: game.now(), game, speed, mode: Mode::Paused }
    }

    /// The speeds that this game can be played back at.
    pub(crate) fn speeds(&self) -> impl Iterator<Item = Speed> {
        let real = self.time_played.map(|_| Speed::Real);
        let [slow, usual, fast @ ..] = [2, 5, 15, 100, 1000].map(Speed::MovesPerSecond);
        [slow, usual].into_iter().chain(real).chain(fast)
    }

    /// During playback, the wait for the move that follows `moves` moves.
    fn pace(&self, moves: u64) -> Duration {
        match self.speed {
            Speed::MovesPerSecond(count) => Duration::from_secs(1) / count,
            // The wait for the first move is no part of the game.
            Speed::Real if moves == 0 => SHORTEST_ANIMATED,
            Speed::Real => self.game.time_after(moves).unwrap_or_default().min(LONGEST_PAUSE),
        }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn shown(&self) -> &Game {
        if let Mode::Tried(game, _) = &self.mode { game } else { &self.game }
    }

    pub(crate) const fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing { .. })
    }

    pub(crate) const fn is_retrying(&self) -> bool {
        matches!(self.mode, Mode::Retrying | Mode::Tried(..))
    }

    pub(crate) const fn last_try(&self) -> Option<Try> {
        if let Mode::Tried(_, tried) = self.mode { Some(tried) } else { None }
    }

    /// Where the game now is in the player's records, if it is there.
    pub(crate) fn source(&self, library: &Library) -> Option<GameRef> {
        library.find(self.id?, &self.game.transcript())
    }

    /// Whether this is one of the player's games that they can go on playing.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.id.is_some() && self.game.contest().is_none() && !self.end.board.is_stuck()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.game.start().moves < self.end.moves
    }

    /// The grade of the move that follows the cursor.
    pub(crate) fn verdict<'a>(&self, review: Option<&'a Review>) -> Option<&'a Verdict> {
        review?.at(self.game.moves())
    }

    /// Whether the best move on this board is still for the player to find.
    pub(crate) fn is_best_hidden(&self, review: Option<&Review>) -> bool {
        let is_mistake = self.verdict(review).is_some_and(|it| it.grade() >= Grade::Mistake);
        self.is_retrying() || is_mistake && !matches!(self.mode, Mode::Revealed)
    }

    /// What an arrow key or a swipe means.
    pub(crate) const fn action_for(&self, direction: Direction) -> ReplayAction {
        match direction {
            _ if self.is_retrying() => ReplayAction::Try(direction),
            Direction::Left => ReplayAction::Back,
            Direction::Right => ReplayAction::Forward,
            Direction::Up => ReplayAction::PreviousMistake,
            Direction::Down => ReplayAction::NextMistake,
        }
    }

    pub(crate) fn allows(&self, action: ReplayAction, review: Option<&Review>) -> bool {
        let cursor = self.game.moves();
        match action {
            ReplayAction::Back => self.game.can_undo(),
            ReplayAction::Forward => cursor < self.end.moves,
            ReplayAction::PreviousMistake => {
                review.and_then(|it| it.mistake_before(cursor)).is_some()
            }
            ReplayAction::NextMistake => review.and_then(|it| it.mistake_after(cursor)).is_some(),
            ReplayAction::TogglePlayback => self.has_moves(),
            ReplayAction::TryAgain(moves) => review.is_some_and(|it| it.at(moves).is_some()),
            ReplayAction::Try(_) => self.is_retrying(),
            ReplayAction::ShowBest => {
                self.verdict(review).is_some() && !matches!(self.mode, Mode::Revealed)
            }
            ReplayAction::Seek(_) | ReplayAction::SetSpeed(_) => true,
        }
    }

    pub(crate) fn act(
        &mut self,
        action: ReplayAction,
        review: Option<&Review>,
        now: Duration,
    ) -> Option<BoardChange> {
        let cursor = self.game.moves();
        let (target, mode) = match action {
            ReplayAction::Seek(moves) => (moves, Mode::Paused),
            ReplayAction::Back => (cursor - 1, Mode::Paused),
            ReplayAction::Forward => (cursor + 1, Mode::Paused),
            ReplayAction::PreviousMistake => (review?.mistake_before(cursor)?, Mode::Paused),
            ReplayAction::NextMistake => (review?.mistake_after(cursor)?, Mode::Paused),
            ReplayAction::TogglePlayback if self.is_playing() => (cursor, Mode::Paused),
            ReplayAction::TogglePlayback => {
                let from = if cursor == self.end.moves { 0 } else { cursor };
                (from, Mode::Playing { last_move_at: now })
            }
            ReplayAction::TryAgain(moves) => (moves, Mode::Retrying),
            ReplayAction::ShowBest => (cursor, Mode::Revealed),
            ReplayAction::Try(direction) => return self.try_move(direction, review?),
            ReplayAction::SetSpeed(speed) => {
                self.speed = speed;
                return None;
            }
        };
        self.mode = mode;
        Some(self.seek(target, None))
    }

    /// Each try starts from the board before the move in the game.
    fn try_move(&mut self, direction: Direction, review: &Review) -> Option<BoardChange> {
        let (played, mut game) = (self.verdict(Some(review))?, self.game.branch());
        let Some(verdict) = Verdict::new(game.shape(), played.appraisal, direction) else {
            self.mode = Mode::Retrying;
            return Some(BoardChange::Blocked(direction));
        };
        game.play(direction);
        let (step, against_played) = (game.last_step()?, played.loss.total_cmp(&verdict.loss));
        self.mode = Mode::Tried(game.into(), Try { verdict, against_played });
        Some(BoardChange::Forward { step, pace: None })
    }

    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let Mode::Playing { last_move_at } = self.mode else { return None };
        Some(last_move_at + self.pace(self.game.moves()))
    }

    pub(crate) fn tick(&mut self, now: Duration) -> Option<BoardChange> {
        let Mode::Playing { last_move_at } = self.mode else { return None };
        let mut moves = self.game.moves();
        let mut at = last_move_at.max(now.saturating_sub(LONGEST_CATCH_UP + self.pace(moves)));
        while moves < self.end.moves && at + self.pace(moves) <= now {
            (at, moves) = (at + self.pace(moves), moves + 1);
        }
        let is_at_end = moves == self.end.moves;
        self.mode = if is_at_end { Mode::Paused } else { Mode::Playing { last_move_at: at } };
        let pace = (!is_at_end).then(|| self.pace(moves));
        (moves > self.game.moves()).then(|| self.seek(moves, pace))
    }

    fn seek(&mut self, moves: u64, pace: Option<Duration>) -> BoardChange {
        let (from, to) = (self.game.moves(), moves.min(self.end.moves));
        let leaving = self.game.last_step().filter(|_| to + 1 == from);
        self.game.seek(to);
        let is_animated = pace.is_none_or(|pace| pace >= SHORTEST_ANIMATED);
        let arriving = self.game.last_step().filter(|_| to == from + 1 && is_animated);
        match (leaving, arriving) {
            (Some(step), _) => BoardChange::Back(step),
            (_, Some(step)) => BoardChange::Forward { step, pace },
            _ => BoardChange::Jump,
        }
    }
}
