### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = Vers le haut
MoveDown = Vers le bas
MoveLeft = Vers la gauche
MoveRight = Vers la droite
Undo = Annuler
Redo = Rétablir
NewGame = Nouvelle partie
Hint = Indice
HintEveryMove = Indice à chaque coup
RunAi = Lancer l’IA
StopAi = Arrêter l’IA
Review = Analyse
Records = Historique
PlayOrPause = Lancer ou mettre en pause l’IA ou la relecture
Play = Jouer
PlayReplay = Lire
Pause = Pause
Step = Un coup
SidePanels = Masquer ou afficher les panneaux
HidePanels = Masquer les panneaux
ShowPanels = Afficher les panneaux
LightOrDark = Clair ou sombre
Mute = Activer ou couper le son
SoundOn = Activer le son
SoundOff = Couper le son
Help = Comment jouer
Confirm = Confirmer
Back = Retour
GoToStart = Aller au début
GoToEnd = Aller à la fin
PreviousGames = Monter de dix parties
NextGames = Descendre de dix parties
Delete = Supprimer
OpenFile = Ouvrir un fichier
CopyBoard = Copier cette grille
ZoomIn = Agrandir
ZoomOut = Réduire
ResetZoom = Rétablir le zoom
KeepGoing = Continuer
BackToLastGame = Partie précédente
PlayClassic = Jouer en classique
PlayDaily = Jouer la partie du jour
Share = Partager
GradeMoves = Noter mes coups
Settings = Réglages
Players = Joueurs
Online = En ligne
CopyMatchLink = Copier le lien du match
Rematch = Revanche
BackUp = Tout sauvegarder
NameAndKey = { $name } ({ $key })
PlayItOut = Essayer
NextMoment = Tournant suivant
Learn = Apprendre
Analyse = Analyser

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }.
Up = Haut
Down = Bas
Left = Gauche
Right = Droite
UpInSentence = vers le haut
DownInSentence = vers le bas
LeftInSentence = vers la gauche
RightInSentence = vers la droite
Done = Terminé
Cancel = Annuler
Save = Enregistrer
Off = Non
Points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
Moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
Games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
Seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
Minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
Hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
ShortSeconds = { $figure } s
ShortMinutes = { $count } min
Milliseconds = { $count } ms
PerSecond = { $figure }/s
Percent = { $percent } %
EitherLimit = { $first } ou { $second }
Ordinal =
    { $rank ->
        [1] { $rank }er
       *[other] { $rank }e
    }
Place = { Ordinal } sur { $players }
Standing = { $rank }. { $name }
JustNow = À l’instant
MinutesAgo = il y a { $count } min
HoursAgo = il y a { $count } h
DaysAgo =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
YearsAgo =
    { $count ->
        [one] il y a { $count } an
       *[other] il y a { $count } ans
    }
Today = Aujourd’hui
Yesterday = Hier
Date =
    { $number ->
        [1] 1er { $month }
       *[other] { $number } { $month }
    }
MonthAndYear = { $month } { $year }
Month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] lun
        [2] mar
        [3] mer
        [4] jeu
        [5] ven
        [6] sam
       *[7] dim
    }
ChartOf = Graphique : { $name }
Dismiss = { $text } Fermer

## Kinds of game

Classic = Classique
Daily = Partie du jour
OldDaily = Partie du jour en 300 coups
Sprint = Sprint
Challenge = Défi
Race = Course
Match = Match
Assisted = Avec aide
Ai = IA
Seeded = Avec graine
CustomBoard = Grille libre
Continued = Reprise
Practice = Entraînement
Imported = Importée
Strict = Strict
SprintMode = Sprint jusqu’à { $tile }
RaceMode = Course ({ $level }), { $limit }
MatchMode = Match, { $limit }

## The game

Score = Score
Best = Record
BestWithHelp = Record*
BestTip = Votre record en { $shape } dans ce mode
BestWithHelpTip = Votre record en { $shape } a été établi avec des annulations ou des indices. Sans aide, il est de { $score }.
HowToPress = Faites glisser les tuiles avec les flèches. Les tuiles égales fusionnent.
HowToSwipe = Balayez pour déplacer les tuiles. Les tuiles égales fusionnent.
Goal = Formez une tuile { $tile }
MoveNumber = Coup { $moves }
SeedNumber = graine { $seed }
StayInThisGame = Rester dans cette partie
New = Nouvelle
Stop = Arrêter
Menu = Menu
WaysToPlayLine = Sprints, courses et amis
WaysToPlay = Autres façons de jouer
Board = Grille
OtherBoards = Autres grilles
StopAiToChangeBoard = Arrêtez l’IA pour changer de grille
Theme = Thème
OtherThemes = Autres thèmes
RecentGames = Parties récentes
Reached = { $tile } atteint
ResumeGame = Reprendre : { $text }
ClassicLine = Retour à votre partie
DailyLine = Un problème pour tous
SprintLine = Une tuile, au plus vite
Challenges = Défis
ChallengesLine = Temps ou coups limités
RaceTheAi = Contre l’IA
RaceLine = De Facile à Expert
Friends = Amis
FriendsLine = Défis et matchs
ReviewLine = Revoir et noter cette partie
RecordsLine = Vos parties et statistiques
Rows = Lignes
Columns = Colonnes
Seed = Graine (facultatif)
AnyNumber = N’importe quel nombre
SeedAdvice = Une même graine donne toujours les mêmes tuiles. Une partie avec graine ne peut pas établir de record.
PlaySize = Jouer en { $shape }
GameDeletedElsewhere = Cette partie a été supprimée dans une autre fenêtre ou sur un autre appareil.
GameFromOtherDevice = Voici la partie de votre autre appareil.
GameForked = Une partie a continué différemment sur deux appareils. Les deux sont dans votre historique.
WhichGame = Quelle partie ?
VersionsAdvice = Cette partie a continué autrement dans une autre fenêtre ou sur un autre appareil. Choisissez celle à jouer. L’autre reste dans votre historique.
Here = Ici
Elsewhere = Ailleurs

