//! The analysis board: the board with its newest tile to place, and in the panel each move's chance.

use egui::{Align, Align2, Ui};
use twenty48_core::Tile;
use twenty48_save::player::DrillId;

use super::{ScreenView, page};
use crate::{
    app::App,
    screens::{AnalysisAction, AnalysisBoard, Brush, Edit, Line, ShowDrill},
    text::{self, Text},
    ui::{
        board::{BoardInput, CellButton},
        fonts::Weight,
        intent::{Command, Sheet},
        panels, phrases,
        view::{Button, Row, View},
        widgets::{CONTROL_HEIGHT, Icon, Segment, fitted, paint_text, shape_sliders},
    },
};

/// How many of a line's own moves name it.
const NAMED_MOVES: u64 = 6;

impl ScreenView for AnalysisBoard {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        match self.brush() {
            Some(brush) => ui.push_id("editor", |ui| editor(ui, view, self, brush)),
            None => ui.push_id("analysis", |ui| analysis(ui, view, self)),
        };
    }

    fn describe(&self, _: &App) -> Vec<Text> {
        match (self.brush(), self.game().last_step()) {
            (Some(_), _) => vec![Text::SayEditor],
            (None, Some(step)) => phrases::describe_move(&step).collect(),
            (None, None) => vec![Text::SayAnalysis],
        }
    }
}

fn analysis(ui: &mut Ui, view: &mut View<'_>, screen: &AnalysisBoard) {
    let (main, panel) = page::split(view, ui.max_rect());
    let (input, status) = (
        BoardInput::moves_and_cells(panels::new_tile_cells(view.app, screen)),
        status(screen.lines.current()),
    );
    let mut line =
        page::titled_board(ui, view, main, Text::Analyse, &status, CONTROL_HEIGHT, input);
    for button in [
        Button::new(Text::StepBack, Command::Undo).icon(Icon::Undo),
        Button::new(Text::StepForward, Command::Redo).icon(Icon::Redo),
        Button::new(Text::RandomTile, AnalysisAction::RandomTile).icon(Icon::Dice),
    ] {
        view.button_at(ui, &mut line, Align::Min, button.icon_only());
    }
    let edit = Button::new(Text::Edit, AnalysisAction::StartEditing);
    let edit =
        if edit.width(ui) <= line.width() { edit } else { edit.icon(Icon::Grid).icon_only() };
    view.button_at(ui, &mut line, Align::Max, edit);

    let advice = screen.new_tile().map(|_| Text::PlacingAdvice.to_string());
    let has_room = line.width() >= 200.0;
    if let Some(advice) = advice.as_ref().filter(|_| has_room) {
        let galley = fitted(ui, advice, Weight::Regular, 13.0, line.size());
        paint_text(ui.painter(), galley, Align2::CENTER_CENTER, line, view.look.dim_text);
    }

    page::panel(ui, view, panel, |ui, view| {
        ui.push_id("chances", |ui| panels::chances(ui, view, screen));
        ui.scope(|ui| advice.filter(|_| !has_room).map(|advice| view.note(ui, advice)));
        ui.push_id("lines", |ui| lines(ui, view, screen));
        this_position(ui, view, screen);
    });
}

fn status(line: &Line) -> String {
    let moves = line.game.moves();
    match line.own_from.filter(|&from| from > 0 && from < moves) {
        Some(from) => Text::MovesOffGame { count: moves - from }.into(),
        None if moves > 0 => Text::MoveNumber { moves }.into(),
        None => String::new(),
    }
}

