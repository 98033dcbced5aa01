### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = Mover arriba
MoveDown = Mover abajo
MoveLeft = Mover a la izquierda
MoveRight = Mover a la derecha
Undo = Deshacer
Redo = Rehacer
NewGame = Nueva partida
Hint = Pista
HintEveryMove = Pista en cada jugada
RunAi = Iniciar la IA
StopAi = Detener la IA
Review = Análisis
Records = Historial
PlayOrPause = Seguir o pausar la IA o una repetición
Play = Jugar
PlayReplay = Reproducir
Pause = Pausa
Step = Una jugada
SidePanels = Ocultar o mostrar los paneles
HidePanels = Ocultar los paneles
ShowPanels = Mostrar los paneles
LightOrDark = Claro u oscuro
Mute = Activar o quitar el sonido
SoundOn = Activar el sonido
SoundOff = Quitar el sonido
Help = Cómo se juega
Confirm = Confirmar
Back = Atrás
GoToStart = Ir al principio
GoToEnd = Ir al final
PreviousGames = Subir diez partidas
NextGames = Bajar diez partidas
Delete = Eliminar
OpenFile = Abrir un archivo
CopyBoard = Copiar este tablero
ZoomIn = Acercar
ZoomOut = Alejar
ResetZoom = Restablecer el zoom
KeepGoing = Seguir jugando
BackToLastGame = Volver a la anterior
PlayClassic = Jugar al clásico
PlayDaily = Jugar el reto diario
Share = Compartir
GradeMoves = Evaluar mis jugadas
Settings = Ajustes
Players = Jugadores
Online = En línea
CopyMatchLink = Copiar el enlace del encuentro
Rematch = Revancha
BackUp = Guardar una copia
NameAndKey = { $name } ({ $key })
PlayItOut = Probarlo
NextMoment = Siguiente momento clave
Learn = Aprender
Analyse = Analizar

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }.
Up = Arriba
Down = Abajo
Left = Izquierda
Right = Derecha
UpInSentence = hacia arriba
DownInSentence = hacia abajo
LeftInSentence = a la izquierda
RightInSentence = a la derecha
Done = Listo
Cancel = Cancelar
Save = Guardar
Off = No
Points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
Moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
Games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
Seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
Minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
Hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
ShortSeconds = { $figure } s
ShortMinutes = { $count } min
Milliseconds = { $count } ms
PerSecond = { $figure }/s
Percent = { $percent } %
EitherLimit = { $first } o { $second }
Ordinal = { $rank }.º
Place = { Ordinal } de { $players }
Standing = { $rank }. { $name }
JustNow = Ahora mismo
MinutesAgo = hace { $count } min
HoursAgo = hace { $count } h
DaysAgo =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
YearsAgo =
    { $count ->
        [one] hace { $count } año
       *[other] hace { $count } años
    }
Today = Hoy
Yesterday = Ayer
Date = { $number } de { $month }
MonthAndYear = { $month } de { $year }
Month =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
ChartOf = Gráfico: { $name }
Dismiss = { $text } Cerrar

## Kinds of game

Classic = Clásico
Daily = Reto diario
OldDaily = Reto diario de 300 jugadas
Sprint = Esprint
Challenge = Desafío
Race = Carrera
Match = Encuentro
Assisted = Con ayuda
Ai = IA
Seeded = Con semilla
CustomBoard = Tablero propio
Continued = Continuada
Practice = Práctica
Imported = Importada
Strict = Estricto
SprintMode = Esprint hasta { $tile }
RaceMode = Carrera ({ $level }), { $limit }
MatchMode = Encuentro, { $limit }

## The game

Score = Puntos
Best = Récord
BestWithHelp = Récord*
BestTip = Tu récord en { $shape } en este modo
BestWithHelpTip = Lograste tu récord en { $shape } deshaciendo o con pistas. Sin ayuda, es { $score }.
HowToPress = Desliza las fichas con las flechas. Las fichas iguales se unen.
HowToSwipe = Desliza el dedo para mover las fichas. Las iguales se unen.
Goal = Consigue un { $tile }
MoveNumber = Jugada { $moves }
SeedNumber = semilla { $seed }
StayInThisGame = Seguir en esta partida
New = Nueva
Stop = Parar
Menu = Menú
WaysToPlayLine = Sprints, carreras y amigos
WaysToPlay = Más formas de jugar
Board = Tablero
OtherBoards = Otros tableros
StopAiToChangeBoard = Detén la IA para cambiar de tablero
Theme = Tema
OtherThemes = Otros temas
RecentGames = Partidas recientes
Reached = Llegaste a { $tile }
ResumeGame = Continuar: { $text }
ClassicLine = Vuelve a tu partida
DailyLine = Un problema para todos
SprintLine = Una ficha, contra reloj
Challenges = Desafíos
ChallengesLine = Límite de tiempo o de jugadas
RaceTheAi = Contra la IA
RaceLine = De Fácil a Experto
Friends = Amigos
FriendsLine = Desafíos y encuentros
ReviewLine = Repasa y evalúa esta partida
RecordsLine = Tus partidas y estadísticas
Rows = Filas
Columns = Columnas
Seed = Semilla (opcional)
AnyNumber = Cualquier número
SeedAdvice = La misma semilla da siempre las mismas fichas. Una partida con semilla no cuenta como récord.
PlaySize = Jugar en { $shape }
GameDeletedElsewhere = Esta partida se eliminó en otra ventana o en otro dispositivo.
GameFromOtherDevice = Esta es la partida de tu otro dispositivo.
GameForked = Una partida siguió de forma distinta en dos dispositivos. Las dos están en tu historial.
WhichGame = ¿Qué partida?
VersionsAdvice = Esta partida siguió de otra forma en otra ventana o en otro dispositivo. Elige cuál jugar. La otra se queda en tu historial.
Here = Aquí
Elsewhere = En otro lugar

## Results

