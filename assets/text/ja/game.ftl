### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = 上へ動かす
MoveDown = 下へ動かす
MoveLeft = 左へ動かす
MoveRight = 右へ動かす
Undo = 戻す
Redo = やり直す
NewGame = 新しいゲーム
Hint = ヒント
HintEveryMove = 毎手ヒントを表示
RunAi = AIに任せる
StopAi = AIを止める
Review = 振り返り
Records = 記録
PlayOrPause = AIやリプレイの再生・一時停止
Play = プレイ
PlayReplay = 再生
Pause = 一時停止
Step = 1手進める
SidePanels = パネルの表示を切り替える
HidePanels = パネルを隠す
ShowPanels = パネルを表示
LightOrDark = ライト・ダークの切り替え
Mute = サウンドのオン・オフ
SoundOn = サウンドをオン
SoundOff = サウンドをオフ
Help = 遊び方
Confirm = 決定
Back = 前の画面へ
GoToStart = 最初へ
GoToEnd = 最後へ
PreviousGames = 10ゲーム上へ
NextGames = 10ゲーム下へ
Delete = 削除
OpenFile = ファイルを開く
CopyBoard = 盤面をコピー
ZoomIn = 拡大
ZoomOut = 縮小
ResetZoom = 拡大率をリセット
KeepGoing = 続ける
BackToLastGame = 前のゲームに戻る
PlayClassic = クラシックで遊ぶ
PlayDaily = デイリーに挑戦
Share = 共有
GradeMoves = 手を評価する
Settings = 設定
Players = プレイヤー
Online = オンライン
CopyMatchLink = 対戦のリンクをコピー
Rematch = 再戦
BackUp = すべてバックアップ
NameAndKey = { $name }（{ $key }）
PlayItOut = 試してみる
NextMoment = 次の分岐点
Learn = 学ぶ
Analyse = 解析

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }。
Up = 上
Down = 下
Left = 左
Right = 右
UpInSentence = 上
DownInSentence = 下
LeftInSentence = 左
RightInSentence = 右
Done = 完了
Cancel = キャンセル
Save = 保存
Off = オフ
Points = { $score }点
Moves = { $count }手
Games = { $count }ゲーム
Seconds = { $count }秒
Minutes = { $count }分
Hours = { $count }時間
ShortSeconds = { $figure }秒
ShortMinutes = { $count }分
Milliseconds = { $count }ミリ秒
PerSecond = { $figure }/秒
Percent = { $percent }%
EitherLimit = { $first }または{ $second }
Ordinal = { $rank }位
Place = { $players }人中{ Ordinal }
Standing = { $rank }. { $name }
JustNow = たった今
MinutesAgo = { $count }分前
HoursAgo = { $count }時間前
DaysAgo = { $count }日前
YearsAgo = { $count }年前
Today = 今日
Yesterday = 昨日
Date = { $month }{ $number }日
MonthAndYear = { $year }年{ $month }
Month = { $number }月
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
ChartOf = { $name }のグラフ
Dismiss = { $text }閉じる

## Kinds of game

Classic = クラシック
Daily = デイリー
OldDaily = 300手のデイリー
Sprint = スプリント
Challenge = チャレンジ
Race = レース
Match = 対戦
Assisted = アシストあり
Ai = AI
Seeded = シード指定
CustomBoard = カスタム盤面
Continued = 途中から
Practice = 練習
Imported = インポート
Strict = ストイック
SprintMode = { $tile }までスプリント
RaceMode = レース（{ $level }）、{ $limit }
MatchMode = 対戦、{ $limit }

## The game

Score = スコア
Best = ベスト
BestWithHelp = ベスト*
BestTip = このモードの{ $shape }での自己ベスト
BestWithHelpTip = { $shape }の自己ベストは「戻す」かヒントを使った記録です。使わずに出したベストは{ $score }です。
HowToPress = 矢印キーでタイルを動かします。同じタイルは合体します。
HowToSwipe = スワイプでタイルを動かします。同じタイルは合体します。
Goal = { $tile }のタイルを作ろう
MoveNumber = { $moves }手目
SeedNumber = シード { $seed }
StayInThisGame = このゲームを続ける
New = 新規
Stop = 停止
Menu = メニュー
WaysToPlayLine = スプリント、レース、友だち
WaysToPlay = ほかの遊び方
Board = 盤面
OtherBoards = ほかの盤面
StopAiToChangeBoard = 盤面を変えるにはAIを止めてください
Theme = テーマ
OtherThemes = ほかのテーマ
RecentGames = 最近のゲーム
Reached = { $tile }に到達
ResumeGame = 再開：{ $text }
ClassicLine = 自分のゲームに戻る
DailyLine = みんなで同じ問題に挑戦
SprintLine = 最速でタイルを作る
Challenges = チャレンジ
ChallengesLine = 時間か手数に制限あり
RaceTheAi = AIとレース
RaceLine = かんたんから達人まで
Friends = 友だち
FriendsLine = チャレンジと対戦
ReviewLine = このゲームを再生して評価
RecordsLine = ゲームの履歴と統計
Rows = 行
Columns = 列
Seed = シード（任意）
AnyNumber = 好きな数字
SeedAdvice = シードが同じなら、出るタイルも同じです。シードを指定したゲームはベストに数えません。
PlaySize = { $shape }で遊ぶ
GameDeletedElsewhere = このゲームは別のウィンドウか端末で削除されました。
GameFromOtherDevice = 別の端末で遊んでいたゲームです。
GameForked = 1つのゲームが2台の端末で別々に進みました。どちらも記録に残っています。
WhichGame = どちらのゲーム？
VersionsAdvice = このゲームは別のウィンドウか端末で違う進み方をしました。続けるほうを選んでください。もう一方は記録に残ります。
Here = こちら
Elsewhere = 別の場所

