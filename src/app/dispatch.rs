//! The loop that passes work from part to part.

use twenty48_save::{exchange::Import, player::SignIn};

use super::App;
use crate::{
    action::Action,
    effect::{Effect, Effects, Event},
    notices::NoticeKind,
    online::{self, BoardView, Input, OnlineAction},
    play::{CurrentGameMut, GameAction, GameEvent},
    screens::{ContextMut, ReplayAction, ScreenAction, ScreenKey, Screens},
    text::Text,
    transfer,
};

/// One call to one part.
pub(super) enum Call {
    Act(Action),
    Open(Import),
    Online(Input),
    FromSession(GameEvent),
    FromOnline(online::OnlineEffect),
    PollSave,
    PollServer,
    TickAi,
    TickScreen,
}

impl<T: Into<Action>> From<T> for Call {
    fn from(action: T) -> Self {
        Self::Act(action.into())
    }
}

impl App {
    /// Carries out each effect, and all that follows from it, before the next.
    pub(super) fn run(&mut self, effects: impl IntoIterator<Item = Effect<Call>>) {
        let mut pending = Vec::from_iter(effects);
        pending.reverse();
        let mut following = Effects::default();
        loop {
            self.update(&mut following);
            pending.extend(following.into_vec().into_iter().rev());
            let Some(effect) = pending.pop() else { return };
            following = Effects::default();
            self.carry_out(effect, &mut following);
        }
    }

    /// Brings every part up to date with the time and with the others. Only [`Self::run`] calls this.
    fn update(&mut self, effects: &mut Effects<Call>) {
        let (control, now) = (self.control(), self.clock.now());
        for event in self.session.update(&mut self.device, control, now) {
            effects.then(Call::FromSession(event));
        }
        self.session.set_visible(self.is_visible && self.is_on_game_screen(), now);
        self.on_screens(effects, Screens::update);
        let (hint_subject, chances) = (self.shown().hint_subject(), self.shown().chance_request());
        let ContextMut { current, ai, .. } = self.split().1;
        ai.update(current.read(), hint_subject, effects);
        ai.follow_chances(chances);
    }

    fn carry_out(&mut self, effect: Effect<Call>, effects: &mut Effects<Call>) {
        match effect {
            Effect::Event(event) => self.events.push(event),
            Effect::Notify(kind, text) => self.notify(kind, text),
            Effect::NotifyWhenStored(text) => self.saving.confirm_when_stored(
                text,
                &mut self.device,
                self.clock.now().elapsed,
                effects,
            ),
            Effect::Progress(text) => self.notices.set_progress(text),
            Effect::Withdraw(text) => self.notices.withdraw(&text),
            Effect::Succeeded => self.notices.note_success(),
            Effect::Game(action) => self.act(action.into(), effects),
            Effect::Watch(game) => {
                self.on_screens(effects, |screens, context| screens.watch(*game, context))
            }
            Effect::Analyse(game) => {
                self.on_screens(effects, |screens, context| screens.analyse(*game, context))
            }
            Effect::Then(Call::Act(action)) => self.act(action, effects),
            Effect::Then(Call::Open(import)) => {
                effects.append(transfer::open(import, self.split().1.current))
            }
            Effect::Then(Call::Online(input)) => self.step_online(input, effects),
            Effect::Then(Call::FromSession(event)) => self.pass_on_from_session(event, effects),
            Effect::Then(Call::FromOnline(effect)) => self.pass_on_from_online(effect, effects),
            Effect::Then(Call::PollSave) => {
                self.saving.poll(&mut self.device, self.clock.now().elapsed, effects)
            }
            Effect::Then(Call::PollServer) => self.poll_server(effects),
            Effect::Then(Call::TickAi) => {
                let ContextMut { current, ai, .. } = self.split().1;
                effects.append(ai.tick(current));
            }
            Effect::Then(Call::TickScreen) => self.on_screens(effects, Screens::tick),
        }
    }

