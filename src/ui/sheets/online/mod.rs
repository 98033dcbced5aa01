//! The sheets of online play.

mod account;
mod home;
mod leaderboards;
mod matches;

use egui::Ui;

use crate::{
    api::Category,
    app::App,
    session::GameAction,
    sync::{Listing, OnlineAction},
    ui::{
        panels,
        view::{Intent, View},
        widgets::{Button, Segment, note, segmented},
    },
};

/// Each has what has been entered so far.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Online {
    Home(home::Form),
    Password(account::Form),
    Deletion(account::Form),
    Leaderboards,
    Matches(matches::Form),
    Standings,
    /// Asks before ending the player's side of a match.
    Stop,
}

impl Online {
    pub(in crate::ui) fn home(app: &App) -> Self {
        Self::Home(home::Form::new(app))
    }

    pub(super) const fn title(&self) -> &'static str {
        match self {
            Self::Home(_) => "Online",
            Self::Password(_) => "Change password",
            Self::Deletion(_) => "Delete account",
            Self::Leaderboards => "Leaderboards",
            Self::Matches(_) => "Matches",
            Self::Standings => "Standings",
            Self::Stop => "Stop here?",
        }
    }

    /// What to ask the server for when this opens.
    pub(in crate::ui) fn request(&self, app: &App) -> Option<OnlineAction> {
        match self {
            Self::Leaderboards => {
                let category = Category::of(app.game().mode());
                let listing = Listing { shape: app.game().shape(), category, date: None };
                Some(OnlineAction::List(leaderboards::with_category(app, listing, category)))
            }
            Self::Matches(_) => Some(OnlineAction::ListMatches),
            _ => None,
        }
    }

    pub(super) fn body(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        match self {
            Self::Password(_) | Self::Deletion(_) | Self::Matches(_)
                if view.app.player().signed_in().is_none() =>
            {
                ui.label("You are no longer signed in. Sign in again to go on with this.");
                view.button(ui, Button::new("Sign in").primary(), Self::home(view.app));
            }
            Self::Home(form) => home::home(ui, view, form),
            Self::Password(form) => account::password(ui, view, form),
            Self::Deletion(form) => account::deletion(ui, view, form),
            Self::Leaderboards => leaderboards::leaderboards(ui, view),
            Self::Matches(form) => matches::matches(ui, view, form),
            Self::Standings => {
                refusal(ui, view);
                panels::match_tab(ui, view);
            }
            Self::Stop => {
                note(ui, view.look, "Your score stands as it is, and you can make no more moves.");
                view.button(ui, Button::new("End my game").primary(), GameAction::StopMatch);
            }
        }
    }
}

/// Why the server didn't do what was last asked of it here.
fn refusal(ui: &mut Ui, view: &View<'_>) {
    ui.scope(|ui| view.refusal.map(|text| ui.colored_label(view.look.accent, text)));
}

/// Switches between a sheet's two forms.
fn switch(ui: &mut Ui, view: &mut View<'_>, [first, second]: [&str; 2], is_second: &mut bool) {
    let forms = [(first, false), (second, true)];
    let forms = forms.map(|(label, form)| Segment::of(label, form == *is_second, form));
    if let Some(form) = segmented(ui, view.look, forms) {
        *is_second = form;
        view.intend(Intent::DropRefusal);
    }
}

/// A form's button, under the reason why it last failed. `entered` presses it.
fn submit(
    ui: &mut Ui,
    view: &mut View<'_>,
    label: &str,
    action: Result<OnlineAction, String>,
    entered: bool,
) {
    refusal(ui, view);
    let is_busy = view.app.online().is_awaiting_answer();
    let button = Button::new(if is_busy { "One moment…" } else { label }).primary();
    let clicked = ui.add_enabled_ui(!is_busy, |ui| button.show(ui, view.look)).inner.clicked();
    if clicked || entered {
        view.intend(action.map_or_else(Intent::Refuse, Into::into));
    }
}
