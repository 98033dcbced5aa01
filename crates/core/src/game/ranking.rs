//! Whether a server will rank a game.

use serde::{Deserialize, Serialize};

use super::{Game, Help, Mode, Origin, Transcript};

/// An account's number on its server. Unlike a name, it is never given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct AccountId(pub u64);

impl Transcript {
    pub fn is_ranked_for(&self, account: AccountId) -> bool {
        self.origin == Origin::Dealt
            && self.start().moves == 0
            && self.help == Help::default()
            && (self.issued_to == Some(account) || self.mode().is_daily())
    }
}

impl Game {
    /// Whether this game has no moves yet, and would be ranked if it had one of that account's
    /// seeds.
    pub fn awaits_seed(&self, account: AccountId) -> bool {
        // A daily has its own seed, and no server ranks sprints.
        self.is_blank()
            && self.issued_to != Some(account)
            && !matches!(self.mode(), Mode::Daily | Mode::OldDaily | Mode::Sprint(_))
    }

    /// Starts a game that has no moves again, from a server's seed.
    pub fn issue(&mut self, seed: u64, account: AccountId) {
        let Self { contest, past_goal, .. } = *self;
        *self = Self {
            contest,
            past_goal,
            issued_to: Some(account),
            ..Self::dealt(self.shape(), seed)
        };
    }
}
