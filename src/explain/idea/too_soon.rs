//! The game ends before a gain that was coming.

use super::about::{ANY_RULES, About};
use super::transfers::{END_IN_SIGHT, GAINED, biggest, total};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
use crate::explain::fact::threat::Threat;

pub const ABOUT: About = About {
    name: "too-soon",
    title: "Ending the game too soon",
    lesson: "finishing",
    comes_up_under: ANY_RULES,
    question: &["That brings the end near: do you hold enough yet?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong, case.better_by(|right| total(right, GAINED)));
    let turn = wrong.line.last_turn_of_game().filter(|&turn| turn <= END_IN_SIGHT)?;
    case.all(|right: &Account| biggest(right, GAINED).is_some_and(|gain| gain.turn > turn)).then_some(())?;
    let gain = better.event(biggest(better, GAINED)?)?;
    let is_its_own = |capture: &Event| match capture.what {
        What::Captures { prey, .. } => case.all(|right| !Threat::targets(case.them(), &right.after()).contains(&prey)),
        _ => false,
    };
    let capture = Event::captures(wrong.line.sowings()).filter(|capture| turn == 1 && is_its_own(capture));
    let ends: Wordings = match turn {
        _ if capture.is_some() => &["and end the game"],
        0 => &["ends the game"],
        1 => &["lets {by} end the game", "lets {them} end the game"],
        _ => &["lets the game end"],
    };
    let (before, until): (Wordings, Wordings) = match gain.what {
        What::Spills { .. } => (
            &[", when with best play {they} would still have to open {sown}", "too soon"],
            &["plays on until, with best play, {they} open {sown}", "keeps the game going"],
        ),
        _ => (
            &[", when with best play {you} still had a capture to come", "too soon"],
            &["keeps the game going for a capture", "keeps the game going"],
        ),
    };
    let before: Wordings = if capture.is_some() { &["too soon", ""] } else { before };
    let mut fault =
        Vec::from_iter(capture.map(|it| it.detail(&["lets {attacker} capture {prey}", "lets {them} capture"])));
    fault.extend([Event::on(wrong.line.sowings(), What::Ends).point(ends), gain.clone().detail(before)]);
    Finding::of(case.gap(|it| total(it, GAINED)), fault, vec![gain.detail(until)])
}
