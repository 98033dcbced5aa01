//! The records: every game in a table, and what can be done with the one that is selected.

use egui::{
    Align, CursorIcon, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo,
};
use egui_extras::{TableBuilder, TableRow};

use super::{
    look::{Look, Weight},
    phrases,
    sheets::Sheet,
    view::{Intent, View},
    widgets::{Button, CONTROL_HEIGHT, is_touch, note, show_focus},
};
use crate::{
    app::Action,
    formats::{counted, with_separators},
    game::Timestamp,
    player::{GameRef, GameResult},
    screens::{Column, Records, RecordsAction},
    session::GameAction,
};

/// In the order shown: each column, its title, the width that it needs, and its place in the queue
/// for room in a narrow table.
const COLUMNS: [(Column, &str, f32, u8); 7] = [
    (Column::Played, "Played", 88.0, 0),
    (Column::Size, "Size", 44.0, 1),
    (Column::Kind, "Kind", 80.0, 3),
    (Column::Moves, "Moves", 66.0, 5),
    (Column::TopTile, "Top tile", 68.0, 4),
    (Column::Score, "Score", 74.0, 0),
    (Column::Accuracy, "Accuracy", 76.0, 2),
];

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    let room = ui.available_rect_before_wrap();
    let room =
        Rect::from_center_size(room.center(), room.size().min(egui::vec2(760.0, f32::INFINITY)));
    let (top, rest) = room.split_top_bottom_at_y(room.top() + CONTROL_HEIGHT);
    let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - CONTROL_HEIGHT);
    let mut part = |rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));

    title_bar(&mut part(top, Layout::right_to_left(Align::Center)), view, records);
    let bottom = &mut part(bottom, Layout::default());
    let ui = &mut part(middle.with_max_y(middle.bottom() - 10.0), Layout::default());
    if records.rows.is_empty() {
        return note(ui, view.look, "Every game that you play or open is kept here.");
    }
    table(ui, view, records);
    let Some(selected) = records.selected() else {
        return note(bottom, view.look, "Pick a game to replay, export or delete it.");
    };
    let main = if view.app.library().is_running_contest(selected.game) {
        (Button::new("Resume").primary(), GameAction::Resume(selected.game).into())
    } else {
        (
            Button::new("Review").name("Review game").primary().tip("Enter"),
            Action::ShowReview(selected.game).into(),
        )
    };
    let buttons: [(_, Intent); 4] = [
        main,
        (Button::new("Replay").tip("double click"), Action::ShowReplay(selected.game).into()),
        (Button::new("Export…"), Sheet::Export(selected.game).into()),
        (Button::new("Delete").tip("Delete"), GameAction::Delete(selected.game).into()),
    ];
    view.buttons(bottom, buttons);
}

fn title_bar(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    ui.spacing_mut().item_spacing.x = 0.0;
    if view.app.allows(GameAction::Undelete) {
        view.button(ui, Button::link("Undo delete").tip("U"), GameAction::Undelete);
    } else {
        view.button(ui, Button::link("Back up…"), Sheet::files());
    }
    if view.is_compact {
        view.button(ui, Button::link("Statistics"), Sheet::Statistics);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let size = if view.is_compact { 17.0 } else { 26.0 };
        let title = RichText::new(counted(records.rows.len() as u64, "game"));
        ui.add(Label::new(title.font(Weight::Heavy.at(size))).truncate());
    });
}

