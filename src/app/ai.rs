//! Routes the AI's moves to the board, to a race and to the daily's medals.

use std::time::Duration;

use twenty48_core::{Contest, Mover};

use super::{App, Event};
use crate::{coaching::FINAL_STEP, play::GameAction, text::Text};

/// At a shorter delay the eye can't follow single moves.
const SHORTEST_ANIMATED_DELAY: Duration = Duration::from_millis(50);

impl App {
    pub(super) fn leave_contest(&mut self) {
        self.session.leave_contest(self.device.player_mut(), self.clock.now());
        self.update_session();
    }

    pub(super) fn toggle_ai(&mut self) {
        if self.ai.is_playing() {
            return self.stop_ai();
        }
        self.leave_contest();
        self.tell_cost(Text::AiCost);
        self.handle(GameAction::KeepGoing);
        self.ai.start_autoplay();
        self.events.push(Event::AiStarted);
    }

    /// Once there are points to lose, the screen asks first instead.
    pub(super) fn tell_cost(&mut self, cost: Text) {
        if self.could_set_best() && self.game().moves() == 0 {
            self.confirm(cost);
        }
    }

    pub(super) fn stop_ai(&mut self) {
        if self.ai.stop_autoplay() {
            self.events.push(Event::AiStopped);
        }
    }

    pub(super) fn tick_ai(&mut self) {
        self.tick_coach();
        self.play_rival_moves();
        self.play_ai_moves();
        let game = Some(self.session.game()).filter(|_| self.is_playing());
        self.ai.schedule(game, self.device.settings(), self.now());
        self.award_medals();
    }

    /// Has the AI play the daily on the board, and any other whose medal isn't known yet.
    fn award_medals(&mut self) {
        let collection = &mut self.device.player_mut().collection;
        while let Some(day) = collection.dailies().awaiting_medal()
            && let Some(scores) = self.ai.medal_scores(day)
        {
            collection.award_medal(day, scores);
        }
        if let Some(Contest::Daily(day)) = self.session.game().contest() {
            self.ai.schedule_medals(day);
        }
        if let Some(day) = collection.dailies().awaiting_medal() {
            self.ai.schedule_medals(day);
        }
    }

    fn play_rival_moves(&mut self) {
        let now = self.clock.now();
        let moves = self.ai.take_due_rival_moves(self.session.game(), now.elapsed);
        if let Some(step) = self.session.play_rival(&moves, self.device.player_mut(), now) {
            let pace = (!self.game().phase().has_move_left()).then_some(FINAL_STEP);
            self.events.push(Event::RivalPlayed { step: step.into(), pace });
        }
    }

    fn play_ai_moves(&mut self) {
        let (now, delay) = (self.clock.now(), self.settings().ai_delay.duration());
        let moves = self.ai.take_due_moves(delay, now.elapsed);
        if !moves.is_empty() {
            let top_tile = self.game().board().top_tile();
            self.session.play(Mover::Ai, &moves, self.device.player_mut(), now);
            self.ai.note_played(self.session.game(), now.elapsed);
            let new_top_tile = self.game().board().top_tile().filter(|&it| Some(it) > top_tile);
            let step =
                (delay >= SHORTEST_ANIMATED_DELAY).then(|| self.game().last_step()).flatten();
            self.events.push(match step {
                Some(step) => Event::Played { step: step.into(), ai_pace: Some(delay) },
                None => Event::Raced { new_top_tile },
            });
            if self.game().is_over() {
                self.stop_ai();
            }
        }
        if self.ai.is_win_seen(self.session.game(), now.elapsed) {
            self.handle(GameAction::KeepGoing);
        }
    }
}
