//! A hint in words, with the figures behind it one tap away.

use egui::Ui;
use twenty48_core::{Board, Direction};
use twenty48_engine::{Appraisal, Basis, Download, PlayerLevel, Question, Verdict};
use twenty48_save::player::{Section, Setting};

use super::explanation::outcomes;
use crate::{
    coaching::{AiAction, next_large_tile},
    text::{self, Text},
    ui::{
        intent::Command,
        phrases,
        view::{Button, Row, View},
        widgets::{Chart, Icon, Meter, Segment},
    },
};

pub(super) fn card(ui: &mut Ui, view: &mut View<'_>) {
    let Some(hint) = view.app.ai().hint() else { return };
    let (is_open, toggle): (bool, Setting) = view.fold_state(Section::MoveValues);
    let row = match &hint.advice {
        Some(advice) => Row::new(text::advice(advice), toggle)
            .coloured_icon(Icon::Bulb, view.look.good())
            .detail(phrases::advice_detail(advice)),
        None => Row::new(Text::Thinking, toggle).icon(Icon::Bulb).detail(" "),
    };
    let appraisal = hint.advice.as_ref().map(|it| &it.appraisal);
    view.group(ui, |ui, view| {
        view.row(ui, row.fold(is_open));
        ui.spacing_mut().item_spacing.y = 8.0;
        // A small window has room for the outcomes only when they are asked for.
        if let Some(explanation) =
            view.app.shown().explanation().filter(|_| is_open || view.is_wide())
        {
            outcomes(ui, view, &explanation, false);
            ui.add_space(2.0);
        }
        if is_open {
            ui.push_id("figures", |ui| {
                comparison(ui, view, &view.app.shown().board(), appraisal, true);
                view.note(ui, appraisal.map_or(Text::Thinking, basis_note));
                choose_view(ui, view);
                outlook(ui, view);
                let is_on = view.app.settings().hints;
                view.row(
                    ui,
                    Row::new(Text::HintEveryMove, Command::HintEveryMove).quiet().switch(is_on),
                );
            });
        }
        if hint.download.is_some() || hint.is_fallback() {
            download_note(ui, view, hint.download, hint.is_fallback());
            ui.add_space(2.0);
        }
    });
}

pub(super) fn choose_view(ui: &mut Ui, view: &mut View<'_>) {
    if view.app.shown().has_two_views() {
        let current = view.app.ai().shows_engine_view();
        let views = [(Text::CoachsView, false), (Text::AisView, true)];
        view.choose(
            ui,
            views.map(|(name, it)| Segment::new(name, it == current, AiAction::ShowEngineView(it))),
        );
    }
}

/// With `is_ranked` false the rows keep their places, which is easier on the eye while the AI plays.
pub(super) fn comparison(
    ui: &mut Ui,
    view: &View<'_>,
    board: &Board,
    appraisal: Option<&Appraisal>,
    is_ranked: bool,
) {
    let ways = appraisal
        .filter(|_| is_ranked)
        .map_or(Direction::ALL, |it| it.ranking().map(|(way, _)| way));
    let meter = |way: Direction| {
        let verdict = appraisal.and_then(|&it| Verdict::new(board.shape(), it, way));
        let chance = appraisal
            .and_then(|it| it.chance(way).or(it.ai_chance(board, way, next_large_tile(board))));
        let (share, figure) = match (chance, verdict) {
            (Some(chance), _) => (chance, Text::Percent { percent: text::percent(chance) }.into()),
            (None, Some(verdict)) => (1.0 - verdict.loss, text::grade(verdict.grade()).into()),
            (None, None) => (0.0, appraisal.map_or(String::new(), |_| Text::Blocked.into())),
        };
        let is_best = appraisal.and_then(Appraisal::best) == Some(way);
        let colour = if is_best { view.look.good() } else { view.look.quiet_bar() };
        Meter { label: text::direction(way).into(), share, colour, figure }
    };
    if appraisal.is_some_and(|it| it.best().and_then(|best| it.risk(board, best)).is_some()) {
        view.note(ui, Text::WhoseChance { level: PlayerLevel::Ai, goal: next_large_tile(board) });
    }
    view.meters(ui, ways.map(meter));
}

pub(super) fn basis_note(appraisal: &Appraisal) -> Text {
    match (appraisal.question(), appraisal.basis) {
        (Some(Question { goal, skill }), _) => Text::ChanceNote { goal, skill },
        (None, Basis::Exact) => Text::ExactNote,
        (None, Basis::Classic) => Text::HandTunedNote,
        (None, _) => Text::NeuralNote,
    }
}

pub(in crate::ui) fn download_note(
    ui: &mut Ui,
    view: &mut View<'_>,
    download: Option<Download>,
    is_fallback: bool,
) {
    ui.push_id("download", |ui| {
        if is_fallback {
            view.note(ui, Text::FallbackAnswer);
        }
        match download {
            Some(Download::Percent(percent)) => {
                view.note(ui, Text::Downloading { percent: percent.into() })
            }
            Some(Download::Failed) => {
                view.note(ui, Text::DownloadFailed);
                view.button(ui, Button::of(Command::RetryDownload, view.app));
            }
            None => {}
        }
    });
}

/// Where the game on the board has been heading, by the hints or by the AI.
fn outlook(ui: &mut Ui, view: &View<'_>) {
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
        Basis::Chance => Text::ChanceOutlook { moves, percent: text::percent(value as f32) },
    }
}
