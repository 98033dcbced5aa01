//! How the daily stands: the streak, the wait for the next one, and its medals.

use std::time::Duration;

use egui::Ui;
use twenty48_core::{Day, Level};

use crate::{
    app::App,
    text::{self, Text, TimeOfDay},
    ui::{
        intent::Sheet,
        view::{Button, Row, View},
        widgets::Icon,
    },
};

/// The streak, if there is one. The screen is drawn again when the day changes.
fn streak(ui: &Ui, app: &App) -> Option<Text> {
    ui.ctx().request_repaint_after(Day::time_left(app.timestamp()) + Duration::from_secs(1));
    Some(app.player().collection.dailies().streak(app.today()))
        .filter(|&count| count > 0)
        .map(|count| Text::Streak { count })
}

pub(super) fn status(ui: &Ui, app: &App) -> String {
    match streak(ui, app) {
        Some(streak) if app.current().collection().dailies().is_finished(app.today()) => {
            text::joined([Text::Done, streak])
        }
        _ if app.player().collection.dailies().attempt(app.today()).is_some() => {
            Text::DailyInProgress.into()
        }
        Some(streak) => text::joined([Text::WaitingForYou, streak]),
        None => Text::DailyLine.into(),
    }
}

pub(in crate::ui) fn daily_chip(ui: &Ui, app: &App) -> Button {
    let label = text::joined([Text::Daily].into_iter().chain(streak(ui, app)));
    let icon = if app.current().collection().dailies().is_finished(app.today()) {
        Icon::Check
    } else {
        Icon::Calendar
    };
    Button::new(label, Sheet::Daily(app.today())).icon(icon).chip()
}

/// The countdown, which is drawn again each minute.
pub(in crate::ui) fn next_daily(ui: &Ui, app: &App) -> Text {
    let left = Day::time_left(app.timestamp());
    ui.ctx().request_repaint_after(Duration::from_secs(left.as_secs() % 60 + 1));
    let minutes = left.as_secs().div_ceil(60);
    let (hours, minutes) = (minutes / 60, minutes % 60);
    match app.local_time(app.timestamp().plus(left)) {
        Some(at) => Text::NextDailyAt {
            hours,
            minutes,
            clock: TimeOfDay { hour: at.hour(), minute: at.minute() },
        },
        None => Text::NextDaily { hours, minutes },
    }
}

/// What each medal takes. `scores` are those of the AI's levels, once they are known.
pub(in crate::ui) fn medals(ui: &mut Ui, view: &mut View<'_>, scores: Option<[u64; 4]>) {
    view.group(ui, |ui, view| {
        for (index, level) in Level::ALL.into_iter().enumerate() {
            let row =
                Row::label(text::medal(level)).coloured_icon(Icon::Medal, view.look.medal(level));
            let needed = scores.map(|scores| scores[index]);
            view.row(ui, row.value(needed.map_or(Text::LevelAi { level }.into(), text::number)));
        }
    });
}
