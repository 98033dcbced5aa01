//! The card that shows a game's result.

use egui::{Role, Ui, Vec2, vec2};
use twenty48_core::{Origin, Shape, Tile};
use twenty48_save::player::Section;

use super::{contest::split_rows, daily, notice::inline_notice, streak_row};
use crate::{
    app::App,
    coaching::Setback,
    play::Outcome,
    screens::{LESSONS, ShowExercise, ShowReplay},
    text::{self, Text},
    ui::{
        ending::{Emblem, Ending, Progress, is_ais_loss},
        fonts::Weight,
        intent::{Command, OnlineSheet, Sheet, next_step},
        medal, phrases, tiles,
        view::{Button, View},
        widgets::{Icon, label, paint_bar},
    },
};

const EMBLEM_SIDE: f32 = 56.0;

/// A replay of a loss starts this many moves before the tile that did most to cause it, or the end.
const LAST_STRETCH: u64 = 30;

pub(super) fn card(ui: &mut Ui, view: &mut View<'_>) {
    let Some(outcome) = view.app.current().outcome() else { return };
    let (app, ending) = (view.app, Ending::of(view.app, outcome));
    // A low window has room only for the picture, its line and the buttons.
    let is_low = ui.ctx().content_rect().height() < 700.0 && !view.is_wide();
    ui.scope(|ui| {
        ui.multiply_opacity(view.motion.result_opacity());
        view.card(ui, |ui, view| {
            heading(ui, view, &ending);
            if let Some(day) = ending.day.filter(|_| !is_low) {
                streak_row(ui, view, day);
                ui.add_space(4.0);
            }
            if let Some(Progress { share, caption }) = ending.progress {
                let (_, rail) = ui.allocate_space(vec2(ui.available_width(), 8.0));
                let colour = if share >= 1.0 { view.look.good() } else { view.look.quiet_bar() };
                paint_bar(ui.painter(), view.look, rail, share, colour);
                ui.add_space(-4.0);
                view.note(ui, caption);
            }
            if app.standings().is_some_and(|it| it.rematch.is_some()) {
                view.note(ui, Text::RematchIsOn);
            }
            buttons(ui, view, outcome, is_low);
            extras(ui, view);
        });
        if let Some(daily) = app.game().daily() {
            daily::lessons(ui, view, daily);
        } else if is_ais_loss(app) {
            ais_loss(ui, view);
        }
    });
}

/// The tile or the medal, with the title and its line beside it.
fn heading(ui: &mut Ui, view: &View<'_>, ending: &Ending) {
    ui.horizontal_top(|ui| {
        let (_, square) = ui.allocate_space(Vec2::splat(EMBLEM_SIDE));
        match ending.emblem {
            Emblem::Tile(tile) => tiles::paint_one(ui.painter(), view.look, tile, square),
            Emblem::Medal(level) => medal::paint(ui.painter(), view.look, level, square),
        }
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(4.0);
            label(ui, Role::Heading, &ending.title.to_string(), |it| {
                it.font(Weight::Heavy.at(19.0)).color(view.look.text)
            });
            view.body(ui, inline_notice(view).unwrap_or(ending.line.to_string()));
        });
    });
}

fn buttons(ui: &mut Ui, view: &mut View<'_>, outcome: Outcome, is_low: bool) {
    let (app, (name, next)) = (view.app, next_step(view.app, outcome));
    let main = Button::new(name, Command::Confirm).primary();
    let second = match next {
        Command::Rematch => Button::new(Text::Standings, OnlineSheet::Standings),
        Command::Share => Button::new(Text::Practise, Command::NewGame),
        _ => Button::of(Command::Share, app),
    };
    // A daily has a row of its own that leads to the review.
    match app.game().daily().is_none().then(|| Button::of(Command::Review, app).icon(None)) {
        Some(review) if !is_low => {
            view.button(ui, main);
            view.buttons(ui, [second, review]);
        }
        review => view.buttons(ui, [main, second].into_iter().chain(review)),
    }
}

fn extras(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    if is_newcomer(app) {
        let name = Text::LessonTitle { lesson: LESSONS[0].name.clone() }.into();
        view.button(ui, Button::new(Text::Lesson { name }, ShowExercise::Lesson(0)).link());
    }
    if !app.current().splits().is_empty() && !view.is_wide() {
        view.folding(ui, Section::Splits, Text::Splits, split_rows);
    }
    let is_nameless = app.current().origin() == Origin::Dealt && app.player().name().is_empty();
    if app.game().contest().is_some() && view.is_wide() && is_nameless {
        view.button(ui, Button::new(Text::AddYourName, Sheet::name(app)).link());
    }
}

/// Where and why the AI lost.
fn ais_loss(ui: &mut Ui, view: &mut View<'_>) {
    let (app, board, setback) =
        (view.app, view.app.game().board(), view.app.ai().dangers().setback());
    // Tiles this close to the largest have nothing to merge with for hundreds of moves.
    let least = board.top_tile().map_or(0, |top| top.value() / 64).max(32);
    let count = board.tiles().filter(|(_, tile)| tile.value() >= least).count() as u64;
    let tile = board.top_tile().and_then(Tile::doubled).unwrap_or(Tile::TWO);
    let cause = setback.map(|Setback { moves, risks }| {
        let [before, after] = risks.map(text::percent);
        Text::AiSetback { moves, before, after }
    });
    let from = setback.map_or(app.game().moves(), |it| it.moves).saturating_sub(LAST_STRETCH);
    view.card(ui, |ui, view| {
        view.body(
            ui,
            text::sentences([Text::AiLostBuilding { tile, count }].into_iter().chain(cause)),
        );
        let replay = ShowReplay::PlayFrom(app.current_game_ref(), from);
        view.button(ui, Button::new(Text::ReplayLastStretch, replay).icon(Icon::Play));
        phrases::ai_tally(app).into_iter().for_each(|tally| view.note(ui, tally));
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