fn table(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    let (look, order, now) = (view.look, records.order, view.app.timestamp());
    let width = ui.available_width() - 20.0;
    let needed = |rank| COLUMNS.iter().filter(|it| it.3 <= rank).map(|it| it.2).sum::<f32>();
    let rank = (0..6).rfind(|&rank| needed(rank) <= width).unwrap_or(0);
    let columns = || COLUMNS.into_iter().filter(|it| it.3 <= rank);
    let row_height = if is_touch(ui) { CONTROL_HEIGHT } else { 34.0 };

    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    let visuals = ui.visuals_mut();
    visuals.faint_bg_color = look.text.gamma_multiply(0.035);
    visuals.widgets.hovered.bg_fill = look.text.gamma_multiply(0.08);
    visuals.selection.bg_fill = look.accent.gamma_multiply(0.2);
    visuals.selection.stroke.color = look.text;
    let moved_to = newly_selected(ui, records);
    let mut table = TableBuilder::new(ui)
        .striped(true)
        .cell_margin(0)
        .sense(Sense::CLICK)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .cell_layout(Layout::left_to_right(Align::Center));
    for (index, (_, _, least, _)) in columns().enumerate() {
        // The first and the last hold the margins.
        let margin = if index == 0 || index + 1 == columns().count() { 10.0 } else { 0.0 };
        table = table.column(egui_extras::Column::exact(least * width / needed(rank) + margin));
    }
    if let Some(row) = moved_to {
        table = table.scroll_to_row(row, None);
    }
    let table = table.header(row_height, |mut header| {
        for (column, title, ..) in columns() {
            let arrow = [" ↑", " ↓"][usize::from(order.descending)];
            let text = format!("{title}{}", if order.column == column { arrow } else { "" });
            let text = RichText::new(text).font(Weight::SemiBold.at(12.0)).color(look.dim_text);
            header.col(|ui| {
                let response =
                    ui.interact(ui.max_rect(), ui.make_persistent_id(title), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, format!("Sort by {title}"))
                });
                show_focus(ui, look, &response, response.rect.shrink(4.0));
                place(ui, column, text);
                if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                    view.intend(RecordsAction::SortBy(column));
                }
            });
        }
    });
    table.body(|body| {
        body.rows(row_height, records.rows.len(), |row| {
            let result = &records.rows[row.index()];
            let selected = records.selected().is_some_and(|it| it.game == result.game);
            view.intents.extend(show_row(
                row,
                look,
                columns().map(|it| it.0),
                result,
                selected,
                now,
            ));
        });
    });
}

/// The row of the selection, in the frame in which that has changed.
fn newly_selected(ui: &Ui, records: &Records) -> Option<usize> {
    let (key, id) = (ui.make_persistent_id("selected game"), records.selected()?.game);
    let before = ui.data_mut(|data| data.get_temp::<GameRef>(key));
    ui.data_mut(|data| data.insert_temp(key, id));
    (before != Some(id)).then(|| records.rows.iter().position(|row| row.game == id))?
}

fn show_row(
    mut row: TableRow<'_, '_>,
    look: &Look,
    columns: impl Iterator<Item = Column>,
    result: &GameResult,
    selected: bool,
    now: Timestamp,
) -> Option<Intent> {
    row.set_selected(selected);
    for column in columns {
        let (weight, colour) = match column {
            Column::Score => (Weight::SemiBold, look.text),
            Column::Played | Column::Kind => (Weight::Regular, look.dim_text),
            _ => (Weight::Regular, look.text),
        };
        let text =
            RichText::new(cell_text(result, column, now)).font(weight.at(13.0)).color(colour);
        row.col(|ui| place(ui, column, text));
    }
    let response = row.response();
    let name = || format!("{}, {}", phrases::result(result), phrases::age(result.played_at, now));
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, selected, name()));
    if response.double_clicked() && selected {
        return Some(Action::ShowReplay(result.game).into());
    }
    response.clicked().then(|| RecordsAction::Select(result.game).into())
}

/// Words stand to the left and numbers to the right.
fn place(ui: &mut Ui, column: Column, text: RichText) {
    let layout = match column {
        Column::Played | Column::Size | Column::Kind => Layout::left_to_right(Align::Center),
        _ => Layout::right_to_left(Align::Center),
    };
    ui.with_layout(layout, |ui| {
        ui.add_space(if matches!(column, Column::Played | Column::Accuracy) { 10.0 } else { 0.0 });
        ui.add(Label::new(text).truncate());
    });
}

fn cell_text(result: &GameResult, column: Column, now: Timestamp) -> String {
    match column {
        Column::Played => phrases::age(result.played_at, now),
        Column::Size => format!("{:#}", result.shape),
        Column::Kind => result.kind.name().into(),
        Column::Moves => with_separators(result.moves),
        Column::TopTile => result.top_tile.map_or("–".into(), |tile| tile.to_string()),
        Column::Score => with_separators(result.score),
        Column::Accuracy => result.accuracy.map_or("–".into(), |it| it.to_string()),
    }
}