YouWin = ¡Has ganado!
GoalReached = Meta alcanzada
GameOver = Fin de la partida
AiReached = La IA llegó a { $tile }
YouReached = Llegaste a { $tile }
NewBest = ¡Nuevo récord!
FirstTile = ¡Tu primer { $tile }!
FirstTileOn = ¡Tu primer { $tile } en { $shape }!
AiWins = Gana la IA
Draw = Empate
NotQuite = Casi
OutOfMoves = Jugadas agotadas
NoMoveLeft = No hay jugada posible
TimeIsUp = Se acabó el tiempo
SprintDone = Esprint completado
Finished = Terminada
MatchOver = Fin del encuentro
Scored = { Points }.
ScoredInTime = { Points } en { $time }.
ScoredWithin = { Points } en { $limit }.
ReachedWithAi = La IA hizo jugadas en el camino a { $tile }.
AgainstAi = { Points }, frente a { $points } de la IA.
AgainstFriend = { Points }, frente a { $points } de tu amigo.
NewBestBy = ¡Superas tu récord por { $points }!
ShortOfBest = Te faltaron { $points } para tu récord de { $best }.
EqualsBest = Igualas tu récord.
BestSoFar = Es tu mejor resultado en este modo.
SprintResult = Conseguiste { $tile } en { $result }.
SprintFailed = El tablero se llenó antes de llegar a { $tile }.
FasterBy = Mejoras tu récord en { $gap }.
SlowerBy = Quedas a { $gap } de tu récord de { $result }.
FriendsTime = Tu amigo tardó { $result }.
ScoredAndWaiting = { Points }. Los demás siguen jugando.
ScoredAndPlaced = { Points }. Quedas { $place }.
PracticeCopy = Esto es una copia para practicar. Tu resultado se mantiene.
PlayAgain = Jugar otra vez

## Sharing

ShareGame = 2048, { $shape }: { Points }, ficha mayor { $tile }
ShareDaily = 2048, reto diario { $date }: { Points }, ficha mayor { $tile }
ShareChallenge = 2048, { $shape }, { $limit }: { Points }. ¿Puedes superarlo?
ShareSprint = 2048, { $shape }: conseguí { $tile } en { $result }. ¿Puedes superarlo?
Copied = Copiado. Pégalo en un mensaje.
CopyByHandAdvice = El portapapeles no está disponible. Selecciona este texto y cópialo.

## Challenges, sprints and races

ContestAdvice = Consigue todos los puntos que puedas, sin deshacer ni pistas.
TimeLimitLine = El reloj arranca con tu primera jugada y no se detiene.
SprintAdvice = Consigue la ficha lo antes posible. { TimeLimitLine }
MoveLimit = Por jugadas
TimeLimit = Por tiempo
SecondsField = Segundos
MoreOptions = Tablero de { $shape } y más opciones
Start = Empezar
YourBestTime = Tu récord es { $result }.
FirstSprint = Tu primer sprint hasta { $tile }
Splits = Parciales
SplitAt = { $tile } en { $result }
OnThisDevice = Los mejores en este dispositivo
ToTile = hasta { $tile }
MovesLeft =
    { $count ->
        [one] jugada más
       *[other] jugadas más
    }
TimeLeft = tiempo restante
TimeAndMovesLeft = tiempo y jugadas
ScoreToBeat = Supera { $score }
TimeToBeat = Baja de { $result }
Easy = Fácil
Medium = Medio
Hard = Difícil
Expert = Experto
EasyLine = La IA juega cuando tú, al azar.
MediumLine = La IA va a por los puntos y no planea nada.
HardLine = La IA mantiene su tablero ordenado.
ExpertLine = La IA calcula varias jugadas por delante.
RaceTooLong = Una carrera puede tener de 1 a { $count } jugadas.
LevelAi = IA: { $level }
AiScore = Puntos de la IA: { $score }
StuckAt = Sin salida en la jugada { $moves }
AiPlaysOn = La IA está terminando

## The daily

DailyOf = Reto del { $day }
DailyAdvice = Consigue { $tile } desde este tablero. Todos reciben las mismas fichas y cuenta tu primer intento.
PracticeAdvice = Esto es práctica. No cambia tu racha ni tus medallas.
Streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
StreakIs = { Streak }.
WaitingForYou = Listo
NextDaily = El próximo reto llega en { $hours } h { $minutes } min.
NextDailyAt = El próximo reto llega en { $hours } h { $minutes } min, a las { $clock }.
DailyDone = Reto completado
HowTheAiDidIt = Cómo lo jugó la IA
WasBetterThan = Jugada { $number }: { $better } era mejor que { $worse }
KeyMove = La jugada que más importó
TileInMoves = { $tile } en { Moves }
WithinMoves = En { Moves } o menos
LastMoves = Aguanta { Moves }
DailyPoints = Lograr la ficha da 1000 puntos, menos uno por cada jugada de más. Atascarse da hasta 500.
DailyTarget = es la meta
DailyTitle = Reto diario de 2048, { $date }
NewDailyWaiting = Te espera un nuevo reto
PracticeDone = Práctica terminada
Practise = Practicar
PractiseAgain = Practicar otra vez
Result = Resultado
Resume = Continuar
NotFinished = No has terminado este reto.
DayMissed = No jugaste este reto. Aún puedes practicar con sus fichas.
PreviousMonth = Mes anterior
NextMonth = Mes siguiente
Medals = Medallas
NextMedal = Para { $medal }: { $text }
StuckAfter = El tablero se llenó en la jugada { $moves }.
DailyInProgress = A medias
Bronze = Bronce
Silver = Plata
Gold = Oro
Diamond = Diamante

## Hints and the AI

