//! A backup of a whole device, and whose its games become when it is restored.

use serde::{Deserialize, Serialize};
use twenty48_core::{Day, Timestamp, set_of};

use super::{
    Collection, Dailies, Device, GameId, GameRef, Item, Learning, Name, PlayerId, Record, Scores,
    SettingChanges, additions::add_backed_up,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerBackup {
    pub(crate) name: Name,
    /// The game that was on the board.
    pub(crate) current: Option<GameId>,
    pub(crate) items: Vec<Item>,
}

/// It holds no accounts, and so no sign-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub(crate) settings: SettingChanges,
    /// The one who was playing comes first.
    pub(crate) players: Vec<PlayerBackup>,
}

/// What became of a backup's games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct RestoreSummary {
    /// New here, or further along than the copy that was here.
    pub restored: u64,
    pub known: u64,
    /// The players whom it gave any games.
    pub owners: Vec<Name>,
    /// The game that the current player had on the board.
    pub current: Option<GameRef>,
}

impl PlayerBackup {
    pub(crate) fn records(&self) -> impl Iterator<Item = &Record> {
        self.items.iter().filter_map(Item::record)
    }

    fn is_empty(&self) -> bool {
        self.items.iter().all(|item| match item {
            Item::Game(record) => record.is_deleted(),
            Item::Scores(scores) => *scores == Scores::default(),
            Item::Dailies(dailies) => *dailies == Dailies::default(),
            Item::Learning(learning) => *learning == Learning::default(),
        })
    }

    /// Returns where the game is that was on the board.
    fn add_to(
        self,
        collection: &mut Collection,
        today: Day,
        summary: &mut RestoreSummary,
    ) -> Option<GameRef> {
        let (is_unused, mut records) = (collection.is_empty(), Vec::new());
        let ids = set_of(self.records().map(|record| record.id));
        for item in self.items {
            match item {
                Item::Game(record) => records.push(record),
                Item::Scores(_) => _ = collection.merge(item),
                Item::Learning(learning) => {
                    _ = collection.edit_learning(|it| it.add_missing(learning))
                }
                Item::Dailies(mut dailies) => {
                    dailies.retain(|day, theirs| match collection.dailies().attempt(day) {
                        Some(ours) => ours.game == theirs.game,
                        // Only a player who has nothing yet is surely the one who made the backup.
                        None if day >= today && !is_unused => false,
                        None => theirs.finished || ids.contains(&theirs.game),
                    });
                    collection.merge(Item::Dailies(dailies));
                }
            }
        }
        let mut current = None;
        for record in records {
            let (is_current, changes) =
                (self.current == Some(record.id), collection.change_count());
            let Some(game) = add_backed_up(collection, record) else { continue };
            match collection.change_count() == changes {
                true => summary.known += 1,
                false => summary.restored += 1,
            }
            current = current.or(is_current.then_some(game));
        }
        current
    }
}

impl Backup {
    /// Running contests are left out, since a copy of one could be played ahead.
    pub fn of(device: &Device) -> Self {
        let wanted = |item: Item| {
            let Item::Game(record) = item else { return Some(item) };
            let is_running =
                record.versions().iter().any(|it| it.game.phase().is_running_contest());
            (!record.is_blank() && !record.is_deleted() && !is_running)
                .then(|| Item::Game(record.without_tombstones()))
        };
        let others = device.players().filter(|&(id, _)| id != device.player_id());
        let players = [device.player()].into_iter().chain(others.map(|(_, player)| player));
        let players = players.map(|player| PlayerBackup {
            name: player.name().clone(),
            current: player.bookmarked().map(|game| game.id),
            items: player.collection.items().filter_map(wanted).collect(),
        });
        Self { settings: device.setting_changes().portable(), players: players.collect() }
    }

    /// Adds what the device lacks, and changes nothing that it has.
    pub fn restore(self, device: &mut Device, now: Timestamp) -> RestoreSummary {
        device.edit_preferences(|it| it.settings.add_missing(self.settings.portable()));
        let mut summary = RestoreSummary::default();
        let mut owners = Vec::new();
        for backup in self.players.into_iter().filter(|it| !it.name.is_empty() || !it.is_empty()) {
            let owner = owner_of(&backup, &owners, device, now);
            owners.push(owner);
            let (is_playing, before) = (owner == device.player_id(), summary.restored);
            let player = device.player_or_new(owner);
            let current = backup.add_to(&mut player.collection, Day::of(now), &mut summary);
            if is_playing {
                summary.current = current;
            }
            if summary.restored > before {
                summary.owners.push(player.name().clone());
            }
        }
        summary
    }
}

/// The player of that name, or else the one who has most of its games, or else a new one.
/// Those that are `taken` have been given another player's games.
fn owner_of(
    backup: &PlayerBackup,
    taken: &[PlayerId],
    device: &mut Device,
    now: Timestamp,
) -> PlayerId {
    let likeness = device.players().filter(|(id, _)| !taken.contains(id)).map(|(id, player)| {
        let is_here = |record: &&Record| {
            let ours = player.collection.library().record(record.id);
            // Anyone may have opened a game's file, and deleted it again.
            let may_be_theirs = player.name().is_empty() || backup.name.is_empty();
            record.is_own()
                && ours.is_some_and(|it| it.is_own() || it.is_deleted() && may_be_theirs)
        };
        let (is_guest, has_name) =
            (player.name().is_empty(), player.name().key() == backup.name.key());
        let is_unused = taken.is_empty() && is_guest && player.collection.is_empty();
        (
            (
                has_name && !is_guest,
                backup.records().filter(is_here).count(),
                has_name || is_unused,
            ),
            id,
        )
    });
    let Some((_, id)) = likeness.filter(|&(it, _)| it > (false, 0, false)).max() else {
        return device.add_player(backup.name.clone(), now);
    };
    let player = device.player_or_new(id);
    if player.name().is_empty() && player.collection.is_empty() && !backup.name.is_empty() {
        player.edit_profile(|profile| profile.name.set(backup.name.clone(), now));
    }
    id
}
