//! What differs between the desktop and the browser. `native` and `web` export the same names.

mod ai_host;
mod clock;
mod files;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod half;
mod http;
mod http_messages;
mod sharing;
mod synth;

pub(crate) use ai_host::{AiEvent, AiHost};
pub(crate) use clock::{Clock, Now};
pub(crate) use files::{FileEvent, Files};
pub(crate) use half::{
    IS_PAGE, LanguageFiles, Page, Speaker, SystemWatcher, page_address, page_server,
    takes_dropped_files,
};
pub(crate) use http::{Http, Transport, network};
pub(crate) use http_messages::{HttpReply, HttpRequest, Method};
pub(crate) use sharing::{PictureTile, ShareEvent, SharePicture, Sharer};
pub(crate) use synth::Sound;

use twenty48_core::Board;
use twenty48_save::theme::Skin;

/// What the system says that its user prefers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SystemPreferences {
    pub(crate) dark: bool,
    pub(crate) reduced_motion: bool,
}

/// A standard gamepad's buttons, by their places. The left stick counts as the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub(crate) enum PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Start,
}

/// Input that reaches the page and not its canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub(crate) enum PageInput {
    Pad {
        button: PadButton,
        is_repeat: bool,
    },
    /// The browser's Back.
    Back,
}

/// What the page's first stage needs to show the game at the next visit, and to play on with it.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LastGame {
    pub(crate) columns: usize,
    /// Exponents, with 0 for an empty cell.
    pub(crate) cells: Vec<u8>,
    /// As text, since JavaScript's numbers have too few bits.
    pub(crate) seed: String,
    pub(crate) moves: u64,
    pub(crate) score: u64,
    pub(crate) best: u64,
    /// Nothing but the rules decides what a move does.
    pub(crate) is_playable: bool,
    pub(crate) has_own_keys: bool,
    pub(crate) has_panels: bool,
    pub(crate) is_animated: bool,
    pub(crate) zoom: f32,
}

/// What the page shows outside its canvas, beside the mirror of the widgets.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub(crate) struct PageState<'a> {
    pub(crate) board: Board,
    pub(crate) game: LastGame,
    pub(crate) summary: String,
    pub(crate) announcement: &'a str,
    pub(crate) skin: &'a Skin,
    pub(crate) follows_system: bool,
    /// Something is playing by itself, so the screen should stay on.
    pub(crate) is_playing: bool,
    /// The number of sheets and screens that the browser's Back can close.
    pub(crate) depth: usize,
}
