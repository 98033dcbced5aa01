### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = “{ $text }” não é um tamanho: use LINHASxCOLUNAS ou um número, com cada lado de 2 a 8
not_a_seed = “{ $text }” não é uma semente: use um número inteiro até 18446744073709551615
not_a_position = “{ $text }” não é uma posição: { $reason }
bad_digit = cada casa é um caractere de 0-9 ou a-z, não { $digit }
no_square = nenhum tabuleiro quadrado tem { $count } casas; comece com LINHASxCOLUNAS:
wrong_cell_count = { $size } tem { $cells } casas, não { $count }
no_tile = ela não tem nenhuma peça
not_a_move_limit = “{ $text }” não é um número de jogadas: use um inteiro de 1 a { $most }
not_a_time_limit = “{ $text }” não é um número de segundos: use um inteiro de 1 a { $most }
not_a_match_code = “{ $text }” não é um código de confronto: eles são como K7QM-2XWD
not_an_address = “{ $text }” não é um endereço de servidor: escreva como example.org ou http://localhost:2048
not_a_switch = “{ $text }” não é um valor para { $name }: use 1 ou 0
not_a_language = “{ $text }” não é um idioma do jogo: use um de { $tags }
not_a_challenge = “{ $text }” não é um desafio: foi cortado ou alterado no caminho
not_a_tile = “{ $text }” não é uma peça: use 2, 4, 8 e assim por diante, ou 0 para nenhuma
unlikely_position = “{ $text }” não parece uma posição: se for, escreva como { $board }
size_mismatch = o tamanho é { $size }, mas a posição é { $position }

## Any file

at_line = linha { $line }: { $reason }
in_game = jogo { $number }: { $reason }
empty = está vazio
too_large = passa do limite de { $limit }
picture = é uma imagem, e só texto pode ser lido: digite as peças linha por linha
not_text = é um arquivo de outro programa, não texto
nothing_found = não contém tabuleiro, jogo nem link
no_game = não contém nenhum jogo
newer_file = é de uma versão mais nova (formato { $version })
too_many_parts = tem muito mais partes do que jogos desse tamanho teriam
damaged_line = está danificado na linha { $line }: use outra cópia
file_cut_short = está incompleto: copie ou baixe de novo
other_rules = foi jogado com regras diferentes das do 2048
changed_on_its_way = foi cortado ou alterado no caminho: copie de novo
browser_refused = o navegador recusou

## Typed boards

ragged_row = a linha { $line } tem { $count } casas, mas a linha { $first } tem { $width }
single_cell = a linha { $line } tem 1 casa, mas a linha { $first } tem { $width }
bad_sides = tem { $rows } por { $columns } casas, e cada lado de um tabuleiro vai de 2 a 8
empty_board = o tabuleiro não tem peças
walls = nenhuma partida tem tantos 32768, e o 2048EndgameTablebase escreve uma parede como f: escreva as peças reais, ou { $board } se forem estas
one_board_or_more = pode ser um só tabuleiro, ou outro pode começar na linha { $line }: deixe um tabuleiro, sem espaço entre as fileiras
unclear_columns = as colunas não estão claras: separe as casas com vírgulas e ponha 0 nas vazias
exponents = a partir da linha { $line }, as casas parecem expoentes: escreva as próprias peças, como 8 no lugar de 3
ambiguous_size = pode ser { $side } por { $side } ou { $rows } por { $columns }: escreva 0 em cada casa vazia ou remova os separadores que sobram

## Moves

illegal_turn = a jogada { $number } é inválida
wrong_result = as jogadas não levam a esse tabuleiro e essa pontuação
impossible_start = a pontuação ou o número de jogadas é impossível
no_header = falta o cabeçalho
bad_final_board = o tabuleiro final não é um tabuleiro
wrong_final_board = as jogadas não levam ao tabuleiro final: o arquivo pode estar incompleto
bad_andstatus = não é um jogo completo do andstatus/game2048: { $detail }
not_from_start = um .vrs só aceita um jogo que comece com duas peças novas
at_move = a jogada { $number } { $fault }
at_first_tile = a primeira peça inicial { $fault }
at_second_tile = a segunda peça inicial { $fault }

## The faults of a move or a starting tile

cut_short = está incompleta
missing = está faltando
on_first_tile = está sobre a primeira
no_digit = contém { $character }, que não é um dígito
spawn_off_board = tem uma peça nova fora do tabuleiro, na linha { $row }, coluna { $column }
bad_spawn = tem uma peça nova que não é 2 nem 4
blocked = é inválida: nada pode se mover { $direction }
occupied = é inválida: a peça nova cai sobre outra
after_misplaced_tile = vem depois de uma peça mal colocada
no_new_tile = não é seguida de um novo 2 ou 4

## The original game's save

bad_json = não é um JSON válido: { $detail }
not_original = é JSON, mas não um save do jogo original: falta { $part }
bad_grid = a grade tem { $count } colunas, e um tabuleiro tem de 2 a 8
wrong_grid_size = o tamanho da grade é { $size }, mas ela tem { $count } colunas
wrong_column = { $place } não tem { $count } casas
bad_cell = { $place } tem o valor { $value }, que não é uma peça
empty_grid = a grade não tem peças
bad_score = { $score } não é uma pontuação

## The save

browser_full = o armazenamento deste navegador está cheio
browser_blocked = o armazenamento deste navegador está bloqueado
no_home_folder = esta conta não tem pasta pessoal; use --data-dir
set_aside = Um arquivo salvo { $damage } e foi deixado de lado, intacto: { $place }
newer_save = é de uma versão mais nova (formato { $version })
damaged_at = está danificado (na linha { $line })
damaged = está danificado ({ $reason })
missing_moves = está danificado (faltam algumas jogadas)
save_too_large = passa do limite de { $limit }
unreadable = não pode ser lido ({ $detail })
