//! Tells from its first bytes what a file is, so that one that is too large is refused unread.

use infer::image::{is_avif, is_bmp, is_gif, is_heif, is_jpeg, is_png, is_tiff, is_webp};
use twenty48_core::Cause;

use super::{andstatus, next, own, verse};
use crate::causes;

/// How much of a file is read to tell its format.
pub const HEAD_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Backup,
    GameFile,
    Verse,
    Andstatus,
    /// A replay of jieChris/2048-next.
    Next,
    /// A board, a link, a skin or the original game's save. Only the whole text tells which.
    Short,
}

impl Format {
    /// `head` is the start of a file of `length` bytes, and `text` is that start decoded.
    pub fn of_file(text: &str, head: &[u8], length: u64) -> Result<Self, Cause> {
        let format = Self::of(text);
        let is_binary = text.contains(|it: char| it.is_ascii_control() && !it.is_whitespace());
        if format == Self::Short && is_binary {
            // `infer::is_image` would add the matchers of every other type to the page's download.
            let is_picture = [is_png, is_jpeg, is_gif, is_webp, is_heif, is_avif, is_bmp, is_tiff]
                .iter()
                .any(|matches| matches(head));
            return Err(if is_picture { causes::picture() } else { causes::not_text() });
        }
        format.check_size(length).map(|()| format)
    }

    pub(super) fn of(head: &str) -> Self {
        match unwrapped(head).trim_start() {
            it if it.starts_with(own::BACKUP_TAG) => Self::Backup,
            it if it.starts_with(own::GAME_TAG) => Self::GameFile,
            it if verse::is_replay(it) => Self::Verse,
            it if it.starts_with(next::TAG) => Self::Next,
            it if andstatus::is_game(it) => Self::Andstatus,
            _ => Self::Short,
        }
    }

    pub(super) const fn max_bytes(self) -> u64 {
        match self {
            // Enough for 10,000 games of 2,000 timed moves each.
            Self::Backup => 128 << 20,
            // The longest game that is kept takes at most 12 MB in these.
            Self::GameFile | Self::Verse | Self::Next => 16 << 20,
            // Enough for about 120,000 moves.
            Self::Andstatus => 64 << 20,
            Self::Short => 64 << 10,
        }
    }

    pub(super) fn check_size(self, bytes: u64) -> Result<(), Cause> {
        let most = self.max_bytes();
        let (count, unit) = if most < 1 << 20 { (most >> 10, "KB") } else { (most >> 20, "MB") };
        if bytes > most { Err(causes::too_large(format!("{count} {unit}"))) } else { Ok(()) }
    }

    /// 2048verse's own files are in Latin-1. `None` for any file that is in UTF-8 or UTF-16.
    pub fn single_byte_text(self, bytes: &[u8]) -> Option<String> {
        let is_single_byte = self == Self::Verse
            && bytes.first().is_some_and(u8::is_ascii)
            && str::from_utf8(bytes).is_err();
        is_single_byte.then(|| bytes.iter().copied().map(char::from).collect())
    }
}

/// Without a byte-order mark and a chat's code fence, and with its lines still numbered as they were.
pub(super) fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let Some(inner) = text.trim().strip_prefix("```") else { return text };
    let inner = inner.strip_suffix("```").unwrap_or(inner);
    &inner[inner.find('\n').unwrap_or(0)..]
}
