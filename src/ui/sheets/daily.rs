//! The daily: today's game, and a calendar of those before it.

use egui::{
    Align, Align2, Color32, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use twenty48_core::{Daily, Day, Level};
use twenty48_save::player::Medal;

use crate::{
    app::App,
    play::GameAction,
    screens::ShowReplay,
    text::{self, Digits, Text},
    ui::{
        fonts::Weight,
        intent::{Command, Intent, Sheet},
        panels,
        view::{Button, View},
        widgets::{
            CONTROL_HEIGHT, Icon, ROUNDING, fitted, follows_arrow, is_touch, paint_text, reacting,
            show_focus,
        },
    },
};

pub(super) fn daily(ui: &mut Ui, view: &mut View<'_>, chosen: &mut Day) {
    let app = view.app;
    // A card that changed its height with each day would move the calendar from under the pointer.
    view.card(ui, |ui, view| {
        ui.set_min_height(112.0);
        chosen_day(ui, view, *chosen);
    });
    view.group(ui, |ui, view| panels::medals(ui, view, Daily(*chosen)));
    panels::streak_row(ui, view, app.today());
    let countdown = panels::next_daily(ui, app);
    view.note(ui, countdown);
    *chosen = calendar(ui, view, *chosen).unwrap_or(*chosen);
}

fn describe(app: &App, day: Day) -> String {
    match app.player().collection.dailies().attempt(day) {
        Some(attempt) if attempt.finished => {
            let medal =
                if let Medal::Won(level) = attempt.medal { Some(text::medal(level)) } else { None };
            // Earlier releases kept no score with an attempt.
            let stored = app.library().get(attempt.game.into()).map(|it| it.game.now.score);
            let score = Some(attempt.score).filter(|&it| it > 0).or(stored);
            let result = match attempt.moves {
                Some(count) if attempt.medal >= Medal::Won(Level::Medium) => {
                    Text::TileInMoves { tile: Daily(day).target(), count }
                }
                Some(moves) => Text::StuckAt { moves },
                None => score.map_or(Text::Done, |score| Text::Points { score }),
            };
            text::joined([result].into_iter().chain(medal))
        }
        Some(_) => Text::NotFinished.into(),
        None if day == app.today() => Text::DailyAdvice { tile: Daily(day).target() }.into(),
        None => Text::DayMissed.into(),
    }
}

fn chosen_day(ui: &mut Ui, view: &mut View<'_>, day: Day) {
    let app = view.app;
    let title = if day == app.today() { Text::Today } else { text::date(day) };
    view.text(ui, title, Weight::Heavy.at(17.0), view.look.text);
    view.note(ui, describe(app, day));
    let attempt = app.player().collection.dailies().attempt(day);
    let game = attempt.map(|it| it.game.into()).filter(|&game| app.library().get(game).is_some());
    let practise = Button::new(Text::Practise, GameAction::PractiseDaily(day));
    let buttons = match game {
        Some(game) if app.library().is_running_contest(game) => {
            vec![Button::new(Text::Resume, GameAction::Resume(game)).primary()]
        }
        Some(game) => vec![
            Button::new(Text::Result, GameAction::Resume(game)),
            Button::new(Text::Review, Intent::from(ShowReplay::Review(game))),
            practise,
        ],
        None if day == app.today() && attempt.is_none() => {
            vec![Button::of(Command::PlayDaily, app).primary()]
        }
        None => vec![practise],
    };
    view.buttons(ui, buttons);
}

/// The month of `chosen`, in weeks from Monday. Returns the day that was picked.
fn calendar(ui: &mut Ui, view: &mut View<'_>, chosen: Day) -> Option<Day> {
    let (date, today) = (chosen.date(), view.app.today());
    let first = chosen.0 + 1 - u16::from(date.day());
    let next = first.saturating_add(date.month().length(date.year()).into());

    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let turns = [
        (Text::PreviousMonth, Icon::Left, first.checked_sub(1).map(Day), Align::Min),
        (Text::NextMonth, Icon::Right, Some(Day(next)).filter(|&it| it <= today), Align::Max),
    ];
    for (label, icon, day, end) in turns {
        let button = Button::when(label, day.map(Sheet::Daily)).icon(icon).icon_only();
        view.button_at(ui, &mut line, end, button);
    }
    let month = Text::MonthAndYear {
        month: text::month(chosen).into(),
        year: Digits(date.year().unsigned_abs().into()),
    };
    let month = fitted(ui, &month.to_string(), Weight::SemiBold, 15.0, line.size());
    paint_text(ui.painter(), month, Align2::CENTER_CENTER, line, view.look.text);

    // Always six weeks, so that the sheet keeps its height from month to month.
    let cell = vec2(ui.available_width() / 7.0, if is_touch(ui) { CONTROL_HEIGHT } else { 34.0 });
    let (_, grid) = ui.allocate_space(vec2(7.0 * cell.x, 6.0 * cell.y + 18.0));
    for weekday in 0..7_u8 {
        let name = Text::Weekday { number: (weekday + 1).into() }.to_string();
        let rect = Rect::from_min_size(
            grid.min + vec2(f32::from(weekday) * cell.x, 0.0),
            vec2(cell.x, 16.0),
        );
        let name = fitted(ui, &name, Weight::SemiBold, 11.0, rect.size());
        paint_text(ui.painter(), name, Align2::CENTER_TOP, rect, view.look.dim_text);
    }
    let places = u16::from(Day(first).date().weekday().number_days_from_monday())..;
    let mut picked = None;
    for (place, day) in places.zip((first..next).map(Day)) {
        let corner =
            grid.min + cell * vec2((place % 7).into(), (place / 7).into()) + vec2(0.0, 18.0);
        if day_button(ui, view, day, Rect::from_min_size(corner, cell), day == chosen) {
            picked = Some(day);
        }
    }
    picked
}

fn day_button(ui: &Ui, view: &View<'_>, day: Day, rect: Rect, is_chosen: bool) -> bool {
    let (app, look, is_open) = (view.app, view.look, day <= view.app.today());
    let response = ui.interact(
        rect,
        ui.make_persistent_id(day.0),
        if is_open { Sense::click() } else { Sense::hover() },
    );
    let attempt = app.player().collection.dailies().attempt(day);
    response.widget_info(|| {
        let name = text::joined(
            [text::date(day).into()].into_iter().chain(attempt.map(|_| describe(app, day))),
        );
        WidgetInfo::selected(Role::RadioButton, is_open, is_chosen, name)
    });
    let (fill, ink) = match attempt.filter(|it| it.finished).map(|it| it.medal) {
        Some(Medal::Won(level)) => (look.medal(level), Color32::BLACK),
        Some(_) => (look.control, look.text),
        None => {
            (Color32::TRANSPARENT, look.dim_text.gamma_multiply(if is_open { 1.0 } else { 0.4 }))
        }
    };
    let (body, edge) =
        (rect.shrink(2.0), if is_chosen { Stroke::new(2.0, look.text) } else { Stroke::NONE });
    let fill = if is_open { reacting(&response, fill, look.text) } else { fill };
    ui.painter().rect(body, ROUNDING, fill, edge, StrokeKind::Inside);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        day.date().day(),
        Weight::SemiBold.at(13.0),
        ink,
    );
    show_focus(ui, look, &response, body);
    is_open
        && (follows_arrow(ui, ui.unique_id(), &response)
            || response.on_hover_cursor(CursorIcon::PointingHand).clicked())
}
