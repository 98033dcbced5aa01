//! Games in and out.

use egui::{TextEdit, Ui};

use crate::{
    app::{Action, Export},
    player::GameRef,
    screens::Screen,
    ui::{
        panels::copy_button,
        view::{Intent, View},
        widgets::{Button, field_frame, heading, note, show_focus},
    },
};

/// What has been typed or pasted so far, and why it was last refused.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct Entry {
    text: String,
    pub(in crate::ui) refusal: Option<String>,
}

/// Longer than a pasted replay of 20,000 moves. Laying out more would hold up the frame.
const LONGEST_SHOWN: usize = 64 << 10;

pub(super) fn files(ui: &mut Ui, view: &mut View<'_>, entry: &mut Entry) {
    let look = view.look;
    let (open, set_up) = (Button::new("Open a file…").tip("Ctrl+O"), Button::new("Set up a board"));
    view.buttons(ui, [(open, Intent::OpenFile), (set_up, Action::ShowEditor.into())]);
    note(
        ui,
        look,
        "A game file, a 2048verse replay, the original game's save, a link, a friend's \
         challenge or a typed board. You can also drop or paste one on the game.",
    );

    let label = ui.label("Paste or type here");
    let field = TextEdit::multiline(&mut entry.text)
        .hint_text("2 4 8 16\n0 0 2 4")
        .frame(field_frame(look));
    let scroll = egui::ScrollArea::vertical().id_salt("entry").max_height(150.0);
    let field =
        scroll.show(ui, |ui| ui.add(field.desired_rows(2).desired_width(f32::INFINITY))).inner;
    let field = field.labelled_by(label.id);
    show_focus(ui, look, &field, field.rect);
    if field.changed() {
        entry.refusal = None;
    }
    if entry.text.len() > LONGEST_SHOWN {
        view.intend(Intent::OpenText(std::mem::take(&mut entry.text)));
    }
    ui.scope(|ui| {
        if let Some(refusal) = &entry.refusal {
            ui.colored_label(look.accent, refusal);
        }
        if !entry.text.trim().is_empty() {
            view.button(
                ui,
                Button::new("Open this").primary(),
                Intent::OpenText(entry.text.clone()),
            );
        }
    });

    // The records have no board to share, and an export button of their own.
    if !matches!(view.app.screen(), Screen::Records(_)) {
        heading(ui, look, "Share");
        let copy = (copy_button(), Intent::CopyLink);
        match view.app.shown_record().map(super::Sheet::Export) {
            Some(export) => view.buttons(ui, [copy, (Button::new("Export game…"), export.into())]),
            None => view.buttons(ui, [copy]),
        }
    }

    heading(ui, look, "Everything");
    let back_up = (Button::new("Back up…"), Intent::Export(Export::Backup));
    view.buttons(ui, [back_up, (Button::new("Restore…"), Intent::OpenFile)]);
    note(
        ui,
        look,
        "One file holds every player's games and bests, and the settings. It leaves out a \
         challenge, daily, race or match that is still running. Restoring removes nothing that \
         you haven't deleted.",
    );
}

pub(super) fn export(ui: &mut Ui, view: &mut View<'_>, game: GameRef) {
    view.button(ui, Button::new("Game file").primary(), Intent::Export(Export::GameFile(game)));
    note(ui, view.look, "The whole game, to open here or on another device.");
    view.button(
        ui,
        Button::new("2048verse replay (.vrs)"),
        Intent::Export(Export::VerseReplay(game)),
    );
    note(ui, view.look, "The moves alone, for other 2048 tools.");
}
