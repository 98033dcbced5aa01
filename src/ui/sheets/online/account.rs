//! The two things that ask for the password again.

use egui::Ui;
use twenty48_protocol::{Confirmation, PasswordChange};

use super::submit;
use crate::{
    online::OnlineAction,
    text::Text,
    ui::{
        intent::forms::PasswordForm,
        view::View,
        widgets::{Field, FieldContent},
    },
};

pub(super) fn password(ui: &mut Ui, view: &mut View<'_>, form: &mut PasswordForm) {
    let entered = Field::new(Text::CurrentPassword, &mut form.password)
        .holding(FieldContent::Password)
        .show(ui, view.look)
        | Field::new(Text::NewPassword, &mut form.new_password)
            .holding(FieldContent::NewPassword)
            .show(ui, view.look)
        | Field::new(Text::NewPasswordAgain, &mut form.repeated)
            .holding(FieldContent::NewPassword)
            .show(ui, view.look);
    view.note(ui, Text::OtherDevicesSignOut);
    let PasswordForm { password, new_password, repeated } = form.clone();
    let action = match new_password == repeated {
        true => Ok(OnlineAction::ChangePassword(PasswordChange { password, new_password })),
        false => Err(Text::PasswordsDiffer.into()),
    };
    submit(ui, view, Text::Save, action, entered);
}

pub(super) fn deletion(ui: &mut Ui, view: &mut View<'_>, form: &mut PasswordForm) {
    view.body(ui, Text::DeletionWarning);
    Field::new(Text::Password, &mut form.password)
        .holding(FieldContent::Password)
        .show(ui, view.look);
    let action = OnlineAction::DeleteAccount(Confirmation { password: form.password.clone() });
    // Enter is too easily pressed for this.
    submit(ui, view, Text::DeleteMyAccount, Ok(action), false);
}
