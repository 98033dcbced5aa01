use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Duration,
};

use super::*;
use cluster::{PASSWORD, Reply};

#[cfg(unix)]
fn signal(cluster: &Cluster, name: &str) {
    for instance in &cluster.instances {
        let kill = format!("kill -{name} {}", instance.process.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

/// Sends results and saves until the server is gone. Returns those that it acknowledged.
fn write_until_cut_off(client: &Client<'_>, writes: &AtomicUsize) -> (Vec<Value>, u64) {
    let (mut results, mut revision) = (Vec::new(), 0);
    let mut round = || {
        let seed = client.try_send("POST", "seeds", &Value::Null)?.is(201)["seeds"][0].take();
        let game = json!({"size": "2", "mode": "classic", "seed": seed, "directions": play("2", &seed, 99).1});
        results.push(client.try_send("POST", "results", &game)?.is(201)["result"].take());
        let item = json!({"key": revision.to_string(), "value": "x"});
        client.try_send("PUT", "save", &json!({"revision": revision, "items": [item]}))?.is(200);
        revision += 1;
        Ok::<_, ureq::Error>(writes.fetch_add(1, Relaxed))
    };
    while round().is_ok() {}
    (results, revision)
}

#[test]
#[cfg(unix)]
fn every_acknowledged_write_outlasts_a_kill_under_load() {
    let mut cluster = Cluster::new();
    let tokens = ["Ann", "Bob", "Cy", "Di"].map(|name| cluster.register(name).token);
    let writes = AtomicUsize::new(0);
    let acknowledged = thread::scope(|scope| {
        let writers = tokens.each_ref().map(|token| {
            scope.spawn(|| write_until_cut_off(&cluster.client(token.as_deref()), &writes))
        });
        while writes.load(Relaxed) < 60 && !writers.iter().any(|it| it.is_finished()) {
            thread::sleep(Duration::from_millis(1));
        }
        signal(&cluster, "KILL");
        writers.map(|writer| writer.join().unwrap())
    });
    assert!(writes.into_inner() >= 60);
    cluster.restart();
    for (token, (results, revision)) in tokens.iter().zip(acknowledged) {
        let export = cluster.client(token.as_deref()).get("account/export").is(200);
        assert!(each(&export["results"], "result").as_array().unwrap().starts_with(&results));
        let keys = Vec::from_iter((0..revision).map(|it| json!(it.to_string())));
        assert!(each(&export["save"], "key").as_array().unwrap().starts_with(&keys));
    }
}

/// A connection on which the head of a request has been sent, and the first line of the answer.
fn send_head(cluster: &Cluster, more_headers: &str) -> (BufReader<TcpStream>, String) {
    let mut stream = TcpStream::connect(cluster.url().trim_start_matches("http://")).unwrap();
    let head = "POST /api/v1/accounts HTTP/1.1\r\nHost: test\r\nContent-Type: application/json";
    write!(stream, "{head}\r\n{more_headers}\r\n\r\n").unwrap();
    let (mut stream, mut line) = (BufReader::new(stream), String::new());
    stream.read_line(&mut line).unwrap();
    (stream, line)
}

#[test]
#[cfg(unix)]
fn a_stop_lets_a_request_finish() {
    let mut cluster = Cluster::new();
    let body = json!({"name": "Ann", "password": PASSWORD}).to_string();
    let (mut stream, line) =
        send_head(&cluster, &format!("Content-Length: {}\r\nExpect: 100-continue", body.len()));
    assert!(line.contains("100"), "{line}");
    signal(&cluster, "TERM");
    stream.get_mut().write_all(body.as_bytes()).unwrap();
    assert!(stream.lines().any(|line| line.unwrap().starts_with("HTTP/1.1 201")));
    assert!(cluster.instances.iter_mut().all(|it| it.process.wait().unwrap().success()));
}

#[test]
fn every_refusal_is_json_and_a_long_body_is_refused_unread() {
    let cluster = Cluster::new();
    let json = [("Content-Type", "application/json")];
    for (method, path, headers, body, status, cause) in [
        ("POST", "/api/v1/accounts", &json[..], "{", 400, "JSON"),
        ("POST", "/api/v1/accounts", &json, "{}", 422, "missing field `name`"),
        ("POST", "/api/v1/accounts", &[], "{}", 415, "Content-Type"),
        ("GET", "/api/v1/accounts", &[], "", 405, "Method"),
        ("GET", "/api/v2/anything", &[], "", 404, "no such route"),
        ("GET", "/api/v1/results/1", &[], "", 404, "gone"),
        ("GET", "/api/v1/results/-1", &[], "", 400, "Cannot parse"),
        ("GET", "/", &[], "", 404, "no page"),
    ] {
        Reply::of(cluster.request(method, path, headers, body).unwrap())
            .unwrap()
            .refuses(status, cause);
    }
    assert!(send_head(&cluster, "Content-Length: 1048577").1.contains("413"));
}

#[test]
fn a_bad_flag_is_named() {
    for (flags, status, cause) in [
        (["--database", "mysql://localhost"], 2, "use sqlite://FILE"),
        (["--database", "sqlite::memory:"], 2, "must be a file"),
        (["--database", "sqlite://no/such/folder.db"], 1, "the database can't be opened"),
        (["--allow-origin", "example.org"], 2, "https://example.org"),
        (["--listen", "no port"], 1, "can't listen on no port"),
    ] {
        let output =
            cluster::command().env("TWENTY48_LISTEN", "127.0.0.1:0").args(flags).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(cause), "{said}");
    }
}

#[test]
fn the_first_versions_database_opens_whole() {
    open_fixture("server-v1");
}

#[test]
fn the_second_versions_database_opens_with_its_ban() {
    let cluster = open_fixture("server-v2");
    assert!(cluster.admin(&["list"]).unwrap().ends_with("yes     Cy\n"));
}

#[test]
fn the_third_versions_database_opens_with_its_removed_result() {
    let cluster = open_fixture("server-v3");
    let bob = cluster.client(cluster.sign_in("Bob", PASSWORD).is(201)["token"].as_str());
    assert_eq!(bob.get("results").is(200)["removed"].as_array().unwrap().len(), 1);
}

#[test]
fn the_fourth_versions_database_opens_whole() {
    open_fixture("server-v4");
}

fn open_fixture(name: &str) -> Cluster {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let cluster = Cluster::on_copy_of(&fixture.join("twenty48.db"));
    let ann = cluster.client(cluster.sign_in("Ann", PASSWORD).is(201)["token"].as_str());
    let then: Value =
        serde_json::from_slice(&std::fs::read(fixture.join("export.json")).unwrap()).unwrap();
    assert_eq!(ann.get("account/export").is(200), then);
    let board = ann.get("leaderboards/3x3/classic").is(200);
    assert_eq!(
        (&board["players"], &board["own"]["score"]),
        (&json!(2), &then["results"][0]["score"])
    );
    cluster
}
