//! The kinds of step. A new kind is a reader, and its line in `KINDS`.

mod ask;
mod choice;
mod refute;
mod seek;
mod topic;

pub use self::ask::Question;
pub use self::choice::Choice;
pub use self::seek::Seek;
pub use self::topic::Topic;
use super::draft::Draft;
use super::fact::Shape;
use super::format::{At, Flaw, RawStep, read};
use crate::content::suggestion;
use crate::explain::english::words;
use crate::rules::{RuleSet, excerpt};

const KINDS: &[Kind] = &[
    Kind { name: "sow", keys: &["goal", "then", "wrong"], read: |raw, it| Seek::sow(raw, it).map(Task::Sow) },
    Kind { name: "turn", keys: &["goal", "then", "wrong"], read: |raw, it| Seek::turn(raw, it).map(Task::Sow) },
    Kind { name: "play", keys: &["goal", "wrong"], read: |raw, it| Seek::play(raw, it).map(Task::Sow) },
    Kind {
        name: "script",
        keys: &["line", "goal", "then", "wrong"],
        read: |raw, it| Seek::script(raw, it).map(Task::Sow),
    },
    Kind { name: "ask", keys: &["ask", "wrong"], read: |raw, it| Question::read(raw, it).map(Task::Answer) },
    Kind { name: "choice", keys: &["option"], read: |raw, it| Choice::read(raw, it).map(Task::Choose) },
    Kind { name: "text", keys: &[], read: |_, _| Ok(Task::Read) },
    Kind { name: "fresh", keys: &["topic"], read: |raw, it| Ok(Task::Draw(Topic::read(raw, it.rules)?, it.rules)) },
];

pub struct Kind {
    name: &'static str,
    /// Its keys, beyond those that every step has.
    keys: &'static [&'static str],
    pub read: fn(&RawStep, &mut Draft) -> Result<Task, Flaw>,
}

/// The ways in which a step is answered. Each kind of step comes down to one of them.
#[derive(Debug)]
pub enum Task {
    Sow(Seek),
    Answer(Question),
    Choose(Choice),
    /// Nothing is asked.
    Read,
    /// One of the others, drawn anew each time.
    Draw(Topic, RuleSet),
}

impl Task {
    /// The shape of the answers that the step's `wrong` table lists.
    pub fn shape(&self) -> Shape {
        if let Task::Answer(question) = self { question.answer_shape() } else { Shape::Pits }
    }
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
