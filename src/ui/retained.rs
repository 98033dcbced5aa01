//! Parts of the screen that are painted from memory in frames where only tiles move.
//!
//! egui lays everything out in every frame, and the panels take far longer than the board.

use std::sync::Arc;

use egui::{Rect, Ui, WidgetRect, epaint::ClippedShape};

use super::{view::View, widgets::within};

/// What a part last painted, and its controls.
struct Recording {
    rect: Rect,
    shapes: Vec<ClippedShape>,
    controls: Vec<WidgetRect>,
}

/// Shows `contents` in `rect`. They must not depend on the board's animation.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut View<'_>,
    name: &str,
    rect: Rect,
    contents: impl FnOnce(&mut Ui, &mut View<'_>),
) {
    let ui = &mut within(ui, name, rect);
    let (ctx, id, layer) = (ui.ctx().clone(), ui.make_persistent_id("recording"), ui.layer_id());
    // A tooltip is drawn on another layer, so the part under the pointer is always laid out.
    let is_still = view.only_tiles_move && !ui.rect_contains_pointer(rect);
    let last = ctx.data(|data| data.get_temp::<Arc<Recording>>(id));
    if let Some(last) = last.filter(|last| is_still && last.rect == rect) {
        ctx.graphics_mut(|graphics| {
            let list = graphics.entry(layer);
            last.shapes.iter().for_each(|it| _ = list.add(it.clip_rect, it.shape.clone()));
        });
        // egui finds what a tap hits among the controls of the frame before.
        last.controls.iter().for_each(|it| _ = ui.interact(it.interact_rect, it.id, it.sense));
        return;
    }

    let first_shape = ctx.graphics_mut(|graphics| graphics.entry(layer).next_idx().0);
    let first_widget = ctx.viewport(|it| it.this_pass.widgets.get_layer(layer).count());
    contents(ui, view);
    let shapes =
        ctx.graphics_mut(|it| it.entry(layer).all_entries().skip(first_shape).cloned().collect());
    let controls = ctx.viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.get_layer(layer).skip(first_widget);
        widgets.filter(|it| it.enabled && it.sense.interactive()).copied().collect()
    });
    ctx.data_mut(|data| data.insert_temp(id, Arc::new(Recording { rect, shapes, controls })));
}
