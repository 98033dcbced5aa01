//! Every sentence that a player reads, as a typed message. The wording is in `assets/text`.

mod bundle;
mod coaching;
mod messages;
mod names;
#[cfg(test)]
mod tests;

use std::time::Duration;

#[cfg(test)]
pub(crate) use bundle::lengthen;
pub(crate) use coaching::*;
pub(crate) use messages::Text;
pub(crate) use names::*;

use crate::formats::clock_time;

/// `Move 104 · 1:52`
pub(crate) fn joined(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    Vec::from_iter(parts.into_iter().map(Into::into)).join(" · ")
}

pub(crate) fn sentences(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    Vec::from_iter(parts.into_iter().map(Into::into)).join(" ")
}

/// `14:08`
pub(crate) fn clock(time: Duration) -> String {
    clock_time(time.as_secs())
}

/// `0:42.7`, for times that are raced against.
pub(crate) fn precise(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// `3.1 s`, or `1:03.1` from a minute up. It agrees with the two times as they are shown.
pub(crate) fn difference(a: Duration, b: Duration) -> String {
    let shown = |time: Duration| Duration::from_millis(time.as_millis() as u64 / 100 * 100);
    match shown(a).abs_diff(shown(b)) {
        gap if gap.as_secs() < 60 => {
            Text::ShortSeconds { figure: format!("{:.1}", gap.as_secs_f64()) }.into()
        }
        gap => precise(gap),
    }
}
