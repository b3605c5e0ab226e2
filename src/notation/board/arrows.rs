//! Whether the arrows round a drawing show the way that seeds travel.

use super::signs::Direction::{self, *};
use crate::rules::{Position, PositionError};

pub(super) struct Arrow {
    pub direction: Direction,
    /// `None` if it is level with the middle of the board.
    pub is_above: Option<bool>,
    pub is_on_the_left: bool,
    /// Whether its line holds no seeds and no name that it might be pointing at.
    pub stands_alone: bool,
}

impl Arrow {
    fn runs_clockwise(&self) -> Option<bool> {
        match self.direction {
            Left | Right => Some(self.is_above? == (self.direction == Right)),
            Up | Down => Some(self.is_on_the_left == (self.direction == Up)),
            CounterClockwise | Clockwise => Some(self.direction == Clockwise),
        }
    }
}

/// `None` if they disagree, or may be pointing at a player or a pit.
pub(super) fn run_clockwise(arrows: &[Arrow]) -> Option<bool> {
    let has = |direction| arrows.iter().any(|arrow| arrow.direction == direction);
    if has(Clockwise) {
        return Some(true);
    }
    let is_no_pointer = |arrow: &Arrow| match arrow.direction {
        Left | Right => arrow.stands_alone || has(Left) && has(Right),
        Up | Down => has(Up) && has(Down),
        CounterClockwise | Clockwise => true,
    };
    let first = arrows.first().map_or(Some(false), Arrow::runs_clockwise);
    first.filter(|_| arrows.iter().all(|arrow| is_no_pointer(arrow) && arrow.runs_clockwise() == first))
}

/// The refusal of a board that is sown clockwise, with the position that its mirror image shows.
pub(super) fn clockwise(mirrored: Option<Position>) -> PositionError {
    let way_out = match mirrored {
        Some(position) => {
            format!("If it is a mirror image, with each store at the end of its row's arrow, give {position}")
        }
        None => "Give each side's pits in the order of sowing, then its store: 4,4,4,4,4,4,0/4,4,4,4,4,4,0 s".into(),
    };
    PositionError(format!("this board is drawn to be sown clockwise, and kalah sows counter-clockwise. {way_out}"))
}
