//! The stored form of a game. Turning it back into a `Game` replays and checks every move.

mod chunks;
mod comparison;
#[cfg(test)]
mod tests;

use std::{iter, sync::Arc, time::Duration};

pub use chunks::Chunk;
pub use comparison::Fingerprint;
use serde::{Deserialize, Deserializer, Serialize};

use super::{
    AccountId, Contest, Game, Help, History, Mode, Origin, Phase, Snapshot, Turn,
    history::PAGE_TURNS, times,
};
use crate::{
    Cause, causes,
    rules::{Dealer, Shape},
};

/// The largest score or move count that a file may claim. Play can go on from it without overflow.
pub const MAX_COUNT: u64 = 1 << 62;

const PAGE_BYTES: usize = PAGE_TURNS * Turn::BYTES;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transcript {
    pub seed: Dealer,
    pub origin: Origin,
    pub help: Help,
    pub past_goal: bool,
    #[serde(default)]
    pub contest: Option<Contest>,
    #[serde(default)]
    pub(super) issued_to: Option<AccountId>,
    start: Snapshot,
    /// Where the cursor stands, so that a list of games needs no replay.
    pub now: Snapshot,
    /// The turns, in pages. No page is empty, and all but the last are full.
    #[serde(deserialize_with = "read_pages")]
    turns: Vec<Arc<String>>,
    /// The times of each page. Pages at the end that have no times are left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<Arc<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TranscriptError {
    IllegalTurn(u64),
    WrongResult,
    ImpossibleStart,
}

impl From<TranscriptError> for Cause {
    fn from(error: TranscriptError) -> Self {
        match error {
            TranscriptError::IllegalTurn(number) => causes::illegal_turn(number),
            TranscriptError::WrongResult => causes::wrong_result(),
            TranscriptError::ImpossibleStart => causes::impossible_start(),
        }
    }
}

/// A file may break its turns into lines anywhere.
fn read_pages<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Arc<String>>, D::Error> {
    let text = Vec::<String>::deserialize(deserializer)?.concat();
    // A character outside ASCII is replaced by an illegal one that is one byte long, so that the
    // text can be split by bytes.
    let text = if text.is_ascii() { text } else { text.replace(|it: char| !it.is_ascii(), "?") };
    let page = |from| text[from..text.len().min(from + PAGE_BYTES)].to_owned().into();
    Ok((0..text.len()).step_by(PAGE_BYTES).map(page).collect())
}

fn trim_empty(pages: &mut Vec<Arc<String>>) {
    while pages.pop_if(|page| page.is_empty()).is_some() {}
}

impl Game {
    pub fn transcript(&self) -> Transcript {
        let pages = self.history.pages().map(|(turns, times)| (turns.clone(), times.clone()));
        let (mut turns, mut times) = pages.unzip();
        trim_empty(&mut turns);
        trim_empty(&mut times);
        Transcript {
            seed: self.dealer,
            origin: self.origin,
            help: self.help,
            past_goal: self.past_goal,
            contest: self.contest,
            issued_to: self.issued_to,
            start: *self.history.start(),
            now: self.now,
            turns,
            times,
        }
    }
}

impl Transcript {
    pub const fn shape(&self) -> Shape {
        self.now.board.shape()
    }

    pub fn mode(&self) -> Mode {
        self.contest.map_or(Mode::Classic, Contest::mode)
    }

    pub fn phase(&self) -> Phase {
        Phase::of(&self.now, self.contest, self.past_goal)
    }

    pub fn is_clock_running(&self) -> bool {
        self.contest.is_some_and(Contest::is_clock_running) && self.phase() == Phase::Competing
    }

    /// Whether this is a fresh deal that nobody has touched, and so not worth keeping.
    pub fn is_blank(&self) -> bool {
        self.origin == Origin::Dealt && self.last_move() == 0
    }

    pub const fn start(&self) -> &Snapshot {
        &self.start
    }

    /// The turns that are kept, undone ones included.
    pub fn turn_count(&self) -> usize {
        let bytes = |last: &Arc<String>| (self.turns.len() - 1) * PAGE_BYTES + last.len();
        self.turns.last().map_or(0, bytes) / Turn::BYTES
    }

    pub fn last_move(&self) -> u64 {
        self.start.moves.saturating_add(self.turn_count() as u64)
    }

    /// The thinking time of each kept move, where that is known.
    pub fn times(&self) -> impl Iterator<Item = Option<Duration>> {
        let known = self.times.iter().flat_map(|page| times::of_page(page));
        known.chain(iter::repeat(None)).take(self.turn_count())
    }

    /// From the first move to the cursor, unless the time of any of those moves is unknown.
    pub fn time_played(&self) -> Option<Duration> {
        let moves = Some(self.now.moves as usize).filter(|_| self.start.moves == 0)?;
        self.times.first()?;
        self.times().take(moves).skip(1).sum()
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn drop_times(&mut self) {
        self.times.clear();
    }

    /// Leaves only the result and the board, as earlier releases did to free storage.
    #[cfg(any(test, feature = "testing"))]
    pub fn drop_turns(&mut self) {
        (self.start, self.turns, self.times) = (self.now, Vec::new(), Vec::new());
    }

    /// Checks every turn. It is quicker than a replay, which also reads the times.
    pub fn check(&self) -> Result<(), TranscriptError> {
        Self { times: Vec::new(), ..self.clone() }.replay().map(drop)
    }

    /// Checks every turn, and returns the game.
    pub fn replay(&self) -> Result<Game, TranscriptError> {
        self.replay_unless_in(None)
    }

    /// The same, but the turns that `known` shares with this are taken as checked.
    pub fn replay_unless_in(&self, known: Option<&Game>) -> Result<Game, TranscriptError> {
        let rival = self.contest.and_then(Contest::rival).map_or(self.start, |rival| rival.now);
        if [self.start, rival].iter().any(|it| it.score.max(it.moves) > MAX_COUNT) {
            return Err(TranscriptError::ImpossibleStart);
        }
        let known = known.map(|game| &game.history);
        let history = History::from_pages(self.start, &self.turns, &self.times, known)
            .map_err(TranscriptError::IllegalTurn)?;
        let Self { seed: dealer, origin, help, past_goal, contest, issued_to, now, .. } = *self;
        let in_range = (history.start().moves..=history.last_move()).contains(&now.moves);
        if !in_range || history.snapshot(now.moves) != now {
            return Err(TranscriptError::WrongResult);
        }
        Ok(Game { dealer, origin, help, past_goal, contest, issued_to, history, now })
    }
}
