//! The phrase that names each measure in a lesson.

use std::sync::LazyLock;

use super::value::Shape;
use crate::content::suggestion;
use crate::exercise::Measure::{self, *};
use crate::explain::english::words;
use crate::explain::fact::shape::Shape::{Empty, Overflowing, Short};
use crate::lesson::format::LEARNER;
use crate::rules::{Pit, Place, Side, excerpt};

const THEM: Side = LEARNER.other();

const PHRASES: [(&str, Measure); 38] = [
    ("lands", Lands),
    ("lands on your side", LandsOn(LEARNER)),
    ("lands on their side", LandsOn(THEM)),
    ("first lands", FirstLands),
    ("lifts", Lifts),
    ("relays", Relays),
    ("gives an extra move", ExtraMove),
    ("captures", Captures),
    ("banks", Banks),
    ("nets", Nets),
    ("forces", Forces(LEARNER)),
    ("ends the game", EndsTheGame),
    ("ends", Ends(LEARNER)),
    ("your side holds", SideHolds(LEARNER)),
    ("their side holds", SideHolds(THEM)),
    ("you hold", Holding(LEARNER)),
    ("they hold", Holding(THEM)),
    ("you can spare", CanSpare(LEARNER)),
    ("hands over", HandsOver),
    ("ready pits", ReadyPits),
    ("capturing pits", CapturingPits),
    ("your rough score", RoughScore(LEARNER)),
    ("their rough score", RoughScore(THEM)),
    ("rough lead", RoughLead),
    ("you threaten", Threatens(LEARNER)),
    ("they threaten", Threatens(THEM)),
    ("you can bank", CanBank(LEARNER)),
    ("they can bank", CanBank(THEM)),
    ("you can wait", CanWait(LEARNER)),
    ("they can wait", CanWait(THEM)),
    ("total", Total),
    ("majority", Majority),
    ("finishes", Finishes(LEARNER)),
    ("wins", Wins(LEARNER)),
    ("draws", Draws(LEARNER)),
    ("loses", Loses(LEARNER)),
    ("is best", IsBest),
    ("is perfect", IsPerfect),
];

fn phrases() -> Vec<(String, Measure)> {
    let pits = Side::BOTH.into_iter().flat_map(|side| Pit::ALL.map(|pit| Place::Pit(side, pit)));
    let places = pits.chain(Side::BOTH.map(Place::Store));
    let holds = places.map(|place| (format!("{} holds", words::place(place, LEARNER)), Holds(place)));
    let needs = Pit::ALL.map(|pit| (format!("pit {pit} needs"), Distance(pit)));
    let fixed = PHRASES.into_iter().map(|(phrase, it)| (phrase.to_owned(), it));
    let shapes = [("your", LEARNER), ("their", THEM)].into_iter().flat_map(|(whose, side)| {
        [Empty, Short, Overflowing].into_iter().flat_map(move |shape| {
            [
                (format!("{whose} {} pits", shape.name()), PitsThatAre(side, shape)),
                (format!("{whose} number of {} pits", shape.name()), NumberThatAre(side, shape)),
            ]
        })
    });
    fixed.chain(holds).chain(needs).chain(shapes).collect()
}

impl Measure {
    /// The measure that some tidy lower-case text begins with, and the text after it.
    pub fn read(text: &str) -> Result<(Measure, &str), String> {
        static KNOWN: LazyLock<Vec<(String, Measure)>> = LazyLock::new(phrases);
        let begins = |(phrase, measure): &(String, Measure)| {
            let rest = text.strip_prefix(phrase.as_str()).filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
            Some((*measure, rest.trim_start()))
        };
        KNOWN.iter().filter_map(begins).min_by_key(|(_, rest)| rest.len()).ok_or_else(|| {
            let meant = suggestion(text, KNOWN.iter().map(|(phrase, _)| phrase.as_str()));
            format!("'{}' does not begin with a measure, such as 'captures' or 'wins'{meant}", excerpt(text))
        })
    }

    pub fn shape(self) -> Shape {
        match self {
            Lands | FirstLands => Shape::Place,
            Ends(_) | Finishes(_) => Shape::Score,
            ReadyPits | CapturingPits | PitsThatAre(..) => Shape::Pits,
            LandsOn(_) | ExtraMove | EndsTheGame | Wins(_) | Draws(_) | Loses(_) | IsBest | IsPerfect => Shape::Truth,
            _ => Shape::Number,
        }
    }
}
