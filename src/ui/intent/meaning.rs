//! What commands and intents come to in the application's present state.

use twenty48_core::{Contest, Direction, Origin};
use twenty48_save::player::{Setting, Zoom};

use super::{Command, Intent, OnlineSheet, Sheet};
use crate::{
    action::Action,
    app::App,
    coaching::AiAction,
    online::OnlineAction,
    play::{Aid, GameAction, Outcome},
    preferences::SettingAction,
    screens::{Replay, ReplayAction, ScreenAction, ShowAnalysis, ShowRecords, ShowReplay},
    sharing::Share,
    text::Text,
    transfer::Export,
    ui::widgets::Icon,
};

impl Command {
    /// The label and the icon, which for a switch say what it would do now.
    pub(in crate::ui) fn appearance(self, app: &App) -> (Text, Option<Icon>) {
        match self {
            Self::RunAi if app.ai().is_playing() => (Text::StopAi, Some(Icon::Stop)),
            Self::PlayOrPause if app.shown().replay().is_some_and(Replay::is_playing) => {
                (Text::Pause, Some(Icon::Pause))
            }
            Self::PlayOrPause if app.ai().is_playing() && !app.ai().is_paused() => {
                (Text::Pause, Some(Icon::Pause))
            }
            Self::PlayOrPause => (Text::PlayReplay, self.usual_icon()),
            Self::NextMoment if app.shown().replay().is_some_and(|it| it.stage.is_some()) => {
                (Text::NextMistake, None)
            }
            Self::SidePanels if app.settings().side_panels => (Text::HidePanels, self.usual_icon()),
            Self::SidePanels => (Text::ShowPanels, Some(Icon::Menu)),
            Self::Mute if app.settings().muted => (Text::SoundOn, None),
            Self::Mute => (Text::SoundOff, None),
            _ => (self.name(), self.usual_icon()),
        }
    }

    /// What a key that is held down goes on to do.
    pub(in crate::ui) fn repeated(self, app: &App) -> Option<Intent> {
        use Command::*;
        match self {
            // A held Undo stops at the game's first move.
            Undo if app.is_on_game_screen() => Some(GameAction::UndoMove.into()),
            Undo if app.shown().analysis().is_some() => self.intent(app),
            // Letting go of Shift first leaves "?" held for egui, which takes the next for a repeat.
            Help | MoveUp | MoveDown | MoveLeft | MoveRight | Redo | Step | PreviousGames
            | NextGames | ZoomIn | ZoomOut => self.intent(app),
            _ => None,
        }
    }

    /// What the command means on the screen that is showing.
    pub(in crate::ui) fn intent(self, app: &App) -> Option<Intent> {
        let particular = match app.is_on_game_screen() {
            true => self.in_game(app),
            false => {
                self.screen_key().and_then(|key| app.shown().action_for(key)).map(Intent::from)
            }
        };
        particular.or_else(|| self.anywhere(app)).filter(|_| self.is_available())
    }

    fn anywhere(self, app: &App) -> Option<Intent> {
        let settings = app.settings();
        Some(match self {
            Self::MoveUp => GameAction::Move(Direction::Up).into(),
            Self::MoveDown => GameAction::Move(Direction::Down).into(),
            Self::MoveLeft => GameAction::Move(Direction::Left).into(),
            Self::MoveRight => GameAction::Move(Direction::Right).into(),
            Self::Undo => GameAction::Undo.into(),
            Self::Redo => GameAction::Redo.into(),
            Self::NewGame => GameAction::NewGame.into(),
            Self::Hint => AiAction::ToggleHint.into(),
            Self::HintEveryMove if !settings.strict => Setting::Hints(!settings.hints).into(),
            Self::RunAi => AiAction::ToggleAutoplay.into(),
            Self::Review => ShowReplay::Review(app.current_game_ref()).into(),
            Self::PlayOrPause => AiAction::TogglePause.into(),
            Self::Step => AiAction::Step.into(),
            Self::Analyse => ShowAnalysis::Shown.into(),
            Self::Learn => Sheet::Learn.into(),
            Self::RetryDownload => AiAction::RetryDownload.into(),
            Self::Records => ShowRecords.into(),
            Self::SidePanels => Setting::SidePanels(!settings.side_panels).into(),
            Self::LightOrDark => SettingAction::ToggleDark.into(),
            Self::Mute => SettingAction::ToggleMute.into(),
            Self::Help => Sheet::Help.into(),
            Self::Back if !app.is_on_game_screen() => ScreenAction::ShowGame.into(),
            Self::OpenFile => Intent::OpenFile,
            Self::CopyBoard => Intent::Share(Share::Position),
            Self::ZoomIn => Setting::Zoom(settings.zoom.larger()).into(),
            Self::ZoomOut => Setting::Zoom(settings.zoom.smaller()).into(),
            Self::ResetZoom => Setting::Zoom(Zoom::NORMAL).into(),
            Self::KeepGoing => GameAction::KeepGoing.into(),
            Self::BackToLastGame => GameAction::TakeBack.into(),
            Self::PlayClassic => GameAction::PlayClassic.into(),
            Self::PlayDaily => GameAction::PlayDaily.into(),
            Self::Share => Intent::Share(Share::Result),
            Self::Online => OnlineSheet::home(app).into(),
            Self::CopyMatchLink => Intent::Share(Share::MatchLink),
            Self::Rematch => OnlineAction::Rematch.into(),
            Self::BackUp => Intent::Export(Export::Backup),
            Self::GradeMoves => ReplayAction::StartReview.into(),
            Self::NextMoment => ReplayAction::CycleMoments.into(),
            Self::PlayItOut => ReplayAction::PlayOut.into(),
            _ => return None,
        })
    }

