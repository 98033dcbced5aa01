### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = 向上移动
MoveDown = 向下移动
MoveLeft = 向左移动
MoveRight = 向右移动
Undo = 撤销
Redo = 重做
NewGame = 新游戏
Hint = 提示
HintEveryMove = 每步都提示
RunAi = 启动 AI
StopAi = 停止 AI
Review = 复盘
Records = 记录
PlayOrPause = 继续或暂停 AI 或回放
Play = 游戏
PlayReplay = 播放
Pause = 暂停
Step = 走一步
SidePanels = 隐藏或显示面板
HidePanels = 隐藏面板
ShowPanels = 显示面板
LightOrDark = 浅色或深色
Mute = 开关声音
SoundOn = 打开声音
SoundOff = 关闭声音
Help = 玩法
Confirm = 确认
Back = 返回
GoToStart = 跳到开头
GoToEnd = 跳到结尾
PreviousGames = 向上十局
NextGames = 向下十局
Delete = 删除
OpenFile = 打开文件
CopyBoard = 复制棋盘
ZoomIn = 放大
ZoomOut = 缩小
ResetZoom = 重置缩放
KeepGoing = 继续玩
BackToLastGame = 回到上一局
PlayClassic = 玩经典模式
PlayDaily = 玩每日一局
Share = 分享
GradeMoves = 评估我的走法
Settings = 设置
Players = 玩家
Online = 在线
CopyMatchLink = 复制对战链接
Rematch = 再战
BackUp = 全部备份
NameAndKey = { $name }（{ $key }）
PlayItOut = 试着走走
NextMoment = 下一个转折点
Learn = 学习
Analyse = 分析

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }。
Up = 上
Down = 下
Left = 左
Right = 右
UpInSentence = 向上
DownInSentence = 向下
LeftInSentence = 向左
RightInSentence = 向右
Done = 完成
Cancel = 取消
Save = 保存
Off = 关
Points = { $score } 分
Moves = { $count } 步
Games = { $count } 局
Seconds = { $count } 秒
Minutes = { $count } 分钟
Hours = { $count } 小时
ShortSeconds = { $figure } 秒
ShortMinutes = { $count } 分钟
Milliseconds = { $count } 毫秒
PerSecond = { $figure }/秒
Percent = { $percent }%
EitherLimit = { $first }或 { $second }
Ordinal = 第 { $rank } 名
Place = { $players } 人中{ Ordinal }
Standing = { $rank }. { $name }
JustNow = 刚刚
MinutesAgo = { $count } 分钟前
HoursAgo = { $count } 小时前
DaysAgo = { $count } 天前
YearsAgo = { $count } 年前
Today = 今天
Yesterday = 昨天
Date = { $month }{ $number }日
MonthAndYear = { $year }年{ $month }
Month = { $number }月
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
ChartOf = 图表：{ $name }
Dismiss = { $text }关闭

## Kinds of game

Classic = 经典
Daily = 每日一局
OldDaily = 300 步的每日一局
Sprint = 冲刺
Challenge = 挑战
Race = 竞赛
Match = 对战
Assisted = 有辅助
Ai = AI
Seeded = 指定种子
CustomBoard = 自定义棋盘
Continued = 续局
Practice = 练习
Imported = 已导入
Strict = 严格模式
SprintMode = 冲刺到 { $tile }
RaceMode = 竞赛（{ $level }），{ $limit }
MatchMode = 对战，{ $limit }

## The game

Score = 得分
Best = 最高分
BestWithHelp = 最高分*
BestTip = 你在此模式 { $shape } 棋盘上的最高分
BestWithHelpTip = 你在 { $shape } 上的最高分用到了撤销或提示。不用它们的最高分是 { $score }。
HowToPress = 按方向键滑动方块，相同的方块会合并。
HowToSwipe = 滑动屏幕来移动方块，相同的方块会合并。
Goal = 合成一个 { $tile }
MoveNumber = 第 { $moves } 步
SeedNumber = 种子 { $seed }
StayInThisGame = 留在这一局
New = 新局
Stop = 停止
Menu = 菜单
WaysToPlayLine = 冲刺、竞速和好友
WaysToPlay = 更多玩法
Board = 棋盘
OtherBoards = 其他棋盘
StopAiToChangeBoard = 停止 AI 后才能更换棋盘
Theme = 主题
OtherThemes = 其他主题
RecentGames = 最近的对局
Reached = 已达 { $tile }
ResumeGame = 继续：{ $text }
ClassicLine = 回到你的对局
DailyLine = 所有人同一道题
SprintLine = 最快合成目标方块
Challenges = 挑战
ChallengesLine = 限时或限步
RaceTheAi = 与 AI 竞赛
RaceLine = 从简单到专家
Friends = 好友
FriendsLine = 挑战与对战
ReviewLine = 回放并评估这一局
RecordsLine = 你的对局与统计
Rows = 行
Columns = 列
Seed = 种子（可选）
AnyNumber = 任意数字
SeedAdvice = 相同的种子总会给出相同的方块。指定种子的对局不计入最高分。
PlaySize = 玩 { $shape }
GameDeletedElsewhere = 这一局已在其他窗口或设备上被删除。
GameFromOtherDevice = 这是你另一台设备上的对局。
GameForked = 同一局在两台设备上走向不同，两个版本都在你的记录里。
WhichGame = 选哪一局？
VersionsAdvice = 这一局在其他窗口或设备上有不同的走法。请选择要继续的那个，另一个会留在记录里。
Here = 这里
Elsewhere = 别处

