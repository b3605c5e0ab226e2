//! Sowings and turns in words.

use super::words::{seeds, sentences, sequence};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::Turn;
use crate::rules::{Side, Sowing};

/// A turn as a clause without its subject: "sow pit 6, then 3, land in their empty pit 5 and capture 8".
pub fn doing(turn: &Turn, viewer: Side) -> String {
    let whose = if turn.first().side() == viewer { "your" } else { "their" };
    let sow = format!("sow {whose} {}", sequence(&turn.pits()));
    let joint = if turn.sowings().len() > 1 { ", and" } else { " and" };
    match (turn.last().taking(), turn.banked()) {
        (Some(capture), _) => {
            format!("{sow}, land in {whose} empty pit {} and capture {}", capture.landing, capture.banked())
        }
        (None, 0) => sow,
        (None, 1) if turn.last().capture().is_some() => format!("{sow}{joint} bank 1 seed by an empty capture"),
        (None, banked) => format!("{sow}{joint} bank {}", seeds(banked)),
    }
}

/// How a sowing's capture is counted, told to its mover; nothing if it has none.
pub fn capture_counted(sowing: &Sowing) -> Option<String> {
    let capture = sowing.taking()?;
    let added = match capture.taken {
        _ if !goes_round(sowing) => "",
        1 => " (just dropped there)",
        _ => " (one just dropped there)",
    };
    Some(format!(
        "You take the {} in their pit {}{added} and your own last seed: {} in all.",
        seeds(capture.taken),
        capture.landing.opposite(),
        capture.banked()
    ))
}

/// How a line goes on after its first sowing: the rest of that turn, and the reply.
pub fn sequel(line: &[Sowing], listener: Side) -> String {
    let mut turns = line.chunk_by(|one, next| one.side() == next.side()).map(Turn::of);
    let Some(turn) = turns.next() else { return String::new() };
    let (you, they) = if turn.first().side() == listener { ("you", "They") } else { ("they", "You") };
    let rest = &turn.pits()[1..];
    let goes_on = (!rest.is_empty()).then(|| format!("At best {you} go on with {}.", sequence(rest)));
    sentences(
        goes_on.into_iter().chain(turns.next().map(|reply| format!("{they} can then {}.", doing(&reply, listener)))),
    )
}
