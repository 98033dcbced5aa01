//! What the games of one size and kind add up to.

use egui::Ui;
use twenty48_save::player::{Kind, Statistics};

use crate::{
    screens::{Records, RecordsAction},
    text::{self, Decimal, Text},
    ui::{
        intent::Sheet,
        view::{Row, View},
        widgets::{Chart, Icon, Meter, Segment},
    },
};

/// A longer series is charted by the means of its stretches.
const CHART_POINTS: usize = 120;

pub(in crate::ui) fn statistics(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    let (shape, kind) = records.summarised;
    if records.shapes.len() > 1 {
        let pick =
            |&it| Segment::new(format!("{it:#}"), it == shape, RecordsAction::Summarise(it, kind));
        view.choose(ui, records.shapes.iter().map(pick));
    }
    let pick = |it| Segment::new(text::kind(it), it == kind, RecordsAction::Summarise(shape, it));
    view.choose(ui, Kind::COUNTED.map(pick));
    ui.scope(|ui| match records.statistics.games {
        0 if kind == Kind::Unassisted => view.note(ui, Text::NoStatisticsYet { shape }),
        0 => view.note(ui, Text::NoSuchGames { shape }),
        _ => figures(ui, view, &records.statistics),
    });
    ui.add_space(8.0);
    let leaderboards = Row::new(Text::Leaderboards, Sheet::Leaderboard(shape)).icon(Icon::Trophy);
    view.group(ui, |ui, view| view.row(ui, leaderboards));
}

fn figures(ui: &mut Ui, view: &mut View<'_>, statistics: &Statistics) {
    let Statistics { games, best, wins, decided, scores, top_tiles, accuracies } = statistics;
    let win_rate = (200 * wins + decided)
        .checked_div(2 * decided)
        .map(|percent| Text::Percent { percent }.into());
    let rows = [
        (Text::GamesPlayed, Some(text::number(*games))),
        (Text::BestScore, Some(text::number(*best))),
        (Text::AverageScore, statistics.mean().map(text::number)),
        (Text::WinRate, win_rate),
    ];
    view.group(ui, |ui, view| {
        for (name, figure) in rows {
            figure
                .into_iter()
                .for_each(|figure| view.row(ui, Row::label(name.clone()).value(figure)));
        }
    });
    view.heading(ui, Text::TopTiles);
    let meters = top_tiles.iter().rev().map(|(&tile, &count)| Meter {
        label: tile.to_string(),
        share: count as f32 / *games as f32,
        colour: view.look.tile_colour(tile),
        figure: text::number(count),
    });
    view.meters(ui, meters);
    let scores = Vec::from_iter(scores.iter().map(|&score| score as f64));
    series(ui, view, Text::ScoreOverTime, &scores, Decimal::whole);
    let accuracies = Vec::from_iter(accuracies.iter().map(|it| it.points()));
    series(ui, view, Text::AccuracyOverTime, &accuracies, Decimal::tenths);
}

pub(in crate::ui) fn series(
    ui: &mut Ui,
    view: &View<'_>,
    name: Text,
    values: &[f64],
    figure: fn(f64) -> Decimal,
) {
    if values.len() < 2 {
        return;
    }
    view.heading(ui, name.clone());
    let stretch = values.len().div_ceil(CHART_POINTS);
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let points =
        values.chunks(stretch).enumerate().map(|(i, it)| [(i * stretch + 1) as f64, mean(it)]);
    let describe = |[game, value]: [f64; 2]| Text::ChartedGames {
        count: stretch as u64,
        number: game as u64,
        figure: figure(value),
    };
    Chart::new(name, points.collect(), &describe).show(ui, view.look);
}
