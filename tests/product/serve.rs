//! `kalah serve` as a command. Its guards are tested beside the server, and its page in tests/web.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::common::Home;

pub struct Serving {
    child: Child,
    pub teachers_path: String,
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// The server, with the host and the path of the address on its first line.
pub fn serve(home: &Home, flags: &[&str]) -> (Serving, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalah"));
    command.args(["serve", "--port", "0"]).args(flags).stdout(Stdio::piped());
    command.env("KALAH_DATA_DIR", home.0.path().join("data")).env("KALAH_CACHE_DIR", home.0.path().join("cache"));
    let mut server = Serving { child: command.spawn().unwrap(), teachers_path: String::new() };
    let mut links = BufReader::new(server.child.stdout.take().unwrap()).lines().map(|line| {
        let line = line.unwrap();
        let (host, key) = line.split_once("http://").unwrap().1.split_once('/').unwrap();
        (host.to_owned(), format!("/{key}"))
    });
    let (host, path) = links.next().unwrap();
    server.teachers_path = links.nth(1).unwrap().1;
    (server, host, path)
}

#[test]
fn the_first_line_is_a_link_on_loopback_that_outlasts_a_restart() {
    let home = Home::new();
    let (server, host, path) = serve(&home, &[]);
    assert!(host.starts_with("127.0.0.1:"), "{host}");
    let (mut stream, mut page) = (TcpStream::connect(&host).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>Kalah</title>"), "{page}");

    let complaint = |home: &Home, args: &[&str], code| {
        String::from_utf8(home.kalah(args).assert().code(code).get_output().stderr.clone()).unwrap()
    };
    assert!(complaint(&home, &["serve", "--port", "0"], 1).contains("another `kalah serve` is using"));
    assert!(complaint(&Home::new(), &["serve", "--port", &host[10..]], 1).contains("is in use"));
    assert!(complaint(&home, &["serve", "--public-url", "example.org"], 2).contains("give a whole address"));
    drop(server);
    assert_eq!(serve(&home, &[]).2, path);
    assert_ne!(serve(&home, &["--new-links"]).2, path);
}
