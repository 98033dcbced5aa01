### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = ログインが必要です。
wrong_credentials = 名前かパスワードが違います。
wrong_password = パスワードが違います。
banned = このアカウントはこのサーバーで利用停止になっています。
name_taken = その名前は使われています。
name_looks_taken = その名前は、使われている名前に似すぎています。
bad_name = 名前には文字か数字が必要です。文字、数字、スペース、句読点で{ $most }文字までです。
bad_password = パスワードは{ $least }〜{ $most }文字です。
registration_closed = このサーバーは新規登録を受け付けていません。運営者に依頼してください。

## Limits and faults

too_many_attempts = 試行回数が多すぎます。{ $minutes }分後にお試しください。
too_many_requests = リクエストが多すぎます。{ $minutes }分後にお試しください。
too_many_accounts = このネットワークからの新規登録が多すぎます。{ $hours }時間後にお試しください。
save_full = クラウドセーブが上限の{ $megabytes }MBに達しました。
results_full = 結果と対戦の保存領域が上限の{ $megabytes }MBに達しました。
body_too_large = 1回のリクエストは{ $megabytes }MBまでです。
server_fault = サーバーに障害が起きています。あとでお試しください。
database_down = サーバーがデータベースに接続できません。あとでお試しください。

## Results

unknown_seed = そのゲームのシードは、このアカウントに発行されたものではありません。
seed_used = そのゲームのシードには、すでに結果があります。
started_offline = 時間制限のあるゲームは、オンラインで始めた場合だけ登録されます。
ended_late = 時間制限のあるゲームは、オンラインで時間内に終えた場合だけ登録されます。
too_many_moves = このゲームの手数は{ $most }までです。
daily_played = そのデイリーはプレイ済みです。
daily_closed = { $date }のデイリーは受付期間外です。
result_gone = その結果はもうありません。
replay_locked = このリプレイは、{ $date }のデイリーをプレイすると見られます。

## Matches

unknown_match = そのコードの対戦はありません。
match_too_long = 対戦の手数は{ $most }までです。
match_closed = その対戦は締め切られました。
match_full = その対戦は{ $players }人で満員です。
match_unfinished = 先にこの対戦を終えてください。
other_moves_first = あなたの別の手順が先に届いています。
match_game_ended = この対戦でのあなたのゲームは終了しています。
