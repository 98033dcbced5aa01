//! What a game's verdicts add up to: its turning points, the player's habits, luck and a rating.

use std::{cmp::Ordering, collections::BTreeMap};

use twenty48_core::{Accuracy, Board, Habit, Shape, Snapshot, Tile};

use super::{Basis, Explanation, Question, Scorecard, Verdict, patterns};

const MOST_TURNING_POINTS: usize = 3;

/// Turning points are at least this many moves from each other and from a lost game's end, or in a
/// short game a tenth of its moves.
const DISTANCE: u64 = 12;

/// The opening decides nothing. It lasts until this tile, or a quarter of a short game's largest.
const OPENING_TILE: u64 = 32;

/// A game can still be saved while its best move has this share of the best value that it ever had.
const SAVABLE: f32 = 0.25;

/// A turning point costs at least this share of that value.
const NOTICEABLE: f32 = 0.01;

/// Chances are shown in whole percent, so a smaller loss would read as none.
const LEAST_CHANCE_LOST: f32 = 0.01;

/// A lesser turning point costs at least this share of what the costliest one does.
const COMPARABLE: f32 = 0.15;

/// A habit that showed less often than this is no habit.
const FEWEST_SLIPS: usize = 2;

/// No other advice helps while the largest tile is outside a corner for this share of a game.
const OFTEN_WITHOUT_CORNER: f32 = 0.4;

/// New tiles were kind or unkind if, all told, they changed the chance of the goal by this much.
const NOTABLE_LUCK: f32 = 0.15;

/// A move that was an inaccuracy or worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The number of moves before it.
    pub moves: u64,
    pub verdict: Verdict,
    pub explanation: Explanation,
}

impl Moment {
    /// A mistake that has a reason teaches more than a somewhat costlier one that has none.
    fn weight(&self) -> f32 {
        // The loss decides where the goal is out of reach, and every move costs none of its chance.
        (self.verdict.cost() + 1e-4 * self.verdict.loss)
            * if self.explanation.reason.is_some() { 2.0 } else { 1.0 }
    }
}

/// How the new tiles changed the chance of the goal, against what could be expected of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub against_average: Ordering,
    /// In points of chance, from −1 to 1.
    pub change: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub scorecard: Scorecard,
    moments: Vec<Moment>,
    /// How many moves were added, and the number of the last.
    moves: u64,
    last_move: u64,
    peak: f32,
    /// The first board had large tiles that the player didn't make.
    began_late: bool,
    /// What the first move was judged by. Moves that were judged by another are left out
    /// of the turning points and the luck.
    question: Option<Question>,
    /// The chance of the goal before the first move.
    first_chance: Option<f32>,
    /// The moves that showed a habit, each with the number of moves before it and its loss. They are
    /// judged alike for every player, so that games can be compared.
    slips: Vec<(u64, Habit, f32)>,
    /// Of the moves with a tile that is worth a corner: how many, and how many left it outside one.
    corner_moves: (u64, u64),
    /// The chance that the last move left, before its new tile.
    expected: Option<f32>,
    luck: f32,
    /// The sum, over the moves, of the share of the goals to come that each gave up.
    total_loss: f32,
}

impl Story {
    pub fn add(&mut self, moves: u64, board: &Board, verdict: Verdict) {
        let appraisal = verdict.appraisal;
        if self.moves == 0 {
            self.began_late = !Snapshot { board: *board, score: 0, moves }.is_from_opening();
            (self.question, self.first_chance) = (appraisal.question(), appraisal.chance_before());
        }
        self.moves += 1;
        self.last_move = moves + 1;
        self.scorecard.add(&verdict);
        self.note_habits(moves, board, &verdict);
        let is_same_goal = appraisal.question() == self.question;
        if let Some(forecast) = appraisal.forecast.filter(|_| is_same_goal) {
            self.luck += self.expected.map_or(0.0, |expected| forecast.before - expected);
        }
        self.expected = appraisal.chance(verdict.played).filter(|_| is_same_goal);
        if is_same_goal {
            self.peak = self.peak.max(appraisal.best_value());
        }
        if let Some(explanation) = verdict.explain(board) {
            self.moments.push(Moment { moves, verdict, explanation });
        }
    }

