//! What the window is showing: the game, or one of the things that stand in for it.

use super::{App, Event, Records, Replay, SetUp};
use crate::{
    game::{Game, Snapshot},
    rules::Board,
};

#[derive(Default)]
pub(crate) enum Screen {
    #[default]
    Game,
    Replay(Box<Replay>),
    Records(Box<Records>),
    SetUp(SetUp),
}

impl App {
    pub(crate) const fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) const fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Game)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    /// The game whose board is showing.
    pub(crate) fn shown_game(&self) -> &Game {
        self.replay().map_or(self.game(), Replay::shown)
    }

    pub(crate) fn shown(&self) -> Snapshot {
        match self.screen {
            Screen::SetUp(SetUp { board, .. }) => Snapshot { board, score: 0, moves: 0 },
            _ => self.shown_game().now(),
        }
    }

    pub(crate) fn shown_board(&self) -> Board {
        self.shown().board
    }

    /// Ends whatever the AI was doing for the screen before.
    pub(super) fn show(&mut self, screen: Screen) {
        self.stop_ai();
        self.cancel_review();
        self.ai.stop();
        self.race = Default::default();
        self.library.check_clocks(self.timestamp());
        self.screen = screen;
        self.events.push(Event::Shown);
    }
}
