//! Everything that can be counted or proven after a line of sowings.

use crate::explain::fact::holding::{holding, majority};
use crate::explain::fact::landing::{goes_round, seeds_given};
use crate::explain::fact::shape::{Shape, after_reply, rough_lead, rough_score};
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::fact::waiting::waiting_moves;
use crate::rules::{Capture, Line, Pit, Place, Position, Side, Sowing};
use crate::solver::Oracle;

/// A measure that takes a side is counted for that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Lands,
    LandsOn(Side),
    FirstLands,
    Lifts,
    Relays,
    ExtraMove,
    Captures,
    /// The size of a capture that is made by going round the board.
    LapCaptures,
    Banks,
    Nets,
    Forces(Side),
    EndsTheGame,
    Ends(Side),
    Holds(Place),
    SideHolds(Side),
    Holding(Side),
    CanSpare(Side),
    HandsOver,
    Distance(Pit),
    ReadyPits,
    CapturingPits,
    PitsThatAre(Side, Shape),
    NumberThatAre(Side, Shape),
    RoughScore(Side),
    /// For the side that has just finished a turn, after the reply that is best by the same count.
    RoughLead,
    Threatens(Side),
    CanBank(Side),
    CanWait(Side),
    Total,
    Majority,
    Finishes(Side),
    Wins(Side),
    Draws(Side),
    Loses(Side),
    IsBest,
    IsPerfect,
}

use Measure::*;

/// What a measure comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    /// One side's seeds, then the other's.
    Score(i32, i32),
    Place(Place),
    /// In order, each once.
    Pits(Vec<Pit>),
    Truth(bool),
}

impl Value {
    pub(super) fn score(position: &Position, margin: i32) -> Value {
        let total = i32::from(position.total_seeds());
        Value::Score((total + margin) / 2, (total - margin) / 2)
    }

    /// Where it stands among values of its shape, if they have an order.
    pub fn rank(&self) -> Option<i32> {
        match *self {
            Value::Number(number) => Some(number),
            Value::Score(yours, theirs) => Some(yours - theirs),
            _ => None,
        }
    }
}

impl Measure {
    pub fn needs_solver(self) -> bool {
        matches!(self, Finishes(_) | Wins(_) | Draws(_) | Loses(_) | IsBest | IsPerfect)
    }

    /// Its value after a line. `None` where it has none, such as the final score of a game that goes on.
    pub fn of(self, line: &Line, oracle: &dyn Oracle) -> Option<Value> {
        let margin = |side| oracle.value_for(&line.end(), side);
        let are_best = |sowings: &[Sowing]| {
            (!sowings.is_empty()).then(|| Value::Truth(sowings.iter().all(|sowing| oracle.is_perfect(sowing))))
        };
        match self {
            Finishes(side) => Some(Value::score(&line.end(), margin(side))),
            Wins(side) => Some(Value::Truth(margin(side) > 0)),
            Draws(side) => Some(Value::Truth(margin(side) == 0)),
            Loses(side) => Some(Value::Truth(margin(side) < 0)),
            IsBest => are_best(line.last_turn()),
            IsPerfect => are_best(line.sowings()),
            _ => self.counted(line),
        }
    }

    /// Its value after a line, if the rules alone give one.
    pub fn counted(self, line: &Line) -> Option<Value> {
        let end = line.end();
        let number = |number: u8| Value::Number(number.into());
        let pits = |test: fn(&Sowing) -> bool| Value::Pits(end.sowings().filter(test).map(|it| it.pit()).collect());
        let banked = || line.last().map(|_| line.last_turn().iter().map(Sowing::banked).sum::<u8>());
        Some(match self {
            Lands => Value::Place(line.last()?.last()),
            LandsOn(side) => Value::Truth(matches!(line.last()?.last(), Place::Pit(owner, _) if owner == side)),
            FirstLands => Value::Place(line.last()?.legs().next()?.last),
            Lifts => number(line.last()?.legs().nth(1).map_or(0, |leg| leg.seeds)),
            Relays => Value::Number(line.last()?.relays() as i32),
            ExtraMove => Value::Truth(line.last()?.is_extra_move()),
            Captures => number(line.last()?.capture().map_or(0, Capture::banked)),
            LapCaptures => number(captured_by_lap(line.last()?)),
            Banks => number(banked()?),
            Nets if line.last()?.is_extra_move() => return None,
            Nets => Value::Number(i32::from(banked()?) - i32::from(most(&end, Sowing::banked))),
            Forces(side) if end.to_move() == Some(side) => return None,
            Forces(_) => number(Turn::all(&end).iter().map(capture_after).min().unwrap_or(0)),
            EndsTheGame => Value::Truth(end.is_over()),
            Ends(side) => end.is_over().then(|| Value::score(&end, end.lead(side)))?,
            Holds(Place::Pit(side, pit)) => number(end.seeds(side, pit)),
            Holds(Place::Store(side)) => number(end.store(side)),
            SideHolds(side) => number(end.seeds_at_home(side)),
            Holding(side) => number(holding(&end, side)),
            CanSpare(side) => number(holding(&end, side).checked_sub(majority(&end))?),
            HandsOver => number(line.last().map(|_| line.last_turn().iter().map(seeds_given).sum())?),
            Distance(pit) => number(pit.distance_to_store()),
            ReadyPits => pits(|sowing| sowing.last() == Place::Store(sowing.side())),
            CapturingPits => pits(|sowing| sowing.capture().is_some()),
            PitsThatAre(side, shape) => Value::Pits(shape.pits(&end, side)),
            NumberThatAre(side, shape) => Value::Number(shape.count(&end, side)),
            RoughScore(side) => Value::Number(rough_score(&end, side)),
            RoughLead if line.last()?.is_extra_move() => return None,
            RoughLead => Value::Number(after_reply(line.last()?, &rough_lead)),
            Threatens(side) => number(most(&end.with_mover(side), captured)),
            CanBank(side) => number(most(&end.with_mover(side), Sowing::banked)),
            CanWait(side) => number(waiting_moves(end.row(side), end.rules())),
            Total => number(end.total_seeds()),
            Majority => number(majority(&end)),
            Finishes(_) | Wins(_) | Draws(_) | Loses(_) | IsBest | IsPerfect => return None,
        })
    }
}

/// The biggest capture open to the other side after a turn.
pub fn capture_after(turn: &Turn) -> u8 {
    most(&turn.after(), captured)
}

/// The size of a sowing's capture if it goes round the board; else 0.
pub fn captured_by_lap(sowing: &Sowing) -> u8 {
    if goes_round(sowing) { captured(sowing) } else { 0 }
}
