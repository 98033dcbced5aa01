//! What differs between the desktop and the browser. Each half offers the same names.

mod ai_host;
mod clock;
mod files;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod half;
mod http;
mod synth;

pub(crate) use ai_host::{AiEvent, AiHost};
pub(crate) use clock::{Clock, Now};
pub(crate) use files::{FileEvent, Files};
pub(crate) use half::{IS_PAGE, Mirror, Speaker, SystemWatcher, page_address, page_server};
pub(crate) use http::{Http, Transport, network};
pub(crate) use synth::Sound;

use crate::{rules::Board, theme::Colour};

/// What the system says that its user prefers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SystemPreferences {
    pub(crate) dark: bool,
    pub(crate) reduced_motion: bool,
}

/// What the page outside the canvas shows, mostly to screen readers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AccessibilityTree {
    pub(crate) board: Board,
    pub(crate) summary: String,
    pub(crate) announcement: String,
    /// Each button's label, and whether it is enabled. Their number never changes.
    pub(crate) buttons: Vec<(String, bool)>,
    pub(crate) page_colour: Colour,
    pub(crate) follows_system: bool,
    pub(crate) control_has_focus: bool,
}
