//! What has been entered in each form, and what that asks for.

use twenty48_core::{
    Level, Limit, Mode, MoveLimit, ParseError, Shape, Tile, TimeLimit, parse_seed,
};
use twenty48_protocol::Credentials;
use twenty48_save::player::Player;

use crate::{
    app::App,
    platform::page_server,
    play::GameAction,
    text::{self, Text},
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct BoardForm {
    pub(in crate::ui) shape: Shape,
    pub(in crate::ui) seed: String,
}

impl BoardForm {
    pub(in crate::ui) const fn new(shape: Shape) -> Self {
        Self { shape, seed: String::new() }
    }

    pub(in crate::ui) fn start(&self) -> Result<GameAction, ParseError> {
        Ok(match self.seed.trim() {
            "" => GameAction::PickShape(self.shape),
            seed => GameAction::StartSeeded(self.shape, parse_seed(seed)?),
        })
    }
}

/// A player who is stuck early waits for the AI to play the rest.
const LONGEST_RACE: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum ContestKind {
    Moves,
    Time,
    Sprint,
    Race,
}

/// The tiles that a sprint can be to: the board's goal and the four below it.
pub(in crate::ui) fn targets(shape: Shape) -> impl DoubleEndedIterator<Item = Tile> {
    let goal = shape.goal().exponent();
    (goal.saturating_sub(4).max(3)..=goal).filter_map(Tile::from_exponent)
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct ContestForm {
    pub(in crate::ui) kind: ContestKind,
    pub(in crate::ui) shape: Shape,
    pub(in crate::ui) level: Level,
    pub(in crate::ui) target: Option<Tile>,
    pub(in crate::ui) moves: String,
    pub(in crate::ui) seconds: String,
}

impl ContestForm {
    /// Filled in like the game on the board, where that fits.
    pub(in crate::ui) fn new(kind: ContestKind, like: Mode, shape: Shape) -> Self {
        let moves = if kind == ContestKind::Race { "300" } else { "100" }.into();
        let mut form =
            Self { kind, shape, level: Level::Easy, target: None, moves, seconds: "60".into() };
        match (kind, like) {
            (ContestKind::Race, Mode::Race(level, moves)) => {
                (form.level, form.moves) = (level, moves.count().to_string())
            }
            (ContestKind::Sprint, Mode::Sprint(target)) => form.target = Some(target),
            (ContestKind::Moves, Mode::Challenge(Limit::Moves(moves))) => {
                form.moves = moves.count().to_string()
            }
            (ContestKind::Moves, Mode::Challenge(Limit::Time(time))) => {
                (form.kind, form.seconds) = (ContestKind::Time, u32::from(time).to_string());
            }
            _ => {}
        }
        form
    }

    pub(in crate::ui) const fn title(&self) -> Text {
        match self.kind {
            ContestKind::Moves | ContestKind::Time => Text::Challenges,
            ContestKind::Sprint => Text::Sprint,
            ContestKind::Race => Text::RaceTheAi,
        }
    }

    pub(in crate::ui) fn target(&self) -> Tile {
        let chosen = targets(self.shape).find(|&it| Some(it) == self.target);
        chosen.or(targets(self.shape).nth_back(2)).unwrap_or(self.shape.goal())
    }

    pub(in crate::ui) fn mode(&self) -> Result<Mode, String> {
        let moves = || self.moves.parse::<MoveLimit>().map_err(text::refusal);
        Ok(match self.kind {
            ContestKind::Moves => Mode::Challenge(Limit::Moves(moves()?)),
            ContestKind::Time => Mode::Challenge(Limit::Time(
                self.seconds.parse::<TimeLimit>().map_err(text::refusal)?,
            )),
            ContestKind::Sprint => Mode::Sprint(self.target()),
            ContestKind::Race => {
                let moves = moves().ok().filter(|&it| u32::from(it) <= LONGEST_RACE);
                Mode::Race(
                    self.level,
                    moves.ok_or(Text::RaceTooLong { count: LONGEST_RACE.into() })?,
                )
            }
        })
    }

    pub(in crate::ui) fn start(&self) -> Result<GameAction, String> {
        Ok(GameAction::Start(self.mode()?, self.shape))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct PasswordForm {
    pub(in crate::ui) password: String,
    pub(in crate::ui) new_password: String,
    pub(in crate::ui) repeated: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct SignInForm {
    pub(in crate::ui) address: String,
    pub(in crate::ui) is_new: bool,
    pub(in crate::ui) credentials: Credentials,
    pub(in crate::ui) repeated: String,
}

impl SignInForm {
    pub(in crate::ui) fn new(app: &App) -> Self {
        let offered = app
            .player()
            .invitation(app.timestamp())
            .and_then(|it| it.server.clone())
            .or_else(page_server);
        let name = app.player().account().map(|account| account.name.clone()).unwrap_or_default();
        Self {
            address: offered.map(|it| it.to_string()).unwrap_or_default(),
            is_new: false,
            credentials: Credentials { name, password: String::new() },
            repeated: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct MatchForm {
    pub(in crate::ui) is_joining: bool,
    pub(in crate::ui) shape: Shape,
    pub(in crate::ui) moves: String,
    pub(in crate::ui) code: String,
}

impl MatchForm {
    pub(in crate::ui) fn new(shape: Shape) -> Self {
        Self { is_joining: false, shape, moves: "100".into(), code: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct NameForm {
    pub(in crate::ui) text: String,
    /// For a player who is to be added, and not for the current one.
    pub(in crate::ui) is_new: bool,
}

impl NameForm {
    pub(in crate::ui) fn rename(player: &Player) -> Self {
        Self { text: player.name().as_str().into(), is_new: false }
    }

    pub(in crate::ui) const fn title(&self) -> Text {
        if self.is_new { Text::AddPlayer } else { Text::YourName }
    }
}
