use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::ensure;
use jiff::{SignedDuration, ZonedDateTime};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Scale;
use crate::progress::{Attempt, Event, Occasion, Store};
use crate::puzzle::{Kind, Puzzle};
use crate::rules::Position;

pub fn run(scale: Scale, out: &mut dyn Write) -> anyhow::Result<()> {
    let (stored, start_count, save_count) = scale.pick((100, 1, 3), (50_000, 11, 101));
    let scratch = tempfile::tempdir()?;
    let sizes = [1, stored];
    let folders = sizes.map(|size| scratch.path().join(size.to_string()));
    let attempts = attempts(stored + save_count);
    let (history, fresh) = attempts.split_at(stored);
    let mut stores = Vec::new();
    for (size, folder) in sizes.iter().zip(&folders) {
        let mut store = Store::open(folder, None)?;
        store.record_all(history[..*size].iter().cloned());
        stores.push(store);
    }

    // The two sizes take turns, so that a busy moment falls on both.
    let (mut starts, mut saves) = ([vec![], vec![]], [vec![], vec![]]);
    for turn in 0..2 * start_count {
        starts[turn % 2].push(open_menu(&folders[turn % 2])?);
    }
    for (time, event) in fresh {
        for (store, saves) in stores.iter_mut().zip(&mut saves) {
            let start = Instant::now();
            store.record(time, event.clone());
            saves.push(start.elapsed());
            let warnings = store.take_warnings();
            ensure!(warnings.is_empty(), "{}", warnings.join(" "));
        }
    }

    writeln!(out, "Progress: medians of {start_count} starts of the whole program and {save_count} saves to disk")?;
    writeln!(out, "{:>8}  {:>10}  {:>10}", "attempts", "menu", "save")?;
    for ((size, starts), saves) in sizes.iter().zip(starts).zip(saves) {
        writeln!(out, "{size:>8}  {:>7.1} ms  {:>7.2} ms", median_ms(starts), median_ms(saves))?;
    }
    Ok(())
}

/// The costliest history: every attempt is a first try, and so rated, and every miss is still waiting for review.
fn attempts(count: usize) -> Vec<(ZonedDateTime, Event)> {
    let (mut rng, now) = (Pcg64Mcg::seed_from_u64(1), ZonedDateTime::now());
    let (mut attempts, mut seen, mut position) = (Vec::new(), HashSet::new(), Position::start());
    while attempts.len() < count {
        let next = position.sowings().choose(&mut rng).map(|sowing| sowing.after());
        position = next.filter(|next| !next.is_over()).unwrap_or(Position::start());
        let kind = Kind::ALL[attempts.len() % Kind::ALL.len()];
        let puzzle = Puzzle { kind, position }.id();
        if seen.insert(puzzle.clone()) {
            let (kind, rating, solved) = (kind.name().to_owned(), rng.random_range(800..2000), rng.random_bool(0.7));
            let hints = u8::from(rng.random_bool(0.1));
            let time = now.saturating_sub(SignedDuration::from_mins(30 * (count - attempts.len()) as i64));
            let attempt =
                Attempt { puzzle, kind, rating, solved, hints, occasion: Occasion::Practice, idea: None, slip: None };
            attempts.push((time, Event::Attempt(attempt)));
        }
    }
    attempts
}

/// From starting the program until its menu has been printed.
fn open_menu(data_dir: &Path) -> anyhow::Result<Duration> {
    let start = Instant::now();
    let mut command = Command::new(std::env::current_exe()?);
    let mut child = command.env("KALAH_DATA_DIR", data_dir).stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
    let opened = ["Welcome back", "Quit"].iter().all(|words| lines.any(|line| line.contains(words)));
    let elapsed = start.elapsed();
    ensure!(child.wait()?.success() && opened, "the menu did not open");
    Ok(elapsed)
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
