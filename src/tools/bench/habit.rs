//! The counts by which a simulated person may judge the board after their own turn and the best reply.

use crate::explain::fact::holding::holding;
use crate::explain::fact::shape::{Count, Shape, after_reply, rough_lead};
use crate::rules::{Position, Side, Sowing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    Stores,
    Holding,
    /// The store and half the pits, less so much for each overflowing pit, and plus so much for each short one.
    Weighed {
        overflowing: i32,
        short: i32,
    },
    /// The one that the course teaches.
    RoughScore,
}

impl Habit {
    pub const ALL: [Habit; 7] = [
        Habit::Stores,
        Habit::Holding,
        Habit::Weighed { overflowing: 2, short: 0 },
        Habit::Weighed { overflowing: 2, short: 1 },
        Habit::Weighed { overflowing: 4, short: 0 },
        Habit::RoughScore,
        Habit::Weighed { overflowing: 3, short: 1 },
    ];

    pub fn name(self) -> String {
        match self {
            Habit::Stores => "the stores".to_owned(),
            Habit::Holding => "holdings".to_owned(),
            Habit::RoughScore => "the rough score".to_owned(),
            Habit::Weighed { overflowing, short } => {
                format!("half the pits, -{overflowing} overflowing, +{short} short")
            }
        }
    }

    /// How a sowing looks to the side that makes it. Only the order of these means anything.
    pub fn score(self, sowing: &Sowing) -> i32 {
        let count: &Count = match self {
            Habit::Stores => &Position::lead,
            Habit::Holding => &holding_lead,
            Habit::RoughScore => &rough_lead,
            Habit::Weighed { overflowing, short } => &move |board, side| {
                let pits = short * Shape::Short.lead(board, side) - overflowing * Shape::Overflowing.lead(board, side);
                board.lead(side) + holding_lead(board, side) + 2 * pits
            },
        };
        after_reply(sowing, count)
    }
}

pub fn holding_lead(position: &Position, side: Side) -> i32 {
    i32::from(holding(position, side)) - i32::from(holding(position, side.other()))
}
