//! Online play, as a state machine: [`Online::step`] takes an input and returns effects. It opens
//! no socket, and sends nothing until the player has picked a server.
//!
//! What a player owes the server is saved with that player, and is sent until it has arrived.

mod client;
mod cloud;
mod effect;
mod invitation;
mod listings;
mod lost_results;
mod matches;
mod requests;
mod results;
mod seeds;

use std::{collections::BTreeMap, time::Duration};

use twenty48_save::player::Account;

pub(crate) use client::Connection;
pub(crate) use effect::{Answer, BoardView, CallId, OnlineEffect};
pub(crate) use listings::{Listing, Listings};
pub(crate) use requests::OnlineAction;

use twenty48_core::{Game, MatchCode};
use twenty48_protocol::{Address, Invitation, Match};
use twenty48_save::player::{Device, GameId, PendingMatch, Player, PlayerId, SignIn};

use crate::{
    platform::{HttpReply, Now},
    text::Text,
};
use client::{Calls, Client, Failure};
use cloud::CloudSync;
use invitation::Joining;
use lost_results::LostResults;
use matches::MatchSync;
use requests::{Completion, UserRequest};
use results::ResultSync;
use seeds::SeedSync;

pub(crate) enum Input {
    /// Time has passed, or a game has changed.
    Tick,
    Action(OnlineAction),
    /// `None` if no reply will come.
    Reply(CallId, Option<HttpReply>),
    /// The save has all that the device has.
    Saved,
    /// The window has come to the front or gone away, so nothing waits for its usual turn.
    Hurry,
    /// The window is closing, so what is left is written at once.
    Closing,
}

/// All that is under way for one sign-in. Dropping it drops the replies that are still to come.
struct AccountSync {
    server: Address,
    token: String,
    seeds: SeedSync,
    results: ResultSync,
    lost_results: LostResults,
    matches: MatchSync,
    joining: Joining,
    cloud: CloudSync,
}

impl AccountSync {
    fn new(account: &Account, token: String) -> Self {
        let (seeds, results, lost_results, matches, joining) = Default::default();
        let (server, cloud) = (account.server.clone(), CloudSync::new(account));
        Self { server, token, seeds, results, lost_results, matches, joining, cloud }
    }

    /// `board` is `None` for a player who isn't playing. Only what they owe is sent.
    fn step(
        &mut self,
        client: &mut Client<'_>,
        player: &mut Player,
        board: Option<&BoardView<'_>>,
    ) {
        self.results.step(client, player, board);
        self.matches.step(client, player, board);
        self.cloud.step(client, player, board.map(|board| board.at.id));
        self.lost_results.step(client, player, self.cloud.is_caught_up());
        if let Some(board) = board {
            self.seeds.step(client, player);
            if let Some(joined) = self.joining.step(client, player, board.game) {
                self.enter_match(joined, client, player);
            }
        } else {
            (self.seeds, self.joining) = Default::default();
        }
    }

    fn enter_match(
        &mut self,
        joined: Result<Match, Failure>,
        client: &mut Client<'_>,
        player: &mut Player,
    ) {
        let game = joined.and_then(|it| self.matches.enter(it, player, client.now.timestamp));
        let answer = game.map(|game| client.emit(OnlineEffect::Open(game))).map(|()| Answer::Done);
        client.emit(OnlineEffect::Answered(answer.map_err(|failure| failure.message)));
    }
}

/// Whose view of which server the lists and the request are.
type Viewer = (PlayerId, Option<Address>, Option<String>);

#[derive(Default)]
pub(crate) struct Online {
    calls: Calls,
    accounts: BTreeMap<PlayerId, AccountSync>,
    viewer: Viewer,
    request: Option<UserRequest>,
    listings: Listings,
    /// The last match that the player was asked to sign in for.
    announced: Option<MatchCode>,
}

impl Online {
    pub(crate) fn step(
        &mut self,
        input: Input,
        device: &mut Device,
        board: &BoardView<'_>,
        now: Now,
    ) -> Vec<OnlineEffect> {
        self.calls.begin_step(
            board.game.phase().is_running_contest() || board.game.match_code().is_some(),
        );
        self.follow_sign_ins(device, now);
        let current = device.player_id();
        match input {
            Input::Tick => {}
            Input::Action(action) => self.act(action, device, board, now),
            Input::Reply(call, reply) => self.calls.receive(call, reply),
            Input::Saved => {
                for (&id, account) in &self.accounts {
                    if let Some(player) = device.get_mut(id) {
                        account.cloud.note_saved(player);
                    }
                }
            }
            Input::Hurry => self.hurry(now),
            Input::Closing => self.accounts.values_mut().for_each(|it| it.cloud.hurry_writing()),
        }
        self.step_request(device, now);
        self.follow_sign_ins(device, now);
        // After a change of player, the board is still the last one's.
        if device.player_id() == current {
            self.step_accounts(device, board, now);
            self.step_lists(device, now);
            self.announce_invitation(device.player(), now);
        }
        if device.player_id() != current || self.follow_sign_ins(device, now) {
            self.calls.step_again_at(now.elapsed);
        }
        self.calls.end_step()
    }

