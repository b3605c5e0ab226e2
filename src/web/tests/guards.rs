use super::*;
use crate::web::{Grant, Keys};

fn status(server: &Running, path: &str, headers: &[&str]) -> u16 {
    server.get(path, headers).unwrap()[9..12].parse().unwrap()
}

#[test]
fn every_request_needs_a_links_key() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let (key, pass) = (&server.learners_key, Client::join(&server, "Ana").unwrap().pass.unwrap());
    for file in ["", "style.css", "main.js", "icon.svg"] {
        assert_eq!(status(&server, &format!("/{key}/{file}"), &["Host: localhost"]), 200);
        for wrong in ["", &key[1..], &format!("{key}a"), &pass] {
            assert_eq!(status(&server, &format!("/{wrong}/{file}"), &["Host: localhost"]), 403, "{wrong}/{file}");
        }
    }
    assert!(Client::connect(server.address, &key[1..]).is_err() && Client::connect(server.address, &pass).is_err());
    assert_eq!(status(&server, &format!("/{key}"), &["Host: localhost"]), 307);
    for file in ["../serve/keys.json", "..%2Fmod.rs", "progress-ana.log"] {
        assert_eq!(status(&server, &format!("/{key}/{file}"), &["Host: localhost"]), 404, "{file}");
    }
}

#[test]
fn only_the_servers_own_host_and_origin_are_served() {
    let folder = TempDir::new().unwrap();
    let public = "https://Kalah.example:443/club/".parse().unwrap();
    let server = Running::start(tutor(folder.path(), toys), Some(public)).unwrap();
    let page = format!("/{}/", server.learners_key);
    for (headers, expected) in [
        (&["Host: 127.0.0.1:9"][..], 200),
        (&["Host: [::1]:9", "Origin: http://[::1]:9"], 200),
        (&["Host: kalah.example", "Origin: https://kalah.example"], 200),
        (&["Host: 127.0.0.1:9", "Origin: https://kalah.example"], 200),
        (&["Host: other.example"], 403),
        (&["Host: localhost.other.example"], 403),
        (&["Host: other@localhost"], 403),
        (&["Host: 192.0.2.1"], 403),
        (&["Host: localhost:9", "Origin: http://localhost:10"], 403),
        (&["Host: localhost", "Origin: null"], 403),
    ] {
        assert_eq!(status(&server, &page, headers), expected, "{headers:?}");
    }
    let upgrade = [
        "Host: localhost",
        "Connection: upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ];
    assert_eq!(status(&server, &format!("{page}socket"), &upgrade), 403, "a socket must name its origin");
}

#[test]
fn the_first_page_is_light_and_may_load_nothing_from_elsewhere() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    assert!((20_000..150_000).contains(&server.weigh_first_page().unwrap()));
    let page = server.get(&format!("/{}/", server.learners_key), &["Host: localhost"]).unwrap();
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self'; style-src 'self';"));
    assert!(page.contains("referrer-policy: no-referrer") && !page.contains("unsafe"));
}

#[test]
fn nobody_can_take_a_name_in_use_or_see_another_learner() {
    let folder = TempDir::new().unwrap();
    for name in ["Ben", "default"] {
        store(&folder, name).record(&(tutor(folder.path(), toys).clock)(), Event::Streak { length: 3 });
    }
    let server = serve(&folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    for name in ["Ana", " ANA ", "ben", "Default", "../Ana", "", "<b>"] {
        let refusal = Client::join(&server, name).err().unwrap().to_string();
        assert!(refusal.starts_with("Who are you? ") && refusal.ends_with('.'), "{name}: {refusal}");
    }
    for pass in [None, Some("ana".to_owned()), Some(server.learners_key.clone())] {
        assert_eq!(come_back(&server, &pass).err().unwrap().to_string(), "Who are you? ");
    }
    ana.answer(ECHO).unwrap();
    assert_eq!(ana.page.status, "1 classmates", "Ben is, and the owner is not");
    let mut cy = Client::join(&server, "Cy").unwrap();
    [SOWING, pit(1)].into_iter().for_each(|answer| cy.answer(answer).unwrap());
    assert_eq!(["Ana", "Ben", "Cy"].map(|name| sowings_saved(&folder, name)), [0, 0, 1]);
}

#[test]
fn an_own_link_opens_its_profile_until_the_links_are_made_anew() {
    let folder = TempDir::new().unwrap();
    let own = Keys::open(folder.path()).unwrap().key_for(Grant::Own("ben".into())).unwrap();
    let server = serve(&folder, toys);
    assert!(Keys::open(folder.path()).is_err(), "two servers cannot share a folder");
    let (pass, old_key) = (Client::join(&server, "Ana").unwrap().pass, server.learners_key.clone());
    let mut ben = Client::connect(server.address, &own).unwrap();
    ben.send(&FromPage::Hello { pass: pass.clone() }).and_then(|()| ben.next_question()).unwrap();
    [SOWING, pit(1)].into_iter().for_each(|answer| ben.answer(answer).unwrap());
    assert_eq!(sowings_saved(&folder, "Ben"), 1);
    drop(server);
    Keys::open(folder.path()).unwrap().withdraw_links().unwrap();
    let server = serve(&folder, toys);
    assert!([own, old_key].iter().all(|key| Client::connect(server.address, key).is_err()));
    assert!(come_back(&server, &pass).is_ok());
}

#[test]
fn a_visitor_is_told_of_trouble_with_their_log_but_not_where_it_is() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    std::fs::remove_file(folder.path().join("progress-ana.log")).unwrap();
    std::fs::create_dir(folder.path().join("progress-ana.log")).unwrap();
    [SOWING, pit(1)].into_iter().for_each(|answer| ana.answer(answer).unwrap());
    let notes = format!("{:?}", ana.page.notes);
    assert!(notes.contains("may not be remembered") && !notes.contains(".log"), "{notes}");
}

#[test]
fn a_crash_ends_only_its_own_sitting() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let [mut ana, mut ben] = ["Ana", "Ben"].map(|name| Client::join(&server, name).unwrap());
    ben.answer(SOWING).unwrap();
    assert_eq!(parting(ana.answer(CRASH)), "Something went wrong");
    ben.answer(pit(1)).unwrap();
    assert_eq!(come_back(&server, &ana.pass).unwrap().page.title, "Menu");
}
