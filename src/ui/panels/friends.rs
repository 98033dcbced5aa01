//! Who stands where in the match on the board.

use egui::{Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    api::{Match, Seat},
    app::App,
    formats::with_separators,
    sync::{Connection, OnlineAction},
    ui::{
        board::{self, Geometry},
        look::Weight,
        motion::Motion,
        sheets::Online,
        view::{Intent, View},
        widgets::{Button, ROUNDING, line_with_figure, note, reacting, show_focus},
    },
};

const ROW_HEIGHT: f32 = 34.0;

pub(in crate::ui) fn match_tab(ui: &mut Ui, view: &mut View<'_>) {
    let (app, look) = (view.app, view.look);
    let Some(code) = app.game().match_code() else { return };
    ui.label(RichText::new(format!("Match {code}")).font(Weight::Heavy.at(19.0)));
    note(ui, look, state(app));
    ui.scope(|ui| {
        let Some(standings) = app.standings() else { return };
        for seat in &standings.players {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
            let words = row(ui, view, standings, seat, rect);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        }
    });
    ui.add_space(6.0);
    let invite = (Button::new("Copy link"), Intent::CopyMatchLink);
    match app.game().phase().is_running_contest() {
        true => view.buttons(
            ui,
            [
                invite,
                (Button::new("Stop here").name("End my game with this score"), Online::Stop.into()),
            ],
        ),
        false => view.buttons(
            ui,
            [invite, (Button::new("Rematch").primary(), OnlineAction::Rematch.into())],
        ),
    }
    ui.scope(|ui| app.standings().map(|standings| boards(ui, view, standings)));
}

fn state(app: &App) -> String {
    let Some(standings) = app.standings().filter(|_| *app.online().connection() == Connection::Up)
    else {
        return match app.online().connection() {
            _ if app.player().signed_in().is_none() || !app.is_in_own_match() => {
                "Sign in as the player who joined it, to see the others."
            }
            Connection::Down(_) => "Offline. Your moves are kept, and sent later.",
            _ => "Connecting…",
        }
        .into();
    };
    match standings.players.len() {
        _ if standings.rematch.is_some() && !app.game().phase().has_move_left() => {
            "A rematch is on."
        }
        _ if standings.over => "Final standings.",
        1 => "Send your friends the link or the code. You needn't wait for them.",
        _ if !app.game().phase().has_move_left() => "Waiting for the others.",
        _ => "The same tiles for all. The others' boards show once you have finished.",
    }
    .into()
}

/// A name and a score over a bar of the moves made. Returns the same in words.
fn row(ui: &Ui, view: &View<'_>, standings: &Match, seat: &Seat, rect: Rect) -> String {
    let (look, &Seat { score, moves, .. }) = (view.look, seat);
    let is_done = if seat.you { !view.app.game().phase().has_move_left() } else { seat.finished };
    let (name, score) = (format!("{}. {}", seat.rank, seat.name), with_separators(score));
    let colour = if seat.you { look.accent } else { look.text };
    let thickness = (rect.height() / 7.0).round();
    let (line, rail) = rect.split_top_bottom_at_y(rect.bottom() - thickness);
    let size = (line.height() * 0.85).clamp(11.0, 14.0).round();
    line_with_figure(
        ui,
        line,
        (&name, Weight::Regular.at(size)),
        (&score, Weight::SemiBold.at(size)),
        colour,
    );
    let share = if is_done { 1.0 } else { moves as f32 / standings.moves.count() as f32 };
    let fill = if seat.you { look.accent } else { look.dim_text };
    ui.painter().rect_filled(rail, thickness, look.dim_text.gamma_multiply(0.2));
    ui.painter().rect_filled(
        rail.with_max_x(rail.left() + rail.width() * share.min(1.0)),
        thickness,
        fill,
    );
    format!(
        "{name}: {score}, {}",
        if is_done { "finished".into() } else { format!("move {moves}") }
    )
}

fn boards(ui: &mut Ui, view: &View<'_>, standings: &Match) {
    let others = standings.players.iter().filter(|seat| !seat.you);
    for (seat, position) in others.filter_map(|seat| Some((seat, seat.position?))) {
        ui.add_space(10.0);
        ui.label(format!("{}{}", seat.name, if seat.finished { "" } else { " · playing" }));
        let room = Vec2::splat(ui.available_width().min(220.0));
        let geometry = Geometry::fitting(position.shape(), room, ui.pixels_per_point());
        let (rect, response) = ui.allocate_exact_size(geometry.size(), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, format!("{}'s board", seat.name))
        });
        board::paint(ui, view.look, &Motion::default(), &position, geometry, rect.center());
    }
}

/// The standings in `room`, for a window with no panels. A tap opens them in full.
pub(in crate::ui) fn small_standings(ui: &Ui, view: &mut View<'_>, room: Rect) {
    let response = ui.interact(room, ui.make_persistent_id("friends"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Standings"));
    let (app, look) = (view.app, view.look);
    ui.painter().rect_filled(room, ROUNDING, reacting(&response, look.panel, look.text));
    show_focus(ui, look, &response, room);
    if response.clicked() {
        view.intend(Online::Standings);
    }
    let room = room.shrink2(vec2(10.0, 5.0));
    let Some(standings) = app.standings().filter(|it| it.players.len() > 1) else {
        let text = app
            .standings()
            .map_or_else(|| state(app), |it| format!("Tap to invite friends to {}", it.code));
        let text = ui.painter().layout(text, Weight::Regular.at(14.0), look.dim_text, room.width());
        return ui.painter().galley(room.center() - text.size() / 2.0, text, look.dim_text);
    };
    let count = standings.players.len();
    let columns = count.div_ceil(((room.height() / 22.0) as usize).max(1));
    let rows = count.div_ceil(columns);
    let cell = vec2(
        (room.width() + 12.0) / columns as f32,
        (room.height() / rows as f32).min(ROW_HEIGHT + 6.0),
    );
    let corner = room.left_center() - vec2(0.0, cell.y * rows as f32 / 2.0);
    for (i, seat) in standings.players.iter().enumerate() {
        let at = corner + cell * vec2((i / rows) as f32, (i % rows) as f32);
        row(ui, view, standings, seat, Rect::from_min_size(at, cell - vec2(12.0, cell.y * 0.15)));
    }
}
