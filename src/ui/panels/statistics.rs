//! What the games of one size and kind add up to.

use egui::{Align, Layout, RichText, Ui};

use crate::{
    formats::{counted, with_separators},
    player::{Kind, Statistics},
    screens::{Records, RecordsAction},
    ui::{
        look::{Look, Weight},
        view::View,
        widgets::{Chart, Meter, Segment, heading, note, segmented},
    },
};

/// A longer series is charted by the means of its stretches.
const CHART_POINTS: usize = 120;
const TOP_TILES_SHOWN: usize = 5;

pub(in crate::ui) fn statistics(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    let ((shape, kind), look) = (records.summarised, view.look);
    for row in Vec::from_iter(records.shapes.iter().copied()).chunks(5) {
        let pick =
            |&it| Segment::new(format!("{it:#}"), it == shape, RecordsAction::Summarise(it, kind));
        view.intents.extend(segmented(ui, look, row.iter().map(pick)));
    }
    let pick = |it: Kind| Segment::new(it.name(), it == kind, RecordsAction::Summarise(shape, it));
    view.intents.extend(segmented(ui, look, Kind::COUNTED.map(pick)));
    ui.add_space(4.0);
    if records.statistics.games == 0 {
        note(ui, look, "No such game yet.");
    } else {
        figures(ui, look, &records.statistics);
    }
    ui.add_space(8.0);
    let scope = "Only freshly dealt games count. One that was left half-way lowers no average.";
    note(ui, look, scope);
}

fn figures(ui: &mut Ui, look: &Look, statistics: &Statistics) {
    let Statistics { games, best, wins, decided, scores, top_tiles, accuracies } = statistics;
    let win_rate =
        (*decided > 0).then(|| format!("{:.0}%", 100.0 * *wins as f64 / *decided as f64));
    for (name, figure) in [
        ("Games", Some(with_separators(*games))),
        ("Best score", Some(with_separators(*best))),
        ("Mean score", statistics.mean().map(with_separators)),
        ("Win rate", win_rate),
    ] {
        ui.horizontal(|ui| {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(
                    RichText::new(figure.unwrap_or("–".into())).font(Weight::SemiBold.at(14.0)),
                );
            });
        });
    }
    if !scores.is_empty() {
        heading(ui, look, "Top tiles");
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (&tile, &count) in top_tiles.iter().rev().take(TOP_TILES_SHOWN) {
                let (share, colour) =
                    (Some(count as f32 / scores.len() as f32), look.tile_colour(tile));
                Meter { label: &tile.to_string(), share, colour, figure: &with_separators(count) }
                    .show(ui, look, 62.0);
            }
        });
        let scores: Vec<_> = scores.iter().map(|&score| score as f64).collect();
        series(ui, look, "Score over time", &scores, |score| with_separators(score as u64));
    }
    if accuracies.is_empty() {
        heading(ui, look, "Accuracy over time");
        note(ui, look, "Review a game to start this chart.");
    } else {
        let accuracies: Vec<_> = accuracies.iter().map(|it| it.points()).collect();
        series(ui, look, "Accuracy over time", &accuracies, |it| format!("{it:.1}"));
    }
}

fn series(ui: &mut Ui, look: &Look, name: &str, values: &[f64], figure: fn(f64) -> String) {
    heading(ui, look, name);
    let stretch = values.len().div_ceil(CHART_POINTS);
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let points =
        values.chunks(stretch).enumerate().map(|(i, it)| [(i * stretch + 1) as f64, mean(it)]);
    let describe = |[game, value]: [f64; 2]| {
        let (first, value) = (with_separators(game as u64), figure(value));
        match stretch {
            1 => format!("Game {first}: {value}"),
            _ => {
                format!("{} from game {first}: {value} on average", counted(stretch as u64, "game"))
            }
        }
    };
    Chart::new(name, points.collect(), &describe).show(ui, look);
}
