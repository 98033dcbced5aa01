//! A player's chance of a goal after each move, measured by playing the board out.
//!
//! A network gives a first estimate at once. Each game that is played out then corrects it, so the
//! figures get sharper for as long as the search goes on. `docs/ai.md` has the details.

mod estimate;
mod playout;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Cell, Dealer, Direction, Skill, Spawn, Tile};

pub use estimate::Chance;

use crate::{Appraisal, Basis, Coach, Engine, Limits, Question};
use estimate::Estimate;
use playout::Playout;

/// The moves in a line, the first included.
const LINE_LENGTH: usize = 6;

/// The search ends once every figure is within this of what endless play would give.
const SHARP_ENOUGH: f32 = 0.01;

/// The AI's moves that start this close to its best share that move's games. Separate games would
/// set them apart by luck alone.
const CLOSE: f32 = 0.01;

/// Whose chances are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerLevel {
    /// One of the coach's model players.
    Model(Skill),
    /// The engine on Auto.
    Ai,
}

impl PlayerLevel {
    pub const ALL: [Self; 4] = [
        Self::Model(Skill::Beginner),
        Self::Model(Skill::Improver),
        Self::Model(Skill::Strong),
        Self::Ai,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Model(skill) => skill.name(),
            Self::Ai => "ai",
        }
    }

    /// The largest tile that it has a chance for.
    pub const fn largest_goal(self) -> Tile {
        match self {
            Self::Model(_) => *Coach::GOALS.end(),
            Self::Ai => Tile::constant(16),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChanceRequest {
    pub board: Board,
    /// Larger than any tile on the board.
    pub goal: Tile,
    pub level: PlayerLevel,
    /// With the number of moves played, it gives the new tiles of the lines.
    pub dealer: Dealer,
    pub moves_played: u64,
    /// The board's newest tile, if other places for it are to be compared.
    pub new_tile: Option<Spawn>,
    /// How far the search may go, in millions of boards. A core takes about 25 a second.
    pub effort: u32,
}

impl ChanceRequest {
    /// For a board that is part of no game.
    pub const fn new(board: Board, goal: Tile, level: PlayerLevel, effort: u32) -> Self {
        let dealer = Dealer { seed: 0 };
        Self { board, goal, level, dealer, moves_played: 0, new_tile: None, effort }
    }
}

/// Where the figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChanceSource {
    /// Games that this player played out. The AI stands in where the coach doesn't know the board.
    Games(PlayerLevel),
    /// Games in which every move came from a table of perfect play.
    Table,
    /// The board is solved, and the figures are those of perfect play.
    Solved,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveChance {
    pub direction: Direction,
    /// `None` until a game has ended, on a board that has no network.
    pub chance: Option<Chance>,
    /// The best moves after it.
    pub line: Vec<Direction>,
}

/// What the newest tile would come to on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellChance {
    pub cell: Cell,
    /// The first estimate for the best move after it, where there is one.
    pub chance: Option<f32>,
    /// That estimate, or else a value that only compares with those of the other cells.
    pub value: f32,
}

/// What the search has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub source: ChanceSource,
    /// The legal moves, the best first.
    pub moves: Vec<MoveChance>,
    pub cells: Vec<CellChance>,
    pub games: u64,
}

/// One look at a board, without playing it out.
struct Look {
    appraisal: Appraisal,
    chances: [Option<f32>; 4],
}

impl Look {
    fn best_chance(&self) -> Option<f32> {
        self.appraisal.best().and_then(|best| self.chances[best as usize])
    }
}

struct Candidate {
    direction: Direction,
    first_chance: Option<f32>,
    line: Vec<Direction>,
    estimate: Estimate,
}

/// Answers a [`ChanceRequest`] in steps, each of which searches about one board.
pub struct ChanceSearch {
    request: ChanceRequest,
    /// `None` until the first look.
    source: Option<ChanceSource>,
    /// In the order of the first look, the best first.
    candidates: Vec<Candidate>,
    /// The lines that are still growing: each one's candidate, and the board that it has got to.
    open_lines: Vec<(usize, Board)>,
    open_cells: Vec<Cell>,
    cells: Vec<CellChance>,
    /// With the index of its candidate.
    playout: Option<(usize, Playout)>,
    boards_searched: u64,
}

