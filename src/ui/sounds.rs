//! Which events make a sound.

use std::time::Duration;

use twenty48_core::Tile;

use crate::{effect::Event, platform::Sound, play::Outcome};

/// Sounds closer than this would only add up to a louder one.
const GAP: Duration = Duration::from_millis(30);
const AI_GAP: Duration = Duration::from_millis(400);

/// The AI merges on nearly every move. Smaller tiles than this go by in silence.
const SMALLEST_AI_MERGE: u64 = 32;

#[derive(Default)]
pub(super) struct SoundPicker {
    last_at: Option<Duration>,
    last_tune_at: Option<Duration>,
}

impl SoundPicker {
    pub(super) fn pick(&mut self, event: &Event, now: Duration) -> Option<Sound> {
        let by_ai = |tile: Option<_>| Some((Sound::Merge(tile.filter(notable)?), AI_GAP));
        let (sound, gap) = match event {
            Event::Played { step, ai_pace } => {
                let merged = step.merges().map(|(_, tile)| tile).max();
                if ai_pace.is_some() {
                    by_ai(merged)?
                } else {
                    (merged.map_or(Sound::Slide, Sound::Merge), GAP)
                }
            }
            Event::AiFastForwarded { new_top_tile } => by_ai(*new_top_tile)?,
            Event::Undone(_) | Event::Rewound(_) | Event::Replayed { pace: None, .. } => {
                (Sound::Slide, GAP)
            }
            Event::Reached(_) => return self.tune(Sound::Fanfare, now),
            Event::Ended(Outcome::Won) => return self.tune(Sound::Win, now),
            Event::Ended(Outcome::Over) => return self.tune(Sound::GameOver, now),
            _ => return None,
        };
        self.spaced(sound, gap, now)
    }

    /// One move can be a first tile, a new best and a win. Only the first tune plays.
    fn tune(&mut self, tune: Sound, now: Duration) -> Option<Sound> {
        (self.last_tune_at.replace(now) != Some(now)).then_some(tune)
    }

    /// A sample for setting the volume by.
    pub(super) fn sample(&mut self, now: Duration) -> Option<Sound> {
        self.spaced(Sound::Merge(Tile::FOUR), 3 * GAP, now)
    }

    fn spaced(&mut self, sound: Sound, gap: Duration, now: Duration) -> Option<Sound> {
        self.last_at.is_none_or(|last| now >= last + gap).then(|| {
            self.last_at = Some(now);
            sound
        })
    }
}

fn notable(tile: &Tile) -> bool {
    tile.value() >= SMALLEST_AI_MERGE
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Direction, Game, testing::position};

    use super::*;

    /// The sounds of a second in which the same move is made every 50 ms.
    fn sounds_of(code: &str, by_ai: bool) -> Vec<Sound> {
        let pace = Duration::from_millis(50);
        let mut game = Game::from_position(position(code), 0);
        game.play(Direction::Right);
        let event = Event::Played {
            step: game.last_step().unwrap().into(),
            ai_pace: by_ai.then_some(pace),
        };
        let mut picker = SoundPicker::default();
        (0..20).filter_map(|turn| picker.pick(&event, pace * turn)).collect()
    }

    #[test]
    fn the_player_hears_every_move_and_the_ai_only_some_merges() {
        let merge = |exponent| Sound::Merge(Tile::from_exponent(exponent).unwrap());
        assert_eq!(sounds_of("1000", false), [Sound::Slide; 20]);
        assert_eq!(sounds_of("1166", false), [merge(7); 20]);
        assert_eq!(sounds_of("1100", true), []);
        assert_eq!(sounds_of("1166", true), [merge(7); 3]);
    }
}
