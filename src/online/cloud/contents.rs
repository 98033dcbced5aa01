//! What the cloud save holds besides items, and the texts that a write needs because of that: the parts
//! of long games, and the copies of games that earlier releases kept for older ones.

use std::collections::BTreeSet;

use twenty48_core::Timestamp;
use twenty48_protocol::{MAX_BODY_BYTES, SaveItem, SaveWrite};
use twenty48_save::{
    player::{CloudCursor, Collection, Epoch, GameId, Item, ItemKey, PartId},
    storage::cloud::{self, Content, Parts, STOP_TEXT, StoredItem},
};

/// A write ends with the text that takes it past this.
const WRITE_BYTES: usize = MAX_BODY_BYTES / 8;

pub(super) struct Contents {
    cursor: CloudCursor,
    /// The parts that have been read or written since the program started.
    parts: Parts,
    /// Whether reading began at revision 0, so that those are all.
    has_all_parts: bool,
    old_copies: BTreeSet<GameId>,
    has_stop_text: bool,
}

/// What a text adds to the player's items.
pub(super) enum Incoming {
    Item(Item),
    /// The cloud save doesn't count as having these until they are there in today's form.
    Old(Vec<Item>),
    Nothing,
    /// It needs a part that was read before the program started, so reading has begun again.
    Restarted,
}

/// One write.
#[derive(Default)]
pub(super) struct Batch {
    texts: Vec<SaveItem>,
    bytes: usize,
    /// Those that are whole in the cloud save after it.
    items: Vec<Item>,
    new_parts: Parts,
    stale_parts: Vec<PartId>,
    old_copies: Vec<GameId>,
}

impl Batch {
    fn push(&mut self, key: String, value: Option<String>) {
        self.bytes += value.as_ref().map_or(0, String::len);
        self.texts.push(SaveItem { key, value });
    }

    const fn room(&self) -> usize {
        SaveWrite::MAX_ITEMS - self.texts.len()
    }

    /// Half of the room is kept for removing the parts of a long game.
    pub(super) const fn is_full(&self) -> bool {
        self.bytes > WRITE_BYTES || self.room() <= SaveWrite::MAX_ITEMS / 2
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    pub(super) const fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) const fn item_count(&self) -> usize {
        self.items.len()
    }

    pub(super) fn take_texts(&mut self) -> Vec<SaveItem> {
        std::mem::take(&mut self.texts)
    }
}

impl Contents {
    pub(super) fn new(cursor: CloudCursor) -> Self {
        let (parts, old_copies) = Default::default();
        Self {
            has_all_parts: cursor.revision == 0,
            cursor,
            parts,
            old_copies,
            has_stop_text: false,
        }
    }

    pub(super) const fn epoch(&self) -> Epoch {
        self.cursor.epoch
    }

    pub(super) const fn revision(&self) -> u64 {
        self.cursor.revision
    }

    pub(super) const fn latest_time(&self) -> Timestamp {
        self.cursor.latest
    }

    /// Where a restart may go on from. While old copies remain there is no such place, since it would
    /// have to find them again.
    pub(super) fn cursor_to_save(&self) -> Option<&CloudCursor> {
        self.old_copies.is_empty().then_some(&self.cursor)
    }

    pub(super) fn read(&mut self, content: Content, collection: &Collection) -> Incoming {
        match content {
            Content::Item(stored) => return self.join(stored, collection),
            Content::Old(copy_of, items) => {
                self.old_copies.extend(copy_of);
                return Incoming::Old(items);
            }
            Content::Part(id, Some(part)) => {
                self.cursor.parts.insert(id);
                self.parts.insert(id, part);
            }
            Content::Part(id, None) => self.forget_part(id),
            Content::Stop => self.has_stop_text = true,
            Content::Nothing => {}
        }
        Incoming::Nothing
    }

    fn forget_part(&mut self, id: PartId) {
        self.cursor.parts.remove(&id);
        self.parts.remove(&id);
    }

    fn join(&mut self, stored: StoredItem, collection: &Collection) -> Incoming {
        let ours = stored.has_parts().then(|| collection.item(stored.item_key())).flatten();
        let own_parts = ours.map(|item| StoredItem::split(item).1).unwrap_or_default();
        match stored.join(|id| own_parts.get(id).or(self.parts.get(id))) {
            Some(item) => Incoming::Item(item),
            None if self.has_all_parts => Incoming::Nothing,
            None => {
                *self =
                    Self::new(CloudCursor { revision: 0, parts: BTreeSet::new(), ..self.cursor });
                Incoming::Restarted
            }
        }
    }

    /// Notes that all up to `revision` is merged in, and the latest time in it.
    pub(super) fn advance(&mut self, revision: u64, latest: Option<Timestamp>) {
        self.cursor.revision = revision;
        self.cursor.latest = self.cursor.latest.max(latest.unwrap_or_default());
    }

    /// Adds an item to a write, or as many of its parts as there is room for.
    pub(super) fn add(&self, batch: &mut Batch, item: Item) {
        let (stored, parts) = StoredItem::split(item.clone());
        for (&id, part) in parts.iter().filter(|(id, _)| !self.cursor.parts.contains(id)) {
            batch.push(cloud::part_key(id), Some(part.text()));
            batch.new_parts.insert(id, part.clone());
            if batch.is_full() {
                return;
            }
        }
        batch.push(stored.key(), Some(stored.text()));
        if let ItemKey::Game(game) = item.key() {
            let known = self.cursor.parts.range(PartId(game, 0)..=PartId(game, u64::MAX));
            for &id in known.filter(|id| !parts.contains_key(id)).take(batch.room()) {
                batch.push(cloud::part_key(id), None);
                batch.stale_parts.push(id);
            }
        }
        batch.items.push(item);
    }

    /// The old copies of the games that the cloud save has in today's form.
    pub(super) fn needless_copies(&self, collection: &Collection) -> impl Iterator<Item = GameId> {
        let is_there = |&id: &GameId| collection.synced_in(ItemKey::Game(id)) == Some(self.epoch());
        self.old_copies.iter().copied().filter(is_there)
    }

    /// A write that removes some of those. It is empty if there are none.
    pub(super) fn removal(&self, collection: &Collection) -> Batch {
        let mut batch = Batch::default();
        let count = if self.has_stop_text { SaveWrite::MAX_ITEMS } else { 1 };
        for id in self.needless_copies(collection).take(count) {
            batch.push(cloud::old_copy_key(id), (!self.has_stop_text).then(|| STOP_TEXT.into()));
            batch.old_copies.push(id);
        }
        batch
    }

    pub(super) fn note_written(
        &mut self,
        batch: Batch,
        revision: u64,
        collection: &mut Collection,
    ) {
        self.advance(revision, batch.items.iter().filter_map(Item::latest_time).max());
        self.cursor.parts.extend(batch.new_parts.keys());
        self.parts.extend(batch.new_parts);
        batch.stale_parts.into_iter().for_each(|id| self.forget_part(id));
        self.has_stop_text |= !batch.old_copies.is_empty();
        self.old_copies.retain(|id| !batch.old_copies.contains(id));
        batch.items.iter().for_each(|item| collection.note_synced(item, self.cursor.epoch));
    }
}
