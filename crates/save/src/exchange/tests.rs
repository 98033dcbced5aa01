use std::io;

use proptest::prelude::*;
use twenty48_core::{
    Contest, Limit, Origin, Shape, Tile, Timestamp,
    testing::{played, *},
};

use super::*;
use crate::player::{GameId, Item, PlayerBackup, Record, Version};

fn game_in(bytes: impl AsRef<[u8]>) -> Result<Game, String> {
    match Import::from_bytes(bytes.as_ref()) {
        Ok(Import::Opening(opening, limit)) => Ok(opening.new_game(limit, 0)),
        Ok(Import::Game(imported)) => Ok(imported.game),
        Ok(Import::Position(imported)) => Ok(imported.game),
        Ok(other) => panic!("{other:?}"),
        Err(refusal) => Err(refusal.to_string()),
    }
}

fn record(id: u64, game: &Game) -> Record {
    Record::new(GameId(id), Version::new(game.transcript(), Timestamp(id), None))
}

fn backup(records: impl IntoIterator<Item = Record>) -> Backup {
    let player = PlayerBackup {
        name: Default::default(),
        current: None,
        items: records.into_iter().map(Item::Game).collect(),
    };
    Backup { settings: Default::default(), players: vec![player] }
}

fn board_in(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    game_in(bytes).map(|game| game.board().to_string())
}

fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let refusal = board_in(&bytes).unwrap_err();
    assert!(refusal.contains(cause), "{:?}: {refusal}", String::from_utf8_lossy(bytes.as_ref()));
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn values(board: &Board) -> Vec<Vec<u64>> {
    board.rows().map(|row| row.iter().map(|cell| cell.map_or(0, Tile::value)).collect()).collect()
}

fn original_save(board: &Board, score: u64) -> String {
    let rows = values(board);
    let cell = |x: usize, y: usize| {
        let value = rows[y][x];
        (value > 0).then(|| serde_json::json!({"position": {"x": x, "y": y}, "value": value}))
    };
    let side = 0..rows.len();
    let cells: Vec<Vec<_>> =
        side.clone().map(|x| side.clone().map(|y| cell(x, y)).collect()).collect();
    serde_json::json!({"grid": {"size": rows.len(), "cells": cells}, "score": score}).to_string()
}

fn any_game() -> impl Strategy<Value = Game> {
    (shape(), any::<u64>(), prop::collection::vec(direction(), 0..60)).prop_map(
        |(shape, seed, ways)| {
            let mut game = Game::dealt(shape, seed);
            ways.into_iter().for_each(|way| _ = game.play(way));
            game
        },
    )
}

#[test]
fn a_board_as_people_type_or_save_it_is_the_same_board() {
    for typed in [
        "2 0 2048\n0 0 0\n. 4 -",
        "\u{feff}My 2048 board\r\n\r\n  2  .  2,048\r\n  .  .  .\r\n  .  4  .\r\n\r\n",
        "2048\n2\t\t2048\n\t\t\n\t4\t",
        "a,b,c\n2,,2048\n,,\n,4,",
        "2;0;2.048;\r0;0;0;\r0;4;0;\r",
        "\"2\",\"0\",\"2,048\"\n,,\n\"0\",\"0\",\"0\"\n\"0\",\"4.0\",\"0\"\n,,\n",
        "| 2 |   | 2048 |\n|---|---|---|\n|   |   |   |\n|   | 4 |   |",
        "2|-|2048\n-|-|-\n-|4|-",
        "[[2, 0, 2048],\n [0, 0, 0],\n [0, 4, 0]]",
        "2,0,2048\n0,0,0\n0,4E+00,0",
        "```text\n2 0 2048\n0 0 0\n0 4 0\n```\n",
        "(the board of today)\n2 0 2048\n0 0 0\n0 4 0",
        "[[2,0,2048],[0,0,0],[0,4,0]]",
        "╔═╤═╤════╗\n║2│ │2048║\n╟─┼─┼────╢\n║ │ │    ║\n║ │4│    ║\n╚═╧═╧════╝",
        "Score: 64\n2 _ 2k\n_ _ _\n__ 4 _\nWhat now?\nleft 4 17.5\nup 0 16.2",
        "2026-05-01\n2 0 2K\n0 0 0\n0 4 0\nBest: 4096",
        "3 3\n2 0 2048\n0 0 0\n0 4 0\n20480\n",
        "Is 3x3:10b000020 lost?",
        "Look (https://example.org/?position=3x3:10b000020)!\nIt is move 12.",
        "Here: <https://example.org/p/3x3:10b000020>, have a go.",
        "3:10b000020",
        " 3x3:10B000020\n",
        "https://example.org/game/?position=3x3%3A10b000020&seed=4",
        "https://example.org/p/3x3:10b000020/",
    ] {
        assert_eq!(board_in(typed).as_deref(), Ok("3x3:10b000020"), "{typed:?}");
        assert_eq!(board_in(utf16(typed.trim_start_matches('\u{feff}'))), board_in(typed));
    }
    assert_eq!(board_in("2,0,\n0,4,\n8,0,").as_deref(), Ok("3x3:100020300"));
    assert_eq!(board_in("2,4,8,16\n,,,\n0,0,2,4").as_deref(), Ok("3x4:123400000012"));
    assert_eq!(
        board_in("https://example.org/p/10b0000200000001").as_deref(),
        Ok("4x4:10b0000200000001")
    );
    assert_eq!(board_in("2,,4,\n,8,,").as_deref(), Ok("2x4:10200300"));
    assert_eq!(board_in("64k 65k 66k\n131k 1M 1k").as_deref(), Ok("2x3:ggghka"));
    assert_eq!(game_in("2 2\n2 4\n0 8\n16").unwrap().score(), 16);
    assert_eq!(board_in("2 2\n2 4\n0 8").as_deref(), Ok("3x2:111203"));
}