impl ChanceSearch {
    pub fn new(request: ChanceRequest) -> Self {
        let ChanceRequest { board, new_tile, .. } = request;
        let open_cells = new_tile.iter().flat_map(|spawn| board.empty_cells().chain([spawn.cell]));
        Self {
            request,
            source: None,
            candidates: Vec::new(),
            open_lines: Vec::new(),
            open_cells: open_cells.collect(),
            cells: Vec::new(),
            playout: None,
            boards_searched: 0,
        }
    }

    /// The whole search at once.
    pub fn run(request: ChanceRequest, engine: &mut Engine, coach: &mut Coach) -> Chances {
        let mut search = Self::new(request);
        while search.step(engine, coach) {}
        search.chances().expect("the first steps look at the board")
    }

    /// Returns `false` if nothing was left to do.
    pub fn step(&mut self, engine: &mut Engine, coach: &mut Coach) -> bool {
        if self.source.is_none() {
            self.take_first_look(engine, coach);
        } else if let Some(&(index, board)) = self.open_lines.last() {
            self.extend_line(index, board, engine, coach);
        } else if let Some(&cell) = self.open_cells.last() {
            self.try_cell(cell, engine, coach);
        } else {
            return self.play_on(engine);
        }
        true
    }

    /// `None` until the first look.
    pub fn chances(&self) -> Option<Chances> {
        let source = self.source?;
        let describe = |(index, candidate): (usize, &Candidate)| {
            let sampled = &self.candidates[self.sampled_for(index)];
            let gap = candidate.first_chance.zip(sampled.first_chance).map(|(own, its)| own - its);
            let ChanceRequest { board, goal, .. } = self.request;
            let is_made =
                board.slid(candidate.direction).is_some_and(|(it, _)| it.top_tile() >= Some(goal));
            let chance = match source {
                _ if is_made => Some(Chance::exact(1.0)),
                ChanceSource::Solved => candidate.first_chance.map(Chance::exact),
                _ => sampled.estimate.chance().map(|it| it.shifted(gap.unwrap_or(0.0))),
            };
            MoveChance { direction: candidate.direction, chance, line: candidate.line.clone() }
        };
        let mut moves = Vec::from_iter(self.candidates.iter().enumerate().map(describe));
        // A move passes another only when it is surely better, so that luck doesn't shuffle them.
        for end in (1..moves.len()).rev() {
            for index in 0..end {
                let chances = moves[index].chance.zip(moves[index + 1].chance);
                if chances.is_some_and(|(upper, lower)| lower.is_surely_above(upper)) {
                    moves.swap(index, index + 1);
                }
            }
        }
        let games = self.candidates.iter().map(|it| it.estimate.games()).sum();
        Some(Chances { source, moves, cells: self.cells.clone(), games })
    }

    /// `None` means that a few milliseconds went into solving the board: ask again.
    fn look(&self, board: &Board, engine: &mut Engine, coach: &mut Coach) -> Option<Look> {
        let ChanceRequest { goal, level, .. } = self.request;
        if Coach::solves(board) {
            let appraisal = coach.solve(board, Some(goal))?;
            return Some(Look { appraisal, chances: appraisal.values });
        }
        let appraisal = match level {
            PlayerLevel::Model(skill) if Coach::has_chances(board) => {
                let question = Some(Question { goal, skill });
                coach.appraise(board, question, engine, Coach::limits(board.shape()))?
            }
            _ => Appraisal::estimated(board, &engine.analyse(board, Limits::auto())),
        };
        let chances = Direction::ALL
            .map(|way| appraisal.chance(way).or_else(|| appraisal.ai_chance(board, way, goal)));
        Some(Look { appraisal, chances })
    }

