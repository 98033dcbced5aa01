### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = Mover para cima
MoveDown = Mover para baixo
MoveLeft = Mover para a esquerda
MoveRight = Mover para a direita
Undo = Desfazer
Redo = Refazer
NewGame = Novo jogo
Hint = Dica
HintEveryMove = Dica a cada jogada
RunAi = Iniciar a IA
StopAi = Parar a IA
Review = Análise
Records = Histórico
PlayOrPause = Seguir ou pausar a IA ou um replay
Play = Jogar
PlayReplay = Reproduzir
Pause = Pausar
Step = Uma jogada
SidePanels = Ocultar ou mostrar os painéis
HidePanels = Ocultar os painéis
ShowPanels = Mostrar os painéis
LightOrDark = Claro ou escuro
Mute = Ligar ou desligar o som
SoundOn = Ligar o som
SoundOff = Desligar o som
Help = Como jogar
Confirm = Confirmar
Back = Voltar
GoToStart = Ir para o início
GoToEnd = Ir para o fim
PreviousGames = Subir dez jogos
NextGames = Descer dez jogos
Delete = Excluir
OpenFile = Abrir um arquivo
CopyBoard = Copiar este tabuleiro
ZoomIn = Aumentar o zoom
ZoomOut = Diminuir o zoom
ResetZoom = Redefinir o zoom
KeepGoing = Continuar
BackToLastGame = Voltar ao jogo anterior
PlayClassic = Jogar o clássico
PlayDaily = Jogar o diário
Share = Compartilhar
GradeMoves = Avaliar minhas jogadas
Settings = Configurações
Players = Jogadores
Online = Online
CopyMatchLink = Copiar o link do confronto
Rematch = Revanche
BackUp = Fazer backup
NameAndKey = { $name } ({ $key })
PlayItOut = Experimentar
NextMoment = Próximo momento decisivo
Learn = Aprender
Analyse = Analisar

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }.
Up = Cima
Down = Baixo
Left = Esquerda
Right = Direita
UpInSentence = para cima
DownInSentence = para baixo
LeftInSentence = para a esquerda
RightInSentence = para a direita
Done = Pronto
Cancel = Cancelar
Save = Salvar
Off = Desligado
Points =
    { $score ->
        [1] { $score } ponto
       *[other] { $score } pontos
    }
Moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
Games =
    { $count ->
        [1] { $count } jogo
       *[other] { $count } jogos
    }
Seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
Minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
Hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
ShortSeconds = { $figure } s
ShortMinutes = { $count } min
Milliseconds = { $count } ms
PerSecond = { $figure }/s
Percent = { $percent }%
EitherLimit = { $first } ou { $second }
Ordinal = { $rank }º
Place = { Ordinal } de { $players }
Standing = { $rank }. { $name }
JustNow = Agora mesmo
MinutesAgo = há { $count } min
HoursAgo = há { $count } h
DaysAgo =
    { $count ->
        [1] há { $count } dia
       *[other] há { $count } dias
    }
YearsAgo =
    { $count ->
        [1] há { $count } ano
       *[other] há { $count } anos
    }
