### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = Nach oben
MoveDown = Nach unten
MoveLeft = Nach links
MoveRight = Nach rechts
Undo = Rückgängig
Redo = Wiederholen
NewGame = Neues Spiel
Hint = Tipp
HintEveryMove = Tipp bei jedem Zug
RunAi = KI starten
StopAi = KI anhalten
Review = Analyse
Records = Verlauf
PlayOrPause = KI oder Wiedergabe starten oder anhalten
Play = Spielen
PlayReplay = Abspielen
Pause = Pause
Step = Ein Zug
SidePanels = Leisten aus- oder einblenden
HidePanels = Leisten ausblenden
ShowPanels = Leisten einblenden
LightOrDark = Hell oder dunkel
Mute = Ton an oder aus
SoundOn = Ton einschalten
SoundOff = Ton ausschalten
Help = So wird gespielt
Confirm = Bestätigen
Back = Verlassen
GoToStart = Zum Anfang
GoToEnd = Zum Ende
PreviousGames = Zehn Spiele nach oben
NextGames = Zehn Spiele nach unten
Delete = Löschen
OpenFile = Datei öffnen
CopyBoard = Brett kopieren
ZoomIn = Vergrößern
ZoomOut = Verkleinern
ResetZoom = Zoom zurücksetzen
KeepGoing = Weiterspielen
BackToLastGame = Zum letzten Spiel
PlayClassic = Klassisch spielen
PlayDaily = Tagesspiel spielen
Share = Teilen
GradeMoves = Meine Züge bewerten
Settings = Einstellungen
Players = Spieler
Online = Online
CopyMatchLink = Link zum Match kopieren
Rematch = Revanche
BackUp = Alles sichern
NameAndKey = { $name } ({ $key })
PlayItOut = Ausprobieren
NextMoment = Nächster Wendepunkt
Learn = Lernen
Analyse = Analysieren

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }.
Up = Oben
Down = Unten
Left = Links
Right = Rechts
UpInSentence = nach oben
DownInSentence = nach unten
LeftInSentence = nach links
RightInSentence = nach rechts
Done = Fertig
Cancel = Abbrechen
Save = Speichern
Off = Aus
Points =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
Moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
Games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
Seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
Minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
Hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
ShortSeconds = { $figure } s
ShortMinutes = { $count } Min.
Milliseconds = { $count } ms
PerSecond = { $figure }/s
Percent = { $percent } %
EitherLimit = { $first } oder { $second }
Ordinal = Platz { $rank }
Place = { Ordinal } von { $players }
Standing = { $rank }. { $name }
JustNow = Gerade eben
MinutesAgo = vor { $count } Min.
HoursAgo = vor { $count } Std.
DaysAgo =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
YearsAgo =
    { $count ->
        [one] vor { $count } Jahr
       *[other] vor { $count } Jahren
    }
Today = Heute
Yesterday = Gestern
Date = { $number }. { $month }
MonthAndYear = { $month } { $year }
Month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
ChartOf = Diagramm: { $name }
Dismiss = { $text } Schließen

## Kinds of game

Classic = Klassisch
Daily = Tagesspiel
OldDaily = Tagesspiel mit 300 Zügen
Sprint = Sprint
Challenge = Challenge
Race = Rennen
Match = Match
Assisted = Mit Hilfe
Ai = KI
Seeded = Mit Startwert
CustomBoard = Eigenes Brett
Continued = Fortgesetzt
Practice = Übung
Imported = Importiert
Strict = Streng
SprintMode = Sprint bis { $tile }
RaceMode = Rennen ({ $level }), { $limit }
MatchMode = Match, { $limit }

## The game

Score = Punkte
Best = Rekord
BestWithHelp = Rekord*
BestTip = Dein Rekord auf { $shape } in diesem Modus
BestWithHelpTip = Deinen Rekord auf { $shape } hast du mit Zurücknehmen oder Tipps aufgestellt. Ohne sie liegt er bei { $score }.
HowToPress = Schiebe die Steine mit den Pfeiltasten. Gleiche Steine verschmelzen.
HowToSwipe = Wische, um die Steine zu schieben. Gleiche Steine verschmelzen.
Goal = Schaffe eine { $tile }
MoveNumber = Zug { $moves }
SeedNumber = Startwert { $seed }
StayInThisGame = In diesem Spiel bleiben
New = Neu
Stop = Stopp
Menu = Menü
WaysToPlayLine = Sprints, Rennen und Freunde
WaysToPlay = Weitere Spielarten
Board = Brett
OtherBoards = Andere Bretter
StopAiToChangeBoard = Halte die KI an, um das Brett zu wechseln
Theme = Design
OtherThemes = Andere Designs
RecentGames = Letzte Spiele
Reached = { $tile } erreicht
ResumeGame = Fortsetzen: { $text }
ClassicLine = Zurück zu deinem Spiel
DailyLine = Eine Aufgabe für alle
SprintLine = Schnell zum Zielstein
Challenges = Challenges
ChallengesLine = Mit Zeit- oder Zuglimit
RaceTheAi = Gegen die KI
RaceLine = Von Leicht bis Experte
Friends = Freunde
FriendsLine = Challenges und Matches
ReviewLine = Dieses Spiel ansehen und bewerten
RecordsLine = Deine Spiele und Statistiken
Rows = Zeilen
Columns = Spalten
Seed = Startwert (optional)
AnyNumber = Beliebige Zahl
SeedAdvice = Derselbe Startwert ergibt immer dieselben Steine. Ein Spiel mit Startwert zählt nicht als Rekord.
PlaySize = { $shape } spielen
GameDeletedElsewhere = Dieses Spiel wurde in einem anderen Fenster oder auf einem anderen Gerät gelöscht.
GameFromOtherDevice = Das ist das Spiel von deinem anderen Gerät.
GameForked = Ein Spiel ging auf zwei Geräten verschieden weiter. Beide stehen in deinem Verlauf.
WhichGame = Welches Spiel?
VersionsAdvice = Dieses Spiel ging in einem anderen Fenster oder auf einem anderen Gerät anders weiter. Wähle, welches du spielen willst. Das andere bleibt in deinem Verlauf.
Here = Hier
Elsewhere = Anderswo

## Results

