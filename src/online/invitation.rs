//! Joins the match that a player has been invited to, as soon as they are signed in to its server.
//! The invitation is saved until then, so an outage or a reload doesn't lose it.

use std::time::Duration;

use twenty48_core::{Game, MatchCode, Timestamp};
use twenty48_protocol::Match;
use twenty48_save::player::Player;

use super::{
    OnlineEffect,
    client::{Client, Failure, PendingCall},
};
use crate::platform::Method;

#[derive(Default)]
pub(super) struct Joining {
    call: Option<PendingCall>,
    /// The match that the call is for.
    code: Option<MatchCode>,
    has_failed: bool,
}

/// The match to join, if it is on the server that the player is signed in to.
pub(super) fn joinable(player: &Player, now: Timestamp) -> Option<MatchCode> {
    let (invitation, account) = (player.invitation(now)?, player.signed_in()?);
    invitation
        .server
        .as_ref()
        .is_none_or(|server| *server == account.server)
        .then_some(invitation.code)
}

impl Joining {
    /// Whether the player is waiting for the first answer.
    pub(super) const fn is_busy(&self) -> bool {
        self.call.is_some() && !self.has_failed
    }

    /// Returns the server's final answer, once there is one.
    pub(super) fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        on_board: &Game,
    ) -> Option<Result<Match, Failure>> {
        let code = joinable(player, client.now.timestamp);
        if self.code != code {
            *self = Self { code, ..Self::default() };
        }
        match client.poll(&mut self.call) {
            Some(Err(failure)) if !failure.is_final() && self.has_failed => {}
            Some(Err(failure)) if !failure.is_final() => {
                self.has_failed = true;
                client.emit(OnlineEffect::Invited);
            }
            Some(answer) => {
                player.set_invitation(None, client.now.timestamp);
                *self = Self::default();
                return Some(answer);
            }
            None => {}
        }
        let path = format!("matches/{}/seat", code?);
        // A late join must not take a timed game off the board.
        if self.call.is_none()
            && (!self.has_failed || !on_board.is_clock_running() && client.is_due(Duration::ZERO))
        {
            self.call = Some(client.send(Method::Put, &path, String::new()));
        }
        None
    }
}
