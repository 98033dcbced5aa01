//! Keeps a player's items equal to those in the account's cloud save.
//!
//! A write succeeds only at the revision that was last read, so it never replaces an item that
//! hasn't been merged in here.

use std::{mem, time::Duration};

use twenty48_core::{Origin, Timestamp};
use twenty48_protocol as api;
use twenty48_protocol::{MAX_BODY_BYTES, Revision, SaveChanges, SaveWrite};
use twenty48_save::{
    player::{CloudCursor, Collection, GameId, Item, ItemKey, Player, Record},
    storage::cloud,
};

use super::{
    OnlineEffect,
    client::{AFTER_REFUSAL, Client, Failure, FailureKind, PendingCall, json},
};
use crate::{platform::Method, text::Text};

const READ_EVERY: Duration = Duration::from_secs(15);
const WRITE_EVERY: Duration = Duration::from_secs(1);

/// A long game in play is written less often, to keep to this.
const BYTES_PER_SECOND: usize = 20_000;
/// A write ends with the item that takes it past this.
const WRITE_BYTES: usize = MAX_BODY_BYTES / 8;

#[derive(Default)]
enum State {
    /// The server may have changes that aren't here, so nothing can be written yet.
    #[default]
    Behind,
    /// If the read fails, the state is again as it was.
    Reading {
        call: Option<PendingCall>,
        was_caught_up: bool,
    },
    CaughtUp,
    Writing(Option<PendingCall>, Vec<Item>),
}

#[derive(Default)]
pub(super) struct CloudSync {
    state: State,
    /// How much has been merged in. The account's own cursor follows once that is saved.
    cursor: Option<CloudCursor>,
    next_read: Duration,
    next_write: Duration,
    /// Of the games that came in while catching up, the last played that can go on.
    freshest: Option<(Timestamp, GameId)>,
    /// Why the server refuses, though it answers.
    problem: Option<Text>,
}

impl CloudSync {
    pub(super) fn problem(&self) -> Option<&Text> {
        self.problem.as_ref()
    }

    pub(super) fn is_up_to_date(&self, player: &Player) -> bool {
        matches!(self.state, State::CaughtUp) && player.collection.unsynced().next().is_none()
    }

    pub(super) const fn hurry_reading(&mut self) {
        self.next_read = Duration::ZERO;
    }

    pub(super) const fn hurry_writing(&mut self) {
        self.next_write = Duration::ZERO;
    }

    /// Notes that all which has been merged in is saved, so that a restart needn't read it again.
    pub(super) fn note_saved(&self, player: &mut Player) {
        if let Some(cursor) =
            self.cursor.filter(|&ours| player.account().is_some_and(|it| it.cloud < ours))
        {
            player.edit_account(|account| account.cloud = cursor);
        }
    }

