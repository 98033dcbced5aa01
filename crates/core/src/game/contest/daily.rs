//! The daily: a board from real play, and the large tile to make from it.
//!
//! Nothing here may change, since that would change the days that people have played. No AI has a
//! part in it, so training changes none.

use super::{Contest, Day, Level};
use crate::{Board, Dealer, Game, Origin, Shape, Snapshot, Tile};

/// A line for each day, from a Thursday on. After the last they begin again, with other new tiles.
const BOARDS: &str = include_str!("../../../dailies.txt");

/// Making the tile is clean if the other tiles then add up to no more than this: for gold, and for
/// diamond.
const LEFT_OVER: [u64; 2] = [56, 28];

/// The points for making the tile in as few moves as its tiles allow.
const MOST_POINTS: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub Day);

/// What a medal takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threshold {
    /// Lasting this many moves.
    Last(u64),
    Make,
    /// Making the tile in at most this many moves.
    MakeWithin(u64),
}

impl Daily {
    pub const CYCLE: u16 = 728;

    /// 2048 on Monday and Tuesday, 8192 at the weekend, and 4096 between.
    pub const fn target(self) -> Tile {
        Tile::constant([11, 11, 12, 12, 12, 13, 13][self.weekday()])
    }

    /// From 0 for Monday.
    pub const fn weekday(self) -> usize {
        (self.0.0 as usize + 3) % 7
    }

    pub fn board(self) -> Board {
        let line = BOARDS.lines().nth((self.0.0 % Self::CYCLE).into());
        line.and_then(|code| code.parse().ok()).expect("a test reads every day's board")
    }

    /// The try that counts.
    pub fn game(self) -> Game {
        Game::starting(self.board(), self.0.seed(), Origin::Dealt)
            .in_contest(Contest::Daily(self.0))
    }

    pub fn practice(self) -> Game {
        Game { origin: Origin::ChosenSeed, ..self.game() }
    }

    /// The moves after which the tiles add up to at least `sum`. Whether a move brings a 2 or a 4
    /// doesn't depend on the board, so this is the same however the daily is played.
    fn moves_until(self, sum: u64) -> u64 {
        let (dealer, mut reached) = (Dealer { seed: self.0.seed() }, self.board().sum());
        let mut moves = 0;
        while reached < sum {
            moves += 1;
            reached += dealer.deal(moves, &mut Board::empty(Shape::CLASSIC)).tile.value();
        }
        moves
    }

    /// No game makes the tile in fewer.
    fn fewest_moves(self) -> u64 {
        self.moves_until(self.target().value())
    }

    /// For bronze, silver, gold and diamond.
    pub fn thresholds(self) -> [(Level, Threshold); 4] {
        let [gold, diamond] = LEFT_OVER.map(|rest| self.moves_until(self.target().value() + rest));
        [
            (Level::Easy, Threshold::Last(self.fewest_moves() * 2 / 3)),
            (Level::Medium, Threshold::Make),
            (Level::Hard, Threshold::MakeWithin(gold)),
            (Level::Expert, Threshold::MakeWithin(diamond)),
        ]
    }

    pub fn is_made(self, board: &Board) -> bool {
        board.top_tile() >= Some(self.target())
    }

    /// What a game that ends like this has won.
    pub fn medal(self, end: &Snapshot) -> Option<Level> {
        let is_met = |threshold| match threshold {
            Threshold::Last(moves) => end.moves >= moves,
            Threshold::Make => self.is_made(&end.board),
            Threshold::MakeWithin(moves) => self.is_made(&end.board) && end.moves <= moves,
        };
        Some(self.thresholds().into_iter().rfind(|&(_, threshold)| is_met(threshold))?.0)
    }

    /// What ranks a game. Making the tile gives 1,000, less one for each spare move, and at least 501.
    /// Otherwise it is up to 500, by how far the game got.
    pub fn points(self, end: &Snapshot) -> u64 {
        let (fewest, half) = (self.fewest_moves(), MOST_POINTS / 2);
        match self.is_made(&end.board) {
            true => MOST_POINTS - end.moves.saturating_sub(fewest).min(half - 1),
            false => half * end.moves.min(fewest) / fewest,
        }
    }
}

impl Game {
    pub const fn daily(&self) -> Option<Daily> {
        if let Some(Contest::Daily(day)) = self.contest { Some(Daily(day)) } else { None }
    }

    /// What leaderboards rank it by: a daily's points, and otherwise its score.
    pub fn points(&self) -> u64 {
        self.daily().map_or(self.score(), |daily| daily.points(&self.now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{set_of, testing::position};

    #[test]
    fn every_day_of_the_cycle_has_another_board_some_way_short_of_its_tile() {
        let days = || (0..Daily::CYCLE).map(|day| Daily(Day(day)));
        assert_eq!(set_of(days().map(Daily::board)).len(), BOARDS.lines().count());
        for daily in days().chain([Daily(Day(u16::MAX))]) {
            assert_eq!(daily.board().top_tile().and_then(Tile::doubled), Some(daily.target()));
            assert!((85..=150).contains(&daily.fewest_moves()), "{daily:?}");
        }
    }

    #[test]
    fn the_days_never_change() {
        let mut checksum = flate2::Crc::new();
        BOARDS.lines().for_each(|line| checksum.update(line.as_bytes()));
        assert_eq!(checksum.sum(), 2_742_082_598);
    }

    #[test]
    fn medals_and_points_rise_from_getting_near_to_making_it_cleanly() {
        let daily = Daily(Day(20_878));
        let fewest = daily.fewest_moves();
        let (missed, made) = (daily.board(), position("d000000000000000"));
        let ends = [
            (missed, 10),
            (missed, fewest - 5),
            (made, 5_000),
            (made, fewest + 20),
            (made, fewest + 5),
        ];
        let ends = ends.map(|(board, moves)| Snapshot { board, score: 0, moves });
        assert_eq!(
            ends.map(|end| daily.medal(&end))[..],
            [[None].as_slice(), &Level::ALL.map(Some)].concat()
        );
        assert_eq!(ends.map(|end| daily.points(&end))[2..], [501, 980, 995]);
        assert!(ends.map(|end| daily.points(&end)).is_sorted());
    }
}
