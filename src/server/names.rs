//! What an account may be called.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::error::{Error, Result};

const MAX_CHARS: usize = 24;

pub(super) struct Name {
    pub(super) shown: String,
    /// Equal for names that differ only in case, spacing or the way a letter is encoded.
    pub(super) folded: String,
}

impl Name {
    /// No character is allowed that could turn or break the text around it.
    pub(super) fn new(typed: &str) -> Result<Self> {
        let normal: String = typed.nfkc().take(10 * MAX_CHARS).collect();
        let shown = Vec::from_iter(normal.split_whitespace()).join(" ");
        let is_allowed = |it: char| {
            it.is_alphanumeric()
                || it.is_ascii_graphic()
                || " ’".contains(it)
                || is_combining_mark(it)
        };
        if !shown.chars().any(char::is_alphanumeric)
            || shown.chars().count() > MAX_CHARS
            || !shown.chars().all(|it| is_allowed(it) && !is_invisible(it))
        {
            return Err(Error::invalid(format!(
                "A name needs a letter or a digit, and has up to {MAX_CHARS} of those, spaces and \
                 punctuation marks."
            )));
        }
        // Only by way of capitals do ß and ss meet.
        let folded = shown.to_lowercase().to_uppercase().to_lowercase().nfkc().collect();
        Ok(Self { shown, folded })
    }
}

/// The letters and marks among Unicode's default-ignorable code points.
const fn is_invisible(character: char) -> bool {
    matches!(
        character as u32,
        0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0xfe00..=0xfe0f
            | 0xe0100..=0xe01ef
    )
}
