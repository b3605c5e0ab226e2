//! The kinds of step. A new kind is a file here, its `mod` line, and its place in `KINDS`.

mod ask;
mod choice;
mod fresh;
mod play;
mod refute;
mod script;
mod seek;
mod sow;
mod turn;

use std::fmt::Debug;

pub use self::ask::Question;
pub use self::choice::Choice;
pub use self::fresh::Topic;
pub use self::refute::{Refutation, Worth};
pub use self::seek::Seek;
use super::fact::Shape;
use super::format::RawStep;
use super::load::{Draft, read};
use super::{At, Flaw, Step};
use crate::content::suggestion;
use crate::explain::english::words;
use crate::rules::{RuleSet, excerpt};
use crate::solver::Oracle;

const KINDS: &[Kind] = &[sow::KIND, turn::KIND, play::KIND, script::KIND, ask::KIND, choice::KIND, fresh::KIND];

type Reader = fn(&RawStep, &mut Draft) -> Result<Box<dyn Task>, Flaw>;

pub struct Kind {
    name: &'static str,
    /// Its keys, beyond those that every step has.
    keys: &'static [&'static str],
    pub read: Reader,
}

/// What a step asks of the learner.
pub trait Task: Debug + Send + Sync {
    /// The shape of the answers that the step's `wrong` table lists.
    fn shape(&self) -> Shape {
        Shape::Pits
    }

    /// Proves that it can be solved, is not solved already, and that its hint and wrong answers are as they say.
    fn prove(&self, step: &Step, oracle: &dyn Oracle) -> Result<(), Flaw>;

    fn exercise(&self) -> Exercise<'_>;
}

/// The ways in which a step is answered. Each kind of step comes down to one of them.
#[derive(Clone, Copy)]
pub enum Exercise<'a> {
    Sow(&'a Seek),
    Answer(&'a Question),
    Choose(&'a Choice),
    /// One of the others, drawn anew each time.
    Draw(Topic, RuleSet),
}

/// A step's kind, if it has one and uses no other kind's keys.
pub fn of(raw: &RawStep) -> Result<&'static Kind, Flaw> {
    let kind = read(&raw.kind, |name| {
        KINDS.iter().find(|kind| kind.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = || KINDS.iter().map(|kind| kind.name);
            let (all, meant) = (words::list(names(), "and"), suggestion(name, names()));
            format!("unknown kind '{}' (the kinds are {all}){meant}", excerpt(name))
        })
    })?
    .value;
    match raw.special_keys().find(|(key, _)| !kind.keys.contains(key)) {
        Some((key, span)) => Err(At { span, value: format!("a step of kind '{}' takes no '{key}'", kind.name) }),
        None => Ok(kind),
    }
}