fn lines(ui: &mut Ui, view: &mut View<'_>, screen: &AnalysisBoard) {
    if screen.lines.all().len() < 2 {
        return;
    }
    view.heading(ui, Text::YourLines);
    view.group(ui, |ui, view| {
        for (index, line) in screen.lines.all().iter().enumerate() {
            let (from, mut end) = (line.own_from.unwrap_or(line.end()), line.game.clone());
            let turns = line.game.turns(from..line.end().min(from + NAMED_MOVES));
            let (title, detail): (String, Option<String>) = match (line.own_from, line.end()) {
                (_, 0) => (Text::CustomBoard.into(), None),
                (None, count) => (Text::AsPlayed.into(), Some(Text::Moves { count }.into())),
                (Some(_), end) => (
                    Text::MoveList { moves: turns.map(|(_, turn)| turn.direction).collect() }
                        .into(),
                    Some(text::joined(
                        (from > 0)
                            .then_some(Text::FromMove { moves: from })
                            .into_iter()
                            .chain([Text::Moves { count: end - from }]),
                    )),
                ),
            };
            end.seek(u64::MAX);
            let row = Row::new(title, AnalysisAction::ChooseLine(index)).thumbnail(*end.board());
            view.row(
                ui,
                row.detail(detail.unwrap_or_default())
                    .selected(index == screen.lines.current_index()),
            );
        }
    });
}

fn this_position(ui: &mut Ui, view: &mut View<'_>, screen: &AnalysisBoard) {
    let (app, board) = (view.app, *screen.game().board());
    let saved =
        app.player().collection.learning().practice.position(&board).map(|it| it.name.as_str());
    let drill = DrillId { goal: screen.goal(), position: Some(board) };
    view.heading(ui, Text::ThisPosition);
    view.group(ui, |ui, view| {
        let row =
            Row::new(Text::DrillThis, ShowDrill(drill)).detail(Text::MakeGoal { tile: drill.goal });
        view.row(ui, row.value(phrases::drill_tally(app, drill)).chevron());
        let row = Row::new(Text::PlayFromHere, AnalysisAction::PlayFromHere);
        view.row(ui, row.detail(Text::PlayFromHereLine).chevron());
        let row =
            Row::new(Text::SavePosition, Sheet::SavePosition(saved.unwrap_or_default().into()));
        view.row(
            ui,
            row.detail(
                saved
                    .map_or(String::new(), |name| Text::SavedWithName { name: name.into() }.into()),
            ),
        );
        view.row(ui, Row::new(Text::CopyBoard, Command::CopyBoard));
    });
    view.group(ui, |ui, view| {
        view.row(ui, Row::new(Text::SavedPositions, Sheet::SavedPositions));
        view.row(ui, Row::new(Text::OpenAnother, Sheet::files()));
    });
}

fn editor(ui: &mut Ui, view: &mut View<'_>, screen: &AnalysisBoard, brush: Brush) {
    let (board, edit) = (*screen.game().board(), AnalysisAction::Edit);
    let (main, panel) = page::split(view, ui.max_rect());
    let cells = board.shape().cells().map(|cell| CellButton {
        cell,
        name: text::cell(board.get(cell)),
        figure: None,
        click: edit(Edit::Paint(cell)).into(),
        right_click: Some(edit(Edit::Erase(cell)).into()),
    });
    page::titled_board(
        ui,
        view,
        main,
        Text::SetUpBoard,
        "",
        0.0,
        BoardInput::cells(cells.collect()),
    );
    page::panel(ui, view, panel, |ui, view| {
        let done = Button::new(Text::Analyse, Command::Confirm).primary();
        view.buttons(ui, [done, Button::new(Text::PlayThis, AnalysisAction::PlayFromHere)]);
        let advice = match brush {
            _ if board.top_tile().is_some() && board.is_stuck() => Text::BoardIsStuck,
            Brush::Double => Text::DoubleAdvice,
            Brush::Put(_) => Text::PlaceAdvice,
        };
        view.note(ui, advice);
        let tools = [("×2".into(), Brush::Double), (Text::Erase.into(), Brush::Put(None))];
        let tiles = Tile::all().take(16).map(|tile| (tile.to_string(), Brush::Put(Some(tile))));
        let brushes = tools.into_iter().chain(tiles);
        view.choose(
            ui,
            brushes.map(|(label, it)| Segment::new(label, it == brush, edit(Edit::Pick(it)))),
        );
        let shape = shape_sliders(ui, view, board.shape());
        if shape != board.shape() {
            view.intend(edit(Edit::Resize(shape)));
        }
        let clear = Button::new(Text::Clear, edit(Edit::Clear));
        view.buttons(ui, [clear, Button::new(Text::Discard, AnalysisAction::DiscardEdits)]);
    });
}
