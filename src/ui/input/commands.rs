//! The one table of commands. Keys, gamepads, buttons, tooltips and the help all come from it.

use egui::Key;
use twenty48_core::Direction;
use twenty48_save::player::{Setting, Zoom};

use super::keys::Shortcut;
use crate::{
    app::{Action, App, Export},
    online::OnlineAction,
    platform::{IS_PAGE, PadButton},
    play::{GameAction, Outcome},
    screens::{
        Exercise, LearnAction, Records, RecordsAction, Replay, ReplayAction, Screen, Standing,
    },
    text::Text,
    ui::{
        ending,
        sheets::{Online, Sheet},
        view::{Intent, Shared},
        widgets::Icon,
    },
};

/// Each line has a command, which is also the name of its label, its keys, and its icon.
macro_rules! commands {
    ($($name:ident [$($shortcut:expr),*] $($icon:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::ui) enum Command {
            $($name),*
        }

        impl Command {
            pub(in crate::ui) const ALL: &[Self] = &[$(Self::$name),*];

            /// The save keeps a chosen key under this name.
            pub(super) const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name)),*
                }
            }

            pub(in crate::ui) const fn name(self) -> Text {
                match self {
                    $(Self::$name => Text::$name),*
                }
            }

            /// The first is the one that the player can change.
            pub(super) const fn shortcuts(self) -> &'static [Shortcut] {
                use Key::*;
                match self {
                    $(Self::$name => const { &[$($shortcut),*] }),*
                }
            }

            fn usual_icon(self) -> Option<Icon> {
                match self {
                    $(Self::$name => None$(.or(Some(Icon::$icon)))?),*
                }
            }
        }
    };
}

const fn key(key: Key) -> Shortcut {
    Shortcut::key(key)
}

const fn ctrl(key: Key) -> Shortcut {
    Shortcut::command(key)
}

commands! {
    MoveUp [Shortcut::place(W), key(ArrowUp), key(K), key(Num8)];
    MoveDown [Shortcut::place(S), key(ArrowDown), key(J), key(Num2)];
    MoveLeft [Shortcut::place(A), key(ArrowLeft), key(H), key(Num4)];
    MoveRight [Shortcut::place(D), key(ArrowRight), key(L), key(Num6)];
    Undo [key(U), ctrl(Z), key(Z)] Undo;
    Redo [key(Y), ctrl(Y), ctrl(Z).shifted(), key(Z).shifted()] Redo;
    NewGame [key(N)] Plus;
    Hint [key(I)] Bulb;
    HintEveryMove [key(I).shifted()];
    RunAi [key(P)] Play;
    Review [key(R)] Search;
    Learn [key(E)] Book;
    Records [key(G)] Bars;
    PlayOrPause [key(Space)] Play;
    SidePanels [key(F)] Expand;
    LightOrDark [key(T)];
    Mute [key(M)];
    Help [key(Questionmark), key(F1)] Question;
    Confirm [key(Enter)];
    Back [key(Escape)] Left;
    GoToStart [key(Home)];
    GoToEnd [key(End)];
    PreviousGames [key(PageUp)];
    NextGames [key(PageDown)];
    Delete [key(Delete), key(Backspace)];
    OpenFile [ctrl(O)];
    CopyBoard [ctrl(C)];
    ZoomIn [ctrl(Plus), ctrl(Equals)];
    ZoomOut [ctrl(Minus)];
    ResetZoom [ctrl(Num0)];
    KeepGoing [];
    BackToLastGame [];
    PlayClassic [];
    PlayDaily [];
    Share [];
    GradeMoves [];
    NextMoment [];
    PlayItOut [];
    RetryDownload [];
    Settings [] Sliders;
    Players [] Person;
    Online [];
    CopyMatchLink [];
    Rematch [];
    BackUp [];
}

impl From<Direction> for Command {
    fn from(direction: Direction) -> Self {
        [Self::MoveUp, Self::MoveDown, Self::MoveLeft, Self::MoveRight][direction as usize]
    }
}

impl From<PadButton> for Command {
    fn from(button: PadButton) -> Self {
        match button {
            PadButton::Up => Self::MoveUp,
            PadButton::Down => Self::MoveDown,
            PadButton::Left => Self::MoveLeft,
            PadButton::Right => Self::MoveRight,
            PadButton::South => Self::Confirm,
            PadButton::East => Self::Back,
            PadButton::West => Self::Hint,
            PadButton::North => Self::Review,
            PadButton::LeftBumper => Self::Undo,
            PadButton::RightBumper => Self::Redo,
            PadButton::Start => Self::NewGame,
        }
    }
}

impl Command {
    /// The label and the icon, which for a switch say what it would do now.
    pub(in crate::ui) fn appearance(self, app: &App) -> (Text, Option<Icon>) {
        match self {
            Self::RunAi if app.ai().is_playing() => (Text::StopAi, Some(Icon::Pause)),
            Self::PlayOrPause if app.replay().is_some_and(Replay::is_playing) => {
                (Text::Pause, Some(Icon::Pause))
            }
            Self::PlayOrPause => (Text::PlayReplay, self.usual_icon()),
            Self::SidePanels if app.settings().side_panels => (Text::HidePanels, self.usual_icon()),
            Self::SidePanels => (Text::ShowPanels, Some(Icon::Menu)),
            Self::Mute if app.settings().muted => (Text::SoundOn, None),
            Self::Mute => (Text::SoundOff, None),
            _ => (self.name(), self.usual_icon()),
        }
    }

    /// The browser zooms the page itself.
    pub(in crate::ui) const fn is_available(self) -> bool {
        !(IS_PAGE && matches!(self, Self::ZoomIn | Self::ZoomOut | Self::ResetZoom))
    }

