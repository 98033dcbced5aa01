//! The high scores of this device's players.

use std::collections::BTreeSet;

use egui::Ui;

use crate::{
    game::Mode,
    rules::Shape,
    ui::{
        panels::standings,
        view::View,
        widgets::{Button, Segment, heading, note, segmented},
    },
};

pub(super) fn leaderboard(ui: &mut Ui, view: &mut View<'_>, shape: &mut Shape) {
    let (app, look) = (view.app, view.look);
    if app.device().server().is_some() {
        view.button(ui, Button::new("Online leaderboards…"), super::Online::Leaderboards);
    }
    let lists = app.device().leaderboards();
    let shapes = BTreeSet::from_iter(
        lists.iter().map(|&(shape, _)| shape).chain([*shape, app.game().shape()]),
    );
    for row in Vec::from_iter(shapes).chunks(6) {
        let segments = row.iter().map(|&it| Segment::of(format!("{it:#}"), it == *shape, it));
        *shape = segmented(ui, look, segments).unwrap_or(*shape);
    }
    let mut modes: Vec<Mode> = lists.iter().filter(|it| it.0 == *shape).map(|it| it.1).collect();
    modes.sort_by_key(|&mode| mode != app.game().mode());
    for &mode in &modes {
        heading(ui, look, &mode.to_string());
        standings(ui, view, *shape, mode);
    }
    ui.add_space(8.0);
    let scope =
        if modes.is_empty() { "No score on this size yet." } else { "* with undo or hints." };
    note(ui, look, format!("{scope} Only freshly dealt games count."));
}
