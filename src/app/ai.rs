//! Routes the AI's moves to the board, and the coach's advice to the game that it is about.

use std::time::Duration;

use super::{App, Event};
use crate::{
    analysis::{Advice, FINAL_STEP},
    game::Mover,
    player::Setting,
    screens::Replay,
};

/// At a shorter delay the eye can't follow single moves.
const SHORTEST_ANIMATED_DELAY: Duration = Duration::from_millis(50);

impl App {
    pub(super) fn toggle_ai(&mut self) {
        if self.ai.is_playing() {
            return self.stop_ai();
        }
        self.keep_going();
        self.ai.start_autoplay();
        self.events.push(Event::AiStarted);
    }

    pub(super) fn stop_ai(&mut self) {
        if self.ai.stop_autoplay() {
            self.events.push(Event::AiStopped);
        }
    }

    pub(super) fn toggle_hint(&mut self) {
        if self.hint().is_none() {
            return self.ai.show_hint(self.game().now());
        }
        self.ai.hide_hint();
        self.set(Setting::Hints(false));
    }

    pub(super) fn tick_ai(&mut self) {
        match self.hint() {
            Some(_) => {}
            None if self.settings.hints && self.may_hint() => self.ai.show_hint(self.game().now()),
            None => self.ai.hide_hint(),
        }
        for advice in self.ai.poll(self.now()) {
            self.record_advice(advice);
        }
        self.play_rival_moves();
        self.play_ai_moves();
        let game = Some(self.library.game()).filter(|_| self.is_playing());
        self.ai.schedule(game, &self.settings, self.now());
    }

    fn record_advice(&mut self, advice: Advice) {
        match advice {
            Advice::Hint { is_new } => {
                self.library.note_hint(self.library.id());
                self.events.extend(is_new.then_some(Event::Hinted));
            }
            Advice::Grades => {
                if let Some(game) = self.replay().and_then(Replay::unfinished_source) {
                    self.library.note_hint(game);
                }
            }
            Advice::ReviewFinished(accuracy) => {
                if let Some(game) = self.replay().and_then(|replay| replay.source) {
                    self.library.rate(game, accuracy);
                }
                self.events.push(Event::Reviewed);
            }
        }
    }

    fn play_rival_moves(&mut self) {
        let (moves, mut last) =
            (self.ai.take_due_rival_moves(self.library.game(), self.now()), None);
        self.library.edit(self.clock.timestamp(), |game| {
            moves.into_iter().for_each(|direction| last = game.play_rival(direction));
            last.is_some()
        });
        if let Some(step) = last {
            let pace = (!self.game().phase().has_move_left()).then_some(FINAL_STEP);
            self.events.push(Event::RivalPlayed { step: step.into(), pace });
            self.report_outcome();
        }
    }

    fn play_ai_moves(&mut self) {
        let (now, delay) = (self.now(), self.settings.ai_delay.duration());
        let moves = self.ai.take_due_moves(delay, now);
        if !moves.is_empty() {
            let (top_tile, outcome) = (self.game().board().top_tile(), self.outcome());
            moves.into_iter().for_each(|direction| _ = self.play(Mover::Ai, direction));
            self.ai.note_played(self.library.game(), now);
            if delay >= SHORTEST_ANIMATED_DELAY {
                self.report_move(Some(delay));
            } else {
                let new_top_tile = self.game().board().top_tile().filter(|&it| Some(it) > top_tile);
                self.events.push(Event::Raced { new_top_tile });
            }
            if self.game().is_over() {
                self.stop_ai();
            }
            if self.outcome() != outcome {
                self.report_outcome();
            }
        }
        if self.ai.is_win_seen(self.library.game(), now) {
            self.keep_going();
        }
    }
}
