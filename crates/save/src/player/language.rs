//! The languages that a player can choose. `docs/languages.md` says how to add one.

use std::{fmt, str::FromStr};

use twenty48_core::{ParseError, serde_as_text};

use crate::causes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Russian,
    Japanese,
    Chinese,
}

serde_as_text!(Language);

impl Language {
    pub const ALL: &[Self] = &[
        Self::English,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Portuguese,
        Self::Russian,
        Self::Japanese,
        Self::Chinese,
    ];

    /// Its BCP 47 tag, which is also its folder in `assets/text`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::Portuguese => "pt-BR",
            Self::Russian => "ru",
            Self::Japanese => "ja",
            Self::Chinese => "zh-Hans",
        }
    }

    /// The first of the system's locales that the game has, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| locale.parse().ok()).unwrap_or(Self::English)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl FromStr for Language {
    type Err = ParseError;

    /// The region and the script don't count, so `de-AT` and `de_CH.UTF-8` are German.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let primary = |tag: &str| tag.trim().split(['-', '_', '.']).next().map(str::to_lowercase);
        Self::ALL.iter().copied().find(|it| primary(it.tag()) == primary(text)).ok_or_else(|| {
            let tags = Vec::from_iter(Self::ALL.iter().map(|it| it.tag()));
            ParseError(causes::not_a_language(text, tags.join(", ")))
        })
    }
}
