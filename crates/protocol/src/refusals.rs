//! The refusals that a player can meet, which the application translates by their codes.

use twenty48_core::cause_functions;

cause_functions! {
    "refusals.ftl":

    // Accounts
    signed_out();
    wrong_credentials();
    wrong_password();
    banned();
    name_taken();
    name_looks_taken();
    bad_name(most: usize);
    bad_password(least: usize, most: usize);
    registration_closed();

    // Limits and faults
    too_many_attempts(minutes: u64);
    too_many_requests(minutes: u64);
    too_many_accounts(hours: u64);
    save_full(megabytes: u64);
    results_full(megabytes: u64);
    body_too_large(megabytes: usize);
    server_fault();
    database_down();

    // Results
    unknown_seed();
    seed_used();
    started_offline();
    ended_late();
    too_many_moves(most: u64);
    daily_played();
    daily_closed(date: String);
    result_gone();
    replay_locked(date: String);

    // Matches
    unknown_match();
    match_too_long(most: u64);
    match_closed();
    match_full(players: usize);
    match_unfinished();
    other_moves_first();
    match_game_ended();
}
