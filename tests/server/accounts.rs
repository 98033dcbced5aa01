use super::*;
use cluster::{PASSWORD, Reply, at_once, statuses};

fn register(cluster: &Cluster, name: &str, password: &str) -> Reply {
    cluster.stranger().post("accounts", json!({"name": name, "password": password}))
}

#[test]
fn a_name_is_taken_in_any_case_and_stays_text() {
    let cluster = Cluster::new();
    for (name, twin) in
        [("Zoë Straße", " ZOE\u{308}  STRASSE "), ("<b>'; DROP TABLE x--", "<B>'; drop table X--")]
    {
        assert_eq!(register(&cluster, name, PASSWORD).is(201)["name"], name);
        register(&cluster, twin, PASSWORD).refuses(409, "taken");
        assert_eq!(cluster.sign_in(twin, PASSWORD).is(201)["name"], name);
    }
    for bad in [
        "",
        " ",
        "--",
        "\u{345}",
        "\u{13441}",
        "a\0b",
        "a\u{202e}b",
        "a\u{200b}",
        "a\u{fe0f}",
        "\u{3164}",
        &"x".repeat(25),
    ] {
        register(&cluster, bad, PASSWORD).refuses(422, "A name");
        cluster.sign_in(bad, PASSWORD).refuses(401, "wrong");
    }
    for bad in ["seven77", &"x".repeat(257)] {
        register(&cluster, "Ann", bad).refuses(422, "8 to 256");
    }
    assert_eq!(
        statuses(&at_once(4, |_| register(&cluster, "Ann", PASSWORD))),
        [201, 409, 409, 409]
    );
}

#[test]
fn a_name_that_looks_like_another_is_refused_but_older_ones_stay() {
    let mut cluster = Cluster::new();
    for name in ["Ann", "Bill", "Someone"] {
        cluster.register(name);
    }
    for twin in ["\u{410}nn", "BiII", "\u{392}ill"] {
        let refusal = register(&cluster, twin, PASSWORD).is(409);
        assert_eq!([&refusal["error"], &refusal["code"]], ["conflict", "name_looks_taken"]);
    }
    for name in ["Anne", "Анна", "アン", "علی\u{200c}رضا"] {
        cluster.register(name);
    }

    // As the first version of the database would have it.
    cluster.sql(
        "UPDATE accounts SET name = '\u{410}nn', folded_name = '\u{430}nn' WHERE name = 'Someone'",
    );
    cluster.sql("UPDATE accounts SET skeleton = NULL");
    cluster.restart();
    for name in ["Ann", "\u{410}nn"] {
        assert_eq!(cluster.sign_in(name, PASSWORD).is(201)["name"], name);
    }
    register(&cluster, "BiII", PASSWORD).refuses(409, "looks");
}

fn attempts(cluster: &Cluster) -> Vec<String> {
    cluster.sql("SELECT subject || ' ' || attempts FROM attempts ORDER BY subject")
}

#[test]
fn an_address_registers_only_so_many_accounts_and_a_refusal_writes_nothing() {
    let cluster = Cluster::with_flags(&["--accounts-per-day", "2"]);
    let replies = at_once(5, |i| register(&cluster, &format!("Player {i}"), PASSWORD));
    assert_eq!(statuses(&replies), [201, 201, 429, 429, 429]);
    let refusal = register(&cluster, "Ann", PASSWORD).is(429);
    assert_eq!(
        (&refusal["code"], &refusal["details"]),
        (&json!("too_many_accounts"), &json!({"hours": 24}))
    );
    assert_eq!(attempts(&cluster), ["new 127.0.0.1 2"]);
}

#[test]
fn right_passwords_never_count_as_wrong_ones_and_take_little_memory() {
    let cluster = Cluster::new();
    cluster.register("Ann");
    let before = attempts(&cluster);
    assert_eq!(statuses(&at_once(16, |_| cluster.sign_in("Ann", PASSWORD))), [201; 16]);
    assert_eq!(attempts(&cluster), before);
    #[cfg(target_os = "linux")]
    for instance in &cluster.instances {
        let status = std::fs::read_to_string(format!("/proc/{}/status", instance.process.id()));
        let status = status.unwrap();
        let kilobytes = status.split("RssAnon:").nth(1).unwrap().split_whitespace().next();
        assert!(kilobytes.unwrap().parse::<u32>().unwrap() < 70_000, "{status}");
    }
}

