//! What the player asks of the server. Such a request is tried once and then answered.

use twenty48_core::{Game, MatchCode};
use twenty48_protocol::{
    Address, Confirmation, Credentials, Health, Invitation, Match, MatchTerms, PasswordChange,
    Recording, Session,
};
use twenty48_save::player::{Account, Device, SignIn};

use super::{
    Effect, Listing,
    client::{Call, Client, Failure, Outcome, json, parse},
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    /// A server is picked, or the player is signed in.
    Connected,
    /// What was asked for is on the board, or in a notice.
    Done,
    /// As JSON.
    Export(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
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
    kind: Kind,
    pub(super) server: Address,
    call: Call,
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
            PickServer(_) => (Kind::PickServer, client.check_health()),
            Register(it) => (Kind::SignIn, client.send(Post, "accounts", json(it))),
            SignIn(it) => (Kind::SignIn, client.send(Post, "sessions", json(it))),
            ChangePassword(it) => {
                (Kind::ChangePassword, client.send(Put, "account/password", json(it)))
            }
            ExportAccount => (Kind::Export, client.send(Get, "account/export", String::new())),
            DeleteAccount(it) => (Kind::Delete, client.send(Post, "account/deletion", json(it))),
            Watch(result) => {
                (Kind::Watch, client.send(Get, &format!("results/{result}"), String::new()))
            }
            CreateMatch(it) => (Kind::EnterMatch, client.send(Post, "matches", json(it))),
            Rematch => (
                Kind::EnterMatch,
                client.send(Put, &format!("matches/{}/rematch", code?), String::new()),
            ),
            _ => return None,
        };
        Some(Self { kind, server: client.server.clone(), call })
    }

    /// Whether its answer is of use only to the sign-in that sent it.
    pub(super) fn needs_sign_in(&self) -> bool {
        !matches!(self.kind, Kind::PickServer | Kind::SignIn)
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
        outcome: Outcome,
        client: &mut Client<'_>,
        device: &mut Device,
    ) -> Result<Completion, Failure> {
        let now = client.now.timestamp;
        let confirmation = match self.kind {
            Kind::PickServer => return parse::<Health>(outcome).map(|_| Completion::ServerFound),
            Kind::EnterMatch => return parse(outcome).map(Completion::Match),
            Kind::Export => return outcome.map(Answer::Export).map(Completion::Answer),
            Kind::SignIn => {
                let Session { account, name, token, .. } = parse(outcome)?;
                device.sign_in(Account::new(self.server.clone(), account, name, now), token, now);
                return Ok(Completion::Answer(Answer::Connected));
            }
            Kind::ChangePassword => {
                outcome?;
                Text::PasswordChanged
            }
            Kind::Delete => {
                outcome?;
                device.player_mut().edit_account(|it| it.end_sign_in(SignIn::AccountDeleted));
                Text::AccountDeleted
            }
            Kind::Watch => {
                let Recording { name, size, seed, directions, .. } = parse(outcome)?;
                let game =
                    directions.play(Game::new(size, seed)).map_err(|_| Failure::foreign())?;
                let score = game.score();
                client.emit(Effect::Watch(game.into_imported().into()));
                Text::WatchingGame { name, score }
            }
        };
        client.emit(Effect::Confirm(confirmation));
        Ok(Completion::Answer(Answer::Done))
    }
}
