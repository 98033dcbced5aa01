### Why a file, a link or a save was refused. These go inside other sentences.
### Programs without Fluent read the English too, so each message here is one line, with no selector.

## Typed values

not_a_language = "{ $text }" is not a language of the game: use one of { $tags }
not_a_challenge = "{ $text }" is not a challenge: it was cut short or changed on its way
not_a_tile = "{ $text }" is not a tile: use 2, 4, 8 and so on, or 0 for none
unlikely_position = "{ $text }" is not a likely position: if it is one, write it as { $board }
size_mismatch = the size is { $size }, but the position is { $position }

## Any file

at_line = line { $line }: { $reason }
in_game = game { $number }: { $reason }
empty = it is empty
too_large = it is over the limit of { $limit }
picture = it is a picture, and only text can be read: type the tiles, row by row
not_text = it is another program's file, and not text
nothing_found = it holds no board, game or link
no_game = it holds no game
newer_file = it is from a newer release (format { $version })
too_many_parts = it has far more parts than games of its size would
damaged_line = it is damaged at line { $line }: use another copy
file_cut_short = it is cut short: copy or download it again
other_rules = it was played by other rules than those of 2048
changed_on_its_way = it was cut short or changed on its way: copy it again
browser_refused = the browser refused

## Typed boards

ragged_row = line { $line } has { $count } cells, but line { $first } has { $width }
single_cell = line { $line } has 1 cell, but line { $first } has { $width }
bad_sides = it is { $rows } by { $columns } cells, and each side of a board is 2 to 8
empty_board = its board has no tile
walls = no game has that many 32768s, and 2048EndgameTablebase writes a wall as f: write the real tiles, or { $board } if these are meant
one_board_or_more = it may be one board, or a new one may begin at line { $line }: keep one board, with no gap between its rows
unclear_columns = its columns are unclear: put commas between the cells, and 0 in each empty one
exponents = its cells look like exponents, from line { $line } on: write the tiles themselves, such as 8 for 3
ambiguous_size = it may be { $side } by { $side } or { $rows } by { $columns }: write 0 in each empty cell, or remove the spare separators

## Moves

no_header = it has no header
bad_final_board = its final board is no board
wrong_final_board = its moves don't lead to its final board: it may be cut short
bad_andstatus = it is not a whole game from andstatus/game2048: { $detail }
not_from_start = a .vrs can only hold a game that starts from two new tiles
at_move = move { $number } { $fault }
at_first_tile = its first starting tile { $fault }
at_second_tile = its second starting tile { $fault }

## The faults of a move or a starting tile

cut_short = is cut short
missing = is missing
on_first_tile = is on the first
no_digit = has { $character }, which is no digit
spawn_off_board = has a spawn off the board, at row { $row }, column { $column }
bad_spawn = has a spawn that is no 2 or 4
after_misplaced_tile = comes after a misplaced tile
no_new_tile = is not followed by a new 2 or 4

## The original game's save

bad_json = it is not valid JSON: { $detail }
not_original = it is JSON, but not the original game's save: no { $part }
bad_grid = its grid has { $count } columns, and a board has 2 to 8
wrong_grid_size = its grid's size is { $size }, but it has { $count } columns
wrong_column = { $place } doesn't have { $count } cells
bad_cell = { $place } has the value { $value }, which is no tile
empty_grid = its grid has no tile
bad_score = its score { $score } is no score

## The save

browser_full = this browser's storage is full
browser_blocked = this browser's storage is blocked
no_home_folder = this account has no home folder; use --data-dir
set_aside = A save { $damage } and was set aside untouched: { $place }
newer_save = is from a newer release (format { $version })
damaged_at = is damaged (at line { $line })
damaged = is damaged ({ $reason })
missing_moves = is damaged (some of its moves are missing)
save_too_large = is over the limit of { $limit }
unreadable = can't be read ({ $detail })