YouWin = Gewonnen!
GoalReached = Ziel erreicht
GameOver = Spiel vorbei
AiReached = Die KI hat { $tile } erreicht
YouReached = Du hast { $tile } erreicht
NewBest = Neuer Rekord!
FirstTile = Deine erste { $tile }!
FirstTileOn = Deine erste { $tile } auf { $shape }!
AiWins = Die KI gewinnt
Draw = Unentschieden
NotQuite = Nicht ganz
OutOfMoves = Züge aufgebraucht
NoMoveLeft = Kein Zug mehr möglich
TimeIsUp = Die Zeit ist um
SprintDone = Sprint geschafft
Finished = Beendet
MatchOver = Match vorbei
Scored = { Points }.
ScoredInTime = { Points } in { $time }.
ScoredWithin = { Points } (Limit: { $limit }).
ReachedWithAi = Auf dem Weg zur { $tile } hat die KI mitgespielt.
AgainstAi = { Points }, die KI hat { $points }.
AgainstFriend = { Points }, zu schlagen waren { $points }.
NewBestBy = Das ist ein neuer Rekord, um { $points }!
ShortOfBest = Zu deinem Rekord von { $best } fehlen { $points }.
EqualsBest = Damit hast du deinen Rekord eingestellt.
BestSoFar = Das ist bisher dein Rekord in diesem Modus.
SprintResult = Du hast die { $tile } in { $result } geschafft.
SprintFailed = Das Brett war voll, bevor du die { $tile } geschafft hast.
FasterBy = Das schlägt deine Bestzeit um { $gap }.
SlowerBy = Das ist { $gap } langsamer als deine Bestzeit von { $result }.
FriendsTime = Zu schlagen war { $result }.
ScoredAndWaiting = { Points }. Die anderen spielen noch.
ScoredAndPlaced = { Points }. Du bist auf { $place }.
PracticeCopy = Das ist eine Kopie zum Üben. Dein Ergebnis bleibt bestehen.
PlayAgain = Noch einmal

## Sharing

ShareGame = 2048, { $shape }: { Points }, höchster Stein { $tile }
ShareDaily = 2048-Tagesspiel { $date }: { Points }, höchster Stein { $tile }
ShareChallenge = 2048, { $shape }, { $limit }: { Points }. Schaffst du mehr?
ShareSprint = 2048, { $shape }: Ich habe die { $tile } in { $result } geschafft. Bist du schneller?
Copied = Kopiert. Füge es in eine Nachricht ein.
CopyByHandAdvice = Die Zwischenablage ist nicht verfügbar. Markiere diesen Text und kopiere ihn.

## Challenges, sprints and races

ContestAdvice = Hole so viele Punkte wie möglich, ohne Zurücknehmen und Tipps.
TimeLimitLine = Die Uhr läuft ab deinem ersten Zug und hält nie an.
SprintAdvice = Schaffe den Stein so schnell wie möglich. { TimeLimitLine }
MoveLimit = Zuglimit
TimeLimit = Zeitlimit
SecondsField = Sekunden
MoreOptions = { $shape }-Brett und weitere Optionen
Start = Starten
YourBestTime = Deine Bestzeit ist { $result }.
FirstSprint = Dein erster Sprint bis { $tile }
Splits = Zwischenzeiten
SplitAt = { $tile } in { $result }
OnThisDevice = Die Besten auf diesem Gerät
ToTile = bis { $tile }
MovesLeft =
    { $count ->
        [one] Zug übrig
       *[other] Züge übrig
    }
TimeLeft = Restzeit
TimeAndMovesLeft = Zeit und Züge
ScoreToBeat = Schlage { $score }
TimeToBeat = Schlage { $result }
Easy = Leicht
Medium = Mittel
Hard = Schwer
Expert = Experte
EasyLine = Die KI zieht, wenn du ziehst, und zwar zufällig.
MediumLine = Die KI nimmt Punkte mit und plant nichts.
HardLine = Die KI hält ihr Brett in Ordnung.
ExpertLine = Die KI denkt mehrere Züge voraus.
RaceTooLong = Ein Rennen kann 1 bis { $count } Züge haben.
LevelAi = KI: { $level }
AiScore = Punkte der KI: { $score }
StuckAt = Ende bei Zug { $moves }
AiPlaysOn = Die KI spielt zu Ende

## The daily

DailyOf = Tagesspiel, { $day }
DailyAdvice = Schaffe { $tile } von diesem Brett aus. Alle bekommen dieselben Steine, und dein erster Versuch zählt.
PracticeAdvice = Das ist eine Übung. Sie ändert nichts an deiner Serie oder deinen Medaillen.
Streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
StreakIs = Deine Serie: { Streak }.
WaitingForYou = Bereit
NextDaily = Das nächste Tagesspiel kommt in { $hours } Std. { $minutes } Min.
NextDailyAt = Das nächste Tagesspiel kommt in { $hours } Std. { $minutes } Min., um { $clock }.
DailyDone = Tagesspiel geschafft
HowTheAiDidIt = So hat die KI gespielt
WasBetterThan = Zug { $number }: { $better } war besser als { $worse }
KeyMove = Der wichtigste Zug
TileInMoves = { $tile }, { Moves }
WithinMoves = Höchstens { Moves }
LastMoves = { Moves } durchhalten
DailyPoints = Der Stein bringt 1.000 Punkte, minus einen je überzähligem Zug. Wer stecken bleibt, bekommt bis zu 500.
DailyTarget = ist das Ziel
DailyTitle = 2048-Tagesspiel { $date }
NewDailyWaiting = Ein neues Tagesspiel wartet
PracticeDone = Übung beendet
Practise = Üben
PractiseAgain = Noch einmal üben
Result = Ergebnis
Resume = Fortsetzen
NotFinished = Du hast dieses Tagesspiel nicht beendet.
DayMissed = Dieses Tagesspiel hast du nicht gespielt. Mit seinen Steinen kannst du trotzdem üben.
PreviousMonth = Vorheriger Monat
NextMonth = Nächster Monat
Medals = Medaillen
NextMedal = Für { $medal }: { $text }
StuckAfter = Das Brett war bei Zug { $moves } voll.
DailyInProgress = Angefangen
Bronze = Bronze
Silver = Silber
Gold = Gold
Diamond = Diamant

## Hints and the AI

