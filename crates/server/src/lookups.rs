//! What a read of a leaderboard needs from the database: the list's version, and whose the token is.
//!
//! A round trip costs far more than these lookups, so the reads that are waiting share one. It
//! starts after they have all arrived, and so sees whatever was written before them.

use std::{collections::HashMap, sync::LazyLock};

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{
    error::{Error, Result},
    lists::List,
    now,
};

/// The statement always has this many of each key, so that it is prepared only once.
const BATCH: usize = 16;

static LOOK_UP: LazyLock<String> = LazyLock::new(|| {
    // SQLite plans a statement again whenever a bare parameter of a search changes.
    let marks = |first: usize| {
        Vec::from_iter((first..first + BATCH).map(|it| format!("CAST(${it} AS TEXT)"))).join(", ")
    };
    format!(
        "SELECT token_hash, account FROM sessions WHERE expires_at > CAST($1 AS BIGINT) AND token_hash IN ({})
         UNION ALL SELECT list, generation + changes FROM lists WHERE list IN ({})",
        marks(2),
        marks(2 + BATCH)
    )
});

/// A number that changes whenever the list does, and the token's account.
type Answer = Result<(i64, Option<i64>)>;

struct Question {
    list: List,
    token_hash: Option<String>,
    answer: oneshot::Sender<Answer>,
}

/// The queue needs no bound, since the number of connections has one.
pub(super) struct Lookups(mpsc::UnboundedSender<Question>);

impl Lookups {
    pub(super) fn start(readers: AnyPool) -> Self {
        let (sender, mut waiting) = mpsc::unbounded_channel::<Question>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, BATCH).await > 0 {
                batch.retain(|question| !question.answer.is_closed());
                if batch.is_empty() {
                    continue;
                }
                let found = look_up(&batch, &readers).await;
                for Question { list, token_hash, answer } in batch.drain(..) {
                    _ = answer.send(found.as_ref().map_err(Error::clone).map(|found| {
                        let account = token_hash.and_then(|hash| found.get(&hash).copied());
                        (found.get(list.name()).copied().unwrap_or(0), account)
                    }));
                }
            }
        });
        Self(sender)
    }

    pub(super) async fn get(&self, list: &List, token_hash: Option<String>) -> Answer {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(Question { list: list.clone(), token_hash, answer });
        answered.await.map_err(Error::internal)?
    }
}

/// By hashes and by lists' names, which can't be alike.
async fn look_up(batch: &[Question], readers: &AnyPool) -> Result<HashMap<String, i64>> {
    let questions = || batch.iter().cycle().take(BATCH);
    let hashes = questions().map(|it| it.token_hash.as_deref().unwrap_or_default());
    let keys = hashes.chain(questions().map(|it| it.list.name()));
    let query =
        keys.fold(sqlx::query_as(LOOK_UP.as_str()).bind(now()), |query, key| query.bind(key));
    Ok(query.fetch_all(readers).await?.into_iter().collect())
}