    fn note_habits(&mut self, moves: u64, board: &Board, verdict: &Verdict) {
        let common = verdict.appraisal.by_common_measure();
        let Some(verdict) = Verdict::new(board.shape(), common, verdict.played) else { return };
        self.total_loss += verdict.loss;
        if let Some(reason) = verdict.explain(board).and_then(|it| it.reason) {
            self.slips.push((moves, reason.habit(), verdict.loss));
        }
        if board.top_tile().is_some_and(|top| top.value() >= OPENING_TILE) {
            self.corner_moves.0 += 1;
            self.corner_moves.1 += u64::from(!patterns::has_corner(board));
        }
    }

    pub const fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn goal(&self) -> Option<Tile> {
        Some(self.question?.goal)
    }

    /// Whether the game says anything of the player's level.
    pub const fn is_from_opening(&self) -> bool {
        !self.began_late
    }

    pub const fn first_chance(&self) -> Option<f32> {
        self.first_chance
    }

    pub const fn moves_without_corner(&self) -> u64 {
        self.corner_moves.1
    }

    /// The share of the moves after the opening at which the largest tile was outside a corner, if
    /// that is large.
    pub fn often_without_corner(&self) -> Option<f32> {
        let share = self.corner_moves.1 as f32 / self.corner_moves.0.max(1) as f32;
        self.question.and(Some(share)).filter(|&share| share >= OFTEN_WITHOUT_CORNER)
    }

    /// Of the move after this many, if it was a mistake.
    pub fn explanation(&self, moves: u64) -> Option<Explanation> {
        let index = self.moments.binary_search_by_key(&moves, |it| it.moves).ok()?;
        Some(self.moments[index].explanation)
    }

    /// The least number of moves between turning points.
    fn distance(&self) -> u64 {
        DISTANCE.min(self.moves / 10)
    }

    /// The mistakes of a game that stands on `end`: those that came in time to teach something, and
    /// those of a lost game's last moves.
    fn split_moments(&self, end: &Board) -> (&[Moment], &[Moment]) {
        self.moments.split_at(self.moments.partition_point(|it| it.moves < self.ending(end)))
    }

    /// Where a lost game's last moves begin.
    fn ending(&self, end: &Board) -> u64 {
        self.last_move.saturating_sub(u64::from(end.is_stuck()) * self.distance())
    }

    /// Whether the game could still be saved, and the mistake surely made that less likely.
    fn mattered(&self, moment: &Moment) -> bool {
        let appraisal = &moment.verdict.appraisal;
        appraisal.question() == self.question
            && appraisal.best_value() >= SAVABLE * self.peak
            && appraisal.is_sure_of(moment.verdict.played)
            && (self.question.is_none() || moment.verdict.cost() >= LEAST_CHANCE_LOST)
    }

    /// The costliest mistake of a lost game's last moves, if the game could still be saved then.
    fn last_chance(&self, end: &Board) -> Option<&Moment> {
        let late = self.split_moments(end).1.iter().filter(|it| self.mattered(it));
        // That the very last move ended the game teaches nothing.
        let late = late.filter(|it| it.moves + 1 < self.last_move);
        late.max_by(|a, b| a.verdict.cost().total_cmp(&b.verdict.cost()))
    }

