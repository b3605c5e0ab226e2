//! A quiet move after which a capture cannot be stopped; then the capture.

use super::{Refutation, Theme, taking};
use crate::explain::landing::{doing, is_quiet};
use crate::explain::lookahead::Sight;
use crate::explain::perfect::Oracle;
use crate::explain::threat::Threat;
use crate::explain::turn::{Turn, captured, most, most_from};
use crate::explain::words::{count, list, place, sequence};
use crate::puzzle::Attempt;
use crate::rules::{Position, Sowing};

pub struct Trap;

/// The capture that is left after the other side's best defence, which begins with this sowing.
fn left_after(defence: &Sowing) -> u8 {
    if defence.is_extra_move() { unstoppable(&defence.after()) } else { most(&defence.after(), captured) }
}

/// The capture that the side to move cannot stop.
fn unstoppable(position: &Position) -> u8 {
    let mut left = position.sowings().map(|defence| left_after(&defence));
    // Most positions have an escape, and the first one found settles it.
    left.try_fold(None, |least: Option<u8>, left| (left > 0).then(|| Some(least.map_or(left, |least| least.min(left)))))
        .flatten()
        .unwrap_or(0)
}

fn trapped(sowing: &Sowing) -> u8 {
    if is_quiet(sowing) { unstoppable(&sowing.after()) } else { 0 }
}

fn is_set(attempt: &Attempt) -> bool {
    !attempt.played().is_empty()
}

/// The pits of theirs that fall, by one defence or another, once this sowing has set the trap.
fn prey(setting: &Sowing) -> String {
    let threats = Turn::all(&setting.after()).into_iter().filter_map(|turn| Threat::by(setting.side(), &turn.after()));
    let mut pits: Vec<_> = threats.map(|threat| threat.landing.opposite()).collect();
    pits.sort();
    pits.dedup();
    format!("their pit {}", list(pits, "or"))
}

impl Theme for Trap {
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

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if is_set(attempt) {
            return "Their move may have changed your counts. Find an empty pit of yours that faces their seeds, and \
                    count back from it.";
        }
        "Sowing a pit leaves it empty to land in, and adds to the pits ahead. Look for two threats at once, or for one \
         that none of their moves can answer."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        if is_set(attempt) {
            return taking::clue(attempt);
        }
        match Threat::by(attempt.learner(), &right.after()) {
            Some(threat) => format!(
                "Threaten {}: you need your pit {} empty, and a pit whose last seed will land there.",
                place(threat.target(), attempt.learner()),
                threat.landing
            ),
            None => format!("No threat is needed yet: they have to move, and any move will expose {}.", prey(right)),
        }
    }

    fn so_far(&self, attempt: &Attempt) -> String {
        match attempt.own_sowings().count() {
            1 => "The trap is set, and they have had their move. Now spring it.".into(),
            _ => "Right so far. Keep going.".into(),
        }
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Refutation {
        if is_set(attempt) {
            return taking::refute(attempt, wrong, captured, "capture");
        }
        let (pit, learner, target) = (wrong.pit(), attempt.learner(), attempt.target);
        let escape = wrong.after().sowings().rev().min_by_key(left_after).filter(|_| is_quiet(wrong));
        let Some(escape) = escape else {
            let does = match captured(wrong) {
                _ if wrong.after().is_over() => "ends the game".to_owned(),
                0 => "earns an extra move".to_owned(),
                taken => format!("captures {taken} at once"),
            };
            let why = format!("Pit {pit} {does}, but the goal needs a quiet move first.");
            return Refutation::by_reply(why, attempt.oracle.best_turn_from(*wrong), attempt.oracle);
        };
        let escape = Turn::following(escape, |position| position.sowings().rev().min_by_key(left_after));
        let left = match most(&escape.after(), captured) {
            0 => "you have no capture".to_owned(),
            left => format!("you can capture only {left}"),
        };
        let threat = Threat::by(learner, &wrong.after()).filter(|threat| threat.turn.captured() >= target);
        let why = match threat {
            Some(threat) => {
                let defence = threat.defence_in(&escape.after());
                let how = defence.map_or_else(String::new, |defence| format!("{}: ", defence.clause(learner, learner)));
                let (aim, pits) = (place(threat.target(), learner), sequence(&escape.pits()));
                format!("Pit {pit} threatens {aim}, but they escape by sowing their {pits}. Then {how}{left}.")
            }
            None => {
                format!("Pit {pit} threatens no capture of {target}. They {}. Then {left}.", doing(&escape, learner))
            }
        };
        Refutation { why, sequel: None, sowings: [&[*wrong], escape.sowings()].concat() }
    }

    fn why_it_works(&self, solved: &Attempt) -> String {
        let setting = solved.played()[0];
        let replies = match Turn::all(&setting.after()).len() {
            1 => "their only possible turn leaves".to_owned(),
            turns => format!("each of their {} leaves", count(turns as i64, "possible turn")),
        };
        let (pit, target) = (setting.pit(), solved.target);
        let trap = format!("After pit {pit}, {replies} you a capture of at least {target}, from {}.", prey(&setting));
        format!("{trap} {}", taking::why_it_works(solved))
    }

    fn is_promising(&self, start: &Position) -> bool {
        let best = start.sowings().map(|sowing| trapped(&sowing)).max().unwrap_or(0);
        best >= 3 && best > most(start, captured)
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // A person must be able to go through every defence.
        let is_countable = |setting: &Sowing| (2..=10).contains(&Turn::all(&setting.after()).len());
        start.position().legal_pits().count() >= 3
            && start.right_sowings().iter().all(is_countable)
            && start.solution().own_sowings().count() <= 4
    }
}
