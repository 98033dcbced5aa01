//! The flags, the start and the clean stop.

use std::{
    error::Error,
    io::{self, IsTerminal},
    net::SocketAddr,
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use axum::{http::HeaderValue, serve::ListenerExt};
use clap::{Parser, builder::BoolishValueParser};
use tokio::{net::TcpListener, signal, sync::oneshot, time};
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

use super::{
    Server,
    database::{Database, Location},
    now,
    passwords::Hasher,
    routes::router,
};

const SWEEP_EVERY: Duration = Duration::from_secs(600);

/// How long a stop waits for the requests that are under way.
const LAST_CALL: Duration = Duration::from_secs(10);

/// Online play for twenty48: accounts, leaderboards, cloud save and matches. Also serves the page.
#[derive(Parser)]
#[command(name = "twenty48-server", version)]
struct Flags {
    /// The address and the port; port 0 takes any free one
    #[arg(long, value_name = "ADDRESS", env = "TWENTY48_LISTEN", default_value = "127.0.0.1:2048")]
    listen: String,
    /// sqlite://FILE, which is created if need be, or postgres://… for several instances
    #[arg(long, value_name = "URL", env = "TWENTY48_DATABASE", hide_env_values = true)]
    #[arg(default_value = "sqlite://twenty48.db")]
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
    let flags = Flags::parse();
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .init();
    let announce = |address| println!("Listening on http://{address}");
    let run = || {
        tokio::runtime::Runtime::new()?
            .block_on(async { serve(flags, announce, stop_signal()?).await })
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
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
    let database = Database::open(&flags.database).await;
    let server = Arc::new(Server {
        database: database.map_err(|error| format!("the database can't be opened: {error}"))?,
        hasher: Hasher::new()?,
        pace: Default::default(),
        is_behind_proxy: flags.behind_proxy,
    });
    let service = router(Arc::clone(&server), &flags.web_root, &flags.allow_origin)
        .into_make_service_with_connect_info::<SocketAddr>();
    announce(listener.local_addr()?);

    let (stopping, is_stopping) = oneshot::channel();
    let serving = axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), service)
        .with_graceful_shutdown(async { _ = is_stopping.await });
    tokio::select! {
        outcome = serving => outcome?,
        () = sweep(&server.database) => {}
        () = async {
            stop.await;
            tracing::info!("stopping");
            _ = stopping.send(());
            time::sleep(LAST_CALL).await;
        } => tracing::warn!("some requests were cut off"),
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
    }
}

/// For the application's tests. It serves until it is dropped.
#[cfg(all(test, feature = "gui"))]
pub(crate) struct InProcess {
    pub(crate) address: SocketAddr,
    running: Option<(oneshot::Sender<()>, std::thread::JoinHandle<()>)>,
}

#[cfg(feature = "gui")]
#[cfg(test)]
impl InProcess {
    pub(crate) fn start(listen: &str, database: &str) -> Self {
        let flags = Flags::parse_from(["", "--listen", listen, "--database", database]);
        let ((stop, stopped), (sender, address)) = (oneshot::channel(), std::sync::mpsc::channel());
        let thread = std::thread::spawn(move || {
            let serving = serve(flags, |it| sender.send(it).unwrap(), async { _ = stopped.await });
            tokio::runtime::Runtime::new().unwrap().block_on(serving).unwrap();
        });
        Self { address: address.recv().unwrap(), running: Some((stop, thread)) }
    }
}

#[cfg(feature = "gui")]
#[cfg(test)]
impl Drop for InProcess {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        thread.join().unwrap();
    }
}
