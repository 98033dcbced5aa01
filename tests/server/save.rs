use super::*;
use cluster::{Reply, at_once, statuses};

fn write(client: &Client<'_>, revision: u64, key: &str, value: impl Into<Value>) -> Reply {
    client
        .put("save", json!({"revision": revision, "items": [{"key": key, "value": value.into()}]}))
}

#[test]
fn of_writes_from_one_revision_only_one_goes_through() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let replies = at_once(4, |i| write(&ann, 0, "game", i.to_string()));
    assert_eq!(statuses(&replies), [200, 409, 409, 409]);
    let winner = replies.iter().position(|reply| reply.status == 200).unwrap().to_string();
    let items = json!([{"key": "game", "value": winner}]);
    for (client, path, revision, items) in
        [(&ann, "save", 1, items), (&bob, "save?since=9", 0, json!([]))]
    {
        let changes = client.get(path).is(200);
        let now = changes["now"].as_u64().unwrap();
        assert_eq!(
            changes,
            json!({"revision": revision, "more": false, "now": now, "items": items})
        );
    }
}

#[test]
fn changes_come_in_pages_with_deletions() {
    let cluster = Cluster::new();
    let ann = cluster.register("Ann");
    for (revision, key) in (0..).zip(["a", "b", "c", "d"]) {
        write(&ann, revision, key, key.repeat(100_000)).is(200);
    }
    write(&ann, 4, "a", Value::Null).is(200);
    let first = ann.get("save").is(200);
    assert_eq!((each(&first["items"], "key"), &first["more"]), (json!(["b", "c"]), &json!(true)));
    let rest = ann.get(&format!("save?since={}", first["revision"])).is(200);
    assert_eq!(each(&rest["items"], "value"), json!(["d".repeat(100_000), null]));
    assert_eq!((&rest["revision"], &rest["more"]), (&json!(5), &json!(false)));
}

#[test]
fn a_refused_write_changes_nothing_and_a_full_save_can_be_emptied() {
    let cluster = Cluster::new();
    let ann = cluster.register("Ann");
    write(&ann, 0, "old", "x".repeat(2_000)).is(200);
    write(&ann, 1, "../a", "").refuses(422, "A key");
    write(&ann, 1, "a", "\0").refuses(422, "U+0000");
    let many = vec![json!({"key": "a", "value": ""}); 201];
    ann.put("save", json!({"revision": 1, "items": many})).refuses(413, "200 items");
    cluster.sql("UPDATE accounts SET save_bytes = 32 * 1024 * 1024");
    write(&ann, 1, "new", "x").refuses(413, "cloud save is full");
    assert_eq!(each(&ann.get("save").is(200)["items"], "key"), json!(["old"]));
    write(&ann, 1, "old", Value::Null).is(200);
    write(&ann, 2, "new", "x").is(200);
}
