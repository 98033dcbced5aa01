//! Starting challenges, dailies and races, their clock, and what is shared of them afterwards.

use std::time::Duration;

use super::{Action, App, OnlineAction};
use crate::{
    exchange::Challenge,
    formats::{counted, with_separators},
    game::{Contest, Day, Game, Mode, Origin},
    platform::page_address,
    player::{GameId, Leaderboard, Name, Setting},
    rules::Shape,
};

/// A fresh deal in `mode`. The daily and a match have only the one, and are not had this way.
pub(super) fn deal(mode: Mode, shape: Shape) -> Game {
    let game = Game::dealt(shape, rand::random());
    match mode {
        Mode::Classic | Mode::Daily | Mode::Match(_) => game,
        Mode::Challenge(limit) => game.in_contest(Contest::challenge(limit, None)),
        Mode::Race(level, moves) => {
            game.in_contest(Contest::race(level, moves, shape, rand::random()))
        }
    }
}

impl App {
    pub(crate) fn today(&self) -> Day {
        Day::of(self.timestamp())
    }

    pub(crate) fn streak(&self, day: Day) -> u64 {
        self.dailies.streak(day)
    }

    pub(crate) const fn leaderboard(&self) -> &Leaderboard {
        &self.leaderboard
    }

    /// Whether a game is a contest that is still going on, and so closed to any help.
    pub(crate) fn is_contested(&self, id: GameId) -> bool {
        self.library.is_contested(id)
    }

    /// The latest unfinished game on the shelf whose mode is `wanted`.
    pub(crate) fn unfinished(&self, wanted: impl Fn(Mode) -> bool) -> Option<(GameId, Mode)> {
        let record = self
            .library
            .recent()
            .take(50)
            .find(|it| it.game.phase().is_running_contest() && wanted(it.game.mode()))?;
        Some((record.id, record.game.mode()))
    }

    /// Another game like this one. A friend's challenge and the daily come with the same tiles.
    pub(super) fn start_again(&mut self) {
        let (game, seed) = (self.game(), self.game().dealer().seed);
        self.start(match game.contest() {
            Some(Contest::Challenge { limit, to_beat: to_beat @ Some(_), .. }) => {
                Game::new(game.shape(), seed).in_contest(Contest::challenge(limit, to_beat))
            }
            Some(Contest::Daily(_)) => {
                // No practice while the attempt that counts is open, whose tiles it would give away.
                let today = self.today();
                if self.dailies.attempt(today).is_none_or(|it| self.is_contested(it.game)) {
                    return self.play_daily();
                }
                Game::new(Shape::CLASSIC, today.seed()).in_contest(Contest::Daily(today))
            }
            Some(Contest::Match { .. }) if self.allows_online(&OnlineAction::Rematch) => {
                return self.act_online(OnlineAction::Rematch);
            }
            _ => deal(game.mode(), game.shape()),
        });
    }

    pub(super) fn is_in_counted_daily(&self) -> bool {
        let game = self.game();
        game.mode() == Mode::Daily
            && game.origin() == Origin::Dealt
            && game.phase().is_running_contest()
    }

    pub(super) fn play_classic(&mut self) {
        if self.game().is_classic() {
            self.handle(Action::ShowGame);
        } else if !self.library.latest_classic().is_some_and(|id| self.switch_to(id)) {
            self.start(deal(Mode::Classic, self.game().shape()));
        }
    }

    /// Today's first attempt, as it stands. If that has been deleted, another is only practice.
    pub(super) fn play_daily(&mut self) {
        let today = self.today();
        let attempt = self.dailies.attempt(today).map(|attempt| attempt.game);
        let is_elsewhere = attempt.is_some_and(|id| self.library.is_shelved(id));
        if !is_elsewhere && self.game().contest() == Some(Contest::Daily(today)) {
            self.handle(Action::ShowGame);
        } else if !attempt.is_some_and(|id| self.switch_to(id)) {
            let start = if attempt.is_none() { Game::dealt } else { Game::new };
            self.start(start(Shape::CLASSIC, today.seed()).in_contest(Contest::Daily(today)));
        }
    }

    /// Help after a contest goes to a copy, so that its result stands.
    pub(super) fn leave_contest(&mut self) {
        if self.game().contest().is_some() {
            self.start(self.game().branch());
            self.trail.settle();
        }
    }

    pub(super) fn keep_time(&mut self) {
        let (now, was_contested) = (self.timestamp(), self.game().phase().is_running_contest());
        if self.library.edit(now, |game| game.keep_time(now)) && was_contested {
            self.send_if_finished();
            self.report_outcome();
        }
        // A daily belongs to the date of its first move.
        if self.is_playing() && self.untouched_daily().is_some_and(|day| day != self.today()) {
            self.play_daily();
        }
    }

    fn untouched_daily(&self) -> Option<Day> {
        let Some(Contest::Daily(day)) = self.game().contest() else { return None };
        (self.game().moves() == 0 && self.game().origin() == Origin::Dealt).then_some(day)
    }

    /// When the clock next shows another second, or the date changes under an untouched daily.
    pub(super) fn next_clock_tick(&self) -> Option<Duration> {
        let running = self
            .game()
            .contest()
            .filter(|it| it.is_clock_running() && self.game().phase().is_running_contest());
        let wait = match running.and_then(|contest| contest.time_left(self.timestamp())) {
            Some(left) => {
                Duration::from_millis((left.as_millis() as u64).saturating_sub(1) % 1000 + 1)
            }
            None => self.untouched_daily().map(|_| Day::time_left(self.timestamp()))?,
        };
        Some(self.now() + wait)
    }

    /// Enters the game on the board, as it stands after a move, wherever it counts.
    pub(super) fn credit(&mut self) {
        let (id, game, now) = (self.library.id(), self.library.game(), self.clock.timestamp());
        self.saver.profile_changed |= self.bests.credit(game)
            | self.dailies.note(id, game, now)
            | self.leaderboard.credit(id, game, &self.settings.name, now);
        self.note_move_online();
    }

    pub(super) fn sign_result(&mut self, name: Name) {
        self.leaderboard.sign(
            self.library.id(),
            self.library.game(),
            &name,
            self.clock.timestamp(),
        );
        self.set(Setting::Name(name));
    }

    /// The text to pass on about a finished contest.
    pub(crate) fn shared_result(&self) -> Option<String> {
        let game = self.game();
        let contest = game
            .contest()
            .filter(|_| !game.phase().is_running_contest() && game.match_code().is_none())?;
        let points = counted(game.score(), "point");
        let mut lines = Vec::new();
        if let Contest::Daily(day) = contest {
            lines
                .push(format!("2048 daily {day}: {points}, top tile {}", game.board().top_tile()?));
            lines.push(match game.origin() {
                Origin::Dealt => format!("Streak: {}", with_separators(self.streak(day))),
                _ => "Practice".into(),
            });
            lines.extend(page_address());
        } else {
            let code = Challenge::to_beat(game)?;
            lines.push(format!(
                "2048, {:#}, {}: {points}. Can you beat that?",
                game.shape(),
                contest.limit()
            ));
            lines.push(
                page_address().map_or(code.to_string(), |page| format!("{page}?challenge={code}")),
            );
        }
        Some(lines.join("\n"))
    }
}
