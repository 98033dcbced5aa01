//! The cloud save: an item for each game and one for the scores. Settings stay with the device.

use std::{collections::BTreeSet, mem, time::Duration};

use super::{
    AFTER_REFUSAL,
    link::{Call, Cause, Failure, json},
};
use crate::{
    api::{Changes, Item, MAX_BODY_BYTES, Revision, SaveWrite},
    app::{App, Event},
    game::{Contest, Origin, Timestamp},
    platform::Method,
    player::{Account, GameId, Meeting, Profile, Record},
    storage::{Content, Damage},
};

const SCORES: &str = "scores";
const READ_EVERY: Duration = Duration::from_secs(15);
const WRITE_EVERY: Duration = Duration::from_secs(1);

/// A long game in play is written less often, to keep to this.
const BYTES_PER_SECOND: usize = 20_000;
/// A write ends with the game that takes it past this.
const WRITE_BYTES: usize = MAX_BODY_BYTES / 8;
/// A longer game goes without its moves.
const LONGEST_GAME_BYTES: usize = MAX_BODY_BYTES / 2;

/// A game that has lain this long makes way for one that was played on another device since.
const IDLE_MILLIS: u64 = 60_000;

#[derive(Default)]
pub(super) struct Cloud {
    read_call: Option<Call>,
    next_read: Duration,
    /// As far as is known, the revision here is the server's.
    is_caught_up: bool,
    /// Of the games that came in while catching up, the last played that can go on.
    freshest: Option<(Timestamp, GameId)>,
    write_call: Option<Call>,
    next_write: Duration,
    /// The games in that write that haven't changed again since.
    on_their_way: BTreeSet<GameId>,
    /// As the server has them, if the last write arrived.
    sent_scores: String,
    problem: Option<String>,
}

impl Cloud {
    pub(super) const fn hurry(&mut self) {
        self.next_read = Duration::ZERO;
        self.hurry_writing();
    }

    pub(super) const fn hurry_writing(&mut self) {
        self.next_write = Duration::ZERO;
    }
}

fn key(id: GameId) -> String {
    format!("game-{:016x}", id.0)
}

fn id_of(key: &str) -> Option<GameId> {
    u64::from_str_radix(key.strip_prefix("game-")?, 16).ok().map(GameId)
}

impl App {
    /// Why the cloud save isn't being kept up, though the server answers.
    pub(crate) fn cloud_problem(&self) -> Option<&str> {
        self.online.traffic.cloud.problem.as_deref()
    }

    pub(crate) fn is_cloud_current(&self) -> bool {
        self.online.traffic.cloud.is_caught_up
            && self.account().is_some_and(|it| it.unsynced.is_empty())
    }

    pub(super) fn note_news(&mut self) {
        for id in self.library.take_news() {
            self.online.traffic.cloud.on_their_way.remove(&id);
            let is_deleted = id != self.game_id() && !self.library.is_shelved(id);
            self.edit_account(|account| account.note_change(id, is_deleted));
        }
    }

    fn write_due(&self) -> Option<Duration> {
        let cloud = &self.online.traffic.cloud;
        (cloud.is_caught_up && !self.account()?.unsynced.is_empty()).then_some(cloud.next_write)
    }

    pub(super) fn cloud_due(&self) -> Option<Duration> {
        let cloud = &self.online.traffic.cloud;
        let is_free = cloud.read_call.is_none() && cloud.write_call.is_none();
        is_free.then(|| self.write_due().unwrap_or(Duration::MAX).min(cloud.next_read))
    }

    pub(super) fn advance_cloud(&mut self) {
        if let Some(outcome) = self.hear(|online| &mut online.traffic.cloud.read_call) {
            self.hear_changes(outcome);
        }
        if let Some(outcome) = self.hear(|online| &mut online.traffic.cloud.write_call) {
            self.hear_written(outcome);
        }
        let revision = self.account().map(|account| account.revision);
        let Some(revision) = revision.filter(|_| self.is_due(self.cloud_due())) else { return };
        if self.is_due(self.write_due()) {
            self.write_cloud(revision);
        } else {
            let call = self.call(Method::Get, &format!("save?since={revision}"), String::new());
            self.online.traffic.cloud.read_call = call;
            self.online.traffic.cloud.next_read = self.now() + WRITE_EVERY;
        }
    }

