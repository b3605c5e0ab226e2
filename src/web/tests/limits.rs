use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::*;

#[test]
fn past_each_limit_there_is_a_refusal_and_nothing_is_lost() {
    let folder = TempDir::new().unwrap();
    let limits =
        Limits { visitors: 2, windows: 3, names: 3, message_bytes: 1000, messages_a_second: 5, ..Limits::USUAL };
    let server = serve_within(&folder, limits);
    let [mut ana, ben] = ["Ana", "Ben"].map(|name| Client::join(&server, name).unwrap());
    assert_eq!(parting(Client::join(&server, "Cy")), "The tutor is full");
    assert!(Client::join(&server, "Di").err().unwrap().to_string().contains("has 3 learners"));
    let [mut second, mut third] = [(); 2].map(|()| come_back(&server, &ben.pass).unwrap());
    assert_eq!(parting(come_back(&server, &ben.pass)), "Too many windows");
    assert_eq!(parting(second.send_text("{".into()).and_then(|()| second.next_question())), "Out of step");
    (0..200).for_each(|_| third.send(&FromPage::Beat).unwrap());
    assert_eq!(parting(third.next_question()), "Too fast");
    ana.answer(ECHO).unwrap();
    assert_eq!(parting(ana.answer(Answer::Text("x".repeat(1000)))), "Too long");
    assert_eq!(come_back(&server, &ana.pass).unwrap().page.title, "Echo");
}

#[test]
fn an_idle_sitting_is_put_away_and_taken_up_again() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    [SOWING, pit(3)].into_iter().for_each(|answer| ana.answer(answer).unwrap());
    drop(server);
    let server = serve_within(&folder, Limits { idle: Duration::ZERO, ..Limits::USUAL });
    assert_eq!(parting(come_back(&server, &ana.pass).and_then(|mut ana| ana.next_question())), "Taking a break");
    drop(server);
    assert_eq!(come_back(&serve(&folder, toys), &ana.pass).unwrap().page.board, ana.page.board);
}

/// Once the server's last words have come, it no longer counts the window.
fn close(mut client: Client) -> Option<String> {
    assert_eq!(parting(client.send_text("{".into()).and_then(|()| client.next_question())), "Out of step");
    client.pass
}

#[test]
fn a_learner_with_no_window_makes_room_and_keeps_their_place() {
    let folder = TempDir::new().unwrap();
    let server = serve_within(&folder, Limits { visitors: 2, ..Limits::USUAL });
    let [mut ana, mut ben] = ["Ana", "Ben"].map(|name| Client::join(&server, name).unwrap());
    [SOWING, pit(3)].into_iter().for_each(|answer| ben.answer(answer).unwrap());
    let (board, bens_pass) = (ben.page.board.clone(), close(ben));
    let cy = Client::join(&server, "Cy").unwrap();
    assert_eq!(parting(come_back(&server, &bens_pass)), "The tutor is full");
    close(cy);
    assert_eq!((come_back(&server, &bens_pass).unwrap().page.board, sowings_saved(&folder, "Ben")), (board, 1));
    ana.answer(SOWING).expect("she came first, but has a window open");
}

#[test]
fn a_connection_past_the_limit_waits_until_another_ends() {
    let folder = TempDir::new().unwrap();
    let server = serve_within(&folder, Limits { connections: 2, ..Limits::USUAL });
    let [ana, _ben] = ["Ana", "Ben"].map(|name| Client::join(&server, name).unwrap());
    let (mut third, mut status) = (TcpStream::connect(server.address).unwrap(), [0; 12]);
    write!(third, "GET /{}/ HTTP/1.1\r\nHost: localhost\r\n\r\n", server.learners_key).unwrap();
    third.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    assert!(third.read(&mut status).is_err());
    drop(ana);
    third.set_read_timeout(Some(Duration::from_secs(600))).and_then(|()| third.read_exact(&mut status)).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
}

#[test]
fn a_silent_window_is_closed_and_gives_up_its_connection() {
    let folder = TempDir::new().unwrap();
    let server = serve_within(&folder, Limits { silence: Duration::from_millis(20), connections: 1, ..Limits::USUAL });
    let mut silent = Client::connect(server.address, &server.learners_key).unwrap();
    assert!(Client::connect(server.address, &server.learners_key).is_ok());
    assert!(silent.next_question().is_err());
}
