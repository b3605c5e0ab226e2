//! A class on one server: visitors who solve puzzles at once over loopback, each saving to a profile on disk.

use std::io::Write;
use std::sync::Barrier;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Scale;
use crate::flow::play::route;
use crate::flow::train::{self, Wish};
use crate::flow::{Session, explore};
use crate::lesson::{self, Lesson};
use crate::progress::Event;
use crate::rules::Position;
use crate::solver::Options;
use crate::ui::{Choice, Menu, Outcome};
use crate::web::Tutor;
use crate::web::client::{Answer, Client, Closed, Kind, Running};

/// A visitor waits up to this long before each answer, which is far quicker than anyone plays.
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

pub fn run(scale: Scale, options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let (class, sowings) = (scale.pick(2, 40), scale.pick(1, 20));
    writeln!(
        out,
        "Visitors who each sow {sowings} random pits in puzzles, at two answers a second, from pit sent to verdict read"
    )?;
    for (visitors, analysts) in [(class, 0), (class, scale.pick(0, 2)), (scale.pick(3, 400), 0)] {
        let folder = tempfile::tempdir()?;
        let tutor = Tutor::new(folder.path().to_owned(), options.clone(), jiff::ZonedDateTime::now, None);
        let server = Running::start(Tutor { home, ..tutor }, None)?;
        let analysing = (0..analysts).map(|number| {
            let mut analyst = Client::join(&server, &format!("analyst {number}"))?;
            analyst.answer(Answer::Choice(1)).map(|()| analyst)
        });
        let mut analysing = analysing.collect::<anyhow::Result<Vec<Client>>>()?;
        let (mut clients, mut refused) = (Vec::new(), 0);
        for number in 0..visitors {
            match Client::join(&server, &format!("visitor {number}")) {
                Ok(client) => clients.push(client),
                Err(error) if error.is::<Closed>() => refused += 1,
                Err(error) => return Err(error),
            }
        }
        let start = &Barrier::new(clients.len());
        let mut times = std::thread::scope(|scope| {
            let visit = |(client, seed)| scope.spawn(move || solve(client, sowings, seed, start));
            let visits: Vec<_> = clients.iter_mut().zip(0..).map(visit).collect();
            visits
                .into_iter()
                .map(|it| it.join().expect("a visitor does not panic"))
                .collect::<anyhow::Result<Vec<_>>>()
        })?
        .concat();
        times.sort();
        let [median, most, all] =
            [50, 95, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
        let beside = if analysts > 0 { format!(", beside {analysts} deep analyses") } else { String::new() };
        let memory = megabytes_in_use().map_or_else(String::new, |megabytes| format!("; {megabytes} MB in use"));
        writeln!(
            out,
            "  {visitors} visitors{beside}: median {median:.1} ms, 95th percentile {most:.1} ms, slowest {all:.0} ms; \
             {refused} refused{memory}"
        )?;
        // Otherwise their sittings would outlast the server, and weigh on the next.
        for client in clients.iter_mut().chain(&mut analysing) {
            client.answer(Answer::Menu)?;
            client.answer(Answer::Choice(2)).expect_err("the sitting ends");
        }
        if visitors > class {
            writeln!(
                out,
                "The first page, with its style and scripts: {} kB",
                server.weigh_first_page()?.div_ceil(1000)
            )?;
        }
    }
    Ok(())
}

fn home(session: &mut Session) -> Outcome {
    let choices = &["Puzzles", "Deep analysis", "Quit"].map(Choice::new);
    session.ui.page("Kalah", "")?;
    match session.ui.select(Menu { prompt: "", choices, is_main: true })? {
        0 => {
            // Otherwise each new kind of puzzle would offer its lesson first.
            let placed = |lesson: &Lesson| ((session.clock)(), Event::Placed { lesson: lesson.id.clone() });
            session.store.record_all(Vec::from_iter(lesson::built_in().iter().map(placed)));
            train::practise(session, Wish::default())
        }
        1 => {
            // The book has every pit of the six-seed start, but not of the board after a poor first turn.
            let poor = Position::opening(6).sowings().next_back().expect("the start has sowings");
            route::analyze(session, poor.after(), explore::Options::default())
        }
        _ => Ok(()),
    }
}

/// The time that each verdict took.
fn solve(client: &mut Client, sowings: usize, seed: u64, start: &Barrier) -> anyhow::Result<Vec<Duration>> {
    let (mut rng, mut times) = (Pcg64Mcg::seed_from_u64(seed), Vec::new());
    start.wait();
    while times.len() < sowings {
        std::thread::sleep(LONGEST_THOUGHT.mul_f64(rng.random()));
        let (asked, began) = (client.asked().clone(), Instant::now());
        client.answer(match asked.kind {
            Kind::Pit => Answer::Seats(asked.seats.choose(&mut rng).into_iter().copied().collect()),
            // A missed puzzle is not tried again, so that most verdicts are first tries and wait for the disk.
            Kind::Pause if asked.commands.iter().any(|command| command == "skip") => Answer::Command("skip".into()),
            Kind::Pause => Answer::Go,
            Kind::Choice | Kind::MainMenu => Answer::Choice(0),
            // The server passes over an answer that does not fit, so one must not be guessed at.
            other => anyhow::bail!("a visitor was asked something that is no part of a puzzle: {other:?}"),
        })?;
        times.extend((asked.kind == Kind::Pit).then(|| began.elapsed()));
    }
    Ok(times)
}

/// For the whole process, the visitors' ends included. Only Linux tells.
fn megabytes_in_use() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: u64 = status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024 / 1_000_000)
}
