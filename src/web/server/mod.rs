//! Listening. One thread carries every message, and never searches.

mod connection;
mod guard;
mod routes;
mod teaching;
mod visitors;
mod window;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

use self::connection::Connection;
pub use self::guard::{PublicUrl, Reach};
use self::visitors::Visitors;
use super::keys::Keys;
use super::sitting::Tutor;

const TIME_TO_ASK: Duration = Duration::from_secs(10);

pub struct Server {
    listener: TcpListener,
    router: Router,
    most_connections: usize,
}

impl Server {
    /// Port 0 takes a free one.
    pub fn bind(port: u16, reach: Reach, tutor: Tutor, keys: Keys) -> io::Result<Server> {
        let listener =
            TcpListener::bind((if reach.is_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port))?;
        listener.set_nonblocking(true)?;
        let most_connections = tutor.limits.connections;
        Ok(Server { listener, router: routes::router(Arc::new(Visitors::new(tutor, keys)), reach), most_connections })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub fn run_until(self, stop: impl Future) -> io::Result<()> {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            tokio::select! {
                outcome = self.accept() => outcome,
                _ = stop => Ok(()),
            }
        })
    }

    async fn accept(self) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let room = Arc::new(Semaphore::new(self.most_connections));
        loop {
            let place = room.clone().acquire_owned().await.map_err(io::Error::other)?;
            let Ok((stream, _)) = listener.accept().await else {
                // The system is out of something, which a connection that ends will give back.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let (stream, service) = (Connection::new(stream, place), TowerToHyperService::new(self.router.clone()));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK).max_buf_size(64 << 10);
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        }
    }
}
