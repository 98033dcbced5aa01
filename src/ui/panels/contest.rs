//! What the right panel shows of a contest, and the lists of this device's best results.

use std::time::Duration;

use egui::{Color32, Ui};
use twenty48_core::{Contest, Daily, Mode, Shape, Tile};

use super::{daily, friends, race};
use crate::{
    text::{self, Text},
    ui::view::{Row, View},
};

pub(super) fn details(ui: &mut Ui, view: &mut View<'_>) {
    let (app, game) = (view.app, view.app.game());
    let advice = match game.contest() {
        Some(Contest::Race { .. }) => return race::rival(ui, view),
        Some(Contest::Match { .. }) => return friends::match_standings(ui, view),
        Some(Contest::Daily(_)) if app.current().origin() != twenty48_core::Origin::Dealt => {
            Text::PracticeAdvice
        }
        Some(Contest::Daily(day)) => Text::DailyAdvice { tile: Daily(day).target() },
        Some(Contest::Sprint { .. }) => Text::SprintAdvice,
        _ => Text::ContestAdvice,
    };
    if app.current().outcome().is_none() {
        view.title(ui, text::kind(app.current().kind()));
        view.note(ui, advice);
    }
    if let Some(daily) = game.daily() {
        view.heading(ui, Text::Medals);
        view.group(ui, |ui, view| daily::medals(ui, view, daily));
    }
    if !app.current().splits().is_empty() {
        view.heading(ui, Text::Splits);
        view.group(ui, split_rows);
    }
    if game.daily().is_none() && app.device().leaderboards().contains(&(game.shape(), game.mode()))
    {
        view.heading(ui, Text::OnThisDevice);
        leaderboard(ui, view, game.shape(), game.mode());
    }
}

/// A sprint's time at one tile, with how it compares with the player's best sprint.
pub(in crate::ui) struct SplitRow {
    pub(in crate::ui) tile: Tile,
    pub(in crate::ui) figures: text::Split,
    pub(in crate::ui) colour: Option<Color32>,
}

pub(in crate::ui) fn splits(view: &View<'_>) -> Vec<SplitRow> {
    let best = view.app.current().sprint_to_beat();
    let split = |(&tile, &time): (&Tile, &Duration)| {
        let best = best.and_then(|best| best.splits.get(&tile)).copied();
        let colour = best.map(|best| if time <= best { view.look.good() } else { view.look.bad() });
        SplitRow { tile, figures: text::Split { time, best }, colour }
    };
    view.app.current().splits().iter().map(split).collect()
}

pub(in crate::ui) fn split_rows(ui: &mut Ui, view: &mut View<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for SplitRow { tile, figures, colour } in splits(view) {
        view.row(ui, Row::label(tile.to_string()).coloured_value(figures, colour));
    }
}

pub(in crate::ui) fn leaderboard(ui: &mut Ui, view: &mut View<'_>, shape: Shape, mode: Mode) {
    let device = view.app.device();
    let entries: Vec<_> = match mode {
        Mode::Sprint(target) => (device.sprint_leaderboard(shape, target).into_iter())
            .map(|(player, name, result)| (player, name, text::precise(result.time)))
            .collect(),
        _ => (device.leaderboard(shape, mode).into_iter())
            .map(|(player, name, it)| {
                (player, name, text::number(it.score) + if it.assisted { "*" } else { "" })
            })
            .collect(),
    };
    let has_rivals = entries.len() > 1;
    view.group(ui, |ui, view| {
        for (rank, (player, name, figure)) in (1..).zip(entries) {
            let row = Row::label(Text::Standing { rank, name: name.clone() }).value(figure);
            view.row(ui, row.selected(has_rivals && player == device.player_id()));
        }
    });
}
