use egui::{Frame, Key, Response, ScrollArea, TextEdit, Ui};

use super::{ROUNDING, scroll_area, show_focus};
use crate::{text::Text, ui::look::Look};

/// A text to type, under its label.
pub(in crate::ui) struct Field<'a> {
    label: Text,
    text: &'a mut String,
    hint: String,
    most_chars: usize,
    is_secret: bool,
    takes_focus: bool,
}

impl<'a> Field<'a> {
    pub(in crate::ui) const fn new(label: Text, text: &'a mut String) -> Self {
        Self {
            label,
            text,
            hint: String::new(),
            most_chars: 500,
            is_secret: false,
            takes_focus: false,
        }
    }

    /// What shows while it is empty.
    pub(in crate::ui) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub(in crate::ui) fn at_most(self, most_chars: usize) -> Self {
        Self { most_chars, ..self }
    }

    pub(in crate::ui) fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// It takes the keyboard whenever nothing else has it.
    pub(in crate::ui) fn eager(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// On one line. Returns whether Enter was pressed in it.
    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look) -> bool {
        let label = ui.label(self.label.to_string());
        let edit =
            TextEdit::singleline(self.text).char_limit(self.most_chars).password(self.is_secret);
        let field =
            add(ui, look, edit.id_salt(self.label.to_string()).hint_text(self.hint), &label);
        if self.takes_focus && !field.lost_focus() && ui.memory(|it| it.focused().is_none()) {
            field.request_focus();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// On as many lines as it has. Returns whether it was changed.
    pub(in crate::ui) fn show_lines(self, ui: &mut Ui, look: &Look) -> bool {
        let (label, mut changed) = (ui.label(self.label.to_string()), false);
        let edit = TextEdit::multiline(self.text).desired_rows(2).hint_text(self.hint);
        scroll_area(ui, |ui| {
            ScrollArea::vertical()
                .max_height(170.0)
                .show(ui, |ui| changed = add(ui, look, edit, &label).changed())
        });
        changed
    }
}

fn add(ui: &mut Ui, look: &Look, edit: TextEdit<'_>, label: &Response) -> Response {
    let frame = Frame::NONE.fill(look.control).stroke(look.edge).corner_radius(ROUNDING);
    let edit = edit.frame(frame.inner_margin(13)).desired_width(f32::INFINITY);
    let field = ui.add(edit).labelled_by(label.id);
    show_focus(ui, look, &field, field.rect);
    field
}