Thinking = Pensando
OnlyMove = { $name } es la única jugada
MoveIsBest = { $name } es lo mejor
AboutLevel = { $first } y { $second } van casi a la par
EitherIsFine = Vale { $first } o { $second }
AllButOneAreFine = Vale todo menos { $name }
AnyMoveIsFine = Vale cualquier jugada
WouldBeWorse = { $name } sería un poco peor.
OthersAreBlocked = Nada puede moverse en otra dirección.
WouldBeMistake = { $name } sería un error.
BestOfMoves = la mejor
Blocked = bloqueada
AskAboutHint = ¿Usar una pista?
AskAboutAi = ¿Que juegue la IA?
ShowHint = Mostrar la pista
HintCost = Con una pista, la partida cuenta como jugada con ayuda. Su récord lleva un * y no se clasifica en línea.
AiCost = En cuanto juegue la IA, los puntos que sigan serán suyos y no contarán para tu récord.
ConfirmOrCancel = { $text } Pulsa Intro para seguir o Escape para cancelar.
StrictIsOn = El modo estricto desactiva deshacer, las pistas y la IA. Puedes cambiarlo en Ajustes.
NoAiWhenStrict = La IA no puede jugar en modo estricto.
NoAiInContest = La IA no puede jugar hasta que acabe esta partida.
AiOptions = Velocidad y profundidad
ReplayLastStretch = Ver el último tramo
AiSetback = La ficha nueva tras la jugada { $moves } subió el riesgo del { $before } % al { $after } %.
AiLostBuilding = Se quedó sin sitio rumbo a { $tile }, con fichas grandes en { $count } de sus casillas.
AiTally = Ha logrado { $tile } en { $number } de { Games }.
Fastest = Máximo
Steady = Fijo
Pace = Ritmo
LatestMoves = Últimas { Moves }
FreeCells =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
OneIn = 1 de { $count }
Safe = A salvo
Crowding = Ocupación
Danger = Riesgo de perder
AboutToMerge = Toda la cadena está a punto de unirse
MovesToGo = Faltan unas { Moves }
Building = Rumbo a { $tile }
Delay = Tiempo entre jugadas, a ritmo fijo
SearchDepth = Profundidad de búsqueda
AutoDepth = Auto
Neural = Neuronal
HandTuned = Heurística
Exact = Exacta
AiPointsAreItsOwn = Los puntos de la IA nunca cuentan como tuyos.
AiBest = El récord de la IA en { $shape } es { $score }.
AiPace = { $count } jugadas/s
AiIsHurried = Este navegador no puede ejecutar la IA en segundo plano, así que calcula menos jugadas.
ExactNote = Estas cifras son exactas, porque este tamaño de tablero está resuelto.
NeuralNote = Estas cifras son estimaciones de la IA neuronal.
HandTunedNote = Estas cifras son estimaciones aproximadas de la IA heurística.
Outlook = Perspectiva
ExactOutlook = Jugada { $moves }: el juego perfecto acabaría en { $points } de media
NeuralOutlook = Jugada { $moves }: la IA esperaría acabar cerca de { $points }
HandTunedOutlook = Jugada { $moves }: más alto es más seguro
Coach = Entrenador
MovesAreClose = Aquí todas las jugadas son casi igual de buenas.
ChanceNote = Cada cifra es la probabilidad de { $goal } para { $skill ->
        [beginner] un principiante, que une sin plan.
        [improver] alguien de nivel medio, que mantiene una esquina y falla a menudo.
       *[strong] un jugador fuerte, que rara vez falla.
    }
CoachsView = Según el entrenador
AisView = Según la IA
Downloading = Descargando lo necesario: { $percent } %
DownloadFailed = La descarga falló. Hace falta conexión.
RetryDownload = Descargar de nuevo
TryAgain = Reintentar
FallbackAnswer = Esta es la respuesta aproximada de la IA heurística, porque falta la mejor.

## Review

BackToGame = Volver a la partida
MoveOf = Jugada { $moves } de { $end }
Timeline = Línea de tiempo
StepBack = Una jugada atrás
StepForward = Una jugada adelante
SpeedInMoves = Velocidad: { Moves } por segundo
RealSpeed = Velocidad: como se jugó
Real = Real
ReachedTitle = Esta partida llegó a { $tile }
NothingToReview = Haz unas jugadas y vuelve para repasarlas y evaluarlas.
MovesWereDropped = Las jugadas de esta partida se borraron para liberar espacio. Su resultado se conserva.
GradingCost = Esta partida no ha terminado: si la evalúas, contará como jugada con ayuda.
NoGradesWhenStrict = En modo estricto, una partida solo se evalúa cuando termina.
Grading = Evaluando
SolvingFirst = El entrenador resuelve primero este tamaño de tablero.
AccuracyWasAbout = La precisión fue de unos { $figure } sobre 100.
NoMoveWasAChoice = Ninguna jugada fue una verdadera elección.
AllMoves = Notas de todas las jugadas
AiChanceOfNextTile = Probabilidad de la IA de la siguiente ficha grande
WholeGame = Toda la partida
NextMistake = Siguiente error
Mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
StageTo = Hasta { $text }
AccuracyByStage = Precisión por etapa
BestMove = La mejor
GoodMove = Buena
Inaccuracy = Imprecisión
Mistake = Error
Blunder = Error grave
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · Sin elección
NextMove = Sigue la jugada { $number }: { $text }
BackToReview = Volver al análisis
ThisGame = Esta partida
ScoreHere = Puntos en esta jugada
TimeHere = Tiempo en esta jugada
GoOnPlaying = Seguir jugando
PlayFromHere = Jugar desde aquí
PlayFromHereLine = Como partida nueva. Esta no cambia.
GradingOffer = El entrenador busca las jugadas que decidieron esta partida y explica por qué.
GoalMade = Alcanzaste tu meta de { $goal }.
HabitRemains = El hábito anterior ({ $name }) sigue ahí: { $now } jugadas de cada 100, antes { $before }.
HabitImproved = Mejoraste en el hábito anterior ({ $name }): { $now } jugadas de cada 100, antes { $before }.
OftenWithoutCorner = Desde el 32, tu ficha mayor estuvo fuera de una esquina el { $percent } % del tiempo.
GoalIsRare = A ese nivel, casi nunca se llega a { $goal }.
StartChance = A ese nivel, la probabilidad de { $goal } era del { $percent } %.
ChanceFromStart = Desde aquí, { $skill ->
        [beginner] un principiante
        [improver] alguien de nivel medio
       *[strong] un jugador fuerte
    } consigue { $goal } en el { Percent } de las partidas.
