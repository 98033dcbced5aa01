//! A game written down. It becomes a game again only by being replayed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{AccountId, Contest, Game, Help, History, Mode, Origin, Phase, Snapshot, Turn};
use crate::rules::Dealer;

/// Far past any real score or move count, and far enough from overflow to play on.
pub(crate) const MAX_COUNT: u64 = 1 << 62;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Transcript {
    seed: Dealer,
    pub(crate) origin: Origin,
    pub(crate) help: Help,
    past_goal: bool,
    #[serde(default)]
    pub(crate) contest: Option<Contest>,
    #[serde(default)]
    issued_to: Option<AccountId>,
    start: Snapshot,
    /// Where the cursor stands, so that a list of games needs no replay.
    pub(crate) now: Snapshot,
    turns: Vec<Arc<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TranscriptError {
    #[error("move {0} is illegal")]
    IllegalTurn(u64),
    #[error("its moves don't lead to its board and score")]
    WrongResult,
    #[error("its score or its move count is impossible")]
    ImpossibleStart,
}

impl Game {
    pub(crate) fn transcript(&self) -> Transcript {
        Transcript {
            seed: self.dealer,
            origin: self.origin,
            help: self.help,
            past_goal: self.past_goal,
            contest: self.contest,
            issued_to: self.issued_to,
            start: *self.history.start(),
            now: self.now,
            turns: self.history.pages().cloned().collect(),
        }
    }
}

impl Transcript {
    /// Whether this is a fresh deal that nobody has touched, and so not worth keeping.
    pub(crate) fn is_blank(&self) -> bool {
        self.origin == Origin::Dealt && self.start.moves == 0 && self.turn_bytes() == 0
    }

    pub(crate) fn mode(&self) -> Mode {
        self.contest.map_or(Mode::Classic, Contest::mode)
    }

    pub(crate) fn phase(&self) -> Phase {
        Phase::of(&self.now, self.contest, self.past_goal)
    }

    pub(crate) fn turn_bytes(&self) -> usize {
        self.turns.iter().map(|page| page.len()).sum()
    }

    /// Forgets the turns, and keeps the result and the board to play on from.
    pub(crate) fn shed_turns(&mut self) {
        (self.start, self.turns) = (self.now, Vec::new());
    }

    /// Whether this has all that `earlier` has: it is the same game, and went at least as far.
    pub(crate) fn covers(&self, earlier: &Self) -> bool {
        let mut ours = self.turns.iter().flat_map(|page| page.bytes());
        let mut theirs = earlier.turns.iter().flat_map(|page| page.bytes());
        let was_shed_here = earlier.turn_bytes() == 0 && earlier.now == self.now;
        self.seed == earlier.seed
            && (was_shed_here
                || self.start == earlier.start && theirs.all(|it| ours.next() == Some(it)))
    }

    /// Checks every turn, and returns the game.
    pub(crate) fn replay(&self) -> Result<Game, TranscriptError> {
        let rival = self.contest.and_then(Contest::rival).map_or(self.start, |rival| rival.now);
        if [self.start, rival].iter().any(|it| it.score.max(it.moves) > MAX_COUNT) {
            return Err(TranscriptError::ImpossibleStart);
        }
        let mut history = History::new(self.start);
        let mut snapshot = self.start;
        for turn in self.turns.iter().flat_map(|page| Turn::unpack(page)) {
            let illegal = TranscriptError::IllegalTurn(snapshot.moves + 1);
            let turn = turn.ok_or(illegal)?;
            history.record(&snapshot, turn);
            snapshot = snapshot.after(turn).ok_or(illegal)?;
        }
        let Self { seed: dealer, origin, help, past_goal, contest, issued_to, now, .. } = *self;
        let in_range = (history.start().moves..=snapshot.moves).contains(&now.moves);
        if !in_range || history.snapshot(now.moves) != now {
            return Err(TranscriptError::WrongResult);
        }
        Ok(Game { dealer, origin, help, past_goal, contest, issued_to, history, now })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::tests::played, rules::Shape};

    #[test]
    fn a_false_transcript_is_refused() {
        let honest = played(Shape::CLASSIC, 20).transcript();
        let error_after = |tamper: fn(&mut Transcript)| {
            let mut transcript = honest.clone();
            tamper(&mut transcript);
            transcript.replay().err()
        };
        use TranscriptError::*;
        assert_eq!(error_after(|_| {}), None);
        assert_eq!(error_after(|t| t.now.score += 4), Some(WrongResult));
        assert_eq!(error_after(|t| t.now.moves = 21), Some(WrongResult));
        assert_eq!(error_after(|t| t.start.score = u64::MAX), Some(ImpossibleStart));
        assert_eq!(error_after(|t| t.turns.push("é".to_owned().into())), Some(IllegalTurn(21)));
        assert_eq!(error_after(|t| t.turns.push("u".to_owned().into())), Some(IllegalTurn(21)));
        // A spawn off the board.
        assert_eq!(error_after(|t| t.turns.push("u_".to_owned().into())), Some(IllegalTurn(21)));
    }
}
