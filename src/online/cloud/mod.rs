//! Keeps a player's items equal to those in the account's cloud save.
//!
//! A write succeeds only at the revision that was last read, so it never replaces an item that
//! hasn't been merged in here.

mod clock;
mod contents;

use std::{mem, time::Duration};

use twenty48_core::{Origin, Timestamp, sort_by_key};
use twenty48_protocol::{Revision, SaveChanges, SaveWrite};
use twenty48_save::{
    player::{Account, Collection, GameId, Item, ItemKey, Player},
    storage::cloud,
};

use super::{
    OnlineEffect,
    client::{AFTER_REFUSAL, Client, Failure, FailureKind, PendingCall, json},
};
use crate::{platform::Method, text::Text};
use clock::{ClockReading, ServerTime};
use contents::{Batch, Contents, Incoming};

const READ_EVERY: Duration = Duration::from_secs(15);
const WRITE_EVERY: Duration = Duration::from_secs(1);

/// A long game in play is written less often, to keep to this.
const BYTES_PER_SECOND: usize = 20_000;

enum State {
    /// The server may have changes that aren't here, so nothing can be written yet.
    Behind,
    /// If the read fails, the state is again as it was.
    Reading {
        call: Option<PendingCall>,
        was_caught_up: bool,
    },
    CaughtUp,
    Writing(Option<PendingCall>, Batch),
}

pub(super) struct CloudSync {
    state: State,
    /// As far as it has been merged in. The account's own cursor follows once that is saved.
    contents: Contents,
    clock: Option<ClockReading>,
    /// The collection's count of changes when its times were last corrected.
    corrected_at: Option<u64>,
    next_read: Duration,
    next_write: Duration,
    /// Of the games that came in while catching up, the last played that can go on.
    freshest: Option<(Timestamp, GameId)>,
    /// Why nothing can be read, though the server answers.
    read_problem: Option<Text>,
    /// Why some items can't be written, until all have been.
    write_problem: Option<Text>,
}

impl CloudSync {
    pub(super) fn new(account: &Account) -> Self {
        Self {
            state: State::Behind,
            contents: Contents::new(account.cloud.clone()),
            clock: None,
            corrected_at: None,
            next_read: Duration::ZERO,
            next_write: Duration::ZERO,
            freshest: None,
            read_problem: None,
            write_problem: None,
        }
    }

    pub(super) fn problem(&self) -> Option<&Text> {
        self.read_problem.as_ref().or(self.write_problem.as_ref())
    }

    pub(super) const fn is_full(&self) -> bool {
        self.write_problem.is_some()
    }

    pub(super) const fn is_caught_up(&self) -> bool {
        matches!(self.state, State::CaughtUp)
    }

    pub(super) fn is_up_to_date(&self, player: &Player) -> bool {
        self.is_caught_up() && player.collection.unsynced().next().is_none()
    }

    pub(super) const fn hurry_reading(&mut self) {
        self.next_read = Duration::ZERO;
    }

    pub(super) const fn hurry_writing(&mut self) {
        self.next_write = Duration::ZERO;
    }

    /// Notes that all which has been merged in is saved, so that a restart needn't read it again.
    pub(super) fn note_saved(&self, player: &mut Player) {
        if let Some(cursor) = self.contents.cursor_to_save()
            && player.account().is_some_and(|account| account.cloud < *cursor)
        {
            player.edit_account(|account| account.cloud = cursor.clone());
        }
    }