## Results

YouWin = 你赢了！
GoalReached = 达成目标
GameOver = 游戏结束
AiReached = AI 达到了 { $tile }
YouReached = 你达到了 { $tile }
NewBest = 新纪录！
FirstTile = 你的第一个 { $tile }！
FirstTileOn = 你在 { $shape } 上的第一个 { $tile }！
AiWins = AI 获胜
Draw = 平局
NotQuite = 差一点
OutOfMoves = 步数用完
NoMoveLeft = 无路可走
TimeIsUp = 时间到
SprintDone = 冲刺完成
Finished = 已结束
MatchOver = 对战结束
Scored = { Points }。
ScoredInTime = { Points }，用时 { $time }。
ScoredWithin = { $limit }内得到 { Points }。
ReachedWithAi = 达到 { $tile } 的过程中有 AI 代走。
AgainstAi = 你得 { Points }，AI 得 { $points } 分。
AgainstFriend = 你得 { Points }，好友得 { $points } 分。
NewBestBy = 比原纪录高出 { $points } 分！
ShortOfBest = 离你的最高分 { $best } 还差 { $points } 分。
EqualsBest = 追平了你的最高分。
BestSoFar = 这是你在此模式下的最好成绩。
SprintResult = 你用 { $result } 合成了 { $tile }。
SprintFailed = 还没合成 { $tile }，棋盘就满了。
FasterBy = 比你的最好成绩快 { $gap }。
SlowerBy = 比你的最好成绩 { $result } 慢 { $gap }。
FriendsTime = 好友用时 { $result }。
ScoredAndWaiting = { Points }。其他人还在玩。
ScoredAndPlaced = { Points }。你是 { $place }。
PracticeCopy = 这是练习用的副本，你的成绩不受影响。
PlayAgain = 再玩一次

## Sharing

ShareGame = 2048（{ $shape }）：{ Points }，最大方块 { $tile }
ShareDaily = 2048 每日一局 { $date }：{ Points }，最大方块 { $tile }
ShareChallenge = 2048（{ $shape }，{ $limit }）：{ Points }。你能超过吗？
ShareSprint = 2048（{ $shape }）：我用 { $result } 合成了 { $tile }。你能更快吗？
Copied = 已复制，粘贴到消息里即可。
CopyByHandAdvice = 无法使用剪贴板。请选中这段文字并复制。

## Challenges, sprints and races

ContestAdvice = 不用撤销和提示，尽量多得分。
TimeLimitLine = 从第一步开始计时，中途不会暂停。
SprintAdvice = 尽快合成目标方块。{ TimeLimitLine }
MoveLimit = 限步
TimeLimit = 限时
SecondsField = 秒数
MoreOptions = { $shape } 棋盘及更多选项
Start = 开始
YourBestTime = 你的最好成绩是 { $result }。
FirstSprint = 你第一次冲刺 { $tile }
Splits = 分段时间
SplitAt = { $tile } 用时 { $result }
OnThisDevice = 本设备最佳
ToTile = 目标 { $tile }
MovesLeft =
    { $count ->
       *[other] 剩余步数
    }
TimeLeft = 剩余时间
TimeAndMovesLeft = 剩余时间和步数
ScoreToBeat = 超过 { $score }
TimeToBeat = 快过 { $result }
Easy = 简单
Medium = 中等
Hard = 困难
Expert = 专家
EasyLine = 你走一步，AI 就随机走一步。
MediumLine = AI 只顾眼前得分，不做规划。
HardLine = AI 会保持棋盘整齐。
ExpertLine = AI 会预判好几步。
RaceTooLong = 竞赛的步数为 1 到 { $count }。
LevelAi = { $level } AI
AiScore = AI 得分 { $score }
StuckAt = 第 { $moves } 步卡住
AiPlaysOn = AI 正在收尾

## The daily

DailyOf = 每日一局，{ $day }
DailyAdvice = 从这个棋盘合成 { $tile }。所有人的方块都相同，只算第一次尝试。
PracticeAdvice = 这是练习，不影响连续天数和奖牌。
Streak = 连续 { $count } 天
StreakIs = 你已{ Streak }。
WaitingForYou = 可以开始
NextDaily = 下一局在 { $hours } 小时 { $minutes } 分钟后开放。
NextDailyAt = 下一局在 { $hours } 小时 { $minutes } 分钟后（{ $clock }）开放。
DailyDone = 今日已完成
HowTheAiDidIt = AI 是怎么走的
WasBetterThan = 第 { $number } 步：{ $better }比{ $worse }好
KeyMove = 最关键的一步
TileInMoves = { Moves }合成 { $tile }
WithinMoves = { Moves }以内
LastMoves = 坚持 { Moves }
DailyPoints = 合成方块得 1,000 分，每多走一步扣 1 分。走不动则最多 500 分。
DailyTarget = 目标
DailyTitle = 2048 每日一局 { $date }
NewDailyWaiting = 新的每日一局已开放
PracticeDone = 练习结束
Practise = 练习
PractiseAgain = 再练一次
Result = 成绩
Resume = 继续
NotFinished = 这一局你还没有完成。
DayMissed = 你没有玩这一局，但仍可以用它的方块练习。
PreviousMonth = 上个月
NextMonth = 下个月
Medals = 奖牌
NextMedal = 下一级是{ $medal }：{ $text }
StuckAfter = 棋盘在第 { $moves } 步填满了。
DailyInProgress = 进行中
Bronze = 铜牌
Silver = 银牌
Gold = 金牌
Diamond = 钻石奖牌

