use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use jiff::civil::Date;
use serde::Serialize;

use super::answer::{judge, unplayable};
use super::rule_set::Rules;
use super::{Context, print_json, usage_error};
use crate::content::Source;
use crate::explain::reason::Idea;
use crate::flow::puzzle::Finish;
use crate::flow::train::{self, Level, Theme, Wish};
use crate::flow::{self, Session, outside};
use crate::progress::{Occasion, PuzzleResult};
use crate::puzzle::{self, Kind, Noted, Pack, Puzzle, PuzzleSet, Rated, Wanted, bank, daily};
use crate::rules::parse_pits;
use crate::solver::Solver;

/// Solve puzzles chosen for your level, or open one by its id
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  kalah puzzle\n  kalah puzzle --kind avoid --easier\n  kalah puzzle --harder --mixed\n  kalah puzzle 0298-R2C1-N220\n  \
                        kalah puzzle 0298-R2C1-N220 --answer 6 5 --json\n  kalah puzzle --list --kind lap"
)]
pub struct Args {
    /// A puzzle's id, in any letter case, with or without its dashes
    #[arg(conflicts_with_all = ["kind", "pack", "due", "climb", "easier", "harder"])]
    id: Vec<String>,

    #[arg(long, help = format!("Only this kind: {}", Kind::names()))]
    kind: Option<Kind>,

    /// Only puzzles on this idea, such as chain-order
    #[arg(long, conflicts_with_all = ["id", "kind", "list", "source", "answer"])]
    idea: Option<Idea>,

    /// Play the puzzles in this file
    #[arg(long, value_name = "FILE", group = "source")]
    pack: Option<PathBuf>,

    /// Review all the missed puzzles that are due
    #[arg(long, group = "source", conflicts_with_all = ["kind", "list"])]
    due: bool,

    /// Hide the kind and the goal
    #[arg(long, conflicts_with_all = ["id", "list", "source", "answer"])]
    mixed: bool,

    /// Puzzles below your level
    #[arg(long, group = "level", conflicts_with_all = ["list", "source"])]
    easier: bool,

    /// Puzzles above your level
    #[arg(long, group = "level", conflicts_with_all = ["list", "source"])]
    harder: bool,

    /// A climb: ever harder puzzles, until the first miss
    #[arg(long, visible_alias = "streak", group = "level", conflicts_with_all = ["list", "source"])]
    climb: bool,

    /// Print the puzzles and how your first try at each went, and play none
    #[arg(long)]
    list: bool,

    /// Judge your sowings in the puzzle ID, and record nothing
    #[arg(long, value_name = "PITS", num_args = 1.., conflicts_with_all = ["list", "kind", "source", "level"])]
    answer: Option<Vec<String>>,

    #[command(flatten)]
    rules: Rules,

    /// Print JSON: with an ID, --list or --answer
    #[arg(long)]
    json: bool,
}

