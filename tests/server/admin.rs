//! The commands for whoever runs the server, all while it runs.

use super::*;
use cluster::PASSWORD;

const LIST: &str = "leaderboards/3x3/classic";

/// Gives the ids of the results, the best first.
fn submit_games(client: &Client<'_>, count: usize) -> Vec<Value> {
    let submit = |_| client.post("results", finished_game(client).0).is(201);
    let mut receipts = Vec::from_iter((0..count).map(submit));
    receipts.sort_by_key(|it| std::cmp::Reverse(it["score"].as_u64()));
    receipts.into_iter().map(|mut it| it["result"].take()).collect()
}

fn last_word(report: Result<String, String>) -> String {
    report.unwrap().split_whitespace().last().unwrap().into()
}

#[test]
fn a_ban_keeps_an_account_out_and_off_the_lists_until_it_is_lifted() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let [anns, _] = [&ann, &bob].map(|it| submit_games(it, 2));
    let before = bob.get(LIST).is(200);

    cluster.admin(&["ban", "ANN"]).unwrap();
    ann.get("save").is(401);
    cluster.sign_in("Ann", PASSWORD).refuses(403, "banned");
    bob.get(&format!("results/{}", anns[0])).is(404);
    let page = bob.get(LIST).is(200);
    assert_eq!([&page["players"], &page["own"]["rank"]], [1, 1]);
    let listing = cluster.admin(&["list"]).unwrap();
    let lines =
        Vec::from_iter(listing.lines().skip(1).map(|it| Vec::from_iter(it.split_whitespace())));
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| [it[1], it[3], it[4]])),
        [["2", "yes", "Ann"], ["2", "no", "Bob"]]
    );

    cluster.admin(&["unban", "Ann"]).unwrap();
    cluster.sign_in("Ann", PASSWORD).is(201);
    assert_eq!(bob.get(LIST).is(200), before);
}

#[test]
fn removing_a_result_or_an_account_leaves_the_ranks_right() {
    let cluster = Cluster::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| cluster.register(name));
    let [anns, _] = [&ann, &bob].map(|it| submit_games(it, 3));
    assert_eq!(cluster.admin(&["results", "Ann"]).unwrap().matches("3x3 classic").count(), 3);
    cluster.admin(&["remove-result", &anns[0].to_string()]).unwrap();
    assert_eq!(ann.get(LIST).is(200)["own"]["result"], anns[1]);

    cluster.admin(&["delete", "Bob"]).unwrap();
    let page = ann.get(LIST).is(200);
    assert_eq!([&page["players"], &page["own"]["rank"]], [1, 1]);
    assert_eq!(
        cluster.sql("SELECT list FROM lists WHERE list NOT IN (SELECT list FROM standings)"),
        [""; 0]
    );
    for (command, cause) in
        [(["delete", "Bob"], "no account"), (["remove-result", "999"], "no result")]
    {
        assert!(cluster.admin(&command).unwrap_err().contains(cause));
    }
}

#[test]
fn with_registration_closed_accounts_are_added_renamed_and_reset_by_command() {
    let cluster = Cluster::with_flags(&["--no-registration"]);
    let credentials = json!({"name": "Ann", "password": PASSWORD});
    cluster.stranger().post("accounts", credentials).refuses(403, "no new accounts");
    let [first, _] = ["Ann", "Bob"].map(|name| last_word(cluster.admin(&["add", name])));
    let ann = cluster.client(cluster.sign_in("Ann", &first).is(201)["token"].as_str());

    let second = last_word(cluster.admin(&["reset-password", "Ann"]));
    ann.get("save").is(401);
    cluster.sign_in("Ann", &first).is(401);
    assert!(cluster.admin(&["rename", "Ann", "B\u{43e}b"]).unwrap_err().contains("looks"));
    cluster.admin(&["rename", "Ann", "Anna"]).unwrap();
    assert_eq!(cluster.sign_in("anna", &second).is(201)["name"], "Anna");
}

#[test]
fn a_backup_can_be_taken_twice_and_restored_into_either_database() {
    let cluster = Cluster::new();
    let ann = cluster.register("Ann");
    let file = cluster.folder.path().join("a backup?.db");
    let file = file.to_str().unwrap();
    cluster.admin(&["backup", file]).unwrap();

    submit_games(&ann, 2);
    let items = Vec::from_iter((0..150).map(|it| json!({"key": it.to_string(), "value": "é'"})));
    ann.put("save", json!({"revision": 0, "items": items})).is(200);
    let path = format!(
        "matches/{}",
        ann.post("matches", json!({"size": "4", "moves": 5})).is(201)["code"].as_str().unwrap()
    );
    ann.put(&format!("{path}/progress"), json!({"directions": "", "stop": true})).is(200);
    ann.put(&format!("{path}/rematch"), Value::Null).is(200);
    cluster.admin(&["backup", file]).unwrap();
    assert!(cluster.admin(&["restore", file]).unwrap_err().contains("has accounts already"));

    for restored in [Cluster::new(), Cluster::on_sqlite()] {
        restored.admin(&["restore", file]).unwrap();
        restored.client(ann.token.as_deref()).get("save").is(401);
        let again = restored.client(restored.sign_in("Ann", PASSWORD).is(201)["token"].as_str());
        for path in ["account/export", LIST] {
            assert_eq!(again.get(path).is(200), ann.get(path).is(200));
        }
        submit_games(&restored.register("Bob"), 1);
    }
}