    /// In the order of play. Where nothing earlier turned the game, its last chance did.
    pub fn turning_points(&self, end: &Board) -> Vec<Moment> {
        let distance = self.distance();
        let least_top = OPENING_TILE.min(end.top_tile().map_or(0, Tile::value) / 4);
        let mut candidates = Vec::from_iter(self.split_moments(end).0.iter().filter(|it| {
            // The hand-tuned values have no scale on which a loss is small.
            let is_noticeable = it.verdict.appraisal.basis == Basis::Classic
                || it.verdict.cost() >= NOTICEABLE * self.peak;
            let top = it.explanation.board.top_tile().map_or(0, Tile::value);
            top >= least_top && is_noticeable && self.mattered(it)
        }));
        if candidates.is_empty() {
            candidates.extend(self.last_chance(end));
        }
        let mut chosen = Vec::new();
        while chosen.len() < MOST_TURNING_POINTS
            && let Some(&&worst) =
                candidates.iter().max_by(|a, b| a.weight().total_cmp(&b.weight()))
        {
            let is_comparable = |it: &Moment| it.weight() >= COMPARABLE * worst.weight();
            candidates.retain(|it| it.moves.abs_diff(worst.moves) > distance && is_comparable(it));
            chosen.insert(chosen.partition_point(|it: &Moment| it.moves < worst.moves), worst);
        }
        chosen
    }

    /// The costliest turning point, or else the costliest mistake of all.
    pub fn key_moment(&self, end: &Board) -> Option<Moment> {
        let points = self.turning_points(end);
        let candidates = if points.is_empty() { &self.moments } else { &points };
        candidates.iter().copied().max_by(|a, b| a.weight().total_cmp(&b.weight()))
    }

    /// How many moves showed each habit.
    pub fn habits(&self) -> BTreeMap<Habit, u64> {
        let counts = Habit::ALL
            .map(|habit| (habit, self.slips.iter().filter(|it| it.1 == habit).count() as u64));
        counts.into_iter().filter(|&(_, count)| count > 0).collect()
    }

    /// The one habit to work on in the next game. A lost game's last moves are left out, since every
    /// such game runs out of room.
    pub fn habit_to_mend(&self, end: &Board) -> Option<Habit> {
        if self.often_without_corner().is_some() {
            return Some(Habit::Corner);
        }
        let slips =
            |habit| self.slips.iter().filter(move |it| it.1 == habit && it.0 < self.ending(end));
        let cost = |&habit: &Habit| slips(habit).map(|it| it.2).sum::<f32>();
        let habits = Habit::ALL.into_iter().filter(|&habit| slips(habit).count() >= FEWEST_SLIPS);
        habits.max_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// `None` without chances to measure it by.
    pub fn luck(&self, end: &Board) -> Option<Luck> {
        let is_lost = end.is_stuck() && end.top_tile() < self.goal();
        let last_tile = self.expected.filter(|_| is_lost).unwrap_or(0.0);
        let change = (self.luck - last_tile).clamp(-1.0, 1.0);
        let against_average = match change.abs() < NOTABLE_LUCK {
            true => Ordering::Equal,
            false => change.total_cmp(&0.0),
        };
        self.question.map(|_| Luck { against_average, change })
    }

    /// From 0 to 100. On 4×4 it weighs how far the game got against how little each move gave up,
    /// since neither alone tells players apart in one game. Elsewhere it is the accuracy.
    pub fn rating(&self, end: &Board) -> Option<Accuracy> {
        let accuracy = self.scorecard.accuracy()?;
        if end.shape() != Shape::CLASSIC {
            return Some(accuracy);
        }
        let scale = |value: f32, [worst, best]: [f32; 2]| {
            ((value / worst).ln() / (best / worst).ln()).clamp(0.0, 1.0)
        };
        let distance = scale(end.sum() as f32, [128.0, 32768.0]);
        let care =
            self.question.map(|_| scale(self.total_loss / self.moves as f32, [0.03, 0.0003]));
        let care = care.unwrap_or(distance);
        // A game that isn't over may yet get as far as its moves deserve.
        let distance = if end.is_stuck() { distance } else { distance.max(care) };
        Some(Accuracy::of_share(f64::from(0.65 * distance + 0.35 * care)))
    }
}
