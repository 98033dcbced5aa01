//! A long game's review, stage by stage.

use egui::Ui;
use twenty48_engine::Stage;

use crate::{
    coaching::Review,
    screens::{Replay, ReplayAction},
    text::{self, Text},
    ui::view::{Row, View},
};

pub(super) fn stages(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let stages = review.stages.all();
    if stages.len() < 2 {
        return;
    }
    view.heading(ui, Text::AccuracyByStage);
    view.group(ui, |ui, view| {
        for (index, stage) in stages.iter().enumerate() {
            let row = row(view, replay, stage, index).selected(replay.stage == Some(index));
            view.row(ui, row);
        }
        if replay.stage.is_some() {
            view.row(ui, Row::new(Text::WholeGame, ReplayAction::ChooseStage(None)));
        }
    });
}

fn row(view: &View<'_>, replay: &Replay, stage: &Stage, index: usize) -> Row {
    let (accuracy, count) = (stage.scorecard.accuracy(), stage.mistakes.len() as u64);
    let time = replay.game().time_of(stage.moves.clone()).filter(|time| time.as_secs() > 0);
    let facts = [Text::Mistakes { count }.into()].into_iter().chain(time.map(text::clock));
    Row::new(text::stage(stage), ReplayAction::ChooseStage(Some(index)))
        .detail(text::joined(facts))
        .value(accuracy.map_or("–".into(), |it| text::decimal(it.points())))
        .bar(accuracy.map_or(0.0, |it| it.points() as f32 / 100.0), view.look.info())
}
