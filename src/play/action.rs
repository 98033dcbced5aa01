//! What can be done with the game on the board, when it is allowed, and what comes of it.

use twenty48_core::{Day, Direction, Mode, Origin, Phase, Shape, Step};
use twenty48_save::player::{GameRef, Player};

use super::{Milestone, Session};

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
    Followed,
    /// The game went another way in another window or on another device.
    Forked,
    /// The board has a practice copy of the contest that was on it.
    LeftContest,
    /// The game that was on the board has been deleted elsewhere.
    Lost,
}

impl Session {
    pub(crate) fn allows(&self, action: GameAction, player: &Player, control: Control) -> bool {
        use GameAction::*;
        let (game, library) = (self.game(), player.collection.library());
        match (action, game.phase()) {
            (Move(_) | Undo | UndoMove | Redo | KeepGoing | TakeBack, _)
                if control == Control::Nobody =>
            {
                false
            }
            (Undo | UndoMove, phase) if phase.is_running_contest() => false,
            (Undo, _) if self.is_strict => self.undo_takes_back(player),
            (UndoMove, _) if self.is_strict => false,
            // A key stops the AI, even while it shows its win.
            (Move(_), Phase::Won) => control == Control::Ai,
            (Move(_), phase) => phase.has_move_left(),
            (Undo, _) => game.can_undo() || self.undo_takes_back(player),
            (UndoMove, _) => game.can_undo(),
            (Redo, _) => game.undone_moves() > 0,
            (KeepGoing, phase) => phase == Phase::Won,
            (StopMatch, phase) => phase == Phase::Competing && game.match_code().is_some(),
            (NewGame, Phase::Competing) => {
                (game.mode(), self.origin(player)) != (Mode::Daily, Origin::Dealt)
            }
            (StartSeeded(..) | PickShape(_), _) => control != Control::Ai,
            (Resume(game), _) => control != Control::Ai && library.get(game).is_some(),
            (TakeBack, _) => self.can_take_back(player),
            (Delete(game), _) => library.get(game).is_some(),
            (Undelete, _) => !self.deleted.is_empty(),
            (NewGame | Start(..) | PlayClassic | PlayClassicOn(_) | Stay, _) => true,
            (PlayDaily | PractiseDaily(_), _) => true,
        }
    }

    pub(crate) fn allows_aid(&self, aid: Aid, player: &Player, control: Control) -> bool {
        let (game, library) = (self.game(), player.collection.library());
        match (aid, game.phase()) {
            (Aid::Copy(game), _) => {
                library.get(game).is_some() && !library.is_running_contest(game)
            }
            (Aid::EarlyGrades, _) => !self.is_strict,
            (Aid::Ai | Aid::Hint, _) if self.is_strict => false,
            (_, phase) if phase.is_running_contest() => false,
            (Aid::Position, _) => true,
            (Aid::Ai, _) => control != Control::Nobody && !game.is_over(),
            (Aid::Hint, phase) => {
                control == Control::Player && phase != Phase::Won && !game.is_over()
            }
        }
    }

    fn can_take_back(&self, player: &Player) -> bool {
        (self.back.just_switched() || !self.game().can_undo())
            && self.back.has_any(player.collection.library(), self.at().id)
    }

    /// Undoing a game's moves stops at its start, so that holding the key can't run into another.
    pub(super) fn undo_takes_back(&self, player: &Player) -> bool {
        self.can_take_back(player)
            && !self.game().phase().is_running_contest()
            && (self.back.just_switched() || self.game().undone_moves() == 0)
    }
}