    fn in_game(self, app: &App) -> Option<Intent> {
        match (self, app.current().outcome()?) {
            (Self::Confirm, outcome) => next_step(app, outcome).1.intent(app),
            (Self::Back, Outcome::Won) => Some(GameAction::KeepGoing.into()),
            _ => None,
        }
    }
}

/// The label and the command of the card's main button, which Enter presses.
pub(in crate::ui) fn next_step(app: &App, outcome: Outcome) -> (Text, Command) {
    match (outcome, app.game().contest()) {
        (Outcome::Won, _) => (Text::KeepGoing, Command::KeepGoing),
        (_, None) => (Text::NewGame, Command::NewGame),
        (_, Some(Contest::Match { .. })) => (Text::Rematch, Command::Rematch),
        (_, Some(Contest::Daily(_) | Contest::OldDaily(_)))
            if app.current().is_new_daily_waiting() =>
        {
            (Text::PlayDaily, Command::PlayDaily)
        }
        (_, Some(Contest::Daily(_) | Contest::OldDaily(_)))
            if app.current().origin() == Origin::Dealt =>
        {
            (Text::Share, Command::Share)
        }
        (_, Some(Contest::Daily(_) | Contest::OldDaily(_))) => {
            (Text::PractiseAgain, Command::NewGame)
        }
        (_, Some(_)) => (Text::PlayAgain, Command::NewGame),
    }
}

impl Intent {
    pub(in crate::ui) fn is_allowed(&self, app: &App) -> bool {
        let current = app.current();
        match self {
            Self::Run(command) => command.intent(app).is_some_and(|intent| intent.is_allowed(app)),
            Self::Act(action) | Self::ActAnyway(action) => app.allows(action.clone()),
            Self::Export(export) => export.is_allowed(current),
            Self::Share(share) => share.is_allowed(current, app.shown()),
            Self::Open(Sheet::Export(game)) => current.allows_aid(Aid::Copy(*game)),
            Self::Open(Sheet::Ai) => current.allows_aid(Aid::Position) && !app.settings().strict,
            _ => true,
        }
    }

    /// The sheet that asks first, if this would be the first help in a game that has points to lose.
    pub(in crate::ui) fn question(&self, app: &App) -> Option<Sheet> {
        let (Self::Act(action), ai, current) = (self, app.ai(), app.current()) else { return None };
        let starts_help = match action {
            Action::Ai(AiAction::ToggleAutoplay) => !ai.is_playing(),
            Action::Ai(AiAction::ToggleHint) => ai.hint().is_none(),
            Action::Set(SettingAction::Set(Setting::Hints(true))) => {
                ai.hint_subject(current).is_some()
            }
            _ => false,
        };
        (starts_help && current.could_set_best() && current.game().moves() > 0)
            .then(|| Sheet::Cost(action.clone()))
    }
}

impl Sheet {
    /// What Enter does while no control has the keyboard.
    pub(in crate::ui) fn default_intent(&self) -> Option<Intent> {
        match self {
            Self::Cost(action) => Some(Intent::ActAnyway(action.clone())),
            Self::Contest(form) => form.start().ok().map(Intent::from),
            Self::Board(form) => form.start().ok().map(Intent::from),
            _ => None,
        }
    }
}
