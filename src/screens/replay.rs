//! Looking through a game: a cursor on a copy of it, playback, and playing it out differently.

use std::{mem, time::Duration};

use twenty48_core::{Daily, Direction, Game, Snapshot, Tile};
use twenty48_engine::{Explanation, Verdict};
use twenty48_save::player::{GameId, GameRef};

use super::{
    Before, BoardChange, Context, ContextMut, ScreenAction, ScreenContent, ScreenKey, ScreenRules,
    TRY_MOVES, TryResult,
};
use crate::{
    coaching::{Ai, HintSubject, Review},
    play::Aid,
};

/// After a stall, such as in a hidden tab, playback goes on from where it was.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// The eye can't follow single moves that come faster than this.
const SHORTEST_ANIMATED: Duration = Duration::from_millis(50);

/// At the real pace, a longer pause would look as if playback had stopped.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    MovesPerSecond(u32),
    /// As the game was played.
    Real,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShowReplay {
    Moves(GameRef),
    /// Also has the moves graded.
    Review(GameRef),
    /// The same, at the board after this many moves.
    ReviewAt(GameRef, u64),
    /// Plays the game back from the board after this many moves.
    PlayFrom(GameRef, u64),
    /// Plays back the AI's game of the daily on the board.
    AiDaily,
}

impl ShowReplay {
    const fn game(self) -> Option<GameRef> {
        match self {
            Self::Moves(game)
            | Self::Review(game)
            | Self::ReviewAt(game, _)
            | Self::PlayFrom(game, _) => Some(game),
            Self::AiDaily => None,
        }
    }
}

