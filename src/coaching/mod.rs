//! What the application asks of the AI: auto-play, a race's rival, hints, reviews and medals.
//!
//! Nothing here changes a game. Moves are handed out when they are due, for the caller to play.

mod autoplay;
mod hints;
mod jobs;
mod medals;
mod race;
mod readout;
mod review;

use std::time::Duration;

pub(crate) use hints::Hint;
pub(crate) use race::FINAL_STEP;
pub(crate) use readout::Readout;
pub(crate) use review::Review;

use twenty48_core::{Day, Direction, Game, Snapshot, Tile};
use twenty48_engine::{Basis, Findings, Progress};
use twenty48_save::player::Settings;

use crate::platform::AiHost;
use autoplay::Autoplay;
use hints::OutlookChart;
use jobs::{Jobs, Owner, Report};
use medals::MedalScores;
use race::Race;
use readout::SearchResult;

/// What the coach has told the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Told {
    Hint,
    /// Some moves of the review are graded.
    Grades,
    ReviewFinished,
}

pub(crate) struct Ai {
    jobs: Jobs,
    autoplay: Option<Autoplay>,
    race: Race,
    hint: Option<Hint>,
    outlook: OutlookChart,
    /// The last finished review is kept, in case the player returns to that game.
    review: Option<Review>,
    medals: MedalScores,
}

impl Ai {
    pub(crate) fn new(host: AiHost) -> Self {
        let (autoplay, race, hint, outlook, review, medals) = Default::default();
        Self { jobs: Jobs::new(host), autoplay, race, hint, outlook, review, medals }
    }

    /// Passes each report to the owner of its job.
    pub(crate) fn poll(&mut self, now: Duration) -> Vec<Told> {
        let mut told = Vec::new();
        for report in self.jobs.poll() {
            match report {
                Report::Progress(owner, progress) => self.route(owner, progress, now, &mut told),
                Report::Restarted => self.restart_jobs(),
            }
        }
        told
    }

    /// Asks again for all that failed to download, or had to make do without it.
    pub(crate) fn retry_download(&mut self) {
        self.jobs.stop();
        self.restart_jobs();
    }

    fn restart_jobs(&mut self) {
        self.restart_autoplay();
        self.race = Race::default();
        self.hint.iter_mut().for_each(|hint| *hint = Hint::new(hint.position, hint.goal));
        self.review.iter_mut().for_each(Review::restart_unless_final);
    }

    fn route(&mut self, owner: Owner, progress: Progress, now: Duration, told: &mut Vec<Told>) {
        let Progress { findings, finished, download, .. } = progress;
        match (owner, findings) {
            (Owner::Autoplay, Findings::Moves { directions, depth, appraisal }) => {
                if let Some(autoplay) = &mut self.autoplay {
                    let result = SearchResult { depth, appraisal, download };
                    autoplay.receive(directions, result, finished);
                }
            }
            (Owner::Race, Findings::RaceMoves(moves)) => self.race.receive(moves, finished),
            (Owner::Medals, Findings::RaceMoves(moves)) => self.medals.receive(moves, finished),
            (Owner::Hint, Findings::Appraisals(appraisals)) => {
                if let (Some(hint), Some(&appraisal)) = (&mut self.hint, appraisals.first())
                    && hint.receive(appraisal, download, now)
                {
                    told.push(Told::Hint);
                }
            }
            (Owner::Review, Findings::Appraisals(appraisals)) => {
                if let Some(review) = &mut self.review
                    && review.receive(&appraisals, finished, download, now)
                {
                    told.push(Told::Grades);
                    told.extend(review.is_finished().then_some(Told::ReviewFinished));
                }
            }
            _ => {}
        }
    }

    /// Starts whichever job is due. `game` is the one being played, if one is.
    pub(crate) fn schedule(&mut self, game: Option<&Game>, settings: &Settings, now: Duration) {
        if let Some(game) = game {
            self.race.schedule(&mut self.jobs, game);
            self.autoplay.iter_mut().for_each(|it| it.schedule(&mut self.jobs, game, settings));
        }
        self.hint.iter_mut().for_each(|hint| hint.schedule(&mut self.jobs, now));
        self.review.iter_mut().for_each(|review| review.schedule(&mut self.jobs, now));
    }

    /// Has each level play a daily, unless another job is running.
    pub(crate) fn schedule_medals(&mut self, day: Day) {
        self.medals.schedule(&mut self.jobs, day);
    }

    /// What each level scores in a daily, once all have played it.
    pub(crate) fn medal_scores(&self, day: Day) -> Option<[u64; 4]> {
        self.medals.get(day)
    }

