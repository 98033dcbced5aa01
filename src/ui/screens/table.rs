//! The games of the records: a table with as many columns as fit, or a list where too few do.

use egui::{
    Align2, Color32, CursorIcon, Frame, Id, Margin, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2,
};
use egui_extras::TableBuilder;
use twenty48_save::player::{GameRef, GameResult};

use crate::{
    screens::{Column, Records, RecordsAction, ShowReplay},
    text::{self, Decimal, Text},
    ui::{
        fonts::Weight,
        phrases, tiles,
        view::View,
        widgets::{
            CONTROL_HEIGHT, ROUNDING, Segment, fitted, is_touch, paint_text, reacting, scroll_area,
            show_focus, text_width,
        },
    },
};

const LIST_ROW_HEIGHT: f32 = 58.0;
const PADDING: f32 = 8.0;

/// In the order shown, each with its title and its place in the queue for room. Those with place 0
/// are always shown.
const COLUMNS: [(Column, Text, u8); 10] = [
    (Column::Played, Text::Played, 0),
    (Column::Size, Text::Size, 0),
    (Column::Kind, Text::Kind, 0),
    (Column::Moves, Text::MovesColumn, 4),
    (Column::Time, Text::Time, 1),
    (Column::Pace, Text::MovesPerSecond, 2),
    (Column::TopTile, Text::TopTile, 0),
    (Column::Rating, Text::Rating, 3),
    (Column::Accuracy, Text::Accuracy, 5),
    (Column::Score, Text::Score, 0),
];

/// The columns that fit in `room`, with their widths.
fn fit_columns(ui: &Ui, room: f32) -> Option<Vec<(Column, Text, f32)>> {
    let widths = COLUMNS.map(|(column, title, _)| {
        let typical = match column {
            Column::Played => Text::DaysAgo { count: 100 }.into(),
            Column::Kind => Text::CustomBoard.into(),
            Column::Size | Column::Pace | Column::Rating | Column::Accuracy => String::from("0000"),
            _ => String::from("000,000"),
        };
        let title = text_width(ui, &format!("{title} ↓"), Weight::SemiBold.at(12.0));
        title.max(text_width(ui, &typical, Weight::Regular.at(13.0))) + 1.5 * PADDING
    });
    let up_to = |place| COLUMNS.into_iter().zip(widths).filter(move |(it, _)| it.2 <= place);
    let needed = |place| up_to(place).map(|(_, width)| width).sum::<f32>();
    let place = (0..=5).rfind(|&place| needed(place) <= room)?;
    let stretch = room / needed(place);
    Some(up_to(place).map(|((column, title, _), width)| (column, title, width * stretch)).collect())
}

/// Words stand to the left and numbers to the right.
fn paint_cell(ui: &Ui, column: Column, text: &str, (weight, size): (Weight, f32), ink: Color32) {
    let rect = ui.max_rect();
    let (align, inner) = match column {
        Column::Played | Column::Size | Column::Kind => {
            (Align2::LEFT_CENTER, rect.with_min_x(rect.left() + PADDING))
        }
        _ => (Align2::RIGHT_CENTER, rect.with_max_x(rect.right() - PADDING)),
    };
    paint_text(ui.painter(), fitted(ui, text, weight, size, inner.size()), align, inner, ink);
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    Frame::NONE.inner_margin(Margin::symmetric(PADDING as i8, 0)).show(ui, |ui| match fit_columns(
        ui,
        ui.available_width(),
    ) {
        Some(columns) => table(ui, view, records, &columns),
        None => list(ui, view, records),
    });
}

