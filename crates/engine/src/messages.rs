//! What the window and the AI's thread or worker say to each other.

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Dealer, Direction, Evaluation, Game, Level, MoveLimit, Skill, Tile};

use super::{Appraisal, Limits, MoveSample};
use crate::{ChanceRequest, Chances};

/// Names a job, so that reports on an abandoned one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(u64);

impl JobId {
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobCommand {
    /// Starting a job ends the one that is running.
    Start(Job),
    /// Also forgets a failed download, so that the next job tries again.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub limits: Limits,
    pub evaluation: Evaluation,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Play(PlayRequest),
    Race(PlayRequest, Level, MoveLimit),
    /// Grades boards, from the last to the first. The coach grades them if there is a goal, and
    /// otherwise the engine does.
    Appraise(Vec<Board>, Option<(Tile, Whose)>),
    Chances(ChanceRequest),
}

/// Whose chances the coach is to give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whose {
    Model(Skill),
    /// Those of the model player who is most like the one who made these moves.
    Like(MoveSample),
}

/// A request for many moves at once, so that the AI can play faster than frames are drawn. The job
/// runner plays them on its own copy of the game, and shows the engine only the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayRequest {
    pub board: Board,
    pub dealer: Dealer,
    pub moves_played: u64,
    pub moves_wanted: u32,
}

impl PlayRequest {
    pub const fn new(game: &Game, moves_wanted: u32) -> Self {
        Self {
            board: *game.board(),
            dealer: game.dealer(),
            moves_played: game.moves(),
            moves_wanted,
        }
    }

    /// Makes a move and deals its spawn. Returns whether the job goes on after that.
    pub(super) fn advance(&mut self, direction: Option<Direction>) -> bool {
        let Some((slid, _)) = direction.and_then(|way| self.board.slid(way)) else { return false };
        self.board = slid;
        self.moves_played += 1;
        self.moves_wanted -= 1;
        self.dealer.deal(self.moves_played, &mut self.board);
        self.moves_wanted > 0
    }
}

/// The next part of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobProgress {
    pub job: JobId,
    pub findings: Findings,
    pub finished: bool,
    /// Why the learned engine isn't there yet, on the web.
    pub download: Option<Download>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Findings {
    Moves(Vec<ChosenMove>),
    RaceMoves(Vec<Direction>),
    Appraisals(Vec<Appraisal>),
    /// Each replaces the one before.
    Chances(Chances),
}

/// One of the AI's moves, with what its search found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChosenMove {
    pub board: Board,
    pub direction: Direction,
    pub depth: u8,
    pub appraisal: Appraisal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Download {
    Percent(u8),
    Failed,
}
