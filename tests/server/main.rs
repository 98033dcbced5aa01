//! The API, against the real server as a process.
//!
//! By default that is one instance on SQLite. With `TWENTY48_TEST_POSTGRES` set to the URL of a
//! PostgreSQL server, each test has a new database there, and two instances take turns to answer.

#![expect(clippy::unwrap_used, reason = "all of this is test code")]

mod accounts;
mod admin;
mod cluster;
mod connections;
mod faults;
mod leaderboards;
mod matches;
mod results;
mod save;
mod site;

use serde_json::{Value, json};
use twenty48::{Direction, Game};

use cluster::{Client, Cluster};

/// Goes round the directions, until the game is over or has `most` moves.
fn play(size: &str, seed: &Value, most: u64) -> (Game, String) {
    let mut game = Game::new(size.parse().unwrap(), seed.as_u64().unwrap());
    let mut directions = String::new();
    for way in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].iter().cycle() {
        if game.is_over() || game.moves() == most {
            break;
        } else if game.play(*way) {
            directions.extend(way.to_string().chars().next());
        }
    }
    (game, directions)
}

/// A finished classic game on a seed of the client's, and its score.
fn finished_game(client: &Client<'_>) -> (Value, u64) {
    let seed = client.seed();
    let (game, directions) = play("3x3", &seed, u64::MAX);
    (
        json!({"size": "3x3", "mode": "classic", "seed": seed, "directions": directions}),
        game.score(),
    )
}

/// `base`, with the fields of `changes`.
fn with(base: &Value, changes: Value) -> Value {
    let mut merged = base.as_object().unwrap().clone();
    merged.extend(changes.as_object().unwrap().clone());
    merged.into()
}

/// One field of each object in a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}
