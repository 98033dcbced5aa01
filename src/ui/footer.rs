//! The line under the board: the move and the time, what kind of game it is, and one more thing.

use std::time::Duration;

use egui::{Align, Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use twenty48_core::{Contest, Origin, Phase};
use twenty48_save::player::{Kind, Ranking};

use super::{
    fonts::Weight,
    intent::Command,
    panels, phrases,
    view::{Button, View},
    widgets::{CONTROL_HEIGHT, GAP, fitted, is_touch, paint_text, text_width},
};
use crate::{
    app::App,
    online::Connection,
    play::GameAction,
    text::{self, Digits, RaceTime, Text},
};

pub(super) const HEIGHT: f32 = CONTROL_HEIGHT;

/// A newcomer is told how to move until they have made this many moves.
const FIRST_MOVES: u64 = 4;

/// `has_chip` is set where the daily's chip has no other place.
pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, mut rect: Rect, has_chip: bool) {
    let (app, look) = (view.app, view.look);
    if let Some((time, true)) = app.current().clock().filter(|_| shows_clock(app)) {
        ui.ctx()
            .request_repaint_after(Duration::from_millis(1020 - u64::from(time.subsec_millis())));
    }
    if let Some(headline) = view.celebration.and_then(|it| it.headline(app)) {
        line(ui, rect, Align::Center, headline.into(), (Weight::Heavy, 17.0), look.text);
        return;
    }
    if let Some(notice) = panels::inline_notice(view) {
        line(ui, rect, Align::Center, notice, (Weight::Regular, 14.0), look.text);
        return;
    }
    if is_newcomer(app) {
        let advice = if is_touch(ui) { Text::HowToSwipe } else { Text::HowToPress };
        // A friend's link may be a newcomer's first game, and its terms matter as much.
        let terms = app.game().contest().map(|_| status(app));
        line(
            ui,
            rect,
            Align::Center,
            text::joined(terms.into_iter().chain([advice.into()])),
            (Weight::Regular, 15.0),
            look.text,
        );
        return;
    }

    let (status, mark) = (status(app), mark(app).map(String::from));
    let mark_width =
        mark.as_ref().map_or(0.0, |it| text_width(ui, it, Weight::SemiBold.at(12.0)) + 2.0 * GAP);
    let needed = text_width(ui, &status, Weight::Regular.at(14.0)) + mark_width + 2.0 * GAP;
    if app.allows(GameAction::TakeBack) {
        if app.game().can_undo() {
            let stay = Button::new(Text::StayInThisGame, GameAction::Stay).shown_as("×");
            view.button_at(ui, &mut rect, Align::Max, stay.link());
        }
        view.button_at(ui, &mut rect, Align::Max, Button::of(Command::BackToLastGame, app).link());
    } else if let Some(split) = panels::splits(view).pop() {
        let text = Text::SplitAt { tile: split.tile, result: split.figures }.into();
        let room = rect.with_min_x(rect.left() + rect.width() * 0.4);
        let ink = split.colour.unwrap_or(look.text);
        rect.max.x = line(ui, room, Align::Max, text, (Weight::SemiBold, 14.0), ink).left() - GAP;
    } else if let Some(chip) = has_chip.then(|| panels::daily_chip(ui, app))
        && chip.width(ui) + needed <= rect.width()
    {
        view.button_at(ui, &mut rect, Align::Max, chip);
    }
    if let Some(mark) = mark.filter(|_| mark_width <= rect.width()) {
        let pill = Align2::LEFT_CENTER.align_size_within_rect(vec2(mark_width, 24.0), rect);
        ui.painter().rect_filled(pill, 12.0, look.control);
        line(ui, pill, Align::Center, mark, (Weight::SemiBold, 12.0), look.text);
        rect.min.x = pill.right() + GAP;
    }
    // The status may take two lines, and otherwise makes way.
    let width = text_width(ui, &status, Weight::Regular.at(14.0));
    if width <= rect.width() || width <= 1.5 * rect.width() && rect.width() >= 140.0 {
        line(ui, rect, Align::Min, status, (Weight::Regular, 14.0), look.dim_text);
    }
}

fn line(
    ui: &Ui,
    room: Rect,
    align: Align,
    text: String,
    (weight, size): (Weight, f32),
    ink: Color32,
) -> Rect {
    let galley = fitted(ui, &text, weight, size, room.size());
    let place = paint_text(ui.painter(), galley, Align2([align, Align::Center]), room, ink);
    let response = ui.interact(place, ui.make_persistent_id(("footer", align)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    place
}

fn is_newcomer(app: &App) -> bool {
    app.game().moves() < FIRST_MOVES
        && app.current().outcome().is_none()
        && !app.game().help().is_assisted()
        && app.current().recent_games().next().is_none()
        && app.player().collection.scores().best(app.game().shape()).score() < 100
}

fn shows_clock(app: &App) -> bool {
    app.game().sprint_target().is_some() || app.game().contest().is_none() && app.settings().clock
}

/// What sets the game apart from one that counts in full.
fn mark(app: &App) -> Option<Text> {
    match app.current().kind() {
        Kind::Unassisted => app.settings().strict.then_some(Text::Strict),
        Kind::Contest(_) => None,
        kind => Some(text::kind(kind)),
    }
}

fn status(app: &App) -> String {
    let game = app.game();
    let what = match game.contest() {
        Some(Contest::Daily(day) | Contest::OldDaily(day)) => Text::DailyOf { day },
        Some(Contest::Challenge { to_beat: Some(score), .. }) => Text::ScoreToBeat { score },
        Some(Contest::Sprint { to_beat: Some(millis), .. }) => {
            Text::TimeToBeat { result: RaceTime(Duration::from_millis(millis)) }
        }
        Some(_) if game.phase() == Phase::AwaitingRival => Text::AiPlaysOn,
        Some(contest) => text::mode(contest.mode()),
        None if game.moves() == 0 && app.current().origin() == Origin::Dealt => {
            Text::Goal { tile: game.shape().goal() }
        }
        None => Text::MoveNumber { moves: game.moves() },
    };
    let is_timed = game.contest().is_none() && game.moves() > 0 && shows_clock(app);
    let time = app.current().clock().filter(|_| is_timed).map(|(time, _)| text::clock(time));
    let seed = (app.current().origin() == Origin::ChosenSeed && game.contest().is_none())
        .then(|| Text::SeedNumber { seed: Digits(game.dealer().seed) });
    let is_offline = app.player().signed_in().is_some()
        && matches!(app.online().connection(), Connection::Down(_));
    let rest = [seed, ranking(app), is_offline.then(|| phrases::connection(app))];
    text::joined(
        [what.into()].into_iter().chain(time).chain(rest.into_iter().flatten().map(String::from)),
    )
}

fn ranking(app: &App) -> Option<Text> {
    // A game of any other origin, such as a match, says what it is.
    let ranking = app
        .player()
        .ranking(app.current_game_ref())
        .filter(|_| app.game().origin() == Origin::Dealt)?;
    match (ranking, app.online().rank(app.current_game_ref().id)) {
        (Ranking::Ranked, Some(rank)) => Some(Text::RankedAt { rank }),
        (Ranking::Ranked | Ranking::InPlay, _) => Some(Text::Ranked),
        (Ranking::Waiting, _) => Some(Text::NotRankedYet),
        (Ranking::Unranked, _) => app.player().signed_in().map(|_| Text::Unranked),
    }
}
