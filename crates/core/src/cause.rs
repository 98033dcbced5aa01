//! Why something was refused, in a form that can be put in the player's language.

use std::{borrow::Cow, fmt, io};

use crate::{
    numbers::with_separators,
    rules::{Direction, Shape},
};

/// The reason for a refusal. It displays in English, and the game translates it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{english}")]
pub struct Cause {
    /// The id of its message in the Fluent files. A cause that has none there stays in English.
    pub code: Cow<'static, str>,
    /// The variables of that message.
    pub details: Vec<(Cow<'static, str>, Detail)>,
    pub english: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Number(u64),
    Text(String),
    Direction(Direction),
    Cause(Cause),
}

impl Cause {
    /// For the words of the system or a library, and for what no player sees.
    pub fn untranslated(english: impl fmt::Display) -> Self {
        Self { code: "".into(), details: Vec::new(), english: english.to_string() }
    }

    /// `wordings` is a Fluent file of one-line messages, in which `code` is an id.
    pub fn new(
        wordings: &str,
        code: &'static str,
        details: Vec<(Cow<'static, str>, Detail)>,
    ) -> Self {
        let wording = wordings.lines().find_map(|it| it.strip_prefix(code)?.strip_prefix(" = "));
        let filled = wording.unwrap_or(code).split("{ $").map(|part| {
            let variable = part.split_once(" }").and_then(|(name, rest)| {
                details.iter().find(|it| it.0 == name).map(|(_, detail)| format!("{detail}{rest}"))
            });
            variable.unwrap_or_else(|| part.into())
        });
        Self { code: code.into(), english: filled.collect(), details }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::untranslated(error)
    }
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(&with_separators(*number)),
            Self::Text(text) => text.fmt(f),
            Self::Direction(direction) => direction.fmt(f),
            Self::Cause(cause) => cause.fmt(f),
        }
    }
}

/// Why a size, a seed or a position code was refused. Its message quotes the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub Cause);

impl ParseError {
    /// For values that only programs and the command line are given.
    pub fn untranslated(text: &str, expected: &str, advice: &str) -> Self {
        let text = excerpt(text);
        Self(Cause::untranslated(format!("\"{text}\" is not a {expected}: {advice}")))
    }
}

impl From<ParseError> for Cause {
    fn from(error: ParseError) -> Self {
        error.0
    }
}

/// Refused input as it is quoted: on one line, and with room for the longest position code.
fn excerpt(input: &str) -> String {
    const MOST_CHARS: usize = 72;
    let mut chars = input.chars().map(|it| if it.is_control() { '?' } else { it });
    let start: String = chars.by_ref().take(MOST_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

macro_rules! details {
    ($($type:ty: |$it:ident| $detail:expr,)*) => {$(
        impl From<$type> for Detail {
            fn from($it: $type) -> Self {
                $detail
            }
        }
    )*};
}

details! {
    u64: |it| Self::Number(it),
    usize: |it| Self::Number(it as u64),
    &str: |it| Self::Text(excerpt(it)),
    String: |it| Self::Text(it),
    char: |it| Self::Text(format!("{it:?}")),
    Shape: |it| Self::Text(it.to_string()),
    Direction: |it| Self::Direction(it),
    Cause: |it| Self::Cause(it),
}

/// Makes a function for each message of an English Fluent file, with the message's id as its name.
/// The file lies beside the calling crate's `Cargo.toml`.
#[macro_export]
macro_rules! cause_functions {
    ($file:literal: $($code:ident($($name:ident: $type:ty),*);)*) => {
        /// The Fluent file, which is also what translators work from.
        pub const ENGLISH: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file));

        /// Each message's id and variables, which a test compares with every language.
        pub const SIGNATURES: &[(&str, &[&str])] =
            &[$((stringify!($code), &[$(stringify!($name)),*])),*];

        $(pub fn $code($($name: $type),*) -> $crate::Cause {
            let details = vec![$((stringify!($name).into(), $name.into())),*];
            $crate::Cause::new(ENGLISH, stringify!($code), details)
        })*
    };
}