## Hints and the AI

Thinking = 思考中
OnlyMove = 只能向{ $name }
MoveIsBest = 向{ $name }最好
AboutLevel = { $first }和{ $second }不相上下
EitherIsFine = 向{ $first }或向{ $second }都可以
AllButOneAreFine = 除了向{ $name }都可以
AnyMoveIsFine = 怎么走都可以
WouldBeWorse = 向{ $name }会稍差一些。
OthersAreBlocked = 其他方向都无法移动。
WouldBeMistake = 向{ $name }是错着。
BestOfMoves = 最佳
Blocked = 不可走
AskAboutHint = 要看提示吗？
AskAboutAi = 让 AI 来玩？
ShowHint = 显示提示
HintCost = 使用提示后，这一局会标为有辅助。它创下的最高分会带 *，也不参与在线排名。
AiCost = AI 一旦走棋，之后的得分都算它的，不计入你的最高分。
ConfirmOrCancel = { $text }按 Enter 继续，按 Escape 取消。
StrictIsOn = 严格模式下不能使用撤销、提示和 AI。可以在设置中更改。
NoAiWhenStrict = 严格模式下 AI 不能代玩。
NoAiInContest = 这一局结束前 AI 不能代玩。
AiOptions = AI 速度与深度
ReplayLastStretch = 回放最后一段
AiSetback = 第 { $moves } 步后的新方块使风险从 { $before }% 升到 { $after }%。
AiLostBuilding = 它在合成 { $tile } 途中没了空位，大方块占了 { $count } 格。
AiTally = 它在 { $count } 局中有 { $number } 局合成了 { $tile }。
Fastest = 最快
Steady = 匀速
Pace = 节奏
LatestMoves = 最近 { Moves }
FreeCells = 空 { $count } 格
OneIn = { $count } 分之 1
Safe = 安全
Crowding = 拥挤程度
Danger = 输掉的风险
AboutToMerge = 整条链即将合并
MovesToGo = 大约还要 { Moves }
Building = 正在合成 { $tile }
Delay = 匀速时每步的间隔
SearchDepth = 搜索深度
AutoDepth = 自动
Neural = 神经网络
HandTuned = 手工规则
Exact = 精确解
AiPointsAreItsOwn = AI 的得分不会算作你的。
AiBest = AI 在 { $shape } 上的最高分是 { $score }。
AiPace = { $count } 步/秒
AiIsHurried = 此浏览器无法在后台运行 AI，所以它算得没那么远。
ExactNote = 这个尺寸已被完全求解，所以数值是精确的。
NeuralNote = 这些数值是神经网络 AI 的估计。
HandTunedNote = 这些数值是手工规则 AI 的粗略估计。
Outlook = 局势
ExactOutlook = 第 { $moves } 步：完美走法平均可得 { $points } 分
NeuralOutlook = 第 { $moves } 步：AI 预计可得约 { $points } 分
HandTunedOutlook = 第 { $moves } 步：越高越安全
Coach = 教练
MovesAreClose = 这里各种走法都差不多。
ChanceNote = 每个数字是合成 { $goal } 的概率， { $skill ->
        [beginner] 按没有计划的初学者计算。
        [improver] 按会守角但常失误的进阶玩家计算。
       *[strong] 按很少失误的高手计算。
    }
CoachsView = 教练视角
AisView = AI 视角
Downloading = 正在下载所需数据：{ $percent }%
DownloadFailed = 下载失败，需要网络连接。
RetryDownload = 重新下载
TryAgain = 重试
FallbackAnswer = 更强的 AI 尚未就绪，这是手工规则 AI 的粗略答案。

## Review

BackToGame = 返回游戏
MoveOf = 第 { $moves } / { $end } 步
Timeline = 时间轴
StepBack = 后退一步
StepForward = 前进一步
SpeedInMoves = 速度：每秒 { Moves }
RealSpeed = 速度：实际节奏
Real = 原速
ReachedTitle = 这一局达到了 { $tile }
NothingToReview = 先走几步，再回来回放和评估。
MovesWereDropped = 为腾出存储空间，这一局的走法已被删除，成绩仍然保留。
GradingCost = 这一局还没结束，评估后会标为有辅助。
NoGradesWhenStrict = 严格模式下，对局结束后才能评估。
Grading = 评估中
SolvingFirst = 教练正在先求解这个尺寸。
AccuracyWasAbout = 准确度约为 { $figure }（满分 100）。
NoMoveWasAChoice = 没有哪一步有真正的选择。
AllMoves = 所有走法的评级
AiChanceOfNextTile = AI 合成下一个大方块的概率
WholeGame = 整局
NextMistake = 下一步错着
Mistakes = { $count } 步错着
StageTo = 到 { $text }
AccuracyByStage = 各阶段的准确度
BestMove = 最佳
GoodMove = 好棋
Inaccuracy = 欠佳
Mistake = 错着
Blunder = 败着
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · 别无选择
NextMove = 接下来是第 { $number } 步：{ $text }
BackToReview = 返回复盘
ThisGame = 这一局
ScoreHere = 此步的得分
TimeHere = 此步的用时
GoOnPlaying = 继续玩
PlayFromHere = 从这里开始玩
PlayFromHereLine = 作为新的一局，原来这局不变。
GradingOffer = 教练会找出决定这一局的走法，并说明原因。
GoalMade = 你达成了 { $goal } 的目标。
HabitRemains = 上次的问题（{ $name }）还在：每 100 步 { $now } 次，上次是 { $before } 次。
HabitImproved = 上次的问题（{ $name }）有改进：每 100 步从 { $before } 次降到 { $now } 次。
OftenWithoutCorner = 从 32 起，你最大的方块有 { $percent }% 的时间不在角落。
GoalIsRare = 在这个水平，几乎合不出 { $goal }。
StartChance = 在这个水平，合成 { $goal } 的概率是 { $percent }%。
ChanceFromStart = 从这里开始，{ $skill ->
        [beginner] 新手
        [improver] 进阶玩家
       *[strong] 高手
    }合成 { $goal } 的概率是 { Percent }。