fn table(ui: &mut Ui, view: &mut View<'_>, records: &Records, columns: &[(Column, Text, f32)]) {
    let (width, height) = (ui.available_width(), if is_touch(ui) { CONTROL_HEIGHT } else { 36.0 });
    scroll_area(ui, |ui| {
        let table = builder(ui, records, columns.iter().map(|&(.., width)| width));
        let table = table.header(height, |mut row| {
            for (column, title, _) in columns {
                row.col(|ui| heading(ui, view, records, *column, title));
            }
        });
        table.body(|body| {
            body.rows(height, records.rows.len(), |mut row| {
                let result = &records.rows[row.index()];
                for (index, &(column, ..)) in columns.iter().enumerate() {
                    row.col(|ui| {
                        if index == 0 {
                            let line = Rect::from_min_size(ui.max_rect().min, vec2(width, height));
                            background(ui, view, records, result, line);
                        }
                        cell(ui, view, records, result, column);
                    });
                }
            });
        })
    });
}

fn list(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    sort_choices(ui, view, records);
    ui.add_space(-ui.spacing().item_spacing.y);
    let width = ui.available_width();
    scroll_area(ui, |ui| {
        builder(ui, records, [width]).body(|body| {
            body.rows(LIST_ROW_HEIGHT, records.rows.len(), |mut row| {
                let result = &records.rows[row.index()];
                row.col(|ui| {
                    background(ui, view, records, result, ui.max_rect());
                    list_row(ui, view, records, result, ui.max_rect());
                });
            });
        })
    });
}

/// A table without lines that fills the room, and keeps the selection in view.
fn builder<'a>(
    ui: &'a mut Ui,
    records: &Records,
    widths: impl IntoIterator<Item = f32>,
) -> TableBuilder<'a> {
    let style = &mut ui.visuals_mut().table;
    (style.row_stroke, style.column_stroke, style.outer_stroke) =
        (Stroke::NONE, Stroke::NONE, Stroke::NONE);
    style.header_fill = Color32::TRANSPARENT;
    let moved_to = newly_selected(ui, records);
    let mut table = TableBuilder::new(ui).cell_margin(0).striped(false).auto_shrink(false);
    table =
        table.min_scrolled_height(0.0).max_scroll_height(f32::INFINITY).animate_scrolling(false);
    if let Some(row) = moved_to {
        table = table.scroll_to_row(row, None);
    }
    // A row's highlight is painted from its first cell, which must not clip it.
    widths
        .into_iter()
        .fold(table, |table, width| table.column(egui_extras::Column::exact(width).clip(false)))
}

fn heading(ui: &Ui, view: &mut View<'_>, records: &Records, column: Column, title: &Text) {
    let response = ui.interact(ui.max_rect(), ui.make_persistent_id(column as u8), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, Text::SortBy { name: title.clone().into() })
    });
    let title = sort_mark(records, column, title);
    paint_cell(ui, column, &title, (Weight::SemiBold, 12.0), view.look.dim_text);
    show_focus(ui, view.look, &response, response.rect.shrink(4.0));
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.intend(RecordsAction::SortBy(column));
    }
}

fn cell(ui: &Ui, view: &View<'_>, records: &Records, result: &GameResult, column: Column) {
    let (weight, ink) = match column {
        Column::Score => (Weight::SemiBold, view.look.text),
        Column::Played | Column::Kind => (Weight::Regular, view.look.dim_text),
        _ => (Weight::Regular, view.look.text),
    };
    let text = cell_text(view, records, result, column).unwrap_or("–".into());
    paint_cell(ui, column, &text, (weight, 13.0), ink);
}

fn sort_mark(records: &Records, column: Column, title: &Text) -> String {
    match records.order {
        order if order.column != column => title.to_string(),
        order => format!("{title}\u{a0}{}", if order.descending { "↓" } else { "↑" }),
    }
}

fn sort_choices(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    let shown = [Column::Played, Column::Time, Column::TopTile, Column::Score];
    let choices =
        COLUMNS.into_iter().filter(|it| shown.contains(&it.0)).map(|(column, title, _)| {
            let label = sort_mark(records, column, &title);
            Segment::new(label, records.order.column == column, RecordsAction::SortBy(column))
        });
    view.choose(ui, choices);
}

