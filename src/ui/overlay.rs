//! What covers the board at a win and at the end.

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::{look::Weight, view::View, widgets::Button};
use crate::{
    app::{Action, Outcome},
    formats::with_separators,
};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, board: Rect, rounding: f32) {
    let (Some(outcome), opacity @ 0.01..) =
        (view.app.outcome().filter(|_| view.app.is_playing()), view.motion.overlay_opacity())
    else {
        return;
    };
    let (game, look) = (view.app.game(), view.look);
    let top_tile = game.board().top_tile().unwrap_or(game.shape().goal());
    let by_ai = view.app.is_ai_running();
    let points = format!("{} points", with_separators(game.score()));
    let (title, detail) = match outcome {
        Outcome::Won if by_ai => ("The AI wins!", format!("It made {top_tile}")),
        Outcome::Won => ("You win!", format!("You made {top_tile}")),
        Outcome::Over if game.has_goal() => ("Game over", format!("{points}, top tile {top_tile}")),
        Outcome::Over => ("Game over", points),
    };

    // A thin board has no room for the message, which then reaches past it.
    let room = ui.max_rect();
    let title_size = (board.width() * 0.11).min(board.height() * 0.2).clamp(28.0, 60.0).round();
    let width = (board.width() * 0.55).clamp(250.0, 320.0).min(room.width() - 24.0);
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
    let new_game = Button::new("New game");
    let buttons = match outcome {
        Outcome::Won => [
            (new_game.tip("N"), Action::NewGame),
            (Button::new("Keep going").primary().tip("Enter"), Action::KeepGoing),
        ],
        Outcome::Over => [
            (Button::new("Undo move").tip("U"), Action::UndoMove),
            (new_game.primary().tip("Enter"), Action::NewGame),
        ],
    };
    view.buttons(&mut ui, buttons);
    if outcome == Outcome::Over {
        let review = Button::link("Review this game").tip("R");
        view.button(&mut ui, review, Action::ShowReview(view.app.game_id()));
    }
}
