//! The device's players: switching, adding, naming and removing them.

use egui::Ui;
use twenty48_core::sort_by_key;
use twenty48_save::player::{Name, PlayerId};

use crate::{
    players::PlayerAction,
    text::{self, Text},
    ui::{
        intent::{Intent, OnlineSheet, Sheet, forms::NameForm},
        phrases,
        view::{Button, Row, View},
        widgets::{Field, Icon},
    },
};

pub(super) fn players(ui: &mut Ui, view: &mut View<'_>) {
    let (app, device) = (view.app, view.app.device());
    view.note(ui, Text::PlayersAdvice);
    let mut players = Vec::from_iter(device.players());
    sort_by_key(&mut players, |(_, player)| player.name().key());
    view.group(ui, |ui, view| {
        for &(id, player) in &players {
            let name = text::player(player.name());
            let account = player
                .signed_in()
                .map(|it| Text::SignedInAs { name: it.name.clone().into() }.to_string());
            let row = Row::new(&name, PlayerAction::Switch(id)).detail(account.unwrap_or_default());
            let icon = if id == device.player_id() { Icon::Check } else { Icon::Person };
            view.row(ui, row.icon(icon).name(Text::PlayAs { name: player.name().clone() }));
        }
    });
    let rename = if app.player().name().is_empty() { Text::AddYourName } else { Text::ChangeName };
    let add =
        Button::new(Text::AddPlayer, Sheet::Name(NameForm { text: String::new(), is_new: true }));
    view.buttons(ui, [Button::new(rename, Sheet::name(app)), add]);
    view.group(ui, |ui, view| {
        view.row(
            ui,
            Row::new(Text::Online, OnlineSheet::home(app))
                .icon(Icon::Globe)
                .value(phrases::connection(app)),
        );
        if players.len() > 1 {
            view.row(
                ui,
                Row::new(Text::RemovePlayer, Sheet::RemovePlayer(device.player_id()))
                    .icon(Icon::Close),
            );
        }
    });
}

pub(super) fn name(ui: &mut Ui, view: &mut View<'_>, NameForm { text, is_new }: &mut NameForm) {
    let entered =
        Field::new(Text::Name, text).at_most(Name::MAX_CHARS).eager(true).show(ui, view.look);
    let name = Name::from(text.clone());
    let is_taken = !name.is_empty() && !view.app.device().is_name_free(&name, *is_new);
    view.note(ui, Text::NameStaysHere);
    view.error(ui, is_taken.then_some(Text::NameTaken));
    let is_valid = !name.is_empty() && !is_taken;
    let (label, action) = match *is_new {
        true => (Text::AddAndSwitch, PlayerAction::Add(name)),
        false => (Text::Save, PlayerAction::Rename(name)),
    };
    let action = Some(action).filter(|_| is_valid);
    if let Some(action) = action.clone().filter(|_| entered) {
        view.intend(action);
    }
    view.button(ui, Button::when(label, action).primary());
}

pub(super) fn removal(ui: &mut Ui, view: &mut View<'_>, id: PlayerId) {
    let Some(player) = view.app.device().get(id) else { return view.intend(Intent::CloseSheet) };
    let count = player.collection.library().played().count() as u64;
    view.body(ui, Text::RemovalWarning { name: player.name().clone(), count });
    if let Some(account) = player.account() {
        let is_owed = player.unsent_results().next().is_some()
            || !account.unreported.is_empty()
            || player.collection.unsynced().next().is_some();
        let stays = Text::AccountStays { server: account.server.clone() };
        view.note(
            ui,
            text::sentences([stays].into_iter().chain(is_owed.then_some(Text::UnsentIsLost))),
        );
    }
    view.button(ui, Button::new(Text::Remove, PlayerAction::Remove(id)).primary());
}
