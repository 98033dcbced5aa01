//! Matches, in which friends play the same seed. Clients poll, so that any instance can answer and
//! a restart drops nothing.

mod table;

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
pub(super) use table::{latest, view, withdraw};
use twenty48_core::Game;
use twenty48_core::MatchCode;
use twenty48_protocol::{MAX_MATCH_MOVES, Match, MatchProgress, MatchTerms, refusals};
use utoipa_axum::routes;

use super::{
    Routes, Shared,
    error::{Error, Result},
    sessions::SignedIn,
};

const LISTED: i64 = 20;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create, list))
        .routes(routes!(look))
        .routes(routes!(join))
        .routes(routes!(report))
        .routes(routes!(rematch))
}

/// Create a match, and join it
#[utoipa::path(post, path = "/api/v1/matches", tag = "Matches",
    responses((status = 201, description = "The match", body = Match)))]
async fn create(
    State(server): Shared,
    player: SignedIn,
    Json(terms): Json<MatchTerms>,
) -> Result<(StatusCode, Json<Match>)> {
    if u32::from(terms.moves) > MAX_MATCH_MOVES {
        return Err(Error::invalid(refusals::match_too_long(MAX_MATCH_MOVES.into())));
    }
    let mut write = server.database.write_as(player.id).await?;
    let code = table::create(&mut write, terms).await?;
    let joined = table::join(&mut write, code, player.id).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(joined)))
}

/// List the player's latest 20 matches
#[utoipa::path(get, path = "/api/v1/matches", tag = "Matches",
    responses((status = 200, description = "The last joined first", body = Vec<Match>)))]
async fn list(State(server): Shared, player: SignedIn) -> Result<Json<Vec<Match>>> {
    let (reader, mut matches) = (&mut *server.database.readers.acquire().await?, Vec::new());
    for code in latest(reader, player.id, LISTED).await? {
        matches.push(view(reader, code, player.id).await?);
    }
    Ok(Json(matches))
}

/// See how a match stands; only for its players
#[utoipa::path(get, path = "/api/v1/matches/{code}", tag = "Matches",
    params(("code" = MatchCode, Path)),
    responses((status = 200, description = "The match", body = Match)))]
async fn look(
    State(server): Shared,
    player: SignedIn,
    Path(code): Path<MatchCode>,
) -> Result<Json<Match>> {
    view(&mut *server.database.readers.acquire().await?, code, player.id).await.map(Json)
}

/// Join a match; joining again changes nothing
#[utoipa::path(put, path = "/api/v1/matches/{code}/seat", tag = "Matches",
    params(("code" = MatchCode, Path)),
    responses((status = 200, description = "The match", body = Match)))]
async fn join(
    State(server): Shared,
    player: SignedIn,
    Path(code): Path<MatchCode>,
) -> Result<Json<Match>> {
    let mut write = server.database.write_as(player.id).await?;
    let joined = table::join(&mut write, code, player.id).await?;
    write.commit().await?;
    Ok(Json(joined))
}

/// Report the moves so far; those that the server has can't be taken back
#[utoipa::path(put, path = "/api/v1/matches/{code}/progress", tag = "Matches",
    params(("code" = MatchCode, Path)),
    responses((status = 200, description = "The match", body = Match)))]
async fn report(
    State(server): Shared,
    player: SignedIn,
    Path(code): Path<MatchCode>,
    Json(MatchProgress { directions, stop }): Json<MatchProgress>,
) -> Result<Json<Match>> {
    let Match { size, seed, moves, .. } =
        view(&mut *server.database.readers.acquire().await?, code, player.id).await?;
    let game =
        server.referee.replay(player.id, Game::new(size, seed), &directions, moves.count()).await?;

    let mut write = server.database.write_as(player.id).await?;
    let before = view(&mut write, code, player.id).await?;
    let is_playing = before.own_seat().is_some_and(|seat| !seat.finished);
    if is_playing && directions.extends(&before.directions) {
        let is_finished = stop || game.is_over() || game.moves() == moves.count();
        table::advance(&mut write, code, player.id, &game, is_finished).await?;
    } else if !before.directions.extends(&directions) {
        return Err(Error::conflict(match is_playing {
            true => refusals::other_moves_first(),
            false => refusals::match_game_ended(),
        }));
    }
    let after = view(&mut write, code, player.id).await?;
    write.commit().await?;
    Ok(Json(after))
}

/// Join the rematch, which the first to ask creates; only after finishing
#[utoipa::path(put, path = "/api/v1/matches/{code}/rematch", tag = "Matches",
    params(("code" = MatchCode, Path)),
    responses((status = 200, description = "The new match", body = Match)))]
async fn rematch(
    State(server): Shared,
    player: SignedIn,
    Path(code): Path<MatchCode>,
) -> Result<Json<Match>> {
    let mut write = server.database.write_as(player.id).await?;
    table::lock(&mut write, code).await?;
    let last = view(&mut write, code, player.id).await?;
    if !last.own_seat().is_some_and(|seat| seat.finished) {
        return Err(Error::conflict(refusals::match_unfinished()));
    }
    let next = match last.rematch {
        Some(next) => next,
        None => {
            let next = table::create_rematch(&mut write, &last).await?;
            table::join(&mut write, next, player.id).await?.code
        }
    };
    // Waiting for another match's lock with this one's could deadlock with a deletion.
    write.commit().await?;
    join(State(server), player, Path(next)).await
}
