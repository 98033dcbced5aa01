//! A drill: its board, and in the panel the coach's answers and the player's record beside the AI's.

use egui::Ui;
use twenty48_save::player::{DrillTry, Setting};

use super::{ScreenView, page};
use crate::{
    app::App,
    screens::{Drill, DrillAction},
    text::{self, Text},
    ui::{
        board::BoardInput,
        fonts::Weight,
        intent::Command,
        panels, phrases,
        view::{Button, Row, View},
        widgets::{Chart, Meter},
    },
};

/// Each point of the chart is the mean of this many tries.
const CHARTED_TRIES: usize = 10;

impl ScreenView for Drill {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (main, panel) = page::split(view, ui.max_rect());
        let status = Text::MakeGoal { tile: self.id.goal }.to_string();
        page::titled_board(ui, view, main, Text::Drill, &status, 0.0, BoardInput::MOVES);
        page::panel(ui, view, panel, |ui, view| {
            ui.push_id("try", |ui| {
                if self.is_over() { result(ui, view, self) } else { under_way(ui, view, self) }
            });
            ui.push_id("record", |ui| record(ui, view, self));
            ui.push_id("mistakes", |ui| mistakes(ui, view, self));
            let is_on = view.app.settings().drill_feedback;
            view.group(ui, |ui, view| {
                view.row(
                    ui,
                    Row::new(Text::GradeEachMove, Setting::DrillFeedback(!is_on)).switch(is_on),
                );
            });
        });
    }

    fn describe(&self, _: &App) -> Vec<Text> {
        let step = self.game().last_step();
        let last = step.iter().flat_map(phrases::describe_move);
        let state = (self.is_over() || step.is_none()).then(|| standing(self));
        last.chain(state).collect()
    }
}

fn standing(drill: &Drill) -> Text {
    let (tile, count) = (drill.id.goal, drill.game().moves());
    match drill.is_over() {
        true if drill.is_made() => Text::MadeInMoves { tile, count },
        true => Text::SprintFailed { tile },
        false => Text::DrillTask { tile },
    }
}

fn under_way(ui: &mut Ui, view: &mut View<'_>, drill: &Drill) {
    let restart = if drill.is_under_way() { Text::GiveUp } else { Text::StartAgain };
    view.button(ui, Button::new(restart, DrillAction::TryAgain));
    match view.app.ai().hint() {
        Some(_) => panels::feedback(ui, view),
        None => view.body(ui, standing(drill)),
    }
}

fn result(ui: &mut Ui, view: &mut View<'_>, drill: &Drill) {
    let (app, colour) = (view.app, if drill.is_made() { view.look.good() } else { view.look.text });
    view.card(ui, |ui, view| {
        view.text(ui, standing(drill), Weight::SemiBold.at(16.0), colour);
        let again = Button::new(Text::TryAgain, Command::Confirm).primary();
        view.buttons(ui, [again, Button::of(Command::Analyse, app).icon(None)]);
    });
}

fn mistakes(ui: &mut Ui, view: &mut View<'_>, drill: &Drill) {
    let Some(review) = drill.review(view.app.context()) else { return };
    let count = review.turning_points.len() as u64;
    let summary = match review.is_finished() {
        false => Text::Grading,
        true if count == 0 => Text::NoClearMistake,
        true if review.is_fallback => Text::FallbackAnswer,
        true => Text::MistakesBecamePuzzles { count },
    };
    view.note(ui, summary);
    panels::download_note(ui, view, review.download, false);
    for moment in &review.turning_points {
        view.heading(ui, Text::MoveNumber { moves: moment.moves + 1 });
        view.card(ui, |ui, view| panels::explain(ui, view, &moment.explanation, true));
    }
}

/// The share of some tries that the player made, and the AI's mean chance from their starts.
fn rates(tries: &[&DrillTry]) -> (f64, Option<f64>) {
    let made = tries.iter().filter(|it| it.is_made).count() as f64;
    let chances: Option<f64> = tries.iter().map(|it| Some(f64::from(it.ai_percent?) / 100.0)).sum();
    (made / tries.len() as f64, chances.map(|sum| sum / tries.len() as f64))
}

fn record(ui: &mut Ui, view: &mut View<'_>, drill: &Drill) {
    let (app, look) = (view.app, view.look);
    let tries = app.player().collection.learning().practice.tries(drill.id);
    if tries.is_empty() {
        return;
    }
    let (own, ai) = rates(&tries);
    let percent = |share: f64| text::percent(share as f32);
    view.heading(ui, Text::FromTheSameStarts);
    view.card(ui, |ui, view| {
        let ai_figure = ai.map_or("…".into(), |it| Text::Percent { percent: percent(it) }.into());
        view.meters(
            ui,
            [
                Meter {
                    label: Text::You.into(),
                    share: own as f32,
                    colour: look.info(),
                    figure: phrases::drill_tally(app, drill.id),
                },
                Meter {
                    label: Text::Ai.into(),
                    share: ai.unwrap_or(0.0) as f32,
                    colour: look.quiet_bar(),
                    figure: ai_figure,
                },
            ],
        );
        if let Some(task) = app.ai().chances() {
            panels::download_note(ui, view, task.download, false);
        }
        if tries.len() < 2 {
            return;
        }
        let recent =
            |end: usize| (end as f64, rates(&tries[end.saturating_sub(CHARTED_TRIES)..end]));
        let points = Vec::from_iter((1..=tries.len()).map(recent));
        let describe = |[number, share]: [f64; 2]| Text::ChartedTries {
            number: number as u64,
            percent: percent(share),
        };
        let chart = Chart {
            top_share: Some(1.0),
            beside: points.iter().filter_map(|&(number, (_, ai))| Some([number, ai?])).collect(),
            ..Chart::new(
                Text::SuccessOverTime,
                points.iter().map(|&(number, (own, _))| [number, own]).collect(),
                &describe,
            )
        };
        view.note(ui, Text::SuccessOverTime);
        chart.show(ui, look);
    });
}
