//! The contents of each sheet.

mod board;
mod contests;
mod daily;
mod files;
mod frame;
mod help;
mod leaderboard;
mod learn;
mod menu;
mod online;
mod players;
mod practice;
mod settings;
mod versions;

use egui::Ui;

use super::{
    intent::{Command, Intent, Sheet},
    panels,
    view::{Button, View},
    widgets::Field,
};
use crate::{coaching::AiAction, screens::Screen, text::Text};

impl Sheet {
    fn body(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        match self {
            Self::Menu => menu::menu(ui, view),
            Self::Modes => {
                view.group(ui, panels::modes);
                ui.scope(|ui| panels::recent_games(ui, view));
            }
            Self::Ai => {
                view.button(ui, Button::of(Command::RunAi, view.app).primary());
                if view.app.ai().is_playing() {
                    return panels::watch(ui, view);
                }
                panels::paces(ui, view);
                panels::ai_options(ui, view);
            }
            Self::Board(form) => form.show(ui, view),
            Self::Settings => settings::settings(ui, view),
            Self::Language => settings::languages(ui, view),
            Self::Help => help::help(ui, view),
            Self::Keys => help::keys(ui, view),
            Self::NewKey(_) => {
                view.body(ui, Text::PressNewKey);
                view.error(ui, view.refusal);
            }
            Self::Contest(form) => form.show(ui, view),
            Self::Daily(day) => daily::daily(ui, view, day),
            Self::Friends => menu::friends(ui, view),
            Self::Learn => learn::learn(ui, view),
            Self::Progress => learn::progress(ui, view),
            Self::Drills => practice::drills(ui, view),
            Self::SavedPositions => practice::saved_positions(ui, view),
            Self::SavePosition(name) => practice::save_position(ui, view, name),
            Self::Leaderboard(shape) => leaderboard::leaderboard(ui, view, shape),
            Self::Players => players::players(ui, view),
            Self::Name(form) => players::name(ui, view, form),
            Self::RemovePlayer(id) => players::removal(ui, view, *id),
            Self::Versions(game) => versions::versions(ui, view, *game),
            Self::Online(sheet) => sheet.body(ui, view),
            Self::Files(text) => files::files(ui, view, text),
            Self::Export(game) => files::export(ui, view, *game),
            Self::CopyByHand(text) => {
                _ = Field::new(Text::CopyByHandAdvice, text).eager(true).show_lines(ui, view.look)
            }
            Self::Statistics => {
                if let Screen::Records(records) = view.app.screen() {
                    panels::statistics(ui, view, records);
                }
            }
            Self::Cost(action) => {
                view.body(ui, Self::cost(action));
                let label = if *action == AiAction::ToggleAutoplay.into() {
                    Text::RunAi
                } else {
                    Text::ShowHint
                };
                view.button(ui, Button::new(label, Intent::ActAnyway(action.clone())).primary());
            }
        }
    }
}