fn ai_daily(Context { current, ai }: Context<'_>) -> Option<&Game> {
    ai.solution(current.game().daily().filter(|_| current.outcome().is_some())?)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplayAction {
    /// To the board after this many moves, or the nearest.
    Seek(u64),
    Back,
    Forward,
    PreviousMoment,
    NextMoment,
    TogglePlayback,
    SetSpeed(Speed),
    /// Lets the player go on from the cursor, in a copy with other new tiles.
    PlayOut,
    Try(Direction),
    TakeBack,
    StartReview,
    CancelReview,
    /// Goes to the next turning point, and after the last one to the first.
    CycleMoments,
    /// Goes to the first turning point, unless the player has gone to another move.
    ShowFirstMoment,
    /// Has the moments be this stage's mistakes, and goes to the next of them.
    ChooseStage(Option<usize>),
    /// Starts a new game from a try.
    KeepAsGame,
}

enum ReplayMode {
    Paused,
    Playing { last_move_at: Duration },
    PlayingOut(Box<Game>),
}

pub(crate) struct Replay {
    /// `None` for a game that isn't in the player's records.
    id: Option<GameId>,
    /// Its cursor is the timeline's.
    game: Game,
    /// Where the game itself stands.
    pub(crate) end: Snapshot,
    /// `None` if the time of any move isn't known.
    pub(crate) time_played: Option<Duration>,
    pub(crate) speed: Speed,
    mode: ReplayMode,
    /// The stage whose mistakes are stepped through.
    pub(crate) stage: Option<usize>,
    /// Whether its review was finished when this last looked.
    was_reviewed: Option<bool>,
    /// Whether its record says that the player has seen grades.
    is_marked: bool,
}

impl Replay {
    /// The daily, if this is the AI's game of it.
    pub(crate) fn ai_daily(&self) -> Option<Daily> {
        self.game.daily().filter(|_| self.id.is_none())
    }

    pub(super) fn new(id: Option<GameId>, game: Game) -> Self {
        let (time_played, speed) = (game.time_played(), Speed::MovesPerSecond(5));
        Self {
            id,
            time_played,
            end: game.now(),
            game,
            speed,
            mode: ReplayMode::Paused,
            stage: None,
            was_reviewed: None,
            is_marked: false,
        }
    }

    /// The speeds that this game can be played back at.
    pub(crate) fn speeds(&self) -> impl Iterator<Item = Speed> {
        let real = self.time_played.map(|_| Speed::Real);
        let [slow, usual, fast @ ..] = [2, 5, 15, 100, 1000].map(Speed::MovesPerSecond);
        [slow, usual].into_iter().chain(real).chain(fast)
    }

    /// During playback, the wait for the move that follows `moves` moves.
    fn pace(&self, moves: u64) -> Duration {
        match self.speed {
            Speed::MovesPerSecond(count) => Duration::from_secs(1) / count,
            // The wait for the first move is no part of the game.
            Speed::Real if moves == 0 => SHORTEST_ANIMATED,
            Speed::Real => self.game.time_after(moves).unwrap_or_default().min(LONGEST_PAUSE),
        }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn shown(&self) -> &Game {
        if let ReplayMode::PlayingOut(game) = &self.mode { game } else { &self.game }
    }

    pub(crate) const fn is_playing(&self) -> bool {
        matches!(self.mode, ReplayMode::Playing { .. })
    }

    pub(crate) const fn is_playing_out(&self) -> bool {
        matches!(self.mode, ReplayMode::PlayingOut(_))
    }

    /// Whether this is one of the player's games that they can go on playing.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.id.is_some() && self.game.contest().is_none() && !self.end.board.is_stuck()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.game.start().moves < self.end.moves
    }

    pub(super) fn review<'a>(&self, ai: &'a Ai) -> Option<&'a Review> {
        ai.review(&self.game, &self.end)
    }

    /// While playing out, the moves until the try ends.
    pub(crate) fn moves_to_try(&self) -> u64 {
        let left = (self.game.moves() + TRY_MOVES).saturating_sub(self.shown().moves());
        if self.shown().is_over() { 0 } else { left }
    }

    /// Once a try has ended. `last` is the coach's answer to its last move.
    pub(super) fn try_result(&self, last: &Verdict, ai: &Ai) -> Option<TryResult> {
        let review = self.review(ai).filter(|_| self.moves_to_try() == 0)?;
        Some(TryResult::new(self.shown().now(), last, &self.game, self.game.moves(), review))
    }

    /// The moves to step through: the mistakes of the chosen stage, or else the turning points.
    pub(crate) fn moments(&self, review: &Review) -> Vec<u64> {
        match self.stage.and_then(|stage| review.stages.all().get(stage)) {
            Some(stage) => stage.mistakes.clone(),
            None => review.turning_points.iter().map(|moment| moment.moves).collect(),
        }
    }

    pub(crate) fn has_tried(&self) -> bool {
        self.shown().moves() > self.game.moves()
    }

    fn goal(&self, context: Context<'_>) -> Option<Tile> {
        context.ai.review_goal(context.current.collection(), &self.game, &self.end.board)
    }

    fn start_review(&self, context: &mut ContextMut<'_>) {
        context.ai.start_review(self.game.clone(), self.end, self.goal(context.read()));
    }

    /// The move that an action takes the cursor to, if it is one that only does that.
    fn target(&self, action: ReplayAction, review: Option<&Review>) -> Option<u64> {
        let cursor = self.game.moves();
        let moments = || review.map(|review| self.moments(review)).unwrap_or_default().into_iter();
        let (first_moment, next_moment) =
            (|| moments().next(), || moments().find(|&it| it > cursor));
        match action {
            ReplayAction::Seek(moves) => Some(moves),
            ReplayAction::Back => self.game.can_undo().then(|| cursor - 1),
            ReplayAction::Forward => (cursor < self.end.moves).then_some(cursor + 1),
            ReplayAction::PreviousMoment => moments().rfind(|&it| it < cursor),
            ReplayAction::NextMoment => next_moment(),
            ReplayAction::CycleMoments => next_moment().or_else(first_moment),
            ReplayAction::ShowFirstMoment => {
                first_moment().filter(|_| cursor == self.end.moves && !self.is_playing_out())
            }
            _ => None,
        }
    }

    fn go(&mut self, moves: u64, mode: ReplayMode) -> Option<BoardChange> {
        self.mode = mode;
        Some(self.seek(moves, None))
    }

    fn try_move(&mut self, direction: Direction) -> Option<BoardChange> {
        let ReplayMode::PlayingOut(game) = &mut self.mode else { return None };
        match game.play(direction) {
            true => Some(BoardChange::Forward { step: game.last_step()?, pace: None }),
            false => Some(BoardChange::Blocked(direction)),
        }
    }

    fn take_back(&mut self) -> Option<BoardChange> {
        let ReplayMode::PlayingOut(game) = &mut self.mode else { return None };
        let step = game.last_step()?;
        game.undo().then_some(BoardChange::Back(step))
    }

    fn play_back(&mut self, now: Duration) -> Option<BoardChange> {
        let ReplayMode::Playing { last_move_at } = self.mode else { return None };
        let mut moves = self.game.moves();
        let mut at = last_move_at.max(now.saturating_sub(LONGEST_CATCH_UP + self.pace(moves)));
        while moves < self.end.moves && at + self.pace(moves) <= now {
            (at, moves) = (at + self.pace(moves), moves + 1);
        }
        let is_at_end = moves == self.end.moves;
        self.mode =
            if is_at_end { ReplayMode::Paused } else { ReplayMode::Playing { last_move_at: at } };
        let pace = (!is_at_end).then(|| self.pace(moves));
        (moves > self.game.moves()).then(|| self.seek(moves, pace))
    }

    fn seek(&mut self, moves: u64, pace: Option<Duration>) -> BoardChange {
        let (from, to) = (self.game.moves(), moves.min(self.end.moves));
        let leaving = self.game.last_step().filter(|_| to + 1 == from);
        self.game.seek(to);
        let is_animated = pace.is_none_or(|pace| pace >= SHORTEST_ANIMATED);
        let arriving = self.game.last_step().filter(|_| to == from + 1 && is_animated);
        match (leaving, arriving) {
            (Some(step), _) => BoardChange::Back(step),
            (_, Some(step)) => BoardChange::Forward { step, pace },
            _ => BoardChange::Jump,
        }
    }
}

