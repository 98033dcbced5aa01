### The game's words. Each id is a variant of `Text` in `src/text/messages.rs`, which gives the
### types of its variables.

## Commands

MoveUp = Move up
MoveDown = Move down
MoveLeft = Move left
MoveRight = Move right
Undo = Undo
Redo = Redo
NewGame = New game
Hint = Hint
HintEveryMove = Hint at every move
RunAi = Run AI
StopAi = Stop AI
Review = Review
Records = Records
PlayOrPause = Play or pause the AI or a replay
Play = Play
PlayReplay = Play
Pause = Pause
Step = One move
SidePanels = Hide or show the panels
HidePanels = Hide the panels
ShowPanels = Show the panels
LightOrDark = Light or dark
Mute = Sound on or off
SoundOn = Turn sound on
SoundOff = Turn sound off
Help = How to play
Confirm = Confirm
Back = Back
GoToStart = Go to the start
GoToEnd = Go to the end
PreviousGames = Ten games up
NextGames = Ten games down
Delete = Delete
OpenFile = Open a file
CopyBoard = Copy this board
ZoomIn = Zoom in
ZoomOut = Zoom out
ResetZoom = Reset the zoom
KeepGoing = Keep going
BackToLastGame = Back to last game
PlayClassic = Play classic
PlayDaily = Play the daily
Share = Share
GradeMoves = Grade my moves
Settings = Settings
Players = Players
Online = Online
CopyMatchLink = Copy the match's link
Rematch = Rematch
BackUp = Back up everything
NameAndKey = { $name } ({ $key })
PlayItOut = Play it out
NextMoment = Next turning point
Learn = Learn
Analyse = Analyse

## Words and figures

# A text that was put together from others, or that came from the server.
Verbatim = { $text }
Because = { $cause }
Sentence = { $text }.
Up = Up
Down = Down
Left = Left
Right = Right
UpInSentence = up
DownInSentence = down
LeftInSentence = left
RightInSentence = right
Done = Done
Cancel = Cancel
Save = Save
Off = Off
Points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
Moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
Games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
Seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
Minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
Hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
ShortSeconds = { $figure } s
ShortMinutes = { $count } min
Milliseconds = { $count } ms
PerSecond = { $figure }/s
Percent = { $percent }%
EitherLimit = { $first } or { $second }
Ordinal =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    }
Place = { Ordinal } of { $players }
Standing = { $rank }. { $name }
JustNow = Just now
MinutesAgo = { $count } min ago
HoursAgo = { $count } h ago
DaysAgo =
    { $count ->
        [one] A day ago
       *[other] { $count } days ago
    }
YearsAgo =
    { $count ->
        [one] { $count } year ago
       *[other] { $count } years ago
    }
Today = Today
Yesterday = Yesterday
Date = { $number } { $month }
MonthAndYear = { $month } { $year }
Month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# The form that `Date` takes.
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
ChartOf = { $name } chart
Dismiss = { $text } Dismiss

## Kinds of game

Classic = Classic
Daily = Daily
OldDaily = Daily of 300 moves
Sprint = Sprint
Challenge = Challenge
Race = Race
Match = Match
Assisted = Assisted
Ai = AI
Seeded = Seeded
CustomBoard = Custom board
Continued = Continued
Practice = Practice
Imported = Imported
Strict = Strict
SprintMode = Sprint to { $tile }
RaceMode = { $level } race, { $limit }
MatchMode = Match, { $limit }

## The game

Score = Score
Best = Best
BestWithHelp = Best*
BestTip = Your best on { $shape } in this mode
BestWithHelpTip = Your best on { $shape } was set with undo or hints. Your best without them is { $score }.
HowToPress = Press an arrow key to slide the tiles. Equal tiles merge.
HowToSwipe = Swipe to slide the tiles. Equal tiles merge.
Goal = Make a { $tile } tile
MoveNumber = Move { $moves }
SeedNumber = seed { $seed }
StayInThisGame = Stay in this game
New = New
Stop = Stop
Menu = Menu
WaysToPlayLine = Sprints, races and friends
WaysToPlay = More ways to play
Board = Board
OtherBoards = Other boards
StopAiToChangeBoard = Stop the AI to change the board
Theme = Theme
OtherThemes = Other themes
RecentGames = Recent games
Reached = Reached { $tile }
ResumeGame = Resume: { $text }
ClassicLine = Back to your game
DailyLine = One puzzle for everyone
SprintLine = The fastest to a tile
Challenges = Challenges
ChallengesLine = A time or move limit
RaceTheAi = Race the AI
RaceLine = From Easy to Expert
Friends = Friends
FriendsLine = Challenges and matches
ReviewLine = Replay and grade this game
RecordsLine = Your games and statistics
Rows = Rows
Columns = Columns
Seed = Seed (optional)
AnyNumber = Any number
SeedAdvice = The same seed always gives the same tiles. A game with a seed can't set a best.
PlaySize = Play { $shape }
GameDeletedElsewhere = This game was deleted in another window or on another device.
GameFromOtherDevice = This is the game from your other device.
GameForked = A game went on differently on two devices. Both are in your records.
WhichGame = Which game?
VersionsAdvice = This game went on differently in another window or on another device. Pick the one to play. The other stays in your records.
Here = Here
Elsewhere = Elsewhere

