//! Checking a finished game, entering it, and handing it out as a replay.

use axum::{
    Json,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
};
use sqlx::AnyConnection;
use twenty48_core::{Day, Limit, MoveLimit, Shape};
use twenty48_protocol::{
    Category, Date, Directions, MAX_RANKED_MOVES, Receipt, Recording, Submission, UsedSeeds,
    refusals,
};
use utoipa_axum::routes;

use super::{
    Routes, Shared,
    database::stored,
    error::{Error, Result, misuse},
    limits::{Allowance, ROW_BYTES, STANDING_BYTES},
    lists::{Cursor, List},
    now,
    rankings::{Reading, Viewer},
    seeds,
    sessions::SignedIn,
    timestamp, today,
};

/// A daily that was played offline may come in this many days late.
const DAILY_STAYS_OPEN: u16 = 7;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(submit, used_seeds)).routes(routes!(recording))
}

fn is_open(day: Day) -> bool {
    (today().0 - DAILY_STAYS_OPEN..=today().0).contains(&day.0)
}

/// The seed and the day of a submission, and what ends its game.
fn terms(submission: &Submission) -> Result<(u64, Day, Option<Limit>)> {
    match (submission.mode, submission.seed, submission.date) {
        (mode, None, Some(Date(day)))
            if mode.mode().is_daily() && submission.size == Shape::CLASSIC =>
        {
            Ok((
                day.seed(),
                day,
                (mode == Category::OldDaily).then_some(Limit::Moves(MoveLimit::OLD_DAILY)),
            ))
        }
        (Category::Daily | Category::OldDaily, ..) => {
            Err(Error::invalid(misuse("bad_terms", "A daily is 4x4, and has a date and no seed.")))
        }
        (Category::Classic, Some(seed), None) => Ok((seed, today(), None)),
        (Category::Challenge(limit), Some(seed), None) => Ok((seed, today(), Some(limit))),
        _ => {
            Err(Error::invalid(misuse("bad_terms", "Any game but a daily has a seed and no date.")))
        }
    }
}

/// Send a finished game; sending it again changes nothing
#[utoipa::path(post, path = "/api/v1/results", tag = "Leaderboards", responses(
    (status = 201, description = "Checked and entered", body = Receipt),
    (status = 200, description = "It had been entered before", body = Receipt)))]
async fn submit(
    State(server): Shared,
    player: SignedIn,
    Json(submission): Json<Submission>,
) -> Result<(StatusCode, Json<Receipt>)> {
    let arrival = now();
    let (seed, day, limit) = terms(&submission)?;
    let Submission { size, mode, date, directions, .. } = submission;
    let (moves, time) =
        (limit.and_then(Limit::moves).map(MoveLimit::count), limit.and_then(Limit::time));
    let most_moves = moves.unwrap_or(u64::MAX).min(MAX_RANKED_MOVES);
    let game =
        server.referee.replay(player.id, mode.opening(size, seed), &directions, most_moves).await?;
    if game.phase().has_move_left() && moves != Some(game.moves()) && time.is_none() {
        return Err(Error::invalid(misuse("game_not_over", "That game isn't over.")));
    }

    let (seed, score) = (seed.cast_signed(), game.points().cast_signed());
    let mut write = server.database.write_as(player.id).await?;
    let earlier: Option<(i64, String, String, String)> = sqlx::query_as(
        "SELECT id, size, mode, directions FROM results WHERE account = $1 AND seed = $2",
    )
    .bind(player.id)
    .bind(seed)
    .fetch_optional(&mut *write)
    .await?;
    let sent = (size.to_string(), mode.to_string(), directions.0);
    let (status, result) = match earlier {
        Some((id, size, mode, moves)) if (&size, &mode, &moves) == (&sent.0, &sent.1, &sent.2) => {
            (StatusCode::OK, id)
        }
        Some(_) if date.is_some() => Err(Error::conflict(refusals::daily_played()))?,
        Some(_) => Err(Error::conflict(refusals::seed_used()))?,
        None => {
            let removed =
                sqlx::query("SELECT seed FROM removed_results WHERE account = $1 AND seed = $2");
            if removed.bind(player.id).bind(seed).fetch_optional(&mut *write).await?.is_some() {
                return Err(Error::conflict(refusals::seed_used()));
            }
            match date {
                None => seeds::spend(&mut write, player.id, seed, time, arrival).await?,
                Some(_) if is_open(day) => {}
                Some(_) => Err(Error::invalid(refusals::daily_closed(day.to_string())))?,
            }
            let mut bytes = ROW_BYTES + sent.2.len() as i64;
            let result = sqlx::query_scalar(
                "INSERT INTO results (account, size, mode, day, received_at, score, seed, directions)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id",
            )
            .bind(player.id)
            .bind(sent.0)
            .bind(sent.1)
            .bind(i64::from(day.0))
            .bind(arrival)
            .bind(score)
            .bind(seed)
            .bind(sent.2)
            .fetch_one(&mut *write)
            .await?;
            for date in [None, Some(Date(day))] {
                let list = List::new(size, mode, date);
                let is_new = list.offer(&mut write, player.id, Cursor { score, result }).await?;
                bytes += if is_new { STANDING_BYTES } else { 0 };
            }
            Allowance::Games.spend(&mut write, player.id, bytes).await?;
            (StatusCode::CREATED, result)
        }
    };
    write.commit().await?;
    let list = List::new(size, mode, date);
    let Reading { own, players, .. } =
        server.rankings.read(&list, Viewer::Account(player.id), None, 0).await?;

    let (own, result) = (own.ok_or_else(Error::signed_out)?, result.cast_unsigned());
    let best = own.result == result;
    Ok((status, Json(Receipt { result, score: game.points(), best, rank: own.rank, players })))
}

