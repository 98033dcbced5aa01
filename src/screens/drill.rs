//! A drill: the same tile to make again and again, with new tiles each time.

use twenty48_core::{Board, Direction, Game, Shape, Skill, Snapshot, Tile};
use twenty48_engine::{ChanceRequest, PlayerLevel, coach::patterns};
use twenty48_save::player::{DrillId, DrillTry, GameRef};

use super::{
    BoardChange, Context, ContextMut, ScreenAction, ScreenKey,
    context::{Before, ScreenContent, ScreenRules},
};
use crate::{
    coaching::{HintSubject, Review},
    effect::Event,
    play::Aid,
    text,
};

/// A try that is given up after this many moves counts as missed.
const FEWEST_COUNTED_MOVES: u64 = 10;

/// About two seconds of one core for the AI's chance from a start.
const EFFORT: u32 = 50;

/// The tiles whose last steps can be drilled.
pub(crate) fn drill_stages() -> impl Iterator<Item = DrillId> {
    (11..=15).map(|exponent| DrillId { goal: Tile::constant(exponent), position: None })
}

/// Boards from real play, about a hundred moves before `goal`.
fn stage_starts(goal: Tile) -> Vec<Board> {
    let boards = include_str!("../../assets/drills.txt").lines().filter_map(|it| it.parse().ok());
    boards.filter(|it: &Board| it.top_tile().and_then(Tile::doubled) == Some(goal)).collect()
}

/// The player's latest board with a large tile in a corner, or else the lessons' arrangement.
fn own_corner(context: Context<'_>) -> Option<Board> {
    let games = context.current.library().played().map(|(_, version)| &version.game);
    let mut boards = games.filter(|game| game.help.ai_from.is_none()).map(|game| game.now.board);
    let is_telling = |board: &Board| {
        board.shape() == Shape::CLASSIC && board.sum() >= 512 && patterns::has_corner(board)
    };
    boards.find(is_telling).or("0000000000004321".parse().ok())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShowDrill(pub(crate) DrillId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillAction {
    Play(Direction),
    TryAgain,
}

#[derive(Clone)]
pub(crate) struct Drill {
    pub(crate) id: DrillId,
    game: Game,
    /// Whether the mistakes of this try have become puzzles.
    has_puzzles: bool,
}

impl Drill {
    fn new(id: DrillId, context: &mut ContextMut<'_>) -> Option<Self> {
        let [choice, seed] = [(); 2].map(|()| context.current.session.random_seed());
        let start = id.position.or_else(|| {
            let starts = stage_starts(id.goal);
            let start = starts[choice.checked_rem(starts.len() as u64)? as usize];
            Some(start.turned_like(&own_corner(context.read())?))
        })?;
        Some(Self { id, game: Game::for_practice(start, seed), has_puzzles: false })
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn is_made(&self) -> bool {
        self.game.board().top_tile() >= Some(self.id.goal)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_made() || self.game.is_over()
    }

    /// Whether starting again would count this try as missed.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.game.moves() >= FEWEST_COUNTED_MOVES
    }

    /// Of a try that is over.
    pub(crate) fn review<'a>(&self, context: Context<'a>) -> Option<&'a Review> {
        context.ai.review(&self.game, &self.game.now())
    }

    /// The goal that the coach judges by, unless the engine judges.
    fn judged_by(&self, context: Context<'_>) -> Option<Tile> {
        let goal = context.ai.goal_on(&self.game.start().board, self.id.goal);
        goal.filter(|&goal| goal <= PlayerLevel::Model(Skill::Strong).largest_goal())
    }

    fn store_try(&self, context: &mut ContextMut<'_>) {
        let (at, start) = (context.current.now.timestamp, self.game.start().board);
        context.current.collection().edit_learning(|learning| {
            let earlier =
                learning.practice.tries(self.id).into_iter().filter(|it| it.start == start);
            let ai_percent = earlier.filter_map(|it| it.ai_percent).next_back();
            let tried = DrillTry { at, drill: self.id, start, is_made: self.is_made(), ai_percent };
            learning.practice.add_try(self.game.dealer().seed, tried);
        });
    }

    fn store_ai_chance(&self, context: &mut ContextMut<'_>) -> Option<()> {
        let task = context.ai.chances().filter(|task| task.is_finished)?;
        let ChanceRequest { board, goal, level, .. } = task.request;
        let best = task.found.as_ref().filter(|_| level == PlayerLevel::Ai)?.moves.first()?;
        let percent = text::percent(best.chance?.value) as u8;
        context
            .current
            .collection()
            .edit_learning(|it| it.practice.set_ai_chance(&board, goal, percent));
        Some(())
    }
}