    /// What the cloud save is to have of a game, if it is to change.
    fn item(&self, id: GameId) -> Option<Item> {
        let Some(mut record) = self.library.record(id) else {
            // A game that is merely missing, say after a failed write, keeps its copy there.
            return self
                .account()?
                .deleted
                .contains(&id)
                .then(|| Item { key: key(id), value: None });
        };
        // Another device would end a timed game with the moves that it happened to have.
        let is_running = record.game.contest.is_some_and(Contest::is_clock_running)
            && record.game.phase().is_running_contest();
        if is_running || record.game.is_blank() {
            return None;
        } else if record.game.turn_bytes() > LONGEST_GAME_BYTES {
            record.game.shed_turns();
        }
        Some(Item { key: key(id), value: Some(Content::Game(record.into()).encode()) })
    }

    fn write_cloud(&mut self, revision: u64) {
        let Some(Account { unsynced, deleted, .. }) = self.account() else { return };
        // A full save takes nothing but deletions.
        let ids =
            if self.cloud_problem().is_some() && !deleted.is_empty() { deleted } else { unsynced };
        let (mut items, mut on_their_way, mut bytes) = (Vec::new(), BTreeSet::new(), 0);
        for &id in ids.iter().take(SaveWrite::MAX_ITEMS - 1) {
            let item = self.item(id);
            bytes += item.iter().flat_map(|it| &it.value).map(String::len).sum::<usize>();
            items.extend(item);
            on_their_way.insert(id);
            if bytes > WRITE_BYTES {
                break;
            }
        }
        let Profile { bests, leaderboard, dailies, .. } = self.profile();
        let profile = Profile { bests, leaderboard, dailies, ..Profile::default() };
        let scores = Content::Player { profile, set_aside: BTreeSet::new() }.encode();
        if scores != mem::replace(&mut self.online.traffic.cloud.sent_scores, scores.clone()) {
            items.push(Item { key: SCORES.into(), value: Some(scores) });
        }

        if items.is_empty() {
            return self.edit_account(|account| account.note_synced(&on_their_way));
        }
        let is_backlog = on_their_way.len() > 1;
        let pause = if is_backlog { 0 } else { (bytes / BYTES_PER_SECOND) as u32 };
        self.online.traffic.cloud.next_write = self.now() + WRITE_EVERY * (1 + pause);
        self.online.traffic.cloud.on_their_way = on_their_way;
        self.online.traffic.cloud.write_call =
            self.call(Method::Put, "save", json(&SaveWrite { revision, items }));
    }

    fn hear_written(&mut self, outcome: Result<Revision, Failure>) {
        let now = self.now();
        let cloud = &mut self.online.traffic.cloud;
        let arrived = mem::take(&mut cloud.on_their_way);
        let failure = match outcome {
            Ok(Revision { revision }) => {
                (cloud.problem, cloud.next_read) = (None, now + READ_EVERY);
                return self.edit_account(|account| {
                    account.revision = revision;
                    account.note_synced(&arrived);
                    true
                });
            }
            Err(failure) => failure,
        };
        cloud.sent_scores.clear();
        match failure.cause {
            Cause::Conflict => (cloud.is_caught_up, cloud.next_read) = (false, now),
            Cause::Refused => self.give_up_for_now(failure.message),
            Cause::Down | Cause::TooFast | Cause::Expired => {}
        }
    }

    fn give_up_for_now(&mut self, problem: String) {
        let later = self.now() + AFTER_REFUSAL;
        let cloud = &mut self.online.traffic.cloud;
        (cloud.next_read, cloud.next_write) = (later, later);
        if cloud.problem.replace(problem.clone()).is_none() {
            self.notify(format!("{problem} Your games are still saved on this device."));
        }
    }