Thinking = Denkt nach
OnlyMove = Nur { $name } ist möglich
MoveIsBest = { $name } ist am besten
AboutLevel = { $first } und { $second } sind etwa gleich gut
EitherIsFine = { $first } oder { $second } ist gut
AllButOneAreFine = Alles außer { $name } ist gut
AnyMoveIsFine = Jeder Zug ist gut
WouldBeWorse = { $name } wäre etwas schlechter.
OthersAreBlocked = In keine andere Richtung bewegt sich etwas.
WouldBeMistake = { $name } wäre ein Fehler.
BestOfMoves = am besten
Blocked = blockiert
AskAboutHint = Tipp nehmen?
AskAboutAi = KI spielen lassen?
ShowHint = Tipp zeigen
HintCost = Mit einem Tipp gilt dieses Spiel als „mit Hilfe“. Ein Rekord daraus bekommt ein * und wird online nicht gewertet.
AiCost = Sobald die KI zieht, gehören alle weiteren Punkte dieses Spiels ihr und zählen nicht für deinen Rekord.
ConfirmOrCancel = { $text } Drücke Enter zum Fortfahren oder Escape zum Abbrechen.
StrictIsOn = „Streng“ ist an, also sind Zurücknehmen, Tipps und KI aus. Das kannst du in den Einstellungen ändern.
NoAiWhenStrict = Solange „Streng“ an ist, kann die KI nicht spielen.
NoAiInContest = Die KI kann erst spielen, wenn dieses Spiel vorbei ist.
AiOptions = Tempo und Tiefe der KI
ReplayLastStretch = Das Ende noch einmal ansehen
AiSetback = Der neue Stein nach Zug { $moves } hob die Gefahr von { $before } % auf { $after } %.
AiLostBuilding = Auf dem Weg zu { $tile } ging ihr der Platz aus. Felder mit großen Steinen: { $count }.
AiTally = { $tile } hat sie in { $number } von { $count } geschafft.
Fastest = Maximal
Steady = Stetig
Pace = Tempo
LatestMoves = Zuletzt: { Moves }
FreeCells = { $count } frei
OneIn = 1 zu { $count }
Safe = Sicher
Crowding = Enge
Danger = Verlustgefahr
AboutToMerge = Gleich verschmilzt die ganze Kette
MovesToGo = Noch etwa { Moves }
Building = Auf dem Weg zu { $tile }
Delay = Zeit zwischen Zügen bei stetigem Tempo
SearchDepth = Suchtiefe
AutoDepth = Auto
Neural = Neuronal
HandTuned = Regelbasiert
Exact = Exakt
AiPointsAreItsOwn = Die Punkte der KI zählen nie als deine.
AiBest = Der Rekord der KI auf { $shape } ist { $score }.
AiPace = { $count } Züge/s
AiIsHurried = Dieser Browser kann die KI nicht im Hintergrund ausführen, darum denkt sie weniger weit voraus.
ExactNote = Diese Zahlen sind exakt, denn diese Brettgröße ist gelöst.
NeuralNote = Diese Zahlen sind Schätzungen der neuronalen KI.
HandTunedNote = Diese Zahlen sind grobe Schätzungen der regelbasierten KI.
Outlook = Aussichten
ExactOutlook = Zug { $moves }: Perfektes Spiel käme im Schnitt auf { $points }
NeuralOutlook = Zug { $moves }: Die KI würde mit etwa { $points } rechnen
HandTunedOutlook = Zug { $moves }: Höher ist sicherer
Coach = Coach
MovesAreClose = Die Züge sind hier alle etwa gleich gut.
ChanceNote = Jede Zahl ist die Chance auf { $goal } für { $skill ->
        [beginner] Anfänger, die ohne Plan verschmelzen.
        [improver] Fortgeschrittene, die eine Ecke halten und oft danebengreifen.
       *[strong] starke Spieler, die selten danebengreifen.
    }
CoachsView = Sicht des Coachs
AisView = Sicht der KI
Downloading = Nötige Daten werden geladen: { $percent } %
DownloadFailed = Der Download ist fehlgeschlagen. Er braucht eine Verbindung.
RetryDownload = Erneut laden
TryAgain = Erneut versuchen
FallbackAnswer = Das ist die grobe Antwort der regelbasierten KI, weil die bessere fehlt.

## Review

BackToGame = Zurück zum Spiel
MoveOf = Zug { $moves } von { $end }
Timeline = Zeitleiste
StepBack = Einen Zug zurück
StepForward = Einen Zug vor
SpeedInMoves = Tempo: { Moves } pro Sekunde
RealSpeed = Tempo: wie gespielt
Real = Echt
ReachedTitle = Dieses Spiel kam bis { $tile }
NothingToReview = Mach ein paar Züge und komm dann wieder, um sie anzusehen und bewerten zu lassen.
MovesWereDropped = Die Züge dieses Spiels wurden entfernt, um Speicher freizugeben. Sein Ergebnis bleibt.
GradingCost = Dieses Spiel läuft noch. Mit einer Bewertung gilt es als „mit Hilfe“.
NoGradesWhenStrict = Solange „Streng“ an ist, lässt sich ein Spiel erst nach seinem Ende bewerten.
Grading = Wird bewertet
SolvingFirst = Der Coach löst zuerst diese Brettgröße.
AccuracyWasAbout = Die Genauigkeit lag bei etwa { $figure } von 100.
NoMoveWasAChoice = Kein Zug war eine echte Entscheidung.
AllMoves = Bewertung aller Züge
AiChanceOfNextTile = Chance der KI auf den nächsten großen Stein
WholeGame = Das ganze Spiel
NextMistake = Nächster Fehler
Mistakes = { $count } Fehler
StageTo = Bis { $text }
AccuracyByStage = Genauigkeit je Abschnitt
BestMove = Bester Zug
GoodMove = Gut
Inaccuracy = Ungenau
Mistake = Fehler
Blunder = Patzer
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · Keine Wahl
NextMove = Als Nächstes Zug { $number }: { $text }
BackToReview = Zurück zur Analyse
ThisGame = Dieses Spiel
ScoreHere = Punkte bei diesem Zug
TimeHere = Zeit bei diesem Zug
GoOnPlaying = Weiterspielen
PlayFromHere = Von hier aus spielen
PlayFromHereLine = Als neues Spiel. Dieses bleibt, wie es ist.
GradingOffer = Der Coach findet die Züge, die dieses Spiel entschieden haben, und sagt, warum.
GoalMade = Du hast dein Ziel { $goal } erreicht.
HabitRemains = Die Gewohnheit vom letzten Mal ({ $name }) ist noch da: { $now } von 100 Zügen, zuvor { $before }.
HabitImproved = Die Gewohnheit vom letzten Mal ({ $name }) ist seltener: { $now } von 100 Zügen statt { $before }.
OftenWithoutCorner = Ab 32 war dein größter Stein { $percent } % der Zeit in keiner Ecke.
GoalIsRare = Auf diesem Niveau gelingt { $goal } fast nie.
StartChance = Auf diesem Niveau lag die Chance auf { $goal } bei { $percent } %.
ChanceFromStart = Von hier aus schaffen { $skill ->
        [beginner] Anfänger
        [improver] Fortgeschrittene
       *[strong] starke Spieler
    } { $goal } in { Percent } der Spiele.
