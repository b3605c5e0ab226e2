//! A quiet move after which a capture cannot be stopped; then the capture.

use super::{KindRules, defences, taking};
use crate::explain::english::Explanation;
use crate::explain::fact::landing::is_quiet;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::{capture_left, unstoppable};
use crate::explain::fact::turn::{Turn, captured, most, most_from};
use crate::explain::perfect::best_turn_from;
use crate::explain::player::lookahead::Sight;
use crate::explain::reason::{Aim, Count, Fault, Idea, Reason};
use crate::puzzle::generate::Mark;
use crate::puzzle::{Attempt, Refutation};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

const SMALLEST_IN_BANK: u8 = 3;

pub struct Trap;

fn trapped(sowing: &Sowing) -> u8 {
    if is_quiet(sowing) { unstoppable(&sowing.after()) } else { 0 }
}

fn is_set(attempt: &Attempt) -> bool {
    !attempt.played().is_empty()
}

impl KindRules for Trap {
    fn title(&self) -> &'static str {
        "Set the trap"
    }

    fn lesson(&self) -> &'static str {
        "traps"
    }

    fn target(&self, start: &Position, _: &dyn Oracle) -> Result<u8, String> {
        let most = start.sowings().map(|sowing| trapped(&sowing)).max().filter(|&most| most > 0);
        most.ok_or_else(|| "no quiet move leaves a capture that cannot be stopped".into())
    }

    fn goal(&self, attempt: &Attempt) -> String {
        let target = attempt.target;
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

    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool {
        (if is_set(attempt) { most_from(sowing, captured) } else { trapped(sowing) }) >= attempt.target
    }

    fn is_reached(&self, attempt: &Attempt) -> bool {
        taking::is_reached(attempt)
    }

    fn sight_needed(&self, attempt: &Attempt) -> Option<Sight> {
        if is_set(attempt) {
            return Some(Sight::sowings(attempt.sowings_to_go() as u8));
        }
        let answered = |defence: Turn| {
            let capture = Threat::by(attempt.learner(), &defence.after());
            defence.sowings().len() + capture.map_or(0, |capture| capture.turn.sowings().len())
        };
        let longest = Turn::all(&attempt.suggestion()?.after()).into_iter().map(answered).max()?;
        Some(Sight::turns(3).at_most(1 + longest as u8))
    }

    /// The goal rules out an extra move until the trap is set.
    fn first_thought(&self, attempt: &Attempt) -> Option<Sowing> {
        attempt.position().sowings().rfind(Sowing::is_extra_move).filter(|_| is_set(attempt))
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
            return taking::clue(attempt);
        }
        let is_wrong = |sowing: &Sowing| is_quiet(sowing) && !self.meets_goal(attempt, sowing);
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
            return Some(taking::refute(attempt, wrong, captured, Aim::Capture));
        }
        let Some(escape) = wrong.after().sowings().rev().min_by_key(capture_left).filter(|_| is_quiet(wrong)) else {
            return Some(Refutation::by_reply(
                Reason::NotQuiet,
                best_turn_from(*wrong, attempt.oracle),
                attempt.oracle,
            ));
        };
        let escape = Turn::following(escape, |position| position.sowings().rev().min_by_key(capture_left));
        let threat = Threat::by(attempt.learner(), &wrong.after());
        let sowings = [&[*wrong], escape.sowings()].concat();
        let reason =
            Reason::TrapEscaped { threat, left: most(&escape.after(), captured), escape, right: attempt.target };
        Some(Refutation::Counted(Box::new(Fault { turn: Turn::of(&[*wrong]), reason, count: Count::Stores }), sowings))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let defences = defences::Defences::to(solved.played()[0], solved.target);
        Explanation::new(Idea::Trap, defences.summary(), defences.each())
    }

    fn is_promising(&self, start: &Position) -> bool {
        let best = start.sowings().map(|sowing| trapped(&sowing)).max().unwrap_or(0);
        best >= SMALLEST_IN_BANK && best > most(start, captured)
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // A person must be able to go through every defence.
        let is_countable = |setting: &Sowing| (2..=10).contains(&Turn::all(&setting.after()).len());
        start.position().legal_pits().count() >= 3
            && start.right_sowings().iter().all(is_countable)
            && start.solution().own_sowings().count() <= 4
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        Vec::from_iter((start.target == SMALLEST_IN_BANK).then_some(Mark::SmallPrize))
    }
}
