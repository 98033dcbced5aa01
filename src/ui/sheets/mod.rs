//! The sheets that open over a screen.

mod board;
mod contests;
mod daily;
mod files;
mod frame;
mod help;
mod leaderboard;
mod learn;
mod menu;
mod online;
mod players;
mod settings;
mod versions;

pub(super) use contests::ContestKind;
use egui::Ui;
pub(super) use online::Online;

use twenty48_core::{Day, Shape};
use twenty48_save::player::{GameId, GameRef, PlayerId};

use super::{
    input::Command,
    panels,
    view::{Intent, View},
    widgets::{Button, Field},
};
use crate::{
    app::{Action, App},
    screens::Screen,
    text::Text,
};

/// A sheet with a form has what has been entered so far.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sheet {
    Menu,
    Ai,
    Board(board::Form),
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
    Contest(contests::Form),
    /// With the day that is chosen in the calendar.
    Daily(Day),
    Friends,
    Leaderboard(Shape),
    Online(Online),
    Players,
    Name(players::NameForm),
    RemovePlayer(PlayerId),
    /// The ways that one game went in different windows or on different devices.
    Versions(GameId),
    /// Says what a hint or the AI would cost the game, before it does.
    Cost(Action),
}

impl Sheet {
    pub(super) const fn board(shape: Shape) -> Self {
        Self::Board(board::Form::new(shape))
    }

    pub(super) const fn files() -> Self {
        Self::Files(String::new())
    }

    pub(super) fn contest(app: &App, kind: ContestKind) -> Self {
        Self::Contest(contests::Form::new(kind, app.game().mode(), app.game().shape()))
    }

    pub(super) fn name(app: &App) -> Self {
        Self::Name(players::NameForm::rename(app.player()))
    }

    pub(super) fn title(&self) -> Text {
        match self {
            Self::Menu => Text::Menu,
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
            Self::Contest(form) => form.title(),
            Self::Daily(_) => Text::Daily,
            Self::Friends => Text::Friends,
            Self::Leaderboard(_) => Text::Leaderboards,
            Self::Online(sheet) => sheet.title(),
            Self::Players => Text::Players,
            Self::Name(form) => form.title(),
            Self::RemovePlayer(_) => Text::RemovePlayer,
            Self::Versions(_) => Text::WhichGame,
            Self::Cost(Action::ToggleAi) => Text::AskAboutAi,
            Self::Cost(_) => Text::AskAboutHint,
        }
    }

    /// Closing a form or a question does nothing, where closing any other sheet leaves it done.
    const fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Board(_)
                | Self::NewKey(_)
                | Self::Contest(_)
                | Self::Name(_)
                | Self::RemovePlayer(_)
                | Self::Cost(_)
                | Self::Online(Online::Password(_) | Online::Deletion(_) | Online::Stop)
        )
    }

    /// What Enter does while no control has the keyboard.
    pub(super) fn default_intent(&self) -> Option<Intent> {
        match self {
            Self::Cost(action) => Some(Intent::ActAnyway(action.clone())),
            Self::Contest(form) => form.start().ok().map(Intent::from),
            Self::Board(form) => form.start().ok().map(Intent::from),
            _ => None,
        }
    }

    /// What a screen reader is told when this opens.
    pub(super) fn announcement(&self) -> Option<Text> {
        match self {
            Self::Cost(action) => Some(Text::ConfirmOrCancel { text: cost(action).into() }),
            Self::NewKey(_) => Some(Text::PressNewKey),
            _ => None,
        }
    }

    fn body(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        match self {
            Self::Menu => menu::menu(ui, view),
            Self::Ai => {
                view.button(ui, Button::of(Command::RunAi, view.app).primary());
                panels::ai_options(ui, view);
                panels::ai_readout(ui, view);
            }
            Self::Board(form) => form.show(ui, view),
            Self::Settings => settings::settings(ui, view),
            Self::Language => settings::languages(ui, view),
            Self::Help => help::help(ui, view),
            Self::Keys => help::keys(ui, view),
            Self::NewKey(_) => {
                view.body(ui, Text::PressNewKey);
                view.error(ui, view.refusal);
            }
            Self::Contest(form) => form.show(ui, view),
            Self::Daily(day) => daily::daily(ui, view, day),
            Self::Friends => menu::friends(ui, view),
            Self::Learn => learn::learn(ui, view),
            Self::Progress => learn::progress(ui, view),
            Self::Leaderboard(shape) => leaderboard::leaderboard(ui, view, shape),
            Self::Players => players::players(ui, view),
            Self::Name(form) => players::name(ui, view, form),
            Self::RemovePlayer(id) => players::removal(ui, view, *id),
            Self::Versions(game) => versions::versions(ui, view, *game),
            Self::Online(sheet) => sheet.body(ui, view),
            Self::Files(text) => files::files(ui, view, text),
            Self::Export(game) => files::export(ui, view, *game),
            Self::CopyByHand(text) => {
                _ = Field::new(Text::CopyByHandAdvice, text).eager(true).show_lines(ui, view.look)
            }
            Self::Statistics => {
                if let Screen::Records(records) = view.app.screen() {
                    panels::statistics(ui, view, records);
                }
            }
            Self::Cost(action) => {
                view.body(ui, cost(action));
                let label = if *action == Action::ToggleAi { Text::RunAi } else { Text::ShowHint };
                view.button(ui, Button::new(label, Intent::ActAnyway(action.clone())).primary());
            }
        }
    }
}

const fn cost(action: &Action) -> Text {
    if matches!(action, Action::ToggleAi) { Text::AiCost } else { Text::HintCost }
}
