//! Blame, hint and praise: three views of one comparison.

use crate::explain::account::{Event, Figure, Filling, What};
use crate::explain::clause::{Clause, Role, UNSAID, Wordings};
use crate::explain::fact::shape::BIG;
use crate::explain::idea::Idea;
use crate::rules::{Pit, Place, Sowing};

/// What is wrong with a sowing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub idea: Idea,
    pub wrong: Sowing,
    /// What it does, with no subject. It does not say which pit is right.
    pub fault: Vec<Clause>,
}

impl Reason {
    /// "Pit 3 leaves your pit 2 open to a capture by their pit 4."
    pub fn blame(&self) -> Vec<Clause> {
        with_subject(self.wrong, &["{turn}"], self.fault.clone())
    }

    /// "Pit 3 leaves your pit 2 to be captured; pit 5 saves it."
    pub fn blame_beside(&self, right: Sowing, merit: &[Clause]) -> Vec<Clause> {
        // What would have come of the right pit is easier to follow once that pit has been named.
        let is_told_later =
            |it: &&Clause| it.is_tacked_on() && merit.iter().any(|told| told.event == it.event && told.is_tacked_on());
        let fault = Vec::from_iter(self.fault.iter().filter(|it| !is_told_later(it)).cloned());
        let merit = with_subject(right, &["; {turn}"], after(&fault, merit));
        [with_subject(self.wrong, &["{turn}"], fault), merit].concat()
    }

    /// "Compare pits 3 and 5: the wrong one leaves your pit 2 to be captured."
    pub fn hint(&self, right: Sowing) -> Vec<Clause> {
        let is_chain = opening(self.wrong, self.fault_alone()).len() > 1;
        let which: Wordings =
            if is_chain { &["and {number}: the wrong one's chain"] } else { &["and {number}: the wrong one"] };
        [&self.pair(right, which)[..], self.fault_alone()].concat()
    }

    /// What is tempting about the wrong pit is for one who was tempted, and in a hint would say which pit that is.
    fn fault_alone(&self) -> &[Clause] {
        &self.fault[self.fault.iter().take_while(|it| it.role == Role::Aside).count()..]
    }

    /// "Compare pits 2 and 5: after each, see what their pit 4 can capture." It is for where the fault is about one of
    /// the two pits themselves, and so would say which is right with no counting.
    pub fn discreet_hint(&self, right: Sowing) -> Option<Vec<Clause>> {
        let answer = Place::Pit(right.side(), right.pit());
        let names_it = |clause: &&Clause| {
            let mut figures = ["prey", "place", "pits"].into_iter().filter_map(|name| clause.event.figure(name));
            clause.wordings != UNSAID && figures.any(|figure| figure.places().contains(&answer))
        };
        let advice = |wordings| Event::sows(&[self.wrong]).detail(wordings);
        let look = match (self.idea, self.fault.iter().rfind(names_it).map(|clause| &clause.event)) {
            (Idea::KeepBigPit, _) if self.wrong.seeds() >= BIG => {
                advice(&["count the seeds that each hands them, and the small moves that each leaves them"])
            }
            // What a lure threatens is plain to see, so the room goes to what it lacks.
            (Idea::Trap, _) if self.fault.iter().any(|it| matches!(it.event.what, What::Answers { .. })) => {
                let second = self.fault.iter().find(|it| matches!(it.event.what, What::Answers { .. }))?;
                let has_seeds = |&pit: &Pit| self.wrong.before().seeds(self.wrong.side().other(), pit) > 0;
                let is_shown = matches!(&second.event.what, What::Answers { prey, .. } if prey.iter().all(has_seeds));
                second.event.clone().detail(match is_shown {
                    true => &["both make a threat, but after their escape only one leaves you a capture from {pits}"],
                    false => &[
                        "both make a threat, but only one leaves you a capture from {pits} once their escape fills it",
                    ],
                })
            }
            // A lure that fails to a capture of theirs must not turn the hint away from the trap.
            (Idea::Escape | Idea::CaptureAllowed, _) if matches!(self.fault[0].event.what, What::Secures { .. }) => {
                let capture = self.fault.iter().find(|it| matches!(it.event.what, What::Captures { .. }))?;
                capture.event.clone().detail(&["both make a threat, but one lets {by} capture first"])
            }
            (_, Some(event)) if event.turn() == 1 && matches!(event.what, What::Captures { .. }) => {
                event.clone().detail(match event.figure("attacker") {
                    Some(Figure::Place(_, Filling::AsShown)) => &["after each, see what {attacker} can capture"],
                    Some(Figure::Place(_, Filling::ByTheMove)) => {
                        &["after each, see if {last} has seeds, and what it can capture"]
                    }
                    _ => &["after each, see what {by} can capture"],
                })
            }
            // Which pit falls may depend on how the chain is finished, and a hint cannot show that.
            (Idea::Escape | Idea::CaptureAllowed, _) if opening(self.wrong, &self.fault).len() > 1 => {
                advice(&["follow each to the end of {your} turn, and see what {they} can then capture"])
            }
            (Idea::OpenBigPit, _) if self.fault.iter().any(|it| matches!(it.event.what, What::Captures { .. })) => {
                advice(&["after each, see if {they} can aim a pit at {your} big pit"])
            }
            (Idea::OpenBigPit, _) => {
                advice(&["after each, count {your} overflowing pits, and see which of them will grow"])
            }
            (Idea::Overflow, Some(event)) if event.turn() == 0 => {
                advice(&["after each, count {your} overflowing pits"])
            }
            (Idea::ShortPits, Some(_)) => {
                advice(&["after each, count the short pits that {you} have left to wait with"])
            }
            (Idea::Chain, _) if told_capture(&self.fault).is_some() => {
                advice(&["follow each to the end of {your} turn, and see which leads to a capture after extra moves"])
            }
            (Idea::Chain, _) | (Idea::ChainOrder, Some(_)) => {
                advice(&["follow each to the end of {your} turn, and count the extra moves that it allows"])
            }
            (Idea::ChainAllowed, _) => {
                advice(&["after each, see which of {their} pits are ready, and follow {their} chain"])
            }
            (Idea::ForcedGift | Idea::Gift, Some(_)) => {
                advice(&["after each, see which of {your} pits overflow, and by how much"])
            }
            _ => return None,
        };
        Some([&self.pair(right, &["and {number}:"])[..], &[look]].concat())
    }