    pub(crate) fn next_tick(&self, game: Option<&Game>, settings: &Settings) -> Option<Duration> {
        let due = [
            self.jobs.next_tick(),
            self.autoplay.as_ref().and_then(|it| it.next_move_at(settings.ai_delay.duration())),
            game.and_then(|game| self.race.next_tick(game)),
            self.hint.as_ref().and_then(|hint| hint.ask_at),
            self.review.as_ref().and_then(Review::next_tick),
        ];
        due.into_iter().flatten().min()
    }

    /// Drops all that was worked out for the game on the board, when another takes its place.
    pub(crate) fn forget_board(&mut self) {
        self.restart_autoplay();
        self.pause_race();
        self.hide_hint();
        self.outlook = OutlookChart::default();
    }

    pub(crate) const fn is_playing(&self) -> bool {
        self.autoplay.is_some()
    }

    /// Whether the AI plays on the drawing thread, and so searches less deeply.
    pub(crate) const fn is_hurried(&self) -> bool {
        self.is_playing() && !self.jobs.is_in_background()
    }

    pub(crate) fn readout(&self) -> Option<&Readout> {
        self.autoplay.as_ref()?.readout()
    }

    pub(crate) fn start_autoplay(&mut self) {
        self.hide_hint();
        self.autoplay = Some(Autoplay::default());
    }

    /// Returns whether the AI was playing.
    pub(crate) fn stop_autoplay(&mut self) -> bool {
        // Between two moves no job is running, but the worker still has to forget a failed download.
        if self.autoplay.is_some() && self.jobs.is_idle() {
            self.jobs.stop();
        }
        self.jobs.cancel(Owner::Autoplay);
        self.autoplay.take().is_some()
    }

    /// Makes a change of the AI's settings apply to its very next move.
    pub(crate) fn restart_autoplay(&mut self) {
        self.autoplay.iter_mut().for_each(|autoplay| autoplay.restart(&mut self.jobs));
    }

    pub(crate) fn take_due_moves(&mut self, delay: Duration, now: Duration) -> Vec<Direction> {
        std::iter::from_fn(|| self.autoplay.as_mut()?.take_due_move(now, delay)).collect()
    }

    /// Updates the readout and the outlook after those moves were played.
    pub(crate) fn note_played(&mut self, game: &Game, now: Duration) {
        if let Some(appraisal) = self.autoplay.as_mut().and_then(|it| it.note_played(game, now)) {
            self.outlook.add(game.now(), &appraisal);
        }
    }

    /// Whether the AI, playing on past a win, has shown that win for long enough.
    pub(crate) fn is_win_seen(&mut self, game: &Game, now: Duration) -> bool {
        self.autoplay.as_mut().is_some_and(|autoplay| autoplay.is_win_seen(game, now))
    }

    /// Adds the hint for the game on the board to its outlook.
    pub(crate) fn note_hinted(&mut self) {
        if let Some(Hint { position, advice: Some(advice), .. }) = &self.hint {
            self.outlook.add(*position, &advice.appraisal);
        }
    }

    pub(crate) fn take_due_rival_moves(&mut self, game: &Game, now: Duration) -> Vec<Direction> {
        self.race.take_due_moves(game, now)
    }

    pub(crate) fn pause_race(&mut self) {
        self.jobs.cancel(Owner::Race);
        self.race = Race::default();
    }

    pub(crate) fn hint(&self, position: Snapshot) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.position == position)
    }

    pub(crate) fn outlook(&self) -> Option<(&[(u64, f32)], Basis)> {
        self.outlook.points()
    }

    pub(crate) fn show_hint(&mut self, position: Snapshot, goal: Option<Tile>) {
        // An answer about the last board may still be on its way.
        self.hide_hint();
        self.hint = Some(Hint::new(position, goal));
    }

    pub(crate) fn hide_hint(&mut self) {
        self.jobs.cancel(Owner::Hint);
        self.hint = None;
    }

    /// The review of `game` up to `end`, if there is one.
    pub(crate) fn review(&self, game: &Game, end: &Snapshot) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.is_of(game, end))
    }

    pub(crate) fn start_review(&mut self, game: Game, end: Snapshot, goal: Option<Tile>) {
        self.cancel_review();
        self.review = Some(Review::new(game, end, goal));
    }

    pub(crate) fn cancel_review(&mut self) {
        self.jobs.cancel(Owner::Review);
        self.review.take_if(|review| !review.is_final());
    }
}
