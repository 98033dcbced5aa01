//! Games in and out.

use egui::Ui;
use twenty48_save::player::GameRef;

use crate::{
    platform::takes_dropped_files,
    text::{self, Text},
    transfer::Export,
    ui::{
        intent::{Command, Intent, Sheet},
        view::{Button, Row, View},
        widgets::{Field, is_touch},
    },
};

/// Longer than a pasted replay of 20,000 moves. Laying out more would hold up the frame.
const LONGEST_SHOWN: usize = 64 << 10;

pub(super) fn files(ui: &mut Ui, view: &mut View<'_>, text: &mut String) {
    if Field::new(Text::PasteHere, text).hint("2 4 8 16\n0 0 2 4").show_lines(ui, view.look) {
        view.intend(Intent::DropRefusal);
    }
    if text.len() > LONGEST_SHOWN {
        view.intend(Intent::OpenText(std::mem::take(text)));
    }
    view.error(ui, view.refusal);
    let open = (!text.trim().is_empty()).then(|| Intent::OpenText(text.clone()));
    view.buttons(
        ui,
        [Button::when(Text::OpenThis, open).primary(), Button::of(Command::OpenFile, view.app)],
    );
    let drop_advice = (takes_dropped_files() && !is_touch(ui)).then_some(Text::DropAdvice);
    view.note(ui, text::sentences([Text::WhatCanBeOpened].into_iter().chain(drop_advice)));

    if let Some(game) = view.app.shown().record().filter(|_| view.app.is_on_game_screen()) {
        view.heading(ui, Text::ThisGame);
        view.buttons(
            ui,
            [
                Button::of(Command::CopyBoard, view.app),
                Button::new(Text::Export, Sheet::Export(game)),
            ],
        );
    }
    view.heading(ui, Text::Backup);
    view.buttons(
        ui,
        [Button::of(Command::BackUp, view.app), Button::new(Text::Restore, Intent::OpenFile)],
    );
    view.note(ui, Text::BackupAdvice);
}

pub(super) fn export(ui: &mut Ui, view: &mut View<'_>, game: GameRef) {
    view.group(ui, |ui, view| {
        view.row(
            ui,
            Row::new(Text::GameFile, Intent::Export(Export::GameFile(game)))
                .detail(Text::GameFileLine)
                .chevron(),
        );
        view.row(
            ui,
            Row::new(Text::VerseReplay, Intent::Export(Export::VerseReplay(game)))
                .detail(Text::VerseReplayLine)
                .chevron(),
        );
    });
}
