//! What each key means.

use egui::{Key, Modifiers};

use super::{sheets::Sheet, view::Intent};
use crate::{
    app::{Action, App},
    platform::IS_PAGE,
    player::{Setting, Zoom},
    rules::Direction,
    screens::{Records, RecordsAction, Replay, ReplayAction, Screen},
    session::{GameAction, Outcome},
};

/// The help sheet's table of what follows.
pub(super) const KEY_GUIDE: &[(&str, &str)] = &[
    ("Move", "Arrows, WASD or HJKL"),
    ("Undo", "U, Z or Ctrl+Z"),
    ("Redo", "Y or Ctrl+Y"),
    ("New game", "N"),
    ("Run or stop the AI", "P"),
    ("Keep going, play again", "Enter"),
    ("Hint; at every move", "I; Shift+I"),
    ("Review; records", "R; G"),
    ("In a replay: step, play", "← →, Space"),
    ("In a review: mistakes", "↑ ↓"),
    ("Open, paste, copy a board", "Ctrl and O, V or C"),
    ("Light or dark", "T"),
    ("Sound on or off", "M"),
    ("Zoom", "Ctrl and +, − or 0"),
    ("Reach the controls", "Tab"),
    ("Back to the board", "Escape"),
    ("This help", "? or F1"),
];

/// Who has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Board,
    /// One that Tab reached. It keeps the arrows, Enter and Escape.
    Control,
    Sheet,
    TextField,
}

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) key: Key,
    pub(super) physical_key: Option<Key>,
    pub(super) modifiers: Modifiers,
    pub(super) repeat: bool,
}

impl Press {
    pub(super) fn intent(self, focus: Focus, app: &App) -> Option<Intent> {
        let Modifiers { alt, command, ctrl, .. } = self.modifiers;
        if focus == Focus::TextField || alt || (ctrl && !command) {
            return None;
        }
        let playing = focus != Focus::Sheet;
        if playing
            && !command
            && let Some(intent) = self.on_screen(focus, app)
        {
            return Some(intent);
        }
        if !command && let Some(direction) = self.direction(focus) {
            return playing.then_some(GameAction::Move(direction).into());
        }
        if let Some(action) = self.history() {
            // A held Undo stops at the game's first move.
            let action = if self.repeat && action == GameAction::Undo {
                GameAction::UndoMove
            } else {
                action
            };
            return playing.then_some(action.into());
        }
        if command && self.key == Key::O {
            return Some(Intent::OpenFile);
        }
        if command {
            return zoom(self.key, app.settings().zoom).map(|zoom| Setting::Zoom(zoom).into());
        }
        // Letting go of Shift first leaves "?" held for egui, which takes the next for a repeat.
        if self.repeat && self.key != Key::Questionmark {
            return None;
        }
        Some(match (self.key, focus, app.outcome().filter(|_| app.is_playing())) {
            (Key::T, ..) => Action::ToggleDark.into(),
            (Key::M, ..) => Action::ToggleMute.into(),
            (_, Focus::Sheet, _) => return None,
            (Key::Questionmark | Key::F1, ..) => Sheet::Help.into(),
            (Key::N, ..) | (Key::Enter, Focus::Board, Some(Outcome::Over)) => {
                GameAction::NewGame.into()
            }
            (Key::P, ..) => Action::ToggleAi.into(),
            (Key::I, ..) if self.modifiers.shift => Setting::Hints(!app.settings().hints).into(),
            (Key::I, ..) => Action::ToggleHint.into(),
            (Key::R, ..) if app.replay().is_some() => Action::ShowGame.into(),
            (Key::R, _, Some(Outcome::Over)) => Action::ShowReview(app.at()).into(),
            (Key::R, ..) => Action::ShowReplay(app.at()).into(),
            (Key::G, ..) if matches!(app.screen(), Screen::Records(_)) => Action::ShowGame.into(),
            (Key::G, ..) => Action::ShowRecords.into(),
            (Key::Escape, Focus::Board, _) if app.notice().is_some() => {
                Action::DismissNotice.into()
            }
            (Key::Enter | Key::Escape, Focus::Board, Some(Outcome::Won)) => {
                GameAction::KeepGoing.into()
            }
            (Key::Escape, Focus::Board, _) => Action::ShowGame.into(),
            _ => return None,
        })
    }

