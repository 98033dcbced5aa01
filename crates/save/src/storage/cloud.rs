//! A player's items as the named texts of the cloud save.

use serde::{Deserialize, Serialize};
use twenty48_core::Transcript;

use super::format::SaveFile;
use crate::{
    DataVersion,
    player::{Item, ItemKey, Name},
};

/// A larger game goes without its times. With the two limits below, a write fits in a request.
const MAX_ITEM_BYTES: usize = 600 << 10;
/// A longer game goes without its moves.
const MAX_TURNS: usize = 1 << 18;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    item: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat;

fn to_text(value: &impl Serialize) -> String {
    ron::to_string(value).expect("an item is plain data")
}

/// The keys and texts to write for an item. A text is `None` to delete its key.
pub fn encode(item: &Item) -> Vec<(String, Option<String>)> {
    let text = |item: &Item| to_text(&Versioned { format: DataVersion::CURRENT.in_save(), item });
    let key = match item.key() {
        ItemKey::Game(id) => format!("record-{:016x}", id.0),
        ItemKey::Scores => "best-scores".into(),
        ItemKey::Dailies => "dailies".into(),
        ItemKey::Learning => "learning".into(),
    };
    let Item::Game(record) = item else { return vec![(key, Some(text(item)))] };
    let without = |drop: fn(&mut Transcript)| {
        let mut record = record.clone();
        record.transcripts_mut().for_each(drop);
        text(&Item::Game(record))
    };
    let turns: usize = record.clone().transcripts_mut().map(|game| game.turn_count()).sum();
    let ours = match turns > MAX_TURNS {
        true => without(Transcript::drop_turns),
        false => Some(text(item))
            .filter(|it| it.len() <= MAX_ITEM_BYTES)
            .unwrap_or_else(|| without(Transcript::drop_times)),
    };
    vec![(key, Some(ours))]
}

/// A text that is damaged, or isn't ours, holds no items. `own` is the name of the account's player.
pub fn decode(text: &str, own: &Name) -> Result<Vec<Item>, NewerFormat> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let (version, mut items) = match ron::from_str::<Versioned<Item>>(text) {
        Ok(Versioned { format, item }) => {
            (DataVersion::of_save(format).ok_or(NewerFormat)?, vec![item])
        }
        Err(_) => match (ron::from_str(text), SaveFile::decode(text)) {
            (Ok(Header { format }), _) => {
                (DataVersion::of_save(format).ok_or(NewerFormat)?, Vec::new())
            }
            (_, Ok(SaveFile::Legacy(file))) => (DataVersion::OLDEST, file.into_items(own)),
            _ => return Ok(Vec::new()),
        },
    };
    items.iter_mut().for_each(|item| version.upgrade_item(item));
    Ok(items)
}
