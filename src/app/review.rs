//! Has the coach grade a game, a batch of moves at a time.

use std::{collections::VecDeque, ops::Range, time::Duration};

use super::{App, Event, Replay, Screen, ai_link::ASK_AGAIN_AFTER};
use crate::{
    ai::{Appraisal, Basis, Download, Grade, Scorecard, Verdict},
    game::Snapshot,
    player::GameId,
    rules::Direction,
};

const BATCH: u64 = 500;
const WORST_KEPT: usize = 5;
/// More than a chart has pixels for.
const CHART_POINTS: u64 = 400;

/// Moves are named by the count of those before them, which is where the timeline stands.
pub(crate) struct Review {
    game: (GameId, Snapshot),
    pub(crate) moves: Range<u64>,
    verdicts: Vec<Verdict>,
    pub(crate) scorecard: Scorecard,
    /// The mistakes and blunders, in order.
    pub(super) mistakes: Vec<u64>,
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
    fn new(game: (GameId, Snapshot), moves: Range<u64>) -> Self {
        Self {
            game,
            moves,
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

impl App {
    /// The review of the game in the replay. The last finished one is kept for a return to it.
    pub(crate) fn review(&self) -> Option<&Review> {
        let replay = self.replay()?;
        self.review.as_ref().filter(|review| review.game == (replay.id, replay.end))
    }

    /// On the move that follows the replay's board.
    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.review()?.at(self.replay()?.game.moves())
    }

    pub(super) fn start_review(&mut self) {
        let Some(replay) = self.replay() else { return };
        let (id, end) = (replay.id, replay.end);
        self.review = Some(Review::new((id, end), replay.game.start().moves..end.moves));
    }

    pub(super) fn cancel_review(&mut self) {
        if self.review.take_if(|review| !review.is_finished()).is_some() {
            self.ai.stop();
        }
    }

    /// For when another engine takes over, whose grades wouldn't match.
    pub(super) fn restart_review(&mut self) {
        if self.review().is_some_and(|review| !review.is_finished()) {
            self.start_review();
        }
    }

    pub(super) fn advance_review(&mut self) {
        let now = self.now();
        let (Screen::Replay(replay), Some(review)) = (&self.screen, &mut self.review) else {
            return;
        };
        if review.ask_at.take_if(|due| *due <= now).is_none() {
            return;
        }
        let count = if matches!(review.download, Some(Download::Percent(_))) { 1 } else { BATCH };
        let batch = review.next_move()..review.moves.end.min(review.next_move() + count);
        let turns =
            replay.game.turns(batch).map(|(at, turn)| (at.board, (at.score, turn.direction)));
        let boards;
        (boards, review.asked) = turns.unzip();
        self.ai.appraise(boards);
    }

    pub(super) fn grade_moves(
        &mut self,
        appraisals: &[Appraisal],
        finished: bool,
        download: Option<Download>,
    ) {
        let (now, is_live) = (self.now(), self.replay().is_some_and(Replay::is_live));
        let Some(review) = self.review.as_mut().filter(|it| !it.is_finished()) else { return };
        review.download = download;
        if matches!(download, Some(Download::Percent(_))) {
            // These are the stand-in's opinions.
            review.ask_at = Some(now + ASK_AGAIN_AFTER);
            return self.ai.ignore_job();
        }
        let (id, end) = review.game;
        for &appraisal in appraisals {
            let Some((score, played)) = review.asked.pop_front() else { break };
            let verdict = Verdict::new(end.board.shape(), appraisal, played);
            review.add(verdict.expect("a game's moves are legal"), score);
        }
        if !appraisals.is_empty() && is_live {
            self.library.note_hint(id);
        }
        if review.is_finished() {
            self.library.rate(id, review.scorecard.accuracy());
            self.events.push(Event::Reviewed);
        } else if finished {
            review.ask_at = Some(now);
        }
    }
}
