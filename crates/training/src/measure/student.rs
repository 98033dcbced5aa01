//! A scripted student of the course. It has no network, and knows only the rules that it was taught.
//!
//! Each rule counts something that a person can see on the board after a move. The student adds up
//! those counts, each with a fixed weight, and makes the move with the highest sum. Its corner is the
//! bottom left, until it learns to take another.

use std::array;

use twenty48_engine::{
    coach::network::top_exponent,
    packing::{empty_nibbles, flip, mirror, transpose},
    square::{FourByFour, Square},
};

/// What a lesson teaches. Its name in lower case is the lesson's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Merge, to keep cells free.
    Merge,
    /// Have the largest tile in the corner.
    Corner,
    /// Keep large tiles below small ones.
    Low,
    /// Have the bottom row fall away from the corner.
    Chain,
    /// Have equal tiles side by side.
    Pairs,
    /// Have the bottom row full, with nothing to merge.
    Row,
    /// Don't shut a small tile in among larger ones.
    Buried,
    /// Don't leave a solid block, from which the only move may be up.
    Forced,
    /// Once the corner is lost, go on from whichever corner the largest tile can get to.
    Recover,
    /// Judge a move also by the best one that could follow, as if no new tile came.
    Ahead,
    /// Have the second row fall away from the end of the first.
    Turn,
    /// On a crowded board, think of each cell where the new tile could come.
    Crowded,
}

/// The lessons in their order, each with its rule's weight. The weights were found by hill climbing on
/// games with other seeds than the benchmark's.
pub const COURSE: [(Rule, f32); 12] = [
    (Rule::Merge, 10.0),
    (Rule::Corner, 370.0),
    (Rule::Chain, 0.2),
    (Rule::Pairs, 2.5),
    (Rule::Row, 28.0),
    (Rule::Low, 1.35),
    (Rule::Forced, 60.0),
    (Rule::Buried, 12.0),
    (Rule::Recover, 1.0),
    (Rule::Turn, 0.43),
    (Rule::Ahead, 0.36),
    (Rule::Crowded, 1.0),
];

/// A board with no more free cells than this is crowded.
const CROWDED: u32 = 4;

/// The exponents, row by row from the bottom, with 0 for an empty cell.
type Rows = [[u8; 4]; 4];

fn rows(board: u64) -> Rows {
    array::from_fn(|row| array::from_fn(|col| (board >> (16 * (3 - row) + 4 * col) & 15) as u8))
}

fn slides(board: u64) -> [u64; 4] {
    Square::<FourByFour>::default().slides(board).map(|(slid, _)| slid)
}

/// One of a board's eight rotations and reflections.
pub fn turned(board: u64, view: u8) -> u64 {
    let board = if view & 1 == 0 { board } else { mirror(board, 4) };
    let board = if view & 2 == 0 { board } else { flip(board) };
    if view & 4 == 0 { board } else { transpose(board) }
}

/// How far `later` is out of order behind `earlier`. Larger tiles matter more.
fn rise(earlier: u8, later: u8) -> f32 {
    f32::from((later * later).saturating_sub(earlier * earlier))
}

/// Indexed by `Rule`, with 0 for a rule that wasn't taught.
#[derive(Clone, Copy, Debug, Default)]
pub struct Student([f32; 12]);

impl Student {
    fn weight(&self, rule: Rule) -> f32 {
        self.0[rule as usize]
    }

    /// One who has had these lessons.
    pub fn after(lessons: &[(Rule, f32)]) -> Self {
        let mut student = Self::default();
        lessons.iter().for_each(|&(rule, weight)| student.0[rule as usize] = weight);
        student
    }

    /// The sum for each legal move.
    pub fn values(&self, board: u64) -> [Option<f32>; 4] {
        let is_crowded =
            self.weight(Rule::Crowded) > 0.0 && empty_nibbles(board).count() <= CROWDED;
        let has_corner = rows(board)[0][0] == top_exponent(board);
        let corners = if has_corner || self.weight(Rule::Recover) == 0.0 { 1 } else { 8 };
        let value = |slid: u64| {
            let views = (0..corners).map(|view| self.judge_move(turned(slid, view), is_crowded));
            views.fold(f32::MIN, f32::max)
        };
        slides(board).map(|slid| (slid != board).then(|| value(slid)))
    }

    fn judge_move(&self, slid: u64, is_crowded: bool) -> f32 {
        let next = match self.weight(Rule::Ahead) {
            0.0 => 0.0,
            _ if is_crowded => {
                let slots = empty_nibbles(slid);
                slots.map(|slot| self.best_next(slid | 1 << slot)).sum::<f32>()
                    / slots.count() as f32
            }
            _ => self.best_next(slid),
        };
        self.judge(slid) + self.weight(Rule::Ahead) * next
    }

    fn best_next(&self, board: u64) -> f32 {
        const LOST: f32 = -10_000.0;
        slides(board)
            .into_iter()
            .filter(|&slid| slid != board)
            .map(|slid| self.judge(slid))
            .fold(LOST, f32::max)
    }

    fn judge(&self, board: u64) -> f32 {
        let rows = rows(board);
        let ([bottom, second, ..], cells) = (rows, rows.as_flattened());
        let top = cells.iter().copied().max().unwrap_or(0);
        let is_locked = !bottom.contains(&0) && bottom.windows(2).all(|two| two[0] != two[1]);
        let (mut pairs, mut above, mut buried) = (0.0, 0.0, 0.0);
        for (row, col) in
            (0..16).map(|cell| (cell / 4, cell % 4)).filter(|&(row, col)| rows[row][col] > 0)
        {
            let tile = rows[row][col];
            let at = |row: usize, col: usize| rows.get(row).and_then(|it| it.get(col)).copied();
            let [right, up, left, down] = [
                at(row, col + 1),
                at(row + 1, col),
                at(row, col.wrapping_sub(1)),
                at(row.wrapping_sub(1), col),
            ];
            pairs += f32::from(tile * (u8::from(right == Some(tile)) + u8::from(up == Some(tile))));
            above += down.map_or(0.0, |down| rise(down, tile));
            buried +=
                f32::from([right, up, left, down].into_iter().flatten().all(|other| other > tile));
        }
        // One new tile would leave only full rows and empty ones.
        let is_block = || {
            let [_, down, left, right] = slides(board);
            let gaps = rows.map(|row| row.iter().filter(|&&it| it == 0).count() % 4);
            gaps.iter().sum::<usize>() == 1 && down == board && (left == board || right == board)
        };
        let counts = [
            (Rule::Merge, cells.iter().filter(|&&it| it == 0).count() as f32),
            (Rule::Corner, f32::from(bottom[0] == top)),
            (Rule::Low, -above),
            (Rule::Chain, -bottom.windows(2).map(|two| rise(two[0], two[1])).sum::<f32>()),
            (Rule::Pairs, pairs),
            (Rule::Row, f32::from(is_locked)),
            (Rule::Buried, -buried),
            (Rule::Forced, -f32::from(self.weight(Rule::Forced) > 0.0 && is_block())),
            (
                Rule::Turn,
                -f32::from(is_locked)
                    * second.windows(2).map(|two| rise(two[1], two[0])).sum::<f32>(),
            ),
        ];
        counts.into_iter().map(|(rule, count)| self.weight(rule) * count).sum()
    }
}
