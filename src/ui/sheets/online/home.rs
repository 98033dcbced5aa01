//! From no server, through signing in, to the account.

use egui::Ui;
use twenty48_core::set_of;
use twenty48_protocol::Address;
use twenty48_save::player::{Account, ItemKey, PendingMatch, Player};

use super::{submit, switch};
use crate::{
    app::App,
    online::{Connection, OnlineAction},
    players::PlayerAction,
    screens::ShowRecords,
    text::{self, Text},
    ui::{
        intent::{Command, OnlineSheet, forms::SignInForm},
        panels, phrases,
        view::{Button, Row, View},
        widgets::{Field, FieldContent, Icon, is_touch},
    },
};

pub(super) fn home(ui: &mut Ui, view: &mut View<'_>, form: &mut SignInForm) {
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
    let Some(&PendingMatch { code, .. }) = app.player().invitation(app.timestamp()) else { return };
    let text = match app.player().signed_in().filter(|_| is_on_this_server) {
        Some(_) => Text::InvitedAndJoining { code },
        None => Text::InvitedToSignIn { code },
    };
    view.card(ui, |ui, view| {
        view.body(ui, text);
        view.button(ui, Button::new(Text::Decline, OnlineAction::Decline));
    });
}

fn bring_games(ui: &mut Ui, view: &mut View<'_>, guest: &Player, account: &Account) {
    view.body(ui, phrases::bring_games(guest, account));
    view.note(ui, Text::BringGamesAdvice { name: guest.name().clone() });
    let keep = Button::new(Text::KeepThemApart, PlayerAction::BringGames(false));
    view.buttons(ui, [keep, Button::new(Text::AddThem, PlayerAction::BringGames(true)).primary()]);
}

fn pick_server(ui: &mut Ui, view: &mut View<'_>, address: &mut String) {
    view.group(ui, |ui, view| {
        let offers = [
            (Icon::People, Text::OffersMatches),
            (Icon::Trophy, Text::OffersLeaderboards),
            (Icon::Globe, Text::OffersCloud),
        ];
        offers.into_iter().for_each(|(icon, offer)| view.row(ui, Row::label(offer).icon(icon)));
    });
    let field = Field::new(Text::ServerAddress, address)
        .holding(FieldContent::Address)
        .hint("2048.example.org");
    let entered = field.eager(!is_touch(ui)).show(ui, view.look);
    view.note(
        ui,
        match view.app.device().server() {
            Some(server) => Text::ChangingServerSignsOut { server: server.clone() },
            None => Text::WhereToGetServer,
        },
    );
    let action = address.parse().map(OnlineAction::PickServer).map_err(text::refusal);
    submit(ui, view, Text::Connect, action, entered);
}

fn sign_in(ui: &mut Ui, view: &mut View<'_>, server: &Address, form: &mut SignInForm) {
    let (look, SignInForm { is_new, credentials, repeated, .. }) = (view.look, form);
    switch(ui, view, [Text::SignIn, Text::Register], is_new);

    let is_eager = !is_touch(ui) && credentials.name.is_empty();
    let name = Field::new(Text::Name, &mut credentials.name).holding(FieldContent::AccountName);
    let mut entered = name.eager(is_eager).show(ui, look);
    let content = if *is_new { FieldContent::NewPassword } else { FieldContent::Password };
    entered |=
        Field::new(Text::Password, &mut credentials.password).holding(content).show(ui, look);
    ui.scope(|ui| {
        if *is_new {
            entered |= Field::new(Text::PasswordAgain, repeated).holding(content).show(ui, look);
            view.note(ui, Text::PasswordAdvice);
        }
        for (_, player) in view.app.device().players() {
            if let Some(text) = waiting_results(player, server) {
                view.note(ui, text);
            }
        }
        if server.is_exposed() {
            view.note(ui, Text::NotEncrypted);
        }
    });
    let (label, action) = match *is_new {
        true if credentials.password != *repeated => {
            (Text::CreateAccount, Err(Text::PasswordsDiffer.into()))
        }
        true => (Text::CreateAccount, Ok(OnlineAction::Register(credentials.clone()))),
        false => (Text::SignIn, Ok(OnlineAction::SignIn(credentials.clone()))),
    };
    submit(ui, view, label, action, entered);
    view.note(ui, Text::AccountsAreApart { server: server.clone() });
    let leave = Button::new(Text::LeaveServer, OnlineAction::LeaveServer);
    view.buttons(ui, [Button::new(Text::Leaderboards, OnlineSheet::Leaderboards), leave]);
}