## Results

YouWin = You win!
GoalReached = Goal reached
GameOver = Game over
AiReached = The AI reached { $tile }
YouReached = You reached { $tile }
NewBest = New best!
FirstTile = Your first { $tile }!
FirstTileOn = Your first { $tile } on { $shape }!
AiWins = The AI wins
Draw = A draw
NotQuite = Not quite
OutOfMoves = Out of moves
NoMoveLeft = No move left
TimeIsUp = Time's up
SprintDone = Sprint done
Finished = Finished
MatchOver = Match over
Scored = { Points }.
ScoredInTime = { Points } in { $time }.
ScoredWithin = { Points } in { $limit }.
ReachedWithAi = The AI made moves on the way to { $tile }.
AgainstAi = { Points } to the AI's { $points }.
AgainstFriend = { Points } to your friend's { $points }.
NewBestBy = That is a new best, by { $points }!
ShortOfBest = That is { $points } short of your best, { $best }.
EqualsBest = That equals your best.
BestSoFar = That is your best so far in this mode.
SprintResult = You made { $tile } in { $result }.
SprintFailed = The board filled up before you made { $tile }.
FasterBy = That beats your best by { $gap }.
SlowerBy = That is { $gap } behind your best, { $result }.
FriendsTime = Your friend took { $result }.
ScoredAndWaiting = { Points }. The others are still playing.
ScoredAndPlaced = { Points }. You are { $place }.
PracticeCopy = This is a practice copy. Your result stands.
PlayAgain = Play again

## Sharing

ShareGame = 2048, { $shape }: { Points }, top tile { $tile }
ShareDaily = 2048 daily { $date }: { Points }, top tile { $tile }
ShareChallenge = 2048, { $shape }, { $limit }: { Points }. Can you beat that?
ShareSprint = 2048, { $shape }: I made { $tile } in { $result }. Can you beat that?
Copied = Copied. Paste it into a message.
CopyByHandAdvice = The clipboard isn't available. Select this text and copy it.

## Challenges, sprints and races

ContestAdvice = Score as much as you can, without undo or hints.
TimeLimitLine = The clock starts at your first move, and never pauses.
SprintAdvice = Make the tile as fast as you can. The clock starts at your first move, and never pauses.
MoveLimit = Move limit
TimeLimit = Time limit
SecondsField = Seconds
MoreOptions = { $shape } board and more options
Start = Start
YourBestTime = Your best is { $result }.
FirstSprint = Your first sprint to { $tile }
Splits = Splits
SplitAt = { $tile } in { $result }
OnThisDevice = Best on this device
ToTile = to { $tile }
MovesLeft =
    { $count ->
        [one] move left
       *[other] moves left
    }
TimeLeft = time left
TimeAndMovesLeft = time and moves
ScoreToBeat = Beat { $score }
TimeToBeat = Beat { $result }
Easy = Easy
Medium = Medium
Hard = Hard
Expert = Expert
EasyLine = The AI moves when you do, at random.
MediumLine = The AI grabs points, and plans nothing.
HardLine = The AI keeps its board tidy.
ExpertLine = The AI looks several moves ahead.
RaceTooLong = A race can have 1 to { $count } moves.
LevelAi = { $level } AI
AiScore = AI score { $score }
StuckAt = Stuck at move { $moves }
AiPlaysOn = The AI is finishing

## The daily

DailyOf = Daily, { $day }
DailyAdvice = Make { $tile } from this board. Everyone gets the same tiles, and your first try counts.
PracticeAdvice = This is practice. It doesn't change your streak or your medals.
Streak = { $count }-day streak
StreakIs =
    { $count ->
        [one] Your streak is { $count } day.
       *[other] Your streak is { $count } days.
    }
WaitingForYou = Ready
NextDaily = The next daily comes in { $hours } h { $minutes } min.
NextDailyAt = The next daily comes in { $hours } h { $minutes } min, at { $clock }.
DailyDone = Daily done
HowTheAiDidIt = How the AI played it
WasBetterThan = Move { $number }: { $better } was better than { $worse }
KeyMove = The move that mattered most
TileInMoves = { $tile } in { Moves }
WithinMoves = Within { Moves }
LastMoves = Survive { Moves }
DailyPoints = Making the tile gives 1,000 points, less one for each spare move. Getting stuck gives up to 500.
DailyTarget = to make
DailyTitle = 2048 daily { $date }
NewDailyWaiting = A new daily is waiting
PracticeDone = Practice done
Practise = Practise
PractiseAgain = Practise again
Result = Result
Resume = Resume
NotFinished = You haven't finished this daily.
DayMissed = You didn't play this daily. You can still practise on its tiles.
PreviousMonth = Previous month
NextMonth = Next month
Medals = Medals
NextMedal = For { $medal }: { $text }
StuckAfter = The board filled up at move { $moves }.
DailyInProgress = Half played
Bronze = Bronze
Silver = Silver
Gold = Gold
Diamond = Diamond

