### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = Connectez-vous pour faire cela.
wrong_credentials = Le nom ou le mot de passe est incorrect.
wrong_password = Le mot de passe est incorrect.
banned = Ce compte est banni de ce serveur.
name_taken = Ce nom est déjà pris.
name_looks_taken = Ce nom ressemble trop à un nom déjà pris.
bad_name = Un nom doit contenir une lettre ou un chiffre, et au plus { $most } lettres, chiffres, espaces et signes de ponctuation.
bad_password = Un mot de passe compte de { $least } à { $most } caractères.
registration_closed = Ce serveur n’accepte pas de nouveaux comptes. Demandez-en un à la personne qui le gère.

## Limits and faults

too_many_attempts = Trop de tentatives. Réessayez dans { $minutes } min.
too_many_requests = Trop de requêtes. Réessayez dans { $minutes } min.
too_many_accounts = Trop de nouveaux comptes depuis votre réseau. Réessayez dans { $hours } h.
save_full = Votre sauvegarde en ligne est pleine, à { $megabytes } Mo.
results_full = Votre espace pour les résultats et les matchs est plein, à { $megabytes } Mo.
body_too_large = Une requête ne peut dépasser { $megabytes } Mo.
server_fault = Le serveur a un problème. Réessayez plus tard.
database_down = Le serveur ne peut pas joindre sa base de données. Réessayez plus tard.

## Results

unknown_seed = La graine de cette partie n’a pas été donnée à ce compte.
seed_used = La graine de cette partie a déjà un résultat.
started_offline = Une partie chronométrée n’est classée que si elle a commencé en ligne.
ended_late = Une partie chronométrée n’est classée que si elle finit en ligne, et à temps.
too_many_moves = Cette partie ne peut dépasser { $most } coups.
daily_played = Vous avez déjà joué cette partie du jour.
daily_closed = La partie du { $date } n’est pas ouverte.
result_gone = Ce résultat n’existe plus.
replay_locked = Cette partie sera visible quand vous aurez joué celle du { $date }.

## Matches

unknown_match = Aucun match n’a ce code.
match_too_long = Un match compte { $most } coups au plus.
match_closed = Ce match est clos.
match_full = Ce match est complet, avec { $players } joueurs.
match_unfinished = Finissez d’abord ce match.
other_moves_first = D’autres coups de votre part sont arrivés avant.
match_game_ended = Votre partie dans ce match est finie.
