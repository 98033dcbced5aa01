//! The analysis board: any move, any new tile and any position, with each move's chance.

mod editor;
mod lines;

use twenty48_core::{Board, Cell, Dealer, Direction, Game, Skill, Snapshot, Spawn, Tile};
use twenty48_engine::{ChanceRequest, Coach, PlayerLevel};
use twenty48_save::player::{GameId, GameRef, GameResult, Kind, Name};

pub(crate) use editor::{Brush, Edit};
pub(crate) use lines::Line;

use super::{
    BoardChange, Context, ContextMut, ScreenAction, ScreenKey,
    context::{Before, ScreenContent, ScreenRules},
};
use crate::{coaching::next_large_tile, effect::Event, play::Aid};
use editor::Editor;
use lines::Lines;

/// About half a minute of one core, after which more games would hardly change a figure.
const EFFORT: u32 = 750;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShowAnalysis {
    /// The board that is showing, with the moves that led to it.
    Shown,
    /// The same, ready to be changed.
    Editor,
    Saved(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisAction {
    Play(Direction),
    /// Moves the newest tile to this cell. If it is there already, a 2 becomes a 4, or a 4 a 2.
    Place(Cell),
    RandomTile,
    Back,
    Forward,
    Seek(u64),
    ChooseLine(usize),
    SetGoal(Tile),
    SetLevel(PlayerLevel),
    /// Takes the chances as a hint for the unfinished game that the board is from.
    ShowChances,
    StartEditing,
    Edit(Edit),
    FinishEditing,
    DiscardEdits,
    /// An empty name removes the position from the saved ones.
    Save(Name),
    /// Starts a new game from the board.
    PlayFromHere,
}

/// Why the chances aren't shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Withheld {
    /// They would be the first help in this game.
    WouldAssist(GameRef),
    Strict,
}

#[derive(Clone)]
pub(crate) struct AnalysisBoard {
    pub(crate) lines: Lines,
    /// With the line that was showing before.
    editor: Option<(Editor, usize)>,
    /// Until the player chooses, these follow the board.
    goal: Option<Tile>,
    level: Option<PlayerLevel>,
    opened_on: (Snapshot, Option<GameId>),
}

impl AnalysisBoard {
    /// On a copy of `game`, whose moves up to `end` can be followed. The copy has other tiles to come.
    pub(super) fn new(
        mut game: Game,
        end: u64,
        source: Option<GameId>,
        last: Option<&Self>,
        context: &mut ContextMut<'_>,
    ) -> Self {
        let current = context.current.read();
        // Pasting the board of one's own game is no way around the cost of a hint.
        let source =
            source.or((game.board() == current.game().board()).then(|| current.game_ref().id));
        let opened_on = (game.now(), source);
        game.seek(end);
        let mut game = game.branch().reseeded(context.current.session.random_seed());
        game.seek(opened_on.0.moves);
        let lines = Lines::new(Line { game, source, own_from: None }, last.map(|it| &it.lines));
        Self { lines, editor: None, goal: None, level: last.and_then(|it| it.level), opened_on }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.lines.current().game
    }

    pub(crate) fn brush(&self) -> Option<Brush> {
        Some(self.editor?.0.brush)
    }

    /// Whether there is a choice of level on this board.
    pub(crate) fn has_levels(&self) -> bool {
        Coach::has_chances(self.game().board())
    }

    /// The AI is all but sure of small tiles, so there a strong player's chances say more.
    pub(crate) fn level(&self) -> PlayerLevel {
        let is_early = self.game().board().top_tile() < Some(Tile::constant(13));
        let usual = if is_early { PlayerLevel::Model(Skill::Strong) } else { PlayerLevel::Ai };
        if self.has_levels() { self.level.unwrap_or(usual) } else { PlayerLevel::Ai }
    }

    /// The goals to choose from, of which there is always one.
    pub(crate) fn goals(&self) -> Vec<Tile> {
        let (board, top) = (self.game().board(), self.game().board().top_tile());
        let least = board.shape().goal().value() / 4;
        let fits = |tile: &Tile| {
            usize::from(tile.exponent()) <= board.shape().cell_count() + 1
                && *tile <= self.level().largest_goal()
        };
        let goals = Tile::all().filter(|&tile| Some(tile) > top && tile.value() >= least);
        let goals = Vec::from_iter(goals.take_while(fits));
        if goals.is_empty() { vec![next_large_tile(board)] } else { goals }
    }

    /// A goal that has been made gives way to the next.
    pub(crate) fn goal(&self) -> Tile {
        let (goals, wanted) =
            (self.goals(), self.goal.unwrap_or(next_large_tile(self.game().board())));
        wanted.clamp(goals[0], goals[goals.len() - 1])
    }

    pub(crate) fn withheld(&self, Context { current, .. }: Context<'_>) -> Option<Withheld> {
        let game = current.library().latest(self.lines.current().source?)?;
        let result = GameResult::of(game, current.library().get(game)?, current.collection());
        match result.kind {
            _ if result.over || result.moves == 0 => None,
            _ if !current.allows_aid(Aid::EarlyGrades) => Some(Withheld::Strict),
            Kind::Unassisted => Some(Withheld::WouldAssist(game)),
            _ => None,
        }
    }

    fn start_editing(&mut self) {
        let (line, before) = (self.lines.current(), self.lines.current_index());
        let game = Game::from_position(*line.game.board(), line.game.dealer().seed);
        self.lines.add(Line { game, source: line.source, own_from: Some(0) });
        self.editor = Some((Editor::new(), before));
    }

    fn edit(&mut self, edit: Edit) {
        let Some((editor, _)) = &mut self.editor else { return };
        let game = self.lines.game_mut();
        *game = Game::from_position(editor.apply(edit, *game.board()), game.dealer().seed);
    }

    fn stop_editing(&mut self, keeps_edits: bool) {
        let Some((_, before)) = self.editor.take() else { return };
        if !keeps_edits || self.game().board() == self.lines.all()[before].game.board() {
            self.lines.remove(before);
        }
    }

    fn place(&mut self, cell: Cell) {
        let Some(Spawn { cell: now_on, tile }) = self.new_tile() else { return };
        let other = if tile == Tile::TWO { Tile::FOUR } else { Tile::TWO };
        self.lines.replace_spawn(Spawn { cell, tile: if cell == now_on { other } else { tile } });
    }

    pub(crate) fn new_tile(&self) -> Option<Spawn> {
        Some(self.game().last_step()?.spawn)
    }

    fn step_forward(&self) -> BoardChange {
        let step = self.game().last_step();
        step.map_or(BoardChange::Jump, |step| BoardChange::Forward { step, pace: None })
    }
}

impl ScreenRules for AnalysisBoard {
    type Request = ShowAnalysis;
    type Action = AnalysisAction;

    fn may_open(_: &ShowAnalysis, context: Context<'_>) -> bool {
        context.current.allows_aid(Aid::Position)
    }

    /// Asked for on the same board again, it is as the player left it.
    fn open(
        request: ShowAnalysis,
        before: Before<'_, Self>,
        context: &mut ContextMut<'_>,
    ) -> Option<Self> {
        if let ShowAnalysis::Saved(board) = request {
            let goal =
                context.current.read().collection().learning().practice.position(&board)?.goal;
            let screen = Self::new(Game::from_position(board, 0), 0, None, before.last, context);
            return Some(Self { goal: Some(goal), ..screen });
        }
        let (game, end) = before.game;
        let source = before.record.map(|record| record.id);
        let mut screen = match before.last {
            Some(last) if before.is_showing || last.opened_on == (game.now(), source) => {
                last.clone()
            }
            last => Self::new(game, end, source, last, context),
        };
        if request == ShowAnalysis::Editor && screen.editor.is_none() {
            screen.start_editing();
        }
        Some(screen)
    }

    fn allows(&self, action: &AnalysisAction, context: Context<'_>) -> bool {
        use AnalysisAction::*;
        let (game, practice) = (self.game(), &context.current.collection().learning().practice);
        match action {
            Edit(_) | DiscardEdits => self.editor.is_some(),
            FinishEditing => self.editor.is_some() && game.board().top_tile().is_some(),
            PlayFromHere => !game.is_over(),
            _ if self.editor.is_some() => false,
            Place(_) | RandomTile | Back => game.can_undo(),
            Forward => game.undone_moves() > 0,
            ShowChances => matches!(self.withheld(context), Some(Withheld::WouldAssist(_))),
            Save(_) => practice.has_room_for(game.board()),
            Play(_) | Seek(_) | ChooseLine(_) | SetGoal(_) | SetLevel(_) | StartEditing => true,
        }
    }

    fn act(&mut self, action: AnalysisAction, context: &mut ContextMut<'_>) {
        let (moves, mut change) = (self.game().moves(), BoardChange::Jump);
        match action {
            AnalysisAction::Play(direction) => {
                let is_legal = self.lines.play(direction);
                change =
                    if is_legal { self.step_forward() } else { BoardChange::Blocked(direction) };
            }
            AnalysisAction::Place(cell) => self.place(cell),
            AnalysisAction::RandomTile => {
                let dealer = Dealer { seed: context.current.session.random_seed() };
                let step = self.game().last_step();
                step.into_iter().for_each(|mut it| {
                    self.lines.replace_spawn(dealer.deal(moves, &mut it.slide.board))
                });
            }
            AnalysisAction::Back => {
                change = self.game().last_step().map_or(change, BoardChange::Back);
                self.lines.game_mut().seek(moves - 1);
            }
            AnalysisAction::Forward => {
                self.lines.game_mut().seek(moves + 1);
                change = self.step_forward();
            }
            AnalysisAction::Seek(moves) => self.lines.game_mut().seek(moves),
            AnalysisAction::ChooseLine(index) => self.lines.choose(index),
            AnalysisAction::SetGoal(goal) => return self.goal = Some(goal),
            AnalysisAction::SetLevel(level) => return self.level = Some(level),
            AnalysisAction::ShowChances => {
                if let Some(Withheld::WouldAssist(game)) = self.withheld(context.read()) {
                    context.current.mark_hinted(game);
                }
                return;
            }
            AnalysisAction::StartEditing => self.start_editing(),
            AnalysisAction::Edit(edit) => self.edit(edit),
            AnalysisAction::FinishEditing => self.stop_editing(true),
            AnalysisAction::DiscardEdits => self.stop_editing(false),
            AnalysisAction::Save(name) => {
                let (board, goal, now) =
                    (*self.game().board(), self.goal(), context.current.now.timestamp);
                let collection = context.current.collection();
                collection.edit_learning(|it| it.practice.save_position(board, name, goal, now));
                return;
            }
            AnalysisAction::PlayFromHere => {
                self.stop_editing(true);
                let mut game = self.game().branch().reseeded(context.current.session.random_seed());
                // Its moves so far say nothing of the player's level.
                if game.can_undo() {
                    game.note_hint();
                }
                return context.current.start(game);
            }
        }
        context.effects.event(Event::from(change));
    }
}

impl ScreenContent for AnalysisBoard {
    fn action_for(&self, key: ScreenKey, context: Context<'_>) -> Option<ScreenAction> {
        let action = match key {
            ScreenKey::Confirm if self.editor.is_some() => AnalysisAction::FinishEditing,
            ScreenKey::Confirm if self.withheld(context).is_some() => AnalysisAction::ShowChances,
            ScreenKey::Confirm | ScreenKey::PlayOrPause => {
                AnalysisAction::Play(context.ai.chances()?.found.as_ref()?.moves.first()?.direction)
            }
            ScreenKey::Move(direction) => AnalysisAction::Play(direction),
            ScreenKey::Undo => AnalysisAction::Back,
            ScreenKey::Redo => AnalysisAction::Forward,
            ScreenKey::Start => {
                let line = self.lines.current();
                AnalysisAction::Seek(
                    line.own_from.filter(|&it| it < line.game.moves()).unwrap_or(0),
                )
            }
            ScreenKey::End => AnalysisAction::Seek(u64::MAX),
            ScreenKey::Analyse => return Some(ScreenAction::ShowGame),
            _ => return None,
        };
        Some(action.into())
    }

    fn game(&self) -> Option<&Game> {
        Some(self.game())
    }

    fn record(&self, context: Context<'_>) -> Option<GameRef> {
        context.current.library().latest(self.lines.current().source?)
    }

    fn chance_request(&self, context: Context<'_>) -> Option<ChanceRequest> {
        let game = self.game();
        // Another window may have begun a contest since this opened.
        let is_wanted = context.current.allows_aid(Aid::Position)
            && self.editor.is_none()
            && self.withheld(context).is_none();
        (is_wanted && game.board().top_tile().is_some()).then(|| ChanceRequest {
            dealer: game.dealer(),
            moves_played: game.moves(),
            new_tile: self.new_tile(),
            ..ChanceRequest::new(*game.board(), self.goal(), self.level(), EFFORT)
        })
    }

    fn layout(&self, context: Context<'_>) -> u8 {
        2 * u8::from(self.editor.is_some()) + u8::from(self.withheld(context).is_some())
    }
}