## Hints and the AI

Thinking = Thinking
OnlyMove = { $name } is the only move
MoveIsBest = { $name } is best
AboutLevel = { $first } and { $second } are about level
EitherIsFine = { $first } or { $second } is fine
AllButOneAreFine = Any move but { $name } is fine
AnyMoveIsFine = Any move is fine
WouldBeWorse = { $name } would be a little worse.
OthersAreBlocked = Nothing can move another way.
WouldBeMistake = { $name } would be a mistake.
BestOfMoves = best
Blocked = blocked
AskAboutHint = Take a hint?
AskAboutAi = Let the AI play?
ShowHint = Show the hint
HintCost = A hint marks this game as assisted. A best that it sets gets a *, and it isn't ranked online.
AiCost = Once the AI moves, this game's further points are the AI's, and can't set your best.
ConfirmOrCancel = { $text } Press Enter to go on, or Escape to cancel.
StrictIsOn = Strict is on, so undo, hints and the AI are off. You can change that in Settings.
NoAiWhenStrict = The AI can't play while Strict is on.
NoAiInContest = The AI can't play until this game is over.
AiOptions = AI speed and depth
ReplayLastStretch = Replay the last stretch
AiSetback = The new tile after move { $moves } raised its danger from { $before }% to { $after }%.
AiLostBuilding = It ran out of room while building { $tile }, with large tiles on { $count } of its cells.
AiTally = It has made { $tile } in { $number } of its { Games }.
Fastest = Fastest
Steady = Steady
Pace = Pace
LatestMoves = Last { Moves }
FreeCells = { $count } free
OneIn = 1 in { $count }
Safe = Safe
Crowding = Crowding
Danger = Danger of losing
AboutToMerge = The whole chain is about to merge
MovesToGo = About { Moves } to go
Building = Building { $tile }
Delay = Time between moves, at a steady pace
SearchDepth = Search depth
AutoDepth = Auto
Neural = Neural
HandTuned = Hand-tuned
Exact = Exact
AiPointsAreItsOwn = The AI's points never count as yours.
AiBest = The AI's best on { $shape } is { $score }.
AiPace = { $count } moves/s
AiIsHurried = This browser can't run the AI in the background, so it looks less far ahead.
ExactNote = These figures are exact, since this board size is solved.
NeuralNote = These figures are the neural AI's estimates.
HandTunedNote = These figures are the hand-tuned AI's rough estimates.
Outlook = Outlook
ExactOutlook = Move { $moves }: perfect play would end at { $points } on average
NeuralOutlook = Move { $moves }: the AI would expect to end near { $points }
HandTunedOutlook = Move { $moves }: higher is safer
Coach = Coach
MovesAreClose = The moves are all about as good here.
ChanceNote = Each figure is the chance of { $goal } for { $skill ->
        [beginner] a beginner, who merges without a plan.
        [improver] an improver, who keeps a corner and often slips.
       *[strong] a strong player, who seldom slips.
    }
CoachsView = Coach's view
AisView = AI's view
Downloading = Downloading what this needs: { $percent }%
DownloadFailed = The download failed. It needs a connection.
RetryDownload = Download again
TryAgain = Try again
FallbackAnswer = This is the hand-tuned AI's rough answer, since the better one isn't here.

## Review

BackToGame = Back to the game
MoveOf = Move { $moves } of { $end }
Timeline = Timeline
StepBack = Step back
StepForward = Step forward
SpeedInMoves = Speed: { $count } moves a second
RealSpeed = Speed: as it was played
Real = Real
ReachedTitle = This game reached { $tile }
NothingToReview = Make a few moves, and then come back to replay and grade them.
MovesWereDropped = This game's moves were removed to free up storage. Its result is kept.
GradingCost = This game isn't over, so grading it marks it as assisted.
NoGradesWhenStrict = While Strict is on, a game can be graded once it is over.
Grading = Grading
SolvingFirst = The coach is solving this board size first.
AccuracyWasAbout = Accuracy was about { $figure } out of 100.
NoMoveWasAChoice = No move was a real choice.
AllMoves = Grades of all moves
AiChanceOfNextTile = The AI's chance of the next large tile
WholeGame = The whole game
NextMistake = Next mistake
Mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
StageTo = To { $text }
AccuracyByStage = Accuracy by stage
BestMove = Best
GoodMove = Good
Inaccuracy = Inaccuracy
Mistake = Mistake
Blunder = Blunder
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · No choice
NextMove = Next is move { $number }: { $text }
BackToReview = Back to the review
ThisGame = This game
ScoreHere = Score at this move
TimeHere = Time at this move
GoOnPlaying = Go on playing
PlayFromHere = Play from here
PlayFromHereLine = As a new game. This one stays as it is.
GradingOffer = The coach finds the moves that decided this game, and says why.
GoalMade = You made your goal of { $goal }.
HabitRemains = Last time's habit, { $name }, is still there: { $now } moves in 100, against { $before }.
HabitImproved = You did better at last time's habit, { $name }: { $now } moves in 100, down from { $before }.
OftenWithoutCorner = From 32 on, your largest tile was outside a corner { $percent }% of the time.
GoalIsRare = At that level, { $goal } hardly ever comes.
StartChance = At that level, the chance of { $goal } was { $percent }%.
ChanceFromStart = From this start, { $skill ->
        [beginner] a beginner
        [improver] an improver
       *[strong] a strong player
    } makes { $goal } in { Percent } of games.