#[test]
fn tables_lists_and_logs_give_the_board_that_they_show() {
    for written in [
        "|  |  |  |\n|--|---|--|\n|  |  |  |\n| 2 | | 16 |\n| | **4** | |",
        "| 0 | 0 | 0 |\n|-|-|-|\n| 2 | 0 | 16 |\n| 0 | 4 | 0 |",
        "| | A | B | C |\n|:-:|:-:|:-:|:-:|\n| a | | | |\n| b | 2 | | 16 |\n| c | | 4 | |",
        ",0,1,2\n0,0,0,0\n1,2,0,16\n2,0,4,0",
        "3 . . .\n2 2 . 16\n1 . 4 .\n  a b c",
        "Top: 0 0 0\nMiddle: 2 0 16\nBottom: 0 4 0",
        "|            |\n|   2      16|\n|       4    |",
        "+---+\n|   |     |    |\n+---+\n| 2 |     | 16 |\n+---+\n|   | >4< |    |\n+---+\nsum 22 max 16",
        "[0,0,0,2,0,16,0,4,0]",
        "[\n [\n 0,\n 0,\n 0\n ],\n [\n 2,\n 0,\n 16\n ],\n [\n 0,\n 4,\n 0\n ]\n]",
        "[[None, None, None], [2, None, 16], [None, 4, None]]",
        "tensor([[ 0.,  0.,  0.],\n  [ 2.,  0., 16.],\n  [ 0.,  4.,  0.]], device='cpu')",
        "０，０，０\n２，０，１６\n０，４，０",
        "X X X\n2 X 16\nX 4 X",
        "0,0;0,0;0,0\n2,0;0,0;16,0\n0,0;4,0;0,0",
        "# 2 4 8\n0 0 0\n\n2 0 16\n\n0 4 0\n\nStep 3: took 0.25 s",
    ] {
        assert_eq!(board_in(written).as_deref(), Ok("3x3:000104020"), "{written:?}");
    }
    assert_eq!(board_in("4.096E+03,0\n0,2").as_deref(), Ok("2x2:c001"));
    assert_eq!(board_in("0x120000003").as_deref(), Ok("4x4:0000000120000003"));
}

#[test]
fn of_several_boards_the_last_is_read_and_they_are_counted() {
    for log in [
        "2 0 0\n0 0 0\n0 0 2\n\n0 0 2\n0 2 0\n0 0 2",
        "Move 1\n2 0 0\n0 0 0\n0 0 2\nMove 2\n0 0 2\n0 2 0\n0 0 2\nDone",
        "+---+\n|2 0 0|\n|0 0 0|\n|0 0 2|\n+---+\n|0 0 2|\n|0 2 0|\n|0 0 2|\n+---+",
        "[[[2,0,0],[0,0,0],[0,0,2]],[[0,0,2],[0,2,0],[0,0,2]]]",
    ] {
        let Ok(Import::Position(read)) = Import::from_text(log) else { panic!("{log:?}") };
        assert_eq!((*read.game.board(), read.boards), (position("001010001"), 2), "{log:?}");
    }
}

