//! A player's items as the named texts of the cloud save.
//!
//! A long game's earlier moves go in parts of their own, named by their content. So each text fits in a
//! request, and playing on sends only the latest moves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twenty48_core::Chunk;

use super::format::SaveFile;
use crate::{
    DataVersion,
    player::{GameId, Item, ItemKey, Name, PartId},
};

/// 20,000 moves, which take about 120 KB with their times.
const CHUNKS_PER_PART: u64 = 10;

/// Releases up to version 5 take the removal of a `game-…` text for the deletion of that game. They stop
/// syncing when they meet this text, so it replaces one copy for good before any other is removed.
pub const STOP_TEXT: &str = "(version:6,format:6)";

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Part(Vec<Chunk>);

pub type Parts = BTreeMap<PartId, Part>;

#[derive(Serialize, Deserialize)]
struct StoredPart<T> {
    format: u32,
    moves: T,
}

/// An item without the moves that are in parts.
#[derive(Serialize, Deserialize)]
pub struct StoredItem {
    format: u32,
    item: Item,
    /// For each transcript of a game, the checksums of its parts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parts: Vec<Vec<u64>>,
}

/// What the text under a key is.
pub enum Content {
    Item(StoredItem),
    /// `None` for one that is removed or damaged.
    Part(PartId, Option<Part>),
    /// In the format of version 4, with the game if it is under a `game-…` key.
    Old(Option<GameId>, Vec<Item>),
    Stop,
    /// It is removed or damaged, or isn't ours.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat;

fn to_text(value: &impl Serialize) -> String {
    crate::to_ron(value, None)
}

pub fn part_key(PartId(game, checksum): PartId) -> String {
    format!("moves-{:016x}-{checksum:016x}", game.0)
}

pub fn old_copy_key(game: GameId) -> String {
    format!("game-{:016x}", game.0)
}

impl Part {
    pub fn text(&self) -> String {
        to_text(&StoredPart { format: DataVersion::CURRENT.in_save(), moves: self })
    }
}

impl StoredItem {
    pub fn split(mut item: Item) -> (Self, Parts) {
        let (mut lists, mut parts) = (Vec::new(), Parts::new());
        if let Item::Game(record) = &mut item {
            let id = record.id;
            for game in record.transcripts_mut() {
                // Parts end at fixed move numbers, so that folding the oldest moves changes only the first.
                let first = game.start().moves / Chunk::TURNS + 1;
                let (mut list, mut rest) = (Vec::new(), Vec::new());
                for (number, chunk) in (first..).zip(game.take_chunks()) {
                    rest.push(chunk);
                    if number % CHUNKS_PER_PART == 0 {
                        let checksum = Chunk::checksum(&rest);
                        parts.insert(PartId(id, checksum), Part(std::mem::take(&mut rest)));
                        list.push(checksum);
                    }
                }
                game.restore_chunks(&Vec::from_iter(&rest));
                lists.push(list);
            }
        }
        let lists = if parts.is_empty() { Vec::new() } else { lists };
        (Self { format: DataVersion::CURRENT.in_save(), item, parts: lists }, parts)
    }

    pub const fn item_key(&self) -> ItemKey {
        self.item.key()
    }

    pub const fn has_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    pub fn key(&self) -> String {
        match self.item.key() {
            ItemKey::Game(id) => format!("record-{:016x}", id.0),
            ItemKey::Scores => "best-scores".into(),
            ItemKey::Dailies => "dailies".into(),
            ItemKey::Learning => "learning".into(),
        }
    }

    pub fn text(&self) -> String {
        to_text(self)
    }

    /// The whole item, unless `find` lacks one of its parts.
    pub fn join<'a>(mut self, find: impl Fn(&PartId) -> Option<&'a Part>) -> Option<Item> {
        if let Item::Game(record) = &mut self.item {
            let id = record.id;
            for (game, list) in record.transcripts_mut().zip(self.parts) {
                let parts = list.into_iter().map(|checksum| find(&PartId(id, checksum)));
                let parts = parts.collect::<Option<Vec<_>>>()?;
                game.restore_chunks(&Vec::from_iter(parts.into_iter().flat_map(|part| &part.0)));
            }
        }
        DataVersion::of_save(self.format)?.upgrade_item(&mut self.item);
        Some(self.item)
    }
}

/// `text` is `None` for a key that was removed. `own` is the name of the account's player.
pub fn decode(key: &str, text: Option<&str>, own: &Name) -> Result<Content, NewerFormat> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let number = |digits| u64::from_str_radix(digits, 16).ok();
    let part_id = || {
        let (game, checksum) = key.strip_prefix("moves-")?.split_once('-')?;
        Some(PartId(GameId(number(game)?), number(checksum)?))
    };
    let check = |format| DataVersion::of_save(format).ok_or(NewerFormat);
    let text = text.unwrap_or_default();
    if text == STOP_TEXT {
        return Ok(Content::Stop);
    } else if let Ok(stored) = ron::from_str::<StoredItem>(text) {
        return check(stored.format).map(|_| Content::Item(stored));
    } else if let Ok(Header { format }) = ron::from_str(text) {
        check(format)?;
    }
    if let Some(id) = part_id() {
        let part = ron::from_str::<StoredPart<Part>>(text).ok().map(|stored| stored.moves);
        let is_whole = |Part(chunks): &Part| {
            chunks.iter().all(Chunk::is_well_formed) && Chunk::checksum(chunks) == id.1
        };
        return Ok(Content::Part(id, part.filter(is_whole)));
    }
    let Ok(SaveFile::Legacy(file)) = SaveFile::decode(text) else { return Ok(Content::Nothing) };
    let mut items = file.into_items(own);
    items.iter_mut().for_each(|item| DataVersion::OLDEST.upgrade_item(item));
    Ok(Content::Old(key.strip_prefix("game-").and_then(number).map(GameId), items))
}
