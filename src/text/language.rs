//! How each language is written, beyond what its messages say.

use twenty48_save::player::Language;

pub(crate) struct Writing {
    pub(crate) own_name: &'static str,
    /// The files in `assets/fonts/extra` that have the glyphs which Inter lacks.
    pub(crate) fonts: &'static [&'static str],
    thousands: char,
    decimal: char,
    pub(super) between_sentences: &'static str,
}

impl Writing {
    /// A figure that is written the English way, with this language's separators in place of those.
    pub(super) fn figure(&self, english: &str) -> String {
        let localised = |character| match character {
            ',' => self.thousands,
            '.' => self.decimal,
            other => other,
        };
        english.chars().map(localised).collect()
    }

    pub(crate) const fn of(language: Language) -> Self {
        const POINT: Writing = Writing {
            own_name: "",
            fonts: &[],
            thousands: ',',
            decimal: '.',
            between_sentences: " ",
        };
        const COMMA: Writing = Writing { thousands: '.', decimal: ',', ..POINT };
        const SPACED: Writing = Writing { thousands: '\u{a0}', ..COMMA };
        const UNSPACED: Writing = Writing { between_sentences: "", ..POINT };
        match language {
            Language::English => Self { own_name: "English", ..POINT },
            Language::German => Self { own_name: "Deutsch", ..COMMA },
            Language::Spanish => Self { own_name: "Español", ..COMMA },
            Language::French => Self { own_name: "Français", ..SPACED },
            Language::Portuguese => Self { own_name: "Português (Brasil)", ..COMMA },
            Language::Russian => {
                Self { own_name: "Русский", fonts: &["ru-Bold.otf"], ..SPACED }
            }
            Language::Japanese => {
                Self {
                    own_name: "日本語", fonts: &["ja-Regular.otf", "ja-Bold.otf"], ..UNSPACED
                }
            }
            Language::Chinese => Self {
                own_name: "简体中文",
                fonts: &["zh-Hans-Regular.otf", "zh-Hans-Bold.otf"],
                ..UNSPACED
            },
        }
    }
}

/// All of a language's Fluent files, joined as `scripts/web` joins them for the page.
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
pub(crate) fn embedded_messages(language: Language) -> &'static str {
    macro_rules! folder {
        ($tag:literal) => {
            concat!(
                include_str!(concat!("../../assets/text/", $tag, "/errors.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/game.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/server.ftl")),
            )
        };
    }
    match language {
        // Errors and the server's refusals come in English already.
        Language::English => super::bundle::ENGLISH,
        Language::German => folder!("de"),
        Language::Spanish => folder!("es"),
        Language::French => folder!("fr"),
        Language::Portuguese => folder!("pt-BR"),
        Language::Russian => folder!("ru"),
        Language::Japanese => folder!("ja"),
        Language::Chinese => folder!("zh-Hans"),
    }
}