    /// `on_board` is `None` for a player who isn't playing, whose changes are only sent.
    pub(super) fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        on_board: Option<GameId>,
    ) {
        let Some(account) = player.account() else { return };
        if account.cloud.epoch != self.contents.epoch() {
            *self = Self::new(account);
        }
        self.correct_times(client, &mut player.collection);
        match &mut self.state {
            State::Reading { call, was_caught_up } => {
                let Some(outcome) = client.poll(call) else { return };
                self.state = if *was_caught_up { State::CaughtUp } else { State::Behind };
                self.read_changes(outcome, client, player, on_board);
            }
            State::Writing(call, batch) => {
                let Some(outcome) = client.poll(call) else { return };
                let batch = mem::take(batch);
                self.read_receipt(outcome, batch, client, &mut player.collection);
            }
            State::Behind | State::CaughtUp => {
                return self.send_next(client, &mut player.collection, on_board.is_some());
            }
        }
        self.step(client, player, on_board);
    }

    fn server_time(&self, client: &Client<'_>) -> Option<ServerTime> {
        Some(ServerTime::new(self.clock?, client.now.timestamp, self.contents.latest_time()))
    }

    /// This comes before the changes are saved, or another window would bring the wrong times back.
    fn correct_times(&mut self, client: &Client<'_>, collection: &mut Collection) {
        if let Some(time) = self.server_time(client)
            && self.corrected_at != Some(collection.change_count())
        {
            for key in Vec::from_iter(collection.unsynced()) {
                if collection.synced_in(key).is_none() || self.is_caught_up() {
                    time.correct_own(collection, key);
                }
            }
            self.corrected_at = self.is_caught_up().then(|| collection.change_count());
        }
    }

    fn send_next(
        &mut self,
        client: &mut Client<'_>,
        collection: &mut Collection,
        is_playing: bool,
    ) {
        let (is_caught_up, has_changes) =
            (self.is_caught_up(), collection.unsynced().next().is_some());
        if !has_changes {
            self.write_problem = None;
        }
        if is_caught_up
            && (has_changes || self.contents.needless_copies(collection).next().is_some())
            && client.is_due(self.next_write)
            && self.write(client, collection)
        {
            return;
        }
        if (is_playing || has_changes && !is_caught_up) && client.is_due(self.next_read) {
            let path = format!("save?since={}", self.contents.revision());
            let call = Some(client.send(Method::Get, &path, String::new()));
            self.state = State::Reading { call, was_caught_up: is_caught_up };
            self.next_read = client.now.elapsed + WRITE_EVERY;
        }
    }

    /// Returns whether there was anything to send.
    fn write(&mut self, client: &mut Client<'_>, collection: &mut Collection) -> bool {
        let mut batch = self.contents.removal(collection);
        if batch.is_empty() {
            self.add_items(&mut batch, collection);
        }
        if batch.is_empty() {
            return false;
        }
        let is_backlog = collection.unsynced().count() > batch.item_count();
        let pause = if is_backlog { 0 } else { (batch.bytes() / BYTES_PER_SECOND) as u32 };
        self.next_write = client.now.elapsed + WRITE_EVERY * (1 + pause);
        let body =
            json(&SaveWrite { revision: self.contents.revision(), items: batch.take_texts() });
        self.state = State::Writing(Some(client.send(Method::Put, "save", body)), batch);
        true
    }

    /// A full cloud save gets one item at a time, with deletions first and the longest games last.
    fn add_items(&self, batch: &mut Batch, collection: &mut Collection) {
        let mut keys = Vec::from_iter(collection.unsynced());
        if self.is_full() {
            sort_by_key(&mut keys, |&key| match key {
                ItemKey::Game(id) => {
                    collection.library().get(id.into()).map(|version| version.game.turn_count())
                }
                _ => Some(0),
            });
        }
        for key in keys {
            match collection.item(key) {
                Some(item) if is_held_back(&item) => {
                    collection.note_synced(&item, self.contents.epoch())
                }
                Some(item) => self.contents.add(batch, item),
                None => {}
            }
            if batch.is_full() || self.is_full() && !batch.is_empty() {
                break;
            }
        }
    }

    fn read_receipt(
        &mut self,
        outcome: Result<Revision, Failure>,
        batch: Batch,
        client: &mut Client<'_>,
        collection: &mut Collection,
    ) {
        self.state = State::CaughtUp;
        match outcome {
            Ok(Revision { revision }) => {
                self.contents.note_written(batch, revision, collection);
                self.next_read = client.now.elapsed + READ_EVERY;
            }
            Err(Failure { cause: FailureKind::Conflict, .. }) => {
                (self.state, self.next_read) = (State::Behind, Duration::ZERO)
            }
            Err(Failure { cause: FailureKind::Refused, message }) => {
                match self.write_problem.replace(message.clone()) {
                    Some(_) => self.next_write = client.now.elapsed + AFTER_REFUSAL,
                    None => {
                        client.emit(OnlineEffect::Fail(Text::CloudFull { cause: message.into() }))
                    }
                }
            }
            Err(_) => {}
        }
    }

    fn pause(&mut self, problem: Text, client: &mut Client<'_>) {
        let later = client.now.elapsed + AFTER_REFUSAL;
        (self.next_read, self.next_write) = (later, later);
        if self.read_problem.replace(problem.clone()).is_none() {
            client.emit(OnlineEffect::Fail(Text::CloudPaused { cause: problem.into() }));
        }
    }

    fn read_changes(
        &mut self,
        outcome: Result<SaveChanges, Failure>,
        client: &mut Client<'_>,
        player: &mut Player,
        on_board: Option<GameId>,
    ) {
        let SaveChanges { revision, more, now, items } = match outcome {
            Ok(changes) => changes,
            Err(failure) if failure.is_final() => return self.pause(failure.message, client),
            Err(_) => return,
        };
        self.state = State::Behind;
        if revision < self.contents.revision() {
            // The server has gone back to a backup.
            player.edit_account(|account| account.restart_cloud(client.now.timestamp));
            return;
        }
        let decoded =
            items.iter().map(|it| cloud::decode(&it.key, it.value.as_deref(), player.name()));
        // Staying at this revision keeps our writes from replacing what we can't read.
        let Ok(contents) = decoded.collect::<Result<Vec<_>, _>>() else {
            return self.pause(Text::CloudNeedsNewerRelease, client);
        };
        self.read_problem = None;
        self.clock = now.map(|server| ClockReading { server, device: client.now.timestamp });
        self.corrected_at = None;

        let (collection, mut latest) = (&mut player.collection, None);
        for content in contents {
            match self.contents.read(content, collection) {
                Incoming::Item(item) => {
                    latest = latest.max(self.merge(item.clone(), client, collection, on_board));
                    collection.note_synced(&item, self.contents.epoch());
                }
                Incoming::Old(items) => {
                    for item in items {
                        latest = latest.max(self.merge(item, client, collection, on_board));
                    }
                }
                Incoming::Nothing => {}
                Incoming::Restarted => return,
            }
        }
        self.contents.advance(revision, latest);
        self.next_read = client.now.elapsed + READ_EVERY * u32::from(!more);
        if !more {
            self.state = State::CaughtUp;
            if let Some((_, id)) = self.freshest.take().filter(|_| on_board.is_some()) {
                client.emit(OnlineEffect::Offer(id));
            }
        }
    }

    /// Returns the item's latest time, as it was merged.
    fn merge(
        &mut self,
        mut item: Item,
        client: &mut Client<'_>,
        collection: &mut Collection,
        on_board: Option<GameId>,
    ) -> Option<Timestamp> {
        // A game is otherwise checked when it is opened, by when it could have replaced ours.
        if item.record().is_some_and(|record| {
            collection.library().record(record.id).is_some_and(|ours| ours != record)
                && record.check().is_err()
        }) {
            return None;
        }
        if let Some(time) = self.server_time(client) {
            time.correct_both(collection, &mut item);
        }
        let latest_time = item.latest_time();
        let ItemKey::Game(id) = item.key() else {
            collection.merge(item);
            return latest_time;
        };
        let versions =
            |it: &Collection| it.library().record(id).map_or(0, |it| it.versions().len());
        let (before, changed) = (versions(collection), collection.merge(item));

        if (1..versions(collection)).contains(&before) && on_board.is_some_and(|it| it != id) {
            client.emit(OnlineEffect::Confirm(Text::GameForked));
        }
        let latest =
            collection.library().latest(id).and_then(|game| collection.library().get(game));
        let can_go_on = latest.filter(|it| {
            changed && !it.game.phase().is_finished() && it.game.origin != Origin::Imported
        });
        self.freshest = self.freshest.max(can_go_on.map(|it| (it.played_at, id)));
        latest_time
    }
}

/// An untouched deal isn't worth sending, and another device would end a timed game with whatever
/// moves it happened to have.
fn is_held_back(item: &Item) -> bool {
    let Item::Game(record) = item else { return false };
    record.is_blank() || record.versions().iter().any(|version| version.game.is_clock_running())
}
