//! Plays sounds through Web Audio, by way of `sound.js`.

use wasm_bindgen::prelude::*;

use crate::platform::{Sound, synth::SAMPLE_RATE};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn play(samples: &[f32], sample_rate: f32) -> Result<(), JsValue>;
}

pub(crate) struct Speaker;

impl Speaker {
    pub(crate) const fn new() -> Self {
        Self
    }

    pub(crate) fn play(&mut self, sound: Sound, gain: f32) {
        _ = play(&sound.samples(gain), SAMPLE_RATE as f32);
    }
}
