//! The latest message to the player. It has a place in the layout, and so covers nothing.

use egui::Ui;
use twenty48_save::causes;

use crate::{
    action::Action,
    platform::Page,
    screens::ShowRecords,
    text::Text,
    ui::{
        intent::{Command, Intent, OnlineSheet, Sheet},
        view::{Button, Row, View},
        widgets::Icon,
    },
};

/// In characters: what fits on two lines.
const LONGEST_INLINE: usize = 100;

pub(in crate::ui) fn notice(ui: &mut Ui, view: &mut View<'_>) {
    let Some(notice) = view.app.notice() else { return ui.skip_ahead_auto_ids(1) };
    let row = Row::new(notice.text.clone(), Action::DismissNotice).quiet().closable();
    let row = row.name(Text::Dismiss { text: notice.text.clone().into() });
    let row =
        if notice.is_error() { row.coloured_icon(Icon::Warning, view.look.bad()) } else { row };
    view.group(ui, |ui, view| {
        view.row(ui, row);
        let remedies = remedies(&notice.text, view);
        if !remedies.is_empty() {
            ui.scope(|ui| {
                // The rows of a group have no gap, which buttons on two lines need.
                ui.spacing_mut().item_spacing.y = 8.0;
                view.buttons(ui, remedies);
            });
            ui.add_space(10.0);
        }
    });
}

/// What the player can do about a notice.
fn remedies(text: &Text, view: &View<'_>) -> Vec<Button> {
    let back_up = || Button::of(Command::BackUp, view.app);
    match text {
        Text::StorageAtRisk if view.page.is_some_and(Page::can_install) => {
            vec![back_up(), Button::new(Text::Install, Intent::Install)]
        }
        Text::NotSaving { cause } if *cause == causes::browser_full() => {
            vec![back_up(), Button::new(Text::ChooseGamesToDelete, ShowRecords)]
        }
        Text::StorageAtRisk | Text::BackUpBeforeInstalling | Text::NotSaving { .. } => {
            vec![back_up()]
        }
        Text::CloudFull { .. } => {
            vec![Button::new(Text::Online, Sheet::Online(OnlineSheet::home(view.app)))]
        }
        Text::AppStartsEmpty => vec![Button::new(Text::Restore, Intent::OpenFile)],
        _ => Vec::new(),
    }
}

pub(in crate::ui) fn notice_unless_in_sheet(ui: &mut Ui, view: &mut View<'_>) {
    if view.has_sheet { ui.skip_ahead_auto_ids(1) } else { notice(ui, view) }
}

/// In a small window a card would make the board shrink and grow again. A short confirmation
/// therefore takes the place of the line under the board, or of a result's sentences.
pub(in crate::ui) fn inline_notice(view: &View<'_>) -> Option<String> {
    let notice = view
        .app
        .notice()
        .filter(|it| it.is_confirmation() && !view.is_wide() && !view.has_sheet)?;
    Some(notice.text.to_string()).filter(|text| text.chars().count() <= LONGEST_INLINE)
}
