//! The words for setting a trap and springing it.

use super::capture::Capture;
use super::defences::Defences;
use super::shortfall::with_reply;
use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::fact::landing::is_quiet;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::{Idea, Reason};
use crate::rules::Sowing;

pub struct Trap;

fn is_set(attempt: &Attempt) -> bool {
    !attempt.played().is_empty()
}

impl Wording for Trap {
    fn goal(&self, attempt: &Attempt) -> String {
        let target = attempt.target();
        if is_set(attempt) {
            return format!(
                "Spring the trap: capture at least {target} seeds in this turn, counting your own last seed."
            );
        }
        format!(
            "Make a quiet move (no capture, no extra move) after which they cannot stop you capturing at least \
             {target} seeds in your next turn. Then capture."
        )
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if is_set(attempt) {
            return "Their move may have changed your counts, so find an empty pit of yours that faces their seeds, and \
                    count back from it.";
        }
        "Sowing a pit leaves it empty to land in, so look for two threats at once, or for one that they cannot escape \
         safely."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        if is_set(attempt) {
            return Capture::AnyWay.clue(attempt, right);
        }
        let is_wrong = |sowing: &Sowing| is_quiet(sowing) && !attempt.is_right(sowing);
        let wrong: Vec<Sowing> = attempt.position().sowings().filter(is_wrong).collect();
        let Some(threat) = Threat::by(attempt.learner(), &right.after()) else {
            return "No threat is needed yet: find a quiet move after which every sowing of theirs exposes a pit."
                .into();
        };
        // A threat that a wrong pit makes too would lead to that pit.
        let (prey, landing) = (threat.prey(), threat.landing);
        let lure =
            wrong.iter().rev().find(|sowing| Threat::targets(attempt.learner(), &sowing.after()).contains(&prey));
        match lure.and_then(|lure| self.refute(attempt, lure)).as_ref().and_then(Refutation::fault) {
            Some(fault) => fault.hint(right.pit()),
            None => format!(
                "Threaten their pit {prey} with a quiet move: you need your pit {landing} empty, and a way to land there."
            ),
        }
    }

    fn so_far(&self, attempt: &Attempt) -> String {
        match attempt.own_sowings().count() {
            1 => "The trap is set, and they have had their move. Now spring it.".into(),
            _ => "Good so far. Keep going.".into(),
        }
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        if is_set(attempt) {
            return Capture::AnyWay.refute(attempt, wrong);
        }
        let Some(escape) = wrong.after().sowings().rev().min_by_key(capture_left).filter(|_| is_quiet(wrong)) else {
            return Some(with_reply(attempt, best_turn_from(*wrong, attempt.oracle), Reason::NotQuiet));
        };
        let escape = Turn::following(escape, |position| position.sowings().rev().min_by_key(capture_left));
        let threat = Threat::by(attempt.learner(), &wrong.after());
        let sowings = [&[*wrong], escape.sowings()].concat();
        let reason =
            Reason::TrapEscaped { threat, left: most(&escape.after(), captured), escape, right: attempt.target() };
        Some(Refutation::counted(Turn::of(&[*wrong]), reason, sowings))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let defences = Defences::to(solved.played()[0], solved.target());
        Explanation::new(Idea::Trap, defences.summary(), defences.each())
    }
}
