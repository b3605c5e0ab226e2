use std::io::{self, Write};
use std::path::Path;

use jiff::ZonedDateTime;

use super::rule_set::Rules;
use super::{Context, print_json};
use crate::content::printable;
use crate::explain::english::words::count;
use crate::flow::outside::{self, LessonFile, PackFile};
use crate::flow::stats;
use crate::flow::status::{placed_out, status};
use crate::lesson::built_in;
use crate::progress::{Profile, Store, Stray};
use crate::ui::Section;

/// See your progress: what is getting better, what to work on, and what your rating means
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah stats\n  kalah stats --all\n  kalah stats --profile Ana --json")]
pub struct Args {
    /// Add the charts: chapters, ratings, kinds, ideas, games and the calendar
    #[arg(long, conflicts_with = "json")]
    all: bool,

    /// Print the main figures as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: Rules,
}

#[derive(serde::Serialize)]
struct Figures {
    lessons_done: usize,
    lessons_placed_out: usize,
    puzzles_attempted: u32,
    puzzles_solved: u32,
    rating: i32,
    daily_streak: u32,
    best_streak: u32,
    reviews_due: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    play_rating: Option<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    packs: Vec<PackFile>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lesson_files: Vec<LessonFile>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let store = open_to_report(context)?;
    let (progress, today) = (store.progress(), ZonedDateTime::now().date());
    if args.json {
        let skill = progress.skill(args.rules.or_standard());
        return print_json(&Figures {
            lessons_done: built_in().iter().filter(|lesson| status(progress, lesson).is_finished()).count(),
            lessons_placed_out: placed_out(progress, built_in()),
            puzzles_attempted: skill.first_tries().tried,
            puzzles_solved: skill.first_tries().right,
            rating: skill.rating().points(),
            daily_streak: progress.daily_streak(today),
            best_streak: skill.best_climb(),
            reviews_due: crate::flow::train::due::puzzles(progress, today).len(),
            play_rating: progress.play.rating().map(|rating| rating.points()),
            packs: outside::packs(progress),
            lesson_files: outside::lessons(progress),
        });
    }
    let mut sections = vec![stats::summary(&store, today)];
    if args.all {
        sections.extend(stats::details(progress, today));
    }
    print_sections(&sections, context)
}

pub fn print_sections(sections: &[Section], context: &Context) -> anyhow::Result<()> {
    Ok(write!(io::stdout(), "{}", context.display.sections(sections))?)
}

/// For a command that only reads: an unreadable log is an error, and damage is told on standard error.
pub fn open_to_report(context: &Context) -> anyhow::Result<Store> {
    let mut store = context.open_store()?;
    store.require_readable()?;
    warn(store.take_warnings())?;
    Ok(store)
}

/// Every profile that can be read, with a warning for each log that cannot be or is not.
pub fn open_all(context: &Context) -> anyhow::Result<Vec<Store>> {
    let mut stores = Vec::new();
    for profile in Profile::all(&context.data_dir) {
        let mut store = Store::of(&context.data_dir, profile);
        match store.require_readable() {
            Ok(()) => {
                warn(store.take_warnings())?;
                stores.push(store);
            }
            Err(error) => warn([error.to_string()])?,
        }
    }
    warn(Stray::all(&context.data_dir).iter().map(Stray::offer))?;
    Ok(stores)
}

/// Warns of the lines of someone else's log that could not be read, if there are any.
pub fn warn_of_damage(lines: usize, file: &Path) -> io::Result<()> {
    warn((lines > 0).then(|| format!("{} of {} could not be read", count(lines as i64, "line"), file.display())))
}

pub fn warn(warnings: impl IntoIterator<Item = String>) -> io::Result<()> {
    warnings.into_iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {}", printable(&warning)))
}
