### Why a typed value or a list of moves was refused. These go inside other sentences.
### Programs without Fluent read the English too, so each message here is one line, with no selector.

not_a_size = "{ $text }" is not a size: use ROWSxCOLS or one number, each side from 2 to 8
not_a_seed = "{ $text }" is not a seed: use a whole number up to 18446744073709551615
not_a_position = "{ $text }" is not a position: { $reason }
bad_digit = each cell is one of 0-9 and a-z, not { $digit }
no_square = no square board has { $count } cells; start with ROWSxCOLS:
wrong_cell_count = { $size } has { $cells } cells, not { $count }
no_tile = it has no tile
not_a_move_limit = "{ $text }" is not a number of moves: use a whole number from 1 to { $most }
not_a_time_limit = "{ $text }" is not a number of seconds: use a whole number from 1 to { $most }
not_a_match_code = "{ $text }" is not a match code: one looks like K7QM-2XWD
not_an_address = "{ $text }" is not a server's address: write it like example.org or http://localhost:2048
not_a_switch = "{ $text }" is not a value for { $name }: use 1 or 0
illegal_turn = move { $number } is illegal
wrong_result = its moves don't lead to its board and score
impossible_start = its score or its move count is impossible
blocked = is illegal: nothing can move { $direction }
occupied = is illegal: its new tile lands on another
