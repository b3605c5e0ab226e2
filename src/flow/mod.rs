//! What happens in what order. A flow is given a [`Session`], and never touches the terminal, so a script can test it.

pub mod afterwards;
mod asking;
pub mod assigned;
mod celebrate;
pub mod daily;
mod detour;
pub mod drill;
pub mod endgame;
mod exercise;
pub mod explore;
mod gains;
mod ladder;
pub mod learn;
mod lesson;
pub mod menu;
pub mod openings;
pub mod outside;
pub mod placement;
pub mod play;
pub mod puzzle;
pub mod rating;
pub mod repertoire;
pub mod replay;
pub mod review;
pub mod room;
pub mod rule_set;
pub mod saved;
pub mod settings;
pub mod stats;
pub mod status;
mod step;
mod tables;
mod teach;
#[cfg(test)]
mod tests;
pub mod today;
pub mod tournament;
pub mod train;
pub mod unreadable;
pub mod vocabulary;
mod waiting;
pub mod who;

use jiff::ZonedDateTime;
use rand_pcg::Pcg64Mcg;

use crate::explain::english::words::titled;
use crate::progress::{Event, Store};
use crate::rules::{Position, RuleSet};
use crate::solver::Solver;
use crate::ui::{Outcome, Tone, Ui};

/// All that a flow may use.
pub struct Session<'a> {
    pub ui: &'a mut dyn Ui,
    pub store: &'a mut Store,
    pub solver: &'a Solver,
    /// The local time, asked afresh because midnight may pass.
    pub clock: &'a dyn Fn() -> ZonedDateTime,
    pub rng: Pcg64Mcg,
    /// The rules of whatever is begun from nothing: a new game, a run of puzzles, the drill.
    pub rules: RuleSet,
}

impl Session<'_> {
    /// Does something under other rules than those in force.
    pub fn under<T>(&mut self, rules: RuleSet, activity: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.rules, rules);
        let result = activity(self);
        self.rules = outer;
        result
    }

    /// Starts a page that has no board to name the rules in force.
    pub fn page_with_rules(&mut self, title: &str, status: &str) -> Outcome {
        self.ui.page(&titled(title, self.rules), status)
    }

    /// The opening position, under the rules in force.
    pub fn opening(&self) -> Position {
        Position::start().with_rules(self.rules)
    }

    /// Saves an event before anything else is shown.
    pub fn record(&mut self, event: Event) -> Outcome {
        self.store.record(&(self.clock)(), event);
        self.tell_warnings()
    }

    /// Gives any trouble met in opening the store a page of its own, so that the first real page cannot hide it.
    pub fn open_with_warnings(&mut self) -> Outcome {
        let warnings = self.store.take_warnings();
        if warnings.is_empty() {
            return Ok(());
        }
        self.ui.page("Your progress", "")?;
        self.ui.say(Tone::Warning, &warnings.join("\n"))?;
        self.ui.pause("go on")
    }

    pub fn tell_warnings(&mut self) -> Outcome {
        self.store.take_warnings().iter().try_for_each(|warning| self.ui.say(Tone::Warning, warning))
    }
}

/// Runs a flow on scripted answers at noon on Monday 2027-01-04, and gives the transcript.
#[cfg(test)]
pub fn scripted<T>(
    store: &mut Store,
    answers: impl IntoIterator<Item = impl ToString>,
    flow: impl FnOnce(&mut Session) -> Outcome<T>,
) -> String {
    scripted_on(jiff::civil::date(2027, 1, 4), false, store, answers, flow)
}

/// The same on any day, and as a person or a script.
#[cfg(test)]
pub fn scripted_on<T>(
    day: jiff::civil::Date,
    has_person: bool,
    store: &mut Store,
    answers: impl IntoIterator<Item = impl ToString>,
    flow: impl FnOnce(&mut Session) -> Outcome<T>,
) -> String {
    use rand::SeedableRng;

    static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::new);
    let mut ui = crate::ui::scripted::Scripted::new(answers);
    ui.capabilities.has_person = has_person;
    let clock = || day.at(12, 0, 0, 0).to_zoned_datetime(jiff::tz::TimeZone::UTC).unwrap();
    let rng = Pcg64Mcg::seed_from_u64(1);
    let outcome =
        flow(&mut Session { ui: &mut ui, store, solver: &SOLVER, clock: &clock, rng, rules: RuleSet::Standard });
    assert!(!matches!(outcome, Err(crate::ui::Stop::Io(_))));
    ui.transcript
}
