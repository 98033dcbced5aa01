//! `twenty48-cli` as scripts use it.

#![cfg(feature = "cli")]
#![expect(clippy::unwrap_used, reason = "all of this file is tests")]

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

fn spawn(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48-cli"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: &[u8]) -> (i32, String, String) {
    run_in(Path::new("."), arguments, input)
}

/// The exit status, the output and the errors.
fn run_in(folder: &Path, arguments: &str, input: &[u8]) -> (i32, String, String) {
    let mut child = spawn(folder, arguments);
    // The program may rightly stop reading.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(arguments: &str) -> Value {
    let (status, output, errors) = run(&format!("{arguments} --json"), b"");
    assert_eq!((status, errors.as_str(), output.lines().count()), (0, "", 1));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn hint_lists_every_legal_move_with_the_best_first() {
    let mut hint = json("hint 2x2:1121");
    let moves = hint["moves"].as_array_mut().unwrap();
    let values: Vec<f64> =
        moves.iter_mut().map(|it| it["value"].take().as_f64().unwrap()).collect();
    assert!(values.len() == 4 && values.is_sorted_by(|a, b| a >= b));
    assert!(moves.contains(
        &json!({"direction": "left", "position": "2x2:2021", "points": 4, "value": null})
    ));
    assert_eq!(hint["best"], hint["moves"][0]["direction"]);
    assert_eq!(json("hint 1221"), json!({"position": "2x2:1221", "best": null, "moves": []}));
    assert!(
        run("hint 2x2:0b01", b"").1.starts_with("     .  2048\n     .     2\n\nBest move: left")
    );
}

#[test]
fn hint_answers_each_line_as_it_comes_and_a_closed_pipe_is_no_error() {
    let mut child = spawn(Path::new("."), "hint - --json");
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for (typed, code) in [("\u{feff}1100\r\n", "2x2:1100"), ("\n 2x3:10000A\n", "2x3:10000a")] {
        input.write_all(typed.as_bytes()).unwrap();
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["position"], code);
    }
    drop(output);
    input.write_all(b"1100\n").unwrap();
    drop(input);
    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success() && ending.stderr.is_empty());
}

#[test]
fn a_bad_value_is_named() {
    for (arguments, input, status, cause) in [
        ("hint 4x4:12", &b""[..], 1, "\"4x4:12\" is not a position"),
        ("hint -", b"1100\nnope!\n", 1, "line 2: \"nope!\""),
        ("hint -", b"\xff\n", 1, "line 1"),
        ("hint -", &[b'1'; 5000], 1, "limit of 1024 bytes"),
        ("hint 1100 --depth 7", b"", 2, "'7' for '--depth"),
        ("hint 1100 --threads 0", b"", 2, "'0' for '--threads"),
        ("hint 1100 --engine learned", b"", 1, "no network for 2x2"),
        ("bench --weights Cargo.toml", b"", 1, "Cargo.toml: not a twenty48 weights file"),
        ("train --dir x --million-moves 1 --size 5", b"", 2, "\"5\" is not a size with a network"),
        ("train --dir target --million-moves 1 --rate 2", b"", 2, "\"2\" is not a learning rate"),
        ("train --dir target --million-moves 1 --size 3 --prize 5", b"", 1, "for 4x4 only"),
        ("train --dir target --million-moves 1 --endgame", b"", 2, "--from <FILE>"),
        (
            "train --dir target --million-moves 1 --from Cargo.toml",
            b"",
            1,
            "not a twenty48 weights",
        ),
        (
            "train --dir target --million-moves 1 --from tests/fixtures/risk-v1/4x4.net",
            b"",
            1,
            "are from train-risk",
        ),
        ("train-risk --dir target --million-moves 1 --out nowhere/w", b"", 1, "nowhere/w"),
        ("train-risk --dir target --million-moves 999 --out src", b"", 1, "src: is a directory"),
        ("bench --size 3 --weights tests/fixtures/risk-v1/4x4.net", b"", 1, "no network for 3x3"),
        ("replay nowhere.vrs", b"", 1, "nowhere.vrs: No such file"),
        ("review Cargo.toml", b"", 1, "Cargo.toml: it holds no board"),
        ("review rustfmt.toml", b"", 1, "rustfmt.toml: it holds no board"),
        ("hint --file crates/save/themes/dark.ron", b"", 1, "it is a skin, not a game"),
        ("hint 1100 --file x", b"", 2, "cannot be used with"),
        ("hint 1100 --goal 64", b"", 2, "\"64\" is not a goal"),
        ("bench --until-tile 1000", b"", 2, "\"1000\" is not a tile"),
        ("bench --position 3100 --until-tile 8", b"", 1, "has reached 8 already"),
        ("bench --position 3100 --size 2", b"", 2, "cannot be used with"),
        ("bench --depth auto --table Cargo.toml", b"", 1, "Cargo.toml: not a twenty48 weights"),
        ("bench --size 3 --table assets/weights/3x3.table", b"", 1, "only with --depth auto"),
        ("solve", b"", 2, "--size"),
        ("solve --size 4", b"", 1, "too many boards"),
        ("solve --position 3100 --until-tile 16", b"", 1, "just one tile of 16"),
        ("solve --size 2 --out nowhere/t", b"", 1, "nowhere/t"),
        ("bench --size 9", b"", 2, "\"9\" is not a size"),
        ("bench --seed -1", b"", 2, "\"-1\" is not a seed"),
        ("bench --games 0", b"", 2, "'0' for '--games"),
        ("games --data-dir Cargo.toml", b"", 1, "Cargo.toml"),
    ] {
        let (actual, _, errors) = run(arguments, input);
        assert!(actual == status && errors.contains(cause), "{arguments}: {actual} {errors}");
    }
}

