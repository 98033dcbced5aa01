//! From no server, through signing in, to the account.

use egui::{RichText, Ui};

use super::{Online, refusal, submit, switch};
use crate::{
    api::{Address, Credentials},
    app::{App, PlayerAction},
    formats::counted,
    platform::page_server,
    player::{Account, PendingMatch, Player},
    sync::{Connection, OnlineAction},
    ui::{
        look::Weight,
        view::{Intent, View},
        widgets::{Button, Field, heading, is_touch, note},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Form {
    address: String,
    is_new: bool,
    credentials: Credentials,
    repeated: String,
}

impl Form {
    pub(super) fn new(app: &App) -> Self {
        let offered = app
            .player()
            .invitation(app.timestamp())
            .and_then(|it| it.server.clone())
            .or_else(page_server);
        let name = app.player().account().map(|account| account.name.clone()).unwrap_or_default();
        Self {
            address: offered.map(|it| it.to_string()).unwrap_or_default(),
            is_new: false,
            credentials: Credentials { name, password: String::new() },
            repeated: String::new(),
        }
    }
}

pub(super) fn home(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    let app = view.app;
    let elsewhere = app
        .player()
        .invitation(app.timestamp())
        .and_then(|it| it.server.as_ref())
        .filter(|&it| Some(it) != app.device().server());
    ui.scope(|ui| invitation(ui, view, elsewhere.is_none()));
    // Each step has ids of its own, so that the focus doesn't carry over.
    match (app.device().server().filter(|_| elsewhere.is_none()), app.player().signed_in()) {
        (None, _) => ui.push_id("server", |ui| pick_server(ui, view, &mut form.address)),
        (Some(server), None) => ui.push_id("sign in", |ui| sign_in(ui, view, server, form)),
        (Some(_), Some(account)) => {
            (form.credentials.password, form.repeated, form.is_new) = Default::default();
            match app.device().waiting_guest() {
                Some(guest) => ui.push_id("guest", |ui| bring_games(ui, view, guest, account)),
                None => ui.push_id("account", |ui| signed_in(ui, view, account)),
            }
        }
    };
}

fn invitation(ui: &mut Ui, view: &mut View<'_>, is_on_this_server: bool) {
    let app = view.app;
    let Some(PendingMatch { code, .. }) = app.player().invitation(app.timestamp()) else { return };
    let next = match app.player().signed_in().filter(|_| is_on_this_server) {
        Some(_) => "You will join as soon as the server answers.",
        None => "Sign in to join it.",
    };
    ui.label(format!("You are invited to the match {code}. {next}"));
    view.button(ui, Button::link("Decline").name("Decline the match"), OnlineAction::Decline);
}

fn bring_games(ui: &mut Ui, view: &mut View<'_>, guest: &Player, account: &Account) {
    let games = counted(guest.collection.library().played().count() as u64, "game");
    ui.label(format!(
        "You are signed in as {}. {} has {games} on this device. Add them to your account?",
        account.name,
        guest.name()
    ));
    note(
        ui,
        view.look,
        format!(
            "Bests and dailies come too. If you keep them apart, {} stays a player of their own.",
            guest.name()
        ),
    );
    let (keep, add) = (Button::new("Keep them apart"), Button::new("Add them").primary());
    view.buttons(
        ui,
        [(keep, PlayerAction::BringGames(false)), (add, PlayerAction::BringGames(true))],
    );
}

fn pick_server(ui: &mut Ui, view: &mut View<'_>, address: &mut String) {
    let look = view.look;
    note(
        ui,
        look,
        "A server adds leaderboards, matches with friends, and your games on every device. \
         None is contacted until you pick one.",
    );
    let entered = Field::new("Server", address).eager(!is_touch(ui)).show(ui, look);
    if let Some(server) = view.app.device().server() {
        note(ui, look, format!("Connecting to another signs you out of {server:#}."));
    }
    let action = address.parse().map(OnlineAction::PickServer).map_err(|it| format!("{it}."));
    submit(ui, view, "Connect", action, entered);
}

fn sign_in(ui: &mut Ui, view: &mut View<'_>, server: &Address, form: &mut Form) {
    let (look, Form { is_new, credentials, repeated, .. }) = (view.look, form);
    switch(ui, view, ["Sign in", "Register"], is_new);

    let is_eager = !is_touch(ui) && credentials.name.is_empty();
    let mut entered = Field::new("Name", &mut credentials.name).eager(is_eager).show(ui, look);
    entered |= Field::new("Password", &mut credentials.password).secret().show(ui, look);
    ui.scope(|ui| {
        if *is_new {
            entered |= Field::new("Password again", repeated).secret().show(ui, look);
            note(ui, look, "8 characters or more. It can't be reset, so keep it safe.");
        }
        if let Some(waiting) = waiting_results(view.app.player()) {
            note(ui, look, waiting);
        }
        if server.is_exposed() {
            note(
                ui,
                look,
                "This connection isn't encrypted. Use a password that you use nowhere else.",
            );
        }
    });
    let (label, action) = match *is_new {
        true if credentials.password != *repeated => {
            ("Create account", Err("The two passwords differ.".into()))
        }
        true => ("Create account", Ok(OnlineAction::Register(credentials.clone()))),
        false => ("Sign in", Ok(OnlineAction::SignIn(credentials.clone()))),
    };
    submit(ui, view, label, action, entered);
    note(ui, look, format!("Each account on {server:#} has its own games on this device."));
    view.buttons(
        ui,
        [
            (Button::new("Leaderboards"), Intent::from(Online::Leaderboards)),
            (Button::new("Leave this server"), OnlineAction::LeaveServer.into()),
        ],
    );
}

fn waiting_results(player: &Player) -> Option<String> {
    let Account { name, unreported, .. } = player.account()?;
    let count = (player.unsent_results().count() + unreported.len()) as u64;
    (count > 0)
        .then(|| format!("{} will be sent when {name} signs in again.", counted(count, "result")))
}

fn signed_in(ui: &mut Ui, view: &mut View<'_>, account: &Account) {
    let (app, look) = (view.app, view.look);
    ui.label(RichText::new(&account.name).font(Weight::Regular.at(22.0)));
    let server = format!("{:#}", account.server);
    ui.scope(|ui| match app.online().connection() {
        Connection::Untried => note(ui, look, format!("Connecting to {server}…")),
        Connection::Up => note(ui, look, format!("Connected to {server}. {}", backlog(app))),
        Connection::Down(cause) => {
            ui.colored_label(look.accent, format!("Offline. {cause}"));
            note(ui, look, backlog(app));
            view.button(ui, Button::new("Try again now"), OnlineAction::Retry);
        }
    });
    refusal(ui, view);
    let matches = Online::Matches(super::matches::Form::new(app.game().shape()));
    view.buttons(
        ui,
        [
            (Button::new("Leaderboards"), Online::Leaderboards),
            (Button::new("Matches").primary(), matches),
        ],
    );

    heading(ui, look, "Account");
    ui.spacing_mut().item_spacing.y = 0.0;
    let row = |label, value| Button::row(label, value).name(label);
    view.button(ui, row("Change password", "…"), Online::Password(Default::default()));
    view.button(ui, row("Export my data", "…"), OnlineAction::ExportAccount);
    view.button(ui, row("Delete account", "…"), Online::Deletion(Default::default()));
    view.button(ui, row("Sign out", ""), OnlineAction::SignOut);
}

fn backlog(app: &App) -> String {
    let results = match app.player().unsent_results().count() {
        0 => String::new(),
        count => format!(" Yet to be ranked: {}.", counted(count as u64, "result")),
    };
    let save = match (app.online().cloud_problem(), app.online().connection()) {
        (Some(problem), _) => problem,
        _ if app.online().is_cloud_up_to_date(app.player()) => "Your cloud save is up to date.",
        (_, Connection::Down(_)) => "Your games are safe here, and will be sent later.",
        _ => "Saving to the cloud…",
    };
    save.to_owned() + &results
}
