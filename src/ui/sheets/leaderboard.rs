//! The high scores on this device, and the name that they go by.

use std::collections::BTreeSet;

use egui::Ui;

use crate::{
    app::Action,
    game::Mode,
    player::{Name, Setting},
    rules::Shape,
    ui::{
        panels::standings,
        view::{Intent, View},
        widgets::{Button, Field, Segment, heading, note, segmented},
    },
};

pub(super) fn leaderboard(ui: &mut Ui, view: &mut View<'_>, shape: &mut Shape) {
    let (app, look) = (view.app, view.look);
    if app.server().is_some() {
        view.button(ui, Button::new("Online leaderboards…"), super::Online::Leaderboards);
    }
    let name = app.settings().name.to_string();
    view.button(
        ui,
        Button::row("Playing as", &name).in_any_script(),
        super::Sheet::name(app, false),
    );

    let shapes: BTreeSet<_> = app
        .leaderboard()
        .lists()
        .map(|(shape, _)| shape)
        .chain([*shape, app.game().shape()])
        .collect();
    for row in Vec::from_iter(shapes).chunks(6) {
        let segments = row.iter().map(|&it| Segment::of(format!("{it:#}"), it == *shape, it));
        *shape = segmented(ui, look, segments).unwrap_or(*shape);
    }
    let mut modes: Vec<Mode> =
        app.leaderboard().lists().filter(|it| it.0 == *shape).map(|it| it.1).collect();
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

/// With `signs`, the name also goes to the result on the board.
pub(super) fn name(ui: &mut Ui, view: &mut View<'_>, text: &mut String, signs: bool) {
    let field = Field::new("Your name, if you like", text).at_most(Name::MAX_CHARS);
    let entered = field.eager(true).show(ui, view.look);
    note(ui, view.look, "It stays on this device, so that each of you has a high score.");
    if Button::new("Save").primary().show(ui, view.look).clicked() || entered {
        let name = text.clone().into();
        view.intend(if signs {
            Action::SignResult(name)
        } else {
            Action::Set(Setting::Name(name))
        });
        view.intend(Intent::CloseSheet);
    }
}
