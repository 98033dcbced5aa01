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

/// The players whose chances the coach knows, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Beginner,
    Improver,
    Strong,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Improver, Self::Strong];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Improver => "improver",
            Self::Strong => "strong",
        }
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
