//! What a screen is given, and what it has to answer.

use std::time::Duration;

use twenty48_core::{Board, Direction, Game, Snapshot, Step};
use twenty48_engine::{ChanceRequest, Explanation};
use twenty48_save::player::GameRef;

use super::ScreenAction;
use crate::{
    coaching::{Ai, HintSubject},
    effect::{Effects, Event},
    play::{CurrentGame, CurrentGameMut},
};

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) current: CurrentGame<'a>,
    pub(crate) ai: &'a Ai,
}

pub(crate) struct ContextMut<'a> {
    pub(crate) current: CurrentGameMut<'a>,
    pub(crate) ai: &'a mut Ai,
    pub(crate) effects: Effects<ScreenAction>,
}

impl ContextMut<'_> {
    pub(super) const fn read(&self) -> Context<'_> {
        Context { current: self.current.read(), ai: self.ai }
    }
}

/// What was showing when the player asked for a screen of kind `S`.
pub(super) struct Before<'a, S> {
    /// The last screen of that kind, and whether it is still showing.
    pub(super) last: Option<&'a S>,
    pub(super) is_showing: bool,
    /// The game that was showing, and the last of its moves that can be stepped to.
    pub(super) game: (Game, u64),
    pub(super) record: Option<GameRef>,
}

/// The keys and gestures whose meaning depends on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenKey {
    Move(Direction),
    Confirm,
    Back,
    Undo,
    Redo,
    Start,
    End,
    PageUp,
    PageDown,
    Delete,
    PlayOrPause,
    Review,
    Records,
    Analyse,
}

/// How a screen opens, and what can be done on it.
pub(super) trait ScreenRules: Sized {
    type Request;
    type Action;

    fn may_open(_: &Self::Request, _: Context<'_>) -> bool {
        true
    }

    /// `None` leaves the screen that is showing.
    fn open(
        request: Self::Request,
        before: Before<'_, Self>,
        context: &mut ContextMut<'_>,
    ) -> Option<Self>;

    fn allows(&self, _: &Self::Action, _: Context<'_>) -> bool {
        true
    }

    fn act(&mut self, action: Self::Action, context: &mut ContextMut<'_>);
}

/// What the rest of the application asks of whichever screen is showing.
pub(super) trait ScreenContent {
    /// `None` leaves the key its usual meaning.
    fn action_for(&self, key: ScreenKey, context: Context<'_>) -> Option<ScreenAction>;

    /// The game that it shows in place of the player's.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// The move that the player has just made for the coach to answer, and how the game stood before it.
    fn last_try(&self) -> Option<(Snapshot, Direction)> {
        None
    }

    /// The one of the player's games that it is about.
    fn record(&self, context: Context<'_>) -> Option<GameRef> {
        Some(context.current.game_ref())
    }

    fn board_to_copy(&self, _: Context<'_>) -> Option<Board> {
        Some(*self.game()?.board())
    }

    fn hint_subject(&self, _: Context<'_>) -> Option<HintSubject> {
        None
    }

    fn chance_request(&self, _: Context<'_>) -> Option<ChanceRequest> {
        None
    }

    /// The one that it shows, whose tiles are marked on the board too.
    fn explanation(&self, _: Context<'_>) -> Option<Explanation> {
        None
    }

    /// How many times Back has to be pressed to get to the game.
    fn depth(&self) -> usize {
        1
    }

    /// Changes whenever its controls change their places.
    fn layout(&self, _: Context<'_>) -> u8 {
        0
    }

    /// Catches up with the player's data and with the AI.
    fn update(&mut self, _: &mut ContextMut<'_>) {}

    /// Lets time pass.
    fn tick(&mut self, _: &mut ContextMut<'_>) {}

    fn next_tick(&self) -> Option<Duration> {
        None
    }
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

impl From<BoardChange> for Event {
    fn from(change: BoardChange) -> Self {
        match change {
            BoardChange::Forward { step, pace } => Self::Replayed { step: step.into(), pace },
            BoardChange::Back(step) => Self::Rewound(step.into()),
            BoardChange::Jump => Self::Shown,
            BoardChange::Blocked(direction) => Self::Blocked(direction),
        }
    }
}
