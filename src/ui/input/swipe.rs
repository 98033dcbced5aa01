//! Swipes, by finger or by mouse.

use std::collections::BTreeSet;

use egui::{Context, Event, Id, PointerButton, Pos2, Rect, TouchId, TouchPhase};
use twenty48_core::Direction;

/// In points.
const DISTANCE: f32 = 25.0;

const OPEN_AREA: &str = "open to swipes";

#[derive(Default)]
pub(in crate::ui) struct Swipe {
    /// Where the pointer went down, until that has made its one move.
    start: Option<Pos2>,
    fingers: BTreeSet<TouchId>,
}

impl Swipe {
    /// Lets a swipe start on the controls in `rect`, which still take a tap. It holds for one frame.
    pub(in crate::ui) fn allow_over(ctx: &Context, rect: Rect) {
        let frame = ctx.cumulative_frame_nr();
        ctx.data_mut(|data| data.insert_temp(Id::unique(OPEN_AREA), (rect, frame)));
    }

    /// Gives the direction as soon as the pointer has gone far enough, without waiting for it to lift.
    pub(in crate::ui) fn observe(&mut self, ctx: &Context, event: &Event) -> Option<Direction> {
        match *event {
            Event::Touch { id, phase: TouchPhase::Start, .. } => _ = self.fingers.insert(id),
            Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, .. } => {
                _ = self.fingers.remove(&id)
            }
            Event::WindowFocused(false) => self.fingers.clear(),
            _ => {}
        }
        // Two fingers are a pinch or a pan, and what is left of that after one lifts is no swipe.
        if self.fingers.len() > 1 {
            self.start = None;
            return None;
        }
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                let on_control =
                    ctx.interactive_rects_last_pass().iter().any(|it| it.contains(pos));
                let open: Option<(Rect, u64)> =
                    ctx.data(|data| data.get_temp(Id::unique(OPEN_AREA)));
                let is_open = open.is_some_and(|(rect, frame)| {
                    rect.contains(pos) && frame + 1 >= ctx.cumulative_frame_nr()
                });
                self.start = (!on_control || is_open).then_some(pos);
                None
            }
            Event::PointerMoved(pos) => {
                let direction = direction(self.start?, pos)?;
                self.start = None;
                Some(direction)
            }
            Event::PointerButton {
                pos, button: PointerButton::Primary, pressed: false, ..
            } => direction(self.start.take()?, pos),
            Event::Touch { phase: TouchPhase::Cancel, .. } | Event::WindowFocused(false) => {
                self.start = None;
                None
            }
            _ => None,
        }
    }
}

fn direction(from: Pos2, to: Pos2) -> Option<Direction> {
    let way = to - from;
    (way.length() >= DISTANCE).then(|| {
        match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    })
}