PlayedLike =
    { $skill ->
        [beginner] You played like a beginner.
        [improver] You played like an improver.
       *[strong] You played like a strong player.
    }
CostliestHabit = What cost you most was { $name }.
GoodLuck = You were lucky: the new tiles added { $points } points to your chance.
BadLuck = You were unlucky: the new tiles took { $points } points off your chance.
RatingWas = The game rates { $figure } out of 100.
ChanceOf = Your chance of { $goal }
ChanceOutlook = Move { $moves }: { $percent }%
MomentOf = { $number } of { $count }
ChanceChange = { $from }% → { $to }%
GameWentOn = The game went on: { $moves }.
PlayOutAdvice = Make your moves on the board: { Moves }, with other new tiles. Can you do better than in your game?
MoveWasBest = { $name } was best.
MoveWasFine = { $name } was fine.
MoveWasOnlyOne = { $name } was as good as any.
ChanceNow = Your chance of { $goal } is now { $percent }%.
TryChances = Your chance of { $goal } is { $now }%. In the game it was { $before }% by now.
TryWasWorse = Your game went better than this try.
TryWasAlike = You did about as well as in your game.
TryWasBetter = You did better than in your game.
TakeBack = Take back
KeepAsGame = Go on as a game

## Records

NoGamesYet = Every game that you play or open is kept here.
Played = Played
Size = Size
Kind = Kind
MovesColumn = Moves
Time = Time
MovesPerSecond = Moves/s
TopTile = Top tile
Accuracy = Accuracy
SortBy = Sort by { $name }
GameSummary = { Points }, top tile { $tile }, { $shape }, { $kind }
Replay = Replay
Export = Export
UndoDelete = Undo delete
Statistics = Statistics
NoStatisticsYet = Play a classic { $shape } game without help to see your statistics.
NoSuchGames = You have no { $shape } games of this kind.
GamesPlayed = Games
BestScore = Best score
AverageScore = Average final score
WinRate = Games won
TopTiles = Top tiles
ScoreOverTime = Score over time
AccuracyOverTime = Accuracy over time
ChartedGames =
    { $count ->
        [one] Game { $number }: { $figure }
       *[other] { $count } games from game { $number }: { $figure } on average
    }
Leaderboards = Leaderboards
NoScoresYet = Play a { $shape } game to get on the leaderboard.
StarMeansHelp = A * marks a score that was set with undo or hints.

## Setting up a board

SetUpBoard = Set up a board
AnalyseLine = Try moves on any board
Strong = Strong
Improver = Improver
Beginner = Beginner
PercentWithMargin = { Percent } ± { $points }
ThenMoves = then { $moves }
MoveList = { $moves }
PlacingAdvice = Choose a cell to put the new tile there, and again for a 4.
TableGames = The moves come from an exact table of the highest scores. Games played out with it: { $count }.
PlayedOutGames = Games played out so far: { $count }. The ± is how far off a figure may be.
PerfectChance = The chance of { $goal } with perfect play
WhoseChance =
    { $level ->
        [beginner] A beginner's chance of { $goal }
        [improver] An improver's chance of { $goal }
        [strong] A strong player's chance of { $goal }
       *[ai] The AI's chance of { $goal }
    }
NoChancesWhenStrict = While Strict is on, a game's chances show once it is over.
ShowChances = Show the chances
ChancesCost = This board is from a game that isn't over. Its chances count as a hint, and mark that game as assisted.
NoAnalysisInContest = Boards can't be analysed until this game is over, or you switch to another.
LastOfBoards = The text has { $count } boards. This is the last.
OpenAnother = Paste or open a board
TooManyPositions = There is no room for another position. Remove one first.
NoSavedPositions = Positions that you save on the analysis board are listed here.
SavedPositions = Saved positions
SavedWithName = Saved as “{ $name }”
SavePosition = Save this position
ThisPosition = This position
FromMove = After move { $moves }
AsPlayed = The game as it was played
YourLines = Your lines
MovesOffGame = { Moves } off the game
RandomTile = Another random tile
Edit = Edit
AnalyseFromHere = Try other moves, or play on from here
PlayThis = Play this
Discard = Discard
Clear = Clear
Erase = Erase
DoubleAdvice = With ×2, each tap on a cell doubles its tile. Or pick a tile here to place it.
PlaceAdvice = Choose a cell to place this tile, and again to empty it.
BoardIsStuck = No move is left on this board.