Today = Hoje
Yesterday = Ontem
Date = { $number } de { $month }
MonthAndYear = { $month } de { $year }
Month =
    { $number ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
MonthInDate = { Month }
Weekday =
    { $number ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
ChartOf = Gráfico: { $name }
Dismiss = { $text } Fechar

## Kinds of game

Classic = Clássico
Daily = Diário
OldDaily = Diário de 300 jogadas
Sprint = Sprint
Challenge = Desafio
Race = Corrida
Match = Confronto
Assisted = Com ajuda
Ai = IA
Seeded = Com semente
CustomBoard = Tabuleiro próprio
Continued = Continuado
Practice = Treino
Imported = Importado
Strict = Rigoroso
SprintMode = Sprint até { $tile }
RaceMode = Corrida ({ $level }), { $limit }
MatchMode = Confronto, { $limit }

## The game

Score = Pontos
Best = Recorde
BestWithHelp = Recorde*
BestTip = Seu recorde no { $shape } neste modo
BestWithHelpTip = Seu recorde no { $shape } foi feito desfazendo jogadas ou com dicas. Sem ajuda, ele é { $score }.
HowToPress = Deslize as peças com as setas. Peças iguais se juntam.
HowToSwipe = Deslize o dedo para mover as peças. Peças iguais se juntam.
Goal = Forme uma peça { $tile }
MoveNumber = Jogada { $moves }
SeedNumber = semente { $seed }
StayInThisGame = Ficar neste jogo
New = Novo
Stop = Parar
Menu = Menu
WaysToPlayLine = Sprints, corridas e amigos
WaysToPlay = Mais modos de jogo
Board = Tabuleiro
OtherBoards = Outros tabuleiros
StopAiToChangeBoard = Pare a IA para trocar de tabuleiro
Theme = Tema
OtherThemes = Outros temas
RecentGames = Jogos recentes
Reached = Chegou a { $tile }
ResumeGame = Retomar: { $text }
ClassicLine = Volte ao seu jogo
DailyLine = Um problema para todos
SprintLine = Uma peça, contra o relógio
Challenges = Desafios
ChallengesLine = Limite de tempo ou de jogadas
RaceTheAi = Contra a IA
RaceLine = De Fácil a Mestre
Friends = Amigos
FriendsLine = Desafios e confrontos
ReviewLine = Reveja e avalie este jogo
RecordsLine = Seus jogos e estatísticas
Rows = Linhas
Columns = Colunas
Seed = Semente (opcional)
AnyNumber = Qualquer número
SeedAdvice = A mesma semente sempre dá as mesmas peças. Um jogo com semente não vale como recorde.
PlaySize = Jogar no { $shape }
GameDeletedElsewhere = Este jogo foi excluído em outra janela ou em outro dispositivo.
GameFromOtherDevice = Este é o jogo do seu outro dispositivo.
GameForked = Um jogo seguiu de formas diferentes em dois dispositivos. Os dois estão no seu histórico.
WhichGame = Qual jogo?
VersionsAdvice = Este jogo seguiu de outra forma em outra janela ou em outro dispositivo. Escolha qual jogar. O outro fica no seu histórico.
Here = Aqui
Elsewhere = Em outro lugar

## Results

YouWin = Você venceu!
GoalReached = Meta alcançada
GameOver = Fim de jogo
AiReached = A IA chegou a { $tile }
YouReached = Você chegou a { $tile }
NewBest = Novo recorde!
FirstTile = Seu primeiro { $tile }!
FirstTileOn = Seu primeiro { $tile } no { $shape }!
AiWins = A IA venceu
Draw = Empate
NotQuite = Quase
OutOfMoves = Jogadas esgotadas
NoMoveLeft = Sem jogada possível
TimeIsUp = O tempo acabou
SprintDone = Sprint concluído
Finished = Terminado
MatchOver = Fim do confronto
Scored = { Points }.
ScoredInTime = { Points } em { $time }.
ScoredWithin = { Points } em { $limit }.
ReachedWithAi = A IA fez jogadas no caminho até { $tile }.
AgainstAi = { Points }, contra { $points } da IA.
AgainstFriend = { Points }, contra { $points } do seu amigo.
NewBestBy = Você superou seu recorde por { $points }!
ShortOfBest = Faltaram { $points } para o seu recorde de { $best }.
EqualsBest = Você igualou seu recorde.
BestSoFar = É o seu melhor resultado neste modo.
SprintResult = Você formou { $tile } em { $result }.
SprintFailed = O tabuleiro encheu antes de você formar { $tile }.
FasterBy = Você melhorou seu recorde em { $gap }.
SlowerBy = Ficou { $gap } atrás do seu recorde de { $result }.
FriendsTime = Seu amigo levou { $result }.
ScoredAndWaiting = { Points }. Os outros ainda estão jogando.
ScoredAndPlaced = { Points }. Você ficou em { $place }.
PracticeCopy = Esta é uma cópia para treino. Seu resultado continua valendo.
PlayAgain = Jogar de novo

## Sharing

ShareGame = 2048, { $shape }: { Points }, maior peça { $tile }
ShareDaily = 2048 diário { $date }: { Points }, maior peça { $tile }
ShareChallenge = 2048, { $shape }, { $limit }: { Points }. Consegue superar?
ShareSprint = 2048, { $shape }: formei { $tile } em { $result }. Consegue superar?
Copied = Copiado. Cole em uma mensagem.
CopyByHandAdvice = A área de transferência não está disponível. Selecione este texto e copie-o.

## Challenges, sprints and races

ContestAdvice = Faça o máximo de pontos, sem desfazer e sem dicas.
TimeLimitLine = O relógio começa na primeira jogada e não para.
SprintAdvice = Forme a peça o mais rápido possível. { TimeLimitLine }
MoveLimit = Por jogadas
TimeLimit = Por tempo
SecondsField = Segundos
MoreOptions = Tabuleiro { $shape } e mais opções
Start = Começar
YourBestTime = Seu recorde é { $result }.
FirstSprint = Seu primeiro sprint até { $tile }
Splits = Parciais
SplitAt = { $tile } em { $result }
OnThisDevice = Os melhores neste dispositivo
ToTile = até { $tile }
MovesLeft =
    { $count ->
        [1] jogada restante
       *[other] jogadas restantes
    }
TimeLeft = tempo restante
TimeAndMovesLeft = tempo e jogadas
ScoreToBeat = Supere { $score }
TimeToBeat = Supere { $result }
Easy = Fácil
Medium = Médio
Hard = Difícil
Expert = Mestre
EasyLine = A IA joga quando você joga, ao acaso.
MediumLine = A IA pega os pontos e não planeja nada.
HardLine = A IA mantém o tabuleiro arrumado.
ExpertLine = A IA calcula várias jogadas à frente.
RaceTooLong = Uma corrida pode ter de 1 a { $count } jogadas.
LevelAi = IA: { $level }
AiScore = Pontos da IA: { $score }
StuckAt = Travou na jogada { $moves }
AiPlaysOn = A IA está terminando

## The daily

DailyOf = Diário, { $day }
DailyAdvice = Faça { $tile } a partir deste tabuleiro. Todos recebem as mesmas peças, e vale a primeira tentativa.
PracticeAdvice = Isto é treino. Não muda sua sequência nem suas medalhas.
Streak =
    { $count ->
        [1] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
StreakIs = Sua sequência: { Streak }.
WaitingForYou = Pronto
NextDaily = O próximo diário chega em { $hours } h { $minutes } min.
NextDailyAt = O próximo diário chega em { $hours } h { $minutes } min, às { $clock }.
DailyDone = Diário concluído
HowTheAiDidIt = Como a IA jogou
WasBetterThan = Jogada { $number }: { $better } era melhor que { $worse }
KeyMove = A jogada que mais pesou
TileInMoves = { $tile } em { Moves }
WithinMoves = Em até { Moves }
LastMoves = Dure { Moves }
DailyPoints = Fazer a peça vale 1.000 pontos, menos um por jogada a mais. Travar vale até 500.
DailyTarget = é a meta
DailyTitle = 2048 diário { $date }
NewDailyWaiting = Há um novo diário
PracticeDone = Treino concluído
Practise = Treinar
PractiseAgain = Treinar de novo
Result = Resultado
Resume = Retomar
NotFinished = Você não terminou este diário.
DayMissed = Você não jogou este diário. Ainda pode treinar com as peças dele.
PreviousMonth = Mês anterior
NextMonth = Próximo mês
Medals = Medalhas
NextMedal = Para { $medal }: { $text }
StuckAfter = O tabuleiro encheu na jogada { $moves }.
DailyInProgress = Pela metade
Bronze = Bronze
Silver = Prata
Gold = Ouro
Diamond = Diamante

## Hints and the AI

Thinking = Pensando
OnlyMove = { $name } é a única jogada
MoveIsBest = { $name } é a melhor jogada
AboutLevel = { $first } e { $second } estão quase empatados
EitherIsFine = { $first } ou { $second } serve
AllButOneAreFine = Tudo serve, menos { $name }
AnyMoveIsFine = Qualquer jogada serve
WouldBeWorse = { $name } seria um pouco pior.
OthersAreBlocked = Nada se move em outra direção.
WouldBeMistake = { $name } seria um erro.
BestOfMoves = a melhor
Blocked = bloqueada
AskAboutHint = Usar uma dica?
AskAboutAi = Deixar a IA jogar?
ShowHint = Mostrar a dica
HintCost = Com uma dica, o jogo conta como feito com ajuda. Um recorde dele ganha um * e não entra no ranking online.
AiCost = Assim que a IA jogar, os próximos pontos serão dela e não contarão para o seu recorde.
ConfirmOrCancel = { $text } Pressione Enter para continuar ou Esc para cancelar.
StrictIsOn = O modo rigoroso desliga o desfazer, as dicas e a IA. Você pode mudar isso nas configurações.
NoAiWhenStrict = A IA não pode jogar no modo rigoroso.
NoAiInContest = A IA só pode jogar quando este jogo terminar.
AiOptions = Velocidade e profundidade
ReplayLastStretch = Rever o trecho final
AiSetback = A peça nova após a jogada { $moves } elevou o risco de { $before }% para { $after }%.
AiLostBuilding = Ela ficou sem espaço rumo a { $tile }, com peças grandes em { $count } das casas.
AiTally = Ela fez { $tile } em { $number } de { Games }.
Fastest = Máximo
Steady = Fixo
Pace = Ritmo
LatestMoves = Últimas { Moves }
FreeCells =
    { $count ->
        [one] { $count } livre
       *[other] { $count } livres
    }
OneIn = 1 em { $count }
Safe = Seguro
Crowding = Ocupação
Danger = Risco de perder
AboutToMerge = A cadeia toda está para se juntar
MovesToGo = Faltam umas { Moves }
Building = Rumo a { $tile }
Delay = Tempo entre jogadas, em ritmo fixo
SearchDepth = Profundidade da busca
AutoDepth = Auto
Neural = Neural
HandTuned = Heurística
Exact = Exata
AiPointsAreItsOwn = Os pontos da IA nunca contam como seus.
AiBest = O recorde da IA no { $shape } é { $score }.
AiPace = { $count } jogadas/s
AiIsHurried = Este navegador não consegue rodar a IA em segundo plano, então ela calcula menos jogadas.
ExactNote = Estes números são exatos, pois este tamanho de tabuleiro está resolvido.
NeuralNote = Estes números são estimativas da IA neural.
HandTunedNote = Estes números são estimativas aproximadas da IA heurística.
Outlook = Perspectiva
ExactOutlook = Jogada { $moves }: o jogo perfeito terminaria com { $points } em média
NeuralOutlook = Jogada { $moves }: a IA esperaria terminar perto de { $points }
HandTunedOutlook = Jogada { $moves }: quanto mais alto, mais seguro
Coach = Treinador
MovesAreClose = Aqui todas as jogadas são quase iguais.
ChanceNote = Cada número é a chance de { $goal } para { $skill ->
        [beginner] um iniciante, que junta sem plano.
        [improver] um intermediário, que mantém um canto e erra bastante.
       *[strong] um jogador forte, que raramente erra.
    }
CoachsView = Visão do treinador
AisView = Visão da IA
Downloading = Baixando o necessário: { $percent }%
DownloadFailed = O download falhou. É preciso ter conexão.
RetryDownload = Baixar de novo
TryAgain = Tentar de novo
FallbackAnswer = Esta é a resposta aproximada da IA heurística, pois a melhor não está aqui.

## Review

BackToGame = Voltar ao jogo
MoveOf = Jogada { $moves } de { $end }
Timeline = Linha do tempo
StepBack = Uma jogada atrás
StepForward = Uma jogada à frente
SpeedInMoves = Velocidade: { Moves } por segundo
RealSpeed = Velocidade: como foi jogado
Real = Real
ReachedTitle = Este jogo chegou a { $tile }
NothingToReview = Faça algumas jogadas e volte para revê-las e avaliá-las.
MovesWereDropped = As jogadas deste jogo foram removidas para liberar espaço. O resultado foi mantido.
GradingCost = Este jogo não terminou: se você o avaliar, ele contará como feito com ajuda.
NoGradesWhenStrict = No modo rigoroso, um jogo só pode ser avaliado quando termina.
Grading = Avaliando
SolvingFirst = O treinador está resolvendo este tamanho de tabuleiro primeiro.
AccuracyWasAbout = A precisão foi de cerca de { $figure } em 100.
NoMoveWasAChoice = Nenhuma jogada foi uma escolha de verdade.
AllMoves = Notas de todas as jogadas
AiChanceOfNextTile = Chance da IA de fazer a próxima peça grande
WholeGame = O jogo inteiro
NextMistake = Próximo erro
Mistakes =
    { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
StageTo = Até { $text }
AccuracyByStage = Precisão por etapa
BestMove = A melhor
GoodMove = Boa
Inaccuracy = Imprecisão
Mistake = Erro
Blunder = Erro grave
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · Sem escolha
NextMove = A seguir, jogada { $number }: { $text }
BackToReview = Voltar à análise
ThisGame = Este jogo
ScoreHere = Pontos nesta jogada
TimeHere = Tempo nesta jogada
GoOnPlaying = Continuar jogando
PlayFromHere = Jogar a partir daqui
PlayFromHereLine = Como um jogo novo. Este não muda.
GradingOffer = O treinador encontra as jogadas que decidiram este jogo e diz por quê.
GoalMade = Você alcançou sua meta de { $goal }.
HabitRemains = O hábito anterior ({ $name }) continua: { $now } jogadas em 100, antes { $before }.
HabitImproved = Você melhorou no hábito anterior ({ $name }): { $now } jogadas em 100, antes { $before }.
OftenWithoutCorner = A partir do 32, sua maior peça ficou fora de um canto em { $percent }% do tempo.
GoalIsRare = Nesse nível, quase nunca se chega a { $goal }.
StartChance = Nesse nível, a chance de { $goal } era de { $percent }%.
ChanceFromStart = Deste ponto, { $skill ->
        [beginner] um iniciante
        [improver] um intermediário
       *[strong] um jogador forte
    } faz { $goal } em { Percent } dos jogos.
PlayedLike =
    { $skill ->
        [beginner] Você jogou como iniciante.
        [improver] Você jogou como intermediário.
       *[strong] Você jogou como um jogador forte.
    }
CostliestHabit = O que mais custou foi { $name }.
GoodLuck = Você teve sorte: as peças novas somaram { $points } pontos à sua chance.
BadLuck = Você teve azar: as peças novas tiraram { $points } pontos da sua chance.
RatingWas = O jogo recebe { $figure } de 100.
ChanceOf = Sua chance de { $goal }
ChanceOutlook = Jogada { $moves }: { Percent }
MomentOf = { $number } de { $count }
ChanceChange = { $from }% → { $to }%
GameWentOn = O jogo seguiu: { $moves }.
PlayOutAdvice = Jogue no tabuleiro: { Moves }, com outras peças novas. Consegue ir melhor que no seu jogo?
MoveWasBest = { $name } era a melhor jogada.
MoveWasFine = { $name } foi uma boa jogada.
MoveWasOnlyOne = { $name } valia tanto quanto as outras.
ChanceNow = Sua chance de { $goal } agora é de { Percent }.
TryChances = Sua chance de { $goal } é de { $now }%. No jogo era de { $before }% a esta altura.
TryWasWorse = Seu jogo foi melhor que esta tentativa.
TryWasAlike = Você foi mais ou menos como no seu jogo.
TryWasBetter = Você foi melhor que no seu jogo.
TakeBack = Voltar jogada
KeepAsGame = Continuar como jogo

## Records

NoGamesYet = Todo jogo que você joga ou abre fica guardado aqui.
Played = Data
Size = Tamanho
Kind = Tipo
MovesColumn = Jogadas
Time = Tempo
MovesPerSecond = Jog./s
TopTile = Peça
Accuracy = Precisão
SortBy = Ordenar por: { $name }
GameSummary = { Points }, maior peça { $tile }, { $shape }, { $kind }
Replay = Replay
Export = Exportar
UndoDelete = Recuperar
Statistics = Estatísticas
NoStatisticsYet = Jogue um clássico { $shape } sem ajuda para ver suas estatísticas.
NoSuchGames = Você não tem jogos { $shape } deste tipo.
GamesPlayed = Jogos
BestScore = Melhor pontuação
AverageScore = Pontuação média
WinRate = Jogos vencidos
TopTiles = Maiores peças
ScoreOverTime = Evolução dos pontos
AccuracyOverTime = Evolução da precisão
ChartedGames =
    { $count ->
        [1] Jogo { $number }: { $figure }
       *[other] { $count } jogos a partir do { $number }: { $figure } em média
    }
Leaderboards = Rankings
NoScoresYet = Jogue no { $shape } para entrar no ranking.
StarMeansHelp = Um * marca uma pontuação feita desfazendo jogadas ou com dicas.

## Setting up a board

SetUpBoard = Montar um tabuleiro
AnalyseLine = Teste jogadas em qualquer tabuleiro
Strong = Forte
Improver = Médio
Beginner = Iniciante
PercentWithMargin = { Percent } ± { $points }
ThenMoves = depois { $moves }
MoveList = { $moves }
PlacingAdvice = Escolha a casa da peça nova, e de novo para um 4.
TableGames = As jogadas vêm de uma tabela exata para a maior pontuação. Jogos simulados com ela: { $count }.
PlayedOutGames = Jogos simulados até agora: { $count }. O ± diz quanto um número pode errar.
PerfectChance = Chance de { $goal } com jogo perfeito
WhoseChance =
    { $level ->
        [beginner] Chance de { $goal } para um iniciante
        [improver] Chance de { $goal } para um intermediário
        [strong] Chance de { $goal } para um jogador forte
       *[ai] Chance de { $goal } para a IA
    }
NoChancesWhenStrict = No modo rigoroso, as chances aparecem quando o jogo acaba.
ShowChances = Mostrar as chances
ChancesCost = Este tabuleiro é de um jogo em andamento. As chances contam como dica e marcam o jogo como “Com ajuda”.
NoAnalysisInContest = Só dá para analisar quando este jogo acabar ou você mudar para outro.
LastOfBoards = O texto tem { $count } tabuleiros. Este é o último.
OpenAnother = Colar ou abrir um tabuleiro
TooManyPositions = Não cabe outra posição. Remova uma primeiro.
NoSavedPositions = As posições que você salvar ao analisar aparecem aqui.
SavedPositions = Posições salvas
SavedWithName = Salva como “{ $name }”
SavePosition = Salvar esta posição
ThisPosition = Esta posição
FromMove = Após a jogada { $moves }
AsPlayed = O jogo como foi jogado
YourLines = Suas variantes
MovesOffGame = { Moves } fora do jogo
RandomTile = Outra peça aleatória
Edit = Editar
AnalyseFromHere = Teste outras jogadas ou siga daqui
PlayThis = Jogar assim
Discard = Descartar
Clear = Limpar
Erase = Apagar
DoubleAdvice = Com ×2, cada toque em uma casa dobra a peça dela. Ou escolha aqui uma peça para colocar.
PlaceAdvice = Escolha uma casa para colocar esta peça, e de novo para esvaziá-la.
BoardIsStuck = Não há jogada possível neste tabuleiro.

## Files

OpenAndBackUp = Abrir e fazer backup
PasteHere = Cole ou digite um código, um link ou um tabuleiro
OpenThis = Abrir isto
WhatCanBeOpened = Você pode abrir um arquivo de jogo, um replay do 2048verse, um save do jogo original ou uma skin. Também pode colá-los sobre o jogo.
DropAdvice = Soltar um arquivo sobre o jogo também o abre.
Backup = Backup
Restore = Restaurar
BackupAdvice = Um só arquivo guarda os jogos e recordes de todos os jogadores, e as configurações. Diários, desafios, sprints, corridas e confrontos ficam de fora até terminarem. Restaurar mantém os jogos que já estão aqui.
GameFile = Arquivo de jogo
GameFileLine = O jogo inteiro, para abrir aqui ou em outro dispositivo
VerseReplay = Replay do 2048verse (.vrs)
VerseReplayLine = As jogadas e seus tempos, para outras ferramentas de 2048
OurFiles = Jogos, tabuleiros, backups e skins
AllFiles = Todos os arquivos
WhatWasPasted = Texto colado
SavedAs = Salvo como { $name }.
DownloadBegun = Seu navegador está baixando { $name }.
NotOpened = Não foi possível abrir “{ $name }”: { $cause }.
CannotOpen = Não é possível abrir isso: { $cause }.
NotSaved = Não foi possível salvar “{ $name }”: { $cause }.
NotExported = Nada foi exportado: { $cause }.
NoFileDialog = A janela de arquivos não abriu. No Linux, ela precisa do xdg-desktop-portal ou do zenity.
NoWindow = Não foi possível abrir a janela do jogo. Um driver de vídeo mais novo pode ajudar. ({ $detail })
LinkIgnored = O link foi ignorado: { $cause }.
Restored = Restaurado: { Games }.
RestoredFor = Restaurado para { $names }: { Games }.
AlreadyHere = Já havia: { Games }.
OnlyUntilClosed = Estes jogos não podem ser salvos aqui. Eles ficam só até você fechar o jogo.
Storing = Restaurando: { $percent }%. Mantenha o jogo aberto.
NotSaving = Você pode continuar, mas seus jogos não estão sendo salvos: { $cause }
ChooseGamesToDelete = Escolher jogos para excluir
StorageAtRisk = Este navegador pode apagar seus jogos se você ficar uma semana sem entrar. Um backup os protege, assim como instalar o jogo.
AppStartsEmpty = Os jogos que você jogou no navegador continuam lá. Para trazê-los, faça um backup no navegador e restaure-o aqui.
BackUpBeforeInstalling = Este navegador pode apagar seus jogos se você ficar uma semana sem entrar. O app instalado guarda os jogos, mas começa vazio. Faça antes um backup aqui e restaure-o no app.
Install = Instalar

## The page

PageTitle = 2048 com desfazer ilimitado e uma IA
PageIntro = Deslize as peças com as setas ou os botões. Duas peças iguais se juntam na soma delas.
CanvasLabel = Jogo. As setas movem. Tab leva aos botões.

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = O jogo não consegue desenhar aqui. Ele precisa de WebGL, que este navegador não tem ou desativou.
LoaderNeedsWasm = O jogo precisa de WebAssembly, que este navegador não tem ou desativou.
LoaderFailed = Não foi possível carregar o jogo. Verifique a conexão e recarregue, ou tente um navegador mais novo.
LoaderProgress = Carregando o 2048

## Settings and help

Language = Idioma
LanguageFailed = Não foi possível baixar esse idioma. É preciso ter conexão.
StrictLine = Sem desfazer, dicas ou IA
ShowClock = Mostrar o relógio
Sound = Som
Vibration = Vibração
Volume = Volume
SystemTheme = Sistema
Light = Claro
Dark = Escuro
Neon = Neon
HighContrast = Alto contraste
YourSkin = Sua skin
SkinAdvice = Exporte este tema, mude as cores em um editor de texto e carregue o arquivo.
SkinHardToRead = Alguns textos ficam difíceis de ler nesta skin. Escolha cores de texto que se destaquem mais das cores page, panel e control.
ExportTheme = Exportar o tema
LoadSkin = Carregar uma skin
Animation = Animação
Fast = Rápida
Normal = Normal
Slow = Lenta
Zoom = Zoom
ZoomLimit = Nesta tela cabe no máximo { Percent }.
RulesByKey = Pressione uma seta, e todas as peças deslizam para esse lado. Duas peças iguais que se encontram viram uma.
RulesBySwipe = Deslize o dedo, e todas as peças vão para esse lado. Duas peças iguais que se encontram viram uma.
RulesOfWinning = Uma peça nova aparece a cada jogada. Forme uma peça { $tile } para vencer. O jogo acaba quando nada pode se mover.
CornerTip = Mantenha sua maior peça em um canto e preencha a linha dela.
UndoTip = Você pode desfazer quantas jogadas quiser. Um recorde feito desfazendo ou com dicas ganha um *.
SavingTip = Todo jogo é salvo enquanto você joga, então dá para começar outro a qualquer hora.
Keys = Teclas
KeysAdvice = Escolha uma linha para mudar a primeira tecla dela. Tab alcança todos os controles.
PressNewKey = Pressione a tecla que você quer para isto.
KeyIsKept = Essa tecla não pode ser mudada. Pressione uma letra, um número, um símbolo ou Espaço.
KeyChanged = “{ $name }” agora é { $key }.
KeyTaken = “{ $name }” agora é { $key }, que era uma tecla de “{ $other }”.
ResetKeys = Redefinir as teclas
GamepadAdvice = No controle, o direcional ou o analógico esquerdo move, os botões superiores desfazem e refazem, A confirma, B volta, X dá uma dica, Y abre a análise e Start começa um jogo novo.

## Players

Guest = Visitante
PlayersAdvice = Cada jogador tem seus próprios jogos, recordes e diários.
PlayAs = Jogar como { $name }
SignedInAs = Conectado como { $name }
AddPlayer = Adicionar jogador
AddYourName = Adicionar seu nome
ChangeName = Mudar seu nome
YourName = Seu nome
Name = Nome
NameStaysHere = O nome fica neste dispositivo.
NameTaken = Outro jogador deste dispositivo tem esse nome.
AddAndSwitch = Adicionar e trocar
RemovePlayer = Remover este jogador
RemovalWarning = Isto exclui { $name } deste dispositivo, com { Games }, os recordes e os diários. Não dá para desfazer.
AccountStays = A conta em { $server } continua existindo.
UnsentIsLost = O que ainda não foi enviado se perde.
Remove = Remover

## Online play

SendChallenge = Enviar um desafio
SendChallengeLine = Jogue um e compartilhe. Seu amigo recebe as mesmas peças.
EnterCode = Digitar o código de um amigo
EnterCodeLine = Um desafio, um sprint ou o link de um confronto
PlayMatch = Jogar um confronto
PlayMatchLine = Até oito amigos, online
OffersMatches = Jogue confrontos com seus amigos.
OffersLeaderboards = Entre nos rankings.
OffersCloud = Tenha seus jogos em todos os dispositivos.
ServerAddress = Endereço do servidor
WhereToGetServer = Peça o endereço a um amigo que tenha um servidor twenty48, ou abra o link dele para um confronto. Nada é enviado até você conectar.
ChangingServerSignsOut = Conectar a outro servidor encerra sua sessão em { $server }.
Connect = Conectar
OneMoment = Um momento
SignIn = Entrar
Register = Cadastrar
CreateAccount = Criar conta
Password = Senha
PasswordAgain = Repita a senha
PasswordAdvice = Use 8 caracteres ou mais. Só quem administra o servidor pode redefini-la, então guarde-a bem.
PasswordsDiffer = As duas senhas são diferentes.
NotEncrypted = Esta conexão não é criptografada. Use uma senha que você não use em nenhum outro lugar.
AccountsAreApart = Cada conta em { $server } tem seus próprios jogos neste dispositivo.
LeaveServer = Sair deste servidor
ResultsWaitForSignIn =
    { $count ->
        [1] { $count } resultado será enviado
       *[other] { $count } resultados serão enviados
    } quando { $name } entrar de novo.
BringGames = Você entrou como { $account }. { $name } tem { Games } neste dispositivo. Adicionar à sua conta?
BringGamesAdvice = Os recordes e os diários também vão. Se você os mantiver separados, { $name } continua como outro jogador.
KeepThemApart = Manter separados
AddThem = Adicionar
SignedOut = Sem sessão
Connecting = Conectando
Connected = Conectado
Offline = Offline
NotSavingOnline = Sem salvar
ConnectingTo = Conectando a { $server }.
ConnectedTo = Conectado a { $server }.
OfflineBecause = Você está offline. { $cause }
CloudUpToDate = Seus dados na nuvem estão em dia.
CloudWaits = Seus jogos serão enviados depois.
CloudSaving = Seus jogos estão sendo salvos na nuvem.
CloudPaused = { $cause } Até lá, nada é enviado.
NotInCloud = Fora da nuvem: { Games }
CloudFull = { $cause } Alguns jogos estão só neste dispositivo.
CloudNeedsNewerRelease = Seus dados na nuvem exigem uma versão mais nova.
ResultsUnsent =
    { $count ->
        [1] Falta classificar { $count } resultado
       *[other] Falta classificar { $count } resultados
    }.
Account = Conta
ChangePassword = Mudar a senha
CurrentPassword = Senha atual
NewPassword = Nova senha
NewPasswordAgain = Repita a nova senha
OtherDevicesSignOut = Seus outros dispositivos terão que entrar de novo.
PasswordChanged = Sua senha foi mudada, e seus outros dispositivos foram desconectados.
ExportMyData = Exportar meus dados
DeleteAccount = Excluir a conta
DeletionWarning = Seu nome, resultados, dados na nuvem e lugares em confrontos são excluídos para sempre. Os jogos deste dispositivo ficam.
DeleteMyAccount = Excluir minha conta
AccountDeleted = Sua conta foi excluída. Os jogos deste dispositivo ficam.
SignOut = Sair
NoLongerSignedIn = Sua sessão terminou. Entre de novo para continuar.
SignInExpired = Sua sessão foi encerrada. Entre de novo para enviar seus últimos jogos e resultados.
SignInEnded = Sua sessão terminou antes de o servidor responder.
NotOurServer = Esse endereço não responde como um servidor twenty48.
ServerUnreachable = Não foi possível alcançar o servidor.
ServerDown = O servidor está fora do ar.
ForPlayer = Para { $name }: { $text }
OnlineLeaderboards = Rankings online
AllTime = Geral
Loading = Carregando
NobodyRankedYet = Ninguém tem resultado aqui ainda. Termine um jogo conectado, sem desfazer e sem dicas.
PickOneToWatch =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }. Escolha um para ver o jogo.
Previous = Anterior
Next = Próximo
WatchingGame = { $name } fez { Points } neste jogo.
Ranked = ranqueado
RankedAt = { Ordinal } lugar
NotRankedYet = ainda sem ranking
Unranked = fora do ranking
RankedBest = { Points }. Você está em { Place } no { $shape }, { $mode }.
RankedBelowBest = Resultado enviado: { Points }. Seu recorde está em { Place } no { $shape }, { $mode }.
NotRanked = Seu resultado no { $shape }, { $mode } não entrou no ranking. { $cause }
TimedGameUnranked = Este jogo fica fora do ranking: um jogo com tempo precisa começar online.
HelpUnranked = Com essa ajuda, este jogo sai do ranking online.

## Matches

Matches = Confrontos
NewMatch = Novo confronto
JoinMatch = Entrar em um
MatchTerms = De dois a oito amigos recebem as mesmas peças e jogam ao mesmo tempo ou em até uma semana.
CodeOrLink = O código ou o link
Join = Entrar
Create = Criar
YourMatches = Seus confrontos
MatchesNotListed = Não foi possível listar seus confrontos. { $cause }
Waiting = Aguardando
YourTurn = Sua vez
InvitedAndJoining = Você foi convidado para o confronto { $code }. Vai entrar assim que o servidor responder.
InvitedToSignIn = Você foi convidado para o confronto { $code }. Entre na sua conta para participar.
Decline = Recusar
MatchCode = Confronto { $code }
Standings = Classificação
CopyLink = Copiar o link
StopHere = Parar aqui
StopWarning = Sua pontuação fica como está, e você não poderá fazer mais jogadas.
EndMyGame = Encerrar meu jogo
SignInForStandings = Entre como o jogador que participou deste confronto para ver os outros.
MatchOffline = Você está offline. Suas jogadas ficam guardadas e serão enviadas depois.
InviteFriends = Envie o link ou o código aos seus amigos. Não é preciso esperar por eles.
MatchAdvice = Todos têm as mesmas peças. Você vê os tabuleiros dos outros quando terminar.
WaitingForOthers = Os outros ainda estão jogando.
FinalStandings = Esta classificação é final.
RematchIsOn = Uma revanche começou.
RematchOffered = { RematchIsOn } Toque em Revanche para entrar.
FriendJoined = { $name } entrou.
EveryoneFinished = Todos terminaram.
BoardOf = Tabuleiro de { $name }

## Screen readers

EmptyCell = vazia
CellAt = Linha { $row }, coluna { $column }: { $text }
SaySummary = Pontos { $score }, jogada { $moves }, maior peça { $tile }.
SayBest = Recorde { $score }.
SayEngine = IA: { $name }.
SayCountdown = { $figure } { $text }.
SayAiScore = { AiScore }.
SayOnline = Online: { $text }.
SayPlayer = Jogando como { $name }.
SaySeat = { $name }: { $score } na jogada { $moves }.
SayMoved = Jogada { $direction }.
SayMerged = Formou { $tile } na linha { $row }, coluna { $column }.
SaySpawned = Novo { $tile } na linha { $row }, coluna { $column }.
SayBlocked = Nada pode se mover { $direction }.
SayUndone = Jogada { $direction } desfeita.
SayNewGame = Novo jogo, { $rows } por { $columns }, { $kind }.
SayResumedGame = Jogo retomado, { $rows } por { $columns }, { $kind }.
SayFollowed = Este jogo continuou em outro lugar.
SayKeepGoing = Pressione Enter para continuar.
SayAiPlays = A IA está jogando.
SayAiStopped = A IA parou.
SayHint = Dica: { $text }.
SayReviewed = Análise concluída.
SayReplay = Replay, jogada { $moves } de { $end }.
SayNext = A seguir: { $text }.
SayRecords = Histórico: { Games }.
SayEditor = Montando um tabuleiro.
SayAnalysis = Tabuleiro de análise.
SayInvited = Você foi convidado para um confronto. Entre na sua conta para participar.
SayInvitedLater = Você foi convidado para um confronto em que ainda não dá para entrar.

## Reasons

WhyCornerLeft = { $worse } tira seu { $tile } do canto, onde pode cair uma peça nova. { $better } o mantém lá.
WhyCornerMissed = { $better } leva seu { $tile } a um canto, e { $worse } não.
WhyRowLoose =
    Depois de { $worse }, sua { $side ->
        [up] linha de cima
        [left] coluna esquerda
        [right] coluna direita
       *[down] linha de baixo
    } ainda pode deslizar. { $better } a deixa cheia e travada.
WhyBuried = Depois de { $worse }, peças maiores cercam seu { $tile }. { $better } evita isso.
WhyChainBroken = Depois de { $worse }, seu { $tile } fica separado do seu { $larger }. Depois de { $better }, eles se tocam.
WhyMergeMissed = { $better } junta duas peças { $tile }. Depois de { $worse }, elas deixam de estar alinhadas.
WhyPairMissed = { $better } alinha duas peças { $tile } para a próxima jogada, e { $worse } não.
WhyForced = Depois de { $worse }, uma peça nova pode forçar seu { $tile } a sair do canto. O risco é de { Percent }, e com { $better } não há nenhum.
WhyStuck =
    { $percent ->
        [100] { $worse } encerra o jogo, venha a peça que vier.
       *[other] Depois de { $worse }, há { Percent } de risco de a próxima peça encerrar o jogo.
    } Depois de { $better }, você pode continuar.
WhyStuckSoon = Depois de { $worse }, o risco de perder em { $moves } jogadas é de { Percent }. Depois de { $better }, é de { $less }%.
WhyCrowded =
    { $worse } deixa só { $count ->
        [1] uma casa livre
       *[other] { $count } casas livres
    }. { $better } deixa { $more }.
NoSimpleReason = { $better } dá mais certo que { $worse }, embora nenhuma regra simples explique por quê.
LeavesRow = { $name } deixa suas maiores peças onde estão.
JoinsChain = { $name } põe seu { $tile } ao lado do seu { $larger }.
LocksRow = { $name } trava suas maiores peças na borda.
LinesUpPair = { $name } alinha dois { $tile } para a próxima jogada.
MergesPair = { $name } junta dois { $tile }.
FreesCells = { $name } junta { $count } pares de uma vez e abre espaço.
ExtendsChain = { $name } junta dois { $tile } bem ao lado do seu { $larger }.
SetsUpMerge = { $name } junta dois { $tile }, e o resultado já tem par.
TakesCorner = { $name } leva seu { $tile } a um canto.
CornerHabit = Deixar o canto aberto
RowHabit = Deixar a linha solta
BuriedHabit = Enterrar uma peça pequena
ChainHabit = Quebrar a corrente
MergeHabit = Perder uma junção
ForcedHabit = Arriscar uma jogada forçada
RoomHabit = Ficar sem espaço
YouPlayed = Você jogou { $name }
BetterIs = Melhor: { $name }
AfterMove = Depois de { $name }

## Learn

LearnLine = Lições e seus próprios erros
YourNextLesson = Sua próxima lição
YourGoal = Sua meta: { $goal }
GoalHeading = Meta
NoProgressYet = Jogue um 4×4 inteiro e analise-o para receber uma nota.
LastRating = Seu último jogo analisado recebe { $figure }.
RatingRose = Seus últimos { $count } jogos recebem { $points } a mais que os { $count } anteriores.
RatingFell = Seus últimos { $count } jogos recebem { $points } a menos que os { $count } anteriores.
RatingLevel = Seus últimos { $count } jogos recebem o mesmo que os { $count } anteriores.
PractiseMistakes =
    Treine { $count ->
        [1] um
       *[other] { $count }
    } dos seus erros
NextPuzzleDue = Seu próximo problema volta em { $day }.
Lessons = O caminho até { $tile }
StepOf = Passo { $number } de { $count }
MakeTile = Agora faça { $tile }.
FindTheMove = Ache uma boa jogada aqui.
PlayAndReview = Jogue uma partida para analisar
Lesson = Lição: { $name }
SkipOpening = Pular a abertura
Drill = Treino
ChartedTries = Até a tentativa { $number }: { Percent }
SuccessOverTime = Sucesso ao longo do tempo, a cada dez tentativas
You = Você
FromTheSameStarts = Sucesso das mesmas posições
MistakesBecamePuzzles =
    { $count ->
        [one] Este erro agora é um problema em Aprender.
       *[other] Estes { $count } erros agora são problemas em Aprender.
    }
NoClearMistake = O treinador não viu nenhum erro claro.
GradeEachMove = Avaliar cada jogada na hora
GiveUp = Desistir desta tentativa
MadeInMoves = Você fez { $tile } em { Moves }.
DrillTask = Faça { $tile } a partir daqui. Não dá para desfazer.
DrillThis = Treinar este tabuleiro
MakeGoal = Faça { $tile }
LastStepsTo = Os últimos passos até { $tile }
DrillsAdvice = Cada tentativa começa umas cem jogadas antes da peça, com outras peças novas.
DrillsLine = De 2048 a 32768, ou suas próprias posições
Drills = Treino de finais
SkipOpeningLine = Comece com um tabuleiro que já tem esta peça. Não vale como recorde.
Rating = Nota
RatingOverTime = Evolução da nota
HabitsPerHundred = Deslizes a cada 100 jogadas
HabitChange = { $before } → { $now }
Puzzle = Problema
PuzzlesLeft = Faltam: { $count }
PuzzleTask = Isto é de um dos seus jogos. Encontre uma boa jogada.
RightMove = Isso, { $name }.
NotThatMove = Essa não. Faça a jogada melhor para continuar.
PuzzleReturns = Ele volta em { $day }.
PuzzleSolved = Este você já resolveu de vez.
ChallengeMoves =
    { $count ->
        [1] Falta uma jogada
       *[other] Faltam { $count } jogadas
    }
ChallengeWon = Muito bem! Você concluiu a lição.
ChallengeLost = Desta vez não deu certo.
StartAgain = Recomeçar
LessonTitle =
    { $lesson ->
        [merge] Junte para abrir espaço
        [corner] Mantenha um canto
        [chain] Monte uma corrente
        [pairs] Prepare a próxima junção
        [row] Trave a linha
        [low] As grandes no fundo
        [forced] Nunca seja forçado
        [buried] Não enterre peças pequenas
        [recover] Recupere um canto
        [ahead] Pense uma jogada à frente
        [turn] Faça a curva
        [crowded] Cuidado com a peça nova
       *[other] Lição
    }
LessonRule =
    { $lesson ->
        [merge] Todas as peças deslizam para onde você move, e duas iguais se juntam. Cada junção libera uma casa: procure uma primeiro.
        [corner] Leve sua maior peça a um canto e não faça jogadas que a tirem de lá.
        [chain] Enfileire as peças grandes a partir do canto, cada uma ao lado da próxima maior. Assim elas se juntam em sequência.
        [pairs] Antes de cada jogada, procure duas peças iguais para pôr lado a lado.
        [row] Mantenha cheia a linha do seu canto, sem nada para juntar. Assim você se move livremente ao longo dela.
        [low] Deixe as peças grandes perto da linha do seu canto, e as pequenas na frente.
        [forced] Se suas peças formam um bloco fechado, a única jogada pode tirar você do canto. Evite esse bloco.
        [buried] Uma peça pequena entre maiores não se junta. Deixe um lado livre ou uma vizinha igual.
        [recover] Se sua maior peça saiu, volte na hora. Se o canto estiver ocupado, vá para outro.
        [ahead] Antes de jogar, imagine o tabuleiro depois. O que dá para juntar em seguida?
        [turn] Com a primeira linha travada, continue na segunda, a partir da outra ponta.
        [crowded] Com poucas casas livres, pense onde a peça nova pode cair e se ainda haverá jogada.
       *[other] Faça uma boa jogada.
    }
GoalAndProgress = Meta e progresso
GoalAfterBest = Auto
ReviewLastGame = Analisar seu último jogo
HabitsNote =
    { $count ->
        [1] Do seu penúltimo jogo analisado para o último.
       *[other] Dos { $count } jogos analisados anteriores para os seus últimos { $count }.
    }
