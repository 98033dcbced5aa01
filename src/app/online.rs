//! Feeds the online state machine, and carries out its effects.

use twenty48_save::player::{GameId, SignIn};

use super::{App, Event, NoticeKind};
use crate::{
    online::{BoardView, Effect, Input},
    screens::ReplayAction,
    text::Text,
};

impl App {
    pub(super) fn tick_online(&mut self) {
        if self.saver.as_ref().is_some_and(|saver| saver.is_up_to_date(&self.device)) {
            self.step_online(Input::Saved);
        }
        while let Some((call, reply)) = self.http.poll() {
            self.step_online(Input::Reply(call, reply));
        }
        self.step_online(Input::Tick);
        if self.player().account().is_none_or(|it| *it.sign_in.get() != SignIn::Expired) {
            self.notices.withdraw(&Text::SignInExpired);
        }
    }

    /// For a closing window. Returns whether there is still something worth waiting for.
    pub(crate) fn send_last_changes(&mut self) -> bool {
        self.step_online(Input::Closing);
        self.tick_online();
        self.online.is_sending(&self.device)
    }

    pub(super) fn step_online(&mut self, input: Input) {
        self.update_session();
        let board =
            BoardView { at: self.at(), game: self.session.game(), is_showing: self.is_playing() };
        let effects = self.online.step(input, &mut self.device, &board, self.clock.now());
        self.update_session();
        for effect in effects {
            match effect {
                Effect::Send(call, request) => self.http.send(call, request),
                Effect::Fail(text) => self.notify(NoticeKind::Failure, text),
                Effect::Confirm(text) => self.confirm(text),
                Effect::Answered(answer) => {
                    if answer.is_ok() {
                        self.notices.note_success();
                    }
                    self.events.push(Event::Answered(answer));
                }
                Effect::Expired => self.notify(NoticeKind::Problem, Text::SignInExpired),
                Effect::Invited => self.events.push(Event::Invited),
                Effect::Open(game) => {
                    self.session.switch_to(game.into(), self.device.player_mut(), self.clock.now());
                    self.update_session();
                }
                Effect::Offer(game) => self.offer(game),
                Effect::Watch(game) => {
                    self.watch(*game);
                    self.handle(ReplayAction::TogglePlayback);
                }
            }
        }
    }

    fn offer(&mut self, id: GameId) {
        let (control, now) = (self.control(), self.clock.now());
        if let Some(game) = self.library().latest(id).filter(|_| !self.online.is_awaiting_answer())
            && self.session.offer(game, self.device.player_mut(), control, now)
        {
            self.update_session();
            self.confirm(Text::GameFromOtherDevice);
        }
    }
}
