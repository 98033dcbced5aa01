//! The application without egui. It routes each action to the part that owns the state, and
//! carries out the effects that the parts return.

mod action;
mod ai;
mod coach;
mod learn;
mod notices;
mod online;
mod queries;
mod request;
mod saving;
mod screen;
mod sharing;
mod start;
#[cfg(test)]
pub(crate) mod tests;
mod transfer;

use std::{mem, time::Duration};

pub(crate) use action::{Action, Event, PlayerAction};
pub(crate) use notices::NoticeKind;
pub(crate) use request::Request;
pub(crate) use start::Services;
pub(crate) use transfer::Export;

use twenty48_save::{
    player::{Device, Setting},
    storage::Saver,
    theme::{BuiltIn, ThemeChoice},
};

use crate::{
    coaching::Ai,
    online::{CallId, Input, Online, OnlineAction},
    platform::{Clock, Http, SystemPreferences},
    play::{Aid, Control, GameAction, GameEvent, Session},
    screens::{Editor, Order, Replay, Screen},
    text::Text,
};
use notices::Notices;

pub(crate) struct App {
    device: Device,
    session: Session,
    screen: Screen,
    ai: Ai,
    online: Online,
    /// `None` where storage can't even be opened.
    saver: Option<Saver>,
    http: Http<CallId>,
    clock: Clock,
    notices: Notices,
    events: Vec<Event>,
    pub(crate) system: SystemPreferences,
    is_visible: bool,
    /// As the player left the records, which is how they open again.
    records_order: Order,
    /// The editor as the player left it, if its board was half-built.
    draft: Option<Editor>,
    theme_before_toggle: Option<ThemeChoice>,
    shows_engine_view: bool,
}

impl App {
    pub(crate) fn handle(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.update_session();
        if self.allows(action.clone()) {
            if !matches!(action, Action::DismissNotice | Action::Set(Setting::Window(_))) {
                self.notices.note_action(self.now());
            }
            self.route(action);
            self.update_session();
        }
    }

    fn route(&mut self, action: Action) {
        match action {
            Action::Game(action) => self.route_game_action(action),
            Action::ToggleAi => self.toggle_ai(),
            Action::ToggleHint => self.toggle_hint(),
            Action::ShowGame => self.show_game(),
            Action::ShowReplay(game) => self.show_replay(game),
            Action::ShowReview(game) => self.show_review(game),
            Action::ShowRecords => self.show_records(),
            Action::ShowEditor => self.show_editor(),
            Action::DiscardBoard => {
                self.show_game();
                self.draft = None;
            }
            Action::Replay(action) => self.act_in_replay(action),
            Action::StartReview => self.start_review(),
            Action::CancelReview => self.ai.cancel_review(),
            Action::ShowEngineView(is_engines) => {
                self.shows_engine_view = is_engines;
                self.follow_goal();
            }
            Action::RetryDownload => self.ai.retry_download(),
            Action::Learn(action) => self.learn(action),
            Action::PlayFromHere => self.play_from_here(),
            Action::Records(action) => self.act_in_records(action),
            Action::Editor(action) => self.act_in_editor(action),
            Action::Player(action) => self.act_on_players(action),
            Action::Online(action) => self.step_online(Input::Action(action)),
            Action::ToggleDark => self.toggle_dark(),
            Action::ToggleMute => self.set(Setting::Muted(!self.settings().muted)),
            Action::Set(setting) => self.set(setting),
            Action::DismissNotice => self.notices.dismiss(),
        }
    }

    /// Whether an action can be taken now. Views grey out the controls of those that can't.
    pub(crate) fn allows(&self, action: impl Into<Action>) -> bool {
        match action.into() {
            Action::Game(GameAction::Move(_)) if self.replay().is_some() => true,
            Action::Game(GameAction::Move(_)) if let Some(it) = self.exercise() => it.is_open(),
            Action::Game(action) => self.session.allows(action, self.player(), self.control()),
            Action::ToggleAi => self.ai.is_playing() || self.allows_aid(Aid::Ai),
            Action::ToggleHint => self.allows_aid(Aid::Hint),
            Action::ShowReplay(game) | Action::ShowReview(game) => self.allows_aid(Aid::Copy(game)),
            Action::ShowEditor => self.allows_aid(Aid::Position),
            Action::Replay(action) => {
                self.replay().is_some_and(|it| it.allows(action, self.review()))
            }
            Action::StartReview => {
                let may_grade = |replay: &Replay| {
                    replay.has_moves()
                        && (!replay.is_unfinished() || self.allows_aid(Aid::EarlyGrades))
                };
                self.replay().is_some_and(may_grade) && self.review().is_none()
            }
            Action::CancelReview => self.review().is_some_and(|review| !review.is_finished()),
            Action::PlayFromHere => {
                matches!(self.screen, Screen::Replay(_) | Screen::Editor(_))
                    && !self.shown_board().is_stuck()
            }
            Action::Learn(action) => self.allows_learning(action),
            Action::Online(action) => self.online.allows(&action, &self.device, self.game()),
            Action::Player(PlayerAction::Switch(id)) => self.device.get(id).is_some(),
            Action::Player(PlayerAction::Add(name)) => self.device.is_name_free(&name, true),
            Action::Player(PlayerAction::Rename(name)) => self.device.is_name_free(&name, false),
            Action::Player(PlayerAction::Remove(id)) => id == self.device.player_id(),
            Action::Player(PlayerAction::BringGames(_)) => self.device.waiting_guest().is_some(),
            Action::ShowGame
            | Action::ShowEngineView(_)
            | Action::RetryDownload
            | Action::DiscardBoard
            | Action::ShowRecords
            | Action::Records(_)
            | Action::Editor(_)
            | Action::ToggleDark
            | Action::ToggleMute
            | Action::Set(_)
            | Action::DismissNotice => true,
        }
    }

