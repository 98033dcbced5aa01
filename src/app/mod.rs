//! The application's state, and the actions that change it. It knows nothing of egui.

mod action;
mod autoplay;
mod notices;
mod readout;
mod request;
mod saving;
mod start;
mod switching;
#[cfg(test)]
pub(crate) mod tests;

use std::{mem, time::Duration};

pub(crate) use action::{Action, Event, Outcome};
pub(crate) use readout::Readout;
pub(crate) use request::{Opening, Request};
pub(crate) use start::Services;

use crate::{
    game::{Game, Mover},
    platform::{Clock, SystemPreferences},
    player::{AnimationSpeed, Best, Bests, GameId, Library, Record, Setting, Settings},
    rules::Direction,
    theme::{BuiltIn, Skin, ThemeChoice},
};
use autoplay::Autoplay;
use notices::Notices;
use saving::Saver;
use switching::Trail;

/// A move forgets the moves that were undone. This many or more are kept as a game of their own.
const UNDONE_MOVES_WORTH_KEEPING: u64 = 20;

pub(crate) struct App {
    library: Library,
    settings: Settings,
    theme_before_toggle: Option<ThemeChoice>,
    bests: Bests,
    pub(crate) system: SystemPreferences,
    clock: Clock,
    trail: Trail,
    autoplay: Autoplay,
    saver: Saver,
    notices: Notices,
    events: Vec<Event>,
}

impl App {
    pub(crate) fn handle(&mut self, action: Action) {
        if !self.allows(&action) {
            return;
        }
        match action {
            Action::Move(direction) => self.play_by_hand(direction),
            Action::Undo if self.undo_takes_back() => self.take_back(),
            Action::Undo | Action::UndoMove => self.undo(),
            Action::Redo => self.redo(),
            Action::KeepGoing => self.keep_going(),
            Action::NewGame => self.start(Game::dealt(self.game().shape(), rand::random())),
            Action::StartSeeded(shape, seed) => self.start(Game::new(shape, seed)),
            Action::PickShape(shape) => self.pick_shape(shape),
            Action::Resume(id) => self.resume_from_list(id),
            Action::TakeBack => self.take_back(),
            Action::Stay => self.trail.settle(),
            Action::ToggleAi if self.is_ai_running() => self.stop_ai(),
            Action::ToggleAi => self.start_ai(),
            Action::ToggleDark => self.toggle_dark(),
            Action::ToggleMute => self.set(Setting::Muted(!self.settings.muted)),
            Action::Set(setting) => self.set(setting),
            Action::DismissNotice => self.notices.dismiss(),
        }
    }