## Results

YouWin = クリア！
GoalReached = 目標達成
GameOver = ゲームオーバー
AiReached = AIは{ $tile }に到達
YouReached = { $tile }に到達
NewBest = 自己ベスト更新！
FirstTile = 初めての{ $tile }！
FirstTileOn = { $shape }で初めての{ $tile }！
AiWins = AIの勝ち
Draw = 引き分け
NotQuite = あと少し
OutOfMoves = 手数終了
NoMoveLeft = 動かせません
TimeIsUp = 時間切れ
SprintDone = スプリント完走
Finished = 終了
MatchOver = 対戦終了
Scored = { Points }。
ScoredInTime = { $time }で{ Points }。
ScoredWithin = { $limit }で{ Points }。
ReachedWithAi = { $tile }までの途中でAIが手を進めました。
AgainstAi = あなたは{ Points }、AIは{ $points }点。
AgainstFriend = あなたは{ Points }、友だちは{ $points }点。
NewBestBy = 自己ベストを{ $points }点更新！
ShortOfBest = 自己ベストの{ $best }まであと{ $points }点でした。
EqualsBest = 自己ベストと同点です。
BestSoFar = このモードでの自己ベストです。
SprintResult = { $result }で{ $tile }を作りました。
SprintFailed = { $tile }を作る前に盤面が埋まりました。
FasterBy = 自己ベストを{ $gap }縮めました。
SlowerBy = 自己ベストの{ $result }より{ $gap }遅いタイムです。
FriendsTime = 友だちのタイムは{ $result }です。
ScoredAndWaiting = { Points }。ほかの人はまだプレイ中です。
ScoredAndPlaced = { Points }。{ $place }です。
PracticeCopy = これは練習用のコピーです。結果は変わりません。
PlayAgain = もう一度

## Sharing

ShareGame = 2048（{ $shape }）：{ Points }、最大タイル{ $tile }
ShareDaily = 2048 デイリー { $date }：{ Points }、最大タイル{ $tile }
ShareChallenge = 2048（{ $shape }、{ $limit }）：{ Points }。超えられる？
ShareSprint = 2048（{ $shape }）：{ $result }で{ $tile }を作った！超えられる？
Copied = コピーしました。メッセージに貼り付けてください。
CopyByHandAdvice = クリップボードを使えません。このテキストを選択してコピーしてください。

## Challenges, sprints and races

ContestAdvice = 「戻す」もヒントも使わずに、ハイスコアを目指しましょう。
TimeLimitLine = 時計は最初の一手で動き出し、途中で止まりません。
SprintAdvice = できるだけ速くタイルを作りましょう。{ TimeLimitLine }
MoveLimit = 手数制限
TimeLimit = 時間制限
SecondsField = 秒数
MoreOptions = { $shape }の盤面・その他の設定
Start = スタート
YourBestTime = 自己ベストは{ $result }です。
FirstSprint = { $tile }への初めてのスプリント
Splits = ラップ
SplitAt = { $tile }まで{ $result }
OnThisDevice = この端末のベスト
ToTile = { $tile }まで
MovesLeft =
    { $count ->
       *[other] 残り手数
    }
TimeLeft = 残り時間
TimeAndMovesLeft = 残り時間と手数
ScoreToBeat = 目標 { $score }
TimeToBeat = 目標 { $result }
Easy = かんたん
Medium = ふつう
Hard = むずかしい
Expert = 達人
EasyLine = AIはあなたに合わせてランダムに動きます。
MediumLine = AIは目先の点を取り、先は読みません。
HardLine = AIは盤面をきれいに保ちます。
ExpertLine = AIは数手先まで読みます。
RaceTooLong = レースの手数は1から{ $count }までです。
LevelAi = AI（{ $level }）
AiScore = AIのスコア { $score }
StuckAt = { $moves }手目で手詰まり
AiPlaysOn = AIが残りをプレイ中

## The daily

DailyOf = { $day }のデイリー
DailyAdvice = この盤面から{ $tile }を作りましょう。タイルは全員同じで、最初の挑戦が記録になります。
PracticeAdvice = これは練習です。連続記録やメダルには影響しません。
Streak = { $count }日連続
StreakIs = { Streak }でプレイ中です。
WaitingForYou = 挑戦できます
NextDaily = 次のデイリーは{ $hours }時間{ $minutes }分後です。
NextDailyAt = 次のデイリーは{ $hours }時間{ $minutes }分後、{ $clock }からです。
DailyDone = デイリー完了
HowTheAiDidIt = AIのプレイ
WasBetterThan = { $number }手目：{ $worse }より{ $better }が良い手でした
KeyMove = 勝負を分けた1手
TileInMoves = { Moves }で{ $tile }
WithinMoves = { Moves }以内
LastMoves = { Moves }続ける
DailyPoints = タイルを作ると1,000点で、余分な1手ごとに1点減ります。詰んだ場合は最高500点です。
DailyTarget = 目標
DailyTitle = 2048 デイリー { $date }
NewDailyWaiting = 新しいデイリーがあります
PracticeDone = 練習終了
Practise = 練習する
PractiseAgain = もう一度練習
Result = 結果
Resume = 再開
NotFinished = このデイリーはまだ終わっていません。
DayMissed = このデイリーは未プレイです。同じタイルで練習できます。
PreviousMonth = 前の月
NextMonth = 次の月
Medals = メダル
NextMedal = 次は{ $medal }：{ $text }
StuckAfter = { $moves }手目で盤面が埋まりました。
DailyInProgress = プレイ中
Bronze = ブロンズ
Silver = シルバー
Gold = ゴールド
Diamond = ダイヤ

