//! A hint: which moves are fine, and why the best beats the one that the player is tempted by.

use std::cmp::Reverse;

use twenty48_core::{Board, Cell, Direction, Skill, Tile, sort_by_key};

use super::{Appraisal, Explanation, Grade, Verdict, patterns};

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    board: Board,
    pub appraisal: Appraisal,
    /// The best first.
    pub fine: Vec<Direction>,
    /// The other legal moves, the worst last.
    pub poor: Vec<Verdict>,
    /// Of the most tempting poor move that has a reason.
    pub explanation: Option<Explanation>,
    /// What the best move achieves.
    pub merit: Option<Merit>,
}

/// Something good that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The largest tile comes to a corner.
    TakesCorner(Tile),
    /// Two of these merge, and the next move can merge the result.
    SetsUpMerge(Tile),
    /// Two of these merge, and the result touches the next larger tile.
    ExtendsChain {
        tile: Tile,
        larger: Tile,
    },
    /// This many pairs merge, which is more than one.
    FreesCells(u8),
    Merges(Tile),
    /// The next move can merge two of these, as it couldn't have before.
    LinesUp(Tile),
    LocksRow(Direction),
    /// A tile comes to touch the next larger one.
    Joins {
        tile: Tile,
        larger: Tile,
    },
    /// It changes nothing on the edge that has the largest tiles.
    LeavesRow(Direction),
}

impl Advice {
    pub fn new(board: &Board, appraisal: Appraisal) -> Self {
        let ranking = appraisal.ranking().into_iter();
        let verdicts = ranking.filter_map(|(way, _)| Verdict::new(board.shape(), appraisal, way));
        let (fine, poor): (Vec<_>, Vec<_>) = verdicts.partition(|it| it.grade() <= Grade::Good);
        let best = appraisal.best();
        let is_beginner = appraisal.question().is_some_and(|it| it.skill == Skill::Beginner);
        let mut tempting = Vec::from_iter(poor.iter().filter(|it| tempts(board, it, is_beginner)));
        sort_by_key(&mut tempting, |it| Reverse(points(board, it.played)));
        let mut explanations = tempting.into_iter().filter_map(|it| it.explain(board));
        Self {
            board: *board,
            appraisal,
            fine: fine.iter().map(|it| it.played).collect(),
            explanation: explanations.find(|it| it.reason.is_some()),
            merit: best.and_then(|best| Merit::of(board, best)),
            poor,
        }
    }

    /// The cells that the explanation is about, or else the merit.
    pub fn marks(&self) -> Vec<Cell> {
        match (self.explanation, self.merit.zip(self.appraisal.best())) {
            (Some(explanation), _) => explanation.marks(&self.board),
            (None, Some((merit, best))) => merit.marks(&self.board, best),
            (None, None) => Vec::new(),
        }
    }
}

fn points(board: &Board, way: Direction) -> u64 {
    board.slid(way).map_or(0, |(_, points)| points)
}

/// Whether the player might well make a move. One who keeps a corner doesn't think of pulling the large
/// tiles off their edge, or out of the corner for no gain.
fn tempts(board: &Board, verdict: &Verdict, is_beginner: bool) -> bool {
    let Some((slid, merged)) = board.slid(verdict.played) else { return false };
    let is_away =
        patterns::home_edge(board).is_some_and(|side| side as u8 ^ 1 == verdict.played as u8);
    let merges_more = merged > points(board, verdict.best());
    match (is_away, patterns::has_corner(board) && !patterns::has_corner(&slid)) {
        (true, _) => is_beginner && merges_more,
        (false, true) => is_beginner || merges_more,
        (false, false) => true,
    }
}

impl Merit {
    /// The most telling comes first.
    fn of(board: &Board, way: Direction) -> Option<Self> {
        let slide = board.slide(way)?;
        let slid = slide.board;
        let tiles = patterns::sizes(board);
        let largest =
            |holds: &dyn Fn(Tile) -> bool| tiles.iter().copied().find(|&tile| holds(tile));
        let next_larger = |tile: Tile| {
            let larger = slid.tiles().map(|(_, it)| it).filter(|&it| it > tile).min()?;
            (larger.value() <= 4 * tile.value() && patterns::touch(&slid, tile, larger))
                .then_some(larger)
        };
        let freed = (slid.empty_cells().count() - board.empty_cells().count()) as u8;
        let side = patterns::home_edge(&slid);

        if patterns::has_corner(&slid) && !patterns::has_corner(board) {
            return slid.top_tile().map(Self::TakesCorner);
        }
        if let Some(tile) = largest(&|tile| patterns::merges(board, way, tile)) {
            let made = tile.doubled()?;
            let merged = patterns::merging_cells(board, way)
                .into_iter()
                .filter(|&it| board.get(it) == Some(tile));
            let places = Vec::from_iter(merged.map(|cell| slide.destination(cell)));
            let mut around =
                places.iter().flat_map(|&cell| patterns::neighbours(board.shape(), cell));
            let larger = next_larger(made)
                .filter(|&larger| around.any(|cell| slid.get(cell) == Some(larger)));
            let has_twin = patterns::paired(&slid, made).any(|cell| places.contains(&cell));
            return Some(match larger {
                // New 4s find their twins by themselves.
                _ if has_twin && tile > Tile::TWO => Self::SetsUpMerge(tile),
                _ if freed > 1 => Self::FreesCells(freed),
                Some(larger) => Self::ExtendsChain { tile, larger },
                None => Self::Merges(tile),
            });
        }
        let is_new_pair =
            |tile| patterns::lines_up(&slid, tile) && !patterns::lines_up(board, tile);
        let joins =
            |tile| next_larger(tile).filter(|&larger| !patterns::touch(board, tile, larger));
        let is_unchanged = |&side: &Direction| {
            patterns::edge(board.shape(), side).all(|cell| board.get(cell) == slid.get(cell))
        };
        let locked = side
            .filter(|&side| patterns::is_locked(&slid, side) && !patterns::is_locked(board, side));
        locked
            .map(Self::LocksRow)
            .or_else(|| largest(&is_new_pair).map(Self::LinesUp))
            .or_else(|| {
                tiles.iter().find_map(|&tile| Some(Self::Joins { tile, larger: joins(tile)? }))
            })
            .or_else(|| side.filter(is_unchanged).map(Self::LeavesRow))
    }

    /// On the board before the move.
    fn marks(self, board: &Board, way: Direction) -> Vec<Cell> {
        let with = |tile| patterns::cells_with(board, tile);
        let merging = patterns::merging_cells(board, way);
        match self {
            Self::FreesCells(_) => merging,
            Self::SetsUpMerge(tile) | Self::ExtendsChain { tile, .. } | Self::Merges(tile) => {
                with(tile).filter(|cell| merging.contains(cell)).collect()
            }
            Self::TakesCorner(_) => board.top_tile().into_iter().flat_map(with).collect(),
            Self::LinesUp(tile) => with(tile).collect(),
            Self::Joins { tile, larger } => with(tile).chain(with(larger)).collect(),
            Self::LocksRow(side) | Self::LeavesRow(side) => {
                patterns::edge(board.shape(), side).collect()
            }
        }
    }
}
