//! Accepts connections, and drops those that are too many or make no progress.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{Router, extract::ConnectInfo, http::Request, serve::Listener};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore};
use tokio_io_timeout::TimeoutStream;

use super::limits::Source;

#[derive(Clone, Copy)]
pub(super) struct ConnectionLimits {
    pub(super) total: usize,
    pub(super) per_address: usize,
    /// For a request's head to arrive, also between requests, and for a client to read on.
    pub(super) timeout: Duration,
}

/// How many connections each address has open.
#[derive(Clone, Default)]
struct Counts(Arc<Mutex<HashMap<Source, usize>>>);

/// An open connection, which counts towards its address until this is dropped.
struct Counted(Counts, Source);

impl Counts {
    fn lock(&self) -> MutexGuard<'_, HashMap<Source, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, source: Source, most: usize) -> Option<Counted> {
        let mut counts = self.lock();
        let count = Some(counts.entry(source).or_default()).filter(|count| **count < most)?;
        *count += 1;
        Some(Counted(self.clone(), source))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.0.lock();
        if let Some(count) = counts.remove(&self.1).filter(|&count| count > 1) {
            counts.insert(self.1, count - 1);
        }
    }
}

/// Never returns. The connections that it has begun end through `shutdown`.
pub(super) async fn accept(
    mut listener: TcpListener,
    router: Router,
    limits: ConnectionLimits,
    shutdown: &GracefulShutdown,
) {
    let (places, counts) = (Arc::new(Semaphore::new(limits.total)), Counts::default());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.timeout);
    // While all places are taken, new connections wait in the system's queue.
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        // axum's `accept` waits out errors, such as a lack of file descriptors.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let Some(counted) = counts.add(peer.ip().into(), limits.per_address) else { continue };
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(limits.timeout));
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection =
            shutdown.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move {
            _ = connection.await;
            drop((place, counted));
        });
    }
}
