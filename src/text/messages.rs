//! The messages and their arguments. A test checks this list against `assets/text/en.ftl`.

use std::{fmt, time::Duration};

use fluent_bundle::FluentArgs;

use super::bundle::{Argument, render};
use crate::{
    game::{Day, Level, Limit, Mode},
    rules::{Direction, Shape, Tile},
};

macro_rules! messages {
    ($($(#[$only:meta])? $id:ident $({ $($argument:ident: $type:ty),* })?,)*) => {
        /// A message, whose name is its id in Fluent.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Text {
            $($(#[$only])? $id $({ $($argument: $type),* })?),*
        }

        impl Text {
            #[cfg(test)]
            pub(super) const SIGNATURES: &[(&str, &[&str])] =
                &[$((stringify!($id), &[$($(stringify!($argument)),*)?])),*];

            fn render(&self) -> String {
                let render = |id, arguments: &[(&'static str, &dyn Argument)]| {
                    let values = arguments.iter().map(|&(name, it)| (name, it.value()));
                    render(id, &FluentArgs::from_iter(values))
                };
                match self {
                    $(Self::$id $({ $($argument),* })? => {
                        render(stringify!($id), &[$($((stringify!($argument), $argument)),*)?])
                    })*
                }
            }
        }
    };
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render())
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.render()
    }
}

messages! {
    // Commands
    MoveUp, MoveDown, MoveLeft, MoveRight, Undo, Redo, NewGame, Hint, HintEveryMove, RunAi, StopAi,
    Review, Records, PlayOrPause, Play, Pause, SidePanels, HidePanels, ShowPanels, LightOrDark,
    Mute, SoundOn, SoundOff, Help, Confirm, Back, GoToStart, GoToEnd, PreviousGames, NextGames,
    Delete, OpenFile, CopyBoard, ZoomIn, ZoomOut, ResetZoom, KeepGoing, BackToLastGame,
    PlayClassic, PlayDaily, Share, GradeMoves, NextMistake, TryAgain, ShowBest, Settings, Players,
    Online, CopyMatchLink, Rematch, BackUp,
    NameAndKey { name: String, key: String },

    // Words and figures
    Verbatim { text: String },
    Up, Down, Left, Right, UpInSentence, DownInSentence, LeftInSentence, RightInSentence, Done,
    Cancel, Save, Off,
    Points { score: u64 },
    Moves { count: u64 },
    Games { count: u64 },
    Seconds { count: u64 },
    Minutes { count: u64 },
    Hours { count: u64 },
    ShortSeconds { figure: String },
    ShortMinutes { count: u64 },
    Milliseconds { count: u64 },
    PerSecond { figure: String },
    Percent { percent: u64 },
    EitherLimit { first: String, second: String },
    Place { rank: u64, players: u64 },
    Standing { rank: u64, name: String },
    JustNow,
    MinutesAgo { count: u64 },
    HoursAgo { count: u64 },
    DaysAgo { count: u64 },
    YearsAgo { count: u64 },
    Today, Yesterday,
    Date { number: u64, month: String },
    MonthAndYear { month: String, year: String },
    Month { number: u64 },
    Weekday { number: u64 },
    ChartOf { name: String },
    Dismiss { text: String },

    // Kinds of game
    Classic, Daily, Sprint, Challenge, Race, Match, Assisted, Ai, Seeded, CustomBoard, Continued,
    Practice, Imported, Strict,
    SprintMode { tile: Tile },
    RaceMode { level: Level, limit: Limit },
    MatchMode { limit: Limit },

    // The game
    Score, Best, BestWithHelp,
    BestTip { shape: Shape },
    BestWithHelpTip { shape: Shape, score: u64 },
    HowToPress, HowToSwipe,
    Goal { tile: Tile },
    MoveNumber { moves: u64 },
    SeedNumber { seed: String },
    StayInThisGame, New, Stop, Menu, Board, OtherBoards, StopAiToChangeBoard, Theme, OtherThemes,
    RecentGames,
    Reached { tile: Tile },
    ResumeGame { text: String },
    ClassicLine, DailyLine, SprintLine, Challenges, ChallengesLine, RaceTheAi, RaceLine, Friends,
    FriendsLine, ReviewLine, RecordsLine, Rows, Columns, Seed, AnyNumber, SeedAdvice,
    PlaySize { shape: Shape },
    GameDeletedElsewhere, GameFromOtherDevice, GameForked, WhichGame, VersionsAdvice, Here,
    Elsewhere,

    // Results
    YouWin, GoalReached, GameOver, NewBest,
    FirstTile { tile: Tile },
    FirstTileOn { tile: Tile, shape: Shape },
    AiWins, Draw, NotQuite, OutOfMoves, NoMoveLeft, TimeIsUp, SprintDone, Finished, MatchOver,
    Scored { score: u64, tile: Tile },
    ScoredInTime { score: u64, tile: Tile, time: Duration },
    ScoredWithin { score: u64, limit: Limit },
    ReachedWithAi { tile: Tile },
    AgainstAi { score: u64, points: u64 },
    AgainstFriend { score: u64, points: u64 },
    NewBestBy { points: u64 },
    ShortOfBest { points: u64, best: u64 },
    EqualsBest, BestSoFar,
    SprintResult { tile: Tile, result: String },
    SprintFailed { tile: Tile },
    FasterBy { gap: String },
    SlowerBy { gap: String, result: String },
    FriendsTime { result: String },
    ScoredAndWaiting { score: u64 },
    ScoredAndPlaced { score: u64, place: String },
    PracticeCopy, PlayAgain,

    // Sharing
    ShareGame { shape: Shape, score: u64, tile: Tile },
    ShareDaily { date: String, score: u64, tile: Tile },
    ShareChallenge { shape: Shape, limit: Limit, score: u64 },
    ShareSprint { shape: Shape, tile: Tile, result: String },
    Copied, CopyByHandAdvice,

    // Challenges, sprints and races
    ContestAdvice, TimeLimitLine, SprintAdvice, MoveLimit, TimeLimit, SecondsField,
    MoreOptions { shape: Shape },
    Start, NoTimeYet,
    YourBestTime { result: String },
    Splits,
    SplitAt { tile: Tile, result: String },
    OnThisDevice,
    ToTile { tile: Tile },
    MovesLeft { count: u64 },
    TimeLeft, TimeAndMovesLeft,
    ScoreToBeat { score: u64 },
    TimeToBeat { result: String },
    Easy, Medium, Hard, Expert, EasyLine, MediumLine, HardLine, ExpertLine,
    RaceTooLong { count: u64 },
    LevelAi { level: Level },
    AiScore { score: u64 },
    StuckAt { moves: u64 },
    AiPlaysOn,

    // The daily
    DailyOf { day: Day },
    DailyAdvice, PracticeAdvice,
    Streak { count: u64 },
    StreakIs { count: u64 },
    WaitingForYou,
    NextDaily { hours: u64, minutes: u64 },
    NextDailyAt { hours: u64, minutes: u64, clock: String },
    DailyDone,
    DailyResult { count: u64, score: u64 },
    NewDailyWaiting,
    ScoredOnDay { score: u64, day: Day },
    PracticeDone,
    PracticeResult { score: u64 },
    Practise, PractiseAgain, Result, Resume, NotFinished, DayMissed, PreviousMonth, NextMonth,
    Medals, MedalsAdvice,
    MedalWon { medal: String },
    NextMedal { medal: String, points: u64 },
    StuckAfter { moves: u64 },
    DailyInProgress, Bronze, Silver, Gold, Diamond,

    // Hints and the AI
    Thinking,
    OnlyMove { name: String },
    MoveIsBest { name: String },
    EitherIsFine { first: String, second: String },
    AllButOneAreFine { name: String },
    AnyMoveIsFine,
    WouldBeWorse { name: String },
    OthersAreBlocked, ArrowIsFavourite,
    WouldBeMistake { name: String },
    BestOfMoves, AsGood, Blocked, AskAboutHint, AskAboutAi, ShowHint, HintCost, AiCost,
    ConfirmOrCancel { text: String },
    StrictIsOn, NoAiWhenStrict, NoAiInContest, AiOptions, Delay, SearchDepth, AutoDepth, Neural, HandTuned,
    Exact, AiPointsAreItsOwn,
    AiBest { shape: Shape, score: u64 },
    AiIsPlaying,
    AtDepth { depth: u64 },
    AiPace { count: u64 },
    AiIsHurried, ExactNote, NeuralNote, HandTunedNote,
    Downloading { percent: u64 },
    DownloadFailed, Outlook,
    ExactOutlook { moves: u64, points: u64 },
    NeuralOutlook { moves: u64, points: u64 },
    HandTunedOutlook { moves: u64 },

    // Review
    BackToGame,
    MoveOf { moves: u64, end: u64 },
    Timeline, StepBack, StepForward,
    SpeedInMoves { count: u64 },
    RealSpeed, Real,
    ReachedTitle { tile: Tile },
    NothingToReview, MovesWereDropped, GradingOffer, GradingCost, NoGradesWhenStrict, Grading,
    SolvingFirst,
    AccuracyWas { figure: String },
    AccuracyWasAbout { figure: String },
    NoMoveWasAChoice,
    MistakesMade { count: u64 },
    WorstMoments, AllMoves, BestMove, GoodMove, Inaccuracy, Mistake, Blunder,
    PlayedWithGrade { name: String, grade: String },
    PlayedForced { name: String },
    NextMove { number: u64, text: String },
    FindBetterMove,
    TryMoveAgain { number: u64 },
    InTheGame { text: String },
    MakeYourTry,
    TryIsBest { name: String },
    TryIsBetter { name: String },
    TryIsNoBetter { name: String },
    TryIsWorse { name: String },
    TryAnother, BackToReview, ThisGame, ScoreHere, TimeHere, GoOnPlaying, PlayFromHere,
    PlayFromHereLine,

    // Records
    NoGamesYet, Played, Size, Kind, MovesColumn, Time, MovesPerSecond, TopTile, Accuracy,
    SortBy { name: String },
    GameSummary { score: u64, tile: Tile, shape: Shape, kind: String },
    Replay, Export, UndoDelete, Statistics,
    NoStatisticsYet { shape: Shape },
    NoSuchGames { shape: Shape },
    GamesPlayed, BestScore, AverageScore, WinRate, TopTiles, ScoreOverTime, AccuracyOverTime,
    ChartedGames { count: u64, number: u64, figure: String },
    Leaderboards,
    NoScoresYet { shape: Shape },
    StarMeansHelp,

    // Setting up a board
    SetUpBoard, PlayThis, Discard, Clear, Erase, DoubleAdvice, PlaceAdvice, BoardIsStuck,

    // Files
    OpenAndBackUp, PasteHere, OpenThis, WhatCanBeOpened, Backup, Restore, BackupAdvice, GameFile,
    GameFileLine, VerseReplay, VerseReplayLine,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] OurFiles,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] AllFiles,
    WhatWasPasted,
    SavedAs { name: String },
    NotOpened { name: String, cause: String },
    CannotOpen { cause: String },
    NotSaved { name: String, cause: String },
    NotExported { cause: String },
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))] BrowserRefused,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] NoFileDialog,
    LinkIgnored { cause: String },
    ImportWasDeleted,
    Restored { count: u64 },
    RestoredFor { count: u64, names: String },
    AlreadyHere { count: u64 },
    StillDeleted { count: u64 },
    NotSaving { cause: String },
    MovesPruned,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))] NoWebGl,
    // Settings and help
    StrictLine, ShowClock, Sound, Vibration, Volume, SystemTheme, Light, Dark, Neon, HighContrast,
    YourSkin, SkinAdvice, SkinHardToRead, ExportTheme, LoadSkin, Animation, Fast, Normal, Slow,
    Zoom,
    ZoomLimit { percent: u64 },
    RulesByKey, RulesBySwipe,
    RulesOfWinning { tile: Tile },
    CornerTip, UndoTip, SavingTip, Keys, KeysAdvice, PressNewKey, KeyIsKept,
    KeyChanged { name: String, key: String },
    KeyTaken { name: String, key: String, other: String },
    ResetKeys, GamepadAdvice,

    // Players
    Guest, PlayersAdvice,
    PlayAs { name: String },
    SignedInAs { name: String },
    AddPlayer, AddYourName, ChangeName, YourName, Name, NameStaysHere, NameTaken, AddAndSwitch,
    RemovePlayer,
    RemovalWarning { name: String, count: u64 },
    AccountStays { server: String },
    UnsentIsLost, Remove,

    // Online play
    SendChallenge, SendChallengeLine, EnterCode, EnterCodeLine, PlayMatch, PlayMatchLine,
    OffersMatches, OffersLeaderboards, OffersCloud, ServerAddress, WhereToGetServer,
    ChangingServerSignsOut { server: String },
    Connect, OneMoment, SignIn, Register, CreateAccount, Password, PasswordAgain, PasswordAdvice,
    PasswordsDiffer, NotEncrypted,
    AccountsAreApart { server: String },
    LeaveServer,
    ResultsWaitForSignIn { count: u64, name: String },
    BringGames { account: String, name: String, count: u64 },
    BringGamesAdvice { name: String },
    KeepThemApart, AddThem, SignedOut, Connecting, Connected, Offline, NotSavingOnline,
    ConnectingTo { server: String },
    ConnectedTo { server: String },
    OfflineBecause { cause: String },
    CloudUpToDate, CloudWaits, CloudSaving,
    CloudPaused { cause: String },
    CloudNeedsNewerRelease,
    ResultsUnsent { count: u64 },
    Account, ChangePassword, CurrentPassword, NewPassword, NewPasswordAgain, OtherDevicesSignOut,
    PasswordChanged, ExportMyData, DeleteAccount, DeletionWarning, DeleteMyAccount, AccountDeleted,
    SignOut, NoLongerSignedIn, SignInExpired, SignInEnded, NotOurServer, ServerUnreachable,
    ServerDown,
    ForPlayer { name: String, text: String },
    OnlineLeaderboards, AllTime, Loading, NobodyRankedYet,
    PickOneToWatch { count: u64 },
    Previous, Next,
    WatchingGame { name: String, score: u64 },
    Ranked,
    RankedAt { rank: u64 },
    NotRankedYet, Unranked,
    RankedBest { score: u64, rank: u64, players: u64, shape: Shape, mode: Mode },
    RankedBelowBest { score: u64, rank: u64, players: u64, shape: Shape, mode: Mode },
    NotRanked { shape: Shape, mode: Mode, cause: String },
    TimedGameUnranked, HelpUnranked,

    // Matches
    Matches, NewMatch, JoinMatch, MatchTerms, CodeOrLink, Join, Create, YourMatches,
    MatchesNotListed { cause: String },
    Waiting, YourTurn,
    InvitedAndJoining { code: String },
    InvitedToSignIn { code: String },
    Decline,
    MatchCode { code: String },
    Standings, CopyLink, StopHere, StopWarning, EndMyGame, SignInForStandings, MatchOffline,
    InviteFriends, MatchAdvice, WaitingForOthers, FinalStandings, RematchIsOn, RematchOffered,
    FriendJoined { name: String },
    EveryoneFinished,
    BoardOf { name: String },

    // Screen readers
    EmptyCell,
    CellAt { row: u64, column: u64, text: String },
    PlaySquare { count: u64 },
    SaySummary { score: u64, moves: u64, tile: Tile },
    SayBest { score: u64 },
    SayEngine { name: String },
    SayCountdown { figure: String, text: String },
    SayAiScore { score: u64 },
    SayOnline { text: String },
    SayPlayer { name: String },
    SaySeat { name: String, score: u64, moves: u64 },
    SayMoved { direction: Direction },
    SayMerged { tile: Tile, row: u64, column: u64 },
    SaySpawned { tile: Tile, row: u64, column: u64 },
    SayBlocked { direction: Direction },
    SayUndone { direction: Direction },
    SayNewGame { rows: u64, columns: u64, kind: String },
    SayResumedGame { rows: u64, columns: u64, kind: String },
    SayFollowed, SayKeepGoing, SayAiPlays, SayAiStopped,
    SayHint { text: String },
    SayBestMove { direction: Direction },
    SayOtherMove { direction: Direction, figure: String },
    SayReviewed,
    SayReplay { moves: u64, end: u64 },
    SayNext { text: String },
    SayTryAgain,
    SayRecords { count: u64 },
    SayEditor, SayInvited, SayInvitedLater,
}