#[test]
fn a_file_is_replayed_reviewed_and_hinted_at() {
    let folder = tempfile::tempdir().unwrap();
    // Two 2s in the top row; down, which merges nothing; then left, which does.
    std::fs::write(folder.path().join("g.vrs"), "2x3-1_00000g00100i").unwrap();
    let json = |command| {
        let (_, output, errors) = run_in(folder.path(), &format!("{command} g.vrs --json"), b"");
        serde_json::from_str::<Value>(&output).expect(&errors)
    };
    assert_eq!(
        json("replay"),
        json!({"size": "2x3", "moves": 2, "score": 4, "position": "2x3:110200", "over": false, "seconds": 0.0})
    );
    assert_eq!(json("hint --file")["position"], "2x3:110200");
    let review = json("review");
    let [first, second] = &review["moves"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!((&first["number"], &first["played"]), (&json!(1), &json!("down")));
    assert_eq!((&second["number"], &second["played"]), (&json!(2), &json!("left")));
    for graded in [first, second] {
        assert_eq!(graded["grade"] == "best", graded["loss"] == 0.0, "{graded}");
        assert_eq!(graded["grade"] == "best", graded["best"] == graded["played"], "{graded}");
    }
    assert!(review["exact"] == true && review["accuracy"].is_f64(), "{review}");
}

#[test]
fn with_a_goal_the_coach_gives_chances_and_a_reason() {
    let hint = json("hint 0000001021007320 --goal 2048");
    let chance = |way: &str| {
        let found = hint["moves"].as_array().unwrap().iter().find(|it| it["direction"] == way);
        found.unwrap()["chance"].as_f64().unwrap()
    };
    assert!(0.0 < chance("right") && chance("right") < chance("down") && chance("down") < 1.0);
    assert!(hint["reason"].is_string() && hint["player"] == "strong", "{hint}");
    let beginners = json("hint 0000001021007320 --goal 2048 --player beginner");
    assert!(beginners["moves"][0]["chance"].as_f64().unwrap() < 0.01, "{beginners}");
    assert!(json("hint 2x2:1100 --goal 2048")["moves"][0]["chance"].is_null());
}

#[test]
fn bench_measures_one_stage_and_says_where_games_are_lost() {
    let stage = "bench --position edcb789a01200011 --until-tile 32768 --games 200";
    let result = json(&format!("{stage} --depth 1"));
    let won = result["reached"]["32768"].as_f64().unwrap();
    let lost = &result["lost"].as_array().unwrap()[..];
    assert_eq!(lost.last().unwrap()["tiles"], json!([16384, 8192, 4096, 2048, 1024, 512]));
    let share: f64 = lost.iter().map(|it| it["share"].as_f64().unwrap()).sum();
    assert!(won > 0.0 && (won + share - 1.0).abs() < 1e-9, "{result}");
    assert!(result["moves"].as_u64() < Some(200 * 150), "{result}");
}

#[test]
fn a_solved_board_makes_a_table_that_auto_plays_by() {
    let folder = tempfile::tempdir().unwrap();
    let json = |command| {
        let (_, output, errors) = run_in(folder.path(), &format!("{command} --json"), b"");
        serde_json::from_str::<Value>(&output).expect(&errors)
    };
    let perfect = json("solve --size 2x3 --out t")["value"].as_f64().unwrap();
    let played = json("bench --size 2x3 --depth auto --table t --games 2000");
    let [mean, error] = ["mean_score", "standard_error"].map(|key| played[key].as_f64().unwrap());
    assert!((perfect - 480.26).abs() < 0.01 && (mean - perfect).abs() < 3.0 * error, "{played}");
}

#[test]
fn bench_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut result =
            json(&format!("bench --size 3x4 --games 5 --seed 9 --depth 2 --threads {threads}"));
        assert!(result["seconds"].take().is_f64() && result["nodes"].take().is_u64());
        result
    });
    assert_eq!(one, three);
    assert_eq!((&one["games"], &one["reached"]["64"]), (&json!(5), &json!(1.0)));
    assert!(one["standard_error"].as_f64() > Some(0.0));
    assert_eq!(json("bench --size 8 --games 2 --depth 1 --max-moves 50")["moves"], 100);
}

