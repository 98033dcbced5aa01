//! Ranked games: their seeds, a timed game's clock on the server, and the results to be sent.

use std::{mem, time::Duration};

use super::{
    AFTER_REFUSAL,
    link::{Call, json},
};
use crate::{
    api::{Category, Date, Directions, MAX_RANKED_MOVES, Receipt, Seeds, Submission},
    app::{App, Event},
    formats::{counted, ordinal, with_separators},
    game::{Contest, Game, Help},
    platform::Method,
    player::GameId,
};

/// More are fetched below this many, which is how many games can be started offline.
const SEEDS_IN_HAND: usize = 10;

/// However a call ends, the next of its kind waits this long.
const PACE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Ranked {
    seeds_call: Option<Call>,
    next_seeds: Duration,
    /// Until then the seeds are those in the save, which another window may hold too.
    has_own_seeds: bool,
    clock_call: Option<Call>,
    /// With the time at which it ends.
    timed_game: Option<(GameId, Duration)>,
    /// For the first of the unsent results.
    result_call: Option<Call>,
    next_result: Duration,
    /// The game on the board, while it is ranked and under way.
    at_stake: Option<GameId>,
    /// The last game to become the player's entry on a list, and its rank there.
    placed: Option<(GameId, u64)>,
}

impl App {
    /// `None` unless the player is signed in.
    pub(crate) fn is_ranked(&self) -> Option<bool> {
        let game = self.game();
        Some(game.is_ranked_for(self.account()?.id) && game.moves() <= MAX_RANKED_MOVES)
    }

    /// Where the game on the board has just put the player.
    pub(crate) fn rank(&self) -> Option<u64> {
        let (id, rank) = self.online.traffic.ranked.placed?;
        (id == self.game_id()).then_some(rank)
    }

    fn tell_of_lost_rank(&mut self) {
        let (id, is_ranked) = (self.game_id(), self.is_ranked() == Some(true));
        let at_stake = (is_ranked && self.game().phase().has_move_left()).then_some(id);
        let was_at_stake = mem::replace(&mut self.online.traffic.ranked.at_stake, at_stake);
        if was_at_stake == Some(id) && self.game().help() != Help::default() {
            self.confirm("With that help, this game is no longer ranked online.".into());
        }
    }

    /// Deals an untouched game anew from one of the server's seeds. Returns whether it did.
    pub(in crate::app) fn take_seed(&mut self) -> bool {
        let account = self.account().filter(|it| self.game().awaits_seed(it.id));
        let Some((id, &seed)) = account.and_then(|it| Some((it.id, it.seeds.last()?))) else {
            return false;
        };
        self.edit_account(|account| account.seeds.pop().is_some());
        self.library.edit(self.timestamp(), |game| {
            game.issue(seed, id);
            true
        })
    }

    pub(super) fn start_server_clock(&mut self) {
        let game = self.game();
        if game.moves() == 1
            && let Some(left) = game.contest().and_then(|it| it.time_left(self.timestamp()))
            && self.is_ranked() == Some(true)
        {
            let path = format!("seeds/{}/clock", game.dealer().seed);
            self.online.traffic.ranked.clock_call = self.call(Method::Put, &path, String::new());
            self.online.traffic.ranked.timed_game = Some((self.game_id(), self.now() + left));
        }
    }

    pub(in crate::app) fn send_if_finished(&mut self) {
        // A seed's result waits for its account to sign in again, but anyone may play the daily.
        let is_daily = matches!(self.game().contest(), Some(Contest::Daily(_)));
        let account = if is_daily { self.account() } else { self.last_account() };
        if account.is_some_and(|it| self.game().is_ranked_for(it.id))
            && !self.game().phase().has_move_left()
        {
            self.queue(submission(self.game()));
        }
    }

    /// For a player who signs in after playing it.
    pub(super) fn send_todays_daily(&mut self) {
        let attempt = self.dailies.attempt(self.today()).and_then(|it| self.open_game(it.game));
        if let Some(game) = attempt.filter(|it| !it.phase().has_move_left()) {
            self.queue(submission(&game));
        }
    }

    fn queue(&mut self, result: Submission) {
        self.edit_account(|account| {
            let is_new = result.directions.count() <= MAX_RANKED_MOVES
                && !account.unsent_results.contains(&result);
            account.unsent_results.extend(is_new.then_some(result));
            is_new
        });
    }

