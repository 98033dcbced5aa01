//! The leaderboards as they are stored.
//!
//! Counting the scores above one takes longer the more there are. So each list also has tallies by
//! the leading bits of a score, at four lengths, and a rank is a sum of about a hundred of them.

use std::sync::LazyLock;

use sqlx::AnyConnection;

use super::{database::Write, error::Result};
use crate::{
    api::{Category, Date, Entry},
    rules::Shape,
};

/// Scores are multiples of 4, so a tally splits into 32 finer ones at each step.
const SHIFTS: [u32; 4] = [0, 7, 12, 17];

pub(super) struct List(String);

/// The place on a list after which a page starts.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) score: i64,
    pub(super) result: i64,
}

/// SQL for the number of scores on the list `$1` that are higher than the expression `score`.
fn higher_than(score: &str) -> String {
    let sums = SHIFTS.iter().enumerate().map(|(level, shift)| {
        let prefix = format!("(({score}) >> {shift})");
        // What lies past this tally's siblings is counted at the next level.
        let end = SHIFTS.get(level + 1).map(|next| (1 << (next - shift)) - 1);
        let end = end.map(|last: u32| format!("AND prefix <= ({prefix} | {last})"));
        format!(
            "(SELECT COALESCE(SUM(players), 0) FROM tallies
              WHERE list = $1 AND shift = {shift} AND prefix > {prefix} {})",
            end.unwrap_or_default()
        )
    });
    format!("CAST({} AS BIGINT)", Vec::from_iter(sums).join(" + "))
}

fn entry(higher: i64, (name, score, result): (String, i64, i64)) -> Entry {
    let [higher, score, result] = [higher, score, result].map(i64::cast_unsigned);
    Entry { rank: higher + 1, name, score, result }
}

impl List {
    /// Without a date, the all-time list.
    pub(super) fn new(size: Shape, mode: Category, date: Option<Date>) -> Self {
        Self(date.map_or_else(|| format!("{size} {mode}"), |date| format!("{size} {mode} {date}")))
    }

    /// Makes a result the account's entry, if it beats the one that is there.
    pub(super) async fn offer(&self, write: &mut Write, account: i64, at: Cursor) -> Result<()> {
        let old: Option<i64> =
            sqlx::query_scalar("SELECT score FROM standings WHERE account = $1 AND list = $2")
                .bind(account)
                .bind(&self.0)
                .fetch_optional(&mut **write)
                .await?;
        if old >= Some(at.score) {
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO standings (account, list, score, result) VALUES ($1, $2, $3, $4)
             ON CONFLICT (account, list) DO UPDATE SET score = $3, result = $4",
        )
        .bind(account)
        .bind(&self.0)
        .bind(at.score)
        .bind(at.result)
        .execute(&mut **write)
        .await?;
        self.tally(write, old, Some(at.score)).await
    }

    /// Every writer changes tallies in one order, so that no two can wait for each other.
    async fn tally(&self, write: &mut Write, old: Option<i64>, new: Option<i64>) -> Result<()> {
        for shift in SHIFTS {
            let [old, new] = [old, new].map(|score| Some(score? >> shift));
            let change = |sql, prefix: i64| {
                sqlx::query(sql).bind(&self.0).bind(i64::from(shift)).bind(prefix)
            };
            if let Some(prefix) = old.filter(|_| old != new) {
                for sql in [
                    "UPDATE tallies SET players = players - 1 WHERE list = $1 AND shift = $2 AND prefix = $3",
                    "DELETE FROM tallies WHERE list = $1 AND shift = $2 AND prefix = $3 AND players = 0",
                ] {
                    change(sql, prefix).execute(&mut **write).await?;
                }
            }
            if let Some(prefix) = new.filter(|_| old != new) {
                let sql =
                    "INSERT INTO tallies (list, shift, prefix, players) VALUES ($1, $2, $3, 1)
                    ON CONFLICT (list, shift, prefix) DO UPDATE SET players = tallies.players + 1";
                change(sql, prefix).execute(&mut **write).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn entry_of(
        &self,
        reader: &mut AnyConnection,
        account: i64,
    ) -> Result<Option<Entry>> {
        static SQL: LazyLock<String> = LazyLock::new(|| {
            format!(
                "SELECT {}, name, score, result FROM standings JOIN accounts ON id = account
                 WHERE list = $1 AND account = $2",
                higher_than("score")
            )
        });
        let query = sqlx::query_as(SQL.as_str()).bind(&self.0).bind(account);
        let row = query.fetch_optional(reader).await?;
        Ok(row.map(|(higher, name, score, result)| entry(higher, (name, score, result))))
    }

    /// Up to `count` entries, and how many the whole list has.
    pub(super) async fn read(
        &self,
        reader: &mut AnyConnection,
        after: Option<Cursor>,
        count: i64,
    ) -> Result<(Vec<Entry>, u64)> {
        static COUNTS: LazyLock<String> = LazyLock::new(|| {
            format!("SELECT {}", ["-1", "$2", "$2 - 1"].map(higher_than).join(", "))
        });
        let after = after.unwrap_or(Cursor { score: i64::MAX, result: 0 });
        let rows: Vec<(String, i64, i64)> = sqlx::query_as(
            "SELECT name, score, result FROM standings JOIN accounts ON id = account
             WHERE list = $1 AND score <= $2 AND (score < $2 OR result > $3)
             ORDER BY score DESC, result LIMIT $4",
        )
        .bind(&self.0)
        .bind(after.score)
        .bind(after.result)
        .bind(count)
        .fetch_all(&mut *reader)
        .await?;
        let top = rows.first().map_or(0, |&(_, score, _)| score);
        let (players, above_top, down_to_top): (i64, i64, i64) =
            sqlx::query_as(COUNTS.as_str()).bind(&self.0).bind(top).fetch_one(reader).await?;

        // The page may start amid the scores that equal its first.
        let (mut last_score, mut higher, mut passed) = (top, above_top, down_to_top);
        let entries = rows.into_iter().map(|row| {
            if row.1 != last_score {
                (last_score, higher) = (row.1, passed);
            }
            passed += i64::from(row.1 != top);
            entry(higher, row)
        });
        Ok((entries.collect(), players.cast_unsigned()))
    }
}

/// Takes an account that is being deleted out of all tallies.
pub(super) async fn withdraw(write: &mut Write, account: i64) -> Result<()> {
    let standings: Vec<(String, i64)> =
        sqlx::query_as("SELECT list, score FROM standings WHERE account = $1 ORDER BY list")
            .bind(account)
            .fetch_all(&mut **write)
            .await?;
    for (list, score) in standings {
        List(list).tally(write, Some(score), None).await?;
    }
    Ok(())
}