## Results

YouWin = Gagné !
GoalReached = Objectif atteint
GameOver = Partie terminée
AiReached = L’IA a atteint { $tile }
YouReached = Vous avez atteint { $tile }
NewBest = Nouveau record !
FirstTile = Votre premier { $tile } !
FirstTileOn = Votre premier { $tile } en { $shape } !
AiWins = L’IA gagne
Draw = Égalité
NotQuite = Pas tout à fait
OutOfMoves = Coups épuisés
NoMoveLeft = Plus de coup possible
TimeIsUp = Temps écoulé
SprintDone = Sprint terminé
Finished = Terminé
MatchOver = Match terminé
Scored = { Points }.
ScoredInTime = { Points } en { $time }.
ScoredWithin = { Points } en { $limit }.
ReachedWithAi = L’IA a joué des coups sur le chemin de { $tile }.
AgainstAi = { Points }, contre { $points } pour l’IA.
AgainstFriend = { Points }, contre { $points } pour votre ami.
NewBestBy = Record battu de { $points } !
ShortOfBest = Il manque { $points } pour votre record de { $best }.
EqualsBest = Vous égalez votre record.
BestSoFar = C’est votre meilleur résultat dans ce mode.
SprintResult = Vous avez formé { $tile } en { $result }.
SprintFailed = La grille s’est remplie avant { $tile }.
FasterBy = Vous battez votre record de { $gap }.
SlowerBy = C’est { $gap } de plus que votre record de { $result }.
FriendsTime = Votre ami a mis { $result }.
ScoredAndWaiting = { Points }. Les autres jouent encore.
ScoredAndPlaced = { Points }. Vous êtes { $place }.
PracticeCopy = Ceci est une copie d’entraînement. Votre résultat est conservé.
PlayAgain = Rejouer

## Sharing

ShareGame = 2048, { $shape } : { Points }, meilleure tuile { $tile }
ShareDaily = 2048, partie du jour { $date } : { Points }, meilleure tuile { $tile }
ShareChallenge = 2048, { $shape }, { $limit } : { Points }. Qui dit mieux ?
ShareSprint = 2048, { $shape } : j’ai formé { $tile } en { $result }. Qui dit mieux ?
Copied = Copié. Collez-le dans un message.
CopyByHandAdvice = Le presse-papiers n’est pas disponible. Sélectionnez ce texte et copiez-le.

## Challenges, sprints and races

ContestAdvice = Marquez le plus de points possible, sans annulation ni indice.
TimeLimitLine = Le chrono part à votre premier coup et ne s’arrête jamais.
SprintAdvice = Formez la tuile le plus vite possible. { TimeLimitLine }
MoveLimit = Coups limités
TimeLimit = Temps limité
SecondsField = Secondes
MoreOptions = Grille { $shape } et autres options
Start = Commencer
YourBestTime = Votre record est de { $result }.
FirstSprint = Votre premier sprint vers { $tile }
Splits = Temps de passage
SplitAt = { $tile } en { $result }
OnThisDevice = Les meilleurs sur cet appareil
ToTile = jusqu’à { $tile }
MovesLeft =
    { $count ->
        [one] coup restant
       *[other] coups restants
    }
TimeLeft = temps restant
TimeAndMovesLeft = temps et coups
ScoreToBeat = À battre : { $score }
TimeToBeat = À battre : { $result }
Easy = Facile
Medium = Moyen
Hard = Difficile
Expert = Expert
EasyLine = L’IA joue quand vous jouez, au hasard.
MediumLine = L’IA prend les points sans rien prévoir.
HardLine = L’IA garde sa grille en ordre.
ExpertLine = L’IA anticipe plusieurs coups.
RaceTooLong = Une course compte de 1 à { $count } coups.
LevelAi = IA : { $level }
AiScore = Score de l’IA : { $score }
StuckAt = Bloqué au coup { $moves }
AiPlaysOn = L’IA termine

## The daily

DailyOf = Partie du { $day }
DailyAdvice = Faites { $tile } à partir de cette grille. Tout le monde a les mêmes tuiles, et votre premier essai compte.
PracticeAdvice = C’est un entraînement. Il ne change ni votre série ni vos médailles.
Streak =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
StreakIs = { Streak }.
WaitingForYou = Prête
NextDaily = La prochaine partie du jour arrive dans { $hours } h { $minutes } min.
NextDailyAt = La prochaine partie du jour arrive dans { $hours } h { $minutes } min, à { $clock }.
DailyDone = Partie du jour finie
HowTheAiDidIt = Comment l’IA l’a jouée
WasBetterThan = Coup { $number } : { $better } valait mieux que { $worse }
KeyMove = Le coup qui a le plus compté
TileInMoves = { $tile } en { Moves }
WithinMoves = En { Moves } au plus
LastMoves = Tenez { Moves }
DailyPoints = Faire la tuile vaut 1 000 points, moins un par coup en trop. Rester bloqué en vaut 500 au plus.
DailyTarget = à atteindre
DailyTitle = 2048, partie du jour { $date }
NewDailyWaiting = Une nouvelle partie vous attend
PracticeDone = Entraînement fini
Practise = S’entraîner
PractiseAgain = S’entraîner encore
Result = Résultat
Resume = Reprendre
NotFinished = Vous n’avez pas fini cette partie du jour.
DayMissed = Vous n’avez pas joué ce jour-là. Vous pouvez encore vous entraîner avec ses tuiles.
PreviousMonth = Mois précédent
NextMonth = Mois suivant
Medals = Médailles
NextMedal = Pour { $medal } : { $text }
StuckAfter = La grille s’est remplie au coup { $moves }.
DailyInProgress = En cours
Bronze = Bronze
Silver = Argent
Gold = Or
Diamond = Diamant

## Hints and the AI

