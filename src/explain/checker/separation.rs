//! Whether the point of a sentence is true of the wrong pit and of no right one, or the other way round.

use super::board::*;
use crate::explain::account::{Event, Prize, Shape, What};
use crate::explain::english::Part;
use crate::rules::{Place, Position, Sowing};
use crate::solver::Oracle;

pub struct Pits<'a> {
    /// The wrong sowing, with the rest of its turn if the sentence speaks of that.
    pub wrong: &'a [Sowing],
    pub rights: &'a [Sowing],
    pub oracle: &'a dyn Oracle,
}

impl Pits<'_> {
    pub fn are_separated_by(&self, part: &Part) -> bool {
        let event = &part.clause.event;
        let is_harm = event.first() == self.wrong[0];
        if let Some(is_separated) = self.by_what_comes_later(event, is_harm) {
            return is_separated;
        }
        let by = |laps_only: bool| {
            let worth = |turn: &Vec<Sowing>| worth(event, is_harm, laps_only, turn);
            let all_turns = turns_from(self.wrong[0]);
            let is_gathered = event.turn() == 0
                && matches!(
                    event.what,
                    What::Banks { .. } | What::Captures { .. } | What::Relays { .. } | What::Secures { .. }
                );
            // What the wrong pit is said to miss, no end to its turn may get.
            let wrong = all_turns.iter().filter(|turn| is_gathered || turn.starts_with(self.wrong)).map(worth).max();
            let beats = |turn: &Vec<Sowing>| Some(worth(turn)) > wrong && !shares_the_prey(part, is_harm, turn);
            self.rights
                .iter()
                .all(|&right| turns_from(right).iter().any(|turn| beats(turn) && self.is_perfect(&turn[1..])))
        };
        by(false) || matches!(event.what, What::Captures { is_lap: true, .. }) && by(true)
    }

    fn is_perfect(&self, sowings: &[Sowing]) -> bool {
        sowings.iter().all(|sowing| !self.oracle.can_search() || self.oracle.is_perfect(sowing))
    }

    /// `None` for an event that shows within a turn each.
    fn by_what_comes_later(&self, event: &Event, is_harm: bool) -> Option<bool> {
        let (mover, turn) = (event.first().side(), event.turn() as i32);
        let ends_a_turn = |sowing: &Sowing| i32::from(!sowing.is_extra_move());
        let judge = |memory: i32, sowing: &Sowing| {
            let (is_over, spilled) =
                (sowing.after().is_over(), if sowing.side() == mover { -gain(&[*sowing]) } else { 0 });
            match event.what {
                What::Spills { seeds } if memory > 0 && spilled >= seeds.into() => Walk::Failed,
                What::Spills { .. } if is_over => Walk::Found,
                What::Spills { .. } => Walk::Onward(memory.max(ends_a_turn(sowing))),
                What::GivesInAll { seeds } if memory + spilled.max(0) > seeds.into() => Walk::Found,
                What::GivesInAll { .. } => Walk::Onward(memory + spilled.max(0)),
                What::Ends if memory > turn => Walk::Found,
                What::Ends => Walk::Onward(memory + ends_a_turn(sowing)),
                What::Captures { .. } if memory > turn => Walk::Found,
                What::Captures { size, .. } if memory == turn && wins(Prize::Capture, &[*sowing]) >= size.into() => {
                    Walk::Failed
                }
                What::Captures { .. } if is_over => Walk::Found,
                What::Captures { .. } => Walk::Onward(memory + ends_a_turn(sowing)),
                What::Kept(side, pit) if touches(sowing, side, pit) => Walk::Found,
                _ => Walk::Onward(0),
            }
        };
        let is_later = match event.what {
            What::Spills { .. } | What::GivesInAll { .. } | What::Ends => true,
            What::Kept(..) => turn > 0,
            What::Captures { .. } => turn > 1,
            _ => false,
        };
        let others = if is_harm { self.rights } else { &self.wrong[..1] };
        is_later.then(|| others.iter().all(|&other| some_perfect_line(other, self.oracle, judge)))
    }
}

/// A pit may be blamed for what a right turn leaves open too only if the size of the capture is given.
fn shares_the_prey(part: &Part, is_harm: bool, right: &[Sowing]) -> bool {
    let is_sized = part.quoted.iter().any(|(name, _)| *name == "size");
    matches!(part.clause.event.what, What::Captures { prey, .. } if is_harm && !is_sized && can_capture(&end(right), prey))
}

/// How well a whole turn does, for its mover, in the respect that the event speaks of.
fn worth(event: &Event, is_harm: bool, laps_only: bool, turn: &[Sowing]) -> i32 {
    let (mover, after, is_reply) = (turn[0].side(), end(turn), event.turn() == 1);
    let so = |is_so: bool| if is_harm { -i32::from(is_so) } else { i32::from(is_so) };
    let gathers = |prize| if is_reply { -most(prize, &after) } else { wins(prize, turn) };
    match event.what {
        What::Captures { .. } if laps_only && !is_reply && !is_lap(&turn[turn.len() - 1]) => 0,
        What::Captures { .. } => gathers(Prize::Capture),
        What::Banks { .. } => gathers(Prize::Bank),
        What::Relays { .. } => gathers(Prize::Gain),
        What::Lands(_) => -i32::from(turn[0].is_extra_move() || turn[0].capture().is_some()),
        What::HandsOver { .. } => -given(turn),
        What::Holds { place: Place::Pit(side, pit), .. } if is_reply => {
            -turns(&after).iter().map(|reply| i32::from(end(reply).seeds(side, pit))).fold(0, i32::max)
        }
        What::Holds { place: Place::Pit(side, pit), .. } if event.last().is_extra_move() => {
            -i32::from(turn[0].after().seeds(side, pit))
        }
        What::Holds { place: Place::Pit(side, pit), .. } => -i32::from(after.seeds(side, pit)),
        What::Ready(side, pit) if event.is_forced() => so(turns(&after).iter().all(|it| is_ready(&end(it), side, pit))),
        What::Ready(side, pit) => so(is_ready(&after, side, pit)),
        What::Kept(side, pit) => so(!turn.iter().any(|sowing| touches(sowing, side, pit))),
        What::Threatens { prey, size, .. } if is_reply => {
            let is_as_full = |board: &Position| board.seeds(mover, prey) >= size.saturating_sub(1).min(4);
            let threatens = |board: Position| is_as_full(&board) && can_capture(&board.with_mover(mover.other()), prey);
            so(turns(&after).iter().any(|reply| threatens(end(reply))))
        }
        What::Threatens { prey, .. } => so(can_capture(&after.with_mover(mover), prey)),
        What::Leaves { prize, .. } => -most(prize, &after),
        What::Safe(pit) => so(!can_capture(&after, pit)),
        What::Secures { prize, .. } if is_reply => -worst_trap(prize, &after).max(most(prize, &after)),
        What::Secures { prize, .. } => secured(prize, &after),
        What::NoTrap { prize, .. } => -worst_trap(prize, &after),
        What::Outwaited(side) => so(is_outwaited(&after, side)),
        What::Waits { .. } => waits(&after, mover) - waits(&after, mover.other()),
        What::Shape { side, shape: Shape::Overflowing, .. } if side == mover => {
            -(shaped(&after, side, Shape::Overflowing).len() as i32)
        }
        What::Shape { side, shape: Shape::Short, .. } if side != mover => {
            -(shaped(&after, side, Shape::Short).len() as i32)
        }
        What::Shape { side, shape, .. } => shaped(&after, side, shape).len() as i32,
        _ => panic!("{:?} cannot be the point of a sentence", event.what),
    }
}
