//! A step of a lesson or a puzzle: its board, and in the panel the task and the coach's answer.

use egui::Ui;

use super::{ScreenView, page};
use crate::{
    app::App,
    screens::{Exercise, ExerciseAction, Standing},
    text::{self, Text},
    ui::{
        board::BoardInput,
        fonts::Weight,
        intent::Command,
        panels, phrases,
        view::{Button, View},
    },
};

impl ScreenView for Exercise {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let app = view.app;
        let (title, status) = match self.lesson() {
            Some((lesson, step)) => (
                Text::LessonTitle { lesson: lesson.name.clone() },
                Text::StepOf { number: step as u64 + 1, count: lesson.steps.len() as u64 },
            ),
            None => (
                Text::Puzzle,
                Text::PuzzlesLeft {
                    count: app.player().collection.learning().due_puzzles(app.today()).count()
                        as u64,
                },
            ),
        };
        let (main, panel) = page::split(view, ui.max_rect());
        page::titled_board(ui, view, main, title, &status.to_string(), 0.0, BoardInput::MOVES);
        page::panel(ui, view, panel, |ui, view| {
            let (rule, task) = phrases::task(self);
            view.text(ui, rule, Weight::SemiBold.at(16.0), view.look.text);
            if let Some(task) = task {
                view.body(ui, task);
            }
            ui.push_id("standing", |ui| standing(ui, view, self));
            let next = match self.standing() {
                Standing::Passed(_) if app.allows(ExerciseAction::Next) => {
                    Button::new(Text::Next, Command::Confirm).primary()
                }
                Standing::Passed(_) => Button::new(Text::Done, Command::Confirm).primary(),
                Standing::Failed => Button::new(Text::StartAgain, Command::Confirm).primary(),
                _ if self.moves_left().is_some() => {
                    Button::new(Text::StartAgain, ExerciseAction::StartAgain)
                }
                _ => return,
            };
            view.button(ui, next);
        });
    }

    fn describe(&self, app: &App) -> Vec<Text> {
        if *self.standing() != Standing::Open {
            let why = self.mistake().map(|mistake| phrases::why(&mistake));
            return phrases::standing(self, app).into_iter().chain(why).collect();
        }
        match self.game().last_step() {
            Some(step) => phrases::describe_move(&step).collect(),
            None => {
                let (rule, task) = phrases::task(self);
                [rule].into_iter().chain(task).collect()
            }
        }
    }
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
        if let Some(mistake) = &exercise.mistake() {
            panels::explain(ui, view, mistake, true);
        }
    });
}
