### Translated by a language model from `../en/game.ftl`.

## Commands

MoveUp = Ход вверх
MoveDown = Ход вниз
MoveLeft = Ход влево
MoveRight = Ход вправо
Undo = Отменить
Redo = Вернуть
NewGame = Новая игра
Hint = Совет
HintEveryMove = Совет на каждом ходу
RunAi = Запустить ИИ
StopAi = Остановить ИИ
Review = Разбор
Records = История
PlayOrPause = Пуск или пауза для ИИ и повтора
Play = Играть
PlayReplay = Воспроизвести
Pause = Пауза
Step = Один ход
SidePanels = Скрыть или показать панели
HidePanels = Скрыть панели
ShowPanels = Показать панели
LightOrDark = Светлая или тёмная тема
Mute = Включить или выключить звук
SoundOn = Включить звук
SoundOff = Выключить звук
Help = Как играть
Confirm = Подтвердить
Back = Назад
GoToStart = В начало
GoToEnd = В конец
PreviousGames = На десять игр вверх
NextGames = На десять игр вниз
Delete = Удалить
OpenFile = Открыть файл
CopyBoard = Копировать поле
ZoomIn = Увеличить
ZoomOut = Уменьшить
ResetZoom = Сбросить масштаб
KeepGoing = Играть дальше
BackToLastGame = К прошлой игре
PlayClassic = Играть в классику
PlayDaily = Сыграть игру дня
Share = Поделиться
GradeMoves = Оценить мои ходы
Settings = Настройки
Players = Игроки
Online = Онлайн
CopyMatchLink = Копировать ссылку на матч
Rematch = Реванш
BackUp = Сохранить копию
NameAndKey = { $name } ({ $key })
PlayItOut = Разыграть
NextMoment = Следующий перелом
Learn = Учёба
Analyse = Анализ

## Words and figures

Verbatim = { $text }
Because = { $cause }
Sentence = { $text }.
Up = Вверх
Down = Вниз
Left = Влево
Right = Вправо
UpInSentence = вверх
DownInSentence = вниз
LeftInSentence = влево
RightInSentence = вправо
Done = Готово
Cancel = Отмена
Save = Сохранить
Off = Выкл.
Points =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[other] { $score } очков
    }
Moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
Games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }
Seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[other] { $count } секунд
    }
Minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }
Hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    }
ShortSeconds = { $figure } с
ShortMinutes = { $count } мин
Milliseconds = { $count } мс
PerSecond = { $figure }/с
Percent = { $percent }%
EitherLimit = { $first } или { $second }
Ordinal = { $rank }-е место
Place = { Ordinal } из { $players }
Standing = { $rank }. { $name }
JustNow = Только что
MinutesAgo = { $count } мин назад
HoursAgo = { $count } ч назад
DaysAgo =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[other] { $count } дней назад
    }
YearsAgo =
    { $count ->
        [one] { $count } год назад
        [few] { $count } года назад
       *[other] { $count } лет назад
    }
