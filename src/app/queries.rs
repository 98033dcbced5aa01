//! What the views read.

use std::time::Duration;

use twenty48_core::{Day, Game, Timestamp};
use twenty48_protocol::Match;
use twenty48_save::{
    player::{AnimationSpeed, Best, Device, GameRef, Library, Player, Settings},
    theme::Skin,
};

use super::App;
use crate::{
    coaching::Ai,
    notices::Notice,
    online::Online,
    play::{Control, CurrentGame},
    screens::{Context, Screen, Shown},
    sharing::Share,
};

impl App {
    pub(crate) fn now(&self) -> Duration {
        self.clock.now().elapsed
    }

    pub(crate) fn timestamp(&self) -> Timestamp {
        self.clock.now().timestamp
    }

    pub(crate) fn today(&self) -> Day {
        Day::of(self.timestamp())
    }

    /// The time of day at `time` where the player is, if the system tells its time zone.
    pub(crate) fn local_time(&self, time: Timestamp) -> Option<time::Time> {
        self.clock.local_time(time)
    }

    pub(crate) const fn device(&self) -> &Device {
        &self.device
    }

    pub(crate) fn player(&self) -> &Player {
        self.device.player()
    }

    pub(crate) fn library(&self) -> &Library {
        self.player().collection.library()
    }

    pub(crate) const fn settings(&self) -> &Settings {
        self.device.settings()
    }

    pub(crate) const fn ai(&self) -> &Ai {
        &self.ai
    }

    pub(crate) const fn online(&self) -> &Online {
        &self.online
    }

    pub(crate) const fn game(&self) -> &Game {
        self.session.game()
    }

    pub(crate) const fn screen(&self) -> &Screen {
        self.screens.showing()
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notices.showing()
    }

    pub(crate) fn skin(&self) -> &Skin {
        self.preferences.skin(self.settings())
    }

    pub(crate) fn animation_speed(&self) -> AnimationSpeed {
        self.preferences.animation_speed(self.settings())
    }

    pub(crate) const fn current_game_ref(&self) -> GameRef {
        self.session.at()
    }

    pub(crate) const fn is_on_game_screen(&self) -> bool {
        matches!(self.screen(), Screen::Game)
    }

    pub(super) const fn control(&self) -> Control {
        match self.screen() {
            Screen::Game if self.ai.is_playing() => Control::Ai,
            Screen::Game => Control::Player,
            _ => Control::Nobody,
        }
    }

    /// The game on the board, whichever screen is showing.
    pub(crate) fn current(&self) -> CurrentGame<'_> {
        let (control, now) = (self.control(), self.clock.now());
        CurrentGame { session: &self.session, device: &self.device, control, now }
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context { current: self.current(), ai: &self.ai }
    }

    pub(crate) fn shown(&self) -> Shown<'_> {
        Shown::new(self.screen(), self.context())
    }

    pub(crate) fn best(&self) -> Best {
        self.shown().best(self.standings())
    }

    pub(crate) fn shared(&self, share: Share) -> Option<String> {
        share.text(self.context(), self.shown())
    }

    /// Of the match on the board, if it is the player's own.
    pub(crate) fn standings(&self) -> Option<&Match> {
        self.online.standings(self.game()).filter(|_| self.current().is_own_match())
    }
}
