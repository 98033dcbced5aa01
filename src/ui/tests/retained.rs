//! Frames in which only tiles move. They need a context with no screen reader, so not the harness's.

use egui::{
    Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2, epaint::ClippedShape, pos2,
};
use twenty48_core::Shape;
use twenty48_save::exchange::Opening;

use super::{DESKTOP, PHONE, button, stroke};
use crate::{
    app::tests::{FRAME, Machine},
    ui::shell::{Devices, Shell},
};

struct Plain {
    ctx: Context,
    shell: Shell,
    machine: Machine,
    size: Vec2,
}

impl Plain {
    /// In the frame after a move's first.
    fn sliding(size: Vec2) -> Self {
        let (ctx, machine) = (Context::default(), Machine::repeatable());
        let shell =
            Shell::new(&ctx, machine.open(Opening::Seeded(Shape::CLASSIC, 42)), Devices::default());
        let mut window = Self { ctx, shell, machine, size };
        for keys in [&[][..]; 30].into_iter().chain([&[Key::ArrowLeft, Key::ArrowDown][..], &[]]) {
            window.machine.wait(FRAME);
            window.frame(keys.iter().flat_map(|&key| stroke(key, key, Modifiers::NONE)));
        }
        window
    }

    /// What it paints, and the number of widgets that it laid out.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> (Vec<ClippedShape>, usize) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let input =
            RawInput { screen_rect, events: events.into_iter().collect(), ..RawInput::default() };
        let mut widgets = 0;
        let mut output = self.ctx.run_ui(input, |ui| {
            self.shell.frame(ui);
            widgets = ui.ctx().viewport(|it| it.this_pass.widgets.get_layer(ui.layer_id()).count());
        });
        output.textures_delta.clear();
        (output.shapes, widgets)
    }
}

#[test]
fn a_frame_of_a_slide_lays_out_less_and_looks_the_same() {
    for size in [DESKTOP, PHONE] {
        let mut window = Plain::sliding(size);
        let (light, whole) = (window.frame([]), window.frame([Event::PointerGone]));
        assert!(light.1 < whole.1, "{} and {} widgets", light.1, whole.1);
        assert!(light.0 == whole.0);
    }
}

#[test]
fn the_panels_texts_stay_shaped_for_the_next_whole_frame() {
    let mut window = Plain::sliding(DESKTOP);
    let galleys = |shapes: Vec<ClippedShape>| {
        Vec::from_iter(shapes.into_iter().filter_map(|it| match it.shape {
            egui::Shape::Text(text) if text.galley.text() == "New game" => Some(text.galley),
            _ => None,
        }))
    };
    let before = galleys(window.frame([Event::PointerGone]).0);
    (0..3).for_each(|_| _ = window.frame([]));
    assert!(std::sync::Arc::ptr_eq(&before[0], &galleys(window.frame([Event::PointerGone]).0)[0]));
}

#[test]
fn a_tap_in_the_middle_of_a_slide_hits_its_button() {
    let mut window = Plain::sliding(PHONE);
    let (moves, undo) = (window.shell.app.game().moves(), pos2(120.0, 805.0));
    window.frame([]);
    window.frame([Event::PointerMoved(undo), button(undo, true)]);
    window.frame([button(undo, false)]);
    assert_eq!(window.shell.app.game().moves(), moves - 1);
}