/// List the seeds of the account's results
#[utoipa::path(get, path = "/api/v1/results", tag = "Leaderboards",
    responses((status = 200, description = "The seeds", body = UsedSeeds)))]
async fn used_seeds(State(server): Shared, player: SignedIn) -> Result<Json<UsedSeeds>> {
    let seeds = async |sql: &'static str| {
        let seeds = sqlx::query_scalar(sql).bind(player.id).fetch_all(&server.database.readers);
        seeds.await.map(|seeds| seeds.into_iter().map(i64::cast_unsigned).collect())
    };
    let entered = seeds("SELECT seed FROM results WHERE account = $1").await?;
    let removed = seeds("SELECT seed FROM removed_results WHERE account = $1").await?;
    Ok(Json(UsedSeeds { entered, removed }))
}

pub(super) async fn read(reader: &mut AnyConnection, result: i64) -> Result<Recording> {
    type Row = (String, String, String, i64, i64, i64, i64, String);
    let query = sqlx::query_as(
        "SELECT name, size, mode, day, received_at, score, seed, directions
         FROM results JOIN accounts ON accounts.id = account
         WHERE results.id = $1 AND banned_at IS NULL",
    );
    let row: Option<Row> = query.bind(result).fetch_optional(reader).await?;
    let (name, size, mode, day, received_at, score, seed, directions) =
        row.ok_or_else(|| Error::not_found(refusals::result_gone()))?;
    Ok(Recording {
        result: result.cast_unsigned(),
        name,
        size: stored(&size)?,
        mode: stored(&mode)?,
        date: Date(Day(day as u16)),
        received_at: timestamp(received_at),
        score: score.cast_unsigned(),
        seed: seed.cast_unsigned(),
        directions: Directions(directions),
    })
}

/// Read a result's replay; that of an open daily only once the viewer has played it
#[utoipa::path(get, path = "/api/v1/results/{result}", tag = "Leaderboards",
    params(("result" = u64, Path)),
    security((), ("token" = [])),
    responses((status = 200, description = "The replay", body = Recording)))]
async fn recording(
    State(server): Shared,
    headers: HeaderMap,
    Path(result): Path<u64>,
) -> Result<Json<Recording>> {
    let reader = &mut *server.database.readers.acquire().await?;
    let viewer = SignedIn::of(&headers, &mut *reader).await?;
    let recording = read(reader, result.cast_signed()).await?;
    if recording.mode.mode().is_daily() && is_open(recording.date.0) {
        let played = sqlx::query("SELECT id FROM results WHERE account = $1 AND seed = $2")
            .bind(viewer.map(|it| it.id))
            .bind(recording.seed.cast_signed())
            .fetch_optional(reader);
        played
            .await?
            .ok_or_else(|| Error::forbidden(refusals::replay_locked(recording.date.to_string())))?;
    }
    Ok(Json(recording))
}
