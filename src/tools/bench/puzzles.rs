//! How long a learner waits for a puzzle and for a verdict, timed on real processes with empty folders.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context as _, ensure};

use super::Scale;
use crate::explain::reason::Idea;
use crate::puzzle::Phase;
use crate::puzzle::{Kind, Rated, bank, daily, oracle};
use crate::rules::{RuleSet, Sowing};
use crate::solver::Solver;

const BANDS: [Range<u16>; 5] = [500..900, 900..1200, 1200..1500, 1500..1800, 1800..2500];

/// Times one built-in puzzle in `one_in`. `progress` is told the share of them that is done.
pub fn run(scale: Scale, one_in: usize, progress: &mut dyn FnMut(f64), out: &mut dyn Write) -> anyhow::Result<()> {
    write_census(out)?;
    write_ideas(scale, out)?;
    let screens = (0..scale.pick(1, 21)).map(first_screen).collect::<anyhow::Result<_>>()?;
    writeln!(out, "\nFrom process start, with an empty cache folder")?;
    write_times(out, "first puzzle on screen", screens)?;

    let puzzles: Vec<&Rated> = bank(RuleSet::Standard).iter().chain(daily::list()).step_by(one_in).collect();
    let solver = Solver::new();
    let oracle = oracle(&solver);
    let mut verdicts = Vec::new();
    for (done, Rated { puzzle, .. }) in puzzles.iter().enumerate() {
        let solution = puzzle.open(&oracle)?.solution();
        let solution: String = solution.own_sowings().map(Sowing::pit).map(|pit| pit.to_string()).collect();
        for answer in puzzle.position.legal_pits().map(|pit| pit.to_string()).chain([solution]) {
            verdicts.push(verdict(&puzzle.id(), &answer)?);
        }
        progress(done as f64 / puzzles.len() as f64);
    }
    write_times(out, "verdict with explanation", verdicts)
}

fn write_census(out: &mut dyn Write) -> anyhow::Result<()> {
    let bands: String =
        BANDS.iter().map(|band| format!("{:>11}", format!("{}-{}", band.start, band.end - 1))).collect();
    writeln!(out, "The bank{bands}  early middle   late  lowest highest")?;
    for kind in Kind::ALL {
        let puzzles = || bank(RuleSet::Standard).iter().filter(move |rated| rated.puzzle.kind == kind);
        write!(out, "{kind:8}")?;
        for band in &BANDS {
            write!(out, "{:11}", puzzles().filter(|rated| band.contains(&rated.rating)).count())?;
        }
        for phase in Phase::ALL {
            write!(out, "{:7}", puzzles().filter(|rated| Phase::of(&rated.puzzle.position) == phase).count())?;
        }
        let ratings = || puzzles().map(|rated| rated.rating);
        writeln!(out, "{:8}{:8}", ratings().min().unwrap_or(0), ratings().max().unwrap_or(0))?;
    }
    Ok(())
}

/// How many endings have each idea as the reason against some wrong first pit.
fn write_ideas(scale: Scale, out: &mut dyn Write) -> anyhow::Result<()> {
    let solver = Solver::new();
    let oracle = oracle(&solver);
    let mut counts: BTreeMap<Idea, [usize; BANDS.len()]> = BTreeMap::new();
    for rated in
        bank(RuleSet::Standard).iter().filter(|rated| rated.puzzle.kind.is_ending()).step_by(scale.pick(100, 1))
    {
        let band = BANDS.iter().position(|band| band.contains(&rated.rating)).unwrap_or(0);
        for idea in rated.puzzle.open(&oracle)?.ideas() {
            counts.entry(idea).or_default()[band] += 1;
        }
    }
    writeln!(out, "\nEndings in which an idea refutes a first pit, in the same bands")?;
    for (idea, counts) in counts {
        writeln!(out, "{:18}{}", idea.name(), counts.map(|count| format!("{count:6}")).concat())?;
    }
    Ok(())
}

fn write_times(out: &mut dyn Write, what: &str, mut times: Vec<Duration>) -> anyhow::Result<()> {
    times.sort();
    let milliseconds = |index: usize| times[index].as_secs_f64() * 1000.0;
    let (runs, median, worst) = (times.len(), milliseconds(times.len() / 2), milliseconds(times.len() - 1));
    Ok(writeln!(out, "{what:26}median {median:5.1} ms, worst {worst:5.1} ms, of {runs} runs")?)
}

fn kalah(folder: &tempfile::TempDir) -> anyhow::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.env("KALAH_DATA_DIR", folder.path()).env("KALAH_CACHE_DIR", folder.path());
    Ok(command)
}

/// The time until `kalah puzzle` has printed its board and asked for a move.
fn first_screen(seed: usize) -> anyhow::Result<Duration> {
    let folder = tempfile::tempdir()?;
    // A newcomer is offered the lesson first, and goes straight to the puzzle.
    let answers = folder.path().join("answers");
    std::fs::write(&answers, "2\n")?;
    let mut command = kalah(&folder)?;
    command
        .arg("puzzle")
        .env("KALAH_SEED", seed.to_string())
        .stdin(std::fs::File::open(answers)?)
        .stdout(Stdio::piped());
    let began = Instant::now();
    let mut child = command.spawn()?;
    let mut lines = BufReader::new(child.stdout.take().context("no output")?).lines().map_while(Result::ok);
    let asked = lines.any(|line| line.contains("Your move"));
    let time = began.elapsed();
    lines.for_each(drop);
    ensure!(child.wait()?.success() && asked, "kalah puzzle showed no puzzle");
    Ok(time)
}

fn verdict(id: &str, answer: &str) -> anyhow::Result<Duration> {
    let folder = tempfile::tempdir()?;
    let began = Instant::now();
    let output = kalah(&folder)?.args(["puzzle", id, "--json", "--answer", answer]).output()?;
    let time = began.elapsed();
    ensure!(output.status.success(), "kalah puzzle {id} --answer {answer} failed");
    Ok(time)
}
