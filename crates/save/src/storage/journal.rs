//! A copy in `localStorage` of the writes that a closing page may not get to finish.
//!
//! A browser aborts the IndexedDB transactions of a page that closes, while `localStorage` is written
//! at once. The next tab to read the save carries out what it finds there. If `localStorage` is
//! blocked or full, those last changes are lost, and the save stays as it was before them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use web_sys::Storage;

use super::Write;

const PREFIX: &str = "twenty48.unfinished.";

/// A [`Write`], with the text of each file.
#[derive(Serialize, Deserialize)]
pub(super) struct EncodedWrite {
    pub(super) add: Vec<(String, String)>,
    pub(super) remove: Vec<String>,
}

impl From<&Write> for EncodedWrite {
    fn from(write: &Write) -> Self {
        let add = write.add.iter().map(|(name, content)| (name.clone(), content.encode()));
        Self { add: add.collect(), remove: write.remove.clone() }
    }
}

impl EncodedWrite {
    /// Once the files that it replaces are gone, this write or a later one has been carried out.
    pub(super) fn is_due(&self, names: &[String]) -> bool {
        self.remove.is_empty() || self.remove.iter().any(|name| names.contains(name))
    }
}

/// The unfinished writes of one tab.
pub(super) struct Journal {
    key: String,
}

impl Journal {
    pub(super) fn new() -> Self {
        Self { key: format!("{PREFIX}{:016x}", rand::random::<u64>()) }
    }

    /// Those of all tabs, open or closed.
    pub(super) fn all() -> Vec<Self> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(PREFIX)).map(|key| Self { key }).collect()
    }

    pub(super) fn read(&self) -> Option<Vec<EncodedWrite>> {
        serde_json::from_str(&storage()?.get_item(&self.key).ok()??).ok()
    }

    pub(super) fn keep(&self, writes: &[Rc<EncodedWrite>]) {
        if let (Some(storage), Ok(text)) = (storage(), serde_json::to_string(writes)) {
            _ = storage.set_item(&self.key, &text);
        }
    }

    pub(super) fn clear(&self) {
        storage().inspect(|storage| _ = storage.remove_item(&self.key));
    }
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}
