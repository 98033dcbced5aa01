//! What each intent does, and what the server's answers do to the sheets.

use egui::{Context, Memory};
use twenty48_save::{exchange::Import, player::Setting};

use super::Shell;
use crate::{
    action::Action,
    coaching::AiAction,
    effect::Event,
    notices::NoticeKind,
    online::Answer,
    platform::ShareEvent,
    play::GameAction,
    players::PlayerAction,
    preferences::SettingAction,
    screens::{AnalysisAction, ScreenAction},
    sharing::Share,
    text::Text,
    ui::{
        intent::{Intent, OnlineSheet, Sheet},
        share_picture,
    },
};

/// Whether what an action does is to be seen behind the sheets, which then make way.
const fn shows_on_screen(action: &Action) -> bool {
    match action {
        Action::Game(action) => !matches!(action, GameAction::Redo),
        Action::Player(action) => matches!(
            action,
            PlayerAction::Switch(_) | PlayerAction::Add(_) | PlayerAction::Remove(_)
        ),
        Action::Ai(action) => matches!(action, AiAction::ToggleAutoplay | AiAction::ToggleHint),
        Action::Screen(action) => action.opens_screen(),
        Action::Set(SettingAction::Set(Setting::SidePanels(_))) => true,
        Action::Online(_) | Action::Set(_) | Action::DismissNotice => false,
    }
}

impl Shell {
    pub(in crate::ui) fn carry_out(&mut self, intent: Intent) {
        if !intent.is_allowed(&self.app) {
            return;
        }
        self.sheets.set_refusal(None);
        match intent.question(&self.app).map_or(intent, Intent::Open) {
            Intent::DropRefusal => {}
            Intent::Run(command) => {
                if let Some(intent) = command.intent(&self.app) {
                    self.carry_out(intent);
                }
            }
            Intent::Act(action) => self.act(action),
            Intent::ActAnyway(action) => {
                self.sheets.close();
                self.act(action);
            }
            Intent::Open(sheet) => self.open(sheet),
            Intent::CloseSheet => self.sheets.close(),
            Intent::Refuse(cause) => self.refuse(cause),
            Intent::OpenFile => self.files.ask_to_open(),
            Intent::OpenText(text) => self.open_text(&text),
            Intent::Export(export) => {
                self.sheets.close_all();
                if let Some((name, bytes)) = self.app.export(export) {
                    self.files.ask_to_save(&name, bytes);
                }
            }
            Intent::Share(what) => self.share(what),
            Intent::Install => {
                if let Some(page) = &self.devices.page {
                    page.install();
                }
            }
        }
    }

    fn act(&mut self, action: Action) {
        let sets_volume = matches!(
            action,
            Action::Set(SettingAction::Set(Setting::Volume(_)) | SettingAction::ToggleMute)
        );
        if shows_on_screen(&action) {
            self.sheets.close_all();
        } else if matches!(
            action,
            Action::Player(PlayerAction::Rename(_))
                | Action::Screen(ScreenAction::AnalysisBoard(AnalysisAction::Save(_)))
        ) {
            self.sheets.close();
        } else if matches!(action, Action::Set(SettingAction::Set(Setting::Language(_)))) {
            self.localiser.retry();
        }
        self.app.handle(action);
        if sets_volume {
            self.feedback.play_sample(&self.app, &mut self.devices);
        }
    }

    fn open(&mut self, sheet: Sheet) {
        self.app.drop_confirmations();
        if let Sheet::Online(sheet) = &sheet
            && let Some(request) = sheet.request(&self.app)
        {
            self.app.handle(request);
        }
        if let Some(text) = sheet.announcement() {
            self.feedback.announcer.say(text.into(), self.app.now());
        }
        self.sheets.open(sheet);
    }

    fn refuse(&mut self, cause: String) {
        self.feedback.announcer.say(cause.clone(), self.app.now());
        self.sheets.set_refusal(Some(cause));
    }

    /// A refusal shows by the field, if there is one, so that the text can be mended.
    fn open_text(&mut self, text: &str) {
        match (Import::from_text(text), self.sheets.top()) {
            (Err(cause), Some(Sheet::Files(_))) => self.refuse(Text::CannotOpen { cause }.into()),
            (import, _) => {
                self.sheets.close_all();
                self.app.import(&Text::WhatWasPasted.to_string(), import);
            }
        }
    }

    fn share(&mut self, what: Share) {
        let text = self.app.shared(what);
        let picture =
            (what == Share::Result).then(|| share_picture::of_result(&self.app, self.theme.look()));
        match (text, &mut self.devices.sharer) {
            (Some(text), Some(sharer)) => sharer.send(text, picture.flatten()),
            (Some(text), None) => self.report_sharing(ShareEvent::Failed(text)),
            (None, _) => {}
        }
    }

    pub(super) fn report_sharing(&mut self, event: ShareEvent) {
        match event {
            ShareEvent::Copied => self.app.confirm(Text::Copied),
            ShareEvent::Failed(text) => self.sheets.open(Sheet::CopyByHand(text)),
        }
    }

    pub(super) fn follow_online(&mut self, ctx: &Context, event: &Event) {
        let online_sheet =
            if let Some(Sheet::Online(sheet)) = self.sheets.top() { Some(sheet) } else { None };
        match (event, online_sheet) {
            // egui would leave the focus on the field that has gone, and the next step without any.
            (Event::Answered(Ok(Answer::Connected)), Some(_)) => {
                ctx.memory_mut(Memory::stop_text_input)
            }
            // The sheet stays for a guest who has yet to say whether their games come along.
            (Event::Answered(Ok(Answer::Done)), Some(OnlineSheet::Home(_)))
                if self.app.device().waiting_guest().is_some() => {}
            (Event::Answered(Ok(Answer::Done)), _) => self.sheets.close_all(),
            (Event::Answered(Ok(Answer::Export(json))), _) => {
                self.files.ask_to_save("twenty48-account.json", json.clone().into());
            }
            (Event::Answered(Err(cause)), Some(_)) => {
                self.sheets.set_refusal(Some(cause.to_string()))
            }
            (Event::Answered(Err(cause)), None) => {
                self.app.notify(NoticeKind::Failure, cause.clone());
            }
            (Event::Invited, _) => self.open_alone(Sheet::Online(OnlineSheet::home(&self.app))),
            (Event::Forked(game), _) => self.open_alone(Sheet::Versions(*game)),
            _ => {}
        }
    }

    fn open_alone(&mut self, sheet: Sheet) {
        self.sheets.close_all();
        self.sheets.open(sheet);
    }
}
