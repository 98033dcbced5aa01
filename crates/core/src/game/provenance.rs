//! Where a game came from and what help it had, which decide whether its score counts as the
//! player's.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    /// From a seed that nobody chose. Only these games set a best.
    Dealt,
    ChosenSeed,
    SetUp,
    /// Split off from another game.
    Branched,
    /// Goes on from a contest that is over, or skips the opening.
    Practice,
    /// From a file or a pasted text.
    Imported,
}

impl Origin {
    /// Whether such a game begins with the moves of another.
    pub const fn is_copy(self) -> bool {
        matches!(self, Self::Branched | Self::Practice)
    }

    /// The origin of a copy, which sets no best.
    pub(super) fn branched(self) -> Self {
        if matches!(self, Self::Dealt | Self::Imported) { Self::Branched } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Player,
    Ai,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    pub undo: bool,
    pub hints: bool,
    /// The number of the first move that the AI made.
    pub ai_from: Option<u64>,
}

impl Help {
    pub(super) fn note_move(&mut self, mover: Mover, number: u64) {
        // A player who undoes all of the AI's moves has the game back, but has seen them.
        self.hints |= self.ai_from.take_if(|first| *first >= number).is_some();
        if mover == Mover::Ai {
            self.ai_from.get_or_insert(number);
        }
    }

    /// Whether the AI made any of the first `moves` moves.
    pub fn ai_within(self, moves: u64) -> bool {
        self.ai_from.is_some_and(|first| first <= moves)
    }

    /// Whether this is no more help than `other`.
    pub fn is_within(self, other: Self) -> bool {
        self.undo <= other.undo
            && self.hints <= other.hints
            && self.ai_from.is_none_or(|first| other.ai_within(first))
    }

    pub const fn is_assisted(self) -> bool {
        self.undo || self.hints
    }
}