    /// The action that another part takes in place of the game's.
    pub(super) fn redirect(&self, action: Action) -> Action {
        match action {
            Action::Game(GameAction::Move(direction)) => {
                self.shown().action_for(ScreenKey::Move(direction)).map_or(action, Action::Screen)
            }
            Action::Game(GameAction::NewGame)
                if self.current().allows(GameAction::NewGame)
                    && self.allows(OnlineAction::Rematch) =>
            {
                OnlineAction::Rematch.into()
            }
            _ => action,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects<Call>) {
        if !self.allows(action.clone()) {
            return;
        }
        let now = self.clock.now();
        match self.redirect(action) {
            Action::Game(action) => {
                if action.takes_over_from_ai() {
                    self.ai.stop_autoplay(effects);
                }
                self.session.act(action, self.device.player_mut(), now);
            }
            Action::Ai(action) => {
                let ContextMut { current, ai, .. } = self.split().1;
                effects.append(ai.act(action, current));
            }
            Action::Screen(action) => {
                self.on_screens(effects, |screens, context| screens.act(action, context))
            }
            Action::Player(action) => action.act(&mut self.device, now.timestamp),
            Action::Online(action) => self.step_online(Input::Action(action), effects),
            Action::Set(action) => self.preferences.act(action, &mut self.device, now.timestamp),
            Action::DismissNotice => self.notices.dismiss(),
        }
    }

    /// The screens, and apart from them all that they may change.
    pub(super) fn split(&mut self) -> (&mut Screens, ContextMut<'_>) {
        let (control, now) = (self.control(), self.clock.now());
        let current =
            CurrentGameMut { session: &mut self.session, device: &mut self.device, control, now };
        (&mut self.screens, ContextMut { current, ai: &mut self.ai, effects: Effects::default() })
    }

    fn on_screens(
        &mut self,
        effects: &mut Effects<Call>,
        call: impl FnOnce(&mut Screens, &mut ContextMut<'_>),
    ) {
        let (screens, mut context) = self.split();
        call(screens, &mut context);
        effects.append(context.effects);
    }

    fn pass_on_from_session(&mut self, event: GameEvent, effects: &mut Effects<Call>) {
        match event {
            GameEvent::Played(step) => effects.event(Event::Played { step, ai_pace: None }),
            GameEvent::Blocked(direction) => effects.event(Event::Blocked(direction)),
            GameEvent::Undone(step) => effects.event(Event::Undone(step)),
            GameEvent::Ended(outcome) => effects.event(Event::Ended(outcome)),
            GameEvent::Reached(milestone) => effects.event(Event::Reached(milestone)),
            GameEvent::Opened { is_new } => {
                effects.then(ScreenAction::ShowGame);
                if is_new {
                    effects.then(Call::FromSession(GameEvent::Replaced));
                }
            }
            GameEvent::Replaced => self.note_new_board(Event::Switched, effects),
            GameEvent::ChangedElsewhere => self.note_new_board(Event::ChangedElsewhere, effects),
            GameEvent::Forked => {
                self.ai.stop_autoplay(effects);
                effects.event(Event::Forked(self.current_game_ref().id));
            }
            GameEvent::LeftContest => effects.confirm(Text::PracticeCopy),
            GameEvent::DeletedElsewhere => effects.confirm(Text::GameDeletedElsewhere),
        }
    }

    fn note_new_board(&mut self, event: Event, effects: &mut Effects<Call>) {
        self.ai.forget_board(effects);
        if self.is_on_game_screen() {
            effects.event(event);
        }
    }

    fn poll_server(&mut self, effects: &mut Effects<Call>) {
        if self.saving.is_up_to_date(&self.device) {
            self.step_online(Input::Saved, effects);
        }
        while let Some((call, reply)) = self.http.poll() {
            effects.then(Call::Online(Input::Reply(call, reply)));
        }
        effects.then(Call::Online(Input::Tick));
    }

    fn step_online(&mut self, input: Input, effects: &mut Effects<Call>) {
        let is_showing = self.is_on_game_screen();
        let board = BoardView { at: self.session.at(), game: self.session.game(), is_showing };
        for effect in self.online.step(input, &mut self.device, &board, self.clock.now()) {
            effects.then(Call::FromOnline(effect));
        }
        if self.player().account().is_none_or(|account| *account.sign_in.get() != SignIn::Expired) {
            self.notices.withdraw(&Text::SignInExpired);
        }
    }

    fn pass_on_from_online(&mut self, effect: online::OnlineEffect, effects: &mut Effects<Call>) {
        use online::OnlineEffect::*;
        match effect {
            Send(call, request) => self.http.send(call, request),
            Fail(text) => effects.notify(NoticeKind::Failure, text),
            Confirm(text) => effects.confirm(text),
            Answered(answer) => {
                if answer.is_ok() {
                    effects.push(Effect::Succeeded);
                }
                effects.event(Event::Answered(answer));
            }
            Expired => effects.notify(NoticeKind::Problem, Text::SignInExpired),
            Invited => effects.event(Event::Invited),
            Open(game) => effects.game(GameAction::SwitchTo(game.into())),
            Offer(game) => {
                if !self.online.is_awaiting_answer()
                    && let Some(game) = self.current().worth_switching_to(game)
                {
                    effects.game(GameAction::SwitchTo(game));
                    effects.confirm(Text::GameFromOtherDevice);
                }
            }
            Watch(game) => {
                effects.push(Effect::Watch(game));
                effects.then(ReplayAction::TogglePlayback);
            }
        }
    }
}
