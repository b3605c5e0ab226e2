//! Everything that a lesson can count, and the phrase that names each.

use std::sync::LazyLock;

use super::{Line, Shape, Value};
use crate::content::suggestion;
use crate::explain::english::words;
use crate::explain::fact::holding::{holding, majority};
use crate::explain::fact::landing::seeds_given;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::fact::waiting::waiting_moves;
use crate::lesson::LEARNER;
use crate::rules::{Capture, Pit, Place, Position, Side, Sowing, excerpt};
use crate::solver::Oracle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Lands,
    LandsOn(Side),
    FirstLands,
    Lifts,
    Relays,
    ExtraMove,
    Captures,
    Banks,
    Nets,
    Forces,
    EndsTheGame,
    Ends,
    Holds(Place),
    SideHolds(Side),
    Holding(Side),
    CanSpare,
    HandsOver,
    Distance(Pit),
    ReadyPits,
    CapturingPits,
    Threatens(Side),
    CanBank(Side),
    CanWait(Side),
    Total,
    Majority,
    Finishes,
    Wins,
    Draws,
    Loses,
    IsBest,
    IsPerfect,
}

use Measure::*;

const THEM: Side = LEARNER.other();

const PHRASES: [(&str, Measure); 35] = [
    ("lands", Lands),
    ("lands on your side", LandsOn(LEARNER)),
    ("lands on their side", LandsOn(THEM)),
    ("first lands", FirstLands),
    ("lifts", Lifts),
    ("relays", Relays),
    ("gives an extra move", ExtraMove),
    ("captures", Captures),
    ("banks", Banks),
    ("nets", Nets),
    ("forces", Forces),
    ("ends the game", EndsTheGame),
    ("ends", Ends),
    ("your side holds", SideHolds(LEARNER)),
    ("their side holds", SideHolds(THEM)),
    ("you hold", Holding(LEARNER)),
    ("they hold", Holding(THEM)),
    ("you can spare", CanSpare),
    ("hands over", HandsOver),
    ("ready pits", ReadyPits),
    ("capturing pits", CapturingPits),
    ("you threaten", Threatens(LEARNER)),
    ("they threaten", Threatens(THEM)),
    ("you can bank", CanBank(LEARNER)),
    ("they can bank", CanBank(THEM)),
    ("you can wait", CanWait(LEARNER)),
    ("they can wait", CanWait(THEM)),
    ("total", Total),
    ("majority", Majority),
    ("finishes", Finishes),
    ("wins", Wins),
    ("draws", Draws),
    ("loses", Loses),
    ("is best", IsBest),
    ("is perfect", IsPerfect),
];

fn phrases() -> Vec<(String, Measure)> {
    let pits = Side::BOTH.into_iter().flat_map(|side| Pit::ALL.map(|pit| Place::Pit(side, pit)));
    let places = pits.chain(Side::BOTH.map(Place::Store));
    let holds = places.map(|place| (format!("{} holds", words::place(place, LEARNER)), Holds(place)));
    let needs = Pit::ALL.map(|pit| (format!("pit {pit} needs"), Distance(pit)));
    let fixed = PHRASES.into_iter().map(|(phrase, it)| (phrase.to_owned(), it));
    fixed.chain(holds).chain(needs).collect()
}

impl Measure {
    /// The measure that some tidy lower-case text begins with, and the text after it.
    pub fn read(text: &str) -> Result<(Measure, &str), String> {
        static KNOWN: LazyLock<Vec<(String, Measure)>> = LazyLock::new(phrases);
        let begins = |(phrase, measure): &(String, Measure)| {
            let rest = text.strip_prefix(phrase.as_str()).filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
            Some((*measure, rest.trim_start()))
        };
        KNOWN.iter().filter_map(begins).min_by_key(|(_, rest)| rest.len()).ok_or_else(|| {
            let meant = suggestion(text, KNOWN.iter().map(|(phrase, _)| phrase.as_str()));
            format!("'{}' does not begin with a measure, such as 'captures' or 'wins'{meant}", excerpt(text))
        })
    }

    pub fn shape(self) -> Shape {
        match self {
            Lands | FirstLands => Shape::Place,
            Ends | Finishes => Shape::Score,
            ReadyPits | CapturingPits => Shape::Pits,
            LandsOn(_) | ExtraMove | EndsTheGame | Wins | Draws | Loses | IsBest | IsPerfect => Shape::Truth,
            _ => Shape::Number,
        }
    }

    pub fn needs_solver(self) -> bool {
        matches!(self, Finishes | Wins | Draws | Loses | IsBest | IsPerfect)
    }

    /// Its value after a line. `None` where it has none, such as the final score of a game that goes on.
    pub fn of(self, line: &Line, oracle: &dyn Oracle) -> Option<Value> {
        let margin = || oracle.value_for(&line.end(), LEARNER);
        let are_best = |sowings: &[Sowing]| {
            let keeps_value = |sowing: &Sowing| oracle.is_perfect(sowing);
            (!sowings.is_empty()).then(|| Value::Truth(sowings.iter().all(keeps_value)))
        };
        match self {
            Finishes => Some(score(&line.end(), margin())),
            Wins => Some(Value::Truth(margin() > 0)),
            Draws => Some(Value::Truth(margin() == 0)),
            Loses => Some(Value::Truth(margin() < 0)),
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
            Banks => number(banked()?),
            Nets if line.last()?.is_extra_move() => return None,
            Nets => Value::Number(i32::from(banked()?) - i32::from(most(&end, Sowing::banked))),
            Forces if end.to_move() == Some(LEARNER) => return None,
            Forces => number(Turn::all(&end).iter().map(capture_after).min().unwrap_or(0)),
            EndsTheGame => Value::Truth(end.is_over()),
            Ends => end.is_over().then(|| score(&end, end.lead(LEARNER)))?,
            Holds(Place::Pit(side, pit)) => number(end.seeds(side, pit)),
            Holds(Place::Store(side)) => number(end.store(side)),
            SideHolds(side) => number(end.seeds_at_home(side)),
            Holding(side) => number(holding(&end, side)),
            CanSpare => number(holding(&end, LEARNER).checked_sub(majority(&end))?),
            HandsOver => number(line.last().map(|_| line.last_turn().iter().map(seeds_given).sum())?),
            Distance(pit) => number(pit.distance_to_store()),
            ReadyPits => pits(|sowing| sowing.last() == Place::Store(sowing.side())),
            CapturingPits => pits(|sowing| sowing.capture().is_some()),
            Threatens(side) => number(most(&end.with_mover(side), captured)),
            CanBank(side) => number(most(&end.with_mover(side), Sowing::banked)),
            CanWait(side) => number(waiting_moves(end.row(side), end.rules())),
            Total => number(end.total_seeds()),
            Majority => number(majority(&end)),
            Finishes | Wins | Draws | Loses | IsBest | IsPerfect => return None,
        })
    }
}

/// The biggest capture open to the other side after a turn.
pub fn capture_after(turn: &Turn) -> u8 {
    most(&turn.after(), captured)
}

fn score(position: &Position, margin: i32) -> Value {
    let total = i32::from(position.total_seeds());
    Value::Score((total + margin) / 2, (total - margin) / 2)
}