Today = Сегодня
Yesterday = Вчера
Date = { $number } { $month }
MonthAndYear = { $month } { $year }
Month =
    { $number ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
MonthInDate =
    { $number ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
Weekday =
    { $number ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
ChartOf = График: { $name }
Dismiss = { $text } Закрыть

## Kinds of game

Classic = Классика
Daily = Игра дня
OldDaily = Игра дня на 300 ходов
Sprint = Спринт
Challenge = Вызов
Race = Гонка
Match = Матч
Assisted = С помощью
Ai = ИИ
Seeded = С сидом
CustomBoard = Своё поле
Continued = Продолжение
Practice = Тренировка
Imported = Импорт
Strict = Строгий режим
SprintMode = Спринт до { $tile }
RaceMode = Гонка ({ $level }), { $limit }
MatchMode = Матч, { $limit }

## The game

Score = Счёт
Best = Рекорд
BestWithHelp = Рекорд*
BestTip = Ваш рекорд на поле { $shape } в этом режиме
BestWithHelpTip = Ваш рекорд на поле { $shape } поставлен с отменами или советами. Рекорд без них: { $score }.
HowToPress = Сдвигайте плитки стрелками. Одинаковые плитки сливаются.
HowToSwipe = Сдвигайте плитки пальцем. Одинаковые плитки сливаются.
Goal = Соберите плитку { $tile }
MoveNumber = Ход { $moves }
SeedNumber = сид { $seed }
StayInThisGame = Остаться в этой игре
New = Новая
Stop = Стоп
Menu = Меню
WaysToPlayLine = Спринты, гонки и друзья
WaysToPlay = Другие режимы
Board = Поле
OtherBoards = Другие поля
StopAiToChangeBoard = Чтобы сменить поле, остановите ИИ
Theme = Тема
OtherThemes = Другие темы
RecentGames = Недавние игры
Reached = Собрана { $tile }
ResumeGame = Продолжить: { $text }
ClassicLine = Назад к вашей игре
DailyLine = Одна задача для всех
SprintLine = Плитка на скорость
Challenges = Вызовы
ChallengesLine = Лимит времени или ходов
RaceTheAi = Гонка с ИИ
RaceLine = От лёгкого до эксперта
Friends = Друзья
FriendsLine = Вызовы и матчи
ReviewLine = Повтор и оценка этой игры
RecordsLine = Ваши игры и статистика
Rows = Ряды
Columns = Столбцы
Seed = Сид (необязательно)
AnyNumber = Любое число
SeedAdvice = Один и тот же сид всегда даёт те же плитки. Игра с сидом не идёт в рекорд.
PlaySize = Играть на { $shape }
GameDeletedElsewhere = Эта игра удалена в другом окне или на другом устройстве.
GameFromOtherDevice = Это игра с вашего другого устройства.
GameForked = Одна игра по-разному продолжилась на двух устройствах. Обе версии есть в истории.
WhichGame = Какую игру выбрать?
VersionsAdvice = В другом окне или на другом устройстве эта игра пошла иначе. Выберите, какую продолжить. Вторая останется в истории.
Here = Здесь
Elsewhere = В другом месте

## Results

YouWin = Победа!
GoalReached = Цель достигнута
GameOver = Игра окончена
AiReached = ИИ дошёл до { $tile }
YouReached = Вы дошли до { $tile }
NewBest = Новый рекорд!
FirstTile = Ваша первая { $tile }!
FirstTileOn = Ваша первая { $tile } на { $shape }!
AiWins = Победил ИИ
Draw = Ничья
NotQuite = Не хватило
OutOfMoves = Ходы кончились
NoMoveLeft = Ходов больше нет
TimeIsUp = Время вышло
SprintDone = Спринт пройден
Finished = Завершено
MatchOver = Матч окончен
Scored = { Points }.
ScoredInTime = { Points } за { $time }.
ScoredWithin = { Points } (лимит: { $limit }).
ReachedWithAi = На пути к { $tile } часть ходов сделал ИИ.
AgainstAi = { Points } против { $points } у ИИ.
AgainstFriend = { Points } против { $points } у друга.
NewBestBy = Рекорд улучшен на { $points }!
ShortOfBest = До вашего рекорда ({ $best }) не хватило { $points }.
EqualsBest = Вы повторили свой рекорд.
BestSoFar = Пока это ваш рекорд в этом режиме.
SprintResult = Вы собрали { $tile } за { $result }.
SprintFailed = Поле заполнилось раньше, чем вы собрали { $tile }.
FasterBy = Это быстрее вашего рекорда на { $gap }.
SlowerBy = Это на { $gap } медленнее вашего рекорда ({ $result }).
FriendsTime = Время друга: { $result }.
ScoredAndWaiting = { Points }. Остальные ещё играют.
ScoredAndPlaced = { Points }. У вас { $place }.
PracticeCopy = Это копия для тренировки. Ваш результат остаётся в силе.
PlayAgain = Сыграть ещё

## Sharing

ShareGame = 2048, { $shape }: { Points }, старшая плитка { $tile }
ShareDaily = 2048, игра дня { $date }: { Points }, старшая плитка { $tile }
ShareChallenge = 2048, { $shape }, { $limit }: { Points }. Сможешь больше?
ShareSprint = 2048, { $shape }: плитка { $tile } за { $result }. Сможешь быстрее?
Copied = Скопировано. Вставьте в сообщение.
CopyByHandAdvice = Буфер обмена недоступен. Выделите этот текст и скопируйте его.

## Challenges, sprints and races

ContestAdvice = Наберите как можно больше очков без отмен и советов.
TimeLimitLine = Отсчёт начинается с первого хода и не прерывается.
SprintAdvice = Соберите плитку как можно быстрее. { TimeLimitLine }
MoveLimit = Лимит ходов
TimeLimit = Лимит времени
SecondsField = Секунды
MoreOptions = Поле { $shape } и другие параметры
Start = Начать
YourBestTime = Ваш рекорд: { $result }.
FirstSprint = Ваш первый спринт до { $tile }
Splits = Отсечки
SplitAt = { $tile } за { $result }
OnThisDevice = Лучшие на этом устройстве
ToTile = до { $tile }
MovesLeft =
    { $count ->
        [one] ход остался
        [few] хода осталось
       *[other] ходов осталось
    }
TimeLeft = осталось
TimeAndMovesLeft = время и ходы
ScoreToBeat = Побейте { $score }
TimeToBeat = Быстрее { $result }
Easy = Лёгкий
Medium = Средний
Hard = Сложный
Expert = Эксперт
EasyLine = ИИ ходит вместе с вами, наугад.
MediumLine = ИИ хватает очки и ничего не планирует.
HardLine = ИИ держит поле в порядке.
ExpertLine = ИИ считает на несколько ходов вперёд.
RaceTooLong = Число ходов в гонке: от 1 до { $count }.
LevelAi = ИИ: { $level }
AiScore = Счёт ИИ: { $score }
StuckAt = Тупик на ходу { $moves }
AiPlaysOn = ИИ доигрывает

## The daily

DailyOf = Игра дня, { $day }
DailyAdvice = Соберите { $tile } из этой позиции. Плитки у всех одинаковые, засчитывается первая попытка.
PracticeAdvice = Это тренировка. Она не влияет на серию и медали.
Streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[other] { $count } дней подряд
    }
StreakIs = Ваша серия: { Streak }.
WaitingForYou = Ждёт вас
NextDaily = Следующая игра дня через { $hours } ч { $minutes } мин.
NextDailyAt = Следующая игра дня через { $hours } ч { $minutes } мин, в { $clock }.
DailyDone = Игра дня сыграна
HowTheAiDidIt = Как сыграл ИИ
WasBetterThan = Ход { $number }: «{ $better }» лучше, чем «{ $worse }»
KeyMove = Самый важный ход
TileInMoves = { $tile } за { Moves }
WithinMoves = Максимум за { Moves }
LastMoves = Выдержать { Moves }
DailyPoints = Собранная плитка даёт 1000 очков минус одно за каждый лишний ход. Тупик даёт до 500.
DailyTarget = цель
DailyTitle = 2048, игра дня { $date }
NewDailyWaiting = Вас ждёт новая игра дня
PracticeDone = Тренировка окончена
Practise = Тренировка
PractiseAgain = Ещё раз
Result = Результат
Resume = Продолжить
NotFinished = Вы не закончили эту игру дня.
DayMissed = Вы пропустили эту игру дня. На её плитках можно потренироваться.
PreviousMonth = Предыдущий месяц
NextMonth = Следующий месяц
Medals = Медали
NextMedal = Дальше — { $medal }: { $text }
StuckAfter = Поле заполнилось на ходу { $moves }.
DailyInProgress = Начата
Bronze = Бронза
Silver = Серебро
Gold = Золото
Diamond = Алмаз

## Hints and the AI

Thinking = Думаю
OnlyMove = Единственный ход: { $name }
MoveIsBest = Лучший ход: { $name }
AboutLevel = { $first } и { $second } примерно равны
EitherIsFine = Подойдёт { $first } или { $second }
AllButOneAreFine = Подойдёт всё, кроме хода { $name }
AnyMoveIsFine = Подойдёт любой ход
WouldBeWorse = Ход { $name } немного хуже.
OthersAreBlocked = В другие стороны ничего не сдвинется.
WouldBeMistake = Ход { $name } был бы ошибкой.
BestOfMoves = лучший
Blocked = нельзя
AskAboutHint = Взять совет?
AskAboutAi = Передать игру ИИ?
ShowHint = Показать совет
HintCost = Совет отметит игру как сыгранную с помощью. Её рекорд получит * и не попадёт в онлайн-рейтинг.
AiCost = Как только ИИ сделает ход, все дальнейшие очки будут его и не пойдут в ваш рекорд.
ConfirmOrCancel = { $text } Нажмите Enter, чтобы продолжить, или Escape для отмены.
StrictIsOn = В строгом режиме нет отмен, советов и ИИ. Это можно изменить в настройках.
NoAiWhenStrict = В строгом режиме ИИ не играет.
NoAiInContest = ИИ сможет играть только после конца этой игры.
AiOptions = Скорость и глубина ИИ
ReplayLastStretch = Повторить концовку
AiSetback = Новая плитка после хода { $moves } подняла риск с { $before } % до { $after } %.
AiLostBuilding = На пути к { $tile } кончилось место. Клеток с крупными плитками: { $count }.
AiTally = Он собрал { $tile } в { $number } из { $count } игр.
Fastest = Быстро
Steady = Ровно
Pace = Темп
LatestMoves = За { Moves }
FreeCells = Свободно: { $count }
OneIn = 1 из { $count }
Safe = Спокойно
Crowding = Теснота
Danger = Риск проиграть
AboutToMerge = Вся цепочка вот-вот сольётся
MovesToGo = Ещё примерно { Moves }
Building = Собирает { $tile }
Delay = Время между ходами в ровном темпе
SearchDepth = Глубина поиска
AutoDepth = Авто
Neural = Нейросеть
HandTuned = Эвристика
Exact = Точный расчёт
AiPointsAreItsOwn = Очки ИИ никогда не считаются вашими.
AiBest = Рекорд ИИ на поле { $shape }: { $score }.
AiPace = { $count } ход./с
AiIsHurried = Этот браузер не может запустить ИИ в фоне, поэтому он считает не так далеко.
ExactNote = Эти числа точны: поле такого размера просчитано полностью.
NeuralNote = Эти числа — оценки нейросети.
HandTunedNote = Эти числа — грубые оценки эвристики.
Outlook = Прогноз
ExactOutlook = Ход { $moves }: идеальная игра дала бы в среднем { $points }
NeuralOutlook = Ход { $moves }: ИИ рассчитывал бы примерно на { $points }
HandTunedOutlook = Ход { $moves }: чем выше, тем безопаснее
Coach = Тренер
MovesAreClose = Здесь все ходы примерно равны.
ChanceNote = Каждое число — шанс собрать { $goal } для { $skill ->
        [beginner] новичка, который играет без плана.
        [improver] любителя, который держит угол и часто ошибается.
       *[strong] сильного игрока, который редко ошибается.
    }
CoachsView = Взгляд тренера
AisView = Взгляд ИИ
Downloading = Загрузка нужных данных: { $percent }%
DownloadFailed = Загрузка не удалась. Нужно подключение.
RetryDownload = Загрузить снова
TryAgain = Повторить
FallbackAnswer = Это грубый ответ эвристики: более сильный ИИ не загружен.

## Review

BackToGame = Назад к игре
MoveOf = Ход { $moves } из { $end }
Timeline = Шкала ходов
StepBack = На ход назад
StepForward = На ход вперёд
SpeedInMoves = Скорость: { Moves } в секунду
RealSpeed = Скорость: как в игре
Real = Реал.
ReachedTitle = В этой игре собрана { $tile }
NothingToReview = Сделайте несколько ходов и возвращайтесь, чтобы пересмотреть и оценить их.
MovesWereDropped = Ходы этой игры удалены, чтобы освободить место. Результат сохранён.
GradingCost = Игра не окончена, поэтому после оценки она будет считаться сыгранной с помощью.
NoGradesWhenStrict = В строгом режиме игру можно оценить только после её конца.
Grading = Идёт оценка
SolvingFirst = Сначала тренер просчитывает поле этого размера.
AccuracyWasAbout = Точность — около { $figure } из 100.
NoMoveWasAChoice = Ни на одном ходу не было настоящего выбора.
AllMoves = Оценки всех ходов
AiChanceOfNextTile = Шанс ИИ на следующую крупную плитку
WholeGame = Вся игра
NextMistake = Следующая ошибка
Mistakes =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
StageTo = До { $text }
AccuracyByStage = Точность по этапам
BestMove = Лучший
GoodMove = Хороший
Inaccuracy = Неточность
Mistake = Ошибка
Blunder = Зевок
PlayedWithGrade = { $name } · { $grade }
PlayedForced = { $name } · Без выбора
NextMove = Далее ход { $number }: { $text }
BackToReview = Назад к разбору
ThisGame = Эта игра
ScoreHere = Счёт на этом ходу
TimeHere = Время на этом ходу
GoOnPlaying = Играть дальше
PlayFromHere = Играть отсюда
PlayFromHereLine = Как новую игру. Эта не изменится.
GradingOffer = Тренер найдёт ходы, которые решили эту игру, и объяснит почему.
GoalMade = Вы достигли своей цели: { $goal }.
HabitRemains = Прошлая ошибка ({ $name }) осталась: { $now } на 100 ходов, было { $before }.
HabitImproved = Прошлой ошибки ({ $name }) стало меньше: { $now } на 100 ходов вместо { $before }.
OftenWithoutCorner = Начиная с 32 крупнейшая плитка была вне угла { $percent }% времени.
GoalIsRare = На этом уровне { $goal } почти не получается.
StartChance = На этом уровне шанс собрать { $goal } был { $percent }%.
ChanceFromStart = Отсюда { $skill ->
        [beginner] новичок
        [improver] любитель
       *[strong] сильный игрок
    } собирает { $goal } в { Percent } игр.
PlayedLike =
    { $skill ->
        [beginner] Вы играли как новичок.
        [improver] Вы играли как любитель.
       *[strong] Вы играли как сильный игрок.
    }
CostliestHabit = Дороже всего обошлось: { $name }.
GoodLuck = Вам везло: новые плитки повысили ваш шанс на { $points } п. п.
BadLuck = Вам не везло: новые плитки снизили ваш шанс на { $points } п. п.
RatingWas = Оценка игры: { $figure } из 100.
ChanceOf = Ваш шанс на { $goal }
ChanceOutlook = Ход { $moves }: { Percent }
MomentOf = { $number } из { $count }
ChanceChange = { $from }% → { $to }%
GameWentOn = Дальше было: { $moves }.
PlayOutAdvice = Ходите на поле: { Moves }, с другими новыми плитками. Получится лучше, чем в игре?
MoveWasBest = { $name } — лучший ход.
MoveWasFine = { $name } — хороший ход.
MoveWasOnlyOne = Ход { $name } не хуже любого другого.
ChanceNow = Теперь ваш шанс на { $goal } — { Percent }.
TryChances = Ваш шанс собрать { $goal } — { $now }%. В игре к этому ходу было { $before }%.
TryWasWorse = В игре вышло лучше, чем в этой попытке.
TryWasAlike = Получилось примерно как в игре.
TryWasBetter = Получилось лучше, чем в игре.
TakeBack = Вернуть ход
KeepAsGame = Продолжить как игру

## Records

NoGamesYet = Здесь хранятся все игры, которые вы сыграли или открыли.
Played = Когда
Size = Поле
Kind = Тип
MovesColumn = Ходы
Time = Время
MovesPerSecond = Ход./с
TopTile = Плитка
Accuracy = Точность
SortBy = Сортировать: { $name }
GameSummary = { Points }, старшая плитка { $tile }, { $shape }, { $kind }
Replay = Повтор
Export = Экспорт
UndoDelete = Восстановить
Statistics = Статистика
NoStatisticsYet = Сыграйте классическую игру на { $shape } без помощи, чтобы увидеть статистику.
NoSuchGames = У вас нет игр такого типа на { $shape }.
GamesPlayed = Игры
BestScore = Лучший счёт
AverageScore = Средний счёт
WinRate = Победы
TopTiles = Старшие плитки
ScoreOverTime = Счёт по играм
AccuracyOverTime = Точность по играм
ChartedGames =
    { $count ->
        [1] Игра { $number }: { $figure }
       *[other] { Games } начиная с игры { $number }: в среднем { $figure }
    }
Leaderboards = Рейтинги
NoScoresYet = Сыграйте на поле { $shape }, чтобы попасть в рейтинг.
StarMeansHelp = Знак * отмечает счёт, набранный с отменами или советами.

## Setting up a board

SetUpBoard = Расставить плитки
AnalyseLine = Пробуйте ходы на любом поле
Strong = Сильный
Improver = Любитель
Beginner = Новичок
PercentWithMargin = { Percent } ± { $points }
ThenMoves = затем { $moves }
MoveList = { $moves }
PlacingAdvice = Выберите клетку для новой плитки, а ещё раз — для 4.
TableGames = Ходы взяты из точной таблицы наибольшего счёта. Сыграно по ней игр: { $count }.
PlayedOutGames = Сыграно пробных игр: { $count }. Знак ± показывает возможную погрешность.
PerfectChance = Шанс на { $goal } при идеальной игре
WhoseChance =
    { $level ->
        [beginner] Шанс новичка на { $goal }
        [improver] Шанс любителя на { $goal }
        [strong] Шанс сильного игрока на { $goal }
       *[ai] Шанс ИИ на { $goal }
    }
NoChancesWhenStrict = В строгом режиме шансы видны после конца игры.
ShowChances = Показать шансы
ChancesCost = Это поле из незаконченной игры. Шансы считаются советом, и игра получит пометку «С помощью».
NoAnalysisInContest = Анализ доступен, когда эта игра закончится или вы перейдёте к другой.
LastOfBoards = Полей в тексте: { $count }. Это последнее.
OpenAnother = Вставить или открыть поле
TooManyPositions = Для новой позиции нет места. Сначала удалите одну.
NoSavedPositions = Здесь появятся позиции, которые вы сохраните при анализе.
SavedPositions = Сохранённые позиции
SavedWithName = Сохранена как «{ $name }»
SavePosition = Сохранить позицию
ThisPosition = Эта позиция
FromMove = После хода { $moves }
AsPlayed = Игра, как она была сыграна
YourLines = Ваши варианты
MovesOffGame = { Moves } в стороне от игры
RandomTile = Другая случайная плитка
Edit = Изменить
AnalyseFromHere = Попробуйте другие ходы или играйте отсюда
PlayThis = Играть так
Discard = Сбросить
Clear = Очистить
Erase = Стереть
DoubleAdvice = В режиме ×2 каждое нажатие на клетку удваивает плитку. Или выберите плитку здесь.
PlaceAdvice = Выберите клетку, чтобы поставить эту плитку, и ещё раз, чтобы убрать.
BoardIsStuck = На этом поле нет ходов.

## Files

OpenAndBackUp = Файлы и копии
PasteHere = Вставьте или введите код, ссылку или поле
OpenThis = Открыть
WhatCanBeOpened = Можно открыть файл игры, повтор 2048verse, сохранение оригинальной игры или скин. Их можно и вставить прямо в игру.
DropAdvice = Файл также можно перетащить в игру.
Backup = Резервная копия
Restore = Восстановить
BackupAdvice = В одном файле — игры и рекорды всех игроков, а также настройки. Игры дня, вызовы, спринты, гонки и матчи попадают в него только после окончания. При восстановлении имеющиеся игры остаются.
GameFile = Файл игры
GameFileLine = Вся игра, чтобы открыть здесь или на другом устройстве
VerseReplay = Повтор 2048verse (.vrs)
VerseReplayLine = Ходы и их время, для других программ 2048
OurFiles = Игры, поля, копии и скины
AllFiles = Все файлы
WhatWasPasted = Вставленный текст
SavedAs = Сохранено как { $name }.
DownloadBegun = Браузер скачивает { $name }.
NotOpened = Не удалось открыть «{ $name }»: { $cause }.
CannotOpen = Это не открывается: { $cause }.
NotSaved = Не удалось сохранить «{ $name }»: { $cause }.
NotExported = Экспорт не выполнен: { $cause }.
NoFileDialog = Окно выбора файла не открылось. В Linux для него нужен xdg-desktop-portal или zenity.
NoWindow = Не удалось открыть окно игры. Может помочь более новый видеодрайвер. ({ $detail })
LinkIgnored = Ссылка не сработала: { $cause }.
Restored = Восстановлено: { Games }.
RestoredFor = Восстановлено ({ $names }): { Games }.
AlreadyHere = Уже было: { Games }.
OnlyUntilClosed = Здесь эти игры сохранить нельзя. Они останутся только до закрытия игры.
Storing = Восстановление: { $percent }%. Не закрывайте игру.
NotSaving = Играть можно, но игры не сохраняются: { $cause }
ChooseGamesToDelete = Выбрать игры для удаления
StorageAtRisk = Этот браузер может удалить ваши игры, если вы неделю не будете заходить. Их защитит резервная копия или установка игры.
AppStartsEmpty = Игры, сыгранные в браузере, остались там. Чтобы перенести их, сделайте копию в браузере и восстановите её здесь.
BackUpBeforeInstalling = Этот браузер может удалить ваши игры, если вы неделю не будете заходить. Установленное приложение хранит игры, но сначала оно пустое. Сделайте здесь резервную копию и восстановите её в приложении.
Install = Установить

## The page

PageTitle = 2048 с отменой любых ходов и ИИ
PageIntro = Сдвигайте плитки стрелками или кнопками. Две одинаковые плитки сливаются в их сумму.
CanvasLabel = Игра. Стрелки делают ход. Tab ведёт к кнопкам.

## The page before the game has loaded. `scripts/web` copies these, so each is one plain line.

LoaderNeedsWebGl = Игра не может ничего показать. Ей нужен WebGL, а в этом браузере его нет или он отключён.
LoaderNeedsWasm = Игре нужен WebAssembly, а в этом браузере его нет или он отключён.
LoaderFailed = Не удалось загрузить игру. Проверьте подключение и обновите страницу или попробуйте браузер поновее.
LoaderProgress = Загрузка 2048

## Settings and help

Language = Язык
LanguageFailed = Не удалось загрузить этот язык. Нужно подключение.
StrictLine = Без отмен, советов и ИИ
ShowClock = Показывать время
Sound = Звук
Vibration = Вибрация
Volume = Громкость
SystemTheme = Как в системе
Light = Светлая
Dark = Тёмная
Neon = Неон
HighContrast = Контрастная
YourSkin = Ваш скин
SkinAdvice = Экспортируйте эту тему, измените цвета в текстовом редакторе и загрузите файл.
SkinHardToRead = В этом скине часть текста плохо читается. Выберите цвета текста, которые сильнее отличаются от page, panel и control.
ExportTheme = Экспорт темы
LoadSkin = Загрузить скин
Animation = Анимация
Fast = Быстро
Normal = Обычно
Slow = Медленно
Zoom = Масштаб
ZoomLimit = На этом экране помещается не больше { Percent }.
RulesByKey = Нажмите стрелку, и все плитки сдвинутся в эту сторону. Две одинаковые плитки при встрече сливаются в одну.
RulesBySwipe = Проведите пальцем, и все плитки сдвинутся в эту сторону. Две одинаковые плитки при встрече сливаются в одну.
RulesOfWinning = После каждого хода появляется новая плитка. Соберите { $tile }, чтобы победить. Игра кончается, когда ничего нельзя сдвинуть.
CornerTip = Держите старшую плитку в углу и заполняйте её ряд.
UndoTip = Можно отменить сколько угодно ходов. Рекорд с отменами или советами получает *.
SavingTip = Каждая игра сохраняется на ходу, так что новую можно начать в любой момент.
Keys = Клавиши
KeysAdvice = Выберите строку, чтобы сменить её первую клавишу. Tab ведёт ко всем элементам.
PressNewKey = Нажмите нужную клавишу.
KeyIsKept = Эту клавишу нельзя переназначить. Нажмите букву, цифру, символ или пробел.
KeyChanged = «{ $name }» теперь на { $key }.
KeyTaken = «{ $name }» теперь на { $key }. Раньше это была клавиша для «{ $other }».
ResetKeys = Сбросить все клавиши
GamepadAdvice = На геймпаде крестовина или левый стик делает ход, бамперы отменяют и возвращают, A подтверждает, B ведёт назад, X даёт совет, Y открывает разбор, а Start начинает новую игру.

## Players

Guest = Гость
PlayersAdvice = У каждого игрока свои игры, рекорды и игры дня.
PlayAs = Играть как { $name }
SignedInAs = Вход выполнен: { $name }
AddPlayer = Добавить игрока
AddYourName = Указать имя
ChangeName = Сменить имя
YourName = Ваше имя
Name = Имя
NameStaysHere = Имя хранится только на этом устройстве.
NameTaken = На этом устройстве уже есть игрок с таким именем.
AddAndSwitch = Добавить и перейти
RemovePlayer = Удалить игрока
RemovalWarning = Игрок { $name } будет удалён с этого устройства вместе с играми ({ $count }), рекордами и играми дня. Отменить это нельзя.
AccountStays = Аккаунт на { $server } останется.
UnsentIsLost = Всё, что туда ещё не отправлено, пропадёт.
Remove = Удалить

## Online play

SendChallenge = Бросить вызов
SendChallengeLine = Сыграйте и поделитесь. Друг получит те же плитки.
EnterCode = Ввести код друга
EnterCodeLine = Вызов, спринт или ссылка на матч
PlayMatch = Сыграть матч
PlayMatchLine = До восьми друзей, онлайн
OffersMatches = Играйте матчи с друзьями.
OffersLeaderboards = Попадайте в рейтинги.
OffersCloud = Продолжайте игры на любом устройстве.
ServerAddress = Адрес сервера
WhereToGetServer = Узнайте адрес у друга, который держит сервер twenty48, или откройте его ссылку на матч. До подключения ничего не отправляется.
ChangingServerSignsOut = При подключении к другому серверу вы выйдете с { $server }.
Connect = Подключиться
OneMoment = Секунду
SignIn = Войти
Register = Регистрация
CreateAccount = Создать аккаунт
Password = Пароль
PasswordAgain = Пароль ещё раз
PasswordAdvice = Не меньше 8 символов. Сбросить пароль может только владелец сервера, так что берегите его.
PasswordsDiffer = Пароли не совпадают.
NotEncrypted = Это соединение не зашифровано. Возьмите пароль, который больше нигде не используете.
AccountsAreApart = У каждого аккаунта на { $server } свои игры на этом устройстве.
LeaveServer = Покинуть сервер
ResultsWaitForSignIn = Когда { $name } снова войдёт, будут отправлены результаты: { $count }.
BringGames = Вы вошли как { $account }. У игрока { $name } на этом устройстве { Games }. Добавить всё в ваш аккаунт?
BringGamesAdvice = Рекорды и игры дня тоже перейдут. Иначе { $name } останется отдельным игроком.
KeepThemApart = Оставить отдельно
AddThem = Добавить
SignedOut = Вход не выполнен
Connecting = Подключение
Connected = Подключено
Offline = Нет связи
NotSavingOnline = Не сохраняется
ConnectingTo = Подключение к { $server }.
ConnectedTo = Подключено к { $server }.
OfflineBecause = Нет связи. { $cause }
CloudUpToDate = Облачное сохранение актуально.
CloudWaits = Ваши игры будут отправлены позже.
CloudSaving = Ваши игры сохраняются в облако.
CloudPaused = { $cause } До тех пор ничего не отправляется.
NotInCloud = Нет в облаке: { Games }
CloudFull = { $cause } Некоторые игры есть только на этом устройстве.
CloudNeedsNewerRelease = Для облачного сохранения нужна более новая версия.
ResultsUnsent = Результатов ждёт отправки в рейтинг: { $count }.
Account = Аккаунт
ChangePassword = Сменить пароль
CurrentPassword = Текущий пароль
NewPassword = Новый пароль
NewPasswordAgain = Новый пароль ещё раз
OtherDevicesSignOut = На других устройствах придётся войти заново.
PasswordChanged = Пароль изменён, на других устройствах выполнен выход.
ExportMyData = Выгрузить мои данные
DeleteAccount = Удалить аккаунт
DeletionWarning = Ваше имя, результаты, облачное сохранение и места в матчах будут удалены навсегда. Игры на этом устройстве останутся.
DeleteMyAccount = Удалить мой аккаунт
AccountDeleted = Аккаунт удалён. Игры на этом устройстве остались.
SignOut = Выйти
NoLongerSignedIn = Вы вышли из аккаунта. Войдите снова, чтобы продолжить.
SignInExpired = Сеанс завершён. Войдите снова, чтобы отправить последние игры и результаты.
SignInEnded = Сеанс завершился раньше, чем ответил сервер.
NotOurServer = По этому адресу отвечает не сервер twenty48.
ServerUnreachable = Сервер недоступен.
ServerDown = Сервер не работает.
ForPlayer = Игроку { $name }: { $text }
OnlineLeaderboards = Онлайн-рейтинги
AllTime = Всё время
Loading = Загрузка
NobodyRankedYet = Здесь пока нет результатов. Войдите и закончите игру без отмен и советов.
PickOneToWatch =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }. Выберите, чью игру посмотреть.
Previous = Назад
Next = Далее
WatchingGame = { $name }: { Points } в этой игре.
Ranked = в рейтинге
RankedAt = { Ordinal }
NotRankedYet = ещё не в рейтинге
Unranked = вне рейтинга
RankedBest = { Points }. У вас { Place } ({ $shape }, { $mode }).
RankedBelowBest = Результат принят: { Points }. Ваш рекорд занимает { Place } ({ $shape }, { $mode }).
NotRanked = Ваш результат ({ $shape }, { $mode }) не попал в рейтинг. { $cause }
TimedGameUnranked = Эта игра вне рейтинга: игру на время нужно начинать онлайн.
HelpUnranked = После этой помощи игра больше не идёт в онлайн-рейтинг.

## Matches

Matches = Матчи
NewMatch = Новый матч
JoinMatch = Войти в матч
MatchTerms = От двух до восьми друзей получают одни и те же плитки и играют одновременно или в течение недели.
CodeOrLink = Код или ссылка
Join = Присоединиться
Create = Создать
YourMatches = Ваши матчи
MatchesNotListed = Не удалось показать ваши матчи. { $cause }
Waiting = Ожидание
YourTurn = Ваш черёд
InvitedAndJoining = Вас пригласили в матч { $code }. Вы присоединитесь, как только ответит сервер.
InvitedToSignIn = Вас пригласили в матч { $code }. Войдите, чтобы присоединиться.
Decline = Отклонить
MatchCode = Матч { $code }
Standings = Таблица
CopyLink = Копировать ссылку
StopHere = Остановиться
StopWarning = Ваш счёт останется как есть, и ходить будет нельзя.
EndMyGame = Закончить игру
SignInForStandings = Чтобы видеть остальных, войдите как игрок, который вступил в этот матч.
MatchOffline = Нет связи. Ваши ходы сохранены и будут отправлены позже.
InviteFriends = Отправьте друзьям ссылку или код. Ждать их не обязательно.
MatchAdvice = У всех одни и те же плитки. Поля остальных вы увидите, когда закончите.
WaitingForOthers = Остальные ещё играют.
FinalStandings = Это итоговая таблица.
RematchIsOn = Начался реванш.
RematchOffered = { RematchIsOn } Нажмите «Реванш», чтобы присоединиться.
FriendJoined = { $name } теперь в матче.
EveryoneFinished = Все закончили.
BoardOf = Поле игрока { $name }

## Screen readers

EmptyCell = пусто
CellAt = Ряд { $row }, столбец { $column }: { $text }
SaySummary = Счёт { $score }, ход { $moves }, старшая плитка { $tile }.
SayBest = Рекорд { $score }.
SayEngine = ИИ: { $name }.
SayCountdown = { $figure } { $text }.
SayAiScore = { AiScore }.
SayOnline = Онлайн: { $text }.
SayPlayer = Вы играете как { $name }.
SaySeat = { $name }: { $score } на ходу { $moves }.
SayMoved = Ход { $direction }.
SayMerged = Слилась { $tile }: ряд { $row }, столбец { $column }.
SaySpawned = Новая { $tile }: ряд { $row }, столбец { $column }.
SayBlocked = Ничего не сдвигается { $direction }.
SayUndone = Ход { $direction } отменён.
SayNewGame = Новая игра, { $rows } на { $columns }, { $kind }.
SayResumedGame = Продолжение игры, { $rows } на { $columns }, { $kind }.
SayFollowed = Эту игру продолжили в другом месте.
SayKeepGoing = Нажмите Enter, чтобы играть дальше.
SayAiPlays = Играет ИИ.
SayAiStopped = ИИ остановлен.
SayHint = Совет. { $text }.
SayReviewed = Разбор готов.
SayReplay = Повтор, ход { $moves } из { $end }.
SayNext = Далее: { $text }.
SayRecords = История: { Games }.
SayEditor = Расстановка плиток.
SayAnalysis = Поле для анализа.
SayInvited = Вас пригласили в матч. Войдите, чтобы присоединиться.
SayInvitedLater = Вас пригласили в матч, но вступить в него пока нельзя.

## Reasons

WhyCornerLeft = Ход { $worse } уводит { $tile } из угла, и туда может попасть новая плитка. Ход { $better } оставляет её на месте.
WhyCornerMissed = Ход { $better } ставит { $tile } в угол, а ход { $worse } — нет.
WhyRowLoose =
    После хода { $worse } { $side ->
        [up] верхний ряд
        [left] левый столбец
        [right] правый столбец
       *[down] нижний ряд
    } ещё может сдвинуться. Ход { $better } заполняет и закрепляет его.
WhyBuried = После хода { $worse } крупные плитки запирают { $tile }. Ход { $better } этого избегает.
WhyChainBroken = После хода { $worse } плитка { $tile } отрезана от { $larger }. После хода { $better } они рядом.
WhyMergeMissed = Ход { $better } сливает две плитки { $tile }. После хода { $worse } они уже не на одной линии.
WhyPairMissed = Ход { $better } готовит две плитки { $tile } к слиянию, а ход { $worse } — нет.
WhyForced = После хода { $worse } новая плитка может вынудить { $tile } уйти из угла. Риск — { Percent }, а после хода { $better } его нет.
WhyStuck =
    { $percent ->
        [100] Ход { $worse } заканчивает игру при любой плитке.
       *[other] После хода { $worse } следующая плитка закончит игру с вероятностью { Percent }.
    } После хода { $better } можно играть дальше.
WhyStuckSoon = После хода { $worse } риск проиграть за { $moves } ходов — { Percent }. После хода { $better } — { $less }%.
WhyCrowded =
    Ход { $worse } оставляет всего { $count ->
        [one] { $count } свободную клетку
        [few] { $count } свободные клетки
       *[other] { $count } свободных клеток
    }. Ход { $better } оставляет { $more }.
NoSimpleReason = Ход { $better } выходит лучше, чем { $worse }, хотя простого правила тут нет.
LeavesRow = Ход { $name } оставляет крупные плитки на месте.
JoinsChain = Ход { $name } ставит { $tile } рядом с { $larger }.
LocksRow = Ход { $name } запирает крупные плитки у края.
LinesUpPair = Ход { $name } ставит две плитки { $tile } в ряд для следующего хода.
MergesPair = Ход { $name } сливает две плитки { $tile }.
FreesCells = Ход { $name } освобождает место. Слияний за ход: { $count }.
ExtendsChain = Ход { $name } сливает две плитки { $tile } рядом с { $larger }.
SetsUpMerge = Ход { $name } сливает две плитки { $tile }, и у результата уже есть пара.
TakesCorner = Ход { $name } ставит { $tile } в угол.
CornerHabit = Открытый угол
RowHabit = Незакреплённый ряд
BuriedHabit = Запертая мелкая плитка
ChainHabit = Разрыв цепочки
MergeHabit = Упущенное слияние
ForcedHabit = Риск вынужденного хода
RoomHabit = Нехватка места
YouPlayed = Ваш ход: { $name }
BetterIs = Лучше: { $name }
AfterMove = После хода { $name }

## Learn

LearnLine = Уроки и ваши ошибки
YourNextLesson = Ваш следующий урок
YourGoal = Ваша цель: { $goal }
GoalHeading = Цель
NoProgressYet = Сыграйте целую игру на 4×4 и разберите её, чтобы получить оценку.
LastRating = Оценка последней разобранной игры: { $figure }.
RatingRose = Последние { Games } оценены на { $points } выше, чем { $count } до них.
RatingFell = Последние { Games } оценены на { $points } ниже, чем { $count } до них.
RatingLevel = Последние { Games } оценены так же, как { $count } до них.
PractiseMistakes =
    Отработать { $count ->
        [one] { $count } ошибку
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
NextPuzzleDue = Следующая задача вернётся { $day }.
Lessons = Путь к { $tile }
StepOf = Шаг { $number } из { $count }
MakeTile = Теперь соберите { $tile }.
FindTheMove = Найдите здесь хороший ход.
PlayAndReview = Сыграть партию для разбора
Lesson = Урок: { $name }
SkipOpening = Пропустить начало
Drill = Упражнение
ChartedTries = До попытки { $number }: { Percent }
SuccessOverTime = Успех со временем, по десять попыток
You = Вы
FromTheSameStarts = Успех из тех же позиций
MistakesBecamePuzzles = Эти ошибки стали задачами в разделе «Учёба»: { $count }.
NoClearMistake = Тренер не нашёл явных ошибок.
GradeEachMove = Оценивать каждый ход сразу
GiveUp = Сдаться в этой попытке
MadeInMoves = Вы собрали { $tile } за { Moves }.
DrillTask = Соберите отсюда { $tile }. Отменять ходы нельзя.
DrillThis = Отработать эту позицию
MakeGoal = Соберите { $tile }
LastStepsTo = Последние шаги к { $tile }
DrillsAdvice = Каждая попытка начинается примерно за сто ходов до плитки, и новые плитки каждый раз другие.
DrillsLine = От 2048 до 32768 или ваши позиции
Drills = Упражнения на эндшпиль
SkipOpeningLine = Начните с поля, где уже есть эта плитка. В рекорд это не идёт.
Rating = Оценка
RatingOverTime = Оценка по играм
HabitsPerHundred = Промахи на 100 ходов
HabitChange = { $before } → { $now }
Puzzle = Задача
PuzzlesLeft = Осталось: { $count }
PuzzleTask = Это позиция из вашей игры. Найдите хороший ход.
RightMove = Верно: { $name }.
NotThatMove = Не этот. Сделайте ход получше, чтобы продолжить.
PuzzleReturns = Она вернётся { $day }.
PuzzleSolved = Эту задачу вы решили окончательно.
ChallengeMoves = Ещё { Moves }
ChallengeWon = Отлично! Урок пройден.
ChallengeLost = На этот раз не получилось.
StartAgain = Начать заново
LessonTitle =
    { $lesson ->
        [merge] Сливайте, чтобы было место
        [corner] Держите угол
        [chain] Стройте цепочку
        [pairs] Готовьте слияние
        [row] Заприте ряд
        [low] Крупные плитки назад
        [forced] Избегайте вынужденных ходов
        [buried] Не запирайте мелкие плитки
        [recover] Верните угол
        [ahead] Думайте на ход вперёд
        [turn] Поверните цепочку
        [crowded] Помните о новой плитке
       *[other] Урок
    }
LessonRule =
    { $lesson ->
        [merge] Все плитки сдвигаются в сторону хода, а две одинаковые сливаются. Слияние освобождает клетку, поэтому сначала ищите его.
        [corner] Поставьте самую крупную плитку в угол и не делайте ходов, которые её оттуда уводят.
        [chain] Выстройте крупные плитки от угла по убыванию. Тогда они сольются одна за другой.
        [pairs] Перед каждым ходом ищите две одинаковые плитки, которые можно поставить рядом.
        [row] Держите ряд своего угла полным и без пар. Тогда вдоль него можно ходить свободно.
        [low] Держите крупные плитки ближе к ряду своего угла, а мелкие перед ними.
        [forced] Если плитки сложатся в сплошной блок, единственный ход может увести вас из угла. Избегайте такого блока.
        [buried] Мелкая плитка среди крупных не может слиться. Оставьте ей свободную сторону или такого же соседа.
        [recover] Если крупнейшая плитка вышла из угла, сразу верните её. Если угол занят, идите в другой.
        [ahead] Перед ходом представьте поле после него. Какое слияние будет следующим?
        [turn] Когда первый ряд заперт, продолжайте во втором, с дальнего конца.
        [crowded] Когда свободных клеток мало, подумайте, где появится новая плитка и останется ли ход.
       *[other] Сделайте хороший ход.
    }
GoalAndProgress = Цель и прогресс
GoalAfterBest = Авто
ReviewLastGame = Разобрать последнюю игру
HabitsNote =
    { $count ->
        [1] От предпоследней разобранной игры к последней.
       *[other] Сравниваются последние { Games } с разбором и { $count } до них.
    }
