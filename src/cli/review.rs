use std::convert::Infallible;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, bail};

use super::analyze::seconds;
use super::answer::ReasonJson;
use super::game_input::{Start, read_games, warn};
use super::{Context, print_json};
use crate::content::Source;
use crate::flow::play::route;
use crate::flow::review::report::Report;
use crate::flow::review::{self, Request};
use crate::flow::saved::Saved;
use crate::game::effort::{self, Effort};
use crate::game::{Adviser, BestMove, Contest, Review};
use crate::notation::record::{self, Listed, Notation, Record, line};
use crate::rules::Side;
use crate::solver::Solver;

/// Go over a game: see where it was won and lost, and train on the mistakes
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah review                   The last game
  kalah review --game 2          The one before it
  kalah review club-night.txt --side north
  kalah review 3-6 2-1 5
  echo \"3 6 2 1 5\" | kalah review - --json")]
pub struct Args {
    /// A file of one game or more, '-' for standard input, or the pits themselves
    #[arg(value_name = "FILE")]
    record: Vec<PathBuf>,

    /// A saved game, by its number in --list
    #[arg(long, value_name = "N", conflicts_with_all = ["record", "from", "seeds"], value_parser = game_number)]
    game: Option<NonZero<usize>>,

    /// List the saved games, newest first
    #[arg(long, conflicts_with_all = ["record", "game", "from", "seeds", "side", "time_limit", "json"])]
    list: bool,

    /// Delete a saved game, by its number in --list
    #[arg(long, value_name = "N", value_parser = game_number,
          conflicts_with_all = ["record", "game", "list", "from", "seeds", "side", "time_limit", "json"])]
    delete: Option<NonZero<usize>>,

    #[command(flatten)]
    start: Start,

    /// The side that was yours: south or north
    #[arg(long, value_parser = side)]
    side: Option<Side>,

    /// Solve for no longer than this, and estimate what is left
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Print the ledger as JSON
    #[arg(long)]
    json: bool,
}

fn side(text: &str) -> Result<Side, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "s" | "south" => Ok(Side::South),
        "n" | "north" => Ok(Side::North),
        _ => Err("a side is south or north"),
    }
}

#[derive(serde::Serialize)]
struct LedgerJson {
    start_value: i32,
    end_value: i32,
    exact: bool,
    /// Counted from 1.
    turning_point: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<String>,
    sowings: Vec<SowingJson>,
}

#[derive(serde::Serialize)]
struct SowingJson {
    side: String,
    pit: u8,
    loss: i32,
    exact: bool,
    #[serde(flatten)]
    reason: Option<ReasonJson>,
    /// The perfect pit that the summary names.
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<u8>,
}

fn game_number(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.trim().parse().map_err(|_| "games are numbered from 1, as `kalah review --list` shows")
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    if args.list {
        return list(context);
    }
    if let Some(number) = args.delete {
        return delete(number, context);
    }
    let mut games = find(&args, context)?;
    if games.is_empty() {
        return context.interact(|session| {
            args.start.rules().apply(session);
            route::review_any(session)
        });
    }
    let (is_printed, is_several) = (args.json || args.record == [Path::new("-")], games.len() > 1);
    for (Found { request, otherwise, warnings, .. }, number) in games.iter_mut().zip(1..) {
        let rules = request.game.start().rules();
        args.start.rules().agree("this game", rules)?;
        request.learner = args.side.or(request.learner);
        (request.time_limit, request.whole) = (args.time_limit, !io::stdin().is_terminal());
        // The full screen would hide this warning, so there it is a question.
        if let Some(whole) = review::elsewhere_whole(otherwise).filter(|_| is_printed || !context.display.is_capable())
        {
            warnings.push(format!("this game is unfinished under the {rules} rules, but it is {whole}"));
            otherwise.clear();
        }
        let placed = |warning: &String| if is_several { format!("game {number}: {warning}") } else { warning.clone() };
        warn(&warnings.iter().map(placed).collect::<Vec<_>>())?;
    }
    if !is_printed {
        return context.interact(|session| {
            let offers = games.into_iter().map(|found| (found.label.clone(), found)).collect();
            let Found { request, otherwise, .. } = review::choose_game(session.ui, offers)?;
            let request = review::settle_rules(session.ui, request, otherwise)?;
            route::go_over(session, request)
        });
    }
    for (Found { request, label, .. }, number) in games.into_iter().zip(1..) {
        if is_several && !args.json {
            let gap = if number > 1 { "\n" } else { "" };
            writeln!(io::stdout(), "{gap}{}", context.display.prose(&format!("Game {number}. {label}")))?;
        }
        if args.json { print_ledger(request, context) } else { print_report(request, context) }?;
    }
    Ok(())
}

