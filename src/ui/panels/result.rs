//! The card that shows a game's result.

use egui::Ui;
use twenty48_core::{Contest, Origin, Shape};
use twenty48_save::player::Section;

use super::{contest::split_rows, daily::next_daily, notice::inline_notice};
use crate::{
    app::App,
    screens::{LESSONS, ShowExercise},
    text::{self, Text},
    ui::{
        ending::Ending,
        intent::{Command, OnlineSheet, Sheet, next_step},
        view::{Button, View},
    },
};

pub(super) fn card(ui: &mut Ui, view: &mut View<'_>) {
    let Some(outcome) = view.app.current().outcome() else { return };
    let (app, Ending { title, lines }) = (view.app, Ending::of(view.app, outcome));
    let (label, next) = next_step(app, outcome);
    let second = match next {
        Command::Rematch => Button::new(Text::Standings, OnlineSheet::Standings),
        Command::Share => Button::new(Text::Practise, Command::NewGame),
        _ => Button::of(Command::Share, app),
    };
    ui.scope(|ui| {
        ui.multiply_opacity(view.motion.result_opacity());
        view.card(ui, |ui, view| {
            ui.spacing_mut().item_spacing.y = 4.0;
            view.title(ui, title);
            view.note(ui, inline_notice(view).unwrap_or(text::sentences(lines)));
            if matches!(app.game().contest(), Some(Contest::Daily(day)) if day == app.today()) {
                let countdown = next_daily(ui, app);
                view.note(ui, countdown);
            }
            ui.add_space(6.0);
            ui.spacing_mut().item_spacing.y = 8.0;
            let (main, review) = (
                Button::new(label, Command::Confirm).primary(),
                Button::of(Command::Review, app).icon(None),
            );
            // A low window has no room for a line of its own for the main button.
            if ui.ctx().content_rect().height() < 700.0 && !view.is_wide() {
                view.buttons(ui, [main, second, review]);
            } else {
                view.button(ui, main);
                view.buttons(ui, [second, review]);
            }
            if is_newcomer(app) {
                let name = Text::LessonTitle { lesson: LESSONS[0].name.clone() }.into();
                view.button(ui, Button::new(Text::Lesson { name }, ShowExercise::Lesson(0)).link());
            }
            if !app.current().splits().is_empty() && !view.is_wide() {
                view.folding(ui, Section::Splits, Text::Splits, split_rows);
            }
            if app.game().contest().is_some() && view.is_wide() {
                let is_nameless =
                    app.current().origin() == Origin::Dealt && app.player().name().is_empty();
                let name =
                    is_nameless.then(|| Button::new(Text::AddYourName, Sheet::name(app)).link());
                if let Some(button) = name {
                    view.button(ui, button);
                }
            }
        });
    });
}

/// Whether the player has just lost their first game, early, and has tried no lesson.
fn is_newcomer(app: &App) -> bool {
    let (game, collection) = (app.game(), &app.player().collection);
    let mut others =
        collection.library().played().filter(|&(other, _)| other != app.current_game_ref());
    game.is_over()
        && (game.shape(), game.contest(), game.origin()) == (Shape::CLASSIC, None, Origin::Dealt)
        && game.board().top_tile() < Some(game.shape().goal())
        && LESSONS.iter().all(|lesson| collection.learning().steps_done(&lesson.name) == 0)
        && others.all(|(_, other)| other.game.phase().has_move_left())
}
