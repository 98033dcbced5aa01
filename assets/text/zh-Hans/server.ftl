### Translated by a language model from `../en/server.ftl`.

## Accounts

signed_out = 请先登录。
wrong_credentials = 名字或密码错误。
wrong_password = 密码错误。
banned = 此账号已被该服务器封禁。
name_taken = 该名字已被使用。
name_looks_taken = 该名字与已有的名字过于相似。
bad_name = 名字需包含文字或数字，最多 { $most } 个文字、数字、空格或标点。
bad_password = 密码应为 { $least } 到 { $most } 个字符。
registration_closed = 此服务器不接受新账号注册，请向管理者申请。

## Limits and faults

too_many_attempts = 尝试次数过多，请 { $minutes } 分钟后再试。
too_many_requests = 请求过多，请 { $minutes } 分钟后再试。
too_many_accounts = 来自你所在网络的新账号过多，请 { $hours } 小时后再试。
save_full = 你的云存档已满（{ $megabytes } MB）。
results_full = 你的成绩和对战存储空间已满（{ $megabytes } MB）。
body_too_large = 单次请求最多 { $megabytes } MB。
server_fault = 服务器出现故障，请稍后再试。
database_down = 服务器无法连接数据库，请稍后再试。

## Results

unknown_seed = 该局的种子不是发给此账号的。
seed_used = 该局的种子已经有成绩了。
started_offline = 限时对局只有在线开始才参与排名。
ended_late = 限时对局只有在线并按时结束才参与排名。
too_many_moves = 这一局最多 { $most } 步。
daily_played = 你已经玩过那天的每日一局了。
daily_closed = { $date } 的每日一局未开放。
result_gone = 该成绩已不存在。
replay_locked = 玩过 { $date } 的每日一局后才能观看此回放。

## Matches

unknown_match = 没有使用该代码的对战。
match_too_long = 对战最多 { $most } 步。
match_closed = 该对战已关闭。
match_full = 该对战已满 { $players } 人。
match_unfinished = 请先完成这场对战。
other_moves_first = 你的另一组走法已先到达。
match_game_ended = 你在这场对战中的对局已结束。
