//! What goes over a page's socket, as JSON. A place on the board is named by its [`Seat`].

use serde::{Deserialize, Serialize};

use crate::rules::{Pit, Place, Side};

/// A place as the viewer has it: 0 to 5 are their own pits and 6 their store, then 7 to 13 the other side's.
pub type Seat = usize;

/// Every place, in the order of seats.
pub fn places(viewer: Side) -> impl Iterator<Item = Place> {
    let row = |side| Pit::ALL.map(|pit| Place::Pit(side, pit)).into_iter().chain([Place::Store(side)]);
    row(viewer).chain(row(viewer.other()))
}

pub fn seat(viewer: Side, place: Place) -> Seat {
    places(viewer).position(|it| it == place).expect("every place has a seat")
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromPage {
    /// The first message, with the pass that this device was given when it joined, if any.
    Hello {
        pass: Option<String>,
    },
    Join {
        name: String,
        /// Whether the learner has said that a name close to another's is no slip.
        #[serde(default)]
        is_sure: bool,
    },
    /// An answer counts only for the question that it names, so one that comes twice or late does nothing.
    Answer {
        to: u64,
        with: Answer,
    },
    /// The page was opened by a room's link.
    Room {
        code: String,
    },
    /// The page is in sight again.
    Look,
    Beat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// Goes on from a pause.
    Go,
    Menu,
    /// By its word.
    Command(String),
    Choice(usize),
    Text(String),
    /// A pit to sow, or what was pointed at.
    Seats(Vec<Seat>),
    Position {
        seeds: [u8; 14],
        is_far_to_move: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    /// Asks for a name, and says what was wrong with the last.
    WhoAreYou {
        trouble: Option<String>,
    },
    /// Asks whether a new name is a slip for one of those `near` it.
    AreYou {
        typed: String,
        near: Vec<String>,
    },
    Joined {
        name: String,
        pass: String,
    },
    Page(Box<Update>),
    /// The last message. The page shows it, and comes back only when asked to.
    Closed {
        title: String,
        words: String,
    },
    /// Follows every message from the page, so that it can tell a slow answer from a dead line.
    Beat,
}

impl ToPage {
    pub fn closed(title: &str, words: impl Into<String>) -> ToPage {
        ToPage::Closed { title: title.to_owned(), words: words.into() }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

/// The whole page. Any update may be missed, since the next holds all that it did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Update {
    pub title: String,
    pub status: String,
    pub task: Html,
    pub board: Html,
    /// The moves of the game that the board belongs to.
    pub game: Html,
    pub notes: Vec<Note>,
    /// The sowings that were made since the last answer.
    pub films: Vec<Film>,
    pub milliseconds_a_seed: u64,
    /// A bar, while long work goes on.
    pub working: Html,
    pub asked: Option<Asked>,
}

/// Markup from `view`, in which all text is escaped.
pub type Html = String;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub html: Html,
    /// The number of the film that must end before this is shown, or 0.
    pub after: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Film {
    pub number: u64,
    pub board: Html,
    pub hops: Vec<Hop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hop {
    /// All of a pit's seeds are taken in hand.
    Lift(Seat),
    /// One goes from the hand to a place.
    Drop(Seat),
    /// One goes from a pit to a store, in a capture or the sweep.
    Bank(Seat, Seat),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub id: u64,
    pub kind: Kind,
    /// The words of the question, and any list to choose from.
    pub prompt: Html,
    /// The buttons at the foot of the page.
    pub dock: Html,
    /// The sheets that the buttons open.
    pub sheets: Html,
    /// The places that answer it.
    pub seats: Vec<Seat>,
    pub choices: usize,
    pub commands: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Pause,
    MainMenu,
    Choice,
    Pit,
    Place,
    Pits,
    Typed,
    Study,
    Position,
}