impl ScreenRules for Drill {
    type Request = ShowDrill;
    type Action = DrillAction;

    fn may_open(&ShowDrill(DrillId { goal, position }): &ShowDrill, context: Context<'_>) -> bool {
        position.is_none_or(|board| {
            context.current.allows_aid(Aid::Position)
                && !board.is_stuck()
                && board.top_tile() < Some(goal)
        })
    }

    /// A try that was left goes on where it stood.
    fn open(
        ShowDrill(id): ShowDrill,
        before: Before<'_, Self>,
        context: &mut ContextMut<'_>,
    ) -> Option<Self> {
        let unfinished = before.last.filter(|last| last.id == id && !last.is_over());
        unfinished.cloned().or_else(|| Self::new(id, context))
    }

    fn allows(&self, action: &DrillAction, _: Context<'_>) -> bool {
        *action == DrillAction::TryAgain || !self.is_over()
    }

    fn act(&mut self, action: DrillAction, context: &mut ContextMut<'_>) {
        let DrillAction::Play(direction) = action else {
            if self.is_under_way() {
                self.store_try(context);
            }
            context.ai.cancel_review();
            *self = Self::new(self.id, context).unwrap_or(self.clone());
            return context.effects.event(Event::Shown);
        };
        let step = self.game.play(direction).then(|| self.game.last_step()).flatten();
        let forward = |step| BoardChange::Forward { step, pace: None };
        context.effects.event(step.map_or(BoardChange::Blocked(direction), forward));
        if self.is_over() {
            self.store_try(context);
            let goal = self.judged_by(context.read());
            context.ai.start_review(self.game.clone(), self.game.now(), goal);
        }
    }
}

impl ScreenContent for Drill {
    fn action_for(&self, key: ScreenKey, _: Context<'_>) -> Option<ScreenAction> {
        match key {
            ScreenKey::Move(direction) => Some(DrillAction::Play(direction).into()),
            ScreenKey::Confirm if self.is_over() => Some(DrillAction::TryAgain.into()),
            _ => None,
        }
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn record(&self, _: Context<'_>) -> Option<GameRef> {
        None
    }

    fn last_try(&self) -> Option<(Snapshot, Direction)> {
        self.game.last_turn().filter(|_| !self.is_over())
    }

    fn hint_subject(&self, context: Context<'_>) -> Option<HintSubject> {
        let (position, _) =
            self.last_try().filter(|_| context.current.settings().drill_feedback)?;
        let (goal, skill) = (self.judged_by(context), Some(Skill::Strong));
        Some(HintSubject { position, goal, skill, is_automatic: true })
    }

    /// For the latest try that lacks the AI's chance.
    fn chance_request(&self, context: Context<'_>) -> Option<ChanceRequest> {
        let tries = context.current.collection().learning().practice.tries(self.id);
        let start = tries.into_iter().rfind(|it| it.ai_percent.is_none())?.start;
        Some(ChanceRequest::new(start, self.id.goal, PlayerLevel::Ai, EFFORT))
    }

    fn layout(&self, _: Context<'_>) -> u8 {
        self.is_over().into()
    }

    fn update(&mut self, context: &mut ContextMut<'_>) {
        self.store_ai_chance(context);
        let review = context.ai.review(&self.game, &self.game.now());
        if let Some(review) = review.filter(|review| review.is_final() && !self.has_puzzles) {
            self.has_puzzles = true;
            let now = context.current.now.timestamp;
            context.current.collection().edit_learning(|it| review.add_puzzles(it, None, now));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stage_has_two_dozen_starts_about_a_hundred_moves_short() {
        for DrillId { goal, .. } in drill_stages() {
            let starts = stage_starts(goal);
            assert_eq!(starts.len(), 24, "{goal}");
            assert!(starts.iter().all(|it| (190..=200).contains(&(goal.value() - it.sum()))));
        }
    }
}
