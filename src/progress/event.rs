//! The things that can happen.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::{Contents, Tier};
use crate::rules::{Pit, Place, Position, RuleSet};
use crate::variation::Edit;

/// Something that happened. Progress is what these add up to.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// It happened under rules other than the standard ones. A version that does not know them passes it over.
    Under(RuleSet, Box<Event>),
    /// A lesson's step was completed.
    Step {
        lesson: String,
        step: String,
        helped: bool,
    },
    /// A lesson was finished; taking it again starts from its first step.
    LessonDone {
        lesson: String,
    },
    /// A lesson that was part of the way through starts from its first step.
    Restarted {
        lesson: String,
    },
    /// A step took a hint or, if `missed`, a wrong answer or the answer.
    Stumble {
        lesson: String,
        step: String,
        missed: bool,
    },
    /// The first wrong answer ever given in a step.
    WrongStep {
        lesson: String,
        wrong: Box<WrongStep>,
    },
    /// A missed step came back for review.
    StepReview {
        lesson: String,
        step: String,
        right: bool,
    },
    /// The placement test showed that a lesson is not needed.
    Placed {
        lesson: String,
    },
    /// A hint was taken in a puzzle whose first try is still open.
    Hint {
        puzzle: String,
    },
    /// A part of this date's sitting was done, which keeps the streak as its puzzle would.
    TurnedUp {
        date: Date,
    },
    /// A wrong answer matched a known misconception.
    Misconception {
        name: String,
    },
    /// A drill question was answered.
    Drill {
        level: u8,
        right: bool,
    },
    Attempt(Attempt),
    /// A puzzle was missed, and then solved in the same sitting.
    Corrected {
        puzzle: String,
    },
    /// A date's puzzle was missed, and then solved at this try of the same sitting.
    SolvedLater {
        date: Date,
        tier: Tier,
        tries: u8,
    },
    /// A mistake from the learner's own game, kept as a puzzle for review.
    Kept {
        puzzle: String,
        rating: Option<u16>,
        idea: Option<String>,
    },
    /// A review is not to come back. It is a puzzle's id, an opening position, or a lesson, a space and a step.
    Dropped {
        review: String,
    },
    /// A climb through ever harder puzzles reached this length.
    Streak {
        length: u32,
    },
    /// A game as it now stands. `replaces` is the checksum of the text that its window had before, if that is known.
    Game {
        id: String,
        text: String,
        replaces: Option<u32>,
    },
    /// The saved game with this id, whose text has this checksum, was deleted.
    GameDeleted {
        id: String,
        checksum: u32,
    },
    /// A change to a saved game's variations.
    Variation {
        game: String,
        edit: Edit,
    },
    /// All of a saved game's variations, as one window had them. It is only ever read.
    Lines {
        game: String,
        record: String,
    },
    /// A review found what one side of a game, named by its line and that side, lost.
    Reviewed {
        game: String,
        losses: Losses,
    },
    /// A game against a robot of this rating was finished without help.
    Rated {
        robot: String,
        rating: u16,
        result: Ordering,
    },
    /// A position of the opening repertoire was tried. `turn` has the pits sown, if they were right and unaided.
    Opening {
        position: String,
        turn: Option<String>,
    },
    /// The learner's sowings so far in a date's tournament.
    Tournament {
        date: Date,
        pits: String,
    },
    /// A friend's line for a date's tournament was verified.
    TournamentLine {
        date: Date,
        line: String,
    },
    Setting {
        name: String,
        value: String,
    },
    /// A pack was opened for the first time, or had changed since the last.
    PackFile {
        file: String,
        contents: Contents,
    },
    /// The same for a lesson from a file.
    LessonFile {
        lesson: String,
        contents: Contents,
    },
}

/// What one side's mistakes cost in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Losses {
    pub seeds: u32,
    /// Each mistake that has a short reason: the name of its idea, and its cost.
    pub ideas: Vec<(String, u32)>,
}

/// The first try at a puzzle in one sitting.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: String,
    pub kind: String,
    pub rating: u16,
    pub solved: bool,
    pub hints: u8,
    pub occasion: Occasion,
    /// The name of the idea that was missed or found, where there was one to name.
    pub idea: Option<String>,
    pub slip: Option<Slip>,
}

/// It holds all that the learner saw, since a lesson may change, or draw a new board each time.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongStep {
    pub step: String,
    pub asked: String,
    pub position: Option<Position>,
    pub marks: Vec<Place>,
    pub answer: String,
    pub told: String,
}

/// How a puzzle was missed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The answer was asked for.
    Revealed,
    /// The learner's own pits, the wrong one last.
    Wrong(Vec<Pit>),
}

/// Why a puzzle was played.
#[derive(Clone, Debug, PartialEq)]
pub enum Occasion {
    Practice,
    /// As the daily puzzle of a date; `opened` is the local date on which it was put on screen.
    Daily {
        date: Date,
        opened: Date,
    },
    /// The same, but on an untaught theme or far above the learner, so that a miss is not held against them.
    HardDaily {
        date: Date,
        opened: Date,
    },
    /// As the easy puzzle of a date.
    EasyDaily {
        date: Date,
        opened: Date,
    },
    /// In place of a daily puzzle, with a miss not held against the learner. It is only ever read.
    WarmUp,
    /// As the review of a missed puzzle, of which it may be a twin.
    Review {
        of: String,
    },
}

impl Event {
    /// The same event, for a puzzle or a drill under these rules.
    pub fn under(self, rules: RuleSet) -> Event {
        if rules == RuleSet::Standard { self } else { Event::Under(rules, Box::new(self)) }
    }
}
