//! Why a typed value or a list of moves is refused.

use crate::{
    Cause, cause_functions,
    rules::{Direction, Shape},
};

cause_functions! {
    "errors.ftl":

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
    illegal_turn(number: u64);
    wrong_result();
    impossible_start();
    occupied();
    blocked(direction: Direction);
}