    /// `on_board` is `None` for a player who isn't playing, whose changes are only sent.
    pub(super) fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        on_board: Option<GameId>,
    ) {
        let Some(saved) = player.account().map(|account| account.cloud) else { return };
        if self.cursor.is_none_or(|cursor| cursor.epoch != saved.epoch) {
            *self = Self::default();
        }
        let cursor = *self.cursor.get_or_insert(saved);
        match &mut self.state {
            State::Reading { call, was_caught_up } => {
                let Some(outcome) = client.poll(call) else { return };
                self.state = if *was_caught_up { State::CaughtUp } else { State::Behind };
                self.read_changes(outcome, cursor, client, player, on_board);
            }
            State::Writing(call, items) => {
                let Some(outcome) = client.poll(call) else { return };
                let items = mem::take(items);
                self.read_receipt(outcome, &items, cursor, client, player);
            }
            State::Behind | State::CaughtUp => {
                return self.send_next(cursor, client, player, on_board.is_some());
            }
        }
        self.step(client, player, on_board);
    }

    fn send_next(
        &mut self,
        cursor: CloudCursor,
        client: &mut Client<'_>,
        player: &mut Player,
        is_playing: bool,
    ) {
        let is_caught_up = matches!(self.state, State::CaughtUp);
        if is_caught_up
            && player.collection.unsynced().next().is_some()
            && client.is_due(self.next_write)
            && self.write(cursor, client, &mut player.collection)
        {
            return;
        }
        let has_to_write = !is_caught_up && player.collection.unsynced().next().is_some();
        if (is_playing || has_to_write) && client.is_due(self.next_read) {
            let call =
                client.send(Method::Get, &format!("save?since={}", cursor.revision), String::new());
            self.state = State::Reading { call: Some(call), was_caught_up: is_caught_up };
            self.next_read = client.now.elapsed + WRITE_EVERY;
        }
    }

    /// Returns whether there was anything to send.
    fn write(
        &mut self,
        cursor: CloudCursor,
        client: &mut Client<'_>,
        collection: &mut Collection,
    ) -> bool {
        let is_deleted = |key: &ItemKey| matches!(key, ItemKey::Game(id) if collection.library().record(*id).is_some_and(Record::is_deleted));
        let mut keys = Vec::from_iter(collection.unsynced());
        // A full cloud save takes nothing but deletions.
        if self.problem.is_some() && keys.iter().any(is_deleted) {
            keys.retain(is_deleted);
        }
        let (mut items, mut texts, mut bytes) = (Vec::new(), Vec::new(), 0);
        for key in keys {
            let Some(item) = collection.item(key) else { continue };
            if is_held_back(&item) {
                collection.note_synced(&item, cursor.epoch);
                continue;
            }
            for (key, value) in cloud::encode(&item) {
                bytes += value.as_ref().map_or(0, String::len);
                texts.push(api::SaveItem { key, value });
            }
            items.push(item);
            if bytes > WRITE_BYTES || texts.len() + 2 > SaveWrite::MAX_ITEMS {
                break;
            }
        }
        if items.is_empty() {
            return false;
        }
        let is_backlog = collection.unsynced().count() > items.len();
        let pause = if is_backlog { 0 } else { (bytes / BYTES_PER_SECOND) as u32 };
        self.next_write = client.now.elapsed + WRITE_EVERY * (1 + pause);
        let body = json(&SaveWrite { revision: cursor.revision, items: texts });
        self.state = State::Writing(Some(client.send(Method::Put, "save", body)), items);
        true
    }

    fn read_receipt(
        &mut self,
        outcome: Result<Revision, Failure>,
        items: &[Item],
        cursor: CloudCursor,
        client: &mut Client<'_>,
        player: &mut Player,
    ) {
        self.state = State::CaughtUp;
        match outcome {
            Ok(Revision { revision }) => {
                self.cursor = Some(CloudCursor { revision, ..cursor });
                (self.problem, self.next_read) = (None, client.now.elapsed + READ_EVERY);
                items.iter().for_each(|item| player.collection.note_synced(item, cursor.epoch));
            }
            Err(Failure { cause: FailureKind::Conflict, .. }) => {
                (self.state, self.next_read) = (State::Behind, Duration::ZERO)
            }
            Err(Failure { cause: FailureKind::Refused, message }) => self.pause(message, client),
            Err(_) => {}
        }
    }

    fn pause(&mut self, problem: Text, client: &mut Client<'_>) {
        let later = client.now.elapsed + AFTER_REFUSAL;
        (self.next_read, self.next_write) = (later, later);
        if self.problem.replace(problem.clone()).is_none() {
            client.emit(OnlineEffect::Fail(Text::CloudPaused { cause: problem.into() }));
        }
    }

    fn read_changes(
        &mut self,
        outcome: Result<SaveChanges, Failure>,
        cursor: CloudCursor,
        client: &mut Client<'_>,
        player: &mut Player,
        on_board: Option<GameId>,
    ) {
        let SaveChanges { revision, more, items, .. } = match outcome {
            Ok(changes) => changes,
            Err(failure) if failure.is_final() => return self.pause(failure.message, client),
            Err(_) => return,
        };
        self.state = State::Behind;
        if revision < cursor.revision {
            // The server has gone back to a backup, so everything is compared again.
            player.edit_account(|account| account.restart_cloud(client.now.timestamp));
            return;
        }
        let texts = items.iter().filter_map(|item| item.value.as_deref());
        // Staying at this revision keeps our writes from replacing what we can't read.
        let Ok(items) =
            texts.map(|text| cloud::decode(text, player.name())).collect::<Result<Vec<_>, _>>()
        else {
            return self.pause(Text::CloudNeedsNewerRelease, client);
        };
        for change in items.into_iter().flatten() {
            self.merge(change, cursor, client, &mut player.collection, on_board);
        }
        self.cursor = Some(CloudCursor { revision, ..cursor });
        self.next_read = client.now.elapsed + READ_EVERY * u32::from(!more);
        if !more {
            self.state = State::CaughtUp;
            let freshest = self.freshest.take().filter(|_| on_board.is_some());
            freshest.into_iter().for_each(|(_, id)| client.emit(OnlineEffect::Offer(id)));
        }
    }

    fn merge(
        &mut self,
        item: Item,
        cursor: CloudCursor,
        client: &mut Client<'_>,
        collection: &mut Collection,
        on_board: Option<GameId>,
    ) {
        // A game is otherwise checked when it is opened, by when it could have replaced ours.
        if item.record().is_some_and(|record| {
            collection.library().record(record.id).is_some() && record.check().is_err()
        }) {
            return;
        }
        let ItemKey::Game(id) = item.key() else {
            collection.merge(item.clone());
            return collection.note_synced(&item, cursor.epoch);
        };
        let versions =
            |it: &Collection| it.library().record(id).map_or(0, |it| it.versions().len());
        let (before, changed) = (versions(collection), collection.merge(item.clone()));
        collection.note_synced(&item, cursor.epoch);

        if (1..versions(collection)).contains(&before) && on_board.is_some_and(|it| it != id) {
            client.emit(OnlineEffect::Confirm(Text::GameForked));
        }
        let latest =
            collection.library().latest(id).and_then(|game| collection.library().get(game));
        let can_go_on = latest.filter(|it| {
            changed && !it.game.phase().is_finished() && it.game.origin != Origin::Imported
        });
        self.freshest = self.freshest.max(can_go_on.map(|it| (it.played_at, id)));
    }
}

/// An untouched deal isn't worth sending, and another device would end a timed game with whatever
/// moves it happened to have.
fn is_held_back(item: &Item) -> bool {
    let Item::Game(record) = item else { return false };
    record.is_blank() || record.versions().iter().any(|version| version.game.is_clock_running())
}
