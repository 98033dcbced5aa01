//! What online play is told of the board, and what it asks of the application.

use twenty48_core::Game;
use twenty48_save::player::{GameId, GameRef, Name};

use crate::{platform::HttpRequest, text::Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CallId(pub(super) u64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    /// A server is picked, or the player is signed in.
    Connected,
    /// What was asked for is on the board, or in a notice.
    Done,
    /// As JSON.
    Export(String),
}

pub(crate) enum OnlineEffect {
    Send(CallId, HttpRequest),
    /// Something failed in the background.
    Fail(Text),
    /// A message that goes by itself.
    Confirm(Text),
    /// What the player asked for was done, or why it wasn't.
    Answered(Result<Answer, Text>),
    /// The current player's sign-in has ended without their asking.
    Expired,
    /// A match can't be joined yet.
    Invited,
    /// The player has entered a match, and this is their game in it.
    Open(GameId),
    /// This game was played on another device, and the player may want to go on with it.
    Offer(GameId),
    Watch(Box<Game>),
}

impl OnlineEffect {
    /// Names the player in a message that isn't for the one who is playing.
    pub(super) fn about(self, name: &Name) -> Self {
        let named = |text: Text| Text::ForPlayer { name: name.clone(), text: text.into() };
        match self {
            Self::Fail(text) => Self::Fail(named(text)),
            Self::Confirm(text) => Self::Confirm(named(text)),
            other => other,
        }
    }
}

/// The current player's game.
pub(crate) struct BoardView<'a> {
    pub(crate) at: GameRef,
    pub(crate) game: &'a Game,
    pub(crate) is_showing: bool,
}
