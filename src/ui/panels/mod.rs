//! Groups of controls. A wide window shows them beside the board, a narrow one in sheets.

mod ai;
mod chances;
mod choices;
mod contest;
mod daily;
mod explanation;
mod friends;
mod hint;
mod notice;
mod race;
mod recent;
mod report;
mod result;
mod stages;
mod statistics;
mod verdict;
mod watch;

pub(super) use ai::ai_options;
pub(super) use chances::{chances, new_tile_cells};
pub(super) use choices::{board_sizes, modes, themes};
pub(super) use contest::{leaderboard, splits};
pub(super) use daily::{daily_chip, medals, next_daily, streak_row};
use egui::Ui;
use twenty48_core::Origin;

use super::{fonts::Weight, intent::Sheet, view::Row, widgets::Icon};
use crate::{
    screens::{LESSONS, ShowExercise, next_lesson},
    text,
};
pub(super) use explanation::explain;
pub(super) use friends::match_standings;
pub(super) use hint::download_note;
pub(super) use notice::{inline_notice, notice, notice_unless_in_sheet};
pub(super) use recent::{game_row, recent_games};
pub(super) use report::report;
pub(super) use statistics::{series, statistics};
pub(super) use verdict::{feedback, play_out};
pub(super) use watch::{paces, watch};

use twenty48_save::player::Section;

use super::{
    intent::Command,
    view::{Button, View},
};
use crate::text::Text;

/// The left panel.
pub(super) fn game_controls(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    view.button(ui, Button::of(Command::NewGame, app));
    view.buttons(ui, [Command::Undo, Command::Redo].map(|it| Button::of(it, app)));
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let size = Row::label(Text::Board).icon(Icon::Grid).value(format!("{:#}", app.game().shape()));
    view.folding_row(ui, Section::BoardSize, size, board_sizes);
    let theme =
        Row::label(Text::Theme).icon(Icon::Contrast).value(text::theme(choices::shown_theme(view)));
    view.folding_row(ui, Section::Theme, theme, themes);
    ui.add_space(10.0);
    ui.scope(|ui| choices::classic_row(app).map(|row| view.row(ui, row)));
    view.row(
        ui,
        Row::new(Text::WaysToPlay, Sheet::Modes).icon(Icon::Flag).detail(Text::WaysToPlayLine),
    );
    view.row(ui, Row::new(Text::Learn, Sheet::Learn).icon(Icon::Book).detail(Text::LearnLine));
}

/// The right panel. Each part has a scope, so that its coming and going renumbers no other.
pub(super) fn beside_board(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let mut part = |name: &str, is_shown: bool, show: fn(&mut Ui, &mut View<'_>)| match is_shown {
        true => ui.push_id(name, |ui| show(ui, view)).inner,
        false => ui.skip_ahead_auto_ids(1),
    };
    let (is_contest, is_running) =
        (app.game().contest().is_some(), app.game().phase().is_running_contest());
    part("result", app.current().outcome().is_some(), result::card);
    part("contest", is_contest, contest::details);
    part("ai", !is_running && !app.game().is_over(), ai_controls);
    let is_idle = !is_contest && app.current().outcome().is_none() && !app.ai().is_playing();
    part("daily", is_idle, daily::offer);
    part("lesson", is_idle, lesson_offer);
}

fn ai_controls(ui: &mut Ui, view: &mut View<'_>) {
    view.buttons(ui, [Command::Hint, Command::RunAi].map(|it| Button::of(it, view.app)));
    if view.app.settings().strict {
        return view.note(ui, Text::StrictIsOn);
    }
    ui.scope(|ui| hint::card(ui, view));
    watch(ui, view);
}

fn lesson_offer(ui: &mut Ui, view: &mut View<'_>) {
    let Some(index) = next_lesson(view.app.player().collection.learning()) else { return };
    view.card(ui, |ui, view| {
        ui.spacing_mut().item_spacing.y = 2.0;
        view.note(ui, Text::YourNextLesson);
        let name = Text::LessonTitle { lesson: LESSONS[index].name.clone() };
        view.text(ui, name.clone(), Weight::SemiBold.at(16.0), view.look.text);
        ui.add_space(8.0);
        view.button(
            ui,
            Button::new(Text::Lesson { name: name.into() }, ShowExercise::Lesson(index))
                .shown_as(Text::Start),
        );
    });
}

/// What shows by the board in a window with no panels.
pub(super) fn cards(ui: &mut Ui, view: &mut View<'_>) {
    match inline_notice(view) {
        Some(_) => ui.skip_ahead_auto_ids(1),
        None => notice_unless_in_sheet(ui, view),
    }
    result::card(ui, view);
    hint::card(ui, view);
    ui.scope(|ui| watch::summary(ui, view));
    if view.app.current().outcome().is_none() {
        ui.scope(|ui| {
            let Some(daily) = view.app.game().daily() else { return };
            view.group(ui, |ui, view| medals(ui, view, daily));
            if view.app.game().is_blank() && view.app.current().origin() == Origin::Dealt {
                view.note(ui, Text::DailyAdvice { tile: daily.target() });
            }
        });
        race::rival(ui, view);
        friends::summary(ui, view);
    }
}