PlayedLike =
    { $skill ->
        [beginner] Jugaste como un principiante.
        [improver] Jugaste a nivel medio.
       *[strong] Jugaste como un jugador fuerte.
    }
CostliestHabit = Lo que más te costó fue { $name }.
GoodLuck = Tuviste suerte: las fichas nuevas sumaron { $points } puntos a tu probabilidad.
BadLuck = Tuviste mala suerte: las fichas nuevas restaron { $points } puntos a tu probabilidad.
RatingWas = La partida obtiene { $figure } sobre 100.
ChanceOf = Tu probabilidad de { $goal }
ChanceOutlook = Jugada { $moves }: { Percent }
MomentOf = { $number } de { $count }
ChanceChange = { $from } % → { $to } %
GameWentOn = La partida siguió: { $moves }.
PlayOutAdvice = Juega en el tablero: { Moves }, con otras fichas nuevas. ¿Puedes hacerlo mejor que en tu partida?
MoveWasBest = { $name } era lo mejor.
MoveWasFine = { $name } estuvo bien.
MoveWasOnlyOne = { $name } valía tanto como cualquier otra.
ChanceNow = Tu probabilidad de { $goal } es ahora del { Percent }.
TryChances = Tu probabilidad de { $goal } es del { $now } %. En la partida era del { $before } % a esta altura.
TryWasWorse = Tu partida fue mejor que este intento.
TryWasAlike = Lo hiciste más o menos como en tu partida.
TryWasBetter = Lo hiciste mejor que en tu partida.
TakeBack = Retirar
KeepAsGame = Seguir como partida

## Records

NoGamesYet = Aquí se guarda cada partida que juegas o abres.
Played = Fecha
Size = Tamaño
Kind = Tipo
MovesColumn = Jugadas
Time = Tiempo
MovesPerSecond = Jug./s
TopTile = Ficha
Accuracy = Precisión
SortBy = Ordenar por: { $name }
GameSummary = { Points }, ficha mayor { $tile }, { $shape }, { $kind }
Replay = Repetición
Export = Exportar
UndoDelete = Recuperar
Statistics = Estadísticas
NoStatisticsYet = Juega una partida clásica de { $shape } sin ayuda para ver tus estadísticas.
NoSuchGames = No tienes partidas de { $shape } de este tipo.
GamesPlayed = Partidas
BestScore = Mejor puntuación
AverageScore = Puntuación media
WinRate = Partidas ganadas
TopTiles = Fichas mayores
ScoreOverTime = Evolución de los puntos
AccuracyOverTime = Evolución de la precisión
ChartedGames =
    { $count ->
        [1] Partida { $number }: { $figure }
       *[other] { $count } partidas desde la { $number }: { $figure } de media
    }
Leaderboards = Clasificaciones
NoScoresYet = Juega una partida de { $shape } para entrar en la clasificación.
StarMeansHelp = Un * marca una puntuación lograda deshaciendo o con pistas.

## Setting up a board

SetUpBoard = Montar un tablero
AnalyseLine = Prueba jugadas en cualquier tablero
Strong = Fuerte
Improver = Medio
Beginner = Principiante
PercentWithMargin = { Percent } ± { $points }
ThenMoves = luego { $moves }
MoveList = { $moves }
PlacingAdvice = Elige una casilla para la ficha nueva, y otra vez para un 4.
TableGames = Las jugadas salen de una tabla exacta para la mayor puntuación. Partidas simuladas con ella: { $count }.
PlayedOutGames = Partidas simuladas hasta ahora: { $count }. El ± indica cuánto puede desviarse una cifra.
PerfectChance = Probabilidad de { $goal } con juego perfecto
WhoseChance =
    { $level ->
        [beginner] Probabilidad de { $goal } para un principiante
        [improver] Probabilidad de { $goal } con nivel medio
        [strong] Probabilidad de { $goal } para un jugador fuerte
       *[ai] Probabilidad de { $goal } para la IA
    }
NoChancesWhenStrict = En modo estricto, las probabilidades se ven cuando acaba la partida.
ShowChances = Mostrar las probabilidades
ChancesCost = Este tablero es de una partida sin terminar. Sus probabilidades cuentan como pista y la marcan como «Con ayuda».
NoAnalysisInContest = No se puede analizar hasta que acabe esta partida o cambies a otra.
LastOfBoards = El texto tiene { $count } tableros. Este es el último.
OpenAnother = Pegar o abrir un tablero
TooManyPositions = No cabe otra posición. Quita una primero.
NoSavedPositions = Aquí aparecen las posiciones que guardes al analizar.
SavedPositions = Posiciones guardadas
SavedWithName = Guardada como «{ $name }»
SavePosition = Guardar esta posición
ThisPosition = Esta posición
FromMove = Tras la jugada { $moves }
AsPlayed = La partida tal como se jugó
YourLines = Tus variantes
MovesOffGame = { Moves } fuera de la partida
RandomTile = Otra ficha al azar
Edit = Editar
AnalyseFromHere = Prueba otras jugadas o sigue desde aquí
PlayThis = Jugar así
Discard = Descartar
Clear = Vaciar
Erase = Borrar
DoubleAdvice = Con ×2, cada toque en una casilla duplica su ficha. O elige aquí una ficha para colocarla.
PlaceAdvice = Elige una casilla para colocar esta ficha, y otra vez para vaciarla.
BoardIsStuck = En este tablero no hay jugada posible.

## Files

