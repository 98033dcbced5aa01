//! Taking in games from a backup or from another device, with no move lost.

use super::{Current, Library};
use crate::{
    game::{Help, Mode},
    player::{GameId, Record},
};

/// What came of another device's copy of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meeting {
    /// It is now the one here, if it wasn't already.
    Agreed { changed: bool },
    /// The one here has all that it has.
    Ahead,
    /// Each had moves of its own. It took over the id, and the one from here got a new one.
    Forked,
}

impl Library {
    /// Adds a game from a backup, unless it is here already. Returns whether it added anything.
    pub(crate) fn merge(&mut self, mut theirs: Record) -> bool {
        loop {
            match self.record(theirs.id) {
                Some(ours) if ours.game.covers(&theirs.game) => {
                    if ours.game.now == theirs.game.now && ours.accuracy < theirs.accuracy {
                        self.rate(ours.id, theirs.accuracy);
                    }
                    return false;
                }
                // The same next id each time, so that restoring twice adds nothing twice.
                Some(ours) if !theirs.game.covers(&ours.game) => {
                    theirs.id.0 = theirs.id.0.wrapping_add(1)
                }
                _ => break,
            }
        }
        self.news.insert(theirs.id);
        self.replace(theirs)
    }

    /// `changed_here` is whether the other device has yet to see the copy that is here.
    pub(crate) fn meet(&mut self, theirs: Record, changed_here: bool) -> Meeting {
        let id = theirs.id;
        let had_help = |record: &Record| record.game.help != Help::default();
        let either_had_help = had_help(&theirs) || self.record(id).as_ref().is_some_and(had_help);
        let meeting = self.choose(theirs, changed_here);
        // Help that was had on one device goes with the game.
        if meeting != Meeting::Forked
            && either_had_help
            && !self.record(id).as_ref().is_some_and(had_help)
        {
            self.note_hint(id);
        }
        meeting
    }

    fn choose(&mut self, theirs: Record, changed_here: bool) -> Meeting {
        let take = |library: &mut Self, theirs| match library.replace(theirs) {
            true => Meeting::Agreed { changed: true },
            false => Meeting::Ahead,
        };
        let Some(ours) = self.record(theirs.id) else { return take(self, theirs) };
        let is_sequel = !changed_here && theirs.played_at >= ours.played_at;
        match (ours.game.covers(&theirs.game), theirs.game.covers(&ours.game)) {
            _ if ours == theirs => Meeting::Agreed { changed: false },
            // The same moves, with another cursor or another rating.
            (true, true) if is_sequel || theirs.played_at > ours.played_at => take(self, theirs),
            (true, _) => Meeting::Ahead,
            (false, true) => take(self, theirs),
            // There the server says which moves count.
            _ if matches!(ours.game.mode(), Mode::Match(_)) => Meeting::Ahead,
            // The other device saw these moves, and undid them.
            (false, false) if is_sequel => take(self, theirs),
            (false, false) => {
                let id = GameId(rand::random());
                if ours.id == self.id() {
                    self.current.id = id;
                    self.touch(id);
                } else {
                    self.shelve(Record { id, ..ours });
                }
                self.replace(theirs);
                Meeting::Forked
            }
        }
    }

    /// Drops a shelved game that was deleted on another device.
    pub(crate) fn forget(&mut self, id: GameId) {
        self.changed.extend(self.shelf.take(id).map(|record| record.id));
    }

    /// Puts a record where its id is. Returns `false` if that is the board, and it doesn't replay.
    pub(crate) fn replace(&mut self, record: Record) -> bool {
        self.changed.insert(record.id);
        match (record.id == self.id()).then(|| record.game.replay()) {
            Some(Ok(game)) => self.current = Current::of(&record, game),
            Some(Err(_)) => return false,
            None => self.shelf.put(record),
        }
        true
    }
}
