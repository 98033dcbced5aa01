//! The best results of this device's players.

use egui::Ui;
use twenty48_core::{Mode, Shape, set_of, sort_by_key};

use crate::{
    text::{self, Text},
    ui::{
        intent::OnlineSheet,
        panels,
        view::{Row, View},
        widgets::{Icon, Segment, segmented},
    },
};

pub(super) fn leaderboard(ui: &mut Ui, view: &mut View<'_>, shape: &mut Shape) {
    let app = view.app;
    if app.device().server().is_some() {
        let online =
            Row::new(Text::OnlineLeaderboards, OnlineSheet::Leaderboards).icon(Icon::Globe);
        view.group(ui, |ui, view| view.row(ui, online));
    }
    let lists = app.device().leaderboards();
    let shapes = set_of(lists.iter().map(|&(shape, _)| shape).chain([*shape, app.game().shape()]));
    if shapes.len() > 1 {
        let segments =
            shapes.into_iter().map(|it| Segment::new(format!("{it:#}"), it == *shape, it));
        *shape = segmented(ui, view.look, segments).unwrap_or(*shape);
    }
    let mut modes = Vec::from_iter(lists.iter().filter(|it| it.0 == *shape).map(|it| it.1));
    sort_by_key(&mut modes, |&mode| mode != app.game().mode());
    for &mode in &modes {
        view.heading(ui, text::mode(mode));
        panels::leaderboard(ui, view, *shape, mode);
        if mode == Mode::Daily {
            view.note(ui, Text::DailyPoints);
        }
    }
    if modes.is_empty() {
        view.note(ui, Text::NoScoresYet { shape: *shape });
    } else if modes
        .iter()
        .any(|&mode| app.device().leaderboard(*shape, mode).iter().any(|it| it.2.assisted))
    {
        view.note(ui, Text::StarMeansHelp);
    }
}