OpenAndBackUp = Abrir y hacer copias
PasteHere = Pega o escribe un código, un enlace o un tablero
OpenThis = Abrir esto
WhatCanBeOpened = Puedes abrir un archivo de partida, una repetición de 2048verse, una partida guardada del juego original o un aspecto. También puedes pegarlos sobre el juego.
DropAdvice = Un archivo también se abre si lo sueltas sobre el juego.
Backup = Copia de seguridad
Restore = Restaurar
BackupAdvice = Un solo archivo guarda las partidas y los récords de todos los jugadores, y los ajustes. Los retos, desafíos, esprints, carreras y encuentros quedan fuera hasta que terminan. Al restaurar se conservan las partidas que ya hay aquí.
GameFile = Archivo de partida
GameFileLine = La partida entera, para abrirla aquí o en otro dispositivo
VerseReplay = Repetición de 2048verse (.vrs)
VerseReplayLine = Las jugadas y sus tiempos, para otras herramientas de 2048
OurFiles = Partidas, tableros, copias y aspectos
AllFiles = Todos los archivos
WhatWasPasted = Texto pegado
SavedAs = Guardado como { $name }.
DownloadBegun = Tu navegador está descargando { $name }.
NotOpened = No se abrió «{ $name }»: { $cause }.
CannotOpen = No se puede abrir: { $cause }.
NotSaved = No se guardó «{ $name }»: { $cause }.
NotExported = No se exportó nada: { $cause }.
NoFileDialog = No se abrió el diálogo de archivos. En Linux hace falta xdg-desktop-portal o zenity.
NoWindow = No se puede abrir la ventana del juego. Un controlador gráfico más reciente puede ayudar. ({ $detail })
LinkIgnored = Se ignoró el enlace: { $cause }.
Restored = Restaurado: { Games }.
RestoredFor = Restaurado para { $names }: { Games }.
AlreadyHere = Ya había: { Games }.
OnlyUntilClosed = Estas partidas no se pueden guardar aquí. Solo estarán hasta que cierres el juego.
Storing = Restaurando: { $percent } %. No cierres el juego.
NotSaving = Puedes seguir jugando, pero tus partidas no se están guardando: { $cause }
ChooseGamesToDelete = Elegir partidas para borrar
StorageAtRisk = Este navegador podría borrar tus partidas si pasas una semana sin entrar. Una copia de seguridad las protege, igual que instalar el juego.
AppStartsEmpty = Las partidas que jugaste en el navegador siguen allí. Para traerlas, haz una copia en el navegador y restáurala aquí.
BackUpBeforeInstalling = Este navegador podría borrar tus partidas si pasas una semana sin entrar. La app instalada las conserva, pero empieza vacía. Haz antes una copia aquí y restáurala en la app.
Install = Instalar

## The page

PageTitle = 2048 con deshacer ilimitado y una IA
PageIntro = Desliza las fichas con las flechas o los botones. Dos fichas iguales se unen en su suma.
CanvasLabel = Juego. Las flechas mueven. El tabulador lleva a los botones.

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = El juego no puede dibujarse aquí. Necesita WebGL, que este navegador no tiene o ha desactivado.
LoaderNeedsWasm = El juego necesita WebAssembly, que este navegador no tiene o ha desactivado.
LoaderFailed = No se pudo cargar el juego. Revisa tu conexión y recarga, o prueba un navegador más reciente.
LoaderProgress = Cargando 2048

## Settings and help

Language = Idioma
LanguageFailed = No se pudo descargar ese idioma. Hace falta conexión.
StrictLine = Sin deshacer, pistas ni IA
ShowClock = Mostrar el reloj
Sound = Sonido
Vibration = Vibración
Volume = Volumen
SystemTheme = Sistema
Light = Claro
Dark = Oscuro
Neon = Neón
HighContrast = Alto contraste
YourSkin = Tu aspecto
SkinAdvice = Exporta este tema, cambia sus colores en un editor de texto y carga el archivo.
SkinHardToRead = Con este aspecto cuesta leer algunos textos. Elige colores de texto que destaquen más sobre los de page, panel y control.
ExportTheme = Exportar el tema
LoadSkin = Cargar un aspecto
Animation = Animación
Fast = Rápida
Normal = Normal
Slow = Lenta
Zoom = Zoom
ZoomLimit = En esta pantalla cabe como mucho el { Percent }.
RulesByKey = Pulsa una flecha y todas las fichas se deslizan hacia ese lado. Dos fichas iguales que chocan se unen en una.
RulesBySwipe = Desliza el dedo y todas las fichas van hacia ese lado. Dos fichas iguales que chocan se unen en una.
RulesOfWinning = Tras cada jugada aparece una ficha nueva. Consigue un { $tile } para ganar. La partida termina cuando nada puede moverse.
CornerTip = Mantén tu ficha mayor en una esquina y llena su fila.
UndoTip = Puedes deshacer todas las jugadas que quieras. Un récord logrado deshaciendo o con pistas lleva un *.
SavingTip = Cada partida se guarda mientras juegas, así que puedes empezar otra cuando quieras.
Keys = Teclas
KeysAdvice = Elige una línea para cambiar su primera tecla. El tabulador llega a todos los controles.
PressNewKey = Pulsa la tecla que quieras para esto.
KeyIsKept = Esa tecla no se puede cambiar. Pulsa una letra, un número, un símbolo o Espacio.
KeyChanged = «{ $name }» es ahora { $key }.
KeyTaken = «{ $name }» es ahora { $key }, que era una tecla de «{ $other }».
ResetKeys = Restablecer las teclas
GamepadAdvice = Con mando, la cruceta o el stick izquierdo mueven, los botones superiores deshacen y rehacen, A confirma, B vuelve, X da una pista, Y abre el análisis y Start empieza otra partida.

## Players

