//! Why one move is worse than another: a fault that the board has after the one and not the other.

use twenty48_core::{Board, Cell, Direction, Habit, Tile};

use super::{patterns, patterns::edge};

/// Merges and gaps in the chain from this tile up come before the lesser faults.
const LARGE: Tile = Tile::constant(4);

/// With more cells free than this, one more makes no difference.
const CROWDED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The largest tile leaves its corner.
    CornerLeft(Tile),
    /// It could have gone to one.
    CornerMissed(Tile),
    /// The edge with the largest tiles can slide along itself.
    RowLoose(Direction),
    Buried(Tile),
    /// A tile doesn't touch the next larger one.
    ChainBroken {
        tile: Tile,
        larger: Tile,
    },
    /// Two of these could have merged, and no longer can.
    MergeMissed(Tile),
    /// Two of these could have been lined up.
    PairMissed(Tile),
    /// The next tile may leave only moves that take the largest one out of its corner.
    Forced {
        tile: Tile,
        percent: u8,
    },
    /// The game is likelier to end within [`Self::SOON`] moves, however they are played.
    StuckSoon {
        percent: u8,
        better: u8,
    },
    /// The next tile may end the game.
    Stuck {
        percent: u8,
    },
    Crowded {
        free: u8,
        better_free: u8,
    },
}

/// Two moves on one board, and why the first is worse, if a rule says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub board: Board,
    pub worse: Direction,
    pub better: Direction,
    pub reason: Option<Reason>,
}

impl Explanation {
    pub fn new(board: Board, worse: Direction, better: Direction) -> Self {
        let mut explanation = Self { board, worse, better, reason: None };
        explanation.reason = explanation.find_reason();
        explanation
    }

    /// The boards after the worse and the better move, before their new tiles.
    pub fn outcomes(&self) -> [Board; 2] {
        [self.worse, self.better].map(|way| self.board.slid(way).map_or(self.board, |it| it.0))
    }

    /// The cells of the board or of an outcome that the reason is about.
    pub fn marks(&self, board: &Board) -> Vec<Cell> {
        let with = |tile| patterns::cells_with(board, tile);
        let top = board.top_tile().into_iter().flat_map(with);
        match self.reason {
            None => Vec::new(),
            Some(Reason::CornerLeft(_)) => {
                let opened =
                    patterns::held_corners(&self.board).filter(|&it| board.get(it).is_none());
                top.chain(opened).collect()
            }
            Some(Reason::CornerMissed(_) | Reason::Forced { .. }) => top.collect(),
            Some(Reason::RowLoose(side)) => edge(board.shape(), side).collect(),
            Some(Reason::Buried(tile)) => {
                patterns::buried(board).filter(|it| it.1 == tile).map(|it| it.0).collect()
            }
            Some(Reason::ChainBroken { tile, larger }) => with(tile).chain(with(larger)).collect(),
            Some(Reason::MergeMissed(tile)) if with(tile).count() < 2 => {
                tile.doubled().into_iter().flat_map(with).collect()
            }
            Some(Reason::MergeMissed(tile) | Reason::PairMissed(tile))
                if patterns::lines_up(board, tile) =>
            {
                patterns::paired(board, tile).collect()
            }
            // The better move may first make one of the two.
            Some(Reason::PairMissed(tile)) if *board == self.board => {
                let half = Tile::from_exponent(tile.exponent() - 1);
                let halves = half.filter(|&it| patterns::merges(board, self.better, it));
                with(tile)
                    .chain(halves.into_iter().flat_map(|it| patterns::paired(board, it)))
                    .collect()
            }
            Some(Reason::MergeMissed(tile) | Reason::PairMissed(tile)) => with(tile).collect(),
            Some(Reason::Stuck { .. } | Reason::StuckSoon { .. } | Reason::Crowded { .. }) => {
                board.empty_cells().collect()
            }
        }
    }

    /// The gravest fault comes first.
    fn find_reason(&self) -> Option<Reason> {
        let outcomes = &self.outcomes();
        let mut tiles = patterns::sizes(&self.board);
        tiles.retain(|&it| it > Tile::TWO);
        let (large, small) = tiles.split_at(tiles.partition_point(|&it| it >= LARGE));
        let merge_or_chain = |tiles: &[Tile]| {
            let first =
                |fault: &dyn Fn(Tile) -> Option<Reason>| tiles.iter().copied().find_map(fault);
            first(&|tile| {
                self.missed_merge(outcomes, tile).filter(|&it| it == Reason::MergeMissed(tile))
            })
            .or_else(|| first(&|it| self.missed_merge(outcomes, it).or(broken_chain(outcomes, it))))
        };
        stuck(outcomes)
            .or_else(|| self.corner(outcomes))
            // Where a loose row is what brings that risk, it is the simpler lesson.
            .or_else(|| forced(outcomes).map(|risk| loose_row(outcomes).unwrap_or(risk)))
            .or_else(|| merge_or_chain(large))
            .or_else(|| loose_row(outcomes))
            .or_else(|| buried(outcomes))
            .or_else(|| merge_or_chain(small))
            .or_else(|| crowded(outcomes))
            .or_else(|| stuck_soon(outcomes))
            .or_else(|| self.missed_merge(outcomes, Tile::TWO).filter(|_| is_crowded(&outcomes[0])))
    }

