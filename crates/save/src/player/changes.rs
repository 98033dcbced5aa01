//! Which parts of a player the save lacks, and which the cloud save lacks.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use super::{Epoch, ItemKey};

/// A part of a player that is saved by itself. The order is that of saving: a window that sees a
/// player's game has then seen the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PlayerPart {
    Profile,
    Account,
    Item(ItemKey),
}

#[derive(Default)]
pub(super) struct Changes {
    /// Rises with every change to an item, so that views know when to look again.
    count: u64,
    unsaved: BTreeSet<PlayerPart>,
    /// For each item that hasn't changed since the cloud save had it, the epoch in which it did.
    synced: BTreeMap<ItemKey, Epoch>,
    /// All other items, and those of earlier epochs.
    unsynced: BTreeSet<ItemKey>,
    epoch: Epoch,
}

impl Changes {
    pub(super) const fn count(&self) -> u64 {
        self.count
    }

    pub(super) fn note_change(&mut self, key: ItemKey) {
        self.count += 1;
        self.unsaved.insert(PlayerPart::Item(key));
        self.synced.remove(&key);
        self.unsynced.insert(key);
    }

    pub(super) fn note_removal(&mut self, key: ItemKey) {
        self.note_change(key);
        self.unsynced.remove(&key);
    }

    pub(super) fn note_synced(&mut self, key: ItemKey, epoch: Epoch) {
        if self.synced_in(key) < Some(epoch) {
            self.synced.insert(key, epoch);
            self.unsaved.insert(PlayerPart::Item(key));
        }
        if epoch >= self.epoch {
            self.unsynced.remove(&key);
        }
    }

    pub(super) fn set_epoch(&mut self, epoch: Epoch) {
        if mem::replace(&mut self.epoch, epoch) != epoch {
            let stale = self.synced.iter().filter(|&(_, &synced)| synced < epoch);
            self.unsynced.extend(stale.map(|(&key, _)| key));
        }
    }

    pub(super) fn synced_in(&self, key: ItemKey) -> Option<Epoch> {
        self.synced.get(&key).copied()
    }

    pub(super) const fn unsynced(&self) -> &BTreeSet<ItemKey> {
        &self.unsynced
    }

    pub(super) const fn unsaved(&self) -> &BTreeSet<PlayerPart> {
        &self.unsaved
    }

    pub(super) fn set_unsaved(&mut self, part: PlayerPart, is_unsaved: bool) {
        match is_unsaved {
            true => self.unsaved.insert(part),
            false => self.unsaved.remove(&part),
        };
    }

    pub(super) fn take_unsaved(&mut self) -> BTreeSet<PlayerPart> {
        mem::take(&mut self.unsaved)
    }
}
