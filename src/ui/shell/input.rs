//! Turns keys, swipes and the platform's events into intents.

use egui::{Context, Event, Key};
use twenty48_save::player::Setting;

use super::Shell;
use crate::{
    action::Action,
    notices::NoticeKind,
    platform::{FileEvent, IS_PAGE, Page, PageInput, Sharer, SystemWatcher},
    text::Text,
    ui::{
        input::{Focus, Keymap, Press},
        intent::{Command, Intent, Sheet},
    },
};

impl Shell {
    pub(super) fn poll_platform(&mut self) {
        if let Some(preferences) = self.devices.system.as_ref().and_then(SystemWatcher::poll) {
            self.app.set_system(preferences);
        }
        for input in self.devices.page.as_ref().map(Page::take_input).unwrap_or_default() {
            match input {
                PageInput::Pad { button, is_repeat } => self.command(button.into(), is_repeat),
                PageInput::Back if self.sheets.top().is_some() => self.sheets.close(),
                PageInput::Back => self.carry_out(Command::Back.into()),
            }
        }
        while let Some(event) = self.devices.sharer.as_ref().and_then(Sharer::poll) {
            self.report_sharing(event);
        }
        while let Some(event) = self.files.poll() {
            // What was opened is behind any sheet.
            self.sheets.close_all();
            match event {
                FileEvent::Read { name, import } => self.app.import(&name, import),
                FileEvent::Saved { name } if IS_PAGE => {
                    self.app.confirm(Text::DownloadBegun { name })
                }
                FileEvent::Saved { name } => self.app.confirm(Text::SavedAs { name }),
                FileEvent::Failed(text) => self.app.notify(NoticeKind::Failure, text),
            }
        }
    }

    /// Acts on each event in turn, so that none is lost however many one frame brings.
    pub(super) fn read_input(&mut self, ctx: &Context) {
        let (events, dropped) =
            ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in &events {
            let swiped = self.swipe.observe(ctx, event);
            match *event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    self.press(Press { key, physical_key, modifiers }, repeat);
                }
                Event::WindowFocused(_) => self.app.exchange_changes(),
                _ if self.focus == Focus::TextField => {}
                Event::Paste(ref text) => self.carry_out(Intent::OpenText(text.clone())),
                Event::Copy => self.command(Command::CopyBoard, false),
                _ => swiped.into_iter().for_each(|direction| self.command(direction.into(), false)),
            }
        }
        dropped.iter().for_each(|file| self.files.read_dropped(&**file));
    }

    fn press(&mut self, press: Press, is_repeat: bool) {
        let keymap = Keymap(&self.app.settings().keys);
        match (press.key, self.sheets.top()) {
            (Key::Escape, Some(_)) if !is_repeat => self.sheets.close(),
            (Key::Escape, None) if self.focus == Focus::Control => self.focus = Focus::Board,
            (key, Some(&Sheet::NewKey(command))) if !is_repeat => {
                match keymap.with(command, key).filter(|_| !press.modifiers.command) {
                    Some(bindings) => {
                        let loser = keymap.command(press, Focus::Board).filter(|&it| it != command);
                        let (name, key) = (command.name().into(), key.symbol_or_name().into());
                        self.sheets.close();
                        self.app.handle(Setting::Keys(bindings));
                        self.app.confirm(match loser {
                            Some(other) => Text::KeyTaken { name, key, other: other.name().into() },
                            None => Text::KeyChanged { name, key },
                        });
                    }
                    None => self.carry_out(Intent::Refuse(Text::KeyIsKept.into())),
                }
            }
            _ => keymap
                .command(press, self.focus)
                .into_iter()
                .for_each(|it| self.command(it, is_repeat)),
        }
    }

    /// A command from a key, a swipe or a gamepad, which an open sheet mostly keeps from the game.
    fn command(&mut self, command: Command, is_repeat: bool) {
        let intent = match (command, self.sheets.top()) {
            (_, Some(_)) if !command.works_under_sheets() && is_repeat => None,
            (Command::Confirm, Some(sheet)) => sheet.default_intent(),
            (Command::Back, Some(_)) => Some(Intent::CloseSheet),
            (_, Some(_)) if !command.works_under_sheets() => None,
            _ if is_repeat => command.repeated(&self.app),
            (Command::Back, None) if self.app.notice().is_some() => {
                Some(Action::DismissNotice.into())
            }
            _ => Some(command.into()),
        };
        if let Some(intent) = intent {
            self.carry_out(intent);
        }
    }
}