#[test]
fn training_resumes_from_its_checkpoint_and_packs_into_weights_that_play() {
    let folder = tempfile::tempdir().unwrap();
    let train = |more: &str| run_in(folder.path(), &format!("train --dir . --json {more}"), b"");
    let moves = |line: Option<&str>| {
        serde_json::from_str::<Value>(line.unwrap()).unwrap()["moves"].as_u64().unwrap()
    };
    let (_, first, _) = train("--size 3 --million-moves 1");
    let (_, second, notice) = train("--size 3 --million-moves 2");
    assert!(notice.starts_with("Resuming from the checkpoint, at 1,0"), "{notice}");
    assert!(moves(second.lines().next()) > moves(first.lines().last()));
    let curve = std::fs::read_to_string(folder.path().join("curve.csv")).unwrap();
    assert_eq!(curve.lines().count(), 1 + first.lines().count() + second.lines().count());
    assert!(train("--size 4 --million-moves 3").2.contains("a checkpoint for --size 3"));

    assert_eq!(run_in(folder.path(), "pack --dir . --out w.net --tolerance 30", b"").0, 0);
    let (_, bench, _) =
        run_in(folder.path(), "bench --weights w.net --size 3 --depth 1 --games 200 --json", b"");
    assert!(
        serde_json::from_str::<Value>(&bench).unwrap()["mean_score"].as_f64() > Some(1500.0),
        "{bench}"
    );

    let again =
        |more| run_in(folder.path(), &format!("train --million-moves 1 --from w.net {more}"), b"");
    assert!(again("--dir b --endgame").2.contains("w.net: these weights are for 3x3"));
    let (_, curve, _) = again("--dir b --size 3 --rate 0.01 --json");
    let first_mean = |curve: &str| {
        serde_json::from_str::<Value>(curve.lines().next().unwrap()).unwrap()["mean_score"].as_f64()
    };
    assert!(first_mean(&curve) > first_mean(&first), "{curve}");
}

#[test]
fn weights_of_either_kind_play() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "train-risk --dir d --out w --million-moves 1", b"").0, 0);
    let risk = folder.path().join("w");
    for file in [risk.to_str().unwrap(), "tests/fixtures/weights-v2/4x4.net"] {
        let played = json(&format!("bench --weights {file} --depth 1 --games 20"));
        assert!(played["mean_score"].as_f64() > Some(5_000.0), "{file}: {played}");
    }
}

