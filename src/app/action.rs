//! What goes into the application, and what comes out for the views to act on.

use std::time::Duration;

use super::{Answer, OnlineAction};
use crate::{
    game::{Mode, Step},
    player::{GameId, Name, Setting},
    rules::{Direction, Shape, Tile},
    screens::{BoardChange, EditorAction, RecordsAction, ReplayAction},
};

/// Something that the player asks for, by key, swipe, button or screen reader.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// In a replay this steps through the game, or is the player's try at a position.
    Move(Direction),
    /// Undoes the last thing done, be that a move or a switch of games.
    Undo,
    UndoMove,
    Redo,
    KeepGoing,
    /// Another game of the same mode and shape.
    NewGame,
    /// A freshly dealt challenge or race.
    Start(Mode, Shape),
    /// Back to the classic game that was left.
    PlayClassic,
    PlayDaily,
    /// Puts this name to the result on the board, and to later ones.
    SignResult(Name),
    StartSeeded(Shape, u64),
    /// Resumes the latest classic game of that shape or starts one, or repeats a contest on it.
    PickShape(Shape),
    Resume(GameId),
    /// Goes back to the game that was displaced.
    TakeBack,
    /// Declines the offer to do so.
    Stay,
    ToggleAi,
    /// Shows a hint for this move, or hides the one that is showing.
    ToggleHint,
    ShowGame,
    ShowReplay(GameId),
    /// Shows the replay, and has its moves graded.
    ShowReview(GameId),
    ShowRecords,
    ShowEditor,
    Replay(ReplayAction),
    StartReview,
    CancelReview,
    /// Starts a new game from the board in the replay or the editor.
    PlayFromHere,
    Records(RecordsAction),
    Delete(GameId),
    Undelete,
    Editor(EditorAction),
    Online(OnlineAction),
    ToggleDark,
    ToggleMute,
    Set(Setting),
    DismissNotice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The goal is reached, and the player has yet to choose to keep going.
    Won,
    Over,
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
    Raced {
        new_top_tile: Option<Tile>,
    },
    Blocked(Direction),
    Undone(Box<Step>),
    /// Another game is on the board.
    Switched,
    Ended(Outcome),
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
    Noticed(String),
    /// What the player asked of the server was done, or why it wasn't.
    Answered(Result<Answer, String>),
    /// A match can't be joined before the player has signed in to its server.
    Invited,
    /// The game on the board was also played on another device, and this is that one's.
    Diverged(GameId),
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
