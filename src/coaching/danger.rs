//! How near the AI is to losing, and the pace that follows from that.

use std::{collections::VecDeque, time::Duration};

use twenty48_core::Tile;
use twenty48_engine::ChosenMove;

/// The chart has the worst danger of each stretch of this many moves, for so many stretches.
const STRETCH: u64 = 50;
const STRETCHES: usize = 100;

/// A loss is traced back over this many moves.
const RECENT_MOVES: usize = 200;

/// The wait before a move that is safe, and before one in the worst danger or with a large merge.
const HURRIED: Duration = Duration::from_millis(12);
const SLOW: Duration = Duration::from_millis(260);

/// A smaller tile is made too often to slow down for.
const SMALLEST_WATCHED_TILE: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Danger {
    /// The chance of losing within a few hundred moves, which only the 4×4 network knows.
    Odds(f32),
    /// The cells that are free after the move, and all cells.
    Crowding { free: usize, cells: usize },
}

impl Danger {
    pub(crate) fn of(&ChosenMove { board, direction, appraisal, .. }: &ChosenMove) -> Self {
        let crowding = || {
            let free = board.slid(direction).map_or(0, |(slid, _)| slid.empty_cells().count());
            Self::Crowding { free, cells: board.shape().cell_count() }
        };
        appraisal
            .risk(&board, direction)
            .map_or_else(crowding, |it| Self::Odds(it.of_losing_soon()))
    }

    /// From 0 to 1: the chance, or the share of the cells that are taken.
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Odds(risk) => risk,
            Self::Crowding { free, cells } => 1.0 - free as f32 / cells as f32,
        }
    }

    /// From 0 for a safe board to 1 for one that may well be lost.
    pub(crate) fn alarm(self) -> f32 {
        match self {
            Self::Odds(risk) => (risk / 0.3).min(1.0),
            Self::Crowding { free, .. } => [1.0, 0.6, 0.2].get(free).copied().unwrap_or(0.0),
        }
    }
}

/// The wait before a move at the automatic pace.
pub(super) fn automatic_pace(chosen: &ChosenMove) -> Duration {
    let next = chosen.board.top_tile().and_then(Tile::doubled).map_or(u64::MAX, Tile::value);
    let is_merging = next >= SMALLEST_WATCHED_TILE && chosen.board.sum() >= next;
    let alarm = Danger::of(chosen).alarm().max(if is_merging { 0.6 } else { 0.0 });
    SLOW.mul_f32(alarm).max(HURRIED)
}

/// The new tile that did most to lose a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setback {
    /// The move that it followed.
    pub(crate) moves: u64,
    /// The chance of losing before it and after it.
    pub(crate) risks: [f32; 2],
}

/// The dangers of the AI's latest moves in one game, each with the number of moves before it.
#[derive(Default)]
pub(crate) struct DangerLog {
    stretches: VecDeque<(u64, f32)>,
    recent: VecDeque<(u64, Danger)>,
}

impl DangerLog {
    pub(super) fn add(&mut self, moves: u64, danger: Danger) {
        let is_alike = |&(last, other): &(u64, Danger)| {
            last < moves && std::mem::discriminant(&other) == std::mem::discriminant(&danger)
        };
        if !self.recent.back().is_some_and(is_alike) {
            *self = Self::default();
        }
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_MOVES));
        self.recent.push_back((moves, danger));
        match self.stretches.back_mut() {
            Some(last) if last.0 / STRETCH == moves / STRETCH => {
                last.1 = last.1.max(danger.share())
            }
            _ => self.stretches.push_back((moves, danger.share())),
        }
        self.stretches.drain(..self.stretches.len().saturating_sub(STRETCHES));
    }

    pub(crate) fn stretches(&self) -> impl Iterator<Item = (u64, f32)> {
        self.stretches.iter().copied()
    }

    /// Whether move `number` was the AI's last.
    pub(crate) fn ends_with(&self, number: u64) -> bool {
        self.recent.back().is_some_and(|&(moves, _)| moves + 1 == number)
    }

    /// For a game that was lost after the last move.
    pub(crate) fn setback(&self) -> Option<Setback> {
        let odds = |danger| if let Danger::Odds(risk) = danger { Some(risk) } else { None };
        let later = self.recent.iter().skip(1).map(|it| odds(it.1)).chain([Some(1.0)]);
        let steps = self.recent.iter().zip(later).filter_map(|(&(moves, danger), after)| {
            Some(Setback { moves: moves + 1, risks: [odds(danger)?, after?] })
        });
        steps.max_by(|a, b| (a.risks[1] - a.risks[0]).total_cmp(&(b.risks[1] - b.risks[0])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_is_traced_to_the_tile_that_raised_the_risk_most_and_undo_starts_anew() {
        let mut log = DangerLog::default();
        for (moves, risk) in (100..).zip([0.05, 0.1, 0.7, 0.6, 0.8]) {
            log.add(moves, Danger::Odds(risk));
        }
        assert_eq!(log.setback(), Some(Setback { moves: 102, risks: [0.1, 0.7] }));
        assert!(log.ends_with(105) && log.stretches().eq([(100, 0.8)]));
        log.add(90, Danger::Odds(0.2));
        assert_eq!(log.setback(), Some(Setback { moves: 91, risks: [0.2, 1.0] }));
    }
}
