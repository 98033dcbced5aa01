//! What goes into the application, and what comes out for the views to act on.

use std::time::Duration;

use crate::{
    game::Step,
    player::{GameId, Setting},
    rules::{Direction, Shape, Tile},
};

/// Something that the player asks for, by key, swipe, button or screen reader.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Move(Direction),
    /// Undoes the last thing done, be that a move or a switch of games.
    Undo,
    UndoMove,
    Redo,
    KeepGoing,
    NewGame,
    StartSeeded(Shape, u64),
    /// Resumes the latest game of that shape, or starts one.
    PickShape(Shape),
    Resume(GameId),
    /// Goes back to the game that was displaced.
    TakeBack,
    /// Declines the offer to do so.
    Stay,
    ToggleAi,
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
    Noticed(String),
}
