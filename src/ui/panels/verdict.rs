//! One move of a reviewed game: its grade, and the player's second try at it.

use egui::{Color32, RichText, Ui};

use super::comparison::comparison;
use crate::{
    app::Action,
    formats::with_separators,
    screens::{Replay, ReplayAction},
    ui::{
        look::Weight,
        phrases,
        view::View,
        widgets::{Button, heading, note},
    },
};

const SHOW_BEST: Button<'_> = Button::new("Show best").tip("I");

fn headline(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(RichText::new(text).font(Weight::SemiBold.at(15.0)).color(colour));
}

pub(super) fn this_move(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let (look, moves) = (view.look, replay.game().moves());
    let Some(verdict) = view.app.verdict() else {
        return note(
            ui,
            look,
            "Step back, or pick a point on the chart, to see each move's grade.",
        );
    };
    // As high with the comparison as without, so that nothing below jumps about.
    ui.set_min_height(158.0);
    heading(ui, look, &format!("Next: move {}", with_separators(moves + 1)));
    headline(ui, &phrases::verdict(verdict), look.grade(verdict.grade()));
    if view.app.is_best_hidden() {
        note(ui, look, "Can you find a better move?");
        let again = Button::new("Try again").primary().tip("Enter");
        view.buttons(
            ui,
            [(again, ReplayAction::TryAgain(moves)), (SHOW_BEST, ReplayAction::ShowBest)],
        );
    } else {
        comparison(ui, look, &verdict.appraisal, true);
    }
}

pub(super) fn try_again(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let (look, moves) = (view.look, replay.game().moves());
    let Some(played) = view.app.verdict() else { return };
    ui.label(
        RichText::new(format!("Try move {} again", with_separators(moves + 1)))
            .font(Weight::Heavy.at(19.0)),
    );
    note(ui, look, format!("In the game: {}", phrases::verdict(played)));
    let last_try = replay.last_try();
    match &last_try {
        Some(tried) => {
            headline(ui, &phrases::outcome_of_try(tried), look.grade(tried.verdict.grade()))
        }
        None => headline(ui, "Swipe or press an arrow.", look.text),
    }
    let solved = last_try.is_some_and(|tried| tried.verdict.loss == 0.0);
    let again = Button::new("Try another").tip("Enter");
    let next = Button::new("Next mistake");
    if last_try.is_some() && !solved {
        view.buttons(
            ui,
            [(again.primary(), ReplayAction::TryAgain(moves)), (SHOW_BEST, ReplayAction::ShowBest)],
        );
    } else {
        view.button(ui, SHOW_BEST, ReplayAction::ShowBest);
    }
    view.button(
        ui,
        if solved { next.primary().tip("Enter") } else { next },
        ReplayAction::NextMistake,
    );
    view.button(ui, Button::new("Play on from here"), Action::PlayFromHere);
    view.button(ui, Button::new("Back to the review").tip("Escape"), ReplayAction::Seek(moves));
}
