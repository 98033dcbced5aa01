### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = « { $text } » n’est pas une taille : utilisez LIGNESxCOLONNES ou un nombre, chaque côté de 2 à 8
not_a_seed = « { $text } » n’est pas une graine : utilisez un entier jusqu’à 18446744073709551615
not_a_position = « { $text } » n’est pas une position : { $reason }
bad_digit = chaque case est un caractère de 0-9 ou a-z, pas { $digit }
no_square = aucune grille carrée n’a { $count } cases ; commencez par LIGNESxCOLONNES:
wrong_cell_count = { $size } a { $cells } cases, pas { $count }
no_tile = elle n’a aucune tuile
not_a_move_limit = « { $text } » n’est pas un nombre de coups : utilisez un entier de 1 à { $most }
not_a_time_limit = « { $text } » n’est pas un nombre de secondes : utilisez un entier de 1 à { $most }
not_a_match_code = « { $text } » n’est pas un code de match : il ressemble à K7QM-2XWD
not_an_address = « { $text } » n’est pas une adresse de serveur : écrivez-la comme example.org ou http://localhost:2048
not_a_switch = « { $text } » n’est pas une valeur pour { $name } : utilisez 1 ou 0
not_a_language = « { $text } » n’est pas une langue du jeu : choisissez parmi { $tags }
not_a_challenge = « { $text } » n’est pas un défi : il a été tronqué ou modifié en route
not_a_tile = « { $text } » n’est pas une tuile : utilisez 2, 4, 8, etc., ou 0 pour aucune
unlikely_position = « { $text } » ne semble pas être une position : si c’en est une, écrivez { $board }
size_mismatch = la taille est { $size }, mais la position est en { $position }

## Any file

at_line = ligne { $line } : { $reason }
in_game = partie { $number } : { $reason }
empty = c’est vide
too_large = la limite de { $limit } est dépassée
picture = c’est une image, et seul du texte peut être lu : tapez les tuiles ligne par ligne
not_text = c’est le fichier d’un autre programme, pas du texte
nothing_found = il n’y a là ni grille, ni partie, ni lien
no_game = il n’y a là aucune partie
newer_file = le fichier vient d’une version plus récente (format { $version })
too_many_parts = le fichier a bien plus d’éléments que des parties de cette taille
damaged_line = il est endommagé à la ligne { $line } : utilisez une autre copie
file_cut_short = il est incomplet : copiez-le ou téléchargez-le à nouveau
other_rules = la partie suit d’autres règles que celles de 2048
changed_on_its_way = il a été tronqué ou modifié en chemin : copiez-le de nouveau
browser_refused = le navigateur a refusé

## Typed boards

ragged_row = la ligne { $line } a { $count } cases, mais la ligne { $first } en a { $width }
single_cell = la ligne { $line } a 1 case, mais la ligne { $first } en a { $width }
bad_sides = cela fait { $rows } cases sur { $columns }, or chaque côté d’une grille va de 2 à 8
empty_board = la grille n’a aucune tuile
walls = aucune partie n’a autant de 32768, et 2048EndgameTablebase note un mur f : écrivez les vraies tuiles, ou { $board } si ce sont bien celles-ci
one_board_or_more = c’est peut-être une seule grille, ou une autre commence à la ligne { $line } : gardez une grille, sans espace entre ses rangées
unclear_columns = ses colonnes ne sont pas claires : séparez les cases par des virgules et mettez 0 dans les cases vides
exponents = à partir de la ligne { $line }, ses cases ressemblent à des exposants : écrivez les tuiles elles-mêmes, par exemple 8 pour 3
ambiguous_size = cela peut faire { $side } sur { $side } ou { $rows } sur { $columns } : écrivez 0 dans chaque case vide, ou retirez les séparateurs en trop

## Moves

illegal_turn = le coup { $number } est illégal
wrong_result = les coups ne mènent pas à cette grille et à ce score
impossible_start = le score ou le nombre de coups est impossible
no_header = l’en-tête manque
bad_final_board = la grille finale n’en est pas une
wrong_final_board = les coups ne mènent pas à la grille finale : le fichier est peut-être tronqué
bad_andstatus = ce n’est pas une partie complète d’andstatus/game2048 : { $detail }
not_from_start = un .vrs ne peut contenir qu’une partie qui commence par deux nouvelles tuiles
at_move = le coup { $number } { $fault }
at_first_tile = le premier placement { $fault }
at_second_tile = le deuxième placement { $fault }

## The faults of a move or a starting tile

cut_short = est tronqué
missing = manque
on_first_tile = est sur le premier
no_digit = contient { $character }, qui n’est pas un chiffre
spawn_off_board = a une nouvelle tuile hors de la grille, ligne { $row }, colonne { $column }
bad_spawn = a une nouvelle tuile qui n’est ni un 2 ni un 4
blocked = est illégal : rien ne peut bouger { $direction }
occupied = est illégal : sa nouvelle tuile tombe sur une autre
after_misplaced_tile = suit une tuile mal placée
no_new_tile = n’est pas suivi d’un nouveau 2 ou 4

## The original game's save

bad_json = ce n’est pas du JSON valide : { $detail }
not_original = c’est du JSON, mais pas une sauvegarde du jeu original : il manque { $part }
bad_grid = sa grille a { $count } colonnes, or il en faut de 2 à 8
wrong_grid_size = la taille de sa grille est { $size }, mais elle a { $count } colonnes
wrong_column = { $place } n’a pas { $count } cases
bad_cell = { $place } a la valeur { $value }, qui n’est pas une tuile
empty_grid = sa grille n’a aucune tuile
bad_score = { $score } n’est pas un score

## The save

browser_full = le stockage de ce navigateur est plein
browser_blocked = le stockage de ce navigateur est bloqué
no_home_folder = ce compte n’a pas de dossier personnel ; utilisez --data-dir
set_aside = Une sauvegarde { $damage } et a été mise de côté, intacte : { $place }
newer_save = vient d’une version plus récente (format { $version })
damaged_at = est endommagée (à la ligne { $line })
damaged = est endommagée ({ $reason })
missing_moves = est endommagée (il manque des coups)
save_too_large = dépasse la limite de { $limit }
unreadable = est illisible ({ $detail })
