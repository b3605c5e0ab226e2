use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::rule_set::Rules;
use super::{Context, print_json};
use crate::content::{Source, suggestion};
use crate::flow::status::{lessons_done, status};
use crate::flow::{learn, outside};
use crate::lesson::{self, Lesson};
use crate::progress::{Event, Progress};
use crate::rules::{RuleSet, excerpt};
use crate::solver::Solver;

/// Take the course, from the first seed to the perfect game
///
/// With no lesson named, goes on from where you stopped.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A lesson's id or number in the list, or a lesson file
    #[arg(value_name = "ID or FILE")]
    lesson: Option<PathBuf>,

    /// Show your progress in the course and in lessons from files, or in the one lesson named
    #[arg(long)]
    list: bool,

    /// Start the lesson from its first step, wherever you stopped
    #[arg(long, conflicts_with_all = ["list", "placement"])]
    restart: bool,

    /// If you already play: take a short test, and skip the chapters that you know
    #[arg(long, conflicts_with_all = ["lesson", "list", "rules"])]
    placement: bool,

    #[command(flatten)]
    rules: Rules,

    /// Print the list as one JSON object a line
    #[arg(long, requires = "list")]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  kalah learn             Start or resume the course
  kalah learn --list      See every lesson
  kalah learn capture     Take one lesson
  kalah learn mine.toml   Take a lesson from a file";

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    if args.placement {
        return context.interact(crate::flow::placement::run);
    }
    let solver = Solver::with(context.solver_options());
    let from_file;
    let named = match &args.lesson {
        None => None,
        Some(name) => Some(match built_in(name) {
            Some(lesson) => lesson,
            None => {
                let source = open(name)?;
                from_file = context
                    .spinning("Proving the lesson", || lesson::check(&source, args.rules.or_standard(), &solver))?;
                &from_file
            }
        }),
    };
    named.map_or(Ok(()), |lesson| args.rules.agree("this lesson", lesson.rules))?;
    let listed = args.rules.rules.map_or(lesson::built_in(), lesson::course);
    if args.list {
        let store = context.open_store()?;
        return match named {
            _ if args.json => list_json(named.map_or(listed, std::slice::from_ref), store.progress()),
            Some(it) => Ok(writeln!(io::stdout(), "{}  {}  {}", it.id, it.title, status(store.progress(), it))?),
            None => list(listed, store.progress()),
        };
    }
    // A script cannot know how many prompts a lesson has, so on a pipe nothing is asked after its last step.
    let take = if io::stdin().is_terminal() { learn::take } else { learn::take_and_stop };
    let next = |progress: &Progress| match args.rules.or_standard() {
        RuleSet::Standard => learn::next_lesson(progress),
        _ => listed.iter().find(|lesson| !progress.knows_lesson(&lesson.id)),
    };
    context.interact_with(&solver, |session| match named.or_else(|| next(session.store.progress())) {
        Some(lesson) => {
            outside::remember_lesson(session, lesson)?;
            if args.restart {
                session.record(Event::Restarted { lesson: lesson.key() })?;
            }
            take(session, lesson)
        }
        None => learn::choose(session),
    })
}

/// The lesson with this id, title or number in the list.
pub fn built_in(name: &Path) -> Option<&'static Lesson> {
    let plain = |text: &str| text.to_lowercase().replace(|c: char| c.is_whitespace() || c == '-' || c == '_', "");
    let name = plain(name.to_str()?);
    let mut numbered = (1..).zip(lesson::built_in());
    let found = numbered.find(|(number, it)| [number.to_string(), plain(&it.id), plain(&it.title)].contains(&name));
    found.map(|(_, lesson)| lesson)
}

pub fn open(path: &Path) -> anyhow::Result<Source> {
    if path.exists() || path.extension().is_some() || path.components().count() > 1 {
        return Ok(Source::open(path)?);
    }
    let name = path.to_string_lossy();
    let meant = suggestion(&name, lesson::built_in().iter().map(|lesson| lesson.id.as_str()));
    Err(anyhow!(
        "there is no lesson or file called '{}'{meant}\n`kalah learn --list` shows the course.",
        excerpt(&name)
    ))
}

fn list(course: &[Lesson], progress: &Progress) -> anyhow::Result<()> {
    let widest = |text: fn(&Lesson) -> &String| course.iter().map(|it| text(it).chars().count()).max().unwrap_or(0);
    let (id_width, title_width) = (widest(|lesson| &lesson.id), widest(|lesson| &lesson.title));
    let mut out = io::stdout().lock();
    let mut numbers = 1 + lesson::built_in().iter().take_while(|it| it.id != course[0].id).count()..;
    for chapter in course.chunk_by(|a, b| a.chapter == b.chapter) {
        writeln!(out, "{}", chapter[0].chapter)?;
        for (lesson, number) in chapter.iter().zip(&mut numbers) {
            let Lesson { id, title, .. } = lesson;
            writeln!(
                out,
                "  {number:>2}  {id:id_width$}  {title:title_width$}  {:3}  {:>2} min  {}",
                "*".repeat(status(progress, lesson).stars.into()),
                lesson.minutes(),
                status(progress, lesson)
            )?;
        }
        writeln!(out)?;
    }
    let from_files = outside::lessons(progress);
    if !from_files.is_empty() {
        writeln!(out, "From files")?;
        for it in &from_files {
            writeln!(out, "      {:id_width$}  {:title_width$}  {}", it.id, it.title, it.standing())?;
        }
        writeln!(out)?;
    }
    let done = lessons_done(progress, course);
    let next = learn::next_lesson(progress).map(|next| format!(" `kalah learn` goes on with: {}.", next.title));
    Ok(writeln!(out, "{done} of {} lessons done.{}", course.len(), next.unwrap_or_default())?)
}

fn list_json(lessons: &[Lesson], progress: &Progress) -> anyhow::Result<()> {
    #[derive(serde::Serialize)]
    struct Entry<'a> {
        id: &'a str,
        title: &'a str,
        chapter: &'a str,
        rules: &'a str,
        steps: usize,
        steps_done: usize,
        done: bool,
        stars: u8,
        minutes: usize,
    }
    lessons.iter().try_for_each(|lesson| {
        let Lesson { id, title, chapter, steps, .. } = lesson;
        let status = status(progress, lesson);
        let (done, steps_done) = (status.is_finished(), status.steps_reached());
        let (stars, minutes) = (status.stars, lesson.minutes());
        print_json(&Entry {
            id,
            title,
            chapter,
            rules: lesson.rules.name(),
            steps: steps.len(),
            steps_done,
            done,
            stars,
            minutes,
        })
    })
}
