### Translated by a language model from `../en/errors.ftl`.

## Typed values

not_a_size = „{ $text }“ ist keine Größe: Nimm ZEILENxSPALTEN oder eine Zahl, jede Seite von 2 bis 8
not_a_seed = „{ $text }“ ist kein Startwert: Nimm eine ganze Zahl bis 18446744073709551615
not_a_position = „{ $text }“ ist keine Stellung: { $reason }
bad_digit = jedes Feld ist eines von 0-9 und a-z, nicht { $digit }
no_square = kein quadratisches Brett hat { $count } Felder; beginne mit ZEILENxSPALTEN:
wrong_cell_count = { $size } hat { $cells } Felder, nicht { $count }
no_tile = sie hat keinen Stein
not_a_move_limit = „{ $text }“ ist keine Zahl von Zügen: Nimm eine ganze Zahl von 1 bis { $most }
not_a_time_limit = „{ $text }“ ist keine Zahl von Sekunden: Nimm eine ganze Zahl von 1 bis { $most }
not_a_match_code = „{ $text }“ ist kein Match-Code: Einer sieht aus wie K7QM-2XWD
not_an_address = „{ $text }“ ist keine Serveradresse: Schreib sie wie example.org oder http://localhost:2048
not_a_switch = „{ $text }“ ist kein Wert für { $name }: Nimm 1 oder 0
not_a_language = „{ $text }“ ist keine Sprache des Spiels: Nimm eine von { $tags }
not_a_challenge = „{ $text }“ ist keine Challenge: Sie wurde unterwegs gekürzt oder verändert
not_a_tile = „{ $text }“ ist kein Stein: Nimm 2, 4, 8 und so weiter, oder 0 für keinen
unlikely_position = „{ $text }“ ist wohl keine Stellung: Falls doch, schreib sie als { $board }
size_mismatch = die Größe ist { $size }, aber die Stellung ist { $position }

## Any file

at_line = Zeile { $line }: { $reason }
in_game = Spiel { $number }: { $reason }
empty = der Inhalt ist leer
too_large = die Grenze von { $limit } ist überschritten
picture = das ist ein Bild, und nur Text lässt sich lesen: Tippe die Steine Zeile für Zeile ein
not_text = das ist die Datei eines anderen Programms und kein Text
nothing_found = darin ist kein Brett, Spiel oder Link
no_game = darin ist kein Spiel
newer_file = die Datei stammt aus einer neueren Version (Format { $version })
too_many_parts = die Datei hat weit mehr Teile, als Spiele dieser Größe hätten
damaged_line = die Datei ist in Zeile { $line } beschädigt: nimm eine andere Kopie
file_cut_short = die Datei ist unvollständig: kopiere oder lade sie erneut
other_rules = es wurde nach anderen Regeln als denen von 2048 gespielt
changed_on_its_way = es wurde unterwegs gekürzt oder verändert: Kopiere es noch einmal
browser_refused = der Browser hat abgelehnt

## Typed boards

ragged_row = Zeile { $line } hat { $count } Felder, aber Zeile { $first } hat { $width }
single_cell = Zeile { $line } hat 1 Feld, aber Zeile { $first } hat { $width }
bad_sides = das sind { $rows } mal { $columns } Felder, aber jede Seite eines Bretts hat 2 bis 8
empty_board = das Brett hat keinen Stein
walls = kein Spiel hat so viele 32768er, und 2048EndgameTablebase schreibt eine Wand als f: Schreibe die echten Steine, oder { $board }, falls diese gemeint sind
one_board_or_more = es kann ein Brett sein, oder in Zeile { $line } beginnt ein neues: Lass ein Brett stehen, ohne Lücke zwischen den Reihen
unclear_columns = die Spalten sind unklar: Trenne die Felder mit Kommas und schreibe 0 in jedes leere
exponents = die Felder sehen ab Zeile { $line } wie Exponenten aus: Schreibe die Steine selbst, etwa 8 statt 3
ambiguous_size = das kann { $side } mal { $side } oder { $rows } mal { $columns } sein: Schreib 0 in jedes leere Feld oder entferne die überzähligen Trennzeichen

## Moves

illegal_turn = Zug { $number } ist ungültig
wrong_result = die Züge führen nicht zu diesem Brett und dieser Punktzahl
impossible_start = die Punktzahl oder die Zahl der Züge ist unmöglich
no_header = die Kopfzeile fehlt
bad_final_board = das letzte Brett ist kein Brett
wrong_final_board = die Züge führen nicht zum letzten Brett: Vielleicht ist die Datei unvollständig
bad_andstatus = das ist kein vollständiges Spiel aus andstatus/game2048: { $detail }
not_from_start = eine .vrs kann nur ein Spiel enthalten, das mit zwei neuen Steinen beginnt
at_move = Zug { $number } { $fault }
at_first_tile = der erste Startstein { $fault }
at_second_tile = der zweite Startstein { $fault }

## The faults of a move or a starting tile

cut_short = ist unvollständig
missing = fehlt
on_first_tile = liegt auf dem ersten
no_digit = enthält { $character }, und das ist keine Ziffer
spawn_off_board = hat einen neuen Stein außerhalb des Bretts, in Zeile { $row }, Spalte { $column }
bad_spawn = hat einen neuen Stein, der keine 2 oder 4 ist
blocked = ist ungültig: Nichts lässt sich { $direction } bewegen
occupied = ist ungültig: Sein neuer Stein landet auf einem anderen
after_misplaced_tile = folgt auf einen falsch gesetzten Stein
no_new_tile = wird von keiner neuen 2 oder 4 gefolgt

## The original game's save

bad_json = das ist kein gültiges JSON: { $detail }
not_original = das ist JSON, aber kein Spielstand des Originals: { $part } fehlt
bad_grid = das Raster hat { $count } Spalten, ein Brett hat aber 2 bis 8
wrong_grid_size = die Größe des Rasters ist { $size }, aber es hat { $count } Spalten
wrong_column = { $place } hat nicht { $count } Felder
bad_cell = { $place } hat den Wert { $value }, und das ist kein Stein
empty_grid = das Raster hat keinen Stein
bad_score = { $score } ist keine Punktzahl

## The save

browser_full = der Speicher dieses Browsers ist voll
browser_blocked = der Speicher dieses Browsers ist gesperrt
no_home_folder = dieses Benutzerkonto hat keinen persönlichen Ordner; nimm --data-dir
set_aside = Ein Spielstand { $damage } und wurde unverändert beiseitegelegt: { $place }
newer_save = stammt aus einer neueren Version (Format { $version })
damaged_at = ist beschädigt (in Zeile { $line })
damaged = ist beschädigt ({ $reason })
missing_moves = ist beschädigt (einige Züge fehlen)
save_too_large = überschreitet die Grenze von { $limit }
unreadable = lässt sich nicht lesen ({ $detail })
