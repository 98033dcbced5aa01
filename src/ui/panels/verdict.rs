//! One move of a reviewed game, and the coach's answer to each move while it is played out.

use egui::Ui;
use twenty48_engine::Verdict;

use super::{
    explanation::explain,
    hint::{comparison, download_note},
};
use crate::{
    coaching::Review,
    screens::{Replay, ReplayAction, TRY_MOVES},
    text::{self, Text},
    ui::{
        fonts::Weight,
        intent::Command,
        phrases,
        view::{Button, Row, View},
    },
};

/// How many of the game's moves are listed where no rule explains a mistake.
const LINE_LENGTH: u64 = 5;

pub(super) fn this_move(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let (app, here) = (view.app, replay.game().moves());
    let Some(verdict) = app.shown().verdict().filter(|_| !replay.is_playing()) else { return };
    let explanation = app.shown().explanation();
    let habit = explanation.and_then(|it| it.reason).map(|it| text::habit(it.habit()));
    let moments = replay.moments(review);
    let title = match moments.iter().position(|&it| it == here) {
        Some(index) => {
            let place = Text::MomentOf { number: index as u64 + 1, count: moments.len() as u64 };
            text::joined([place, habit.unwrap_or(text::grade(verdict.grade()))])
        }
        None => Text::NextMove { number: here + 1, text: phrases::verdict(verdict).into() }.into(),
    };
    view.group(ui, |ui, view| {
        headline(ui, view, title, verdict);
        ui.spacing_mut().item_spacing.y = 8.0;
        match explanation {
            Some(explanation) => explain(ui, view, &explanation, true),
            None => comparison(ui, view, replay.game().board(), Some(&verdict.appraisal), true),
        }
        if explanation.is_some_and(|it| it.reason.is_none()) {
            let line = (here..here + LINE_LENGTH).filter_map(|it| review.at(it));
            let moves = line.map(|verdict| verdict.played).collect();
            view.note(ui, Text::GameWentOn { moves });
        }
        ui.add_space(4.0);
    });
}

/// With what a poor move did to the chance of the goal.
fn headline(ui: &mut Ui, view: &mut View<'_>, title: String, verdict: &Verdict) {
    let percent = |way| verdict.appraisal.chance(way).map(text::percent);
    let change =
        percent(verdict.best()).zip(percent(verdict.played)).filter(|(from, to)| from > to);
    let change = change.map_or(String::new(), |(from, to)| Text::ChanceChange { from, to }.into());
    view.row(ui, Row::label(title).coloured_value(change, Some(view.look.grade(verdict.grade()))));
}

pub(in crate::ui) fn play_out(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let app = view.app;
    view.buttons(
        ui,
        [
            Button::new(Text::TakeBack, ReplayAction::TakeBack),
            Button::new(Text::BackToReview, Command::Back),
        ],
    );
    ui.push_id("feedback", |ui| match app.shown().try_result() {
        Some(result) => view.card(ui, |ui, view| {
            let words = text::sentences(phrases::try_result(result));
            view.text(ui, words, Weight::SemiBold.at(15.0), view.look.text);
            let (again, next) = (
                Button::new(Text::TryAgain, Command::PlayItOut),
                Button::of(Command::NextMoment, app),
            );
            let goes_on = result.against_game.is_gt()
                && app.shown().review().is_some_and(|it| it.turning_points.len() > 1);
            view.buttons(
                ui,
                if goes_on { [again, next.primary()] } else { [again.primary(), next] },
            );
        }),
        None if replay.has_tried() => feedback(ui, view),
        None => view.body(ui, Text::PlayOutAdvice { count: TRY_MOVES }),
    });
    if !replay.shown().is_over() {
        view.button(ui, Button::new(Text::KeepAsGame, ReplayAction::KeepAsGame).link());
    }
}

/// The coach's answer to the move that the player has just tried.
pub(in crate::ui) fn feedback(ui: &mut Ui, view: &mut View<'_>) {
    match view.app.shown().feedback() {
        Some((verdict, explanation)) => view.group(ui, |ui, view| {
            headline(ui, view, phrases::feedback(&verdict).into(), &verdict);
            ui.spacing_mut().item_spacing.y = 8.0;
            if let Some(explanation) = &explanation {
                explain(ui, view, explanation, true);
            }
            if let Some((goal, chance)) =
                verdict.appraisal.goal().zip(verdict.appraisal.chance(verdict.played))
            {
                view.note(ui, Text::ChanceNow { goal, percent: text::percent(chance) });
            }
            ui.add_space(4.0);
        }),
        None => view.note(ui, Text::Thinking),
    }
    if let Some(hint) = view.app.ai().hint() {
        download_note(ui, view, hint.download, hint.is_fallback());
    }
}
