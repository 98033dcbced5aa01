//! Opens the screens, and routes actions to the one that is showing.

use std::mem;

use twenty48_core::Game;
use twenty48_save::player::GameRef;

use super::{Action, App, Event};
use crate::screens::{Editor, EditorAction, Records, RecordsAction, Replay, ReplayAction, Screen};

impl App {
    /// Ends whatever was going on for the screen before.
    pub(super) fn show(&mut self, screen: Screen) {
        self.stop_ai();
        self.ai.cancel_review();
        self.ai.hide_hint();
        self.ai.pause_race();
        self.session.forget_deleted();
        match mem::replace(&mut self.screen, screen) {
            Screen::Records(records) => self.records_order = records.order,
            Screen::Editor(editor) => self.draft = Some(editor).filter(Editor::has_changes),
            Screen::Game | Screen::Replay(_) | Screen::Exercise(_) => {}
        }
        self.events.push(Event::Shown);
    }

    pub(super) fn show_game(&mut self) {
        if !self.is_playing() {
            self.show(Screen::Game);
        }
    }

    fn is_replaying(&self, game: GameRef) -> bool {
        self.replay().is_some() && self.shown_record() == Some(game)
    }

    pub(super) fn show_replay(&mut self, at: GameRef) {
        let collection = &mut self.device.player_mut().collection;
        if let Some(game) =
            collection.open(at, Some(self.session.game())).filter(|_| !self.is_replaying(at))
        {
            self.show(Screen::Replay(Replay::new(Some(at.id), game).into()));
            // The game may have been undone and redone since, which took its rating away.
            self.follow_goal();
            self.store_review();
        }
    }

    /// Grading marks an unfinished game as assisted, so there the player first gets to read that.
    pub(super) fn show_review(&mut self, at: GameRef) {
        let was_showing = self.is_replaying(at);
        self.show_replay(at);
        if was_showing || self.replay().is_some_and(|replay| !replay.is_unfinished()) {
            self.handle(Action::StartReview);
            self.open_on_first_moment();
        }
    }

    /// Plays a game that isn't among the player's.
    pub(super) fn watch(&mut self, game: Game) {
        self.show(Screen::Replay(Replay::new(None, game).into()));
    }

    pub(super) fn act_in_replay(&mut self, action: ReplayAction) {
        let now = self.now();
        if let Screen::Replay(replay) = &mut self.screen {
            let review = self.ai.review(replay.game(), &replay.end);
            self.events.extend(replay.act(action, review, now).map(Event::from));
        }
    }

    pub(super) fn tick_replay(&mut self) {
        let now = self.now();
        if let Screen::Replay(replay) = &mut self.screen {
            self.events.extend(replay.tick(now).map(Event::from));
        }
    }

    pub(super) fn play_from_here(&mut self) {
        let seed = self.session.random_seed();
        let mut game = match self.replay() {
            Some(replay) => replay.shown().branch().reseeded(seed),
            None => Game::from_position(self.shown_board(), seed),
        };
        if self.review().is_some() {
            game.note_hint();
        }
        let is_from_editor = self.replay().is_none();
        self.start(game);
        self.draft.take_if(|_| is_from_editor);
    }

    pub(super) fn start(&mut self, game: Game) {
        self.session.start(game, self.device.player_mut(), self.clock.now());
        self.update_session();
    }

    pub(super) fn show_records(&mut self) {
        if !matches!(self.screen, Screen::Records(_)) {
            let (shown, shape) = (self.shown_record(), self.shown_board().shape());
            let records = Records::new(&self.player().collection, self.records_order, shown, shape);
            self.show(Screen::Records(records.into()));
        }
    }

    pub(super) fn act_in_records(&mut self, action: RecordsAction) {
        if let Screen::Records(records) = &mut self.screen {
            records.act(action, self.device.player().collection.library());
            self.events.push(Event::Shown);
        }
    }

    pub(super) fn show_editor(&mut self) {
        if !matches!(self.screen, Screen::Editor(_)) {
            self.show(Screen::Editor(self.draft.unwrap_or(Editor::new(self.shown_board()))));
        }
    }

    pub(super) fn act_in_editor(&mut self, action: EditorAction) {
        if let Screen::Editor(editor) = &mut self.screen {
            editor.act(action);
            self.events.push(Event::Shown);
        }
    }
}
