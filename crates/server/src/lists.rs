//! The leaderboards as they are stored.
//!
//! Counting the scores above one takes longer the more there are. So each list also has tallies by
//! the leading bits of a score, at four lengths, and a rank is a sum of about a hundred of them.

use std::{collections::BTreeMap, sync::LazyLock};

use sqlx::AnyConnection;
use twenty48_core::{Day, Shape};
use twenty48_protocol::{Category, Date, LeaderboardEntry};

use super::{
    database::{Write, stored},
    error::{Error, Result},
    now,
};

/// Scores are multiples of 4, so a tally splits into 32 finer ones at each step.
const SHIFTS: [u32; 4] = [0, 7, 12, 17];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct List(String);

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
        // Each level counts only the tallies under one parent. Higher ones are counted at the next
        // level.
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

/// All of a read in one statement and one row, since a round trip or a row costs more than any of
/// the lookups. Entries are lines of text, which is safe as no name has a line break.
static READ: LazyLock<String> = LazyLock::new(|| {
    let line = "score || ' ' || result || ' ' || name";
    let sql = format!(
        "WITH page AS MATERIALIZED (
             SELECT score, result, name FROM standings JOIN accounts ON id = account
             WHERE list = $1 AND score <= $2 AND (score < $2 OR result > $3)
             ORDER BY score DESC, result LIMIT $4)
         SELECT lines, {players}, {above_top},
             COALESCE((SELECT players FROM tallies WHERE list = $1 AND shift = 0 AND prefix = top), 0),
             viewer, {line}, COALESCE({above_own}, 0)
         FROM (SELECT string_agg({line}, '\n') AS lines, COALESCE(MAX(score), 0) AS top,
                   COALESCE(NULLIF($5, 0), (SELECT account FROM sessions
                       WHERE token_hash = $6 AND expires_at > $7)) AS viewer
               FROM page) AS whole
         LEFT JOIN standings ON account = viewer AND list = $1
         LEFT JOIN accounts ON id = account",
        players = "(SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies
                    WHERE list = $1 AND shift = 17)",
        above_top = higher_than("top"),
        above_own = higher_than("score"),
    );
    // SQLite plans a statement again whenever a bare parameter of a search or a limit changes, and
    // planning this one takes far longer than running it.
    let types = ["TEXT", "BIGINT", "BIGINT", "BIGINT", "BIGINT", "TEXT", "BIGINT"];
    (1..).zip(types).fold(sql, |sql, (number, kind)| {
        sql.replace(&format!("${number}"), &format!("CAST(${number} AS {kind})"))
    })
});

fn parse_entry(line: &str, rank: u64) -> Option<LeaderboardEntry> {
    let (score, rest) = line.split_once(' ')?;
    let (result, name) = rest.split_once(' ')?;
    Some(LeaderboardEntry {
        rank,
        name: name.into(),
        score: score.parse().ok()?,
        result: result.parse().ok()?,
    })
}

impl List {
    /// Without a date, the all-time list.
    pub(super) fn new(size: Shape, mode: Category, date: Option<Date>) -> Self {
        Self(date.map_or_else(|| format!("{size} {mode}"), |date| format!("{size} {mode} {date}")))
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
            self.replace(write, account, old, Some(at)).await?;
        }
        Ok(old.is_none())
    }

    async fn replace(
        &self,
        write: &mut Write,
        account: i64,
        old: Option<i64>,
        new: Option<Cursor>,
    ) -> Result<()> {
        let change = |sql| sqlx::query(sql).bind(account).bind(&self.0);
        let change = match new {
            Some(Cursor { score, result }) => change(
                "INSERT INTO standings (account, list, score, result) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (account, list) DO UPDATE SET score = $3, result = $4",
            )
            .bind(score)
            .bind(result),
            None => change("DELETE FROM standings WHERE account = $1 AND list = $2"),
        };
        change.execute(&mut **write).await?;
        self.tally(write, old, new.map(|it| it.score)).await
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

    /// Up to `count` entries. An invalid token is an error, so that its holder learns of it.
    pub(super) async fn read(
        &self,
        reader: &mut AnyConnection,
        viewer: Viewer,
        after: Option<Cursor>,
        count: i64,
    ) -> Result<Reading> {
        type Row = (Option<String>, i64, i64, i64, Option<i64>, Option<String>, i64);
        let after = after.unwrap_or(Cursor { score: i64::MAX, result: 0 });
        let (account, token_hash) = match &viewer {
            Viewer::Anyone => (0, ""),
            Viewer::Account(id) => (*id, ""),
            Viewer::Token(hash) => (0, hash.as_str()),
        };
        let query =
            sqlx::query_as(READ.as_str()).bind(&self.0).bind(after.score).bind(after.result);
        let query = query.bind(count).bind(account).bind(token_hash).bind(now());
        let (lines, players, above_top, at_top, found, own, above_own): Row =
            query.fetch_one(reader).await?;
        if found.is_none() && !token_hash.is_empty() {
            return Err(Error::signed_out());
        }

        let [players, above_top, at_top, above_own] =
            [players, above_top, at_top, above_own].map(i64::cast_unsigned);
        let lines = lines.iter().flat_map(|it| it.lines());
        let mut entries = Vec::from_iter(lines.filter_map(|line| parse_entry(line, above_top + 1)));
        // `string_agg` promises no order.
        entries.sort_unstable_by_key(|it| (std::cmp::Reverse(it.score), it.result));
        // The page may start amid the scores that equal its first.
        let mut passed = above_top + at_top;
        for tied in entries.chunk_by_mut(|a, b| a.score == b.score).skip(1) {
            tied.iter_mut().for_each(|entry| entry.rank = passed + 1);
            passed += tied.len() as u64;
        }
        Ok(Reading {
            entries,
            players,
            own: own.and_then(|line| parse_entry(&line, above_own + 1)),
        })
    }
}

/// Makes an account's entries agree with its results, or takes it off all lists if it is banned.
pub(super) async fn recompute(write: &mut Write, account: i64) -> Result<()> {
    let standings: Vec<(String, i64)> =
        sqlx::query_as("SELECT list, score FROM standings WHERE account = $1")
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
    let mut changes = BTreeMap::from_iter(
        standings.into_iter().map(|(list, old)| (List(list), (Some(old), None))),
    );
    for (result, size, mode, day, score) in results {
        for date in [None, Some(Date(Day(day as u16)))] {
            let (_, best) =
                changes.entry(List::new(stored(&size)?, stored(&mode)?, date)).or_default();
            best.get_or_insert(Cursor { score, result });
        }
    }
    for (list, (old, new)) in changes {
        list.replace(write, account, old, new).await?;
    }
    Ok(())
}
