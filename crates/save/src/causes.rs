//! Why a file, a link or a save is refused.

use twenty48_core::{Cause, Shape, cause_functions};

cause_functions! {
    "errors.ftl":

    // Typed values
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
    file_cut_short();
    damaged_line(line: usize);
    browser_refused();

    // Typed boards
    ragged_row(line: usize, count: usize, first: usize, width: usize);
    single_cell(line: usize, first: usize, width: usize);
    bad_sides(rows: usize, columns: usize);
    empty_board();
    exponents(line: usize);
    unclear_columns();
    one_board_or_more(line: usize);
    walls(board: String);
    changed_on_its_way();
    other_rules();
    ambiguous_size(side: usize, rows: usize, columns: usize);

    // Moves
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
    browser_blocked();
    no_home_folder();
    set_aside(damage: Cause, place: String);
    newer_save(version: u64);
    damaged_at(line: usize);
    damaged(reason: Cause);
    missing_moves();
    save_too_large(limit: String);
    unreadable(detail: String);
}