## Hints and the AI

Thinking = 考え中
OnlyMove = 動かせるのは{ $name }だけ
MoveIsBest = { $name }が最善
AboutLevel = { $first }と{ $second }はほぼ互角
EitherIsFine = { $first }でも{ $second }でもOK
AllButOneAreFine = { $name }以外ならOK
AnyMoveIsFine = どの手でもOK
WouldBeWorse = { $name }は少し劣ります。
OthersAreBlocked = ほかの方向には動かせません。
WouldBeMistake = { $name }は悪手です。
BestOfMoves = 最善
Blocked = 不可
AskAboutHint = ヒントを見ますか？
AskAboutAi = AIに任せますか？
ShowHint = ヒントを見る
HintCost = ヒントを見ると「アシストあり」になります。ベストには*が付き、オンラインのランキングには載りません。
AiCost = AIが動かすと、それ以降の得点はAIのものになり、あなたのベストには数えません。
ConfirmOrCancel = { $text }続けるにはEnter、やめるにはEscapeを押してください。
StrictIsOn = ストイックがオンのため、「戻す」、ヒント、AIは使えません。設定で変更できます。
NoAiWhenStrict = ストイックがオンの間、AIは使えません。
NoAiInContest = このゲームが終わるまでAIは使えません。
AiOptions = AIの速さと深さ
ReplayLastStretch = 終盤を再生する
AiSetback = { $moves }手目の新しいタイルで、危険が{ $before }%から{ $after }%に上がりました。
AiLostBuilding = { $tile }を作る途中で空きがなくなりました。大きなタイルが{ $count }マスを占めていました。
AiTally = { $count }ゲーム中{ $number }回、{ $tile }を作りました。
Fastest = 最速
Steady = 一定
Pace = ペース
LatestMoves = 直近{ Moves }
FreeCells = 空き{ $count }
OneIn = { $count }分の1
Safe = 安全
Crowding = 混み具合
Danger = 詰む危険
AboutToMerge = まもなく一気につながります
MovesToGo = あと約{ Moves }
Building = { $tile }を作成中
Delay = 一定ペースでの間隔
SearchDepth = 探索の深さ
AutoDepth = 自動
Neural = ニューラル
HandTuned = ルールベース
Exact = 厳密解
AiPointsAreItsOwn = AIの得点はあなたの記録になりません。
AiBest = { $shape }でのAIのベストは{ $score }です。
AiPace = { $count }手/秒
AiIsHurried = このブラウザではAIをバックグラウンドで動かせないため、読みが浅くなります。
ExactNote = このサイズは完全に解析済みなので、数値は正確です。
NeuralNote = 数値はニューラルAIの推定です。
HandTunedNote = 数値はルールベースAIのおおまかな推定です。
Outlook = 見通し
ExactOutlook = { $moves }手目：最善を尽くせば平均{ $points }点
NeuralOutlook = { $moves }手目：AIなら{ $points }点前後の見込み
HandTunedOutlook = { $moves }手目：高いほど安全
Coach = コーチ
MovesAreClose = ここではどの手もほぼ同じです。
ChanceNote = 各数値は{ $goal }に届く確率です。 { $skill ->
        [beginner] 計画なしに合体する初心者の場合です。
        [improver] 角を守るがミスも多い中級者の場合です。
       *[strong] ミスの少ない上級者の場合です。
    }
CoachsView = コーチの見方
AisView = AIの見方
Downloading = 必要なデータをダウンロード中：{ $percent }%
DownloadFailed = ダウンロードに失敗しました。接続が必要です。
RetryDownload = 再ダウンロード
TryAgain = 再試行
FallbackAnswer = より強いAIがないため、ルールベースAIのおおまかな答えです。

## Review

BackToGame = ゲームに戻る
MoveOf = { $moves } / { $end }手
Timeline = タイムライン
StepBack = 1手戻る
StepForward = 1手進む
SpeedInMoves = 速さ：毎秒{ Moves }
RealSpeed = 速さ：実際のペース
Real = 実速
ReachedTitle = このゲームは{ $tile }に到達
NothingToReview = 何手か進めてから戻ると、再生と評価ができます。
MovesWereDropped = 空き容量を作るため、このゲームの手順は削除されました。結果は残っています。
GradingCost = ゲームの途中で評価すると「アシストあり」になります。
NoGradesWhenStrict = ストイックがオンの間は、終わったゲームだけ評価できます。
Grading = 評価中
SolvingFirst = コーチがまずこのサイズを解析しています。
AccuracyWasAbout = 正確さは100点中およそ{ $figure }点でした。
NoMoveWasAChoice = 選択の余地がある手はありませんでした。
AllMoves = すべての手の評価
AiChanceOfNextTile = AIが次の大きなタイルを作れる確率
WholeGame = ゲーム全体
NextMistake = 次の悪手
Mistakes = 悪手{ $count }回
StageTo = { $text }まで
AccuracyByStage = 段階ごとの正確さ
BestMove = 最善手
GoodMove = 好手
Inaccuracy = 疑問手
Mistake = 悪手
Blunder = 大悪手
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · この一手
NextMove = 次は{ $number }手目：{ $text }
BackToReview = 振り返りに戻る
ThisGame = このゲーム
ScoreHere = この時点のスコア
TimeHere = この時点のタイム
GoOnPlaying = プレイを続ける
PlayFromHere = ここからプレイ
PlayFromHereLine = 新しいゲームとして。元のゲームはそのままです。
GradingOffer = 勝負を分けた手をコーチが見つけ、理由を説明します。
GoalMade = 目標の{ $goal }を達成しました。
HabitRemains = 前回の課題「{ $name }」は残っています。100手あたり{ $now }回で、前回は{ $before }回でした。
HabitImproved = 前回の課題「{ $name }」は改善しました。100手あたり{ $before }回から{ $now }回です。
OftenWithoutCorner = 32以降、最大のタイルは{ $percent }%の間、角の外にありました。
GoalIsRare = このレベルでは{ $goal }にはほとんど届きません。
StartChance = このレベルで{ $goal }に届く確率は{ $percent }%でした。
ChanceFromStart = この局面から{ $skill ->
        [beginner] 初心者
        [improver] 中級者
       *[strong] 上級者
    }が{ $goal }を作れる確率は{ Percent }です。