    /// Whether an action can be taken now. Views grey out the controls of those that can't.
    pub(crate) fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Move(_) => self.is_ai_running() || self.outcome().is_none(),
            Action::Undo => self.game().can_undo() || self.undo_takes_back(),
            Action::UndoMove => self.game().can_undo(),
            Action::Redo => self.game().undone_moves() > 0,
            Action::KeepGoing => self.game().has_fresh_win(),
            Action::StartSeeded(..) | Action::PickShape(_) | Action::Resume(_) => {
                !self.is_ai_running()
            }
            Action::TakeBack => self.can_take_back(),
            Action::ToggleAi => self.is_ai_running() || !self.game().is_over(),
            Action::NewGame
            | Action::Stay
            | Action::ToggleDark
            | Action::ToggleMute
            | Action::Set(_)
            | Action::DismissNotice => true,
        }
    }

    /// Lets time pass: the AI moves, and changes are saved.
    pub(crate) fn tick(&mut self) {
        self.advance_ai();
        self.save_when_due();
    }

    /// How soon [`Self::tick`] has something to do, if nothing else happens first.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let due = [self.next_ai_tick(), self.next_save()].into_iter().flatten().min()?;
        Some(due.saturating_sub(self.now()))
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }

    pub(crate) fn now(&self) -> Duration {
        self.clock.elapsed()
    }

    pub(crate) const fn game(&self) -> &Game {
        self.library.game()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.game().is_over() {
            Some(Outcome::Over)
        } else {
            self.game().has_fresh_win().then_some(Outcome::Won)
        }
    }

    pub(crate) fn best(&self) -> Best {
        self.bests.get(self.game().shape())
    }

    pub(crate) fn recent_games(&self) -> Vec<&Record> {
        self.library.recent()
    }

    pub(crate) const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn skin(&self) -> &Skin {
        match (self.settings.theme, &self.settings.skin) {
            (ThemeChoice::Custom, Some(skin)) => skin,
            (ThemeChoice::BuiltIn(theme), _) => theme.skin(),
            (ThemeChoice::System, _) if self.system.dark => BuiltIn::Dark.skin(),
            (ThemeChoice::System | ThemeChoice::Custom, _) => BuiltIn::Light.skin(),
        }
    }

    pub(crate) fn animation_speed(&self) -> AnimationSpeed {
        let default =
            if self.system.reduced_motion { AnimationSpeed::Off } else { AnimationSpeed::Normal };
        self.settings.animation.unwrap_or(default)
    }

    /// Wears the skin in a file. A faulty one is refused, and the current one stays.
    pub(crate) fn load_skin(&mut self, file_name: &str, text: &str) {
        match Skin::parse(text) {
            Ok(skin) => self.set(Setting::Skin(skin)),
            Err(error) => self.notify(format!("{file_name} was not loaded as a skin: {error}")),
        }
    }

    /// The second press in a row goes back to whichever theme the first one left.
    fn toggle_dark(&mut self) {
        let opposite = if self.skin().is_dark() { BuiltIn::Light } else { BuiltIn::Dark };
        let (left, back) = (self.settings.theme, self.theme_before_toggle);
        self.set(Setting::Theme(back.unwrap_or(ThemeChoice::BuiltIn(opposite))));
        self.theme_before_toggle = back.is_none().then_some(left);
    }

    fn set(&mut self, setting: Setting) {
        self.theme_before_toggle
            .take_if(|_| matches!(setting, Setting::Theme(_) | Setting::Skin(_)));
        let concerns_ai =
            matches!(setting, Setting::AiEngine(_) | Setting::AiDepth(_) | Setting::AiDelay(_));
        self.settings.apply(setting);
        self.saver.profile_changed = true;
        if concerns_ai {
            self.ask_ai();
        }
    }

    fn edit_game(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let changed = self.library.edit(self.clock.timestamp(), change);
        if changed {
            self.trail.settle();
        }
        changed
    }

    fn play_by_hand(&mut self, direction: Direction) {
        self.stop_ai();
        if self.outcome().is_some() {
            return;
        }
        if self.play(Mover::Player, direction) {
            self.report_move(None);
            self.report_outcome();
        } else {
            self.events.push(Event::Blocked(direction));
        }
    }

    fn play(&mut self, mover: Mover, direction: Direction) -> bool {
        let worth_keeping = self.game().undone_moves() >= UNDONE_MOVES_WORTH_KEEPING;
        let abandoned = worth_keeping.then(|| self.game().branch_at_end().transcript());
        if !self.edit_game(|game| game.play_as(mover, direction)) {
            return false;
        }
        if let Some(game) = abandoned {
            let played_at = self.clock.timestamp();
            self.library.shelve(Record { id: GameId(rand::random()), played_at, game });
        }
        self.saver.profile_changed |= self.bests.credit(self.library.game());
        true
    }

    fn undo(&mut self) {
        self.stop_ai();
        self.events.extend(self.game().last_step().map(|step| Event::Undone(step.into())));
        self.edit_game(Game::undo);
    }

    fn redo(&mut self) {
        self.stop_ai();
        self.edit_game(Game::redo);
        self.report_move(None);
        self.report_outcome();
    }

    fn keep_going(&mut self) {
        self.edit_game(Game::keep_going);
    }

    fn report_move(&mut self, ai_pace: Option<Duration>) {
        let step = self.game().last_step();
        self.events.extend(step.map(|step| Event::Played { step: step.into(), ai_pace }));
    }

    fn report_outcome(&mut self) {
        self.events.extend(self.outcome().map(Event::Ended));
    }
}