Guest = Invitado
PlayersAdvice = Cada jugador tiene sus partidas, récords y retos diarios.
PlayAs = Jugar como { $name }
SignedInAs = Sesión iniciada como { $name }
AddPlayer = Añadir un jugador
AddYourName = Añadir tu nombre
ChangeName = Cambiar tu nombre
YourName = Tu nombre
Name = Nombre
NameStaysHere = El nombre se queda en este dispositivo.
NameTaken = Otro jugador de este dispositivo tiene ese nombre.
AddAndSwitch = Añadir y cambiar
RemovePlayer = Quitar este jugador
RemovalWarning = Esto elimina a { $name } de este dispositivo, con { Games }, sus récords y sus retos. No se puede deshacer.
AccountStays = Su cuenta en { $server } se mantiene.
UnsentIsLost = Lo que aún no se ha enviado se pierde.
Remove = Quitar

## Online play

SendChallenge = Enviar un desafío
SendChallengeLine = Juega uno y compártelo. Tu amigo recibe las mismas fichas.
EnterCode = Introducir el código de un amigo
EnterCodeLine = Un desafío, un esprint o el enlace de un encuentro
PlayMatch = Jugar un encuentro
PlayMatchLine = Hasta ocho amigos, en línea
OffersMatches = Juega encuentros con tus amigos.
OffersLeaderboards = Entra en las clasificaciones.
OffersCloud = Ten tus partidas en todos tus dispositivos.
ServerAddress = Dirección del servidor
WhereToGetServer = Pide la dirección a un amigo que tenga un servidor de twenty48, o abre su enlace a un encuentro. No se envía nada hasta que conectes.
ChangingServerSignsOut = Al conectar con otro servidor se cierra tu sesión en { $server }.
Connect = Conectar
OneMoment = Un momento
SignIn = Iniciar sesión
Register = Registrarse
CreateAccount = Crear la cuenta
Password = Contraseña
PasswordAgain = Repite la contraseña
PasswordAdvice = Usa 8 caracteres o más. Solo quien administra el servidor puede restablecerla, así que guárdala bien.
PasswordsDiffer = Las dos contraseñas no coinciden.
NotEncrypted = Esta conexión no está cifrada. Usa una contraseña que no uses en ningún otro sitio.
AccountsAreApart = Cada cuenta de { $server } tiene sus propias partidas en este dispositivo.
LeaveServer = Dejar este servidor
ResultsWaitForSignIn =
    { $count ->
        [one] Se enviará { $count } resultado
       *[other] Se enviarán { $count } resultados
    } cuando { $name } vuelva a iniciar sesión.
BringGames = Has iniciado sesión como { $account }. { $name } tiene { Games } en este dispositivo. ¿Añadir todo a tu cuenta?
BringGamesAdvice = También pasan los récords y los retos. Si las mantienes aparte, { $name } seguirá siendo otro jugador.
KeepThemApart = Mantener aparte
AddThem = Añadir
SignedOut = Sin sesión
Connecting = Conectando
Connected = Conectado
Offline = Sin conexión
NotSavingOnline = No se guarda
ConnectingTo = Conectando con { $server }.
ConnectedTo = Conectado con { $server }.
OfflineBecause = Estás sin conexión. { $cause }
CloudUpToDate = Tu copia en la nube está al día.
CloudWaits = Tus partidas se enviarán más tarde.
CloudSaving = Tus partidas se están guardando en la nube.
CloudPaused = { $cause } Hasta entonces no se envía nada.
NotInCloud = Sin guardar en la nube: { Games }
CloudFull = { $cause } Algunas partidas solo están en este dispositivo.
CloudNeedsNewerRelease = Tu copia en la nube necesita una versión más reciente.
ResultsUnsent =
    { $count ->
        [one] Queda { $count } resultado
       *[other] Quedan { $count } resultados
    } por clasificar.
Account = Cuenta
ChangePassword = Cambiar la contraseña
CurrentPassword = Contraseña actual
NewPassword = Contraseña nueva
NewPasswordAgain = Repite la contraseña nueva
OtherDevicesSignOut = Tus otros dispositivos tendrán que iniciar sesión de nuevo.
PasswordChanged = Tu contraseña ha cambiado y se cerró la sesión en tus otros dispositivos.
ExportMyData = Exportar mis datos
DeleteAccount = Eliminar la cuenta
DeletionWarning = Tu nombre, tus resultados, tu copia en la nube y tus puestos en encuentros se eliminan para siempre. Las partidas de este dispositivo se quedan.
DeleteMyAccount = Eliminar mi cuenta
AccountDeleted = Tu cuenta se ha eliminado. Las partidas de este dispositivo se quedan.
SignOut = Cerrar sesión
NoLongerSignedIn = Tu sesión se ha cerrado. Iníciala de nuevo para continuar.
SignInExpired = Se cerró tu sesión. Iníciala de nuevo para enviar tus últimas partidas y resultados.
SignInEnded = Tu sesión se cerró antes de que respondiera el servidor.
NotOurServer = Esa dirección no responde como un servidor de twenty48.
ServerUnreachable = No se puede contactar con el servidor.
ServerDown = El servidor no funciona.
ForPlayer = Para { $name }: { $text }
OnlineLeaderboards = Clasificaciones en línea
AllTime = Siempre
Loading = Cargando
NobodyRankedYet = Aún no hay resultados aquí. Termina una partida con la sesión iniciada, sin deshacer ni pistas.
PickOneToWatch =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }. Elige uno para ver su partida.
Previous = Anterior
Next = Siguiente
WatchingGame = { $name } consiguió { Points } en esta partida.
Ranked = clasificatoria
RankedAt = puesto { Ordinal }
NotRankedYet = aún sin clasificar
Unranked = sin clasificar
RankedBest = { Points }. Quedas { Place } en { $shape }, { $mode }.
RankedBelowBest = Resultado enviado: { Points }. Tu récord queda { Place } en { $shape }, { $mode }.
NotRanked = Tu resultado en { $shape }, { $mode } no se clasificó. { $cause }
TimedGameUnranked = Esta partida no se clasifica: una partida con tiempo debe empezar en línea.
HelpUnranked = Con esa ayuda, esta partida ya no se clasifica en línea.