PlayedLike =
    { $skill ->
        [beginner] 你这局是初学者水平。
        [improver] 你这局是进阶水平。
       *[strong] 你这局是高手水平。
    }
CostliestHabit = 代价最大的是{ $name }。
GoodLuck = 你运气不错：新方块让你的概率提高了 { $points } 个百分点。
BadLuck = 你运气不好：新方块让你的概率降低了 { $points } 个百分点。
RatingWas = 这一局的评分是 { $figure }（满分 100）。
ChanceOf = 合成 { $goal } 的概率
ChanceOutlook = 第 { $moves } 步：{ Percent }
MomentOf = { $number } / { $count }
ChanceChange = { $from }% → { $to }%
GameWentOn = 实际的后续：{ $moves }。
PlayOutAdvice = 在棋盘上走 { Moves }，新方块会不同。你能比原来那局走得更好吗？
MoveWasBest = 向{ $name }是最佳走法。
MoveWasFine = 向{ $name }不错。
MoveWasOnlyOne = 向{ $name }和其他走法一样。
ChanceNow = 现在合成 { $goal } 的概率是 { Percent }。
TryChances = 你合成 { $goal } 的概率是 { $now }%，原来那局此时是 { $before }%。
TryWasWorse = 原来那局比这次更好。
TryWasAlike = 和原来那局差不多。
TryWasBetter = 比原来那局更好。
TakeBack = 悔一步
KeepAsGame = 作为对局继续

## Records

NoGamesYet = 你玩过或打开过的每一局都保存在这里。
Played = 时间
Size = 尺寸
Kind = 类型
MovesColumn = 步数
Time = 用时
MovesPerSecond = 步/秒
TopTile = 最大方块
Accuracy = 准确度
SortBy = 按{ $name }排序
GameSummary = { Points }，最大方块 { $tile }，{ $shape }，{ $kind }
Replay = 回放
Export = 导出
UndoDelete = 撤销删除
Statistics = 统计
NoStatisticsYet = 不用辅助玩一局 { $shape } 经典模式，就能看到统计。
NoSuchGames = 你没有此类型的 { $shape } 对局。
GamesPlayed = 局数
BestScore = 最高分
AverageScore = 平均得分
WinRate = 胜率
TopTiles = 最大方块
ScoreOverTime = 得分走势
AccuracyOverTime = 准确度走势
ChartedGames =
    { $count ->
        [1] 第 { $number } 局：{ $figure }
       *[other] 第 { $number } 局起的 { $count } 局：平均 { $figure }
    }
Leaderboards = 排行榜
NoScoresYet = 玩一局 { $shape } 就能上榜。
StarMeansHelp = * 表示用到了撤销或提示的得分。

## Setting up a board

SetUpBoard = 摆棋盘
AnalyseLine = 在任意棋盘上试走
Strong = 高手
Improver = 进阶
Beginner = 新手
PercentWithMargin = { Percent } ± { $points }
ThenMoves = 然后 { $moves }
MoveList = { $moves }
PlacingAdvice = 点格子放置新方块，再点一次变成 4。
TableGames = 走法来自追求最高分的精确表。已用它模拟 { $count } 局。
PlayedOutGames = 已模拟 { $count } 局。± 表示可能的误差。
PerfectChance = 完美走法下合成 { $goal } 的概率
WhoseChance =
    { $level ->
        [beginner] 新手合成 { $goal } 的概率
        [improver] 进阶玩家合成 { $goal } 的概率
        [strong] 高手合成 { $goal } 的概率
       *[ai] AI 合成 { $goal } 的概率
    }
NoChancesWhenStrict = 严格模式下，对局结束后才显示概率。
ShowChances = 显示概率
ChancesCost = 这个棋盘来自未结束的对局。查看概率算作提示，该局会标为“有辅助”。
NoAnalysisInContest = 这局结束或切换到别的对局后才能分析。
LastOfBoards = 文本里有 { $count } 个棋盘，这是最后一个。
OpenAnother = 粘贴或打开棋盘
TooManyPositions = 无法再保存局面，请先移除一个。
NoSavedPositions = 你在分析时保存的局面会列在这里。
SavedPositions = 已保存的局面
SavedWithName = 已保存为“{ $name }”
SavePosition = 保存这个局面
ThisPosition = 这个局面
FromMove = 第 { $moves } 步之后
AsPlayed = 原来的对局
YourLines = 你试过的走法
MovesOffGame = 偏离原局 { Moves }
RandomTile = 重新随机一个方块
Edit = 编辑
AnalyseFromHere = 试试别的走法，或从这里接着玩
PlayThis = 就这样玩
Discard = 放弃
Clear = 清空
Erase = 擦除
DoubleAdvice = 选 ×2 时，每点一次格子，方块就翻倍。也可以在这里选一个方块来放置。
PlaceAdvice = 点一个格子放置此方块，再点一次则清空。
BoardIsStuck = 这个棋盘已无路可走。

