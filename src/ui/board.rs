//! A board as someone sees it.

use super::PitResult;
use crate::explain::fact::holding::is_ending;
use crate::explain::fact::shape::Shape;
use crate::rules::{Place, Position, Side};

/// When a board shows what each side holds. It is hidden where that has not been taught, or is the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdings {
    Hidden,
    InEndings,
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub position: Position,
    /// The side drawn at the bottom.
    pub viewer: Side,
    /// Whether the sides are "south" and "north", rather than "you" and "they".
    pub neutral: bool,
    /// Places that the text points at.
    pub marks: Vec<Place>,
    pub holdings: Holdings,
    /// Whether overflowing pits are marked. They never are while holdings are shown, which take over in an ending.
    pub marks_overflow: bool,
    /// Whether the board stands on end however wide the screen is.
    pub upright: bool,
    /// On the analysis board, the results of the pits of the side to move. Room is kept for them even while there are none.
    pub results: Option<Vec<PitResult>>,
}

impl BoardView {
    pub fn new(position: Position, viewer: Side) -> BoardView {
        BoardView {
            position,
            viewer,
            neutral: false,
            marks: Vec::new(),
            holdings: Holdings::Hidden,
            marks_overflow: false,
            upright: false,
            results: None,
        }
    }

    /// Whether a place with so many seeds is marked as overflowing.
    pub fn overflows(&self, place: Place, seeds: u8) -> bool {
        let is_wanted = self.marks_overflow && !self.shows_holdings() && !self.position.rules().has_relays();
        is_wanted && matches!(place, Place::Pit(_, pit) if Shape::Overflowing.fits(pit, seeds))
    }

    pub fn shows_holdings(&self) -> bool {
        let is_wanted = match self.holdings {
            Holdings::Hidden => false,
            Holdings::InEndings => is_ending(&self.position),
            Holdings::Shown => true,
        };
        is_wanted && !self.position.is_over()
    }
}
