//! A plain search and the shipped weights, for tests and benchmarks here and in the other crates.

#![allow(clippy::unwrap_used, reason = "Only tests run this code.")]

use std::{fs, path::Path, sync::LazyLock, time::Duration};

use twenty48_core::{Board, Direction, Slide, Spawn, Tile};

use super::{Analysis, EmbeddedWeights, Engine, Limits, Model, Models, RiskPart};

pub static WEIGHTS: EmbeddedWeights = EmbeddedWeights::new(weights_file);

/// A file from the checkout's `assets/weights`.
pub fn weights_file(model: Model) -> &'static [u8] {
    static FILES: LazyLock<[(Model, Vec<u8>); Model::ALL.len()]> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/weights");
        Model::ALL.map(|model| (model, fs::read(folder.join(model.file_name())).unwrap()))
    });
    &FILES.iter().find(|(found, _)| *found == model).unwrap().1
}

pub fn strongest() -> Engine {
    Engine::with_embedded(&WEIGHTS)
}

/// The networks for 3×3 and 4×4, with the endgames.
pub fn networks() -> Models {
    let mut models = Models::default();
    let parts = [RiskPart::Main, RiskPart::LastEndgame, RiskPart::Endgame];
    for model in parts.map(Model::Risk).into_iter().chain([Model::Tuples]) {
        WEIGHTS.load(&mut models, model).unwrap();
    }
    models
}

/// The position code of a packed board.
pub fn digits(board: u64) -> String {
    format!("{board:016x}").chars().rev().collect()
}

pub fn symmetries(board: &Board) -> impl Iterator<Item = Board> {
    let (shape, last) = (board.shape(), board.shape().rows() - 1);
    (0..8).map(move |bits| {
        let cells = shape.cells().map(|cell| {
            let (row, col) = shape.row_and_col(cell);
            let (row, col) = if bits & 1 == 0 { (row, col) } else { (col, row) };
            let flipped = |index, bit| if bits & bit == 0 { index } else { last - index };
            board.get(shape.cell(flipped(row, 2), flipped(col, 4)))
        });
        Board::from_cells(shape, cells)
    })
}

pub fn assert_values_legal_moves(engine: &mut Engine, board: &Board) {
    for limits in [Limits::depth(2), Limits::auto().within(Duration::ZERO)] {
        let analysis = engine.analyse(board, limits);
        for way in Direction::ALL {
            let is_valued = analysis.value(way).is_some_and(f32::is_finite);
            assert_eq!(is_valued, board.slide(way).is_some(), "{way}");
        }
    }
}

pub(crate) fn slides(board: &Board) -> impl Iterator<Item = Slide> {
    Direction::ALL.into_iter().filter_map(|way| board.slide(way))
}

/// Expectimax on the plain rules, with no table and no cut-off.
pub struct Plain<'a> {
    pub leaf: &'a dyn Fn(&Board) -> f64,
    pub counts_points: bool,
    /// The share of a board's own value that the last level keeps.
    pub trust: f64,
}

impl Plain<'_> {
    fn value(&self, slide: &Slide, depth: u8) -> f64 {
        let points = if self.counts_points { slide.points as f64 } else { 0.0 };
        if depth == 1 {
            return points + (self.leaf)(&slide.board);
        }
        let future = |tile| {
            let replies = slide.board.empty_cells().map(|cell| {
                let board = slide.board.with_spawn(Spawn { cell, tile }).unwrap();
                slides(&board).map(|next| self.value(&next, depth - 1)).fold(0.0, f64::max)
            });
            let mean = replies.sum::<f64>() / slide.board.empty_cells().count() as f64;
            if depth > 2 || mean == 0.0 {
                return mean;
            }
            self.trust * (self.leaf)(&slide.board) + (1.0 - self.trust) * mean
        };
        points + 0.9 * future(Tile::TWO) + 0.1 * future(Tile::FOUR)
    }

    pub fn assert_agrees(&self, board: &Board, analysis: &Analysis) {
        for way in Direction::ALL {
            let plain = board.slide(way).map(|slide| self.value(&slide, analysis.depth()));
            assert_eq!(analysis.value(way).is_some(), plain.is_some(), "{way}");
            if let Some((fast, plain)) = analysis.value(way).zip(plain) {
                assert!(
                    (f64::from(fast) - plain).abs() <= plain * 1e-5,
                    "{way}: {fast}, not {plain}"
                );
            }
        }
    }
}
