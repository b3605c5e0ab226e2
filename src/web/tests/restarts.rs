use std::fs;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::flow::{drill, learn, play, train};
use crate::game::{Opponent, Robot};
use crate::web::client::Kind;

/// All that is on the page, less the question's number, which no two sittings share.
fn seen(client: &Client) -> String {
    let (page, asked) = (&client.page, client.asked());
    let notes = Vec::from_iter(page.notes.iter().map(|note| &note.html));
    format!(
        "{:#?}",
        (&page.title, &page.status, &page.task, &page.board, &page.game, notes, &asked.prompt, &asked.dock)
    )
}

fn log(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("progress-ana.log")).unwrap_or_default()
}

fn any_answer(client: &Client, rng: &mut Pcg64Mcg) -> Answer {
    let asked = client.asked();
    let helps = Vec::from_iter(asked.commands.iter().filter(|it| ["hint", "answer", "undo"].contains(&it.as_str())));
    match (asked.kind, helps.choose(rng)) {
        (_, Some(help)) if rng.random_bool(0.25) => Answer::Command(help.to_string()),
        (Kind::Pause, _) => Answer::Go,
        (Kind::Choice | Kind::MainMenu, _) => Answer::Choice(0),
        (Kind::Typed, _) => Answer::Text(rng.random_range(1..6).to_string()),
        _ => Answer::Seats(asked.seats.choose(rng).into_iter().copied().collect()),
    }
}

#[test]
fn a_restart_or_a_break_at_any_point_of_a_real_flow_returns_to_the_same_page_and_saves_nothing_again() {
    let homes: [Flow; 4] = [
        |session| menu_of(session, &[learn::choose]),
        |session| {
            menu_of(
                session,
                &[|session| {
                    train::practise(session, train::Wish { level: train::Level::Easier, ..train::Wish::default() })
                }],
            )
        },
        |session| menu_of(session, &[drill::run]),
        |session| {
            let game: Flow = |session| {
                let opponent = Some(Opponent::Robot(Robot::ALL[0]));
                play::start(session, play::Setup { opponent, coach: Some(false), ..play::Setup::default() })
            };
            menu_of(session, &[game])
        },
    ];
    for (home, seed) in homes.into_iter().zip(0..) {
        let (folder, mut rng) = (TempDir::new().unwrap(), Pcg64Mcg::seed_from_u64(seed));
        let mut server = serve(&folder, home);
        let mut ana = Client::join(&server, "Ana").unwrap();
        for round in 0..12 {
            // Advice in a game is a deep search, which is not what is tested here.
            let answer = std::iter::repeat_with(|| any_answer(&ana, &mut rng))
                .find(|answer| seed != 3 || !matches!(answer, Answer::Command(word) if word != "undo"));
            ana.answer(answer.unwrap()).unwrap();
            let (page, saved) = (seen(&ana), log(&folder));
            drop(server);
            if round % 2 == 1 {
                let limits = Limits { idle: Duration::ZERO, ..Limits::USUAL };
                let server = Running::start(Tutor { limits, ..tutor(folder.path(), home) }, None).unwrap();
                parting(come_back(&server, &ana.pass).and_then(|mut ana| ana.next_question()));
            }
            server = serve(&folder, home);
            ana = come_back(&server, &ana.pass).unwrap();
            assert_eq!((seen(&ana), log(&folder)), (page, saved), "flow {seed}");
        }
        assert!(log(&folder).lines().count() > 1, "flow {seed} saved nothing");
    }
}

