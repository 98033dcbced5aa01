//! What the coach makes of a game.

use egui::Ui;

use super::{
    hint::{basis_note, describe_outlook, download_note, outlook_points},
    verdict::this_move,
};
use crate::{
    ai::{Basis, Coach, Grade},
    analysis::Review,
    app::Action,
    formats::with_separators,
    player::Section,
    screens::{Replay, ReplayAction},
    text::{self, Text},
    ui::{
        input::Command,
        view::View,
        widgets::{Button, Chart, Meter, Row},
    },
};

pub(in crate::ui) fn report(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    // On a small screen the move in hand comes first, where it can be seen with the board.
    if !view.is_wide() {
        this_move(ui, view, replay);
    }
    replay
        .end
        .board
        .top_tile()
        .into_iter()
        .for_each(|tile| view.title(ui, Text::ReachedTitle { tile }));
    match view.app.review() {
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
    download_note(ui, view, review.download);
    if share == 0.0 && Coach::solves(&replay.end.board) {
        view.note(ui, Text::SolvingFirst);
    }
    view.button(ui, Button::new(Text::Cancel, Action::CancelReview));
}

fn findings(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let scorecard = &review.scorecard;
    let accuracy = match scorecard.accuracy().map(|it| it.to_string()) {
        Some(figure) if review.basis == Some(Basis::Exact) => Text::AccuracyWas { figure },
        Some(figure) => Text::AccuracyWasAbout { figure },
        None => Text::NoMoveWasAChoice,
    };
    let count = scorecard.count(Grade::Mistake) + scorecard.count(Grade::Blunder);
    view.body(ui, text::sentences([accuracy, Text::MistakesMade { count }]));
    outlook(ui, view, replay, review);
    if view.is_wide() {
        this_move(ui, view, replay);
    }
    worst_moments(ui, view, review);
    view.folding(ui, Section::Grades, Text::AllMoves, |ui, view| {
        let total = Grade::ALL.map(|grade| scorecard.count(grade)).iter().sum::<u64>().max(1);
        let meter = |grade| Meter {
            label: text::grade(grade).into(),
            share: scorecard.count(grade) as f32 / total as f32,
            colour: view.look.grade(grade),
            figure: with_separators(scorecard.count(grade)),
        };
        view.meters(ui, Grade::ALL.map(meter));
        review.basis.into_iter().for_each(|basis| view.note(ui, basis_note(basis)));
    });
    download_note(ui, view, review.download);
}

fn outlook(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let Some(basis) = review.basis else { return };
    view.heading(ui, Text::Outlook);
    let mark = |&moves: &u64| {
        let &(_, height) = review.outlook.iter().min_by_key(|(at, _)| at.abs_diff(moves))?;
        Some(([moves as f64, height.into()], view.look.grade(review.at(moves)?.grade())))
    };
    let describe = |point| describe_outlook(basis, point);
    let span = [review.moves.start, review.moves.end].map(|it| it as f64);
    let chart = Chart {
        marks: review.worst.iter().filter_map(mark).collect(),
        cursor: Some((replay.game().moves() as f64, span)),
        ..Chart::new(Text::Outlook, outlook_points(&review.outlook), &describe)
    };
    let clicked = chart.show(ui, view.look).map(|moves| moves.round() as u64);
    if let Some(moves) = clicked.filter(|&moves| moves != replay.game().moves()) {
        view.intend(ReplayAction::Seek(moves));
    }
}

fn worst_moments(ui: &mut Ui, view: &mut View<'_>, review: &Review) {
    if review.worst.is_empty() {
        return;
    }
    view.heading(ui, Text::WorstMoments);
    view.group(ui, |ui, view| {
        for (&moves, verdict) in review.worst.iter().filter_map(|it| Some((it, review.at(*it)?))) {
            let (grade, number) = (verdict.grade(), moves + 1);
            let row = Row::new(Text::MoveNumber { moves: number }, ReplayAction::TryAgain(moves));
            let row = row.coloured_value(text::grade(grade), Some(view.look.grade(grade)));
            view.row(ui, row.chevron().name(Text::TryMoveAgain { number }));
        }
    });
}
