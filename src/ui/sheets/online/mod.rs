//! The sheets of online play.

mod account;
mod home;
mod leaderboards;
mod matches;

use egui::Ui;

use crate::{
    online::OnlineAction,
    play::GameAction,
    text::Text,
    ui::{
        intent::{Intent, OnlineSheet},
        panels,
        view::{Button, View},
        widgets::{Segment, segmented},
    },
};

impl OnlineSheet {
    pub(super) fn body(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        match self {
            Self::Password(_) | Self::Deletion(_) | Self::Matches(_)
                if view.app.player().signed_in().is_none() =>
            {
                view.body(ui, Text::NoLongerSignedIn);
                view.button(ui, Button::new(Text::SignIn, Self::home(view.app)).primary());
            }
            Self::Home(form) => home::home(ui, view, form),
            Self::Password(form) => account::password(ui, view, form),
            Self::Deletion(form) => account::deletion(ui, view, form),
            Self::Leaderboards => leaderboards::leaderboards(ui, view),
            Self::Matches(form) => matches::matches(ui, view, form),
            Self::Standings => {
                view.error(ui, view.refusal);
                panels::match_standings(ui, view);
            }
            Self::Stop => {
                view.body(ui, Text::StopWarning);
                view.button(ui, Button::new(Text::EndMyGame, GameAction::StopMatch).primary());
            }
        }
    }
}

/// Switches between a sheet's two forms.
fn switch(ui: &mut Ui, view: &mut View<'_>, [first, second]: [Text; 2], is_second: &mut bool) {
    let forms = [(first, false), (second, true)];
    let forms = forms.map(|(label, form)| Segment::new(label, form == *is_second, form));
    if let Some(form) = segmented(ui, view.look, forms) {
        *is_second = form;
        view.intend(Intent::DropRefusal);
    }
}

/// A form's button, under the reason why it last failed. `entered` presses it.
fn submit(
    ui: &mut Ui,
    view: &mut View<'_>,
    label: Text,
    action: Result<OnlineAction, String>,
    entered: bool,
) {
    view.error(ui, view.refusal);
    let intent = action.map_or_else(Intent::Refuse, Into::into);
    let is_busy = view.app.online().is_awaiting_answer();
    let button = Button::when(
        if is_busy { Text::OneMoment } else { label },
        Some(intent.clone()).filter(|_| !is_busy),
    );
    view.button(ui, button.primary());
    if entered {
        view.intend(intent);
    }
}
