//! Connections: how many, and for how long. `axum::serve` bounds neither.

use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::Limits;
use super::guard::Peer;
use crate::failure::{Failure, Outcome};

const LARGEST_HEAD: usize = 64 << 10;
const TIME_FOR_HEAD: Duration = Duration::from_secs(10);

pub async fn forever(listener: TcpListener, site: Router, limits: Limits) -> Outcome {
    let places = Arc::new(Semaphore::new(limits.connections));
    let mut http = http1::Builder::new();
    // With one request to a connection, the time limit never falls on an innocent one.
    http.keep_alive(false).max_buf_size(LARGEST_HEAD);
    http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEAD);
    loop {
        let place = Arc::clone(&places).acquire_owned().await.map_err(Failure::other)?;
        let Ok((stream, peer)) = listener.accept().await else {
            // The caller has hung up, or there are no file handles left for now.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let service = TowerToHyperService::new(site.clone().layer(Extension(Peer(peer.ip()))));
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            // A connection that fails is its caller's affair.
            let _ = timeout(limits.time_for_all, connection).await;
            drop(place);
        });
    }
}
