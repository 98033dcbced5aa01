### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = Entre na sua conta para fazer isso.
wrong_credentials = O nome ou a senha está errado.
wrong_password = A senha está errada.
banned = Esta conta foi banida deste servidor.
name_taken = Esse nome já está em uso.
name_looks_taken = Esse nome é parecido demais com um já em uso.
bad_name = Um nome precisa de uma letra ou um dígito, e tem até { $most } letras, dígitos, espaços e sinais de pontuação.
bad_password = Uma senha tem de { $least } a { $most } caracteres.
registration_closed = Este servidor não aceita contas novas. Peça uma a quem o administra.

## Limits and faults

too_many_attempts = Tentativas demais. Tente de novo em { $minutes } min.
too_many_requests = Pedidos demais. Tente de novo em { $minutes } min.
too_many_accounts = Contas novas demais na sua rede. Tente de novo em { $hours } h.
save_full = Seu espaço na nuvem está cheio, com { $megabytes } MB.
results_full = Seu espaço para resultados e confrontos está cheio, com { $megabytes } MB.
body_too_large = Um pedido pode ter no máximo { $megabytes } MB.
server_fault = O servidor está com uma falha. Tente mais tarde.
database_down = O servidor não consegue acessar o banco de dados. Tente mais tarde.

## Results

unknown_seed = A semente desse jogo não foi dada a esta conta.
seed_used = A semente desse jogo já tem um resultado.
started_offline = Um jogo com tempo só entra no ranking se começou online.
ended_late = Um jogo com tempo só entra no ranking se terminar online e no prazo.
too_many_moves = Este jogo pode ter no máximo { $most } jogadas.
daily_played = Você já jogou esse diário.
daily_closed = O diário de { $date } não está aberto.
result_gone = Esse resultado não existe mais.
replay_locked = Este replay abre quando você tiver jogado o diário de { $date }.

## Matches

unknown_match = Nenhum confronto tem esse código.
match_too_long = Um confronto tem no máximo { $most } jogadas.
match_closed = Esse confronto já fechou.
match_full = Esse confronto está cheio, com { $players } jogadores.
match_unfinished = Termine este confronto primeiro.
other_moves_first = Outras jogadas suas chegaram antes.
match_game_ended = Seu jogo neste confronto terminou.