## Matches

Matches = Encuentros
NewMatch = Nuevo encuentro
JoinMatch = Unirse a uno
MatchTerms = De dos a ocho amigos reciben las mismas fichas y juegan a la vez o en el plazo de una semana.
CodeOrLink = Su código o enlace
Join = Unirse
Create = Crear
YourMatches = Tus encuentros
MatchesNotListed = No se pueden mostrar tus encuentros. { $cause }
Waiting = En espera
YourTurn = Te toca
InvitedAndJoining = Te han invitado al encuentro { $code }. Te unirás en cuanto responda el servidor.
InvitedToSignIn = Te han invitado al encuentro { $code }. Inicia sesión para unirte.
Decline = Rechazar
MatchCode = Encuentro { $code }
Standings = Posiciones
CopyLink = Copiar el enlace
StopHere = Plantarse
StopWarning = Tu puntuación queda como está y no podrás hacer más jugadas.
EndMyGame = Terminar mi partida
SignInForStandings = Inicia sesión como el jugador que se unió a este encuentro para ver a los demás.
MatchOffline = Estás sin conexión. Tus jugadas se guardan y se enviarán más tarde.
InviteFriends = Envía a tus amigos el enlace o el código. No hace falta que los esperes.
MatchAdvice = Todos tienen las mismas fichas. Verás los tableros de los demás cuando termines.
WaitingForOthers = Los demás siguen jugando.
FinalStandings = Estas posiciones son definitivas.
RematchIsOn = Ha empezado una revancha.
RematchOffered = { RematchIsOn } Pulsa Revancha para unirte.
FriendJoined = { $name } se ha unido.
EveryoneFinished = Todos han terminado.
BoardOf = Tablero de { $name }

## Screen readers

EmptyCell = vacía
CellAt = Fila { $row }, columna { $column }: { $text }
SaySummary = Puntos { $score }, jugada { $moves }, ficha mayor { $tile }.
SayBest = Récord { $score }.
SayEngine = IA: { $name }.
SayCountdown = { $figure } { $text }.
SayAiScore = { AiScore }.
SayOnline = En línea: { $text }.
SayPlayer = Juegas como { $name }.
SaySeat = { $name }: { $score } en la jugada { $moves }.
SayMoved = Jugada { $direction }.
SayMerged = Se formó un { $tile } en la fila { $row }, columna { $column }.
SaySpawned = Nuevo { $tile } en la fila { $row }, columna { $column }.
SayBlocked = Nada puede moverse { $direction }.
SayUndone = Se deshizo la jugada { $direction }.
SayNewGame = Nueva partida, { $rows } por { $columns }, { $kind }.
SayResumedGame = Partida reanudada, { $rows } por { $columns }, { $kind }.
SayFollowed = Esta partida continuó en otro lugar.
SayKeepGoing = Pulsa Intro para seguir jugando.
SayAiPlays = La IA está jugando.
SayAiStopped = La IA se ha detenido.
SayHint = Pista: { $text }.
SayReviewed = Análisis terminado.
SayReplay = Repetición, jugada { $moves } de { $end }.
SayNext = Siguiente: { $text }.
SayRecords = Historial: { Games }.
SayEditor = Montando un tablero.
SayAnalysis = Tablero de análisis.
SayInvited = Te han invitado a un encuentro. Inicia sesión para unirte.
SayInvitedLater = Te han invitado a un encuentro al que aún no puedes unirte.

## Reasons

WhyCornerLeft = { $worse } saca tu { $tile } de su esquina, donde puede caer una ficha nueva. { $better } lo deja ahí.
WhyCornerMissed = { $better } lleva tu { $tile } a una esquina, y { $worse } no.
WhyRowLoose =
    Tras { $worse }, tu { $side ->
        [up] fila superior
        [left] columna izquierda
        [right] columna derecha
       *[down] fila inferior
    } aún puede deslizarse. { $better } la deja llena y fija.
WhyBuried = Tras { $worse }, fichas mayores encierran tu { $tile }. { $better } lo evita.
WhyChainBroken = Tras { $worse }, tu { $tile } queda separado de tu { $larger }. Tras { $better } se tocan.
WhyMergeMissed = { $better } une dos fichas de { $tile }. Tras { $worse } dejan de estar alineadas.
WhyPairMissed = { $better } alinea dos fichas de { $tile } para la próxima jugada, y { $worse } no.
WhyForced = Tras { $worse }, una ficha nueva puede obligar a tu { $tile } a dejar su esquina. El riesgo es del { Percent }, y con { $better } no hay ninguno.
WhyStuck =
    { $percent ->
        [100] { $worse } termina la partida, salga la ficha que salga.
       *[other] Tras { $worse } hay un { Percent } de riesgo de que la siguiente ficha termine la partida.
    } Tras { $better } puedes seguir.
WhyStuckSoon = Tras { $worse } hay un { Percent } de riesgo de perder en { $moves } jugadas. Tras { $better } es del { $less } %.
WhyCrowded =
    { $worse } deja solo { $count ->
        [one] una casilla libre
       *[other] { $count } casillas libres
    }. { $better } deja { $more }.
NoSimpleReason = { $better } resulta mejor que { $worse }, aunque ninguna regla sencilla lo explica.
LeavesRow = { $name } deja tus fichas mayores donde están.
JoinsChain = { $name } pone tu { $tile } junto a tu { $larger }.
LocksRow = { $name } bloquea tus fichas mayores en su borde.
LinesUpPair = { $name } alinea dos { $tile } para la próxima jugada.
MergesPair = { $name } une dos { $tile }.
FreesCells = { $name } une { $count } parejas a la vez y hace sitio.
ExtendsChain = { $name } une dos { $tile } justo al lado de tu { $larger }.
SetsUpMerge = { $name } une dos { $tile }, y el resultado ya tiene pareja.
TakesCorner = { $name } lleva tu { $tile } a una esquina.
CornerHabit = Dejar la esquina abierta
RowHabit = Dejar la fila suelta
BuriedHabit = Enterrar una ficha pequeña
ChainHabit = Romper la cadena
MergeHabit = Perder una unión
ForcedHabit = Arriesgar una jugada forzada
RoomHabit = Quedarse sin espacio
YouPlayed = Jugaste { $name }
BetterIs = Mejor: { $name }
AfterMove = Tras { $name }

