//! The sheets that open over a screen.

use twenty48_core::{Day, Shape};
use twenty48_protocol::Category;
use twenty48_save::player::{GameId, GameRef, PlayerId};

use super::{
    Command, ContestKind,
    forms::{BoardForm, ContestForm, MatchForm, NameForm, PasswordForm, SignInForm},
};
use crate::{
    action::Action,
    app::App,
    coaching::AiAction,
    online::{Listing, OnlineAction},
    text::Text,
};

/// A sheet with a form has what has been entered so far.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Sheet {
    Menu,
    Modes,
    Ai,
    Board(BoardForm),
    Settings,
    Language,
    Help,
    Keys,
    /// Waits for the key that a command is to have.
    NewKey(Command),
    Files(String),
    Export(GameRef),
    /// A text that couldn't be put on the clipboard.
    CopyByHand(String),
    Statistics,
    Learn,
    Progress,
    Drills,
    SavedPositions,
    /// With the name that has been typed.
    SavePosition(String),
    Contest(ContestForm),
    /// With the day that is chosen in the calendar.
    Daily(Day),
    Friends,
    Leaderboard(Shape),
    Online(OnlineSheet),
    Players,
    Name(NameForm),
    RemovePlayer(PlayerId),
    /// The ways that one game went in different windows or on different devices.
    Versions(GameId),
    /// Says what a hint or the AI would cost the game, before it does.
    Cost(Action),
}

impl Sheet {
    pub(in crate::ui) const fn board(shape: Shape) -> Self {
        Self::Board(BoardForm::new(shape))
    }

    pub(in crate::ui) const fn files() -> Self {
        Self::Files(String::new())
    }

    pub(in crate::ui) fn contest(app: &App, kind: ContestKind) -> Self {
        Self::Contest(ContestForm::new(kind, app.game().mode(), app.game().shape()))
    }

    pub(in crate::ui) fn name(app: &App) -> Self {
        Self::Name(NameForm::rename(app.player()))
    }

    pub(in crate::ui) fn title(&self) -> Text {
        match self {
            Self::Menu => Text::Menu,
            Self::Modes => Text::WaysToPlay,
            Self::Ai => Text::Ai,
            Self::Board(_) => Text::OtherBoards,
            Self::Settings => Text::Settings,
            Self::Language => Text::Language,
            Self::Help => Text::Help,
            Self::Keys => Text::Keys,
            Self::NewKey(command) => command.name(),
            Self::Files(_) => Text::OpenAndBackUp,
            Self::Export(_) => Text::Export,
            Self::CopyByHand(_) => Text::Share,
            Self::Statistics => Text::Statistics,
            Self::Learn => Text::Learn,
            Self::Progress => Text::GoalAndProgress,
            Self::Drills => Text::Drills,
            Self::SavedPositions => Text::SavedPositions,
            Self::SavePosition(_) => Text::SavePosition,
            Self::Contest(form) => form.title(),
            Self::Daily(_) => Text::Daily,
            Self::Friends => Text::Friends,
            Self::Leaderboard(_) => Text::Leaderboards,
            Self::Online(sheet) => sheet.title(),
            Self::Players => Text::Players,
            Self::Name(form) => form.title(),
            Self::RemovePlayer(_) => Text::RemovePlayer,
            Self::Versions(_) => Text::WhichGame,
            Self::Cost(Action::Ai(AiAction::ToggleAutoplay)) => Text::AskAboutAi,
            Self::Cost(_) => Text::AskAboutHint,
        }
    }

    /// Closing a form or a question does nothing, where closing any other sheet leaves it done.
    pub(in crate::ui) const fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Board(_)
                | Self::NewKey(_)
                | Self::Contest(_)
                | Self::Name(_)
                | Self::SavePosition(_)
                | Self::RemovePlayer(_)
                | Self::Cost(_)
                | Self::Online(
                    OnlineSheet::Password(_) | OnlineSheet::Deletion(_) | OnlineSheet::Stop
                )
        )
    }

    /// What a screen reader is told when this opens.
    pub(in crate::ui) fn announcement(&self) -> Option<Text> {
        match self {
            Self::Cost(action) => Some(Text::ConfirmOrCancel { text: Self::cost(action).into() }),
            Self::NewKey(_) => Some(Text::PressNewKey),
            _ => None,
        }
    }

    /// What an action would cost the game.
    pub(in crate::ui) const fn cost(action: &Action) -> Text {
        if matches!(action, Action::Ai(AiAction::ToggleAutoplay)) {
            Text::AiCost
        } else {
            Text::HintCost
        }
    }
}

/// Each has what has been entered so far.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum OnlineSheet {
    Home(SignInForm),
    Password(PasswordForm),
    Deletion(PasswordForm),
    Leaderboards,
    Matches(MatchForm),
    Standings,
    /// Asks before ending the player's side of a match.
    Stop,
}

impl OnlineSheet {
    pub(in crate::ui) fn home(app: &App) -> Self {
        Self::Home(SignInForm::new(app))
    }

    pub(in crate::ui) fn matches(app: &App) -> Self {
        Self::Matches(MatchForm::new(app.game().shape()))
    }

    pub(in crate::ui) const fn title(&self) -> Text {
        match self {
            Self::Home(_) => Text::Online,
            Self::Password(_) => Text::ChangePassword,
            Self::Deletion(_) => Text::DeleteAccount,
            Self::Leaderboards => Text::OnlineLeaderboards,
            Self::Matches(_) => Text::Matches,
            Self::Standings => Text::Standings,
            Self::Stop => Text::StopHere,
        }
    }

    /// What to ask the server for when this opens.
    pub(in crate::ui) fn request(&self, app: &App) -> Option<OnlineAction> {
        match self {
            Self::Leaderboards => {
                let category = Category::of(app.game().mode());
                let listing = Listing { shape: app.game().shape(), category, date: None };
                Some(OnlineAction::List(listing.with_category(category, app.today())))
            }
            Self::Matches(_) => Some(OnlineAction::ListMatches),
            _ => None,
        }
    }
}
