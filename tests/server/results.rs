use std::time::{SystemTime, UNIX_EPOCH};

use super::*;
use cluster::{at_once, statuses};

#[test]
fn the_server_works_the_score_out_and_counts_it_once() {
    let cluster = Cluster::new();
    let ann = cluster.register("Ann");
    let (game, score) = finished_game(&ann);
    let replies = at_once(4, |_| ann.post("results", with(&game, json!({"score": 999_999}))));
    assert_eq!(statuses(&replies), [200, 200, 200, 201]);
    let result = &replies[0].body["result"];
    let receipt = json!({"result": result, "score": score, "best": true, "rank": 1, "players": 1});
    replies.iter().for_each(|reply| assert_eq!(reply.body, receipt));

    let replay = cluster.stranger().get(&format!("results/{result}")).is(200);
    assert_eq!(with(&replay, game.clone()), replay);
    let (_, directions) = play("2x2", &game["seed"], u64::MAX);
    ann.post("results", with(&game, json!({"size": "2x2", "directions": directions})))
        .refuses(409, "already");
}

#[test]
fn a_false_result_is_refused_and_its_seed_is_kept() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let (game, _) = finished_game(&ann);
    let moves = game["directions"].as_str().unwrap();
    let after_last = format!("Move {} is illegal", moves.len() + 1);
    for (change, status, cause) in [
        (json!({"directions": moves[..moves.len() - 1]}), 422, "isn't over"),
        (json!({"directions": format!("{moves}l")}), 422, &after_last),
        (json!({"directions": "é"}), 422, "Move 1 is none of"),
        (json!({"directions": "l".repeat(250_001)}), 413, "250,000 moves"),
        (json!({"mode": "3-moves"}), 413, "3 moves"),
        (json!({"mode": "blitz"}), 422, "is not a mode"),
        (json!({"size": "9"}), 422, "is not a size"),
        (json!({"seed": null}), 422, "has a seed"),
        (
            json!({"seed": u64::MAX, "directions": play("3x3", &json!(u64::MAX), 9_999).1}),
            403,
            "wasn't given",
        ),
    ] {
        ann.post("results", with(&game, change)).refuses(status, cause);
    }
    bob.post("results", game.clone()).refuses(403, "wasn't given");
    cluster.sql("UPDATE accounts SET game_bytes = 16 * 1024 * 1024");
    ann.post("results", game.clone()).refuses(413, "full");
    cluster.sql("UPDATE accounts SET game_bytes = 0");
    ann.post("results", game).is(201);
}

#[test]
fn a_timed_game_ranks_only_between_its_start_and_its_limit() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let seed = ann.seed();
    let clock = format!("seeds/{seed}/clock");
    let game = json!({"size": "4", "mode": "3600-seconds", "seed": seed, "directions": play("4", &seed, 9).1});
    bob.put(&clock, Value::Null).is(403);
    ann.post("results", game.clone()).refuses(422, "started online");

    ann.put(&clock, Value::Null).is(204);
    cluster.sql("UPDATE seeds SET started_at = started_at - 3606000");
    ann.put(&clock, Value::Null).is(204);
    ann.post("results", game.clone()).refuses(422, "in time");
    cluster.sql("UPDATE seeds SET started_at = started_at + 600000");
    ann.post("results", game).is(201);
}

fn daily(days_ago: i64) -> Value {
    let day = (SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 86_400) as i64
        - days_ago;
    let date = time::UtcDateTime::UNIX_EPOCH.date() + time::Duration::days(day);
    let (_, directions) = play("4", &json!(2048 << 32 | day), 300);
    json!({"size": "4", "mode": "daily", "date": date.to_string(), "directions": directions})
}

#[test]
fn a_daily_counts_once_and_its_replays_open_to_those_who_played_it() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let game = daily(1);
    let replay = format!("results/{}", ann.post("results", game.clone()).is(201)["result"]);
    ann.post("results", game.clone()).is(200);
    for closed in [daily(-2), daily(8)] {
        ann.post("results", closed).refuses(422, "isn't open");
    }

    bob.post("results", daily(2)).is(201);
    for viewer in [&bob, &cluster.stranger()] {
        viewer.get(&replay).refuses(403, "once you have played");
    }
    bob.post("results", game.clone()).is(201);
    bob.get(&replay).is(200);
    let list =
        bob.get(&format!("leaderboards/4x4/daily?date={}", game["date"].as_str().unwrap())).is(200);
    assert_eq!(each(&list["entries"], "name"), json!(["Ann", "Bob"]));
    assert_eq!(each(&list["entries"], "rank"), json!([1, 1]));

    cluster.sql("UPDATE results SET directions = 'another attempt', day = day - 8");
    ann.post("results", game).refuses(409, "that daily already");
    cluster.stranger().get(&replay).is(200);
}

#[test]
fn an_account_is_charged_about_what_its_small_results_take() {
    let cluster = Cluster::on_sqlite();
    let ann = cluster.register("Ann");
    let number =
        |sql: &str| cluster.sql(&format!("SELECT '' || ({sql})"))[0].parse::<u64>().unwrap();
    let stored =
        || number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    let before = stored();
    for batch in 0..20 {
        for (index, seed) in
            ann.post("seeds", Value::Null).is(201)["seeds"].as_array().unwrap().iter().enumerate()
        {
            // Each on leaderboards of its own, which is the costliest way.
            let mode = format!("{}-moves", 1_000 + 10 * batch + index);
            let directions = play("2", seed, 999).1;
            ann.post(
                "results",
                json!({"size": "2", "mode": mode, "seed": seed, "directions": directions}),
            )
            .is(201);
        }
    }
    let (grown, charged) = (stored() - before, number("SELECT game_bytes FROM accounts"));
    assert!((grown..3 * grown).contains(&charged), "{grown} bytes stored, {charged} charged");
}
