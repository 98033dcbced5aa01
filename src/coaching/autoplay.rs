//! The AI playing the game on the board, at the pace that the player set.

use std::{collections::VecDeque, time::Duration};

use twenty48_core::{Evaluation, Game, Mover, Phase, SearchDepth};
use twenty48_engine::{ChosenMove, Download, Limits, PlayRequest, Work};
use twenty48_save::player::{Pace, Settings};

use super::{
    danger::{Danger, DangerLog, automatic_pace},
    jobs::{Jobs, Owner},
    readout::{Gauge, Readout},
};
use crate::{effect::Event, play::CurrentGameMut};

/// The time cap, which keeps depth 6 on a large board moving.
const MOVE_TIME: Duration = Duration::from_millis(200);

/// The most moves in one job. The search idles for about a frame between two jobs.
const MOST_MOVES_AHEAD: u32 = 4_000;

const MOST_MOVES_IN_FRAME: usize = 500;

/// A job covers this much playing time, and a late frame catches up by as much.
const SLACK: Duration = Duration::from_millis(50);

/// How long the win is shown while the AI plays on.
const WIN_SHOWN_FOR: Duration = Duration::from_millis(2500);

/// At a shorter delay the eye can't follow single moves.
const SHORTEST_ANIMATED_DELAY: Duration = Duration::from_millis(50);

/// A job at the automatic pace covers this many moves.
const MOVES_AHEAD: u32 = 16;

#[derive(Default)]
pub(super) struct Autoplay {
    /// Those that the moves were searched with.
    settings: Option<(Evaluation, SearchDepth)>,
    moves: VecDeque<ChosenMove>,
    download: Option<Download>,
    is_searching: bool,
    /// While it is paused, the single steps that are still to be made.
    steps: Option<u32>,
    gauge: Gauge,
    last_move_at: Option<Duration>,
    won_at: Option<Duration>,
}

/// The wait between moves, unless that depends on the move.
fn fixed_delay(settings: &Settings) -> Option<Duration> {
    match settings.ai_pace {
        Pace::Auto => None,
        Pace::Steady => Some(settings.ai_delay.duration()),
        Pace::Fastest => Some(Duration::ZERO),
    }
}

impl Autoplay {
    /// While it is paused, this is about the move to come.
    pub(super) fn readout(&self) -> Option<Readout> {
        let next = self.moves.front().filter(|_| self.is_paused());
        let next =
            next.map(|&chosen| Readout { chosen, download: self.download, moves_per_second: None });
        next.or(self.gauge.readout())
    }

    pub(super) const fn is_paused(&self) -> bool {
        self.steps.is_some()
    }

    pub(super) fn toggle_pause(&mut self) {
        self.steps = (!self.is_paused()).then_some(0);
        self.gauge.restart_pace();
    }

    pub(super) fn step(&mut self) {
        self.steps = Some(self.steps.unwrap_or(0) + 1);
    }

    /// Drops the moves that were found but not yet played, so that the search starts again.
    pub(super) fn restart(&mut self, jobs: &mut Jobs) {
        self.moves.clear();
        self.is_searching = false;
        jobs.cancel(Owner::Autoplay);
    }

    /// Makes a change of the AI's settings apply to its very next move.
    pub(super) fn follow_settings(&mut self, jobs: &mut Jobs, settings: &Settings) {
        let wanted = (settings.ai_engine, settings.ai_depth);
        if self.settings.replace(wanted).is_some_and(|old| old != wanted) {
            self.restart(jobs);
        }
    }

    pub(super) fn schedule(&mut self, jobs: &mut Jobs, game: &Game, settings: &Settings) {
        if self.is_searching || !self.moves.is_empty() {
            return;
        }
        self.is_searching = true;
        let moves_wanted = fixed_delay(settings).map_or(MOVES_AHEAD, |delay| {
            let moves_in_slack = SLACK.as_millis().checked_div(delay.as_millis());
            moves_in_slack.map_or(MOST_MOVES_AHEAD, |moves| moves as u32 + 1)
        });
        let limits = Limits::new(settings.ai_depth).within(MOVE_TIME);
        let play = PlayRequest::new(game, moves_wanted);
        jobs.start(Owner::Autoplay, Work::Play(play), limits, settings.ai_engine);
    }

    pub(super) fn receive(
        &mut self,
        moves: Vec<ChosenMove>,
        download: Option<Download>,
        is_last: bool,
    ) {
        self.moves.extend(moves);
        (self.download, self.is_searching) = (download, !is_last);
    }

    /// The wait before the next move, if there is one to make.
    fn delay(&self, settings: &Settings) -> Option<Duration> {
        let next = self.moves.front().filter(|_| self.steps != Some(0))?;
        Some(match self.is_paused() {
            true => 3 * SHORTEST_ANIMATED_DELAY,
            false => fixed_delay(settings).unwrap_or_else(|| automatic_pace(next)),
        })
    }

    pub(super) fn next_move_at(&self, settings: &Settings) -> Option<Duration> {
        let delay = self.delay(settings)?;
        Some(
            self.last_move_at
                .filter(|_| !self.is_paused())
                .map_or(Duration::ZERO, |last| last + delay),
        )
    }

    /// With the wait that came before it.
    fn take_due_move(
        &mut self,
        now: Duration,
        settings: &Settings,
    ) -> Option<(ChosenMove, Duration)> {
        let (due, delay) =
            (self.next_move_at(settings).filter(|&due| due <= now)?, self.delay(settings)?);
        // Counting from when the move was due keeps the pace true between frames.
        self.last_move_at = Some(if now - due < SLACK { due } else { now });
        self.steps = self.steps.map(|steps| steps - 1);
        Some((self.moves.pop_front()?, delay))
    }

    /// Makes the moves that are due.
    pub(super) fn play(
        &mut self,
        current: &mut CurrentGameMut<'_>,
        log: &mut DangerLog,
    ) -> Option<Event> {
        let (now, settings) = (current.now, current.device.settings());
        let due = Vec::from_iter(
            std::iter::from_fn(|| self.take_due_move(now.elapsed, settings))
                .take(MOST_MOVES_IN_FRAME),
        );
        let &(last, delay) = due.last()?;
        let before = current.session.game().now();
        (before.moves..)
            .zip(&due)
            .for_each(|(moves, (chosen, _))| log.add(moves, Danger::of(chosen)));
        let moves = Vec::from_iter(due.iter().map(|(chosen, _)| chosen.direction));
        current.session.play(Mover::Ai, &moves, current.device.player_mut(), now);

        let game = current.session.game();
        self.gauge.observe(now.elapsed, game.moves(), last, self.download);
        Some(match (delay >= SHORTEST_ANIMATED_DELAY).then(|| game.last_step()).flatten() {
            Some(step) => Event::Played { step: step.into(), ai_pace: Some(delay) },
            None => Event::AiFastForwarded {
                new_top_tile: game
                    .board()
                    .top_tile()
                    .filter(|&tile| Some(tile) > before.board.top_tile()),
            },
        })
    }

    /// Whether the game has been won for long enough that the player has seen it.
    pub(super) fn is_win_seen(&mut self, game: &Game, now: Duration) -> bool {
        game.phase() == Phase::Won && now >= *self.won_at.get_or_insert(now) + WIN_SHOWN_FOR
    }
}
