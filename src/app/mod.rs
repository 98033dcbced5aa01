//! The application without egui.
//!
//! [`App`] holds the parts and no rules. It passes each action to the part that owns it, carries out
//! the effects that the part returns, and after each of those steps brings all parts up to date.

mod dispatch;
mod early_game;
mod queries;
mod request;
mod start;
#[cfg(test)]
pub(crate) mod tests;

use std::{mem, time::Duration};

use dispatch::Call;
pub(crate) use early_game::EarlyGame;
pub(crate) use request::Request;
pub(crate) use start::Services;
use twenty48_core::Cause;
use twenty48_save::{
    exchange::Import,
    player::{Device, Setting},
};

use crate::{
    action::Action,
    coaching::Ai,
    effect::{Effect, Event},
    notices::{NoticeKind, Notices},
    online::{CallId, Input, Online},
    platform::{Clock, Http, SystemPreferences},
    play::Session,
    preferences::{Preferences, SettingAction},
    saving::Saving,
    screens::Screens,
    text::Text,
    transfer::{Export, File},
};

pub(crate) struct App {
    device: Device,
    session: Session,
    screens: Screens,
    ai: Ai,
    online: Online,
    preferences: Preferences,
    saving: Saving,
    notices: Notices,
    http: Http<CallId>,
    clock: Clock,
    events: Vec<Event>,
    is_visible: bool,
}

impl App {
    pub(crate) fn handle(&mut self, action: impl Into<Action>) {
        let action = action.into();
        let is_deliberate = !matches!(
            action,
            Action::DismissNotice | Action::Set(SettingAction::Set(Setting::Window(_)))
        );
        if is_deliberate && self.allows(action.clone()) {
            self.notices.note_action(self.now());
        }
        self.run([Call::Act(action), Call::Online(Input::Tick)].map(Effect::Then));
    }

    /// Whether an action can be taken now. Views grey out the controls of those that can't.
    pub(crate) fn allows(&self, action: impl Into<Action>) -> bool {
        match self.redirect(action.into()) {
            Action::Game(action) => self.current().allows(action),
            Action::Ai(action) => self.ai.allows(action, self.current()),
            Action::Screen(action) => self.screens.allows(&action, self.context()),
            Action::Player(action) => action.is_allowed(&self.device),
            Action::Online(action) => self.online.allows(&action, &self.device, self.game()),
            Action::Set(_) | Action::DismissNotice => true,
        }
    }

    /// Lets time pass: the AI moves, a replay plays, and changes are exchanged and saved.
    pub(crate) fn tick(&mut self) {
        self.run(
            [Call::PollSave, Call::PollServer, Call::TickAi, Call::TickScreen].map(Effect::Then),
        );
        let now = self.now();
        self.notices.expire(now);
        self.saving.save_when_due(&mut self.device, now);
    }

    /// How soon [`Self::tick`] has something to do, if nothing else happens first.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let now = self.clock.now();
        let due = [
            self.ai.next_tick(self.current()),
            self.session.next_tick(now),
            self.device.next_clock_end(now.timestamp).map(|wait| now.elapsed + wait),
            self.screens.next_tick(),
            self.online.next_step(),
            self.notices.next_tick(),
            self.saving.next_tick(&self.device),
        ];
        Some(due.into_iter().flatten().min()?.saturating_sub(now.elapsed))
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }

    /// `source` is a file's name, or says where the text came from.
    pub(crate) fn import(&mut self, source: &str, import: Result<Import, Cause>) {
        match import {
            Ok(import) => {
                let steps = [Call::Open(import), Call::Online(Input::Tick)].map(Effect::Then);
                self.run([Effect::Succeeded].into_iter().chain(steps));
            }
            Err(cause) => {
                self.notify(NoticeKind::Failure, Text::NotOpened { name: source.into(), cause })
            }
        }
    }

    /// The file to save. If there is none, a notice says why.
    pub(crate) fn export(&mut self, export: Export) -> Option<File> {
        let skin = self.skin().clone();
        let file = export.file(self.split().1.current, &skin)?;
        match &file {
            Ok(_) => self.notices.note_success(),
            Err(cause) => {
                self.notify(NoticeKind::Failure, Text::NotExported { cause: cause.clone() })
            }
        }
        file.ok()
    }

    pub(crate) fn notify(&mut self, kind: NoticeKind, text: Text) {
        self.notices.add(kind, text.clone(), self.now());
        self.events.push(Event::Noticed(text));
    }

    pub(crate) fn confirm(&mut self, text: Text) {
        self.notify(NoticeKind::Confirmation, text);
    }

    /// For when the player turns to something else.
    pub(crate) fn drop_confirmations(&mut self) {
        self.notices.expire(Duration::MAX);
    }

    pub(crate) const fn set_system(&mut self, system: SystemPreferences) {
        self.preferences.system = system;
    }

    /// A hidden game's thinking time stands still.
    pub(crate) fn set_visible(&mut self, is_visible: bool) {
        if mem::replace(&mut self.is_visible, is_visible) != is_visible {
            self.exchange_changes();
        }
    }

    /// For when the window comes to the front or leaves it: it saves and sends its changes, and
    /// looks for those of other windows and devices.
    pub(crate) fn exchange_changes(&mut self) {
        self.run([Effect::Then(Call::Online(Input::Hurry))]);
        self.saving.exchange(&mut self.device, self.clock.now().elapsed);
    }

    /// For when the window hides or closes, after which it may get no more time.
    pub(crate) fn save_now(&mut self) {
        self.exchange_changes();
        self.saving.flush();
    }

    /// For a closing window. Returns whether there is still something worth waiting for.
    pub(crate) fn send_last_changes(&mut self) -> bool {
        self.run([Call::Online(Input::Closing), Call::PollServer].map(Effect::Then));
        self.online.is_sending(&self.device)
    }
}
