use std::io::{self, Write};

use jiff::ZonedDateTime;

use super::{Context, print_json};
use crate::content::printable;
use crate::flow::stats::{self, Part};
use crate::lesson::course;
use crate::progress::Store;

/// See your progress: the course, your rating, strong and weak kinds, streaks, and what to do next
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah stats\n  kalah stats --profile Ana --json")]
pub struct Args {
    /// Print the main figures as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Figures {
    lessons_done: usize,
    puzzles_attempted: u32,
    puzzles_solved: u32,
    rating: i32,
    daily_streak: u32,
    best_streak: u32,
    reviews_due: usize,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let store = open_to_report(context)?;
    let (progress, today) = (store.progress(), ZonedDateTime::now().date());
    if args.json {
        return print_json(&Figures {
            lessons_done: course().iter().filter(|lesson| progress.is_lesson_done(&lesson.id)).count(),
            puzzles_attempted: progress.first_tries().tried,
            puzzles_solved: progress.first_tries().right,
            rating: progress.rating().points(),
            daily_streak: progress.daily_streak(today),
            best_streak: progress.best_streak(),
            reviews_due: crate::flow::train::due_count(progress, today),
        });
    }
    let canvas = context.display.canvas();
    let sections = stats::report(&store, today, canvas).into_iter().map(|section| {
        let heading = context.display.prose(&section.title);
        let rule = if canvas.ascii { "-" } else { "─" }.repeat(console::measure_text_width(heading.trim_end()));
        let rule = if canvas.plain { String::new() } else { rule + "\n" };
        heading + &rule + &text(&section.parts, context)
    });
    Ok(write!(io::stdout(), "{}", sections.collect::<Vec<_>>().join("\n"))?)
}

/// The parts of a report, for standard output.
pub fn text(parts: &[Part], context: &Context) -> String {
    let text = |part: &Part| match part {
        Part::Prose(prose) => context.display.prose(prose),
        Part::Drawing(lines) => lines.join("\n") + "\n",
    };
    parts.iter().map(text).collect()
}

/// For a command that only reads: an unreadable log is an error, and damage is told on standard error.
pub fn open_to_report(context: &Context) -> anyhow::Result<Store> {
    let mut store = context.open_store()?;
    store.require_readable()?;
    warn(store.take_warnings())?;
    Ok(store)
}

pub fn warn(warnings: impl IntoIterator<Item = String>) -> io::Result<()> {
    warnings.into_iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {}", printable(&warning)))
}