#[test]
fn neither_password_nor_token_is_stored_and_a_token_ends() {
    let cluster = Cluster::new();
    let first = cluster.register("Ann");
    let second = cluster.client(cluster.sign_in("ann", PASSWORD).is(201)["token"].as_str());
    assert!(cluster.sql("SELECT password_hash FROM accounts")[0].starts_with("$argon2id$"));
    for stored in cluster.sql("SELECT token_hash FROM sessions") {
        cluster.client(Some(&stored)).get("save").refuses(401, "Sign in");
    }

    first.send("DELETE", "sessions/current", Value::Null).is(204);
    first.get("save").is(401);
    second.get("save").is(200);
    cluster.sql("UPDATE sessions SET expires_at = 1");
    second.get("save").is(401);
    second.get("leaderboards/4x4/classic").is(401);
}

#[test]
fn a_new_password_needs_the_old_and_signs_the_others_out() {
    let cluster = Cluster::new();
    let here = cluster.register("Ann");
    let there = cluster.client(cluster.sign_in("Ann", PASSWORD).is(201)["token"].as_str());
    let change = |old| {
        here.put("account/password", json!({"password": old, "new_password": "café au lait"}))
    };
    change("not this one").refuses(403, "wrong");
    change(PASSWORD).is(204);
    assert_eq!([here.get("save").status, there.get("save").status], [200, 401]);
    cluster.sign_in("Ann", PASSWORD).is(401);
    cluster.sign_in("Ann", "cafe\u{301} au lait").is(201);
}

#[test]
fn guesses_are_limited_without_locking_the_owner_out() {
    for is_behind_proxy in [true, false] {
        let cluster = Cluster::with_flags(if is_behind_proxy { &["--behind-proxy"] } else { &[] });
        cluster.register("Ann");
        let from = |addresses, password| {
            let headers = [("Content-Type", "application/json"), ("X-Forwarded-For", addresses)];
            let body = json!({"name": "Ann", "password": password}).to_string();
            cluster.request("POST", "/api/v1/sessions", &headers, &body).unwrap()
        };
        (0..10).for_each(|_| assert_eq!(from("192.0.2.1", "a guess").status(), 401));
        let counted = attempts(&cluster);
        let refusal = from("192.0.2.7, 192.0.2.1", PASSWORD);
        assert_eq!(attempts(&cluster), counted);
        assert!(refusal.headers().contains_key("retry-after"));
        Reply::of(refusal).unwrap().refuses(429, "Too many attempts");
        assert_eq!(from("192.0.2.2", PASSWORD).status(), if is_behind_proxy { 201 } else { 429 });
        cluster.sql("UPDATE attempts SET expires_at = 1");
        assert_eq!(from("192.0.2.1", PASSWORD).status(), 201);
    }
}

#[test]
fn an_export_holds_all_of_an_account_and_a_deletion_leaves_none_of_it() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let mut games = Vec::new();
    for (client, text) in [(&ann, "Ann's"), (&bob, "Bob's")] {
        games.push(finished_game(client).0);
        client.post("results", games.last().unwrap().clone()).is(201);
        client.put("save", json!({"revision": 0, "items": [{"key": "a", "value": text}]})).is(200);
    }
    let [shared, _] =
        [(); 2].map(|()| ann.post("matches", json!({"size": "4", "moves": 5})).is(201));
    let code = shared["code"].as_str().unwrap();
    bob.put(&format!("matches/{code}/seat"), Value::Null).is(200);

    let export = ann.get("account/export").is(200);
    assert_eq!(each(&export["results"], "directions"), json!([games[0]["directions"]]));
    assert_eq!(export["save"], json!([{"key": "a", "value": "Ann's"}]));
    assert_eq!(export["matches"].as_array().unwrap().len(), 2);

    ann.post("account/deletion", json!({"password": "not this one"})).is(403);
    ann.post("account/deletion", json!({"password": PASSWORD})).is(204);
    ann.get("save").is(401);
    let board = bob.get("leaderboards/3x3/classic").is(200);
    assert_eq!((&board["players"], &board["own"]["rank"]), (&json!(1), &json!(1)));
    assert_eq!(
        each(&bob.get(&format!("matches/{code}")).is(200)["players"], "name"),
        json!(["Bob"])
    );
    assert_eq!(cluster.sql("SELECT code FROM matches"), [code]);
    for table in ["sessions", "seeds", "results", "standings", "save_items", "seats"] {
        let owners = format!(
            "SELECT DISTINCT COALESCE(accounts.name, '') FROM {table} LEFT JOIN accounts ON accounts.id = account"
        );
        assert_eq!(cluster.sql(&owners), ["Bob"], "{table}");
    }
    assert_eq!(
        cluster.sql("SELECT list FROM lists WHERE list NOT IN (SELECT list FROM standings)"),
        [""; 0]
    );
    assert_eq!(cluster.register("Ann").get("save").is(200)["items"], json!([]));
}
