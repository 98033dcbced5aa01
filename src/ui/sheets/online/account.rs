//! The two things that ask for the password again.

use egui::Ui;

use super::submit;
use crate::{
    api::{Confirmation, PasswordChange},
    sync::OnlineAction,
    ui::{
        view::View,
        widgets::{Field, note},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct Form {
    password: String,
    new_password: String,
    repeated: String,
}

pub(super) fn password(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    let entered = Field::new("Current password", &mut form.password).secret().show(ui, view.look)
        | Field::new("New password", &mut form.new_password).secret().show(ui, view.look)
        | Field::new("New password again", &mut form.repeated).secret().show(ui, view.look);
    note(ui, view.look, "Your other devices will have to sign in again.");
    let Form { password, new_password, repeated } = form.clone();
    let action = match new_password == repeated {
        true => Ok(OnlineAction::ChangePassword(PasswordChange { password, new_password })),
        false => Err("The two new passwords differ.".into()),
    };
    submit(ui, view, "Change it", action, entered);
}

pub(super) fn deletion(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    ui.label(
        "Your name, results, cloud save and places in matches are deleted for good. The games \
         on this device stay.",
    );
    Field::new("Password", &mut form.password).secret().show(ui, view.look);
    let action = OnlineAction::DeleteAccount(Confirmation { password: form.password.clone() });
    // Enter is too easily pressed for this.
    submit(ui, view, "Delete my account", Ok(action), false);
}
