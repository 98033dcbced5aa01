//! Adding, naming, removing and switching the players of a device.

use twenty48_core::Timestamp;
use twenty48_save::player::{Device, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerAction {
    Switch(PlayerId),
    /// Adds a player, and switches to them.
    Add(Name),
    Rename(Name),
    /// Removes this player, who must be the current one, so that a second tap removes nobody else.
    Remove(PlayerId),
    /// Says whether the games of the guest who signed in go to the account.
    BringGames(bool),
}

impl PlayerAction {
    pub(crate) fn is_allowed(&self, device: &Device) -> bool {
        match self {
            Self::Switch(id) => device.get(*id).is_some(),
            Self::Add(name) => device.is_name_free(name, true),
            Self::Rename(name) => device.is_name_free(name, false),
            Self::Remove(id) => *id == device.player_id(),
            Self::BringGames(_) => device.waiting_guest().is_some(),
        }
    }

    pub(crate) fn act(self, device: &mut Device, now: Timestamp) {
        match self {
            Self::Switch(id) => device.switch_player(id, now),
            Self::Add(name) => {
                let id = device.add_player(name, now);
                device.switch_player(id, now);
            }
            Self::Rename(name) => device.rename_player(name, now),
            Self::Remove(_) => device.remove_player(now),
            Self::BringGames(bring) => device.answer_guest(bring, now),
        }
    }
}