PlayedLike =
    { $skill ->
        [beginner] 初心者レベルのプレイでした。
        [improver] 中級者レベルのプレイでした。
       *[strong] 上級者レベルのプレイでした。
    }
CostliestHabit = 最も響いたのは「{ $name }」です。
GoodLuck = 運は良いほうでした。新しいタイルで確率が{ $points }ポイント上がりました。
BadLuck = 運は悪いほうでした。新しいタイルで確率が{ $points }ポイント下がりました。
RatingWas = このゲームの評価は100点中{ $figure }点です。
ChanceOf = { $goal }を作れる確率
ChanceOutlook = { $moves }手目：{ Percent }
MomentOf = { $number } / { $count }
ChanceChange = { $from }% → { $to }%
GameWentOn = 実際の進行：{ $moves }。
PlayOutAdvice = 盤面で{ Moves }動かしましょう。新しいタイルは変わります。実際のゲームより上手にできますか。
MoveWasBest = { $name }は最善でした。
MoveWasFine = { $name }は良い手でした。
MoveWasOnlyOne = { $name }はほかの手と同等でした。
ChanceNow = { $goal }を作れる確率は今{ Percent }です。
TryChances = { $goal }に届く確率は{ $now }%です。実際のゲームではこの時点で{ $before }%でした。
TryWasWorse = 実際のゲームのほうが上手でした。
TryWasAlike = 実際のゲームと同じくらいでした。
TryWasBetter = 実際のゲームより上手にできました。
TakeBack = 1手戻す
KeepAsGame = ゲームとして続ける

## Records

NoGamesYet = 遊んだゲームや開いたゲームは、すべてここに残ります。
Played = 日時
Size = サイズ
Kind = 種類
MovesColumn = 手数
Time = 時間
MovesPerSecond = 手/秒
TopTile = 最大タイル
Accuracy = 正確さ
SortBy = { $name }で並べ替え
GameSummary = { Points }、最大タイル{ $tile }、{ $shape }、{ $kind }
Replay = リプレイ
Export = 書き出す
UndoDelete = 削除を取り消す
Statistics = 統計
NoStatisticsYet = { $shape }のクラシックをアシストなしで遊ぶと、統計が見られます。
NoSuchGames = この種類の{ $shape }のゲームはありません。
GamesPlayed = ゲーム数
BestScore = ベストスコア
AverageScore = 平均スコア
WinRate = クリア率
TopTiles = 最大タイル
ScoreOverTime = スコアの推移
AccuracyOverTime = 正確さの推移
ChartedGames =
    { $count ->
        [1] { $number }ゲーム目：{ $figure }
       *[other] { $number }ゲーム目からの{ $count }ゲーム：平均{ $figure }
    }
Leaderboards = ランキング
NoScoresYet = { $shape }で遊ぶとランキングに載ります。
StarMeansHelp = *は「戻す」かヒントを使ったスコアです。

## Setting up a board

SetUpBoard = 盤面を作る
AnalyseLine = どんな盤面でも手を試せます
Strong = 上級者
Improver = 中級者
Beginner = 初心者
PercentWithMargin = { Percent } ± { $points }
ThenMoves = 続いて{ $moves }
MoveList = { $moves }
PlacingAdvice = マスを選ぶと新しいタイルが移り、もう一度選ぶと4になります。
TableGames = 手は最高得点をめざす厳密な表に従っています。試したゲーム：{ $count }回。
PlayedOutGames = これまでに試したゲーム：{ $count }回。±は誤差の目安です。
PerfectChance = 最善手で{ $goal }を作れる確率
WhoseChance =
    { $level ->
        [beginner] 初心者が{ $goal }を作れる確率
        [improver] 中級者が{ $goal }を作れる確率
        [strong] 上級者が{ $goal }を作れる確率
       *[ai] AIが{ $goal }を作れる確率
    }
NoChancesWhenStrict = ストイック中は、ゲームが終わってから確率が表示されます。
ShowChances = 確率を見る
ChancesCost = この盤面は進行中のゲームのものです。確率を見るとヒント扱いになり、そのゲームは「アシストあり」になります。
NoAnalysisInContest = このゲームが終わるか、別のゲームに切り替えるまで解析できません。
LastOfBoards = テキストには盤面が{ $count }個あります。これは最後の盤面です。
OpenAnother = 盤面を貼り付ける・開く
TooManyPositions = これ以上局面を保存できません。先にどれかを削除してください。
NoSavedPositions = 解析画面で保存した局面がここに並びます。
SavedPositions = 保存した局面
SavedWithName = 「{ $name }」として保存済み
SavePosition = この局面を保存
ThisPosition = この局面
FromMove = { $moves }手目のあと
AsPlayed = 実際のゲーム
YourLines = 試した手順
MovesOffGame = 分岐から{ Moves }
RandomTile = 新しいタイルを引き直す
Edit = 編集
AnalyseFromHere = 別の手を試す、またはここから続ける
PlayThis = これで遊ぶ
Discard = 破棄
Clear = すべて消す
Erase = 消す
DoubleAdvice = ×2では、マスをタップするたびにタイルが倍になります。ここで置くタイルも選べます。
PlaceAdvice = マスを選ぶとこのタイルを置き、もう一度選ぶと消します。
BoardIsStuck = この盤面には動かせる手がありません。

