//! The table of all games, and their statistics. Worked out when they change, not in each frame.

use std::collections::BTreeSet;

use super::{App, Event, RecordsAction, Screen};
use crate::{
    game::Game,
    player::{GameId, GameResult, Kind, Record, Statistics},
    rules::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Played,
    Size,
    Score,
    TopTile,
    Moves,
    Accuracy,
    Kind,
}

/// How the player left the table, which is how it opens again.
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

pub(crate) struct Records {
    pub(crate) rows: Vec<GameResult>,
    pub(crate) selected: Option<GameResult>,
    /// The shapes that have a counted game.
    pub(crate) shapes: BTreeSet<Shape>,
    pub(crate) summarised: (Shape, Kind),
    pub(crate) statistics: Statistics,
    /// The last deleted last. They can come back until this screen is left.
    deleted: Vec<Record>,
}

impl Records {
    pub(crate) const fn deletions(&self) -> usize {
        self.deleted.len()
    }
}

impl App {
    pub(crate) const fn records_order(&self) -> Order {
        self.records_order
    }

    pub(super) fn show_records(&mut self) {
        let shown = self.replay().map_or(self.library.id(), |replay| replay.id);
        let selected = self.library.record(shown).as_ref().map(GameResult::of);
        let kind = selected.map(|it| it.kind).filter(|kind| Kind::COUNTED.contains(kind));
        let records = Records {
            rows: Vec::new(),
            selected,
            shapes: BTreeSet::new(),
            summarised: (self.shown_board().shape(), kind.unwrap_or(Kind::Unassisted)),
            statistics: Statistics::default(),
            deleted: Vec::new(),
        };
        self.show(Screen::Records(records.into()));
        self.list_records();
    }

    /// Lists the library anew, if the records are showing.
    pub(super) fn list_records(&mut self) {
        let Screen::Records(records) = &mut self.screen else { return };
        records.rows = self.library.results().collect();
        sort(&mut records.rows, self.records_order);
        let selected =
            records.selected.and_then(|it| records.rows.iter().find(|row| row.id == it.id));
        records.selected = selected.or(records.rows.first()).copied();
        let (shape, kind) = records.summarised;
        let counted = records.rows.iter().filter(|row| Kind::COUNTED.contains(&row.kind));
        records.shapes = counted.map(|row| row.shape).chain([shape]).collect();
        records.statistics = Statistics::of(&records.rows, shape, kind);
        self.events.push(Event::Shown);
    }

    pub(super) fn act_on_records(&mut self, action: RecordsAction) {
        let Screen::Records(records) = &mut self.screen else { return };
        match action {
            RecordsAction::SortBy(column) => {
                let Order { column: last, descending } = self.records_order;
                self.records_order = Order { column, descending: column != last || !descending };
                sort(&mut records.rows, self.records_order);
            }
            RecordsAction::Select(id) => {
                records.selected = records.rows.iter().find(|row| row.id == id).copied();
                self.events.push(Event::Shown);
            }
            RecordsAction::Summarise(shape, kind) => {
                records.summarised = (shape, kind);
                records.statistics = Statistics::of(&records.rows, shape, kind);
            }
            RecordsAction::Delete(id) => {
                let row = records.rows.iter().position(|row| row.id == id).unwrap_or_default();
                let neighbour = records.rows.get(row + 1).or(records.rows.get(row.wrapping_sub(1)));
                records.selected = neighbour.copied();
                if id == self.library.id() {
                    let game = Game::dealt(self.library.game().shape(), rand::random());
                    self.library.start(GameId(rand::random()), game, self.clock.timestamp());
                    self.hints = Default::default();
                    self.saver.profile_changed = true;
                }
                records.deleted.extend(self.library.delete_shelved(id));
                self.list_records();
            }
            RecordsAction::Undelete => {
                if let Some(record) = records.deleted.pop() {
                    records.selected = Some(GameResult::of(&record));
                    self.library.shelve(record);
                }
                self.list_records();
            }
        }
    }
}

fn sort(rows: &mut [GameResult], Order { column, descending }: Order) {
    rows.sort_unstable_by(|a, b| {
        let order = match column {
            Column::Played => a.played_at.cmp(&b.played_at),
            Column::Size => a.shape.cmp(&b.shape),
            Column::Score => a.score.cmp(&b.score),
            Column::TopTile => a.top_tile.cmp(&b.top_tile),
            Column::Moves => a.moves.cmp(&b.moves),
            Column::Accuracy => a.accuracy.cmp(&b.accuracy),
            Column::Kind => b.kind.cmp(&a.kind),
        };
        let order = if descending { order.reverse() } else { order };
        order.then_with(|| (b.played_at, b.id).cmp(&(a.played_at, a.id)))
    });
}
