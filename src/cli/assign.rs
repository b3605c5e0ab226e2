use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, ensure};
use jiff::ZonedDateTime;
use jiff::civil::DateTime;

use super::check::files_in;
use super::{Context, learn, print_json};
use crate::classroom::assign::{self, MOST_PUZZLES};
use crate::content::{Source, printable};
use crate::lesson;
use crate::progress::{Assignment, Class, Work};
use crate::puzzle::{Kind, Pack, RatingRange, Wanted};
use crate::rules::{RuleSet, excerpt};

/// Set packs and lessons as work for every learner on this machine
///
/// With nothing named, lists what is set. A file is copied, so it can be changed or removed afterwards.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah assign capture week3.toml
  kalah assign --kind chain --rating 600-900
  kalah assign --remove week3.toml")]
pub struct Args {
    /// Packs, lessons, folders of them, or built-in lessons' ids
    #[arg(value_name = "PATH or LESSON")]
    names: Vec<PathBuf>,

    /// Take these off the list, by their path, id or title. Results are kept
    #[arg(long, requires = "names", conflicts_with_all = ["kind", "rating", "count"])]
    remove: bool,

    /// Set puzzles of these kinds from the bank; several with commas
    #[arg(long, value_delimiter = ',')]
    kind: Vec<Kind>,

    /// Set puzzles from the bank that are rated in this range, such as 600-1000
    #[arg(long, value_name = "LOW-HIGH", allow_hyphen_values = true)]
    rating: Option<RatingRange>,

    /// How many puzzles from the bank [default: 6]
    #[arg(long, value_name = "N")]
    count: Option<usize>,

    /// Print the list as one JSON object a line
    #[arg(long, conflicts_with_all = ["names", "kind", "rating", "count"])]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (file, now) = (Class::file(&context.data_dir), ZonedDateTime::now().datetime());
    let is_from_bank = !args.kind.is_empty() || args.rating.is_some() || args.count.is_some();
    if args.names.is_empty() && !is_from_bank {
        return list(&file.read()?, args.json, context);
    }
    let mut named = Vec::new();
    for name in args.names.iter().filter(|_| !args.remove) {
        named.extend(read(name, now, context)?);
    }
    // All of it is done, or none.
    let told = file.change(|saved| {
        let (mut class, mut told) = (saved.clone(), Vec::new());
        for name in args.names.iter().filter(|_| args.remove) {
            let gone: Vec<_> = class.assignments.extract_if(.., |it| is_named(it, name)).collect();
            ensure!(!gone.is_empty(), "'{}' is not set; `kalah assign` lists what is", name.display());
            told.extend(gone.iter().map(|it| format!("Removed \"{}\". Its results are kept.", it.title)));
        }
        if is_from_bank {
            let wanted = Wanted { kinds: args.kind, ratings: args.rating };
            named.push(assign::from_bank(&class, &wanted, args.count.unwrap_or(6), RuleSet::Standard, now)?);
        }
        for assignment in named {
            let what = format!("\"{}\" ({})", assignment.title, assign::size(&assignment));
            told.push(format!("{} {what}.", if class.assign(assignment)? { "Updated" } else { "Set" }));
        }
        *saved = class;
        Ok(told)
    })??;
    tell(&told.join("\n"), context)
}

fn read(name: &Path, now: DateTime, context: &Context) -> anyhow::Result<Vec<Assignment>> {
    if let Some(lesson) = learn::built_in(name).filter(|_| !name.exists()) {
        return Ok(vec![assign::course_lesson(lesson, now)]);
    }
    let of_file = |file: PathBuf| {
        let (source, solver) = (learn::open(&file)?, context.solver_for_many());
        if !Pack::is_one(&source) {
            let lesson =
                context.spinning("Proving the lesson", || lesson::check(&source, RuleSet::Standard, &solver))?;
            return Ok(assign::own_lesson(&lesson, source.text(), now));
        }
        let pack = Pack::read(&source, RuleSet::Standard);
        ensure!(
            pack.len() <= MOST_PUZZLES,
            "{} has more than the {MOST_PUZZLES} puzzles that can be set",
            source.name()
        );
        super::game_input::warn_of(&pack.doubts);
        let set = context.counting("Proving the pack", pack.len(), |bar| pack.into_set(&solver, &|| bar.inc(1)))?;
        let stem = || excerpt(&file.file_stem().unwrap_or_default().to_string_lossy()).to_string();
        let id = whole_path(&file).with_context(|| format!("cannot find {}", file.display()))?;
        Ok(assign::pack(id, set.title.clone().unwrap_or_else(stem), &set, now))
    };
    files_in(name, &["toml"])?.into_iter().map(of_file).collect()
}

/// The same however the file is reached, and after it is gone.
fn whole_path(file: &Path) -> Option<String> {
    let file = path::absolute(file).ok()?;
    Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?).to_string_lossy().into_owned())
}

fn is_named(assignment: &Assignment, name: &Path) -> bool {
    #[derive(serde::Deserialize)]
    struct Header {
        id: String,
    }
    let typed = name.to_string_lossy();
    let id_in_file = Source::open(name).and_then(|source| source.toml::<Header>()).map(|header| header.id);
    let ids = [
        whole_path(name),
        learn::built_in(name).map(|lesson| lesson.key()),
        Some(format!("file:{}", id_in_file.unwrap_or_else(|_| typed.to_string()))),
    ];
    ids.iter().flatten().any(|id| *id == assignment.id)
        || assignment.title.to_lowercase() == typed.trim().to_lowercase()
}

fn list(class: &Class, json: bool, context: &Context) -> anyhow::Result<()> {
    if json {
        return class.assignments.iter().try_for_each(|it| {
            let (kind, id) = match it.work {
                Work::Puzzles(_) => ("pack", it.id.as_str()),
                _ => ("lesson", it.id.trim_start_matches("file:")),
            };
            print_json(&serde_json::json!({ "id": id, "title": it.title, "type": kind, "set": it.set_at.date() }))
        });
    }
    if class.assignments.is_empty() {
        return tell("Nothing is set. Name a lesson or a pack, as in `kalah assign capture week3.toml`.", context);
    }
    let line = |it: &Assignment| {
        let name = Path::new(it.id.trim_start_matches("file:")).file_name().unwrap_or_default().to_string_lossy();
        let name = if it.id.starts_with("bank:") { "from the bank".into() } else { name };
        format!("{} ({}, {name}), set on {}", it.title, assign::size(it), it.set_at.date())
    };
    tell(&class.assignments.iter().map(line).collect::<Vec<_>>().join("\n"), context)
}

fn tell(message: &str, context: &Context) -> anyhow::Result<()> {
    Ok(write!(io::stdout(), "{}", context.display.prose(&printable(message)))?)
}
