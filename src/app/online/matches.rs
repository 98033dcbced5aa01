//! The match on the board: reporting its moves, and asking after the others.

use std::time::Duration;

use super::{
    AFTER_REFUSAL,
    link::{Call, Cause, Failure, json},
};
use crate::{
    api::{Directions, Invitation, Match, Progress},
    app::{Action, App},
    game::{AccountId, Contest, Game},
    platform::{Method, page_address},
    player::{GameId, Record},
};

/// A move waits for one report and one look, which together stay within a second.
const PACE: Duration = Duration::from_millis(450);
/// While nothing happens the looks thin out, to one a second after two minutes.
const LOOKS_PER_LULL: u32 = 120;
const SLOWEST_PACE: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Matches {
    call: Option<Call>,
    /// The game that was last asked about, and when.
    last: Option<(GameId, Duration)>,
    /// Since anyone moved, or the player looked in.
    quiet_since: Duration,
    standings: Option<Match>,
}

impl Matches {
    pub(super) fn hurry(&mut self, now: Duration) {
        self.quiet_since = now;
        self.last.take_if(|_| self.call.is_none());
    }
}

/// The same on all of a player's devices, and another for each player on one device.
const fn game_id(seed: u64, account: AccountId) -> GameId {
    GameId(seed ^ account.0.rotate_right(11))
}

/// The player's game as the server has it.
fn game_of(standings: &Match) -> Result<Game, Failure> {
    let &Match { code, size, moves, seed, .. } = standings;
    let game = Game::new(size, seed).in_contest(Contest::Match { code, moves, stopped: false });
    let mut game = standings.directions.play(game).map_err(|_| Failure::foreign())?;
    if standings.own_seat().is_some_and(|seat| seat.finished) {
        game.stop_match();
    }
    Ok(game)
}

impl App {
    /// Of the match on the board, as the server last told them.
    pub(crate) fn standings(&self) -> Option<&Match> {
        let standings = self.online.traffic.matches.standings.as_ref();
        standings.filter(|it| self.is_in_own_match() && Some(it.code) == self.game().match_code())
    }

    pub(crate) fn match_link(&self) -> Option<String> {
        Some(Invitation::link(self.game().match_code()?, self.server()?, page_address().as_deref()))
    }

    /// Whether the game on the board is a match that the last account joined.
    pub(crate) fn is_in_own_match(&self) -> bool {
        let id = self.last_account().map(|account| game_id(self.game().dealer().seed, account.id));
        self.game().match_code().is_some() && id == Some(self.game_id())
    }

    pub(super) fn enter_match(&mut self, standings: Match) -> Result<(), Failure> {
        let Some(account) = self.account() else { return Ok(()) };
        let id = game_id(standings.seed, account.id);
        if id == self.game_id() {
            self.handle(Action::ShowGame);
        } else if !self.switch_to(id) {
            self.start_as(id, game_of(&standings)?);
        }
        self.reconcile(id, standings)
    }

    pub(super) fn stop_match(&mut self) {
        self.library.edit(self.timestamp(), Game::stop_match);
        self.note_match_move();
        self.report_outcome();
    }

    pub(super) fn note_match_move(&mut self) {
        if self.is_in_own_match() {
            let id = self.game_id();
            self.edit_account(|account| account.unreported.insert(id));
            self.online.traffic.matches.quiet_since = self.now();
            let (game, standings) =
                (self.library.game(), &mut self.online.traffic.matches.standings);
            if let Some(standings) =
                standings.as_mut().filter(|it| Some(it.code) == game.match_code())
            {
                standings.follow(game);
            }
        }
    }

    /// A match that was left with moves unreported comes before the one on the board.
    fn match_to_tend(&self) -> Option<GameId> {
        let left = self.account()?.unreported.iter().copied().find(|&id| id != self.game_id());
        let is_watched = self.is_playing() || self.account()?.unreported.contains(&self.game_id());
        left.or((is_watched && self.is_in_own_match()).then(|| self.game_id()))
    }

    pub(super) fn match_due(&self) -> Option<Duration> {
        let matches = &self.online.traffic.matches;
        let id = self.match_to_tend().filter(|_| matches.call.is_none())?;
        Some(matches.last.filter(|&(last, _)| last == id).map_or(Duration::ZERO, |(_, asked)| {
            asked
                + (asked.saturating_sub(matches.quiet_since) / LOOKS_PER_LULL)
                    .clamp(PACE, SLOWEST_PACE)
        }))
    }

    pub(super) fn advance_match(&mut self) {
        if let Some(outcome) = self.hear(|online| &mut online.traffic.matches.call)
            && let Some((id, _)) = self.online.traffic.matches.last
            && let Err(failure) = outcome.and_then(|standings| self.reconcile(id, standings))
            && failure.is_final()
        {
            self.edit_account(|account| account.unreported.remove(&id));
            // After a conflict, the next look brings the moves that count.
            if failure.cause != Cause::Conflict {
                self.online.traffic.matches.last = Some((id, self.now() + AFTER_REFUSAL));
            }
            self.confirm(failure.message);
        }
        if let Some(id) = self.match_to_tend().filter(|_| self.is_due(self.match_due())) {
            self.tend(id);
        }
    }

    fn tend(&mut self, id: GameId) {
        let Some((code, game)) = self.open_game(id).and_then(|it| Some((it.match_code()?, it)))
        else {
            return self.edit_account(|account| account.unreported.remove(&id));
        };
        let call = if self.account().is_some_and(|account| account.unreported.contains(&id)) {
            let progress =
                Progress { directions: Directions::of(&game), stop: !game.phase().has_move_left() };
            self.call(Method::Put, &format!("matches/{code}/progress"), json(&progress))
        } else {
            self.call(Method::Get, &format!("matches/{code}"), String::new())
        };
        self.online.traffic.matches.last = Some((id, self.now()));
        self.online.traffic.matches.call = call;
    }

    /// The game here is either ahead of the server's and yet to be reported, or becomes that one.
    fn reconcile(&mut self, id: GameId, mut standings: Match) -> Result<(), Failure> {
        let Some(game) = self.open_game(id) else { return Ok(()) };
        let is_finished = standings.own_seat().is_some_and(|seat| seat.finished);
        let ours = Directions::of(&game);
        let is_level = ours == standings.directions && game.phase().has_move_left() != is_finished;
        let is_ahead = !is_level && !is_finished && ours.extends(&standings.directions);
        self.edit_account(|account| match is_ahead {
            true => account.unreported.insert(id),
            false => account.unreported.remove(&id),
        });
        if is_ahead {
            standings.follow(&game);
        } else if !is_level {
            self.library.replace(Record::new(
                id,
                self.timestamp(),
                game_of(&standings)?.transcript(),
            ));
            if id == self.game_id() {
                self.refreshed();
            }
        }
        if id == self.game_id() && self.standings() != Some(&standings) {
            self.tell_of_changes(&standings);
            self.online.traffic.matches.quiet_since = self.now();
            self.online.traffic.matches.standings = Some(standings);
        }
        Ok(())
    }

    fn tell_of_changes(&mut self, now: &Match) {
        let Some(before) = self.standings() else { return };
        let is_new = |name: &String| before.players.iter().all(|seat| seat.name != *name);
        let news = match now.players.iter().find(|seat| is_new(&seat.name)) {
            Some(seat) => format!("{} has joined.", seat.name),
            None if now.rematch != before.rematch => {
                "A rematch is on. Press Rematch to join.".into()
            }
            None if now.over && !before.over => "Everyone has finished.".into(),
            None => return,
        };
        self.confirm(news);
    }
}
