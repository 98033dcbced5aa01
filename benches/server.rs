//! The server on loopback, with 100,000 results stored and then 1,000,000.
//!
//! All results are on one list, four to an account. The load comes from this process, and so
//! shares the cores with the server. `TWENTY48_BENCH_DATABASE` may name an empty PostgreSQL
//! database to use instead of SQLite.

use std::{
    env,
    error::Error,
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use twenty48::{Direction, Game};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const CONNECTIONS: u32 = 16;
const SECONDS: u32 = 10;
const READS_PER_SECOND: u32 = 2_000;
/// The accounts that read. Their scores lie all over the list.
const READERS: u64 = 2_000;
const HIGHEST_SCORE: u64 = 400_000;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
    }
}

/// As little of HTTP as will do, to leave the cores to the server.
struct Client(BufReader<TcpStream>);

impl Client {
    fn new(address: &str) -> Outcome<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    fn send(&mut self, account: u64, method: &str, path: &str, body: &str) -> Outcome<Vec<u8>> {
        let request = format!(
            "{method} /api/v1/{path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {account}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.get_mut().write_all(request.as_bytes())?;
        let mut head = String::new();
        while self.0.read_line(&mut head)? > 2 {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(Ok(0), str::parse)?];
        self.0.read_exact(&mut body)?;
        match head.starts_with("HTTP/1.1 2") {
            true => Ok(body),
            false => Err(format!("{head}{}", String::from_utf8_lossy(&body)).into()),
        }
    }
}

/// Fills the tables as that many submissions would have, but for the moves and the day's list.
/// The accounts' ids are negative, since PostgreSQL's counter wouldn't know of them.
fn fill(database: &str, results: u64) -> Outcome<()> {
    let accounts = results / 4;
    let numbers = |last| {
        format!(
            "WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {last})"
        )
    };
    let sessions = (1..=READERS).map(|account| {
        let hash = Sha256::digest(account.to_string());
        format!(
            "('{}', -{account}, {})",
            String::from_iter(hash.iter().map(|it| format!("{it:02x}"))),
            i64::MAX
        )
    });
    let sql = format!(
        "DELETE FROM accounts; DELETE FROM lists;
         INSERT INTO accounts (id, name, folded_name, skeleton, password_hash, created_at)
             {} SELECT -i, 'Player ' || i, 'player ' || i, 'player ' || i, '', 0 FROM n;
         INSERT INTO sessions (token_hash, account, expires_at) VALUES {};
         INSERT INTO results (account, size, mode, day, received_at, score, seed, directions)
             {} SELECT -1 - i % {accounts}, '4x4', 'classic', 0, 0, 4 * (i * i % 1000003 % {}), i, '{}' FROM n;
         INSERT INTO standings (account, list, score, result)
             SELECT account, '4x4 classic', MAX(score), MAX(id) FROM results GROUP BY account;
         INSERT INTO lists (list, generation, changes) VALUES ('4x4 classic', 1, 0);
         ANALYZE",
        numbers(accounts),
        Vec::from_iter(sessions).join(", "),
        numbers(results),
        HIGHEST_SCORE / 4,
        "ldru".repeat(50),
    );
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new()?.block_on(async {
        let mut connection = AnyConnection::connect(database).await?;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
        Ok(connection.close().await?)
    })
}

/// Signed-in reads of 20 entries, by turns from the top and from anywhere. With a `pace`, a read's
/// time counts from when it was due, so that a stall can't hide its queue.
fn read(address: &str, pace: Option<Duration>) -> Outcome<Vec<Duration>> {
    let started = Instant::now();
    let reader = |connection: u32| -> Outcome<Vec<Duration>> {
        let (mut client, mut times) = (Client::new(address)?, Vec::new());
        for number in (connection..).step_by(CONNECTIONS as usize) {
            let due = pace.map_or_else(Instant::now, |pace| started + pace * number);
            if due - started >= Duration::from_secs(SECONDS.into()) {
                break;
            }
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let after = (times.len() % 2 == 1)
                .then(|| format!("?after={}-0", rand::random_range(0..HIGHEST_SCORE)));
            let path = format!("leaderboards/4x4/classic{}", after.unwrap_or_default());
            client.send(rand::random_range(1..=READERS), "GET", &path, "")?;
            times.push(due.elapsed());
        }
        Ok(times)
    };
    let mut times = thread::scope(|scope| {
        let readers = Vec::from_iter((0..CONNECTIONS).map(|it| scope.spawn(move || reader(it))));
        readers.into_iter().map(|it| it.join().expect("a reader")).collect::<Outcome<Vec<_>>>()
    })?
    .concat();
    times.sort_unstable();
    Ok(times)
}

/// The whole request, with its commit, for each of ten games of 30,000 moves on 8×8.
fn submit(address: &str) -> Outcome<Vec<Duration>> {
    let mut client = Client::new(address)?;
    let seeds: Value = serde_json::from_slice(&client.send(1, "POST", "seeds", "")?)?;
    let mut times = Vec::new();
    for seed in seeds["seeds"].as_array().into_iter().flatten().filter_map(Value::as_u64) {
        let mut game = Game::new("8".parse()?, seed);
        let ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        let played = ways.into_iter().cycle().filter(|&way| game.play(way)).take(30_000);
        let directions = String::from_iter(played.filter_map(|way| way.to_string().chars().next()));
        let body =
            json!({"size": "8", "mode": "30000-moves", "seed": seed, "directions": directions});
        let (body, started) = (body.to_string(), Instant::now());
        client.send(1, "POST", "results", &body)?;
        times.push(started.elapsed());
    }
    times.sort_unstable();
    Ok(times)
}

fn sign_in_at_once(address: &str, name: &str) -> Outcome<()> {
    let send = |path, number: u32| {
        let body = json!({"name": format!("{name} {}", number % 8), "password": "a long password"});
        Client::new(address)?.send(0, "POST", path, &body.to_string()).map(drop)
    };
    (0..8).try_for_each(|number| send("accounts", number))?;
    thread::scope(|scope| {
        let players = Vec::from_iter((0..200).map(|it| scope.spawn(move || send("sessions", it))));
        players.into_iter().try_for_each(|it| it.join().expect("a player"))
    })
}

/// Sign-ins while one account sends a very long game over and over, on many connections.
fn sign_in_under_load(address: &str, name: &str) -> Outcome<Vec<Duration>> {
    let mut game = Game::new("8".parse()?, 1);
    let ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let played = ways.into_iter().cycle().filter(|&way| game.play(way)).take(250_000);
    let directions = String::from_iter(played.filter_map(|way| way.to_string().chars().next()));
    // The server refuses it only after replaying it, so it can be sent any number of times.
    let long =
        json!({"size": "8", "mode": "classic", "seed": 1, "directions": directions}).to_string();
    let credentials = json!({"name": name, "password": "a long password"}).to_string();
    let is_done = AtomicBool::new(false);
    let mut times = thread::scope(|scope| {
        for _ in 0..200 {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    _ = Client::new(address)
                        .and_then(|mut it| it.send(2, "POST", "results", &long));
                }
            });
        }
        let times = (0..20).map(|_| {
            thread::sleep(Duration::from_millis(250));
            let started = Instant::now();
            Client::new(address)?.send(0, "POST", "sessions", &credentials)?;
            Ok(started.elapsed())
        });
        let times = times.collect::<Outcome<Vec<_>>>();
        is_done.store(true, Relaxed);
        times
    })?;
    times.sort_unstable();
    Ok(times)
}

