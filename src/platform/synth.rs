//! The sound effects, as samples: soft plucked notes from a pentatonic scale.

use std::f32::consts::TAU;

use twenty48_core::Tile;

pub(super) const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Slide,
    Merge(Tile),
    Win,
    /// A new best, or a tile made for the first time.
    Fanfare,
    GameOver,
}

struct Note {
    /// Steps of the scale above middle C.
    degree: i32,
    start: f32,
    seconds: f32,
    loudness: f32,
}

impl Note {
    fn hertz(&self) -> f32 {
        let semitones =
            12 * self.degree.div_euclid(5) + [0, 2, 4, 7, 9][self.degree.rem_euclid(5) as usize];
        261.63 * (semitones as f32 / 12.0).exp2()
    }

    fn add_to(&self, samples: &mut Vec<f32>, gain: f32) {
        /// Long enough not to click.
        const ATTACK: f32 = 0.005;
        let index = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let (first, length, hertz) = (index(self.start), index(self.seconds), self.hertz());
        samples.resize(samples.len().max(first + length), 0.0);
        for (i, sample) in samples[first..first + length].iter_mut().enumerate() {
            let time = i as f32 / SAMPLE_RATE as f32;
            let envelope = (time / ATTACK).min(1.0) * (1.0 - time / self.seconds).powi(3);
            // The octave above dies away first, as on a struck bar.
            let (sine, cosine) = (TAU * hertz * time).sin_cos();
            *sample += gain * self.loudness * envelope * sine * (1.0 + 0.5 * envelope * cosine);
        }
    }
}

impl Sound {
    pub(super) fn samples(self, gain: f32) -> Vec<f32> {
        /// Higher than this is shrill.
        const TOP_DEGREE: i32 = 17;
        let tune = |degrees: &[i32], start: f32, gap: f32, seconds, loudness| -> Vec<Note> {
            let note =
                |(i, &degree)| Note { degree, start: start + gap * i as f32, seconds, loudness };
            degrees.iter().enumerate().map(note).collect()
        };
        // The tunes wait for the last move's own sound.
        let notes = match self {
            Self::Slide => tune(&[-3], 0.0, 0.0, 0.06, 0.2),
            Self::Merge(tile) => {
                tune(&[(i32::from(tile.exponent()) - 2).min(TOP_DEGREE)], 0.0, 0.0, 0.2, 0.36)
            }
            Self::Win => tune(&[5, 7, 8, 10], 0.15, 0.09, 0.5, 0.26),
            Self::Fanfare => tune(&[5, 8, 10, 8, 10, 13], 0.12, 0.07, 0.42, 0.22),
            Self::GameOver => tune(&[2, 0, -1], 0.15, 0.16, 0.5, 0.28),
        };
        let mut samples = Vec::new();
        notes.iter().for_each(|note| note.add_to(&mut samples, gain));
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_soft_and_free_of_clicks() {
        let merges = Tile::all().map(Sound::Merge);
        for sound in merges.chain([Sound::Slide, Sound::Win, Sound::Fanfare, Sound::GameOver]) {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.6).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < SAMPLE_RATE as usize, "{sound:?}");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
        }
    }

    #[test]
    fn a_merge_rises_with_its_tile() {
        let cycles = |tile| {
            let samples = Sound::Merge(tile).samples(1.0);
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let pitches: Vec<usize> = Tile::all().skip(1).take(17).map(cycles).collect();
        assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
    }
}