    fn pair(&self, right: Sowing, second: Wordings) -> [Clause; 2] {
        let (low, high) = if right.pit() < self.wrong.pit() { (right, self.wrong) } else { (self.wrong, right) };
        [Event::sows(&[low]).subject(&["compare pits {number}"]), Event::sows(&[high]).subject(second)]
    }

    /// "Pit 5 saves your pit 2, while pit 3 leaves it to be captured."
    pub fn praise(&self, right: Sowing, merit: &[Clause]) -> Vec<Clause> {
        let mut fault = self.fault_alone().to_vec();
        // What a verdict says of a missed chain is meant to keep the right pit secret.
        if self.idea == Idea::Chain {
            fault = fault.iter().map(Clause::shortest).collect();
        }
        // Where the merit says what comes of it, that need not be said again the other way round.
        if merit.iter().any(|it| it.event.turn() > 0 && it.is_tacked_on()) {
            fault.iter_mut().filter(|it| it.event.turn() > 1 && it.is_tacked_on()).for_each(|it| it.wordings = UNSAID);
        }
        let fault = with_subject(self.wrong, &[", while {turn}"], after(merit, &fault));
        [with_subject(right, &["{turn}"], merit.to_vec()), fault].concat()
    }

    /// As much of the wrong line as it speaks of.
    pub fn line(&self) -> Vec<Sowing> {
        longest(self.wrong, &self.fault)
    }

    /// Praise that says nothing of how the right line goes on.
    pub fn praise_of_the_start(&self, right: Sowing) -> Vec<Clause> {
        [vec![Event::sows(&[right]).subject(&["{first} is right:"])], self.blame()].concat()
    }
}

/// The longest line that these clauses tell of, among those that begin with `first`.
pub fn longest(first: Sowing, clauses: &[Clause]) -> Vec<Sowing> {
    let lines = clauses.iter().map(|clause| &clause.event.line).filter(|line| line[0] == first);
    lines.max_by_key(|line| line.len()).cloned().unwrap_or_else(|| vec![first])
}

/// As much of the first turn as the clauses speak of: one sowing, or its whole chain.
fn opening(first: Sowing, clauses: &[Clause]) -> Vec<Sowing> {
    longest(first, clauses).into_iter().take_while(|sowing| sowing.side() == first.side()).collect()
}

fn with_subject(first: Sowing, wordings: Wordings, mut clauses: Vec<Clause>) -> Vec<Clause> {
    clauses.insert(0, Event::sows(&opening(first, &clauses)).subject(wordings));
    clauses
}

/// The second half of a sentence. An event that the first half has told is only referred to, or left out if it
/// would be tacked on.
fn after(first_half: &[Clause], second_half: &[Clause]) -> Vec<Clause> {
    let is_told = |event: &Event| first_half.iter().any(|told| told.event == *event && told.wordings != UNSAID);
    let shortened = |clause: &Clause| match is_told(&clause.event) {
        true if clause.is_tacked_on() => Clause { wordings: UNSAID, ..clause.clone() },
        true => clause.shortest(),
        false => clause.clone(),
    };
    second_half.iter().map(shortened).collect()
}

/// The size of the capture that a fault is about, unless that is part of all that the reply banks, or only
/// leads to a want of small moves or the fate of a hoard.
pub fn told_capture(fault: &[Clause]) -> Option<u8> {
    let is_more = |it: &Clause| match it.event.what {
        What::Banks { .. } | What::Shape { .. } => it.event.turn() == 1,
        What::Kept(..) | What::Spills { .. } => it.event.turn() > 1,
        _ => false,
    };
    (!fault.iter().any(is_more)).then_some(())?;
    fault.iter().filter(|clause| clause.role != Role::Aside).find_map(|clause| match clause.event.what {
        What::Captures { size, .. } | What::Secures { least: size, .. } => Some(size),
        _ => None,
    })
}
