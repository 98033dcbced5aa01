//! What each intent does, and what the server's answers do to the sheets.

use egui::{Context, Memory};

use super::Shell;
use crate::{
    app::{Action, Event, PlayerAction},
    exchange::{Import, position_link},
    platform::page_address,
    player::Setting,
    sync::Answer,
    ui::{
        sheets::{Online, Sheet},
        view::Intent,
    },
};

impl Shell {
    pub(super) fn carry_out(&mut self, intent: Intent) {
        if !intent.is_allowed(&self.app) {
            return;
        }
        self.refusal = None;
        match intent {
            Intent::DropRefusal => {}
            Intent::Act(action) => {
                let sample = matches!(action, Action::Set(Setting::Volume(_)) | Action::ToggleMute);
                // What these do is on the board, so the sheets make way.
                if matches!(
                    action,
                    Action::Game(_)
                        | Action::Player(
                            PlayerAction::Switch(_)
                                | PlayerAction::Add(_)
                                | PlayerAction::Remove(_)
                        )
                        | Action::ToggleAi
                        | Action::ToggleHint
                        | Action::ShowGame
                        | Action::ShowReplay(_)
                        | Action::ShowReview(_)
                        | Action::ShowRecords
                        | Action::ShowEditor
                ) {
                    self.sheets.clear();
                }
                self.app.handle(action);
                let sample = sample.then(|| self.sounds.sample(self.app.now())).flatten();
                self.play(sample);
            }
            Intent::Open(sheet) if self.sheets.last() == Some(&sheet) => {}
            Intent::Open(sheet) => {
                if let Sheet::Online(sheet) = &sheet
                    && let Some(request) = sheet.request(&self.app)
                {
                    self.app.handle(request);
                }
                self.sheets.push(sheet);
            }
            Intent::CloseSheet => _ = self.sheets.pop(),
            Intent::Refuse(cause) => {
                self.announcer.say(cause.clone(), self.app.now());
                self.refusal = Some(cause);
            }
            Intent::CopyMatchLink => {
                self.sheets.clear();
                self.copied = self.app.match_link();
                self.app.confirm("The link was copied. Paste it into a message.".into());
            }
            Intent::OpenFile => self.files.ask_to_open(),
            Intent::OpenText(text) => self.open_text(&text),
            Intent::Export(export) => {
                self.sheets.clear();
                if let Some((name, bytes)) = self.app.export(export) {
                    self.files.ask_to_save(&name, bytes);
                }
            }
            Intent::CopyLink => self.copy_link(),
            Intent::ShareResult => {
                self.copied = self.app.shared_result();
                self.app.confirm("Your result was copied. Paste it into a message.".into());
            }
        }
    }

    /// A refusal shows by the field, if there is one, so that the text can be mended.
    fn open_text(&mut self, text: &str) {
        match (Import::from_text(text), self.sheets.last_mut()) {
            (Err(cause), Some(Sheet::Files(entry))) => {
                entry.refusal = Some(format!("That can't be opened: {cause}."));
            }
            (import, _) => {
                self.sheets.clear();
                self.app.import("The pasted text", import);
            }
        }
    }

    fn copy_link(&mut self) {
        let board = self.app.shown_board();
        self.sheets.clear();
        if board.top_tile().is_none() {
            return self.app.confirm("There is no tile to copy yet.".into());
        }
        let (what, text) = match page_address() {
            Some(page) => ("A link to this position", position_link(&page, &board)),
            None => ("This position's code", board.to_string()),
        };
        self.copied = Some(text);
        self.app.confirm(format!("{what} was copied."));
    }

    pub(super) fn follow_online(&mut self, ctx: &Context, event: &Event) {
        let is_in_online_sheet = matches!(self.sheets.last(), Some(Sheet::Online(_)));
        match event {
            // egui would leave the focus on the field that has gone, and the next step without any.
            Event::Answered(Ok(Answer::Connected)) if is_in_online_sheet => {
                ctx.memory_mut(Memory::stop_text_input);
            }
            // The sheet stays for a guest who has yet to say whether their games come along.
            Event::Answered(Ok(Answer::Done))
                if matches!(self.sheets.last(), Some(Sheet::Online(Online::Home(_))))
                    && self.app.device().waiting_guest().is_some() => {}
            Event::Answered(Ok(Answer::Done)) => self.sheets.clear(),
            Event::Answered(Ok(Answer::Export(json))) => {
                self.files.ask_to_save("twenty48-account.json", json.clone().into());
            }
            Event::Answered(Err(cause)) if is_in_online_sheet => self.refusal = Some(cause.clone()),
            Event::Answered(Err(cause)) => self.app.notify(cause.clone()),
            Event::Invited => self.open_alone(Sheet::Online(Online::home(&self.app))),
            Event::Forked(game) => self.open_alone(Sheet::Versions(*game)),
            _ => {}
        }
    }

    fn open_alone(&mut self, sheet: Sheet) {
        (self.sheets, self.refusal) = (vec![sheet], None);
    }
}