    fn take_first_look(&mut self, engine: &mut Engine, coach: &mut Coach) {
        let board = self.request.board;
        let Some(Look { appraisal, chances }) = self.look(&board, engine, coach) else { return };
        let source = match appraisal.basis {
            Basis::Exact => ChanceSource::Solved,
            Basis::Chance => ChanceSource::Games(self.request.level),
            _ if engine.has_table_for(&board) => ChanceSource::Table,
            _ => ChanceSource::Games(PlayerLevel::Ai),
        };
        for (direction, _) in appraisal.ranking() {
            let Some(next) = self.after(&board, direction, 1) else { continue };
            let first_chance = chances[direction as usize];
            let estimate = match first_chance.zip(appraisal.risk(&board, direction)) {
                Some((chance, risk)) => Estimate::of_ai(chance, risk),
                None => Estimate::new(first_chance),
            };
            self.open_lines.push((self.candidates.len(), next));
            self.candidates.push(Candidate { direction, first_chance, line: Vec::new(), estimate });
        }
        self.source = Some(source);
    }

    /// The board after the move that is number `place` in a line, with its new tile.
    fn after(&self, board: &Board, direction: Direction, place: usize) -> Option<Board> {
        let (mut next, _) = board.slid(direction)?;
        self.request.dealer.deal(self.request.moves_played + place as u64, &mut next);
        Some(next)
    }

    fn extend_line(&mut self, index: usize, board: Board, engine: &mut Engine, coach: &mut Coach) {
        let length = 1 + self.candidates[index].line.len();
        let best = match length < LINE_LENGTH && board.top_tile() < Some(self.request.goal) {
            true => {
                let Some(look) = self.look(&board, engine, coach) else { return };
                look.appraisal.best()
            }
            false => None,
        };
        self.open_lines.pop();
        self.candidates[index].line.extend(best);
        let next = best.and_then(|best| self.after(&board, best, length + 1));
        self.open_lines.extend(next.map(|next| (index, next)));
    }

    fn try_cell(&mut self, cell: Cell, engine: &mut Engine, coach: &mut Coach) {
        let ChanceRequest { mut board, new_tile, .. } = self.request;
        if let Some(spawn) = new_tile {
            board.set(spawn.cell, None);
            board.set(cell, Some(spawn.tile));
        }
        let Some(look) = self.look(&board, engine, coach) else { return };
        let chance = if board.is_stuck() { Some(0.0) } else { look.best_chance() };
        let value = chance.unwrap_or(look.appraisal.best_value());
        self.cells.push(CellChance { cell, chance, value });
        self.open_cells.pop();
    }

    /// The candidate whose games stand for this one.
    fn sampled_for(&self, index: usize) -> usize {
        let [best, own] = [0, index].map(|it| self.candidates[it].first_chance);
        let is_close = best.zip(own).is_some_and(|(best, own)| best - own < CLOSE);
        if is_close && self.source == Some(ChanceSource::Games(PlayerLevel::Ai)) {
            0
        } else {
            index
        }
    }

    /// The least certain candidate, if any needs more games. The best one counts double.
    fn least_certain(&self) -> Option<usize> {
        let sampled = (0..self.candidates.len()).filter(|&index| self.sampled_for(index) == index);
        let doubts = sampled.map(|index| (index, self.candidates[index].estimate.luck_margin()));
        let weight = |&(index, doubt): &(usize, f32)| if index == 0 { 2.0 * doubt } else { doubt };
        let open = doubts.filter(|&(_, doubt)| doubt > SHARP_ENOUGH);
        Some(open.max_by(|a, b| weight(a).total_cmp(&weight(b)))?.0)
    }

    fn play_on(&mut self, engine: &mut Engine) -> bool {
        let ChanceRequest { board, goal, effort, .. } = self.request;
        let level = match self.source {
            _ if self.boards_searched >= 1_000_000 * u64::from(effort) => return false,
            Some(ChanceSource::Games(level)) => level,
            Some(ChanceSource::Table) => PlayerLevel::Ai,
            Some(ChanceSource::Solved) | None => return false,
        };
        let next = self.playout.take().or_else(|| {
            let index = self.least_certain()?;
            let Candidate { direction, estimate, .. } = &self.candidates[index];
            Some((index, Playout::new(board, *direction, goal, estimate.games())))
        });
        let Some((index, mut playout)) = next else { return false };
        match playout.step(level, engine, &mut self.boards_searched) {
            Some(outcome) => self.candidates[index].estimate.add(outcome),
            None => self.playout = Some((index, playout)),
        }
        true
    }
}
