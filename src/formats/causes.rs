//! Why a typed value, a file or a save is refused. A test checks this list against each language.

use super::{Cause, cause_functions};
use crate::rules::{Direction, Shape};

cause_functions! {
    "errors.ftl":

    // Typed values
    not_a_size(text: &str);
    not_a_seed(text: &str);
    not_a_position(text: &str, reason: Cause);
    bad_digit(digit: char);
    no_square(count: usize);
    wrong_cell_count(size: Shape, cells: usize, count: usize);
    no_tile();
    not_a_move_limit(text: &str, most: u64);
    not_a_time_limit(text: &str, most: u64);
    not_a_match_code(text: &str);
    not_an_address(text: &str);
    not_a_switch(text: &str, name: &str);
    not_a_language(text: &str, tags: String);
    not_a_challenge(text: &str);
    not_a_tile(text: &str);
    unlikely_position(text: &str, board: String);
    size_mismatch(size: Shape, position: Shape);

    // Any file
    at_line(line: usize, reason: Cause);
    in_game(number: usize, reason: Cause);
    empty();
    too_large(limit: String);
    picture();
    not_text();
    nothing_found();
    no_game();
    newer_file(version: u64);
    too_many_parts();
    #[cfg(target_arch = "wasm32")] browser_refused();

    // Typed boards
    ragged_row(line: usize, count: usize, first: usize, width: usize);
    single_cell(line: usize, first: usize, width: usize);
    bad_sides(rows: usize, columns: usize);
    empty_board();
    ambiguous_size(side: usize, rows: usize, columns: usize);

    // Moves
    illegal_turn(number: u64);
    wrong_result();
    impossible_start();
    no_header();
    bad_final_board();
    wrong_final_board();
    bad_andstatus(detail: String);
    not_from_start();
    at_move(number: u64, fault: Cause);
    at_first_tile(fault: Cause);
    at_second_tile(fault: Cause);

    // The faults of a move or a starting tile
    cut_short();
    missing();
    on_first_tile();
    no_digit(character: char);
    spawn_off_board(row: usize, column: usize);
    bad_spawn();
    blocked(direction: Direction);
    occupied();
    after_misplaced_tile();
    no_new_tile();

    // The original game's save
    bad_json(detail: String);
    not_original(part: &str);
    bad_grid(count: usize);
    wrong_grid_size(size: String, count: usize);
    wrong_column(place: String, count: usize);
    bad_cell(place: String, value: String);
    empty_grid();
    bad_score(score: String);

    // The save
    browser_full();
    #[cfg(target_arch = "wasm32")] browser_blocked();
    #[cfg(not(target_arch = "wasm32"))] no_home_folder();
    set_aside(damage: Cause, place: String);
    newer_save(version: u64);
    damaged_at(line: usize);
    damaged(reason: Cause);
    missing_moves();
    save_too_large(limit: String);
    unreadable(detail: String);
}
