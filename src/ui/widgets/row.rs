//! A line of a list: a title and a detail, between a picture and a value.

use egui::{Align, Align2, Color32, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use twenty48_core::{Board, Tile};

use super::{
    CONTROL_HEIGHT, Host, Icon, ROUNDING, finish_control, follows_arrow, is_touch,
    labels::{paint_text, wrapped},
    meter::paint_bar,
    reacting, show_focus,
};
use crate::ui::{board_picture, fonts::Weight, look::Look, tiles};

const THUMBNAIL: f32 = 44.0;
const SWITCH: Vec2 = vec2(38.0, 22.0);
const SPACE: f32 = 12.0;
const BAR_HEIGHT: f32 = 6.0;

enum Picture {
    Icon(Icon, Option<Color32>),
    Board(Box<Board>),
    Tile(Tile),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Nothing,
    /// The row leads on to something else.
    Chevron,
    /// A click removes the row.
    Close,
    Fold(bool),
    Switch(bool),
    /// One of several rows, of which one is chosen.
    Choice(bool),
}

pub(in crate::ui) struct Row<I> {
    title: String,
    detail: Option<String>,
    value: Option<(String, Option<Color32>)>,
    picture: Option<Picture>,
    /// How full a bar under the text is, from 0 to 1, and its colour.
    bar: Option<(f32, Color32)>,
    end: End,
    is_quiet: bool,
    is_selected: bool,
    name: Option<String>,
    intent: Option<I>,
}

impl<I> Row<I> {
    /// A row that leads on gets its chevron by itself.
    pub(in crate::ui) fn new(title: impl Into<String>, intent: impl Into<I>) -> Self {
        Self { intent: Some(intent.into()), is_quiet: false, ..Self::label(title) }
    }

    /// A row that is only read.
    pub(in crate::ui) fn label(title: impl Into<String>) -> Self {
        let (detail, value, picture, bar, name, intent) = Default::default();
        let (title, end) = (title.into(), End::Nothing);
        Self {
            title,
            detail,
            value,
            picture,
            bar,
            end,
            is_quiet: true,
            is_selected: false,
            name,
            intent,
        }
    }

    pub(in crate::ui) fn on_click(self, intent: impl Into<I>) -> Self {
        Self { intent: Some(intent.into()), ..self }
    }

    pub(in crate::ui) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()).filter(|it| !it.is_empty()), ..self }
    }

    pub(in crate::ui) fn value(self, value: impl Into<String>) -> Self {
        self.coloured_value(value, None)
    }

    pub(in crate::ui) fn coloured_value(
        self,
        value: impl Into<String>,
        colour: Option<Color32>,
    ) -> Self {
        Self { value: Some((value.into(), colour)), ..self }
    }

    pub(in crate::ui) fn icon(self, icon: Icon) -> Self {
        Self { picture: Some(Picture::Icon(icon, None)), ..self }
    }

    pub(in crate::ui) fn coloured_icon(self, icon: Icon, colour: Color32) -> Self {
        Self { picture: Some(Picture::Icon(icon, Some(colour))), ..self }
    }

    pub(in crate::ui) fn thumbnail(self, board: Board) -> Self {
        Self { picture: Some(Picture::Board(board.into())), ..self }
    }

    pub(in crate::ui) fn tile(self, tile: Tile) -> Self {
        Self { picture: Some(Picture::Tile(tile)), ..self }
    }

    pub(in crate::ui) fn bar(self, share: f32, colour: Color32) -> Self {
        Self { bar: Some((share, colour)), ..self }
    }

    pub(in crate::ui) fn chevron(self) -> Self {
        Self { end: End::Chevron, ..self }
    }

    pub(in crate::ui) fn closable(self) -> Self {
        Self { end: End::Close, ..self }
    }

    pub(in crate::ui) fn fold(self, is_open: bool) -> Self {
        Self { end: End::Fold(is_open), ..self }
    }

    pub(in crate::ui) fn switch(self, is_on: bool) -> Self {
        Self { end: End::Switch(is_on), ..self }
    }

    pub(in crate::ui) fn choice(self, is_chosen: bool) -> Self {
        Self { end: End::Choice(is_chosen), ..self }
    }

    /// With its title in the regular weight.
    pub(in crate::ui) fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    /// With its title in the heavier weight, as one that can be clicked has it.
    pub(in crate::ui) fn bold(self) -> Self {
        Self { is_quiet: false, ..self }
    }

    pub(in crate::ui) fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    /// What a screen reader says in place of the title.
    pub(in crate::ui) fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    fn describe(&self, is_enabled: bool) -> WidgetInfo {
        let name = self.name.clone().unwrap_or_else(|| match &self.value {
            Some((value, _)) => format!("{}: {value}", self.title),
            None => self.title.clone(),
        });
        match (self.end, &self.intent) {
            (End::Switch(is_on), _) => WidgetInfo::selected(Role::Switch, is_enabled, is_on, name),
            (End::Choice(is_chosen), _) => {
                WidgetInfo::selected(Role::RadioButton, is_enabled, is_chosen, name)
            }
            (_, Some(_)) => WidgetInfo::labeled(Role::Button, is_enabled, name),
            (_, None) => WidgetInfo::labeled(Role::Label, true, name),
        }
    }
}

