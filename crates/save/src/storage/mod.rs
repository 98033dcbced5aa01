//! The save: a set of RON files, on disk or in IndexedDB.
//!
//! No file is ever overwritten. A write adds files under new names, and then removes the ones that
//! it has merged and so replaces. Windows therefore need no lock, and a file that can't be read is
//! safe where it is.

mod chunks;
pub mod cloud;
#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
#[cfg_attr(target_arch = "wasm32", path = "indexed_db.rs")]
mod folder;
mod format;
#[cfg(target_arch = "wasm32")]
mod journal;
mod ledger;
pub(crate) mod legacy;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
mod saver;

use std::sync::Arc;

pub use folder::open;
pub use saver::{SaveEvent, Saver};

use twenty48_core::Cause;

use crate::player::Device;
use format::{Content, Damage, SaveFile};
use ledger::{Ledger, Topic};

/// Asks for a frame, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// How the files differ from those that this window has read or written.
#[derive(Default)]
struct FolderChanges {
    new: Vec<(String, Result<SaveFile, Damage>)>,
    gone: Vec<String>,
    /// The browser has deleted every file while the page was open.
    is_wiped: bool,
}

impl FolderChanges {
    const fn is_empty(&self) -> bool {
        self.new.is_empty() && self.gone.is_empty()
    }
}

/// Adds files in order, and then removes those that they replace.
struct Write {
    topic: Topic,
    add: Vec<(String, Content)>,
    remove: Vec<String>,
}

enum FolderEvent {
    Written(Write, Result<(), Cause>),
    /// Another window has written.
    Changed(FolderChanges),
}

/// Where the files are kept. No call waits for the storage, except `flush`.
trait Folder {
    /// For a message to the player.
    fn place(&self, name: &str) -> String;
    /// Starts to take writes, and to watch for those of other windows.
    fn start(&mut self, wake: Wake);
    fn write(&mut self, write: Write);
    /// Looks for other windows' writes now.
    fn refresh(&mut self);
    /// Finishes every write, as far as the platform lets a closing program.
    fn flush(&mut self);
    fn poll(&mut self) -> Option<FolderEvent>;
}

/// All that was in the save at the start.
pub struct Save {
    pub device: Device,
    /// Only the files that the player hasn't been told of.
    pub set_aside: Vec<Cause>,
    ledger: Ledger,
    folder: Box<dyn Folder>,
}

impl Save {
    fn new(listing: FolderChanges, folder: impl Folder + 'static) -> Self {
        let (mut device, mut ledger) = (Device::default(), Ledger::default());
        let set_aside = ledger.load_all(listing, &mut device);
        let set_aside = set_aside.into_iter().map(|it| ledger::describe(it, &folder)).collect();
        Self { device, set_aside, ledger, folder: Box::new(folder) }
    }
}

/// The save, or why it can't be opened.
pub type Saved = Result<Save, Cause>;