/// Ana's device, after she has sown twice and the server has stopped.
fn two_sowings(folder: &TempDir) -> Client {
    let server = serve(folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    [SOWING, pit(3), pit(6)].into_iter().for_each(|answer| ana.answer(answer).unwrap());
    ana
}

#[test]
fn an_answer_that_was_taken_but_not_yet_saved_counts_once() {
    let folder = TempDir::new().unwrap();
    let ana = two_sowings(&folder);
    let unsaved = log(&folder).trim_end().rsplit_once('\n').unwrap().0.to_owned() + "\n";
    fs::write(folder.path().join("progress-ana.log"), unsaved).unwrap();
    for _ in 0..2 {
        assert_eq!(seen(&come_back(&serve(&folder, toys), &ana.pass).unwrap()), seen(&ana));
        assert_eq!(sowings_saved(&folder, "Ana"), 2);
    }
}

#[test]
fn half_an_answer_in_the_journal_is_passed_over() {
    let folder = TempDir::new().unwrap();
    let (mut ana, journal) = (two_sowings(&folder), folder.path().join("serve/sitting-ana.jsonl"));
    fs::write(&journal, fs::read_to_string(&journal).unwrap() + "{\"question\":12").unwrap();
    let server = serve(&folder, toys);
    ana = come_back(&server, &ana.pass).unwrap();
    ana.answer(pit(8)).unwrap();
    drop(server);
    assert_eq!(come_back(&serve(&folder, toys), &ana.pass).unwrap().page.task, "<p>3 so far</p>");
}

#[test]
fn when_the_way_back_is_lost_the_menu_opens_and_the_log_is_as_it_was() {
    let go_on_elsewhere = |folder: &TempDir| {
        store(folder, "Ana").record(&(tutor(folder.path(), toys).clock)(), Event::Streak { length: 3 });
    };
    let lose_the_last_answer = |folder: &TempDir| {
        let journal = folder.path().join("serve/sitting-ana.jsonl");
        let text = fs::read_to_string(&journal).unwrap();
        fs::write(journal, text.trim_end()).unwrap();
    };
    let other_questions: Flow = |session| menu_of(session, &[echo, echo, echo]);
    let other_records: Flow = |session| {
        let first: Flow = |session| session.record(Event::Streak { length: 9 }).and_then(|()| sowing(session));
        menu_of(session, &[first, echo, echo])
    };
    type Change = fn(&TempDir);
    let cases: [(Change, Flow); 4] =
        [(go_on_elsewhere, toys), (lose_the_last_answer, toys), (|_| (), other_questions), (|_| (), other_records)];
    for (change, home) in cases {
        let folder = TempDir::new().unwrap();
        let pass = two_sowings(&folder).pass;
        change(&folder);
        let (saved, server) = (log(&folder), serve(&folder, home));
        let ana = come_back(&server, &pass).unwrap();
        assert_eq!((ana.asked().kind, ana.page.notes.len(), log(&folder)), (Kind::MainMenu, 1, saved));
    }
}

#[test]
fn what_a_terminal_saves_meanwhile_is_taken_in() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    let now = (tutor(folder.path(), toys).clock)();
    for answer in [SOWING, pit(3), pit(6)] {
        store(&folder, "Ana").record(&now, Event::Drill { level: 0, right: true });
        ana.answer(answer).unwrap();
    }
    assert_eq!(ana.page.task, "<p>5 so far</p>");
    drop(server);
    assert_eq!(seen(&come_back(&serve(&folder, toys), &ana.pass).unwrap()), seen(&ana));
}

#[test]
fn a_new_word_is_explained_once_in_a_sitting_and_is_still_there_after_a_restart() {
    let home: Flow =
        |session| menu_of(session, &[|session| session.ui.text("A hoard.").and_then(|()| session.ui.pause("go on"))]);
    let folder = TempDir::new().unwrap();
    let mut server = serve(&folder, home);
    let mut ana = Client::join(&server, "Ana").unwrap();
    for new_words in [1, 0] {
        ana.answer(Answer::Choice(0)).unwrap();
        drop(server);
        server = serve(&folder, home);
        let back = come_back(&server, &ana.pass).unwrap();
        assert_eq!([&ana, &back].map(|it| seen(it).matches("New word").count()), [new_words; 2]);
        ana = back;
        ana.answer(Answer::Go).unwrap();
    }
}
