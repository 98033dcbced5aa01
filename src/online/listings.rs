//! The lists that the player looks at: a page of a leaderboard, and their matches.

use serde::de::DeserializeOwned;
use twenty48_core::{Day, Shape};
use twenty48_protocol::{Category, Date, LeaderboardPage, Match};

use super::client::{Client, Failure, FailureKind, PendingCall};
use crate::{platform::Method, text::Text};

const PAGE_LENGTH: u8 = 10;

/// Which leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) shape: Shape,
    pub(crate) category: Category,
    /// Only that day's results.
    pub(crate) date: Option<Date>,
}

/// Something that is read from the server when it is wanted.
impl Listing {
    /// Coming from another mode, the daily opens on today.
    pub(crate) const fn with_category(self, category: Category, today: Day) -> Self {
        match category {
            Category::Daily | Category::OldDaily => {
                Self { shape: Shape::CLASSIC, category, date: Some(Date(today)) }
            }
            _ => Self { category, ..self },
        }
    }
}

#[derive(Default)]
enum Fetch<T> {
    #[default]
    Unwanted,
    Wanted,
    Loading(Option<PendingCall>),
    Done(Result<T, Failure>),
}

impl<T: DeserializeOwned> Fetch<T> {
    fn result(&self) -> Option<Result<&T, &Text>> {
        let Self::Done(result) = self else { return None };
        Some(result.as_ref().map_err(|failure| &failure.message))
    }

    fn reload(&mut self) {
        if !matches!(self, Self::Unwanted) {
            *self = Self::Wanted;
        }
    }

    fn step(&mut self, client: &mut Client<'_>, path: impl FnOnce() -> String) {
        match self {
            Self::Loading(call) => _ = client.poll(call).map(|result| *self = Self::Done(result)),
            // What was asked while the server was down is asked again once it is back.
            Self::Done(Err(Failure { cause: FailureKind::Down, .. })) if client.is_up() => {
                *self = Self::Wanted
            }
            _ => {}
        }
        if matches!(self, Self::Wanted) {
            *self = Self::Loading(Some(client.send(Method::Get, &path(), String::new())));
        }
    }
}

#[derive(Default)]
pub(crate) struct Listings {
    chosen: Option<Listing>,
    /// The way to the page that is showing: the `after` of each page but the first.
    cursors: Vec<String>,
    page: Fetch<LeaderboardPage>,
    matches: Fetch<Vec<Match>>,
}

impl Listings {
    pub(crate) const fn chosen(&self) -> Option<Listing> {
        self.chosen
    }

    /// `None` while it is loading.
    pub(crate) fn page(&self) -> Option<Result<&LeaderboardPage, &Text>> {
        self.page.result()
    }

    pub(crate) fn matches(&self) -> Option<Result<&Vec<Match>, &Text>> {
        self.matches.result()
    }

    pub(super) fn next_cursor(&self) -> Option<&String> {
        self.page()?.ok()?.next.as_ref()
    }

    pub(super) const fn has_earlier_page(&self) -> bool {
        !self.cursors.is_empty()
    }

    pub(super) fn choose(&mut self, listing: Listing) {
        (self.chosen, self.cursors, self.page) = (Some(listing), Vec::new(), Fetch::Wanted);
    }

    pub(super) fn next_page(&mut self) {
        self.cursors.extend(self.next_cursor().cloned());
        self.page.reload();
    }

    pub(super) fn previous_page(&mut self) {
        self.cursors.pop();
        self.page.reload();
    }

    pub(super) fn list_matches(&mut self) {
        self.matches = Fetch::Wanted;
    }

    /// Both lists depend on who is asking.
    pub(super) fn reload(&mut self) {
        self.page.reload();
        self.matches.reload();
    }

    pub(super) fn step(&mut self, client: &mut Client<'_>, is_signed_in: bool) {
        if let Some(Listing { shape, category, date }) = self.chosen {
            self.page.step(client, || {
                let mut path = format!("leaderboards/{shape}/{category}?limit={PAGE_LENGTH}");
                path.extend(date.map(|date| format!("&date={date}")));
                path.extend(self.cursors.last().map(|after| format!("&after={after}")));
                path
            });
        }
        if is_signed_in {
            self.matches.step(client, || "matches".into());
        }
    }
}