    fn corner(&self, [worse, better]: &[Board; 2]) -> Option<Reason> {
        let tile = self
            .board
            .top_tile()
            .filter(|_| patterns::has_corner(better) && !patterns::has_corner(worse))?;
        // A larger tile may have been made elsewhere, while this one stayed.
        let has_left = patterns::held_corners(&self.board).any(|cell| worse.get(cell).is_none());
        let is_kept =
            patterns::held_corners(&self.board).any(|cell| better.get(cell) == better.top_tile());
        match has_left && is_kept {
            true => Some(Reason::CornerLeft(tile)),
            false => better.top_tile().map(Reason::CornerMissed),
        }
    }

    fn missed_merge(&self, [worse, better]: &[Board; 2], tile: Tile) -> Option<Reason> {
        if patterns::merges(&self.board, self.worse, tile) || patterns::lines_up(worse, tile) {
            return None;
        }
        match patterns::merges(&self.board, self.better, tile) {
            true => Some(Reason::MergeMissed(tile)),
            false => patterns::lines_up(better, tile).then_some(Reason::PairMissed(tile)),
        }
    }
}

/// Rounded up, so that only no risk is 0. The allowance is for the rounding of sums.
fn percent(risk: f64) -> u8 {
    (100.0 * risk - 1e-9).ceil() as u8
}

fn stuck(outcomes: &[Board; 2]) -> Option<Reason> {
    let [percent, better] = outcomes.map(|it| percent(patterns::risk_of_losing(&it, 1)));
    (percent > 0 && better == 0).then_some(Reason::Stuck { percent })
}

fn stuck_soon(outcomes: &[Board; 2]) -> Option<Reason> {
    let [percent, better] = outcomes.map(|it| percent(patterns::risk_of_losing(&it, Reason::SOON)));
    (percent > better + 1).then_some(Reason::StuckSoon { percent, better })
}

fn forced(outcomes @ [worse, better]: &[Board; 2]) -> Option<Reason> {
    let [percent, better_percent] = outcomes.map(|it| percent(patterns::risk_of_being_forced(&it)));
    (percent > 0 && patterns::has_corner(better) && better_percent == 0)
        .then_some(Reason::Forced { tile: worse.top_tile()?, percent })
}

fn broken_chain([worse, better]: &[Board; 2], tile: Tile) -> Option<Reason> {
    let larger = worse.tiles().map(|(_, it)| it).filter(|&it| it > tile).min()?;
    // A tile that is far smaller is no link of the larger one's chain.
    let is_link =
        patterns::cells_with(worse, tile).next().is_some() && larger.value() <= 8 * tile.value();
    (is_link && !patterns::touch(worse, tile, larger) && patterns::touch(better, tile, larger))
        .then_some(Reason::ChainBroken { tile, larger })
}

fn loose_row([worse, better]: &[Board; 2]) -> Option<Reason> {
    let side = patterns::home_edge(better)?;
    (patterns::is_locked(better, side) && !patterns::is_locked(worse, side))
        .then_some(Reason::RowLoose(side))
}

fn buried([worse, better]: &[Board; 2]) -> Option<Reason> {
    let is_free = |&tile: &Tile| patterns::buried(better).all(|(_, it)| it != tile);
    patterns::buried(worse).map(|(_, tile)| tile).filter(is_free).min().map(Reason::Buried)
}

fn is_crowded(board: &Board) -> bool {
    board.empty_cells().count() <= CROWDED
}

fn crowded(outcomes: &[Board; 2]) -> Option<Reason> {
    let [free, better_free] = outcomes.map(|board| board.empty_cells().count() as u8);
    (is_crowded(&outcomes[0]) && free < better_free)
        .then_some(Reason::Crowded { free, better_free })
}

impl Reason {
    pub const SOON: usize = 5;