/// The row of the selection, in the frame in which that has changed.
fn newly_selected(ui: &Ui, records: &Records) -> Option<usize> {
    let (key, game) = (ui.make_persistent_id("selected game"), records.selected()?.game);
    let before = ui.data_mut(|data| data.get_temp::<GameRef>(key));
    ui.data_mut(|data| data.insert_temp(key, game));
    (before != Some(game)).then(|| records.rows.iter().position(|row| row.game == game))?
}

/// The part of a row that is selected, clicked and read out.
fn background(ui: &Ui, view: &mut View<'_>, records: &Records, result: &GameResult, line: Rect) {
    let is_selected = records.selected().is_some_and(|it| it.game == result.game);
    let response = ui.interact(line, Id::unique(result.game), Sense::CLICK);
    response.widget_info(|| {
        let age = text::age(result.played_at, view.app.timestamp());
        let name = format!("{}, {age}", phrases::result(result));
        WidgetInfo::selected(Role::RadioButton, true, is_selected, name)
    });
    let fill = if is_selected { view.look.highlight() } else { Color32::TRANSPARENT };
    ui.painter().rect_filled(line, ROUNDING, reacting(&response, fill, view.look.text));
    if response.double_clicked() && is_selected {
        view.intend(ShowReplay::Moves(result.game));
    } else if response.clicked() {
        view.intend(RecordsAction::Select(result.game));
    }
}

fn cell_text(
    view: &View<'_>,
    records: &Records,
    result: &GameResult,
    column: Column,
) -> Option<String> {
    let library = view.app.library();
    Some(match column {
        Column::Played => text::age(result.played_at, view.app.timestamp()).into(),
        Column::Size => format!("{:#}", result.shape),
        Column::Kind => text::kind(result.kind).into(),
        Column::Moves => text::number(result.moves),
        Column::Time => text::clock(records.time(result, library)?),
        Column::Pace => text::decimal(records.pace(result, library)?),
        Column::TopTile => result.top_tile?.to_string(),
        Column::Score => text::number(result.score),
        Column::Rating => text::figure(&result.rating?.to_string()),
        Column::Accuracy => text::figure(&result.accuracy?.to_string()),
    })
}

/// The top tile as a tile, and two lines of figures.
fn list_row(ui: &Ui, view: &View<'_>, records: &Records, result: &GameResult, line: Rect) {
    let (look, inner) = (view.look, line.shrink(PADDING));
    let square = inner.with_max_x(inner.left() + inner.height());
    if let Some(tile) = result.top_tile {
        tiles::paint_one(ui.painter(), look, tile, square);
    }
    let of = |column| cell_text(view, records, result, column);
    let pace = records.pace(result, view.app.library());
    let pace = pace.map(|pace| Text::PerSecond { figure: Decimal::tenths(pace) }.into());
    let (upper, lower) = inner.with_min_x(square.right() + 12.0).split_top_bottom_at_fraction(0.5);
    let lines = [
        (
            upper,
            Text::Points { score: result.score }.into(),
            (Weight::SemiBold, 14.0, look.text),
            [of(Column::Played), None],
        ),
        (
            lower,
            text::joined([of(Column::Kind), of(Column::Size)].into_iter().flatten()),
            (Weight::Regular, 12.5, look.dim_text),
            [of(Column::Time), pace],
        ),
    ];
    for (mut rect, left, (weight, size, ink), right) in lines {
        let right = text::joined(right.into_iter().flatten());
        let right = fitted(ui, &right, Weight::Regular, 12.5, rect.size() * vec2(0.5, 1.0));
        rect.max.x = paint_text(ui.painter(), right, Align2::RIGHT_CENTER, rect, look.dim_text)
            .left()
            - PADDING;
        paint_text(
            ui.painter(),
            fitted(ui, &left, weight, size, rect.size()),
            Align2::LEFT_CENTER,
            rect,
            ink,
        );
    }
}
