//! Reading a leaderboard.

use axum::{
    Json,
    extract::{Path, Query, State},
    http::HeaderMap,
};
use serde::Deserialize;
use twenty48_core::Shape;
use twenty48_protocol::{Category, Date, LeaderboardPage};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{
    Routes, Shared,
    error::{Error, Result, misuse},
    lists::{Cursor, List},
    rankings::{Reading, Viewer},
    sessions::token_hash,
};

const USUAL_PAGE: u8 = 20;
const LONGEST_PAGE: u8 = 100;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(leaderboard))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Selection {
    /// That UTC day's list, instead of the all-time one
    date: Option<Date>,
    /// The `next` of the page before
    after: Option<String>,
    /// 1 to 100 entries; 20 by default
    limit: Option<u8>,
}

fn parse_cursor(text: &str) -> Result<Cursor> {
    let read = |(score, result): (&str, &str)| {
        Some(Cursor { score: score.parse().ok()?, result: result.parse().ok()? })
    };
    let cursor = text.split_once('-').and_then(read);
    cursor.ok_or_else(|| {
        Error::invalid(misuse("bad_cursor", "`after` must be the `next` of a page."))
    })
}

/// Read a page of a leaderboard; with a token, also the player's own entry
#[utoipa::path(get, path = "/api/v1/leaderboards/{size}/{mode}", tag = "Leaderboards",
    security((), ("token" = [])),
    params(("size" = Shape, Path), ("mode" = Category, Path), Selection),
    responses((status = 200, description = "The page", body = LeaderboardPage)))]
async fn leaderboard(
    State(server): Shared,
    headers: HeaderMap,
    Path((size, mode)): Path<(Shape, Category)>,
    Query(Selection { date, after, limit }): Query<Selection>,
) -> Result<Json<LeaderboardPage>> {
    let limit = limit.unwrap_or(USUAL_PAGE);
    if !(1..=LONGEST_PAGE).contains(&limit) {
        return Err(Error::invalid(misuse(
            "bad_page_length",
            format!("A page has 1 to {LONGEST_PAGE} entries."),
        )));
    }
    let (list, after) =
        (List::new(size, mode, date), after.as_deref().map(parse_cursor).transpose()?);
    let viewer = token_hash(&headers)?.map_or(Viewer::Anyone, Viewer::Token);
    // One extra entry shows whether there is a next page.
    let Reading { mut entries, players, own } =
        server.rankings.read(&list, viewer, after, usize::from(limit) + 1).await?;
    let goes_on = entries.len() > limit.into();
    entries.truncate(limit.into());
    let next = entries.last().filter(|_| goes_on).map(|it| format!("{}-{}", it.score, it.result));
    Ok(Json(LeaderboardPage { players, entries, own, next }))
}
