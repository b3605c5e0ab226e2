//! The shape of a board, and the rough score, in words.

use crate::exercise::Value;
use crate::explain::english::words::{capitalised, count, sequence};
use crate::explain::fact::shape::{OVERFLOW_COST, Shape, rough_score};
use crate::lesson::format::LEARNER;
use crate::rules::{Position, Side, Turn};

pub const ROUGH_SCORE: &str =
    "A rough score is the store, plus half the seeds in the pits (rounded down), less 3 for each overflowing pit.";

pub fn advice(shape: Shape) -> &'static str {
    match shape {
        Shape::Empty => "Follow each seed, and see which pits get none.",
        Shape::Short => "Pit 5 is short with 1 seed, pit 4 with 1 or 2, and so on. An empty pit is not short.",
        Shape::Overflowing => "Pit 6 overflows with 2 seeds or more, pit 5 with 3, pit 4 with 4, and so on.",
    }
}

/// "You have 2 overflowing pits: pits 5 and 6."
pub fn pits(position: &Position, side: Side, shape: Shape) -> String {
    let (who, noun) = (if side == LEARNER { "You" } else { "They" }, format!("{} pit", shape.name()));
    match shape.count(position, side) {
        0 => format!("{who} have no {noun}."),
        number => format!("{who} have {}: {}.", count(number, &noun), Value::Pits(shape.pits(position, side))),
    }
}

pub fn sum(position: &Position, side: Side) -> String {
    let (store, home) = (position.store(side), position.seeds_at_home(side));
    let less = match Shape::Overflowing.count(position, side) {
        0 => "with no overflowing pit".to_owned(),
        number => format!("less {} for {}", OVERFLOW_COST * number, count(number, "overflowing pit")),
    };
    let (half, score) = (home / 2, rough_score(position, side));
    format!("{store} in the store, plus {half} for the {home} in the pits, {less}, makes {score}.")
}

/// Both rough scores, after any reply.
pub fn lead(position: &Position, reply: Option<&Turn>) -> String {
    let after = reply.map_or(*position, Turn::after);
    let [yours, theirs] = [LEARNER, LEARNER.other()].map(|side| rough_score(&after, side));
    let when = reply.map_or_else(String::new, |reply| format!("after the best reply ({}), ", sequence(&reply.pits())));
    capitalised(&format!("{when}your rough score is {yours} and theirs is {theirs}."))
}
