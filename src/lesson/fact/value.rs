//! The ways in which people write a measure's value.

use std::fmt;

use crate::exercise::Value;
use crate::explain::english::words;
use crate::lesson::format::LEARNER;
use crate::rules::{Pit, Place, Side, parse_pits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number,
    Score,
    Place,
    Pits,
    Truth,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => write!(f, "{number}"),
            Value::Score(yours, theirs) => write!(f, "{yours}–{theirs}"),
            Value::Place(place) => f.write_str(&words::place(*place, LEARNER)),
            Value::Pits(pits) => match &pits[..] {
                [] => f.write_str("no pit"),
                [pit] => write!(f, "pit {pit}"),
                _ => write!(f, "pits {}", words::list(pits, "and")),
            },
            Value::Truth(truth) => f.write_str(if *truth { "yes" } else { "no" }),
        }
    }
}

impl Shape {
    pub fn prompt(self) -> &'static str {
        match self {
            Shape::Number => "How many?",
            Shape::Score => "Final score, yours first?",
            Shape::Place => "Where? (like my 2, their 5, my store)",
            Shape::Pits => "Which pits? (all on one line, or none)",
            Shape::Truth => "Yes or no?",
        }
    }

    /// Reads a value, or says how to write one. A store with no owner named is the `sower`'s.
    pub fn read(self, text: &str, sower: Side) -> Result<Value, String> {
        let text = text.trim().trim_end_matches(['.', '!', '?']).to_lowercase();
        let (value, advice) = match self {
            Shape::Place => return read_place(&text, sower).map(Value::Place),
            Shape::Number => (read_count(&text), "Type one number, in figures or in words."),
            Shape::Score => (read_score(&text), "Type two numbers, yours and then theirs, like 30-18."),
            Shape::Pits => (read_pits(&text), "Type pit numbers from 1 to 6, like 2 5, or the word none."),
            Shape::Truth => (read_truth(&text), "Type yes or no."),
        };
        value.ok_or_else(|| advice.to_owned())
    }
}

const NONE: [&str; 5] = ["none", "nothing", "no", "nil", "nought"];

