//! What a screen reader is told.

use std::{fmt::Write, time::Duration};

use egui::{Rect, Role, Sense, Ui, WidgetInfo, accesskit::Live};

use crate::{
    app::{App, Event, Outcome},
    formats::with_separators,
    game::{Game, Step},
};

/// While the AI plays, there is one summary this often.
const AI_EVERY: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Announcer {
    text: String,
    spoken_at: Duration,
}

impl Announcer {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Makes one announcement of all that happened together.
    pub(super) fn observe(&mut self, events: &[Event], app: &App) {
        let ai_is_due = app.now() >= self.spoken_at + AI_EVERY;
        let sentences: Vec<_> =
            events.iter().filter_map(|it| describe(it, app.game(), ai_is_due)).collect();
        if sentences.is_empty() {
            return;
        }
        let text = sentences.join(" ");
        // Readers speak only when the text changes.
        self.text = if text == self.text { text + "\u{a0}" } else { text };
        self.spoken_at = app.now();
    }

    /// Puts the announcement in AccessKit's tree, as a live region that takes no room.
    pub(super) fn expose(&self, ui: &Ui) {
        let nowhere = Rect::from_pos(ui.max_rect().min);
        let response = ui.interact(nowhere, ui.make_persistent_id("announcement"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}

pub(super) fn summary(game: &Game) -> String {
    let top_tile = game.board().top_tile().map_or(0, |tile| tile.value());
    let (score, moves) = (with_separators(game.score()), with_separators(game.moves()));
    format!("Score {score}, move {moves}, largest tile {top_tile}.")
}

fn describe(event: &Event, game: &Game, ai_is_due: bool) -> Option<String> {
    let shape = game.shape();
    Some(match event {
        Event::Played { step, ai_pace: None } => describe_move(step),
        Event::Played { .. } | Event::Raced { .. } => {
            return ai_is_due.then(|| format!("The AI is playing. {}", summary(game)));
        }
        Event::Blocked(direction) => format!("Nothing can move {direction}."),
        Event::Undone(step) => format!("Undid the move {}.", step.direction),
        Event::Switched => {
            let what = if game.moves() == 0 { "New" } else { "Resumed" };
            format!("{what} game, {} by {}. {}", shape.rows(), shape.cols(), summary(game))
        }
        Event::Ended(Outcome::Won) => {
            format!("You win! You made {}. Press Enter to keep going.", shape.goal())
        }
        Event::Ended(Outcome::Over) => format!("Game over. {}", summary(game)),
        Event::AiStarted => "The AI is playing.".into(),
        Event::AiStopped => format!("The AI has stopped. {}", summary(game)),
        Event::Noticed(text) => text.clone(),
    })
}

fn describe_move(step: &Step) -> String {
    let place = |cell| {
        let (row, col) = step.before.shape().row_and_col(cell);
        format!("row {}, column {}", row + 1, col + 1)
    };
    let mut text = format!("Moved {}.", step.direction);
    for (cell, tile) in step.merges() {
        _ = write!(text, " Merged {tile} at {}.", place(cell));
    }
    format!("{text} New {} at {}.", step.spawn.tile, place(step.spawn.cell))
}
