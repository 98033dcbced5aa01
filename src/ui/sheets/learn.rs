//! Learn: the goal, puzzles, lessons and practice, and the player's progress.

use egui::Ui;
use twenty48_core::{Habit, Shape, Tile};
use twenty48_engine::Coach;
use twenty48_save::player::GameReport;

use crate::{
    coaching::{AiAction, player_goal},
    play::{GameAction, opening_tiles},
    screens::{LESSONS, ShowExercise, ShowReplay, next_lesson},
    text::{self, Decimal, Text},
    ui::{
        fonts::Weight,
        intent::Sheet,
        panels,
        view::{Button, Row, View},
        widgets::{Icon, Segment},
    },
};

/// Progress compares this many games with as many before them, or fewer while there aren't enough.
const RECENT_GAMES: usize = 10;

pub(super) fn learn(ui: &mut Ui, view: &mut View<'_>) {
    let (app, learning) = (view.app, view.app.player().collection.learning());
    view.card(ui, |ui, view| {
        let goal = Text::YourGoal { goal: player_goal(&app.player().collection) };
        view.text(ui, goal, Weight::SemiBold.at(16.0), view.look.text);
        view.note(ui, trend(&learning.reports()));
        let lesson = next_lesson(learning).map(|index| {
            let name = Text::LessonTitle { lesson: LESSONS[index].name.clone() }.into();
            Button::new(Text::Lesson { name }, ShowExercise::Lesson(index))
        });
        let count = learning.due_puzzles(app.today()).count() as u64;
        let puzzles = (count > 0)
            .then(|| Button::new(Text::PractiseMistakes { count }, ShowExercise::Puzzles));
        let mut steps = lesson.into_iter().chain(puzzles);
        let first = steps.next().unwrap_or_else(|| {
            Button::new(Text::PlayAndReview, GameAction::PlayClassicOn(Shape::CLASSIC))
        });
        view.button(ui, first.primary());
        steps.for_each(|step| view.button(ui, step));
        if let Some(day) = learning.next_due().filter(|_| count == 0) {
            view.note(ui, Text::NextPuzzleDue { day });
        }
    });
    let lessons = Vec::from_iter(LESSONS.iter().enumerate());
    for part in lessons.chunk_by(|(_, a), (_, b)| a.leads_to == b.leads_to) {
        view.heading(ui, Text::Lessons { tile: part[0].1.leads_to });
        view.group(ui, |ui, view| {
            for &(index, lesson) in part {
                let row = Row::new(
                    Text::LessonTitle { lesson: lesson.name.clone() },
                    ShowExercise::Lesson(index),
                );
                let row = match learning.steps_done(&lesson.name) as u64 {
                    0 => row.icon(Icon::Book),
                    _ if lesson.is_done(learning) => {
                        row.coloured_icon(Icon::Check, view.look.good()).value(Text::Done)
                    }
                    done => row.icon(Icon::Book).detail(Text::StepOf {
                        number: done + 1,
                        count: lesson.steps.len() as u64,
                    }),
                };
                view.row(ui, row.chevron());
            }
        });
    }
    view.heading(ui, Text::Practice);
    view.group(ui, |ui, view| {
        view.row(
            ui,
            Row::new(Text::Drills, Sheet::Drills).icon(Icon::Flag).detail(Text::DrillsLine),
        );
    });

    view.heading(ui, Text::SkipOpening);
    view.buttons(
        ui,
        opening_tiles().map(|it| Button::new(it.to_string(), GameAction::SkipOpening(it))),
    );
    view.note(ui, Text::SkipOpeningLine);
    view.group(ui, |ui, view| {
        if let Some(last) = app.player().collection.results().find(|it| it.over) {
            let row =
                Row::new(Text::ReviewLastGame, ShowReplay::Review(last.game)).icon(Icon::Search);
            view.row(ui, row.detail(Text::Points { score: last.score }).chevron());
        }
        view.row(ui, Row::new(Text::GoalAndProgress, Sheet::Progress).icon(Icon::Bars));
    });
}

pub(super) fn progress(ui: &mut Ui, view: &mut View<'_>) {
    let (learning, reports) = (
        view.app.player().collection.learning(),
        view.app.player().collection.learning().reports(),
    );
    view.heading(ui, Text::GoalHeading);
    let goals = Tile::all().filter(|it| Coach::GOALS.contains(it)).skip(1);
    let choice =
        |name: String, goal| Segment::new(name, goal == learning.goal(), AiAction::SetGoal(goal));
    view.choose(
        ui,
        [choice(Text::GoalAfterBest.into(), None)]
            .into_iter()
            .chain(goals.map(|it| choice(it.to_string(), Some(it)))),
    );
    view.body(ui, trend(&reports));
    let ratings = Vec::from_iter(reports.iter().map(|it| it.rating.points()));
    panels::series(ui, view, Text::RatingOverTime, &ratings, Decimal::whole);
    if reports.is_empty() {
        return;
    }
    view.heading(ui, Text::HabitsPerHundred);
    let (before, recent) = halves(&reports);
    view.group(ui, |ui, view| {
        for habit in Habit::ALL {
            let [before, now] = [before, recent].map(|it| slips_per_hundred(it, habit));
            let figure = match (before, now) {
                (Some(before), Some(now)) => Text::HabitChange { before, now }.into(),
                (_, now) => now.map(String::from).unwrap_or_default(),
            };
            view.row(ui, Row::label(text::habit(habit)).value(figure));
        }
    });
    if !before.is_empty() {
        view.note(ui, Text::HabitsNote { count: recent.len() as u64 });
    }
}

/// The latest games, and as many before them. A first game has none before it.
fn halves<'a>(reports: &'a [&'a GameReport]) -> (&'a [&'a GameReport], &'a [&'a GameReport]) {
    let count = (reports.len() / 2).clamp(1, RECENT_GAMES);
    let (earlier, recent) = reports.split_at(reports.len().saturating_sub(count));
    (&earlier[earlier.len().saturating_sub(count)..], recent)
}

fn slips_per_hundred(reports: &[&GameReport], habit: Habit) -> Option<Decimal> {
    let moves: f64 = reports.iter().map(|it| it.moves as f64).sum();
    let counts = reports.iter().filter_map(|it| it.habits.get(&habit));
    let slips = counts.fold(0.0, |sum, &count| sum + count as f64);
    (moves > 0.0).then(|| Decimal::tenths(100.0 * slips / moves))
}

fn trend(reports: &[&GameReport]) -> Text {
    let mean = |reports: &[&GameReport]| {
        reports.iter().map(|it| it.rating.points()).sum::<f64>() / reports.len() as f64
    };
    let (before, recent) = halves(reports);
    let (count, change) = (recent.len() as u64, (mean(recent) - mean(before)).round());
    match count {
        0 => Text::NoProgressYet,
        1 => Text::LastRating { figure: mean(recent).round_ties_even() as u64 },
        _ if change > 0.0 => Text::RatingRose { count, points: change as u64 },
        _ if change < 0.0 => Text::RatingFell { count, points: -change as u64 },
        _ => Text::RatingLevel { count },
    }
}