    fn hear_changes(&mut self, outcome: Result<Changes, Failure>) {
        let Changes { revision, more, items } = match outcome {
            Ok(changes) => changes,
            Err(failure) if failure.is_final() => return self.give_up_for_now(failure.message),
            Err(_) => return,
        };
        if self.account().is_some_and(|account| revision < account.revision) {
            return self.start_over();
        }
        let has_items = !items.is_empty();
        if has_items && self.online.stored_revision.is_none() {
            self.online.stored_revision = self.account().map(|account| account.revision);
        }
        for Item { key, value } in items {
            match value.as_deref().map(Content::decode) {
                // Staying at this revision keeps our writes from replacing what we can't read.
                Some(Err(Damage::Newer(_))) => {
                    self.online.traffic.cloud.is_caught_up = false;
                    return self.give_up_for_now("Your cloud save needs a newer release.".into());
                }
                Some(Ok(Content::Game(record))) => self.take_in_game(*record),
                Some(Ok(Content::Player { profile, .. })) => self.merge_scores(&profile),
                Some(Ok(Content::Online(_)) | Err(_)) => {}
                None => id_of(&key).into_iter().for_each(|id| self.take_in_deletion(id)),
            }
        }
        self.edit_account(|account| mem::replace(&mut account.revision, revision) != revision);
        self.online.traffic.cloud.is_caught_up = !more;
        self.online.traffic.cloud.next_read = self.now() + READ_EVERY * u32::from(!more);
        if has_items {
            self.list_records();
        }
        if let Some(freshest) = self.online.traffic.cloud.freshest.take_if(|_| !more) {
            self.follow(freshest);
        }
    }

    /// The server may have gone back to a backup, so all is compared anew.
    pub(super) fn start_over(&mut self) {
        let games = Vec::from_iter(self.library.recent().map(|it| it.id).chain([self.game_id()]));
        self.online.traffic = Default::default();
        self.edit_account(|account| {
            account.revision = 0;
            account.unsynced.extend(games);
            true
        });
    }

    fn is_unsynced(&self, id: GameId) -> bool {
        self.account().is_some_and(|account| account.unsynced.contains(&id))
    }

    fn take_in_game(&mut self, record: Record) {
        let (id, was_on_board) = (record.id, record.id == self.game_id());
        let can_go_on =
            !record.game.phase().is_finished() && record.game.origin != Origin::Imported;
        let mark = can_go_on.then_some((record.played_at, id));
        match self.library.meet(record, self.is_unsynced(id)) {
            Meeting::Ahead => return,
            Meeting::Agreed { changed: false } => {}
            Meeting::Agreed { changed: true } if was_on_board => self.refreshed(),
            Meeting::Agreed { changed: true } => {
                let freshest = &mut self.online.traffic.cloud.freshest;
                *freshest = mark.max(*freshest);
            }
            Meeting::Forked if was_on_board => {
                self.saver.profile_changed = true;
                self.stop_ai();
                self.events.push(Event::Diverged(id));
            }
            Meeting::Forked => {
                self.notify(
                    "A game went on differently on two devices. Both are in your records.".into(),
                );
            }
        }
        self.edit_account(|account| account.note_synced(&[id].into()));
        self.note_news();
    }

    /// A game that is on the board here, or has been played since, stays.
    fn take_in_deletion(&mut self, id: GameId) {
        if !self.is_unsynced(id) {
            self.library.forget(id);
        }
    }

    /// Goes on where the other device left off, unless something is going on here.
    fn follow(&mut self, (played_at, id): (Timestamp, GameId)) {
        let Some(here) = self.library.record(self.game_id()) else { return };
        let is_idle = here.game.is_blank()
            || here.played_at < played_at && here.played_at.0 + IDLE_MILLIS < self.timestamp().0;
        let is_busy = self.game().phase().is_running_contest()
            || self.ai.is_playing()
            || self.is_awaiting_answer();
        if is_idle && !is_busy && self.is_playing() && self.switch_to(id) {
            self.confirm("This is the game from your other device.".into());
        }
    }
}
