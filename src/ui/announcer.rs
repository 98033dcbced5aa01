//! What a screen reader is told.

use std::time::Duration;

use egui::{Rect, Role, Sense, Ui, WidgetInfo, accesskit::Live};
use twenty48_core::{Contest, Game, Tile};

use super::{
    celebration::praise,
    ending::Ending,
    phrases::{self, Countdown},
    screens,
};
use crate::{
    app::App,
    effect::Event,
    play::Outcome,
    text::{self, InSentence, Text},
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
            events.iter().flat_map(|it| describe(it, app, ai_is_due)).collect();
        sentences.dedup();
        if !sentences.is_empty() {
            self.say(text::sentences(sentences), app.now());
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

/// All that the screen shows around the board, for the page to keep where it can be read again.
pub(super) fn whole_summary(app: &App) -> String {
    let rival = app.game().contest().and_then(Contest::rival);
    let parts = [
        Some(summary(app.shown().game())),
        app.game().daily().is_none().then(|| Text::SayBest { score: app.best().score() }),
        app.ai().readout().map(|it| Text::SayEngine { name: it.chosen.appraisal.basis }),
        Countdown::of(app).map(countdown),
        rival.map(|it| Text::SayAiScore { score: it.now.score }),
        app.device().server().map(|_| Text::SayOnline { text: phrases::connection(app).into() }),
        (app.device().players().count() > 1)
            .then(|| Text::SayPlayer { name: app.player().name().clone() }),
    ];
    let seats = app.standings().into_iter().flat_map(|it| &it.players);
    let seats = seats.map(|it| Text::SaySeat {
        name: it.name.clone().into(),
        score: it.score,
        moves: it.moves,
    });
    text::sentences(parts.into_iter().flatten().chain(seats))
}

fn summary(game: &Game) -> Text {
    let tile = game.board().top_tile().unwrap_or(Tile::TWO);
    Text::SaySummary { score: game.score(), moves: game.moves(), tile }
}

fn countdown(Countdown { figure, caption, .. }: Countdown) -> Text {
    Text::SayCountdown { figure, text: caption.into() }
}

/// Whole sentences, or none for an event that isn't worth saying.
fn describe(event: &Event, app: &App, ai_is_due: bool) -> Vec<Text> {
    let (game, shape) = (app.game(), app.game().shape());
    match event {
        Event::Played { step, ai_pace: None } => {
            let urgent = Countdown::of(app).filter(|it| it.is_urgent).map(countdown);
            phrases::describe_move(step).chain(urgent).collect()
        }
        Event::Played { .. } | Event::AiFastForwarded { .. } if ai_is_due => {
            vec![Text::SayAiPlays, summary(game)]
        }
        Event::Played { .. }
        | Event::AiFastForwarded { .. }
        | Event::RivalPlayed { .. }
        | Event::Answered(Ok(_)) => Vec::new(),
        Event::Blocked(_) if app.shown().exercise().is_some_and(|it| it.mistake().is_some()) => {
            screens::describe(app)
        }
        &Event::Blocked(direction) => vec![Text::SayBlocked { direction: InSentence(direction) }],
        Event::Undone(step) => vec![Text::SayUndone { direction: InSentence(step.direction) }],
        Event::Switched => {
            let (rows, columns, kind) =
                (shape.rows() as u64, shape.cols() as u64, app.current().kind());
            let what = match game.moves() {
                0 => Text::SayNewGame { rows, columns, kind },
                _ => Text::SayResumedGame { rows, columns, kind },
            };
            let question = app.device().waiting_guest().zip(app.player().signed_in());
            [what, summary(game)]
                .into_iter()
                .chain(Countdown::of(app).map(countdown))
                .chain(question.map(|(guest, account)| phrases::bring_games(guest, account)))
                .collect()
        }
        Event::ChangedElsewhere => vec![Text::SayFollowed, summary(game)],
        &Event::Ended(outcome) => {
            let keep_going = (outcome == Outcome::Won).then_some(Text::SayKeepGoing);
            Ending::of(app, outcome).sentences(app).chain(keep_going).collect()
        }
        // A result says this itself.
        &Event::Reached(milestone) => {
            app.current().outcome().map_or_else(|| vec![praise(milestone, shape)], |_| Vec::new())
        }
        Event::Answered(Err(cause)) => vec![cause.clone()],
        Event::Invited if app.player().signed_in().is_some() => vec![Text::SayInvitedLater],
        Event::Invited => vec![Text::SayInvited],
        Event::Forked(_) => vec![Text::VersionsAdvice],
        Event::AiStarted => vec![Text::SayAiPlays],
        Event::AiStopped => vec![Text::SayAiStopped, summary(game)],
        Event::Noticed(text) => vec![text.clone()],
        Event::Hinted => {
            match (app.shown().feedback(), app.ai().hint().and_then(|it| it.advice.as_ref())) {
                (Some((verdict, explanation)), _) => [phrases::feedback(&verdict)]
                    .into_iter()
                    .chain(explanation.as_ref().map(phrases::why))
                    .chain(app.shown().try_result().into_iter().flat_map(phrases::try_result))
                    .collect(),
                (None, Some(advice)) => {
                    vec![
                        Text::SayHint { text: text::advice(advice).into() },
                        phrases::advice_detail(advice),
                    ]
                }
                (None, None) => Vec::new(),
            }
        }
        Event::Analysed => phrases::first_chances(app).into_iter().collect(),
        Event::Reviewed if app.is_on_game_screen() => Vec::new(),
        Event::Reviewed => [Text::SayReviewed].into_iter().chain(phrases::story(app)).collect(),
        Event::Shown | Event::Replayed { .. } | Event::Rewound(_) => screens::describe(app),
    }
}
