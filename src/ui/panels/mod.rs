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

pub(super) use ai::{ai_options, ai_readout};
pub(super) use chances::{chances, new_tile_cells};
pub(super) use choices::{board_sizes, modes, themes};
pub(super) use contest::{leaderboard, splits};
pub(super) use daily::{daily_chip, medals, next_daily};
use egui::Ui;
pub(super) use explanation::explain;
pub(super) use friends::match_standings;
pub(super) use hint::download_note;
pub(super) use notice::{inline_notice, notice, notice_unless_in_sheet};
pub(super) use recent::{game_row, recent_games};
pub(super) use report::report;
pub(super) use statistics::{series, statistics};
pub(super) use verdict::{feedback, play_out};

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
    view.heading(ui, Text::Board);
    board_sizes(ui, view);
    view.heading(ui, Text::Theme);
    themes(ui, view);
    view.heading(ui, Text::Play);
    ui.spacing_mut().item_spacing.y = 0.0;
    modes(ui, view);
}

/// The right panel. Each part has a scope, so that its coming and going renumbers no other.
pub(super) fn beside_board(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let mut part = |name: &str, is_shown: bool, show: fn(&mut Ui, &mut View<'_>)| {
        if is_shown {
            ui.push_id(name, |ui| show(ui, view));
        }
    };
    let (is_contest, is_running) =
        (app.game().contest().is_some(), app.game().phase().is_running_contest());
    part("result", app.current().outcome().is_some(), result::card);
    part("contest", is_contest, contest::details);
    part("ai", !is_running && !app.game().is_over(), ai_controls);
    part("recent games", !is_contest, recent_games);
}

fn ai_controls(ui: &mut Ui, view: &mut View<'_>) {
    view.buttons(ui, [Command::Hint, Command::RunAi].map(|it| Button::of(it, view.app)));
    if view.app.settings().strict {
        return view.note(ui, Text::StrictIsOn);
    }
    view.folding(ui, Section::AiOptions, Text::AiOptions, ai_options);
    hint::card(ui, view);
    ai_readout(ui, view);
}

/// What shows by the board in a window with no panels.
pub(super) fn cards(ui: &mut Ui, view: &mut View<'_>) {
    match inline_notice(view) {
        Some(_) => ui.skip_ahead_auto_ids(1),
        None => notice_unless_in_sheet(ui, view),
    }
    result::card(ui, view);
    hint::card(ui, view);
    if view.app.current().outcome().is_none() {
        race::rival(ui, view);
        friends::summary(ui, view);
    }
}