## Learn

LearnLine = Lecciones y tus propios errores
YourNextLesson = Tu próxima lección
YourGoal = Tu meta: { $goal }
GoalHeading = Meta
NoProgressYet = Juega una partida entera de 4×4 y analízala para obtener una nota.
LastRating = Tu última partida analizada obtiene { $figure }.
RatingRose = Tus últimas { $count } partidas obtienen { $points } más que las { $count } anteriores.
RatingFell = Tus últimas { $count } partidas obtienen { $points } menos que las { $count } anteriores.
RatingLevel = Tus últimas { $count } partidas obtienen lo mismo que las { $count } anteriores.
PractiseMistakes =
    Practica { $count ->
        [one] uno
       *[other] { $count }
    } de tus errores
NextPuzzleDue = Tu próximo problema vuelve el { $day }.
Lessons = El camino a { $tile }
StepOf = Paso { $number } de { $count }
MakeTile = Ahora consigue { $tile }.
FindTheMove = Encuentra aquí una buena jugada.
PlayAndReview = Juega una partida para analizarla
Lesson = Lección: { $name }
SkipOpening = Saltar la apertura
Drill = Práctica
ChartedTries = Hasta el intento { $number }: { Percent }
SuccessOverTime = Éxito con el tiempo, cada diez intentos
You = Tú
FromTheSameStarts = Éxito desde las mismas posiciones
MistakesBecamePuzzles =
    { $count ->
        [one] Este error es ahora un problema en Aprender.
       *[other] Estos { $count } errores son ahora problemas en Aprender.
    }
NoClearMistake = El entrenador no vio ningún error claro.
GradeEachMove = Valorar cada jugada al momento
GiveUp = Abandonar este intento
MadeInMoves = Conseguiste { $tile } en { Moves }.
DrillTask = Consigue { $tile } desde aquí. No se puede deshacer.
DrillThis = Practicar este tablero
MakeGoal = Consigue { $tile }
LastStepsTo = Los últimos pasos hasta { $tile }
DrillsAdvice = Cada intento empieza unas cien jugadas antes de la ficha, con otras fichas nuevas.
DrillsLine = De 2048 a 32768, o tus propias posiciones
Drills = Práctica de finales
SkipOpeningLine = Empieza con un tablero que ya tiene esta ficha. No cuenta como récord.
Rating = Nota
RatingOverTime = Evolución de la nota
HabitsPerHundred = Fallos cada 100 jugadas
HabitChange = { $before } → { $now }
Puzzle = Problema
PuzzlesLeft = Quedan: { $count }
PuzzleTask = Esto es de una de tus partidas. Encuentra una buena jugada.
RightMove = Sí, { $name }.
NotThatMove = Esa no. Haz la jugada mejor para seguir.
PuzzleReturns = Volverá el { $day }.
PuzzleSolved = Este ya lo has resuelto del todo.
ChallengeMoves =
    { $count ->
        [one] Queda una jugada
       *[other] Quedan { $count } jugadas
    }
ChallengeWon = ¡Bien hecho! Has completado la lección.
ChallengeLost = Esta vez no ha salido.
StartAgain = Empezar de nuevo
LessonTitle =
    { $lesson ->
        [merge] Une para hacer sitio
        [corner] Mantén una esquina
        [chain] Forma una cadena
        [pairs] Prepara la próxima unión
        [row] Bloquea la fila
        [low] Las grandes, al fondo
        [forced] Que no te fuercen
        [buried] No entierres fichas pequeñas
        [recover] Recupera una esquina
        [ahead] Piensa una jugada más
        [turn] Dobla la esquina
        [crowded] Ojo con la ficha nueva
       *[other] Lección
    }
LessonRule =
    { $lesson ->
        [merge] Todas las fichas se deslizan hacia donde mueves, y dos iguales se unen. Cada unión libera una casilla: busca una primero.
        [corner] Lleva tu ficha mayor a una esquina y no hagas jugadas que la saquen.
        [chain] Ordena las fichas grandes desde la esquina, cada una junto a la siguiente mayor. Así se unen una tras otra.
        [pairs] Antes de mover, busca dos fichas iguales que puedas poner juntas.
        [row] Mantén llena la fila de tu esquina, sin nada que unir. Así puedes mover a lo largo de ella.
        [low] Deja las fichas grandes cerca de la fila de tu esquina, y las pequeñas delante.
        [forced] Si tus fichas forman un bloque compacto, la única jugada puede sacarte de la esquina. Evita ese bloque.
        [buried] Una ficha pequeña entre otras mayores no se puede unir. Déjale un lado libre o una vecina igual.
        [recover] Si tu ficha mayor salió, vuelve enseguida. Si esa esquina está ocupada, ve a otra.
        [ahead] Antes de mover, imagina cómo quedará el tablero. ¿Qué podrás unir después?
        [turn] Con la primera fila bloqueada, sigue en la segunda, desde el otro extremo.
        [crowded] Con pocas casillas libres, piensa dónde puede caer la ficha nueva y si podrás seguir moviendo.
       *[other] Haz una buena jugada.
    }
GoalAndProgress = Meta y progreso
GoalAfterBest = Auto
ReviewLastGame = Analizar tu última partida
HabitsNote =
    { $count ->
        [1] De tu penúltima partida analizada a la última.
       *[other] De las { $count } partidas analizadas anteriores a tus últimas { $count }.
    }
