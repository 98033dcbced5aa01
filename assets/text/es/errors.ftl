### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = «{ $text }» no es un tamaño: usa FILASxCOLUMNAS o un número, con cada lado de 2 a 8
not_a_seed = «{ $text }» no es una semilla: usa un número entero hasta 18446744073709551615
not_a_position = «{ $text }» no es una posición: { $reason }
bad_digit = cada casilla es un carácter de 0-9 o a-z, no { $digit }
no_square = ningún tablero cuadrado tiene { $count } casillas; empieza por FILASxCOLUMNAS:
wrong_cell_count = { $size } tiene { $cells } casillas, no { $count }
no_tile = no tiene ninguna ficha
not_a_move_limit = «{ $text }» no es un número de jugadas: usa un entero de 1 a { $most }
not_a_time_limit = «{ $text }» no es un número de segundos: usa un entero de 1 a { $most }
not_a_match_code = «{ $text }» no es un código de encuentro: son como K7QM-2XWD
not_an_address = «{ $text }» no es la dirección de un servidor: escríbela como example.org o http://localhost:2048
not_a_switch = «{ $text }» no es un valor para { $name }: usa 1 o 0
not_a_language = «{ $text }» no es un idioma del juego: usa uno de { $tags }
not_a_challenge = «{ $text }» no es un desafío: se cortó o cambió por el camino
not_a_tile = «{ $text }» no es una ficha: usa 2, 4, 8, etc., o 0 si no hay
unlikely_position = «{ $text }» no parece una posición: si lo es, escríbela como { $board }
size_mismatch = el tamaño es { $size }, pero la posición es de { $position }

## Any file

at_line = línea { $line }: { $reason }
in_game = partida { $number }: { $reason }
empty = está vacío
too_large = supera el límite de { $limit }
picture = es una imagen, y solo se puede leer texto: escribe las fichas fila por fila
not_text = es un archivo de otro programa, no texto
nothing_found = no contiene ningún tablero, partida ni enlace
no_game = no contiene ninguna partida
newer_file = es de una versión más reciente (formato { $version })
too_many_parts = tiene muchas más partes de las que tendrían partidas de ese tamaño
damaged_line = está dañado en la línea { $line }: usa otra copia
file_cut_short = está incompleto: cópialo o descárgalo de nuevo
other_rules = se jugó con reglas distintas de las de 2048
changed_on_its_way = se cortó o cambió por el camino: cópialo de nuevo
browser_refused = el navegador se negó

## Typed boards

ragged_row = la línea { $line } tiene { $count } casillas, pero la línea { $first } tiene { $width }
single_cell = la línea { $line } tiene 1 casilla, pero la línea { $first } tiene { $width }
bad_sides = mide { $rows } por { $columns } casillas, y cada lado de un tablero va de 2 a 8
empty_board = su tablero no tiene fichas
walls = ninguna partida tiene tantos 32768, y 2048EndgameTablebase escribe un muro como f: escribe las fichas reales, o { $board } si son estas
one_board_or_more = puede ser un solo tablero, o puede empezar otro en la línea { $line }: deja un tablero, sin huecos entre sus filas
unclear_columns = sus columnas no están claras: separa las casillas con comas y pon 0 en las vacías
exponents = desde la línea { $line }, sus casillas parecen exponentes: escribe las fichas mismas, como 8 en lugar de 3
ambiguous_size = puede ser de { $side } por { $side } o de { $rows } por { $columns }: escribe 0 en cada casilla vacía o quita los separadores sobrantes

## Moves

illegal_turn = la jugada { $number } no es válida
wrong_result = sus jugadas no llevan a su tablero y su puntuación
impossible_start = su puntuación o su número de jugadas es imposible
no_header = no tiene cabecera
bad_final_board = su tablero final no es un tablero
wrong_final_board = sus jugadas no llevan a su tablero final: puede estar incompleto
bad_andstatus = no es una partida completa de andstatus/game2048: { $detail }
not_from_start = un .vrs solo admite una partida que empiece con dos fichas nuevas
at_move = la jugada { $number } { $fault }
at_first_tile = su primera ficha inicial { $fault }
at_second_tile = su segunda ficha inicial { $fault }

## The faults of a move or a starting tile

cut_short = está incompleta
missing = falta
on_first_tile = está sobre la primera
no_digit = contiene { $character }, que no es un dígito
spawn_off_board = tiene una ficha nueva fuera del tablero, en la fila { $row }, columna { $column }
bad_spawn = tiene una ficha nueva que no es 2 ni 4
blocked = no es válida: nada puede moverse { $direction }
occupied = no es válida: su ficha nueva cae sobre otra
after_misplaced_tile = sigue a una ficha mal colocada
no_new_tile = no va seguida de un 2 o un 4 nuevo

## The original game's save

bad_json = no es JSON válido: { $detail }
not_original = es JSON, pero no una partida del juego original: falta { $part }
bad_grid = su cuadrícula tiene { $count } columnas, y un tablero tiene de 2 a 8
wrong_grid_size = el tamaño de su cuadrícula es { $size }, pero tiene { $count } columnas
wrong_column = { $place } no tiene { $count } casillas
bad_cell = { $place } tiene el valor { $value }, que no es una ficha
empty_grid = su cuadrícula no tiene fichas
bad_score = { $score } no es una puntuación

## The save

browser_full = el almacenamiento de este navegador está lleno
browser_blocked = el almacenamiento de este navegador está bloqueado
no_home_folder = esta cuenta no tiene carpeta personal; usa --data-dir
set_aside = Un archivo guardado { $damage } y se apartó sin tocarlo: { $place }
newer_save = es de una versión más reciente (formato { $version })
damaged_at = está dañado (en la línea { $line })
damaged = está dañado ({ $reason })
missing_moves = está dañado (faltan algunas jugadas)
save_too_large = supera el límite de { $limit }
unreadable = no se puede leer ({ $detail })
