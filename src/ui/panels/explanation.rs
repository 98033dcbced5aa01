//! Why one move is worse than another: the sentence, and the board after each.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use twenty48_engine::Explanation;

use crate::{
    text::Text,
    ui::{
        board_picture::{self, Geometry},
        fonts::Weight,
        motion::Motion,
        phrases,
        view::View,
        widgets::{GAP, fitted, paint_text},
    },
};

const LARGEST_BOARD: f32 = 150.0;
const CAPTION_HEIGHT: f32 = 26.0;

/// With `was_played` false, the worse move is only one that the player might make.
pub(in crate::ui) fn explain(
    ui: &mut Ui,
    view: &View<'_>,
    explanation: &Explanation,
    was_played: bool,
) {
    view.body(ui, phrases::why(explanation));
    outcomes(ui, view, explanation, was_played);
}

pub(super) fn outcomes(ui: &mut Ui, view: &View<'_>, explanation: &Explanation, was_played: bool) {
    let Explanation { worse, better, .. } = *explanation;
    let worse =
        if was_played { Text::YouPlayed { name: worse } } else { Text::AfterMove { name: worse } };
    let captions = [(worse, view.look.bad()), (Text::BetterIs { name: better }, view.look.good())];

    let half = (ui.available_width() - GAP) / 2.0;
    let room = vec2(half.min(LARGEST_BOARD), LARGEST_BOARD);
    let geometry = Geometry::fitting(explanation.board.shape(), room, ui.pixels_per_point());
    let (id, rect) =
        ui.allocate_space(vec2(ui.available_width(), geometry.size().y + CAPTION_HEIGHT));
    let halves = [rect.with_max_x(rect.left() + half), rect.with_min_x(rect.right() - half)];
    for ((outcome, (caption, colour)), rect) in
        explanation.outcomes().iter().zip(captions).zip(halves)
    {
        let centre = rect.center_top() + vec2(0.0, geometry.size().y / 2.0);
        let place =
            board_picture::paint(ui, view.look, &Motion::default(), outcome, geometry, centre, 0.0);
        board_picture::mark(
            ui.painter(),
            view.look,
            outcome,
            &explanation.marks(outcome),
            geometry,
            place,
        );
        show_caption(ui, &caption, colour, rect.with_min_y(place.bottom()));
        let response = ui.interact(rect, id.with(caption.to_string()), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    }
}

fn show_caption(ui: &Ui, caption: &Text, colour: Color32, room: Rect) {
    let galley = fitted(ui, &caption.to_string(), Weight::SemiBold, 13.0, room.size());
    paint_text(ui.painter(), galley, Align2::CENTER_BOTTOM, room, colour);
}
