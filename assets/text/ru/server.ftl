### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = Для этого нужно войти.
wrong_credentials = Неверное имя или пароль.
wrong_password = Неверный пароль.
banned = Этот аккаунт заблокирован на этом сервере.
name_taken = Это имя занято.
name_looks_taken = Это имя слишком похоже на уже занятое.
bad_name = В имени нужна буква или цифра. Букв, цифр, пробелов и знаков препинания — не больше { $most }.
bad_password = В пароле должно быть от { $least } до { $most } символов.
registration_closed = Этот сервер не принимает новые аккаунты. Попросите аккаунт у владельца.

## Limits and faults

too_many_attempts = Слишком много попыток. Повторите через { $minutes } мин.
too_many_requests = Слишком много запросов. Повторите через { $minutes } мин.
too_many_accounts = Из вашей сети создано слишком много аккаунтов. Повторите через { $hours } ч.
save_full = Облачное сохранение заполнено: { $megabytes } МБ.
results_full = Место для результатов и матчей заполнено: { $megabytes } МБ.
body_too_large = Запрос не может быть больше { $megabytes } МБ.
server_fault = На сервере сбой. Повторите позже.
database_down = Серверу недоступна его база данных. Повторите позже.

## Results

unknown_seed = Сид этой игры выдан не этому аккаунту.
seed_used = Для сида этой игры уже есть результат.
started_offline = Игра на время идёт в рейтинг, только если начата онлайн.
ended_late = Игра на время идёт в рейтинг, только если закончена онлайн и вовремя.
too_many_moves = Предел ходов в этой игре: { $most }.
daily_played = Вы уже сыграли эту игру дня.
daily_closed = Игра дня за { $date } закрыта.
result_gone = Этого результата больше нет.
replay_locked = Этот повтор откроется, когда вы сыграете игру дня за { $date }.

## Matches

unknown_match = Матча с таким кодом нет.
match_too_long = Предел ходов в матче: { $most }.
match_closed = Этот матч закрыт.
match_full = В этом матче нет мест: игроков уже { $players }.
match_unfinished = Сначала закончите этот матч.
other_moves_first = Раньше пришли другие ваши ходы.
match_game_ended = Ваша игра в этом матче окончена.