## Files

OpenAndBackUp = 開く・バックアップ
PasteHere = コード、リンク、盤面を貼り付けるか入力
OpenThis = これを開く
WhatCanBeOpened = ゲームファイル、2048verseのリプレイ、オリジナル版のセーブ、スキンを開けます。ゲーム画面に貼り付けることもできます。
DropAdvice = ファイルをドロップしても開けます。
Backup = バックアップ
Restore = 復元
BackupAdvice = 1つのファイルに全プレイヤーのゲームとベスト、設定が入ります。デイリー、チャレンジ、スプリント、レース、対戦は終わるまで含まれません。復元しても今あるゲームは残ります。
GameFile = ゲームファイル
GameFileLine = ゲーム全体。ここでも別の端末でも開けます
VerseReplay = 2048verseのリプレイ（.vrs）
VerseReplayLine = 手順と時間。ほかの2048ツール向け
OurFiles = ゲーム、盤面、バックアップ、スキン
AllFiles = すべてのファイル
WhatWasPasted = 貼り付けたテキスト
SavedAs = { $name }として保存しました。
DownloadBegun = ブラウザが{ $name }をダウンロードしています。
NotOpened = { $name }を開けませんでした：{ $cause }。
CannotOpen = 開けません：{ $cause }。
NotSaved = { $name }を保存できませんでした：{ $cause }。
NotExported = 書き出せませんでした：{ $cause }。
NoFileDialog = ファイル選択画面を開けませんでした。Linuxではxdg-desktop-portalかzenityが必要です。
NoWindow = ゲームのウィンドウを開けません。グラフィックドライバーの更新で直ることがあります。（{ $detail }）
LinkIgnored = リンクを無視しました：{ $cause }。
Restored = { Games }を復元しました。
RestoredFor = { $names }の{ Games }を復元しました。
AlreadyHere = { Games }はすでにあります。
OnlyUntilClosed = これらのゲームはここに保存できません。閉じると消えます。
Storing = 復元中：{ $percent }%。ゲームを閉じないでください。
NotSaving = プレイは続けられますが、ゲームは保存されていません：{ $cause }
ChooseGamesToDelete = 削除するゲームを選ぶ
StorageAtRisk = 1週間アクセスしないと、ブラウザがゲームを削除することがあります。バックアップかインストールで守れます。
AppStartsEmpty = ブラウザで遊んだゲームはブラウザに残っています。引き継ぐには、ブラウザでバックアップし、ここで復元してください。
BackUpBeforeInstalling = 1週間アクセスしないと、ブラウザがゲームを削除することがあります。インストールしたアプリなら残りますが、最初は空です。先にここでバックアップし、アプリで復元してください。
Install = インストール

## The page

PageTitle = 何手でも戻せる、AI付きの2048
PageIntro = 矢印キーかボタンでタイルを動かします。同じタイル2枚は合体して合計の数になります。
CanvasLabel = ゲーム。矢印キーで動かし、Tabでボタンに移動します。

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = ゲームを表示できません。WebGLが必要ですが、このブラウザでは使えないか無効になっています。
LoaderNeedsWasm = WebAssemblyが必要ですが、このブラウザでは使えないか無効になっています。
LoaderFailed = ゲームを読み込めませんでした。接続を確認して再読み込みするか、新しいブラウザをお試しください。
LoaderProgress = 2048を読み込み中

## Settings and help

Language = 言語
LanguageFailed = その言語をダウンロードできませんでした。接続が必要です。
StrictLine = 「戻す」、ヒント、AIなし
ShowClock = 時計を表示
Sound = サウンド
Vibration = 振動
Volume = 音量
SystemTheme = システム
Light = ライト
Dark = ダーク
Neon = ネオン
HighContrast = ハイコントラスト
YourSkin = マイスキン
SkinAdvice = このテーマを書き出し、テキストエディタで色を変えてから読み込んでください。
SkinHardToRead = このスキンでは読みにくい文字があります。page、panel、controlの色ともっと差のある文字色を選んでください。
ExportTheme = テーマを書き出す
LoadSkin = スキンを読み込む
Animation = アニメーション
Fast = 速い
Normal = 標準
Slow = 遅い
Zoom = 拡大率
ZoomLimit = この画面では{ Percent }が上限です。
RulesByKey = 矢印キーを押すと、すべてのタイルがその方向に滑ります。同じタイル2枚がぶつかると1枚になります。
RulesBySwipe = スワイプすると、すべてのタイルがその方向に滑ります。同じタイル2枚がぶつかると1枚になります。
RulesOfWinning = 1手ごとに新しいタイルが現れます。{ $tile }を作ればクリア、何も動かせなくなるとゲームオーバーです。
CornerTip = 最大のタイルは角に置き、その行を埋めておきましょう。
UndoTip = 何手でも戻せます。「戻す」かヒントを使ったベストには*が付きます。
SavingTip = ゲームは自動で保存されるので、いつでも新しく始められます。
Keys = キー
KeysAdvice = 行を選ぶと最初のキーを変更できます。Tabですべての操作に移動できます。
PressNewKey = 割り当てるキーを押してください。
KeyIsKept = そのキーは変更できません。文字、数字、記号、スペースのどれかを押してください。
KeyChanged = 「{ $name }」は{ $key }になりました。
KeyTaken = 「{ $name }」は{ $key }になりました。これまでは「{ $other }」のキーでした。
ResetKeys = すべてのキーをリセット
GamepadAdvice = ゲームパッドでは、十字キーか左スティックで移動、バンパーで戻す・やり直す、Aで決定、Bで前の画面、Xでヒント、Yで振り返り、Startで新しいゲームです。

