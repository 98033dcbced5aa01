### The server's refusals that a player can meet. Each id is also the `code` in the server's answer.
### The server reads the English without Fluent, so each message here is one line, with no selector.

## Accounts

signed_out = Sign in to do that.
wrong_credentials = The name or the password is wrong.
wrong_password = The password is wrong.
banned = This account is banned from this server.
name_taken = That name is taken.
name_looks_taken = That name looks too much like one that is taken.
bad_name = A name can have up to { $most } letters, digits, spaces and punctuation marks. It needs a letter or a digit.
bad_password = A password has { $least } to { $most } characters.
registration_closed = This server takes no new accounts. Ask whoever runs it for one.

## Limits and faults

too_many_attempts = Too many attempts. Try again in { $minutes } min.
too_many_requests = Too many requests. Try again in { $minutes } min.
too_many_accounts = Too many new accounts from your network. Try again in { $hours } h.
save_full = Your cloud save is full, at { $megabytes } MB.
results_full = Your room for results and matches is full, at { $megabytes } MB.
body_too_large = A request may hold { $megabytes } MB at most.
server_fault = The server has a fault. Try again later.
database_down = The server can't reach its database. Try again later.

## Results

unknown_seed = That game's seed wasn't given to this account.
seed_used = That game's seed has a result already.
started_offline = A timed game ranks only if it was started online.
ended_late = A timed game ranks only if it ends online, and in time.
too_many_moves = This game may have { $most } moves at most.
daily_played = You have played that daily already.
daily_closed = The daily of { $date } isn't open.
result_gone = That result is gone.
replay_locked = This replay opens once you have played the daily of { $date }.

## Matches

unknown_match = No match has that code.
match_too_long = A match has { $most } moves at most.
match_closed = That match has closed.
match_full = That match is full, with { $players } players.
match_unfinished = Finish this match first.
other_moves_first = Other moves of yours came first.
match_game_ended = Your game in this match has ended.
