use serde::{Deserialize, Serialize};
use twenty48_core::{Direction, Game};

const LETTERS: &[u8; 4] = b"udlr";

/// A game's moves, a letter to each: `u`, `d`, `l` or `r`. The seed says which tiles follow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct Directions(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("Move {0} is none of u, d, l and r.")]
    Unknown(u64),
    #[error("Move {0} is illegal.")]
    Illegal(u64),
}

impl Directions {
    pub fn of(game: &Game) -> Self {
        Self(game.directions().map(|way| char::from(LETTERS[way as usize])).collect())
    }

    pub const fn count(&self) -> u64 {
        self.0.len() as u64
    }

    /// Whether these are the moves of `earlier`, and perhaps more.
    pub fn extends(&self, earlier: &Self) -> bool {
        self.0.starts_with(&earlier.0)
    }

    /// Makes these moves in a game that has just been dealt.
    pub fn play(&self, mut game: Game) -> Result<Game, BadMove> {
        for (number, letter) in (1..).zip(self.0.bytes()) {
            let way =
                LETTERS.iter().position(|&it| it == letter).ok_or(BadMove::Unknown(number))?;
            if !game.play(Direction::ALL[way]) {
                return Err(BadMove::Illegal(number));
            }
        }
        Ok(game)
    }
}
