use egui::{Align, Layout, RichText, Ui};

use crate::ui::{
    keys::KEY_GUIDE,
    look::Weight,
    view::View,
    widgets::{heading, note},
};

pub(super) fn help(ui: &mut Ui, view: &mut View<'_>) {
    let goal = view.app.game().shape().goal();
    ui.label(format!(
        "Swipe or press an arrow, and every tile slides that way. Two equal tiles merge into \
         their sum. Make {goal} to win. It helps to keep your largest tile in a corner."
    ));
    note(
        ui,
        view.look,
        "Every game is saved as you play. A best marked * was set with undo or hints.",
    );
    heading(ui, view.look, "Keys");
    for (what, keys) in KEY_GUIDE {
        ui.horizontal(|ui| {
            ui.label(*what);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(*keys).font(Weight::SemiBold.at(13.0)));
            });
        });
    }
}