## Players

Guest = ゲスト
PlayersAdvice = ゲーム、ベスト、デイリーはプレイヤーごとに保存されます。
PlayAs = { $name }でプレイ
SignedInAs = { $name }でログイン中
AddPlayer = プレイヤーを追加
AddYourName = 名前を付ける
ChangeName = 名前を変更
YourName = あなたの名前
Name = 名前
NameStaysHere = 名前はこの端末だけに保存されます。
NameTaken = この端末に同じ名前のプレイヤーがいます。
AddAndSwitch = 追加して切り替える
RemovePlayer = プレイヤーを削除
RemovalWarning = { $name }を、{ Games }の記録、ベスト、デイリーとともにこの端末から削除します。元には戻せません。
AccountStays = { $server }のアカウントは残ります。
UnsentIsLost = 未送信のデータは失われます。
Remove = 削除

## Online play

SendChallenge = チャレンジを送る
SendChallengeLine = プレイして共有すると、友だちも同じタイルで遊べます。
EnterCode = 友だちのコードを入力
EnterCodeLine = チャレンジ、スプリント、対戦のリンク
PlayMatch = 対戦する
PlayMatchLine = オンラインで最大8人
OffersMatches = 友だちと対戦できます。
OffersLeaderboards = ランキングに参加できます。
OffersCloud = どの端末でも続きを遊べます。
ServerAddress = サーバーのアドレス
WhereToGetServer = twenty48のサーバーを運営している友だちにアドレスを聞くか、対戦のリンクを開いてください。接続するまで何も送信されません。
ChangingServerSignsOut = 別のサーバーに接続すると、{ $server }からログアウトします。
Connect = 接続
OneMoment = お待ちください
SignIn = ログイン
Register = 新規登録
CreateAccount = アカウントを作成
Password = パスワード
PasswordAgain = パスワード（確認）
PasswordAdvice = 8文字以上にしてください。リセットできるのはサーバーの運営者だけなので、大切に保管してください。
PasswordsDiffer = 2つのパスワードが一致しません。
NotEncrypted = この接続は暗号化されていません。ほかで使っていないパスワードにしてください。
AccountsAreApart = この端末では、{ $server }のアカウントごとにゲームが分かれます。
LeaveServer = サーバーから離れる
ResultsWaitForSignIn = { $name }が再ログインすると、{ $count }件の結果が送信されます。
BringGames = { $account }でログインしました。この端末には{ $name }の記録が{ Games }あります。アカウントに追加しますか？
BringGamesAdvice = ベストとデイリーも引き継ぎます。分けておくと、{ $name }は別のプレイヤーのままです。
KeepThemApart = 分けておく
AddThem = 追加する
SignedOut = 未ログイン
Connecting = 接続中
Connected = 接続済み
Offline = オフライン
NotSavingOnline = 保存停止中
ConnectingTo = { $server }に接続しています。
ConnectedTo = { $server }に接続しました。
OfflineBecause = オフラインです。{ $cause }
CloudUpToDate = クラウドセーブは最新です。
CloudWaits = ゲームはあとで送信されます。
CloudSaving = ゲームをクラウドに保存しています。
CloudPaused = { $cause }それまでは何も送信されません。
NotInCloud = クラウドに未保存：{ Games }
CloudFull = { $cause }一部のゲームはこの端末にしかありません。
CloudNeedsNewerRelease = クラウドセーブには新しいバージョンが必要です。
ResultsUnsent = { $count }件の結果がランキング登録待ちです。
Account = アカウント
ChangePassword = パスワードを変更
CurrentPassword = 現在のパスワード
NewPassword = 新しいパスワード
NewPasswordAgain = 新しいパスワード（確認）
OtherDevicesSignOut = ほかの端末では再ログインが必要になります。
PasswordChanged = パスワードを変更し、ほかの端末をログアウトしました。
ExportMyData = データを書き出す
DeleteAccount = アカウントを削除
DeletionWarning = 名前、結果、クラウドセーブ、対戦の順位は完全に削除されます。この端末のゲームは残ります。
DeleteMyAccount = アカウントを削除する
AccountDeleted = アカウントを削除しました。この端末のゲームは残ります。
SignOut = ログアウト
NoLongerSignedIn = ログアウトしています。続けるには再ログインしてください。
SignInExpired = ログアウトされました。最新のゲームと結果を送るには再ログインしてください。
SignInEnded = サーバーの応答前にログアウトされました。
NotOurServer = そのアドレスはtwenty48のサーバーではないようです。
ServerUnreachable = サーバーに接続できません。
ServerDown = サーバーが停止しています。
ForPlayer = { $name }へ：{ $text }
OnlineLeaderboards = オンラインランキング
AllTime = 全期間
Loading = 読み込み中
NobodyRankedYet = まだ誰の結果もありません。ログインして、「戻す」もヒントも使わずにゲームを終えましょう。
PickOneToWatch = { $count }人。選ぶとその人のゲームを見られます。
Previous = 前へ
Next = 次へ
WatchingGame = { $name }はこのゲームで{ Points }を取りました。
Ranked = ランキング対象
RankedAt = ランキング{ Ordinal }
NotRankedYet = 登録待ち
Unranked = ランキング対象外
RankedBest = { Points }。{ $shape }の{ $mode }で{ Place }です。
RankedBelowBest = { Points }を登録しました。自己ベストは{ $shape }の{ $mode }で{ Place }です。
NotRanked = { $shape }の{ $mode }の結果は登録されませんでした。{ $cause }
TimedGameUnranked = このゲームはランキング対象外です。時間制限のあるゲームはオンラインで始める必要があります。
HelpUnranked = アシストを使ったため、このゲームはランキング対象外になりました。

