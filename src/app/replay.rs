//! Looking through any game: a cursor on a copy of it, and playback.

use std::time::Duration;

use super::{Action, App, Event, ReplayAction, Retry, Screen};
use crate::{
    ai::Grade,
    game::{Game, Snapshot},
    player::GameId,
    rules::Direction,
};

/// After a stall, such as in a hidden tab, playback goes on from where it was.
const LONGEST_STRIDE: Duration = Duration::from_millis(250);

/// In moves a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(pub(crate) u32);

impl Speed {
    pub(crate) const ALL: [Self; 5] = [Self(2), Self(5), Self(15), Self(100), Self(1000)];
    pub(super) const DEFAULT: Self = Self(5);
    /// The eye can't follow single moves at more than this.
    const FASTEST_SHOWN: u32 = 20;

    fn pace(self) -> Duration {
        Duration::from_secs(1) / self.0
    }
}

pub(crate) struct Replay {
    pub(crate) id: GameId,
    /// Its cursor is the timeline's.
    pub(crate) game: Game,
    /// Where the game itself stands.
    pub(crate) end: Snapshot,
    pub(crate) speed: Speed,
    /// When the last move was shown, while playing.
    played_at: Option<Duration>,
    pub(crate) retry: Option<Retry>,
    /// The player has asked for the best move on this board.
    pub(crate) revealed: bool,
}

impl Replay {
    pub(super) fn shown(&self) -> &Game {
        self.retry.as_ref().and_then(Retry::outcome).unwrap_or(&self.game)
    }

    pub(crate) const fn is_playing(&self) -> bool {
        self.played_at.is_some()
    }

    /// Whether the game itself can go on. A contest opens as a replay only once it is over.
    pub(crate) fn is_live(&self) -> bool {
        self.game.contest().is_none() && !self.end.board.is_stuck()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.game.start().moves < self.end.moves
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        Some(self.played_at? + self.speed.pace())
    }

    /// Returns what is to be animated.
    fn go_to(&mut self, moves: u64) -> Event {
        let (from, to) = (self.game.moves(), moves.min(self.end.moves));
        let leaving = self.game.last_step().filter(|_| to + 1 == from);
        self.game.seek(to);
        let arriving = self.game.last_step().filter(|_| to == from + 1);
        let pace = self.played_at.map(|_| self.speed.pace());
        (self.retry, self.revealed) = (None, false);
        match (leaving, arriving) {
            (Some(step), _) => Event::Rewound(step.into()),
            (_, Some(step)) if pace.is_none() || self.speed.0 <= Speed::FASTEST_SHOWN => {
                Event::Replayed { step: step.into(), pace }
            }
            _ => Event::Shown,
        }
    }
}

impl App {
    pub(super) fn show_replay(&mut self, id: GameId) {
        if self.replay().is_some_and(|replay| replay.id == id) {
            return;
        }
        let Some(game) = self.open_game(id) else { return };
        let (end, speed) = (game.now(), Speed::DEFAULT);
        let replay = Replay { id, game, end, speed, played_at: None, retry: None, revealed: false };
        self.show(Screen::Replay(replay.into()));
        // The game may have been undone and redone since, which took its rating away.
        if let Some(review) = self.review() {
            self.library.rate(id, review.scorecard.accuracy());
        }
    }

    /// Grading marks a live game, so there the player first gets to read that.
    pub(super) fn show_review(&mut self, id: GameId) {
        let was_showing = self.replay().is_some_and(|replay| replay.id == id);
        self.show_replay(id);
        if was_showing || self.replay().is_some_and(|replay| !replay.is_live()) {
            self.handle(Action::Replay(ReplayAction::StartReview));
        }
    }