## Files

OpenAndBackUp = 打开与备份
PasteHere = 粘贴或输入代码、链接或棋盘
OpenThis = 打开
WhatCanBeOpened = 可以打开对局文件、2048verse 回放、原版游戏的存档或皮肤，也可以直接粘贴到游戏里。
DropAdvice = 把文件拖到游戏上也能打开。
Backup = 备份
Restore = 恢复
BackupAdvice = 一个文件包含所有玩家的对局、最高分和设置。每日一局、挑战、冲刺、竞赛和对战在结束前不会包含在内。恢复时会保留已有的对局。
GameFile = 对局文件
GameFileLine = 完整对局，可在这里或其他设备上打开
VerseReplay = 2048verse 回放（.vrs）
VerseReplayLine = 走法及用时，供其他 2048 工具使用
OurFiles = 对局、棋盘、备份和皮肤
AllFiles = 所有文件
WhatWasPasted = 粘贴的文字
SavedAs = 已保存为 { $name }。
DownloadBegun = 浏览器正在下载 { $name }。
NotOpened = 未能打开{ $name }：{ $cause }。
CannotOpen = 无法打开：{ $cause }。
NotSaved = 未能保存 { $name }：{ $cause }。
NotExported = 未能导出：{ $cause }。
NoFileDialog = 未能打开文件对话框。在 Linux 上需要 xdg-desktop-portal 或 zenity。
NoWindow = 无法打开游戏窗口。更新显卡驱动可能有帮助。（{ $detail }）
LinkIgnored = 已忽略该链接：{ $cause }。
Restored = 已恢复 { Games }。
RestoredFor = 已为 { $names } 恢复 { Games }。
AlreadyHere = 已有 { Games }。
OnlyUntilClosed = 这些对局无法保存在这里，关闭游戏后就会消失。
Storing = 正在恢复：{ $percent }%。请不要关闭游戏。
NotSaving = 你可以继续玩，但对局没有被保存：{ $cause }
ChooseGamesToDelete = 选择要删除的对局
StorageAtRisk = 如果你一周不来，此浏览器可能会删除你的对局。备份或安装游戏都可以保住它们。
AppStartsEmpty = 你在浏览器中的对局还在那里。要带过来，请在浏览器中备份，再在这里恢复该文件。
BackUpBeforeInstalling = 如果你一周不来，此浏览器可能会删除你的对局。安装的应用会保留对局，但一开始是空的。请先在这里备份，再到应用中恢复该文件。
Install = 安装

## The page

PageTitle = 可无限撤销、带 AI 的 2048
PageIntro = 用方向键或按钮滑动方块。两个相同的方块会合并为它们的和。
CanvasLabel = 游戏。方向键移动，Tab 键切换到按钮。

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = 游戏无法显示。它需要 WebGL，但此浏览器不支持或已将其关闭。
LoaderNeedsWasm = 游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。
LoaderFailed = 游戏加载失败。请检查网络后刷新，或换用较新的浏览器。
LoaderProgress = 正在加载 2048

## Settings and help

Language = 语言
LanguageFailed = 未能下载该语言，需要网络连接。
StrictLine = 禁用撤销、提示和 AI
ShowClock = 显示计时
Sound = 声音
Vibration = 振动
Volume = 音量
SystemTheme = 跟随系统
Light = 浅色
Dark = 深色
Neon = 霓虹
HighContrast = 高对比度
YourSkin = 你的皮肤
SkinAdvice = 导出此主题，在文本编辑器里修改颜色，再加载该文件。
SkinHardToRead = 此皮肤中有些文字难以看清。请选择与 page、panel、control 颜色反差更大的文字颜色。
ExportTheme = 导出主题
LoadSkin = 加载皮肤
Animation = 动画
Fast = 快
Normal = 正常
Slow = 慢
Zoom = 缩放
ZoomLimit = 此屏幕最多可放大到 { Percent }。
RulesByKey = 按下方向键，所有方块都会滑向那一边。两个相同的方块相遇时会合成一个。
RulesBySwipe = 滑动屏幕，所有方块都会滑向那一边。两个相同的方块相遇时会合成一个。
RulesOfWinning = 每走一步都会出现一个新方块。合成 { $tile } 即获胜，无法移动时游戏结束。
CornerTip = 把最大的方块留在角落，并填满它所在的那一行。
UndoTip = 可以撤销任意多步。用到撤销或提示的最高分会带 *。
SavingTip = 每一局都会自动保存，随时可以开始新的一局。
Keys = 按键
KeysAdvice = 选择一行即可更改它的第一个按键。用 Tab 键可以到达每个控件。
PressNewKey = 请按下你想用的键。
KeyIsKept = 该键不能更改。请按字母、数字、符号或空格键。
KeyChanged = “{ $name }”现在是 { $key }。
KeyTaken = “{ $name }”现在是 { $key }，该键原本用于“{ $other }”。
ResetKeys = 重置所有按键
GamepadAdvice = 使用手柄时，十字键或左摇杆移动，肩键撤销和重做，A 确认，B 返回，X 提示，Y 打开复盘，Start 开始新游戏。