PlayedLike =
    { $skill ->
        [beginner] Du hast wie ein Anfänger gespielt.
        [improver] Du hast fortgeschritten gespielt.
       *[strong] Du hast stark gespielt.
    }
CostliestHabit = Am meisten gekostet hat dich: { $name }.
GoodLuck = Du hattest Glück: Die neuen Steine erhöhten deine Chance um { $points } Prozentpunkte.
BadLuck = Du hattest Pech: Die neuen Steine senkten deine Chance um { $points } Prozentpunkte.
RatingWas = Das Spiel erhält { $figure } von 100.
ChanceOf = Deine Chance auf { $goal }
ChanceOutlook = Zug { $moves }: { Percent }
MomentOf = { $number } von { $count }
ChanceChange = { $from } % → { $to } %
GameWentOn = So ging es weiter: { $moves }.
PlayOutAdvice = Zieh auf dem Brett: { Moves }, mit anderen neuen Steinen. Schaffst du es besser als in deinem Spiel?
MoveWasBest = { $name } war am besten.
MoveWasFine = { $name } war gut.
MoveWasOnlyOne = { $name } war so gut wie jeder andere Zug.
ChanceNow = Deine Chance auf { $goal } liegt jetzt bei { Percent }.
TryChances = Deine Chance auf { $goal } liegt bei { $now } %. Im Spiel waren es hier { $before } %.
TryWasWorse = Dein Spiel lief besser als dieser Versuch.
TryWasAlike = Das war etwa so gut wie in deinem Spiel.
TryWasBetter = Das war besser als in deinem Spiel.
TakeBack = Zurücknehmen
KeepAsGame = Als Spiel fortsetzen

## Records

NoGamesYet = Jedes Spiel, das du spielst oder öffnest, wird hier aufbewahrt.
Played = Gespielt
Size = Größe
Kind = Art
MovesColumn = Züge
Time = Zeit
MovesPerSecond = Züge/s
TopTile = Stein
Accuracy = Genauigkeit
SortBy = Sortieren nach: { $name }
GameSummary = { Points }, höchster Stein { $tile }, { $shape }, { $kind }
Replay = Wiedergabe
Export = Exportieren
UndoDelete = Wiederherstellen
Statistics = Statistik
NoStatisticsYet = Spiele ein klassisches { $shape }-Spiel ohne Hilfe, um deine Statistik zu sehen.
NoSuchGames = Du hast keine { $shape }-Spiele dieser Art.
GamesPlayed = Spiele
BestScore = Beste Punktzahl
AverageScore = Mittlere Punktzahl
WinRate = Gewonnene Spiele
TopTiles = Höchste Steine
ScoreOverTime = Punkte im Zeitverlauf
AccuracyOverTime = Genauigkeit im Zeitverlauf
ChartedGames =
    { $count ->
        [1] Spiel { $number }: { $figure }
       *[other] { $count } Spiele ab Spiel { $number }: im Schnitt { $figure }
    }
Leaderboards = Bestenlisten
NoScoresYet = Spiele ein { $shape }-Spiel, um in die Bestenliste zu kommen.
StarMeansHelp = Ein * steht für Punkte mit Zurücknehmen oder Tipps.

## Setting up a board

SetUpBoard = Brett aufbauen
AnalyseLine = Züge auf jedem Brett ausprobieren
Strong = Stark
Improver = Mittel
Beginner = Anfänger
PercentWithMargin = { Percent } ± { $points }
ThenMoves = dann { $moves }
MoveList = { $moves }
PlacingAdvice = Wähle ein Feld für den neuen Stein, und noch einmal für eine 4.
TableGames = Die Züge stammen aus einer exakten Tabelle für die höchste Punktzahl. Damit durchgespielte Spiele: { $count }.
PlayedOutGames = Bisher durchgespielte Spiele: { $count }. Das ± sagt, wie weit eine Zahl danebenliegen kann.
PerfectChance = Chance auf { $goal } bei perfektem Spiel
WhoseChance =
    { $level ->
        [beginner] Chance auf { $goal } für Anfänger
        [improver] Chance auf { $goal } für Fortgeschrittene
        [strong] Chance auf { $goal } für starke Spieler
       *[ai] Chance der KI auf { $goal }
    }
NoChancesWhenStrict = Im strengen Modus siehst du die Chancen erst, wenn das Spiel vorbei ist.
ShowChances = Chancen zeigen
ChancesCost = Dieses Brett stammt aus einem laufenden Spiel. Die Chancen gelten als Tipp, und das Spiel zählt dann als „Mit Hilfe“.
NoAnalysisInContest = Analysieren geht erst, wenn dieses Spiel vorbei ist oder du zu einem anderen wechselst.
LastOfBoards = Der Text enthält { $count } Bretter. Dies ist das letzte.
OpenAnother = Ein Brett einfügen oder öffnen
TooManyPositions = Für eine weitere Stellung ist kein Platz. Entferne zuerst eine.
NoSavedPositions = Hier stehen die Stellungen, die du beim Analysieren speicherst.
SavedPositions = Gespeicherte Stellungen
SavedWithName = Gespeichert als „{ $name }“
SavePosition = Diese Stellung speichern
ThisPosition = Diese Stellung
FromMove = Nach Zug { $moves }
AsPlayed = Das Spiel, wie es verlief
YourLines = Deine Varianten
MovesOffGame = { Moves } abseits des Spiels
RandomTile = Ein anderer zufälliger Stein
Edit = Ändern
AnalyseFromHere = Andere Züge ausprobieren oder ab hier weiterspielen
PlayThis = Damit spielen
Discard = Verwerfen
Clear = Leeren
Erase = Radieren
DoubleAdvice = Mit ×2 verdoppelt jedes Tippen auf ein Feld seinen Stein. Oder wähle hier einen Stein zum Setzen.
PlaceAdvice = Wähle ein Feld, um diesen Stein zu setzen, und noch einmal, um es zu leeren.
BoardIsStuck = Auf diesem Brett ist kein Zug möglich.

## Files

