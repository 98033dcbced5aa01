//! Servers on a database of their own, and clients for them.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use ureq::{
    Agent, Body,
    http::{Request, Response},
};

pub(crate) const PASSWORD: &str = "correct horse";

pub(crate) struct Instance {
    pub process: Child,
    url: String,
}

impl Drop for Instance {
    /// As `kill -9` does.
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub(crate) struct Cluster {
    pub instances: Vec<Instance>,
    database: String,
    flags: Vec<String>,
    turn: AtomicUsize,
    agent: Agent,
    pub folder: tempfile::TempDir,
}

pub(crate) fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_twenty48-server"))
}

/// The first column of each row that `sql` gives.
fn run_sql(url: &str, sql: &str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    })
}

impl Cluster {
    pub(crate) fn new() -> Self {
        Self::with_flags(&[])
    }

    pub(crate) fn with_flags(flags: &[&str]) -> Self {
        let database = env::var("TWENTY48_TEST_POSTGRES").ok().map(|server| {
            let name = format!("test_{:x}", rand::random::<u64>());
            run_sql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}"));
            format!("{server}/{name}")
        });
        Self::on(tempfile::tempdir().unwrap(), database, flags)
    }

    /// On SQLite, also where the other tests use PostgreSQL.
    pub(crate) fn on_sqlite() -> Self {
        Self::on(tempfile::tempdir().unwrap(), None, &[])
    }

    pub(crate) fn on_copy_of(sqlite_file: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(sqlite_file, folder.path().join("twenty48.db")).unwrap();
        Self::on(folder, None, &[])
    }

    fn on(folder: tempfile::TempDir, database: Option<String>, flags: &[&str]) -> Self {
        let file = || format!("sqlite://{}", folder.path().join("twenty48.db").display());
        let mut cluster = Self {
            instances: Vec::new(),
            database: database.unwrap_or_else(file),
            flags: flags.iter().map(|&flag| flag.into()).collect(),
            turn: AtomicUsize::new(0),
            agent: Agent::config_builder().http_status_as_error(false).proxy(None).build().into(),
            folder,
        };
        cluster.restart();
        cluster
    }

    /// All instances start at once, and so race to create the tables.
    pub(crate) fn restart(&mut self) {
        self.instances.clear();
        let count = if self.database.starts_with("postgres") { 2 } else { 1 };
        self.instances.extend((0..count).map(|_| {
            let mut command = command();
            command.args(["--listen", "127.0.0.1:0"]).args(&self.flags).current_dir(&self.folder);
            command.env("TWENTY48_DATABASE", &self.database).env("RUST_LOG", "error");
            Instance {
                process: command.stdout(Stdio::piped()).spawn().unwrap(),
                url: String::new(),
            }
        }));
        for instance in &mut self.instances {
            let line = BufReader::new(instance.process.stdout.take().unwrap()).lines().next();
            instance.url = line.unwrap().unwrap().replace("Listening on ", "");
        }
    }

    pub(crate) fn url(&self) -> &str {
        &self.instances[self.turn.fetch_add(1, Relaxed) % self.instances.len()].url
    }

    /// Runs one of the server's commands. Gives what it printed, or its error.
    pub(crate) fn admin(&self, arguments: &[&str]) -> Result<String, String> {
        let output =
            command().args(arguments).args(["--database", &self.database]).output().unwrap();
        let [printed, error] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        if output.status.success() { Ok(printed) } else { Err(error) }
    }

    pub(crate) fn sql(&self, sql: &str) -> Vec<String> {
        run_sql(&self.database, sql)
    }

    pub(crate) fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<Response<Body>, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url()));
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        self.agent.run(request.body(body)?)
    }

    pub(crate) fn client(&self, token: Option<&str>) -> Client<'_> {
        Client { cluster: self, token: token.map(Into::into) }
    }

    pub(crate) fn stranger(&self) -> Client<'_> {
        self.client(None)
    }

    pub(crate) fn register(&self, name: &str) -> Client<'_> {
        let session = self.stranger().post("accounts", json!({"name": name, "password": PASSWORD}));
        self.client(session.is(201)["token"].as_str())
    }

    pub(crate) fn sign_in(&self, name: &str, password: &str) -> Reply {
        self.stranger().post("sessions", json!({"name": name, "password": password}))
    }
}

pub(crate) struct Client<'a> {
    cluster: &'a Cluster,
    pub token: Option<String>,
}

impl Client<'_> {
    pub(crate) fn try_send(
        &self,
        method: &str,
        path: &str,
        body: &Value,
    ) -> Result<Reply, ureq::Error> {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let mut headers = vec![("Content-Type", "application/json")];
        headers.extend(bearer.as_deref().map(|bearer| ("Authorization", bearer)));
        let body = if body.is_null() { String::new() } else { body.to_string() };
        Reply::of(self.cluster.request(method, &format!("/api/v1/{path}"), &headers, &body)?)
    }

    pub(crate) fn send(&self, method: &str, path: &str, body: Value) -> Reply {
        self.try_send(method, path, &body).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, Value::Null)
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body)
    }

    pub(crate) fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, body)
    }

    pub(crate) fn seed(&self) -> Value {
        self.post("seeds", Value::Null).is(201)["seeds"][0].take()
    }
}

pub(crate) struct Reply {
    pub status: u16,
    pub body: Value,
}

impl Reply {
    pub(crate) fn of(mut response: Response<Body>) -> Result<Self, ureq::Error> {
        let text = response.body_mut().read_to_string()?;
        let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Ok(Self { status: response.status().as_u16(), body })
    }

    #[track_caller]
    pub(crate) fn is(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub(crate) fn refuses(self, status: u16, cause: &str) {
        let body = self.is(status);
        assert!(body["code"].as_str().is_some_and(|it| !it.is_empty()), "{body}");
        let is_named = body["message"].as_str().is_some_and(|it| it.contains(cause));
        assert!(is_named && body["error"].is_string(), "{body}");
    }
}

/// The replies to `count` requests that are made at once.
pub(crate) fn at_once(count: usize, request: impl Fn(usize) -> Reply + Sync) -> Vec<Reply> {
    let request = &request;
    std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|i| scope.spawn(move || request(i))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

pub(crate) fn statuses(replies: &[Reply]) -> Vec<u16> {
    let mut statuses = Vec::from_iter(replies.iter().map(|reply| reply.status));
    statuses.sort_unstable();
    statuses
}
