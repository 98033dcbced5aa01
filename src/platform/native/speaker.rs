//! Plays sounds through miniaudio, which finds the system's audio library when it runs.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

use crate::platform::{Sound, synth::SAMPLE_RATE};

/// A running device burns CPU on silence, so it is stopped after this long without a sound.
const LINGER: Duration = Duration::from_secs(3);

pub(crate) struct Speaker(mpsc::Sender<(Sound, f32)>);

impl Speaker {
    pub(crate) fn new() -> Self {
        let (sender, sounds) = mpsc::channel();
        thread::spawn(move || serve(&sounds));
        Self(sender)
    }

    pub(crate) fn play(&mut self, sound: Sound, gain: f32) {
        _ = self.0.send((sound, gain));
    }
}

/// The audio systems to try. ALSA without a sound card, and JACK without a server, would print errors.
fn backends() -> impl Iterator<Item = Backend> {
    use Backend::*;
    let has_card = std::fs::read_dir("/dev/snd").is_ok_and(|devices| {
        devices.flatten().any(|it| it.file_name().as_encoded_bytes().starts_with(b"pcm"))
    });
    let first = [Wasapi, DSound, WinMm, CoreAudio, Sndio, Audio4, Oss, PulseAudio];
    first.into_iter().chain(has_card.then_some(Alsa))
}

/// Opens the device at the first sound. With no device it returns, and the sounds go nowhere.
fn serve(sounds: &mpsc::Receiver<(Sound, f32)>) -> Option<()> {
    const _: () = assert!(SAMPLE_RATE == 44_100);
    let mut first = sounds.recv().ok()?;
    let mix = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let playing = Arc::clone(&mix);
    // Each audio system is tried in a context of its own. In a shared one, miniaudio may free a
    // pointer that a failed attempt left there.
    let context =
        backends().find_map(|it| ContextBuilder::new().preferred_backends([it]).build().ok())?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .sample_rate(SampleRate::Sr44100)
        .playback_channels(1)
        .with_callback(move |_, output| {
            let mut mix = playing.lock().unwrap_or_else(PoisonError::into_inner);
            output.fill_with(|| mix.pop_front().unwrap_or(0.0));
        })
        .ok()?;
    loop {
        device.device_start().ok()?;
        let later = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        for (sound, gain) in std::iter::once(first).chain(later) {
            let samples = sound.samples(gain);
            let mut mix = mix.lock().unwrap_or_else(PoisonError::into_inner);
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
        }
        device.device_stop().ok()?;
        first = sounds.recv().ok()?;
    }
}
