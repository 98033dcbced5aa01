//! What the player asks of the server. Only one such request is under way at a time.

use super::{
    Listing,
    link::{Call, Failure, Outcome, json, read},
};
use crate::{
    api::{
        Address, Confirmation, Credentials, Health, Invitation, MatchTerms, PasswordChange,
        Recording,
    },
    app::{App, Event},
    formats::counted,
    game::Game,
    platform::Method,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OnlineAction {
    PickServer(Address),
    /// Signs out, and contacts the server no more.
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
    StopMatch,
    Rematch,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    /// The player has got one step nearer to being signed in.
    Admitted,
    /// What was asked for is on the board, or in a notice.
    Shown,
    /// As JSON.
    Export(String),
}

pub(super) enum Errand {
    Reach(Address),
    SignIn,
    ChangePassword,
    Export,
    Delete,
    Watch,
    Join,
}

impl App {
    pub(crate) const fn is_awaiting_answer(&self) -> bool {
        self.online.errand.is_some()
    }

    pub(in crate::app) fn allows_online(&self, action: &OnlineAction) -> bool {
        use OnlineAction::*;
        let (has_server, is_signed_in) = (self.server().is_some(), self.account().is_some());
        match action {
            LeaveServer | Retry | List(_) => has_server,
            SignOut | ListMatches => is_signed_in,
            Decline => true,
            NextPage => self.page().is_some_and(|it| it.is_ok_and(|page| page.next.is_some())),
            PreviousPage => self.online.listings.has_earlier_page(),
            StopMatch => {
                self.game().match_code().is_some() && self.game().phase().is_running_contest()
            }
            _ if self.is_awaiting_answer() => false,
            PickServer(_) | Join(_) => true,
            Register(_) | SignIn(_) => has_server && !is_signed_in,
            Watch(_) => has_server,
            ChangePassword(_) | ExportAccount | DeleteAccount(_) | CreateMatch(_) => is_signed_in,
            Rematch => {
                self.standings().is_some_and(|it| it.own_seat().is_some_and(|it| it.finished))
            }
        }
    }

    pub(in crate::app) fn act_online(&mut self, action: OnlineAction) {
        use {Method::*, OnlineAction::*};
        let (errand, method, path, body) = match action {
            PickServer(server) => {
                let call =
                    self.online.link.call(Get, format!("{server}/healthz"), None, String::new());
                return self.online.errand = Some((Errand::Reach(server), call));
            }
            LeaveServer => return self.change_server(None),
            SignOut => return self.sign_out(),
            Retry => return self.retry_now(),
            List(listing) => return self.list(listing),
            NextPage => return self.turn_page(true),
            PreviousPage => return self.turn_page(false),
            ListMatches => return self.list_matches(),
            Join(invitation) => return self.take_invitation(invitation),
            Decline => return self.online.invitation = None,
            StopMatch => return self.stop_match(),
            Register(it) => (Errand::SignIn, Post, "accounts".into(), json(&it)),
            SignIn(it) => (Errand::SignIn, Post, "sessions".into(), json(&it)),
            ChangePassword(it) => {
                (Errand::ChangePassword, Put, "account/password".into(), json(&it))
            }
            ExportAccount => (Errand::Export, Get, "account/export".into(), String::new()),
            DeleteAccount(it) => (Errand::Delete, Post, "account/deletion".into(), json(&it)),
            Watch(result) => (Errand::Watch, Get, format!("results/{result}"), String::new()),
            CreateMatch(it) => (Errand::Join, Post, "matches".into(), json(&it)),
            Rematch => {
                let Some(code) = self.game().match_code() else { return };
                (Errand::Join, Put, format!("matches/{code}/rematch"), String::new())
            }
        };
        self.begin_errand(errand, self.call(method, &path, body));
    }

    pub(super) fn begin_errand(&mut self, errand: Errand, call: Option<Call>) {
        self.online.errand = call.map(|call| (errand, call));
    }

    fn retry_now(&mut self) {
        self.online.link.forget_failures();
        self.reload_listing();
        self.hurry_online();
    }

    pub(super) fn hear_errand(&mut self) {
        let Some(outcome) = self.online.errand.as_ref().and_then(|(_, call)| call.poll()) else {
            return;
        };
        let Some((errand, _)) = self.online.errand.take() else { return };
        // An address that is only being tried says nothing of the server in use.
        if !matches!(errand, Errand::Reach(_)) {
            self.online.link.note(outcome.as_ref().err(), self.now());
        }
        let answer = self.finish_errand(errand, outcome).map_err(|failure| failure.message);
        self.events.push(Event::Answered(answer));
    }

    fn finish_errand(&mut self, errand: Errand, outcome: Outcome) -> Result<Answer, Failure> {
        match errand {
            Errand::Reach(server) => {
                read::<Health>(outcome)?;
                self.change_server(Some(server));
                return Ok(Answer::Admitted);
            }
            Errand::SignIn => {
                self.begin_session(read(outcome)?);
                return Ok(Answer::Admitted);
            }
            Errand::Export => return outcome.map(Answer::Export),
            Errand::ChangePassword => {
                outcome?;
                self.confirm(
                    "Your password is changed, and your other devices are signed out.".into(),
                );
            }
            Errand::Delete => {
                outcome?;
                self.end_session();
                self.online.membership.account = None;
                self.confirm("Your account is deleted. The games on this device stay.".into());
            }
            Errand::Watch => {
                let Recording { name, size, seed, directions, .. } = read(outcome)?;
                let game =
                    directions.play(Game::new(size, seed)).map_err(|_| Failure::foreign())?;
                let points = counted(game.score(), "point");
                self.watch(game);
                self.confirm(format!("{name} scored {points} in this game."));
            }
            Errand::Join => self.enter_match(read(outcome)?)?,
        }
        Ok(Answer::Shown)
    }
}
