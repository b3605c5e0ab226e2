//! A goal in words, to set beside a miss.

use crate::exercise::{Comparison, Condition, Measure, Value};
use crate::explain::english::words;
use crate::lesson::format::LEARNER;
use crate::rules::{RuleSet, Side};

impl Condition {
    /// How to look for a sowing that meets it.
    pub fn advice(&self, rules: RuleSet) -> &'static str {
        match self.measure {
            Measure::Banks if rules.has_relays() => {
                "Follow each pit to where it stops. Begin with one that stops in your store, and then look again."
            }
            Measure::Captures => "Find an empty pit of yours that faces their seeds, and count back from it.",
            Measure::Banks => {
                "Look for a pit that ends in your store, and think about what it leaves for your next sowing."
            }
            Measure::Threatens(LEARNER) | Measure::Forces(_) => {
                "After each of your pits, see where your next last seed could land, and what lies opposite."
            }
            Measure::Threatens(_) => "After each of your pits, see where each of their last seeds would land.",
            measure if measure.needs_solver() => {
                "For each pit, ask how many seeds it sends across the board, and what they could do in reply."
            }
            measure => measure.advice(rules),
        }
    }

    /// "The goal is to bank at least 6." `None` for a measure that is not counted from the sowings.
    pub fn aim(&self) -> Option<String> {
        let value = &self.value;
        let amount = match self.comparison {
            Comparison::Exactly => value.to_string(),
            Comparison::AtLeast => format!("at least {value}"),
            Comparison::AtMost => format!("at most {value}"),
        };
        let capture = match (self.comparison, value) {
            (Comparison::Exactly | Comparison::AtMost, Value::Number(0)) => "no capture".to_owned(),
            (Comparison::AtLeast, Value::Number(1)) => "a capture".to_owned(),
            _ => format!("a capture of {amount}"),
        };
        let whose = |side: Side| if side == LEARNER { "your" } else { "their" };
        let whom = |side: Side| if side == LEARNER { "yourself" } else { "them" };
        let deed = match self.measure {
            Measure::Lands => format!("land in {value}"),
            Measure::LandsOn(side) => format!("land on {} side", whose(side)),
            Measure::Relays => format!("bring the number of relays to {amount}"),
            Measure::ExtraMove => "earn an extra move".to_owned(),
            Measure::Captures => format!("make {capture}"),
            Measure::Banks => format!("bank {amount}"),
            Measure::Nets => format!("net {amount}"),
            Measure::Forces(_) => format!("force {capture}"),
            Measure::EndsTheGame => "end the game".to_owned(),
            Measure::Ends(_) => format!("end the game with a score of {amount}"),
            Measure::Holds(place) => format!("have {amount} in {}", words::place(place, LEARNER)),
            Measure::SideHolds(side) => format!("have {amount} in {} pits", whose(side)),
            Measure::Holding(LEARNER) => format!("hold {amount}"),
            Measure::Holding(_) => format!("leave them holding {amount}"),
            Measure::CanSpare(_) => format!("have {amount} to spare"),
            Measure::HandsOver => format!("hand them {amount}"),
            Measure::ReadyPits => format!("leave {value} ready"),
            Measure::CapturingPits => format!("leave {value} able to capture"),
            Measure::NumberThatAre(side, shape) => {
                let pits = words::count(value.rank()?, &format!("{} pit", shape.name()));
                match value.rank()? {
                    0 if self.comparison != Comparison::AtLeast => {
                        format!("leave {} no {} pit", whom(side), shape.name())
                    }
                    _ => format!("leave {} {}{pits}", whom(side), amount.strip_suffix(&value.to_string())?),
                }
            }
            Measure::RoughScore(side) => format!("bring {} rough score to {amount}", whose(side)),
            Measure::RoughLead => format!("have a rough lead of {amount} after their reply"),
            Measure::Threatens(LEARNER) => format!("threaten {capture}"),
            Measure::Threatens(_) => format!("leave them {capture}"),
            Measure::CanBank(side) => format!("leave {} {amount} to bank", whom(side)),
            Measure::CanWait(side) => format!("bring {} waiting moves to {amount}", whose(side)),
            _ => return None,
        };
        let not = if *value == Value::Truth(false) { "not " } else { "" };
        Some(format!("The goal is {not}to {deed}."))
    }
}
