//! The flags, the start and the clean stop.

use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    net::SocketAddr,
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use axum::http::HeaderValue;
use clap::{Parser, builder::BoolishValueParser, value_parser};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::{net::TcpListener, signal, time};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

use super::{
    Server,
    admin::Command,
    connections::{self, ConnectionLimits},
    database::{Database, IfMissing},
    limits::Pace,
    location::Location,
    now,
    rankings::Rankings,
    routes::router,
};

const SWEEP_EVERY: Duration = Duration::from_secs(600);

/// How long a stop waits for the requests that are under way.
const STOP_TIMEOUT: Duration = Duration::from_secs(10);

const REQUESTS_PER_MINUTE: u32 = 1_200;
/// Right ones too, since each takes a core for some 20 ms.
const PASSWORDS_PER_MINUTE: u32 = 300;

/// Lines that the log hasn't taken yet. Any more are dropped.
const LOG_BACKLOG: usize = 10_000;

/// Online play for twenty48: accounts, leaderboards, cloud save and matches. Also serves the page.
///
/// Without a command it serves. The commands also work while it does.
#[derive(Parser)]
#[command(name = "twenty48-server", version)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    /// The address and the port; port 0 takes any free one
    #[arg(long, value_name = "ADDRESS", env = "TWENTY48_LISTEN", default_value = "127.0.0.1:2048")]
    listen: String,
    /// sqlite://FILE, which is created if need be, or postgres://… for several instances
    #[arg(long, value_name = "URL", env = "TWENTY48_DATABASE", hide_env_values = true)]
    #[arg(global = true, default_value = "sqlite://twenty48.db")]
    database: Location,
    /// The folder that `scripts/web build` wrote
    #[arg(long, value_name = "DIR", env = "TWENTY48_WEB_ROOT", default_value = "dist")]
    web_root: PathBuf,
    /// Let a page that is hosted elsewhere use this server: https://HOST, several with commas, or *
    #[arg(long, value_name = "ORIGIN", env = "TWENTY48_ALLOW_ORIGIN", value_delimiter = ',')]
    #[arg(value_parser = parse_origin)]
    allow_origin: Vec<HeaderValue>,
    /// Take a client's address from the last entry of X-Forwarded-For
    #[arg(long, env = "TWENTY48_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    behind_proxy: bool,
    /// Take no new accounts, except from the `add` command
    #[arg(long, env = "TWENTY48_NO_REGISTRATION", value_parser = BoolishValueParser::new())]
    no_registration: bool,
    /// The new accounts that one address may register in a day
    #[arg(long, value_name = "N", env = "TWENTY48_ACCOUNTS_PER_DAY", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    accounts_per_day: u32,
    /// The connections that may be open; one address may have a third of them, unless behind a proxy
    #[arg(long, value_name = "N", env = "TWENTY48_MAX_CONNECTIONS", default_value_t = 900)]
    #[arg(value_parser = value_parser!(u32).range(3..=1_000_000))]
    max_connections: u32,
    /// The time for a request, and for a connection to be silent
    #[arg(long, value_name = "N", env = "TWENTY48_TIMEOUT_SECONDS", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    timeout_seconds: u16,
}

/// Browsers send no path, so the page's whole address will do too.
fn parse_origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let origin = match *Vec::from_iter(text.splitn(4, '/')) {
        ["*"] => "*".parse().ok(),
        [scheme @ ("http:" | "https:"), "", host, ..] if !host.is_empty() => {
            format!("{scheme}//{host}").parse().ok()
        }
        _ => None,
    };
    origin.ok_or("write it like https://example.org, or use *")
}

