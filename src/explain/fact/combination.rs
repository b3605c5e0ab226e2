//! Turns that do two things at once, or that give up what anyone would take.

use super::threat::Threat;
use super::trap::capture_left;
use super::turn::{Turn, captured, most};

/// A smaller capture is hardly worth a thought.
const TEMPTING: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Combination {
    /// It stops every capture of theirs, and makes a new threat.
    DefenceWithThreat,
    /// It captures nothing, though a capture was to be had.
    CaptureDeclined,
    /// It allows them a capture that another pit would have stopped.
    Sacrifice,
    ExtraMoveDeclined,
}

impl Combination {
    /// The first in the list that a whole turn shows.
    pub fn of(turn: &Turn) -> Option<Combination> {
        let (before, after, side) = (turn.first().before(), turn.after(), turn.first().side());
        let tempting = |side, position| Threat::by(side, position).filter(|it| it.turn.captured() >= TEMPTING);
        let is_new = |threat: Threat| !Threat::targets(side, &before).contains(&threat.prey());
        let allowed = most(&after, captured);
        if allowed == 0 && tempting(side.other(), &before).is_some() && tempting(side, &after).is_some_and(is_new) {
            Some(Combination::DefenceWithThreat)
        } else if turn.captured() == 0 && most(&before, captured) >= TEMPTING {
            Some(Combination::CaptureDeclined)
        } else if allowed >= TEMPTING && before.sowings().any(|other| capture_left(&other) == 0) {
            Some(Combination::Sacrifice)
        } else {
            let is_declined = !turn.first().is_extra_move() && before.sowings().any(|other| other.is_extra_move());
            is_declined.then_some(Combination::ExtraMoveDeclined)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Pit;
    use crate::testing::position;

    #[test]
    fn each_combination_is_told_from_a_plain_turn() {
        for (text, pit, wanted) in [
            ("2,0,0,0,0,1,20/0,0,0,0,0,5,20", 1, Some(Combination::ExtraMoveDeclined)),
            ("1,0,0,0,3,0,20/0,0,0,0,4,0,20", 5, Some(Combination::CaptureDeclined)),
            ("1,1,0,0,3,0,20/1,0,0,0,0,0,22", 1, Some(Combination::Sacrifice)),
            ("2,0,3,0,0,0,15/0,0,0,4,0,0,24", 3, None),
            // Sowing pit 6 fills their landing pit 3, and leaves pit 6 empty for pit 5 to capture in.
            ("0,0,0,4,1,5,15/6,1,0,0,0,0,16", 6, Some(Combination::DefenceWithThreat)),
        ] {
            let turn = Turn::of(&[position(text).sow(Pit::new(pit).unwrap()).unwrap()]);
            assert_eq!(Combination::of(&turn), wanted, "{text}");
        }
    }
}