Thinking = Réflexion
OnlyMove = { $name } est le seul coup
MoveIsBest = { $name } est le meilleur coup
AboutLevel = { $first } et { $second } se valent à peu près
EitherIsFine = { $first } ou { $second } convient
AllButOneAreFine = Tout convient sauf { $name }
AnyMoveIsFine = Tous les coups conviennent
WouldBeWorse = { $name } serait un peu moins bien.
OthersAreBlocked = Rien ne peut bouger dans un autre sens.
WouldBeMistake = { $name } serait une erreur.
BestOfMoves = meilleur
Blocked = bloqué
AskAboutHint = Prendre un indice ?
AskAboutAi = Laisser jouer l’IA ?
ShowHint = Afficher l’indice
HintCost = Avec un indice, la partie compte comme aidée. Son record reçoit un * et n’est pas classé en ligne.
AiCost = Dès que l’IA joue, les points suivants sont les siens et ne comptent pas pour votre record.
ConfirmOrCancel = { $text } Appuyez sur Entrée pour continuer, ou sur Échap pour annuler.
StrictIsOn = Le mode strict désactive l’annulation, les indices et l’IA. Vous pouvez le changer dans les réglages.
NoAiWhenStrict = L’IA ne peut pas jouer en mode strict.
NoAiInContest = L’IA ne peut pas jouer avant la fin de cette partie.
AiOptions = Vitesse et profondeur
ReplayLastStretch = Revoir la fin
AiSetback = La nouvelle tuile après le coup { $moves } a porté le risque de { $before } % à { $after } %.
AiLostBuilding = Elle a manqué de place vers { $tile }, avec de grandes tuiles sur { $count } de ses cases.
AiTally = Elle a fait { $tile } dans { $number } sur { Games }.
Fastest = Maximum
Steady = Régulier
Pace = Rythme
LatestMoves = Sur { Moves }
FreeCells =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
OneIn = 1 sur { $count }
Safe = Sans risque
Crowding = Encombrement
Danger = Risque de perdre
AboutToMerge = Toute la chaîne va fusionner
MovesToGo = Encore { Moves } environ
Building = En route vers { $tile }
Delay = Temps entre les coups, au rythme régulier
SearchDepth = Profondeur de recherche
AutoDepth = Auto
Neural = Neuronale
HandTuned = Heuristique
Exact = Exacte
AiPointsAreItsOwn = Les points de l’IA ne comptent jamais pour vous.
AiBest = Le record de l’IA en { $shape } est de { $score }.
AiPace = { $count } coups/s
AiIsHurried = Ce navigateur ne peut pas exécuter l’IA en arrière-plan, elle anticipe donc moins.
ExactNote = Ces chiffres sont exacts, car cette taille de grille est résolue.
NeuralNote = Ces chiffres sont des estimations de l’IA neuronale.
HandTunedNote = Ces chiffres sont des estimations grossières de l’IA heuristique.
Outlook = Perspectives
ExactOutlook = Coup { $moves } : un jeu parfait finirait à { $points } en moyenne
NeuralOutlook = Coup { $moves } : l’IA compterait finir vers { $points }
HandTunedOutlook = Coup { $moves } : plus c’est haut, plus c’est sûr
Coach = Coach
MovesAreClose = Ici, tous les coups se valent à peu près.
ChanceNote = Chaque chiffre est la chance d’obtenir { $goal } pour { $skill ->
        [beginner] un débutant, qui fusionne sans plan.
        [improver] un joueur moyen, qui garde un coin et se trompe souvent.
       *[strong] un joueur fort, qui se trompe rarement.
    }
CoachsView = Avis du coach
AisView = Avis de l’IA
Downloading = Téléchargement des données : { $percent } %
DownloadFailed = Le téléchargement a échoué. Il faut une connexion.
RetryDownload = Retélécharger
TryAgain = Réessayer
FallbackAnswer = Voici la réponse approximative de l’IA heuristique, faute de mieux.

## Review

BackToGame = Retour à la partie
MoveOf = Coup { $moves } sur { $end }
Timeline = Chronologie
StepBack = Coup précédent
StepForward = Coup suivant
SpeedInMoves = Vitesse : { Moves } par seconde
RealSpeed = Vitesse : comme en jeu
Real = Réel
ReachedTitle = Cette partie a atteint { $tile }
NothingToReview = Jouez quelques coups, puis revenez les revoir et les faire noter.
MovesWereDropped = Les coups de cette partie ont été effacés pour libérer de l’espace. Son résultat est conservé.
GradingCost = Cette partie n’est pas finie : la noter la fera compter comme aidée.
NoGradesWhenStrict = En mode strict, une partie ne se note qu’une fois finie.
Grading = Notation
SolvingFirst = Le coach résout d’abord cette taille de grille.
AccuracyWasAbout = La précision était d’environ { $figure } sur 100.
NoMoveWasAChoice = Aucun coup n’était un vrai choix.
AllMoves = Notes de tous les coups
AiChanceOfNextTile = Chances de l’IA d’atteindre la prochaine grande tuile
WholeGame = Toute la partie
NextMistake = Erreur suivante
Mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
StageTo = Vers { $text }
AccuracyByStage = Précision par étape
BestMove = Meilleur
GoodMove = Bon
Inaccuracy = Imprécision
Mistake = Erreur
Blunder = Gaffe
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · Pas le choix
NextMove = Ensuite, coup { $number } : { $text }
BackToReview = Retour à l’analyse
ThisGame = Cette partie
ScoreHere = Score à ce coup
TimeHere = Temps à ce coup
GoOnPlaying = Continuer à jouer
PlayFromHere = Jouer à partir d’ici
PlayFromHereLine = En nouvelle partie. Celle-ci ne change pas.
GradingOffer = Le coach trouve les coups qui ont décidé de cette partie, et dit pourquoi.
GoalMade = Vous avez atteint votre objectif de { $goal }.
HabitRemains = Le défaut précédent ({ $name }) est toujours là : { $now } coups sur 100, contre { $before }.
HabitImproved = Vous avez progressé sur le défaut précédent ({ $name }) : { $now } coups sur 100, contre { $before }.
OftenWithoutCorner = À partir de 32, votre plus grande tuile était hors d’un coin { $percent } % du temps.
GoalIsRare = À ce niveau, on n’obtient presque jamais { $goal }.
StartChance = À ce niveau, la chance d’obtenir { $goal } était de { $percent } %.
ChanceFromStart = Depuis ce départ, { $skill ->
        [beginner] un débutant
        [improver] un joueur moyen
       *[strong] un joueur fort
    } fait { $goal } dans { Percent } des parties.