struct Found {
    request: Request,
    /// What tells it from the other games of its file.
    label: String,
    warnings: Vec<String>,
    /// The whole games that other rules make of a text that is unfinished under those in force.
    otherwise: Vec<Record>,
}

impl Found {
    fn saved(request: Request) -> Found {
        Found { request, label: String::new(), warnings: Vec::new(), otherwise: Vec::new() }
    }

    fn listed(listed: Listed, notation: Notation) -> Found {
        let (label, Listed { record, text }) = (listed.label(), listed);
        let learner = Contest::from_text(&text).and_then(|contest| contest.learner());
        let (warnings, otherwise) = (record.warnings.clone(), record::whole_under_other_rules(&text, notation));
        Found { request: Request { learner, ..Request::from(record) }, label, warnings, otherwise }
    }
}

/// The games that the arguments name; none if the learner must be asked.
fn find(args: &Args, context: &Context) -> anyhow::Result<Vec<Found>> {
    let from = args.start.position(context)?;
    let notation = Notation { from, ..args.start.written.notation() };
    let words = args.record.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let is_game = || record::read_all(&words, notation).map_or_else(|error| error.board.is_some(), |_| true);
    let has_extension =
        Path::new(&words).extension().is_some_and(|it| it.to_string_lossy().starts_with(char::is_alphabetic));
    let is_list = words.split_whitespace().filter(|word| word.contains(|c: char| c.is_ascii_digit())).count() > 1;
    let is_pits = || {
        is_list && !has_extension
            || line::is_in(&words)
            || words.contains('\n')
            || !words.contains(char::is_alphabetic)
            || is_game()
    };
    let source = match &args.record[..] {
        [] if from.is_some() => return Err(super::usage_error("--from and --seeds need a game: a file, '-' or pits")),
        [] => return Ok(saved_game(args, context)?.into_iter().map(Found::saved).collect()),
        [path] if path == Path::new("-") => Source::read("standard input", io::stdin())?,
        [path] if path.exists() || !is_pits() => Source::open(path)?,
        [path, ..] if path.is_file() => return Err(super::usage_error("review takes one file at a time")),
        _ => Source::new("the game", words),
    };
    Ok(read_games(&source, notation, context)?.into_iter().map(|game| Found::listed(game, notation)).collect())
}

fn saved_game(args: &Args, context: &Context) -> anyhow::Result<Option<Request>> {
    let store = context.open_store()?;
    // With a number, the game is the one that the list shows; without, it is the last under the rules asked for.
    let rules = args.start.rules().rules.filter(|_| args.game.is_none());
    let is_wanted = |saved: &Saved| rules.is_none_or(|rules| rules == saved.contest.game.start().rules());
    let saved = Saved::all(store.progress()).filter(is_wanted).nth(args.game.map_or(0, |number| number.get() - 1));
    if saved.is_none() && (args.json || args.game.is_some()) {
        store.require_readable()?;
        let number = args.game.context("there is no saved game yet; give a file, '-' or pits")?;
        bail!("there is no saved game {number}; 'kalah review --list' shows them");
    }
    Ok(saved.map(|saved| Request::of(&saved.contest)))
}

