//! One list of the leaderboard, and the Play tab during a contest.

use egui::{Align, Label, Layout, RichText, Ui};

use crate::{
    formats::{counted, with_separators},
    game::Mode,
    rules::Shape,
    ui::{
        look::Weight,
        view::View,
        widgets::{heading, note},
    },
};

pub(in crate::ui) fn standings(ui: &mut Ui, view: &View<'_>, shape: Shape, mode: Mode) {
    for (rank, (player, name, entry)) in (1..).zip(view.app.device().leaderboard(shape, mode)) {
        let is_player = player == view.app.device().player_id();
        let colour = if is_player { view.look.accent } else { view.look.text };
        let score = with_separators(entry.score) + if entry.assisted { "*" } else { "" };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(score).font(Weight::SemiBold.at(14.0)).color(colour));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let name = RichText::new(format!("{rank}. {name}")).color(colour);
                    ui.add(Label::new(name).truncate());
                });
            });
        });
    }
}

pub(super) fn contest_tab(ui: &mut Ui, view: &View<'_>) {
    let (app, look) = (view.app, view.look);
    let (shape, mode) = (app.game().shape(), app.game().mode());
    ui.label(RichText::new(mode.to_string()).font(Weight::Heavy.at(19.0)));
    if mode == Mode::Daily {
        let streak = counted(app.streak(app.today()), "day");
        note(
            ui,
            look,
            format!(
                "The same tiles for everyone, and your first attempt counts. Streak: {streak}."
            ),
        );
    }
    note(ui, look, "Undo, hints, the AI, review and export open when it is over.");
    if !app.device().leaderboard(shape, mode).is_empty() {
        heading(ui, look, "High scores");
        ui.scope(|ui| standings(ui, view, shape, mode));
    }
}
