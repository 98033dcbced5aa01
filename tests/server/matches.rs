use super::*;
use cluster::{PASSWORD, Reply, at_once, statuses};

fn create(client: &Client<'_>) -> (String, Value) {
    let mut created = client.post("matches", json!({"size": "5", "moves": 20})).is(201);
    (format!("matches/{}", created["code"].as_str().unwrap()), created["seed"].take())
}

fn report(client: &Client<'_>, path: &str, directions: &str) -> Reply {
    client.put(&format!("{path}/progress"), json!({"directions": directions}))
}

#[test]
fn friends_see_scores_at_once_and_boards_after_finishing() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let (path, seed) = create(&ann);
    let (game, moves) = play("5", &seed, 20);
    bob.get(&path).is(404);
    report(&bob, &path, "").is(404);
    assert_eq!(report(&ann, &path, &moves).is(200)["over"], false);

    let seen =
        bob.put(&format!("{}/seat", path.to_lowercase().replace('-', "")), Value::Null).is(200);
    let anns = json!({"rank": 1, "name": "Ann", "you": false, "score": game.score(), "moves": 20, "finished": true, "position": null});
    assert_eq!(
        (&seen["players"][0], &seen["seed"], &seen["directions"]),
        (&anns, &seed, &json!(""))
    );
    bob.put(&format!("{path}/rematch"), Value::Null).refuses(409, "Finish");

    let end = bob
        .put(&format!("{path}/progress"), json!({"directions": moves[..1], "stop": true}))
        .is(200);
    assert_eq!(
        (&end["over"], &end["players"][0]["position"]),
        (&json!(true), &json!(game.board().to_string()))
    );
    report(&bob, &path, &moves).refuses(409, "has ended");

    let rematches = at_once(2, |i| [&ann, &bob][i].put(&format!("{path}/rematch"), Value::Null));
    let next = &ann.get(&path).is(200)["rematch"];
    assert!(rematches.iter().all(|it| it.body["code"] == *next && it.body["seed"] != seed));
    assert_eq!(bob.get("matches").is(200)[0]["players"].as_array().unwrap().len(), 2);
}

#[test]
fn moves_outlast_a_restart_and_cant_be_taken_back() {
    let mut cluster = Cluster::new();
    let token = cluster.register("Ann").token;
    let (path, seed) = create(&cluster.client(token.as_deref()));
    let (_, moves) = play("5", &seed, 21);
    report(&cluster.client(token.as_deref()), &path, &moves[..10]).is(200);
    cluster.restart();

    let ann = cluster.client(token.as_deref());
    assert_eq!(report(&ann, &path, &moves[..4]).is(200)["directions"], moves[..10]);
    let others = ["u", "d", "l", "r"].into_iter().filter(|&it| it != &moves[..1]);
    let refusals = Vec::from_iter(others.map(|other| report(&ann, &path, other).status));
    assert!(refusals.contains(&409) && !refusals.contains(&200), "{refusals:?}");
    report(&ann, &path, &moves).refuses(413, "20 moves");

    cluster.sql("UPDATE matches SET closes_at = 1");
    report(&ann, &path, &moves[..11]).refuses(409, "has ended");
    assert_eq!(ann.get(&path).is(200)["over"], true);
    cluster.register("Bob").put(&format!("{path}/seat"), Value::Null).refuses(409, "closed");
}

#[test]
fn a_match_seats_eight() {
    let cluster = Cluster::new();
    let clients = Vec::from_iter((0..10).map(|i| cluster.register(&format!("Player {i}"))));
    let (path, _) = create(&clients[0]);
    let replies = at_once(10, |i| clients[i].put(&format!("{path}/seat"), Value::Null));
    assert_eq!(statuses(&replies), [[200; 8].as_slice(), &[409; 2]].concat());
    clients[0].post("matches", json!({"size": "4", "moves": 5_001})).refuses(422, "5,000");
    clients[0].put("matches/0000-0000/seat", Value::Null).refuses(404, "No match");
}

#[test]
fn a_match_stays_over_when_one_of_two_deletes_their_account() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let [(ended, _), (open, _)] = [create(&ann), create(&ann)];
    let stop = |client: &Client<'_>, path: &str| {
        client.put(&format!("{path}/seat"), Value::Null).is(200);
        client.put(&format!("{path}/progress"), json!({"directions": "", "stop": true})).is(200);
    };
    stop(&ann, &ended);
    stop(&bob, &ended);
    stop(&bob, &open);
    ann.post("account/deletion", json!({"password": PASSWORD})).is(204);
    assert_eq!([ended, open].map(|path| bob.get(&path).is(200)["over"].take()), [true, false]);
}
