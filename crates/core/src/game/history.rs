//! The turns of a game and their times, in pages that each start at a checkpoint.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use super::{Snapshot, Turn, times};

/// Seeking replays fewer turns than this.
pub(super) const PAGE_TURNS: usize = 500;

/// Past this many turns, the oldest page is dropped, and the game starts from the next checkpoint.
pub(super) const MAX_TURNS: usize = 2_000_000;

#[derive(Clone, Debug)]
struct Page {
    start: Snapshot,
    /// Both texts are shared with the game's record, so that saving copies no turns.
    turns: Arc<String>,
    times: Arc<String>,
    /// The number of entries in `times`.
    timed: usize,
    /// The sum of the times, unless any is unknown. It spares the clock a parse in every frame.
    total: Option<Duration>,
}

impl Page {
    fn new(start: Snapshot, turns: Arc<String>, times: Arc<String>) -> Self {
        let mut page =
            Self { start, turns, timed: times::parse(&times).count(), times, total: None };
        page.total = page.time_of(page.turn_count());
        page
    }

    fn turn_count(&self) -> usize {
        self.turns.len() / Turn::BYTES
    }

    /// The time of the first `turns` turns. The wait for a game's first move doesn't count.
    fn time_of(&self, turns: usize) -> Option<Duration> {
        times::of_page(&self.times).take(turns).skip(usize::from(self.start.moves == 0)).sum()
    }

    fn truncate(&mut self, turns: usize) {
        if self.turns.len() > turns * Turn::BYTES {
            Arc::make_mut(&mut self.turns).truncate(turns * Turn::BYTES);
            self.total = self.time_of(turns);
        }
        if self.timed > turns {
            (self.times, self.timed) =
                (times::format(times::parse(&self.times).take(turns)).into(), turns);
        }
    }

    fn push(&mut self, turn: Turn, time: Option<Duration>) {
        if self.start.moves > 0 || !self.turns.is_empty() {
            self.total = self.total.zip(time).map(|(total, time)| total + times::rounded(time));
        }
        Arc::make_mut(&mut self.turns).extend(turn.pack());
        if time.is_some() {
            let (text, count) = (Arc::make_mut(&mut self.times), self.turns.len() / Turn::BYTES);
            (self.timed + 1..count).for_each(|_| times::push(text, None));
            times::push(text, time);
            self.timed = count;
        }
    }
}

/// Never without a page. All pages but the last are full.
#[derive(Clone, Debug)]
pub(super) struct History(VecDeque<Page>);

impl History {
    pub(super) fn new(start: Snapshot) -> Self {
        Self([Page::new(start, Arc::default(), Arc::default())].into())
    }

    /// Checks pages of turns, and fails with the number of the first illegal move. Pages that
    /// `checked` has too are not replayed.
    pub(super) fn from_pages(
        start: Snapshot,
        turns: &[Arc<String>],
        times: &[Arc<String>],
        checked: Option<&Self>,
    ) -> Result<Self, u64> {
        let (mut pages, mut now) = (VecDeque::new(), start);
        for (index, turns) in turns.iter().enumerate() {
            let times = times.get(index).cloned().unwrap_or_default();
            let known = checked.and_then(|it| Some((it.0.get(index)?, it.0.get(index + 1)?)));
            let end = match known {
                Some((page, next)) if (&page.start, &page.turns) == (&now, turns) => next.start,
                _ => Turn::unpack(turns).try_fold(now, |now, turn| {
                    turn.and_then(|turn| now.after(turn)).ok_or(now.moves + 1)
                })?,
            };
            pages.push_back(Page::new(now, turns.clone(), times));
            now = end;
        }
        pages.drain(..pages.len().saturating_sub(MAX_TURNS / PAGE_TURNS));
        Ok(if pages.is_empty() { Self::new(start) } else { Self(pages) })
    }

    pub(super) fn start(&self) -> &Snapshot {
        &self.0[0].start
    }

    pub(super) fn last_move(&self) -> u64 {
        let page = &self.0[self.0.len() - 1];
        page.start.moves + page.turn_count() as u64
    }

    /// The turns and the times of each page.
    pub(super) fn pages(&self) -> impl Iterator<Item = (&Arc<String>, &Arc<String>)> {
        self.0.iter().map(|page| (&page.turns, &page.times))
    }

    /// The page on which the game stood after `moves` moves, and its turns up to then.
    fn locate(&self, moves: u64) -> (usize, usize) {
        let turns = (moves - self.start().moves) as usize;
        let page = (turns / PAGE_TURNS).min(self.0.len() - 1);
        (page, turns - page * PAGE_TURNS)
    }

    /// Makes `turn` the one that follows `now`, and the last.
    pub(super) fn record(&mut self, now: &Snapshot, turn: Turn, time: Option<Duration>) {
        self.end_at(now.moves);
        if self.locate(now.moves).1 == PAGE_TURNS {
            self.0.push_back(Page::new(*now, Arc::default(), Arc::default()));
            if self.0.len() > MAX_TURNS / PAGE_TURNS {
                self.0.pop_front();
            }
        }
        let last = self.0.len() - 1;
        self.0[last].push(turn, time);
    }

    /// Forgets the turns that follow `moves` moves.
    pub(super) fn end_at(&mut self, moves: u64) {
        let (page, turns) = self.locate(moves);
        self.0.truncate(page + 1);
        self.0[page].truncate(turns);
    }

    pub(super) fn snapshot(&self, moves: u64) -> Snapshot {
        let (page, turns) = self.locate(moves);
        let page = &self.0[page];
        Turn::unpack(&page.turns)
            .take(turns)
            .try_fold(page.start, |snapshot, turn| snapshot.after(turn?))
            .expect("a history holds only legal turns")
    }

    /// The time of the kept moves up to number `moves`.
    pub(super) fn time_until(&self, moves: u64) -> Option<Duration> {
        let (index, turns) = self.locate(moves);
        let page = &self.0[index];
        let last = if turns == page.turn_count() { page.total } else { page.time_of(turns) };
        self.0.range(..index).map(|page| page.total).chain([last]).sum()
    }

    pub(super) fn time_after(&self, moves: u64) -> Option<Duration> {
        let (page, turns) = self.locate(moves);
        times::parse(&self.0[page].times).nth(turns)?
    }

    pub(super) fn turn_after(&self, moves: u64) -> Turn {
        let (page, turns) = self.locate(moves);
        let turn = Turn::unpack(&self.0[page].turns[turns * Turn::BYTES..]).next().flatten();
        turn.expect("a turn follows every move before the last")
    }
}
