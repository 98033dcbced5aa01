//! The line under the board: the move count and a hint, or the way back to a displaced game.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder};

use super::{
    view::View,
    widgets::{Button, CONTROL_HEIGHT, is_touch},
};
use crate::{
    app::Action,
    formats::with_separators,
    game::{Game, Origin},
};

pub(super) const HEIGHT: f32 = CONTROL_HEIGHT;

/// Below this width there is room for one thing only.
const ROOM_FOR_TWO: f32 = 270.0;
const ROOM_FOR_HINT: f32 = 340.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let layout = Layout::right_to_left(Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(rect).layout(layout));
    let dim = |text: String| Label::new(RichText::new(text).color(view.look.dim_text)).truncate();
    let (app, game) = (view.app, view.app.game());
    let status = dim(status(game));
    let hint = match (app.is_ai_running(), is_touch(ui)) {
        _ if app.outcome().is_some() => "",
        (true, _) => "The AI is playing",
        (false, true) => "Swipe anywhere",
        (false, false) => "Arrows, WASD or swipe",
    };
    let hint = dim(hint.into());

    if app.allows(&Action::TakeBack) {
        ui.spacing_mut().item_spacing.x = 0.0;
        if game.can_undo() {
            view.button(ui, Button::link("×").name("Stay in this game"), Action::Stay);
        }
        let tip = if app.undo_takes_back() { "U" } else { "Your last game is kept" };
        view.button(ui, Button::link("Back to last game").tip(tip), Action::TakeBack);
        if rect.width() < ROOM_FOR_TWO {
            return;
        }
    } else if rect.width() >= ROOM_FOR_HINT {
        ui.add(hint);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(status));
}

fn status(game: &Game) -> String {
    if game.moves() == 0 && game.origin() == Origin::Dealt {
        return format!("Merge tiles to {}", game.shape().goal());
    }
    let note = match game.origin() {
        _ if game.help().ai_within(game.moves()) => " · AI".into(),
        Origin::ChosenSeed => format!(" · seed {}", game.dealer().seed),
        Origin::SetUp => " · custom start".into(),
        Origin::Branched => " · branch".into(),
        Origin::Dealt => String::new(),
    };
    format!("Move {}{note}", with_separators(game.moves()))
}
