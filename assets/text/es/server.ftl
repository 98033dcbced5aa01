### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = Inicia sesión para hacer eso.
wrong_credentials = El nombre o la contraseña no son correctos.
wrong_password = La contraseña no es correcta.
banned = Esta cuenta está vetada en este servidor.
name_taken = Ese nombre ya está en uso.
name_looks_taken = Ese nombre se parece demasiado a uno en uso.
bad_name = Un nombre necesita una letra o un dígito, y admite hasta { $most } letras, dígitos, espacios y signos de puntuación.
bad_password = Una contraseña tiene de { $least } a { $most } caracteres.
registration_closed = Este servidor no admite cuentas nuevas. Pide una a quien lo administra.

## Limits and faults

too_many_attempts = Demasiados intentos. Prueba de nuevo en { $minutes } min.
too_many_requests = Demasiadas peticiones. Prueba de nuevo en { $minutes } min.
too_many_accounts = Demasiadas cuentas nuevas desde tu red. Prueba de nuevo en { $hours } h.
save_full = Tu copia en la nube está llena, con { $megabytes } MB.
results_full = Tu espacio para resultados y encuentros está lleno, con { $megabytes } MB.
body_too_large = Una petición admite { $megabytes } MB como máximo.
server_fault = El servidor tiene un fallo. Prueba más tarde.
database_down = El servidor no puede acceder a su base de datos. Prueba más tarde.

## Results

unknown_seed = La semilla de esa partida no se dio a esta cuenta.
seed_used = La semilla de esa partida ya tiene un resultado.
started_offline = Una partida con tiempo solo se clasifica si empezó en línea.
ended_late = Una partida con tiempo solo se clasifica si termina en línea y a tiempo.
too_many_moves = Esta partida admite { $most } jugadas como máximo.
daily_played = Ya has jugado ese reto diario.
daily_closed = El reto del { $date } no está abierto.
result_gone = Ese resultado ya no existe.
replay_locked = Esta repetición se abre cuando hayas jugado el reto del { $date }.

## Matches

unknown_match = Ningún encuentro tiene ese código.
match_too_long = Un encuentro tiene { $most } jugadas como máximo.
match_closed = Ese encuentro ya se cerró.
match_full = Ese encuentro está completo, con { $players } jugadores.
match_unfinished = Termina primero este encuentro.
other_moves_first = Antes llegaron otras jugadas tuyas.
match_game_ended = Tu partida en este encuentro ha terminado.
