//! A challenge to a friend, as a code such as `2048c-4x4-100-0-42-1234-2f0c8a11`: the size, the
//! moves, the seconds (0 for no limit), the seed, the score to beat, and a CRC-32 of all that.

use std::{fmt, str::FromStr};

use crate::{
    formats::ParseError,
    game::{Contest, Game, Limit, Origin},
    rules::Shape,
};

const TAG: &str = "2048c-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    shape: Shape,
    limit: Limit,
    seed: u64,
    to_beat: u64,
}

impl Challenge {
    /// The challenge to do better than `game`, if that is a contest which a seed can repeat.
    pub(crate) fn to_beat(game: &Game) -> Option<Self> {
        let limit = game.contest().filter(|_| game.origin() != Origin::SetUp)?.limit();
        Some(Self { shape: game.shape(), limit, seed: game.dealer().seed, to_beat: game.score() })
    }

    pub(crate) fn game(self) -> Game {
        Game::new(self.shape, self.seed)
            .in_contest(Contest::challenge(self.limit, Some(self.to_beat)))
    }

    /// The code in a link or a message.
    pub(super) fn find(text: &str) -> Option<&str> {
        let code = &text[text.find(TAG)?..];
        code.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next()
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape, limit, seed, to_beat } = self;
        let (moves, seconds) =
            (limit.moves().map_or(0, u32::from), limit.time().map_or(0, u32::from));
        let body = format!("{TAG}{shape}-{moves}-{seconds}-{seed}-{to_beat}");
        let mut checksum = flate2::Crc::new();
        checksum.update(body.as_bytes());
        write!(f, "{body}-{:08x}", checksum.sum())
    }
}

impl FromStr for Challenge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let code = Self::find(text).unwrap_or_default();
        let read = || {
            let [_, shape, moves, seconds, seed, to_beat, _] = *Vec::from_iter(code.splitn(7, '-'))
            else {
                return None;
            };
            let limit = Limit::new(moves.parse().ok(), seconds.parse().ok())?;
            Some(Self {
                shape: shape.parse().ok()?,
                limit,
                seed: seed.parse().ok()?,
                to_beat: to_beat.parse().ok()?,
            })
        };
        // Writing it again checks every field, and the checksum with them.
        let challenge = read().filter(|it| it.to_string().eq_ignore_ascii_case(code));
        challenge.ok_or_else(|| {
            ParseError::new(text, "challenge", "it was cut short or changed on its way")
        })
    }
}
