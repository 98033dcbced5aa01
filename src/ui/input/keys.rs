//! Which command each key gives, with the keys that the player has chosen.

use egui::{Key, Modifiers, os::OperatingSystem};
use twenty48_save::player::KeyBindings;

use crate::ui::intent::{Command, Shortcut, is_for_controls};

/// Who has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Focus {
    Board,
    /// One that Tab reached. It keeps the keys that work a control.
    Control,
    TextField,
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Press {
    pub(in crate::ui) key: Key,
    pub(in crate::ui) physical_key: Option<Key>,
    pub(in crate::ui) modifiers: Modifiers,
}

impl Press {
    fn matches(self, shortcut: Shortcut) -> bool {
        let key = self.physical_key.filter(|_| shortcut.by_place).unwrap_or(self.key);
        (key, self.modifiers.command) == (shortcut.key, shortcut.command)
            && (self.modifiers.shift || !shortcut.shift)
    }
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Keymap<'a>(pub(in crate::ui) &'a KeyBindings);

impl Keymap<'_> {
    fn chosen(self, command: Command) -> Option<Shortcut> {
        let key = Key::from_name(self.0.get(command.id())?)?;
        Some(Shortcut::key(key)).filter(|it| it.is_changeable() && Self::can_change(command))
    }

    /// A chosen key takes the place of a command's first, and is taken from any other command.
    fn shortcuts(self, command: Command) -> impl Iterator<Item = Shortcut> {
        let chosen = self.chosen(command);
        let is_taken = move |it: &Shortcut| {
            it.is_changeable() && self.0.values().any(|name| name == it.key.name())
        };
        let defaults = command.shortcuts().iter().copied().skip(usize::from(chosen.is_some()));
        chosen.into_iter().chain(defaults.filter(move |it| !is_taken(it)))
    }

    pub(in crate::ui) fn can_change(command: Command) -> bool {
        command.shortcuts().first().is_some_and(|it| it.is_changeable())
    }

    pub(in crate::ui) fn command(self, press: Press, focus: Focus) -> Option<Command> {
        let Modifiers { alt, command, ctrl, .. } = press.modifiers;
        // Copying arrives as an event of its own.
        let is_for_system = alt || ctrl && !command || command && press.key == Key::C;
        if is_for_system
            || focus == Focus::TextField
            || focus == Focus::Control && is_for_controls(press.key)
        {
            return None;
        }
        let matches = Command::ALL.iter().flat_map(|&command| {
            let shortcuts = self.shortcuts(command).filter(move |&it| press.matches(it));
            shortcuts
                .map(move |it| ((it.shift, self.chosen(command) == Some(it), it.by_place), command))
        });
        Some(matches.max_by_key(|&(rank, _)| rank)?.1)
    }

    /// The names of a command's keys.
    pub(in crate::ui) fn names(self, command: Command, os: OperatingSystem) -> Vec<String> {
        self.shortcuts(command).map(|it| it.name(os)).collect()
    }

    /// The bindings with `key` given to `command`, unless that key keeps its meaning. A command
    /// that had it as its first key gets the one that is set free.
    pub(in crate::ui) fn with(self, command: Command, key: Key) -> Option<KeyBindings> {
        let first_key = |command| {
            self.shortcuts(command).next().filter(|it| it.is_changeable()).map(|it| it.key)
        };
        let mut bindings = Shortcut::key(key).is_changeable().then(|| self.0.clone())?;
        if let Some(other) = Command::ALL.iter().find(|&&it| first_key(it) == Some(key)) {
            bindings.remove(other.id());
            bindings.extend(first_key(command).map(|free| (other.id().into(), free.name().into())));
        }
        bindings.insert(command.id().into(), key.name().into());
        Some(bindings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command(bindings: &KeyBindings, key: Key) -> Option<Command> {
        let press = Press { key, physical_key: Some(key), modifiers: Modifiers::NONE };
        Keymap(bindings).command(press, Focus::Board)
    }

    #[test]
    fn no_two_commands_share_a_shortcut() {
        let all = Vec::from_iter(Command::ALL.iter().flat_map(|it| it.shortcuts()));
        assert!(all.iter().enumerate().all(|(index, it)| !all[..index].contains(it)));
    }

    #[test]
    fn a_key_that_is_taken_is_swapped_and_the_arrows_stay() {
        let swapped = Keymap(&KeyBindings::new()).with(Command::MoveUp, Key::N).unwrap();
        assert_eq!(
            [Key::N, Key::W, Key::ArrowUp].map(|key| command(&swapped, key)),
            [Command::MoveUp, Command::NewGame, Command::MoveUp].map(Some)
        );
        let spare = Keymap(&swapped).with(Command::Hint, Key::H).unwrap();
        assert_eq!([Key::H, Key::I].map(|key| command(&spare, key)), [Some(Command::Hint), None]);
        for kept in [Key::Enter, Key::Tab, Key::ArrowLeft, Key::F5] {
            assert_eq!(Keymap(&spare).with(Command::Undo, kept), None);
        }
    }
}
