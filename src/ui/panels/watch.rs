//! The AI at play: what it is building, how near it is to losing, and its pace.

use egui::{Align, Color32, Ui, vec2};
use twenty48_engine::{ChosenMove, PlayerLevel};
use twenty48_save::player::{Pace, Section, Setting};

use super::{
    ai_options,
    hint::{comparison, download_note},
};
use crate::{
    coaching::{Danger, Readout, next_large_tile},
    text::{self, Text},
    ui::{
        intent::{Command, Sheet},
        phrases,
        view::{Button, Row, View},
        widgets::{CONTROL_HEIGHT, Chart, Segment, within},
    },
};

/// Below this the AI's game is called safe.
const SAFE: f32 = 0.01;

/// Each move adds this much to the sum of the tiles, on average.
const MEAN_NEW_TILE: f32 = 2.2;

/// What it is building, and its chance of that where the network knows one.
fn building(chosen: &ChosenMove) -> (Text, Option<f32>) {
    let tile = next_large_tile(&chosen.board);
    (Text::Building { tile }, chosen.appraisal.ai_chance(&chosen.board, chosen.direction, tile))
}

fn percent(chance: f32) -> String {
    Text::Percent { percent: text::percent(chance) }.into()
}

fn danger_words(view: &View<'_>, danger: Danger) -> (Text, Color32) {
    let colour = if danger.alarm() >= 0.15 { view.look.bad() } else { view.look.text };
    match danger {
        Danger::Odds(..SAFE) => (Text::Safe, view.look.good()),
        Danger::Odds(risk) => (phrases::odds(risk), colour),
        Danger::Crowding { free, .. } => (Text::FreeCells { count: free as u64 }, colour),
    }
}

/// All of it, for a side panel or a sheet.
pub(in crate::ui) fn watch(ui: &mut Ui, view: &mut View<'_>) {
    if !view.app.ai().is_playing() {
        return;
    }
    let readout = view.app.ai().readout();
    view.group(ui, |ui, view| match readout {
        Some(readout) => outlook(ui, view, &readout),
        None => view.row(ui, Row::label(Text::Thinking)),
    });
    view.buttons(ui, [pause(view), Button::of(Command::Step, view.app)]);
    ui.push_id("paused", |ui| {
        if let Some(Readout { chosen, .. }) = readout.filter(|_| view.app.ai().is_paused()) {
            view.card(ui, |ui, view| {
                comparison(ui, view, &chosen.board, Some(&chosen.appraisal), false);
                view.button(ui, Button::of(Command::Analyse, view.app));
            });
        }
    });
    view.heading(ui, Text::Pace);
    paces(ui, view);
    view.folding(ui, Section::AiOptions, Text::AiOptions, ai_options);
}

fn outlook(
    ui: &mut Ui,
    view: &mut View<'_>,
    &Readout { chosen, download, moves_per_second }: &Readout,
) {
    let ((title, chance), look) = (building(&chosen), view.look);
    let goal = next_large_tile(&chosen.board);
    let to_go = goal.value().saturating_sub(chosen.board.sum());
    let detail = match (to_go as f32 / MEAN_NEW_TILE / 10.0).round() as u64 {
        0 => Text::AboutToMerge,
        tens => Text::MovesToGo { count: 10 * tens },
    };
    let built = 1.0 - to_go as f32 / goal.value() as f32;
    view.row(ui, Row::label(title).bold().detail(detail).bar(built, look.quiet_bar()));
    let chance = chance.map(|it| {
        Row::label(Text::WhoseChance { level: PlayerLevel::Ai, goal }).value(percent(it))
    });
    ui.scope(|ui| chance.map(|row| view.row(ui, row)));

    let danger = Danger::of(&chosen);
    let ((words, colour), is_odds) =
        (danger_words(view, danger), matches!(danger, Danger::Odds(_)));
    let name = if is_odds { Text::Danger } else { Text::Crowding };
    let row = Row::label(name.clone()).bold().coloured_value(words, Some(colour));
    view.row(
        ui,
        row.bar(
            danger.share(),
            if danger.alarm() > 0.0 || is_odds { look.bad() } else { look.quiet_bar() },
        ),
    );

    let points =
        Vec::from_iter(view.app.ai().dangers().stretches().map(|(at, it)| [at as f64, it.into()]));
    let worst = points.iter().fold(0.1, |worst, it| it[1].max(worst));
    let count =
        points.last().zip(points.first()).map_or(0, |(last, first)| (last[0] - first[0]) as u64);
    let describe = |[moves, share]: [f64; 2]| Text::ChanceOutlook {
        moves: moves as u64,
        percent: text::percent(share as f32),
    };
    let top_share = Some((10.0 * worst).ceil() / 10.0);
    Chart {
        top_share,
        height: 56.0,
        colour: Some(look.bad()),
        ..Chart::new(name, points, &describe)
    }
    .show(ui, look);

    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space(4.0);
    let facts = [
        (count > 0).then_some(Text::LatestMoves { count }),
        Some(text::engine(chosen.appraisal.basis)),
        moves_per_second.map(|count| Text::AiPace { count }),
    ];
    view.note(ui, text::joined(facts.into_iter().flatten()));
    if view.app.ai().is_hurried() {
        view.note(ui, Text::AiIsHurried);
    }
    download_note(ui, view, download, false);
}

fn pause(view: &View<'_>) -> Button {
    Button::of(Command::PlayOrPause, view.app)
}

pub(in crate::ui) fn paces(ui: &mut Ui, view: &mut View<'_>) {
    let current = view.app.settings().ai_pace;
    let paces = [
        (Text::AutoDepth, Pace::Auto),
        (Text::Steady, Pace::Steady),
        (Text::Fastest, Pace::Fastest),
    ];
    view.choose(ui, paces.map(|(name, it)| Segment::new(name, it == current, Setting::AiPace(it))));
}

/// One line and the pace, for a window with no panels. A tap on the line opens the rest.
pub(super) fn summary(ui: &mut Ui, view: &mut View<'_>) {
    if !view.app.ai().is_playing() {
        return;
    }
    let row = view.app.ai().readout().map_or(
        Row::new(Text::Thinking, Sheet::Ai),
        |Readout { chosen, .. }| {
            let ((title, chance), (words, colour)) =
                (building(&chosen), danger_words(view, Danger::of(&chosen)));
            let goal = next_large_tile(&chosen.board);
            let whose = Text::WhoseChance { level: PlayerLevel::Ai, goal };
            let title = chance.map_or(title.into(), |it| text::joined([whose.into(), percent(it)]));
            Row::new(title, Sheet::Ai).coloured_value(words, Some(colour))
        },
    );
    view.group(ui, |ui, view| view.row(ui, row));
    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    view.button_at(ui, &mut line, Align::Min, pause(view).icon_only());
    match view.app.ai().is_paused() {
        true => {
            view.button_at(
                ui,
                &mut line,
                Align::Min,
                Button::of(Command::Step, view.app).icon_only(),
            );
            view.button(
                &mut within(ui, "paused", line),
                Button::of(Command::Analyse, view.app).icon(None),
            );
        }
        false => paces(&mut within(ui, "pace", line), view),
    }
}
