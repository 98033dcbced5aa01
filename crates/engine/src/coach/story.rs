//! What a game's verdicts add up to: its turning points, the player's habits, luck and a rating.

use std::{cmp::Ordering, collections::BTreeMap};

use twenty48_core::{Accuracy, Board, Habit, Shape, Tile};

use super::{Basis, Explanation, Scorecard, Verdict};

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

/// A lesser turning point costs at least this share of what the costliest one does.
const COMPARABLE: f32 = 0.15;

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
        self.verdict.cost() * if self.explanation.reason.is_some() { 2.0 } else { 1.0 }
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
    /// The goal that the first move was judged by. Moves that were judged by another are left out
    /// of the turning points and the luck.
    goal: Option<Tile>,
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
            self.goal = appraisal.goal();
        }
        self.moves += 1;
        self.last_move = moves + 1;
        self.scorecard.add(&verdict);
        self.total_loss += appraisal.lasting_loss(verdict.played);
        let is_same_goal = appraisal.goal() == self.goal;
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

    pub const fn goal(&self) -> Option<Tile> {
        self.goal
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
        let ending = self.last_move.saturating_sub(u64::from(end.is_stuck()) * self.distance());
        self.moments.split_at(self.moments.partition_point(|it| it.moves < ending))
    }

    fn is_savable(&self, moment: &Moment) -> bool {
        let appraisal = &moment.verdict.appraisal;
        appraisal.goal() == self.goal && appraisal.best_value() >= SAVABLE * self.peak
    }

    /// The costliest mistake of a lost game's last moves, if the game could still be saved then.
    pub fn last_chance(&self, end: &Board) -> Option<&Moment> {
        let late = self.split_moments(end).1.iter().filter(|it| self.is_savable(it));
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
            top >= least_top && is_noticeable && self.is_savable(it)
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

    /// How many moves showed each habit.
    pub fn habits(&self) -> BTreeMap<Habit, u64> {
        let counts = Habit::ALL.map(|habit| (habit, showing(&self.moments, habit).count() as u64));
        counts.into_iter().filter(|&(_, count)| count > 0).collect()
    }

    /// With the number of moves that showed it. A lost game's last moves are left out, since every
    /// such game runs out of room.
    pub fn costliest_habit(&self, end: &Board) -> Option<(Habit, u64)> {
        let moments = |habit| showing(self.split_moments(end).0, habit);
        let cost = |&habit: &Habit| moments(habit).map(|it| it.verdict.cost()).sum::<f32>();
        let habit = Habit::ALL
            .into_iter()
            .filter(|it| cost(it) > 0.0)
            .max_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        Some((habit, moments(habit).count() as u64))
    }

    /// `None` without chances to measure it by.
    pub fn luck(&self, end: &Board) -> Option<Luck> {
        let is_lost = end.is_stuck() && end.top_tile() < Some(self.goal?);
        let last_tile = self.expected.filter(|_| is_lost).unwrap_or(0.0);
        let change = (self.luck - last_tile).clamp(-1.0, 1.0);
        let against_average = match change.abs() < NOTABLE_LUCK {
            true => Ordering::Equal,
            false => change.total_cmp(&0.0),
        };
        self.goal.map(|_| Luck { against_average, change })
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
        let care = self.goal.map(|_| scale(self.total_loss / self.moves as f32, [0.03, 0.0003]));
        let care = care.unwrap_or(distance);
        // A game that isn't over may yet get as far as its moves deserve.
        let distance = if end.is_stuck() { distance } else { distance.max(care) };
        Some(Accuracy::of_share(f64::from(0.65 * distance + 0.35 * care)))
    }
}

fn showing(moments: &[Moment], habit: Habit) -> impl Iterator<Item = &Moment> {
    moments.iter().filter(move |it| it.explanation.reason.is_some_and(|it| it.habit() == habit))
}
