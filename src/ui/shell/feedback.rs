//! How what happens is shown and told: by motion, sound, vibration and announcements.

use std::time::Duration;

use super::Devices;
use crate::{
    app::App,
    effect::Event,
    platform::Sound,
    ui::{
        announcer::Announcer,
        celebration::Celebration,
        motion::{Motion, slowness},
        sounds::SoundPicker,
    },
};

const VIBRATION: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(super) struct Feedback {
    pub(super) motion: Motion,
    pub(super) rival_motion: Motion,
    pub(super) celebration: Option<Celebration>,
    pub(super) announcer: Announcer,
    sounds: SoundPicker,
}

fn play(sound: Option<Sound>, app: &App, devices: &mut Devices) {
    if let (Some(speaker), Some(sound), false) = (&mut devices.speaker, sound, app.settings().muted)
    {
        speaker.play(sound, app.settings().volume.gain());
    }
}

impl Feedback {
    pub(super) fn observe(
        &mut self,
        events: &[Event],
        app: &App,
        devices: &mut Devices,
        is_hidden: bool,
    ) {
        let (now, slowness) = (app.now(), slowness(app.animation_speed()));
        self.motion.set_time(now);
        self.rival_motion.set_time(now);
        for event in events {
            let is_rivals = matches!(event, Event::RivalPlayed { .. });
            if is_rivals || *event == Event::Switched {
                self.rival_motion.observe(event, slowness);
            }
            if !is_rivals {
                self.motion.observe(event, slowness);
            }
            play(self.sounds.pick(event, now).filter(|_| !is_hidden), app, devices);
        }
        self.announcer.observe(events, app);

        let has_left =
            events.iter().any(|it| matches!(it, Event::Switched | Event::Shown | Event::Undone(_)));
        self.celebration.take_if(|it| has_left || it.next_change(now).is_none());
        if let Some(celebration) = Celebration::of(events, app, slowness > 0.0) {
            self.celebration = Some(celebration);
            devices
                .page
                .iter()
                .filter(|_| app.settings().vibration)
                .for_each(|page| page.vibrate(VIBRATION));
        }
    }

    /// A sound to set the volume by.
    pub(super) fn play_sample(&mut self, app: &App, devices: &mut Devices) {
        play(self.sounds.sample(app.now()), app, devices);
    }

    /// How soon the picture changes by itself.
    pub(super) fn next_change(&self, now: Duration) -> Option<Duration> {
        let is_moving = self.motion.is_running() || self.rival_motion.is_running();
        is_moving.then_some(Duration::ZERO).or_else(|| self.celebration.as_ref()?.next_change(now))
    }
}