## Players

Guest = 访客
PlayersAdvice = 每位玩家都有自己的对局、最高分和每日记录。
PlayAs = 以 { $name } 的身份玩
SignedInAs = 已登录为 { $name }
AddPlayer = 添加玩家
AddYourName = 填写名字
ChangeName = 更改名字
YourName = 你的名字
Name = 名字
NameStaysHere = 名字只保存在本设备上。
NameTaken = 本设备上已有同名玩家。
AddAndSwitch = 添加并切换
RemovePlayer = 移除此玩家
RemovalWarning = 这会从本设备删除 { $name } 及其 { Games }记录、最高分和每日记录，且无法撤销。
AccountStays = 其在 { $server } 上的账号会保留。
UnsentIsLost = 尚未上传的内容会丢失。
Remove = 移除

## Online play

SendChallenge = 发起挑战
SendChallengeLine = 先玩一局再分享，好友会得到相同的方块。
EnterCode = 输入好友的代码
EnterCodeLine = 挑战、冲刺或对战链接
PlayMatch = 进行对战
PlayMatchLine = 在线，最多八位好友
OffersMatches = 和好友对战。
OffersLeaderboards = 登上排行榜。
OffersCloud = 在每台设备上同步你的对局。
ServerAddress = 服务器地址
WhereToGetServer = 向运行 twenty48 服务器的好友要地址，或打开对方的对战链接。连接之前不会发送任何内容。
ChangingServerSignsOut = 连接其他服务器会退出 { $server } 的登录。
Connect = 连接
OneMoment = 请稍候
SignIn = 登录
Register = 注册
CreateAccount = 创建账号
Password = 密码
PasswordAgain = 再次输入密码
PasswordAdvice = 请使用至少 8 个字符。只有服务器管理者能重置密码，请妥善保管。
PasswordsDiffer = 两次输入的密码不一致。
NotEncrypted = 此连接未加密。请使用一个别处不用的密码。
AccountsAreApart = { $server } 上的每个账号在本设备都有各自的对局。
LeaveServer = 离开此服务器
ResultsWaitForSignIn = { $name } 再次登录后会上传 { $count } 条成绩。
BringGames = 你已登录为 { $account }。{ $name } 在本设备上有 { Games }记录，要加入你的账号吗？
BringGamesAdvice = 最高分和每日记录也会一并加入。如果分开，{ $name } 仍是另一位玩家。
KeepThemApart = 保持分开
AddThem = 加入
SignedOut = 未登录
Connecting = 连接中
Connected = 已连接
Offline = 离线
NotSavingOnline = 未在保存
ConnectingTo = 正在连接 { $server }。
ConnectedTo = 已连接到 { $server }。
OfflineBecause = 你已离线。{ $cause }
CloudUpToDate = 云存档已是最新。
CloudWaits = 你的对局稍后会上传。
CloudSaving = 正在把你的对局保存到云端。
CloudPaused = { $cause }在此之前不会上传任何内容。
NotInCloud = 未保存到云端：{ Games }
CloudFull = { $cause }有些对局只在本设备上。
CloudNeedsNewerRelease = 你的云存档需要更新的版本。
ResultsUnsent = 还有 { $count } 条成绩等待排名。
Account = 账号
ChangePassword = 更改密码
CurrentPassword = 当前密码
NewPassword = 新密码
NewPasswordAgain = 再次输入新密码
OtherDevicesSignOut = 你的其他设备需要重新登录。
PasswordChanged = 密码已更改，其他设备已退出登录。
ExportMyData = 导出我的数据
DeleteAccount = 删除账号
DeletionWarning = 你的名字、成绩、云存档和对战名次将被永久删除。本设备上的对局会保留。
DeleteMyAccount = 删除我的账号
AccountDeleted = 账号已删除，本设备上的对局仍然保留。
SignOut = 退出登录
NoLongerSignedIn = 你已退出登录。请重新登录以继续。
SignInExpired = 你已被退出登录。重新登录后可上传最新的对局和成绩。
SignInEnded = 服务器回应之前你已退出登录。
NotOurServer = 该地址的回应不像是 twenty48 服务器。
ServerUnreachable = 无法连接服务器。
ServerDown = 服务器已停止运行。
ForPlayer = 给 { $name }：{ $text }
OnlineLeaderboards = 在线排行榜
AllTime = 总榜
Loading = 加载中
NobodyRankedYet = 这里还没有成绩。登录后不用撤销和提示完成一局即可上榜。
PickOneToWatch = 共 { $count } 位玩家。选择一位即可观看其对局。
Previous = 上一页
Next = 下一个
WatchingGame = { $name } 在这一局得了 { Points }。
Ranked = 参与排名
RankedAt = 排在{ Ordinal }
NotRankedYet = 尚未排名
Unranked = 不参与排名
RankedBest = { Points }。你在 { $shape } { $mode }中是 { Place }。
RankedBelowBest = 已提交 { Points }。你的最高分在 { $shape } { $mode }中是 { Place }。
NotRanked = 你在 { $shape } { $mode }中的成绩未参与排名。{ $cause }
TimedGameUnranked = 这一局不参与排名：限时对局必须在线开始。
HelpUnranked = 使用辅助后，这一局不再参与在线排名。

