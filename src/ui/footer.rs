//! The line under the board: the move count and a tip, or the way back to a displaced game.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder};

use super::{
    panels::ranking,
    phrases,
    view::View,
    widgets::{Button, CONTROL_HEIGHT, is_touch},
};
use crate::{
    ai::Appraisal,
    app::App,
    formats::{counted, loss_label, ordinal, with_separators},
    game::{Contest, Game, Origin},
    player::Ranking,
    screens::{ReplayAction, Screen},
    session::GameAction,
    sync::Connection,
};

pub(super) const HEIGHT: f32 = CONTROL_HEIGHT;

/// Below this width there is room for one thing only.
const ROOM_FOR_TWO: f32 = 270.0;
const ROOM_FOR_TIP: f32 = 340.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let layout = Layout::right_to_left(Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(rect).layout(layout));
    let dim = |text: String| Label::new(RichText::new(text).color(view.look.dim_text)).truncate();
    let (app, game) = (view.app, view.app.game());
    let (status, tip) = (dim(status(app, view.is_compact)), dim(tip(app, is_touch(ui))));
    let online_width = 7.0 * online_status(app).len() as f32;

    // With no panel to show the comparison, it takes this line.
    if let Some(hint) = app.hint().filter(|_| view.is_compact) {
        let text = hint.appraisal.as_ref().map_or("Thinking…".into(), comparison);
        ui.centered_and_justified(|ui| ui.add(Label::new(text).wrap()));
        return;
    }
    let may_retry = app.is_best_hidden() && app.replay().is_some_and(|it| !it.is_retrying());
    if let Some(verdict) = app.verdict().filter(|_| view.is_compact && may_retry) {
        // The panel's own button may be scrolled out of sight.
        let label = format!("{}: try again", verdict.grade().name());
        view.button(ui, Button::link(&label), ReplayAction::TryAgain(app.shown().moves));
    } else if app.allows(GameAction::TakeBack) {
        ui.spacing_mut().item_spacing.x = 0.0;
        if game.can_undo() {
            view.button(ui, Button::link("×").name("Stay in this game"), GameAction::Stay);
        }
        let tip = if app.undo_takes_back() { "U" } else { "Your last game is kept" };
        view.button(ui, Button::link("Back to last game").tip(tip), GameAction::TakeBack);
        if rect.width() < ROOM_FOR_TWO + online_width {
            return;
        }
    } else if rect.width() >= ROOM_FOR_TIP + online_width {
        ui.add(tip);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(status));
}

fn comparison(appraisal: &Appraisal) -> String {
    let legal = ranking(appraisal).into_iter().filter_map(|(way, loss)| Some((way, loss?)));
    let parts = legal.enumerate().map(|(rank, (way, loss))| {
        let arrow = ["↑", "↓", "←", "→"][way as usize];
        format!("{arrow}\u{a0}{}", if rank == 0 { "best".into() } else { loss_label(loss) })
    });
    parts.collect::<Vec<_>>().join("   ")
}

fn tip(app: &App, touch: bool) -> String {
    let tip = match app.screen() {
        Screen::Replay(replay) if replay.is_retrying() => "Your try",
        Screen::Replay(_) => {
            return app
                .verdict()
                .map_or("Replay".into(), |it| format!("Next: {}", phrases::verdict(it)));
        }
        Screen::Records(_) | Screen::Editor(_) => "",
        Screen::Game if app.outcome().is_some() || !app.game().phase().has_move_left() => "",
        Screen::Game if app.ai().is_playing() => "The AI is playing",
        Screen::Game if touch => "Swipe anywhere",
        Screen::Game => "Arrows, WASD or swipe",
    };
    tip.into()
}

fn status(app: &App, is_compact: bool) -> String {
    match app.screen() {
        Screen::Editor(_) => "Setting up a board".into(),
        // There the timeline has the move, and there is no header for the score.
        Screen::Replay(_) if is_compact => counted(app.shown().score, "point"),
        Screen::Replay(_) => format!("Move {}", with_separators(app.shown().moves)),
        Screen::Game | Screen::Records(_) => {
            game_status(app.game(), app.origin()) + &online_status(app)
        }
    }
}

fn online_status(app: &App) -> String {
    let is_signed_in = app.player().signed_in().is_some();
    // A game of any other origin, such as a match, says what it is.
    let ranking = app.player().ranking(app.at()).filter(|_| app.game().origin() == Origin::Dealt);
    let ranking = match (ranking, app.online().rank(app.at().id)) {
        (Some(Ranking::Ranked), Some(rank)) => Some(format!("ranked {}", ordinal(rank))),
        (Some(Ranking::Ranked | Ranking::InPlay), _) => Some("ranked".into()),
        (Some(Ranking::Waiting), _) => Some("not ranked yet".into()),
        (Some(Ranking::Unranked), _) if is_signed_in => Some("unranked".into()),
        _ => None,
    };
    let is_offline = is_signed_in && matches!(app.online().connection(), Connection::Down(_));
    let words = Vec::from_iter(ranking.into_iter().chain(is_offline.then(|| "offline".into())));
    if words.is_empty() { String::new() } else { format!(" · {}", words.join(", ")) }
}

fn game_status(game: &Game, origin: Origin) -> String {
    match game.contest() {
        Some(Contest::Daily(day)) if origin == Origin::Dealt => {
            return format!("Daily {day}");
        }
        Some(Contest::Daily(day)) => return format!("Daily {day} · practice"),
        Some(Contest::Challenge { to_beat: Some(score), .. }) => {
            return format!("Beat {}", with_separators(score));
        }
        Some(Contest::Race { .. })
            if !game.phase().has_move_left() && game.phase().is_running_contest() =>
        {
            return "The AI plays on…".into();
        }
        Some(contest) => return contest.mode().to_string(),
        None => {}
    }
    if game.moves() == 0 && origin == Origin::Dealt {
        return format!("Merge tiles to {}", game.shape().goal());
    }
    let note = match origin {
        _ if game.help().ai_within(game.moves()) => " · AI".into(),
        Origin::ChosenSeed => format!(" · seed {}", game.dealer().seed),
        Origin::SetUp => " · custom start".into(),
        Origin::Branched => " · branch".into(),
        Origin::Practice => " · practice".into(),
        Origin::Imported => " · imported".into(),
        Origin::Dealt if game.help().hints => " · hints".into(),
        Origin::Dealt => String::new(),
    };
    format!("Move {}{note}", with_separators(game.moves()))
}
