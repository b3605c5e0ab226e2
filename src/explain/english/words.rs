//! The small phrases that every part of the tutor shares, so that one thing has one name.

pub use crate::content::words::{capitalised, count, list, ordinal, sentences, uncapitalised};
use crate::rules::{Pit, Place, Position, RuleSet, Side};

pub fn seeds(number: impl Into<i64>) -> String {
    count(number, "seed")
}

/// Pits sown one after another: "pit 3", "pit 3, then 6", "pits 6, 5, 6, then 2".
pub fn sequence(pits: &[Pit]) -> String {
    let numbers: Vec<String> = pits.iter().map(Pit::to_string).collect();
    match &numbers[..] {
        [] => String::new(),
        [only] => format!("pit {only}"),
        [first, last] => format!("pit {first}, then {last}"),
        [before @ .., last] => format!("pits {}, then {last}", before.join(", ")),
    }
}

/// "your pit 3", "their store".
pub fn place(place: Place, viewer: Side) -> String {
    let owner = |side| if side == viewer { "your" } else { "their" };
    match place {
        Place::Pit(side, pit) => format!("{} pit {pit}", owner(side)),
        Place::Store(side) => format!("{} store", owner(side)),
    }
}

/// The final score that a margin stands for in this position's game, the margin's owner first: "28–20".
pub fn score(position: &Position, margin: i32) -> String {
    let total = i32::from(position.total_seeds());
    format!("{}–{}", (total + margin) / 2, (total - margin) / 2)
}

/// As a screen names them: "standard", "empty capture", "avalanche".
pub fn rules(rules: RuleSet) -> String {
    rules.name().replace('-', " ")
}

/// A title, with the rules after it unless they are the standard ones: "Puzzles (avalanche)".
pub fn titled(title: &str, in_force: RuleSet) -> String {
    if in_force == RuleSet::Standard { title.to_owned() } else { format!("{title} ({})", rules(in_force)) }
}

/// "only 3", or "none".
pub fn only(number: impl Into<i64>) -> String {
    match number.into() {
        0 => "none".to_owned(),
        number => format!("only {number}"),
    }
}
