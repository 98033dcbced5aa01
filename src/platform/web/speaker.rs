//! Plays sounds through Web Audio.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::platform::{Sound, synth::SAMPLE_RATE};

/// A running context burns CPU on silence, so it is suspended after this long without a sound.
const LINGER_MILLIS: u32 = 3_000;

pub(crate) struct Speaker {
    context: Option<AudioContext>,
    /// Replacing it cancels it.
    _suspension: Option<Timeout>,
}

impl Speaker {
    pub(crate) const fn new() -> Self {
        Self { context: None, _suspension: None }
    }

    pub(crate) fn play(&mut self, sound: Sound, gain: f32) {
        // Before a gesture the browser would hold the sounds back, and then play them all at once.
        let activation = web_sys::window().map(|window| window.navigator().user_activation());
        if activation.is_some_and(|it| it.is_undefined() || it.has_been_active()) {
            _ = self.start(&sound.samples(gain));
        }
    }

    fn start(&mut self, samples: &[f32]) -> Result<(), JsValue> {
        let context = self.context.take().map_or_else(AudioContext::new, Ok)?;
        self.context = Some(context.clone());
        _ = context.resume()?;
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        self._suspension = Some(Timeout::new(LINGER_MILLIS, move || _ = context.suspend()));
        source.start()
    }
}
