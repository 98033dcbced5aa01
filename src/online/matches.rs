//! A player's matches: reporting their moves, and fetching the standings of the one on the board.

use std::time::Duration;

use twenty48_core::{Contest, Game, Timestamp};
use twenty48_protocol::{Directions, Match, MatchProgress};
use twenty48_save::player::{GameId, GameRef, Player, Version, match_id};

use super::{
    BoardView, OnlineEffect,
    client::{AFTER_REFUSAL, Client, Failure, FailureKind, PendingCall, json},
};
use crate::{platform::Method, text::Text};

/// A move reaches a friend after one report and one poll, which together stay within a second.
const PACE: Duration = Duration::from_millis(450);
/// An idle match is polled less often: at this fraction of the time for which it has been idle.
const IDLE_FRACTION: u32 = 120;
const SLOWEST_PACE: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct MatchSync {
    call: Option<PendingCall>,
    /// The game that was last asked about, and when.
    last: Option<(GameId, Duration)>,
    /// Since anyone moved, or the window came to the front.
    idle_since: Duration,
    standings: Option<Match>,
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

/// Keeps the player's game if it is ahead of the server's, and otherwise makes it that one.
fn reconcile(
    id: GameId,
    standings: &Match,
    player: &mut Player,
    now: Timestamp,
) -> Result<(), Failure> {
    let mut theirs = Version::new(game_of(standings)?.transcript(), now, None);
    let versions = |player: &Player| {
        player.collection.library().record(id).map(|it| it.versions().to_vec()).unwrap_or_default()
    };
    // If two devices made different moves, those that reached the server first count.
    while let Some(version) =
        versions(player).iter().position(|it| it.game.first_difference(&theirs.game).is_some())
    {
        player.collection.delete(GameRef { id, version });
    }
    let Some(Version { game: ours, .. }) = versions(player).into_iter().next() else {
        player.collection.put(id, theirs);
        player.set_unreported(id, false);
        return Ok(());
    };
    let is_open = theirs.game.phase().has_move_left();
    let is_level = ours.now == theirs.game.now && ours.phase().has_move_left() == is_open;
    let is_ahead = !is_level && is_open && ours.includes(&theirs.game);
    if !is_level && !is_ahead {
        theirs.game.fill_from(&ours);
        player.collection.update(id.into(), theirs);
    }
    player.set_unreported(id, is_ahead);
    Ok(())
}

impl MatchSync {
    pub(super) fn standings(&self, game: &Game) -> Option<&Match> {
        self.standings.as_ref().filter(|it| Some(it.code) == game.match_code())
    }

    pub(super) fn hurry(&mut self, now: Duration) {
        self.idle_since = now;
        self.last.take_if(|_| self.call.is_none());
    }

    /// For a match that the player has just created or joined. Returns their game in it.
    pub(super) fn enter(
        &mut self,
        standings: Match,
        player: &mut Player,
        now: Timestamp,
    ) -> Result<GameId, Failure> {
        let id = match_id(standings.seed, player.account().ok_or_else(Failure::foreign)?.id);
        reconcile(id, &standings, player, now)?;
        self.standings = Some(standings);
        Ok(id)
    }

    pub(super) fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        board: Option<&BoardView<'_>>,
    ) {
        let board = board.filter(|board| player.is_own_match(board.at.id, board.game));
        if let (Some(outcome), Some((id, _))) = (client.poll(&mut self.call), self.last) {
            self.read_standings(id, outcome, client, player, board);
        }
        let Some(unreported) = player.account().map(|account| &account.unreported) else { return };
        let on_board = board.map(|board| board.at);
        if let (Some(board), Some(standings)) = (board, &mut self.standings)
            && unreported.contains(&board.at.id)
            && Some(standings.code) == board.game.match_code()
        {
            standings.follow(board.game);
            self.idle_since = client.now.elapsed;
        }
        // A match that was left with moves unreported comes before the one on the board.
        let left = unreported
            .iter()
            .map(|&id| GameRef::from(id))
            .find(|it| on_board.is_none_or(|board| board.id != it.id));
        let is_wanted = board.is_some_and(|it| it.is_showing || unreported.contains(&it.at.id));
        if let Some(game) = left.or(on_board.filter(|_| is_wanted))
            && self.call.is_none()
            && client.is_due(self.next_poll(game.id))
        {
            self.send(game, unreported.contains(&game.id), client, player);
        }
    }

    fn next_poll(&self, id: GameId) -> Duration {
        self.last.filter(|&(last, _)| last == id).map_or(Duration::ZERO, |(_, asked)| {
            asked
                + (asked.saturating_sub(self.idle_since) / IDLE_FRACTION).clamp(PACE, SLOWEST_PACE)
        })
    }

    fn send(
        &mut self,
        at: GameRef,
        has_new_moves: bool,
        client: &mut Client<'_>,
        player: &mut Player,
    ) {
        let Some((code, game)) =
            player.collection.open(at, None).and_then(|it| Some((it.match_code()?, it)))
        else {
            return player.set_unreported(at.id, false);
        };
        let progress = MatchProgress {
            directions: Directions::of(&game),
            stop: !game.phase().has_move_left(),
        };
        self.call = Some(match has_new_moves {
            true => client.send(Method::Put, &format!("matches/{code}/progress"), json(&progress)),
            false => client.send(Method::Get, &format!("matches/{code}"), String::new()),
        });
        self.last = Some((at.id, client.now.elapsed));
    }

    fn read_standings(
        &mut self,
        id: GameId,
        outcome: Result<Match, Failure>,
        client: &mut Client<'_>,
        player: &mut Player,
        board: Option<&BoardView<'_>>,
    ) {
        if player.collection.library().latest(id).is_none() {
            return player.set_unreported(id, false);
        }
        let now = client.now;
        match outcome.and_then(|it| reconcile(id, &it, player, now.timestamp).map(|()| it)) {
            Ok(standings) if board.is_some_and(|board| board.at.id == id) => {
                let before = self.standings.take().filter(|it| it.code == standings.code);
                if before.as_ref() != Some(&standings) {
                    self.idle_since = now.elapsed;
                }
                let news = before.and_then(|before| describe_change(&before, &standings));
                news.into_iter().for_each(|text| client.emit(OnlineEffect::Confirm(text)));
                self.standings = Some(standings);
            }
            Err(failure) if failure.is_final() => {
                player.set_unreported(id, false);
                // After a conflict, the next poll brings the moves that count.
                if failure.cause != FailureKind::Conflict {
                    self.last = Some((id, now.elapsed + AFTER_REFUSAL));
                }
                client.emit(OnlineEffect::Confirm(failure.message));
            }
            _ => {}
        }
    }
}

fn describe_change(before: &Match, now: &Match) -> Option<Text> {
    let is_new = |name: &String| before.players.iter().all(|seat| seat.name != *name);
    Some(match now.players.iter().find(|seat| is_new(&seat.name)) {
        Some(seat) => Text::FriendJoined { name: seat.name.clone().into() },
        None if now.rematch != before.rematch => Text::RematchOffered,
        None if now.over && !before.over => Text::EveryoneFinished,
        None => return None,
    })
}
