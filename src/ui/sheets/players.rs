//! The device's players: switching, adding, naming and removing them.

use egui::Ui;

use super::Sheet;
use crate::{
    app::PlayerAction,
    formats::counted,
    player::{Name, Player, PlayerId},
    ui::{
        view::{Intent, View},
        widgets::{Button, Field, note},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct NameForm {
    text: String,
    /// For a player who is to be added, and not for the current one.
    is_new: bool,
}

impl NameForm {
    pub(in crate::ui) fn rename(player: &Player) -> Self {
        Self { text: player.name().as_str().into(), is_new: false }
    }

    pub(super) const fn title(&self) -> &'static str {
        if self.is_new { "New player" } else { "Your name" }
    }
}

pub(super) fn players(ui: &mut Ui, view: &mut View<'_>) {
    let (device, player) = (view.app.device(), view.app.player());
    note(ui, view.look, "Each player has their own games, bests and dailies.");
    let mut players = Vec::from_iter(device.players());
    players.sort_by_key(|(_, player)| player.name().key());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for &(id, it) in &players {
            let (is_current, name) = (id == device.player_id(), it.name().to_string());
            let state = match (is_current, it.signed_in()) {
                (true, _) => "Playing",
                (false, Some(_)) => "Signed in",
                (false, None) => "",
            };
            let action = format!("Play as {name}");
            let name = match it.account().filter(|account| account.name != name) {
                Some(account) => format!("{name} ({})", account.name),
                None => name,
            };
            view.button(
                ui,
                Button::row(&name, state).marked(is_current).name(&action),
                PlayerAction::Switch(id),
            );
        }
    });
    ui.add_space(6.0);
    let add =
        (Button::new("Add a player"), Sheet::Name(NameForm { text: String::new(), is_new: true }));
    let label = if player.name().is_empty() { "Add your name" } else { "Change name" };
    view.buttons(ui, [(Button::new(label), Sheet::Name(NameForm::rename(player))), add]);
    if players.len() > 1 {
        view.button(
            ui,
            Button::link("Remove this player"),
            Sheet::RemovePlayer(device.player_id()),
        );
    }
}

pub(super) fn name(ui: &mut Ui, view: &mut View<'_>, NameForm { text, is_new }: &mut NameForm) {
    let entered = Field::new("Name", text).at_most(Name::MAX_CHARS).eager(true).show(ui, view.look);
    let name = Name::from(text.clone());
    let taken = view.app.device().check_name(&name, *is_new).err().filter(|_| !name.is_empty());
    ui.scope(|ui| match taken {
        Some(error) => _ = ui.colored_label(view.look.accent, error.to_string()),
        None if *is_new => note(ui, view.look, "The name is never sent to a server."),
        None => note(
            ui,
            view.look,
            "You keep all that you have played. The name is never sent to a server.",
        ),
    });
    let is_valid = !name.is_empty() && taken.is_none();
    let button = Button::new(if *is_new { "Add and switch" } else { "Save" }).primary();
    let clicked = ui.add_enabled_ui(is_valid, |ui| button.show(ui, view.look)).inner.clicked();
    if is_valid && (clicked || entered) {
        view.intend(Intent::CloseSheet);
        view.intend(if *is_new { PlayerAction::Add(name) } else { PlayerAction::Rename(name) });
    }
}

pub(super) fn removal(ui: &mut Ui, view: &mut View<'_>, id: PlayerId) {
    let Some(player) = view.app.device().get(id) else { return view.intend(Intent::CloseSheet) };
    let games = counted(player.collection.library().played().count() as u64, "game");
    ui.label(format!("This deletes {} from this device, with their {games}, bests and dailies. It can't be undone.", player.name()));
    if let Some(account) = player.account() {
        let is_owed = player.unsent_results().next().is_some()
            || !account.unreported.is_empty()
            || player.collection.unsynced().next().is_some();
        let warning = if is_owed { " What hasn't been sent there yet is lost." } else { "" };
        note(ui, view.look, format!("Their account on {:#} stays.{warning}", account.server));
    }
    view.button(ui, Button::new("Remove").primary(), PlayerAction::Remove(id));
}