## Files

OpenAndBackUp = Open and back up
PasteHere = Paste or type a code, a link or a board
OpenThis = Open this
WhatCanBeOpened = You can open a game file, a 2048verse replay, the original game's save or a skin. You can also paste one on the game.
DropAdvice = Dropping a file on the game opens it too.
Backup = Backup
Restore = Restore
BackupAdvice = One file holds every player's games and bests, and the settings. Dailies, challenges, sprints, races and matches are left out until they are over. Restoring keeps the games that are already here.
GameFile = Game file
GameFileLine = The whole game, to open here or on another device
VerseReplay = 2048verse replay (.vrs)
VerseReplayLine = The moves and their times, for other 2048 tools
OurFiles = Games, boards, backups and skins
AllFiles = All files
WhatWasPasted = The pasted text
SavedAs = Saved as { $name }.
DownloadBegun = Your browser is downloading { $name }.
NotOpened = { $name } was not opened: { $cause }.
CannotOpen = That can't be opened: { $cause }.
NotSaved = { $name } was not saved: { $cause }.
NotExported = Nothing was exported: { $cause }.
NoFileDialog = No file dialog opened. On Linux that needs xdg-desktop-portal or zenity.
NoWindow = The game's window can't be opened. A newer graphics driver may help. ({ $detail })
LinkIgnored = The link was ignored: { $cause }.
Restored = Restored { Games }.
RestoredFor = Restored { Games } for { $names }.
AlreadyHere = Here already: { Games }.
OnlyUntilClosed = These games can't be saved here. They stay only until you close the game.
Storing = Restoring: { $percent }%. Keep the game open.
NotSaving = You can play on, but your games are not being saved: { $cause }
ChooseGamesToDelete = Choose games to delete
StorageAtRisk = This browser may delete your games if you stay away for a week. A backup keeps them safe, and so does installing the game.
AppStartsEmpty = Games that you played in the browser are still there. To bring them along, back up in the browser and restore that file here.
BackUpBeforeInstalling = This browser may delete your games if you stay away for a week. The installed app keeps games, but starts empty. So back up here first, and restore that file in the app.
Install = Install

## The page

PageTitle = 2048 with unlimited undo and an AI
PageIntro = Slide the tiles with the arrow keys or the buttons. Two equal tiles merge into their sum.
CanvasLabel = Game. Arrow keys move. Tab leads to the buttons.

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = The game can't draw here. It needs WebGL, which this browser lacks or has switched off.
LoaderNeedsWasm = The game needs WebAssembly, which this browser lacks or has switched off.
LoaderFailed = The game couldn't be loaded. Check your connection and reload, or try a newer browser.
LoaderProgress = Loading 2048

## Settings and help

Language = Language
LanguageFailed = That language couldn't be downloaded. It needs a connection.
StrictLine = No undo, hints or AI
ShowClock = Show the clock
Sound = Sound
Vibration = Vibration
Volume = Volume
SystemTheme = System
Light = Light
Dark = Dark
Neon = Neon
HighContrast = High contrast
YourSkin = Your skin
SkinAdvice = Export this theme, change its colours in a text editor, and load the file.
SkinHardToRead = Some text is hard to read in this skin. Choose text colours that stand out more from its page, panel and control colours.
ExportTheme = Export the theme
LoadSkin = Load a skin
Animation = Animation
Fast = Fast
Normal = Normal
Slow = Slow
Zoom = Zoom
ZoomLimit = This screen has room for { $percent }% at most.
RulesByKey = Press an arrow key, and every tile slides that way. Two equal tiles that meet merge into one.
RulesBySwipe = Swipe, and every tile slides that way. Two equal tiles that meet merge into one.
RulesOfWinning = A new tile appears after each move. Make a { $tile } tile to win. The game is over when nothing can move.
CornerTip = Keep your largest tile in a corner, and fill the row that it is in.
UndoTip = You can undo any number of moves. A best that was set with undo or hints gets a *.
SavingTip = Every game is saved as you play, so you can start a new one at any time.
Keys = Keys
KeysAdvice = Choose a line to change its first key. Tab reaches every control.
PressNewKey = Press the key that you want for this.
KeyIsKept = That key can't be changed. Press a letter, a digit, a symbol or Space.
KeyChanged = { $name } is now { $key }.
KeyTaken = { $name } is now { $key }, which was a key for { $other }.
ResetKeys = Reset all keys
GamepadAdvice = On a gamepad, the cross or the left stick moves, the bumpers undo and redo, A confirms, B goes back, X gives a hint, Y opens the review, and Start begins a new game.

