//! Who stands where in the match on the board.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};
use twenty48_protocol::{Match, Seat};

use crate::{
    app::App,
    online::Connection,
    text::{self, Text},
    ui::{
        board_picture::{self, Geometry},
        intent::{Command, OnlineSheet},
        motion::Motion,
        view::{Button, Row, View},
        widgets::Icon,
    },
};

pub(in crate::ui) fn match_standings(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let Some(code) = app.game().match_code() else { return };
    view.title(ui, Text::MatchCode { code });
    view.note(ui, state(app));
    ui.scope(|ui| {
        let Some(standings) = app.standings() else { return };
        view.group(ui, |ui, view| {
            standings.players.iter().for_each(|seat| view.row(ui, row(app, seat)))
        });
    });
    let last = match app.game().phase().is_running_contest() {
        true => Button::new(Text::StopHere, OnlineSheet::Stop),
        false => Button::of(Command::Rematch, app),
    };
    view.buttons(ui, [Button::of(Command::CopyMatchLink, app).shown_as(Text::CopyLink), last]);
    ui.scope(|ui| app.standings().map(|standings| boards(ui, view, standings)));
}

fn state(app: &App) -> Text {
    let (connection, has_move_left) =
        (app.online().connection(), app.game().phase().has_move_left());
    match app.standings().filter(|_| *connection == Connection::Up) {
        None if app.player().signed_in().is_none() || !app.current().is_own_match() => {
            Text::SignInForStandings
        }
        None if matches!(connection, Connection::Down(_)) => Text::MatchOffline,
        None => Text::Connecting,
        Some(it) if it.rematch.is_some() && !has_move_left => Text::RematchIsOn,
        Some(it) if it.over => Text::FinalStandings,
        Some(it) if it.players.len() == 1 => Text::InviteFriends,
        Some(_) if !has_move_left => Text::WaitingForOthers,
        Some(_) => Text::MatchAdvice,
    }
}

fn row(app: &App, seat: &Seat) -> Row {
    let is_done = if seat.you { !app.game().phase().has_move_left() } else { seat.finished };
    let progress = if is_done { Text::Finished } else { Text::MoveNumber { moves: seat.moves } };
    let (title, score) = (
        Text::Standing { rank: seat.rank, name: seat.name.clone().into() },
        text::number(seat.score),
    );
    let name = format!("{title}: {score}, {progress}");
    Row::label(title).detail(progress).value(score).selected(seat.you).name(name)
}

fn boards(ui: &mut Ui, view: &View<'_>, standings: &Match) {
    let others = standings.players.iter().filter(|seat| !seat.you);
    for (seat, position) in others.filter_map(|seat| Some((seat, seat.position?))) {
        view.heading(ui, &seat.name);
        let room = Vec2::splat(ui.available_width().min(220.0));
        let geometry = Geometry::fitting(position.shape(), room, ui.pixels_per_point());
        let (rect, response) = ui.allocate_exact_size(geometry.size(), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, Text::BoardOf { name: seat.name.clone().into() })
        });
        board_picture::paint(
            ui,
            view.look,
            &Motion::default(),
            &position,
            geometry,
            rect.center(),
            0.0,
        );
    }
}

/// The friend to beat, for a window with no panels. A tap opens the standings in full.
pub(super) fn summary(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    if app.game().match_code().is_none() {
        return;
    }
    let leader = app.standings().and_then(|it| it.players.iter().find(|seat| !seat.you));
    let detail = leader.filter(|_| *app.online().connection() == Connection::Up).map_or(
        state(app).into(),
        |seat| {
            let name = Text::Standing { rank: seat.rank, name: seat.name.clone().into() };
            text::joined([name, Text::Points { score: seat.score }])
        },
    );
    let row = Row::new(Text::Standings, OnlineSheet::Standings).icon(Icon::People).detail(detail);
    view.group(ui, |ui, view| view.row(ui, row));
}
