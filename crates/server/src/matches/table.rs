//! Matches and their seats as they are stored.

use sqlx::AnyConnection;
use twenty48_core::{Game, MatchCode, MoveLimit, Shape};
use twenty48_protocol::{Directions, Match, MatchTerms, Seat, refusals};

use crate::{
    DAY,
    database::{Write, stored},
    error::{Error, Result},
    limits::{Allowance, ROW_BYTES},
    now, seeds, timestamp,
};

const SEATS: usize = 8;
const STAYS_OPEN: i64 = 7 * DAY;

fn unknown() -> Error {
    Error::not_found(refusals::unknown_match())
}

pub(super) async fn create(write: &mut Write, terms: MatchTerms) -> Result<MatchCode> {
    loop {
        let code = MatchCode::random(|symbols| rand::random_range(..symbols));
        let insert = sqlx::query(
            "INSERT INTO matches (code, size, moves, seed, closes_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (code) DO NOTHING",
        )
        .bind(code.to_string())
        .bind(terms.size.to_string())
        .bind(terms.moves.count().cast_signed())
        .bind(seeds::random())
        .bind(now() + STAYS_OPEN);
        if insert.execute(&mut **write).await?.rows_affected() == 1 {
            return Ok(code);
        }
    }
}

pub(super) async fn create_rematch(write: &mut Write, last: &Match) -> Result<MatchCode> {
    let next = create(write, MatchTerms { size: last.size, moves: last.moves }).await?;
    let link = sqlx::query("UPDATE matches SET rematch = $2 WHERE code = $1");
    link.bind(last.code.to_string()).bind(next.to_string()).execute(&mut **write).await?;
    Ok(next)
}

/// Waits for whoever else is joining this match or asking for its rematch.
pub(super) async fn lock(write: &mut Write, code: MatchCode) -> Result<()> {
    let lock = sqlx::query("UPDATE matches SET moves = moves WHERE code = $1");
    lock.bind(code.to_string()).execute(&mut **write).await?;
    Ok(())
}

pub(super) async fn join(write: &mut Write, code: MatchCode, account: i64) -> Result<Match> {
    lock(write, code).await?;
    let before = read(write, code, account).await?;
    if before.own_seat().is_some() {
        return Ok(before);
    } else if before.closes_at <= timestamp(now()) {
        return Err(Error::conflict(refusals::match_closed()));
    } else if before.players.len() >= SEATS {
        return Err(Error::conflict(refusals::match_full(SEATS)));
    }
    Allowance::Games
        .spend(write, account, 2 * ROW_BYTES + before.moves.count().cast_signed())
        .await?;
    sqlx::query(
        "INSERT INTO seats (code, account, joined_at, score, board, directions)
         VALUES ($1, $2, $3, 0, $4, '')",
    )
    .bind(code.to_string())
    .bind(account)
    .bind(now())
    .bind(Game::new(before.size, before.seed).board().to_string())
    .execute(&mut **write)
    .await?;
    read(write, code, account).await
}

pub(super) async fn advance(
    write: &mut Write,
    code: MatchCode,
    account: i64,
    game: &Game,
    is_finished: bool,
) -> Result<()> {
    sqlx::query(
        "UPDATE seats SET score = $3, board = $4, directions = $5, finished_at = $6
         WHERE code = $1 AND account = $2",
    )
    .bind(code.to_string())
    .bind(account)
    .bind(game.score().cast_signed())
    .bind(game.board().to_string())
    .bind(Directions::of(game).0)
    .bind(is_finished.then(now))
    .execute(&mut **write)
    .await?;
    Ok(())
}

/// To anyone but its players, a match doesn't exist.
pub(crate) async fn view(
    reader: &mut AnyConnection,
    code: MatchCode,
    viewer: i64,
) -> Result<Match> {
    Some(read(reader, code, viewer).await?).filter(|it| it.own_seat().is_some()).ok_or_else(unknown)
}

async fn read(reader: &mut AnyConnection, code: MatchCode, viewer: i64) -> Result<Match> {
    let terms =
        sqlx::query_as("SELECT size, moves, seed, closes_at, rematch FROM matches WHERE code = $1");
    let (size, moves, seed, closes_at, rematch): (String, i64, i64, i64, Option<String>) =
        terms.bind(code.to_string()).fetch_optional(&mut *reader).await?.ok_or_else(unknown)?;
    let rows: Vec<(i64, String, i64, Option<i64>, String, String)> = sqlx::query_as(
        "SELECT account, name, score, finished_at, board, directions
         FROM seats JOIN accounts ON id = account WHERE code = $1 ORDER BY joined_at",
    )
    .bind(code.to_string())
    .fetch_all(reader)
    .await?;

    let is_closed = closes_at <= now();
    let (mut players, mut directions) = (Vec::<Seat>::new(), Directions::default());
    for (account, name, score, finished_at, board, moves) in rows {
        players.push(Seat {
            rank: 0,
            name,
            you: account == viewer,
            score: score.cast_unsigned(),
            moves: moves.len() as u64,
            finished: is_closed || finished_at.is_some(),
            position: Some(stored(&board)?),
        });
        if account == viewer {
            directions = Directions(moves);
        }
    }
    // The others' boards would give the tiles to come away.
    if !players.iter().any(|seat| seat.you && seat.finished) {
        players.iter_mut().for_each(|seat| seat.position = None);
    }
    let mut standings = Match {
        code,
        size: stored::<Shape>(&size)?,
        moves: MoveLimit::try_from(moves as u32).map_err(Error::internal)?,
        seed: seed.cast_unsigned(),
        closes_at: timestamp(closes_at),
        over: is_closed || players.len() >= 2 && players.iter().all(|seat| seat.finished),
        players,
        directions,
        rematch: rematch.as_deref().map(stored).transpose()?,
    };
    standings.rank();
    Ok(standings)
}

pub(crate) async fn latest(
    reader: &mut AnyConnection,
    account: i64,
    count: i64,
) -> Result<Vec<MatchCode>> {
    let codes: Vec<String> = sqlx::query_scalar(
        "SELECT code FROM seats WHERE account = $1 ORDER BY joined_at DESC LIMIT $2",
    )
    .bind(account)
    .bind(count)
    .fetch_all(&mut *reader)
    .await?;
    Ok(codes.iter().map(|code| stored(code)).collect::<Result<_, _>>()?)
}

/// Frees the seats of an account that is being deleted, and deletes the matches that this empties.
pub(crate) async fn withdraw(write: &mut Write, account: i64) -> Result<()> {
    let mut seats: Vec<(String, Option<i64>)> =
        sqlx::query_as("DELETE FROM seats WHERE account = $1 RETURNING code, finished_at")
            .bind(account)
            .fetch_all(&mut **write)
            .await?;
    // Matches are locked in a fixed order, to avoid deadlocks.
    seats.sort();
    for (code, finished_at) in seats {
        lock(write, stored(&code)?).await?;
        // A match that was over must not go back to waiting for a second player.
        if finished_at.is_some() {
            let close = sqlx::query(
                "UPDATE matches SET closes_at = $2 WHERE code = $1 AND closes_at > $2
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE code = $1 AND finished_at IS NULL)",
            );
            close.bind(&code).bind(now()).execute(&mut **write).await?;
        }
        sqlx::query(
            "DELETE FROM matches WHERE code = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE code = $1)",
        )
        .bind(code)
        .execute(&mut **write)
        .await?;
    }
    Ok(())
}
