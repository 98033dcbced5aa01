//! Text fields. The window edits with egui's own. On the page a real `<input>` lies over each, so
//! that password managers, pasting and on-screen keyboards work as they do on any site.

use egui::{
    Frame, Key, Response, Role, ScrollArea, Sense, TextEdit, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    vec2,
};

use super::{ROUNDING, scroll_area, show_focus};
use crate::{platform::IS_PAGE, text::Text, ui::look::Look};

const MARGIN: i8 = 13;

/// What a field holds, which tells a browser how to help with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum FieldContent {
    Plain,
    Number,
    Address,
    AccountName,
    Password,
    NewPassword,
}

impl FieldContent {
    const fn role(self) -> Role {
        match self {
            Self::Plain | Self::AccountName => Role::TextInput,
            Self::Number => Role::NumberInput,
            Self::Address => Role::UrlInput,
            Self::Password | Self::NewPassword => Role::PasswordInput,
        }
    }

    /// HTML's `autocomplete` attribute.
    const fn autocomplete(self) -> &'static str {
        match self {
            Self::Plain | Self::Number => "off",
            Self::Address => "url",
            Self::AccountName => "username",
            Self::Password => "current-password",
            Self::NewPassword => "new-password",
        }
    }
}

/// A text to type, under its label.
pub(in crate::ui) struct Field<'a> {
    label: Text,
    text: &'a mut String,
    hint: String,
    most_chars: usize,
    content: FieldContent,
    takes_focus: bool,
}

impl<'a> Field<'a> {
    pub(in crate::ui) const fn new(label: Text, text: &'a mut String) -> Self {
        Self {
            label,
            text,
            hint: String::new(),
            most_chars: 500,
            content: FieldContent::Plain,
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

    pub(in crate::ui) fn holding(self, content: FieldContent) -> Self {
        Self { content, ..self }
    }

    /// It takes the keyboard whenever nothing else has it.
    pub(in crate::ui) fn eager(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// On one line. Returns whether Enter was pressed in it.
    pub(in crate::ui) fn show(self, ui: &mut Ui, look: &Look) -> bool {
        let (label, role) = (ui.label(self.label.to_string()), self.content.role());
        if IS_PAGE {
            let field = self.place_on_page(ui, look, &label, role, 17.0);
            return ui.input(|input| input.has_accesskit_action_request(field.id, Action::Click));
        }
        let edit = TextEdit::singleline(self.text).id_salt(self.label.to_string());
        let edit = edit.char_limit(self.most_chars).password(role == Role::PasswordInput);
        let field = add(ui, look, edit.hint_text(self.hint), &label);
        if self.takes_focus && !field.lost_focus() && ui.memory(|it| it.focused().is_none()) {
            field.request_focus();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// On as many lines as it has. Returns whether it was changed.
    pub(in crate::ui) fn show_lines(self, ui: &mut Ui, look: &Look) -> bool {
        let (label, mut changed) = (ui.label(self.label.to_string()), false);
        if IS_PAGE {
            let field = self.at_most(usize::MAX);
            return field.place_on_page(ui, look, &label, Role::MultilineTextInput, 88.0).changed();
        }
        let edit = TextEdit::multiline(self.text).desired_rows(2).hint_text(self.hint);
        scroll_area(ui, |ui| {
            ScrollArea::vertical()
                .max_height(170.0)
                .show(ui, |ui| changed = add(ui, look, edit, &label).changed())
        });
        changed
    }

    /// Paints the empty frame, and describes the input that `mirror.js` puts over it.
    fn place_on_page(
        self,
        ui: &mut Ui,
        look: &Look,
        label: &Response,
        role: Role,
        height: f32,
    ) -> Response {
        let id = ui.make_persistent_id(self.label.to_string());
        let room = frame(look).show(ui, |ui| ui.allocate_space(vec2(ui.available_width(), height)));
        let mut response = ui.interact(room.response.rect, id, Sense::hover());
        let typed = ui.input(|input| {
            match &input.accesskit_action_requests(id, Action::SetValue).last()?.data {
                Some(ActionData::Value(text)) => Some(text.chars().take(self.most_chars).collect()),
                _ => None,
            }
        });
        if let Some(typed) = typed {
            *self.text = typed;
            response.mark_changed();
        }
        response.widget_info(|| WidgetInfo::labeled(role, true, &self.label));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_hidden());
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_value(self.text.as_str());
            node.set_placeholder(self.hint);
            // AccessKit has no property for either of these.
            let autofocus = if self.takes_focus { " autofocus" } else { "" };
            node.set_class_name(self.content.autocomplete().to_owned() + autofocus);
        });
        response
    }
}

fn frame(look: &Look) -> Frame {
    Frame::NONE.fill(look.control).stroke(look.edge).corner_radius(ROUNDING).inner_margin(MARGIN)
}

fn add(ui: &mut Ui, look: &Look, edit: TextEdit<'_>, label: &Response) -> Response {
    let field = ui.add(edit.frame(frame(look)).desired_width(f32::INFINITY)).labelled_by(label.id);
    show_focus(ui, look, &field, field.rect);
    field
}