    /// When there is something to do, if no reply and no action comes first.
    pub(crate) const fn next_step(&self) -> Option<Duration> {
        self.calls.next_step()
    }

    /// Drops what was under way for sign-ins that have ended. Returns whether the current player's
    /// has changed.
    fn follow_sign_ins(&mut self, device: &Device, now: Now) -> bool {
        let token = |id| device.get(id)?.signed_in()?.token();
        for (id, ended) in self.accounts.extract_if(.., |&id, sync| token(id) != Some(&sync.token))
        {
            // A player who is removed from the device is signed out.
            if device.get(id).is_none() {
                self.calls.client(&ended.server, Some(&ended.token), now).end_session();
            }
        }
        for (id, player) in device.players() {
            let Some((account, token)) = player.signed_in().zip(token(id)) else {
                continue;
            };
            self.accounts.entry(id).or_insert_with(|| AccountSync::new(account, token.into()));
        }
        let viewer = (device.player_id(), device.server(), token(device.player_id()));
        if viewer == (self.viewer.0, self.viewer.1.as_ref(), self.viewer.2.as_deref()) {
            return false;
        }
        self.viewer = (viewer.0, viewer.1.cloned(), viewer.2.map(Into::into));
        self.listings.reload();
        if self.request.take_if(|request| request.needs_sign_in()).is_some() {
            self.calls.emit(OnlineEffect::Answered(Err(Text::SignInEnded)));
        }
        true
    }

    fn act(&mut self, action: OnlineAction, device: &mut Device, board: &BoardView<'_>, now: Now) {
        match action {
            OnlineAction::LeaveServer => self.pick_server(None, device, now),
            OnlineAction::SignOut => self.sign_out(device, now),
            OnlineAction::Retry => {
                self.calls.retry_now();
                self.listings.reload();
                self.hurry(now);
            }
            OnlineAction::List(listing) => self.listings.choose(listing),
            OnlineAction::NextPage => self.listings.next_page(),
            OnlineAction::PreviousPage => self.listings.previous_page(),
            OnlineAction::ListMatches => self.listings.list_matches(),
            OnlineAction::Join(Invitation { code, server }) => {
                self.announced = None;
                self.accounts.values_mut().for_each(|account| account.joining = Joining::default());
                device
                    .player_mut()
                    .set_invitation(Some(PendingMatch { code, server }), now.timestamp);
            }
            OnlineAction::Decline => device.player_mut().set_invitation(None, now.timestamp),
            action => {
                let (server, token) = match &action {
                    OnlineAction::PickServer(server) => (Some(server), None),
                    _ => (self.viewer.1.as_ref(), self.viewer.2.as_deref()),
                };
                self.request = server.and_then(|server| {
                    UserRequest::send(
                        &action,
                        board.game.match_code(),
                        &mut self.calls.client(server, token, now),
                    )
                });
            }
        }
    }

    fn hurry(&mut self, now: Now) {
        for account in self.accounts.values_mut() {
            account.cloud.hurry_reading();
            account.cloud.hurry_writing();
            account.matches.hurry(now.elapsed);
        }
    }

    fn pick_server(&mut self, server: Option<Address>, device: &mut Device, now: Now) {
        if device.server() != server.as_ref() {
            // The match may be what the player is changing servers for.
            let invitation = device.player().invitation(now.timestamp).cloned();
            self.sign_out(device, now);
            if invitation.is_some() {
                device.player_mut().set_invitation(invitation, now.timestamp);
            }
        }
        device.pick_server(server, now.timestamp);
    }

    /// A guest takes over, so that the next person's games don't go to the account. Offline, the token
    /// is only forgotten here, and expires on the server in its time.
    fn sign_out(&mut self, device: &mut Device, now: Now) {
        if let Some(account) = device.player().signed_in() {
            self.calls.client(&account.server, account.token(), now).end_session();
            device.player_mut().edit_account(|account| account.end_sign_in(SignIn::SignedOut));
            device.switch_to_guest(now.timestamp);
        }
    }

    fn step_request(&mut self, device: &mut Device, now: Now) {
        let Some(request) = &self.request else { return };
        let mut client = self.calls.client(&request.server, None, now);
        let Some(done) = request.poll(&mut client, device) else { return };
        let (server, has_expired) = (request.server.clone(), client.has_expired);
        self.request = None;
        match (done, self.accounts.get_mut(&self.viewer.0)) {
            (Ok(Completion::Match(joined)), Some(account)) => {
                account.enter_match(Ok(joined), &mut client, device.player_mut())
            }
            (Ok(Completion::Match(_)), None) => {}
            (Ok(Completion::ServerFound), _) => {
                self.pick_server(Some(server), device, now);
                self.calls.emit(OnlineEffect::Answered(Ok(Answer::Connected)));
            }
            (Ok(Completion::Answer(answer)), _) => client.emit(OnlineEffect::Answered(Ok(answer))),
            (Err(failure), _) => client.emit(OnlineEffect::Answered(Err(failure.message))),
        }
        if has_expired {
            self.expire(self.viewer.0, device);
        }
    }

