//! What covers the board at a win and at the end.

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::{
    look::Weight,
    phrases,
    sheets::{Online, Sheet},
    view::{Intent, View},
    widgets::Button,
};
use crate::{
    app::Action,
    game::Origin,
    session::{GameAction, Outcome},
    sync::OnlineAction,
};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, board: Rect, rounding: f32) {
    let (Some(outcome), opacity @ 0.01..) =
        (view.app.outcome().filter(|_| view.app.is_playing()), view.motion.overlay_opacity())
    else {
        return;
    };
    let (game, look) = (view.app.game(), view.look);
    let (title, detail) = phrases::ending(view.app, outcome);

    // A thin board has no room for the message, which then reaches past it.
    let room = ui.max_rect();
    let title_size = (board.width() * 0.11).min(board.height() * 0.2).clamp(28.0, 60.0).round();
    // A contest's headlines are longer.
    let title_size = if game.contest().is_some() { title_size.min(38.0) } else { title_size };
    let width = (board.width() * 0.55)
        .clamp(if game.contest().is_some() { 280.0 } else { 250.0 }, 320.0)
        .min(room.width() - 24.0);
    let offer_height = if outcome == Outcome::Over { 34.0 } else { 0.0 };
    let content =
        Rect::from_center_size(board.center(), vec2(width, title_size * 1.2 + 90.0 + offer_height));
    let mut ui = ui.new_child(
        UiBuilder::new()
            .id_salt("overlay")
            .max_rect(content)
            .layout(Layout::top_down(Align::Center)),
    );
    ui.multiply_opacity(opacity);
    ui.painter().rect_filled(board, rounding, look.page.gamma_multiply(0.45));
    let card = content.expand2(vec2(12.0, 14.0) * title_size / 28.0).intersect(room);
    ui.painter().add(look.shadow().as_shape(card, 16));
    ui.painter().rect(card, 16.0, look.panel, look.edge, egui::StrokeKind::Inside);

    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(RichText::new(title).font(Weight::Heavy.at(title_size)).color(look.text));
    ui.label(RichText::new(detail).font(Weight::Regular.at(15.0)).color(look.dim_text));
    ui.add_space(14.0);
    let (new_game, id) = (Button::new("New game"), view.app.at());
    match outcome {
        Outcome::Won => {
            let keep_going = Button::new("Keep going").primary().tip("Enter");
            view.buttons(
                &mut ui,
                [(new_game.tip("N"), GameAction::NewGame), (keep_going, GameAction::KeepGoing)],
            );
        }
        Outcome::Over if game.contest().is_none() => {
            let undo = (Button::new("Undo move").tip("U"), GameAction::UndoMove);
            view.buttons(&mut ui, [undo, (new_game.primary().tip("Enter"), GameAction::NewGame)]);
            let review = Button::link("Review this game").tip("R");
            ui.add_enabled_ui(game.can_undo(), |ui| {
                view.button(ui, review, Action::ShowReview(id))
            });
        }
        Outcome::Over => contest_buttons(&mut ui, view),
    }
}

fn contest_buttons(ui: &mut Ui, view: &mut View<'_>) {
    let (app, id) = (view.app, view.app.at());
    let (again, share) = match app.game().match_code() {
        Some(_) => (
            ("Rematch", OnlineAction::Rematch.into()),
            (Button::new("Standings"), Online::Standings.into()),
        ),
        None => (
            ("Again", GameAction::NewGame.into()),
            (Button::new("Share").tip("copies a text"), Intent::ShareResult),
        ),
    };
    let review =
        (Button::new("Review").name("Review this game").tip("R"), Action::ShowReview(id).into());
    view.buttons(ui, [(Button::new(again.0).primary().tip("Enter"), again.1), review, share]);
    if app.origin() == Origin::Dealt && app.player().name().is_empty() {
        view.button(ui, Button::link("Add your name"), Sheet::name(app));
    } else {
        view.button(ui, Button::link("Back to classic"), GameAction::PlayClassic);
    }
}