    pub(super) fn allows_in_replay(&self, action: ReplayAction) -> bool {
        let Some(replay) = self.replay() else { return false };
        match action {
            ReplayAction::Back => replay.game.can_undo(),
            ReplayAction::Forward => replay.game.moves() < replay.end.moves,
            ReplayAction::PreviousMistake | ReplayAction::NextMistake => {
                self.neighbouring_mistake(action).is_some()
            }
            ReplayAction::TogglePlayback => replay.has_moves(),
            ReplayAction::Branch => !replay.shown().is_over(),
            ReplayAction::StartReview => replay.has_moves() && self.review().is_none(),
            ReplayAction::CancelReview => self.review().is_some_and(|it| !it.is_finished()),
            ReplayAction::TryAgain(moves) => self.review().is_some_and(|it| it.at(moves).is_some()),
            ReplayAction::ShowBest => self.verdict().is_some() && !replay.revealed,
            ReplayAction::Seek(_) | ReplayAction::SetSpeed(_) => true,
        }
    }

    pub(super) fn act_in_replay(&mut self, action: ReplayAction) {
        let now = self.now();
        let Screen::Replay(replay) = &mut self.screen else { return };
        let cursor = replay.game.moves();
        match action {
            ReplayAction::Seek(moves) => self.seek(moves),
            ReplayAction::Back => self.seek(cursor - 1),
            ReplayAction::Forward => self.seek(cursor + 1),
            ReplayAction::PreviousMistake | ReplayAction::NextMistake => {
                self.seek(self.neighbouring_mistake(action).unwrap_or(cursor));
            }
            ReplayAction::TogglePlayback if replay.is_playing() => self.seek(cursor),
            ReplayAction::TogglePlayback => {
                self.events.push(replay.go_to(if cursor == replay.end.moves { 0 } else { cursor }));
                replay.played_at = Some(now);
            }
            ReplayAction::SetSpeed(speed) => replay.speed = speed,
            ReplayAction::Branch => self.branch(),
            ReplayAction::StartReview => self.start_review(),
            ReplayAction::CancelReview => self.cancel_review(),
            ReplayAction::TryAgain(moves) => self.try_again(moves),
            ReplayAction::ShowBest => self.show_best(),
        }
    }

    /// What an arrow or a swipe means, when it is no try at the position.
    pub(super) const fn steering(direction: Direction) -> ReplayAction {
        match direction {
            Direction::Left => ReplayAction::Back,
            Direction::Right => ReplayAction::Forward,
            Direction::Up => ReplayAction::PreviousMistake,
            Direction::Down => ReplayAction::NextMistake,
        }
    }

    pub(super) fn seek(&mut self, moves: u64) {
        if let Screen::Replay(replay) = &mut self.screen {
            replay.played_at = None;
            self.events.push(replay.go_to(moves));
        }
    }

    pub(super) fn advance_replay(&mut self) {
        let now = self.now();
        let Screen::Replay(replay) = &mut self.screen else { return };
        let (Some(played_at), pace) = (replay.played_at, replay.speed.pace()) else { return };
        let played_at = played_at.max(now.saturating_sub(LONGEST_STRIDE.max(pace)));
        let due = (now - played_at).div_duration_f64(pace) as u32;
        if due > 0 {
            self.events.push(replay.go_to(replay.game.moves() + u64::from(due)));
            let goes_on = replay.game.moves() < replay.end.moves;
            replay.played_at = goes_on.then_some(played_at + pace * due);
        }
    }

    fn neighbouring_mistake(&self, action: ReplayAction) -> Option<u64> {
        let (mistakes, cursor) = (&self.review()?.mistakes, self.replay()?.game.moves());
        let index = match action {
            ReplayAction::NextMistake => mistakes.partition_point(|&it| it <= cursor),
            _ => mistakes.partition_point(|&it| it < cursor).checked_sub(1)?,
        };
        mistakes.get(index).copied()
    }

    fn branch(&mut self) {
        let Some(replay) = self.replay() else { return };
        let mut branch = replay.shown().branch().reseeded(rand::random());
        if self.review().is_some() {
            branch.note_hint();
        }
        self.start(branch);
    }

    /// Whether the best move on the replay's board is still for the player to find.
    pub(crate) fn is_best_hidden(&self) -> bool {
        let is_puzzle = |replay: &Replay| {
            let is_mistake = self.verdict().is_some_and(|it| it.grade() >= Grade::Mistake);
            !replay.revealed && (replay.retry.is_some() || is_mistake)
        };
        self.replay().is_some_and(is_puzzle)
    }
}
