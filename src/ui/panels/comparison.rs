//! How the moves on a board compare, and where a game is heading.

use egui::Ui;

use crate::{
    ai::{Appraisal, Basis, Download},
    formats::{loss_label, with_separators},
    rules::Direction,
    ui::{
        look::Look,
        widgets::{Meter, note},
    },
};

/// Each direction with what it gives up, the best first.
pub(in crate::ui) fn ranking(appraisal: &Appraisal) -> [(Direction, Option<f32>); 4] {
    let mut moves = Direction::ALL.map(|way| (way, appraisal.loss(way)));
    let rank = |&(way, loss): &(_, Option<f32>)| {
        (appraisal.best() != Some(way), loss.map_or(u32::MAX, f32::to_bits))
    };
    moves.sort_by_key(rank);
    moves
}

/// With `ranked` false the rows keep their places, which is easier on the eye while the AI plays.
pub(super) fn comparison(ui: &mut Ui, look: &Look, appraisal: &Appraisal, ranked: bool) {
    let moves =
        if ranked { ranking(appraisal) } else { Direction::ALL.map(|it| (it, appraisal.loss(it))) };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (direction, loss) in moves {
            let is_best = appraisal.best() == Some(direction);
            let figure =
                if is_best { "best".into() } else { loss.map_or("blocked".into(), loss_label) };
            // Most losses are a fraction of a per cent. The root makes those visible.
            let share = loss.map(|loss| 1.0 / (1.0 + 8.0 * loss.sqrt()));
            let colour = if is_best { look.accent } else { look.quiet_bar() };
            Meter { label: &format!("{direction:?}"), share, colour, figure: &figure }
                .show(ui, look, 54.0);
        }
    });
}

pub(super) const fn basis_note(basis: Basis) -> &'static str {
    match basis {
        Basis::Exact => "Exact: this board is solved.",
        Basis::Learned => "Estimates, by the learned engine.",
        Basis::Classic => "Rough estimates, by the classic engine.",
    }
}

pub(super) fn download_note(ui: &mut Ui, look: &Look, download: Option<Download>) {
    match download {
        Some(Download::Percent(percent)) => {
            note(ui, look, format!("Fetching the learned engine: {percent}%"));
        }
        Some(Download::Failed) => note(ui, look, "The learned engine is missing or damaged."),
        None => {}
    }
}

pub(super) fn outlook_points(outlook: &[(u64, f32)]) -> Vec<[f64; 2]> {
    outlook.iter().map(|&(moves, value)| [moves as f64, value.into()]).collect()
}

pub(super) fn describe_outlook(basis: Basis, [moves, value]: [f64; 2]) -> String {
    let (moves, points) = (with_separators(moves as u64), with_separators(value.round() as u64));
    match basis {
        Basis::Exact => format!("Move {moves}: perfect play would end at {points} on average"),
        Basis::Learned => format!("Move {moves}: the AI would expect to end near {points}"),
        Basis::Classic => format!("Move {moves}: higher is safer"),
    }
}
