//! Copies of the leaderboards in memory, where a page or a rank is a binary search.
//!
//! Every read first asks the database whether its list has changed, so a copy is never out of date,
//! whichever instance took the last result.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use sqlx::AnyPool;
use tokio::sync::RwLock;
use tokio_stream::StreamExt;
use twenty48_protocol::LeaderboardEntry;

use super::{
    error::{Error, Result},
    lists::{Cursor, List},
    lookups::Lookups,
};

/// Beyond these, the list that has gone unread for longest is dropped.
const MOST_LISTS: usize = 256;

/// The account whose own entry a read includes.
pub(super) enum Viewer {
    Anyone,
    Account(i64),
    /// The account that has the token with this hash.
    Token(String),
}

pub(super) struct Reading {
    pub(super) entries: Vec<LeaderboardEntry>,
    /// The number of players on the whole list.
    pub(super) players: u64,
    pub(super) own: Option<LeaderboardEntry>,
}

/// A score and its result, which sort as the list does.
type Place = (Reverse<i64>, i64);

#[derive(Default)]
struct Ranking {
    /// The list's generation and its changes, once it has been fetched.
    version: Option<(i64, i64)>,
    /// In order, each with its player's name.
    entries: Vec<(Place, Box<str>)>,
    by_account: HashMap<i64, Place>,
}

impl Ranking {
    /// `stamp` is the sum that [`Lookups`] gives.
    fn is_at(&self, stamp: i64) -> bool {
        self.version.is_some_and(|(generation, changes)| generation + changes == stamp)
    }

    async fn update(&mut self, list: &List, readers: &AnyPool) -> Result<()> {
        let version = sqlx::query_as("SELECT generation, changes FROM lists WHERE list = $1");
        let (generation, changes): (i64, i64) =
            version.bind(list.name()).fetch_optional(readers).await?.unwrap_or_default();
        let known = self.version.filter(|old| old.0 == generation && old.1 <= changes);
        let newer = sqlx::query_as::<_, (i64, i64, i64, String)>(
            "SELECT account, score, result, name FROM standings JOIN accounts ON id = account
             WHERE list = $1 AND changed_in > $2",
        );
        let newer = newer.bind(list.name()).bind(known.map_or(-1, |old| old.1)).fetch(readers);
        let newer: Vec<_> = newer.collect::<sqlx::Result<_>>().await?;

        // Nothing is awaited from here on, so a request that is dropped leaves the copy whole.
        if known.is_none() {
            *self = Self::default();
        }
        let mut replaced = Vec::new();
        let added = Vec::from_iter(newer.into_iter().map(|(account, score, result, name)| {
            replaced.extend(self.by_account.insert(account, (Reverse(score), result)));
            ((Reverse(score), result), name.into_boxed_str())
        }));
        replaced.sort_unstable();
        self.entries.retain(|(place, _)| replaced.binary_search(place).is_err());
        self.entries.extend(added);
        // This sort merges runs that are in order already.
        self.entries.sort_by_key(|&(place, _)| place);
        self.version = Some((generation, changes));
        Ok(())
    }

    fn entry(&self, index: usize) -> Option<LeaderboardEntry> {
        let ((score, result), name) = self.entries.get(index)?;
        Some(LeaderboardEntry {
            rank: self.entries.partition_point(|((other, _), _)| other < score) as u64 + 1,
            name: name.to_string(),
            score: score.0.cast_unsigned(),
            result: result.cast_unsigned(),
        })
    }

    fn read(&self, account: Option<i64>, after: Option<Cursor>, count: usize) -> Reading {
        let after = after.map(|it| (Reverse(it.score), it.result));
        let first = self.entries.partition_point(|&(place, _)| Some(place) <= after);
        let own = account.and_then(|account| self.by_account.get(&account));
        Reading {
            entries: (first..first + count).map_while(|index| self.entry(index)).collect(),
            players: self.entries.len() as u64,
            own: own
                .and_then(|own| self.entry(self.entries.partition_point(|(place, _)| place < own))),
        }
    }
}

struct Kept {
    ranking: Arc<RwLock<Ranking>>,
    read_at: Instant,
}

pub(super) struct Rankings {
    readers: AnyPool,
    lookups: Lookups,
    copies: Mutex<HashMap<List, Kept>>,
}

impl Rankings {
    pub(super) fn start(readers: AnyPool) -> Self {
        Self { lookups: Lookups::start(readers.clone()), readers, copies: Mutex::default() }
    }

    /// Up to `count` entries. An invalid token is an error, so that its holder learns of it.
    pub(super) async fn read(
        &self,
        list: &List,
        viewer: Viewer,
        after: Option<Cursor>,
        count: usize,
    ) -> Result<Reading> {
        let (stamp, account) = match viewer {
            Viewer::Anyone => (self.lookups.get(list, None).await?.0, None),
            Viewer::Account(id) => (self.lookups.get(list, None).await?.0, Some(id)),
            Viewer::Token(hash) => {
                let (stamp, account) = self.lookups.get(list, Some(hash)).await?;
                (stamp, Some(account.ok_or_else(Error::signed_out)?))
            }
        };
        let copy = self.copy_of(list);
        if let Some(ranking) = Some(copy.read().await).filter(|it| it.is_at(stamp)) {
            return Ok(ranking.read(account, after, count));
        }
        let mut ranking = copy.write().await;
        if !ranking.is_at(stamp) {
            ranking.update(list, &self.readers).await?;
        }
        Ok(ranking.read(account, after, count))
    }

    fn copy_of(&self, list: &List) -> Arc<RwLock<Ranking>> {
        let mut copies = self.copies.lock().unwrap_or_else(PoisonError::into_inner);
        let read_at = Instant::now();
        let kept =
            copies.entry(list.clone()).or_insert_with(|| Kept { ranking: Arc::default(), read_at });
        kept.read_at = read_at;
        let copy = Arc::clone(&kept.ranking);
        if copies.len() > MOST_LISTS
            && let Some(oldest) =
                copies.iter().min_by_key(|(_, it)| it.read_at).map(|(list, _)| list.clone())
        {
            copies.remove(&oldest);
        }
        copy
    }
}