## Matches

Matches = 対戦
NewMatch = 新しい対戦
JoinMatch = 対戦に参加
MatchTerms = 2〜8人が同じタイルで、同時または1週間以内にプレイします。
CodeOrLink = コードかリンク
Join = 参加
Create = 作成
YourMatches = あなたの対戦
MatchesNotListed = 対戦の一覧を取得できません。{ $cause }
Waiting = 待機中
YourTurn = あなたの番
InvitedAndJoining = 対戦{ $code }に招待されています。サーバーが応答しだい参加します。
InvitedToSignIn = 対戦{ $code }に招待されています。参加するにはログインしてください。
Decline = 辞退
MatchCode = 対戦 { $code }
Standings = 順位
CopyLink = リンクをコピー
StopHere = ここでやめる
StopWarning = スコアはこのまま確定し、これ以上は動かせません。
EndMyGame = ゲームを終える
SignInForStandings = ほかの人を見るには、この対戦に参加したプレイヤーでログインしてください。
MatchOffline = オフラインです。手順は保存され、あとで送信されます。
InviteFriends = 友だちにリンクかコードを送りましょう。待たずに始められます。
MatchAdvice = 全員が同じタイルです。終えるとほかの人の盤面が見られます。
WaitingForOthers = ほかの人はまだプレイ中です。
FinalStandings = 順位が確定しました。
RematchIsOn = 再戦が始まりました。
RematchOffered = { RematchIsOn }「再戦」を押すと参加できます。
FriendJoined = { $name }が参加しました。
EveryoneFinished = 全員が終えました。
BoardOf = { $name }の盤面

## Screen readers

EmptyCell = 空
CellAt = { $row }行{ $column }列：{ $text }
SaySummary = スコア{ $score }、{ $moves }手目、最大タイル{ $tile }。
SayBest = ベスト{ $score }。
SayEngine = AI：{ $name }。
SayCountdown = { $text }：{ $figure }。
SayAiScore = { AiScore }。
SayOnline = オンライン：{ $text }。
SayPlayer = { $name }でプレイ中。
SaySeat = { $name }：{ $moves }手目で{ $score }点。
SayMoved = { $direction }に動かしました。
SayMerged = { $row }行{ $column }列で{ $tile }に合体。
SaySpawned = { $row }行{ $column }列に新しい{ $tile }。
SayBlocked = { $direction }には動かせません。
SayUndone = { $direction }への手を戻しました。
SayNewGame = 新しいゲーム、{ $rows }行{ $columns }列、{ $kind }。
SayResumedGame = ゲームを再開、{ $rows }行{ $columns }列、{ $kind }。
SayFollowed = このゲームは別の場所で進められました。
SayKeepGoing = 続けるにはEnterを押してください。
SayAiPlays = AIがプレイ中。
SayAiStopped = AIが止まりました。
SayHint = ヒント：{ $text }。
SayReviewed = 振り返りが終わりました。
SayReplay = リプレイ、{ $end }手中{ $moves }手目。
SayNext = 次：{ $text }。
SayRecords = 記録：{ Games }。
SayEditor = 盤面を作成中。
SayAnalysis = 解析画面。
SayInvited = 対戦に招待されています。参加するにはログインしてください。
SayInvitedLater = 招待された対戦には、まだ参加できません。

## Reasons

WhyCornerLeft = { $worse }だと{ $tile }が角から離れ、そこに新しいタイルが出るおそれがあります。{ $better }なら角に残せます。
WhyCornerMissed = { $better }なら{ $tile }が角に入りますが、{ $worse }では入りません。
WhyRowLoose =
    { $worse }のあとは{ $side ->
        [up] 上の行
        [left] 左の列
        [right] 右の列
       *[down] 下の行
    }がまだ動いてしまいます。{ $better }なら埋まって固定されます。
WhyBuried = { $worse }だと{ $tile }が大きなタイルに囲まれます。{ $better }なら避けられます。
WhyChainBroken = { $worse }だと{ $tile }が{ $larger }から離れます。{ $better }なら隣り合います。
WhyMergeMissed = { $better }なら2枚の{ $tile }が合体します。{ $worse }だと並びが崩れます。
WhyPairMissed = { $better }なら次の手に向けて2枚の{ $tile }が並びますが、{ $worse }では並びません。
WhyForced = { $worse }だと、新しいタイルしだいで{ $tile }を角から動かすしかなくなります。その確率は{ Percent }で、{ $better }ならゼロです。
WhyStuck =
    { $percent ->
        [100] { $worse }だと、どのタイルが出てもゲームオーバーです。
       *[other] { $worse }だと、{ Percent }の確率で次のタイルでゲームオーバーです。
    }{ $better }なら続けられます。
