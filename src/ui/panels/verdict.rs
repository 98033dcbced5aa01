//! One move of a reviewed game: its grade, and the player's second try at it.

use egui::Ui;

use super::hint::comparison;
use crate::{
    app::Action,
    screens::Replay,
    text::Text,
    ui::{input::Command, look::Weight, phrases, view::View, widgets::Button},
};

pub(super) fn this_move(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let (app, Some(verdict)) = (view.app, view.app.verdict()) else {
        return ui.skip_ahead_auto_ids(1);
    };
    view.card(ui, |ui, view| {
        // As high with the comparison as without, so that nothing below jumps about.
        ui.set_min_height(114.0);
        let headline = Text::NextMove {
            number: replay.game().moves() + 1,
            text: phrases::verdict(verdict).into(),
        };
        view.text(ui, headline, Weight::SemiBold.at(14.0), view.look.grade(verdict.grade()));
        if app.is_best_hidden() {
            view.body(ui, Text::FindBetterMove);
            let again = Button::new(Text::TryAgain, Command::Confirm).primary();
            view.buttons(ui, [again, Button::of(Command::ShowBest, app)]);
        } else {
            comparison(ui, view, Some(&verdict.appraisal), true);
        }
    });
}

pub(in crate::ui) fn try_again(ui: &mut Ui, view: &mut View<'_>, replay: &Replay) {
    let (app, Some(played)) = (view.app, view.app.verdict()) else { return };
    view.title(ui, Text::TryMoveAgain { number: replay.game().moves() + 1 });
    view.note(ui, Text::InTheGame { text: phrases::verdict(played).into() });
    let last_try = replay.last_try();
    let (headline, colour) = match &last_try {
        Some(tried) => (phrases::outcome_of_try(tried), view.look.grade(tried.verdict.grade())),
        None => (Text::MakeYourTry, view.look.text),
    };
    view.text(ui, headline, Weight::SemiBold.at(15.0), colour);
    let is_solved = last_try.is_some_and(|tried| tried.verdict.loss == 0.0);
    let another = (last_try.is_some() && !is_solved)
        .then(|| Button::new(Text::TryAnother, Command::Confirm).primary());
    view.buttons(ui, another.into_iter().chain([Button::of(Command::ShowBest, app)]));
    view.button(ui, Button::of(Command::NextMistake, app).primary_if(is_solved));
    view.buttons(
        ui,
        [
            Button::new(Text::PlayFromHere, Action::PlayFromHere),
            Button::new(Text::BackToReview, Command::Back),
        ],
    );
}
