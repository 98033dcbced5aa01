### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = “{ $text }”不是有效的尺寸：请写成 行x列 或一个数字，每边为 2 到 8
not_a_seed = “{ $text }”不是有效的种子：请使用不超过 18446744073709551615 的整数
not_a_position = “{ $text }”不是有效的局面：{ $reason }
bad_digit = 每格应为 0-9 或 a-z，而不是 { $digit }
no_square = 没有 { $count } 格的正方形棋盘，请以“行x列:”开头
wrong_cell_count = { $size } 有 { $cells } 格，而不是 { $count } 格
no_tile = 其中没有方块
not_a_move_limit = “{ $text }”不是有效的步数：请使用 1 到 { $most } 的整数
not_a_time_limit = “{ $text }”不是有效的秒数：请使用 1 到 { $most } 的整数
not_a_match_code = “{ $text }”不是对战代码：代码形如 K7QM-2XWD
not_an_address = “{ $text }”不是服务器地址：请写成 example.org 或 http://localhost:2048
not_a_switch = “{ $text }”不是 { $name } 的有效值：请使用 1 或 0
not_a_language = “{ $text }”不是游戏支持的语言：请从 { $tags } 中选择
not_a_challenge = “{ $text }”不是有效的挑战：它在传递中被截断或改动了
not_a_tile = “{ $text }”不是方块：请使用 2、4、8 等，空格用 0
unlikely_position = “{ $text }”不像是局面：如果是，请写成 { $board }
size_mismatch = 尺寸是 { $size }，但局面是 { $position }

## Any file

at_line = 第 { $line } 行：{ $reason }
in_game = 第 { $number } 局：{ $reason }
empty = 内容为空
too_large = 超过了 { $limit } 的上限
picture = 这是图片，而游戏只能读取文字：请逐行输入方块
not_text = 这是其他程序的文件，不是文本
nothing_found = 其中没有棋盘、对局或链接
no_game = 其中没有对局
newer_file = 它来自更新的版本（格式 { $version }）
too_many_parts = 其中的条目远多于这个大小的对局应有的数量
damaged_line = 第 { $line } 行已损坏，请使用另一份副本
file_cut_short = 文件不完整，请重新复制或下载
other_rules = 这局用的不是 2048 的规则
changed_on_its_way = 内容在传送中被截断或改动：请重新复制
browser_refused = 浏览器拒绝了操作

## Typed boards

ragged_row = 第 { $line } 行有 { $count } 格，但第 { $first } 行有 { $width } 格
single_cell = 第 { $line } 行有 1 格，但第 { $first } 行有 { $width } 格
bad_sides = 这是 { $rows } 行 { $columns } 列，而棋盘每边应为 2 到 8 格
empty_board = 棋盘上没有方块
walls = 任何对局都不会有这么多 32768，而 2048EndgameTablebase 用 f 表示墙：请写出真实的方块；若确实如此，请写成 { $board }
one_board_or_more = 这可能是一个棋盘，也可能从第 { $line } 行起是另一个：请只留一个棋盘，各行之间不要留空
unclear_columns = 无法分清各列：请用逗号分隔格子，并在空格里写 0
exponents = 从第 { $line } 行起，格子里的数像是指数：请写方块本身的数，例如把 3 写成 8
ambiguous_size = 可能是 { $side } 行 { $side } 列，也可能是 { $rows } 行 { $columns } 列：请在每个空格写 0，或去掉多余的分隔符

## Moves

illegal_turn = 第 { $number } 步不合法
wrong_result = 走法与棋盘和得分不符
impossible_start = 得分或步数不可能出现
no_header = 缺少文件头
bad_final_board = 最终棋盘无效
wrong_final_board = 走法与最终棋盘不符：文件可能不完整
bad_andstatus = 这不是完整的 andstatus/game2048 对局：{ $detail }
not_from_start = .vrs 只能保存从两个新方块开始的对局
at_move = 第 { $number } 步{ $fault }
at_first_tile = 第一个初始方块{ $fault }
at_second_tile = 第二个初始方块{ $fault }

## The faults of a move or a starting tile

cut_short = 不完整
missing = 缺失
on_first_tile = 与第一个重叠
no_digit = 含有无效字符 { $character }
spawn_off_board = 的新方块在棋盘之外（第 { $row } 行第 { $column } 列）
bad_spawn = 的新方块不是 2 或 4
blocked = 不合法：无法{ $direction }移动
occupied = 不合法：新方块落在了别的方块上
after_misplaced_tile = 之前有放错位置的方块
no_new_tile = 之后没有新的 2 或 4

## The original game's save

bad_json = 这不是有效的 JSON：{ $detail }
not_original = 这是 JSON，但不是原版游戏的存档：缺少 { $part }
bad_grid = 网格有 { $count } 列，而棋盘应为 2 到 8 列
wrong_grid_size = 网格尺寸为 { $size }，却有 { $count } 列
wrong_column = { $place } 不是 { $count } 格
bad_cell = { $place } 的值 { $value } 不是方块
empty_grid = 网格中没有方块
bad_score = { $score } 不是有效的得分

## The save

browser_full = 浏览器的存储空间已满
browser_blocked = 浏览器的存储已被禁用
no_home_folder = 此用户没有主目录，请使用 --data-dir
set_aside = 有一个存档{ $damage }，已原样搁置：{ $place }
newer_save = 来自更新的版本（格式 { $version }）
damaged_at = 已损坏（第 { $line } 行）
damaged = 已损坏（{ $reason }）
missing_moves = 已损坏（缺少部分走法）
save_too_large = 超过了 { $limit } 的上限
unreadable = 无法读取（{ $detail }）
