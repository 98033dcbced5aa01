//! How the daily stands: the streak, the wait for the next one, its medals, and what it taught.

use std::time::Duration;

use egui::{Align2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use twenty48_core::{Daily, Day};
use twenty48_engine::Moment;
use twenty48_save::player::Medal;

use crate::{
    app::App,
    screens::ShowReplay,
    text::{self, Text, TimeOfDay},
    ui::{
        fonts::Weight,
        intent::{Command, Sheet},
        medal,
        view::{Button, Row, View},
        widgets::{Icon, fitted, paint_text},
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

/// Today's board, as an invitation.
pub(super) fn offer(ui: &mut Ui, view: &mut View<'_>) {
    let (app, daily) = (view.app, Daily(view.app.today()));
    let button = match app.player().collection.dailies().is_finished(daily.0) {
        true => Button::new(Text::Daily, Sheet::Daily(daily.0)).shown_as(Text::Result),
        false => Button::of(Command::PlayDaily, app).shown_as(Text::Play),
    };
    let title = text::joined([Text::Daily, Text::MakeGoal { tile: daily.target() }]);
    view.group(ui, |ui, view| {
        ui.add_space(4.0);
        view.row(ui, Row::label(title).bold().thumbnail(daily.board()).detail(status(ui, app)));
        ui.add_space(4.0);
        view.button(ui, button);
        ui.add_space(10.0);
    });
}

/// The four medals side by side, each with what it takes.
pub(in crate::ui) fn medals(ui: &mut Ui, view: &View<'_>, daily: Daily) {
    const SIDE: f32 = 30.0;
    let game = view.app.game();
    let is_over = game.daily() == Some(daily) && game.phase().is_finished();
    let is_missed = |level| is_over && Some(level) > daily.medal(&game.now());
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), SIDE + 60.0));
    for (index, (level, threshold)) in daily.thresholds().into_iter().enumerate() {
        let column = column(whole, index, 4).shrink2(vec2(2.0, 4.0));
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if is_missed(level) { 0.3 } else { 1.0 });
        medal::paint(
            &painter,
            view.look,
            level,
            Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(SIDE), column),
        );
        let (words, below) = (
            text::threshold(threshold, daily.target()).to_string(),
            column.with_min_y(column.top() + SIDE + 19.0),
        );
        let line = column.with_min_y(column.top() + SIDE + 3.0).with_max_y(below.top());
        let name = fitted(ui, &text::medal(level).to_string(), Weight::SemiBold, 12.0, line.size());
        paint_text(ui.painter(), name, Align2::CENTER_TOP, line, view.look.text);
        let caption = fitted(ui, &words, Weight::Regular, 12.0, below.size());
        paint_text(ui.painter(), caption, Align2::CENTER_TOP, below, view.look.text);
        let name =
            || WidgetInfo::labeled(Role::Label, true, format!("{}: {words}", text::medal(level)));
        ui.interact(column, id.with(index), Sense::hover()).widget_info(name);
    }
}

fn column(whole: Rect, index: usize, count: usize) -> Rect {
    let width = whole.width() / count as f32;
    Rect::from_min_size(whole.min + vec2(width * index as f32, 0.0), vec2(width, whole.height()))
}

/// The week up to `last`, with each day's medal.
pub(in crate::ui) fn streak_row(ui: &mut Ui, view: &View<'_>, last: Day) {
    const RADIUS: f32 = 10.0;
    let (dailies, look) = (view.app.player().collection.dailies(), view.look);
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 2.0 * RADIUS + 20.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, Text::StreakIs { count: dailies.streak(last) })
    });
    for (index, day) in (last.0.saturating_sub(6)..=last.0).map(Day).enumerate() {
        let column = column(whole, index, 7);
        let centre = column.center_top() + vec2(0.0, RADIUS + 2.0);
        match dailies.attempt(day).filter(|it| it.finished).map(|it| it.medal) {
            Some(Medal::Won(level)) => {
                ui.painter().circle_filled(centre, RADIUS, look.medal(level))
            }
            Some(_) => ui.painter().circle_filled(centre, RADIUS * 0.6, look.dim_text),
            None => ui.painter().circle_stroke(
                centre,
                RADIUS - 1.0,
                Stroke::new(1.5, look.dim_text.gamma_multiply(0.4)),
            ),
        };
        let name = Text::Weekday { number: Daily(day).weekday() as u64 + 1 }.to_string();
        let name = fitted(ui, &name, Weight::Regular, 11.0, vec2(column.width(), 16.0));
        paint_text(ui.painter(), name, Align2::CENTER_BOTTOM, column, look.dim_text);
    }
}

/// After a daily: the move that mattered most, and how the AI did.
pub(super) fn lessons(ui: &mut Ui, view: &mut View<'_>, daily: Daily) {
    let (app, game) = (view.app, view.app.game());
    let review = app.ai().review(game, &game.now()).filter(|review| review.is_finished());
    let key_move = match review.map(|review| review.story.key_moment(game.board())) {
        Some(Some(Moment { moves, explanation, .. })) => {
            let detail = Text::WasBetterThan {
                number: moves + 1,
                better: explanation.better,
                worse: explanation.worse,
            };
            Row::new(Text::KeyMove, ShowReplay::ReviewAt(app.current_game_ref(), moves))
                .detail(detail)
                .chevron()
        }
        Some(None) => {
            Row::new(Text::KeyMove, Command::Review).detail(Text::NoClearMistake).chevron()
        }
        None => Row::new(Text::KeyMove, Command::Review).detail(Text::Thinking).chevron(),
    };
    let solution =
        app.ai().solution(daily).map_or(Text::Thinking, |it| text::daily_result(daily, &it.now()));
    view.group(ui, |ui, view| {
        view.row(ui, key_move.icon(Icon::Search));
        view.row(
            ui,
            Row::new(Text::HowTheAiDidIt, ShowReplay::AiDaily)
                .icon(Icon::Play)
                .detail(solution)
                .chevron(),
        );
    });
}
