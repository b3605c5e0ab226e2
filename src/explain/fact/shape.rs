//! The shape of the middle game: how far each pit reaches, and the count that a person can make of that.

use std::cmp::Reverse;

use crate::rules::{Pit, Position, Side, Sowing};

/// A pit with this many seeds is big.
pub const BIG: u8 = 8;

/// What each overflowing pit takes off a rough score. `kalah bench games` sets it beside other choices.
pub const OVERFLOW_COST: i32 = 3;

/// How far a pit's seeds reach. A pit that is none of these is ready: it ends in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    /// They stay in their owner's pits.
    Short,
    /// They cross to the other side.
    Overflowing,
}

impl Shape {
    pub fn fits(self, pit: Pit, seeds: u8) -> bool {
        match self {
            Shape::Empty => seeds == 0,
            Shape::Short => (1..pit.distance_to_store()).contains(&seeds),
            Shape::Overflowing => seeds > pit.distance_to_store(),
        }
    }

    pub fn pits(self, position: &Position, side: Side) -> Vec<Pit> {
        Pit::ALL.into_iter().filter(|&pit| self.fits(pit, position.seeds(side, pit))).collect()
    }

    pub fn count(self, position: &Position, side: Side) -> i32 {
        Pit::ALL.into_iter().map(|pit| i32::from(self.fits(pit, position.seeds(side, pit)))).sum()
    }

    /// How many more such pits a side has than the other.
    pub fn lead(self, position: &Position, side: Side) -> i32 {
        self.count(position, side) - self.count(position, side.other())
    }

    pub fn name(self) -> &'static str {
        match self {
            Shape::Empty => "empty",
            Shape::Short => "short",
            Shape::Overflowing => "overflowing",
        }
    }
}

/// How many of their pits the seeds of a pit would reach. Once that is all six, its gift has stopped growing.
pub fn spill(pit: Pit, seeds: u8) -> u8 {
    seeds.saturating_sub(pit.distance_to_store()).min(6)
}

/// A side's big pits, the biggest first.
pub fn big_pits(position: &Position, side: Side) -> Vec<Pit> {
    let mut pits: Vec<Pit> = Pit::ALL.into_iter().filter(|&pit| position.seeds(side, pit) >= BIG).collect();
    pits.sort_by_key(|&pit| Reverse(position.seeds(side, pit)));
    pits
}

/// How many more of the other side's pits overflow after a sowing than before it.
pub fn tipped(sowing: &Sowing) -> i32 {
    let theirs = |position| Shape::Overflowing.count(&position, sowing.side().other());
    theirs(sowing.after()) - theirs(sowing.before())
}

/// A side's store, plus half the seeds in its pits rounded down, less [`OVERFLOW_COST`] for each overflowing pit.
pub fn rough_score(position: &Position, side: Side) -> i32 {
    let seeds = position.store(side) + position.seeds_at_home(side) / 2;
    i32::from(seeds) - OVERFLOW_COST * Shape::Overflowing.count(position, side)
}

pub fn rough_lead(position: &Position, side: Side) -> i32 {
    rough_score(position, side) - rough_score(position, side.other())
}

/// How a side stands on a board, as a lead over the other side.
pub type Count = dyn Fn(&Position, Side) -> i32;

/// What a count comes to for the sower, once the turn is finished and answered as that count would have it.
pub fn after_reply(sowing: &Sowing, count: &Count) -> i32 {
    looking(2, sowing, count)
}

fn looking(turns: u8, sowing: &Sowing, count: &Count) -> i32 {
    let (after, turns) = (sowing.after(), turns - u8::from(!sowing.is_extra_move()));
    match after.sowings().filter(|_| turns > 0).map(|next| looking(turns, &next, count)).max() {
        None => count(&after, sowing.side()),
        Some(best) if sowing.is_extra_move() => best,
        Some(best) => -best,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn a_pit_is_short_ready_or_overflowing_by_where_its_last_seed_lands() {
        let board = position("5,0,4,4,1,9,7/0,0,0,0,0,1,17 s");
        let numbers = |shape: Shape| Vec::from_iter(shape.pits(&board, Side::South).into_iter().map(Pit::number));
        assert_eq!([Shape::Empty, Shape::Short, Shape::Overflowing].map(numbers), [vec![2], vec![1, 5], vec![4, 6]]);
        assert_eq!(Side::BOTH.map(|side| rough_score(&board, side)), [7 + 11 - 6, 17]);
        assert_eq!(tipped(&board.sow(Pit::ALL[5]).unwrap()), 1);
    }
}
