//! The high scores of everyone who plays on this device. They outlast their games' records.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{Bests, Dailies, GameId};
use crate::{
    game::{Game, Mode, Origin, Timestamp},
    rules::Shape,
};

/// Only a player's best shows. The second takes its place if the first is signed over to another.
const KEPT_PER_PLAYER: usize = 2;

/// Empty for a player who gave none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Name(String);

impl Name {
    pub(crate) const MAX_CHARS: usize = 16;

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        let name: String =
            words.chars().filter(|it| !it.is_control()).take(Self::MAX_CHARS).collect();
        Self(name.trim().into())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_empty() { "No name" } else { &self.0 })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HighScore {
    pub(crate) game: GameId,
    pub(crate) name: Name,
    pub(crate) score: u64,
    pub(crate) assisted: bool,
    pub(crate) at: Timestamp,
}

/// Each list has the highest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Leaderboard(BTreeMap<(Shape, Mode), Vec<HighScore>>);

impl Leaderboard {
    /// Enters the game's score as it stands, if that counts. Returns whether anything changed.
    pub(crate) fn credit(&mut self, id: GameId, game: &Game, name: &Name, at: Timestamp) -> bool {
        let (score, assisted) = (game.score(), game.help().is_assisted());
        if game.origin() != Origin::Dealt || game.help().ai_within(game.moves()) || score == 0 {
            return false;
        }
        // Whoever makes a move in another's game doesn't take its score.
        let signed = self.entry(id).map(|entry| &entry.name).filter(|name| !name.0.is_empty());
        let name = signed.unwrap_or(name).clone();
        self.enter((game.shape(), game.mode()), HighScore { game: id, name, score, assisted, at })
    }

    /// Puts another name to a finished game's score.
    pub(crate) fn sign(&mut self, id: GameId, game: &Game, name: &Name, at: Timestamp) {
        self.0
            .values_mut()
            .flatten()
            .filter(|it| it.game == id)
            .for_each(|it| (it.name, it.at) = (name.clone(), at));
        self.credit(id, game, name, at);
    }

    fn enter(&mut self, key: (Shape, Mode), entry: HighScore) -> bool {
        let list = self.0.entry(key).or_default();
        let is_news = |old: &HighScore| {
            entry.score > old.score
                || entry.score == old.score && entry.name != old.name && entry.at > old.at
        };
        if !list.iter().filter(|old| old.game == entry.game).all(is_news) {
            return false;
        }
        let (game, name) = (entry.game, entry.name.clone());
        list.retain(|old| old.game != game);
        list.push(entry);
        list.sort_by_key(|it| (Reverse(it.score), it.at));
        let mut own = 0;
        list.retain(|it| {
            own += usize::from(it.name.is(&name));
            own <= KEPT_PER_PLAYER || !it.name.is(&name)
        });
        list.iter().any(|it| it.game == game)
    }

    /// `dailies` are those of both. Where two windows each played one first, the earlier counts.
    pub(crate) fn merge(&mut self, other: &Self, dailies: &Dailies) {
        for (&key, list) in &other.0 {
            list.iter().for_each(|entry| _ = self.enter(key, entry.clone()));
        }
        if let Some(list) = self.0.get_mut(&(Shape::CLASSIC, Mode::Daily)) {
            list.retain(|entry| dailies.is_first_attempt(entry.game));
        }
    }

    /// Enters, with no name, any best from a save that had no leaderboard.
    pub(crate) fn adopt(&mut self, bests: &Bests) {
        for (shape, best) in bests.iter() {
            let (score, assisted) = (best.score(), best.is_marked());
            if self.standings(shape, Mode::Classic).next().map_or(0, |top| top.score) < score {
                let (name, at) = Default::default();
                self.enter(
                    (shape, Mode::Classic),
                    HighScore { game: GameId(0), name, score, assisted, at },
                );
            }
        }
    }

    /// Each player's best, the highest first.
    pub(crate) fn standings(&self, shape: Shape, mode: Mode) -> impl Iterator<Item = &HighScore> {
        let list = self.0.get(&(shape, mode)).map_or(&[][..], Vec::as_slice);
        let is_first = move |&(i, it): &(usize, &HighScore)| {
            !list[..i].iter().any(|higher| higher.name.is(&it.name))
        };
        list.iter().enumerate().filter(is_first).map(|(_, it)| it)
    }

    pub(crate) fn entry(&self, id: GameId) -> Option<&HighScore> {
        self.0.values().flatten().find(|it| it.game == id)
    }

    /// The shapes and modes that have a score.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (Shape, Mode)> {
        self.0.keys().copied()
    }
}
