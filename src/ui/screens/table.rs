//! The games of the records: a table with as many columns as fit, or a list where too few do.

use egui::{
    Align2, Color32, CursorIcon, Margin, Rangef, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo,
    vec2,
};
use twenty48_save::player::{GameRef, GameResult};

use crate::{
    app::Action,
    screens::{Column, Records, RecordsAction},
    text::{self, Text},
    ui::{
        fonts::Weight,
        phrases,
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

/// The columns that fit in `room`, with their spans from its left.
fn fit_columns(ui: &Ui, room: f32) -> Option<Vec<(Column, Text, Rangef)>> {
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
    let mut left = 0.0;
    let spans = up_to(place).map(|((column, title, _), width)| {
        let span = Rangef::new(left, left + width * room / needed(place));
        left = span.max;
        (column, title, span)
    });
    Some(spans.collect())
}

/// Words stand to the left and numbers to the right.
fn paint_cell(
    ui: &Ui,
    column: Column,
    rect: Rect,
    text: &str,
    (weight, size): (Weight, f32),
    ink: Color32,
) {
    let (align, inner) = match column {
        Column::Played | Column::Size | Column::Kind => {
            (Align2::LEFT_CENTER, rect.with_min_x(rect.left() + PADDING))
        }
        _ => (Align2::RIGHT_CENTER, rect.with_max_x(rect.right() - PADDING)),
    };
    paint_text(ui.painter(), fitted(ui, text, weight, size, inner.size()), align, inner, ink);
}

fn cell(line: Rect, span: Rangef) -> Rect {
    Rect::from_x_y_ranges(line.left() + span.min..=line.left() + span.max, line.y_range())
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, records: &Records) {
    let columns = fit_columns(ui, ui.available_width() - 2.0 * PADDING);
    let row_height = match columns {
        None => LIST_ROW_HEIGHT,
        Some(_) if is_touch(ui) => CONTROL_HEIGHT,
        Some(_) => 36.0,
    };
    let margin = Margin::symmetric(PADDING as i8, 0);
    egui::Frame::NONE.inner_margin(margin).show(ui, |ui| match &columns {
        Some(columns) => header(ui, view, records, columns, row_height),
        None => sort_choices(ui, view, records),
    });

    let moved_to = newly_selected(ui, records);
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    scroll_area(ui, |ui| {
        area.show_viewport(ui, |ui, visible| {
            let (_, all) = ui
                .allocate_space(vec2(ui.available_width(), row_height * records.rows.len() as f32));
            let line = |index: usize| {
                let top = all.top() + row_height * index as f32;
                Rect::from_x_y_ranges(all.x_range().shrink(PADDING), top..=top + row_height)
            };
            moved_to.into_iter().for_each(|index| ui.scroll_to_rect(line(index), None));
            let [first, last] =
                [visible.top(), visible.bottom()].map(|y| (y / row_height) as usize);
            for (index, result) in records.rows.iter().enumerate().take(last + 1).skip(first) {
                background(ui, view, records, result, line(index));
                match &columns {
                    Some(columns) => cells(ui, view, records, result, columns, line(index)),
                    None => list_row(ui, view, records, result, line(index)),
                }
            }
        })
    });
}

fn sort_mark(records: &Records, column: Column, title: &Text) -> String {
    match records.order {
        order if order.column != column => title.to_string(),
        order => format!("{title}\u{a0}{}", if order.descending { "↓" } else { "↑" }),
    }
}

fn header(
    ui: &mut Ui,
    view: &mut View<'_>,
    records: &Records,
    columns: &[(Column, Text, Rangef)],
    height: f32,
) {
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), height));
    for &(column, ref title, span) in columns {
        let response = ui.interact(cell(line, span), id.with(column as u8), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, Text::SortBy { name: title.to_string() })
        });
        let title = sort_mark(records, column, title);
        paint_cell(ui, column, response.rect, &title, (Weight::SemiBold, 12.0), view.look.dim_text);
        show_focus(ui, view.look, &response, response.rect.shrink(4.0));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.intend(RecordsAction::SortBy(column));
        }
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
    let response = ui.interact(line, ui.make_persistent_id(result.game), Sense::CLICK);
    response.widget_info(|| {
        let age = text::age(result.played_at, view.app.timestamp());
        let name = format!("{}, {age}", phrases::result(result));
        WidgetInfo::selected(Role::RadioButton, true, is_selected, name)
    });
    let fill = if is_selected { view.look.highlight() } else { Color32::TRANSPARENT };
    ui.painter().rect_filled(line, ROUNDING, reacting(&response, fill, view.look.text));
    if response.double_clicked() && is_selected {
        view.intend(Action::ShowReplay(result.game));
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

fn cells(
    ui: &Ui,
    view: &View<'_>,
    records: &Records,
    result: &GameResult,
    columns: &[(Column, Text, Rangef)],
    line: Rect,
) {
    for &(column, _, span) in columns {
        let (weight, ink) = match column {
            Column::Score => (Weight::SemiBold, view.look.text),
            Column::Played | Column::Kind => (Weight::Regular, view.look.dim_text),
            _ => (Weight::Regular, view.look.text),
        };
        let text = cell_text(view, records, result, column).unwrap_or("–".into());
        paint_cell(ui, column, cell(line, span), &text, (weight, 13.0), ink);
    }
}

/// The top tile as a tile, and two lines of figures.
fn list_row(ui: &Ui, view: &View<'_>, records: &Records, result: &GameResult, line: Rect) {
    let (look, inner) = (view.look, line.shrink(PADDING));
    let square = inner.with_max_x(inner.left() + inner.height());
    result
        .top_tile
        .into_iter()
        .for_each(|tile| crate::ui::tiles::paint_one(ui.painter(), look, tile, square));
    let of = |column| cell_text(view, records, result, column);
    let pace = of(Column::Pace).map(|figure| Text::PerSecond { figure }.into());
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
