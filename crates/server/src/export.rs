//! All that the server knows of an account. That can be 50 MB, so it is sent as it is read.

use std::{io, sync::Arc};

use axum::{body::Body, extract::State, http::header, response::IntoResponse};
use serde::Serialize;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use twenty48_core::Timestamp;
use twenty48_protocol::{Match, Recording, SaveItem};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    Routes, Server, Shared,
    attempts::Attempt,
    error::{Error, Result, misuse},
    matches, results, save,
    sessions::SignedIn,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(export))
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes what `write` writes")]
struct Export {
    name: String,
    created_at: Timestamp,
    results: Vec<Recording>,
    matches: Vec<Match>,
    save: Vec<SaveItem>,
}

/// Export the account
#[utoipa::path(get, path = "/api/v1/account/export", tag = "Accounts",
    responses((status = 200, description = "Everything but the password", body = Export)))]
async fn export(State(server): Shared, SignedIn { id, .. }: SignedIn) -> Result<impl IntoResponse> {
    let mut count = server.database.writers.begin().await?;
    Attempt::Export(id).spend(&mut count).await?;
    count.commit().await?;
    let (sender, pieces) = mpsc::channel(1);
    tokio::spawn(async move {
        let mut out = Pieces { sender, separator: "" };
        if write(server, id, &mut out).await.is_err() {
            // This breaks the answer off, so that a part can't pass for the whole.
            _ = out.sender.send(Err(io::Error::other("the export failed"))).await;
        }
    });
    Ok((
        [(header::CONTENT_TYPE, "application/json")],
        Body::from_stream(ReceiverStream::new(pieces)),
    ))
}

struct Pieces {
    sender: mpsc::Sender<io::Result<String>>,
    separator: &'static str,
}

impl Pieces {
    async fn text(&mut self, text: impl Into<String>) -> Result<()> {
        self.separator = "";
        self.sender
            .send(Ok(text.into()))
            .await
            .map_err(|it| Error::unavailable(misuse("reader_left", it)))
    }

    async fn element(&mut self, element: impl Serialize) -> Result<()> {
        self.text(self.separator.to_owned() + &serde_json::json!(element).to_string()).await?;
        self.separator = ",";
        Ok(())
    }
}

/// No connection is held while a slow reader is waited for.
async fn write(server: Arc<Server>, account: i64, out: &mut Pieces) -> Result<()> {
    let readers = &server.database.readers;
    let (name, created_at): (String, i64) =
        sqlx::query_as("SELECT name, created_at FROM accounts WHERE id = $1")
            .bind(account)
            .fetch_one(readers)
            .await?;
    out.text(format!(
        r#"{{"name":{},"created_at":{created_at},"results":["#,
        serde_json::json!(name)
    ))
    .await?;
    let ids = sqlx::query_scalar("SELECT id FROM results WHERE account = $1 ORDER BY id");
    for id in ids.bind(account).fetch_all(readers).await? {
        let recording = results::read(&mut *readers.acquire().await?, id).await?;
        out.element(recording).await?;
    }

    out.text(r#"],"matches":["#).await?;
    let codes = matches::latest(&mut *readers.acquire().await?, account, i64::MAX).await?;
    for code in codes {
        let seen = matches::view(&mut *readers.acquire().await?, code, account).await?;
        out.element(seen).await?;
    }

    out.text(r#"],"save":["#).await?;
    let mut since = Some(0);
    while let Some(revision) = since {
        let changes = save::changes(&mut *readers.acquire().await?, account, revision).await?;
        since = changes.more.then_some(changes.revision);
        for item in changes.items.into_iter().filter(|item| item.value.is_some()) {
            out.element(item).await?;
        }
    }
    out.text("]}").await
}