impl ScreenRules for Replay {
    type Request = ShowReplay;
    type Action = ReplayAction;

    fn may_open(request: &ShowReplay, context: Context<'_>) -> bool {
        request
            .game()
            .map_or(ai_daily(context).is_some(), |game| context.current.allows_aid(Aid::Copy(game)))
    }

    fn open(
        request: ShowReplay,
        before: Before<'_, Self>,
        context: &mut ContextMut<'_>,
    ) -> Option<Self> {
        let Some(game) = request.game() else {
            context.effects.then(ReplayAction::TogglePlayback);
            return Some(Self::new(None, ai_daily(context.read())?.clone()));
        };
        let replay = match before.is_showing && before.record == Some(game) {
            true => None,
            false => Some(Self::new(Some(game.id), context.current.open(game)?)),
        };
        // Grading marks an unfinished game as assisted, so there the player first gets to read that.
        if request == ShowReplay::Review(game) && !replay.as_ref().is_some_and(Self::is_unfinished)
        {
            context.effects.then(ReplayAction::StartReview);
            context.effects.then(ReplayAction::ShowFirstMoment);
        }
        if let ShowReplay::ReviewAt(_, moves) | ShowReplay::PlayFrom(_, moves) = request {
            context.effects.then(ReplayAction::Seek(moves));
            let is_review = matches!(request, ShowReplay::ReviewAt(..));
            context.effects.then(if is_review {
                ReplayAction::StartReview
            } else {
                ReplayAction::TogglePlayback
            });
        }
        replay
    }

    fn allows(&self, action: &ReplayAction, context: Context<'_>) -> bool {
        let review = self.review(context.ai);
        match *action {
            ReplayAction::TogglePlayback => self.has_moves(),
            ReplayAction::PlayOut => {
                review.is_some_and(Review::is_finished)
                    && (!self.is_playing_out() || self.moves_to_try() == 0)
                    && !self.game.is_over()
            }
            ReplayAction::Try(_) => self.is_playing_out() && self.moves_to_try() > 0,
            ReplayAction::TakeBack => self.has_tried(),
            ReplayAction::SetSpeed(_) | ReplayAction::ChooseStage(_) => true,
            ReplayAction::StartReview => {
                let may_grade =
                    !self.is_unfinished() || context.current.allows_aid(Aid::EarlyGrades);
                self.has_moves() && may_grade && review.is_none() && self.ai_daily().is_none()
            }
            ReplayAction::CancelReview => review.is_some_and(|review| !review.is_finished()),
            ReplayAction::KeepAsGame => self.is_playing_out() && !self.shown().is_over(),
            action => self.target(action, review).is_some(),
        }
    }

    fn act(&mut self, action: ReplayAction, context: &mut ContextMut<'_>) {
        let (cursor, now) = (self.game.moves(), context.current.now.elapsed);
        let change = match action {
            ReplayAction::TogglePlayback if self.is_playing() => {
                self.go(cursor, ReplayMode::Paused)
            }
            ReplayAction::TogglePlayback => {
                let from = if cursor == self.end.moves { 0 } else { cursor };
                self.go(from, ReplayMode::Playing { last_move_at: now })
            }
            ReplayAction::PlayOut => {
                let seed = context.current.session.random_seed();
                self.go(cursor, ReplayMode::PlayingOut(self.game.branch().reseeded(seed).into()))
            }
            ReplayAction::Try(direction) => self.try_move(direction),
            ReplayAction::TakeBack => self.take_back(),
            ReplayAction::SetSpeed(speed) => return self.speed = speed,
            ReplayAction::StartReview => return self.start_review(context),
            ReplayAction::CancelReview => return context.ai.cancel_review(),
            ReplayAction::ChooseStage(stage) => {
                let is_new = mem::replace(&mut self.stage, stage) != stage;
                let Some(review) = self.review(context.ai) else { return };
                let start = stage.and_then(|it| Some(review.stages.all().get(it)?.moves.start));
                let moment = match is_new {
                    true => self.moments(review).first().copied(),
                    false => self.target(ReplayAction::CycleMoments, Some(review)),
                };
                moment.or(start).and_then(|moves| self.go(moves, ReplayMode::Paused))
            }
            ReplayAction::KeepAsGame => {
                let mut game =
                    self.shown().branch().reseeded(context.current.session.random_seed());
                game.note_hint();
                return context.current.start(game);
            }
            action => self
                .target(action, self.review(context.ai))
                .and_then(|moves| self.go(moves, ReplayMode::Paused)),
        };
        if let Some(change) = change {
            context.effects.event(change);
        }
    }
}

