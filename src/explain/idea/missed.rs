//! What the ideas about making a capture share: the capture that a turn passes up, and its words.

use crate::explain::account::{Event, Prize};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::{Turn, captured, most_from};

/// A capture that every right turn makes, or betters, and that no turn from the wrong pit can match.
pub struct Missed {
    pub turn: Turn,
    pub weight: i32,
    /// Whether the wrong pit can capture at all, and whether it does so at once.
    pub has_smaller: bool,
    is_taken_at_once: bool,
}

impl Missed {
    pub fn in_case(case: &Case) -> Option<Missed> {
        let (size, gets) = (case.least(|right| right.turn.captured()), most_from(&case.wrong.first(), captured));
        (size > gets).then_some(())?;
        // A capture that is made a turn later has not been passed up.
        let taking = |turn: &Turn| turn.last().taking().map(|capture| capture.landing);
        let is_put_off = |next: Turn| next.captured() >= size && case.all(|right| taking(&right.turn) == taking(&next));
        (!case.wrong.line.turn(2).is_some_and(is_put_off)).then_some(())?;
        // In an ending the capturing seed was the captor's already.
        let worth = |size: u8| i32::from(size.saturating_sub(case.is_ending().into()));
        // A capture that invites a bigger one in reply has not gained all that it takes. One that stops a capture has
        // gained more, but the capture that is spoken of must be most of the whole.
        let price = worth(case.most(|right| right.allows(Prize::Capture))) - worth(case.wrong.allows(Prize::Capture));
        let told = worth(size) - worth(gets);
        let weight = told - if case.is_ending() { 0 } else { price.max(-told / 2) };
        let turn = case.better_by(|right| right.turn.captured()).turn.clone();
        Some(Missed { turn, weight, has_smaller: gets > 0, is_taken_at_once: case.wrong.first().taking().is_some() })
    }

    /// `passes_up` is the fault of a pit that captures nothing.
    pub fn told(self, passes_up: Wordings, merit: Wordings) -> Option<Finding> {
        const FOR_LESS: Wordings = &[
            "passes up a bigger capture, of {size} from {prey}",
            "passes up a bigger capture from {prey}",
            "captures less",
        ];
        const FOR_LESS_THAN_A_LAP: Wordings =
            &["passes up a bigger capture, of {size}, by a lap that lands opposite {place}", "captures less"];
        let capture = Event::captures(self.turn.sowings())?;
        let fault = capture.clone().point(match (self.has_smaller, goes_round(&self.turn.last())) {
            (true, true) => FOR_LESS_THAN_A_LAP,
            (true, false) if self.is_taken_at_once => FOR_LESS,
            (true, false) => &["earns an extra move, but loses a capture of {size} from {prey}", "captures less"],
            (false, _) => passes_up,
        });
        Finding::of(self.weight, vec![fault], vec![capture.point(merit)])
    }
}
