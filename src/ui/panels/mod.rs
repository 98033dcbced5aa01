//! Groups of controls. A wide window shows them beside the board, a narrow one in sheets.

mod ai;
mod choices;
mod comparison;
mod editor;
mod friends;
mod recent;
mod review;
mod standings;
mod statistics;
mod verdict;

pub(super) use ai::{ai, ai_button_label};
pub(super) use choices::{ANIMATION_SPEEDS, choices};
pub(super) use comparison::ranking;
use egui::Ui;
pub(super) use friends::{match_tab, small_standings};
pub(super) use recent::{game_row, recent_games};
pub(super) use standings::standings;
pub(super) use statistics::statistics;

use super::{
    sheets::Sheet,
    view::{Intent, View},
    widgets::{Button, Segment, segmented},
};
use crate::{
    app::{Action, App},
    platform::page_address,
    screens::Screen,
    session::GameAction,
};

const UNDO: Button<'_> = Button::new("Undo").tip("U or Ctrl+Z");
const REDO: Button<'_> = Button::new("Redo").tip("Y or Ctrl+Y");

pub(super) fn game_buttons(ui: &mut Ui, view: &mut View<'_>) {
    view.button(ui, Button::new("New game").primary().tip("N"), GameAction::NewGame);
    view.buttons(ui, [(UNDO, GameAction::Undo), (REDO, GameAction::Redo)]);
}

pub(super) fn copy_button() -> Button<'static> {
    Button::new(if page_address().is_some() { "Copy link" } else { "Copy position" }).tip("Ctrl+C")
}

pub(super) fn tabs(ui: &mut Ui, view: &mut View<'_>) {
    let (app, screen) = (view.app, view.app.screen());
    let shown = match screen {
        Screen::Records(records) => records.selected().map(|row| row.game),
        _ => app.shown_record(),
    };
    let shown = shown.unwrap_or(app.at());
    let is_closed = app.replay().is_none() && !app.allows(Action::ShowReplay(shown));
    let tabs = [
        Segment::new("Play", app.is_playing(), Action::ShowGame),
        Segment::new("Review", app.replay().is_some(), Action::ShowReplay(shown)),
        Segment::new("Records", matches!(screen, Screen::Records(_)), Action::ShowRecords),
    ];
    // A contest has no review until it is over.
    let open =
        tabs.into_iter().enumerate().filter(|&(i, _)| i != 1 || !is_closed).map(|(_, tab)| tab);
    view.intents.extend(segmented(ui, view.look, open));
    ui.add_space(4.0);
}

/// What goes under the tabs.
pub(super) fn tab_contents(ui: &mut Ui, view: &mut View<'_>) {
    match view.app.screen() {
        Screen::Game => {
            ui.scope(|ui| {
                if view.app.game().match_code().is_some() {
                    match_tab(ui, view)
                } else if view.app.game().phase().is_running_contest() {
                    standings::contest_tab(ui, view)
                } else {
                    ai(ui, view)
                }
            });
            recent_games(ui, view);
        }
        Screen::Replay(replay) => review::review_tab(ui, view, replay),
        Screen::Records(records) => statistics(ui, view, records),
        Screen::Editor(state) => editor::editor(ui, view, *state),
    }
}

/// The buttons that stand in for the panels in a small window.
pub(super) fn bar_buttons(app: &App) -> [(Button<'static>, Intent); 5] {
    let ai = if app.ai().is_playing() {
        (Button::new("Stop").name("Stop AI").tip("P"), Action::ToggleAi.into())
    } else {
        (Button::new("AI…"), Sheet::Ai.into())
    };
    [
        (Button::new("New").name("New game").primary().tip("N"), GameAction::NewGame.into()),
        (UNDO, GameAction::Undo.into()),
        (ai::HINT, Action::ToggleHint.into()),
        ai,
        (Button::new("Menu"), Sheet::Menu.into()),
    ]
}