OpenAndBackUp = Öffnen und sichern
PasteHere = Code, Link oder Brett einfügen oder eintippen
OpenThis = Öffnen
WhatCanBeOpened = Du kannst eine Spieldatei, eine 2048verse-Aufzeichnung, den Spielstand des Originals oder einen Skin öffnen. Du kannst sie auch im Spiel einfügen.
DropAdvice = Eine Datei, die du auf das Spiel ziehst, wird ebenfalls geöffnet.
Backup = Sicherung
Restore = Wiederherstellen
BackupAdvice = Eine Datei enthält die Spiele und Rekorde aller Spieler und die Einstellungen. Tagesspiele, Challenges, Sprints, Rennen und Matches kommen erst dazu, wenn sie vorbei sind. Beim Wiederherstellen bleiben die vorhandenen Spiele erhalten.
GameFile = Spieldatei
GameFileLine = Das ganze Spiel, zum Öffnen hier oder auf einem anderen Gerät
VerseReplay = 2048verse-Aufzeichnung (.vrs)
VerseReplayLine = Die Züge und ihre Zeiten, für andere 2048-Programme
OurFiles = Spiele, Bretter, Sicherungen und Skins
AllFiles = Alle Dateien
WhatWasPasted = Der eingefügte Text
SavedAs = Gespeichert als { $name }.
DownloadBegun = Dein Browser lädt { $name } herunter.
NotOpened = { $name } wurde nicht geöffnet: { $cause }.
CannotOpen = Das lässt sich nicht öffnen: { $cause }.
NotSaved = { $name } wurde nicht gespeichert: { $cause }.
NotExported = Nichts wurde exportiert: { $cause }.
NoFileDialog = Es hat sich kein Dateidialog geöffnet. Unter Linux braucht das xdg-desktop-portal oder zenity.
NoWindow = Das Fenster des Spiels lässt sich nicht öffnen. Ein neuerer Grafiktreiber kann helfen. ({ $detail })
LinkIgnored = Der Link wurde ignoriert: { $cause }.
Restored = { Games } wiederhergestellt.
RestoredFor = { Games } für { $names } wiederhergestellt.
AlreadyHere = Schon vorhanden: { Games }.
OnlyUntilClosed = Diese Spiele lassen sich hier nicht speichern. Sie bleiben nur, bis du das Spiel schließt.
Storing = Wiederherstellung: { $percent } %. Lass das Spiel geöffnet.
NotSaving = Du kannst weiterspielen, aber deine Spiele werden nicht gespeichert: { $cause }
ChooseGamesToDelete = Spiele zum Löschen wählen
StorageAtRisk = Dieser Browser löscht deine Spiele womöglich, wenn du eine Woche wegbleibst. Eine Sicherung schützt sie, ebenso das Installieren des Spiels.
AppStartsEmpty = Spiele aus dem Browser sind weiterhin dort. Um sie mitzunehmen, sichere sie im Browser und stelle die Datei hier wieder her.
BackUpBeforeInstalling = Dieser Browser löscht deine Spiele womöglich, wenn du eine Woche wegbleibst. Die installierte App behält Spiele, startet aber leer. Sichere also zuerst hier und stelle die Datei in der App wieder her.
Install = Installieren

## The page

PageTitle = 2048 mit unbegrenztem Zurücknehmen und einer KI
PageIntro = Schiebe die Steine mit den Pfeiltasten oder den Schaltflächen. Zwei gleiche Steine verschmelzen zu ihrer Summe.
CanvasLabel = Spiel. Die Pfeiltasten ziehen. Tab führt zu den Schaltflächen.

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = Das Spiel kann hier nichts zeichnen. Es braucht WebGL, das in diesem Browser fehlt oder ausgeschaltet ist.
LoaderNeedsWasm = Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.
LoaderFailed = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade neu, oder nimm einen neueren Browser.
LoaderProgress = 2048 wird geladen

## Settings and help

Language = Sprache
LanguageFailed = Diese Sprache konnte nicht geladen werden. Das braucht eine Verbindung.
StrictLine = Ohne Rückgängig, Tipps und KI
ShowClock = Uhr anzeigen
Sound = Ton
Vibration = Vibration
Volume = Lautstärke
SystemTheme = System
Light = Hell
Dark = Dunkel
Neon = Neon
HighContrast = Hoher Kontrast
YourSkin = Dein Skin
SkinAdvice = Exportiere dieses Design, ändere seine Farben in einem Texteditor und lade die Datei.
SkinHardToRead = Mancher Text ist in diesem Skin schwer zu lesen. Wähle Textfarben, die sich stärker von den Farben page, panel und control abheben.
ExportTheme = Design exportieren
LoadSkin = Skin laden
Animation = Animation
Fast = Schnell
Normal = Normal
Slow = Langsam
Zoom = Zoom
ZoomLimit = Dieser Bildschirm hat Platz für höchstens { Percent }.
RulesByKey = Drücke eine Pfeiltaste, und alle Steine rutschen in diese Richtung. Zwei gleiche Steine, die sich treffen, verschmelzen zu einem.
RulesBySwipe = Wische, und alle Steine rutschen in diese Richtung. Zwei gleiche Steine, die sich treffen, verschmelzen zu einem.
RulesOfWinning = Nach jedem Zug erscheint ein neuer Stein. Schaffe eine { $tile }, um zu gewinnen. Das Spiel ist vorbei, wenn sich nichts mehr bewegen kann.
CornerTip = Halte deinen größten Stein in einer Ecke und fülle seine Reihe.
UndoTip = Du kannst beliebig viele Züge zurücknehmen. Ein Rekord mit Zurücknehmen oder Tipps bekommt ein *.
SavingTip = Jedes Spiel wird laufend gespeichert. Du kannst also jederzeit ein neues beginnen.
Keys = Tasten
KeysAdvice = Wähle eine Zeile, um ihre erste Taste zu ändern. Mit Tab erreichst du jedes Bedienelement.
PressNewKey = Drücke die gewünschte Taste.
KeyIsKept = Diese Taste lässt sich nicht ändern. Drücke einen Buchstaben, eine Ziffer, ein Zeichen oder die Leertaste.
KeyChanged = „{ $name }“ liegt jetzt auf { $key }.
KeyTaken = „{ $name }“ liegt jetzt auf { $key }, bisher eine Taste für „{ $other }“.
ResetKeys = Alle Tasten zurücksetzen
GamepadAdvice = Am Gamepad ziehen Steuerkreuz und linker Stick, die Schultertasten gehen zurück und vor, A bestätigt, B verlässt, X gibt einen Tipp, Y öffnet die Analyse und Start beginnt ein neues Spiel.

