//! The lists that the player looks at: a page of a leaderboard, and the player's matches.

use super::link::{Call, Cause, Connection, Failure};
use crate::{
    api::{Category, Date, Match, Page},
    app::{Action, App},
    game::Game,
    platform::Method,
    rules::Shape,
    screens::ReplayAction,
};

const PAGE_LENGTH: u8 = 10;

/// Which leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) shape: Shape,
    pub(crate) category: Category,
    /// Only that day's results.
    pub(crate) date: Option<Date>,
}

#[derive(Default)]
pub(super) struct Listings {
    chosen: Option<Listing>,
    /// The way to the page that is showing: the `after` of each page but the first.
    cursors: Vec<String>,
    page_call: Option<Call>,
    page: Option<Result<Page, Failure>>,
    matches_call: Option<Call>,
    matches: Option<Result<Vec<Match>, Failure>>,
}

impl Listings {
    pub(super) const fn has_earlier_page(&self) -> bool {
        !self.cursors.is_empty()
    }
}

impl App {
    pub(crate) const fn listing(&self) -> Option<Listing> {
        self.online.listings.chosen
    }

    /// `None` while it is on its way.
    pub(crate) fn page(&self) -> Option<Result<&Page, &String>> {
        Some(self.online.listings.page.as_ref()?.as_ref().map_err(|it| &it.message))
    }

    pub(crate) fn own_matches(&self) -> Option<Result<&Vec<Match>, &String>> {
        Some(self.online.listings.matches.as_ref()?.as_ref().map_err(|it| &it.message))
    }

    pub(super) fn list(&mut self, listing: Listing) {
        (self.online.listings.chosen, self.online.listings.cursors) = (Some(listing), Vec::new());
        self.reload_listing();
    }

    pub(super) fn turn_page(&mut self, forward: bool) {
        let next = self.page().and_then(|page| page.ok()?.next.clone());
        match forward {
            true => self.online.listings.cursors.extend(next),
            false => _ = self.online.listings.cursors.pop(),
        }
        self.reload_listing();
    }

    pub(super) fn reload_listing(&mut self) {
        let Some(Listing { shape, category, date }) = self.listing() else { return };
        let mut path = format!("leaderboards/{shape}/{category}?limit={PAGE_LENGTH}");
        path.extend(date.map(|date| format!("&date={date}")));
        path.extend(self.online.listings.cursors.last().map(|after| format!("&after={after}")));
        self.online.listings.page_call = self.call(Method::Get, &path, String::new());
        self.online.listings.page = None;
    }

    pub(super) fn list_matches(&mut self) {
        self.online.listings.matches_call = self.call(Method::Get, "matches", String::new());
    }

    /// Asks again for what was asked while the server was away, once it is back.
    pub(super) fn reload_missed_listings(&mut self) {
        let is_back = *self.connection() == Connection::Up;
        let was_missed =
            |it: Option<&Failure>| is_back && it.is_some_and(|it| it.cause == Cause::Down);
        if self.online.listings.page.take_if(|it| was_missed(it.as_ref().err())).is_some() {
            self.reload_listing();
        }
        if self.online.listings.matches.take_if(|it| was_missed(it.as_ref().err())).is_some() {
            self.list_matches();
        }
    }

    pub(super) fn hear_listings(&mut self) {
        if let Some(outcome) = self.hear(|online| &mut online.listings.page_call) {
            self.online.listings.page = Some(outcome);
        }
        if let Some(outcome) = self.hear(|online| &mut online.listings.matches_call) {
            self.online.listings.matches = Some(outcome);
        }
    }

    pub(super) fn watch(&mut self, game: Game) {
        self.import_game(game.into_imported());
        self.handle(Action::Replay(ReplayAction::TogglePlayback));
    }
}
