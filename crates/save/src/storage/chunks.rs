//! A long game's earlier moves, in files of their own that are written only once.

use std::collections::BTreeMap;

use twenty48_core::{Chunk, Transcript, set_of};

use super::format::{ChunkId, Content};
use crate::player::{Entry, Item};

#[derive(Default)]
pub(super) struct Chunks {
    /// Those that are known to be in the save. They share their text with the games.
    saved: BTreeMap<ChunkId, Chunk>,
    /// By the name of each game's file, the chunks that it lists.
    uses: BTreeMap<String, Vec<ChunkId>>,
}

fn transcripts(entry: &mut Entry) -> impl Iterator<Item = &mut Transcript> {
    let record = if let Entry::Item { item: Item::Game(it), .. } = entry { Some(it) } else { None };
    record.into_iter().flat_map(|record| record.transcripts_mut())
}

impl Chunks {
    pub(super) fn add(&mut self, file: &str, chunk: Chunk) {
        self.saved.extend(
            ChunkId::of_file(file).filter(|_| chunk.is_well_formed()).map(|id| (id, chunk)),
        );
    }

    pub(super) fn note_use(&mut self, file: &str, chunks: &[Vec<ChunkId>]) {
        if !chunks.is_empty() {
            self.uses.insert(file.into(), chunks.concat());
        }
    }

    /// For a file of either kind that is no longer there.
    pub(super) fn forget(&mut self, file: &str) {
        self.uses.remove(file);
        ChunkId::of_file(file).map(|id| self.saved.remove(&id));
    }

    pub(super) fn lacks_any_of(&self, file: &str) -> bool {
        self.uses.get(file).into_iter().flatten().any(|id| !self.saved.contains_key(id))
    }

    fn used_by<'a>(&'a self, files: &'a [String]) -> impl Iterator<Item = ChunkId> {
        files.iter().filter_map(|file| self.uses.get(file)).flatten().copied()
    }

    /// Puts a game's earlier moves back into it. Returns `false`, with nothing changed, if any of
    /// them are missing.
    pub(super) fn join(&self, entry: &mut Entry, chunks: &[Vec<ChunkId>]) -> bool {
        let find = |ids: &Vec<ChunkId>| ids.iter().map(|id| self.saved.get(id)).collect();
        let Some(found) = chunks.iter().map(find).collect::<Option<Vec<Vec<_>>>>() else {
            return false;
        };
        transcripts(entry).zip(found).for_each(|(game, chunks)| game.restore_chunks(&chunks));
        true
    }

    /// Takes a game's earlier moves out of it, and returns the files that hold them. Those that
    /// none of its `old_files` has are added to `new_files`.
    pub(super) fn split(
        &self,
        entry: &mut Entry,
        old_files: &[String],
        new_files: &mut Vec<(String, Content)>,
    ) -> Vec<Vec<ChunkId>> {
        let old = Vec::from_iter(
            self.used_by(old_files).filter_map(|id| Some((id, self.saved.get(&id)?))),
        );
        let mut place = |(index, chunk): (usize, Chunk)| {
            // A chunk is nearly always where it was in the last write.
            let same = old.get(index).into_iter().chain(&old).find(|(_, old)| **old == chunk);
            same.map(|&(id, _)| id).unwrap_or_else(|| {
                let id = ChunkId::random();
                new_files.push((id.file_name(), Content::Moves(chunk)));
                id
            })
        };
        let lists = transcripts(entry)
            .map(|game| game.take_chunks().into_iter().enumerate().map(&mut place).collect());
        let lists: Vec<Vec<_>> = lists.collect();
        if lists.iter().all(Vec::is_empty) { Vec::new() } else { lists }
    }

    /// Returns the files of moves that `old_files` list and that aren't `kept`, to be removed.
    pub(super) fn release(&mut self, old_files: &[String], kept: &[Vec<ChunkId>]) -> Vec<String> {
        let kept = set_of(kept.iter().flatten());
        let unused = set_of(self.used_by(old_files).filter(|id| !kept.contains(id)));
        unused.into_iter().inspect(|id| _ = self.saved.remove(id)).map(ChunkId::file_name).collect()
    }

    /// Returns the files of moves that no game lists, as a kill in the middle of a write leaves.
    pub(super) fn take_unused(&mut self) -> Vec<String> {
        let used = set_of(self.uses.values().flatten());
        self.saved
            .extract_if(.., |id, _| !used.contains(id))
            .map(|(id, _)| id.file_name())
            .collect()
    }
}