## Players

Guest = Gast
PlayersAdvice = Jeder Spieler hat eigene Spiele, Rekorde und Tagesspiele.
PlayAs = Als { $name } spielen
SignedInAs = Angemeldet als { $name }
AddPlayer = Spieler hinzufügen
AddYourName = Namen eintragen
ChangeName = Namen ändern
YourName = Dein Name
Name = Name
NameStaysHere = Der Name bleibt auf diesem Gerät.
NameTaken = Ein anderer Spieler auf diesem Gerät heißt schon so.
AddAndSwitch = Hinzufügen und wechseln
RemovePlayer = Spieler entfernen
RemovalWarning = Das löscht { $name } von diesem Gerät, samt Spielen ({ $count }), Rekorden und Tagesspielen. Es lässt sich nicht rückgängig machen.
AccountStays = Das Konto auf { $server } bleibt bestehen.
UnsentIsLost = Was noch nicht dorthin gesendet wurde, geht verloren.
Remove = Entfernen

## Online play

SendChallenge = Challenge senden
SendChallengeLine = Spiele eine und teile sie. Deine Freunde bekommen dieselben Steine.
EnterCode = Code eingeben
EnterCodeLine = Eine Challenge, ein Sprint oder der Link zu einem Match
PlayMatch = Match spielen
PlayMatchLine = Bis zu acht Freunde, online
OffersMatches = Spiele Matches mit deinen Freunden.
OffersLeaderboards = Komm in die Bestenlisten.
OffersCloud = Hab deine Spiele auf jedem Gerät.
ServerAddress = Serveradresse
WhereToGetServer = Frag jemanden, der einen twenty48-Server betreibt, nach der Adresse, oder öffne den Link zu einem Match. Bis du dich verbindest, wird nichts gesendet.
ChangingServerSignsOut = Wenn du dich mit einem anderen Server verbindest, wirst du von { $server } abgemeldet.
Connect = Verbinden
OneMoment = Einen Moment
SignIn = Anmelden
Register = Registrieren
CreateAccount = Konto erstellen
Password = Passwort
PasswordAgain = Passwort wiederholen
PasswordAdvice = Nimm mindestens 8 Zeichen. Nur wer den Server betreibt, kann es zurücksetzen, also bewahre es gut auf.
PasswordsDiffer = Die beiden Passwörter sind verschieden.
NotEncrypted = Diese Verbindung ist nicht verschlüsselt. Nimm ein Passwort, das du sonst nirgends benutzt.
AccountsAreApart = Jedes Konto auf { $server } hat auf diesem Gerät eigene Spiele.
LeaveServer = Server verlassen
ResultsWaitForSignIn =
    { $count ->
        [one] { $count } Ergebnis wird
       *[other] { $count } Ergebnisse werden
    } gesendet, sobald sich { $name } wieder anmeldet.
BringGames = Du bist als { $account } angemeldet. { $name } hat { Games } auf diesem Gerät. Zu deinem Konto hinzufügen?
BringGamesAdvice = Rekorde und Tagesspiele kommen mit. Wenn du sie getrennt lässt, bleibt { $name } ein eigener Spieler.
KeepThemApart = Getrennt lassen
AddThem = Hinzufügen
SignedOut = Abgemeldet
Connecting = Verbindet
Connected = Verbunden
Offline = Offline
NotSavingOnline = Speichert nicht
ConnectingTo = Verbindung zu { $server } wird hergestellt.
ConnectedTo = Mit { $server } verbunden.
OfflineBecause = Du bist offline. { $cause }
CloudUpToDate = Dein Cloud-Speicher ist aktuell.
CloudWaits = Deine Spiele werden später gesendet.
CloudSaving = Deine Spiele werden in der Cloud gespeichert.
CloudPaused = { $cause } Bis dahin wird nichts gesendet.
NotInCloud = Nicht in der Cloud: { Games }
CloudFull = { $cause } Einige Spiele sind nur auf diesem Gerät.
CloudNeedsNewerRelease = Dein Cloud-Speicher braucht eine neuere Version.
ResultsUnsent =
    { $count ->
        [one] { $count } Ergebnis wartet
       *[other] { $count } Ergebnisse warten
    } noch auf die Wertung.
Account = Konto
ChangePassword = Passwort ändern
CurrentPassword = Aktuelles Passwort
NewPassword = Neues Passwort
NewPasswordAgain = Neues Passwort wiederholen
OtherDevicesSignOut = Deine anderen Geräte müssen sich neu anmelden.
PasswordChanged = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
ExportMyData = Meine Daten exportieren
DeleteAccount = Konto löschen
DeletionWarning = Dein Name, deine Ergebnisse, dein Cloud-Speicher und deine Plätze in Matches werden endgültig gelöscht. Die Spiele auf diesem Gerät bleiben.
DeleteMyAccount = Mein Konto löschen
AccountDeleted = Dein Konto ist gelöscht. Die Spiele auf diesem Gerät bleiben.
SignOut = Abmelden
NoLongerSignedIn = Du bist nicht mehr angemeldet. Melde dich neu an, um weiterzumachen.
SignInExpired = Du wurdest abgemeldet. Melde dich neu an, um deine letzten Spiele und Ergebnisse zu senden.
SignInEnded = Du wurdest abgemeldet, bevor der Server geantwortet hat.
NotOurServer = Diese Adresse antwortet nicht wie ein twenty48-Server.
ServerUnreachable = Der Server ist nicht erreichbar.
ServerDown = Der Server ist ausgefallen.
ForPlayer = Für { $name }: { $text }
OnlineLeaderboards = Online-Bestenlisten
AllTime = Gesamt
Loading = Lädt
NobodyRankedYet = Hier hat noch niemand ein Ergebnis. Beende angemeldet ein Spiel, ohne Zurücknehmen und Tipps.
PickOneToWatch = { $count } Spieler. Wähle einen, um sein Spiel anzusehen.
Previous = Vorherige
Next = Weiter
WatchingGame = { $name } hat in diesem Spiel { Points } geholt.
Ranked = gewertet
RankedAt = { Ordinal }
NotRankedYet = noch nicht gewertet
Unranked = ungewertet
RankedBest = { Points }. Du bist auf { Place } in { $shape }, { $mode }.
RankedBelowBest = { Points } eingetragen. Dein Rekord ist auf { Place } in { $shape }, { $mode }.
NotRanked = Dein Ergebnis in { $shape }, { $mode } wurde nicht gewertet. { $cause }
TimedGameUnranked = Dieses Spiel wird nicht gewertet: Ein Spiel auf Zeit muss online beginnen.
HelpUnranked = Mit dieser Hilfe wird das Spiel online nicht mehr gewertet.

