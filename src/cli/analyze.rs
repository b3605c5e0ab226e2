use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::time::Duration;

use anyhow::Context as _;
use indicatif::ProgressBar;

use super::game_input::{Written, is_file, warn};
use super::{Context, print_json, usage_error};
use crate::content::{Source, printable};
use crate::flow::explore::{self, report};
use crate::flow::play::route;
use crate::notation::Pieces;
use crate::notation::record::{self, Listed};
use crate::rules::Position;
use crate::solver::{Analysis, Bounds, Detail, Limit, Options, Solver};

/// Show the exact worth of a position and of each pit, and the best line
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah analyze start
  kalah analyze \"1,4,0,0,1,0,17/0,1,0,1,0,3,20 s\"
  kalah analyze - --value-only --json < positions.txt
  kalah analyze")]
pub struct Args {
    /// A position, 'start', a puzzle's id or a game; a file or '-' may hold many. With none, a board to sow, set up and look around
    position: Vec<String>,

    #[command(flatten)]
    written: Written,

    /// Solve the position alone, not each pit, which is several times quicker
    #[arg(long)]
    value_only: bool,

    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,

    /// Stop after this long on each position, and give what is proven by then
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    threads: Threads,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Default, clap::Args)]
pub struct Threads {
    /// How many threads to use; one for each core by default
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self, context: &Context) -> usize {
        self.threads.map_or_else(|| context.solver_options().threads, usize::from)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().trim_end_matches(['s', 'S']).trim_end().parse().ok();
    number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("give seconds, such as 10 or 0.5")
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let threads = args.threads.count(context);
    let solver = Solver::with(Options { threads, book: !args.no_book, ..context.solver_options() });
    let detail = match args {
        Args { value_only: true, .. } => Detail::Value,
        Args { json: true, .. } => Detail::Pits,
        _ => Detail::Line,
    };
    let job = Job { solver, detail, args: &args, context };
    let given = args.position.join(" ");
    match given.trim() {
        "-" => job.answer_each(io::stdin().lock()),
        _ if is_file(&given) => job.answer_file(&given),
        _ if !args.position.is_empty() => job.answer(&args.written.position(&given, context)?),
        _ if args.json => Err(usage_error("--json needs a position, or '-' to read a position a line")),
        _ => context.interact_with(&job.solver, |session| {
            args.written.rules.apply(session);
            let start = args.written.notation().from.unwrap_or_else(Position::start).with_rules(session.rules);
            route::analyze(session, start, explore::Options { detail, time_limit: args.time_limit })
        }),
    }
}

struct Job<'a> {
    solver: Solver,
    detail: Detail,
    args: &'a Args,
    context: &'a Context,
}

