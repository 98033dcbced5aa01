//! Comparing the moves of two transcripts, without replaying them where that can be avoided.

use std::ops::Range;

use flate2::Crc;
use serde::{Deserialize, Serialize};

use super::{PAGE_TURNS, Transcript, trim_empty};
use crate::{
    game::{Snapshot, Turn, history::MAX_TURNS, times},
    rules::Direction,
};

/// Two lines of play that agree for this many turns, spawns and all, are taken to be the same.
const PATH_TURNS: u64 = 32;

/// A CRC-32, which is the same on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u32);

impl Fingerprint {
    fn of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut crc = Crc::new();
        parts.into_iter().for_each(|part| crc.update(part));
        Self(crc.sum())
    }
}

impl Snapshot {
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of([format!("{} {} {}", self.board, self.score, self.moves).as_bytes()])
    }
}

impl Transcript {
    /// The letters of the turn that followed `moves` moves, which must be a kept one.
    fn letters_after(&self, moves: u64) -> &[u8] {
        let turn = (moves - self.start.moves) as usize;
        &self.turns[turn / PAGE_TURNS].as_bytes()[turn % PAGE_TURNS * Turn::BYTES..][..Turn::BYTES]
    }

    /// The direction of move `number`, if that turn is kept.
    pub fn direction_of(&self, number: u64) -> Option<Direction> {
        let before =
            number.checked_sub(1).filter(|it| (self.start.moves..self.last_move()).contains(it))?;
        Some(Turn::unpack(str::from_utf8(self.letters_after(before)).ok()?).next()??.direction)
    }

    /// Identifies the line of play by which this game reached move `number`, if it has those turns.
    pub fn path_to(&self, number: u64) -> Option<Fingerprint> {
        let moves = number.saturating_sub(PATH_TURNS)..number;
        let is_kept = self.start.moves <= moves.start && moves.end <= self.last_move();
        is_kept.then(|| Fingerprint::of(moves.map(|moves| self.letters_after(moves))))
    }

    /// An id for a game that came without one.
    pub fn content_hash(&self) -> u64 {
        let turns = Fingerprint::of(self.turns.iter().map(|page| page.as_bytes()));
        u64::from(self.now.fingerprint().0) << 32 | u64::from(turns.0)
    }

    /// The move counts after which both transcripts have a turn.
    fn overlap(&self, other: &Self) -> Range<u64> {
        self.start.moves.max(other.start.moves)..self.last_move().min(other.last_move())
    }

    /// The number of the first move that the two made differently.
    pub fn first_difference(&self, other: &Self) -> Option<u64> {
        let (mut moves, page) = (self.overlap(other), PAGE_TURNS as u64);
        if self.start.moves % page == other.start.moves % page && !moves.is_empty() {
            let [ours, theirs] = [self, other]
                .map(|it| &it.turns[((moves.start - it.start.moves) / page) as usize..]);
            let same_pages = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
            moves.start = moves.start.saturating_add(same_pages as u64 * page);
        }
        Some(moves.find(|&it| self.letters_after(it) != other.letters_after(it))? + 1)
    }

    /// Whether this is the line of play of `other`, and goes at least as far. Where one has lost
    /// the turns that would show a difference, it is taken to have none.
    pub fn includes(&self, other: &Self) -> bool {
        let (early, late) =
            if self.start.moves <= other.start.moves { (self, other) } else { (other, self) };
        let starts_agree = || match self.overlap(other) {
            _ if early.start.moves == late.start.moves => early.start == late.start,
            Range { start, end } if end < start || end - start >= PATH_TURNS => true,
            _ if early.now == late.start => true,
            _ => early.replay().is_ok_and(|it| it.history.snapshot(late.start.moves) == late.start),
        };
        other.last_move() <= self.last_move()
            && starts_agree()
            && self.first_difference(other).is_none()
    }

    /// Adds the times and the earlier turns that only `other` has, as far as the two agree.
    pub fn fill_from(&mut self, other: &Self) {
        let reaches_start = (other.start.moves..=other.last_move()).contains(&self.start.moves);
        if other.start == self.start {
            let end =
                self.first_difference(other).map_or(self.overlap(other).end, |first| first - 1);
            let shared = (end - self.start.moves) as usize;
            self.times.resize(self.turns.len(), Default::default());
            for (page, (ours, theirs)) in self.times.iter_mut().zip(&other.times).enumerate() {
                times::fill(ours, theirs, shared.saturating_sub(page * PAGE_TURNS));
            }
            trim_empty(&mut self.times);
        } else if reaches_start
            && self.last_move() - other.start.moves <= MAX_TURNS as u64
            && let Some(Self { start, turns, times, .. }) = other.followed_by(self)
        {
            (self.start, self.turns, self.times) = (start, turns, times);
        }
    }

    fn followed_by(&self, later: &Self) -> Option<Self> {
        let mut game = self.replay().ok()?;
        game.seek(later.start.moves);
        (game.now == later.start).then_some(())?;
        for (turn, time) in later.turns.iter().flat_map(|it| Turn::unpack(it)).zip(later.times()) {
            game.add_turn(turn?, time).ok()?;
        }
        Some(game.transcript())
    }
}
