//! A value that several windows may set, of which the last to be set wins.

use serde::{Deserialize, Serialize};
use twenty48_core::Timestamp;

/// When a value was set. The second part is random, and decides between equal times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(Timestamp, u16);

impl Stamp {
    /// For data of an earlier release, which every window must stamp alike.
    pub(crate) const fn at(time: Timestamp) -> Self {
        Self(time, 0)
    }

    /// Later than this one, even if the clock has been set back.
    pub(super) fn next(self, now: Timestamp) -> Self {
        Self(self.0.next(now), rand::random())
    }

    pub(super) const fn with_time(self, time: Timestamp) -> Self {
        Self(time, self.1)
    }

    pub(super) const fn time(self) -> Timestamp {
        self.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamped<T>(pub Stamp, pub T);

impl<T> Stamped<T> {
    pub const fn get(&self) -> &T {
        &self.1
    }

    pub(super) fn set(&mut self, value: T, now: Timestamp) {
        *self = Self(self.0.next(now), value);
    }

    pub(super) fn merge(&mut self, other: Self) {
        if other.0 > self.0 {
            *self = other;
        }
    }
}
