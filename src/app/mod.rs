//! The application's state, and the actions that change it. It knows nothing of egui.

mod action;
mod ai;
mod contests;
mod notices;
mod online;
mod playing;
mod preferences;
mod request;
mod saving;
mod screen;
mod start;
mod switching;
#[cfg(test)]
pub(crate) mod tests;
mod transfer;

use std::{mem, time::Duration};

pub(crate) use action::{Action, Event, Outcome};
pub(crate) use online::{Answer, Connection, Listing, OnlineAction};
pub(crate) use request::{Opening, Request};
pub(crate) use start::Services;
pub(crate) use transfer::Export;

use crate::{
    analysis::Ai,
    game::{Game, Mode, Phase, Timestamp},
    platform::{Clock, SystemPreferences},
    player::{Best, Bests, Dailies, GameId, Leaderboard, Library, Record, Setting, Settings},
    screens::{Editor, Order, Replay, Screen},
    theme::ThemeChoice,
};
use notices::Notices;
use online::Online;
use saving::Saver;
use switching::Trail;

pub(crate) struct App {
    library: Library,
    settings: Settings,
    theme_before_toggle: Option<ThemeChoice>,
    bests: Bests,
    leaderboard: Leaderboard,
    dailies: Dailies,
    pub(crate) system: SystemPreferences,
    clock: Clock,
    trail: Trail,
    screen: Screen,
    ai: Ai,
    deleted: Vec<Record>,
    records_order: Order,
    online: Online,
    saver: Saver,
    notices: Notices,
    events: Vec<Event>,
}

impl App {
    pub(crate) fn handle(&mut self, action: Action) {
        self.keep_time();
        if !self.allows(&action) {
            return;
        }
        let undoes_move =
            action == Action::UndoMove || action == Action::Undo && !self.undo_takes_back();
        if undoes_move || matches!(action, Action::ToggleAi | Action::ToggleHint) {
            self.leave_contest();
        }
        match action {
            Action::Move(direction) => match self.replay() {
                None => self.play_by_hand(direction),
                Some(replay) => self.handle(Action::Replay(replay.action_for(direction))),
            },
            Action::Undo if !undoes_move => self.take_back(),
            Action::Undo | Action::UndoMove => self.undo(),
            Action::Redo => self.redo(),
            Action::KeepGoing => self.keep_going(),
            Action::NewGame => self.start_again(),
            Action::Start(mode, shape) => self.start(contests::deal(mode, shape)),
            Action::PlayClassic => self.play_classic(),
            Action::PlayDaily => self.play_daily(),
            Action::SignResult(name) => self.sign_result(name),
            Action::StartSeeded(shape, seed) => self.start(Game::new(shape, seed)),
            Action::PickShape(shape) => self.pick_shape(shape),
            Action::Resume(id) => self.resume_from_list(id),
            Action::TakeBack => self.take_back(),
            Action::Stay => self.trail.settle(),
            Action::ToggleAi => self.toggle_ai(),
            Action::ToggleHint => self.toggle_hint(),
            Action::ShowGame if self.is_playing() => {}
            Action::ShowGame => self.show(Screen::Game),
            Action::ShowReplay(id) => self.show_replay(id),
            Action::ShowReview(id) => self.show_review(id),
            Action::ShowRecords if matches!(self.screen, Screen::Records(_)) => {}
            Action::ShowRecords => self.show_records(),
            Action::ShowEditor => self.show(Screen::Editor(Editor::new(self.shown_board()))),
            Action::Replay(action) => self.act_in_replay(action),
            Action::StartReview => {
                if let Screen::Replay(replay) = &self.screen {
                    self.ai.start_review(replay.game().clone(), replay.end);
                }
            }
            Action::CancelReview => self.ai.cancel_review(),
            Action::PlayFromHere => self.play_from_here(),
            Action::Records(action) => {
                if let Screen::Records(records) = &mut self.screen {
                    records.act(action);
                    self.events.push(Event::Shown);
                }
            }
            Action::Delete(id) => self.delete(id),
            Action::Undelete => self.undelete(),
            Action::Editor(action) => {
                if let Screen::Editor(editor) = &mut self.screen {
                    editor.act(action);
                    self.events.push(Event::Shown);
                }
            }
            Action::Online(action) => self.act_online(action),
            Action::ToggleDark => self.toggle_dark(),
            Action::ToggleMute => self.set(Setting::Muted(!self.settings.muted)),
            Action::Set(setting) => self.set(setting),
            Action::DismissNotice => self.notices.dismiss(),
        }
    }

