//! Accepts connections, and closes those whose clients stall.

use axum::Router;
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinHandle;
use tokio_io_timeout::TimeoutStream;

/// For a client to send a request's head, to send its body, or to take more of a reply.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(20);
/// Besides those that carry a stream of events.
const MOST_CONNECTIONS: usize = 2048;
const MOST_STREAMS: usize = 6000;
/// For the database and the standard streams.
const SPARE_FILES: usize = 64;

/// The places for streams of events, which hold their connections for long.
#[derive(Clone)]
pub struct Streams {
    places: Arc<Semaphore>,
    most: usize,
    most_others: usize,
}

impl Streams {
    /// Raises the limit on open files, and shares out what it allows.
    pub fn within_file_limit() -> Self {
        let wanted = MOST_CONNECTIONS + MOST_STREAMS;
        let files = rlimit::increase_nofile_limit((wanted + SPARE_FILES) as u64).unwrap_or(256);
        let sockets = (files as usize).saturating_sub(SPARE_FILES).clamp(2, wanted);
        let most = MOST_STREAMS * sockets / wanted;
        Self { places: Arc::new(Semaphore::new(most)), most, most_others: sockets - most }
    }

    pub fn take_place(&self) -> Option<OwnedSemaphorePermit> {
        self.places.clone().try_acquire_owned().ok()
    }

    fn most_connections(&self) -> usize {
        self.most_others + self.most - self.places.available_permits()
    }
}

/// The address at the other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Since when a connection has waited for its client. It is `None` while the client waits for us.
#[derive(Clone)]
pub struct IdleSince(Arc<Mutex<Option<Instant>>>);

impl IdleSince {
    fn now() -> Self {
        Self(Arc::new(Mutex::new(Some(Instant::now()))))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn restart(&self) {
        *self.lock() = Some(Instant::now());
    }

    /// Keeps the connection from being closed for another until `work` is done.
    pub async fn busy_with<T>(&self, work: impl Future<Output = T>) -> T {
        *self.lock() = None;
        let result = work.await;
        self.restart();
        result
    }
}

struct Connection {
    task: JoinHandle<()>,
    idle_since: IdleSince,
}

/// Serves for ever. Each request has its connection's [`IdleSince`] and [`Peer`] as extensions.
pub async fn accept(listener: TcpListener, router: Router, streams: Streams) -> ! {
    let mut open = Vec::<Connection>::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.task.is_finished());
        // The likely cause of an error is that the process may open no more files.
        if accepted.is_err() || open.len() >= streams.most_connections() {
            close_idlest(&mut open).await;
        }
        if let Ok((stream, address)) = accepted {
            _ = stream.set_nodelay(true);
            let (peer, idle_since) = (Peer(address.ip().to_canonical()), IdleSince::now());
            let task = tokio::spawn(serve(stream, peer, router.clone(), idle_since.clone()));
            open.push(Connection { task, idle_since });
        }
    }
}

async fn close_idlest(open: &mut Vec<Connection>) {
    let idle = (0..open.len()).filter_map(|index| Some(((*open[index].idle_since.lock())?, index)));
    let Some((_, index)) = idle.min() else {
        // Only the end of a request can make room.
        return tokio::time::sleep(Duration::from_millis(20)).await;
    };
    let Connection { task, .. } = open.swap_remove(index);
    task.abort();
    _ = task.await;
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite,
    peer: Peer,
    router: Router,
    idle_since: IdleSince,
) {
    let (mut stream, router) = (TimeoutStream::new(stream), TowerToHyperService::new(router));
    stream.set_write_timeout(Some(CLIENT_TIMEOUT));
    let service = service_fn(|mut request: Request<_>| {
        idle_since.restart();
        request.extensions_mut().insert(idle_since.clone());
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(CLIENT_TIMEOUT);
    // An error ends only this connection, and there is nobody to tell.
    _ = http.serve_connection(TokioIo::new(Box::pin(stream)), service).await;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workers::Workers;
    use crate::{Access, calls, guarded};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::time::timeout;

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stalls_at_any_point_is_dropped() {
        for (sent, status) in [
            ("", ""),
            ("GET / HTTP/1.1\r\nHost: loc", ""),
            ("POST /api/v1/open HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", "408"),
            ("GET /nothing HTTP/1.1\r\nHost: localhost\r\n\r\n", "404"),
            // This reply does not fit in the pipe.
            ("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", "200"),
        ] {
            let (mut client, stream) = tokio::io::duplex(1000);
            client.write_all(sent.as_bytes()).await.unwrap();
            let router = guarded(calls::routes(Arc::new(Workers::new(None))), Access::default());
            let served = serve(stream, Peer([127, 0, 0, 1].into()), router, IdleSince::now());
            assert!(timeout(3 * CLIENT_TIMEOUT, served).await.is_ok(), "{sent}");
            let mut reply = Vec::new();
            client.read_to_end(&mut reply).await.unwrap();
            assert_eq!(reply.get(9..12).unwrap_or_default(), status.as_bytes(), "{sent}");
        }
    }

    #[tokio::test]
    async fn the_connection_that_makes_room_is_the_idlest_and_never_a_busy_one() {
        let [earlier, later] = [0, 1].map(|s| Some(Instant::now() + Duration::from_secs(s)));
        let mut open = Vec::from([None, later, earlier].map(|since| Connection {
            task: tokio::spawn(std::future::pending()),
            idle_since: IdleSince(Arc::new(Mutex::new(since))),
        }));
        for left in [&[None, later][..], &[None], &[None]] {
            close_idlest(&mut open).await;
            assert_eq!(Vec::from_iter(open.iter().map(|own| *own.idle_since.lock())), left);
        }
    }
}