## Players

Guest = Guest
PlayersAdvice = Each player has their own games, bests and dailies.
PlayAs = Play as { $name }
SignedInAs = Signed in as { $name }
AddPlayer = Add a player
AddYourName = Add your name
ChangeName = Change your name
YourName = Your name
Name = Name
NameStaysHere = The name stays on this device.
NameTaken = Another player on this device has that name.
AddAndSwitch = Add and switch
RemovePlayer = Remove this player
RemovalWarning = This deletes { $name } from this device, with their { Games }, bests and dailies. It can't be undone.
AccountStays = Their account on { $server } stays.
UnsentIsLost = What hasn't been sent there yet is lost.
Remove = Remove

## Online play

SendChallenge = Send a challenge
SendChallengeLine = Play one, then share it. Your friend gets the same tiles.
EnterCode = Enter a friend's code
EnterCodeLine = A challenge, a sprint or a match's link
PlayMatch = Play a match
PlayMatchLine = Up to eight friends, online
OffersMatches = Play matches with your friends.
OffersLeaderboards = Get on the leaderboards.
OffersCloud = Have your games on every device.
ServerAddress = Server address
WhereToGetServer = Ask a friend who runs a twenty48 server for its address, or open their link to a match. Nothing is sent until you connect.
ChangingServerSignsOut = Connecting to another server signs you out of { $server }.
Connect = Connect
OneMoment = One moment
SignIn = Sign in
Register = Register
CreateAccount = Create account
Password = Password
PasswordAgain = Password again
PasswordAdvice = Use 8 characters or more. Only whoever runs the server can reset it, so keep it safe.
PasswordsDiffer = The two passwords differ.
NotEncrypted = This connection isn't encrypted. Use a password that you use nowhere else.
AccountsAreApart = Each account on { $server } has its own games on this device.
LeaveServer = Leave this server
ResultsWaitForSignIn =
    { $count ->
        [one] { $count } result will be sent when { $name } signs in again.
       *[other] { $count } results will be sent when { $name } signs in again.
    }
BringGames = You are signed in as { $account }. { $name } has { Games } on this device. Add all that they played to your account?
BringGamesAdvice = Bests and dailies come too. If you keep them apart, { $name } stays a separate player.
KeepThemApart = Keep apart
AddThem = Add to my account
SignedOut = Signed out
Connecting = Connecting
Connected = Connected
Offline = Offline
NotSavingOnline = Not saving
ConnectingTo = Connecting to { $server }.
ConnectedTo = Connected to { $server }.
OfflineBecause = You are offline. { $cause }
CloudUpToDate = Your cloud save is up to date.
CloudWaits = Your games will be sent later.
CloudSaving = Your games are being saved to the cloud.
CloudPaused = { $cause } Until then, nothing is sent.
NotInCloud = Not in the cloud save: { Games }
CloudFull = { $cause } Some games are only on this device.
CloudNeedsNewerRelease = Your cloud save needs a newer release.
ResultsUnsent =
    { $count ->
        [one] { $count } result still to be ranked.
       *[other] { $count } results still to be ranked.
    }
Account = Account
ChangePassword = Change password
CurrentPassword = Current password
NewPassword = New password
NewPasswordAgain = New password again
OtherDevicesSignOut = Your other devices will have to sign in again.
PasswordChanged = Your password is changed, and your other devices are signed out.
ExportMyData = Export my data
DeleteAccount = Delete account
DeletionWarning = Your name, results, cloud save and places in matches are deleted for good. The games on this device stay.
DeleteMyAccount = Delete my account
AccountDeleted = Your account is deleted. The games on this device stay.
SignOut = Sign out
NoLongerSignedIn = You are no longer signed in. Sign in again to go on with this.
SignInExpired = You were signed out. Sign in again to send your latest games and results.
SignInEnded = You were signed out before the server answered.
NotOurServer = That address doesn't answer like a twenty48 server.
ServerUnreachable = The server can't be reached.
ServerDown = The server is down.
ForPlayer = For { $name }: { $text }
OnlineLeaderboards = Online leaderboards
AllTime = All time
Loading = Loading
NobodyRankedYet = Nobody has a result here yet. Finish a game while signed in, without undo or hints.
PickOneToWatch =
    { $count ->
        [one] { $count } player. Pick one to watch their game.
       *[other] { $count } players. Pick one to watch their game.
    }
Previous = Previous
Next = Next
WatchingGame = { $name } scored { Points } in this game.
Ranked = ranked
RankedAt = ranked { Ordinal }
NotRankedYet = not ranked yet
Unranked = unranked
RankedBest = { Points }. You are { Place } in { $shape }, { $mode }.
RankedBelowBest = { Points } entered. Your best is { Place } in { $shape }, { $mode }.
NotRanked = Your result in { $shape }, { $mode } wasn't ranked. { $cause }
TimedGameUnranked = This game is unranked: a timed game must start online.
HelpUnranked = With that help, this game is no longer ranked online.

