### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = Melde dich dafür an.
wrong_credentials = Der Name oder das Passwort ist falsch.
wrong_password = Das Passwort ist falsch.
banned = Dieses Konto ist auf diesem Server gesperrt.
name_taken = Dieser Name ist vergeben.
name_looks_taken = Dieser Name sieht einem vergebenen zu ähnlich.
bad_name = Ein Name braucht einen Buchstaben oder eine Ziffer und hat bis zu { $most } Buchstaben, Ziffern, Leer- und Satzzeichen.
bad_password = Ein Passwort hat { $least } bis { $most } Zeichen.
registration_closed = Dieser Server nimmt keine neuen Konten an. Frag den Betreiber nach einem.

## Limits and faults

too_many_attempts = Zu viele Versuche. Versuche es in { $minutes } Min. wieder.
too_many_requests = Zu viele Anfragen. Versuche es in { $minutes } Min. wieder.
too_many_accounts = Zu viele neue Konten aus deinem Netzwerk. Versuche es in { $hours } Std. wieder.
save_full = Dein Cloud-Speicher ist mit { $megabytes } MB voll.
results_full = Dein Platz für Ergebnisse und Matches ist mit { $megabytes } MB voll.
body_too_large = Eine Anfrage darf höchstens { $megabytes } MB groß sein.
server_fault = Der Server hat eine Störung. Versuche es später wieder.
database_down = Der Server erreicht seine Datenbank nicht. Versuche es später wieder.

## Results

unknown_seed = Der Startwert dieses Spiels wurde nicht an dieses Konto vergeben.
seed_used = Für den Startwert dieses Spiels gibt es schon ein Ergebnis.
started_offline = Ein Spiel auf Zeit wird nur gewertet, wenn es online begonnen wurde.
ended_late = Ein Spiel auf Zeit wird nur gewertet, wenn es online und rechtzeitig endet.
too_many_moves = Dieses Spiel darf höchstens { $most } Züge haben.
daily_played = Dieses Tagesspiel hast du schon gespielt.
daily_closed = Das Tagesspiel vom { $date } ist nicht geöffnet.
result_gone = Dieses Ergebnis gibt es nicht mehr.
replay_locked = Diese Aufzeichnung öffnet sich, sobald du das Tagesspiel vom { $date } gespielt hast.

## Matches

unknown_match = Kein Match hat diesen Code.
match_too_long = Ein Match hat höchstens { $most } Züge.
match_closed = Dieses Match ist geschlossen.
match_full = Dieses Match ist mit { $players } Spielern voll.
match_unfinished = Beende erst dieses Match.
other_moves_first = Andere Züge von dir kamen zuerst an.
match_game_ended = Dein Spiel in diesem Match ist beendet.
