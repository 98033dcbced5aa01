//! Asks the coach for hints and reviews, and keeps what it finds with the game and the player.

use twenty48_core::{Origin, Shape, Snapshot, Tile};
use twenty48_engine::{Advice, Coach, Explanation, Verdict};
use twenty48_save::player::{GameRef, GameResult, Kind, Report, Setting};

use super::{App, Event};
use crate::{
    coaching::{Hint, Review, Told},
    play::Aid,
    screens::{Replay, ReplayAction, Screen},
    text::Text,
};

impl App {
    /// The player's own, or else the tile after their best.
    pub(crate) fn goal(&self) -> Tile {
        let collection = &self.player().collection;
        let best = collection.scores().top_tile(Shape::CLASSIC);
        collection.learning().goal().unwrap_or(Coach::goal_after(best))
    }

    /// Whether the coach and the engine each have a view of the game that is showing.
    pub(crate) fn has_two_views(&self) -> bool {
        Coach::has_chances(self.replay().map_or(self.game().board(), |replay| &replay.end.board))
    }

    pub(crate) const fn shows_engine_view(&self) -> bool {
        self.shows_engine_view
    }

    /// What the game that is showing is judged by. A review's goal is past where the game got to.
    fn shown_goal(&self) -> Option<Tile> {
        let least = self.replay().map(|replay| Coach::goal_after(replay.end.board.top_tile()));
        Some(self.goal()).max(least).filter(|_| self.has_two_views() && !self.shows_engine_view)
    }

    /// A contest has no hints even when it is over: asking for one goes on in a copy.
    pub(super) fn may_hint(&self) -> bool {
        self.game().contest().is_none() && self.allows_aid(Aid::Hint)
    }

    /// The game on the board, or the board before the last move of a game that is played out.
    fn hinted_position(&self) -> Option<Snapshot> {
        match self.replay() {
            Some(replay) => replay.last_try().map(|(before, _)| before),
            None => self.may_hint().then(|| self.game().now()),
        }
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.ai.hint(self.hinted_position()?)
    }

    /// On the last move of a game that is played out, once the coach has answered.
    pub(crate) fn feedback(&self) -> Option<(Verdict, Option<Explanation>)> {
        let (before, played) = self.replay()?.last_try()?;
        let verdict =
            Verdict::new(before.board.shape(), self.hint()?.advice.as_ref()?.appraisal, played)?;
        Some((verdict, verdict.explain(&before.board)))
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.replay().and_then(|replay| self.ai.review(replay.game(), &replay.end))
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.replay()?.verdict(self.review())
    }

    /// The one that the screen is showing, whose tiles are marked on the board too.
    pub(crate) fn explanation(&self) -> Option<Explanation> {
        match &self.screen {
            Screen::Game => self.hint()?.advice.as_ref()?.explanation,
            Screen::Replay(replay) if replay.is_playing() || replay.is_playing_out() => None,
            Screen::Replay(replay) => self.review()?.story.explanation(replay.game().moves()),
            Screen::Exercise(exercise) => exercise.mistake(),
            Screen::Records(_) | Screen::Editor(_) => None,
        }
    }

    pub(super) fn toggle_hint(&mut self) {
        if self.hint().is_some() {
            self.ai.hide_hint();
            return self.set(Setting::Hints(false));
        }
        self.leave_contest();
        self.ai.show_hint(self.game().now(), self.shown_goal());
    }

    pub(super) fn start_review(&mut self) {
        if let Screen::Replay(replay) = &self.screen {
            self.ai.start_review(replay.game().clone(), replay.end, self.shown_goal());
        }
    }

    /// Has a hint or a review that is showing done again, if it was judged by another goal.
    pub(super) fn follow_goal(&mut self) {
        if let Some(position) = self.hinted_position().filter(|_| self.hint().is_some()) {
            self.ai.show_hint(position, self.shown_goal());
        }
        if self.review().is_some_and(|review| review.goal != self.shown_goal()) {
            self.start_review();
        }
    }

    pub(super) fn tick_coach(&mut self) {
        let is_wanted = self.settings().hints || self.replay().is_some();
        match (self.hint(), self.hinted_position()) {
            (Some(_), _) => {}
            (None, Some(position)) if is_wanted => self.ai.show_hint(position, self.shown_goal()),
            (None, _) => self.ai.hide_hint(),
        }
        for told in self.ai.poll(self.now()) {
            match told {
                Told::Hint if self.is_playing() => {
                    self.tell_cost(Text::HintCost);
                    self.ai.note_hinted();
                    self.mark_hinted(Some(self.at()));
                    self.events.push(Event::Hinted);
                }
                Told::Hint => self.events.push(Event::Hinted),
                Told::Grades if self.replay().is_some_and(Replay::is_unfinished) => {
                    self.mark_hinted(self.shown_record())
                }
                Told::Grades => {}
                Told::ReviewFinished => {
                    self.store_review();
                    self.events.push(Event::Reviewed);
                    self.open_on_first_moment();
                }
            }
        }
    }

    /// Unless the player has gone to another move meanwhile.
    pub(super) fn open_on_first_moment(&mut self) {
        let first =
            self.review().and_then(|review| review.turning_points.first()).map(|it| it.moves);
        let is_at_end =
            |replay: &Replay| replay.game().now() == replay.end && !replay.is_playing_out();
        if let Some(moves) = first.filter(|_| self.replay().is_some_and(is_at_end)) {
            self.act_in_replay(ReplayAction::Seek(moves));
        }
    }

    fn mark_hinted(&mut self, game: Option<GameRef>) {
        if let Some(game) = game {
            self.device.player_mut().collection.amend(game, |it| it.game.help.hints = true);
            self.update_session();
        }
    }

    /// Keeps the engine's accuracy with the game, and the coach's rating and puzzles with the
    /// player. A review that had to do without its network keeps nothing.
    pub(super) fn store_review(&mut self) {
        let is_coachs = !(self.has_two_views() && self.shows_engine_view);
        let (Some(game), Screen::Replay(replay)) = (self.shown_record(), &self.screen) else {
            return;
        };
        let review = self.ai.review(replay.game(), &replay.end).filter(|it| it.is_final());
        let collection = &mut self.device.player_mut().collection;
        let (Some(review), Some(version)) = (review, collection.library().get(game)) else {
            return;
        };
        let (end, ai_from) = (replay.end, version.game.help.ai_from);
        let GameResult { played_at, kind, .. } = GameResult::of(game, version, collection);
        if review.goal.is_none() {
            collection.rate(game, end, review.story.scorecard.accuracy());
        }
        let shows_progress = end.board.shape() == Shape::CLASSIC
            && end.board.is_stuck()
            && match kind {
                Kind::Uncounted(origin) => origin == Origin::ChosenSeed && ai_from.is_none(),
                kind => kind != Kind::Ai,
            };
        let rating = review.story.rating(&end.board).filter(|_| shows_progress);
        let own =
            review.turning_points.iter().filter(|it| ai_from.is_none_or(|ai| it.moves + 1 < ai));
        if is_coachs {
            collection.edit_learning(|learning| {
                for moment in own {
                    let board = &moment.explanation.board;
                    learning.add_puzzle(
                        board,
                        &Advice::new(board, moment.verdict.appraisal).fine,
                        played_at,
                    );
                }
                if let Some(rating) = rating {
                    let habits = review.story.habits();
                    learning.add_report(
                        game.id,
                        Report { played_at, moves: end.moves, rating, habits },
                    );
                }
            });
        }
    }
}
