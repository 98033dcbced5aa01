//! The application against the real server, which runs in this process.

mod accounts;
mod cloud;
mod matches;
mod ranked;

use std::time::{SystemTime, UNIX_EPOCH};

use twenty48_protocol::{Address, Credentials};
use twenty48_server::InProcess;

use super::*;
use crate::{
    online::{Answer, Connection, Listing, OnlineAction},
    players::PlayerAction,
};

pub(crate) struct Server {
    running: Option<InProcess>,
    listen: String,
    folder: tempfile::TempDir,
}

impl Server {
    pub(crate) fn start() -> Self {
        // Linux has all of 127/8, so no other test can take the port while this server is stopped.
        let [a, b] = rand::random::<[u8; 2]>().map(|it| it.clamp(1, 254));
        let host =
            if cfg!(target_os = "linux") { format!("127.0.{a}.{b}") } else { "127.0.0.1".into() };
        let mut server =
            Self { running: None, listen: host + ":0", folder: tempfile::tempdir().unwrap() };
        server.resume();
        server
    }

    fn stop(&mut self) {
        self.running = None;
    }

    fn resume(&mut self) {
        let database = format!("sqlite://{}", self.folder.path().join("test.db").display());
        let running = InProcess::start(&self.listen, &database);
        (self.listen, self.running) = (running.address.to_string(), Some(running));
    }

    pub(crate) fn address(&self) -> Address {
        self.listen.parse().unwrap()
    }
}

/// A machine whose date is the server's, and its window.
pub(crate) struct Device {
    machine: Machine,
    pub(crate) app: App,
}

impl Device {
    fn new() -> Self {
        let machine = Machine::new();
        machine.wait(SystemTime::now().duration_since(UNIX_EPOCH).unwrap());
        Self { app: machine.open(Opening::LastGame), machine }
    }

    /// Registers, or signs in if the name is taken.
    pub(crate) fn of(name: &str, server: &Server) -> Self {
        let mut device = Self::new();
        device.sign_in(name, server);
        device
    }

    fn sign_in(&mut self, name: &str, server: &Server) {
        self.ask(OnlineAction::PickServer(server.address())).unwrap();
        let credentials = Credentials { name: name.into(), password: "correct horse".into() };
        let registered = self.ask(OnlineAction::Register(credentials.clone()));
        registered.or_else(|_| self.ask(OnlineAction::SignIn(credentials))).unwrap();
        self.app.handle(PlayerAction::BringGames(true));
        self.until(|app| !app.player().signed_in().unwrap().seeds.get().is_empty());
        self.sync();
    }

    pub(crate) fn ask(&mut self, action: OnlineAction) -> Result<Answer, String> {
        self.app.take_events();
        self.app.handle(action);
        self.until(|app| !app.online().is_awaiting_answer());
        let answer = |event| if let Event::Answered(answer) = event { Some(answer) } else { None };
        self.app.take_events().into_iter().find_map(answer).unwrap().map_err(String::from)
    }

    pub(crate) fn until(&mut self, done: impl Fn(&App) -> bool) {
        self.machine.run_until(&mut self.app, done);
    }

    /// Until the server has all that is here, and this has all that is there.
    fn sync(&mut self) {
        self.app.exchange_changes();
        self.until(|app| {
            app.online().is_cloud_up_to_date(app.player()) && !app.online().is_sending(app.device())
        });
        let Some(revision) = self.latest_revision() else { return };
        self.until(|app| {
            app.player().signed_in().unwrap().cloud.revision >= revision
                && app.online().is_cloud_up_to_date(app.player())
        });
    }

    fn latest_revision(&self) -> Option<u64> {
        let url = format!("{}/api/v1/save?since={}", self.app.device().server()?, u64::MAX);
        let bearer = format!("Bearer {}", self.app.player().signed_in()?.token()?);
        let reply = ureq::get(url).header("Authorization", bearer).call().unwrap();
        let changes: twenty48_protocol::SaveChanges =
            serde_json::from_reader(reply.into_body().into_reader()).unwrap();
        Some(changes.revision)
    }

    /// Waits for a failure, or a request that is under way might reach the server as it resumes.
    fn go_offline(&mut self) {
        self.app.exchange_changes();
        self.until(|app| matches!(app.online().connection(), Connection::Down(_)));
    }

    pub(crate) fn play(&mut self, moves: u64) {
        self.machine.play(&mut self.app, moves);
    }

    fn restart(&mut self) {
        self.machine.restart(&mut self.app);
    }

    fn is_told(&mut self, text: &str) {
        self.until(|app| app.notice_text().is_some_and(|notice| notice.contains(text)));
    }
}

#[test]
fn failures_are_in_plain_words_and_a_token_leaves_in_no_file() {
    let (mut server, mut ann) = (Server::start(), Device::new());
    let elsewhere = format!("{}/elsewhere", server.address()).parse().unwrap();
    assert!(ann.ask(OnlineAction::PickServer(elsewhere)).is_err());
    server.stop();
    assert_eq!(
        ann.ask(OnlineAction::PickServer(server.address())),
        Err("The server can't be reached.".into())
    );
    assert_eq!((ann.app.device().server(), ann.app.online().next_step()), (None, None));

    server.resume();
    ann.sign_in("Ann", &server);
    let token = ann.app.player().signed_in().unwrap().token().unwrap().to_owned();
    let (_, backup) = ann.app.export(Export::Backup).unwrap();
    let Ok(Answer::Export(export)) = ann.ask(OnlineAction::ExportAccount) else { panic!() };
    assert!(
        export.contains("\"Ann\"") && !(export + str::from_utf8(&backup).unwrap()).contains(&token)
    );

    let wrong = twenty48_protocol::Confirmation { password: "not this one".into() };
    assert_eq!(ann.ask(OnlineAction::DeleteAccount(wrong)), Err("The password is wrong.".into()));
    ann.app.handle(OnlineAction::LeaveServer);
    ann.restart();
    assert_eq!((ann.app.device().server(), ann.app.player().signed_in()), (None, None));
}