## Matches

Matches = 对战
NewMatch = 新建对战
JoinMatch = 加入对战
MatchTerms = 两到八位好友使用相同的方块，可以同时玩，也可以在一周内各自完成。
CodeOrLink = 代码或链接
Join = 加入
Create = 创建
YourMatches = 你的对战
MatchesNotListed = 无法列出你的对战。{ $cause }
Waiting = 等待中
YourTurn = 该你了
InvitedAndJoining = 你受邀参加对战 { $code }。服务器回应后即会加入。
InvitedToSignIn = 你受邀参加对战 { $code }。登录后即可加入。
Decline = 拒绝
MatchCode = 对战 { $code }
Standings = 名次
CopyLink = 复制链接
StopHere = 到此为止
StopWarning = 你的得分将就此确定，不能再走棋。
EndMyGame = 结束我的对局
SignInForStandings = 请用加入此对战的账号登录，才能看到其他人。
MatchOffline = 你已离线。走法已保存，稍后会上传。
InviteFriends = 把链接或代码发给好友，不必等他们。
MatchAdvice = 所有人的方块相同。完成后即可看到其他人的棋盘。
WaitingForOthers = 其他人还在玩。
FinalStandings = 这是最终名次。
RematchIsOn = 再战已开始。
RematchOffered = { RematchIsOn }按“再战”即可加入。
FriendJoined = { $name } 已加入。
EveryoneFinished = 所有人都已完成。
BoardOf = { $name } 的棋盘

## Screen readers

EmptyCell = 空
CellAt = 第 { $row } 行第 { $column } 列：{ $text }
SaySummary = 得分 { $score }，第 { $moves } 步，最大方块 { $tile }。
SayBest = 最高分 { $score }。
SayEngine = 引擎：{ $name }。
SayCountdown = { $text }：{ $figure }。
SayAiScore = { AiScore }。
SayOnline = 在线状态：{ $text }。
SayPlayer = 当前玩家：{ $name }。
SaySeat = { $name }：第 { $moves } 步，{ $score } 分。
SayMoved = 已{ $direction }移动。
SayMerged = 第 { $row } 行第 { $column } 列合成 { $tile }。
SaySpawned = 第 { $row } 行第 { $column } 列出现新的 { $tile }。
SayBlocked = 无法{ $direction }移动。
SayUndone = 已撤销{ $direction }的一步。
SayNewGame = 新游戏，{ $rows } 行 { $columns } 列，{ $kind }。
SayResumedGame = 继续游戏，{ $rows } 行 { $columns } 列，{ $kind }。
SayFollowed = 这一局已在别处继续。
SayKeepGoing = 按 Enter 继续玩。
SayAiPlays = AI 正在玩。
SayAiStopped = AI 已停止。
SayHint = 提示：{ $text }。
SayReviewed = 复盘完成。
SayReplay = 回放，第 { $moves } 步，共 { $end } 步。
SayNext = 下一步：{ $text }。
SayRecords = 记录：{ Games }。
SayEditor = 正在摆棋盘。
SayAnalysis = 分析棋盘。
SayInvited = 你受邀参加一场对战。登录后即可加入。
SayInvitedLater = 你受邀参加的对战暂时还无法加入。

## Reasons

WhyCornerLeft = 向{ $worse }会让 { $tile } 离开角落，新方块可能占据那里。向{ $better }则能守住角落。
WhyCornerMissed = 向{ $better }能把 { $tile } 送进角落，向{ $worse }则不能。
WhyRowLoose =
    向{ $worse }之后，{ $side ->
        [up] 最上一行
        [left] 最左一列
        [right] 最右一列
       *[down] 最下一行
    }仍会滑动。向{ $better }则能把它填满锁住。
WhyBuried = 向{ $worse }之后，{ $tile } 会被更大的方块困住。向{ $better }可以避免。
WhyChainBroken = 向{ $worse }之后，{ $tile } 会和 { $larger } 分开。向{ $better }则让它们相邻。
WhyMergeMissed = 向{ $better }能合并两个 { $tile }。向{ $worse }之后它们就对不齐了。
WhyPairMissed = 向{ $better }能为下一步对齐两个 { $tile }，向{ $worse }则不能。
WhyForced = 向{ $worse }之后，新方块可能迫使 { $tile } 离开角落，风险为 { Percent }。向{ $better }则没有风险。
WhyStuck =
    { $percent ->
        [100] 向{ $worse }之后，无论出什么方块游戏都会结束。
       *[other] 向{ $worse }之后，下一个方块有 { Percent } 的概率结束游戏。
    }向{ $better }则可以继续。
