//! What a player has learned: their goal, lessons, puzzles from their mistakes, ratings and drills.

mod practice;

pub use practice::{DrillId, DrillTry, Practice, SavedPosition};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twenty48_core::{Accuracy, Board, Day, Direction, Habit, Tile, Timestamp, sort_by_key};

use super::{GameId, Stamped};

/// The days until a puzzle comes back, after each right answer in a row. One more retires it.
const INTERVALS: [u16; 3] = [1, 3, 7];

/// Only the latest are kept.
const MOST_PUZZLES: usize = 200;
const MOST_REPORTS: usize = 500;

/// Of two copies of a puzzle or a report the greater wins, so each starts with its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// When it was last answered, or else when its game was played.
    at: Timestamp,
    right_in_a_row: u8,
    /// `None` once it is retired.
    pub due: Option<Day>,
    /// Whether up, down, left and right are good moves.
    answers: [bool; 4],
}

/// What the review of a finished 4×4 game found.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameReport {
    pub played_at: Timestamp,
    pub moves: u64,
    pub rating: Accuracy,
    /// How many moves showed each.
    pub habits: BTreeMap<Habit, u64>,
    /// The habit that the review asked the player to work on.
    #[serde(default)]
    pub advice: Option<Habit>,
    /// The moves at which the largest tile was outside a corner.
    #[serde(default)]
    pub moves_without_corner: u64,
}

impl GameReport {
    fn per_hundred_moves(&self, habit: Habit) -> f64 {
        // Someone who never has the corner never leaves it, so counting slips would flatter them.
        let count = match habit {
            Habit::Corner => self.moves_without_corner,
            _ => self.habits.get(&habit).copied().unwrap_or(0),
        };
        100.0 * count as f64 / self.moves.max(1) as f64
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learning {
    /// `None` stands for the tile after the player's best.
    goal: Stamped<Option<Tile>>,
    /// The steps that are done, by the lesson's name.
    lessons: BTreeMap<String, usize>,
    /// By position code.
    puzzles: BTreeMap<String, Puzzle>,
    reports: BTreeMap<GameId, GameReport>,
    #[serde(default)]
    pub practice: Practice,
}

impl Puzzle {
    pub fn answers(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&way| self.answers[way as usize]).collect()
    }
}

impl Learning {
    pub const fn goal(&self) -> Option<Tile> {
        *self.goal.get()
    }

    pub fn set_goal(&mut self, goal: Option<Tile>, now: Timestamp) {
        self.goal.set(goal, now);
    }

    pub fn steps_done(&self, lesson: &str) -> usize {
        self.lessons.get(lesson).copied().unwrap_or(0)
    }

    pub fn finish_steps(&mut self, lesson: &str, steps: usize) {
        self.lessons.insert(lesson.into(), self.steps_done(lesson).max(steps));
    }

    pub fn puzzle(&self, board: &Board) -> Option<&Puzzle> {
        self.puzzles.get(&board.to_string())
    }

    pub fn due_puzzles(&self, today: Day) -> impl Iterator<Item = (Board, &Puzzle)> {
        let due = self.puzzles.iter().filter(move |(_, it)| it.due.is_some_and(|due| due <= today));
        due.filter_map(|(code, puzzle)| Some((code.parse().ok()?, puzzle)))
    }

    pub fn next_due(&self) -> Option<Day> {
        self.puzzles.values().filter_map(|puzzle| puzzle.due).min()
    }

    /// A puzzle that is known already keeps its progress.
    pub fn add_puzzle(&mut self, board: &Board, answers: &[Direction], played_at: Timestamp) {
        let answers = Direction::ALL.map(|way| answers.contains(&way));
        let puzzle = Puzzle { at: played_at, right_in_a_row: 0, due: Some(Day(0)), answers };
        self.puzzles.entry(board.to_string()).or_insert(puzzle);
        keep_greatest(&mut self.puzzles, MOST_PUZZLES);
    }

    /// Only an answer to a puzzle that is due counts, so a second try or a second window does not.
    pub fn answer(&mut self, board: &Board, is_right: bool, now: Timestamp) {
        let today = Day::of(now);
        let puzzle = self.puzzles.get_mut(&board.to_string());
        let Some(puzzle) = puzzle.filter(|it| it.due.is_some_and(|due| due <= today)) else {
            return;
        };
        let earlier = if is_right { puzzle.right_in_a_row } else { 0 };
        puzzle.due =
            INTERVALS.get(usize::from(earlier)).map(|&days| Day(today.0.saturating_add(days)));
        puzzle.right_in_a_row = earlier.saturating_add(is_right.into());
        puzzle.at = puzzle.at.next(now);
    }

    pub(crate) fn report(&self, game: GameId) -> Option<&GameReport> {
        self.reports.get(&game)
    }

    /// The habit that the review before a game's named, and how often it showed in 100 moves then and in
    /// that game.
    pub fn follow_up(&self, game: GameId) -> Option<(Habit, [f64; 2])> {
        let report = self.report(game)?;
        let before = self.reports.values().filter(|it| it.played_at < report.played_at).max()?;
        let habit = before.advice?;
        Some((habit, [before, report].map(|it| it.per_hundred_moves(habit))))
    }

