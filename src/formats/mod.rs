//! Text in and out.

mod numbers;
mod position;

pub(crate) use numbers::{clock_time, counted, loss_label, parse_seed, with_separators};

/// Why a size, a seed or a position code was refused. Its message quotes the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not a {expected}: {reason}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
    reason: String,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str, reason: impl Into<String>) -> Self {
        /// Room for the longest position code.
        const QUOTED_CHARS: usize = 72;
        let mut chars = text.chars().map(|c| if c.is_control() { '?' } else { c });
        let mut text: String = chars.by_ref().take(QUOTED_CHARS).collect();
        if chars.next().is_some() {
            text.push('…');
        }
        Self { text, expected, reason: reason.into() }
    }
}

/// Has serde write a type by its `Display`, and read it by its `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use serde_as_text;
