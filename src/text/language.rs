//! The game's languages. `docs/languages.md` says how to add one.

use std::{fmt, str::FromStr};

use crate::formats::{ParseError, causes, serde_as_text};

/// How a language is written, beyond what its messages say.
pub(super) struct Conventions {
    pub(super) thousands: char,
    pub(super) decimal: char,
    pub(super) between_sentences: &'static str,
}

const POINT: Conventions = Conventions { thousands: ',', decimal: '.', between_sentences: " " };
const COMMA: Conventions = Conventions { thousands: '.', decimal: ',', ..POINT };
const SPACED: Conventions = Conventions { thousands: '\u{a0}', ..COMMA };
const UNSPACED: Conventions = Conventions { between_sentences: "", ..POINT };

macro_rules! languages {
    ($($name:ident: $tag:literal, $own_name:literal, $conventions:ident, $fonts:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Language {
            $($name),*
        }

        impl Language {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            /// Its BCP 47 tag, which is also its folder in `assets/text`.
            pub(crate) const fn tag(self) -> &'static str {
                match self { $(Self::$name => $tag),* }
            }

            pub(crate) const fn own_name(self) -> &'static str {
                match self { $(Self::$name => $own_name),* }
            }

            /// The files in `assets/fonts/extra` that have the glyphs which Inter lacks.
            pub(crate) const fn fonts(self) -> &'static [&'static str] {
                match self { $(Self::$name => &$fonts),* }
            }

            pub(super) const fn conventions(self) -> Conventions {
                match self { $(Self::$name => $conventions),* }
            }

            /// All of its Fluent files, joined as `scripts/web` joins them for the page.
            #[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
            pub(crate) const fn embedded_messages(self) -> &'static str {
                match self {
                    $(Self::$name => concat!(
                        include_str!(concat!("../../assets/text/", $tag, "/errors.ftl")),
                        include_str!(concat!("../../assets/text/", $tag, "/game.ftl")),
                        include_str!(concat!("../../assets/text/", $tag, "/server.ftl")),
                    )),*
                }
            }
        }
    };
}

languages! {
    English: "en", "English", POINT, [];
    German: "de", "Deutsch", COMMA, [];
    Spanish: "es", "Español", COMMA, [];
    French: "fr", "Français", SPACED, [];
    Portuguese: "pt-BR", "Português (Brasil)", COMMA, [];
    Russian: "ru", "Русский", SPACED, ["ru-Bold.otf"];
    Japanese: "ja", "日本語", UNSPACED, ["ja-Regular.otf", "ja-Bold.otf"];
    Chinese: "zh-Hans", "简体中文", UNSPACED, ["zh-Hans-Regular.otf", "zh-Hans-Bold.otf"];
}

serde_as_text!(Language);

impl Language {
    /// The first of the system's locales that the game has, or else English.
    pub(crate) fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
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
