//! The turns of a game, in pages that each start at a checkpoint.

use std::{collections::VecDeque, sync::Arc};

use super::{Snapshot, Turn};

/// Seeking replays fewer turns than this.
const PAGE_TURNS: usize = 500;

/// Past this many turns, the oldest page folds into the game's start.
pub(super) const MAX_TURNS: usize = 2_000_000;

#[derive(Clone, Debug)]
struct Page {
    start: Snapshot,
    /// Shared, so that a snapshot for saving copies no turns.
    turns: Arc<String>,
}

/// Never without a page. All pages but the last are full.
#[derive(Clone, Debug)]
pub(super) struct History(VecDeque<Page>);

impl History {
    pub(super) fn new(start: Snapshot) -> Self {
        Self([Page { start, turns: Arc::default() }].into())
    }

    pub(super) fn start(&self) -> &Snapshot {
        &self.0[0].start
    }

    pub(super) fn last_move(&self) -> u64 {
        let page = &self.0[self.0.len() - 1];
        page.start.moves + (page.turns.len() / Turn::BYTES) as u64
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = &Arc<String>> {
        self.0.iter().map(|page| &page.turns)
    }

    /// The page on which the game stood after `moves` moves, and its turns up to then.
    fn locate(&self, moves: u64) -> (usize, usize) {
        let turns = (moves - self.start().moves) as usize;
        let page = (turns / PAGE_TURNS).min(self.0.len() - 1);
        (page, turns - page * PAGE_TURNS)
    }

    /// Makes `turn` the one that follows `now`, and the last.
    pub(super) fn record(&mut self, now: &Snapshot, turn: Turn) {
        let (page, turns) = self.locate(now.moves);
        self.0.truncate(page + 1);
        if turns == PAGE_TURNS {
            self.0.push_back(Page { start: *now, turns: Arc::new(String::from_iter(turn.pack())) });
            if self.0.len() > MAX_TURNS / PAGE_TURNS {
                self.0.pop_front();
            }
        } else {
            let text = Arc::make_mut(&mut self.0[page].turns);
            text.truncate(turns * Turn::BYTES);
            text.extend(turn.pack());
        }
    }

    /// Forgets the turns that follow `moves` moves.
    pub(super) fn end_at(&mut self, moves: u64) {
        let (page, turns) = self.locate(moves);
        self.0.truncate(page + 1);
        Arc::make_mut(&mut self.0[page].turns).truncate(turns * Turn::BYTES);
    }

    pub(super) fn snapshot(&self, moves: u64) -> Snapshot {
        let (page, turns) = self.locate(moves);
        let page = &self.0[page];
        Turn::unpack(&page.turns)
            .take(turns)
            .try_fold(page.start, |snapshot, turn| snapshot.after(turn?))
            .expect("a history holds only legal turns")
    }

    pub(super) fn turn_after(&self, moves: u64) -> Turn {
        let (page, turns) = self.locate(moves);
        let turn = Turn::unpack(&self.0[page].turns[turns * Turn::BYTES..]).next().flatten();
        turn.expect("a turn follows every move before the last")
    }
}
