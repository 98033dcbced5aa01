//! What the parts of the application ask it to do, and what it then tells the views.

use std::time::Duration;

use twenty48_core::{Direction, Game, Step, Tile};
use twenty48_save::player::GameId;

use crate::{
    notices::NoticeKind,
    online::Answer,
    play::{GameAction, Milestone, Outcome},
    text::Text,
};

/// `A` is the kind of action that the part can follow up with.
pub(crate) enum Effect<A> {
    Event(Event),
    Notify(NoticeKind, Text),
    /// News that waits until the save holds all changes so far.
    NotifyWhenStored(Text),
    /// Shows how far some work has come, or that none is under way.
    Progress(Option<Text>),
    /// Takes back a notice whose cause is gone.
    Withdraw(Text),
    /// Takes back the notices of earlier failures.
    Succeeded,
    Game(GameAction),
    /// Shows the replay of a game that isn't among the player's.
    Watch(Box<Game>),
    /// Shows such a game on the analysis board.
    Analyse(Box<Game>),
    Then(A),
}

impl<A> Effect<A> {
    pub(crate) fn map<B>(self, convert: impl FnOnce(A) -> B) -> Effect<B> {
        match self {
            Self::Event(event) => Effect::Event(event),
            Self::Notify(kind, text) => Effect::Notify(kind, text),
            Self::NotifyWhenStored(text) => Effect::NotifyWhenStored(text),
            Self::Progress(text) => Effect::Progress(text),
            Self::Withdraw(text) => Effect::Withdraw(text),
            Self::Succeeded => Effect::Succeeded,
            Self::Game(action) => Effect::Game(action),
            Self::Watch(game) => Effect::Watch(game),
            Self::Analyse(game) => Effect::Analyse(game),
            Self::Then(action) => Effect::Then(convert(action)),
        }
    }
}

/// Effects in the order in which they are carried out. All parts are brought up to date after each.
#[must_use]
pub(crate) struct Effects<A>(Vec<Effect<A>>);

impl<A> Default for Effects<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A> Effects<A> {
    pub(crate) fn push(&mut self, effect: Effect<A>) {
        self.0.push(effect);
    }

    pub(crate) fn event(&mut self, event: impl Into<Event>) {
        self.push(Effect::Event(event.into()));
    }

    pub(crate) fn notify(&mut self, kind: NoticeKind, text: Text) {
        self.push(Effect::Notify(kind, text));
    }

    pub(crate) fn confirm(&mut self, text: Text) {
        self.notify(NoticeKind::Confirmation, text);
    }

    pub(crate) fn game(&mut self, action: GameAction) {
        self.push(Effect::Game(action));
    }

    pub(crate) fn then(&mut self, action: impl Into<A>) {
        self.push(Effect::Then(action.into()));
    }

    pub(crate) fn append<B: Into<A>>(&mut self, others: Effects<B>) {
        self.0.extend(others.0.into_iter().map(|effect| effect.map(B::into)));
    }

    pub(crate) fn into_vec(self) -> Vec<Effect<A>> {
        self.0
    }
}

/// Something that happened, to be animated, sounded or announced.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// `ai_pace` is the time until the AI's next move, if this one was the AI's.
    Played {
        step: Box<Step>,
        ai_pace: Option<Duration>,
    },
    /// The AI moved too fast to follow.
    AiFastForwarded {
        new_top_tile: Option<Tile>,
    },
    Blocked(Direction),
    Undone(Box<Step>),
    /// Another game is on the board.
    Switched,
    /// The game on the board was played on in another window or on another device.
    ChangedElsewhere,
    Ended(Outcome),
    Reached(Milestone),
    AiStarted,
    AiStopped,
    RivalPlayed {
        step: Box<Step>,
        pace: Option<Duration>,
    },
    Hinted,
    /// Another screen is showing, or another board on it.
    Shown,
    /// A replay went one move on. `pace` is the time until its next, if it is playing.
    Replayed {
        step: Box<Step>,
        pace: Option<Duration>,
    },
    Rewound(Box<Step>),
    Reviewed,
    /// The first chances for the board that is showing have come.
    Analysed,
    Noticed(Text),
    /// What the player asked of the server was done, or why it wasn't.
    Answered(Result<Answer, Text>),
    /// A match can't be joined until the player has signed in, or the server is back.
    Invited,
    /// The game on the board went another way in another window or on another device.
    Forked(GameId),
}
