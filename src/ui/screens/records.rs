//! The records: every game, what can be done with the one that is selected, and the statistics.

use egui::{Ui, vec2};

use super::{ScreenView, page, table};
use crate::{
    app::App,
    play::GameAction,
    screens::{Records, ShowReplay},
    text::Text,
    ui::{
        intent::{Command, Sheet},
        layout::Measured,
        panels, phrases,
        view::{Button, Row, View},
        widgets::{GAP, Icon, within},
    },
};

const ACTIONS: Measured = Measured("actions");

impl ScreenView for Records {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (main, panel) = page::split(view, ui.max_rect());
        let mut room = if view.is_wide() { main } else { ui.max_rect().shrink(12.0) };
        let mut top = room.with_max_y(room.top() + 44.0);
        if !view.is_wide() {
            let statistics = Button::new(Text::Statistics, Sheet::Statistics).icon(Icon::Bars);
            let statistics = if room.width() < 380.0 { statistics.icon_only() } else { statistics };
            view.button_at(ui, &mut top, egui::Align::Max, statistics);
        }
        let count = Text::Games { count: self.rows.len() as u64 }.to_string();
        page::title_bar(ui, view, &mut top, Text::Records, &count);
        room.min.y = top.top();

        let dock = ACTIONS.dock(ui, &mut room, GAP);
        let list = &mut within(ui, "games", room.expand2(vec2(8.0, 0.0)));
        if self.rows.is_empty() {
            list.vertical_centered(|ui| view.note(ui, Text::NoGamesYet));
        } else {
            table::show(list, view, self);
        }
        ACTIONS.show(ui, dock, |ui| actions(ui, view, self));
        if view.is_wide() {
            page::panel(ui, view, panel, |ui, view| {
                view.title(ui, Text::Statistics);
                panels::statistics(ui, view, self);
                view.group(ui, |ui, view| {
                    view.row(ui, Row::new(Text::OpenAndBackUp, Sheet::files()).icon(Icon::Folder))
                });
            });
        }
    }

    fn describe(&self, _: &App) -> Vec<Text> {
        let count = Text::SayRecords { count: self.rows.len() as u64 };
        [count].into_iter().chain(self.selected().map(phrases::result)).collect()
    }
}

fn actions(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    if !view.is_wide() {
        panels::notice_unless_in_sheet(ui, view);
    }
    if view.app.allows(GameAction::Undelete) {
        view.button(ui, Button::new(Text::UndoDelete, Command::Undo).icon(Icon::Undo));
    }
    let Some(game) = records.selected().map(|row| row.game) else { return };
    let main = match view.app.library().is_running_contest(game) {
        true => Button::new(Text::Resume, GameAction::Resume(game)),
        false => Button::new(Text::Review, Command::Confirm),
    };
    let buttons = [
        main.primary(),
        Button::new(Text::Replay, ShowReplay::Moves(game)),
        Button::new(Text::Export, Sheet::Export(game)),
        Button::of(Command::Delete, view.app),
    ];
    view.buttons(ui, buttons);
}
