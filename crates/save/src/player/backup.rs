//! A backup of a whole device, and whose its games become when it is restored.

use serde::{Deserialize, Serialize};
use twenty48_core::Timestamp;

use super::{Device, GameId, Item, Name, PlayerId, Record, SettingChanges};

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
    /// These were deleted here since, and stay deleted.
    pub deleted: u64,
    /// The players whom it gave any games.
    pub owners: Vec<Name>,
    /// The game that the current player had on the board.
    pub current: Option<GameId>,
}

impl PlayerBackup {
    pub(crate) fn records(&self) -> impl Iterator<Item = &Record> {
        self.items.iter().filter_map(Item::record)
    }
}

impl Backup {
    /// Running contests are left out, since a copy of one could be played ahead.
    pub fn of(device: &Device) -> Self {
        let is_wanted = |item: &Item| match item {
            Item::Game(record) => {
                !record.is_blank()
                    && !record.versions().iter().any(|it| it.game.phase().is_running_contest())
            }
            Item::Scores(_) | Item::Dailies(_) | Item::Learning(_) => true,
        };
        let others = device.players().filter(|&(id, _)| id != device.player_id());
        let players = [device.player()].into_iter().chain(others.map(|(_, player)| player));
        let players = players.map(|player| PlayerBackup {
            name: player.name().clone(),
            current: player.bookmarked().map(|game| game.id),
            items: player.collection.items().filter(is_wanted).collect(),
        });
        Self { settings: device.setting_changes().portable(), players: players.collect() }
    }

    pub fn restore(self, device: &mut Device, now: Timestamp) -> RestoreSummary {
        device.edit_preferences(|it| it.settings.merge(self.settings.portable()));
        let mut summary = RestoreSummary::default();
        let mut owners = Vec::new();
        for backup in self.players {
            let owner = owner_of(&backup, &owners, device, now);
            owners.push(owner);
            summary.current =
                backup.current.filter(|_| owner == device.player_id()).or(summary.current);
            let (player, restored) = (device.player_or_new(owner), summary.restored);
            for item in backup.items {
                let game = if let Item::Game(record) = &item {
                    record.versions().first().map(|it| (record.id, it.game.clone()))
                } else {
                    None
                };
                let changed = player.collection.merge(item);
                match game.map(|(id, game)| player.collection.library().find(id, &game)) {
                    Some(Some(_)) if changed => summary.restored += 1,
                    Some(Some(_)) => summary.known += 1,
                    Some(None) => summary.deleted += 1,
                    None => {}
                }
            }
            summary.owners.extend((summary.restored > restored).then(|| player.name().clone()));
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
    if player.name().is_empty() && !backup.name.is_empty() {
        player.edit_profile(|profile| profile.name.set(backup.name.clone(), now));
    }
    id
}
