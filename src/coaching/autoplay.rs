//! The AI playing the game on the board, at the pace that the player set.

use std::{collections::VecDeque, time::Duration};

use twenty48_core::{Direction, Evaluation, Game, Mover, Phase, SearchDepth};
use twenty48_engine::{Appraisal, Limits, PlayRequest, Work};
use twenty48_save::player::{Delay, Settings};

use super::{
    jobs::{Jobs, Owner},
    readout::{Gauge, Readout, SearchResult},
};
use crate::{effect::Event, play::CurrentGameMut};

/// The time cap, which keeps depth 6 on a large board moving.
const MOVE_TIME: Duration = Duration::from_millis(200);

/// The most moves in one job, and so the most that one frame has to play.
const MOST_MOVES_AHEAD: u32 = 500;

/// A job covers this much playing time, and a late frame catches up by as much.
const SLACK: Duration = Duration::from_millis(50);

/// How long the win is shown while the AI plays on.
const WIN_SHOWN_FOR: Duration = Duration::from_millis(2500);

/// At a shorter delay the eye can't follow single moves.
const SHORTEST_ANIMATED_DELAY: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Autoplay {
    /// Those that the moves were searched with.
    settings: Option<(Evaluation, SearchDepth, Delay)>,
    moves: VecDeque<Direction>,
    /// The search behind the last of those moves.
    result: Option<SearchResult>,
    is_searching: bool,
    gauge: Gauge,
    last_move_at: Option<Duration>,
    won_at: Option<Duration>,
}

impl Autoplay {
    pub(super) const fn readout(&self) -> Option<&Readout> {
        self.gauge.readout()
    }

    /// Drops the moves that were found but not yet played, so that the search starts again.
    pub(super) fn restart(&mut self, jobs: &mut Jobs) {
        self.moves.clear();
        self.is_searching = false;
        jobs.cancel(Owner::Autoplay);
    }

    /// Makes a change of the AI's settings apply to its very next move.
    pub(super) fn follow_settings(&mut self, jobs: &mut Jobs, settings: &Settings) {
        let wanted = (settings.ai_engine, settings.ai_depth, settings.ai_delay);
        if self.settings.replace(wanted).is_some_and(|old| old != wanted) {
            self.restart(jobs);
        }
    }

    pub(super) fn schedule(&mut self, jobs: &mut Jobs, game: &Game, settings: &Settings) {
        if self.is_searching || !self.moves.is_empty() {
            return;
        }
        self.is_searching = true;
        let moves_in_slack =
            SLACK.as_millis().checked_div(settings.ai_delay.duration().as_millis());
        let play = PlayRequest {
            board: *game.board(),
            dealer: game.dealer(),
            moves_played: game.moves(),
            moves_wanted: moves_in_slack.map_or(MOST_MOVES_AHEAD, |moves| moves as u32 + 1),
        };
        let limits = Limits::new(settings.ai_depth).within(MOVE_TIME);
        jobs.start(Owner::Autoplay, Work::Play(play), limits, settings.ai_engine);
    }

    pub(super) fn receive(&mut self, moves: Vec<Direction>, result: SearchResult, is_last: bool) {
        self.moves.extend(moves);
        (self.result, self.is_searching) = (Some(result), !is_last);
    }

    pub(super) fn next_move_at(&self, delay: Duration) -> Option<Duration> {
        self.moves.front().map(|_| self.last_move_at.map_or(Duration::ZERO, |last| last + delay))
    }

    fn take_due_move(&mut self, now: Duration, delay: Duration) -> Option<Direction> {
        let due = self.next_move_at(delay).filter(|&due| due <= now)?;
        // Counting from when the move was due keeps the pace true between frames.
        self.last_move_at = Some(if now - due < SLACK { due } else { now });
        self.moves.pop_front()
    }

    /// Makes the moves that are due.
    pub(super) fn play(&mut self, current: &mut CurrentGameMut<'_>) -> Option<Event> {
        let (now, delay) = (current.now, current.device.settings().ai_delay.duration());
        let moves = Vec::from_iter(std::iter::from_fn(|| self.take_due_move(now.elapsed, delay)));
        if moves.is_empty() {
            return None;
        }
        let top_tile = current.session.game().board().top_tile();
        current.session.play(Mover::Ai, &moves, current.device.player_mut(), now);
        let game = current.session.game();
        Some(match game.last_step().filter(|_| delay >= SHORTEST_ANIMATED_DELAY) {
            Some(step) => Event::Played { step: step.into(), ai_pace: Some(delay) },
            None => Event::AiFastForwarded {
                new_top_tile: game.board().top_tile().filter(|&tile| Some(tile) > top_tile),
            },
        })
    }

    /// Updates the readout after moves. If it now describes the last move, returns that appraisal.
    pub(super) fn note_played(&mut self, game: &Game, now: Duration) -> Option<Appraisal> {
        let result = self.result?;
        let is_updated = self.gauge.observe(now, game.moves(), result);
        (is_updated && self.moves.is_empty()).then_some(result.appraisal)
    }

    /// Whether the game has been won for long enough that the player has seen it.
    pub(super) fn is_win_seen(&mut self, game: &Game, now: Duration) -> bool {
        game.phase() == Phase::Won && now >= *self.won_at.get_or_insert(now) + WIN_SHOWN_FOR
    }
}
