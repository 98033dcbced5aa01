//! What goes into the application, and what comes out for the views to act on.

use std::time::Duration;

use twenty48_core::{Direction, Step, Tile};
use twenty48_save::player::{GameId, GameRef, Name, PlayerId, Setting};

use crate::{
    online::{Answer, OnlineAction},
    play::{GameAction, Milestone, Outcome},
    screens::{BoardChange, EditorAction, LearnAction, RecordsAction, ReplayAction},
    text::Text,
};

/// Something that the player asks for, by key, swipe, button or screen reader.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// In a replay, a move steps through the game or plays it out. In an exercise it answers.
    Game(GameAction),
    ToggleAi,
    /// Shows a hint for this move, or hides the one that is showing.
    ToggleHint,
    ShowGame,
    ShowReplay(GameRef),
    /// Shows the replay, and has its moves graded.
    ShowReview(GameRef),
    ShowRecords,
    /// Opens the editor on the board that is showing, or on the one that was left half-built.
    ShowEditor,
    /// Leaves the editor, and forgets its board.
    DiscardBoard,
    Replay(ReplayAction),
    StartReview,
    CancelReview,
    /// Has hints and reviews come from the engine, or again from the coach.
    ShowEngineView(bool),
    RetryDownload,
    Learn(LearnAction),
    /// Starts a new game from the board in the replay or the editor.
    PlayFromHere,
    Records(RecordsAction),
    Editor(EditorAction),
    Player(PlayerAction),
    Online(OnlineAction),
    ToggleDark,
    ToggleMute,
    Set(Setting),
    DismissNotice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerAction {
    Switch(PlayerId),
    /// Adds a player, and switches to them.
    Add(Name),
    Rename(Name),
    /// Removes this player, who must be the current one, so that a second tap removes nobody else.
    Remove(PlayerId),
    /// Says whether the games of the guest who signed in go to the account.
    BringGames(bool),
}

macro_rules! actions {
    ($($part:ty => $variant:ident),*) => {$(
        impl From<$part> for Action {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

actions!(
    GameAction => Game,
    ReplayAction => Replay,
    RecordsAction => Records,
    EditorAction => Editor,
    LearnAction => Learn,
    PlayerAction => Player,
    OnlineAction => Online,
    Setting => Set
);

/// Something that happened, to be animated, sounded or announced.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// `ai_pace` is the time until the AI's next move, if this one was the AI's.
    Played {
        step: Box<Step>,
        ai_pace: Option<Duration>,
    },
    /// The AI moved too fast to follow.
    Raced {
        new_top_tile: Option<Tile>,
    },
    Blocked(Direction),
    Undone(Box<Step>),
    /// Another game is on the board.
    Switched,
    /// The game on the board was played on in another window or on another device.
    Followed,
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
    Noticed(Text),
    /// What the player asked of the server was done, or why it wasn't.
    Answered(Result<Answer, String>),
    /// A match can't be joined until the player has signed in, or the server is back.
    Invited,
    /// The game on the board went another way in another window or on another device.
    Forked(GameId),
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
