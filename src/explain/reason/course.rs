//! How a line goes, turn by turn, for those who ask why.

use crate::explain::account::{Event, What};
use crate::explain::clause::{Clause, Wordings};
use crate::rules::{Sowing, Turn};

/// The last turn of a line, without its subject: "sow their pit 6, then 3, land in their empty pit 5 and capture 8".
pub fn doing(line: &[Sowing]) -> Clause {
    if let Some(capture) = Event::captures(line) {
        return capture.detail(&["sow {sowings}, land in {empty} and capture {size}"]);
    }
    let banks = Event::banks(line);
    let turn = Turn::of(banks.turns().next_back().expect("a line has a turn"));
    let wordings: Wordings = match (turn.banked(), turn.sowings().len()) {
        (0, _) => &["sow {sowings}"],
        (1, 1) if turn.last().capture().is_some() => &["sow {sowings} and bank {banked} by an empty capture"],
        (_, 1) => &["sow {sowings} and bank {banked}"],
        _ => &["sow {sowings}, and bank {banked}"],
    };
    banks.detail(wordings)
}

/// A sentence of the last turn of a line, after some opening words.
pub fn told(opening: Wordings, line: &[Sowing]) -> Vec<Clause> {
    vec![Event::sows(line).detail(opening), doing(line)]
}

/// The reply to the first turn of a line, if it has one.
pub fn reply(line: &[Sowing]) -> Option<Vec<Clause>> {
    let mut turns = line.chunk_by(|one, next| one.side() == next.side());
    let length = turns.next()?.len() + turns.next()?.len();
    Some(told(&["{they} can then"], &line[..length]))
}

/// How a line goes on after its first sowing: the rest of that turn, and the reply.
pub fn sequel(line: &[Sowing]) -> Vec<Vec<Clause>> {
    let own = line.chunk_by(|one, next| one.side() == next.side()).next().filter(|own| own.len() > 1);
    let goes_on = own.map(|own| vec![Event::sows(own).detail(&["at best {you} go on with {rest}"])]);
    goes_on.into_iter().chain(reply(line)).collect()
}

/// What a sowing leaves of the best finish. Both are final margins.
pub fn finish(sowing: Sowing, best: i32, kept: i32) -> Vec<Clause> {
    vec![Event::on(&[sowing], What::Finishes { best, kept }).detail(match best == kept {
        true => &["with best play it ends {kept}"],
        false => &["that costs {cost}: {your} best finish falls from {best} to {kept}"],
    })]
}
