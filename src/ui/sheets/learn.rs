//! Learn: the goal, puzzles, lessons and practice, and the player's progress.

use egui::Ui;
use twenty48_core::{Habit, Tile};
use twenty48_engine::Coach;
use twenty48_save::player::Report;

use super::Sheet;
use crate::{
    app::Action,
    screens::{LESSONS, LearnAction, opening_tiles},
    text::{self, Text},
    ui::{
        fonts::Weight,
        panels,
        view::View,
        widgets::{Button, Icon, Row, Segment},
    },
};

/// Progress compares this many games with as many before them, or fewer while there aren't enough.
const RECENT_GAMES: usize = 10;

pub(super) fn learn(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    view.card(ui, |ui, view| {
        view.text(
            ui,
            Text::YourGoal { goal: app.goal() },
            Weight::SemiBold.at(16.0),
            view.look.text,
        );
        view.note(ui, trend(&app.learning().reports()));
        match (app.learning().due_puzzles(app.today()).count() as u64, app.learning().next_due()) {
            (0, Some(day)) => view.note(ui, Text::NextPuzzleDue { day }),
            (0, None) => {}
            (count, _) => view.button(
                ui,
                Button::new(Text::PractiseMistakes { count }, LearnAction::StartPuzzles).primary(),
            ),
        }
    });
    view.heading(ui, Text::Lessons);
    view.group(ui, |ui, view| {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let row = Row::new(
                Text::LessonTitle { lesson: lesson.name.clone() },
                LearnAction::StartLesson(index),
            );
            let (done, count) =
                (app.learning().steps_done(&lesson.name) as u64, lesson.steps.len() as u64);
            let row = match done {
                0 => row.icon(Icon::Book),
                _ if done < count => {
                    row.icon(Icon::Book).detail(Text::StepOf { number: done + 1, count })
                }
                _ => row.coloured_icon(Icon::Check, view.look.good()).value(Text::Done),
            };
            view.row(ui, row.chevron());
        }
    });
    view.heading(ui, Text::SkipOpening);
    view.buttons(
        ui,
        opening_tiles().map(|it| Button::new(it.to_string(), LearnAction::SkipOpening(it))),
    );
    view.note(ui, Text::SkipOpeningLine);
    view.group(ui, |ui, view| {
        if let Some(last) = app.player().collection.results().find(|it| it.over) {
            let row =
                Row::new(Text::ReviewLastGame, Action::ShowReview(last.game)).icon(Icon::Search);
            view.row(ui, row.detail(Text::Points { score: last.score }).chevron());
        }
        view.row(ui, Row::new(Text::GoalAndProgress, Sheet::Progress).icon(Icon::Bars));
    });
}

pub(super) fn progress(ui: &mut Ui, view: &mut View<'_>) {
    let (learning, reports) = (view.app.learning(), view.app.learning().reports());
    view.heading(ui, Text::GoalHeading);
    let goals = Tile::all().filter(|it| Coach::GOALS.contains(it)).skip(1);
    let choice = |name: String, goal| {
        Segment::new(name, goal == learning.goal(), LearnAction::SetGoal(goal))
    };
    view.choose(
        ui,
        [choice(Text::GoalAfterBest.into(), None)]
            .into_iter()
            .chain(goals.map(|it| choice(it.to_string(), Some(it)))),
    );
    view.body(ui, trend(&reports));
    let ratings = Vec::from_iter(reports.iter().map(|it| it.rating.points()));
    panels::series(ui, view, Text::RatingOverTime, &ratings, |it| format!("{it:.0}"));
    if reports.is_empty() {
        return;
    }
    view.heading(ui, Text::HabitsPerHundred);
    let (before, recent) = halves(&reports);
    view.group(ui, |ui, view| {
        for habit in Habit::ALL {
            let [before, now] = [before, recent].map(|it| slips_per_hundred(it, habit));
            let figure = match before {
                Some(before) => Text::HabitChange { before, now: now.unwrap_or_default() }.into(),
                None => now.unwrap_or_default(),
            };
            view.row(ui, Row::label(text::habit(habit)).value(figure));
        }
    });
    if !before.is_empty() {
        view.note(ui, Text::HabitsNote { count: recent.len() as u64 });
    }
}

/// The latest games, and as many before them. A first game has none before it.
fn halves<'a>(reports: &'a [&'a Report]) -> (&'a [&'a Report], &'a [&'a Report]) {
    let count = (reports.len() / 2).clamp(1, RECENT_GAMES);
    let (earlier, recent) = reports.split_at(reports.len().saturating_sub(count));
    (&earlier[earlier.len().saturating_sub(count)..], recent)
}

fn slips_per_hundred(reports: &[&Report], habit: Habit) -> Option<String> {
    let moves: f64 = reports.iter().map(|it| it.moves as f64).sum();
    let counts = reports.iter().filter_map(|it| it.habits.get(&habit));
    let slips = counts.fold(0.0, |sum, &count| sum + count as f64);
    (moves > 0.0).then(|| text::decimal(100.0 * slips / moves))
}

fn trend(reports: &[&Report]) -> Text {
    let mean = |reports: &[&Report]| {
        reports.iter().map(|it| it.rating.points()).sum::<f64>() / reports.len() as f64
    };
    let (before, recent) = halves(reports);
    let (count, change) = (recent.len() as u64, (mean(recent) - mean(before)).round());
    match count {
        0 => Text::NoProgressYet,
        1 => Text::LastRating { figure: format!("{:.0}", mean(recent)) },
        _ if change > 0.0 => Text::RatingRose { count, points: change as u64 },
        _ if change < 0.0 => Text::RatingFell { count, points: -change as u64 },
        _ => Text::RatingLevel { count },
    }
}