#[test]
fn a_text_with_two_readings_names_the_doubt() {
    assert_refused("2 0 0 0\n0 0 0 2\n\n0 0 0 2\n0 2 0 2", "a new one may begin at line 4");
    assert_refused(
        "|  2        4|\n|     8      |\n|           2|\n|  2         |",
        "columns are unclear",
    );
    assert_refused("1 0 0\n3 2 0\n7 5 1", "look like exponents");
    assert_refused("0012003f12ff4fff", "writes a wall as f");
    assert_eq!(board_in("4x4:0012003f12ff4fff").as_deref(), Ok("4x4:0012003f12ff4fff"));
}

#[test]
fn a_replay_of_2048_next_opens_without_its_undone_moves() {
    use base64::Engine;
    let file = |body: &[&[u8]]| {
        let (body, mut checksum) = ([b"RPL1", &body.concat()[..]].concat(), flate2::Crc::new());
        checksum.update(&body);
        let bytes = [body, checksum.sum().to_le_bytes().into()].concat();
        format!("{}{}", next::TAG, base64::prelude::BASE64_STANDARD.encode(bytes))
    };
    // Two rows of three and a start time, with a 2 on cell 0 and a 4 on cell 4.
    let start: &[u8] = &[0x23, 1, 2, 0xe8, 0x07, 0x00, 0x14];
    // Right and a 2 on cell 0; left, undone; down and a 4 on cell 1 after 300 ms, in the long form.
    let moves: &[u8] = &[0x01, 9, 0x07, 9, 0x80, 9, 0x85, 2, 1, 1, 0xac, 0x02];
    let text = file(&[start, moves, b"\x83\x02\x04pow2\x82\0\0\0\0\x84"]);
    let game = game_in(format!("{}\r\n{}\n", &text[..30], &text[30..])).unwrap();
    assert_eq!((*game.board(), game.moves()), (position("2x3:021102"), 2));
    assert_eq!(game.time_played().map(|it| it.as_millis()), Some(300));

    assert_refused(&text[..text.len() - 4], "cut short or changed");
    assert_refused(file(&[start, b"\x83\x02\x09fibonacci"]), "other rules");
    assert_refused(file(&[start, &[0x85, 4, 1, 0, 9]]), "other rules");
    assert_refused(file(&[start, &[0x09, 9]]), "move 1");
}

#[test]
fn a_pasted_link_asks_for_what_it_would_in_a_browser() {
    let five = Shape::new(5, 5).unwrap();
    let limit = Limit::new("100".parse().ok(), None);
    for (text, opening, limit) in [
        ("?seed=42", Opening::Seeded(Shape::CLASSIC, 42), None),
        ("Try https://example.org/?size=5&seed=7&moves=100.", Opening::Seeded(five, 7), limit),
        ("https://example.org/?size=5", Opening::Size(five), None),
    ] {
        let import = Import::from_text(text);
        assert!(
            matches!(import, Ok(Import::Opening(a, b)) if (a, b) == (opening, limit)),
            "{text}"
        );
    }
    assert!(matches!(Import::from_text("Play /?daily=1 with me"), Ok(Import::Daily)));
    assert_refused("Try https://example.org/?seed=x now", "\"x\" is not a seed");
}

#[test]
fn a_foreign_file_is_called_what_it_is() {
    assert_refused(include_bytes!("../../../../assets/web/icon-512.png"), "it is a picture");
    assert_refused(include_bytes!("../../../../assets/fonts/Inter-Regular.otf"), "not text");
    assert_refused("Dear all,\n\nsee you on Monday.", "it holds no board, game or link");
}

