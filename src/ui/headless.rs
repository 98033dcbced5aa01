//! The whole program but for its window, for `benches/frames.rs`.

use std::path::Path;

use egui::Context;
use twenty48_core::{Depth, Direction, Shape};
use twenty48_save::{
    exchange::Opening,
    player::{Pace, Setting},
    storage,
};

use super::Shell;
use crate::{
    app::Request,
    coaching::{AiAction, Review},
    play::GameAction,
    screens::ReplayAction,
};

/// The real interface, clock, AI thread and storage.
pub struct Headless(Shell);

impl Headless {
    /// Opens the latest game of `shape` in `data_dir`.
    pub fn open(ctx: &Context, data_dir: &Path, shape: Shape) -> Self {
        let saved = storage::open(Some(data_dir.into()));
        let request = Request { opening: Opening::Size(shape), ..Request::default() };
        Self(Shell::start(ctx, saved, request))
    }

    /// Builds one frame.
    pub fn frame(&mut self, ui: &mut egui::Ui) {
        self.0.frame(ui);
    }

    /// Sets the AI's depth and delay.
    pub fn set_ai(&mut self, depth: u8, delay_millis: u16) {
        self.0.app.handle(Setting::AiDepth(Depth::from(depth).into()));
        self.0.app.handle(Setting::AiPace(Pace::Steady));
        self.0.app.handle(Setting::AiDelay(delay_millis.into()));
    }

    /// Starts or stops the AI, without the question that a player is asked first.
    pub fn toggle_ai(&mut self) {
        self.0.app.handle(AiAction::ToggleAutoplay);
    }

    /// Tries each direction in turn until the game is over, and starts a new one.
    pub fn lose_and_start_anew(&mut self) {
        let app = &mut self.0.app;
        while !app.game().is_over() {
            Direction::ALL.into_iter().for_each(|way| app.handle(GameAction::Move(way)));
        }
        app.handle(GameAction::NewGame);
        app.take_events();
    }

    /// Moves the replay's timeline.
    pub fn seek(&mut self, moves: u64) {
        self.0.app.handle(ReplayAction::Seek(moves));
    }

    /// Whether the replay's review is finished.
    pub fn is_reviewed(&self) -> bool {
        self.0.app.shown().review().is_some_and(Review::is_finished)
    }

    /// The moves of the game on the board.
    pub fn moves(&self) -> u64 {
        self.0.app.game().moves()
    }

    /// Saves, as closing the window does.
    pub fn close(mut self) {
        self.0.app.save_now();
    }
}