    pub(in crate::ui) const fn works_under_sheets(self) -> bool {
        use Command::*;
        matches!(self, LightOrDark | Mute | OpenFile | ZoomIn | ZoomOut | ResetZoom)
    }

    /// What a key that is held down goes on to do.
    pub(in crate::ui) fn repeated(self, app: &App) -> Option<Intent> {
        use Command::*;
        match self {
            // A held Undo stops at the game's first move.
            Undo => Some(GameAction::UndoMove.into()),
            // Letting go of Shift first leaves "?" held for egui, which takes the next for a repeat.
            Help | MoveUp | MoveDown | MoveLeft | MoveRight | Redo | PreviousGames | NextGames
            | ZoomIn | ZoomOut => self.intent(app),
            _ => None,
        }
    }

    /// What the command means on the screen that is showing.
    pub(in crate::ui) fn intent(self, app: &App) -> Option<Intent> {
        let particular = match app.screen() {
            Screen::Game => self.in_game(app),
            Screen::Replay(replay) => self.in_replay(replay, app).map(Intent::from),
            Screen::Records(records) => self.in_records(records),
            Screen::Editor(_) => (self == Self::Confirm).then(|| Action::PlayFromHere.into()),
            Screen::Exercise(exercise) => self.in_exercise(exercise, app),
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
            Self::Hint => Action::ToggleHint.into(),
            Self::HintEveryMove if !settings.strict => Setting::Hints(!settings.hints).into(),
            Self::RunAi => Action::ToggleAi.into(),
            Self::Review => Action::ShowReview(app.at()).into(),
            Self::Learn => Sheet::Learn.into(),
            Self::RetryDownload => Action::RetryDownload.into(),
            Self::Records => Action::ShowRecords.into(),
            Self::SidePanels => Setting::SidePanels(!settings.side_panels).into(),
            Self::LightOrDark => Action::ToggleDark.into(),
            Self::Mute => Action::ToggleMute.into(),
            Self::Help => Sheet::Help.into(),
            Self::Back if !app.is_playing() => Action::ShowGame.into(),
            Self::OpenFile => Intent::OpenFile,
            Self::CopyBoard => Intent::Share(Shared::Position),
            Self::ZoomIn => Setting::Zoom(settings.zoom.larger()).into(),
            Self::ZoomOut => Setting::Zoom(settings.zoom.smaller()).into(),
            Self::ResetZoom => Setting::Zoom(Zoom::NORMAL).into(),
            Self::KeepGoing => GameAction::KeepGoing.into(),
            Self::BackToLastGame => GameAction::TakeBack.into(),
            Self::PlayClassic => GameAction::PlayClassic.into(),
            Self::PlayDaily => GameAction::PlayDaily.into(),
            Self::Share => Intent::Share(Shared::Result),
            Self::Settings => Sheet::Settings.into(),
            Self::Players => Sheet::Players.into(),
            Self::Online => Online::home(app).into(),
            Self::CopyMatchLink => Intent::Share(Shared::MatchLink),
            Self::Rematch => OnlineAction::Rematch.into(),
            Self::BackUp => Intent::Export(Export::Backup),
            _ => return None,
        })
    }

    fn in_game(self, app: &App) -> Option<Intent> {
        match (self, app.outcome()?) {
            (Self::Confirm, outcome) => ending::next_step(app, outcome).1.intent(app),
            (Self::Back, Outcome::Won) => Some(GameAction::KeepGoing.into()),
            _ => None,
        }
    }

    fn in_replay(self, replay: &Replay, app: &App) -> Option<Action> {
        let here = replay.game().moves();
        Some(match self {
            Self::PlayOrPause => ReplayAction::TogglePlayback.into(),
            Self::GoToStart => ReplayAction::Seek(0).into(),
            Self::GoToEnd => ReplayAction::Seek(u64::MAX).into(),
            Self::GradeMoves => Action::StartReview,
            Self::Confirm if app.review().is_none() => Action::StartReview,
            Self::Confirm | Self::PlayItOut => ReplayAction::PlayOut.into(),
            Self::Undo => ReplayAction::TakeBack.into(),
            // After the last one it starts over.
            Self::NextMoment => {
                let review = app.review()?;
                let first = review.turning_points.first()?.moves;
                ReplayAction::Seek(review.moment_after(here).unwrap_or(first)).into()
            }
            Self::Back if replay.is_playing_out() => ReplayAction::Seek(here).into(),
            Self::Review => Action::ShowGame,
            _ => return None,
        })
    }

    fn in_exercise(self, exercise: &Exercise, app: &App) -> Option<Intent> {
        match (self, exercise.standing()) {
            (Self::Confirm, Standing::Passed(_)) if app.allows(LearnAction::Next) => {
                Some(LearnAction::Next.into())
            }
            (Self::Confirm, Standing::Passed(_)) => Some(Action::ShowGame.into()),
            (Self::Confirm, Standing::Failed) => Some(LearnAction::StartAgain.into()),
            _ => None,
        }
    }

    fn in_records(self, records: &Records) -> Option<Intent> {
        let selected = records.selected().map(|row| row.game);
        let neighbour = |step| Some(RecordsAction::Select(records.neighbour(step)?).into());
        match self {
            Self::MoveUp => neighbour(-1),
            Self::MoveDown => neighbour(1),
            Self::PreviousGames => neighbour(-10),
            Self::NextGames => neighbour(10),
            Self::GoToStart => neighbour(isize::MIN),
            Self::GoToEnd => neighbour(isize::MAX),
            Self::Confirm | Self::Review => Some(Action::ShowReview(selected?).into()),
            Self::Delete => Some(GameAction::Delete(selected?).into()),
            Self::Undo => Some(GameAction::Undelete.into()),
            Self::Records => Some(Action::ShowGame.into()),
            _ => None,
        }
    }
}
