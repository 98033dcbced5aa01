//! Picking a server, and signing in and out.

use super::{Connection, errands::Errand};
use crate::{
    api::{Address, Invitation, Session},
    app::{App, Event},
    platform::Method,
    player::{Account, Membership, Setting},
};

impl App {
    pub(super) fn change_server(&mut self, server: Option<Address>) {
        if self.server() != server.as_ref() {
            self.sign_out();
            self.online.membership = Membership { server, ..Membership::default() };
        }
        self.online.link.forget_failures();
        self.online.link.connection = Connection::Up;
    }

    /// A new account takes in all the games that are on this device.
    pub(super) fn begin_session(&mut self, Session { account: id, name, token, .. }: Session) {
        if self.settings.name.as_str().is_empty() {
            self.set(Setting::Name(name.clone().into()));
        }
        let last = self.online.membership.account.take();
        let was_anothers = last.as_ref().is_some_and(|it| it.id != id || it.name != name);
        let account = last.filter(|_| !was_anothers).unwrap_or_else(|| {
            let shelved = self.library.recent().map(|record| record.id);
            Account::new(id, name, shelved.chain([self.game_id()]).collect())
        });
        self.reset_traffic();
        self.online.membership.account = Some(Account { token: Some(token), ..account });
        if !was_anothers {
            self.send_todays_daily();
        }
        if let Some(invitation) = self.online.invitation.take() {
            self.take_invitation(invitation);
        }
    }

    /// Offline, the token is only forgotten here, and lapses on the server in its time.
    pub(super) fn sign_out(&mut self) {
        if self.account().is_some() {
            self.call(Method::Delete, "sessions/current", String::new());
        }
        self.end_session();
    }

    pub(super) fn end_session(&mut self) {
        self.edit_account(|account| account.token.take().is_some());
        self.reset_traffic();
    }

    fn reset_traffic(&mut self) {
        (self.online.errand, self.online.traffic, self.online.listings) = Default::default();
        self.saver.membership_changed = true;
    }

    pub(crate) const fn invitation(&self) -> Option<&Invitation> {
        self.online.invitation.as_ref()
    }

    /// A link never picks a server by itself.
    pub(in crate::app) fn take_invitation(&mut self, invitation: Invitation) {
        let is_here = invitation.server.as_ref().is_none_or(|it| Some(it) == self.server());
        if is_here && self.account().is_some() {
            let path = format!("matches/{}/seat", invitation.code);
            self.begin_errand(Errand::Join, self.call(Method::Put, &path, String::new()));
        } else {
            self.online.invitation = Some(invitation);
            self.events.push(Event::Invited);
        }
    }
}
