//! As much of a server as accounts, results and the cloud save need, with one fixed leaderboard
//! and match. It answers at once, so a test that uses it runs the same way every time.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::json;
use twenty48_core::Timestamp;
use twenty48_protocol as api;
use twenty48_protocol::{Credentials, SaveChanges, SaveWrite, Submission};

use super::*;
use crate::{
    online::OnlineAction,
    platform::{HttpReply, HttpRequest, Method, Transport},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Link {
    #[default]
    Up,
    Down,
    /// Requests are carried out, but their replies are lost.
    OneWay,
}

#[derive(Clone, Default)]
pub(super) struct Account {
    pub(super) name: String,
    revision: u64,
    /// Each with the revision that wrote it.
    pub(super) items: BTreeMap<String, (u64, Option<String>)>,
    pub(super) results: Vec<Submission>,
    /// The seeds of the results that were removed.
    pub(super) removed: BTreeSet<u64>,
    /// The bytes that the cloud save may hold.
    pub(super) quota: Option<usize>,
    pub(super) bytes_received: usize,
}

impl Account {
    pub(super) fn bytes(&self) -> usize {
        self.items.values().flat_map(|(_, text)| text).map(String::len).sum()
    }

    pub(super) fn write(&mut self, items: impl IntoIterator<Item = (String, Option<String>)>) {
        self.revision += 1;
        self.items.extend(items.into_iter().map(|(key, value)| (key, (self.revision, value))));
    }
}

#[derive(Default)]
pub(super) struct State {
    pub(super) link: Link,
    /// Without a clock, the server doesn't tell the time.
    pub(super) clock: Option<Rc<Cell<Duration>>>,
    accounts: Vec<Account>,
    tokens: BTreeMap<String, usize>,
    counter: u64,
}

#[derive(Clone, Default)]
pub(super) struct FakeServer(pub(super) Rc<RefCell<State>>);

fn ok(body: impl Serialize) -> (u16, String) {
    (200, serde_json::to_string(&body).unwrap())
}

fn problem(status: u16, message: &str) -> (u16, String) {
    (status, json!({ "error": "", "message": message }).to_string())
}

fn leaderboard() -> api::LeaderboardPage {
    let entry = |rank, name: &str, score| api::LeaderboardEntry {
        rank,
        name: name.into(),
        score,
        result: rank,
    };
    let entries = vec![entry(1, "Bob", 172_404), entry(2, "Wolfeschlegelsteinhausen", 80_516)];
    api::LeaderboardPage {
        players: 40,
        entries,
        own: Some(entry(17, "Ann", 20_312)),
        next: Some("2".into()),
    }
}

fn a_match() -> serde_json::Value {
    let seat = |name, score| {
        json!({ "rank": 1, "name": name, "you": name == "Ann", "score": score, "moves": score / 9,
                "finished": false, "position": null })
    };
    json!({ "code": "K7QM-2XWD", "size": "4x4", "moves": 100, "seed": 7, "closes_at": u64::MAX / 2,
            "over": false, "players": [seat("Bob", 612), seat("Ann", 0)], "directions": "", "rematch": null })
}

impl State {
    /// Anyone who signs in has an account.
    fn index(&mut self, name: &str) -> usize {
        self.accounts.iter().position(|it| it.name == name).unwrap_or_else(|| {
            self.accounts.push(Account { name: name.into(), ..Account::default() });
            self.accounts.len() - 1
        })
    }

    pub(super) fn account(&mut self, name: &str) -> &mut Account {
        let index = self.index(name);
        &mut self.accounts[index]
    }

    /// Ends every sign-in, as a change of password does.
    pub(super) fn expire(&mut self, name: &str) {
        let index = self.index(name);
        self.tokens.retain(|_, account| *account != index);
    }

    fn answer(&mut self, HttpRequest { method, url, headers, body }: HttpRequest) -> (u16, String) {
        self.counter += 10;
        let now = self.clock.as_ref().map(|it| Timestamp(it.get().as_millis() as u64));
        let path = url.rsplit('/').next().unwrap();
        let (path, since) = path.split_once("?since=").unwrap_or((path, "0"));
        let token = headers.iter().find_map(|(_, value)| value.strip_prefix("Bearer "));
        let account = token.and_then(|it| self.tokens.get(it)).map(|&it| &mut self.accounts[it]);
        match (method, path, account) {
            (_, "healthz", _) => ok(json!({ "twenty48": "" })),
            (_, "sessions", _) => {
                let Credentials { name, .. } = serde_json::from_str(&body).unwrap();
                let (account, token) = (self.index(&name), self.counter.to_string());
                self.tokens.insert(token.clone(), account);
                ok(
                    json!({ "account": account, "name": name, "token": token, "expires_at": 0, "created_at": 0 }),
                )
            }
            (_, _, None) => problem(401, "You are signed out."),
            (Method::Delete, "current", _) => {
                self.tokens.remove(token.unwrap());
                (204, String::new())
            }
            _ if url.contains("/leaderboards/") => ok(leaderboard()),
            (Method::Get, "matches", _) => ok([a_match()]),
            _ if url.contains("/matches") => ok(a_match()),
            (_, "seeds", _) => {
                ok(json!({ "seeds": Vec::from_iter(self.counter..self.counter + 10) }))
            }
            (Method::Get, "results", Some(Account { results, removed, .. })) => {
                let seeds =
                    results.iter().filter_map(|it| it.seed.or(it.date.map(|date| date.0.seed())));
                ok(api::UsedSeeds { entered: seeds.collect(), removed: removed.clone() })
            }
            (_, "results", Some(account)) => {
                let result: Submission = serde_json::from_str(&body).unwrap();
                match account
                    .results
                    .iter()
                    .find(|it| (it.seed, it.date) == (result.seed, result.date))
                {
                    Some(earlier) if *earlier != result => {
                        return problem(409, "That seed has a result.");
                    }
                    Some(_) => {}
                    None => account.results.push(result),
                }
                ok(json!({ "result": 1, "score": 1, "best": true, "rank": 1, "players": 1 }))
            }
            (Method::Get, "save", Some(Account { revision, items, .. })) => {
                let later =
                    items.iter().filter(|(_, (written, _))| *written > since.parse().unwrap());
                let mut later = Vec::from_iter(later);
                later.sort_by_key(|(_, (written, _))| *written);
                let items = later.into_iter().map(|(key, (_, value))| api::SaveItem {
                    key: key.clone(),
                    value: value.clone(),
                });
                ok(SaveChanges { revision: *revision, more: false, now, items: items.collect() })
            }
            (Method::Put, "save", Some(account)) => {
                let SaveWrite { revision, items } = serde_json::from_str(&body).unwrap();
                if revision != account.revision {
                    return problem(409, "Another device has saved since.");
                }
                assert!(body.len() <= api::MAX_BODY_BYTES && items.len() <= SaveWrite::MAX_ITEMS);
                let mut after = account.clone();
                after.write(items.into_iter().map(|item| (item.key, item.value)));
                after.bytes_received += body.len();
                if account.quota.is_some_and(|quota| after.bytes() > quota.max(account.bytes())) {
                    return problem(413, "Your cloud save is full.");
                }
                *account = after;
                ok(json!({ "revision": account.revision }))
            }
            _ => problem(404, "There is no such route."),
        }
    }
}

impl FakeServer {
    pub(super) fn transport(&self) -> Transport {
        let state = self.0.clone();
        Box::new(move |request, on_reply| {
            let link = state.borrow().link;
            let answer = (link != Link::Down).then(|| state.borrow_mut().answer(request));
            on_reply(
                answer
                    .filter(|_| link == Link::Up)
                    .map(|(status, body)| HttpReply { status, body }),
            );
        })
    }

    pub(super) fn set_link(&self, link: Link) {
        self.0.borrow_mut().link = link;
    }

    /// A machine that reaches this server.
    pub(super) fn machine(&self) -> Machine {
        Machine { server: Some(self.clone()), ..Machine::new() }
    }
}

impl Machine {
    /// Gives a window the time to exchange everything with the save and a server that answers.
    pub(super) fn settle(&self, app: &mut App) {
        app.handle(OnlineAction::Retry);
        for _ in 0..6 {
            self.wait(SECOND);
            focus(app);
        }
    }

    /// Signs out first. A guest's games stay with the guest.
    pub(crate) fn sign_in(&self, app: &mut App, name: &str) {
        let credentials = Credentials { name: name.into(), password: String::new() };
        let server = "example.org".parse().unwrap();
        for action in [
            OnlineAction::SignOut,
            OnlineAction::PickServer(server),
            OnlineAction::SignIn(credentials),
        ] {
            app.handle(action);
            app.tick();
        }
        self.settle(app);
    }
}