    pub(super) fn seeds_due(&self) -> Option<Duration> {
        let ranked = &self.online.traffic.ranked;
        let is_short = !ranked.has_own_seeds || self.account()?.seeds.len() < SEEDS_IN_HAND;
        (is_short && ranked.seeds_call.is_none()).then_some(ranked.next_seeds)
    }

    pub(super) fn result_due(&self) -> Option<Duration> {
        let ranked = &self.online.traffic.ranked;
        let is_waiting = !self.account()?.unsent_results.is_empty();
        (is_waiting && ranked.result_call.is_none()).then_some(ranked.next_result)
    }

    pub(super) fn timed_game_due(&self) -> Option<Duration> {
        Some(self.online.traffic.ranked.timed_game?.1)
    }

    /// Its clock runs on while another game is on the board.
    fn end_shelved_timed_game(&mut self) {
        let now = self.now();
        let ended = self.online.traffic.ranked.timed_game.take_if(|(_, end)| *end <= now);
        if let Some((id, _)) =
            ended.filter(|&(id, _)| id != self.game_id() && self.is_contested(id))
            && let Some(game) = self.open_game(id)
            && self.account().is_some_and(|it| game.is_ranked_for(it.id))
        {
            self.queue(submission(&game));
        }
    }

    pub(super) fn advance_ranked(&mut self) {
        self.hear_seeds();
        self.hear_clock();
        self.hear_receipt();
        self.end_shelved_timed_game();
        self.tell_of_lost_rank();
        if self.is_playing() && !self.ai.is_playing() && self.take_seed() {
            self.ai.forget_board();
            self.events.push(Event::Switched);
        }
        let soonest = self.now() + PACE;
        if self.is_due(self.seeds_due()) {
            self.online.traffic.ranked.seeds_call = self.call(Method::Post, "seeds", String::new());
            self.online.traffic.ranked.next_seeds = soonest;
        }
        if self.is_due(self.result_due()) {
            let first = self.account().and_then(|account| account.unsent_results.first());
            let call = first.and_then(|result| self.call(Method::Post, "results", json(result)));
            self.online.traffic.ranked.result_call = call;
            self.online.traffic.ranked.next_result = soonest;
        }
    }

    fn hear_seeds(&mut self) {
        let seeds = match self.hear(|online| &mut online.traffic.ranked.seeds_call) {
            Some(Ok(Seeds { seeds })) => seeds,
            Some(Err(failure)) if failure.is_final() => {
                return self.online.traffic.ranked.next_seeds = self.now() + AFTER_REFUSAL;
            }
            _ => return,
        };
        let had_own = mem::replace(&mut self.online.traffic.ranked.has_own_seeds, true);
        self.edit_account(|account| {
            account.seeds.retain(|_| had_own);
            account.seeds.extend(seeds);
            true
        });
    }

    /// A start that is told late would buy time, so it isn't tried again.
    fn hear_clock(&mut self) {
        if let Some(Err(_)) = self.hear::<()>(|online| &mut online.traffic.ranked.clock_call)
            && self.online.traffic.ranked.timed_game.is_some_and(|(id, _)| id == self.game_id())
        {
            self.library.edit(self.timestamp(), Game::unrank);
            self.confirm("This game is unranked: a timed game must start online.".into());
        }
    }

    fn hear_receipt(&mut self) {
        let Some(outcome) = self.hear(|online| &mut online.traffic.ranked.result_call) else {
            return;
        };
        let Some(sent) = self.account().and_then(|it| it.unsent_results.first()) else { return };
        let list = format!("{:#}, {}", sent.size, sent.mode.mode());
        match outcome {
            Ok(Receipt { score, best, rank, players, .. }) => {
                if best && *sent == submission(self.game()) {
                    self.online.traffic.ranked.placed = Some((self.game_id(), rank));
                }
                let place = format!("{} of {} in {list}", ordinal(rank), with_separators(players));
                let points = counted(score, "point");
                self.confirm(match best {
                    true => format!("{points}: you are {place}."),
                    false => format!("{points} entered. Your best is {place}."),
                });
            }
            Err(failure) if failure.is_final() => {
                self.notify(format!("Your result in {list} wasn't ranked. {}", failure.message));
            }
            Err(_) => return,
        }
        self.edit_account(|account| account.unsent_results.drain(..1).next().is_some());
    }
}

fn submission(game: &Game) -> Submission {
    let date = if let Some(Contest::Daily(day)) = game.contest() { Some(Date(day)) } else { None };
    Submission {
        size: game.shape(),
        mode: Category::of(game.mode()),
        seed: date.is_none().then_some(game.dealer().seed),
        date,
        directions: Directions::of(game),
    }
}