## Matches

Matches = Matches
NewMatch = Neues Match
JoinMatch = Match beitreten
MatchTerms = Zwei bis acht Freunde bekommen dieselben Steine und spielen gleichzeitig oder innerhalb einer Woche.
CodeOrLink = Code oder Link
Join = Beitreten
Create = Erstellen
YourMatches = Deine Matches
MatchesNotListed = Deine Matches lassen sich nicht anzeigen. { $cause }
Waiting = Wartet
YourTurn = Du bist dran
InvitedAndJoining = Du bist zum Match { $code } eingeladen. Du trittst bei, sobald der Server antwortet.
InvitedToSignIn = Du bist zum Match { $code } eingeladen. Melde dich an, um beizutreten.
Decline = Ablehnen
MatchCode = Match { $code }
Standings = Tabelle
CopyLink = Link kopieren
StopHere = Hier aufhören
StopWarning = Deine Punktzahl bleibt, wie sie ist, und du kannst nicht mehr ziehen.
EndMyGame = Mein Spiel beenden
SignInForStandings = Melde dich als der Spieler an, der diesem Match beigetreten ist, um die anderen zu sehen.
MatchOffline = Du bist offline. Deine Züge bleiben erhalten und werden später gesendet.
InviteFriends = Schick deinen Freunden den Link oder den Code. Du musst nicht auf sie warten.
MatchAdvice = Alle haben dieselben Steine. Die Bretter der anderen siehst du, sobald du fertig bist.
WaitingForOthers = Die anderen spielen noch.
FinalStandings = Diese Tabelle ist endgültig.
RematchIsOn = Eine Revanche hat begonnen.
RematchOffered = { RematchIsOn } Drücke „Revanche“, um mitzumachen.
FriendJoined = { $name } ist beigetreten.
EveryoneFinished = Alle sind fertig.
BoardOf = Brett von { $name }

## Screen readers

EmptyCell = leer
CellAt = Zeile { $row }, Spalte { $column }: { $text }
SaySummary = Punkte { $score }, Zug { $moves }, größter Stein { $tile }.
SayBest = Rekord { $score }.
SayEngine = KI: { $name }.
SayCountdown = { $figure } { $text }.
SayAiScore = { AiScore }.
SayOnline = Online: { $text }.
SayPlayer = Du spielst als { $name }.
SaySeat = { $name }: { $score } bei Zug { $moves }.
SayMoved = Zug { $direction }.
SayMerged = { $tile } verschmolzen in Zeile { $row }, Spalte { $column }.
SaySpawned = Neue { $tile } in Zeile { $row }, Spalte { $column }.
SayBlocked = Nichts lässt sich { $direction } bewegen.
SayUndone = Zug { $direction } zurückgenommen.
SayNewGame = Neues Spiel, { $rows } mal { $columns }, { $kind }.
SayResumedGame = Fortgesetztes Spiel, { $rows } mal { $columns }, { $kind }.
SayFollowed = Dieses Spiel wurde anderswo weitergespielt.
SayKeepGoing = Drücke Enter, um weiterzuspielen.
SayAiPlays = Die KI spielt.
SayAiStopped = Die KI hat angehalten.
SayHint = Tipp: { $text }.
SayReviewed = Analyse fertig.
SayReplay = Wiedergabe, Zug { $moves } von { $end }.
SayNext = Als Nächstes: { $text }.
SayRecords = Verlauf: { Games }.
SayEditor = Du baust ein Brett auf.
SayAnalysis = Analysebrett.
SayInvited = Du bist zu einem Match eingeladen. Melde dich an, um beizutreten.
SayInvitedLater = Du bist zu einem Match eingeladen, dem du noch nicht beitreten kannst.

## Reasons

WhyCornerLeft = { $worse } zieht deine { $tile } aus ihrer Ecke, und dort kann ein neuer Stein landen. { $better } hält sie dort.
WhyCornerMissed = { $better } bringt deine { $tile } in eine Ecke. Mit { $worse } klappt das nicht.
WhyRowLoose =
    Nach { $worse } kann deine { $side ->
        [up] obere Reihe
        [left] linke Spalte
        [right] rechte Spalte
       *[down] untere Reihe
    } noch rutschen. { $better } lässt sie voll und fest.
WhyBuried = Nach { $worse } schließen größere Steine deine { $tile } ein. { $better } vermeidet das.
WhyChainBroken = Nach { $worse } ist deine { $tile } von deiner { $larger } getrennt. Nach { $better } berühren sie sich.
WhyMergeMissed = { $better } verschmilzt zwei { $tile }er. Nach { $worse } liegen sie nicht mehr in einer Linie.
WhyPairMissed = { $better } legt zwei { $tile }er für den nächsten Zug bereit. Mit { $worse } klappt das nicht.
WhyForced = Nach { $worse } kann ein neuer Stein deine { $tile } aus ihrer Ecke zwingen. Das Risiko liegt bei { Percent }, bei { $better } gibt es keins.
WhyStuck =
    { $percent ->
        [100] { $worse } beendet das Spiel, egal welcher Stein kommt.
       *[other] Nach { $worse } beendet der nächste Stein das Spiel mit { Percent } Risiko.
    } Nach { $better } kannst du weiterspielen.
WhyStuckSoon = Nach { $worse } endet das Spiel mit { Percent } Risiko innerhalb von { $moves } Zügen. Nach { $better } sind es { $less } %.
WhyCrowded =
    { $worse } lässt nur { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } frei. { $better } lässt { $more } frei.
NoSimpleReason = { $better } geht besser aus als { $worse }, auch wenn keine einfache Regel sagt, warum.
LeavesRow = { $name } lässt deine größten Steine, wo sie sind.
JoinsChain = { $name } bringt deine { $tile } neben deine { $larger }.
LocksRow = { $name } sperrt deine größten Steine an ihrem Rand fest.
LinesUpPair = { $name } richtet zwei { $tile }er für den nächsten Zug aus.
MergesPair = { $name } verschmilzt zwei { $tile }er.
FreesCells = { $name } verschmilzt { $count } Paare auf einmal und schafft so Platz.
ExtendsChain = { $name } verschmilzt zwei { $tile }er direkt neben deiner { $larger }.
SetsUpMerge = { $name } verschmilzt zwei { $tile }er, und das Ergebnis hat schon einen Partner.
TakesCorner = { $name } bringt deine { $tile } in eine Ecke.
CornerHabit = Die Ecke offen lassen
RowHabit = Die Reihe locker lassen
BuriedHabit = Einen kleinen Stein einschließen
ChainHabit = Die Kette unterbrechen
MergeHabit = Ein Verschmelzen verpassen
ForcedHabit = Einen erzwungenen Zug riskieren
RoomHabit = Zu wenig Platz lassen
YouPlayed = Dein Zug: { $name }
BetterIs = Besser: { $name }
AfterMove = Nach { $name }

