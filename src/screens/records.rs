//! The table of all games, and their statistics. Both are worked out only when a game changes.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use twenty48_core::{Board, Direction, Shape};
use twenty48_save::player::{Collection, GameRef, GameResult, Kind, Library, Statistics};

use super::{
    Before, Context, ContextMut, ScreenAction, ScreenContent, ScreenKey, ScreenRules, ShowReplay,
};
use crate::{
    effect::Event,
    play::{Aid, GameAction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Played,
    Size,
    Score,
    TopTile,
    Moves,
    Time,
    /// Moves a second.
    Pace,
    Rating,
    Accuracy,
    Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) column: Column,
    pub(crate) descending: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self { column: Column::Played, descending: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShowRecords;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordsAction {
    /// A second time reverses the order.
    SortBy(Column),
    Select(GameRef),
    Summarise(Shape, Kind),
    Delete(GameRef),
    /// Brings back the last game that was deleted, and selects it.
    Undelete,
}

pub(crate) struct Records {
    pub(crate) rows: Vec<GameResult>,
    pub(crate) order: Order,
    /// That of the collection when the rows were listed.
    change_count: Option<u64>,
    /// The row that the keyboard moves on from.
    cursor: usize,
    /// Whether the cursor's row is selected. A deletion leaves none selected, so that a double
    /// tap can't delete the next game too.
    has_selection: bool,
    /// The shapes that have a counted game.
    pub(crate) shapes: BTreeSet<Shape>,
    pub(crate) summarised: (Shape, Kind),
    pub(crate) statistics: Statistics,
    /// Adding up a game's times is slow, so it is done only for the rows that need it.
    times: RefCell<BTreeMap<GameRef, Option<Duration>>>,
}

impl Records {
    /// Opens on the game `shown`, or else on the first row.
    fn new(collection: &Collection, order: Order, shown: Option<GameRef>, shape: Shape) -> Self {
        let kind = collection.results().find(|row| Some(row.game) == shown).map(|row| row.kind);
        let kind = kind.filter(|kind| Kind::COUNTED.contains(kind)).unwrap_or(Kind::Unassisted);
        let mut records = Self {
            rows: Vec::new(),
            change_count: None,
            order,
            cursor: 0,
            has_selection: false,
            shapes: BTreeSet::new(),
            summarised: (shape, kind),
            statistics: Statistics::default(),
            times: RefCell::default(),
        };
        records.follow(collection);
        records.select(shown);
        records.has_selection = true;
        records
    }

    pub(crate) fn selected(&self) -> Option<&GameResult> {
        self.rows.get(self.cursor).filter(|_| self.has_selection)
    }

    pub(crate) fn time(&self, row: &GameResult, library: &Library) -> Option<Duration> {
        let add_up = || library.get(row.game)?.game.time_played();
        *self.times.borrow_mut().entry(row.game).or_insert_with(add_up)
    }

    /// In moves a second. The clock starts at the first move, which therefore doesn't count.
    pub(crate) fn pace(&self, row: &GameResult, library: &Library) -> Option<f64> {
        let time = self.time(row, library).filter(|time| !time.is_zero())?;
        Some((row.moves - 1) as f64 / time.as_secs_f64())
    }

    /// The game this many rows from the selection, or from where a deleted one was.
    pub(crate) fn neighbour(&self, step: isize) -> Option<GameRef> {
        let step = if self.has_selection || step < 0 { step } else { step - 1 };
        let row = self.cursor.saturating_add_signed(step).min(self.rows.len().checked_sub(1)?);
        Some(self.rows[row].game)
    }

    /// Lists the games anew if any has changed. Returns whether the rows did.
    fn follow(&mut self, collection: &Collection) -> bool {
        if self.change_count.replace(collection.change_count()) == Some(collection.change_count()) {
            return false;
        }
        let old = std::mem::replace(&mut self.rows, collection.results().collect());
        // Deleting one version of a game gives its place to another, which must not be selected.
        let selected = old
            .get(self.cursor)
            .filter(|it| {
                self.has_selection && (self.rows.len() >= old.len() || self.rows.contains(it))
            })
            .map(|row| row.game);
        self.times.take();
        self.sort(selected, collection.library());
        let (shape, kind) = self.summarised;
        let counted = self.rows.iter().filter(|row| Kind::COUNTED.contains(&row.kind));
        self.shapes = counted.map(|row| row.shape).chain([shape]).collect();
        self.statistics = Statistics::of(&self.rows, shape, kind);
        self.rows != old
    }

    fn select(&mut self, game: Option<GameRef>) {
        let row = self.rows.iter().position(|row| Some(row.game) == game);
        (self.cursor, self.has_selection) = (row.unwrap_or(self.cursor), row.is_some());
    }

    fn sort(&mut self, selected: Option<GameRef>, library: &Library) {
        let Order { column, descending } = self.order;
        let mut rows = std::mem::take(&mut self.rows);
        twenty48_core::sort_by(&mut rows, |a, b| {
            let order = match column {
                Column::Played => a.played_at.cmp(&b.played_at),
                Column::Size => a.shape.cmp(&b.shape),
                Column::Score => a.score.cmp(&b.score),
                Column::TopTile => a.top_tile.cmp(&b.top_tile),
                Column::Moves => a.moves.cmp(&b.moves),
                Column::Time => self.time(a, library).cmp(&self.time(b, library)),
                Column::Pace => {
                    let [a, b] = [a, b].map(|row| self.pace(row, library).unwrap_or(0.0));
                    a.total_cmp(&b)
                }
                Column::Rating => a.rating.cmp(&b.rating),
                Column::Accuracy => a.accuracy.cmp(&b.accuracy),
                Column::Kind => b.kind.cmp(&a.kind),
            };
            let order = if descending { order.reverse() } else { order };
            order.then_with(|| (b.played_at, b.game).cmp(&(a.played_at, a.game)))
        });
        self.rows = rows;
        self.select(selected);
    }
}

impl ScreenRules for Records {
    type Request = ShowRecords;
    type Action = RecordsAction;

    /// The rows open in the order that the player left them in.
    fn open(
        _: ShowRecords,
        before: Before<'_, Self>,
        context: &mut ContextMut<'_>,
    ) -> Option<Self> {
        let order = before.last.map(|last| last.order).unwrap_or_default();
        let collection = context.current.read().collection();
        (!before.is_showing)
            .then(|| Self::new(collection, order, before.record, before.game.0.shape()))
    }

    fn allows(&self, action: &RecordsAction, context: Context<'_>) -> bool {
        match *action {
            RecordsAction::Delete(game) => context.current.allows(GameAction::Delete(game)),
            RecordsAction::Undelete => context.current.allows(GameAction::Undelete),
            _ => true,
        }
    }

    fn act(&mut self, action: RecordsAction, context: &mut ContextMut<'_>) {
        let library = context.current.read().library();
        match action {
            RecordsAction::SortBy(column) => {
                let descending = column != self.order.column || !self.order.descending;
                self.order = Order { column, descending };
                self.sort(self.selected().map(|row| row.game), library);
            }
            RecordsAction::Select(id) => self.select(Some(id)),
            RecordsAction::Summarise(shape, kind) => {
                self.summarised = (shape, kind);
                self.statistics = Statistics::of(&self.rows, shape, kind);
            }
            RecordsAction::Delete(game) => return context.effects.game(GameAction::Delete(game)),
            RecordsAction::Undelete => {
                context.effects.game(GameAction::Undelete);
                if let Some(game) = context.current.session.last_deleted() {
                    context.effects.then(RecordsAction::Select(game.into()));
                }
                return;
            }
        }
        context.effects.event(Event::Shown);
    }
}

impl ScreenContent for Records {
    fn action_for(&self, key: ScreenKey, _: Context<'_>) -> Option<ScreenAction> {
        let selected = self.selected().map(|row| row.game);
        let neighbour = |step| Some(RecordsAction::Select(self.neighbour(step)?).into());
        match key {
            ScreenKey::Move(Direction::Up) => neighbour(-1),
            ScreenKey::Move(Direction::Down) => neighbour(1),
            ScreenKey::PageUp => neighbour(-10),
            ScreenKey::PageDown => neighbour(10),
            ScreenKey::Start => neighbour(isize::MIN),
            ScreenKey::End => neighbour(isize::MAX),
            ScreenKey::Confirm | ScreenKey::Review => Some(ShowReplay::Review(selected?).into()),
            ScreenKey::Delete => Some(RecordsAction::Delete(selected?).into()),
            ScreenKey::Undo => Some(RecordsAction::Undelete.into()),
            ScreenKey::Records => Some(ScreenAction::ShowGame),
            _ => None,
        }
    }

    fn board_to_copy(&self, Context { current, .. }: Context<'_>) -> Option<Board> {
        let game =
            Some(self.selected()?.game).filter(|&game| current.allows_aid(Aid::Copy(game)))?;
        Some(current.library().get(game)?.game.now.board)
    }

    fn layout(&self, _: Context<'_>) -> u8 {
        self.selected().is_some().into()
    }

    fn update(&mut self, context: &mut ContextMut<'_>) {
        if self.follow(context.current.read().collection()) {
            context.effects.event(Event::Shown);
        }
    }
}