pub fn run(mut args: Args, context: &Context) -> anyhow::Result<()> {
    // `--answer` takes every word after it, so an id that comes last is among them.
    if let (true, Some(words)) = (args.id.is_empty(), &mut args.answer) {
        let is_id = |at: &usize| Puzzle::from_id(&words[*at..].join(" ")).is_ok();
        let at = (1..words.len()).rfind(is_id).or_else(|| words.iter().position(|word| parse_pits(word).is_err()));
        let at = at.filter(|&at| at > 0).ok_or_else(|| usage_error("--answer needs pits and a puzzle's ID"))?;
        args.id = words.split_off(at);
    }
    let solver = Solver::with(context.solver_options());
    if !args.id.is_empty() {
        let id = args.id.join(" ");
        if let Ok(kind) = id.parse::<Kind>() {
            return Err(usage_error(format!(
                "'{kind}' is a kind, not an id; did you mean 'kalah puzzle --kind {kind}'?"
            )));
        }
        let puzzle = Puzzle::from_id(&id)?;
        args.rules.agree("this puzzle", puzzle.rules())?;
        if let Some(pits) = &args.answer {
            return judge(puzzle, &parse_pits(&pits.join(" "))?, &solver, args.json, context);
        }
        let rated = find(puzzle, &solver, context)?;
        if args.list || args.json {
            return list(&PuzzleSet::of(&[rated]), &solver, args.json, context);
        }
        return context.interact_with(&solver, |session| {
            let before = session.store.progress().skill(puzzle.rules()).rating();
            let (finish, replay) = flow::puzzle::play(session, rated, Occasion::Practice, "")?;
            flow::rating::tell(session, puzzle.rules(), before)?;
            if finish == Finish::Skipped { Ok(()) } else { flow::afterwards::pause(session, puzzle, replay, "finish") }
        });
    }
    if args.json && !args.list {
        return Err(usage_error("--json goes with an ID, --list or --answer"));
    }
    let wanted = Wanted { kinds: args.kind.into_iter().collect(), ratings: None };
    let pack = args.pack.as_deref().map(|path| open_pack(path, args.rules, context)).transpose()?;
    args.kind.map_or(Ok(()), |kind| kind.require_under(args.rules.or_standard())).map_err(usage_error)?;
    if args.list {
        return list(
            &pack.unwrap_or_else(|| PuzzleSet::of(bank(args.rules.or_standard()))).only(&wanted),
            &solver,
            args.json,
            context,
        );
    }
    let chosen = pack.as_ref().map(|pack| pack.only(&wanted));
    if let Some(kind) = args.kind.filter(|_| chosen.as_ref().is_some_and(|chosen| chosen.puzzles.is_empty())) {
        bail!("this pack has no {kind} puzzle");
    }
    let levels = [(args.easier, Level::Easier), (args.harder, Level::Harder), (args.climb, Level::Climb)];
    let wish = Wish {
        level: levels.into_iter().find_map(|(is_asked, level)| is_asked.then_some(level)).unwrap_or_default(),
        theme: args.kind.map(Theme::Kind).or(args.idea.map(Theme::Idea)).unwrap_or_default(),
        is_hidden: args.mixed,
    };
    let train = |session: &mut Session| match args.pack.zip(pack).zip(chosen) {
        Some(((path, pack), chosen)) => {
            outside::remember_pack(session, &path.file_name().unwrap_or_default().to_string_lossy(), &pack)?;
            train::pack(session, &chosen)
        }
        None if args.due => train::reviews::puzzles(session, args.rules.rules),
        None => train::practise(session, wish),
    };
    context.interact_with(&solver, |session| {
        args.rules.apply(session);
        train(session)
    })
}

/// A built-in puzzle has its rating already; any other is proven and rated now.
fn find(puzzle: Puzzle, solver: &Solver, context: &Context) -> anyhow::Result<Rated> {
    if let Some(rated) = bank(puzzle.rules())
        .iter()
        .chain(daily::list())
        .chain(daily::easy_list())
        .find(|rated| rated.puzzle == puzzle)
        .copied()
    {
        return Ok(rated);
    }
    context.spinning("Proving the puzzle", || puzzle::rate(&puzzle, solver)).map_err(|unfit| unplayable(puzzle, unfit))
}

pub fn open_pack(path: &Path, rules: Rules, context: &Context) -> anyhow::Result<PuzzleSet> {
    let source = Source::open(path)?;
    if source.toml::<toml::Table>().is_ok_and(|keys| keys.contains_key("step") && !keys.contains_key("puzzle")) {
        bail!("{0} is a lesson, not a pack of puzzles; to take it, run: kalah learn {0}", source.name());
    }
    let pack = Pack::read(&source, rules.or_standard());
    rules.agree("this pack", pack.rules())?;
    super::game_input::warn_of(&pack.doubts);
    let puzzles = context
        .counting("Proving the pack", pack.len(), |bar| pack.into_set(&context.solver_for_many(), &|| bar.inc(1)));
    Ok(puzzles?)
}

/// What is told of a puzzle without playing it.
#[derive(Serialize)]
pub struct Listing {
    pub id: String,
    kind: &'static str,
    position: String,
    rating: u16,
    pub goal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
}

impl Listing {
    pub fn of(Rated { puzzle, rating }: Rated, date: Option<Date>, solver: &Solver) -> anyhow::Result<Listing> {
        let goal = puzzle.goal(solver).map_err(|unfit| unplayable(puzzle, unfit))?;
        Ok(Listing {
            id: puzzle.id(),
            kind: puzzle.kind.name(),
            position: puzzle.position.to_string(),
            rating,
            goal,
            date,
        })
    }
}

fn list(set: &PuzzleSet, solver: &Solver, json: bool, context: &Context) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Entry<'a> {
        #[serde(flatten)]
        listing: Listing,
        result: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: &'a Option<String>,
    }
    let store = context.open_store()?;
    for Noted { rated, note } in &set.puzzles {
        let Rated { puzzle, rating } = rated;
        let tried = store.progress().result(&puzzle.id());
        let result = PuzzleResult::word(tried);
        if json {
            print_json(&Entry { listing: Listing::of(*rated, None, solver)?, result, note })?;
        } else {
            let result = tried.map_or_else(String::new, |_| format!("  {result}"));
            writeln!(io::stdout(), "{}  {:7}  {rating:4}  {}{result}", puzzle.id(), puzzle.kind, puzzle.position)?;
        }
    }
    Ok(())
}