impl Job<'_> {
    /// A file holds games or positions.
    fn answer_file(&self, path: &str) -> anyhow::Result<()> {
        let whole = Source::open(path.as_ref()).ok();
        let games = whole.as_ref().and_then(|it| record::read_all(it.text(), self.args.written.notation()).ok());
        if let Some(games) = games.filter(|games| games.len() > 1) {
            return games.iter().enumerate().try_for_each(|(index, Listed { record, .. })| {
                self.args.written.rules.agree("this game", record.game.start().rules())?;
                warn(&record.warnings)?;
                if index > 0 && !self.args.json {
                    writeln!(io::stdout())?;
                }
                self.answer(&record.game.end())
            });
        }
        let is_one = |source: &Source| source.text().lines().filter(|it| it.parse::<Position>().is_ok()).count() < 2;
        match whole.filter(is_one).and_then(|source| self.args.written.read(&source, self.context).ok()) {
            Some((position, warnings)) => {
                warn(&warnings)?;
                self.answer(&position)
            }
            None => self.answer_each(BufReader::new(File::open(path).with_context(|| format!("cannot open {path}"))?)),
        }
    }

    /// A bad line is reported, and costs the lines after it nothing.
    fn answer_each(&self, input: impl BufRead) -> anyhow::Result<()> {
        let (mut pieces, mut answered, mut bad) = (Pieces::new(input), false, 0u64);
        while let Some(piece) = pieces.next()? {
            let (number, lines) = (piece.first_line, piece.lines());
            match self.args.written.read(&Source::new("the position", piece.text), self.context) {
                Ok((position, warnings)) => {
                    warn(&warnings.iter().map(|warning| format!("line {number}: {warning}")).collect::<Vec<_>>())?;
                    if std::mem::replace(&mut answered, true) && !self.args.json {
                        writeln!(io::stdout())?;
                    }
                    self.answer(&position)?;
                }
                Err(error) => {
                    bad += lines;
                    let error = error.to_string();
                    let error = error.trim_start_matches("error: ");
                    writeln!(io::stderr(), "{}", printable(&format!("error: line {number}: {error}")))?;
                    anyhow::ensure!(bad < MOST_BAD_LINES, "stopped after {bad} lines that are not positions");
                }
            }
        }
        anyhow::ensure!(bad == 0, "{bad} of the lines could not be read as a position");
        Ok(())
    }

    fn answer(&self, position: &Position) -> anyhow::Result<()> {
        let analysis = self.analyse(position);
        if self.args.json {
            return print_json(&Answer::of(&analysis, self.detail));
        }
        let (display, mut out) = (&self.context.display, io::stdout().lock());
        write!(out, "{}\n{position}\n\n", display.board(&report::view(*position)))?;
        write!(out, "{}", display.prose(&report::verdict(&analysis)))?;
        report::pits(&analysis).map_or(Ok(()), |pits| write!(out, "\n{}", display.parts(&[pits])))?;
        let mut closing = report::ranking(&analysis).into_iter().chain(report::best_line(&analysis));
        Ok(closing.try_for_each(|text| write!(out, "\n{}", display.prose(&text)))?)
    }

    fn analyse(&self, position: &Position) -> Analysis {
        const STEPS: u64 = 1000;
        let display = &self.context.display;
        let mut shown: Option<ProgressBar> = None;
        let analysis = self.solver.analyse(position, self.detail, &Limit::of_time(self.args.time_limit), &mut |news| {
            let (label, done) = report::news(news);
            shown.take_if(|bar| bar.length().is_some() != done.is_some()).inspect(ProgressBar::finish_and_clear);
            let bar = shown.get_or_insert_with(|| display.progress_bar(&label, done.map(|_| STEPS)));
            bar.set_prefix(display.canvas().clean(&label));
            bar.set_position((done.unwrap_or(0.0) * STEPS as f64) as u64);
            true
        });
        shown.inspect(ProgressBar::finish_and_clear);
        analysis
    }
}

/// Input with this many is the wrong file, and may be endless.
const MOST_BAD_LINES: u64 = 100;

#[derive(serde::Serialize)]
struct Answer {
    position: String,
    exact: bool,
    #[serde(flatten)]
    worth: Worth,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Move>>,
    /// Where no pit is proven best: every pit, the likeliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ranking: Vec<Estimate>,
}

#[derive(serde::Serialize)]
struct Estimate {
    pit: u8,
    estimate: i32,
}

#[derive(serde::Serialize)]
struct Move {
    pit: u8,
    #[serde(flatten)]
    worth: Worth,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Worth {
    Exact { value: i32 },
    Between { low: i32, high: i32 },
}

impl Worth {
    fn of(bounds: Bounds) -> Worth {
        bounds.exact().map_or(Worth::Between { low: bounds.low, high: bounds.high }, |value| Worth::Exact { value })
    }
}

impl Answer {
    fn of(analysis: &Analysis, detail: Detail) -> Answer {
        let moves =
            analysis.pits.iter().map(|(sowing, bounds)| Move { pit: sowing.pit().number(), worth: Worth::of(*bounds) });
        let has_pits = detail >= Detail::Pits;
        Answer {
            position: analysis.position.to_string(),
            exact: analysis.is_exact(),
            worth: Worth::of(analysis.value),
            best: has_pits.then(|| analysis.best_pits().iter().map(|pit| pit.number()).collect()),
            moves: has_pits.then(|| moves.collect()),
            ranking: report::estimates(analysis)
                .into_iter()
                .map(|(pit, estimate)| Estimate { pit: pit.number(), estimate })
                .collect(),
        }
    }
}
