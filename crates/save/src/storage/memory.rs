//! A save in memory, for tests. A window sees the others' writes only when it refreshes.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
};

use twenty48_core::Cause;

use super::{Folder, FolderChanges, FolderEvent, Save, Saved, Wake, Write, format::SaveFile};
use crate::causes;

#[derive(Default)]
pub struct Memory {
    pub files: BTreeMap<String, String>,
    pub bytes_written: usize,
    /// Every write fails with this.
    pub failure: Option<Cause>,
    /// A write fails if its files, on top of those that it replaces, would take more bytes than this.
    pub capacity: Option<usize>,
}

pub fn open(memory: &Rc<RefCell<Memory>>) -> Saved {
    let mut window =
        Window { memory: memory.clone(), known: BTreeSet::new(), replies: VecDeque::new() };
    Ok(Save::new(window.changes(), window))
}

struct Window {
    memory: Rc<RefCell<Memory>>,
    known: BTreeSet<String>,
    replies: VecDeque<FolderEvent>,
}

impl Window {
    fn changes(&mut self) -> FolderChanges {
        let files = &self.memory.borrow().files;
        let gone = self.known.extract_if(.., |name| !files.contains_key(name)).collect();
        let new = files.iter().filter(|(name, _)| self.known.insert((*name).clone()));
        FolderChanges {
            gone,
            new: new.map(|(name, text)| (name.clone(), SaveFile::decode(text))).collect(),
            ..FolderChanges::default()
        }
    }
}

impl Folder for Window {
    fn place(&self, name: &str) -> String {
        name.into()
    }

    fn start(&mut self, _: Wake) {}

    fn write(&mut self, write: Write) {
        let memory = &mut *self.memory.borrow_mut();
        let texts = Vec::from_iter(write.add.iter().map(|(_, content)| content.encode()));
        let needed = || memory.files.values().chain(&texts).map(String::len).sum();
        let is_full = !texts.is_empty() && memory.capacity.is_some_and(|room| room < needed());
        let failure = memory.failure.clone().or(is_full.then(causes::browser_full));
        if failure.is_none() {
            for ((name, _), text) in write.add.iter().zip(texts) {
                memory.bytes_written += text.len();
                memory.files.insert(name.clone(), text);
                self.known.insert(name.clone());
            }
            for name in &write.remove {
                memory.files.remove(name);
                self.known.remove(name);
            }
        }
        self.replies.push_back(FolderEvent::Written(write, failure.map_or(Ok(()), Err)));
    }

    fn refresh(&mut self) {
        let listing = self.changes();
        self.replies.push_back(FolderEvent::Changed(listing));
    }

    fn flush(&mut self) {}

    fn poll(&mut self) -> Option<FolderEvent> {
        self.replies.pop_front()
    }
}