PlayedLike =
    { $skill ->
        [beginner] Vous avez joué en débutant.
        [improver] Vous avez joué en joueur moyen.
       *[strong] Vous avez joué en joueur fort.
    }
CostliestHabit = Ce qui vous a coûté le plus : { $name }.
GoodLuck = Vous avez eu de la chance : les nouvelles tuiles ont ajouté { $points } points à vos chances.
BadLuck = Vous avez manqué de chance : les nouvelles tuiles ont retiré { $points } points à vos chances.
RatingWas = La partie obtient { $figure } sur 100.
ChanceOf = Vos chances d’atteindre { $goal }
ChanceOutlook = Coup { $moves } : { Percent }
MomentOf = { $number } sur { $count }
ChanceChange = { $from } % → { $to } %
GameWentOn = La partie a continué ainsi : { $moves }.
PlayOutAdvice = Jouez sur la grille : { Moves }, avec d’autres nouvelles tuiles. Ferez-vous mieux que dans votre partie ?
MoveWasBest = { $name } était le meilleur coup.
MoveWasFine = { $name } convenait.
MoveWasOnlyOne = { $name } valait les autres coups.
ChanceNow = Vos chances d’atteindre { $goal } sont maintenant de { Percent }.
TryChances = Votre chance d’obtenir { $goal } est de { $now } %. Dans la partie, elle était ici de { $before } %.
TryWasWorse = Votre partie s’était mieux passée que cet essai.
TryWasAlike = Vous avez fait à peu près comme dans votre partie.
TryWasBetter = Vous avez fait mieux que dans votre partie.
TakeBack = Reprendre
KeepAsGame = En faire une partie

## Records

NoGamesYet = Chaque partie que vous jouez ou ouvrez est gardée ici.
Played = Date
Size = Taille
Kind = Type
MovesColumn = Coups
Time = Temps
MovesPerSecond = Coups/s
TopTile = Tuile
Accuracy = Précision
SortBy = Trier par : { $name }
GameSummary = { Points }, meilleure tuile { $tile }, { $shape }, { $kind }
Replay = Revoir
Export = Exporter
UndoDelete = Récupérer
Statistics = Statistiques
NoStatisticsYet = Jouez une partie classique en { $shape } sans aide pour voir vos statistiques.
NoSuchGames = Vous n’avez aucune partie de ce type en { $shape }.
GamesPlayed = Parties
BestScore = Meilleur score
AverageScore = Score final moyen
WinRate = Parties gagnées
TopTiles = Meilleures tuiles
ScoreOverTime = Évolution du score
AccuracyOverTime = Évolution de la précision
ChartedGames =
    { $count ->
        [1] Partie { $number } : { $figure }
       *[other] { $count } parties depuis la partie { $number } : { $figure } en moyenne
    }
Leaderboards = Classements
NoScoresYet = Jouez une partie en { $shape } pour entrer au classement.
StarMeansHelp = Un * signale un score obtenu avec des annulations ou des indices.

## Setting up a board

SetUpBoard = Composer une grille
AnalyseLine = Essayer des coups sur toute grille
Strong = Fort
Improver = Moyen
Beginner = Débutant
PercentWithMargin = { Percent } ± { $points }
ThenMoves = puis { $moves }
MoveList = { $moves }
PlacingAdvice = Choisissez la case de la nouvelle tuile, et encore pour un 4.
TableGames = Les coups viennent d’une table exacte qui vise le meilleur score. Parties simulées avec elle : { $count }.
PlayedOutGames = Parties simulées jusqu’ici : { $count }. Le ± indique de combien un chiffre peut s’écarter.
PerfectChance = Chances d’atteindre { $goal } en jouant parfaitement
WhoseChance =
    { $level ->
        [beginner] Chances d’atteindre { $goal } pour un débutant
        [improver] Chances d’atteindre { $goal } pour un joueur moyen
        [strong] Chances d’atteindre { $goal } pour un joueur fort
       *[ai] Chances d’atteindre { $goal } pour l’IA
    }
NoChancesWhenStrict = En mode strict, les chances s’affichent une fois la partie finie.
ShowChances = Afficher les chances
ChancesCost = Cette grille vient d’une partie en cours. Ses chances comptent comme un indice, et la partie devient « Avec aide ».
NoAnalysisInContest = L’analyse attend la fin de cette partie, ou que vous passiez à une autre.
LastOfBoards = Le texte contient { $count } grilles. Voici la dernière.
OpenAnother = Coller ou ouvrir une grille
TooManyPositions = Il n’y a plus de place pour une position. Retirez-en une d’abord.
NoSavedPositions = Les positions que vous enregistrez en analysant figurent ici.
SavedPositions = Positions enregistrées
SavedWithName = Enregistrée sous « { $name } »
SavePosition = Enregistrer cette position
ThisPosition = Cette position
FromMove = Après le coup { $moves }
AsPlayed = La partie telle qu’elle a été jouée
YourLines = Vos variantes
MovesOffGame = { Moves } hors de la partie
RandomTile = Une autre tuile au hasard
Edit = Modifier
AnalyseFromHere = Essayer d’autres coups, ou continuer d’ici
PlayThis = Jouer ainsi
Discard = Abandonner
Clear = Vider
Erase = Effacer
DoubleAdvice = Avec ×2, chaque appui sur une case double sa tuile. Ou choisissez ici une tuile à placer.
PlaceAdvice = Choisissez une case pour y placer cette tuile, et de nouveau pour la vider.
BoardIsStuck = Aucun coup n’est possible sur cette grille.

## Files

