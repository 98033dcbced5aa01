//! A challenge to a friend, as a code. `2048c-4x4-100-0-42-1234-2f0c8a11` has the size, the moves,
//! the seconds (0 for no limit), the seed, the score to beat, and a CRC-32 of all that. A sprint's
//! code starts with `2048s-`, and has the size, the tile, the seed and the milliseconds to beat.

use std::{fmt, str::FromStr};

use twenty48_core::{Contest, Game, Limit, Origin, ParseError, Shape, Tile};

use crate::causes;

const SCORE_TAG: &str = "2048c";
const SPRINT_TAG: &str = "2048s";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Score(Limit, u64),
    /// With the time in milliseconds.
    Sprint(Tile, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    shape: Shape,
    seed: u64,
    goal: Goal,
}

impl Challenge {
    /// The challenge to do better than `game`, if that is a contest which a seed can repeat.
    pub fn to_beat(game: &Game) -> Option<Self> {
        let goal = match game.contest().filter(|_| game.origin() != Origin::SetUp)? {
            Contest::Sprint { target, .. } => {
                Goal::Sprint(target, game.sprint_time()?.as_millis() as u64)
            }
            contest => Goal::Score(contest.limit()?, game.score()),
        };
        Some(Self { shape: game.shape(), seed: game.dealer().seed, goal })
    }

    pub fn game(self) -> Game {
        Game::new(self.shape, self.seed).in_contest(match self.goal {
            Goal::Score(limit, score) => Contest::challenge(limit, Some(score)),
            Goal::Sprint(target, millis) => Contest::sprint(target, Some(millis)),
        })
    }

    /// The code in a link or a message.
    pub(super) fn find(text: &str) -> Option<&str> {
        let start = [SCORE_TAG, SPRINT_TAG].iter().find_map(|tag| text.find(&format!("{tag}-")))?;
        text[start..].split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next()
    }

    fn from_fields(code: &str) -> Option<Self> {
        let (shape, seed, goal) = match *Vec::from_iter(code.splitn(7, '-')) {
            [SCORE_TAG, shape, moves, seconds, seed, score, _] => {
                let limit = Limit::new(moves.parse().ok(), seconds.parse().ok())?;
                (shape, seed, Goal::Score(limit, score.parse().ok()?))
            }
            [SPRINT_TAG, shape, tile, seed, millis, _] => {
                let target = Tile::from_value(tile.parse().ok()?)?;
                (shape, seed, Goal::Sprint(target, millis.parse().ok()?))
            }
            _ => return None,
        };
        Some(Self { shape: shape.parse().ok()?, seed: seed.parse().ok()?, goal })
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape, seed, goal } = *self;
        let body = match goal {
            Goal::Score(limit, score) => {
                let (moves, seconds) =
                    (limit.moves().map_or(0, u32::from), limit.time().map_or(0, u32::from));
                format!("{SCORE_TAG}-{shape}-{moves}-{seconds}-{seed}-{score}")
            }
            Goal::Sprint(target, millis) => {
                format!("{SPRINT_TAG}-{shape}-{target}-{seed}-{millis}")
            }
        };
        let mut checksum = flate2::Crc::new();
        checksum.update(body.as_bytes());
        write!(f, "{body}-{:08x}", checksum.sum())
    }
}

impl FromStr for Challenge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let code = Self::find(text).unwrap_or_default();
        // Writing it again checks every field, and the checksum with them.
        let challenge =
            Self::from_fields(code).filter(|it| it.to_string().eq_ignore_ascii_case(code));
        challenge.ok_or_else(|| ParseError(causes::not_a_challenge(text)))
    }
}
