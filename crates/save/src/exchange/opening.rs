//! The game that flags or a link ask for.

use twenty48_core::{Board, Cause, Contest, Game, Limit, Shape, parse_seed};

use crate::causes;

/// The game to open with. Whichever it is, the one in progress is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    LastGame,
    /// As if the size had been picked.
    Size(Shape),
    Seeded(Shape, u64),
    Position(Board, Option<u64>),
}

impl Opening {
    pub(super) const PARAMETERS: [&str; 5] = ["size", "seed", "position", "moves", "seconds"];

    pub fn new(
        size: Option<Shape>,
        seed: Option<u64>,
        position: Option<Board>,
    ) -> Result<Self, Cause> {
        Ok(match (size, seed, position) {
            (Some(size), _, Some(board)) if size != board.shape() => {
                return Err(causes::size_mismatch(size, board.shape()));
            }
            (_, seed, Some(board)) => Self::Position(board, seed),
            (size, Some(seed), None) => Self::Seeded(size.unwrap_or(Shape::CLASSIC), seed),
            (Some(size), None, None) => Self::Size(size),
            (None, None, None) => Self::LastGame,
        })
    }

    /// From a link's parameters, with the limit that makes it a challenge.
    pub fn from_parameters(
        get: impl Fn(&str) -> Option<String>,
    ) -> Result<(Self, Option<Limit>), Cause> {
        let [size, seed, position, moves, seconds] = Self::PARAMETERS.map(get);
        let size = size.as_deref().map(str::parse).transpose()?;
        let seed = seed.as_deref().map(parse_seed).transpose()?;
        let position = position.as_deref().map(str::parse).transpose()?;
        let moves = moves.as_deref().map(str::parse).transpose()?;
        let limit = Limit::new(moves, seconds.as_deref().map(str::parse).transpose()?);
        Ok((Self::new(size, seed, position)?, limit))
    }

    /// The game to start, where there is none to resume.
    pub fn new_game(self, limit: Option<Limit>, random: u64) -> Game {
        let game = match self {
            Self::LastGame => Game::dealt(Shape::CLASSIC, random),
            Self::Size(shape) => Game::dealt(shape, random),
            Self::Seeded(shape, seed) => Game::new(shape, seed),
            Self::Position(board, seed) => Game::from_position(board, seed.unwrap_or(random)),
        };
        limit.into_iter().fold(game, |game, limit| game.in_contest(Contest::challenge(limit, None)))
    }
}
