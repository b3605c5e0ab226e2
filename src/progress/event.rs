//! The things that can happen, and their fields in the log.

use std::borrow::Cow;
use std::cmp::Ordering;

use jiff::civil::Date;

use super::Contents;
use crate::rules::RuleSet;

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
    /// A step took a hint or, if `missed`, a wrong answer or the answer.
    Stumble {
        lesson: String,
        step: String,
        missed: bool,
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
    /// A lesson or a warm-up stood in for this date's puzzle, and keeps the streak.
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
    /// A mistake from the learner's own game, kept as a puzzle for review.
    Kept {
        puzzle: String,
    },
    /// A run of ever harder puzzles reached this length.
    Streak {
        length: u32,
    },
    /// A game as it now stands. The latest text for an id is the game.
    Game {
        id: String,
        text: String,
    },
    /// A saved game's record with its variations. The latest for a game's id holds.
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
    /// In place of such a daily puzzle. A miss is not held against the learner either.
    WarmUp,
    /// As the review of a missed puzzle, of which it may be a twin.
    Review {
        of: String,
    },
}

/// The words for no and yes.
type Flag = [&'static str; 2];

const HELPED: Flag = ["alone", "helped"];
const MISSED: Flag = ["hint", "miss"];
const RIGHT: Flag = ["wrong", "right"];
const SOLVED: Flag = ["missed", "solved"];
const RESULTS: [(Ordering, &str); 3] =
    [(Ordering::Less, "lost"), (Ordering::Equal, "drawn"), (Ordering::Greater, "won")];

impl Event {
    /// The same event, for a puzzle or a drill under these rules.
    pub fn under(self, rules: RuleSet) -> Event {
        if rules == RuleSet::Standard { self } else { Event::Under(rules, Box::new(self)) }
    }

    /// The event's type, then its fields.
    pub(super) fn fields(&self) -> Vec<String> {
        macro_rules! fields {
            ($($field:expr),*) => { vec![$($field.to_string()),*] };
        }
        let word = |flag: Flag, value: &bool| flag[usize::from(*value)];
        match self {
            Event::Under(rules, event) => [fields!["under", rules], event.fields()].concat(),
            Event::Step { lesson, step, helped } => fields!["step", lesson, step, word(HELPED, helped)],
            Event::LessonDone { lesson } => fields!["lesson", lesson],
            Event::Stumble { lesson, step, missed } => fields!["stumble", lesson, step, word(MISSED, missed)],
            Event::StepReview { lesson, step, right } => fields!["step-review", lesson, step, word(RIGHT, right)],
            Event::Placed { lesson } => fields!["placed", lesson],
            Event::Hint { puzzle } => fields!["hint", puzzle],
            Event::TurnedUp { date } => fields!["turned-up", date],
            Event::Misconception { name } => fields!["misconception", name],
            Event::Drill { level, right } => fields!["drill", level, word(RIGHT, right)],
            Event::Attempt(Attempt { puzzle, kind, rating, solved, hints, occasion, idea }) => {
                let occasion = match occasion {
                    Occasion::Practice => fields!["practice"],
                    Occasion::Daily { date, opened } => fields!["daily", date, opened],
                    Occasion::HardDaily { date, opened } => fields!["hard-daily", date, opened],
                    Occasion::WarmUp => fields!["warm-up"],
                    Occasion::Review { of } => fields!["review", of],
                };
                let idea = idea.iter().cloned().collect();
                [fields!["attempt", puzzle, kind, rating, word(SOLVED, solved), hints], occasion, idea].concat()
            }
            Event::Kept { puzzle } => fields!["kept", puzzle],
            Event::Streak { length } => fields!["streak", length],
            Event::Game { id, text } => fields!["game", id, text],
            Event::Lines { game, record } => fields!["lines", game, record],
            Event::Reviewed { game, losses } => {
                let ideas: Vec<String> = losses.ideas.iter().map(|(idea, seeds)| format!("{idea}={seeds}")).collect();
                fields!["reviewed", game, losses.seeds, ideas.join(" ")]
            }
            Event::Rated { robot, rating, result } => {
                fields!["rated", robot, rating, RESULTS[(*result as i8 + 1) as usize].1]
            }
            Event::Opening { position, turn: Some(turn) } => fields!["opening", position, "right", turn],
            Event::Opening { position, turn: None } => fields!["opening", position, "wrong"],
            Event::Tournament { date, pits } => fields!["tournament", date, pits],
            Event::TournamentLine { date, line } => fields!["tournament-line", date, line],
            Event::Setting { name, value } => fields!["setting", name, value],
            Event::PackFile { file, contents } => fields!["pack-file", file, contents.title, contents.items.join(" ")],
            Event::LessonFile { lesson, contents } => {
                fields!["lesson-file", lesson, contents.title, contents.items.join(" ")]
            }
        }
    }

    /// `None` for an event that this version does not know. Fields beyond those it knows are passed over.
    pub(super) fn from_fields<'a>(fields: impl Iterator<Item = Cow<'a, str>>) -> Option<Event> {
        let mut fields = fields.peekable();
        let rules = match fields.next_if(|first| first == "under") {
            Some(_) => fields.next().and_then(|name| RuleSet::ALL.into_iter().find(|rules| rules.name() == name))?,
            None => RuleSet::Standard,
        };
        Some(Event::of_any_rules(fields)?.under(rules))
    }

    fn of_any_rules<'a>(mut fields: impl Iterator<Item = Cow<'a, str>>) -> Option<Event> {
        let mut next = || fields.next();
        let flag = |flag: Flag, word: Cow<str>| flag.iter().position(|known| *known == word).map(|index| index == 1);
        let contents = |title: Cow<str>, items: Cow<str>| Contents {
            title: title.into(),
            items: items.split_whitespace().map(String::from).collect(),
        };
        Some(match &*next()? {
            "step" => Event::Step { lesson: next()?.into(), step: next()?.into(), helped: flag(HELPED, next()?)? },
            "lesson" => Event::LessonDone { lesson: next()?.into() },
            "stumble" => {
                Event::Stumble { lesson: next()?.into(), step: next()?.into(), missed: flag(MISSED, next()?)? }
            }
            "step-review" => {
                Event::StepReview { lesson: next()?.into(), step: next()?.into(), right: flag(RIGHT, next()?)? }
            }
            "placed" => Event::Placed { lesson: next()?.into() },
            "hint" => Event::Hint { puzzle: next()?.into() },
            "turned-up" => Event::TurnedUp { date: next()?.parse().ok()? },
            "misconception" => Event::Misconception { name: next()?.into() },
            "drill" => Event::Drill { level: next()?.parse().ok()?, right: flag(RIGHT, next()?)? },
            "attempt" => Event::Attempt(Attempt {
                puzzle: next()?.into(),
                kind: next()?.into(),
                rating: next()?.parse().ok()?,
                solved: flag(SOLVED, next()?)?,
                hints: next()?.parse().ok()?,
                occasion: match &*next()? {
                    "practice" => Occasion::Practice,
                    "daily" => Occasion::Daily { date: next()?.parse().ok()?, opened: next()?.parse().ok()? },
                    "hard-daily" => Occasion::HardDaily { date: next()?.parse().ok()?, opened: next()?.parse().ok()? },
                    "warm-up" => Occasion::WarmUp,
                    "review" => Occasion::Review { of: next()?.into() },
                    _ => return None,
                },
                idea: next().filter(|idea| !idea.is_empty()).map(String::from),
            }),
            "kept" => Event::Kept { puzzle: next()?.into() },
            "streak" => Event::Streak { length: next()?.parse().ok()? },
            "game" => Event::Game { id: next()?.into(), text: next()?.into() },
            "lines" => Event::Lines { game: next()?.into(), record: next()?.into() },
            "reviewed" => {
                let (game, seeds) = (next()?.into(), next()?.parse().ok()?);
                let idea =
                    |word: &str| word.split_once('=').and_then(|(name, cost)| Some((name.into(), cost.parse().ok()?)));
                Event::Reviewed { game, losses: Losses { seeds, ideas: next()?.split(' ').filter_map(idea).collect() } }
            }
            "rated" => {
                let (robot, rating, word) = (next()?.into(), next()?.parse().ok()?, next()?);
                Event::Rated { robot, rating, result: RESULTS.iter().find(|(_, known)| *known == word)?.0 }
            }
            "opening" => Event::Opening {
                position: next()?.into(),
                turn: if flag(RIGHT, next()?)? { Some(next()?.into()) } else { None },
            },
            "tournament" => Event::Tournament { date: next()?.parse().ok()?, pits: next()?.into() },
            "tournament-line" => Event::TournamentLine { date: next()?.parse().ok()?, line: next()?.into() },
            "setting" => Event::Setting { name: next()?.into(), value: next()?.into() },
            "pack-file" => Event::PackFile { file: next()?.into(), contents: contents(next()?, next()?) },
            "lesson-file" => Event::LessonFile { lesson: next()?.into(), contents: contents(next()?, next()?) },
            _ => return None,
        })
    }
}