#[test]
fn an_older_replay_has_one_digit_to_a_record() {
    // A 2 at the top left and a 4 below it. Then right and a 2 at the top left, down and a 4 there.
    for (header, board) in [("replay_", "4x4:2000000000011002"), ("replay3x3_", "3x3:200001102")] {
        assert_eq!(board_in(format!("{header} 1@\r\np\n")).as_deref(), Ok(board));
    }
    // Left, and a 4 in the third row of the last column.
    for last in ["ƒ".as_bytes(), b"\x83"] {
        let file = [b"replay_ $", last].concat();
        assert_eq!(board_in(file).as_deref(), Ok("4x4:2000000000020000"));
    }
    assert_refused("replay_ 1€", "move 1 has '€'");
}

#[test]
fn a_game_from_andstatus_opens_in_both_versions_with_its_times() {
    let place =
        |x, y| format!(r#"{{"moves":[{{"first":{{"piece":1,"square":{{"x":{x},"y":{y}}}}}}}]}}"#);
    let slide = |way, seconds| format!(r#"{{"seconds":{seconds},"moves":[],"ply":"{way}"}}"#);
    let plies = [place(1, 0), slide("left", 1), place(1, 0), slide("left", 4), place(0, 1)];
    let header = r#"{"note":"","finalBoard":{"pieces":[2,0,1,0],"score":2}"#;
    let stream = format!("{header}}}\n{}", plies.concat());
    let list =
        format!(r#"{header},"playersMoves":[{}]}}"#, plies.join(",").replace("ply", "moveEnum"));
    for text in [&stream, &list] {
        let game = game_in(text).unwrap();
        assert_eq!((*game.board(), game.moves(), game.score()), (position("2010"), 2, 4));
        assert_eq!(game.transcript().time_played().map(|it| it.as_secs()), Some(3));
    }
    assert_refused(format!("{header}}}{}", plies[..3].concat()), "it may be cut short");
    assert_refused(format!("{header}}}{}", plies[..4].concat()), "move 2 is not followed by");
    assert_refused(&stream[..stream.len() - 5], "not a whole game");
    assert_refused(stream.replacen("left", "right", 1), "move 1 is illegal");
}

#[test]
fn a_bad_board_is_refused_with_its_line() {
    assert_refused("Title\n\n2 4 8\n2 4\n0 0 0", "line 4 has 2 cells, but line 3 has 3");
    assert_refused("2 4 8\n2 6 0", "line 2: \"6\" is not a tile");
    assert_refused("#DIV/0!,0,2\n4,0,2\n8,16,4", "line 1: \"#DIV/0!\" is not a tile");
    assert_refused("2 x 8\n2 4 0\n0 0 0", "line 1: \"x\" is not a tile");
    for slip in [
        "null,null,2",
        "NaN NaN NaN",
        "3k 5k 7k",
        "240",
        "2o0",
        "x x x",
        "3 5 x",
        "...",
        "2",
        "-- -- --",
    ] {
        assert_refused(format!("{slip}\n2 4 8\n0 0 2"), "line ");
    }
    for stray in ["help", "2048", "https://example.org/blog/2024"] {
        assert_refused(stray, "not a likely position");
    }
    assert_refused("2 4\nand then\n0 0", "line 2: \"and\"");
    assert_refused("2 4\n0 2\n2400", "line 3: \"2400\"");
    assert_refused("2 4 8\n0 2 0\nScore: 4\n2 x 2", "line 3");
    assert_refused("2,4,\n8,2,", "it may be 2 by 2 or 2 by 3");
    assert_refused("2 4 8 16", "it is 1 by 4 cells");
    assert_refused("0 0\n0 0", "no tile");
    assert_refused(" \n", "it is empty");
    assert_refused("https://example.org/?position=4x4:12", "4x4 has 16 cells, not 2");
    assert_refused("2 4\n".repeat(20_000), "over the limit of 64 KB");
}

#[test]
fn a_replay_is_read_as_its_format_says() {
    // A 2 at the top left and a 4 below it; then right, and a 2 at the bottom left.
    let replay = "2x3-1_000014¾û3";
    let single_byte: Vec<u8> = replay.chars().map(|it| it as u8).collect();
    for bytes in [single_byte, replay.into(), utf16(replay), "2x3-1_0000\r\n14¾û3\n".into()] {
        assert_eq!(board_in(bytes).as_deref(), Ok("2x3:001102"));
    }
    assert_refused("2x3-1_000014002", "move 1 is illegal: nothing can move left");
    assert_refused("2x3-1_00001401300z", "move 2 is illegal: its new tile lands on another");
    assert_refused("2x3-1_000014023", "move 1 has a spawn off the board, at row 3");
    assert_refused("2x3-1_00001401b", "move 1 has a spawn that is no 2 or 4");
    assert_refused("2x3-1_00001401", "move 1 is cut short");
    assert_refused("2x3-1_0000140€3", "move 1 has '€'");
    assert_refused("2x3-1_000000", "second starting tile is on the first");
    assert_refused("9x9-1_000014", "\"9x9\" is not a size");
    assert_refused(format!("2x3-1_{}", "0".repeat(17 << 20)), "over the limit of 16 MB");
    assert!(verse_replay(&Game::from_position(position("5100"), 1)).is_err());
}

#[test]
fn a_replay_is_exported_with_one_byte_for_each_digit() {
    let game = game_in("2x3-1_000014¾û3").unwrap();
    assert_eq!(verse_replay(&game).unwrap(), b"2x3-1_\xbe\xfa0\xbe\xfb4\xbe\xfb3");
}

#[test]
fn the_original_games_save_is_column_first_however_it_was_copied() {
    let save = r#"{"grid":{"size":2,"cells":[[null,{"value":8}],[null,null]]},"score":12}"#;
    let quoted = serde_json::to_string(save).unwrap();
    let everything = format!("{{\"bestScore\":\"99\",\"gameState\":{quoted}}}");
    for text in [save, &format!("'{save}'\n"), &quoted, &everything] {
        let game = game_in(text).unwrap();
        assert_eq!((*game.board(), game.score()), (position("0030"), 12), "{text}");
    }
    assert_refused(save.replace('8', "9"), "grid.cells[0][1] has the value 9");
    assert_refused(save.replace("[null,null]", "[null]"), "grid.cells[1] doesn't have 2 cells");
    assert_refused(save.replace("12", "-1"), "its score -1");
    assert_refused(save.replace("\"size\":2", "\"size\":4"), "size is 4");
    assert_refused(&save[..30], "not valid JSON");
    assert_refused("{\"a\":".repeat(5_000), "recursion limit");
    assert_refused("{}", "no grid.cells");
}

#[test]
fn our_own_files_are_checked_whole() {
    let game = played(Shape::CLASSIC, 20);
    let file = game_file(record(1, &game));
    assert_refused(file.replace("turns: [", "turns: [\"u_\","), "move 1 is illegal");
    assert_refused(
        file.replace("version: ", "version: 9").replace("record", "x"),
        "newer release (format 9",
    );
    assert_refused(&file[..file.find("help").unwrap()], "it is cut short");
    assert_refused(file.replace("origin", "or\0gin"), "it is damaged at line 12");
    assert_refused(
        format!("Twenty48Game(version: 1, game: {}", "(".repeat(99_999) + ")"),
        "line 1",
    );

    let backup = backup([record(1, &game), record(2, &game)]);
    let text = backup_file(backup.clone()).unwrap();
    assert!(matches!(Import::from_text(&text), Ok(Import::Backup(read)) if *read == backup));
    let (head, tail) = text.rsplit_once("turns: [").unwrap();
    assert_refused(format!("{head}turns: [\"u_\",{tail}"), "game 2: move 1 is illegal");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    for (head, limit) in [("2 4\n", "64 KB"), ("4x4-1_0", "16 MB"), ("Twenty48Backup(", "128 MB")] {
        let mut file = io::Cursor::new(head.repeat(HEAD_BYTES));
        let refusal = Import::read(&mut file, 129 << 20).unwrap_err().to_string();
        assert_eq!(refusal, format!("it is over the limit of {limit}"));
        assert_eq!(file.position(), HEAD_BYTES as u64);
    }
    let endless_pipe = io::repeat(b'2');
    let refusal = Import::read(endless_pipe, 0).unwrap_err();
    assert_eq!(refusal.to_string(), "it is over the limit of 64 KB");
}

#[test]
fn a_refusal_takes_less_memory_than_three_times_the_file() {
    let empty_pages = format!("turns: [{}", "\"\",".repeat(1 << 20));
    let backup = backup_file(backup([record(1, &played(Shape::CLASSIC, 5))])).unwrap();
    let short_games = (0..3_000).map(|id| record(id, &played(Shape::CLASSIC, 2)));
    let short_games = backup_file(self::backup(short_games)).unwrap();
    let (head, tail) = short_games.rsplit_once("turns: [").unwrap();
    for file in [backup.replace("turns: [", &empty_pages), format!("{head}turns: [\"u_\",{tail}")] {
        let memory = allocation_counter::measure(|| assert!(Import::from_text(&file).is_err()));
        // The file itself is the third.
        assert!(memory.bytes_max < 2 * file.len() as u64, "{memory:?}");
    }
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn games_round_trip_and_come_back_as_imported(game in any_game()) {
        for bytes in [game_file(record(1, &game)).into(), verse_replay(&game).unwrap()] {
            let read = game_in(bytes).unwrap();
            prop_assert_eq!((read.now(), read.origin()), (game.now(), Origin::Imported));
            prop_assert!(read.turns(0..read.moves()).eq(game.turns(0..game.moves())));
        }
    }

    #[test]
    fn a_challenge_round_trips_and_any_change_to_it_is_refused(
        game in any_game(), moves in 60..5000_u32, at in any::<prop::sample::Index>(), typo in "[0-9a-z-]?",
    ) {
        let contest = Contest::challenge(Limit::Moves(moves.try_into().unwrap()), None);
        let challenge = Challenge::to_beat(&game.in_contest(contest)).unwrap();
        let code = challenge.to_string();
        let message = format!("Beat this!\nhttps://example.org/?challenge={code}.");
        prop_assert!(matches!(Import::from_text(&message), Ok(Import::Challenge(it)) if it == challenge));
        let (mut damaged, at) = (code.clone(), at.index(code.len()));
        damaged.replace_range(at..=at, &typo);
        prop_assert_eq!(damaged.parse::<Challenge>().is_ok(), damaged == code, "{}", damaged);
    }

    #[test]
    fn boards_round_trip(board in board(), separator in "[ \t,;|]", empty in "[0.-]") {
        let cell = |&value: &u64| if value == 0 { empty.clone() } else { value.to_string() };
        let row = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(&separator);
        let typed = values(&board).iter().map(row).collect::<Vec<_>>().join("\n");
        for text in [typed, position_link("https://example.org/", &board)] {
            prop_assert_eq!(board_in(&text), Ok(board.to_string()), "{}", text);
        }
    }

    #[test]
    fn original_saves_round_trip(
        board in Shape::SIDES.prop_flat_map(|side| board_of(Shape::new(side, side).unwrap(), 35)),
        score in 0..1_u64 << 40,
    ) {
        let game = game_in(original_save(&board, score)).unwrap();
        prop_assert_eq!((*game.board(), game.score()), (board, score));
    }

    #[test]
    fn a_mangled_file_is_refused_or_is_a_sound_game(
        game in any_game(),
        format in 0..5_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..4),
    ) {
        let mut bytes = match format {
            0 => game_file(record(1, &game)).into(),
            1 => verse_replay(&game).unwrap(),
            2 => original_save(&position("120034005"), 8).into(),
            3 => backup_file(backup([record(1, &game)])).unwrap().into(),
            _ => position_link("https://example.org/", game.board()).into_bytes(),
        };
        for (index, byte) in edits {
            let at = index.index(bytes.len());
            bytes.splice(at..=at, byte);
        }
        if let Ok(Import::Game(read)) = Import::from_bytes(&bytes) {
            prop_assert_eq!(read.game.transcript().replay().unwrap().now(), read.game.now());
        }
    }

    #[test]
    fn any_text_is_refused_or_has_a_tile(
        text in "(4x4-1_|\\{|Twenty48Game|Twenty48Backup)?([0248.,;|\t\n\r -]{0,30}|[0-9a-cé%/=:\"{}()\n ]{0,30})",
    ) {
        match Import::from_text(&text) {
            Ok(Import::Game(read)) => prop_assert!(read.game.board().top_tile().is_some()),
            Ok(Import::Position(read)) => prop_assert!(read.game.board().top_tile().is_some()),
            Ok(other) => prop_assert!(matches!(other, Import::Skin(_))),
            Err(refusal) => prop_assert!((1..300).contains(&refusal.to_string().len())),
        }
    }
}
