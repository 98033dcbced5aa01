//! Looking through a game: a cursor on a copy of it, playback, and playing it out differently.

use std::time::Duration;

use twenty48_core::{Direction, Game, Snapshot, Step};
use twenty48_engine::Verdict;
use twenty48_save::player::{GameId, GameRef, Library};

use crate::coaching::Review;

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
    PreviousMoment,
    NextMoment,
    TogglePlayback,
    SetSpeed(Speed),
    /// Lets the player go on from the cursor, in a copy with other new tiles.
    PlayOut,
    Try(Direction),
    TakeBack,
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

enum Mode {
    Paused,
    Playing { last_move_at: Duration },
    PlayingOut(Box<Game>),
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
        if let Mode::PlayingOut(game) = &self.mode { game } else { &self.game }
    }

    pub(crate) const fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing { .. })
    }

    pub(crate) const fn is_playing_out(&self) -> bool {
        matches!(self.mode, Mode::PlayingOut(_))
    }

    /// The player's last move while playing out, and how the game stood before it.
    pub(crate) fn last_try(&self) -> Option<(Snapshot, Direction)> {
        let moves = Some(self.shown().moves()).filter(|&it| it > self.game.moves())?;
        self.shown().turns(moves - 1..moves).next().map(|(before, turn)| (before, turn.direction))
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

    /// What an arrow key or a swipe means.
    pub(crate) const fn action_for(&self, direction: Direction) -> ReplayAction {
        match direction {
            _ if self.is_playing_out() => ReplayAction::Try(direction),
            Direction::Left => ReplayAction::Back,
            Direction::Right => ReplayAction::Forward,
            Direction::Up => ReplayAction::PreviousMoment,
            Direction::Down => ReplayAction::NextMoment,
        }
    }

    pub(crate) fn allows(&self, action: ReplayAction, review: Option<&Review>) -> bool {
        let cursor = self.game.moves();
        match action {
            ReplayAction::Back => self.game.can_undo(),
            ReplayAction::Forward => cursor < self.end.moves,
            ReplayAction::PreviousMoment => {
                review.and_then(|it| it.moment_before(cursor)).is_some()
            }
            ReplayAction::NextMoment => review.and_then(|it| it.moment_after(cursor)).is_some(),
            ReplayAction::TogglePlayback => self.has_moves(),
            ReplayAction::PlayOut => {
                review.is_some_and(Review::is_finished)
                    && !self.is_playing_out()
                    && !self.game.is_over()
            }
            ReplayAction::Try(_) => self.is_playing_out(),
            ReplayAction::TakeBack => self.last_try().is_some(),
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
            ReplayAction::PreviousMoment => (review?.moment_before(cursor)?, Mode::Paused),
            ReplayAction::NextMoment => (review?.moment_after(cursor)?, Mode::Paused),
            ReplayAction::TogglePlayback if self.is_playing() => (cursor, Mode::Paused),
            ReplayAction::TogglePlayback => {
                let from = if cursor == self.end.moves { 0 } else { cursor };
                (from, Mode::Playing { last_move_at: now })
            }
            ReplayAction::PlayOut => {
                let seed = !self.game.dealer().seed ^ now.as_nanos() as u64;
                (cursor, Mode::PlayingOut(self.game.branch().reseeded(seed).into()))
            }
            ReplayAction::Try(direction) => return self.try_move(direction),
            ReplayAction::TakeBack => return self.take_back(),
            ReplayAction::SetSpeed(speed) => {
                self.speed = speed;
                return None;
            }
        };
        self.mode = mode;
        Some(self.seek(target, None))
    }

    fn try_move(&mut self, direction: Direction) -> Option<BoardChange> {
        let Mode::PlayingOut(game) = &mut self.mode else { return None };
        match game.play(direction) {
            true => Some(BoardChange::Forward { step: game.last_step()?, pace: None }),
            false => Some(BoardChange::Blocked(direction)),
        }
    }

    fn take_back(&mut self) -> Option<BoardChange> {
        let Mode::PlayingOut(game) = &mut self.mode else { return None };
        let step = game.last_step()?;
        game.undo().then_some(BoardChange::Back(step))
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
