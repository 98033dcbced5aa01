//! A key with its modifiers.

use egui::{Key, os::OperatingSystem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) struct Shortcut {
    pub(in crate::ui) key: Key,
    pub(in crate::ui) shift: bool,
    pub(in crate::ui) command: bool,
    /// The key in that place on a US keyboard, so that WASD makes a cross on any layout.
    pub(in crate::ui) by_place: bool,
}

impl Shortcut {
    pub(in crate::ui) const fn key(key: Key) -> Self {
        Self { key, shift: false, command: false, by_place: false }
    }

    pub(in crate::ui) const fn place(key: Key) -> Self {
        Self { by_place: true, ..Self::key(key) }
    }

    /// With Ctrl, or with Cmd on a Mac.
    pub(in crate::ui) const fn command(key: Key) -> Self {
        Self { command: true, ..Self::key(key) }
    }

    pub(in crate::ui) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    /// Keys that work a control or need a modifier keep their meaning.
    pub(in crate::ui) fn is_changeable(self) -> bool {
        let is_character =
            self.key.symbol_or_name().chars().count() == 1 && !is_for_controls(self.key);
        (is_character || self.key == Key::Space) && !self.shift && !self.command
    }

    pub(in crate::ui) fn name(self, os: OperatingSystem) -> String {
        let command = if os.is_mac() { "Cmd+" } else { "Ctrl+" };
        let key = match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        [(self.command, command), (self.shift, "Shift+"), (true, key)]
            .into_iter()
            .filter_map(|(is_there, name)| is_there.then_some(name))
            .collect()
    }
}

pub(in crate::ui) const fn is_for_controls(key: Key) -> bool {
    use Key::*;
    matches!(
        key,
        ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | Enter | Space | Escape
    )
}
