use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};

use super::check::files_in;
use super::stats::{open_all, open_to_report, print_sections, warn, warn_of_damage};
use super::{Context, print_json};
use crate::classroom::report::{Learner, Report, SetLesson, SetPack};
use crate::content::{Source, printable};
use crate::lesson::{self, Lesson};
use crate::progress::{Class, Progress, Store, is_export, read_export};
use crate::puzzle::Pack;
use crate::rules::RuleSet;

/// See who has done what in some packs and lessons, and the ideas most missed
///
/// With no pack or lesson named, it reports on what is assigned, or else on the course.
/// The learners are the profiles on this machine, or the one named by --profile, and any exports among the paths.
/// An export is only read, never imported.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah report
  kalah report week3.toml my-lesson.toml
  kalah report week3.toml handed-in/ --csv > week3.csv")]
pub struct Args {
    /// Packs, lessons and pupils' exports; folders of .toml and .log files; or built-in lessons' ids
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Only the ideas missed, and all of them
    #[arg(long)]
    ideas: bool,

    /// Each wrong answer on its board, with what the learner was told
    #[arg(long, conflicts_with_all = ["ideas", "json", "csv"])]
    wrong: bool,

    /// Print one JSON object for each learner and item
    #[arg(long)]
    json: bool,

    /// Print CSV: a row for each learner, a column for each item
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// What the paths hold.
#[derive(Default)]
struct Given {
    packs: Vec<SetPack>,
    built_in: Vec<&'static Lesson>,
    lessons: Vec<Lesson>,
    exports: Vec<(PathBuf, Progress)>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let given = Given::read(&args.paths, context)?;
    let lessons: Vec<SetLesson> = given.built_in.into_iter().chain(&given.lessons).map(SetLesson::from).collect();
    let stores = if context.profile.is_some() { vec![open_to_report(context)?] } else { open_all(context)? };
    let learners = learners(&stores, &given.exports);
    let report = match given.packs.is_empty() && lessons.is_empty() {
        true => Report::of_class(&Class::file(&context.data_dir).read()?, learners),
        false => Report { learners, packs: given.packs, lessons, is_course: false, unread: 0 },
    };
    if report.learners.is_empty() {
        warn(["nobody has any progress on this machine; to read pupils' exports, name those files too".to_owned()])?;
    }
    warn(report.trouble())?;
    match args {
        Args { json: true, ideas: true, .. } => report.ideas_missed().iter().try_for_each(print_json),
        Args { json: true, .. } => report.rows().try_for_each(|row| print_json(&row)),
        Args { csv: true, ideas: true, .. } => Ok(io::stdout().write_all(&report.ideas_csv()?)?),
        Args { csv: true, .. } => Ok(io::stdout().write_all(&report.csv()?)?),
        _ if report.learners.is_empty() => Ok(()),
        Args { wrong: true, .. } => print_sections(&report.wrong_answers(&context.solver_for_many()), context),
        Args { ideas: true, .. } => print_sections(&[report.ideas_section(None)], context),
        _ => print_sections(&report.sections(), context),
    }
}

impl Given {
    fn read(paths: &[PathBuf], context: &Context) -> anyhow::Result<Given> {
        let (mut given, mut seen) = (Given::default(), HashSet::new());
        for path in paths {
            if let Some(lesson) = path.to_str().and_then(lesson::find).filter(|_| !path.exists()) {
                given.built_in.extend(seen.insert(path.clone()).then_some(lesson));
                continue;
            }
            for file in files_in(path, &["toml", "log"])? {
                if seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())) {
                    given.add(file, context)?;
                }
            }
        }
        Ok(given)
    }

    fn add(&mut self, file: PathBuf, context: &Context) -> anyhow::Result<()> {
        if is_export(&file) {
            let read = File::open(&file).map_err(Into::into).and_then(read_export);
            let (progress, damaged_lines) = read.with_context(|| format!("cannot read {}", file.display()))?;
            warn_of_damage(damaged_lines, &file)?;
            self.exports.push((file, progress));
            return Ok(());
        }
        let source = Source::open(&file)?;
        if Pack::is_one(&source) {
            let pack = Pack::read(&source, RuleSet::Standard);
            let title = one_line(pack.title().unwrap_or(source.name()));
            self.packs.push(SetPack { title, puzzles: pack.unproven()? });
            return Ok(());
        }
        let lesson = lesson::check(&source, RuleSet::Standard, &context.solver_for_many())?;
        ensure!(
            self.lessons.iter().all(|other| other.id != lesson.id),
            "{} has the id '{}', as another lesson here does, so their progress cannot be told apart",
            source.name(),
            lesson.id
        );
        self.lessons.push(lesson);
        Ok(())
    }
}

/// An export goes by the name that it carries, or else by its file's. Its path tells two of one name apart.
fn learners<'a>(stores: &'a [Store], exports: &'a [(PathBuf, Progress)]) -> Vec<Learner<'a>> {
    let named = |(path, progress): &'a (PathBuf, Progress)| match progress.learner() {
        Some(profile) => Learner { name: profile.name().to_owned(), shown: profile.to_string(), progress },
        None => Learner { name: name_of_file(path), shown: name_of_file(path), progress },
    };
    let mut learners: Vec<Learner> = stores.iter().map(Learner::of).chain(exports.iter().map(named)).collect();
    let names: Vec<String> = learners.iter().map(|learner| learner.name.to_lowercase()).collect();
    for (learner, (path, progress)) in learners[stores.len()..].iter_mut().zip(exports) {
        if names.iter().filter(|&other| *other == learner.name.to_lowercase()).count() > 1 {
            learner.name = one_line(&path.to_string_lossy());
            learner.shown =
                progress.learner().map_or_else(|| learner.name.clone(), |it| format!("{it} ({})", learner.name));
        }
    }
    learners
}

/// A log with no name is called `progress.log` on every machine, so its path says more.
fn name_of_file(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    one_line(&if stem == "progress" {
        path.to_string_lossy()
    } else {
        stem.strip_prefix("progress-").unwrap_or(&stem).into()
    })
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}
