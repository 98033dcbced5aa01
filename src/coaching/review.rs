//! Has the coach grade a game, a batch of moves at a time.

use std::{collections::VecDeque, ops::Range, time::Duration};

use twenty48_core::{Direction, Game, Origin, Shape, Snapshot, Tile, Timestamp};
use twenty48_engine::{
    Advice, Appraisal, Basis, Coach, Download, Moment, MoveSample, Stages, Story, Verdict, Whose,
};
use twenty48_save::player::{Collection, GameRef, GameReport, GameResult, Kind, Learning};

use super::{
    goal::next_large_tile,
    jobs::{DOWNLOAD_POLL, Jobs, Owner},
};

const BATCH: u64 = 500;
/// More than a chart has pixels for.
const CHART_POINTS: u64 = 400;

/// Moves are named by the count of those before them, which is where the timeline stands.
pub(crate) struct Review {
    game: Game,
    end: Snapshot,
    pub(crate) moves: Range<u64>,
    verdicts: Vec<Verdict>,
    /// `None` for the engine's view, and where the coach has no chances.
    pub(crate) goal: Option<Tile>,
    pub(crate) story: Story,
    pub(crate) stages: Stages,
    /// Empty until the review is finished.
    pub(crate) turning_points: Vec<Moment>,
    /// The moves after which each new largest tile was on the board.
    pub(crate) milestones: Vec<(u64, Tile)>,
    /// Some move was graded without the network that it needs.
    pub(crate) is_fallback: bool,
    /// The lowest outlook in each stretch of the game.
    pub(crate) outlook: Vec<(u64, f32)>,
    /// That of the first move. Only those on the same one are charted.
    pub(crate) basis: Option<Basis>,
    pub(crate) download: Option<Download>,
    /// The moves that the coach has been asked about, with how the game stood before each.
    asked: VecDeque<(Snapshot, Direction)>,
    ask_at: Option<Duration>,
}

impl Review {
    pub(super) fn new(game: Game, end: Snapshot, goal: Option<Tile>) -> Self {
        Self {
            moves: game.start().moves..end.moves,
            game,
            end,
            verdicts: Vec::new(),
            goal,
            story: Story::default(),
            stages: Stages::new(&end.board),
            turning_points: Vec::new(),
            milestones: Vec::new(),
            is_fallback: false,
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

    /// Whether the outlook is a chance: the player's of their goal, or the AI's of the next large tile.
    pub(crate) fn charts_chances(&self) -> bool {
        let is_ais = self.basis == Some(Basis::Learned) && self.end.board.shape() == Shape::CLASSIC;
        is_ais || self.basis == Some(Basis::Chance)
    }

    pub(super) const fn is_of_daily(&self) -> bool {
        self.game.daily().is_some()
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

    /// Whether it is finished, and could be no better.
    pub(crate) const fn is_final(&self) -> bool {
        self.is_finished() && !self.is_fallback
    }

    /// For when another engine takes over, whose grades wouldn't match those so far.
    pub(super) fn restart_unless_final(&mut self) {
        if !self.is_final() {
            *self = Self::new(self.game.clone(), self.end, self.goal);
        }
    }

    /// Keeps the engine's accuracy with the game, and the coach's rating and puzzles with the
    /// player. A review that had to do without its network keeps nothing.
    pub(crate) fn store(&self, game: GameRef, collection: &mut Collection) {
        let Some(version) = collection.library().get(game).filter(|_| self.is_final()) else {
            return;
        };
        let (end, ai_from) = (self.end, version.game.help.ai_from);
        let GameResult { played_at, kind, .. } = GameResult::of(game, version, collection);
        if self.goal.is_none() {
            collection.rate(game, end, self.story.scorecard.accuracy());
        }
        if self.is_engine_view() {
            return;
        }
        let shows_progress = end.board.shape() == Shape::CLASSIC
            && end.board.is_stuck()
            && self.game.start().is_from_opening()
            && match kind {
                Kind::Uncounted(origin) => origin == Origin::ChosenSeed && ai_from.is_none(),
                kind => kind != Kind::Ai,
            };
        collection.edit_learning(|learning| {
            self.add_puzzles(learning, ai_from, played_at);
            if let Some(rating) = self.story.rating(&end.board).filter(|_| shows_progress) {
                let report = GameReport {
                    played_at,
                    moves: end.moves,
                    rating,
                    habits: self.story.habits(),
                    advice: self.story.habit_to_mend(&end.board),
                    moves_without_corner: self.story.moves_without_corner(),
                };
                learning.add_report(game.id, report);
            }
        });
    }

    /// Of the turning points before move `ai_from`, which are the player's own.
    pub(crate) fn add_puzzles(&self, learning: &mut Learning, ai_from: Option<u64>, at: Timestamp) {
        let is_players = |moment: &&Moment| ai_from.is_none_or(|ai| moment.moves + 1 < ai);
        for moment in self.turning_points.iter().filter(is_players) {
            let board = &moment.explanation.board;
            learning.add_puzzle(board, &Advice::new(board, moment.verdict.appraisal).fine, at);
        }
    }

    /// Whether the player asked for the engine's view of a game on which the coach has its own.
    pub(crate) fn is_engine_view(&self) -> bool {
        self.goal.is_none() && Coach::has_chances(&self.end.board)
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
        (boards, self.asked) = turns.map(|(at, turn)| (at.board, (at, turn.direction))).unzip();
        let whose = || match self.story.question() {
            Some(question) => Whose::Model(question.skill),
            None => {
                let mut sample = MoveSample::default();
                sample.add(&self.game, self.end.moves);
                Whose::Like(sample)
            }
        };
        jobs.appraise(Owner::Review, boards, self.goal.map(|goal| (goal, whose())));
    }

    pub(super) fn receive(
        &mut self,
        appraisals: &[Appraisal],
        is_last: bool,
        download: Option<Download>,
        now: Duration,
    ) {
        self.download = download;
        if self.is_downloading() {
            // The hand-tuned engine answered. The review waits for the network.
            self.asked.clear();
            self.ask_at = Some(now + DOWNLOAD_POLL);
            return;
        }
        let count = appraisals.len().min(self.asked.len());
        for (&appraisal, (at, played)) in
            appraisals.iter().zip(Vec::from_iter(self.asked.drain(..count)))
        {
            let verdict = Verdict::new(at.board.shape(), appraisal, played);
            self.is_fallback |=
                download.is_some() || appraisal.is_fallback(&at.board, self.goal.is_some());
            self.add(&at, verdict.expect("a game's moves are legal"));
        }
        if self.is_finished() {
            self.turning_points = self.story.turning_points(&self.end.board);
            if self.charts_chances() && self.end.board.is_stuck() {
                self.outlook.push((self.end.moves, 0.0));
            }
        }
        self.ask_at = (is_last && !self.is_finished()).then_some(now);
    }

    fn add(&mut self, at: &Snapshot, verdict: Verdict) {
        self.verdicts.push(verdict);
        self.story.add(at.moves, &at.board, verdict);
        self.stages.add(at.moves, &at.board, &verdict);
        let top =
            at.board.top_tile().filter(|&top| self.milestones.last().is_none_or(|it| top > it.1));
        self.milestones.extend(top.map(|top| (at.moves, top)));
        if *self.basis.get_or_insert(verdict.appraisal.basis) == verdict.appraisal.basis {
            let (appraisal, next_tile) = (verdict.appraisal, next_large_tile(&at.board));
            let chance = appraisal.ai_chance(&at.board, verdict.played, next_tile);
            self.chart(at.moves, chance.unwrap_or(appraisal.outlook(at.score)));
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