pub(in crate::ui) fn row<'a, H: Host<'a>>(host: &mut H, ui: &mut Ui, mut row: Row<H::Intent>) {
    if row.end == End::Nothing && row.intent.as_ref().is_some_and(|intent| host.leads_on(intent)) {
        row.end = End::Chevron;
    }
    let (look, width) = (host.look(), ui.available_width());
    let (before, least_height) = match (&row.picture, &row.intent) {
        (Some(Picture::Board(_) | Picture::Tile(_)), _) => (THUMBNAIL + SPACE, THUMBNAIL + 12.0),
        (picture, intent) => (
            picture.as_ref().map_or(0.0, |_| Icon::SIZE + SPACE),
            intent.as_ref().map_or(28.0, |_| if is_touch(ui) { CONTROL_HEIGHT } else { 38.0 }),
        ),
    };
    let after = match row.end {
        End::Nothing => 0.0,
        End::Chevron | End::Close | End::Fold(_) | End::Choice(_) => Icon::SIZE + 4.0,
        End::Switch(_) => SWITCH.x + SPACE,
    };
    let room = width - before - after;
    let value = row.value.as_ref().map(|(text, colour)| {
        (wrapped(ui, text, Weight::SemiBold.at(14.0), room * 0.62, Align::Max), *colour)
    });
    let room = room - value.as_ref().map_or(0.0, |(it, _)| it.size().x + SPACE);
    let weight = if row.is_quiet { Weight::Regular } else { Weight::SemiBold };
    let title = wrapped(ui, &row.title, weight.at(14.0), room, Align::Min);
    let detail =
        row.detail.as_ref().map(|it| wrapped(ui, it, Weight::Regular.at(12.5), room, Align::Min));
    let text_height = title.size().y + detail.as_ref().map_or(0.0, |it| it.size().y + 2.0);
    let tallest = text_height.max(value.as_ref().map_or(0.0, |(it, _)| it.size().y));
    let padding = if row.intent.is_some() { 14.0 } else { 8.0 };

    let is_enabled = row.intent.as_ref().is_none_or(|it| ui.is_enabled() && host.allows(it));
    let sense = if row.intent.is_some() && is_enabled { Sense::click() } else { Sense::hover() };
    let below = row.bar.map_or(0.0, |_| BAR_HEIGHT + 4.0);
    let size = vec2(width, least_height.max(tallest + below + padding).ceil());
    let (rect, response) = ui.allocate_exact_size(size, sense);
    response.widget_info(|| row.describe(is_enabled));
    if let Some(detail) = &row.detail {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
    }
    if let End::Fold(is_open) = row.end {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
    }
    let body = rect.expand2(vec2(8.0, 0.0));
    show_focus(ui, look, &response, body);

    if ui.is_rect_visible(rect) {
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if is_enabled { 1.0 } else { 0.45 });
        let fill = if row.is_selected { look.highlight() } else { Color32::TRANSPARENT };
        let fill = if sense.senses_click() { reacting(&response, fill, look.text) } else { fill };
        if fill != Color32::TRANSPARENT {
            painter.rect_filled(body, ROUNDING, fill);
        }
        let square = |align: Align2, side| align.align_size_within_rect(Vec2::splat(side), rect);
        match &row.picture {
            Some(Picture::Icon(icon, colour)) => {
                let centre = square(Align2::LEFT_CENTER, Icon::SIZE).center();
                icon.paint(&painter, centre, colour.unwrap_or(look.text));
            }
            Some(Picture::Board(board)) => {
                board_picture::thumbnail(
                    &painter,
                    look,
                    board,
                    square(Align2::LEFT_CENTER, THUMBNAIL),
                );
            }
            &Some(Picture::Tile(tile)) => {
                tiles::paint_one(&painter, look, tile, square(Align2::LEFT_CENTER, THUMBNAIL))
            }
            None => {}
        }
        let middle = rect.with_min_x(rect.left() + before).with_max_x(rect.right() - after);
        let middle = middle.with_max_y(rect.bottom() - below);
        let lines = middle.shrink2(vec2(0.0, (middle.height() - text_height) / 2.0));
        if let Some((share, colour)) = row.bar {
            let top = middle.center().y + tallest / 2.0 + 4.0;
            paint_bar(
                &painter,
                look,
                middle.with_min_y(top).with_max_y(top + BAR_HEIGHT),
                share,
                colour,
            );
        }
        paint_text(&painter, title, Align2::LEFT_TOP, lines, look.text);
        if let Some(detail) = detail {
            paint_text(&painter, detail, Align2::LEFT_BOTTOM, lines, look.dim_text);
        }
        if let Some((value, colour)) = value {
            paint_text(&painter, value, Align2::RIGHT_CENTER, middle, colour.unwrap_or(look.text));
        }
        let end = square(Align2::RIGHT_CENTER, Icon::SIZE).center();
        match row.end {
            End::Nothing | End::Choice(false) => {}
            End::Choice(true) => Icon::Check.paint(&painter, end, look.text),
            End::Chevron => Icon::Right.paint(&painter, end, look.dim_text),
            End::Close => Icon::Close.paint(&painter, end, look.dim_text),
            End::Fold(true) => Icon::Up.paint(&painter, end, look.dim_text),
            End::Fold(false) => Icon::Down.paint(&painter, end, look.dim_text),
            End::Switch(is_on) => {
                paint_switch(
                    &painter,
                    look,
                    Align2::RIGHT_CENTER.align_size_within_rect(SWITCH, rect),
                    is_on,
                );
            }
        }
    }
    if let Some(intent) = row.intent.filter(|_| is_enabled) {
        match matches!(row.end, End::Choice(_)) && follows_arrow(ui, ui.unique_id(), &response) {
            true => host.clicked(intent),
            false => finish_control(host, response, &row.title, false, intent),
        }
    }
}

fn paint_switch(painter: &egui::Painter, look: &Look, rect: Rect, is_on: bool) {
    let radius = rect.height() / 2.0;
    let (track, knob) = match is_on {
        true => (look.text, rect.right_center() - vec2(radius, 0.0)),
        false => (look.dim_text.gamma_multiply(0.45), rect.left_center() + vec2(radius, 0.0)),
    };
    painter.rect_filled(rect, radius, track);
    painter.circle_filled(knob, radius - 3.0, look.card);
}
