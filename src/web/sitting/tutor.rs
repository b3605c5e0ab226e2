//! What all sittings have in common.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use jiff::ZonedDateTime;

use crate::flow::{self, Session};
use crate::solver::{Options, Pool, Solver};
use crate::ui::Outcome;
use crate::web::limits::Limits;

pub struct Tutor {
    pub data_dir: PathBuf,
    pub solver: Solver,
    pub pool: Arc<Pool>,
    pub limits: Limits,
    /// The flow that a visitor is given. It leads to a main menu.
    pub home: fn(&mut Session) -> Outcome,
    pub clock: fn() -> ZonedDateTime,
    /// For the same draws in every sitting. With none, each is different.
    pub seed: Option<u64>,
    /// The learners' link as other devices reach it, once the port is known.
    pub link: Arc<OnceLock<String>>,
}

impl Tutor {
    /// The whole tutor, within the usual limits.
    pub fn new(data_dir: PathBuf, options: Options, clock: fn() -> ZonedDateTime, seed: Option<u64>) -> Tutor {
        // One core is kept for verdicts.
        let threads = options.threads.saturating_sub(1).max(1);
        let (solver, pool) = (Solver::with(Options { threads, ..options }), Pool::of_cores(threads));
        Tutor {
            data_dir,
            solver,
            pool,
            limits: Limits::USUAL,
            home: flow::menu::run,
            clock,
            seed,
            link: Arc::default(),
        }
    }
}
