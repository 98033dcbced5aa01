//! Has the coach grade a game, a batch of moves at a time.

use std::{collections::VecDeque, ops::Range, time::Duration};

use super::jobs::{DOWNLOAD_POLL, Jobs, Owner};
use crate::{
    ai::{Appraisal, Basis, Download, Grade, Scorecard, Verdict},
    game::{Game, Snapshot},
    rules::Direction,
};

const BATCH: u64 = 500;
const WORST_KEPT: usize = 5;
/// More than a chart has pixels for.
const CHART_POINTS: u64 = 400;

/// Moves are named by the count of those before them, which is where the timeline stands.
pub(crate) struct Review {
    game: Game,
    end: Snapshot,
    pub(crate) moves: Range<u64>,
    verdicts: Vec<Verdict>,
    pub(crate) scorecard: Scorecard,
    /// The mistakes and blunders, in order.
    mistakes: Vec<u64>,
    /// The worst first.
    pub(crate) worst: Vec<u64>,
    /// The lowest outlook in each stretch of the game.
    pub(crate) outlook: Vec<(u64, f32)>,
    /// That of the first move. Only those on the same one are charted.
    pub(crate) basis: Option<Basis>,
    pub(crate) download: Option<Download>,
    /// The moves that the coach has been asked about, with the score before each.
    asked: VecDeque<(u64, Direction)>,
    ask_at: Option<Duration>,
}

impl Review {
    pub(super) fn new(game: Game, end: Snapshot) -> Self {
        Self {
            moves: game.start().moves..end.moves,
            game,
            end,
            verdicts: Vec::new(),
            scorecard: Scorecard::default(),
            mistakes: Vec::new(),
            worst: Vec::new(),
            outlook: Vec::new(),
            basis: None,
            download: None,
            asked: VecDeque::new(),
            ask_at: Some(Duration::ZERO),
        }
    }

    pub(crate) fn at(&self, moves: u64) -> Option<&Verdict> {
        self.verdicts.get(usize::try_from(moves.checked_sub(self.moves.start)?).ok()?)
    }

    pub(super) fn is_of(&self, game: &Game, end: &Snapshot) -> bool {
        (self.game.dealer(), self.game.start(), &self.end) == (game.dealer(), game.start(), end)
    }

    pub(crate) fn mistake_before(&self, moves: u64) -> Option<u64> {
        self.mistakes[..self.mistakes.partition_point(|&it| it < moves)].last().copied()
    }

    pub(crate) fn mistake_after(&self, moves: u64) -> Option<u64> {
        self.mistakes.get(self.mistakes.partition_point(|&it| it <= moves)).copied()
    }

    const fn next_move(&self) -> u64 {
        self.moves.start + self.verdicts.len() as u64
    }

    pub(crate) const fn is_finished(&self) -> bool {
        self.next_move() == self.moves.end
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.verdicts.len() as f32 / (self.moves.end - self.moves.start) as f32
    }

    pub(super) const fn next_tick(&self) -> Option<Duration> {
        self.ask_at
    }

    /// For when another engine takes over, whose grades wouldn't match those so far.
    pub(super) fn restart_unless_finished(&mut self) {
        if !self.is_finished() {
            *self = Self::new(self.game.clone(), self.end);
        }
    }

    const fn is_downloading(&self) -> bool {
        matches!(self.download, Some(Download::Percent(_)))
    }

    pub(super) fn schedule(&mut self, jobs: &mut Jobs, now: Duration) {
        if self.ask_at.take_if(|due| *due <= now).is_none() {
            return;
        }
        let count = if self.is_downloading() { 1 } else { BATCH };
        let turns = self.game.turns(self.next_move()..self.moves.end.min(self.next_move() + count));
        let boards;
        (boards, self.asked) =
            turns.map(|(at, turn)| (at.board, (at.score, turn.direction))).unzip();
        jobs.appraise(Owner::Review, boards);
    }

    /// Returns whether any move was graded.
    pub(super) fn receive(
        &mut self,
        appraisals: &[Appraisal],
        is_last: bool,
        download: Option<Download>,
        now: Duration,
    ) -> bool {
        self.download = download;
        if self.is_downloading() {
            // The classic engine answered. The review waits for the learned one.
            self.asked.clear();
            self.ask_at = Some(now + DOWNLOAD_POLL);
            return false;
        }
        let count = appraisals.len().min(self.asked.len());
        for (&appraisal, (score, played)) in
            appraisals.iter().zip(Vec::from_iter(self.asked.drain(..count)))
        {
            let verdict = Verdict::new(self.end.board.shape(), appraisal, played);
            self.add(verdict.expect("a game's moves are legal"), score);
        }
        self.ask_at = (is_last && !self.is_finished()).then_some(now);
        count > 0
    }

    fn add(&mut self, verdict: Verdict, score: u64) {
        let moves = self.next_move();
        self.verdicts.push(verdict);
        self.scorecard.add(&verdict);
        if verdict.grade() >= Grade::Mistake {
            self.mistakes.push(moves);
        }
        if verdict.grade() >= Grade::Inaccuracy {
            let is_worse = |&it: &u64| self.at(it).is_some_and(|it| it.loss >= verdict.loss);
            self.worst.insert(self.worst.partition_point(is_worse), moves);
            self.worst.truncate(WORST_KEPT);
        }
        if *self.basis.get_or_insert(verdict.appraisal.basis) == verdict.appraisal.basis {
            self.chart(moves, verdict.appraisal.outlook(score));
        }
    }

    fn chart(&mut self, moves: u64, outlook: f32) {
        let stretch = (self.moves.end - self.moves.start).div_ceil(CHART_POINTS);
        match self.outlook.last_mut() {
            Some(last) if last.0 / stretch == moves / stretch => {
                if outlook < last.1 {
                    *last = (moves, outlook);
                }
            }
            _ => self.outlook.push((moves, outlook)),
        }
    }
}