WhyStuckSoon = 向{ $worse }之后，{ $moves } 步内结束的风险为 { Percent }。向{ $better }则为 { $less }%。
WhyCrowded = 向{ $worse }只剩 { $count } 个空格，向{ $better }则剩 { $more } 个。
NoSimpleReason = 向{ $better }比向{ $worse }更好，不过没有简单的规则可以解释。
LeavesRow = 向{ $name }不会移动最大的几个方块。
JoinsChain = 向{ $name }让 { $tile } 挨着 { $larger }。
LocksRow = 向{ $name }把最大的几个方块锁在边上。
LinesUpPair = 向{ $name }让两个 { $tile } 对齐，下一步就能合并。
MergesPair = 向{ $name }合并两个 { $tile }。
FreesCells = 向{ $name }一次合并 { $count } 对，腾出空间。
ExtendsChain = 向{ $name }在 { $larger } 旁边合并两个 { $tile }。
SetsUpMerge = 向{ $name }合并两个 { $tile }，之后还能接着合并。
TakesCorner = 向{ $name }把 { $tile } 送进角落。
CornerHabit = 角落失守
RowHabit = 没有锁住一行
BuriedHabit = 困住小方块
ChainHabit = 打断链条
MergeHabit = 错过合并
ForcedHabit = 冒险陷入被迫走法
RoomHabit = 空间不足
YouPlayed = 你走的是：{ $name }
BetterIs = 更好的是：{ $name }
AfterMove = 向{ $name }之后

## Learn

LearnLine = 课程与你的失误
YourNextLesson = 你的下一课
YourGoal = 你的目标：{ $goal }
GoalHeading = 目标
NoProgressYet = 完整玩一局 4×4 并复盘，就能得到评分。
LastRating = 你最近复盘的一局评分为 { $figure }。
RatingRose = 最近 { $count } 局的评分比之前 { $count } 局高 { $points }。
RatingFell = 最近 { $count } 局的评分比之前 { $count } 局低 { $points }。
RatingLevel = 最近 { $count } 局的评分与之前 { $count } 局持平。
PractiseMistakes = 练习你的 { $count } 个失误
NextPuzzleDue = 下一道题会在{ $day }再出现。
Lessons = 通往 { $tile }
StepOf = 第 { $number } / { $count } 节
MakeTile = 现在合成 { $tile }。
FindTheMove = 在这里找一步好棋。
PlayAndReview = 玩一局来复盘
Lesson = 课程：{ $name }
SkipOpening = 跳过开局
Drill = 专项训练
ChartedTries = 到第 { $number } 次：{ Percent }
SuccessOverTime = 成功率变化（每十次）
You = 你
FromTheSameStarts = 相同起点的成功率
MistakesBecamePuzzles = 这 { $count } 步错着已成为练习题。
NoClearMistake = 教练没有发现明显的错着。
GradeEachMove = 每步立即评价
GiveUp = 放弃这次尝试
MadeInMoves = 你用 { Moves }合成了 { $tile }。
DrillTask = 从这里合成 { $tile }，不能撤销。
DrillThis = 训练这个棋盘
MakeGoal = 合成 { $tile }
LastStepsTo = 通向 { $tile } 的最后几步
DrillsAdvice = 每次从目标前约一百步开始，新方块每次都不同。
DrillsLine = 从 2048 到 32768，或你自己的局面
Drills = 残局训练
SkipOpeningLine = 从已有此方块的棋盘开始，不计入最高分。
Rating = 评分
RatingOverTime = 评分走势
HabitsPerHundred = 每 100 步的失误
HabitChange = { $before } → { $now }
Puzzle = 练习题
PuzzlesLeft = 还剩 { $count } 道
PuzzleTask = 这是你某一局中的局面。请找出一步好棋。
RightMove = 对，向{ $name }。
NotThatMove = 不是这一步。走出更好的一步才能继续。
PuzzleReturns = 它会在{ $day }再出现。
PuzzleSolved = 这道题你已经完全掌握了。
ChallengeMoves = 还剩 { Moves }
ChallengeWon = 做得好！这节课完成了。
ChallengeLost = 这次没有成功。
StartAgain = 重新开始
LessonTitle =
    { $lesson ->
        [merge] 合并腾出空间
        [corner] 守住角落
        [chain] 排成一条链
        [pairs] 准备下一次合并
        [row] 锁住一行
        [low] 大方块靠后
        [forced] 别被迫离开
        [buried] 别埋住小方块
        [recover] 夺回角落
        [ahead] 多想一步
        [turn] 转到第二行
        [crowded] 留意新方块
       *[other] 课程
    }
LessonRule =
    { $lesson ->
        [merge] 所有方块都朝你移动的方向滑动，两个相同的会合并。每次合并都腾出一格，所以先找合并。
        [corner] 把最大的方块放进角落，不要走会把它带出来的一步。
        [chain] 从角落起把大方块从大到小排好，它们就能依次合并。
        [pairs] 每一步之前，先找两个能靠在一起的相同方块。
        [row] 让角落所在的一行保持填满且无法合并，就能沿着它自由移动。
        [low] 让大方块靠近角落所在的一行，小方块放在它们前面。
        [forced] 如果方块挤成实心的一整块，唯一能走的一步可能让你离开角落。要避免这种形状。
        [buried] 被大方块围住的小方块无法合并。给它留一个空位，或一个相同的邻居。
        [recover] 最大的方块出了角落就立刻回去。如果那个角落被占，就去另一个。
        [ahead] 移动之前，先想象走完后的棋盘。接下来能合并什么？
        [turn] 第一行锁住后，从另一端起在第二行接着排。
        [crowded] 空格很少时，想想新方块会落在哪里，之后是否还能移动。
       *[other] 走一步好棋。
    }
GoalAndProgress = 目标与进步
GoalAfterBest = 自动
ReviewLastGame = 复盘上一局
HabitsNote = 对比最近复盘的 { $count } 局与之前的 { $count } 局。
