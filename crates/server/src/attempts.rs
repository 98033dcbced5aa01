//! Limits on what is costly or guessable. They are counted in the database, for all instances.

use sqlx::AnyExecutor;
use twenty48_protocol::refusals;

use super::{
    DAY, MINUTE,
    database::Write,
    error::{Error, Result},
    limits::Source,
    now,
};

#[derive(Clone, Copy)]
pub(super) enum Attempt<'a> {
    WrongFrom(Source),
    /// Apart from the next, so that a stranger's guesses don't lock the owner out.
    WrongOnNameFrom(&'a str, Source),
    WrongOnName(&'a str),
    Export(i64),
    Registration {
        source: Source,
        most_per_day: u32,
    },
}

impl Attempt<'_> {
    /// The name that it is counted under, how many are allowed, and in how many milliseconds.
    fn terms(self) -> (String, i64, i64) {
        const QUARTER_HOUR: i64 = 15 * MINUTE;
        match self {
            Self::WrongFrom(source) => (format!("from {source}"), 200, QUARTER_HOUR),
            Self::WrongOnNameFrom(name, source) => {
                (format!("both {source} {name}"), 10, QUARTER_HOUR)
            }
            Self::WrongOnName(name) => (format!("on {name}"), 100, QUARTER_HOUR),
            Self::Export(account) => (format!("export {account}"), 10, QUARTER_HOUR),
            Self::Registration { source, most_per_day } => {
                (format!("new {source}"), most_per_day.into(), DAY)
            }
        }
    }

    fn refusal(self, until: i64) -> Error {
        let cause = |minutes: u64| match self {
            Self::Registration { .. } => refusals::too_many_accounts(minutes.div_ceil(60)),
            _ => refusals::too_many_attempts(minutes),
        };
        Error::too_many(cause, until - now())
    }

    /// Fails if the limit is reached. It writes nothing.
    pub(super) async fn check(self, reader: impl AnyExecutor<'_>) -> Result<()> {
        let (subject, limit, _) = self.terms();
        let blocked = sqlx::query_scalar(
            "SELECT expires_at FROM attempts WHERE subject = $1 AND attempts >= $2 AND expires_at > $3",
        );
        let until = blocked.bind(subject).bind(limit).bind(now()).fetch_optional(reader).await?;
        until.map_or(Ok(()), |until| Err(self.refusal(until)))
    }

    /// Returns the count so far, and when it lapses.
    pub(super) async fn count(self, write: &mut Write) -> Result<(i64, i64)> {
        let ((subject, _, period), now) = (self.terms(), now());
        let count = sqlx::query_as(
            "INSERT INTO attempts (subject, attempts, expires_at) VALUES ($1, 1, $3)
             ON CONFLICT (subject) DO UPDATE SET
                 attempts = CASE WHEN attempts.expires_at > $2 THEN attempts.attempts + 1 ELSE 1 END,
                 expires_at = CASE WHEN attempts.expires_at > $2 THEN attempts.expires_at ELSE $3 END
             RETURNING attempts, expires_at",
        );
        Ok(count.bind(subject).bind(now).bind(now + period).fetch_one(&mut **write).await?)
    }

    /// Counts it, and fails if that is one too many. The transaction is then not to be committed.
    pub(super) async fn spend(self, write: &mut Write) -> Result<()> {
        let (attempts, until) = self.count(write).await?;
        if attempts > self.terms().1 { Err(self.refusal(until)) } else { Ok(()) }
    }

    pub(super) async fn forgive(self, write: &mut Write) -> Result<()> {
        let forget = sqlx::query("DELETE FROM attempts WHERE subject = $1");
        forget.bind(self.terms().0).execute(&mut **write).await?;
        Ok(())
    }
}
