//! Replays the games that players send, on a bounded share of the cores.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{Arc, PoisonError, Weak},
    thread,
};

use tokio::sync::{Mutex, Semaphore};
use twenty48_core::Game;
use twenty48_protocol::{Directions, refusals};

use super::error::{Error, Result, misuse};

pub(super) struct Referee {
    /// Half of the cores, which leaves the rest to everything else.
    cores: Arc<Semaphore>,
    /// An account's games wait for each other, so that it has only one place in the queue for a core.
    accounts: std::sync::Mutex<HashMap<i64, Weak<Mutex<()>>>>,
}

impl Default for Referee {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { cores: Semaphore::new((cores / 2).max(1)).into(), accounts: Default::default() }
    }
}

impl Referee {
    /// Plays a game from its opening, off the async threads.
    pub(super) async fn replay(
        &self,
        account: i64,
        opening: Game,
        directions: &Directions,
        most_moves: u64,
    ) -> Result<Game> {
        if directions.count() > most_moves {
            return Err(Error::too_large(refusals::too_many_moves(most_moves)));
        }
        let directions = directions.clone();
        let game = self.in_turn(account, move || directions.play(opening)).await?;
        game.map_err(|bad_move| Error::invalid(misuse("bad_move", bad_move)))
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        account: i64,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.queue_of(account).lock_owned().await;
        let core = Arc::clone(&self.cores).acquire_owned().await.map_err(Error::internal)?;
        let work = move || {
            // Both last as long as the work, even if the request is given up.
            let _held = (turn, core);
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(Error::internal)
    }

    fn queue_of(&self, account: i64) -> Arc<Mutex<()>> {
        let mut accounts = self.accounts.lock().unwrap_or_else(PoisonError::into_inner);
        accounts.retain(|_, queue| queue.strong_count() > 0);
        let queue = accounts.get(&account).and_then(Weak::upgrade).unwrap_or_default();
        accounts.insert(account, Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn another_account_waits_for_one_game_of_a_busy_one_and_not_for_all() {
        let referee = Referee { cores: Semaphore::new(1).into(), ..Referee::default() };
        let ((release, released), (finish, finished)) = (mpsc::channel(), mpsc::channel());
        let game_of = |account| {
            let finish = finish.clone();
            referee.in_turn(account, move || finish.send(account).unwrap())
        };
        let running = referee.in_turn(1, move || released.recv().unwrap());
        let all_have_come = async { release.send(()).unwrap() };
        _ = tokio::join!(biased; running, game_of(1), game_of(1), game_of(2), all_have_come);
        assert_eq!(Vec::from_iter(finished.try_iter()), [2, 1, 1]);
    }
}
