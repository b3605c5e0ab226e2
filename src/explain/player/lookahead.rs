//! What a player sees who looks only so far ahead. It is never exact, so it models players and judges nobody.

use crate::rules::{Position, Side, Sowing};
use crate::solver;

/// How far a player looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// Whole turns of either side, the present one included.
    turns: u8,
    /// Sowings in all, however the turns fall.
    sowings: u8,
    appraisal: Appraisal,
}

/// What a player makes of the board at which they stop looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Appraisal {
    /// The lead, with each seed kept at home counted as so many quarters of one in the store.
    Seeds { home_quarters: i32 },
    /// The solver's learned guess.
    Learned,
}

impl Sight {
    /// Sees this many whole turns. From three up, it also values the seeds kept at home.
    pub const fn turns(turns: u8) -> Sight {
        Sight { turns, sowings: u8::MAX, appraisal: Appraisal::Seeds { home_quarters: (turns >= 3) as i32 } }
    }

    /// Sees only this many sowings of the present turn.
    pub const fn sowings(sowings: u8) -> Sight {
        Sight::turns(1).at_most(sowings)
    }

    /// Sees this many sowings by either side, and has the solver's feel for the board beyond them.
    pub const fn learned(sowings: u8) -> Sight {
        Sight { turns: u8::MAX, sowings, appraisal: Appraisal::Learned }
    }

    /// The same, but never more than this many sowings deep: long chains would otherwise take very long.
    pub const fn at_most(self, sowings: u8) -> Sight {
        Sight { sowings, ..self }
    }

    /// The same, but counting on the sweep: a seed at home is as good as one in the store.
    pub const fn counting_on_sweep(self) -> Sight {
        Sight { appraisal: Appraisal::Seeds { home_quarters: 4 }, ..self }
    }

    pub fn covers(self, other: Sight) -> bool {
        self.turns >= other.turns && self.sowings >= other.sowings
    }

    /// How a sowing looks to the side that makes it, in quarters of a seed.
    pub fn score(self, sowing: &Sowing) -> i32 {
        self.search(sowing, -i32::MAX, i32::MAX)
    }

    /// The sowings that look best, nearest the store first.
    pub fn favourites(self, position: &Position) -> Vec<Sowing> {
        let mut best = -i32::MAX + 1;
        let mut favourites = Vec::new();
        for sowing in position.sowings().rev() {
            let score = self.search(&sowing, best - 1, i32::MAX);
            if score > best {
                best = score;
                favourites.clear();
            }
            if score == best {
                favourites.push(sowing);
            }
        }
        favourites
    }

    /// Exact within `low..high`; outside it, only a bound on that side.
    fn search(self, sowing: &Sowing, low: i32, high: i32) -> i32 {
        let turns = self.turns - u8::from(!sowing.is_extra_move());
        let rest = Sight { turns, sowings: self.sowings - 1, ..self };
        let after = sowing.after();
        if after.is_over() || rest.turns == 0 || rest.sowings == 0 {
            self.appraise(&after, sowing.side())
        } else if sowing.is_extra_move() {
            rest.best(&after, low, high)
        } else {
            -rest.best(&after, -high, -low)
        }
    }

    fn best(self, position: &Position, low: i32, high: i32) -> i32 {
        let mut best = -i32::MAX;
        for sowing in position.sowings().rev() {
            best = best.max(self.search(&sowing, low.max(best), high));
            if best >= high {
                break;
            }
        }
        best
    }

    fn appraise(self, position: &Position, side: Side) -> i32 {
        let Appraisal::Seeds { home_quarters } = self.appraisal else {
            return if position.mover() == side { 4 } else { -4 } * solver::estimate(position);
        };
        let home = i32::from(position.seeds_at_home(side)) - i32::from(position.seeds_at_home(side.other()));
        4 * position.lead(side) + home_quarters * home
    }
}
