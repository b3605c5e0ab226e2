//! Sowings and turns in words.

use super::sentence::Part;
use super::voice::Voice;
use crate::explain::reason::course;
use crate::rules::{Side, Turn};

/// A turn as a clause without its subject: "sow your pit 6, then 3, land in your empty pit 5 and capture 8".
pub fn doing(turn: &Turn, viewer: Side) -> String {
    let voice = Voice { mover: turn.first().side(), listener: viewer };
    Part::each(&course::doing(turn.sowings()), voice).map(|part| part.text).collect()
}
