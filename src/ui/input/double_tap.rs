//! Keeps the second tap of a double tap from landing on whatever the first one opened.

use egui::{Context, Event, Plugin, Pos2, RawInput};

/// In seconds and points: how far apart the two taps of a double tap may be. Nobody reads a new
/// screen and aims at it sooner than this.
const LONGEST_GAP: f64 = 0.6;
const WIDEST_GAP: f32 = 40.0;

#[derive(Default)]
pub(in crate::ui) struct DoubleTapGuard {
    /// The place and time of a tap that changed the screen.
    first_tap: Option<(Pos2, f64)>,
    /// A press was dropped, so its release goes too.
    is_dropping: bool,
}

impl DoubleTapGuard {
    /// To be called when this frame's input has changed what is on the screen.
    pub(in crate::ui) fn note_new_screen(ctx: &Context) {
        let tap = ctx.input(|input| {
            Some((input.pointer.interact_pos().filter(|_| input.pointer.any_click())?, input.time))
        });
        ctx.plugin_or_default::<Self>().lock().first_tap = tap;
    }
}

impl Plugin for DoubleTapGuard {
    fn debug_name(&self) -> &'static str {
        "double tap guard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.time());
        self.first_tap.take_if(|(_, time)| now - *time > LONGEST_GAP);
        input.events.retain(|event| {
            let Event::PointerButton { pos, pressed, .. } = *event else { return true };
            if pressed {
                self.is_dropping =
                    self.first_tap.is_some_and(|(at, _)| at.distance(pos) < WIDEST_GAP);
            }
            !self.is_dropping
        });
    }
}