    /// Up to version 5 of the save a lesson had three steps. One that was done stays done with five.
    pub(crate) fn keep_lessons_done(&mut self) {
        self.lessons.values_mut().filter(|steps| **steps == 3).for_each(|steps| *steps = 5);
    }

    /// The oldest first.
    pub fn reports(&self) -> Vec<&GameReport> {
        let mut reports = Vec::from_iter(self.reports.values());
        sort_by_key(&mut reports, |&report| report);
        reports
    }

    pub fn add_report(&mut self, game: GameId, report: GameReport) {
        merge_greater(&mut self.reports, [(game, report)], MOST_REPORTS);
    }

    pub(super) fn latest_time(&self) -> Timestamp {
        let puzzles = self.puzzles.values().map(|puzzle| puzzle.at);
        let reports = self.reports.values().map(|report| report.played_at);
        puzzles.chain(reports).chain(self.practice.latest_time()).fold(self.goal.0.time(), Ord::max)
    }

    pub(super) fn change_times(&mut self, change: impl Fn(Timestamp) -> Timestamp) {
        self.goal.0 = self.goal.0.with_time(change(self.goal.0.time()));
        for puzzle in self.puzzles.values_mut() {
            let days_early = Day::of(puzzle.at).0.saturating_sub(Day::of(change(puzzle.at)).0);
            puzzle.due = puzzle.due.map(|due| Day(due.0.saturating_sub(days_early)));
            puzzle.at = change(puzzle.at);
        }
        for report in self.reports.values_mut() {
            report.played_at = change(report.played_at);
        }
        self.practice.times().for_each(|time| *time = change(*time));
    }

    /// Takes from a backup what isn't here, as far as there is room.
    pub(super) fn add_missing(&mut self, other: Self) {
        if self.goal == Stamped::default() {
            self.goal = other.goal;
        }
        merge_greater(&mut self.lessons, other.lessons, usize::MAX);
        fill_up(&mut self.puzzles, other.puzzles, MOST_PUZZLES);
        fill_up(&mut self.reports, other.reports, MOST_REPORTS);
        self.practice.add_missing(other.practice);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.goal.merge(other.goal);
        merge_greater(&mut self.lessons, other.lessons, usize::MAX);
        merge_greater(&mut self.puzzles, other.puzzles, MOST_PUZZLES);
        merge_greater(&mut self.reports, other.reports, MOST_REPORTS);
        self.practice.merge(other.practice);
    }
}

fn fill_up<K: Ord, V>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>, most: usize) {
    for (key, value) in theirs {
        if ours.len() < most {
            ours.entry(key).or_insert(value);
        }
    }
}

fn merge_greater<K: Ord + Clone, V: Ord>(
    ours: &mut BTreeMap<K, V>,
    theirs: impl IntoIterator<Item = (K, V)>,
    most: usize,
) {
    for (key, value) in theirs {
        if ours.get(&key) < Some(&value) {
            ours.insert(key, value);
            keep_greatest(ours, most);
        }
    }
}

fn keep_greatest<K: Ord + Clone, V: Ord>(entries: &mut BTreeMap<K, V>, most: usize) {
    if entries.len() > most
        && let Some((least, _)) = entries.iter().min_by_key(|&(_, value)| value)
    {
        entries.remove(&least.clone());
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::testing::position;

    use super::*;

    fn on(day: u64) -> Timestamp {
        Timestamp(day * 86_400_000)
    }

    #[test]
    fn a_puzzle_comes_back_at_growing_intervals_until_it_is_solved() {
        let (mut learning, board) = (Learning::default(), position("1200"));
        learning.add_puzzle(&board, &[Direction::Down], on(5));
        let mut due_after = |day, is_right| {
            learning.answer(&board, is_right, on(day));
            learning.add_puzzle(&board, &[Direction::Down], on(5));
            learning.next_due().map(|day| day.0)
        };
        let days = [
            (10, true),
            (10, true),
            (11, true),
            (14, false),
            (14, true),
            (15, true),
            (16, true),
            (19, true),
            (26, true),
        ];
        let due = days.map(|(day, is_right)| due_after(day, is_right));
        assert_eq!(due[..8], [11, 11, 14, 15, 15, 16, 19, 26].map(Some));
        assert_eq!(due[8], None);
    }

    #[test]
    fn copies_merge_alike_in_either_order_and_keep_the_latest() {
        let mut copies = [0, 1].map(|device| {
            let mut learning = Learning::default();
            learning.finish_steps("corner", 1 + device as usize);
            for number in 0..150 {
                let tiles = [number % 30 + 1, number / 30 + 1, device * number % 7, 1];
                let cells = tiles.map(|it| Tile::from_exponent(it as u8));
                let board = Board::from_cells("2".parse().unwrap(), cells);
                learning.add_puzzle(&board, &[Direction::Up], on(number + device));
            }
            learning
        });
        let [first, second] = copies.clone();
        copies[0].merge(second);
        copies[1].merge(first);
        assert_eq!(copies[0], copies[1]);
        assert_eq!((copies[0].steps_done("corner"), copies[0].puzzles.len()), (2, MOST_PUZZLES));
        assert!(copies[0].puzzles.values().all(|puzzle| puzzle.at > on(20)));
    }
}
