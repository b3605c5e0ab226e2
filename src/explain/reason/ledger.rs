//! An ending, added up: what is held, and each transfer that changes it.

use crate::explain::account::{Event, What};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::perfect::{PerfectLine, Transfer};

/// From the holding before a line to the final score, a sentence for each transfer.
pub fn of(line: &PerfectLine) -> Vec<Vec<Clause>> {
    let (start, side) = (line.first().before(), line.side());
    let held = Event::on(&[line.first()], What::Held { stored: start.store(side), at_home: start.seeds_at_home(side) });
    let opening = held.detail(&["{you} hold {seeds}: {stored} in {your} store and {at_home} in {your} pits"]);
    let closing = Event::on(line.sowings(), What::Ends).detail(match line.transfers().next() {
        Some(_) => &["with best play no other seed changes sides, and {you} finish {score}"],
        None => &["with best play no seed changes sides, and {you} finish {score}"],
    });
    [vec![opening]].into_iter().chain(line.transfers().map(|it| step(line, it))).chain([vec![closing]]).collect()
}

fn step(line: &PerfectLine, transfer: Transfer) -> Vec<Clause> {
    let (sowings, is_own) = (&line.sowings()[..=transfer.at], transfer.turn.is_multiple_of(2));
    let when: Wordings = match transfer.turn {
        0 => &["{last}"],
        1 => &["in {their} best reply {last}"],
        _ => &["later {last}"],
    };
    let change = match Event::captures(sowings) {
        Some(capture) if matches!(capture.what, What::Captures { is_lap: true, .. }) => {
            capture.detail(&["drops seeds all round the board and makes a capture of {size}"])
        }
        Some(capture) => capture.detail(&["makes a capture of {size} (its own seed and {taken} from {place})"]),
        None if !transfer.is_gift() => Event::transfers(sowings).detail(&["takes {seeds} by a relay"]),
        None if is_own => Event::transfers(sowings).detail(&["hands {them} {seeds}"]),
        None => Event::transfers(sowings).detail(&["hands {to_you} {seeds}"]),
    };
    vec![Event::sows(sowings).subject(when), change, Event::holding(sowings).detail(&[", so {you} hold {seeds}"])]
}
