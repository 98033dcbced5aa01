//! Every sentence that a player reads, as a typed message. The wording is in `assets/text`.

mod arguments;
mod bundle;
mod coaching;
mod language;
mod messages;
mod names;
#[cfg(all(test, feature = "gui"))]
mod tests;

use std::time::Duration;

pub(crate) use arguments::{
    Decimal, Digits, Edge, InSentence, IsoDate, Medal, RaceTime, Split, TimeGap, TimeOfDay, cause,
};
pub(crate) use bundle::{language, set_language};
pub(crate) use coaching::*;
pub(crate) use language::Writing;
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
pub(crate) use language::embedded_messages;
pub(crate) use messages::Text;
pub(crate) use names::*;

use twenty48_core::{Cause, clock_time, with_separators};

/// A figure that is written the English way, in the player's language.
pub(crate) fn figure(english: &str) -> String {
    Writing::of(language()).figure(english)
}

pub(crate) fn number(number: u64) -> String {
    figure(&with_separators(number))
}

/// With one decimal place.
pub(crate) fn decimal(number: f64) -> String {
    Decimal::tenths(number).into()
}

/// A cause that stands by itself.
pub(crate) fn refusal(cause: impl Into<Cause>) -> String {
    Text::Sentence { text: self::cause(&cause.into()) }.into()
}

/// `Move 104 · 1:52`
pub(crate) fn joined(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    Vec::from_iter(parts.into_iter().map(Into::into)).join(" · ")
}

pub(crate) fn sentences(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    Vec::from_iter(parts.into_iter().map(Into::into))
        .join(Writing::of(language()).between_sentences)
}

/// `14:08`
pub(crate) fn clock(time: Duration) -> String {
    clock_time(time.as_secs())
}

/// `0:42.7`, for times that are raced against.
pub(crate) fn precise(time: Duration) -> String {
    figure(&format!("{}.{}", clock(time), time.subsec_millis() / 100))
}

/// `3.1 s`, or `1:03.1` from a minute up. It agrees with the two times as they are shown.
pub(crate) fn difference(a: Duration, b: Duration) -> String {
    let shown = |time: Duration| Duration::from_millis(time.as_millis() as u64 / 100 * 100);
    match shown(a).abs_diff(shown(b)) {
        gap if gap.as_secs() < 60 => {
            Text::ShortSeconds { figure: Decimal::tenths(gap.as_secs_f64()) }.into()
        }
        gap => precise(gap),
    }
}
