//! Keeps enough of the server's seeds in hand to start ranked games offline.

use std::time::Duration;

use twenty48_protocol::Seeds;
use twenty48_save::player::Player;

use super::client::{AFTER_REFUSAL, Client, PendingCall};
use crate::platform::Method;

const SEEDS_IN_HAND: usize = 10;

/// However a call ends, the next waits this long.
const PACE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct SeedSync {
    call: Option<PendingCall>,
    not_before: Duration,
}

impl SeedSync {
    pub(super) fn step(&mut self, client: &mut Client<'_>, player: &mut Player) {
        let now = client.now;
        match client.poll(&mut self.call) {
            Some(Ok(Seeds { seeds })) => {
                _ = player.edit_account(|it| it.add_seeds(seeds, now.timestamp))
            }
            Some(Err(failure)) if failure.is_final() => {
                self.not_before = now.elapsed + AFTER_REFUSAL
            }
            _ => {}
        }
        let is_short = player.account().is_some_and(|it| it.seeds.get().len() < SEEDS_IN_HAND);
        if is_short && self.call.is_none() && client.is_due(self.not_before) {
            self.call = Some(client.send(Method::Post, "seeds", String::new()));
            self.not_before = now.elapsed + PACE;
        }
    }
}
