//! What the page around the canvas offers, and a desktop window doesn't.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::{back_button::BackButton, gamepad::Gamepads, mirror::Mirror};
use crate::{
    platform::{AccessibilityTree, PageInput},
    storage::Wake,
    text::Text,
};

#[wasm_bindgen]
extern "C" {
    /// In `index.html`. Text in a canvas can't be copied by hand, so this uses a real dialog.
    #[wasm_bindgen(js_name = showForCopying)]
    fn show_for_copying(text: &str, advice: &str, done: &str);
}

pub(crate) struct Page {
    mirror: Mirror,
    back_button: Option<BackButton>,
    gamepads: Option<Gamepads>,
}

impl Page {
    pub(crate) fn attach(wake: Wake) -> Option<Self> {
        Some(Self {
            mirror: Mirror::attach(wake.clone())?,
            back_button: BackButton::attach(wake.clone()),
            gamepads: Gamepads::attach(wake),
        })
    }

    pub(crate) fn take_input(&self) -> Vec<PageInput> {
        let backs = self.back_button.as_ref().map_or(0, BackButton::take_presses);
        let buttons = self.mirror.take_presses().into_iter().map(PageInput::Button);
        let pads = self.gamepads.iter().flat_map(Gamepads::take_presses).map(PageInput::Pad);
        buttons.chain(pads).chain(std::iter::repeat_n(PageInput::Back, backs)).collect()
    }

    /// `depth` is the number of sheets and screens that Back can close.
    pub(crate) fn show(&mut self, tree: AccessibilityTree, depth: usize) {
        self.mirror.show(tree);
        self.back_button.iter().for_each(|button| button.set_depth(depth));
    }

    pub(crate) fn show_for_copying(&self, text: &str) {
        show_for_copying(text, &Text::CopyByHandAdvice.to_string(), &Text::Done.to_string());
    }

    /// Desktop browsers have the function too, but nothing to shake.
    pub(crate) fn can_vibrate(&self) -> bool {
        web_sys::window().map(|window| window.navigator()).is_some_and(|navigator| {
            navigator.max_touch_points() > 0
                && js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
        })
    }

    pub(crate) fn vibrate(&self, time: Duration) {
        if let Some(window) = web_sys::window().filter(|_| self.can_vibrate()) {
            window.navigator().vibrate_with_duration(time.as_millis() as u32);
        }
    }
}
