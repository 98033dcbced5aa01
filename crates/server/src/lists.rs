//! The leaderboards as they are stored. `rankings` reads them.
//!
//! A list counts its changes, and each entry has the count at which it came, so a server can fetch
//! just what it lacks. Any other change, such as a ban, gives the list a new generation, and it is
//! then fetched whole.

use std::collections::BTreeMap;

use twenty48_core::{Day, Shape};
use twenty48_protocol::{Category, Date};

use super::{
    database::{Write, stored},
    error::Result,
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct List(String);

/// A place on a list. Of equal scores, the earlier result comes first.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) score: i64,
    pub(super) result: i64,
}

/// Small enough that adding the changes to it can't overflow.
fn new_generation() -> i64 {
    rand::random_range(1..1 << 62)
}

impl List {
    /// Without a date, the all-time list.
    pub(super) fn new(size: Shape, mode: Category, date: Option<Date>) -> Self {
        Self(date.map_or_else(|| format!("{size} {mode}"), |date| format!("{size} {mode} {date}")))
    }

    pub(super) fn name(&self) -> &str {
        &self.0
    }

    /// Makes a result the account's entry, if it beats the one that is there. Returns whether it is
    /// the account's first on this list.
    pub(super) async fn offer(&self, write: &mut Write, account: i64, at: Cursor) -> Result<bool> {
        let old: Option<i64> =
            sqlx::query_scalar("SELECT score FROM standings WHERE account = $1 AND list = $2")
                .bind(account)
                .bind(&self.0)
                .fetch_optional(&mut **write)
                .await?;
        if old < Some(at.score) {
            self.set(write, account, Some(at)).await?;
        }
        Ok(old.is_none())
    }

    /// The list's row stays locked until the commit, so changes are numbered in the order in which
    /// readers come to see them.
    async fn set(&self, write: &mut Write, account: i64, entry: Option<Cursor>) -> Result<()> {
        let count = sqlx::query_scalar(
            "INSERT INTO lists (list, generation, changes) VALUES ($1, $2, 1)
             ON CONFLICT (list) DO UPDATE SET changes = lists.changes + 1 RETURNING changes",
        );
        let changes: i64 =
            count.bind(&self.0).bind(new_generation()).fetch_one(&mut **write).await?;
        let change = |sql| sqlx::query(sql).bind(account).bind(&self.0);
        let change = match entry {
            Some(Cursor { score, result }) => change(
                "INSERT INTO standings (account, list, score, result, changed_in) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (account, list) DO UPDATE SET score = $3, result = $4, changed_in = $5",
            )
            .bind(score)
            .bind(result)
            .bind(changes),
            None => change("DELETE FROM standings WHERE account = $1 AND list = $2"),
        };
        change.execute(&mut **write).await?;
        Ok(())
    }

    async fn start_generation(&self, write: &mut Write) -> Result<()> {
        let renew = sqlx::query("UPDATE lists SET generation = $2 WHERE list = $1");
        renew.bind(&self.0).bind(new_generation()).execute(&mut **write).await?;
        let drop_if_empty = "DELETE FROM lists WHERE list = $1 AND NOT EXISTS (SELECT 1 FROM standings WHERE list = $1)";
        sqlx::query(drop_if_empty).bind(&self.0).execute(&mut **write).await?;
        Ok(())
    }
}

/// Makes an account's entries agree with its name and its results, or takes it off all lists if it
/// is banned.
pub(super) async fn recompute(write: &mut Write, account: i64) -> Result<()> {
    let lists: Vec<String> = sqlx::query_scalar("SELECT list FROM standings WHERE account = $1")
        .bind(account)
        .fetch_all(&mut **write)
        .await?;
    let results: Vec<(i64, String, String, i64, i64)> = sqlx::query_as(
        "SELECT results.id, size, mode, day, score FROM results JOIN accounts ON accounts.id = account
         WHERE account = $1 AND banned_at IS NULL ORDER BY score DESC, results.id",
    )
    .bind(account)
    .fetch_all(&mut **write)
    .await?;

    // Every writer locks lists in the order of their names, so that no two can wait for each other.
    let mut entries = BTreeMap::from_iter(lists.into_iter().map(|list| (List(list), None)));
    for (result, size, mode, day, score) in results {
        for date in [None, Some(Date(Day(day as u16)))] {
            let best = entries.entry(List::new(stored(&size)?, stored(&mode)?, date)).or_default();
            best.get_or_insert(Cursor { score, result });
        }
    }
    for (list, entry) in entries {
        list.set(write, account, entry).await?;
        list.start_generation(write).await?;
    }
    Ok(())
}
