//! Dragging along a slider or a chart, without taking a scroll that only starts on it.

use egui::{Id, Pos2, Rect, Response, Sense, Ui};

/// In points: how far a finger goes before its direction is clear.
const SLOP: f32 = 8.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Touch {
    /// There is none, or it is a scroll.
    #[default]
    Elsewhere,
    Undecided,
    Scrubbing,
}

/// Returns the place that is being tapped or dragged to.
pub(super) fn scrub(ui: &Ui, rect: Rect, id: Id) -> (Response, Option<Pos2>) {
    if !ui.input(|input| input.has_touch_screen()) {
        let response = ui.interact(rect, id, Sense::click_and_drag());
        let place = response.interact_pointer_pos();
        return (response, place);
    }
    // A drag that this doesn't sense goes to the scroll area under it.
    let response = ui.interact(rect, id, Sense::click());
    let (is_new, origin, place) = ui.input(|input| {
        (
            input.pointer.primary_pressed(),
            input.pointer.press_origin(),
            input.pointer.interact_pos(),
        )
    });
    let travel = origin.zip(place).map(|(origin, place)| place - origin);
    let touch = match (ui.data(|data| data.get_temp(id)).unwrap_or_default(), travel) {
        (_, None) => Touch::Elsewhere,
        _ if is_new && response.contains_pointer() && ui.is_enabled() => Touch::Undecided,
        (Touch::Undecided, Some(travel)) if travel.length() >= SLOP => {
            if travel.x.abs() > travel.y.abs() { Touch::Scrubbing } else { Touch::Elsewhere }
        }
        (touch, _) => touch,
    };
    ui.data_mut(|data| data.insert_temp(id, touch));
    let is_meant = touch == Touch::Scrubbing || response.clicked_by(egui::PointerButton::Primary);
    (response, place.filter(|_| is_meant))
}
