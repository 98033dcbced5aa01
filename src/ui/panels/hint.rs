//! A hint in words, with the figures behind it one tap away.

use egui::Ui;

use crate::{
    ai::{Appraisal, Basis, Download},
    player::{Section, Setting},
    rules::Direction,
    text::{self, Text},
    ui::{
        input::Command,
        phrases,
        view::View,
        widgets::{Chart, Icon, Meter, Row},
    },
};

pub(super) fn card(ui: &mut Ui, view: &mut View<'_>) {
    let Some(hint) = view.app.hint() else { return };
    let (is_open, toggle): (bool, Setting) = view.fold_state(Section::MoveValues);
    // With a second line in every case, nothing below jumps at each move.
    let row = match hint.appraisal {
        Some(appraisal) => {
            let (advice, detail) = phrases::advice(view.app.game().shape(), &appraisal);
            Row::new(advice, toggle).coloured_icon(Icon::Bulb, view.look.good()).detail(detail)
        }
        None => Row::new(Text::Thinking, toggle).icon(Icon::Bulb).detail(" "),
    };
    view.group(ui, |ui, view| {
        view.row(ui, row.fold(is_open));
        ui.spacing_mut().item_spacing.y = 8.0;
        if is_open {
            comparison(ui, view, hint.appraisal.as_ref(), true);
            view.note(ui, hint.appraisal.map_or(Text::Thinking, |it| basis_note(it.basis)));
            outlook(ui, view);
            let is_on = view.app.settings().hints;
            view.row(
                ui,
                Row::new(Text::HintEveryMove, Command::HintEveryMove).quiet().switch(is_on),
            );
        }
        if hint.download.is_some() {
            download_note(ui, view, hint.download);
            ui.add_space(2.0);
        }
    });
}

/// With `is_ranked` false the rows keep their places, which is easier on the eye while the AI plays.
pub(super) fn comparison(
    ui: &mut Ui,
    view: &View<'_>,
    appraisal: Option<&Appraisal>,
    is_ranked: bool,
) {
    let moves = match appraisal {
        Some(appraisal) if is_ranked => phrases::ranking(appraisal),
        _ => Direction::ALL.map(|way| (way, appraisal.and_then(|it| it.loss(way)))),
    };
    let meter = |(direction, loss): (Direction, Option<f32>)| {
        let is_best = appraisal.and_then(Appraisal::best) == Some(direction);
        Meter {
            label: text::direction(direction).into(),
            share: loss.map_or(0.0, |loss| 1.0 - loss),
            colour: if is_best { view.look.good() } else { view.look.quiet_bar() },
            figure: appraisal.map_or(String::new(), |_| phrases::loss(loss, is_best)),
        }
    };
    view.meters(ui, moves.map(meter));
}

pub(super) const fn basis_note(basis: Basis) -> Text {
    match basis {
        Basis::Exact => Text::ExactNote,
        Basis::Learned => Text::NeuralNote,
        Basis::Classic => Text::HandTunedNote,
    }
}

pub(super) fn download_note(ui: &mut Ui, view: &View<'_>, download: Option<Download>) {
    match download {
        Some(Download::Percent(percent)) => {
            view.note(ui, Text::Downloading { percent: percent.into() })
        }
        Some(Download::Failed) => view.note(ui, Text::DownloadFailed),
        None => {}
    }
}

/// Where the game on the board has been heading, by the hints or by the AI.
pub(super) fn outlook(ui: &mut Ui, view: &View<'_>) {
    if let Some((trace, basis)) = view.app.ai().outlook().filter(|(trace, _)| trace.len() > 1) {
        let describe = |point| describe_outlook(basis, point);
        Chart::new(Text::Outlook, outlook_points(trace), &describe).show(ui, view.look);
    }
}

pub(super) fn outlook_points(outlook: &[(u64, f32)]) -> Vec<[f64; 2]> {
    outlook.iter().map(|&(moves, value)| [moves as f64, value.into()]).collect()
}

pub(super) fn describe_outlook(basis: Basis, [moves, value]: [f64; 2]) -> Text {
    let (moves, points) = (moves as u64, value.round() as u64);
    match basis {
        Basis::Exact => Text::ExactOutlook { moves, points },
        Basis::Learned => Text::NeuralOutlook { moves, points },
        Basis::Classic => Text::HandTunedOutlook { moves },
    }
}
