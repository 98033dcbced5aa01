//! The way back through the games that others have displaced from the board.

use twenty48_save::player::{GameId, GameRef, Library};

#[derive(Default)]
pub(super) struct BackStack {
    displaced: Vec<GameId>,
    /// The last thing that the player did was to switch games, perhaps by mistake.
    just_switched: bool,
}

impl BackStack {
    pub(super) fn push(&mut self, game: GameId) {
        self.displaced.push(game);
        self.just_switched = true;
    }

    /// Notes that the player means to stay in the game that they switched to.
    pub(super) const fn settle(&mut self) {
        self.just_switched = false;
    }

    pub(super) const fn just_switched(&self) -> bool {
        self.just_switched
    }

    pub(super) fn has_any(&self, library: &Library, current: GameId) -> bool {
        self.displaced.iter().any(|&id| id != current && library.latest(id).is_some())
    }

    /// The last displaced game that still exists.
    pub(super) fn pop(&mut self, library: &Library, current: GameId) -> Option<GameRef> {
        self.settle();
        let ids = std::iter::from_fn(|| self.displaced.pop());
        ids.filter(|&id| id != current).find_map(|id| library.latest(id))
    }
}