    /// What a key means on this screen alone.
    fn on_screen(self, focus: Focus, app: &App) -> Option<Intent> {
        // A notice takes Escape first.
        if focus != Focus::Board || self.key == Key::Escape && app.notice().is_some() {
            return None;
        }
        match app.screen() {
            Screen::Game => None,
            Screen::Replay(replay) => self.in_replay(replay, app).map(Intent::from),
            Screen::Records(records) => self.in_records(records),
            Screen::Editor(_) => (self.key == Key::Enter).then(|| Action::PlayFromHere.into()),
        }
    }

    fn in_replay(self, replay: &Replay, app: &App) -> Option<Action> {
        let here = replay.game().moves();
        Some(Action::Replay(match self.key {
            _ if self.repeat => return None,
            Key::Space => ReplayAction::TogglePlayback,
            Key::Home => ReplayAction::Seek(0),
            Key::End => ReplayAction::Seek(u64::MAX),
            Key::I => ReplayAction::ShowBest,
            Key::Enter if app.review().is_none() => return Some(Action::StartReview),
            Key::Enter if replay.last_try().is_some_and(|it| it.verdict.loss == 0.0) => {
                ReplayAction::NextMistake
            }
            Key::Enter => ReplayAction::TryAgain(here),
            Key::Escape if replay.is_retrying() => ReplayAction::Seek(here),
            Key::Escape => return Some(Action::CancelReview).filter(|it| app.allows(it.clone())),
            _ => return None,
        }))
    }

    fn in_records(self, records: &Records) -> Option<Intent> {
        if self.history() == Some(GameAction::Undo) {
            return Some(GameAction::Undelete.into());
        }
        let selected = || records.selected().map(|row| row.game);
        let neighbour = |step| Some(RecordsAction::Select(records.neighbour(step)?).into());
        match self.key {
            Key::ArrowUp => neighbour(-1),
            Key::ArrowDown => neighbour(1),
            Key::PageUp => neighbour(-10),
            Key::PageDown => neighbour(10),
            Key::Home => neighbour(isize::MIN),
            Key::End => neighbour(isize::MAX),
            _ if self.repeat => None,
            Key::Enter => Some(Action::ShowReview(selected()?).into()),
            Key::R => Some(Action::ShowReplay(selected()?).into()),
            Key::Delete => Some(GameAction::Delete(selected()?).into()),
            _ => None,
        }
    }

    /// WASD goes by place, so that it makes the same cross on any layout, and HJKL by letter.
    fn direction(self, focus: Focus) -> Option<Direction> {
        let arrows = focus == Focus::Board;
        Some(match (self.physical_key.unwrap_or(self.key), self.key) {
            (Key::W, _) => Direction::Up,
            (Key::A, _) => Direction::Left,
            (Key::S, _) => Direction::Down,
            (Key::D, _) => Direction::Right,
            (_, Key::K) => Direction::Up,
            (_, Key::H) => Direction::Left,
            (_, Key::J) => Direction::Down,
            (_, Key::L) => Direction::Right,
            (_, Key::ArrowUp) if arrows => Direction::Up,
            (_, Key::ArrowLeft) if arrows => Direction::Left,
            (_, Key::ArrowDown) if arrows => Direction::Down,
            (_, Key::ArrowRight) if arrows => Direction::Right,
            _ => return None,
        })
    }

    fn history(self) -> Option<GameAction> {
        match self.key {
            Key::Y => Some(GameAction::Redo),
            Key::Z if self.modifiers.shift => Some(GameAction::Redo),
            Key::Z => Some(GameAction::Undo),
            Key::U if !self.modifiers.command => Some(GameAction::Undo),
            _ => None,
        }
    }
}

fn zoom(key: Key, current: Zoom) -> Option<Zoom> {
    match key {
        // The browser zooms the page with these itself.
        _ if IS_PAGE => None,
        Key::Plus | Key::Equals => Some(current.larger()),
        Key::Minus => Some(current.smaller()),
        Key::Num0 => Some(Zoom::NORMAL),
        _ => None,
    }
}
