//! Gives each open sheet or screen an entry in the browser's history, so that Back closes it.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use twenty48_save::storage::Wake;
use web_sys::History;

/// An entry's state is the number of things that were open in it.
fn depth(history: &History) -> usize {
    history.state().ok().and_then(|state| state.as_f64()).map_or(0, |depth| depth as usize)
}

#[derive(Default)]
struct State {
    depth: Cell<usize>,
    presses: Cell<usize>,
    /// The page itself is going back, which the browser reports just like a press.
    is_rewinding: Cell<bool>,
}

pub(super) struct BackButton {
    history: History,
    state: Rc<State>,
    _listener: EventListener,
}

impl BackButton {
    pub(super) fn attach(wake: Wake) -> Option<Self> {
        let window = web_sys::window()?;
        let history = window.history().ok()?;
        let state = Rc::new(State { depth: depth(&history).into(), ..State::default() });
        let (shared, watched) = (Rc::clone(&state), history.clone());
        let _listener = EventListener::new(&window, "popstate", move |_| {
            let steps = shared.depth.replace(depth(&watched)).saturating_sub(depth(&watched));
            if !shared.is_rewinding.take() {
                shared.presses.update(|presses| presses + steps);
            }
            wake();
        });
        Some(Self { history, state, _listener })
    }

    pub(super) fn take_presses(&self) -> usize {
        self.state.presses.take()
    }

    pub(super) fn set_depth(&self, wanted: usize) {
        let State { depth, presses, is_rewinding } = &*self.state;
        if is_rewinding.get() || presses.get() > 0 {
            return;
        }
        if wanted < depth.get() {
            is_rewinding
                .set(self.history.go_with_delta(wanted as i32 - depth.get() as i32).is_ok());
        }
        while depth.get() < wanted && self.history.push_state(&(depth.get() + 1).into(), "").is_ok()
        {
            depth.update(|depth| depth + 1);
        }
    }
}