WhyStuckSoon = { $worse }だと、{ $moves }手以内に終わる確率は{ Percent }です。{ $better }なら{ $less }%です。
WhyCrowded = { $worse }だと空きマスは{ $count }つだけです。{ $better }なら{ $more }マス残ります。
NoSimpleReason = 簡単な理由はありませんが、{ $worse }より{ $better }のほうがうまくいきます。
LeavesRow = { $name }なら大きいタイルは動きません。
JoinsChain = { $name }で{ $tile }が{ $larger }の隣に来ます。
LocksRow = { $name }で大きいタイルが端に固定されます。
LinesUpPair = { $name }で{ $tile }が並び、次に合体できます。
MergesPair = { $name }で{ $tile }が合体します。
FreesCells = { $name }で{ $count }組が一度に合体し、空きができます。
ExtendsChain = { $name }で{ $larger }の隣に{ $tile }が合体します。
SetsUpMerge = { $name }で{ $tile }が合体し、続けて合体できる形になります。
TakesCorner = { $name }で{ $tile }が角に入ります。
CornerHabit = 角を空ける
RowHabit = 行を固定しない
BuriedHabit = 小さいタイルを埋める
ChainHabit = 連鎖を切る
MergeHabit = 合体を逃す
ForcedHabit = 強制手を招く
RoomHabit = 空きマスをなくす
YouPlayed = あなたの手：{ $name }
BetterIs = より良い手：{ $name }
AfterMove = { $name }のあと

## Learn

LearnLine = レッスンと自分のミス
YourNextLesson = 次のレッスン
YourGoal = 目標：{ $goal }
GoalHeading = 目標
NoProgressYet = 4×4を最後まで遊んで振り返ると、評価が付きます。
LastRating = 最後に振り返ったゲームの評価は{ $figure }です。
RatingRose = 直近{ $count }ゲームの評価は、その前より{ $points }上がりました。
RatingFell = 直近{ $count }ゲームの評価は、その前より{ $points }下がりました。
RatingLevel = 直近{ $count }ゲームの評価は、その前と同じです。
PractiseMistakes = 自分のミスを{ $count }問練習
NextPuzzleDue = 次の問題は{ $day }に出ます。
Lessons = { $tile }への道
StepOf = ステップ { $number } / { $count }
MakeTile = { $tile }を作りましょう。
FindTheMove = ここでのよい手を見つけましょう。
PlayAndReview = 振り返るゲームを遊ぶ
Lesson = レッスン：{ $name }
SkipOpening = 序盤を飛ばす
Drill = 反復練習
ChartedTries = { $number }回目まで：{ Percent }
SuccessOverTime = 成功率の推移（直近10回ごと）
You = あなた
FromTheSameStarts = 同じ局面からの成功率
MistakesBecamePuzzles = { $count }個の悪手を問題に加えました。
NoClearMistake = はっきりした悪手は見つかりませんでした。
GradeEachMove = 1手ごとに評価する
GiveUp = この挑戦をあきらめる
MadeInMoves = { Moves }で{ $tile }を作りました。
DrillTask = ここから{ $tile }を作りましょう。手は戻せません。
DrillThis = この盤面を練習する
MakeGoal = { $tile }を作ろう
LastStepsTo = { $tile }への最後の詰め
DrillsAdvice = 毎回、目標の約100手前から始まり、新しいタイルは変わります。
DrillsLine = 2048から32768まで、または自分の局面
Drills = 終盤の反復練習
SkipOpeningLine = このタイルがある盤面から始めます。ベストには数えません。
Rating = 評価
RatingOverTime = 評価の推移
HabitsPerHundred = 100手あたりのミス
HabitChange = { $before } → { $now }
Puzzle = 問題
PuzzlesLeft = 残り{ $count }問
PuzzleTask = あなたのゲームからの問題です。良い手を見つけましょう。
RightMove = 正解、{ $name }です。
NotThatMove = その手ではありません。より良い手を指すと先に進めます。
PuzzleReturns = { $day }にもう一度出ます。
PuzzleSolved = この問題は卒業です。
ChallengeMoves = 残り{ Moves }
ChallengeWon = お見事！レッスン完了です。
ChallengeLost = 今回はうまくいきませんでした。
StartAgain = 最初から
LessonTitle =
    { $lesson ->
        [merge] 合体で空きを作る
        [corner] 角を守る
        [chain] 列をつなぐ
        [pairs] 次の合体を準備する
        [row] 行を固定する
        [low] 大きいタイルは奥へ
        [forced] 動かされない形
        [buried] 小さいタイルを埋めない
        [recover] 角を取り戻す
        [ahead] 1手先を読む
        [turn] 2行目へ折り返す
        [crowded] 新しいタイルに備える
       *[other] レッスン
    }
LessonRule =
    { $lesson ->
        [merge] 動かした方向に全タイルが滑り、同じ数の2つが合体します。合体するとマスが空くので、まず合体を探しましょう。
        [corner] 最大のタイルを角に置き、そこから出す手は避けましょう。
        [chain] 大きいタイルを角から大きい順に並べましょう。次々に合体できます。
        [pairs] 動かす前に、隣に並べられる同じ数のタイルを探しましょう。
        [row] 角の行を、合体できない形で埋めておきましょう。その行に沿って自由に動かせます。
        [low] 大きいタイルは角の行の近くに、小さいタイルはその手前に置きましょう。
        [forced] タイルがすき間なく固まると、角を離れる手しか残らないことがあります。その形を避けましょう。
        [buried] 大きいタイルに囲まれた小さいタイルは合体できません。空きマスか同じ数を隣に残しましょう。
        [recover] 最大のタイルが角を出たら、すぐ戻しましょう。角がふさがったら、別の角を目指します。
        [ahead] 動かす前に、その後の盤面を思い浮かべましょう。次に何が合体できますか。
        [turn] 1行目が固定できたら、反対の端から2行目に続けましょう。
        [crowded] 空きが少ないときは、新しいタイルの出る場所と、その後に動けるかを考えましょう。
       *[other] よい手を選びましょう。
    }
GoalAndProgress = 目標と上達
GoalAfterBest = 自動
ReviewLastGame = 前回のゲームを振り返る
HabitsNote = 振り返った直近{ $count }ゲームと、その前の{ $count }ゲームの比較です。
