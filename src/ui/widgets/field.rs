use egui::{Key, Response, TextEdit, Ui};

use super::{field_frame, show_focus};
use crate::ui::look::Look;

/// One line of text under its label.
pub(in crate::ui) struct Field<'a> {
    label: &'a str,
    text: &'a mut String,
    most_chars: usize,
    is_secret: bool,
    takes_focus: bool,
}

impl<'a> Field<'a> {
    pub(in crate::ui) const fn new(label: &'a str, text: &'a mut String) -> Self {
        Self { label, text, most_chars: 500, is_secret: false, takes_focus: false }
    }

    pub(in crate::ui) const fn at_most(self, most_chars: usize) -> Self {
        Self { most_chars, ..self }
    }

    pub(in crate::ui) const fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// It takes the keyboard whenever nothing else has it.
    pub(in crate::ui) const fn eager(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// Returns whether Enter was pressed in it.
    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look) -> bool {
        let label = ui.label(self.label);
        let edit = TextEdit::singleline(self.text)
            .id_salt(self.label)
            .frame(field_frame(look))
            .char_limit(self.most_chars)
            .password(self.is_secret);
        let field: Response = ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id);
        show_focus(ui, look, &field, field.rect);
        if self.takes_focus && !field.lost_focus() && ui.memory(|it| it.focused().is_none()) {
            field.request_focus();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}
