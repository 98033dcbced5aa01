//! Routes the AI's moves to the board, and the coach's advice to the game that it is about.

use std::time::Duration;

use super::{App, Event};
use crate::{
    analysis::{Advice, FINAL_STEP},
    game::{Contest, Mover},
    player::{GameRef, Setting},
    screens::Replay,
    session::GameAction,
    text::Text,
};

/// At a shorter delay the eye can't follow single moves.
const SHORTEST_ANIMATED_DELAY: Duration = Duration::from_millis(50);

impl App {
    fn leave_contest(&mut self) {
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
    fn tell_cost(&mut self, cost: Text) {
        if self.could_set_best() && self.game().moves() == 0 {
            self.confirm(cost);
        }
    }

    pub(super) fn stop_ai(&mut self) {
        if self.ai.stop_autoplay() {
            self.events.push(Event::AiStopped);
        }
    }

    pub(super) fn toggle_hint(&mut self) {
        if self.hint().is_some() {
            self.ai.hide_hint();
            return self.set(Setting::Hints(false));
        }
        self.leave_contest();
        self.ai.show_hint(self.game().now());
    }

    pub(super) fn tick_ai(&mut self) {
        match self.hint() {
            Some(_) => {}
            None if self.settings().hints && self.may_hint() => {
                self.ai.show_hint(self.game().now())
            }
            None => self.ai.hide_hint(),
        }
        for advice in self.ai.poll(self.now()) {
            self.store_advice(advice);
        }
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

    fn store_advice(&mut self, advice: Advice) {
        match advice {
            Advice::Hint { is_new } => {
                self.tell_cost(Text::HintCost);
                self.mark_hinted(Some(self.at()));
                self.events.extend(is_new.then_some(Event::Hinted));
            }
            Advice::Grades if self.replay().is_some_and(Replay::is_unfinished) => {
                self.mark_hinted(self.shown_record())
            }
            Advice::Grades => {}
            Advice::ReviewFinished => {
                self.store_accuracy();
                self.events.push(Event::Reviewed);
            }
        }
    }

    fn mark_hinted(&mut self, game: Option<GameRef>) {
        if let Some(game) = game {
            self.device.player_mut().collection.amend(game, |it| it.game.help.hints = true);
            self.update_session();
        }
    }

    pub(super) fn store_accuracy(&mut self) {
        if let (Some(game), Some(replay), Some(review)) =
            (self.shown_record(), self.replay(), self.review())
        {
            let (end, accuracy) = (replay.end, review.scorecard.accuracy());
            self.device.player_mut().collection.rate(game, end, accuracy);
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
