//! What the player asks of the server. Such a request is tried once and then answered.

use twenty48_core::MatchCode;
use twenty48_protocol::{
    Address, Confirmation, Credentials, Health, Invitation, Match, MatchTerms, PasswordChange,
    Recording, SignInGrant,
};
use twenty48_save::player::{Account, Device, SignIn};

use super::{
    Answer, Listing, OnlineEffect,
    client::{Client, Failure, PendingCall, Reply, json, parse},
};
use crate::{platform::Method, text::Text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OnlineAction {
    PickServer(Address),
    /// Signs out, and stops using the server.
    LeaveServer,
    Register(Credentials),
    SignIn(Credentials),
    SignOut,
    ChangePassword(PasswordChange),
    ExportAccount,
    DeleteAccount(Confirmation),
    /// Tries again at once whatever is waiting.
    Retry,
    List(Listing),
    NextPage,
    PreviousPage,
    /// Opens a result as a replay.
    Watch(u64),
    ListMatches,
    CreateMatch(MatchTerms),
    Join(Invitation),
    Decline,
    Rematch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RequestKind {
    PickServer,
    SignIn,
    ChangePassword,
    Export,
    Delete,
    Watch,
    EnterMatch,
}

/// What came of a request, beyond what it changed on the device.
pub(super) enum Completion {
    Answer(Answer),
    ServerFound,
    Match(Match),
}

pub(super) struct UserRequest {
    kind: RequestKind,
    pub(super) server: Address,
    call: PendingCall,
}

impl UserRequest {
    /// `None` for an action that needs no answer. `code` is that of the match on the board.
    pub(super) fn send(
        action: &OnlineAction,
        code: Option<MatchCode>,
        client: &mut Client<'_>,
    ) -> Option<Self> {
        use {Method::*, OnlineAction::*};
        let (kind, call) = match action {
            PickServer(_) => (RequestKind::PickServer, client.check_health()),
            Register(it) => (RequestKind::SignIn, client.send(Post, "accounts", json(it))),
            SignIn(it) => (RequestKind::SignIn, client.send(Post, "sessions", json(it))),
            ChangePassword(it) => {
                (RequestKind::ChangePassword, client.send(Put, "account/password", json(it)))
            }
            ExportAccount => {
                (RequestKind::Export, client.send(Get, "account/export", String::new()))
            }
            DeleteAccount(it) => {
                (RequestKind::Delete, client.send(Post, "account/deletion", json(it)))
            }
            Watch(result) => {
                (RequestKind::Watch, client.send(Get, &format!("results/{result}"), String::new()))
            }
            CreateMatch(it) => (RequestKind::EnterMatch, client.send(Post, "matches", json(it))),
            Rematch => (
                RequestKind::EnterMatch,
                client.send(Put, &format!("matches/{}/rematch", code?), String::new()),
            ),
            _ => return None,
        };
        Some(Self { kind, server: client.server.clone(), call })
    }

    /// Whether its answer is of use only to the sign-in that sent it.
    pub(super) fn needs_sign_in(&self) -> bool {
        !matches!(self.kind, RequestKind::PickServer | RequestKind::SignIn)
    }

    pub(super) fn poll(
        &self,
        client: &mut Client<'_>,
        device: &mut Device,
    ) -> Option<Result<Completion, Failure>> {
        let outcome = client.outcome(&self.call)?;
        Some(self.finish(outcome, client, device))
    }

    fn finish(
        &self,
        outcome: Reply,
        client: &mut Client<'_>,
        device: &mut Device,
    ) -> Result<Completion, Failure> {
        let now = client.now.timestamp;
        let confirmation = match self.kind {
            RequestKind::PickServer => {
                return parse::<Health>(outcome).map(|_| Completion::ServerFound);
            }
            RequestKind::EnterMatch => return parse(outcome).map(Completion::Match),
            RequestKind::Export => return outcome.map(Answer::Export).map(Completion::Answer),
            RequestKind::SignIn => {
                let SignInGrant { account, name, token, created_at, .. } = parse(outcome)?;
                let mut account = Account::new(self.server.clone(), account, name, now);
                account.created_at = created_at;
                device.sign_in(account, token, now);
                return Ok(Completion::Answer(Answer::Connected));
            }
            RequestKind::ChangePassword => {
                outcome?;
                Text::PasswordChanged
            }
            RequestKind::Delete => {
                outcome?;
                device.player_mut().edit_account(|it| it.end_sign_in(SignIn::AccountDeleted));
                Text::AccountDeleted
            }
            RequestKind::Watch => {
                let Recording { name, size, mode, seed, directions, .. } = parse(outcome)?;
                let game =
                    directions.play(mode.opening(size, seed)).map_err(|_| Failure::foreign())?;
                let score = game.points();
                client.emit(OnlineEffect::Watch(game.into_imported().into()));
                Text::WatchingGame { name: name.into(), score }
            }
        };
        client.emit(OnlineEffect::Confirm(confirmation));
        Ok(Completion::Answer(Answer::Done))
    }
}