fn list(context: &Context) -> anyhow::Result<()> {
    let (store, mut out) = (context.open_store()?, io::stdout().lock());
    store.require_readable()?;
    let games: Vec<Saved> = Saved::all(store.progress()).collect();
    super::stats::warn(Saved::trouble(store.progress()))?;
    if games.is_empty() {
        writeln!(out, "There is no saved game yet: 'kalah play' starts one.")?;
    }
    for (saved, number) in games.iter().zip(1..) {
        let label = context.display.canvas().clean(&saved.label());
        writeln!(out, "{number:>3}. {label}\n     {}", line::write(&saved.contest.game))?;
    }
    Ok(())
}

/// Prints the game's line, from which it can still be reviewed.
fn delete(number: NonZero<usize>, context: &Context) -> anyhow::Result<()> {
    let mut store = super::stats::open_to_report(context)?;
    let saved = Saved::all(store.progress()).nth(number.get() - 1);
    let saved = saved.with_context(|| format!("there is no saved game {number}; 'kalah review --list' shows them"))?;
    store.record(&jiff::ZonedDateTime::now(), saved.deletion());
    if let Some(trouble) = store.take_warnings().pop() {
        bail!("the game could not be deleted. {trouble}");
    }
    let label = context.display.canvas().clean(&saved.label());
    Ok(writeln!(io::stdout(), "Deleted: {label}\n{}", line::write(&saved.contest.game))?)
}

fn print_ledger(request: Request, context: &Context) -> anyhow::Result<()> {
    let review = with_bar(context, |adviser, effort| Review::of(request.game, adviser, request.time_limit, effort));
    let ledger = &review.ledger;
    let sowings = ledger.game().sowings().iter().enumerate().map(|(at, sowing)| {
        let loss = ledger.loss(at);
        SowingJson {
            side: sowing.side().to_string(),
            pit: sowing.pit().number(),
            loss: loss.margin(),
            exact: loss.exact,
            reason: review.mistake(at).map(|mistake| mistake.explanation_with_remedy(sowing.side()).into()),
            better: review.mistake(at).map(|mistake| mistake.better.first().pit().number()),
        }
    });
    print_json(&LedgerJson {
        start_value: ledger.value(0, Side::South).margin,
        end_value: ledger.end_value(Side::South).margin,
        exact: ledger.is_exact(),
        turning_point: ledger.turning_point().map(|at| at + 1),
        resigned: request.resigned.map(|side| side.to_string()),
        sowings: sowings.collect(),
    })
}

/// Standard input has gone on the record, so nothing can be asked.
fn print_report(request: Request, context: &Context) -> anyhow::Result<()> {
    let (review, best) = with_bar(context, |adviser, effort| {
        let review = Review::of(request.game, adviser, request.time_limit, effort);
        let best = request.learner.and_then(|side| BestMove::of(&review, side, adviser, effort));
        (review, best)
    });
    let report = Report {
        review: &review,
        learner: request.learner,
        resigned: request.resigned,
        best: best.as_ref(),
        taught: &[],
    };
    Ok(write!(io::stdout(), "{}", context.display.parts(&report.whole()))?)
}

fn with_bar<T: Send>(context: &Context, work: impl FnOnce(&Adviser, &Effort) -> T + Send) -> T {
    const STEPS: u64 = 1000;
    let (solver, mut shown) = (Solver::with(context.solver_options()), None);
    let Ok(result) = effort::watched::<_, Infallible>(
        |effort| work(&Adviser::new(&solver), effort),
        |work_done| {
            if let Some(work_done) = work_done {
                let bar = shown.get_or_insert_with(|| context.display.progress_bar(work_done.label, Some(STEPS)));
                bar.set_prefix(work_done.label);
                bar.set_position((work_done.done * STEPS as f64) as u64);
            }
            Ok(())
        },
    );
    shown.inspect(indicatif::ProgressBar::finish_and_clear);
    result
}
