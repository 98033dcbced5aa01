//! The messages and their arguments. A test checks this list against each language.

use std::{fmt, time::Duration};

use fluent_bundle::FluentArgs;
use twenty48_core::{
    Accuracy, Cause, Day, Direction, Habit, Level, Limit, MatchCode, Mode, Shape, Tile,
};
use twenty48_engine::{Basis, Grade};
use twenty48_protocol::Address;
use twenty48_save::player::{Kind, Name};

use super::{arguments::*, bundle::render};

macro_rules! messages {
    ($($(#[$only:meta])? $id:ident $({ $($argument:ident: $type:ty),* })?,)*) => {
        /// A message, whose name is its id in Fluent.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Text {
            $($(#[$only])? $id $({ $($argument: $type),* })?),*
        }

        impl Text {
            #[cfg(test)]
            pub(super) const SIGNATURES: &[(&str, &[&str])] =
                &[$((stringify!($id), &[$($(stringify!($argument)),*)?])),*];

            fn render(&self) -> String {
                let render = |id: &str, arguments: &[(&'static str, &dyn Argument)]| {
                    let values = arguments.iter().map(|&(name, it)| (name, it.value()));
                    render(id, &FluentArgs::from_iter(values)).unwrap_or_else(|| id.into())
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
    Review, Records, PlayOrPause, Play, PlayReplay, Pause, SidePanels, HidePanels, ShowPanels,
    LightOrDark,
    Mute, SoundOn, SoundOff, Help, Confirm, Back, GoToStart, GoToEnd, PreviousGames, NextGames,
    Delete, OpenFile, CopyBoard, ZoomIn, ZoomOut, ResetZoom, KeepGoing, BackToLastGame,
    PlayClassic, PlayDaily, Share, GradeMoves, Settings, Players,
    Online, CopyMatchLink, Rematch, BackUp,
    NameAndKey { name: String, key: String },
    PlayItOut,
    NextMoment,
    Learn,

    // Words and figures
    Verbatim { text: String },
    Because { cause: Cause },
    Sentence { text: String },
    Up, Down, Left, Right, UpInSentence, DownInSentence, LeftInSentence, RightInSentence, Done,
    Cancel, Save, Off,
    Points { score: u64 },
    Moves { count: u64 },
    Games { count: u64 },
    Seconds { count: u64 },
    Minutes { count: u64 },
    Hours { count: u64 },
    ShortSeconds { figure: Decimal },
    ShortMinutes { count: u64 },
    Milliseconds { count: u64 },
    PerSecond { figure: Decimal },
    Percent { percent: u64 },
    EitherLimit { first: Limit, second: Limit },
    Place { rank: u64, players: u64 },
    Standing { rank: u64, name: Name },
    JustNow,
    MinutesAgo { count: u64 },
    HoursAgo { count: u64 },
    DaysAgo { count: u64 },
    YearsAgo { count: u64 },
    Today, Yesterday,
    Date { number: u64, month: Box<Text> },
    MonthAndYear { month: Box<Text>, year: Digits },
    Month { number: u64 },
    MonthInDate { number: u64 },
    Weekday { number: u64 },
    ChartOf { name: Box<Text> },
    Dismiss { text: Box<Text> },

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
    SeedNumber { seed: Digits },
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
    SprintResult { tile: Tile, result: RaceTime },
    SprintFailed { tile: Tile },
    FasterBy { gap: TimeGap },
    SlowerBy { gap: TimeGap, result: RaceTime },
    FriendsTime { result: RaceTime },
    ScoredAndWaiting { score: u64 },
    ScoredAndPlaced { score: u64, place: Box<Text> },
    PracticeCopy, PlayAgain,

    // Sharing
    ShareGame { shape: Shape, score: u64, tile: Tile },
    ShareDaily { date: IsoDate, score: u64, tile: Tile },
    ShareChallenge { shape: Shape, limit: Limit, score: u64 },
    ShareSprint { shape: Shape, tile: Tile, result: RaceTime },
    Copied, CopyByHandAdvice,

    // Challenges, sprints and races
    ContestAdvice, TimeLimitLine, SprintAdvice, MoveLimit, TimeLimit, SecondsField,
    MoreOptions { shape: Shape },
    Start, NoTimeYet,
    YourBestTime { result: RaceTime },
    Splits,
    SplitAt { tile: Tile, result: Split },
    OnThisDevice,
    ToTile { tile: Tile },
    MovesLeft { count: u64 },
    TimeLeft, TimeAndMovesLeft,
    ScoreToBeat { score: u64 },
    TimeToBeat { result: RaceTime },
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
    NextDailyAt { hours: u64, minutes: u64, clock: TimeOfDay },
    DailyDone,
    DailyResult { count: u64, score: u64 },
    NewDailyWaiting,
    ScoredOnDay { score: u64, day: Day },
    PracticeDone,
    PracticeResult { score: u64 },
    Practise, PractiseAgain, Result, Resume, NotFinished, DayMissed, PreviousMonth, NextMonth,
    Medals, MedalsAdvice,
    MedalWon { medal: Medal },
    NextMedal { medal: Medal, points: u64 },
    StuckAfter { moves: u64 },
    DailyInProgress, Bronze, Silver, Gold, Diamond,

    // Hints and the AI
    Thinking,
    OnlyMove { name: Direction },
    MoveIsBest { name: Direction },
    EitherIsFine { first: Direction, second: Direction },
    AllButOneAreFine { name: Direction },
    AnyMoveIsFine,
    WouldBeWorse { name: Direction },
    OthersAreBlocked,
    WouldBeMistake { name: Direction },
    BestOfMoves, AsGood, Blocked, AskAboutHint, AskAboutAi, ShowHint, HintCost, AiCost,
    ConfirmOrCancel { text: Box<Text> },
    StrictIsOn, NoAiWhenStrict, NoAiInContest, AiOptions, Delay, SearchDepth, AutoDepth, Neural, HandTuned,
    Exact, AiPointsAreItsOwn,
    AiBest { shape: Shape, score: u64 },
    AiIsPlaying,
    AtDepth { depth: u64 },
    AiPace { count: u64 },
    AiIsHurried, ExactNote, NeuralNote, HandTunedNote,
    Outlook,
    ExactOutlook { moves: u64, points: u64 },
    NeuralOutlook { moves: u64, points: u64 },
    HandTunedOutlook { moves: u64 },
    Coach,
    MovesAreClose,
    ChanceNote { goal: Tile },
    CoachsView,
    AisView,
    Downloading { percent: u64 },
    DownloadFailed,
    RetryDownload,
    TryAgain,
    FallbackAnswer,

    // Review
    BackToGame,
    MoveOf { moves: u64, end: u64 },
    Timeline, StepBack, StepForward,
    SpeedInMoves { count: u64 },
    RealSpeed, Real,
    ReachedTitle { tile: Tile },
    NothingToReview, MovesWereDropped, GradingCost, NoGradesWhenStrict, Grading,
    SolvingFirst,
    AccuracyWasAbout { figure: Accuracy },
    NoMoveWasAChoice,
    AllMoves, BestMove, GoodMove, Inaccuracy, Mistake, Blunder,
    PlayedWithGrade { name: Direction, grade: Grade },
    PlayedForced { name: Direction },
    NextMove { number: u64, text: Box<Text> },
    BackToReview, ThisGame, ScoreHere, TimeHere, GoOnPlaying, PlayFromHere,
    PlayFromHereLine,
    GradingOffer,
    GoalMade { goal: Tile },
    GoalMissed { goal: Tile },
    GoalOpen { goal: Tile },
    TurningPoints { count: u64 },
    CostliestHabit { name: InSentence<Habit>, count: u64 },
    LastChance { number: u64, name: Direction },
    GoodLuck { points: u64 },
    AverageLuck,
    BadLuck { points: u64 },
    RatingWas { figure: u64 },
    ChanceOf { goal: Tile },
    ChanceOutlook { moves: u64, percent: u64 },
    MomentOf { number: u64, count: u64 },
    ChanceChange { from: u64, to: u64 },
    GameWentOn { moves: Vec<Direction> },
    PlayOutAdvice,
    MoveWasBest { name: Direction },
    MoveWasFine { name: Direction },
    MoveWasOnlyOne { name: Direction },
    ChanceNow { goal: Tile, percent: u64 },
    PlayOutOver,
    TakeBack,
    KeepAsGame,

    // Records
    NoGamesYet, Played, Size, Kind, MovesColumn, Time, MovesPerSecond, TopTile, Accuracy,
    SortBy { name: Box<Text> },
    GameSummary { score: u64, tile: Tile, shape: Shape, kind: Kind },
    Replay, Export, UndoDelete, Statistics,
    NoStatisticsYet { shape: Shape },
    NoSuchGames { shape: Shape },
    GamesPlayed, BestScore, AverageScore, WinRate, TopTiles, ScoreOverTime, AccuracyOverTime,
    ChartedGames { count: u64, number: u64, figure: Decimal },
    Leaderboards,
    NoScoresYet { shape: Shape },
    StarMeansHelp,

    // Setting up a board
    SetUpBoard, PlayThis, Discard, Clear, Erase, DoubleAdvice, PlaceAdvice, BoardIsStuck,

    // Files
    OpenAndBackUp, PasteHere, OpenThis, WhatCanBeOpened, DropAdvice,
    Backup, Restore, BackupAdvice, GameFile,
    GameFileLine, VerseReplay, VerseReplayLine,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] OurFiles,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] AllFiles,
    WhatWasPasted,
    SavedAs { name: String },
    DownloadBegun { name: String },
    NotOpened { name: String, cause: Cause },
    CannotOpen { cause: Cause },
    NotSaved { name: String, cause: Cause },
    NotExported { cause: Cause },
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] NoFileDialog,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))] NoWindow { detail: String },
    LinkIgnored { cause: Cause },
    Restored { count: u64 },
    RestoredFor { count: u64, names: Vec<Name> },
    AlreadyHere { count: u64 },
    OnlyUntilClosed,
    Storing { percent: u64 },
    NotSaving { cause: Cause },
    ChooseGamesToDelete,
    StorageAtRisk, Install,
    AppStartsEmpty,
    BackUpBeforeInstalling,

    // The page
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))] PageTitle,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))] PageIntro,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))] CanvasLabel,

    // Settings and help
    Language, LanguageFailed,
    StrictLine, ShowClock, Sound, Vibration, Volume, SystemTheme, Light, Dark, Neon, HighContrast,
    YourSkin, SkinAdvice, SkinHardToRead, ExportTheme, LoadSkin, Animation, Fast, Normal, Slow,
    Zoom,
    ZoomLimit { percent: u64 },
    RulesByKey, RulesBySwipe,
    RulesOfWinning { tile: Tile },
    CornerTip, UndoTip, SavingTip, Keys, KeysAdvice, PressNewKey, KeyIsKept,
    KeyChanged { name: Box<Text>, key: String },
    KeyTaken { name: Box<Text>, key: String, other: Box<Text> },
    ResetKeys, GamepadAdvice,

    // Players
    Guest, PlayersAdvice,
    PlayAs { name: Name },
    SignedInAs { name: Name },
    AddPlayer, AddYourName, ChangeName, YourName, Name, NameStaysHere, NameTaken, AddAndSwitch,
    RemovePlayer,
    RemovalWarning { name: Name, count: u64 },
    AccountStays { server: Address },
    UnsentIsLost, Remove,

    // Online play
    SendChallenge, SendChallengeLine, EnterCode, EnterCodeLine, PlayMatch, PlayMatchLine,
    OffersMatches, OffersLeaderboards, OffersCloud, ServerAddress, WhereToGetServer,
    ChangingServerSignsOut { server: Address },
    Connect, OneMoment, SignIn, Register, CreateAccount, Password, PasswordAgain, PasswordAdvice,
    PasswordsDiffer, NotEncrypted,
    AccountsAreApart { server: Address },
    LeaveServer,
    ResultsWaitForSignIn { count: u64, name: Name },
    BringGames { account: Name, name: Name, count: u64 },
    BringGamesAdvice { name: Name },
    KeepThemApart, AddThem, SignedOut, Connecting, Connected, Offline, NotSavingOnline,
    ConnectingTo { server: Address },
    ConnectedTo { server: Address },
    OfflineBecause { cause: Box<Text> },
    CloudUpToDate, CloudWaits, CloudSaving,
    CloudPaused { cause: Box<Text> },
    NotInCloud { count: u64 },
    CloudFull { cause: Box<Text> },
    CloudNeedsNewerRelease,
    ResultsUnsent { count: u64 },
    Account, ChangePassword, CurrentPassword, NewPassword, NewPasswordAgain, OtherDevicesSignOut,
    PasswordChanged, ExportMyData, DeleteAccount, DeletionWarning, DeleteMyAccount, AccountDeleted,
    SignOut, NoLongerSignedIn, SignInExpired, SignInEnded, NotOurServer, ServerUnreachable,
    ServerDown,
    ForPlayer { name: Name, text: Box<Text> },
    OnlineLeaderboards, AllTime, Loading, NobodyRankedYet,
    PickOneToWatch { count: u64 },
    Previous, Next,
    WatchingGame { name: Name, score: u64 },
    Ranked,
    RankedAt { rank: u64 },
    NotRankedYet, Unranked,
    RankedBest { score: u64, rank: u64, players: u64, shape: Shape, mode: Mode },
    RankedBelowBest { score: u64, rank: u64, players: u64, shape: Shape, mode: Mode },
    NotRanked { shape: Shape, mode: Mode, cause: Box<Text> },
    TimedGameUnranked, HelpUnranked,

    // Matches
    Matches, NewMatch, JoinMatch, MatchTerms, CodeOrLink, Join, Create, YourMatches,
    MatchesNotListed { cause: Box<Text> },
    Waiting, YourTurn,
    InvitedAndJoining { code: MatchCode },
    InvitedToSignIn { code: MatchCode },
    Decline,
    MatchCode { code: MatchCode },
    Standings, CopyLink, StopHere, StopWarning, EndMyGame, SignInForStandings, MatchOffline,
    InviteFriends, MatchAdvice, WaitingForOthers, FinalStandings, RematchIsOn, RematchOffered,
    FriendJoined { name: Name },
    EveryoneFinished,
    BoardOf { name: Name },

    // Screen readers
    EmptyCell,
    CellAt { row: u64, column: u64, text: Option<Tile> },
    SaySummary { score: u64, moves: u64, tile: Tile },
    SayBest { score: u64 },
    SayEngine { name: Basis },
    SayCountdown { figure: String, text: Box<Text> },
    SayAiScore { score: u64 },
    SayOnline { text: Box<Text> },
    SayPlayer { name: Name },
    SaySeat { name: Name, score: u64, moves: u64 },
    SayMoved { direction: InSentence<Direction> },
    SayMerged { tile: Tile, row: u64, column: u64 },
    SaySpawned { tile: Tile, row: u64, column: u64 },
    SayBlocked { direction: InSentence<Direction> },
    SayUndone { direction: InSentence<Direction> },
    SayNewGame { rows: u64, columns: u64, kind: Kind },
    SayResumedGame { rows: u64, columns: u64, kind: Kind },
    SayFollowed, SayKeepGoing, SayAiPlays, SayAiStopped,
    SayHint { text: Box<Text> },
    SayReviewed,
    SayReplay { moves: u64, end: u64 },
    SayNext { text: Box<Text> },
    SayRecords { count: u64 },
    SayEditor, SayInvited, SayInvitedLater,

    // Reasons
    WhyCornerLeft { worse: Direction, better: Direction, tile: Tile },
    WhyCornerMissed { worse: Direction, better: Direction, tile: Tile },
    WhyRowLoose { worse: Direction, better: Direction, side: Edge },
    WhyBuried { worse: Direction, better: Direction, tile: Tile },
    WhyChainBroken { worse: Direction, better: Direction, tile: Tile, larger: Tile },
    WhyMergeMissed { worse: Direction, better: Direction, tile: Tile },
    WhyPairMissed { worse: Direction, better: Direction, tile: Tile },
    WhyForced { worse: Direction, better: Direction, tile: Tile, percent: u64 },
    WhyStuck { worse: Direction, better: Direction, percent: u64 },
    WhyStuckSoon { worse: Direction, better: Direction, moves: u64, percent: u64, less: u64 },
    WhyCrowded { worse: Direction, better: Direction, count: u64, more: u64 },
    NoSimpleReason { worse: Direction, better: Direction },
    CornerHabit,
    RowHabit,
    BuriedHabit,
    ChainHabit,
    MergeHabit,
    ForcedHabit,
    RoomHabit,
    YouPlayed { name: Direction },
    BetterIs { name: Direction },
    AfterMove { name: Direction },

    // Learn
    LearnLine,
    YourGoal { goal: Tile },
    GoalHeading,
    NoProgressYet,
    LastRating { figure: u64 },
    RatingRose { count: u64, points: u64 },
    RatingFell { count: u64, points: u64 },
    RatingLevel { count: u64 },
    PractiseMistakes { count: u64 },
    NextPuzzleDue { day: Day },
    Lessons,
    StepOf { number: u64, count: u64 },
    SkipOpening,
    SkipOpeningLine,
    Rating,
    RatingOverTime,
    HabitsPerHundred,
    HabitChange { before: Decimal, now: Decimal },
    Puzzle,
    PuzzlesLeft { count: u64 },
    PuzzleTask,
    RightMove { name: Direction },
    NotThatMove,
    PuzzleReturns { day: Day },
    PuzzleSolved,
    ChallengeMoves { count: u64 },
    ChallengeWon,
    ChallengeLost,
    StartAgain,
    LessonTitle { lesson: String },
    LessonStep { step: String },
    GoalAndProgress,
    GoalAfterBest,
    ReviewLastGame,
    HabitsNote { count: u64 },
}
