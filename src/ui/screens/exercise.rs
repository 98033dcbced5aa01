//! A step of a lesson or a puzzle: its board, and in the panel the task and the coach's answer.

use egui::Ui;

use super::page;
use crate::{
    screens::{Exercise, LearnAction, Standing},
    text::{self, Text},
    ui::{fonts::Weight, input::Command, panels, phrases, view::View, widgets::Button},
};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, exercise: &Exercise) {
    let app = view.app;
    let (title, status) = match exercise.lesson() {
        Some((lesson, step)) => (
            Text::LessonTitle { lesson: lesson.name.clone() },
            Text::StepOf { number: step as u64 + 1, count: lesson.steps.len() as u64 },
        ),
        None => (
            Text::Puzzle,
            Text::PuzzlesLeft { count: app.learning().due_puzzles(app.today()).count() as u64 },
        ),
    };
    let (main, panel) = page::split(view, ui.max_rect());
    page::titled_board(ui, view, main, title, &status.to_string(), 0.0);
    page::panel(ui, view, panel, |ui, view| {
        view.text(ui, phrases::task(exercise), Weight::SemiBold.at(16.0), view.look.text);
        ui.push_id("standing", |ui| standing(ui, view, exercise));
        let next = match exercise.standing() {
            Standing::Passed(_) if app.allows(LearnAction::Next) => {
                Button::new(Text::Next, Command::Confirm).primary()
            }
            Standing::Passed(_) => Button::new(Text::Done, Command::Confirm).primary(),
            Standing::Failed => Button::new(Text::StartAgain, Command::Confirm).primary(),
            _ if exercise.moves_left().is_some() => {
                Button::new(Text::StartAgain, LearnAction::StartAgain)
            }
            _ => return,
        };
        view.button(ui, next);
    });
}

fn standing(ui: &mut Ui, view: &mut View<'_>, exercise: &Exercise) {
    if let Some(count) = exercise.moves_left().filter(|_| exercise.is_open()) {
        view.note(ui, Text::ChallengeMoves { count });
    }
    let colour = match exercise.standing() {
        Standing::Open => return,
        Standing::Passed(_) => view.look.good(),
        Standing::Wrong(_) | Standing::Failed => view.look.bad(),
    };
    view.card(ui, |ui, view| {
        let words = text::sentences(phrases::standing(exercise, view.app));
        view.text(ui, words, Weight::SemiBold.at(14.0), colour);
        exercise.mistake().iter().for_each(|it| panels::explain(ui, view, it, true));
    });
}