fn main() -> Outcome<()> {
    for results in [100_000, 1_000_000] {
        let folder = tempfile::tempdir()?;
        let file = format!("sqlite://{}", folder.path().join("bench.db").display());
        let database = env::var("TWENTY48_BENCH_DATABASE").unwrap_or(file);
        let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48-server"));
        command.args(["--listen", "127.0.0.1:0", "--database", &database]);
        command.stdout(Stdio::piped()).stderr(fs::File::create(folder.path().join("log"))?);
        let mut server = Server(command.spawn()?);
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let address = line.trim().trim_start_matches("Listening on http://");
        fill(&database, results)?;

        let share = |times: &[Duration], per_cent: usize| times[times.len() * per_cent / 100];
        println!("{results} results");
        let started = Instant::now();
        Client::new(address)?.send(1, "GET", "leaderboards/4x4/classic", "")?;
        println!("  the first read: {:.0?}", started.elapsed());
        let times = read(address, None)?;
        println!(
            "  flat out: {} reads/s, 99% within {:.1?}",
            times.len() / SECONDS as usize,
            share(&times, 99)
        );
        let times = read(address, Some(Duration::from_secs(1) / READS_PER_SECOND))?;
        println!(
            "  at {READS_PER_SECOND} reads/s: half within {:.1?}, 99% within {:.1?}",
            share(&times, 50),
            share(&times, 99)
        );
        let times = submit(address)?;
        println!(
            "  30,000 moves: median {:.1?}, slowest {:.1?}",
            share(&times, 50),
            share(&times, 99)
        );
        sign_in_at_once(address, &format!("new {results}"))?;
        let status =
            fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        println!(
            "  peak resident, after 200 sign-ins at once too: {}",
            peak.map_or("unknown", str::trim)
        );
        let times = sign_in_under_load(address, &format!("new {results} 0"))?;
        println!(
            "  a sign-in, while one account sends long games: median {:.1?}, slowest {:.1?}",
            share(&times, 50),
            share(&times, 99)
        );
    }
    Ok(())
}
