//! Opens the screens, and routes actions to the one that is showing.

use super::{Action, App, Event};
use crate::{
    ai::Verdict,
    analysis::{Hint, Review},
    game::{Game, Snapshot},
    player::{GameId, GameResult},
    rules::Board,
    screens::{Editor, Records, Replay, ReplayAction, Screen},
};

impl App {
    pub(crate) const fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) const fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Game)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    /// The game whose board is showing.
    pub(crate) fn shown_game(&self) -> &Game {
        self.replay().map_or(self.game(), Replay::shown)
    }

    pub(crate) fn shown(&self) -> Snapshot {
        match self.screen {
            Screen::Editor(Editor { board, .. }) => Snapshot { board, score: 0, moves: 0 },
            _ => self.shown_game().now(),
        }
    }

    pub(crate) fn shown_board(&self) -> Board {
        self.shown().board
    }

    /// Ends whatever the AI was doing for the screen before.
    pub(super) fn show(&mut self, screen: Screen) {
        self.stop_ai();
        self.ai.cancel_review();
        self.ai.pause_race();
        self.library.check_clocks(self.timestamp());
        self.deleted.clear();
        if let Screen::Records(records) = std::mem::replace(&mut self.screen, screen) {
            self.records_order = records.order;
        }
        self.events.push(Event::Shown);
    }

    pub(super) fn may_hint(&self) -> bool {
        let is_open = self.game().contest().is_none() && self.outcome().is_none();
        is_open && self.is_playing() && !self.ai.is_playing()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.ai.hint(self.game().now()).filter(|_| self.may_hint())
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.replay().and_then(|replay| self.ai.review(replay.game(), &replay.end))
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.replay()?.verdict(self.review())
    }

    pub(crate) fn is_best_hidden(&self) -> bool {
        self.replay().is_some_and(|replay| replay.is_best_hidden(self.review()))
    }

    pub(super) fn show_replay(&mut self, id: GameId) {
        if self.replay().is_some_and(|replay| replay.source == Some(id)) {
            return;
        }
        let Some(game) = self.open_game(id) else { return };
        self.show(Screen::Replay(Replay::new(Some(id), game).into()));
        // The game may have been undone and redone since, which took its rating away.
        if let Some(review) = self.review() {
            self.library.rate(id, review.scorecard.accuracy());
        }
    }

    pub(super) fn show_review(&mut self, id: GameId) {
        let was_showing = self.replay().is_some_and(|replay| replay.source == Some(id));
        self.show_replay(id);
        if was_showing || self.replay().is_some_and(|it| it.unfinished_source().is_none()) {
            self.handle(Action::StartReview);
        }
    }

    pub(super) fn act_in_replay(&mut self, action: ReplayAction) {
        let now = self.now();
        if let Screen::Replay(replay) = &mut self.screen {
            let review = self.ai.review(replay.game(), &replay.end);
            self.events.extend(replay.act(action, review, now).map(Event::from));
        }
    }

    pub(super) fn play_from_here(&mut self) {
        let mut game = match self.replay() {
            Some(replay) => replay.shown().branch().reseeded(rand::random()),
            None => Game::from_position(self.shown_board(), rand::random()),
        };
        if self.review().is_some() {
            game.note_hint();
        }
        self.start(game);
    }

    pub(super) fn show_records(&mut self) {
        let shown = self.replay().map_or(Some(self.library.id()), |replay| replay.source);
        let (rows, shape) = (self.library.results().collect(), self.shown_board().shape());
        self.show(Screen::Records(Records::new(rows, self.records_order, shown, shape).into()));
    }

    pub(super) fn list_records(&mut self) {
        if let Screen::Records(records) = &mut self.screen {
            records.update(self.library.results().collect::<Vec<GameResult>>());
            self.events.push(Event::Shown);
        }
    }

    pub(super) fn delete(&mut self, id: GameId) {
        if id == self.library.id() {
            let game = Game::dealt(self.library.game().shape(), rand::random());
            self.library.start(GameId(rand::random()), game, self.clock.timestamp());
            self.ai.forget_board();
            self.saver.profile_changed = true;
        }
        self.deleted.extend(self.library.delete_shelved(id));
        self.list_records();
    }

    pub(super) fn undelete(&mut self) {
        let Some(record) = self.deleted.pop() else { return };
        let id = record.id;
        self.library.shelve(record);
        self.list_records();
        if let Screen::Records(records) = &mut self.screen {
            records.select(Some(id));
        }
    }
}
