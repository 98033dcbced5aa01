//! What differs between the desktop and the browser. Each half offers the same names.

mod ai_host;
mod clock;
mod files;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod half;
mod http;
mod sharing;
mod synth;

pub(crate) use ai_host::{AiEvent, AiHost};
pub(crate) use clock::{Clock, Now};
pub(crate) use files::{FileEvent, Files};
pub(crate) use half::{IS_PAGE, Page, Speaker, SystemWatcher, page_address, page_server};
pub(crate) use http::{Http, Transport, network};
pub(crate) use sharing::{ShareEvent, Sharer};
pub(crate) use synth::Sound;

use crate::{rules::Board, theme::Colour};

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
    /// One of the buttons for screen readers, by its index.
    Button(usize),
    Pad(PadButton),
    /// The browser's Back.
    Back,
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