OpenAndBackUp = Ouvrir et sauvegarder
PasteHere = Collez ou tapez un code, un lien ou une grille
OpenThis = Ouvrir
WhatCanBeOpened = Vous pouvez ouvrir un fichier de partie, un replay 2048verse, une sauvegarde du jeu original ou un habillage. Vous pouvez aussi les coller sur le jeu.
DropAdvice = Déposer un fichier sur le jeu l’ouvre aussi.
Backup = Sauvegarde
Restore = Restaurer
BackupAdvice = Un seul fichier contient les parties et les records de tous les joueurs, et les réglages. Parties du jour, défis, sprints, courses et matchs n’y entrent qu’une fois finis. La restauration garde les parties déjà présentes.
GameFile = Fichier de partie
GameFileLine = Toute la partie, à ouvrir ici ou sur un autre appareil
VerseReplay = Replay 2048verse (.vrs)
VerseReplayLine = Les coups et leurs temps, pour d’autres outils 2048
OurFiles = Parties, grilles, sauvegardes et habillages
AllFiles = Tous les fichiers
WhatWasPasted = Texte collé
SavedAs = Enregistré sous { $name }.
DownloadBegun = Votre navigateur télécharge { $name }.
NotOpened = Impossible d’ouvrir « { $name } » : { $cause }.
CannotOpen = Impossible d’ouvrir ceci : { $cause }.
NotSaved = Impossible d’enregistrer « { $name } » : { $cause }.
NotExported = Rien n’a été exporté : { $cause }.
NoFileDialog = Aucun sélecteur de fichiers ne s’est ouvert. Sous Linux, il faut xdg-desktop-portal ou zenity.
NoWindow = La fenêtre du jeu ne peut pas s’ouvrir. Un pilote graphique plus récent peut aider. ({ $detail })
LinkIgnored = Le lien a été ignoré : { $cause }.
Restored = Restauré : { Games }.
RestoredFor = Restauré pour { $names } : { Games }.
AlreadyHere = Déjà là : { Games }.
OnlyUntilClosed = Ces parties ne peuvent pas être enregistrées ici. Elles restent jusqu’à la fermeture du jeu.
Storing = Restauration : { $percent } %. Gardez le jeu ouvert.
NotSaving = Vous pouvez continuer, mais vos parties ne sont pas enregistrées : { $cause }
ChooseGamesToDelete = Choisir des parties à supprimer
StorageAtRisk = Ce navigateur peut effacer vos parties après une semaine d’absence. Une sauvegarde les protège, tout comme l’installation du jeu.
AppStartsEmpty = Les parties jouées dans le navigateur y sont toujours. Pour les récupérer, sauvegardez-les dans le navigateur et restaurez ce fichier ici.
BackUpBeforeInstalling = Ce navigateur peut effacer vos parties après une semaine d’absence. L’app installée les garde, mais démarre vide. Sauvegardez d’abord ici, puis restaurez ce fichier dans l’app.
Install = Installer

## The page

PageTitle = 2048 avec annulation illimitée et une IA
PageIntro = Faites glisser les tuiles avec les flèches ou les boutons. Deux tuiles égales fusionnent en leur somme.
CanvasLabel = Jeu. Les flèches déplacent les tuiles. Tab mène aux boutons.

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = Le jeu ne peut pas s’afficher ici. Il lui faut WebGL, absent ou désactivé dans ce navigateur.
LoaderNeedsWasm = Le jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
LoaderFailed = Le jeu n’a pas pu être chargé. Vérifiez votre connexion et rechargez, ou essayez un navigateur plus récent.
LoaderProgress = Chargement de 2048

## Settings and help

Language = Langue
LanguageFailed = Cette langue n’a pas pu être téléchargée. Il faut une connexion.
StrictLine = Ni annulation, ni indice, ni IA
ShowClock = Afficher le chrono
Sound = Son
Vibration = Vibration
Volume = Volume
SystemTheme = Système
Light = Clair
Dark = Sombre
Neon = Néon
HighContrast = Contraste élevé
YourSkin = Votre habillage
SkinAdvice = Exportez ce thème, changez ses couleurs dans un éditeur de texte, puis chargez le fichier.
SkinHardToRead = Certains textes sont peu lisibles avec cet habillage. Choisissez des couleurs de texte qui tranchent plus sur page, panel et control.
ExportTheme = Exporter le thème
LoadSkin = Charger un habillage
Animation = Animation
Fast = Rapide
Normal = Normale
Slow = Lente
Zoom = Zoom
ZoomLimit = Cet écran permet { Percent } au plus.
RulesByKey = Appuyez sur une flèche, et toutes les tuiles glissent de ce côté. Deux tuiles égales qui se rencontrent fusionnent.
RulesBySwipe = Balayez, et toutes les tuiles glissent de ce côté. Deux tuiles égales qui se rencontrent fusionnent.
RulesOfWinning = Une nouvelle tuile apparaît après chaque coup. Formez une tuile { $tile } pour gagner. La partie finit quand rien ne peut bouger.
CornerTip = Gardez votre plus grosse tuile dans un coin, et remplissez sa ligne.
UndoTip = Vous pouvez annuler autant de coups que vous voulez. Un record établi avec des annulations ou des indices reçoit un *.
SavingTip = Chaque partie est enregistrée au fil du jeu, vous pouvez donc en commencer une autre à tout moment.
Keys = Touches
KeysAdvice = Choisissez une ligne pour changer sa première touche. Tab atteint toutes les commandes.
PressNewKey = Appuyez sur la touche voulue.
KeyIsKept = Cette touche ne peut pas être changée. Appuyez sur une lettre, un chiffre, un symbole ou Espace.
KeyChanged = « { $name } » est maintenant sur { $key }.
KeyTaken = « { $name } » est maintenant sur { $key }, qui servait à « { $other } ».
ResetKeys = Rétablir toutes les touches
GamepadAdvice = À la manette, la croix ou le stick gauche déplace, les boutons de tranche annulent et rétablissent, A confirme, B revient, X donne un indice, Y ouvre l’analyse et Start lance une partie.

## Players