/// Runs the server, with this process's arguments, until it is interrupted or terminated.
pub fn run_server() -> ExitCode {
    let mut flags = Flags::parse();
    let log = start_log();
    // A full disk must not keep the server from starting.
    let announce = |address| _ = writeln!(io::stdout(), "Listening on http://{address}");
    let run = || {
        tokio::runtime::Runtime::new()?.block_on(async {
            let Some(command) = flags.command.take() else {
                return serve(flags, announce, stop_signal()?).await;
            };
            command.run(&flags.database).await
        })
    };
    let outcome = run();
    drop(log);
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The log is written on a thread of its own, so that one that is full or stuck holds no request up.
/// Dropping the guard writes the last lines.
fn start_log() -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG).finish(io::stderr());
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(writer)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
    guard
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    })
}

async fn serve(
    flags: Flags,
    announce: impl FnOnce(SocketAddr),
    stop: impl Future<Output = ()>,
) -> Result<(), Box<dyn Error>> {
    let listener = TcpListener::bind(&flags.listen).await;
    let listener =
        listener.map_err(|error| format!("can't listen on {}: {error}", flags.listen))?;
    let database = Database::open(&flags.database, IfMissing::Create).await?;
    let server = Arc::new(Server {
        rankings: Rankings::start(database.readers.clone()),
        database,
        hasher: Default::default(),
        referee: Default::default(),
        request_pace: Pace::new(REQUESTS_PER_MINUTE),
        password_pace: Pace::new(PASSWORDS_PER_MINUTE),
        accounts_per_day: (!flags.no_registration).then_some(flags.accounts_per_day),
        is_behind_proxy: flags.behind_proxy,
    });
    let total = flags.max_connections as usize;
    let limits = ConnectionLimits {
        total,
        per_address: if flags.behind_proxy { total } else { total / 3 },
        timeout: Duration::from_secs(flags.timeout_seconds.into()),
    };
    let router = router(Arc::clone(&server), &flags.web_root, &flags.allow_origin, limits.timeout);
    announce(listener.local_addr()?);

    let shutdown = GracefulShutdown::new();
    tokio::select! {
        () = connections::accept(listener, router, limits, &shutdown) => {}
        () = sweep(&server.database) => {}
        () = stop => tracing::info!("stopping"),
    }
    if time::timeout(STOP_TIMEOUT, shutdown.shutdown()).await.is_err() {
        tracing::warn!("some requests were cut off");
    }
    server.database.close().await;
    Ok(())
}

/// What has expired is already ignored. This only frees its room.
async fn sweep(database: &Database) {
    loop {
        time::sleep(SWEEP_EVERY).await;
        for sql in [
            "DELETE FROM sessions WHERE expires_at < $1",
            "DELETE FROM attempts WHERE expires_at < $1",
        ] {
            if let Err(error) = sqlx::query(sql).bind(now()).execute(&database.writers).await {
                tracing::warn!(%error, "expired rows weren't deleted");
            }
        }
        database.erase_leftovers().await;
    }
}

/// For the application's tests. It serves until it is dropped.
#[cfg(feature = "testing")]
pub struct InProcess {
    pub address: SocketAddr,
    running: Option<(tokio::sync::oneshot::Sender<()>, std::thread::JoinHandle<()>)>,
}

#[cfg(feature = "testing")]
#[allow(clippy::unwrap_used, reason = "Only tests run this code.")]
impl InProcess {
    pub fn start(listen: &str, database: &str) -> Self {
        let flags = Flags::parse_from(["", "--listen", listen, "--database", database]);
        let ((stop, stopped), (sender, address)) =
            (tokio::sync::oneshot::channel(), std::sync::mpsc::channel());
        let thread = std::thread::spawn(move || {
            let serving = serve(flags, |it| sender.send(it).unwrap(), async { _ = stopped.await });
            tokio::runtime::Runtime::new().unwrap().block_on(serving).unwrap();
        });
        Self { address: address.recv().unwrap(), running: Some((stop, thread)) }
    }
}

#[cfg(feature = "testing")]
#[allow(clippy::unwrap_used, reason = "Only tests run this code.")]
impl Drop for InProcess {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        thread.join().unwrap();
    }
}
