use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow, ensure};

use super::Context;
use super::rule_set::Rules;
use crate::content::{Diagnostics, Source, printable};
use crate::explain::english::words::count;
use crate::lesson;
use crate::puzzle::stored::{self, BuiltIn};
use crate::puzzle::{self, Pack, Pits, Puzzle};
use crate::rules::RuleSet;
use crate::solver::Solver;

/// Prove lessons and puzzle packs against the solver
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah check my-lesson.toml my-pack.toml\n  kalah check")]
pub struct Args {
    /// Files, or folders of .toml files; with none, all the built-in content
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    rules: Rules,

    /// Also work out again the values stored for the built-in puzzles; takes minutes
    #[arg(long, conflicts_with_all = ["paths", "rules"])]
    deep: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let solver = context.solver_for_many();
    let built_in_pits = args.paths.is_empty().then(HashSet::new);
    let mut checker = Checker {
        context,
        rules: args.rules,
        solver: &solver,
        built_in_pits,
        puzzles: Vec::new(),
        faults: Diagnostics::default(),
    };
    if args.paths.is_empty() {
        let wanted = RuleSet::ALL.into_iter().filter(|&rules| args.rules.rules.is_none_or(|asked| asked == rules));
        let lessons = lesson::built_in_sources().into_iter().filter(|source| {
            let its = lesson::built_in().iter().find(|it| source.name() == format!("lessons/{}.toml", it.id));
            its.is_none_or(|lesson| wanted.clone().any(|rules| rules == lesson.rules))
        });
        let mut sources = lessons.chain(wanted.clone().flat_map(puzzle::built_in_sources));
        sources.try_for_each(|source| checker.check(Ok(source)))?;
    }
    for path in &args.paths {
        files_in(path, &["toml"])?.iter().try_for_each(|file| checker.check(Source::open(file)))?;
    }
    if !checker.faults.0.is_empty() {
        return Err(checker.faults.into());
    }
    if args.deep { checker.check_stored_values() } else { Ok(()) }
}

/// The file itself, or a folder's files with these extensions.
pub fn files_in(path: &Path, extensions: &[&str]) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.with_context(|| format!("cannot read {}", path.display()))?;
    files.retain(|file| {
        file.extension().is_some_and(|its| extensions.iter().any(|wanted| its.eq_ignore_ascii_case(wanted)))
    });
    // A Mac leaves a hidden `._ana.log` beside each file that it copies to a stick.
    files.retain(|file| file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    files.sort();
    ensure!(!files.is_empty(), "there is no .{} file in {}", extensions.join(" or ."), path.display());
    Ok(files)
}

struct Checker<'a> {
    context: &'a Context,
    rules: Rules,
    solver: &'a Solver,
    /// When the built-in content is checked: the pits of its puzzles so far.
    built_in_pits: Option<HashSet<Pits>>,
    /// The standard puzzles so far. Values are stored for no others.
    puzzles: Vec<Puzzle>,
    faults: Diagnostics,
}

impl Checker<'_> {
    fn check(&mut self, source: Result<Source, Diagnostics>) -> io::Result<()> {
        let proven = source.and_then(|source| {
            let contents = if Pack::is_one(&source) { self.check_pack(&source) } else { self.check_lesson(&source) }?;
            Ok(format!("ok  {}: {contents}", source.name()))
        });
        match proven {
            Ok(line) => writeln!(io::stdout(), "{}", printable(&line)),
            Err(Diagnostics(faults)) => {
                self.faults.0.extend(faults);
                Ok(())
            }
        }
    }

    fn check_lesson(&self, source: &Source) -> Result<String, Diagnostics> {
        let label = format!("Proving {}", source.name());
        let lesson = self.context.spinning(&label, || lesson::check(source, self.rules.or_standard(), self.solver))?;
        self.agree(source, lesson.rules)?;
        match self.context.spinning(&label, || lesson::audit(&lesson, source, self.solver)) {
            Diagnostics(faults) if faults.is_empty() => {}
            faults if self.built_in_pits.is_some() => return Err(faults),
            // Someone's own lesson is never refused for this.
            faults => drop(writeln!(io::stderr(), "{}", faults.as_warnings())),
        }
        Ok(count(lesson.steps.len() as i64, "step"))
    }

    fn check_pack(&mut self, source: &Source) -> Result<String, Diagnostics> {
        let pack = Pack::read(source, self.rules.or_standard());
        self.agree(source, pack.rules())?;
        super::game_input::warn_of(&pack.doubts);
        let proven = self.context.counting(source.name(), pack.len(), |bar| match &mut self.built_in_pits {
            Some(seen) => pack.prove_built_in(seen, self.solver, &|| bar.inc(1)),
            None => pack.prove(self.solver, &|| bar.inc(1)),
        });
        let proven = proven?;
        self.puzzles.extend(proven.iter().map(|rated| rated.puzzle).filter(|it| it.rules() == RuleSet::Standard));
        Ok(count(proven.len() as i64, "puzzle"))
    }

    fn agree(&self, source: &Source, its: RuleSet) -> Result<(), Diagnostics> {
        self.rules.agree("this file", its).map_err(|why| source.whole_file_fault(why.to_string()).into())
    }

    fn check_stored_values(&self) -> anyhow::Result<()> {
        self.context.prepare_table(self.solver);
        let worked_out = self.context.counting(stored::FILE, self.puzzles.len(), |bar| {
            stored::work_out(&self.puzzles, self.solver, &|| bar.inc(1))
        });
        ensure!(
            worked_out.map_err(|why| anyhow!(why))? == BuiltIn::bytes(),
            "puzzles/{} is out of date: make it again with `kalah generate --library puzzles --only values`",
            stored::FILE
        );
        Ok(writeln!(io::stdout(), "ok  puzzles/{}: worked out again", stored::FILE)?)
    }
}
