//! The one table of commands. Keys, gamepads, buttons, tooltips and the help all come from it.

use egui::Key;
use twenty48_core::Direction;

use super::Shortcut;
use crate::{
    platform::{IS_PAGE, PadButton},
    screens::ScreenKey,
    text::Text,
    ui::widgets::Icon,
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
            pub(in crate::ui) const fn id(self) -> &'static str {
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
            pub(in crate::ui) const fn shortcuts(self) -> &'static [Shortcut] {
                use Key::*;
                match self {
                    $(Self::$name => const { &[$($shortcut),*] }),*
                }
            }

            pub(super) fn usual_icon(self) -> Option<Icon> {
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
    Analyse [key(B)] Grid;
    Learn [key(E)] Book;
    Records [key(G)] Bars;
    PlayOrPause [key(Space)] Play;
    Step [key(Period)] Right;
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
    /// The browser zooms the page itself.
    pub(in crate::ui) const fn is_available(self) -> bool {
        !(IS_PAGE && matches!(self, Self::ZoomIn | Self::ZoomOut | Self::ResetZoom))
    }

    pub(in crate::ui) const fn works_under_sheets(self) -> bool {
        use Command::*;
        matches!(self, LightOrDark | Mute | OpenFile | ZoomIn | ZoomOut | ResetZoom)
    }

    /// For the commands that a screen may give a meaning of its own. It gets moves anyway.
    pub(super) const fn screen_key(self) -> Option<ScreenKey> {
        Some(match self {
            Self::Confirm => ScreenKey::Confirm,
            Self::Back => ScreenKey::Back,
            Self::Undo => ScreenKey::Undo,
            Self::Redo => ScreenKey::Redo,
            Self::Analyse => ScreenKey::Analyse,
            Self::GoToStart => ScreenKey::Start,
            Self::GoToEnd => ScreenKey::End,
            Self::PreviousGames => ScreenKey::PageUp,
            Self::NextGames => ScreenKey::PageDown,
            Self::Delete => ScreenKey::Delete,
            Self::PlayOrPause => ScreenKey::PlayOrPause,
            Self::Review => ScreenKey::Review,
            Self::Records => ScreenKey::Records,
            _ => return None,
        })
    }
}
