//! The two things that ask for the password again.

use egui::Ui;
use twenty48_protocol::{Confirmation, PasswordChange};

use super::submit;
use crate::{
    online::OnlineAction,
    text::Text,
    ui::{
        view::View,
        widgets::{Content, Field},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct Form {
    password: String,
    new_password: String,
    repeated: String,
}

pub(super) fn password(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    let entered = Field::new(Text::CurrentPassword, &mut form.password)
        .holding(Content::Password)
        .show(ui, view.look)
        | Field::new(Text::NewPassword, &mut form.new_password)
            .holding(Content::NewPassword)
            .show(ui, view.look)
        | Field::new(Text::NewPasswordAgain, &mut form.repeated)
            .holding(Content::NewPassword)
            .show(ui, view.look);
    view.note(ui, Text::OtherDevicesSignOut);
    let Form { password, new_password, repeated } = form.clone();
    let action = match new_password == repeated {
        true => Ok(OnlineAction::ChangePassword(PasswordChange { password, new_password })),
        false => Err(Text::PasswordsDiffer.into()),
    };
    submit(ui, view, Text::Save, action, entered);
}

pub(super) fn deletion(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    view.body(ui, Text::DeletionWarning);
    Field::new(Text::Password, &mut form.password).holding(Content::Password).show(ui, view.look);
    let action = OnlineAction::DeleteAccount(Confirmation { password: form.password.clone() });
    // Enter is too easily pressed for this.
    submit(ui, view, Text::DeleteMyAccount, Ok(action), false);
}