    pub(crate) fn allows_aid(&self, aid: Aid) -> bool {
        self.session.allows_aid(aid, self.player(), self.control())
    }

    const fn control(&self) -> Control {
        match self.screen {
            Screen::Game if self.ai.is_playing() => Control::Ai,
            Screen::Game => Control::Player,
            _ => Control::Nobody,
        }
    }

    fn route_game_action(&mut self, action: GameAction) {
        use GameAction::*;
        match (action, self.replay()) {
            (Move(direction), Some(replay)) => return self.handle(replay.action_for(direction)),
            (Move(direction), _) if self.exercise().is_some() => {
                return self.play_in_exercise(direction);
            }
            (NewGame, _) if self.allows(OnlineAction::Rematch) => {
                return self.handle(OnlineAction::Rematch);
            }
            (Move(_) | Undo | UndoMove | Redo, _) => self.stop_ai(),
            _ => {}
        }
        let undeleted = self.session.last_deleted().filter(|_| action == Undelete);
        self.session.act(action, self.device.player_mut(), self.clock.now());
        self.step_online(Input::Tick);
        if let (Screen::Records(records), Some(game)) = (&mut self.screen, undeleted) {
            records.select(Some(game.into()));
        }
    }

    fn act_on_players(&mut self, action: PlayerAction) {
        let now = self.timestamp();
        match action {
            PlayerAction::Switch(id) => self.device.switch_player(id, now),
            PlayerAction::Add(name) => {
                let id = self.device.add_player(name, now);
                self.device.switch_player(id, now);
            }
            PlayerAction::Rename(name) => self.device.rename_player(name, now),
            PlayerAction::Remove(_) => {
                self.handle(OnlineAction::SignOut);
                self.device.remove_player(now);
            }
            PlayerAction::BringGames(bring) => self.device.answer_guest(bring, now),
        }
        self.step_online(Input::Tick);
    }

    /// A second press in a row goes back to whichever theme the first one left.
    fn toggle_dark(&mut self) {
        let opposite = if self.skin().is_dark() { BuiltIn::Light } else { BuiltIn::Dark };
        let (left, back) = (self.settings().theme, self.theme_before_toggle);
        self.set(Setting::Theme(back.unwrap_or(ThemeChoice::BuiltIn(opposite))));
        self.theme_before_toggle = back.is_none().then_some(left);
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(_) | Setting::Skin(_) => self.theme_before_toggle = None,
            Setting::AiEngine(_) | Setting::AiDepth(_) | Setting::AiDelay(_) => {
                self.ai.restart_autoplay()
            }
            _ => {}
        }
        self.device.set(setting, self.timestamp());
    }

    /// Has the board and the records catch up with the device's data, and passes on what happened.
    fn update_session(&mut self) {
        self.route_game_events();
        let (control, now) = (self.control(), self.clock.now());
        self.session.update(&mut self.device, control, now);
        self.route_game_events();
        if self.settings().strict {
            self.stop_ai();
        }
        self.session.set_visible(self.is_visible && self.is_playing(), now);
        if let Screen::Records(records) = &mut self.screen
            && records.follow(&self.device.player().collection)
        {
            self.events.push(Event::Shown);
        }
    }

    fn route_game_events(&mut self) {
        for event in self.session.take_events() {
            match event {
                GameEvent::Played(step) => self.events.push(Event::Played { step, ai_pace: None }),
                GameEvent::Blocked(direction) => self.events.push(Event::Blocked(direction)),
                GameEvent::Undone(step) => self.events.push(Event::Undone(step)),
                GameEvent::Ended(outcome) => self.events.push(Event::Ended(outcome)),
                GameEvent::Reached(milestone) => self.events.push(Event::Reached(milestone)),
                GameEvent::Opened { is_new: false } => self.show_game(),
                GameEvent::Opened { is_new: true } => {
                    self.show_game();
                    self.note_new_board(Event::Switched);
                }
                GameEvent::Replaced => self.note_new_board(Event::Switched),
                GameEvent::Followed => self.note_new_board(Event::Followed),
                GameEvent::Forked => {
                    self.stop_ai();
                    self.events.push(Event::Forked(self.at().id));
                }
                GameEvent::LeftContest => self.confirm(Text::PracticeCopy),
                GameEvent::Lost => self.confirm(Text::GameDeletedElsewhere),
            }
        }
    }

    fn note_new_board(&mut self, event: Event) {
        self.stop_ai();
        self.ai.forget_board();
        self.events.extend(self.is_playing().then_some(event));
    }

    /// Lets time pass: the AI moves, a replay plays, and changes are exchanged and saved.
    pub(crate) fn tick(&mut self) {
        self.poll_saver();
        self.update_session();
        self.tick_online();
        self.tick_ai();
        self.tick_replay();
        self.update_session();
        self.notices.expire(self.now());
        self.save_when_due();
    }

    /// How soon [`Self::tick`] has something to do, if nothing else happens first.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let now = self.clock.now();
        let due = [
            self.ai.next_tick(Some(self.game()).filter(|_| self.is_playing()), self.settings()),
            self.session.next_tick(now),
            self.device.next_clock_end(now.timestamp).map(|wait| now.elapsed + wait),
            self.replay().and_then(Replay::next_tick),
            self.online.next_step(),
            self.notices.next_tick(),
            self.saver.as_ref().and_then(|saver| saver.next_save(&self.device)),
        ];
        Some(due.into_iter().flatten().min()?.saturating_sub(now.elapsed))
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }
}
