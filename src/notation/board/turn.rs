//! Lines beside a drawing that speak of whose turn it is.

use super::signs::{Kind, signs};
use super::words::split_side;
use crate::rules::Side;

const OF_TURNS: [&str; 11] =
    ["move", "moves", "mover", "turn", "play", "plays", "sow", "sows", "go", "current", "next"];
const JOINING: [&str; 7] = ["to", "is", "it", "its", "now", "on", "has"];

/// Whether the line is a remark on the turn, and so no row of the board.
pub(super) fn tells_the_turn(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| OF_TURNS.contains(&word))
        && line.matches(|c: char| c.is_ascii_digit()).count() < 6
}

/// Whether it only counts the moves, as "Move number: 3" does.
pub(super) fn counts_moves(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    line.contains("number") && words.all(|word| ["move", "turn", "number"].contains(&word))
}

/// The player whom the remark gives the move to, if it says that and nothing else. "North moved last" does not.
pub(super) fn name_told(line: &str) -> Option<String> {
    let mut names = Vec::new();
    for sign in signs(line) {
        match sign.kind {
            Kind::Name(name) if name != "player" => names.push(name),
            Kind::Word if !OF_TURNS.contains(&sign.text) && !JOINING.contains(&sign.text) => return None,
            _ => {}
        }
    }
    // A number after the name is a pit that was sown: "north plays 3".
    let is_a_sowing = names.iter().all(|name| !name.starts_with("player"))
        && line.trim_end_matches(|c: char| !c.is_alphanumeric()).ends_with(|c: char| c.is_ascii_digit());
    names.pop().filter(|_| names.is_empty() && !is_a_sowing)
}

pub(super) fn side_called(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.to_string() == name)
}

/// The side that a line gives the move to: by a remark, or by its name alone.
pub(super) fn side_told(line: &str) -> Option<Side> {
    match split_side(line.trim()) {
        ("", side) => side,
        _ => side_called(&name_told(line).filter(|_| tells_the_turn(line))?),
    }
}