fn waiting_results(player: &Player, server: &Address) -> Option<Text> {
    let Account { name, unreported, .. } =
        player.account().filter(|it| it.server == *server && it.token().is_none())?;
    let count = (player.unsent_results().count() + unreported.len()) as u64;
    (count > 0).then(|| Text::ResultsWaitForSignIn { count, name: name.clone().into() })
}

fn signed_in(ui: &mut Ui, view: &mut View<'_>, account: &Account) {
    let (app, server) = (view.app, account.server.clone());
    view.title(ui, &account.name);
    ui.scope(|ui| match app.online().connection() {
        Connection::Untried => view.note(ui, Text::ConnectingTo { server }),
        Connection::Up => {
            view.note(ui, text::sentences([Text::ConnectedTo { server }.into(), backlog(app)]))
        }
        Connection::Down(cause) => {
            view.error(ui, Some(Text::OfflineBecause { cause: cause.clone().into() }));
            view.note(ui, backlog(app));
            view.button(ui, Button::new(Text::TryAgain, OnlineAction::Retry));
        }
    });
    if app.online().is_cloud_full() {
        unsaved_games(ui, view);
    }
    view.error(ui, view.refusal);
    view.group(ui, |ui, view| {
        view.row(ui, Row::new(Text::Matches, OnlineSheet::matches(app)).icon(Icon::People));
        view.row(ui, Row::new(Text::Leaderboards, OnlineSheet::Leaderboards).icon(Icon::Trophy));
    });
    view.heading(ui, Text::Account);
    view.group(ui, |ui, view| {
        view.row(ui, Row::new(Text::ChangePassword, OnlineSheet::Password(Default::default())));
        view.row(ui, Row::new(Text::ExportMyData, OnlineAction::ExportAccount));
        view.row(ui, Row::new(Text::DeleteAccount, OnlineSheet::Deletion(Default::default())));
        view.row(ui, Row::new(Text::SignOut, OnlineAction::SignOut));
    });
}

/// Names the games that a full cloud save lacks, the last played first.
fn unsaved_games(ui: &mut Ui, view: &mut View<'_>) {
    const MOST_SHOWN: usize = 10;
    let (app, collection) = (view.app, &view.app.player().collection);
    let unsynced = set_of(collection.unsynced());
    let games = collection.library().played().map(|(game, _)| game);
    let games = Vec::from_iter(games.filter(|game| unsynced.contains(&ItemKey::Game(game.id))));
    if !games.is_empty() {
        view.heading(ui, Text::NotInCloud { count: games.len() as u64 });
        view.group(ui, |ui, view| {
            let rows =
                games.iter().take(MOST_SHOWN).filter_map(|&game| panels::game_row(app, game));
            rows.for_each(|row| view.row(ui, row));
        });
    }
    let delete = Button::new(Text::ChooseGamesToDelete, ShowRecords);
    view.buttons(ui, [Button::of(Command::BackUp, app), delete]);
}

fn backlog(app: &App) -> String {
    let save = match (app.online().cloud_problem(), app.online().connection()) {
        (Some(problem), _) => problem.clone(),
        _ if app.online().is_cloud_up_to_date(app.player()) => Text::CloudUpToDate,
        (_, Connection::Down(_)) => Text::CloudWaits,
        _ => Text::CloudSaving,
    };
    let count = app.player().unsent_results().count() as u64;
    text::sentences([save].into_iter().chain((count > 0).then_some(Text::ResultsUnsent { count })))
}
