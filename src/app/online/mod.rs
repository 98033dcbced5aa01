//! Online play. Nothing here runs until the player has picked a server.
//!
//! What the player asks for is an errand, which is tried once and answered. What the application
//! owes the server is kept in the save, and each kind is sent by itself until it has arrived.

mod account;
mod cloud;
mod errands;
mod link;
mod listing;
mod matches;
mod ranked;

use std::time::Duration;

pub(crate) use errands::{Answer, OnlineAction};
pub(crate) use link::Connection;
pub(crate) use listing::Listing;

use serde::de::DeserializeOwned;

use super::App;
use crate::{
    api::{Address, Invitation},
    platform::{IS_PAGE, Method},
    player::{Account, Membership},
    storage::Wake,
};
use link::{Call, Failure, Link, read};

/// How long background work rests after the server has refused it.
const AFTER_REFUSAL: Duration = Duration::from_secs(60);

/// How long a closing window waits for its last moves to get out.
const LAST_CALL: Duration = Duration::from_secs(2);

pub(super) struct Online {
    membership: Membership,
    link: Link,
    errand: Option<(errands::Errand, Call)>,
    /// A match to join once the player has signed in.
    invitation: Option<Invitation>,
    listings: listing::Listings,
    /// The revision to save, while the games that came in after it aren't stored yet.
    stored_revision: Option<u64>,
    traffic: Traffic,
}

/// All that is under way for one sign-in. Dropping it drops the replies that are still to come.
#[derive(Default)]
struct Traffic {
    ranked: ranked::Ranked,
    cloud: cloud::Cloud,
    matches: matches::Matches,
}

impl Online {
    pub(super) fn new(membership: Membership, wake: Wake) -> Self {
        Self {
            membership,
            link: Link::new(wake),
            errand: None,
            invitation: None,
            listings: Default::default(),
            stored_revision: None,
            traffic: Default::default(),
        }
    }
}

impl App {
    pub(crate) const fn server(&self) -> Option<&Address> {
        self.online.membership.server.as_ref()
    }

    /// The account that is signed in.
    pub(crate) fn account(&self) -> Option<&Account> {
        self.last_account().filter(|account| account.token.is_some())
    }

    /// The account that is signed in, or was last.
    pub(crate) const fn last_account(&self) -> Option<&Account> {
        self.online.membership.account.as_ref()
    }

    pub(crate) const fn connection(&self) -> &Connection {
        &self.online.link.connection
    }

    pub(super) fn membership(&self) -> Membership {
        let mut membership = self.online.membership.clone();
        if let (Some(account), Some(stored)) =
            (&mut membership.account, self.online.stored_revision)
        {
            account.revision = account.revision.min(stored);
        }
        Membership { saved_at: self.timestamp(), ..membership }
    }

    pub(super) const fn note_all_stored(&mut self) {
        self.saver.membership_changed |= self.online.stored_revision.take().is_some();
    }

    /// Lets `change` at the last account, which is saved if it returns `true`.
    fn edit_account(&mut self, change: impl FnOnce(&mut Account) -> bool) {
        self.saver.membership_changed |=
            self.online.membership.account.as_mut().is_some_and(change);
    }

    /// `path` is under `/api/v1/`, and `body` is JSON or empty.
    fn call(&self, method: Method, path: &str, body: String) -> Option<Call> {
        let token = self.account().and_then(|account| account.token.as_deref());
        Some(self.online.link.call(
            method,
            format!("{}/api/v1/{path}", self.server()?),
            token,
            body,
        ))
    }

    /// The outcome of the call in `slot`, which that empties.
    fn hear<T: DeserializeOwned>(
        &mut self,
        slot: fn(&mut Online) -> &mut Option<Call>,
    ) -> Option<Result<T, Failure>> {
        let outcome = read(slot(&mut self.online).as_ref()?.poll()?);
        *slot(&mut self.online) = None;
        self.online.link.note(outcome.as_ref().err(), self.now());
        Some(outcome)
    }

    /// When background work that is `due` may start, which is later after a failure.
    fn allowed_at(&self, due: Option<Duration>) -> Option<Duration> {
        let is_urgent =
            self.game().phase().is_running_contest() || self.game().match_code().is_some();
        Some(due.filter(|_| self.account().is_some())?.max(self.online.link.retry_at(is_urgent)))
    }

    fn is_due(&self, due: Option<Duration>) -> bool {
        self.allowed_at(due).is_some_and(|at| at <= self.now())
    }

    pub(super) fn advance_online(&mut self) {
        self.note_news();
        self.hear_errand();
        self.hear_listings();
        self.advance_ranked();
        self.advance_match();
        self.advance_cloud();
        self.reload_missed_listings();
        if self.online.link.take_expiry() {
            self.end_session();
            // That is also how a server says that it has gone back to a backup.
            self.start_over();
            self.notify(
                "You were signed out. Sign in again, and what is waiting will be sent.".into(),
            );
        }
    }

    pub(super) fn next_online_tick(&self) -> Option<Duration> {
        let due = [self.seeds_due(), self.result_due(), self.match_due(), self.cloud_due()];
        self.allowed_at(due.into_iter().flatten().min())
            .into_iter()
            .chain(self.timed_game_due())
            .min()
    }

    pub(super) fn note_move_online(&mut self) {
        self.start_server_clock();
        self.send_if_finished();
        self.note_match_move();
    }

    /// For when the window comes to the front or goes away: nothing waits for its usual turn.
    pub(crate) fn hurry_online(&mut self) {
        self.online.traffic.cloud.hurry();
        self.online.traffic.matches.hurry(self.now());
        self.advance_online();
    }

    /// Gives a closing window's last moves a moment. A page's requests outlive it by themselves.
    pub(crate) fn finish_online(&mut self) {
        let started = web_time::Instant::now();
        self.hurry_online();
        while !IS_PAGE && self.is_sending() && started.elapsed() < LAST_CALL {
            std::thread::sleep(Duration::from_millis(10));
            self.online.traffic.cloud.hurry_writing();
            self.advance_online();
        }
    }

    /// Whether the server lacks something that it can be expected to take soon.
    pub(crate) fn is_sending(&self) -> bool {
        let owes = |it: &Account| {
            !(it.unsent_results.is_empty() && it.unreported.is_empty())
                || !it.unsynced.is_empty() && self.cloud_problem().is_none()
        };
        !matches!(self.connection(), Connection::Down(_)) && self.account().is_some_and(owes)
    }
}
