//! A replay: its board and timeline, and in the panel what the coach makes of the game.

use egui::{Align, Rect, Ui};

use super::{ScreenView, page};
use crate::{
    app::App,
    play::GameAction,
    screens::{Replay, ReplayAction, Speed, TRY_MOVES},
    text::{self, Decimal, Text},
    ui::{
        board::BoardInput,
        intent::{Command, Sheet},
        panels, phrases,
        view::{Button, Row, View},
        widgets::{CONTROL_HEIGHT, Icon, Slider},
    },
};

/// A shorter timeline can't be dragged with any precision, so the speed's button makes way.
const SHORTEST_TIMELINE: f32 = 70.0;

impl ScreenView for Replay {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (main, panel) = page::split(view, ui.max_rect());
        let (moves, end) = (view.app.shown().position().moves, self.end.moves);
        let (title, place, below) = match self.is_playing_out() {
            true => (Text::PlayItOut, Text::ChallengeMoves { count: self.moves_to_try() }, 0.0),
            false => (Text::Review, Text::MoveOf { moves, end }, CONTROL_HEIGHT),
        };
        let line =
            page::titled_board(ui, view, main, title, &place.to_string(), below, BoardInput::MOVES);
        let has_speed = !self.is_playing_out() && timeline(ui, view, self, line);
        // Playing it out scrolls on its own.
        ui.push_id(self.is_playing_out(), |ui| {
            page::panel(ui, view, panel, |ui, view| {
                if self.is_playing_out() {
                    return panels::play_out(ui, view, self);
                }
                // A scope of its own, so that its changing contents renumber nothing after it.
                ui.scope(|ui| panels::report(ui, view, self));
                this_game(ui, view, self, has_speed);
            });
        });
    }

    fn describe(&self, app: &App) -> Vec<Text> {
        if self.is_playing() {
            return Vec::new();
        }
        if self.is_playing_out() {
            return Vec::from_iter(
                (!self.has_tried()).then_some(Text::PlayOutAdvice { count: TRY_MOVES }),
            );
        }
        let place = Text::SayReplay { moves: self.game().moves(), end: self.end.moves };
        let next =
            app.shown().verdict().map(|it| Text::SayNext { text: phrases::verdict(it).into() });
        [place]
            .into_iter()
            .chain(next)
            .chain(app.shown().explanation().as_ref().map(phrases::why))
            .collect()
    }
}

fn speed_button(replay: &Replay) -> Button {
    let mut speeds = replay.speeds().skip_while(|&it| it != replay.speed).skip(1);
    let next = speeds.next().or(replay.speeds().next()).map(ReplayAction::SetSpeed);
    match replay.speed {
        Speed::MovesPerSecond(count) => {
            let label = Text::PerSecond { figure: Decimal::whole(count.into()) };
            Button::when(Text::SpeedInMoves { count: count.into() }, next).shown_as(label)
        }
        Speed::Real => Button::when(Text::RealSpeed, next).shown_as(Text::Real),
    }
}

/// Returns whether the speed's button had room in it.
fn timeline(ui: &Ui, view: &mut View<'_>, replay: &Replay, mut line: Rect) -> bool {
    let buttons = [
        Button::new(Text::StepBack, ReplayAction::Back).icon(Icon::Left),
        Button::of(Command::PlayOrPause, view.app),
        Button::new(Text::StepForward, ReplayAction::Forward).icon(Icon::Right),
    ];
    buttons.into_iter().for_each(|it| view.button_at(ui, &mut line, Align::Min, it.icon_only()));
    let has_speed = line.width() >= 2.0 * SHORTEST_TIMELINE + 10.0;
    if has_speed {
        view.button_at(ui, &mut line, Align::Max, speed_button(replay));
    }
    let range = replay.game().start().moves..=replay.end.moves;
    let slider = Slider { label: Text::Timeline, value: replay.game().moves(), range, step: 1 };
    if replay.has_moves()
        && let Some(moves) = slider.show_at(ui, view.look, line)
    {
        view.intend(ReplayAction::Seek(moves));
    }
    has_speed
}

fn this_game(ui: &mut Ui, view: &mut View<'_>, replay: &Replay, has_speed: bool) {
    view.heading(ui, Text::ThisGame);
    let source = view.app.shown().record();
    let is_at_end = replay.is_unfinished() && replay.game().now() == replay.end;
    view.group(ui, |ui, view| {
        view.row(
            ui,
            Row::label(Text::ScoreHere)
                .value(crate::text::number(view.app.shown().position().score)),
        );
        if let Some(time) = replay.game().time_played() {
            view.row(ui, Row::label(Text::TimeHere).value(text::clock(time)));
        }
        if let Some(game) = source.filter(|_| is_at_end) {
            view.row(ui, Row::new(Text::GoOnPlaying, GameAction::Resume(game)).chevron());
        }
        view.row(
            ui,
            Row::new(Text::Analyse, Command::Analyse).detail(Text::AnalyseFromHere).chevron(),
        );
        source
            .into_iter()
            .for_each(|game| view.row(ui, Row::new(Text::Export, Sheet::Export(game))));
        view.row(ui, Row::new(Text::CopyBoard, Command::CopyBoard));
    });
    if !has_speed {
        view.button(ui, speed_button(replay));
    }
}