/// Runs of letters and runs of digits.
fn tokens(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// One lower-case word as a number.
pub fn read_number(word: &str) -> Option<i32> {
    const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
                         fifteen sixteen seventeen eighteen nineteen";
    let unit = || (0..).zip(UNITS.split(' '));
    let tens = (20..).step_by(10).zip(["twenty", "thirty", "forty", "fifty", "sixty", "seventy"]);
    let spelled = unit().chain(tens).find(|&(_, name)| name == word).map(|(number, _)| number);
    spelled.or(word.parse::<u16>().ok().map(i32::from))
}

/// The numbers in some text, if all its other words are among `fillers`.
fn numbers(text: &str, fillers: &[&str]) -> Option<Vec<i32>> {
    let mut numbers: Vec<i32> = Vec::new();
    let mut follows_tens = false;
    for word in tokens(text).iter().filter(|word| !fillers.contains(&word.as_str())) {
        let number = if NONE.contains(&word.as_str()) { 0 } else { read_number(word)? };
        let is_spelled = word.starts_with(char::is_alphabetic);
        match numbers.last_mut() {
            Some(tens) if follows_tens && is_spelled && number < 10 => *tens += number,
            _ => numbers.push(number),
        }
        follows_tens = is_spelled && number >= 20;
    }
    Some(numbers)
}

fn read_count(text: &str) -> Option<Value> {
    let fillers =
        ["seed", "seeds", "stone", "stones", "move", "moves", "sowings", "capture", "minus", "plus", "in", "all"];
    let [number] = numbers(text, &fillers)?[..] else { return None };
    let is_negative = text.starts_with(['-', '−', '–']) || text.starts_with("minus");
    Some(Value::Number(if is_negative { -number } else { number }))
}

fn read_score(text: &str) -> Option<Value> {
    match numbers(text, &["to", "and", "v", "vs", "all", "each", "seeds"])?[..] {
        [yours, theirs] => Some(Value::Score(yours, theirs)),
        [both] if text.ends_with("all") || text.ends_with("each") => Some(Value::Score(both, both)),
        _ => None,
    }
}

fn read_pits(text: &str) -> Option<Value> {
    if NONE.contains(&text) || ["0", "no pit", "no pits"].contains(&text) {
        return Some(Value::Pits(Vec::new()));
    }
    let words = tokens(text).into_iter().filter(|word| owner(word).is_none());
    let mut pits = parse_pits(&words.collect::<Vec<_>>().join(" ")).ok().filter(|pits| !pits.is_empty())?;
    pits.sort();
    pits.dedup();
    Some(Value::Pits(pits))
}

fn read_truth(text: &str) -> Option<Value> {
    match text {
        "y" | "yes" | "true" => Some(Value::Truth(true)),
        "n" | "no" | "false" => Some(Value::Truth(false)),
        _ => None,
    }
}

/// The tutor says "your pit 3" and the learner "my pit 3": both are the learner's.
fn owner(word: &str) -> Option<Side> {
    match word {
        "my" | "mine" | "me" | "m" | "your" | "yours" | "you" | "y" | "our" | "south" => Some(LEARNER),
        "their" | "theirs" | "there" | "them" | "they" | "t" | "opponent" | "opponents" | "opp" | "other" | "his"
        | "her" | "north" => Some(LEARNER.other()),
        _ => None,
    }
}

/// Reads a pit or a store, or says how to write one.
pub fn read_place(text: &str, sower: Side) -> Result<Place, String> {
    const FILLERS: [&str; 12] = ["in", "into", "on", "at", "the", "pit", "p", "hole", "side", "own", "s", "number"];
    let unreadable = || "Name a pit from 1 to 6 or a store, and whose it is: my 2, their 5, my store.".to_owned();
    let mut words = tokens(&text.to_lowercase());
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    let owners: Vec<Side> = words.iter().filter_map(|word| owner(word)).collect();
    words.retain(|word| owner(word).is_none());
    let ([word], [] | [_]) = (&words[..], &owners[..]) else { return Err(unreadable()) };
    if ["store", "mancala", "kalah"].contains(&word.as_str()) {
        return Ok(Place::Store(owners.first().copied().unwrap_or(sower)));
    }
    let pit = read_number(word).and_then(|number| Pit::new(number.try_into().ok()?)).ok_or_else(unreadable)?;
    let side = owners.first().ok_or_else(|| format!("Each side has a pit {pit}. Type my {pit} or their {pit}."))?;
    Ok(Place::Pit(*side, pit))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(shape: Shape, text: &str) -> String {
        shape.read(text, LEARNER).map_or_else(|advice| format!("? {advice}"), |value| value.to_string())
    }

    #[test]
    fn the_ordinary_ways_of_writing_an_answer_agree() {
        let cases: [(Shape, &str, &[&str]); 10] = [
            (Shape::Place, "your pit 3", &["my 3", "Your pit 3.", "m3", "in my pit three", "3 mine", "south 3"]),
            (Shape::Place, "their pit 1", &["their 1", "T1", "opponent's pit 1", "pit 1 on their side"]),
            (Shape::Place, "your store", &["store", "MY STORE", "the store", "my own store"]),
            (Shape::Number, "6", &["6", " six ", "6 seeds", "+6", "06"]),
            (Shape::Number, "0", &["0", "None", "nothing", "no capture"]),
            (Shape::Number, "-2", &["-2", "−2", "minus two"]),
            (Shape::Number, "25", &["twenty-five", "Twenty five"]),
            (
                Shape::Score,
                "29–19",
                &["29-19", "29–19", "29 19", "29:19", "29 to 19", "29, 19", "twenty-nine nineteen"],
            ),
            (Shape::Score, "24–24", &["24 all", "24-24"]),
            (Shape::Pits, "pits 2 and 5", &["2 5", "5,2", "25", "pits 2 and 5", "my 2 & my 5", "two, five"]),
        ];
        for (shape, meant, ways) in cases {
            ways.iter().for_each(|text| assert_eq!(read(shape, text), meant, "{text}"));
        }
    }

    #[test]
    fn what_is_ambiguous_or_unreadable_gets_advice() {
        assert_eq!(read(Shape::Place, "pit 3"), "? Each side has a pit 3. Type my 3 or their 3.");
        let unreadable = [
            (Shape::Place, "my 7"),
            (Shape::Place, "my their 2"),
            (Shape::Number, "5 or 6"),
            (Shape::Number, "1.5"),
            (Shape::Number, "99999999999"),
            (Shape::Score, "29"),
            (Shape::Pits, "2 7"),
        ];
        unreadable.iter().for_each(|&(shape, text)| assert!(read(shape, text).starts_with('?'), "{text}"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn whatever_is_read_prints_as_something_that_reads_the_same(text in "(my|their|store|six|[0-9]|-| |\\PC){0,6}") {
            for shape in [Shape::Number, Shape::Score, Shape::Place, Shape::Pits, Shape::Truth] {
                if let Ok(value) = shape.read(&text, LEARNER) {
                    prop_assert_eq!(shape.read(&value.to_string(), LEARNER), Ok(value));
                }
            }
        }
    }
}
