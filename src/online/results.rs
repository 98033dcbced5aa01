//! Sends the results of ranked games, and starts the server's clock for a timed one.

use std::{mem, time::Duration};

use twenty48_core::{AccountId, Contest, Day, Help};
use twenty48_protocol::{Category, Date, Receipt, Submission};
use twenty48_save::player::{GameId, Player, Ranking, Ruling, UnsentResult};

use super::{
    BoardView, OnlineEffect,
    client::{Client, Failure, PendingCall, json},
};
use crate::{platform::Method, text::Text};

/// However a call ends, the next result waits this long.
pub(super) const PACE: Duration = Duration::from_millis(500);

/// Reporting a timed game's start later than this would give it extra seconds.
const LATEST_CLOCK_START: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct ResultSync {
    result_call: Option<PendingCall>,
    sending: Option<UnsentResult>,
    not_before: Duration,
    clock_call: Option<PendingCall>,
    /// The last game whose clock was started.
    timed_game: Option<GameId>,
    /// The game on the board, while it is ranked and under way.
    in_play: Option<GameId>,
    /// The last game to become the player's entry on a leaderboard, and its rank there.
    placed: Option<(GameId, u64)>,
}

pub(super) fn submission(result: &UnsentResult) -> Submission {
    let date = result.mode.is_daily().then(|| Date(Day::of_seed(result.seed)));
    Submission {
        size: result.shape,
        mode: Category::of(result.mode),
        seed: date.is_none().then_some(result.seed),
        date,
        directions: result.directions.clone(),
    }
}

impl ResultSync {
    pub(super) fn rank(&self, game: GameId) -> Option<u64> {
        self.placed.filter(|&(id, _)| id == game).map(|(_, rank)| rank)
    }

    pub(super) fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        board: Option<&BoardView<'_>>,
    ) {
        let Some(account) = player.account().map(|account| account.id) else { return };
        if let (Some(Err(_)), Some(id)) = (client.poll::<()>(&mut self.clock_call), self.timed_game)
        {
            player.note_ruling(id, Ruling::Refused(account));
            client.emit(OnlineEffect::Confirm(Text::TimedGameUnranked));
        }
        if let Some(board) = board {
            self.watch(client, player, board);
        }

        if let Some(outcome) = client.poll(&mut self.result_call)
            && let Some(sent) = self.sending.take()
            && let Some((ruling, effect)) = self.read_receipt(&sent, outcome, account)
        {
            player.note_ruling(sent.game, ruling);
            client.emit(if board.is_some() { effect } else { effect.about(player.name()) });
        }
        if let Some(result) = player.unsent_results().next().filter(|_| self.result_call.is_none())
            && client.is_due(self.not_before)
        {
            self.result_call =
                Some(client.send(Method::Post, "results", json(&submission(result))));
            (self.sending, self.not_before) = (Some(result.clone()), client.now.elapsed + PACE);
        }
    }

    fn watch(
        &mut self,
        client: &mut Client<'_>,
        player: &Player,
        &BoardView { at, game, .. }: &BoardView<'_>,
    ) {
        let in_play = (player.ranking(at) == Some(Ranking::InPlay)).then_some(at.id);
        let was_in_play = mem::replace(&mut self.in_play, in_play) == Some(at.id);
        if was_in_play && game.help() != Help::default() {
            client.emit(OnlineEffect::Confirm(Text::HelpUnranked));
        }
        let started_at = game.contest().and_then(Contest::started_at);
        if started_at.is_some_and(|start| client.now.timestamp.since(start) < LATEST_CLOCK_START)
            && in_play.is_some()
            && mem::replace(&mut self.timed_game, in_play) != in_play
        {
            let path = format!("seeds/{}/clock", game.dealer().seed);
            self.clock_call = Some(client.send(Method::Put, &path, String::new()));
        }
    }

    /// `None` if the result is to be sent again.
    fn read_receipt(
        &mut self,
        sent: &UnsentResult,
        outcome: Result<Receipt, Failure>,
        account: AccountId,
    ) -> Option<(Ruling, OnlineEffect)> {
        let (shape, mode) = (sent.shape, Category::of(sent.mode).mode());
        match outcome {
            Ok(Receipt { score, best, rank, players, .. }) => {
                self.placed = best.then_some((sent.game, rank)).or(self.placed);
                let text = match best {
                    true => Text::RankedBest { score, rank, players, shape, mode },
                    false => Text::RankedBelowBest { score, rank, players, shape, mode },
                };
                Some((Ruling::Ranked(account, sent.end), OnlineEffect::Confirm(text)))
            }
            Err(failure) => failure.is_final().then(|| {
                let text = Text::NotRanked { shape, mode, cause: failure.message.into() };
                (Ruling::Refused(account), OnlineEffect::Fail(text))
            }),
        }
    }
}
