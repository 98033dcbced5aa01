//! What the coach says of a player's skill. The engine works these out, and the save stores them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An accuracy or a rating from 0 to 100, in tenths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Accuracy(u16);

impl Accuracy {
    pub fn of_share(share: f64) -> Self {
        Self((1000.0 * share).round() as u16)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.points())
    }
}

/// The kinds of fault, as a player's progress counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Corner,
    Row,
    Buried,
    Chain,
    Merge,
    Forced,
    Room,
}

impl Habit {
    pub const ALL: [Self; 7] = {
        use Habit::*;
        [Corner, Row, Buried, Chain, Merge, Forced, Room]
    };
}
