use std::time::{SystemTime, UNIX_EPOCH};

use cluster::{at_once, statuses};
use twenty48_core::{Board, Daily, Direction};
use twenty48_engine::Limits;
use twenty48_protocol::Date;

use super::*;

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

fn old_daily(days_ago: i64) -> Value {
    let day = (SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 86_400) as i64
        - days_ago;
    let date = time::UtcDateTime::UNIX_EPOCH.date() + time::Duration::days(day);
    let (_, directions) = play("4", &json!(2048 << 32 | day), 300);
    json!({"size": "4", "mode": "daily", "date": date.to_string(), "directions": directions})
}

#[test]
fn an_old_daily_counts_once_and_its_replays_open_to_those_who_played_it() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let game = old_daily(1);
    let replay = format!("results/{}", ann.post("results", game.clone()).is(201)["result"]);
    ann.post("results", game.clone()).is(200);
    for closed in [old_daily(-2), old_daily(8)] {
        ann.post("results", closed).refuses(422, "isn't open");
    }

    bob.post("results", old_daily(2)).is(201);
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

#[test]
fn a_daily_is_played_from_its_days_board_and_ranked_by_its_points() {
    let cluster = Cluster::new();
    let date = old_daily(0)["date"].clone();
    let daily = Daily(date.as_str().unwrap().parse::<Date>().unwrap().0);
    let submission = |choose: &mut dyn FnMut(&Board) -> Option<Direction>| {
        let (mut game, mut directions) = (daily.game(), String::new());
        while game.phase().has_move_left() {
            let way = choose(game.board()).unwrap();
            assert!(game.play(way));
            directions.extend(way.to_string().chars().next());
        }
        (
            json!({"size": "4", "mode": "puzzle", "date": date, "directions": directions}),
            game.points(),
        )
    };
    let stuck =
        submission(&mut |board| Direction::ALL.into_iter().find(|&way| board.slid(way).is_some()));
    let mut engine = twenty48_engine::testing::strongest();
    let made = submission(&mut |board| engine.analyse(board, Limits::depth(2)).best());
    assert!(stuck.1 <= 500 && made.1 > 500);

    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let moves = made.0["directions"].as_str().unwrap();
    bob.post("results", with(&made.0, json!({"directions": moves[..20]})))
        .refuses(422, "isn't over");
    bob.post("results", with(&made.0, json!({"directions": format!("{moves}ldru")}))).is(422);
    assert_eq!(ann.post("results", stuck.0).is(201)["score"], stuck.1);
    assert_eq!(bob.post("results", made.0.clone()).is(201)["score"], made.1);
    ann.post("results", made.0).refuses(409, "that daily already");
    let list = bob.get(&format!("leaderboards/4x4/puzzle?date={}", date.as_str().unwrap())).is(200);
    assert_eq!(each(&list["entries"], "name"), json!(["Bob", "Ann"]));
}