#[test]
fn a_backup_never_replaces_the_database_and_a_missing_database_is_not_backed_up() {
    let cluster = Cluster::on_sqlite();
    let own = cluster.folder.path().join("twenty48.db");
    assert!(cluster.admin(&["backup", own.to_str().unwrap()]).unwrap_err().contains("itself"));
    let mut mistyped = cluster::command();
    mistyped
        .args(["backup", "b.db", "--database", "sqlite://typo.db"])
        .current_dir(&cluster.folder);
    assert_eq!(mistyped.output().unwrap().status.code(), Some(1));
    assert!(!cluster.folder.path().join("b.db").exists());
}

#[test]
fn a_file_that_is_no_backup_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let whole = std::fs::read("tests/fixtures/server-v1/twenty48.db").unwrap();
    let restore = |bytes: &[u8]| {
        let file = folder.path().join("backup.db");
        std::fs::write(&file, bytes).unwrap();
        let mut command = cluster::command();
        let output = command.args(["restore", "backup.db"]).current_dir(&folder).output().unwrap();
        assert!(std::fs::read(&file).unwrap() == bytes, "the backup was changed");
        let files = std::fs::read_dir(&folder).unwrap().count();
        (String::from_utf8(output.stderr).unwrap(), files)
    };
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b"These are notes, and not a backup.", "not a database"),
        (&whole[..whole.len() / 2], "malformed"),
    ] {
        let (refusal, files) = restore(bytes);
        assert!(refusal.contains(cause) && files == 1, "{refusal}");
    }
    assert_eq!(restore(&whole), (String::new(), 2));
}

#[test]
fn a_restored_server_takes_the_results_that_it_lost_but_none_that_was_removed() {
    let cluster = Cluster::new();
    let ann = cluster.register("Ann");
    let (removed, _) = finished_game(&ann);
    let id = ann.post("results", removed.clone()).is(201)["result"].to_string();
    cluster.admin(&["remove-result", &id]).unwrap();
    let file = cluster.folder.path().join("backup.db");
    cluster.admin(&["backup", file.to_str().unwrap()]).unwrap();
    let (lost, _) = finished_game(&ann);
    ann.post("results", lost.clone()).is(201);

    let restored = Cluster::new();
    restored.admin(&["restore", file.to_str().unwrap()]).unwrap();
    let ann = restored.client(restored.sign_in("Ann", PASSWORD).is(201)["token"].as_str());
    assert_eq!(ann.get("results").is(200), json!({"entered": [], "removed": [removed["seed"]]}));
    ann.post("results", removed).is(409);
    restored.register("Bob").post("results", lost.clone()).refuses(403, "wasn't given");
    ann.post("results", lost).is(201);
}

#[test]
#[cfg(unix)]
fn only_their_owner_can_read_the_database_and_its_backups() {
    use std::os::unix::fs::PermissionsExt;

    let earlier = Cluster::on_copy_of("tests/fixtures/server-v2/twenty48.db".as_ref());
    for cluster in [Cluster::on_sqlite(), earlier] {
        cluster.register("Zoe");
        cluster.admin(&["backup", cluster.folder.path().join("b.db").to_str().unwrap()]).unwrap();
        let files = std::fs::read_dir(&cluster.folder).unwrap();
        let modes = files.map(|it| it.unwrap().metadata().unwrap().permissions().mode() & 0o777);
        assert_eq!(Vec::from_iter(modes), [0o600; 4]);
    }
}

#[test]
fn nothing_of_a_deleted_account_can_be_read_in_the_files() {
    let cluster = Cluster::on_sqlite();
    let names = ["Leaving", "Staying", "Expelled"];
    let clients = names.map(|name| cluster.register(name));
    for revision in 0..12 {
        for (name, client) in names.iter().zip(&clients) {
            let item = |number: usize| json!({"key": number.to_string(), "value": name.repeat(number * number)});
            let items = Vec::from_iter((revision..40).step_by(3).map(item));
            client.put("save", json!({"revision": revision, "items": items})).is(200);
        }
    }
    clients[0].post("account/deletion", json!({"password": PASSWORD})).is(204);
    cluster.admin(&["delete", "Expelled"]).unwrap();
    let files = std::fs::read_dir(&cluster.folder).unwrap();
    let bytes = Vec::from_iter(files.flat_map(|it| std::fs::read(it.unwrap().path()).unwrap()));
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    assert_eq!(names.map(|name| text.contains(&name.to_lowercase())), [false, true, false]);
}
