//! Each move's chance on the analysis board, and each cell's for the newest tile.

use egui::Ui;
use twenty48_core::{Board, Direction};
use twenty48_engine::{CellChance, ChanceSource, Chances, Explanation, PlayerLevel};

use super::hint::download_note;
use crate::{
    app::App,
    screens::{AnalysisAction, AnalysisBoard, Withheld},
    text::{self, Text},
    ui::{
        board::CellButton,
        intent::Command,
        phrases,
        view::{Button, Row, View},
        widgets::Segment,
    },
};

/// A cell is at its reddest where a tile costs this share of what the kindest cell leaves.
const WORST_SHOWN: f32 = 0.2;

fn found(app: &App) -> Option<&Chances> {
    app.ai().chances()?.found.as_ref()
}

pub(in crate::ui) fn chances(ui: &mut Ui, view: &mut View<'_>, screen: &AnalysisBoard) {
    let (app, board) = (view.app, screen.game().board());
    match screen.withheld(app.context()) {
        Some(Withheld::Strict) => return view.note(ui, Text::NoChancesWhenStrict),
        Some(Withheld::WouldAssist(_)) => {
            return view.card(ui, |ui, view| {
                view.body(ui, Text::ChancesCost);
                view.button(ui, Button::new(Text::ShowChances, Command::Confirm).primary());
            });
        }
        None => {}
    }
    let (found, goal) = (found(app), screen.goal());
    let source = found.map_or(ChanceSource::Games(screen.level()), |found| found.source);
    let [whose, method] = text::chance_source(source, goal, found.map_or(0, |found| found.games));
    view.group(ui, |ui, view| {
        ui.add_space(4.0);
        let headline = match found {
            _ if board.is_stuck() => Text::NoMoveLeft,
            Some(found) => phrases::best_move(found),
            None => Text::Thinking,
        };
        view.row(ui, Row::label(headline).bold().detail(whose));
        // The rows keep their places, so that a second tap repeats the move.
        Direction::ALL.into_iter().for_each(|way| view.row(ui, move_row(view, board, found, way)));
        ui.add_space(4.0);
    });
    ui.scope(|ui| found.and_then(|found| reason(board, found)).map(|reason| view.body(ui, reason)));
    if let Some(task) = app.ai().chances() {
        download_note(ui, view, task.download, false);
    }

    let goals = screen.goals().into_iter();
    ui.scope(|ui| {
        if screen.has_levels() {
            let level = |it| {
                Segment::new(
                    text::player_level(it),
                    it == screen.level(),
                    AnalysisAction::SetLevel(it),
                )
            };
            view.choose(ui, PlayerLevel::ALL.map(level));
        }
    });
    view.choose(
        ui,
        goals.map(|it| Segment::new(it.to_string(), it == goal, AnalysisAction::SetGoal(it))),
    );

    if !board.is_stuck() {
        view.note(ui, method);
    }
}

fn move_row(view: &View<'_>, board: &Board, found: Option<&Chances>, way: Direction) -> Row {
    let moves = found.map_or(&[][..], |found| &found.moves);
    let own = moves.iter().find(|it| it.direction == way);
    let chance = own.and_then(|it| it.chance);
    let is_poor =
        moves.first().and_then(|best| best.chance).zip(chance).is_some_and(|(best, own)| {
            best.is_surely_above(own) && own.value < (1.0 - WORST_SHOWN) * best.value
        });
    let colour = match moves.first() {
        Some(best) if best.direction == way => view.look.good(),
        _ if is_poor => view.look.bad(),
        _ => view.look.quiet_bar(),
    };
    let (name, line) = (text::direction(way), own.map_or(&[][..], |it| &it.line));
    let row = Row::new(
        format!("{name}   {}", phrases::arrows(line.iter().copied())),
        AnalysisAction::Play(way),
    );
    let figure: String = match chance {
        _ if board.slid(way).is_none() => Text::Blocked.into(),
        Some(chance) => text::chance(chance).into(),
        None => "…".into(),
    };
    let then = (!line.is_empty()).then(|| Text::ThenMoves { moves: line.into() }.into());
    let name = text::joined([format!("{name}: {figure}")].into_iter().chain(then));
    row.quiet().name(name).value(figure).bar(chance.map_or(0.0, |it| it.value), colour)
}

/// Why the best move beats the first that is surely worse.
fn reason(board: &Board, found: &Chances) -> Option<Text> {
    let (best, others) = found.moves.split_first()?;
    let worse = others
        .iter()
        .find(|it| best.chance.zip(it.chance).is_some_and(|(a, b)| a.is_surely_above(b)))?;
    text::reason(&Explanation::new(*board, worse.direction, best.direction))
}

/// The cells that the newest tile can go to, its own included.
pub(in crate::ui) fn new_tile_cells(app: &App, screen: &AnalysisBoard) -> Vec<CellButton> {
    let Some(spawn) = screen.new_tile() else { return Vec::new() };
    let (board, known) = (screen.game().board(), found(app).map_or(&[][..], |found| &found.cells));
    let cells = Vec::from_iter(
        board.shape().cells().filter(|&it| it == spawn.cell || board.get(it).is_none()),
    );
    let kindest = known.iter().map(|it| it.value).fold(f32::MIN_POSITIVE, f32::max);
    let figure = |it: &CellChance| {
        let loss = 1.0 - it.value / kindest;
        let figure = match it.chance {
            Some(chance) => Text::Percent { percent: text::percent(chance) }.into(),
            None => phrases::loss(loss),
        };
        (figure, (loss / WORST_SHOWN).min(1.0))
    };
    let button = |&cell| {
        let known = known.iter().find(|it| it.cell == cell && known.len() == cells.len());
        let figure = known.filter(|_| cell != spawn.cell).map(figure);
        let name = [text::cell(board.get(cell))].into_iter().chain(figure.clone().map(|it| it.0));
        let click = AnalysisAction::Place(cell).into();
        CellButton { cell, name: text::joined(name), figure, click, right_click: None }
    };
    cells.iter().map(button).collect()
}
