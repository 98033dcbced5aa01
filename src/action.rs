//! What goes into the application.

use twenty48_save::player::Setting;

use crate::{
    coaching::AiAction, online::OnlineAction, play::GameAction, players::PlayerAction,
    preferences::SettingAction, screens::ScreenAction,
};

/// Something that the player asks for, by key, swipe, button or screen reader. Each variant belongs
/// to one part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A move goes to the screen that is showing, if that has a use for it.
    Game(GameAction),
    Ai(AiAction),
    Screen(ScreenAction),
    Player(PlayerAction),
    Online(OnlineAction),
    Set(SettingAction),
    DismissNotice,
}

macro_rules! actions {
    ($($part:ty => $variant:ident),*) => {$(
        impl From<$part> for Action {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

actions!(
    GameAction => Game,
    AiAction => Ai,
    PlayerAction => Player,
    OnlineAction => Online,
    SettingAction => Set
);

impl From<Setting> for Action {
    fn from(setting: Setting) -> Self {
        Self::Set(SettingAction::Set(setting))
    }
}

impl<T: Into<ScreenAction>> From<T> for Action {
    fn from(action: T) -> Self {
        Self::Screen(action.into())
    }
}
