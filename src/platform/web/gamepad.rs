//! Gamepads with the standard layout. Browsers send no events for their buttons, so they are
//! polled for as long as one is connected.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc, time::Duration};

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use twenty48_save::storage::Wake;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};
use web_time::Instant;

use crate::platform::{PadButton, PageInput};

const POLL_MILLIS: u32 = 12;

/// A held button repeats as a key does: after a wait, and then at this pace.
const REPEAT_AFTER: Duration = Duration::from_millis(400);
const REPEAT_EVERY: Duration = Duration::from_millis(60);

/// A stick counts once it is this far out, and again only after it has come back to `STICK_REST`.
const STICK_PUSH: f64 = 0.6;
const STICK_REST: f64 = 0.3;

/// With their numbers in the standard layout.
const BUTTONS: [(u32, PadButton); 11] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftBumper),
    (5, PadButton::RightBumper),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];

fn connected() -> Vec<Gamepad> {
    let pads = web_sys::window().and_then(|window| window.navigator().get_gamepads().ok());
    let pads = pads.iter().flat_map(|pads| pads.iter()).filter(|pad| pad.is_object());
    pads.map(Gamepad::unchecked_from_js)
        .filter(|pad| pad.mapping() == GamepadMappingType::Standard)
        .collect()
}

#[derive(Default)]
struct State {
    held: BTreeSet<PadButton>,
    /// The direction that the stick was pushed in, until it is let go.
    stick: Option<PadButton>,
    /// The last button to go down, while it is held, and when it next repeats.
    repeating: Option<(PadButton, Instant)>,
    presses: Vec<PageInput>,
    polling: Option<Interval>,
}

impl State {
    fn poll(&mut self) {
        let (mut held, mut stick) = (BTreeSet::new(), [0.0; 2]);
        for pad in connected() {
            let (buttons, axes) = (pad.buttons(), pad.axes());
            let is_down = |number| {
                let button = buttons.get(number);
                button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
            };
            held.extend(BUTTONS.into_iter().filter(|it| is_down(it.0)).map(|it| it.1));
            stick = [0, 1].map(|axis| stick[axis] + axes.get(axis as u32).as_f64().unwrap_or(0.0));
        }
        let [x, y] = stick;
        let pushed = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => PadButton::Right,
            (true, false, _) => PadButton::Left,
            (false, _, true) => PadButton::Down,
            (false, _, false) => PadButton::Up,
        };
        let least = if self.stick.is_some() { STICK_REST } else { STICK_PUSH };
        self.stick = (x.abs().max(y.abs()) > least).then(|| self.stick.unwrap_or(pushed));
        held.extend(self.stick);

        let now = Instant::now();
        for &button in held.difference(&self.held) {
            self.presses.push(PageInput::Pad { button, is_repeat: false });
            self.repeating = Some((button, now + REPEAT_AFTER));
        }
        self.repeating.take_if(|(button, _)| !held.contains(button));
        if let Some((button, due)) = self.repeating.as_mut().filter(|(_, due)| *due <= now) {
            self.presses.push(PageInput::Pad { button: *button, is_repeat: true });
            *due = now + REPEAT_EVERY;
        }
        self.held = held;
    }
}

pub(super) struct Gamepads {
    state: Rc<RefCell<State>>,
    _listeners: [EventListener; 2],
}

impl Gamepads {
    pub(super) fn attach(wake: Wake) -> Option<Self> {
        let (window, state) = (web_sys::window()?, Rc::new(RefCell::new(State::default())));
        let shared = Rc::clone(&state);
        let follow_connections = move || {
            let (state, wake) = (Rc::clone(&shared), wake.clone());
            let poll = move || {
                state.borrow_mut().poll();
                if !state.borrow().presses.is_empty() {
                    wake();
                }
            };
            shared.borrow_mut().polling =
                (!connected().is_empty()).then(|| Interval::new(POLL_MILLIS, poll));
        };
        follow_connections();
        let _listeners = ["gamepadconnected", "gamepaddisconnected"].map(|event| {
            let follow_connections = follow_connections.clone();
            EventListener::new(&window, event, move |_| follow_connections())
        });
        Some(Self { state, _listeners })
    }

    pub(super) fn take_presses(&self) -> Vec<PageInput> {
        std::mem::take(&mut self.state.borrow_mut().presses)
    }
}
