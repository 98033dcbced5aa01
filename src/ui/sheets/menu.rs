//! The sheets that only lead on to others.

use egui::Ui;

use crate::{
    play::GameAction,
    text::{self, Text},
    ui::{
        intent::{Command, ContestKind, OnlineSheet, Sheet},
        panels, phrases,
        view::{Button, Row, View},
        widgets::Icon,
    },
};

/// Leads to all that the first screen leaves out.
pub(super) fn menu(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    ui.spacing_mut().item_spacing.y = 10.0;
    let has_panels = view.is_wide() && app.settings().side_panels;
    if app.allows(GameAction::Redo) && !has_panels {
        view.button(ui, Button::of(Command::Redo, app));
    }
    ui.scope(|ui| (!has_panels).then(|| panels::board_sizes(ui, view)));
    view.group(ui, panels::modes);
    view.group(ui, |ui, view| {
        // The bar has its own way to the AI's options, and so does the panel while the AI plays.
        if has_panels && !app.ai().is_playing() {
            view.row(ui, Row::new(Text::AiOptions, Sheet::Ai).icon(Icon::Play));
        }
        view.row(ui, Row::new(Text::Learn, Sheet::Learn).icon(Icon::Book).detail(Text::LearnLine));
        view.row(
            ui,
            Row::new(Text::Review, Command::Review)
                .icon(Icon::Search)
                .detail(Text::ReviewLine)
                .chevron(),
        );
        view.row(
            ui,
            Row::new(Text::Analyse, Command::Analyse)
                .icon(Icon::Grid)
                .detail(Text::AnalyseLine)
                .chevron(),
        );
        view.row(
            ui,
            Row::new(Text::Records, Command::Records)
                .icon(Icon::Bars)
                .detail(Text::RecordsLine)
                .chevron(),
        );
    });
    ui.scope(|ui| (!has_panels).then(|| panels::themes(ui, view)));
    view.group(ui, |ui, view| {
        view.row(
            ui,
            Row::new(text::player(app.player().name()), Sheet::Players)
                .icon(Icon::Person)
                .name(Text::Players),
        );
        view.row(ui, Row::new(Text::Settings, Sheet::Settings).icon(Icon::Sliders));
        view.row(ui, Row::new(Text::OpenAndBackUp, Sheet::files()).icon(Icon::Folder));
        view.row(ui, Row::new(Text::Help, Sheet::Help).icon(Icon::Question));
        if has_panels {
            view.row(ui, Row::new(Text::HidePanels, Command::SidePanels).icon(Icon::Expand));
        }
    });
    ui.scope(|ui| panels::recent_games(ui, view));
}

pub(super) fn friends(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let matches = if app.player().signed_in().is_some() {
        OnlineSheet::matches(app)
    } else {
        OnlineSheet::home(app)
    };
    view.group(ui, |ui, view| {
        let challenge = Row::new(Text::SendChallenge, Sheet::contest(app, ContestKind::Moves));
        view.row(ui, challenge.icon(Icon::Clock).detail(Text::SendChallengeLine));
        view.row(
            ui,
            Row::new(Text::EnterCode, Sheet::files())
                .icon(Icon::Keyboard)
                .detail(Text::EnterCodeLine),
        );
        view.row(
            ui,
            Row::new(Text::PlayMatch, matches).icon(Icon::People).detail(Text::PlayMatchLine),
        );
    });
    view.group(ui, |ui, view| {
        view.row(
            ui,
            Row::new(Text::Leaderboards, Sheet::Leaderboard(app.game().shape())).icon(Icon::Trophy),
        );
        view.row(
            ui,
            Row::new(Text::Online, OnlineSheet::home(app))
                .icon(Icon::Globe)
                .value(phrases::connection(app)),
        );
    });
}
