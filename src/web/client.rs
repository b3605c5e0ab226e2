//! A server on loopback and a page without a browser, for the benchmark and the tests.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::bail;
use tokio::sync::oneshot;
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

use super::keys::{Grant, Keys};
use super::limits::Limits;
pub use super::message::{Answer, Kind};
use super::message::{Asked, FromPage, ToPage, Update};
use super::server::{Reach, Server};
use super::sitting::Tutor;

/// A `Client` sends no beats, so neither end may take a busy machine for a dead line. This only ends a hang.
const PATIENCE: Duration = Duration::from_secs(10 * 60);

/// A server on a thread of its own, until this is dropped.
pub struct Running {
    pub address: SocketAddr,
    pub learners_key: String,
    #[cfg(test)]
    pub teachers_key: String,
    thread: Option<(oneshot::Sender<()>, JoinHandle<std::io::Result<()>>)>,
}

impl Running {
    pub fn start(mut tutor: Tutor, public_url: Option<super::server::PublicUrl>) -> anyhow::Result<Running> {
        if tutor.limits.silence == Limits::USUAL.silence {
            tutor.limits.silence = PATIENCE;
        }
        let mut keys = Keys::open(&tutor.data_dir)?;
        let learners_key = keys.key_for(Grant::Learners)?;
        #[cfg(test)]
        let teachers_key = keys.key_for(Grant::Teacher)?;
        let link = tutor.link.clone();
        let server = Server::bind(0, Reach { is_lan: false, public_url }, tutor, keys)?;
        let (address, (stop, stopped)) = (server.address()?, oneshot::channel());
        link.get_or_init(|| format!("http://{address}/{learners_key}/"));
        Ok(Running {
            address,
            learners_key,
            #[cfg(test)]
            teachers_key,
            thread: Some((stop, std::thread::spawn(|| server.run_until(stopped)))),
        })
    }

    /// The whole response to a request for a path, with these header lines.
    pub fn get(&self, path: &str, headers: &[&str]) -> anyhow::Result<String> {
        let (mut stream, mut response) = (TcpStream::connect(self.address)?, String::new());
        stream.write_all(
            format!("GET {path} HTTP/1.1\r\n{}\r\nConnection: close\r\n\r\n", headers.join("\r\n")).as_bytes(),
        )?;
        stream.read_to_string(&mut response)?;
        Ok(response)
    }

    /// The bytes of the page and of all that it loads, headers included.
    pub fn weigh_first_page(&self) -> anyhow::Result<usize> {
        let (mut files, mut bytes) = (vec![String::new()], 0);
        for at in 0.. {
            let Some(file) = files.get(at) else { break };
            let response = self.get(&format!("/{}/{file}", self.learners_key), &["Host: localhost"])?;
            anyhow::ensure!(response.starts_with("HTTP/1.1 200"), "{file} is not served");
            bytes += response.len();
            for name in response.split('"').map(|name| name.trim_start_matches("./")) {
                if [".js", ".css", ".svg"].iter().any(|end| name.ends_with(end)) && !files.iter().any(|it| it == name) {
                    files.push(name.to_owned());
                }
            }
        }
        Ok(bytes)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.thread.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// The server's last words to a page.
#[derive(Debug, thiserror::Error)]
#[error("{title}: {words}")]
pub struct Closed {
    pub title: String,
    pub words: String,
}

pub struct Client {
    socket: WebSocket<TcpStream>,
    /// The latest page with a question.
    pub page: Update,
    /// What joining gave.
    pub pass: Option<String>,
}

impl Client {
    pub fn connect(address: SocketAddr, key: &str) -> anyhow::Result<Client> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let request = ClientRequestBuilder::new(format!("ws://{address}/{key}/socket").parse()?);
        let (socket, _) = tungstenite::client(request.with_header("Origin", format!("http://{address}")), stream)?;
        Ok(Client { socket, page: Update::default(), pass: None })
    }

    /// Takes a new name, and waits for the first question.
    pub fn join(server: &Running, name: &str) -> anyhow::Result<Client> {
        let mut client = Client::connect(server.address, &server.learners_key)?;
        client.send(&FromPage::Join { name: name.to_owned(), is_sure: true })?;
        client.next_question().map(|()| client)
    }

    pub fn asked(&self) -> &Asked {
        self.page.asked.as_ref().expect("only pages with a question are kept")
    }

    /// Answers the question in hand, and waits for the next.
    pub fn answer(&mut self, with: Answer) -> anyhow::Result<()> {
        self.send(&FromPage::Answer { to: self.asked().id, with })?;
        self.next_question()
    }

    pub(super) fn send(&mut self, message: &FromPage) -> anyhow::Result<()> {
        self.send_text(serde_json::to_string(message)?)
    }

    pub(super) fn send_text(&mut self, text: String) -> anyhow::Result<()> {
        Ok(self.socket.send(Message::text(text))?)
    }

    pub(super) fn next_question(&mut self) -> anyhow::Result<()> {
        let id = |page: &Update| page.asked.as_ref().map(|asked| asked.id);
        let last = id(&self.page);
        while id(&self.page) == last {
            self.next_page()?;
        }
        Ok(())
    }

    /// Waits for a page with a question, which may be the same one.
    pub(super) fn next_page(&mut self) -> anyhow::Result<()> {
        loop {
            match serde_json::from_str(self.socket.read()?.to_text()?)? {
                ToPage::Page(page) if page.asked.is_some() => {
                    self.page = *page;
                    return Ok(());
                }
                ToPage::Joined { pass, .. } => self.pass = Some(pass),
                ToPage::WhoAreYou { trouble } => bail!("Who are you? {}", trouble.unwrap_or_default()),
                ToPage::AreYou { near, .. } => bail!("Are you {}?", near.join(" or ")),
                ToPage::Closed { title, words } => bail!(Closed { title, words }),
                ToPage::Page(_) | ToPage::Beat => {}
            }
        }
    }
}
