//! Compares the games that say "ranked" with the server's results, and sends again those that it has
//! lost by going back to a backup.

use std::time::Duration;

use twenty48_protocol::{Receipt, UsedSeeds};
use twenty48_save::player::{Epoch, GameId, Player, Ruling};

use super::{
    client::{Client, PendingCall, json},
    results::{PACE, submission},
};
use crate::platform::Method;

#[derive(Default)]
pub(super) struct LostResults {
    /// The results are compared once after each start, and again in each new epoch.
    compared_in: Option<Epoch>,
    list_call: Option<PendingCall>,
    /// The last is the one that is being sent.
    lost: Vec<GameId>,
    result_call: Option<PendingCall>,
    not_before: Duration,
}

impl LostResults {
    /// `has_all_games` is set once the cloud save has been read.
    pub(super) fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        has_all_games: bool,
    ) {
        let Some((account, epoch)) = player.account().map(|it| (it.id, it.cloud.epoch)) else {
            return;
        };
        let withdraw = |player: &mut Player, id| player.note_ruling(id, Ruling::Withdrawn(account));
        match client.poll(&mut self.list_call) {
            Some(Ok(UsedSeeds { entered, removed })) => {
                let missing = player.ranked_games().filter(|(_, seed)| !entered.contains(seed));
                for (id, seed) in Vec::from_iter(missing) {
                    if removed.contains(&seed) { withdraw(player, id) } else { self.lost.push(id) }
                }
            }
            Some(Err(failure)) if !failure.is_final() => self.compared_in = None,
            _ => {}
        }
        match client.poll::<Receipt>(&mut self.result_call).map(|outcome| outcome.err()) {
            Some(Some(failure)) if !failure.is_final() => {}
            Some(refusal) => {
                if let Some(id) = self.lost.pop().filter(|_| refusal.is_some()) {
                    withdraw(player, id);
                }
            }
            None => {}
        }

        if self.list_call.is_some() || self.result_call.is_some() {
            return;
        }
        while let Some(&id) = self.lost.last() {
            if !client.is_due(self.not_before) {
                return;
            }
            if let Some(result) = player.ranked_result(id) {
                self.result_call =
                    Some(client.send(Method::Post, "results", json(&submission(&result))));
                self.not_before = client.now.elapsed + PACE;
                return;
            }
            self.lost.pop();
        }
        if has_all_games && self.compared_in != Some(epoch) && client.is_due(self.not_before) {
            self.list_call = Some(client.send(Method::Get, "results", String::new()));
            (self.compared_in, self.not_before) = (Some(epoch), client.now.elapsed + PACE);
        }
    }
}