## Learn

LearnLine = Lektionen und deine eigenen Fehler
YourNextLesson = Deine nächste Lektion
YourGoal = Dein Ziel: { $goal }
GoalHeading = Ziel
NoProgressYet = Spiele ein ganzes 4×4-Spiel und analysiere es, um eine Wertung zu bekommen.
LastRating = Dein zuletzt analysiertes Spiel erhält { $figure }.
RatingRose = Deine letzten { $count } Spiele liegen um { $points } über den { $count } davor.
RatingFell = Deine letzten { $count } Spiele liegen um { $points } unter den { $count } davor.
RatingLevel = Deine letzten { $count } Spiele liegen gleichauf mit den { $count } davor.
PractiseMistakes =
    { $count ->
        [one] Einen
       *[other] { $count }
    } deiner Fehler üben
NextPuzzleDue = Deine nächste Aufgabe kommt am { $day } wieder.
Lessons = Der Weg zur { $tile }
StepOf = Schritt { $number } von { $count }
MakeTile = Mach jetzt { $tile }.
FindTheMove = Finde hier einen guten Zug.
PlayAndReview = Spiel eine Partie zum Analysieren
Lesson = Lektion: { $name }
SkipOpening = Eröffnung überspringen
Drill = Übung
ChartedTries = Bis Versuch { $number }: { Percent }
SuccessOverTime = Erfolg im Verlauf, je zehn Versuche
You = Du
FromTheSameStarts = Erfolg aus denselben Stellungen
MistakesBecamePuzzles =
    { $count ->
        [one] Dieser Fehler ist jetzt eine Aufgabe unter „Lernen“.
       *[other] Diese { $count } Fehler sind jetzt Aufgaben unter „Lernen“.
    }
NoClearMistake = Der Coach hat keinen klaren Fehler gefunden.
GradeEachMove = Jeden Zug sofort bewerten
GiveUp = Diesen Versuch aufgeben
MadeInMoves = Du hast { $tile } geschafft: { Moves }.
DrillTask = Schaffe von hier aus { $tile }. Zurücknehmen geht nicht.
DrillThis = Dieses Brett üben
MakeGoal = Schaffe { $tile }
LastStepsTo = Die letzten Schritte zur { $tile }
DrillsAdvice = Jeder Versuch beginnt etwa hundert Züge vor dem Stein, und es kommen andere neue Steine.
DrillsLine = Von 2048 bis 32768, oder eigene Stellungen
Drills = Endspiele üben
SkipOpeningLine = Beginne mit einem Brett, das diesen Stein hat. Das zählt nicht als Rekord.
Rating = Wertung
RatingOverTime = Wertung im Zeitverlauf
HabitsPerHundred = Fehler in 100 Zügen
HabitChange = { $before } → { $now }
Puzzle = Aufgabe
PuzzlesLeft = noch { $count }
PuzzleTask = Das stammt aus einem deiner Spiele. Finde einen guten Zug.
RightMove = Ja, { $name }.
NotThatMove = Das ist nicht der richtige Zug. Mach den besseren Zug, um weiterzukommen.
PuzzleReturns = Sie kommt am { $day } wieder.
PuzzleSolved = Diese hast du endgültig gelöst.
ChallengeMoves = Noch { Moves }
ChallengeWon = Gut gemacht! Damit ist die Lektion geschafft.
ChallengeLost = Diesmal hat es nicht geklappt.
StartAgain = Von vorn
LessonTitle =
    { $lesson ->
        [merge] Verschmelzen schafft Platz
        [corner] Halte eine Ecke
        [chain] Bau eine Kette
        [pairs] Bereite Paare vor
        [row] Sperre die Reihe
        [low] Große Steine nach hinten
        [forced] Lass dich nicht zwingen
        [buried] Begrabe keine kleinen Steine
        [recover] Hol dir eine Ecke zurück
        [ahead] Denk einen Zug voraus
        [turn] Bieg um die Ecke
        [crowded] Achte auf den neuen Stein
       *[other] Lektion
    }
LessonRule =
    { $lesson ->
        [merge] Alle Steine gleiten in deine Richtung, und zwei gleiche verschmelzen. Das macht ein Feld frei, also such zuerst danach.
        [corner] Bring deinen größten Stein in eine Ecke und zieh ihn nicht wieder heraus.
        [chain] Reihe die großen Steine von der Ecke aus auf, jeden neben den nächstgrößeren. So verschmelzen sie nacheinander.
        [pairs] Such vor jedem Zug zwei gleiche Steine, die du nebeneinander bringen kannst.
        [row] Halte die Reihe deiner Ecke voll und ohne Paar. Dann kannst du frei an ihr entlang ziehen.
        [low] Halte große Steine nah an der Reihe deiner Ecke und kleine davor.
        [forced] Bilden deine Steine einen festen Block, zieht dich der einzige Zug vielleicht aus der Ecke. Vermeide den Block.
        [buried] Ein kleiner Stein zwischen größeren findet keinen Partner. Lass ihm eine freie Seite oder einen gleichen Nachbarn.
        [recover] Ist dein größter Stein draußen, geh sofort zurück. Ist die Ecke besetzt, nimm eine andere.
        [ahead] Stell dir vor dem Zug das Brett danach vor. Was ließe sich dann verschmelzen?
        [turn] Ist die erste Reihe gesperrt, mach in der zweiten weiter, vom anderen Ende her.
        [crowded] Sind wenige Felder frei, frag dich, wo der neue Stein landen kann und ob du dann noch ziehen kannst.
       *[other] Mach einen guten Zug.
    }
GoalAndProgress = Ziel und Fortschritt
GoalAfterBest = Auto
ReviewLastGame = Letztes Spiel analysieren
HabitsNote =
    { $count ->
        [1] Vom vorletzten analysierten Spiel zum letzten.
       *[other] Von den { $count } analysierten Spielen davor zu deinen letzten { $count }.
    }