Guest = Invité
PlayersAdvice = Chaque joueur a ses parties, ses records et ses parties du jour.
PlayAs = Jouer en tant que { $name }
SignedInAs = Connecté en tant que { $name }
AddPlayer = Ajouter un joueur
AddYourName = Ajouter votre nom
ChangeName = Changer de nom
YourName = Votre nom
Name = Nom
NameStaysHere = Le nom reste sur cet appareil.
NameTaken = Un autre joueur de cet appareil porte ce nom.
AddAndSwitch = Ajouter et changer
RemovePlayer = Retirer ce joueur
RemovalWarning = Cela supprime { $name } de cet appareil, avec { Games }, ses records et ses parties du jour. C’est définitif.
AccountStays = Son compte sur { $server } est conservé.
UnsentIsLost = Ce qui n’y a pas encore été envoyé sera perdu.
Remove = Retirer

## Online play

SendChallenge = Envoyer un défi
SendChallengeLine = Jouez-en un, puis partagez-le. Votre ami aura les mêmes tuiles.
EnterCode = Saisir le code d’un ami
EnterCodeLine = Un défi, un sprint ou le lien d’un match
PlayMatch = Jouer un match
PlayMatchLine = Jusqu’à huit amis, en ligne
OffersMatches = Jouez des matchs avec vos amis.
OffersLeaderboards = Entrez dans les classements.
OffersCloud = Retrouvez vos parties sur tous vos appareils.
ServerAddress = Adresse du serveur
WhereToGetServer = Demandez son adresse à un ami qui gère un serveur twenty48, ou ouvrez son lien vers un match. Rien n’est envoyé avant la connexion.
ChangingServerSignsOut = Vous connecter à un autre serveur vous déconnecte de { $server }.
Connect = Joindre le serveur
OneMoment = Un instant
SignIn = Se connecter
Register = S’inscrire
CreateAccount = Créer le compte
Password = Mot de passe
PasswordAgain = Répétez le mot de passe
PasswordAdvice = Utilisez au moins 8 caractères. Seule la personne qui gère le serveur peut le réinitialiser, gardez-le bien.
PasswordsDiffer = Les deux mots de passe diffèrent.
NotEncrypted = Cette connexion n’est pas chiffrée. Prenez un mot de passe que vous n’utilisez nulle part ailleurs.
AccountsAreApart = Chaque compte de { $server } a ses propres parties sur cet appareil.
LeaveServer = Quitter ce serveur
ResultsWaitForSignIn =
    { $count ->
        [one] { $count } résultat sera envoyé
       *[other] { $count } résultats seront envoyés
    } à la prochaine connexion de { $name }.
BringGames = Vous êtes connecté en tant que { $account }. { $name } a { Games } sur cet appareil. Tout ajouter à votre compte ?
BringGamesAdvice = Les records et les parties du jour suivent. Sinon, { $name } reste un joueur à part.
KeepThemApart = Garder à part
AddThem = Ajouter
SignedOut = Déconnecté
Connecting = Connexion
Connected = Connecté
Offline = Hors ligne
NotSavingOnline = Non enregistré
ConnectingTo = Connexion à { $server }.
ConnectedTo = Connecté à { $server }.
OfflineBecause = Vous êtes hors ligne. { $cause }
CloudUpToDate = Votre sauvegarde en ligne est à jour.
CloudWaits = Vos parties seront envoyées plus tard.
CloudSaving = Vos parties sont en cours de sauvegarde en ligne.
CloudPaused = { $cause } D’ici là, rien n’est envoyé.
NotInCloud = Absent du cloud : { Games }
CloudFull = { $cause } Certaines parties ne sont que sur cet appareil.
CloudNeedsNewerRelease = Votre sauvegarde en ligne demande une version plus récente.
ResultsUnsent =
    { $count ->
        [one] { $count } résultat reste
       *[other] { $count } résultats restent
    } à classer.
Account = Compte
ChangePassword = Changer le mot de passe
CurrentPassword = Mot de passe actuel
NewPassword = Nouveau mot de passe
NewPasswordAgain = Répétez le nouveau mot de passe
OtherDevicesSignOut = Vos autres appareils devront se reconnecter.
PasswordChanged = Votre mot de passe est changé, et vos autres appareils sont déconnectés.
ExportMyData = Exporter mes données
DeleteAccount = Supprimer le compte
DeletionWarning = Votre nom, vos résultats, votre sauvegarde en ligne et vos places dans les matchs sont supprimés pour de bon. Les parties de cet appareil restent.
DeleteMyAccount = Supprimer mon compte
AccountDeleted = Votre compte est supprimé. Les parties de cet appareil restent.
SignOut = Se déconnecter
NoLongerSignedIn = Vous n’êtes plus connecté. Reconnectez-vous pour continuer.
SignInExpired = Vous avez été déconnecté. Reconnectez-vous pour envoyer vos dernières parties et vos résultats.
SignInEnded = Vous avez été déconnecté avant la réponse du serveur.
NotOurServer = Cette adresse ne répond pas comme un serveur twenty48.
ServerUnreachable = Le serveur est injoignable.
ServerDown = Le serveur est en panne.
ForPlayer = Pour { $name } : { $text }
OnlineLeaderboards = Classements en ligne
AllTime = Général
Loading = Chargement
NobodyRankedYet = Personne n’a encore de résultat ici. Finissez une partie en étant connecté, sans annulation ni indice.
PickOneToWatch =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }. Choisissez-en un pour voir sa partie.
Previous = Précédent
Next = Suivant
WatchingGame = { $name } a marqué { Points } dans cette partie.
Ranked = classée
RankedAt = classée { Ordinal }
NotRankedYet = pas encore classée
Unranked = non classée
RankedBest = { Points }. Vous êtes { Place } en { $shape }, { $mode }.
RankedBelowBest = Résultat envoyé : { Points }. Votre record est { Place } en { $shape }, { $mode }.
NotRanked = Votre résultat en { $shape }, { $mode } n’a pas été classé. { $cause }
TimedGameUnranked = Cette partie n’est pas classée : une partie chronométrée doit commencer en ligne.
HelpUnranked = Avec cette aide, la partie n’est plus classée en ligne.