    pub const fn habit(self) -> Habit {
        match self {
            Self::CornerLeft(_) | Self::CornerMissed(_) => Habit::Corner,
            Self::RowLoose(_) => Habit::Row,
            Self::Buried(_) => Habit::Buried,
            Self::ChainBroken { .. } => Habit::Chain,
            Self::MergeMissed(_) | Self::PairMissed(_) => Habit::Merge,
            Self::Forced { .. } => Habit::Forced,
            Self::Stuck { .. } | Self::StuckSoon { .. } | Self::Crowded { .. } => Habit::Room,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use twenty48_core::{Shape, testing::*};

    use super::{Direction::*, Reason::*, *};

    /// One of the eight rotations and reflections: the bits transpose, flip and mirror.
    #[derive(Clone, Copy)]
    struct Symmetry(u8);

    impl Symmetry {
        fn board(self, board: &Board) -> Board {
            let (from, [transposes, flips, mirrors]) = (board.shape(), self.parts());
            let shape =
                if transposes { Shape::new(from.cols(), from.rows()).unwrap() } else { from };
            let cells = shape.cells().map(|cell| {
                let (row, col) = shape.row_and_col(cell);
                let row = if flips { shape.rows() - 1 - row } else { row };
                let col = if mirrors { shape.cols() - 1 - col } else { col };
                board.get(if transposes { from.cell(col, row) } else { from.cell(row, col) })
            });
            Board::from_cells(shape, cells)
        }

        fn direction(self, way: Direction) -> Direction {
            let [transposes, flips, mirrors] = self.parts();
            let way = way as usize ^ if transposes { 2 } else { 0 };
            Direction::ALL[way ^ usize::from(if way < 2 { flips } else { mirrors })]
        }

        fn parts(self) -> [bool; 3] {
            [1, 2, 4].map(|bit| self.0 & bit != 0)
        }

        /// Whether the explanation of the turned board has the same reason, and as many marks.
        fn keeps(self, it: &Explanation) -> bool {
            let [worse, better] = [it.worse, it.better].map(|way| self.direction(way));
            let turned = Explanation::new(self.board(&it.board), worse, better);
            let expected = match it.reason {
                Some(RowLoose(side)) => Some(RowLoose(self.direction(side))),
                other => other,
            };
            let marks = |it: &Explanation| it.outcomes().map(|board| it.marks(&board).len());
            turned.reason == expected && marks(&turned) == marks(it)
        }
    }

    #[test]
    fn each_reason_is_given_where_it_holds_and_not_where_it_does_not() {
        let tile = |value| Tile::from_value(value).unwrap();
        for (code, worse, better, reason) in [
            ("0000001021007320", Right, Down, Some(CornerLeft(tile(128)))),
            ("0000001021007321", Right, Left, None),
            ("2x5:1000072100", Right, Up, Some(CornerLeft(tile(128)))),
            ("0000010000200700", Down, Left, Some(CornerMissed(tile(128)))),
            ("0000010007200000", Down, Left, None),
            ("0000000102038760", Left, Down, Some(RowLoose(Down))),
            ("0000000102008700", Down, Left, None),
            (
                "0000010024008765",
                Left,
                Right,
                Some(ChainBroken { tile: tile(16), larger: tile(32) }),
            ),
            ("0000010007200000", Up, Left, None),
            ("0000000100058765", Left, Down, Some(MergeMissed(tile(32)))),
            ("0000000100058765", Down, Up, Some(RowLoose(Up))),
            ("0000010005008765", Left, Right, Some(PairMissed(tile(32)))),
            ("0000010005008765", Right, Left, None),
            ("0000012423549876", Left, Down, Some(Forced { tile: tile(512), percent: 20 })),
            ("0000012423549876", Down, Left, None),
            ("0000000003209187", Left, Right, Some(Buried(tile(2)))),
            ("0000000003209187", Right, Left, None),
            ("2x3:546340", Right, Down, Some(Stuck { percent: 100 })),
            ("3x3:021321743", Left, Down, Some(Stuck { percent: 10 })),
            ("3x3:021321743", Down, Left, None),
            ("3x3:345456011", Right, Left, Some(StuckSoon { percent: 45, better: 0 })),
            ("3x3:345456011", Left, Right, None),
            ("3x3:345456011", Down, Left, Some(Crowded { free: 1, better_free: 2 })),
        ] {
            let explanation = Explanation::new(position(code), worse, better);
            assert_eq!(explanation.reason, reason, "{code}");
            assert!((0..8).all(|it| Symmetry(it).keeps(&explanation)), "{code}");
        }
    }

    #[test]
    fn a_missed_pair_marks_the_tiles_that_will_make_it() {
        let tile = Tile::constant(5);
        let it = Explanation::new(position("210244222754a965"), Left, Right);
        assert_eq!(it.reason, Some(PairMissed(tile)));
        let marked =
            |board: &Board| Vec::from_iter(it.marks(board).iter().map(|&it| board.get(it)));
        assert_eq!(marked(&it.outcomes()[1]), [Some(tile); 2]);
        assert!(marked(&it.board).ends_with(&[Tile::from_value(16); 2]));
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_reason_holds_under_all_symmetries_and_never_both_ways(
            board in shape().prop_flat_map(|shape| board_of(shape, 9)),
            worse in direction(),
            better in direction(),
        ) {
            let explanation = Explanation::new(board, worse, better);
            prop_assert!((0..8).all(|it| Symmetry(it).keeps(&explanation)));
            if let Some(reason) = explanation.reason {
                prop_assert_ne!(Explanation::new(board, better, worse).reason, Some(reason));
            }
        }
    }
}
