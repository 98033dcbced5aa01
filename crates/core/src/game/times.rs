//! The thinking times of a page of turns, as text: milliseconds with spaces between them, and `-`
//! for a time that isn't known. Turns past the end of the text have no known time either.

use std::{fmt::Write, iter, sync::Arc, time::Duration};

use super::history::PAGE_TURNS;

pub(super) fn parse(text: &str) -> impl Iterator<Item = Option<Duration>> {
    let millis = text.split_ascii_whitespace().map(|word| word.parse::<u32>().ok());
    millis.map(|millis| Some(Duration::from_millis(millis?.into())))
}

/// A time as it is stored.
pub(super) fn rounded(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis().min(u32::MAX.into()) as u64)
}

pub(super) fn push(text: &mut String, time: Option<Duration>) {
    if !text.is_empty() {
        text.push(' ');
    }
    match time {
        Some(time) => _ = write!(text, "{}", rounded(time).as_millis()),
        None => text.push('-'),
    }
}

pub(super) fn format(times: impl Iterator<Item = Option<Duration>>) -> String {
    let mut text = String::new();
    times.for_each(|time| push(&mut text, time));
    text
}

/// An entry for every turn of a full page.
pub(super) fn of_page(text: &str) -> impl Iterator<Item = Option<Duration>> {
    parse(text).chain(iter::repeat(None)).take(PAGE_TURNS)
}

/// Fills the gaps in a page's times from another page, whose first `shared` turns are the same.
pub(super) fn fill(ours: &mut Arc<String>, theirs: &Arc<String>, shared: usize) {
    let usable = || parse(theirs).take(shared);
    let is_gap = |(ours, theirs): (Option<_>, Option<_>)| ours.is_none() && theirs.is_some();
    if ours != theirs && of_page(ours).zip(usable()).any(is_gap) {
        let both = of_page(ours).zip(usable().chain(iter::repeat(None)));
        let count = parse(ours).count().max(usable().count());
        *ours = format(both.take(count).map(|(ours, theirs)| ours.or(theirs))).into();
    }
}