    /// Whether an action can be taken now. Views grey out the controls of those that can't.
    pub(crate) fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Move(_) if self.replay().is_some() => true,
            Action::Move(_)
            | Action::Undo
            | Action::UndoMove
            | Action::Redo
            | Action::KeepGoing
            | Action::TakeBack
            | Action::ToggleAi
                if !self.is_playing() =>
            {
                false
            }
            Action::Undo if self.game().phase().is_running_contest() => self.undo_takes_back(),
            Action::UndoMove | Action::ToggleAi | Action::ToggleHint | Action::ShowEditor
                if self.game().phase().is_running_contest() =>
            {
                false
            }
            Action::ShowReplay(id) | Action::ShowReview(id) => !self.is_contested(*id),
            Action::Move(_) if self.game().contest().is_some() => {
                self.game().phase().has_move_left()
            }
            Action::Move(_) => self.ai.is_playing() || self.outcome().is_none(),
            Action::Undo => self.game().can_undo() || self.undo_takes_back(),
            Action::UndoMove => self.game().can_undo(),
            Action::Redo => self.game().undone_moves() > 0,
            Action::KeepGoing => self.game().phase() == Phase::Won,
            Action::StartSeeded(..) | Action::PickShape(_) | Action::Resume(_) => {
                !self.ai.is_playing()
            }
            Action::TakeBack => self.can_take_back(),
            Action::ToggleAi => self.ai.is_playing() || !self.game().is_over(),
            Action::ToggleHint if self.game().contest().is_some() => {
                self.is_playing() && !self.game().is_over()
            }
            Action::ToggleHint => self.may_hint(),
            Action::Replay(action) => {
                self.replay().is_some_and(|it| it.allows(*action, self.review()))
            }
            Action::StartReview => {
                self.replay().is_some_and(Replay::has_moves) && self.review().is_none()
            }
            Action::CancelReview => self.review().is_some_and(|review| !review.is_finished()),
            Action::PlayFromHere => !self.is_playing() && !self.shown_board().is_stuck(),
            Action::Undelete => !self.deleted.is_empty(),
            Action::Online(action) => self.allows_online(action),
            Action::NewGame => !self.is_in_counted_daily(),
            Action::ShowGame
            | Action::Start(..)
            | Action::PlayClassic
            | Action::PlayDaily
            | Action::SignResult(_)
            | Action::ShowRecords
            | Action::ShowEditor
            | Action::Records(_)
            | Action::Editor(_)
            | Action::Delete(_)
            | Action::Stay
            | Action::ToggleDark
            | Action::ToggleMute
            | Action::Set(_)
            | Action::DismissNotice => true,
        }
    }

    /// Lets time pass: the AI moves or judges, a replay plays, and changes are saved.
    pub(crate) fn tick(&mut self) {
        self.keep_time();
        self.tick_ai();
        let now = self.now();
        if let Screen::Replay(replay) = &mut self.screen {
            self.events.extend(replay.tick(now).map(Event::from));
        }
        self.advance_online();
        self.notices.expire(self.now());
        self.save_when_due();
    }

    /// How soon [`Self::tick`] has something to do, if nothing else happens first.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let due = [
            self.ai.next_tick(Some(self.game()).filter(|_| self.is_playing()), &self.settings),
            self.next_clock_tick(),
            self.replay().and_then(Replay::next_tick),
            self.next_online_tick(),
            self.notices.next_tick(),
            self.next_save(),
        ];
        Some(due.into_iter().flatten().min()?.saturating_sub(self.now()))
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }

    pub(crate) fn now(&self) -> Duration {
        self.clock.elapsed()
    }

    pub(crate) fn timestamp(&self) -> Timestamp {
        self.clock.timestamp()
    }

    pub(crate) const fn ai(&self) -> &Ai {
        &self.ai
    }

    pub(crate) const fn game_id(&self) -> GameId {
        self.library.id()
    }

    pub(crate) const fn game(&self) -> &Game {
        self.library.game()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.game().phase() {
            Phase::Won => Some(Outcome::Won),
            phase => phase.is_finished().then_some(Outcome::Over),
        }
    }

    pub(crate) fn best(&self) -> Best {
        let shape = self.shown_board().shape();
        match self.shown_game().mode() {
            Mode::Classic => self.bests.get(shape),
            Mode::Match(_) => {
                let others = self.standings().into_iter().flat_map(|it| &it.players);
                let top = others.map(|seat| seat.score).fold(self.shown().score, u64::max);
                Best { unassisted: top, ..Best::default() }
            }
            mode => {
                let top = self.leaderboard.standings(shape, mode).next();
                Best { unassisted: top.map_or(0, |it| it.score), ..Best::default() }
            }
        }
    }

    pub(crate) fn record(&self, id: GameId) -> Option<Record> {
        self.library.record(id)
    }

    pub(crate) fn recent_games(&self) -> impl Iterator<Item = &Record> {
        self.library.recent()
    }
}
