### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = «{ $text }» — не размер: укажите РЯДЫxСТОЛБЦЫ или одно число, каждая сторона от 2 до 8
not_a_seed = «{ $text }» — не сид: укажите целое число до 18446744073709551615
not_a_position = «{ $text }» — не позиция: { $reason }
bad_digit = каждая клетка — символ из 0-9 или a-z, а не { $digit }
no_square = нет квадратного поля с таким числом клеток ({ $count }); начните с РЯДЫxСТОЛБЦЫ:
wrong_cell_count = клеток на поле { $size } — { $cells }, а не { $count }
no_tile = в ней нет плиток
not_a_move_limit = «{ $text }» — не число ходов: укажите целое число от 1 до { $most }
not_a_time_limit = «{ $text }» — не число секунд: укажите целое число от 1 до { $most }
not_a_match_code = «{ $text }» — не код матча: код выглядит как K7QM-2XWD
not_an_address = «{ $text }» — не адрес сервера: напишите его как example.org или http://localhost:2048
not_a_switch = «{ $text }» — не значение для { $name }: укажите 1 или 0
not_a_language = «{ $text }» — не язык игры: выберите из { $tags }
not_a_challenge = «{ $text }» — не вызов: код обрезан или изменён по дороге
not_a_tile = «{ $text }» — не плитка: укажите 2, 4, 8 и так далее или 0 для пустой клетки
unlikely_position = «{ $text }» не похоже на позицию: если это она, напишите { $board }
size_mismatch = указан размер { $size }, а позиция — { $position }

## Any file

at_line = строка { $line }: { $reason }
in_game = игра { $number }: { $reason }
empty = там пусто
too_large = превышен предел в { $limit }
picture = это картинка, а прочитать можно только текст: введите плитки ряд за рядом
not_text = это файл другой программы, а не текст
nothing_found = там нет ни поля, ни игры, ни ссылки
no_game = там нет игры
newer_file = файл из более новой версии (формат { $version })
too_many_parts = в файле гораздо больше частей, чем бывает у игр такого объёма
damaged_line = файл повреждён в строке { $line }: возьмите другую копию
file_cut_short = файл обрезан: скопируйте или скачайте его заново
other_rules = партия сыграна не по правилам 2048
changed_on_its_way = запись обрезана или изменена по пути: скопируйте её заново
browser_refused = браузер отказал

## Typed boards

ragged_row = в строке { $line } клеток { $count }, а в строке { $first } — { $width }
single_cell = в строке { $line } одна клетка, а в строке { $first } — { $width }
bad_sides = размер { $rows } на { $columns }, а каждая сторона поля — от 2 до 8
empty_board = на поле нет плиток
walls = ни в одной партии не бывает столько плиток 32768, а 2048EndgameTablebase обозначает стену буквой f: запишите настоящие плитки или { $board }, если нужны именно эти
one_board_or_more = это либо одно поле, либо со строки { $line } начинается другое: оставьте одно поле без пропусков между рядами
unclear_columns = непонятно, где столбцы: разделите клетки запятыми и поставьте 0 в пустых
exponents = начиная со строки { $line }, в клетках, похоже, показатели степени: запишите сами плитки, например 8 вместо 3
ambiguous_size = это может быть { $side } на { $side } или { $rows } на { $columns }: напишите 0 в каждой пустой клетке или уберите лишние разделители

## Moves

illegal_turn = ход { $number } невозможен
wrong_result = ходы не приводят к указанным полю и счёту
impossible_start = счёт или число ходов невозможны
no_header = нет заголовка
bad_final_board = итоговое поле задано неверно
wrong_final_board = ходы не приводят к итоговому полю: возможно, файл обрезан
bad_andstatus = это не целая игра из andstatus/game2048: { $detail }
not_from_start = в .vrs можно записать только игру, начатую с двух новых плиток
at_move = ход { $number }: { $fault }
at_first_tile = первая начальная плитка: { $fault }
at_second_tile = вторая начальная плитка: { $fault }

## The faults of a move or a starting tile

cut_short = запись обрезана
missing = записи нет
on_first_tile = стоит на первой
no_digit = символ { $character } — не цифра
spawn_off_board = новая плитка вне поля, ряд { $row }, столбец { $column }
bad_spawn = новая плитка — не 2 и не 4
blocked = ничего не сдвигается { $direction }
occupied = новая плитка попадает на другую
after_misplaced_tile = перед ним неверно поставлена плитка
no_new_tile = после него нет новой 2 или 4

## The original game's save

bad_json = это некорректный JSON: { $detail }
not_original = это JSON, но не сохранение оригинальной игры: нет { $part }
bad_grid = столбцов в сетке { $count }, а у поля их от 2 до 8
wrong_grid_size = размер сетки { $size }, а столбцов в ней { $count }
wrong_column = число клеток в { $place } не равно { $count }
bad_cell = значение { $value } в { $place } — не плитка
empty_grid = в сетке нет плиток
bad_score = { $score } — не счёт

## The save

browser_full = хранилище браузера заполнено
browser_blocked = хранилище браузера заблокировано
no_home_folder = у этой учётной записи нет домашней папки; укажите --data-dir
set_aside = Сохранение { $damage } и отложено без изменений: { $place }
newer_save = сделано более новой версией (формат { $version })
damaged_at = повреждено (в строке { $line })
damaged = повреждено ({ $reason })
missing_moves = повреждено (не хватает части ходов)
save_too_large = превышает предел в { $limit }
unreadable = не читается ({ $detail })
