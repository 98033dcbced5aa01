//! Parts of the screen that are painted from memory in frames where only tiles move.
//!
//! egui lays everything out in every frame, and the panels take far longer than the board.

use std::sync::Arc;

use egui::{Rect, Shape, Ui, WidgetRect, epaint::ClippedShape, text::LayoutJob};
use twenty48_core::sort_by_key;

use super::{
    view::View,
    widgets::{texts_measured_in, within},
};

/// What a part last painted, its controls, and the texts that it laid out.
struct Recording {
    rect: Rect,
    shapes: Vec<ClippedShape>,
    controls: Vec<WidgetRect>,
    texts: Vec<Arc<LayoutJob>>,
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
        // egui forgets a text's shaping after one frame without it, and the next whole frame would
        // have to redo it all.
        ctx.fonts_mut(|fonts| {
            last.texts.iter().for_each(|job| _ = fonts.layout_job((**job).clone()))
        });
        return;
    }

    let first_shape = ctx.graphics_mut(|graphics| graphics.entry(layer).next_idx().0);
    let first_widget = ctx.viewport(|it| it.this_pass.widgets.get_layer(layer).count());
    let mut texts = texts_measured_in(|| contents(ui, view));
    let shapes: Vec<ClippedShape> =
        ctx.graphics_mut(|it| it.entry(layer).all_entries().skip(first_shape).cloned().collect());
    texts.extend(shapes.iter().filter_map(|it| match &it.shape {
        Shape::Text(text) => Some(Arc::clone(&text.galley.job)),
        _ => None,
    }));
    sort_by_key(&mut texts, Arc::as_ptr);
    texts.dedup_by(|a, b| Arc::ptr_eq(a, b));
    let controls = ctx.viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.get_layer(layer).skip(first_widget);
        widgets.filter(|it| it.enabled && it.sense.interactive()).copied().collect()
    });
    ctx.data_mut(|data| {
        data.insert_temp(id, Arc::new(Recording { rect, shapes, controls, texts }))
    });
}
