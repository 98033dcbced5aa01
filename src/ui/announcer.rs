//! What a screen reader is told.

use std::{fmt::Write, time::Duration};

use egui::{Rect, Role, Sense, Ui, WidgetInfo, accesskit::Live};

use super::{
    panels::ranking,
    phrases::{self, Countdown},
};
use crate::{
    ai::Appraisal,
    app::{App, Event},
    formats::{counted, loss_label, with_separators},
    game::{Game, Step},
    screens::{Replay, Screen},
    session::Outcome,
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
        let mut sentences: Vec<_> =
            events.iter().filter_map(|it| describe(it, app, ai_is_due)).collect();
        sentences.dedup();
        if !sentences.is_empty() {
            self.say(sentences.join(" "), app.now());
        }
    }

    pub(super) fn say(&mut self, text: String, now: Duration) {
        // Readers speak only when the text changes.
        self.text = if text == self.text { text + "\u{a0}" } else { text };
        self.spoken_at = now;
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

fn describe(event: &Event, app: &App, ai_is_due: bool) -> Option<String> {
    let (game, shape) = (app.game(), app.game().shape());
    Some(match event {
        Event::Played { step, ai_pace: None } => {
            describe_move(step)
                + &Countdown::of(app)
                    .filter(|it| it.is_urgent)
                    .map_or(String::new(), |it| format!(" {} {}.", it.figure, it.caption))
        }
        Event::Played { .. } | Event::Raced { .. } => {
            return ai_is_due.then(|| format!("The AI is playing. {}", summary(game)));
        }
        Event::Blocked(direction) => format!("Nothing can move {direction}."),
        Event::Undone(step) => format!("Undid the move {}.", step.direction),
        Event::Switched => {
            let what = if game.moves() == 0 { "New" } else { "Resumed" };
            let mode = game.contest().map_or(String::new(), |it| format!(", {}", it.mode()));
            format!("{what} game, {} by {}{mode}. {}", shape.rows(), shape.cols(), summary(game))
        }
        Event::Followed => format!("This game was played on elsewhere. {}", summary(game)),
        Event::Ended(Outcome::Won) => {
            let (title, detail) = phrases::ending(app, Outcome::Won);
            format!(
                "{title}{} {detail}. Press Enter to keep going.",
                if title.ends_with('!') { "" } else { "." }
            )
        }
        Event::Ended(Outcome::Over) if game.contest().is_some() => {
            let (title, detail) = phrases::ending(app, Outcome::Over);
            format!("{}. {detail}.", title.trim_end_matches('!'))
        }
        Event::RivalPlayed { .. } | Event::Answered(Ok(_)) => return None,
        Event::Answered(Err(cause)) => cause.clone(),
        Event::Invited if app.player().signed_in().is_some() => {
            "You are invited to a match that can't be joined yet.".into()
        }
        Event::Invited => "You are invited to a match. Sign in to join it.".into(),
        Event::Forked(_) => "This game went on differently elsewhere. Both ways are kept.".into(),
        Event::Ended(Outcome::Over) => format!("Game over. {}", summary(game)),
        Event::AiStarted => "The AI is playing.".into(),
        Event::AiStopped => format!("The AI has stopped. {}", summary(game)),
        Event::Noticed(text) => text.clone(),
        Event::Hinted => format!("Hint: {}", describe_comparison(&app.hint()?.appraisal?)),
        Event::Reviewed => match app.review()?.scorecard.accuracy() {
            Some(accuracy) => format!("Review finished. Accuracy {accuracy}."),
            None => "Review finished. No move was a choice.".into(),
        },
        Event::Shown | Event::Replayed { .. } | Event::Rewound(_) => match app.screen() {
            Screen::Game => return None,
            Screen::Replay(replay) if replay.is_playing() => return None,
            Screen::Replay(replay) => describe_replay(replay, app),
            Screen::Records(records) => {
                let selected = records.selected().map_or(String::new(), phrases::result);
                format!("Records: {}. {selected}", counted(records.rows.len() as u64, "game"))
            }
            Screen::Editor(_) => "Setting up a position.".into(),
        },
    })
}

fn describe_comparison(appraisal: &Appraisal) -> String {
    let legal = ranking(appraisal).into_iter().filter_map(|(way, loss)| Some((way, loss?)));
    let parts = legal.enumerate().map(|(rank, (way, loss))| match rank {
        0 => format!("{way} is best"),
        _ => format!("{way} {}", loss_label(loss)),
    });
    parts.collect::<Vec<_>>().join(", ") + "."
}

fn describe_replay(replay: &Replay, app: &App) -> String {
    let [moves, end] = [replay.game().moves(), replay.end.moves].map(with_separators);
    let place = format!("Replay, move {moves} of {end}.");
    match (replay.last_try(), app.verdict()) {
        (Some(tried), _) => phrases::outcome_of_try(&tried),
        _ if replay.is_retrying() => "Try again: make a move.".into(),
        (None, Some(it)) if app.is_best_hidden() => {
            format!("{place} Next: {}.", phrases::verdict(it))
        }
        (None, Some(it)) => {
            format!(
                "{place} Next: {}. {}",
                phrases::verdict(it),
                describe_comparison(&it.appraisal)
            )
        }
        (None, None) => place,
    }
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
