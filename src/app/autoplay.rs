//! Asks the AI for moves, and plays them at the pace that the player set.

use std::{collections::VecDeque, time::Duration};

use super::{
    App, Event, Outcome, Readout,
    readout::{Gauge, Thought},
};
use crate::{
    ai::{Limits, Play, Work},
    game::Mover,
    rules::Direction,
};

/// The time cap, which keeps depth 6 on a large board moving.
const MOVE_TIME: Duration = Duration::from_millis(200);

/// The most moves in one job, and so the most that one frame can be handed.
const MOST_MOVES_AHEAD: u32 = 500;

/// A job covers this much play, and a late frame catches up by as much.
const SLACK: Duration = Duration::from_millis(50);

/// At a shorter delay the eye can't follow single moves.
const SHORTEST_SHOWN_DELAY: Duration = Duration::from_millis(50);

/// How long the win overlay stays while the AI plays on beneath it.
const WIN_SHOWN_FOR: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub(super) struct Run {
    moves: VecDeque<Direction>,
    /// What came with the last of those.
    thought: Option<Thought>,
    gauge: Gauge,
    job_finished: bool,
    last_move_at: Option<Duration>,
    won_at: Option<Duration>,
}

impl Run {
    fn next_move_at(&self, delay: Duration) -> Option<Duration> {
        self.moves.front().map(|_| self.last_move_at.map_or(Duration::ZERO, |last| last + delay))
    }

    fn take_due_move(&mut self, now: Duration, delay: Duration) -> Option<Direction> {
        let due = self.next_move_at(delay).filter(|&due| due <= now)?;
        // Counting from when it was due keeps the pace true between frames.
        self.last_move_at = Some(if now - due < SLACK { due } else { now });
        self.moves.pop_front()
    }
}

impl App {
    pub(crate) const fn is_ai_running(&self) -> bool {
        self.run.is_some()
    }

    /// Whether the AI has to share the drawing thread, and so searches less.
    pub(crate) const fn is_ai_hurried(&self) -> bool {
        self.is_ai_running() && !self.ai.is_in_background()
    }

    pub(crate) fn ai_readout(&self) -> Option<&Readout> {
        self.run.as_ref()?.gauge.readout.as_ref()
    }

    pub(super) fn start_ai(&mut self) {
        self.keep_going();
        self.run = Some(Run::default());
        self.events.push(Event::AiStarted);
        self.ask_ai();
    }

    pub(super) fn stop_ai(&mut self) {
        if self.run.take().is_some() {
            self.ai.stop();
            self.events.push(Event::AiStopped);
        }
    }

    /// Starts a job from the board as it stands, and forgets any other.
    pub(super) fn ask_ai(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.moves.clear();
        run.job_finished = false;
        let game = self.library.game();
        let moves_in_slack =
            SLACK.as_millis().checked_div(self.settings.ai_delay.duration().as_millis());
        let play = Play {
            board: *game.board(),
            dealer: game.dealer(),
            moves_played: game.moves(),
            moves_wanted: moves_in_slack.map_or(MOST_MOVES_AHEAD, |moves| moves as u32 + 1),
        };
        let limits = Limits::depth(self.settings.ai_depth.get()).within(MOVE_TIME);
        self.ai.start(Work::Play(play), limits, self.settings.ai_engine);
    }

    pub(super) fn queue_ai_moves(&mut self, moves: Vec<Direction>, thought: Thought, last: bool) {
        if let Some(run) = &mut self.run {
            run.moves.extend(moves);
            (run.thought, run.job_finished) = (Some(thought), last);
        }
    }

    pub(super) fn advance_ai(&mut self) {
        self.play_due_moves();

        let (now, outcome) = (self.now(), self.outcome());
        let Some(run) = &mut self.run else { return };
        let needs_job = run.job_finished && run.moves.is_empty();
        match (outcome, run.won_at) {
            (Some(Outcome::Over), _) => {
                self.stop_ai();
                self.report_outcome();
            }
            (Some(Outcome::Won), None) => {
                run.won_at = Some(now);
                self.report_outcome();
            }
            (Some(Outcome::Won), Some(won_at)) if now >= won_at + WIN_SHOWN_FOR => {
                self.keep_going()
            }
            _ => {}
        }
        if needs_job {
            self.ask_ai();
        }
    }

    fn play_due_moves(&mut self) {
        let (now, delay) = (self.now(), self.settings.ai_delay.duration());
        let top_tile = self.game().board().top_tile();
        let mut played = false;
        while let Some(direction) = self.run.as_mut().and_then(|run| run.take_due_move(now, delay))
        {
            played |= self.play(Mover::Ai, direction);
        }
        if !played {
            return;
        }
        let moment = self.game().now();
        if let Some(Run { gauge, thought: Some(thought), moves, .. }) = &mut self.run
            && gauge.observe(now, moment.moves, *thought)
            && moves.is_empty()
        {
            self.hints.trace(moment, &thought.appraisal);
        }
        if delay >= SHORTEST_SHOWN_DELAY {
            self.report_move(Some(delay));
        } else {
            let new_top_tile = self.game().board().top_tile().filter(|&tile| Some(tile) > top_tile);
            self.events.push(Event::Raced { new_top_tile });
        }
    }

    pub(super) fn next_ai_move(&self) -> Option<Duration> {
        self.run.as_ref()?.next_move_at(self.settings.ai_delay.duration())
    }
}