## Matches

Matches = Matches
NewMatch = New match
JoinMatch = Join a match
MatchTerms = Two to eight friends get the same tiles, and play at once or within a week.
CodeOrLink = Its code or link
Join = Join
Create = Create
YourMatches = Your matches
MatchesNotListed = Your matches can't be listed. { $cause }
Waiting = Waiting
YourTurn = To play
InvitedAndJoining = You are invited to the match { $code }. You will join as soon as the server answers.
InvitedToSignIn = You are invited to the match { $code }. Sign in to join it.
Decline = Decline
MatchCode = Match { $code }
Standings = Standings
CopyLink = Copy link
StopHere = Stop here
StopWarning = Your score stands as it is, and you can make no more moves.
EndMyGame = End my game
SignInForStandings = Sign in as the player who joined this match to see the others.
MatchOffline = You are offline. Your moves are kept, and will be sent later.
InviteFriends = Send your friends the link or the code. You don't have to wait for them.
MatchAdvice = Everyone has the same tiles. You see the others' boards once you have finished.
WaitingForOthers = The others are still playing.
FinalStandings = These standings are final.
RematchIsOn = A rematch has begun.
RematchOffered = A rematch has begun. Press Rematch to join.
FriendJoined = { $name } has joined.
EveryoneFinished = Everyone has finished.
BoardOf = { $name }'s board

## Screen readers

EmptyCell = empty
CellAt = Row { $row }, column { $column }: { $text }
SaySummary = Score { $score }, move { $moves }, largest tile { $tile }.
SayBest = Best { $score }.
SayEngine = { $name } engine.
SayCountdown = { $figure } { $text }.
SayAiScore = AI score { $score }.
SayOnline = Online: { $text }.
SayPlayer = Playing as { $name }.
SaySeat = { $name }: { $score } at move { $moves }.
SayMoved = Moved { $direction }.
SayMerged = Merged { $tile } at row { $row }, column { $column }.
SaySpawned = New { $tile } at row { $row }, column { $column }.
SayBlocked = Nothing can move { $direction }.
SayUndone = Undid the move { $direction }.
SayNewGame = New game, { $rows } by { $columns }, { $kind }.
SayResumedGame = Resumed game, { $rows } by { $columns }, { $kind }.
SayFollowed = This game was played on elsewhere.
SayKeepGoing = Press Enter to keep going.
SayAiPlays = The AI is playing.
SayAiStopped = The AI has stopped.
SayHint = Hint: { $text }.
SayReviewed = Review finished.
SayReplay = Replay, move { $moves } of { $end }.
SayNext = Next: { $text }.
SayRecords = Records: { Games }.
SayEditor = Setting up a board.
SayAnalysis = Analysis board.
SayInvited = You are invited to a match. Sign in to join it.
SayInvitedLater = You are invited to a match that can't be joined yet.

## Reasons

WhyCornerLeft = { $worse } moves your { $tile } out of its corner, where a new tile can land. { $better } keeps it there.
WhyCornerMissed = { $better } puts your { $tile } in a corner, and { $worse } doesn't.
WhyRowLoose =
    After { $worse }, your { $side ->
        [up] top row
        [left] left column
        [right] right column
       *[down] bottom row
    } can still slide. { $better } leaves it full and locked.
WhyBuried = After { $worse }, larger tiles shut in your { $tile }. { $better } avoids that.
WhyChainBroken = After { $worse }, your { $tile } is cut off from your { $larger }. After { $better } they touch.
WhyMergeMissed = { $better } merges two { $tile }s. After { $worse } they no longer line up.
WhyPairMissed = { $better } lines up two { $tile }s for the next move, and { $worse } doesn't.
WhyForced = After { $worse }, a new tile may force your { $tile } out of its corner. The risk is { $percent }%, and { $better } has none.
WhyStuck =
    { $percent ->
        [100] { $worse } ends the game, whichever tile comes.
       *[other] After { $worse } the risk is { $percent }% that the next tile ends the game.
    } After { $better } you can go on.
WhyStuckSoon = After { $worse } the risk is { $percent }% that the game ends within { $moves } moves. After { $better } it is { $less }%.
WhyCrowded =
    { $worse } leaves only { $count ->
        [one] one free cell
       *[other] { $count } free cells
    }. { $better } leaves { $more }.
NoSimpleReason = { $better } works out better than { $worse }, though no simple rule says why.
LeavesRow = { $name } leaves your largest tiles where they are.
JoinsChain = { $name } brings your { $tile } next to your { $larger }.
LocksRow = { $name } locks your largest tiles in place along their edge.
LinesUpPair = { $name } lines up two { $tile }s for the next move.
MergesPair = { $name } merges two { $tile }s.
FreesCells = { $name } merges { $count } pairs at once, which makes room.
ExtendsChain = { $name } merges two { $tile }s right beside your { $larger }.
SetsUpMerge = { $name } merges two { $tile }s, and lines the result up with its twin.
TakesCorner = { $name } puts your { $tile } in a corner.
CornerHabit = Leaving the corner open
RowHabit = Leaving the row loose
BuriedHabit = Burying a small tile
ChainHabit = Breaking the chain
MergeHabit = Missing a merge
ForcedHabit = Risking a forced move
RoomHabit = Running out of room
YouPlayed = You played { $name }
BetterIs = Better: { $name }
AfterMove = After { $name }

