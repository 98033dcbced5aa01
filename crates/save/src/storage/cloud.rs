//! A player's items as the named texts of the cloud save.
//!
//! Earlier releases share an account with this one. They skip a text that has no `version`, and
//! write only under `game-…` and `scores`, so they leave our items alone. Each game also goes under
//! its old key, in their format, so that they still get it.

use serde::{Deserialize, Serialize};
use twenty48_core::{Mode, Transcript};

use super::{
    format::{SaveFile, VERSION},
    legacy,
};
use crate::player::{GameId, Item, ItemKey, Name, Record};

/// A larger game goes without its times. With the two limits below, a write fits in a request.
const MAX_ITEM_BYTES: usize = 600 << 10;
/// A longer game goes without its moves.
const MAX_TURNS: usize = 1 << 18;
/// A longer game gets no copy for earlier releases.
const MAX_LEGACY_TURNS: usize = 1 << 16;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    item: T,
}

/// What a text of the cloud save says.
pub enum Change {
    Item(Item),
    /// These two are from an earlier release, or are our own copies for one.
    LegacyGame(Record),
    LegacyDeletion(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat;

fn to_text(value: &impl Serialize) -> String {
    ron::to_string(value).expect("an item is plain data")
}

/// The keys and texts to write for an item. A text is `None` to delete its key.
pub fn encode(item: &Item) -> Vec<(String, Option<String>)> {
    let text = |item: &Item| to_text(&Versioned { format: VERSION, item });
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
    let version = record.versions().first();
    // Earlier releases know no sprints.
    let is_readable = |game: &Transcript| {
        game.turn_count() <= MAX_LEGACY_TURNS && !matches!(game.mode(), Mode::Sprint(_))
    };
    let legacy = version.is_none_or(|it| is_readable(&it.game)).then(|| {
        let text = version.map(|it| to_text(&legacy::SaveFile::of_game(record.id, it.clone())));
        (format!("game-{:016x}", record.id.0), text)
    });
    [(key, Some(ours))].into_iter().chain(legacy).collect()
}

/// A text that is damaged, or isn't ours, says nothing. `own` is the name of the account's player.
pub fn decode(key: &str, text: Option<&str>, own: &Name) -> Result<Vec<Change>, NewerFormat> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let Some(text) = text else {
        let id = key.strip_prefix("game-").and_then(|id| u64::from_str_radix(id, 16).ok());
        return Ok(Vec::from_iter(id.map(GameId).map(Change::LegacyDeletion)));
    };
    if let Ok(Versioned { format: VERSION, item }) = ron::from_str(text) {
        return Ok(vec![Change::Item(item)]);
    } else if ron::from_str::<Header>(text).is_ok_and(|header| header.format > VERSION) {
        return Err(NewerFormat);
    }
    let Ok(SaveFile::Legacy(file)) = SaveFile::decode(text) else { return Ok(Vec::new()) };
    Ok(match file.content {
        legacy::Content::Game(record) => vec![Change::LegacyGame((*record).into())],
        legacy::Content::Player { profile, .. } => {
            profile.own_items(own).into_iter().map(Change::Item).collect()
        }
        legacy::Content::Online(_) => Vec::new(),
    })
}
