//! The Review tab: the timeline, and what the coach makes of the game.

use egui::{Align, Layout, RichText, Ui};

use super::{
    comparison::{basis_note, describe_outlook, download_note, outlook_points},
    verdict::{this_move, try_again},
};
use crate::{
    ai::{Basis, Coach, Grade},
    analysis::Review,
    app::Action,
    formats::{clock_time, loss_label, with_separators},
    screens::{Replay, ReplayAction, Speed},
    session::GameAction,
    ui::{
        look::Weight,
        sheets::Sheet,
        view::View,
        widgets::{Button, Chart, Icon, Meter, Slider, heading, note},
    },
};

pub(super) fn review_tab(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    if replay.is_retrying() {
        return try_again(ui, view, replay);
    }
    if replay.has_moves() {
        timeline(ui, view, replay);
        // A scope of its own, so that its changing contents renumber nothing after it.
        ui.scope(|ui| match view.app.review() {
            Some(review) => report(ui, view, replay, review),
            None => offer(ui, view, replay),
        });
    } else if replay.end.moves == 0 {
        note(ui, view.look, "Make a few moves, and come back to replay and grade them.");
    } else {
        note(ui, view.look, "This game's moves were dropped to free storage. Its result is kept.");
    }

    heading(ui, view.look, "This game");
    if let Some(time) = replay.time_played {
        note(ui, view.look, format!("Played in {}.", clock_time(time.as_secs())));
    }
    let source = view.app.shown_record();
    if let Some(game) =
        source.filter(|_| replay.is_unfinished() && replay.game().now() == replay.end)
    {
        view.button(ui, Button::new("Go on playing"), GameAction::Resume(game));
    } else {
        let branch = Button::new("Play on from here").tip("As a new game; this one stays whole");
        view.button(ui, branch, Action::PlayFromHere);
    }
    let (export, share) = (Button::new("Export…"), Button::new("Open, share…"));
    match source {
        Some(game) => view.buttons(ui, [(export, Sheet::Export(game)), (share, Sheet::files())]),
        None => view.button(ui, share, Sheet::files()),
    }
}

fn timeline(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let range = replay.game().start().moves..=replay.end.moves;
    let unit = &format!(" of {}", with_separators(replay.end.moves));
    let slider = Slider { label: "Move", value: replay.game().moves(), range, step: 1, unit };
    if let Some(moves) = slider.show(ui, view.look) {
        view.intend(ReplayAction::Seek(moves));
    }
    let play = if replay.is_playing() {
        Button::icon(Icon::Pause, "Pause")
    } else {
        Button::icon(Icon::Play, "Play")
    };
    let faster = Speed::ALL.into_iter().find(|speed| speed.0 > replay.speed.0);
    let speed = format!("{}/s", replay.speed.0);
    let speed_name = format!("Speed: {} moves a second", replay.speed.0);
    let buttons = [
        (Button::icon(Icon::StepBack, "Step back").tip("←"), ReplayAction::Back),
        (play.tip("Space"), ReplayAction::TogglePlayback),
        (Button::icon(Icon::StepForward, "Step forward").tip("→"), ReplayAction::Forward),
        (
            Button::new(&speed).name(&speed_name).tip("click to change"),
            ReplayAction::SetSpeed(faster.unwrap_or(Speed::ALL[0])),
        ),
    ];
    view.buttons(ui, buttons);
}

fn offer(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    ui.add_space(6.0);
    view.button(ui, Button::new("Grade my moves").primary().tip("Enter"), Action::StartReview);
    let advice = if !replay.is_unfinished() {
        "The coach finds your best and worst moves, and lets you try the worst again."
    } else {
        "This game isn't over, so grading it marks it as assisted."
    };
    note(ui, view.look, advice);
}

fn report(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let look = view.look;
    ui.add_space(6.0);
    if !review.is_finished() {
        let figure = &format!("{:.0}%", (100.0 * review.progress()).floor());
        let share = Some(review.progress());
        Meter { label: "Grading", share, colour: look.accent, figure }.show(ui, look, 66.0);
        download_note(ui, look, review.download);
        if review.progress() == 0.0 && Coach::solves(&replay.end.board) {
            note(ui, look, "First solving this board exactly…");
        }
        return view.button(ui, Button::new("Cancel").tip("Escape"), Action::CancelReview);
    }
    let accuracy = review.scorecard.accuracy().map_or("–".into(), |it| it.to_string());
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.label(if review.basis == Some(Basis::Exact) {
            "Accuracy"
        } else {
            "Estimated accuracy"
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(accuracy).font(Weight::Heavy.at(28.0)));
        });
    });
    outlook(ui, view, replay, review);
    ui.scope(|ui| this_move(ui, view, replay));
    worst_moments(ui, view, review);
    grades(ui, view, review);
}

fn outlook(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, review: &Review) {
    let Some(basis) = review.basis else { return };
    let mark = |&moves: &u64| {
        let &(_, height) = review.outlook.iter().min_by_key(|(at, _)| at.abs_diff(moves))?;
        Some(([moves as f64, height.into()], view.look.grade(review.at(moves)?.grade())))
    };
    let describe = |point| describe_outlook(basis, point);
    let span = [review.moves.start, review.moves.end].map(|it| it as f64);
    let chart = Chart {
        marks: review.worst.iter().filter_map(mark).collect(),
        cursor: Some((replay.game().moves() as f64, span)),
        ..Chart::new("Outlook", outlook_points(&review.outlook), &describe)
    };
    let clicked = chart.show(ui, view.look).map(|moves| moves.round() as u64);
    if let Some(moves) = clicked.filter(|&moves| moves != replay.game().moves()) {
        view.intend(ReplayAction::Seek(moves));
    }
}

fn worst_moments(ui: &mut Ui, view: &mut View<'_>, review: &Review) {
    heading(ui, view.look, "Worst moments");
    if review.worst.is_empty() {
        return note(ui, view.look, "None. Every move was good or better.");
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (&moves, verdict) in review.worst.iter().filter_map(|it| Some((it, review.at(*it)?))) {
            let label = format!("Move {} · {}", with_separators(moves + 1), verdict.grade().name());
            let (loss, name) = (loss_label(verdict.loss), format!("Try again: {label}"));
            view.button(ui, Button::row(&label, &loss).name(&name), ReplayAction::TryAgain(moves));
        }
    });
}

fn grades(ui: &mut Ui, view: &View<'_>, review: &Review) {
    let (look, scorecard) = (view.look, &review.scorecard);
    heading(ui, look, "All moves");
    let most = Grade::ALL.map(|grade| scorecard.count(grade)).into_iter().max().unwrap_or(1);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for grade in Grade::ALL {
            let count = scorecard.count(grade);
            let (share, colour) =
                ((count > 0).then(|| count as f32 / most as f32), look.grade(grade));
            Meter { label: grade.name(), share, colour, figure: &with_separators(count) }
                .show(ui, look, 82.0);
        }
    });
    let basis = review.basis.map_or("", basis_note);
    let forced = with_separators(scorecard.forced);
    note(ui, look, format!("Moves with no choice don't count: {forced}. {basis}"));
    download_note(ui, look, review.download);
}
