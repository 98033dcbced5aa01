//! What the coach makes of a game.

use egui::Ui;
use twenty48_engine::{Basis, Coach, Grade, Moment};
use twenty48_save::player::Section;

use super::{
    hint::{basis_note, choose_view, describe_outlook, download_note, outlook_points},
    stages::stages,
    verdict::this_move,
};
use crate::{
    coaching::Review,
    screens::{Replay, ReplayAction, ShowExercise, lesson_named},
    text::{self, NextStep, Text},
    ui::{
        fonts::Weight,
        intent::Command,
        phrases,
        view::{Button, View},
        widgets::{Chart, Meter},
    },
};

pub(in crate::ui) fn report(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    if let Some(daily) = replay.ai_daily() {
        view.title(ui, Text::HowTheAiDidIt);
        return view.body(ui, text::daily_result(daily, &replay.end));
    }
    let review = view.app.shown().review().filter(|it| it.is_finished());
    // On a small screen the move in hand comes first, where it can be seen with the board.
    if let Some(review) = review.filter(|_| !view.is_wide()) {
        moment(ui, view, replay, review);
    }
    if let Some(tile) = replay.end.board.top_tile() {
        view.title(ui, Text::ReachedTitle { tile });
    }
    match view.app.shown().review() {
        _ if replay.end.moves == 0 => view.note(ui, Text::NothingToReview),
        _ if !replay.has_moves() => view.note(ui, Text::MovesWereDropped),
        None => offer(ui, view, replay),
        Some(review) if !review.is_finished() => progress(ui, view, replay, review),
        Some(review) => findings(ui, view, replay, review),
    }
}

fn offer(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let advice = match replay.is_unfinished() {
        false => Text::GradingOffer,
        true if view.app.settings().strict => Text::NoGradesWhenStrict,
        true => Text::GradingCost,
    };
    view.body(ui, advice);
    view.button(ui, Button::new(Text::GradeMoves, Command::Confirm).primary());
}

fn progress(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let (share, colour) = (review.progress(), view.look.info());
    let figure = Text::Percent { percent: (100.0 * share) as u64 }.into();
    view.meters(ui, [Meter { label: Text::Grading.into(), share, colour, figure }]);
    download_note(ui, view, review.download, false);
    if share == 0.0 && Coach::solves(&replay.end.board) {
        view.note(ui, Text::SolvingFirst);
    }
    view.button(ui, Button::new(Text::Cancel, ReplayAction::CancelReview));
}

fn findings(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    if let Some(step) = next_step(replay, review) {
        view.card(ui, |ui, view| {
            view.text(ui, step.advice, Weight::SemiBold.at(15.0), view.look.text);
            let title = Text::LessonTitle { lesson: step.lesson.into() };
            let lesson = lesson_named(step.lesson).map(ShowExercise::Lesson);
            view.button(ui, Button::when(Text::Lesson { name: title.into() }, lesson).primary());
        });
    }
    let follow_up = phrases::follow_up(view.app).filter(|_| !review.is_engine_view());
    view.body(ui, text::sentences(follow_up.into_iter().chain(phrases::story(view.app))));
    download_note(ui, view, review.download, review.is_fallback);
    outlook(ui, view, replay, review);
    if view.is_wide() {
        moment(ui, view, replay, review);
    }
    ui.push_id("stages", |ui| stages(ui, view, replay, review));
    let scorecard = &review.story.scorecard;
    view.folding(ui, Section::Grades, Text::AllMoves, |ui, view| {
        let total = Grade::ALL.map(|grade| scorecard.count(grade)).iter().sum::<u64>().max(1);
        let meter = |grade| Meter {
            label: text::grade(grade).into(),
            share: scorecard.count(grade) as f32 / total as f32,
            colour: view.look.grade(grade),
            figure: text::number(scorecard.count(grade)),
        };
        view.meters(ui, Grade::ALL.map(meter));
        if let Some(first) = review.at(review.moves.start) {
            view.note(ui, basis_note(&first.appraisal));
        }
    });
    choose_view(ui, view);
}

fn next_step(replay: &Replay, review: &Review) -> Option<NextStep> {
    text::next_step(&review.story, &replay.end.board).filter(|_| !review.is_engine_view())
}

/// The move at the cursor, and the ways on from it.
fn moment(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    ui.push_id("move", |ui| this_move(ui, view, replay, review));
    let play_out = Button::of(Command::PlayItOut, view.app);
    let play_out = if next_step(replay, review).is_some() { play_out } else { play_out.primary() };
    let commands = [
        (!replay.game().is_over()).then_some(play_out),
        (!replay.moments(review).is_empty()).then(|| Button::of(Command::NextMoment, view.app)),
    ];
    if commands.iter().any(Option::is_some) {
        view.buttons(ui, commands.into_iter().flatten());
    }
}

fn outlook(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let Some(basis) = review.basis else { return };
    let (name, basis) = match review.story.goal() {
        Some(goal) => (Text::ChanceOf { goal }, basis),
        None if review.charts_chances() => (Text::AiChanceOfNextTile, Basis::Chance),
        None => (Text::Outlook, basis),
    };
    view.heading(ui, name.clone());
    let here = replay.game().moves();
    let mark = |moment: &Moment| {
        let &(_, height) = review.outlook.iter().min_by_key(|(at, _)| at.abs_diff(moment.moves))?;
        let colour = if moment.moves == here { view.look.bad() } else { view.look.dim_text };
        Some(([moment.moves as f64, height.into()], colour))
    };
    let describe = |point| describe_outlook(basis, point);
    let span = [review.moves.start, review.moves.end].map(|it| it as f64);
    let ticks = review.milestones.iter().skip(1).rev().take(3);
    let chart = Chart {
        marks: review.turning_points.iter().filter_map(mark).collect(),
        cursor: Some((here as f64, span)),
        ticks: ticks.map(|&(moves, tile)| (moves as f64, tile.to_string())).collect(),
        top_share: (basis == Basis::Chance).then_some(1.0),
        ..Chart::new(name, outlook_points(&review.outlook), &describe)
    };
    let clicked = chart.show(ui, view.look).map(|moves| moves.round() as u64);
    if let Some(moves) = clicked.filter(|&moves| moves != here) {
        view.intend(ReplayAction::Seek(moves));
    }
}