## Matches

Matches = Matchs
NewMatch = Nouveau match
JoinMatch = Rejoindre un match
MatchTerms = Deux à huit amis reçoivent les mêmes tuiles, et jouent en même temps ou dans la semaine.
CodeOrLink = Son code ou son lien
Join = Rejoindre
Create = Créer
YourMatches = Vos matchs
MatchesNotListed = Vos matchs ne peuvent pas être affichés. { $cause }
Waiting = En attente
YourTurn = À jouer
InvitedAndJoining = Vous êtes invité au match { $code }. Vous le rejoindrez dès que le serveur répondra.
InvitedToSignIn = Vous êtes invité au match { $code }. Connectez-vous pour le rejoindre.
Decline = Refuser
MatchCode = Match { $code }
Standings = Classement
CopyLink = Copier le lien
StopHere = S’arrêter ici
StopWarning = Votre score reste tel quel, et vous ne pourrez plus jouer de coup.
EndMyGame = Finir ma partie
SignInForStandings = Connectez-vous avec le compte qui a rejoint ce match pour voir les autres.
MatchOffline = Vous êtes hors ligne. Vos coups sont gardés, et seront envoyés plus tard.
InviteFriends = Envoyez le lien ou le code à vos amis. Inutile de les attendre.
MatchAdvice = Tout le monde a les mêmes tuiles. Vous verrez les grilles des autres une fois votre partie finie.
WaitingForOthers = Les autres jouent encore.
FinalStandings = Ce classement est définitif.
RematchIsOn = Une revanche a commencé.
RematchOffered = { RematchIsOn } Appuyez sur Revanche pour la rejoindre.
FriendJoined = { $name } a rejoint le match.
EveryoneFinished = Tout le monde a fini.
BoardOf = Grille de { $name }

## Screen readers

EmptyCell = vide
CellAt = Ligne { $row }, colonne { $column } : { $text }
SaySummary = Score { $score }, coup { $moves }, plus grosse tuile { $tile }.
SayBest = Record { $score }.
SayEngine = IA : { $name }.
SayCountdown = { $figure } { $text }.
SayAiScore = { AiScore }.
SayOnline = En ligne : { $text }.
SayPlayer = Vous jouez en tant que { $name }.
SaySeat = { $name } : { $score } au coup { $moves }.
SayMoved = Coup { $direction }.
SayMerged = Fusion en { $tile }, ligne { $row }, colonne { $column }.
SaySpawned = Nouveau { $tile }, ligne { $row }, colonne { $column }.
SayBlocked = Rien ne peut bouger { $direction }.
SayUndone = Coup { $direction } annulé.
SayNewGame = Nouvelle partie, { $rows } sur { $columns }, { $kind }.
SayResumedGame = Partie reprise, { $rows } sur { $columns }, { $kind }.
SayFollowed = Cette partie a été poursuivie ailleurs.
SayKeepGoing = Appuyez sur Entrée pour continuer.
SayAiPlays = L’IA joue.
SayAiStopped = L’IA s’est arrêtée.
SayHint = Indice : { $text }.
SayReviewed = Analyse terminée.
SayReplay = Relecture, coup { $moves } sur { $end }.
SayNext = Ensuite : { $text }.
SayRecords = Historique : { Games }.
SayEditor = Composition d’une grille.
SayAnalysis = Grille d’analyse.
SayInvited = Vous êtes invité à un match. Connectez-vous pour le rejoindre.
SayInvitedLater = Vous êtes invité à un match que vous ne pouvez pas encore rejoindre.

## Reasons

WhyCornerLeft = { $worse } sort votre { $tile } de son coin, où une nouvelle tuile peut tomber. { $better } l’y maintient.
WhyCornerMissed = { $better } met votre { $tile } dans un coin, mais pas { $worse }.
WhyRowLoose =
    Après { $worse }, votre { $side ->
        [up] ligne du haut
        [left] colonne de gauche
        [right] colonne de droite
       *[down] ligne du bas
    } peut encore glisser. { $better } la laisse pleine et bloquée.
WhyBuried = Après { $worse }, de plus grosses tuiles enferment votre { $tile }. { $better } l’évite.
WhyChainBroken = Après { $worse }, votre { $tile } est coupé de votre { $larger }. Après { $better }, ils se touchent.
WhyMergeMissed = { $better } fusionne deux { $tile }. Après { $worse }, ils ne sont plus alignés.
WhyPairMissed = { $better } aligne deux { $tile } pour le coup suivant, mais pas { $worse }.
WhyForced = Après { $worse }, une nouvelle tuile peut chasser votre { $tile } de son coin. Le risque est de { Percent }, et nul avec { $better }.
WhyStuck =
    { $percent ->
        [100] { $worse } met fin à la partie, quelle que soit la tuile.
       *[other] Après { $worse }, la prochaine tuile a { Percent } de risque de finir la partie.
    } Après { $better }, vous pouvez continuer.
WhyStuckSoon = Après { $worse }, le risque de perdre en { $moves } coups est de { Percent }. Après { $better }, il est de { $less } %.
WhyCrowded =
    { $worse } ne laisse { $count ->
        [one] qu’une case libre
       *[other] que { $count } cases libres
    }. { $better } en laisse { $more }.
NoSimpleReason = { $better } vaut mieux que { $worse }, sans qu’une règle simple dise pourquoi.
LeavesRow = { $name } laisse vos plus grandes tuiles en place.
JoinsChain = { $name } amène votre { $tile } contre votre { $larger }.
LocksRow = { $name } verrouille vos plus grandes tuiles le long de leur bord.
LinesUpPair = { $name } aligne deux { $tile } pour le coup suivant.
MergesPair = { $name } fusionne deux { $tile }.
FreesCells = { $name } fusionne { $count } paires d’un coup, ce qui fait de la place.
ExtendsChain = { $name } fusionne deux { $tile } tout contre votre { $larger }.
SetsUpMerge = { $name } fusionne deux { $tile }, et le résultat a déjà sa jumelle.
TakesCorner = { $name } place votre { $tile } dans un coin.
CornerHabit = Laisser le coin ouvert
RowHabit = Laisser la ligne mobile
BuriedHabit = Bloquer une petite tuile
ChainHabit = Rompre la chaîne
MergeHabit = Manquer une fusion
ForcedHabit = Risquer un coup forcé
RoomHabit = Manquer de place
YouPlayed = Vous avez joué { $name }
BetterIs = Mieux : { $name }
AfterMove = Après { $name }