    fn step_accounts(&mut self, device: &mut Device, board: &BoardView<'_>, now: Now) {
        let mut expired = Vec::new();
        for (&id, sync) in &mut self.accounts {
            let Some(player) = device.get_mut(id) else { continue };
            let Some(account) = player.signed_in() else { continue };
            let mut client = self.calls.client(&account.server, account.token(), now);
            sync.step(&mut client, player, Some(board).filter(|_| id == self.viewer.0));
            if client.has_expired {
                expired.push(id);
            }
        }
        expired.into_iter().for_each(|id| self.expire(id, device));
    }

    fn step_lists(&mut self, device: &mut Device, now: Now) {
        let (id, Some(server), token) = &self.viewer else { return };
        let mut client = self.calls.client(server, token.as_deref(), now);
        self.listings.step(&mut client, token.is_some());
        if client.has_expired {
            self.expire(*id, device);
        }
    }

    fn expire(&mut self, id: PlayerId, device: &mut Device) {
        let Some(player) = device.get_mut(id).filter(|it| it.signed_in().is_some()) else { return };
        player.edit_account(|account| account.end_sign_in(SignIn::Expired));
        if id == self.viewer.0 {
            self.calls.emit(OnlineEffect::Expired);
        }
    }

    fn announce_invitation(&mut self, player: &Player, now: Now) {
        let waiting = player.invitation(now.timestamp).map(|invitation| invitation.code);
        let needs_sign_in =
            waiting.filter(|_| invitation::joinable(player, now.timestamp).is_none());
        if std::mem::replace(&mut self.announced, needs_sign_in) != needs_sign_in
            && needs_sign_in.is_some()
        {
            self.calls.emit(OnlineEffect::Invited);
        }
    }

    pub(crate) fn allows(&self, action: &OnlineAction, device: &Device, game: &Game) -> bool {
        use OnlineAction::*;
        let (has_server, is_signed_in) =
            (device.server().is_some(), device.player().signed_in().is_some());
        match action {
            LeaveServer | Retry | List(_) => has_server,
            SignOut | ListMatches => is_signed_in,
            Join(_) | Decline => true,
            NextPage => self.listings.next_cursor().is_some(),
            PreviousPage => self.listings.has_earlier_page(),
            _ if self.is_awaiting_answer() => false,
            PickServer(_) => true,
            Register(_) | SignIn(_) => has_server && !is_signed_in,
            Watch(_) => has_server,
            ChangePassword(_) | ExportAccount | DeleteAccount(_) | CreateMatch(_) => is_signed_in,
            Rematch => self.standings(game).and_then(Match::own_seat).is_some_and(|it| it.finished),
        }
    }

    fn current(&self) -> Option<&AccountSync> {
        self.accounts.get(&self.viewer.0)
    }

    pub(crate) fn is_awaiting_answer(&self) -> bool {
        self.request.is_some() || self.current().is_some_and(|account| account.joining.is_busy())
    }

    pub(crate) fn connection(&self) -> &Connection {
        self.viewer.1.as_ref().map_or(&Connection::Untried, |it| self.calls.connection(it))
    }

    pub(crate) const fn listings(&self) -> &Listings {
        &self.listings
    }

    /// Of the match that `game` is part of, as the server last gave them.
    pub(crate) fn standings(&self, game: &Game) -> Option<&Match> {
        self.current()?.matches.standings(game)
    }

    /// Where a game has just put the player.
    pub(crate) fn rank(&self, game: GameId) -> Option<u64> {
        self.current()?.results.rank(game)
    }

    /// Why the cloud save isn't being kept up, though the server answers.
    pub(crate) fn cloud_problem(&self) -> Option<&Text> {
        self.current()?.cloud.problem()
    }

    /// Whether the cloud save has refused what it still lacks.
    pub(crate) fn is_cloud_full(&self) -> bool {
        self.current().is_some_and(|account| account.cloud.is_full())
    }

    pub(crate) fn is_cloud_up_to_date(&self, player: &Player) -> bool {
        self.current().is_some_and(|account| account.cloud.is_up_to_date(player))
    }

    /// Whether a server lacks something that it can be expected to take soon.
    pub(crate) fn is_sending(&self, device: &Device) -> bool {
        self.accounts.iter().any(|(&id, sync)| {
            let Some((player, account)) = device.get(id).and_then(|it| Some((it, it.signed_in()?)))
            else {
                return false;
            };
            let has_items =
                player.collection.unsynced().next().is_some() && sync.cloud.problem().is_none();
            let has_results =
                player.unsent_results().next().is_some() || !account.unreported.is_empty();
            (has_items || has_results)
                && !matches!(self.calls.connection(&account.server), Connection::Down(_))
        })
    }
}
