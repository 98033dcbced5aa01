use std::cmp::Reverse;

use super::*;
use cluster::at_once;

const LIST: &str = "leaderboards/8x8/3600-seconds";

/// A timed game may stop anywhere, so this gives scores of every size.
fn submit(client: &Client<'_>, moves: u64) -> cluster::Reply {
    let seed = client.seed();
    client.put(&format!("seeds/{seed}/clock"), Value::Null).is(204);
    let directions = play("8", &seed, moves).1;
    client.post(
        "results",
        json!({"size": "8", "mode": "3600-seconds", "seed": seed, "directions": directions}),
    )
}

#[test]
fn pages_and_ranks_agree_with_a_plain_sort_of_each_players_best() {
    let cluster = Cluster::new();
    let lengths = [0, 0, 0, 0, 20, 22, 400, 410, 3_000, 9_000, 9_010, 14_000];
    let names = Vec::from_iter((0..lengths.len()).map(|i| format!("Player {i}")));
    let clients = Vec::from_iter(names.iter().map(|name| cluster.register(name)));
    let mut bests = vec![(0, u64::MAX); lengths.len()];
    // Better, then worse, and all players at once.
    for divisor in [2, 1, 3] {
        let replies = at_once(lengths.len(), |i| submit(&clients[i], lengths[i] / divisor));
        for (best, reply) in bests.iter_mut().zip(replies) {
            let receipt = reply.is(201);
            let [score, result] = ["score", "result"].map(|it| receipt[it].as_u64().unwrap());
            if (score, Reverse(result)) > (best.0, Reverse(best.1)) {
                *best = (score, result);
            }
            assert_eq!(receipt["best"], best.1 == result);
        }
    }
    assert!(bests.iter().any(|&(score, _)| score > 1 << 17));
    let entry = |i: usize| {
        let rank = 1 + bests.iter().filter(|other| other.0 > bests[i].0).count();
        json!({"rank": rank, "name": names[i], "score": bests[i].0, "result": bests[i].1})
    };
    let mut order = Vec::from_iter(0..lengths.len());
    order.sort_by_key(|&i| (Reverse(bests[i].0), bests[i].1));

    for (i, client) in clients.iter().enumerate() {
        let (mut seen, mut after) = (Vec::new(), Some(String::new()));
        while let Some(cursor) = after {
            let page = client.get(&format!("{LIST}?limit={}{cursor}", i + 1)).is(200);
            assert_eq!((&page["own"], &page["players"]), (&entry(i), &json!(lengths.len())));
            seen.extend(page["entries"].as_array().unwrap().clone());
            after = page["next"].as_str().map(|next| format!("&after={next}"));
        }
        assert_eq!(seen, Vec::from_iter(order.iter().map(|&i| entry(i))));
    }
}

#[test]
fn each_size_mode_and_day_has_its_own_list_and_a_bad_one_is_named() {
    let cluster = Cluster::new();
    let (ann, anyone) = (cluster.register("Ann"), cluster.stranger());
    let result = submit(&ann, 9).is(201)["result"].take();
    let date = anyone.get(&format!("results/{result}")).is(200)["date"].take();
    let players = |path: &str| anyone.get(path).is(200)["players"].take();
    assert_eq!(players(&format!("{LIST}?date={}", date.as_str().unwrap())), 1);
    for empty in [
        &format!("{LIST}?date=2020-02-29"),
        "leaderboards/8/classic",
        "leaderboards/7/3600-seconds",
    ] {
        assert_eq!(players(empty), 0);
    }
    for (query, status, cause) in [
        ("date=2021-02-29", 400, "not a date"),
        ("limit=0", 422, "1 to 100"),
        ("after=x", 422, "`next`"),
    ] {
        anyone.get(&format!("{LIST}?{query}")).refuses(status, cause);
    }
    anyone.get("leaderboards/9/classic").refuses(400, "not a size");
}
