//! End the turn so that the opponent's whole next turn captures nothing.

use super::{Refutation, Theme};
use crate::explain::landing::doing;
use crate::explain::lookahead::Sight;
use crate::explain::perfect::Oracle;
use crate::explain::threat::Threat;
use crate::explain::turn::{Turn, captured, most};
use crate::explain::words::{place, sequence};
use crate::puzzle::Attempt;
use crate::rules::{Position, Sowing};

pub struct Avoid;

/// The smallest capture that a turn beginning with this sowing must allow.
fn allowed(sowing: &Sowing) -> u8 {
    match sowing.is_extra_move() {
        true => sowing.after().sowings().map(|next| allowed(&next)).min().unwrap_or(0),
        false => most(&sowing.after(), captured),
    }
}

fn threatened(position: &Position) -> u8 {
    most(&position.with_mover(position.mover().other()), captured)
}

fn first_threat(attempt: &Attempt) -> Option<Threat> {
    Threat::by(attempt.learner().other(), &attempt.puzzle.position)
}

impl Theme for Avoid {
    fn title(&self) -> &'static str {
        "Avoid the capture"
    }

    fn lesson(&self) -> &'static str {
        "defences"
    }

    fn target(&self, start: &Position, _: &dyn Oracle) -> Result<u8, String> {
        match threatened(start) {
            0 => Err("the other side threatens no capture".into()),
            _ if start.sowings().all(|sowing| allowed(&sowing) > 0) => Err("no turn stops every capture".into()),
            threatened => Ok(threatened),
        }
    }

    fn goal(&self, attempt: &Attempt) -> String {
        format!(
            "They threaten to capture {}. End your turn so that their whole next turn, extra moves included, captures \
             nothing.",
            attempt.target
        )
    }

    fn meets_goal(&self, _: &Attempt, sowing: &Sowing) -> bool {
        allowed(sowing) == 0
    }

    fn is_reached(&self, attempt: &Attempt) -> bool {
        attempt.position().mover() != attempt.learner()
    }

    fn sight_needed(&self, attempt: &Attempt) -> Option<Sight> {
        // The threat must be seen, and so must what punishes each false defence: a pit that stops it and allows another.
        let threat = Threat::by(attempt.learner().other(), &attempt.position());
        let seems_to_defend =
            |sowing: &Sowing| threat.as_ref().is_none_or(|threat| threat.defence_in(&sowing.after()).is_some());
        let false_defences =
            attempt.position().sowings().filter(|sowing| allowed(sowing) > 0 && seems_to_defend(sowing));
        let to_see_through = false_defences.map(|sowing| self.refute(attempt, &sowing).sowings.len());
        let to_see_threat = attempt.sowings_to_go() + threat.as_ref().map_or(1, |threat| threat.turn.sowings().len());
        Some(Sight::turns(2).at_most(to_see_through.fold(to_see_threat, usize::max) as u8))
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        "Find the threat first. Then you can sow the threatened pit, fill the pit they would land in, or change the \
         count of the pit they would sow."
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> String {
        match Threat::by(attempt.learner().other(), &attempt.position()) {
            Some(threat) => threat.sentence(attempt.learner()),
            None => "Nothing threatens just now, but you must still sow. See where their pits would end after each \
                     sowing of yours."
                .into(),
        }
    }

    fn so_far(&self, _: &Attempt) -> String {
        "Right so far. It is still your turn.".into()
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Refutation {
        let learner = attempt.learner();
        let turn = Turn::following(*wrong, |position| position.sowings().rev().min_by_key(allowed));
        let mut sowings = turn.sowings().to_vec();
        let pit = wrong.pit();
        let Some(threat) = Threat::by(learner.other(), &turn.after()) else {
            return Refutation { why: String::new(), sequel: None, sowings };
        };
        sowings.extend(threat.turn.sowings());
        let (target, punishment) = (place(threat.target(), learner), doing(&threat.turn, learner));
        let why = if wrong.is_extra_move() {
            let rest = sequence(&turn.pits()[1..]);
            format!("Pit {pit} earns an extra move, but no safe way to end the turn. After {rest}, they {punishment}.")
        } else if first_threat(attempt).is_some_and(|first| first.target() == threat.target()) {
            format!("Pit {pit} leaves {target} open. They {punishment}.")
        } else {
            format!("Pit {pit} lays {target} open. They {punishment}.")
        };
        Refutation { why, sequel: None, sowings }
    }

    fn why_it_works(&self, solved: &Attempt) -> String {
        let learner = solved.learner();
        let pits = sequence(&Turn::of(solved.played()).pits());
        let Some(threat) = first_threat(solved) else { return String::new() };
        let plan = format!("They meant to {}.", doing(&threat.turn, learner));
        match threat.defence_in(&solved.position()) {
            Some(defence) => {
                format!(
                    "{plan} After {pits}, {}, and no other turn of theirs captures.",
                    defence.clause(learner.other(), learner)
                )
            }
            None if solved.position().is_over() => format!("{plan} After {pits}, the game is over before they can."),
            None => format!("{plan} After {pits}, the game would end before they got there."),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        threatened(start) >= 4
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let (solution, legal) = (start.solution(), start.position().legal_pits().count());
        let is_short = |threat: Threat| threat.turn.sowings().len() <= 4;
        2 * start.right_sowings().len() < legal
            && solution.played().len() <= 5
            && !solution.position().is_over()
            && first_threat(start).is_some_and(is_short)
    }
}
