### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = 「{ $text }」はサイズではありません。行x列か1つの数で、各辺を2〜8にしてください
not_a_seed = 「{ $text }」はシードではありません。18446744073709551615以下の整数にしてください
not_a_position = 「{ $text }」は局面ではありません。{ $reason }
bad_digit = 各マスは0-9かa-zで、{ $digit }は使えません
no_square = { $count }マスの正方形の盤面はありません。先頭に「行x列:」を付けてください
wrong_cell_count = { $size }は{ $count }マスではなく{ $cells }マスです
no_tile = タイルがありません
not_a_move_limit = 「{ $text }」は手数ではありません。1〜{ $most }の整数にしてください
not_a_time_limit = 「{ $text }」は秒数ではありません。1〜{ $most }の整数にしてください
not_a_match_code = 「{ $text }」は対戦コードではありません。コードはK7QM-2XWDのような形です
not_an_address = 「{ $text }」はサーバーのアドレスではありません。example.orgやhttp://localhost:2048のように入力してください
not_a_switch = 「{ $text }」は{ $name }の値に使えません。1か0にしてください
not_a_language = 「{ $text }」は対応言語ではありません。{ $tags }から選んでください
not_a_challenge = 「{ $text }」はチャレンジではありません。途中で切れたか書き換わっています
not_a_tile = 「{ $text }」はタイルではありません。2、4、8などの数か、空なら0にしてください
unlikely_position = 「{ $text }」は局面ではないようです。局面なら{ $board }と書いてください
size_mismatch = サイズは{ $size }ですが、局面は{ $position }です

## Any file

at_line = { $line }行目：{ $reason }
in_game = { $number }ゲーム目：{ $reason }
empty = 中身が空です
too_large = 上限の{ $limit }を超えています
picture = 画像は読み取れません。タイルを1行ずつ入力してください
not_text = テキストではなく、別のプログラムのファイルです
nothing_found = 盤面、ゲーム、リンクのどれも含まれていません
no_game = ゲームが含まれていません
newer_file = 新しいバージョンのファイルです（形式{ $version }）
too_many_parts = このサイズのゲームにしては要素が多すぎます
damaged_line = { $line }行目が壊れています。別のコピーを使ってください
file_cut_short = 途中で切れています。もう一度コピーかダウンロードをしてください
other_rules = 2048とは違うルールのゲームです
changed_on_its_way = 途中で切れたか、書き換わっています。もう一度コピーしてください
browser_refused = ブラウザに拒否されました

## Typed boards

ragged_row = { $line }行目は{ $count }マスですが、{ $first }行目は{ $width }マスです
single_cell = { $line }行目は1マスですが、{ $first }行目は{ $width }マスです
bad_sides = { $rows }行{ $columns }列ですが、盤面の各辺は2〜8マスです
empty_board = 盤面にタイルがありません
walls = 32768がこれほど多いゲームはありません。2048EndgameTablebaseは壁をfと書きます。実際のタイルを書くか、このままでよければ{ $board }と書いてください
one_board_or_more = 盤面が1つなのか、{ $line }行目から別の盤面なのか分かりません。盤面を1つだけ残し、行の間を空けないでください
unclear_columns = 列がはっきりしません。マスをコンマで区切り、空きマスには0を書いてください
exponents = { $line }行目からのマスは指数のようです。3なら8のように、タイルの数そのものを書いてください
ambiguous_size = { $side }行{ $side }列とも{ $rows }行{ $columns }列とも読めます。空のマスに0を書くか、余分な区切りを消してください

## Moves

illegal_turn = { $number }手目が不正です
wrong_result = 手順が盤面とスコアに一致しません
impossible_start = スコアか手数がありえない値です
no_header = ヘッダーがありません
bad_final_board = 最終盤面が正しくありません
wrong_final_board = 手順が最終盤面に一致しません。途中で切れている可能性があります
bad_andstatus = andstatus/game2048の完全なゲームではありません：{ $detail }
not_from_start = .vrsに保存できるのは、新しいタイル2枚から始まるゲームだけです
at_move = { $number }手目：{ $fault }
at_first_tile = 最初のタイル1枚目：{ $fault }
at_second_tile = 最初のタイル2枚目：{ $fault }

## The faults of a move or a starting tile

cut_short = 途中で切れています
missing = ありません
on_first_tile = 1枚目と重なっています
no_digit = { $character }は使えない文字です
spawn_off_board = 新しいタイルが盤面の外（{ $row }行{ $column }列）にあります
bad_spawn = 新しいタイルが2でも4でもありません
blocked = { $direction }には動かせません
occupied = 新しいタイルがほかのタイルと重なります
after_misplaced_tile = 直前のタイルの位置が正しくありません
no_new_tile = 直後に新しい2か4がありません

## The original game's save

bad_json = 正しいJSONではありません：{ $detail }
not_original = JSONですが、オリジナル版のセーブではありません（{ $part }がありません）
bad_grid = グリッドが{ $count }列ですが、盤面は2〜8列です
wrong_grid_size = グリッドのサイズは{ $size }ですが、{ $count }列あります
wrong_column = { $place }が{ $count }マスではありません
bad_cell = { $place }の値{ $value }はタイルではありません
empty_grid = グリッドにタイルがありません
bad_score = { $score }はスコアではありません

## The save

browser_full = ブラウザの保存領域がいっぱいです
browser_blocked = ブラウザの保存領域がブロックされています
no_home_folder = このユーザーにはホームフォルダがありません。--data-dirを指定してください
set_aside = { $damage }セーブがあったため、手を付けずに残しました：{ $place }
newer_save = 新しいバージョン（形式{ $version }）の
damaged_at = { $line }行目が壊れた
damaged = 壊れた（{ $reason }）
missing_moves = 手順の一部が欠けた
save_too_large = 上限の{ $limit }を超える
unreadable = 読み取れない（{ $detail }）
