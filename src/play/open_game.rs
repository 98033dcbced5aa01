//! The game on the board: an unpacked copy of one version of a record, kept equal to it.

use twenty48_core::{Game, Splits, Timestamp};
use twenty48_save::player::{GameId, GameRef, Player, Version};

/// What has become of the game's record since the board last looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Update {
    Nothing,
    /// The board now shows moves that were made elsewhere.
    Moved,
    /// It has a new version, which went another way.
    Forked,
    Gone,
}

pub(super) struct OpenGame {
    at: GameRef,
    game: Game,
    /// Of the player's collection and of this record, when they were last looked at.
    change_count: Option<u64>,
    version_count: usize,
    /// Whether the last move was made in this window.
    moved_here: bool,
    /// Empty unless the game is a sprint. Working them out replays the game.
    splits: Splits,
}

fn splits(game: &Game) -> Splits {
    game.sprint_target().map(|_| game.splits()).unwrap_or_default()
}

impl OpenGame {
    pub(super) fn open(at: GameRef, player: &mut Player) -> Option<Self> {
        let game = player.collection.open(at, None)?;
        let version_count = player.collection.library().record(at.id)?.versions().len();
        Some(Self {
            splits: splits(&game),
            at,
            game,
            change_count: None,
            version_count,
            moved_here: false,
        })
    }

    pub(super) fn add(id: GameId, game: Game, player: &mut Player, now: Timestamp) -> Self {
        let at = player.collection.put(id, Version::new(game.transcript(), now, None));
        Self {
            splits: splits(&game),
            at,
            game,
            change_count: None,
            version_count: 1,
            moved_here: false,
        }
    }

    pub(super) const fn at(&self) -> GameRef {
        self.at
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) const fn splits(&self) -> &Splits {
        &self.splits
    }

    pub(super) const fn moved_here(&self) -> bool {
        self.moved_here
    }

    /// Lets `change` at the game, and stores the game if it returns `true`.
    pub(super) fn edit(
        &mut self,
        player: &mut Player,
        now: Timestamp,
        change: impl FnOnce(&mut Game) -> bool,
    ) -> bool {
        let (moves, changed) = (self.game.moves(), change(&mut self.game));
        if changed {
            self.at = player.update_game(self.at, &self.game, now);
            self.splits = splits(&self.game);
            self.moved_here |= self.game.moves() != moves;
        }
        changed
    }

    pub(super) fn update(&mut self, player: &mut Player) -> Update {
        let count = Some(player.collection.change_count());
        if std::mem::replace(&mut self.change_count, count) == count {
            return Update::Nothing;
        }
        let (library, ours) = (player.collection.library(), self.game.transcript());
        let Some(at) = library.find(self.at.id, &ours) else { return Update::Gone };
        let versions = library.record(at.id).map_or(&[][..], |record| record.versions());
        let has_forked =
            versions.len() > std::mem::replace(&mut self.version_count, versions.len());
        if versions[at.version].game != ours {
            let Some(game) = player.collection.open(at, Some(&self.game)) else {
                return Update::Gone;
            };
            (self.splits, self.game) = (splits(&game), game);
        }
        self.at = at;
        if (self.game.now(), self.game.dealer(), self.game.contest().and_then(|it| it.rival()))
            != (ours.now, ours.seed, ours.contest.and_then(|it| it.rival()))
        {
            self.moved_here &= self.game.now() == ours.now;
            Update::Moved
        } else if has_forked {
            Update::Forked
        } else {
            Update::Nothing
        }
    }
}
