//! The teacher's page and its guards.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{FromPage, come_back, parting, serve, store, toys};
use crate::progress::Class;
use crate::web::client::{Client, Running};
use crate::web::{Grant, Keys};

fn post(server: &Running, key: &str, origin: Option<&str>, body: &Value) -> String {
    let (mut stream, mut response, body) =
        (TcpStream::connect(server.address).unwrap(), String::new(), body.to_string());
    let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
    let head = format!("Host: localhost\r\n{origin}Content-Length: {}\r\nConnection: close", body.len());
    stream.write_all(format!("POST /{key}/marks HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

fn act(server: &Running, body: Value) -> String {
    post(server, &server.teachers_key, Some("http://localhost"), &body)
}

#[test]
fn only_the_teachers_own_page_sees_the_class_and_sets_work() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    Client::join(&server, "de Souza").unwrap();
    let set = json!({ "action": "set_lesson", "lesson": "capture" });
    let mut refused = vec![
        post(&server, &server.learners_key, Some("http://localhost"), &set),
        post(&server, &server.teachers_key, Some("http://localhost:1"), &set),
        post(&server, &server.teachers_key, None, &set),
    ];
    let get = |key: &str, file| server.get(&format!("/{key}/{file}"), &["Host: localhost"]).unwrap();
    refused.extend(["marks", "marks.csv"].map(|file| get(&server.learners_key, file)));
    assert!(refused.iter().all(|it| it.starts_with("HTTP/1.1 403") && !it.contains("Souza")), "{refused:?}");
    assert!(act(&server, json!({ "action": "set_lesson", "lesson": "lesson.toml" })).contains("no such lesson"));
    let titles = || Vec::from_iter(Class::file(folder.path()).read().unwrap().assignments.into_iter().map(|it| it.id));
    assert!(titles().is_empty());

    act(&server, set);
    act(&server, json!({ "action": "set_puzzles", "kind": "chain", "rating": "-900", "count": "2" }));
    assert_eq!(titles(), ["capture", "bank:Puzzles: chain"]);
    assert!(["marks", "marks.csv"].iter().all(|file| get(&server.teachers_key, file).contains("de Souza")));
}

#[test]
fn a_name_is_moved_by_a_code_that_works_once_and_the_old_device_is_signed_out() {
    let folder = TempDir::new().unwrap();
    let mut old = Client::join(&serve(&folder, toys), "McKay").unwrap();
    let own_link = Keys::open(folder.path()).unwrap().key_for(Grant::Own("mckay".into())).unwrap();
    let server = serve(&folder, toys);
    old = come_back(&server, &old.pass).unwrap();
    assert!(Client::connect(server.address, &own_link).is_ok());
    let told = act(&server, json!({ "action": "move", "pupil": "mckay" }));
    let code = &told[told.rfind('#').unwrap()..][..12];
    assert_eq!(parting(old.next_question()), "Signed out");
    assert!(come_back(&server, &old.pass).is_err() && Client::connect(server.address, &own_link).is_err());
    assert!(Client::join(&server, "McKay").is_err());
    let as_link = server.get(&format!("/{}/", code.replace(['#', '-'], "")), &["Host: localhost"]).unwrap();
    assert!(as_link.starts_with("HTTP/1.1 403"));
    let new = Client::join(&server, &code.to_uppercase()).unwrap();
    assert!(Client::join(&server, code).is_err() && come_back(&server, &new.pass).is_ok());
    assert_eq!(store(&folder, "mckay").profile().to_string(), "McKay");
}

#[test]
fn a_near_miss_is_asked_about_before_it_makes_a_learner() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    Client::join(&server, "McKay").unwrap();
    let mut new = Client::connect(server.address, &server.learners_key).unwrap();
    let mut join =
        |is_sure| new.send(&FromPage::Join { name: "mckey".into(), is_sure }).and_then(|()| new.next_question());
    assert_eq!(join(false).unwrap_err().to_string(), "Are you McKay?");
    assert!(!folder.path().join("progress-mckey.log").exists());
    assert!(join(true).is_ok() && folder.path().join("progress-mckey.log").exists());
}