## Learn

LearnLine = Lessons and your own mistakes
YourNextLesson = Your next lesson
YourGoal = Your goal: { $goal }
GoalHeading = Goal
NoProgressYet = Play a whole 4×4 game and review it to get a rating.
LastRating = Your last reviewed game rates { $figure }.
RatingRose = Your last { $count } games rate { $points } higher than the { $count } before.
RatingFell = Your last { $count } games rate { $points } lower than the { $count } before.
RatingLevel = Your last { $count } games rate the same as the { $count } before.
PractiseMistakes =
    { $count ->
        [one] Practise one of your mistakes
       *[other] Practise { $count } of your mistakes
    }
NextPuzzleDue = Your next puzzle comes back on { $day }.
Lessons = The way to { $tile }
StepOf = Step { $number } of { $count }
MakeTile = Now make { $tile }.
FindTheMove = Find a good move here.
PlayAndReview = Play a game to review
Lesson = Lesson: { $name }
SkipOpening = Skip the opening
Drill = Drill
ChartedTries = Up to try { $number }: { Percent }
SuccessOverTime = Success over time, ten tries at a time
You = You
FromTheSameStarts = Success from the same starts
MistakesBecamePuzzles =
    { $count ->
        [one] This mistake is now a puzzle in Learn.
       *[other] These { $count } mistakes are now puzzles in Learn.
    }
NoClearMistake = The coach found no clear mistake.
GradeEachMove = Grade each move at once
GiveUp = Give up this try
MadeInMoves = You made { $tile } in { Moves }.
DrillTask = Make { $tile } from here. There is no undo.
DrillThis = Drill this board
MakeGoal = Make { $tile }
LastStepsTo = The last steps to { $tile }
DrillsAdvice = Each try starts about a hundred moves before the tile, with new tiles to come.
DrillsLine = From 2048 to 32768, or your own positions
Drills = Endgame drills
SkipOpeningLine = Start from a board that has this tile. It sets no best.
Rating = Rating
RatingOverTime = Rating over time
HabitsPerHundred = Slips in 100 moves
HabitChange = { $before } → { $now }
Puzzle = Puzzle
PuzzlesLeft = { $count } to go
PuzzleTask = This is from one of your games. Find a good move.
RightMove = Yes, { $name }.
NotThatMove = Not that one. Make the better move to go on.
PuzzleReturns = It comes back on { $day }.
PuzzleSolved = You have solved this one for good.
ChallengeMoves =
    { $count ->
        [one] One move left
       *[other] { $count } moves left
    }
ChallengeWon = Well done! That completes the lesson.
ChallengeLost = That didn't work out this time.
StartAgain = Start again
LessonTitle =
    { $lesson ->
        [merge] Merge to make room
        [corner] Keep a corner
        [chain] Build a chain
        [pairs] Set up the next merge
        [row] Lock the row
        [low] Large tiles at the back
        [forced] Never be forced away
        [buried] Don't bury small tiles
        [recover] Get a corner back
        [ahead] Look one move ahead
        [turn] Turn the corner
        [crowded] Mind the new tile
       *[other] Lesson
    }
LessonRule =
    { $lesson ->
        [merge] All tiles slide the way that you move, and two equal ones merge. Each merge frees a cell, so look for one first.
        [corner] Put your largest tile in a corner, and make no move that takes it out.
        [chain] Line up your large tiles from the corner, each beside the next larger one. Then they can merge in turn.
        [pairs] Before each move, look for two equal tiles that you can bring side by side.
        [row] Keep your corner's row full, with nothing to merge. Then you can move along it freely.
        [low] Keep large tiles near your corner's row, and small ones in front of them.
        [forced] If your tiles pack into a solid block, the only move may pull you out of the corner. Avoid that block.
        [buried] A small tile among larger ones can't merge. Leave it a free side, or a neighbour of its size.
        [recover] If your largest tile is out, go straight back. If that corner is taken, make for another.
        [ahead] Before you move, picture the board after it. Which merge could come next?
        [turn] Once the first row is locked, go on in the second, from the far end back.
        [crowded] With few cells free, ask where the new tile can land, and whether you can still move then.
       *[other] Make a good move.
    }
GoalAndProgress = Goal and progress
GoalAfterBest = Auto
ReviewLastGame = Review your last game
HabitsNote =
    { $count ->
        [one] From your last reviewed game but one, to the last.
       *[other] From the { $count } reviewed games before, to your last { $count }.
    }
