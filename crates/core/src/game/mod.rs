//! One game: a start, a list of turns and a cursor.

mod clock;
mod contest;
mod excerpts;
mod history;
mod phase;
mod provenance;
mod ranking;
#[cfg(test)]
mod tests;
mod times;
mod transcript;
mod turn;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Cell, Dealer, Direction, Shape, Slide, Spawn, Tile};
pub use clock::Splits;
pub use contest::{
    Contest, Daily, Day, Level, Limit, MatchCode, Mode, MoveLimit, Rival, Threshold, TimeLimit,
    Timestamp,
};
use history::History;
pub use phase::Phase;
pub use provenance::{Help, Mover, Origin};
pub use ranking::AccountId;
pub use transcript::{Chunk, Fingerprint, MAX_COUNT, Transcript, TranscriptError};
pub use turn::Turn;

/// How a game stands after some number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

impl Snapshot {
    /// Whether a game with this start began with two new tiles, so that its large ones are the player's
    /// own work. The start of a very long game is a later move.
    pub fn is_from_opening(&self) -> bool {
        self.moves > 0 || self.board.sum() <= 8
    }

    /// The snapshot after `turn`, if that is legal here.
    fn after(&self, turn: Turn) -> Option<Self> {
        let (board, points) = self.board.slid(turn.direction)?;
        let board = board.with_spawn(turn.spawn)?;
        Some(Self { board, score: self.score + points, moves: self.moves + 1 })
    }
}

/// One turn in full: all that is needed to animate or to describe it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub before: Board,
    pub direction: Direction,
    pub slide: Slide,
    pub spawn: Spawn,
}

impl Step {
    /// The tiles that merges made, and where.
    pub fn merges(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.slide.board.tiles().filter(|&(cell, tile)| {
            let mut arrivals =
                self.before.tiles().filter(|&(from, _)| self.slide.destination(from) == cell);
            arrivals.next().is_some_and(|(_, arrived)| arrived != tile)
        })
    }
}

/// A game of 2048 that can be undone and redone.
///
/// The same seed and the same moves give the same game, on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Game {
    dealer: Dealer,
    origin: Origin,
    help: Help,
    /// The win has been acknowledged, or the goal was there from the start.
    past_goal: bool,
    contest: Option<Contest>,
    /// The account to which a server gave the seed.
    issued_to: Option<AccountId>,
    history: History,
    now: Snapshot,
}

impl Game {
    /// A game with its two starting tiles.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self::starting(Dealer { seed }.opening(shape), seed, Origin::ChosenSeed)
    }

    /// A game that starts from a given position, with no points.
    pub fn from_position(board: Board, seed: u64) -> Self {
        Self::starting(board, seed, Origin::SetUp)
    }

    /// A game whose seed the player didn't choose.
    pub fn dealt(shape: Shape, seed: u64) -> Self {
        Self { origin: Origin::Dealt, ..Self::new(shape, seed) }
    }

    fn starting(board: Board, seed: u64, origin: Origin) -> Self {
        let now = Snapshot { board, score: 0, moves: 0 };
        Self {
            dealer: Dealer { seed },
            origin,
            help: Help::default(),
            past_goal: board.top_tile() >= Some(board.shape().goal()),
            contest: None,
            issued_to: None,
            history: History::new(now),
            now,
        }
    }

    /// The tiles as they stand.
    pub const fn board(&self) -> &Board {
        &self.now.board
    }

    /// The sum of all the tiles that merges have made.
    pub const fn score(&self) -> u64 {
        self.now.score
    }

    /// The number of moves played and not undone.
    pub const fn moves(&self) -> u64 {
        self.now.moves
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.board().is_stuck()
    }

    /// Slides the tiles and spawns a new one, forgetting any moves that were undone.
    ///
    /// Returns `false`, and changes nothing, if no tile can move that way.
    pub fn play(&mut self, direction: Direction) -> bool {
        self.play_as(Mover::Player, direction, None)
    }

    /// `time` is how long the move took, if that is known.
    pub fn play_as(&mut self, mover: Mover, direction: Direction, time: Option<Duration>) -> bool {
        let is_open = self.contest.is_none_or(|contest| contest.has_move_left(&self.now));
        let Some((mut board, points)) = self.board().slid(direction).filter(|_| is_open) else {
            return false;
        };
        let moves = self.moves() + 1;
        let spawn = self.dealer.deal(moves, &mut board);
        self.help.note_move(mover, moves);
        self.history.record(&self.now, Turn { direction, spawn }, time);
        self.now = Snapshot { board, score: self.score() + points, moves };
        true
    }

    /// Takes a move back. Returns `false` if there is none to take back.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        self.now = self.history.snapshot(self.moves() - 1);
        self.help.undo = true;
        true
    }

    /// Plays an undone move again. Returns `false` if there is none.
    pub fn redo(&mut self) -> bool {
        if self.undone_moves() == 0 {
            return false;
        }
        self.now = self.history.snapshot(self.moves() + 1);
        true
    }

    /// Marks the game as one in which the coach was asked.
    pub const fn note_hint(&mut self) {
        self.help.hints = true;
    }

    /// Whether this is a fresh deal that nobody has touched.
    pub fn is_blank(&self) -> bool {
        self.origin == Origin::Dealt && self.history.last_move() == 0
    }

    pub fn can_undo(&self) -> bool {
        self.moves() > self.history.start().moves
    }

    pub fn undone_moves(&self) -> u64 {
        self.history.last_move() - self.moves()
    }

    /// A copy that stands at the last undone move.
    pub fn branch_at_end(&self) -> Self {
        let now = self.history.snapshot(self.history.last_move());
        Self { now, origin: self.origin.branched(), ..self.clone() }
    }

    /// The turn that led to the board as it stands.
    pub fn last_step(&self) -> Option<Step> {
        let earlier = self.can_undo().then(|| self.moves() - 1)?;
        let before = self.history.snapshot(earlier).board;
        let Turn { direction, spawn } = self.history.turn_after(earlier);
        Some(Step { before, direction, slide: before.slide(direction)?, spawn })
    }

    pub fn has_goal(&self) -> bool {
        self.board().top_tile() >= Some(self.shape().goal())
    }

    /// Acknowledges a fresh win. Returns `false` if there is none.
    pub fn keep_going(&mut self) -> bool {
        let fresh = self.phase() == Phase::Won;
        self.past_goal |= fresh;
        fresh
    }

    pub const fn now(&self) -> Snapshot {
        self.now
    }

    pub const fn shape(&self) -> Shape {
        self.board().shape()
    }

    pub const fn dealer(&self) -> Dealer {
        self.dealer
    }

    pub const fn origin(&self) -> Origin {
        self.origin
    }

    pub const fn help(&self) -> Help {
        self.help
    }
}
