//! How to play, and the keys.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use twenty48_core::Tile;
use twenty48_save::player::{KeyBindings, Setting};

use crate::{
    platform::IS_PAGE,
    text::Text,
    ui::{
        fonts::Weight,
        input::Keymap,
        intent::{Command, Sheet},
        tiles,
        view::{Button, Row, View},
        widgets::{Icon, is_touch},
    },
};

pub(super) fn help(ui: &mut Ui, view: &mut View<'_>) {
    let is_touch = is_touch(ui);
    view.card(ui, |ui, view| {
        merge_picture(ui, view);
        view.body(ui, if is_touch { Text::RulesBySwipe } else { Text::RulesByKey });
        view.body(ui, Text::RulesOfWinning { tile: view.app.game().shape().goal() });
    });
    view.group(ui, |ui, view| {
        for (icon, tip) in [
            (Icon::Bulb, Text::CornerTip),
            (Icon::Undo, Text::UndoTip),
            (Icon::Check, Text::SavingTip),
        ] {
            view.row(ui, Row::label(tip).icon(icon));
        }
    });
    if !is_touch {
        view.heading(ui, Text::Keys);
        keys(ui, view);
    }
}

/// 2 + 2 → 4
fn merge_picture(ui: &mut Ui, view: &View<'_>) {
    const SIDE: f32 = 52.0;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), SIDE + 8.0));
    let at = |place: f32| rect.center() + vec2(place * (SIDE + 34.0), -2.0);
    for (place, tile) in [(-1.0, Tile::TWO), (0.0, Tile::TWO), (1.0, Tile::FOUR)] {
        tiles::paint_one(
            ui.painter(),
            view.look,
            tile,
            Rect::from_center_size(at(place), Vec2::splat(SIDE)),
        );
    }
    for (place, sign) in [(-0.5, "+"), (0.5, "→")] {
        ui.painter().text(
            at(place),
            Align2::CENTER_CENTER,
            sign,
            Weight::SemiBold.at(18.0),
            view.look.dim_text,
        );
    }
}

pub(super) fn keys(ui: &mut Ui, view: &mut View<'_>) {
    let bindings = &view.app.settings().keys;
    view.note(ui, Text::KeysAdvice);
    view.group(ui, |ui, view| {
        for &command in Command::ALL.iter().filter(|it| it.is_available()) {
            let keys = Keymap(bindings).names(command, ui.ctx().os()).join("  ");
            match Keymap::can_change(command) {
                true => view
                    .row(ui, Row::new(command.name(), Sheet::NewKey(command)).quiet().value(keys)),
                false if !keys.is_empty() => view.row(ui, Row::label(command.name()).value(keys)),
                false => {}
            }
        }
    });
    let reset = (!bindings.is_empty()).then(|| Setting::Keys(KeyBindings::new()));
    view.button(ui, Button::when(Text::ResetKeys, reset));
    if IS_PAGE {
        view.note(ui, Text::GamepadAdvice);
    }
}