impl ScreenContent for Replay {
    fn action_for(&self, key: ScreenKey, context: Context<'_>) -> Option<ScreenAction> {
        let action = match key {
            ScreenKey::Move(direction) if self.is_playing_out() => ReplayAction::Try(direction),
            ScreenKey::Move(Direction::Left) => ReplayAction::Back,
            ScreenKey::Move(Direction::Right) => ReplayAction::Forward,
            ScreenKey::Move(Direction::Up) => ReplayAction::PreviousMoment,
            ScreenKey::Move(Direction::Down) => ReplayAction::NextMoment,
            ScreenKey::PlayOrPause => ReplayAction::TogglePlayback,
            ScreenKey::Start => ReplayAction::Seek(0),
            ScreenKey::End => ReplayAction::Seek(u64::MAX),
            ScreenKey::Confirm if self.review(context.ai).is_none() => ReplayAction::StartReview,
            ScreenKey::Confirm => ReplayAction::PlayOut,
            ScreenKey::Undo => ReplayAction::TakeBack,
            ScreenKey::Back if self.is_playing_out() => ReplayAction::Seek(self.game.moves()),
            ScreenKey::Review => return Some(ScreenAction::ShowGame),
            _ => return None,
        };
        Some(action.into())
    }

    fn game(&self) -> Option<&Game> {
        Some(self.shown())
    }

    fn record(&self, context: Context<'_>) -> Option<GameRef> {
        context.current.library().find(self.id?, &self.game.transcript())
    }

    fn last_try(&self) -> Option<(Snapshot, Direction)> {
        self.shown().last_turn().filter(|_| self.has_tried())
    }

    /// The board before the last move of a game that is played out.
    fn hint_subject(&self, context: Context<'_>) -> Option<HintSubject> {
        let (position, _) = self.last_try()?;
        let skill = self.review(context.ai)?.story.question().map(|question| question.skill);
        Some(HintSubject { position, goal: self.goal(context), skill, is_automatic: true })
    }

    fn explanation(&self, context: Context<'_>) -> Option<Explanation> {
        let review = self.review(context.ai).filter(|_| matches!(self.mode, ReplayMode::Paused))?;
        review.story.explanation(self.game.moves())
    }

    fn depth(&self) -> usize {
        1 + usize::from(self.is_playing_out())
    }

    fn layout(&self, context: Context<'_>) -> u8 {
        let is_try_over = self.is_playing_out() && self.moves_to_try() == 0;
        4 * u8::from(is_try_over)
            + 2 * u8::from(self.is_playing_out())
            + u8::from(self.review(context.ai).is_some())
    }

    fn update(&mut self, context: &mut ContextMut<'_>) {
        if self.review(context.ai).is_some_and(|review| review.goal != self.goal(context.read())) {
            self.start_review(context);
        }
        let review = self.review(context.ai);
        let is_reviewed = review.is_some_and(Review::is_finished);
        let was_reviewed = self.was_reviewed.replace(is_reviewed);
        let Some(review) = review else { return };
        if self.is_unfinished()
            && review.progress() > 0.0
            && !mem::replace(&mut self.is_marked, true)
            && let Some(game) = self.record(context.read())
        {
            context.current.mark_hinted(game);
        }
        // A kept review is stored again, since an undo and a redo take a game's rating away.
        if is_reviewed
            && was_reviewed != Some(true)
            && let Some(game) = self.record(context.read())
        {
            review.store(game, context.current.collection());
        }
        if is_reviewed && was_reviewed == Some(false) {
            context.effects.then(ReplayAction::ShowFirstMoment);
        }
    }

    fn tick(&mut self, context: &mut ContextMut<'_>) {
        if let Some(change) = self.play_back(context.current.now.elapsed) {
            context.effects.event(change);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        let ReplayMode::Playing { last_move_at } = self.mode else { return None };
        Some(last_move_at + self.pace(self.game.moves()))
    }
}
