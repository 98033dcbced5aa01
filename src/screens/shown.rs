//! What is showing, be that the game or another screen.

use std::{hash::Hash, mem::discriminant};

use twenty48_core::{Board, Cell, Game, Mode, Snapshot};
use twenty48_engine::{ChanceRequest, Coach, Explanation, Verdict};
use twenty48_protocol::Match;
use twenty48_save::player::{Best, GameRef};

use super::{
    AnalysisBoard, Context, Exercise, Replay, Screen, ScreenAction, ScreenContent, ScreenKey,
    TryResult,
};
use crate::{
    coaching::{HintSubject, Review},
    play::Aid,
};

#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    screen: &'a Screen,
    context: Context<'a>,
}

impl<'a> Shown<'a> {
    pub(crate) const fn new(screen: &'a Screen, context: Context<'a>) -> Self {
        Self { screen, context }
    }

    pub(crate) fn game(self) -> &'a Game {
        self.screen.content().and_then(ScreenContent::game).unwrap_or(self.context.current.game())
    }

    pub(crate) fn position(self) -> Snapshot {
        self.game().now()
    }

    /// With the last of its moves that can be stepped to. Moves that were undone are not among those.
    pub(super) fn game_to_analyse(self) -> (Game, u64) {
        let replay = self.replay().filter(|replay| !replay.is_playing_out());
        (self.game().clone(), replay.map_or(self.game().moves(), |replay| replay.end.moves))
    }

    pub(crate) fn board(self) -> Board {
        self.position().board
    }

    /// The game's record, unless it is one that is only being watched.
    pub(crate) fn record(self) -> Option<GameRef> {
        match self.screen.content() {
            Some(screen) => screen.record(self.context),
            None => Some(self.context.current.game_ref()),
        }
    }

    pub(crate) fn board_to_copy(self) -> Option<Board> {
        let board = match self.screen.content() {
            Some(screen) => screen.board_to_copy(self.context),
            None => self.context.current.allows_aid(Aid::Position).then(|| self.board()),
        };
        board.filter(|board| board.top_tile().is_some())
    }

    pub(crate) fn hint_subject(self) -> Option<HintSubject> {
        match self.screen.content() {
            Some(screen) => screen.hint_subject(self.context),
            None => self.context.ai.hint_subject(self.context.current),
        }
    }

    pub(crate) fn chance_request(self) -> Option<ChanceRequest> {
        self.screen.content()?.chance_request(self.context)
    }

    /// The one that the screen is showing.
    pub(crate) fn explanation(self) -> Option<Explanation> {
        match self.screen.content() {
            Some(screen) => screen.explanation(self.context),
            None => self.context.ai.hint()?.advice.as_ref()?.explanation,
        }
    }

    /// The cells of the board that the coach is speaking of.
    pub(crate) fn marks(self) -> Vec<Cell> {
        let hint = self.context.ai.hint().filter(|_| self.screen.content().is_none());
        match (hint.and_then(|hint| hint.advice.as_ref()), self.explanation()) {
            (Some(advice), _) => advice.marks(),
            (None, Some(explanation)) => explanation.marks(&self.board()),
            (None, None) => Vec::new(),
        }
    }

    /// The score to beat in the game's mode. A match is played against its `standings`.
    pub(crate) fn best(self, standings: Option<&Match>) -> Best {
        let (shape, collection) = (self.board().shape(), self.context.current.collection());
        let top = match self.game().mode() {
            Mode::Classic => return collection.scores().best(shape),
            Mode::Match(_) => {
                let seats = standings.into_iter().flat_map(|standings| &standings.players);
                seats.map(|seat| seat.score).fold(self.position().score, u64::max)
            }
            mode => collection.high_score(shape, mode).map_or(0, |entry| entry.score),
        };
        Best { unassisted: top, ..Best::default() }
    }

    /// Whether the coach and the engine each have a view of the game.
    pub(crate) fn has_two_views(self) -> bool {
        Coach::has_chances(self.replay().map_or(self.game().board(), |replay| &replay.end.board))
    }

    /// What a key does on this screen, if that isn't what it does in the game.
    pub(crate) fn action_for(self, key: ScreenKey) -> Option<ScreenAction> {
        self.screen.content()?.action_for(key, self.context)
    }

    /// How many times Back has to be pressed to get to the game.
    pub(crate) fn depth(self) -> usize {
        self.screen.content().map_or(0, ScreenContent::depth)
    }

    /// Changes whenever the screen's controls change their places.
    pub(crate) fn layout(self) -> impl Hash + use<> {
        (discriminant(self.screen), self.screen.content().map(|screen| screen.layout(self.context)))
    }

    pub(crate) fn replay(self) -> Option<&'a Replay> {
        if let Screen::Replay(replay) = self.screen { Some(replay) } else { None }
    }

    pub(crate) fn analysis(self) -> Option<&'a AnalysisBoard> {
        if let Screen::AnalysisBoard(analysis) = self.screen { Some(analysis) } else { None }
    }

    pub(crate) fn exercise(self) -> Option<&'a Exercise> {
        if let Screen::Exercise(exercise) = self.screen { Some(exercise) } else { None }
    }

    pub(crate) fn review(self) -> Option<&'a Review> {
        self.replay()?.review(self.context.ai)
    }

    /// The grade of the move that follows a replay's cursor.
    pub(crate) fn verdict(self) -> Option<&'a Verdict> {
        self.review()?.at(self.replay()?.game().moves())
    }

    pub(crate) fn try_result(self) -> Option<TryResult> {
        self.replay()?.try_result(&self.feedback()?.0, self.context.ai)
    }

    /// On the move that the player has just tried, once the coach has answered.
    pub(crate) fn feedback(self) -> Option<(Verdict, Option<Explanation>)> {
        let (before, played) = self.screen.content()?.last_try()?;
        let appraisal = self.context.ai.hint()?.advice.as_ref()?.appraisal;
        let verdict = Verdict::new(before.board.shape(), appraisal, played)?;
        Some((verdict, verdict.explain(&before.board)))
    }
}
