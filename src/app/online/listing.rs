//! The lists that the player looks at: a page of a leaderboard, and the player's matches.

use super::link::Call;
use crate::{
    api::{Category, Date, Match, Page},
    app::{Action, App, ReplayAction},
    game::Game,
    platform::Method,
    rules::Shape,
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
    page: Option<Result<Page, String>>,
    matches_call: Option<Call>,
    matches: Option<Result<Vec<Match>, String>>,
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
        self.online.listings.page.as_ref().map(Result::as_ref)
    }

    pub(crate) fn own_matches(&self) -> Option<Result<&Vec<Match>, &String>> {
        self.online.listings.matches.as_ref().map(Result::as_ref)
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

    pub(super) fn reload_failed_listings(&mut self) {
        if self.page().is_some_and(|page| page.is_err()) {
            self.reload_listing();
        }
        if self.own_matches().is_some_and(|matches| matches.is_err()) {
            self.list_matches();
        }
    }

    pub(super) fn hear_listings(&mut self) {
        if let Some(outcome) = self.hear(|online| &mut online.listings.page_call) {
            self.online.listings.page = Some(outcome.map_err(|it| it.message));
        }
        if let Some(outcome) = self.hear(|online| &mut online.listings.matches_call) {
            self.online.listings.matches = Some(outcome.map_err(|it| it.message));
        }
    }

    pub(super) fn watch(&mut self, game: Game) {
        self.import_game(game.into_imported());
        self.handle(Action::Replay(ReplayAction::TogglePlayback));
    }
}
