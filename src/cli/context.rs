use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Context as _;
use etcetera::BaseStrategy;
use indicatif::ProgressBar;
use jiff::ZonedDateTime;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::args::Cli;
use super::display::Display;
use super::{memory, who};
use crate::explain::english::GLOSSARY;
use crate::flow::{self, Session};
use crate::lesson;
use crate::progress::Store;
use crate::rules::RuleSet;
use crate::solver::{Allowance, Options, Solver};
use crate::ui::{Outcome, Stop};

/// The arguments and environment that every command shares, resolved.
pub struct Context {
    pub data_dir: PathBuf,
    pub cache_dir: Option<PathBuf>,
    pub profile: Option<String>,
    /// Whether the learner has been asked who they are.
    pub is_learner_sure: bool,
    pub display: Display,
    /// The megabytes given with `--memory`.
    pub memory: Option<u32>,
}

impl Context {
    pub fn resolve(cli: &Cli) -> anyhow::Result<Context> {
        let platform = etcetera::base_strategy::choose_native_strategy().ok();
        let folder = |variable: &str, usual: Option<PathBuf>| {
            let chosen = std::env::var_os(variable).filter(|path| !path.is_empty());
            chosen.map(PathBuf::from).or(usual.map(|base| base.join("kalah-tutor")))
        };
        Ok(Context {
            data_dir: folder("KALAH_DATA_DIR", platform.as_ref().map(BaseStrategy::data_dir))
                .context("there is no home folder to keep progress in: set KALAH_DATA_DIR")?,
            cache_dir: folder("KALAH_CACHE_DIR", platform.as_ref().map(BaseStrategy::cache_dir)),
            profile: cli.profile.clone(),
            is_learner_sure: false,
            display: Display::resolve(&cli.display),
            memory: cli.memory,
        })
    }

    /// Every core, the book, and the table in the cache folder.
    pub fn solver_options(&self) -> Options {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        // The setting changes no result, so a file that cannot be read is no reason to stop.
        let megabytes = self.memory.or_else(|| memory::saved(&self.data_dir).ok()?);
        let memory = megabytes.map_or(Allowance::USUAL, Allowance::of_megabytes);
        Options { cache_dir: self.cache_dir.clone(), threads, book: true, memory }
    }

    /// A solver for work that is itself spread over the cores, a position to each.
    pub fn solver_for_many(&self) -> Solver {
        Solver::with(Options { threads: 1, ..self.solver_options() })
    }

    /// Builds the default endgame table if it is missing, with a progress bar.
    pub fn prepare_table(&self, solver: &Solver) {
        self.with_bar("Building the endgame table", |progress| solver.prepare_table(progress));
    }

    /// Does work that reports its share done, from 0 to 1, under a progress bar.
    pub fn with_bar<T>(&self, label: &str, work: impl FnOnce(&mut dyn FnMut(f64)) -> T) -> T {
        const STEPS: u64 = 1000;
        self.counting(label, STEPS as usize, |bar| work(&mut |done| bar.set_position((done * STEPS as f64) as u64)))
    }

    /// Does work of so many steps under a progress bar, which it advances.
    pub fn counting<T>(&self, label: &str, steps: usize, work: impl FnOnce(&ProgressBar) -> T) -> T {
        let bar = self.display.progress_bar(label, Some(steps as u64));
        let result = work(&bar);
        bar.finish_and_clear();
        result
    }

    /// Does work of unknown length under a spinner.
    pub fn spinning<T>(&self, label: &str, work: impl FnOnce() -> T) -> T {
        let spinner = self.display.progress_bar(label, None);
        let result = work();
        spinner.finish_and_clear();
        result
    }

    pub fn open_store(&self) -> anyhow::Result<Store> {
        Store::open(&self.data_dir, self.profile.as_deref())
    }

    /// Runs a flow with the learner. If they ask for the menu, that opens.
    pub fn interact(&self, activity: impl FnOnce(&mut Session) -> Outcome) -> anyhow::Result<()> {
        self.interact_with(&Solver::with(self.solver_options()), activity)
    }

    pub fn interact_with(&self, solver: &Solver, activity: impl FnOnce(&mut Session) -> Outcome) -> anyhow::Result<()> {
        // Nearly every sitting needs the course, so it is read on another core while the progress is.
        std::thread::spawn(lesson::built_in);
        let mut store = self.open_store()?;
        if self.profile.is_some() && !self.is_learner_sure {
            let Some(meant) = who::meant(store.profile().clone(), false, &self.data_dir, &self.display)? else {
                return Ok(());
            };
            if meant != *store.profile() {
                store = Store::open(&self.data_dir, Some(meant.name()))?;
            }
        }
        let mut ui = self.display.open(store.progress())?;
        ui.set_glossary(GLOSSARY);
        let (rng, rules) = (
            Pcg64Mcg::seed_from_u64(fixed_seed()?.unwrap_or_else(|| RandomState::new().hash_one(()))),
            RuleSet::Standard,
        );
        let mut session =
            Session { ui: ui.as_mut(), store: &mut store, solver, clock: &ZonedDateTime::now, rng, rules };
        let outcome = flow::vocabulary::explaining(&mut session, &mut Vec::new(), |session| {
            let mut outcome = session.open_with_warnings().and_then(|()| activity(session));
            while let Err(Stop::Menu) = outcome {
                outcome = flow::menu::run(session);
            }
            outcome
        });
        match outcome {
            Ok(()) | Err(Stop::Quit) => Ok(()),
            Err(stop) => Err(stop.into()),
        }
    }
}

/// `KALAH_SEED` makes a sitting repeatable; without it each is different.
pub fn fixed_seed() -> anyhow::Result<Option<u64>> {
    match std::env::var("KALAH_SEED") {
        Ok(seed) if !seed.trim().is_empty() => {
            seed.trim().parse().map(Some).context("KALAH_SEED must be a whole number")
        }
        _ => Ok(None),
    }
}
