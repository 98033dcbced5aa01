//! The cloud save. The server keeps texts and counts revisions; the application does the merging.

use axum::{
    Json,
    extract::{Query, State},
};
use serde::Deserialize;
use sqlx::AnyConnection;
use twenty48_protocol::{Revision, SaveChanges, SaveItem, SaveWrite};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{
    Routes, Shared,
    error::{Error, Result, misuse},
    limits::{Allowance, ROW_BYTES},
    now,
    sessions::SignedIn,
    timestamp,
};

/// A page of changes ends with the first revision that makes it larger than this.
const PAGE_BYTES: i64 = 128 << 10;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(read_save, write_save))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// The revision that the reader has; 0 by default. One that the save hasn't reached is
    /// answered with the save's own, and no items.
    since: Option<u64>,
}

/// Read what has changed in the cloud save
#[utoipa::path(get, path = "/api/v1/save", tag = "Cloud save", params(Since),
    responses((status = 200, description = "The changes", body = SaveChanges)))]
async fn read_save(
    State(server): Shared,
    player: SignedIn,
    Query(Since { since }): Query<Since>,
) -> Result<Json<SaveChanges>> {
    changes(&mut *server.database.readers.acquire().await?, player.id, since.unwrap_or(0))
        .await
        .map(Json)
}

pub(super) async fn changes(
    reader: &mut AnyConnection,
    account: i64,
    since: u64,
) -> Result<SaveChanges> {
    let since = since.try_into().unwrap_or(i64::MAX);
    // The revision is read before the items, so that an item which changes meanwhile comes with the
    // next answer.
    let latest = sqlx::query_scalar("SELECT save_revision FROM accounts WHERE id = $1")
        .bind(account)
        .fetch_optional(&mut *reader);
    let latest: i64 = latest.await?.ok_or_else(Error::signed_out)?;
    // No item takes less than a row, so this many fill a page.
    let sizes: Vec<(i64, i64)> = sqlx::query_as(
        "SELECT revision, bytes FROM save_items WHERE account = $1 AND revision > $2
         ORDER BY revision LIMIT $3",
    )
    .bind(account)
    .bind(since)
    .bind(PAGE_BYTES / ROW_BYTES + 1)
    .fetch_all(&mut *reader)
    .await?;
    let mut total = 0;
    let last = sizes.into_iter().find(|(_, bytes)| {
        total += bytes;
        total > PAGE_BYTES
    });
    let until = last.map_or(latest, |(revision, _)| revision.min(latest));
    let rows = sqlx::query_as(
        "SELECT name, value FROM save_items
         WHERE account = $1 AND revision > $2 AND revision <= $3 ORDER BY revision, name",
    );
    let rows = rows.bind(account).bind(since).bind(until).fetch_all(reader).await?;
    let items = rows.into_iter().map(|(key, value)| SaveItem { key, value }).collect();
    let now = Some(timestamp(now()));
    Ok(SaveChanges { revision: until.cast_unsigned(), more: until < latest, now, items })
}

fn check(items: &[SaveItem]) -> Result<()> {
    let is_plain = |it: u8| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-';
    if items.len() > SaveWrite::MAX_ITEMS {
        Err(Error::too_large(misuse(
            "too_many_items",
            format!("A write may hold {} items at most.", SaveWrite::MAX_ITEMS),
        )))
    } else if !items
        .iter()
        .all(|it| (1..=64).contains(&it.key.len()) && it.key.bytes().all(is_plain))
    {
        Err(Error::invalid(misuse("bad_key", "A key has 1 to 64 of a-z, 0-9 and -.")))
    } else if items.iter().flat_map(|it| &it.value).any(|value| value.contains('\0')) {
        // PostgreSQL can't store U+0000 in a text.
        Err(Error::invalid(misuse("bad_value", "A value may not hold U+0000.")))
    } else {
        Ok(())
    }
}

/// Write to the cloud save, all or nothing, if it is still at the given revision
#[utoipa::path(put, path = "/api/v1/save", tag = "Cloud save", responses(
    (status = 200, description = "Written", body = Revision),
    (status = 409, description = "It has changed: read it first", body = twenty48_protocol::Problem)))]
async fn write_save(
    State(server): Shared,
    player: SignedIn,
    Json(SaveWrite { revision, items }): Json<SaveWrite>,
) -> Result<Json<Revision>> {
    check(&items)?;
    let mut write = server.database.write_as(player.id).await?;
    let next = sqlx::query_scalar(
        "UPDATE accounts SET save_revision = save_revision + 1
         WHERE id = $1 AND save_revision = $2 RETURNING save_revision",
    );
    let next =
        next.bind(player.id).bind(revision.cast_signed()).fetch_optional(&mut *write).await?;
    let next: i64 = next.ok_or_else(|| {
        Error::conflict(misuse("save_changed", "Another device has saved since."))
    })?;

    let mut growth = 0;
    for SaveItem { key, value } in items {
        let old: Option<i64> = sqlx::query_scalar(
            "DELETE FROM save_items WHERE account = $1 AND name = $2 RETURNING bytes",
        )
        .bind(player.id)
        .bind(&key)
        .fetch_optional(&mut *write)
        .await?;
        if old.is_none() && value.is_none() {
            continue;
        }
        let bytes = ROW_BYTES + value.as_ref().map_or(0, String::len) as i64;
        growth += bytes - old.unwrap_or(0);
        sqlx::query(
            "INSERT INTO save_items (account, name, revision, bytes, value) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(player.id)
        .bind(key)
        .bind(next)
        .bind(bytes)
        .bind(value)
        .execute(&mut *write)
        .await?;
    }
    Allowance::Save.spend(&mut write, player.id, growth).await?;
    write.commit().await?;
    Ok(Json(Revision { revision: next.cast_unsigned() }))
}
