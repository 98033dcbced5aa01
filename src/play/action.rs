//! What can be done with the game on the board, and what comes of it.

use twenty48_core::{Day, Direction, Mode, Shape, Step, Tile};
use twenty48_save::player::GameRef;

use super::Milestone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameAction {
    Move(Direction),
    /// Undoes the last thing done, be that a move or a switch of games.
    Undo,
    UndoMove,
    Redo,
    KeepGoing,
    /// Ends the player's side of a match with its score as it stands.
    StopMatch,
    /// Another game of the same mode and shape.
    NewGame,
    /// A freshly dealt game.
    Start(Mode, Shape),
    StartSeeded(Shape, u64),
    /// Back to the classic game that was left.
    PlayClassic,
    /// The same on one shape.
    PlayClassicOn(Shape),
    PlayDaily,
    /// The tiles of a daily that is past or has been played, for no score.
    PractiseDaily(Day),
    /// Resumes the latest classic game of that shape or starts one, or repeats a contest on it.
    PickShape(Shape),
    Resume(GameRef),
    /// Goes back to the game that was displaced.
    TakeBack,
    /// Declines the offer to do so.
    Stay,
    Delete(GameRef),
    Undelete,
    /// A practice game from a board that has this tile.
    SkipOpening(Tile),
    /// Puts a game on the board, with a way back.
    SwitchTo(GameRef),
    /// Goes on in a practice copy if a contest is on the board, so that its result stands.
    LeaveContest,
}

impl GameAction {
    pub(crate) const fn takes_over_from_ai(self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo | Self::UndoMove | Self::Redo)
    }
}

/// Something that could give a player an edge, and so needs the session's permission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Ai,
    Hint,
    /// The board's position, in the editor or as a link.
    Position,
    /// A replay, a review or an export of a game.
    Copy(GameRef),
    /// Grades for a game that can still be played on.
    EarlyGrades,
}

/// Who is making the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Player,
    Ai,
    /// Another screen is showing.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The goal is reached, and the player has yet to choose to keep going.
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GameEvent {
    Played(Box<Step>),
    Blocked(Direction),
    Undone(Box<Step>),
    Ended(Outcome),
    Reached(Milestone),
    /// The player asked for a game, which is now on the board. It may have been there already.
    Opened {
        is_new: bool,
    },
    /// Another game is on the board, though the player didn't ask to see it.
    Replaced,
    /// The game was played on in another window or on another device.
    ChangedElsewhere,
    /// The game went another way in another window or on another device.
    Forked,
    /// The board has a practice copy of the contest that was on it.
    LeftContest,
    /// The game that was on the board has been deleted elsewhere.
    DeletedElsewhere,
}