## Learn

LearnLine = Des leçons et vos propres erreurs
YourNextLesson = Votre prochaine leçon
YourGoal = Votre objectif : { $goal }
GoalHeading = Objectif
NoProgressYet = Jouez une partie entière en 4×4 et analysez-la pour obtenir une note.
LastRating = Votre dernière partie analysée obtient { $figure }.
RatingRose = Vos { $count } dernières parties obtiennent { $points } de plus que les { $count } précédentes.
RatingFell = Vos { $count } dernières parties obtiennent { $points } de moins que les { $count } précédentes.
RatingLevel = Vos { $count } dernières parties obtiennent autant que les { $count } précédentes.
PractiseMistakes =
    Travailler { $count ->
        [one] une
       *[other] { $count }
    } de vos erreurs
NextPuzzleDue = Votre prochain exercice revient le { $day }.
Lessons = En route vers { $tile }
StepOf = Étape { $number } sur { $count }
MakeTile = Formez maintenant { $tile }.
FindTheMove = Trouvez ici un bon coup.
PlayAndReview = Jouer une partie à analyser
Lesson = Leçon : { $name }
SkipOpening = Passer l’ouverture
Drill = Entraînement
ChartedTries = Jusqu’à l’essai { $number } : { Percent }
SuccessOverTime = Réussite au fil du temps, sur dix essais
You = Vous
FromTheSameStarts = Réussite depuis les mêmes départs
MistakesBecamePuzzles =
    { $count ->
        [one] Cette erreur est maintenant un exercice dans Apprendre.
       *[other] Ces { $count } erreurs sont maintenant des exercices dans Apprendre.
    }
NoClearMistake = Le coach n’a trouvé aucune erreur nette.
GradeEachMove = Noter chaque coup aussitôt
GiveUp = Abandonner cet essai
MadeInMoves = Vous avez fait { $tile } en { Moves }.
DrillTask = Faites { $tile } à partir d’ici, sans annuler.
DrillThis = S’entraîner sur cette grille
MakeGoal = Faites { $tile }
LastStepsTo = Les derniers pas vers { $tile }
DrillsAdvice = Chaque essai commence une centaine de coups avant la tuile, avec d’autres nouvelles tuiles.
DrillsLine = De 2048 à 32768, ou vos propres positions
Drills = Entraînement aux finales
SkipOpeningLine = Partez d’une grille qui a déjà cette tuile. Cela n’établit pas de record.
Rating = Note
RatingOverTime = Évolution de la note
HabitsPerHundred = Fautes pour 100 coups
HabitChange = { $before } → { $now }
Puzzle = Exercice
PuzzlesLeft = Encore { $count }
PuzzleTask = Ceci vient d’une de vos parties. Trouvez un bon coup.
RightMove = Oui, { $name }.
NotThatMove = Pas celui-là. Jouez le meilleur coup pour continuer.
PuzzleReturns = Il reviendra le { $day }.
PuzzleSolved = Celui-ci est résolu pour de bon.
ChallengeMoves = Encore { Moves }
ChallengeWon = Bravo ! La leçon est terminée.
ChallengeLost = Cela n’a pas marché cette fois.
StartAgain = Recommencer
LessonTitle =
    { $lesson ->
        [merge] Fusionner fait de la place
        [corner] Garder un coin
        [chain] Former une chaîne
        [pairs] Préparer la fusion suivante
        [row] Verrouiller la ligne
        [low] Les grandes au fond
        [forced] Ne jamais être forcé
        [buried] Ne pas enterrer de tuile
        [recover] Reprendre un coin
        [ahead] Voir un coup plus loin
        [turn] Prendre le virage
        [crowded] Penser à la nouvelle tuile
       *[other] Leçon
    }
LessonRule =
    { $lesson ->
        [merge] Toutes les tuiles glissent dans le sens choisi, et deux tuiles égales fusionnent. Chaque fusion libère une case : cherchez-en une d’abord.
        [corner] Placez votre plus grande tuile dans un coin, et ne jouez aucun coup qui l’en sort.
        [chain] Alignez vos grandes tuiles depuis le coin, chacune contre la suivante. Elles fusionneront tour à tour.
        [pairs] Avant chaque coup, cherchez deux tuiles égales à mettre côte à côte.
        [row] Gardez la ligne de votre coin pleine, sans rien à fusionner. Vous pouvez alors la longer librement.
        [low] Gardez les grandes tuiles près de la ligne de votre coin, et les petites devant.
        [forced] Si vos tuiles forment un bloc plein, le seul coup peut vous sortir du coin. Évitez ce bloc.
        [buried] Une petite tuile entre de plus grandes ne peut pas fusionner. Laissez-lui un côté libre ou une voisine égale.
        [recover] Si votre plus grande tuile est sortie, revenez aussitôt. Si ce coin est pris, visez-en un autre.
        [ahead] Avant de jouer, imaginez la grille après le coup. Quelle fusion pourrait suivre ?
        [turn] Une fois la première ligne verrouillée, continuez dans la deuxième, depuis l’autre bout.
        [crowded] Avec peu de cases libres, demandez-vous où la nouvelle tuile peut tomber, et si vous pourrez encore jouer.
       *[other] Jouez un bon coup.
    }
GoalAndProgress = Objectif et progrès
GoalAfterBest = Auto
ReviewLastGame = Analyser votre dernière partie
HabitsNote =
    { $count ->
        [1] De votre avant-dernière partie analysée à la dernière.
       *[other] Des { $count } parties analysées précédentes à vos { $count } dernières.
    }