#[test]
fn weights_for_3x4_play_on_it_either_way_round_and_on_no_other_size() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments, b"");
    assert_eq!(run("train-risk --size 3x4 --dir d --out w --million-moves 1").0, 0);
    for size in ["3x4", "4x3"] {
        let (_, played, _) = run(&format!("bench --weights w --size {size} --games 20 --json"));
        let played = serde_json::from_str::<Value>(&played).unwrap();
        assert!(played["mean_score"].as_f64() > Some(4_000.0), "{size}: {played}");
    }
    assert!(run("bench --weights w").2.contains("no network for 4x4"));
    let on_4x4 = run("train-risk --from w --dir other --out x --million-moves 1");
    assert!(on_4x4.2.contains("for this board size"), "{on_4x4:?}");
    assert!(
        run("train-risk --last-endgame --dir d --out w --million-moves 1")
            .2
            .contains("another part")
    );
}

#[test]
fn training_the_coach_repeats_with_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let arguments = format!("train-coach --million-moves 1 --seed {seed} --out coach.net");
        assert_eq!(run_in(folder.path(), &arguments, b"").0, 0);
        std::fs::read(folder.path().join("coach.net")).unwrap()
    });
    assert!(first.starts_with(b"2048aim") && first == again && first != other);
}

#[test]
fn games_lists_the_first_versions_save() {
    let games = [
        json!({"size": "5x5", "moves": 18, "score": 96, "position": "5x5:0100100000000000003400224", "current": true}),
        json!({"size": "2x3", "moves": 1, "score": 64, "position": "2x3:600102", "current": false}),
        json!({"size": "4x4", "moves": 9, "score": 24, "position": "4x4:0001200030001210", "current": false}),
    ];
    assert_eq!(json("games --data-dir tests/fixtures/save-v1"), json!({ "games": games }));
    assert_eq!(json("games --data-dir tests/fixtures/nowhere"), json!({"games": []}));
}

#[test]
fn the_ai_has_chances_up_to_65536_with_their_margins_and_lines() {
    let hint = json("hint edcb009a21000100 --goal 32768 --player ai --move-ms 300");
    let best = &hint["moves"][0];
    assert!(
        (best["chance"].as_f64().unwrap() - 0.81).abs() < 0.12
            && best["margin"].as_f64() > Some(0.0)
    );
    assert_eq!((&hint["player"], &hint["best"]), (&"ai".into(), &best["direction"]));
    let solved = json("hint 2x3:551200 --goal 256 --player ai");
    assert_eq!((&solved["exact"], &solved["moves"][0]["margin"]), (&true.into(), &0.0.into()));
    assert_eq!(json("hint f100000000000001 --goal 65536 --player ai --move-ms 50")["goal"], 65536);
    let (status, _, errors) = run("hint 1100 --goal 65536", b"");
    assert!(status != 0 && errors.contains("only --player ai"), "{errors}");
}

#[test]
fn a_reviews_stages_cover_its_moves() {
    let review = json("review tests/fixtures/files-v5/game.2048");
    let (stage, moves) = (&review["stages"][0], review["moves"].as_array().unwrap());
    assert_eq!((&stage["first"], &stage["last"]), (&1.into(), &moves.len().into()));
    assert_eq!((&stage["tiles"][0], &stage["accuracy"]), (&512.into(), &review["accuracy"]));
}

/// `tests/browser/contest.test.js` expects the same of the page.
#[test]
fn any_days_daily_has_its_board_its_tile_and_its_medals() {
    let daily = json("daily --date 2026-12-13");
    assert_eq!(
        (&daily["position"], &daily["target"]),
        (&"4x4:104102211367cba9".into(), &8192.into())
    );
    let moves = daily["medals"].as_array().unwrap().iter().map(|medal| medal["moves"].as_u64());
    assert_eq!(Vec::from_iter(moves), [Some(84), None, Some(155), Some(141)]);
    assert_eq!(run("daily --date 2027-02-29", b"").0, 2);
}
