//! Text in and out.

mod cause;
pub(crate) mod causes;
mod numbers;
mod position;

pub(crate) use cause::{Cause, Detail, cause_functions};
pub(crate) use numbers::{clock_time, loss_label, parse_seed, with_separators};

/// Why a size, a seed or a position code was refused. Its message quotes the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) Cause);

impl ParseError {
    /// For values that only programs and the command line are given.
    pub(crate) fn untranslated(text: &str, expected: &str, advice: &str) -> Self {
        let text = cause::excerpt(text);
        Self(Cause::untranslated(format!("\"{text}\" is not a {expected}: {advice}")))
    }
}

impl From<ParseError> for Cause {
    fn from(error: ParseError) -> Self {
        error.0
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
