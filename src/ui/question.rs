//! What can be asked, and what comes back.

use crate::rules::{Pit, Place, Side};

/// What a prompt may offer beside its answer. `board`, `glossary`, `help`, `menu` and `quit` are always there, and the
/// `Ui` handles them, as it does a command that is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Hint,
    Answer,
    Undo,
    Skip,
    /// The rest of the last explanation. The `Ui` offers and handles this, so no flow receives it.
    Why,
    /// Step back or forward through a game.
    Previous,
    Next,
    /// Step back or forward through the line behind a verdict. The arrow keys give these.
    Rewind,
    Forward,
    /// Any other action, by its word, its key and what it does.
    Other(&'static str, char, &'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<T> {
    Given(T),
    Command(Command),
}

impl<T> Reply<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Reply::Given(answer) => Reply::Given(change(answer)),
            Reply::Command(command) => Reply::Command(command),
        }
    }
}

/// What may be pointed at on the board, in place of a typed answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// Any one pit or store.
    Place,
    /// Any number of one side's pits, or none.
    Pits(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointed {
    Place(Place),
    /// In order, each once.
    Pits(Vec<Pit>),
    Typed(String),
}

/// The kind of answer that a typed line should be, so that a front end can offer the right keys. The answer comes back
/// as text, and the flow checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Text,
    /// A whole number, which may be negative.
    Number,
    /// Two numbers, such as `25-23`.
    Score,
    /// `yes` or `no`.
    YesOrNo,
}

/// A question that is answered from a list.
#[derive(Clone, Copy, Debug)]
pub struct Menu<'a> {
    pub prompt: &'a str,
    pub choices: &'a [Choice],
    /// Whether this is the main menu, which offers no way back to itself.
    pub is_main: bool,
}

/// One entry of a menu.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    /// What lies behind it: "keep or cash in?".
    pub about: Option<String>,
    /// How the learner stands with it: "3 due".
    pub status: Option<String>,
    pub meter: Option<Meter>,
}

/// Progress at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meter {
    /// Of [`MOST_STARS`].
    Stars(u8),
    /// For each of several things, whether it is done.
    Steps(Vec<bool>),
}

pub const MOST_STARS: u8 = 3;

impl Choice {
    pub fn new(label: impl Into<String>) -> Choice {
        Choice { label: label.into(), ..Choice::default() }
    }

    pub fn about(self, about: impl Into<String>) -> Choice {
        Choice { about: Some(about.into()), ..self }
    }

    pub fn status(self, status: Option<impl Into<String>>) -> Choice {
        Choice { status: status.map(Into::into), ..self }
    }

    pub fn meter(self, meter: Meter) -> Choice {
        Choice { meter: Some(meter), ..self }
    }

    /// All of it on one line, as it would be read aloud.
    pub fn words(&self) -> String {
        let about = self.about.as_ref().map(|about| format!(": {about}"));
        let rest = match (&self.meter, &self.status) {
            (Some(meter), Some(status)) => format!(" ({}), {status}", meter.words()),
            (Some(meter), None) => format!(" ({})", meter.words()),
            (None, Some(status)) => format!(" ({status})"),
            (None, None) => String::new(),
        };
        format!("{}{}{rest}", self.label, about.unwrap_or_default())
    }
}

impl Meter {
    pub fn words(&self) -> String {
        match self {
            Meter::Stars(stars) => format!("{stars} of {MOST_STARS} stars"),
            Meter::Steps(steps) => format!("{} of {} done", steps.iter().filter(|&&done| done).count(), steps.len()),
        }
    }
}
