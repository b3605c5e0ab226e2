//! How a measure is counted, in words: before the answer as advice, and after it as the working.

use super::shape;
use crate::exercise::{Measure, Value, capture_after};
use crate::explain::english::relay::{after_relays, followed};
use crate::explain::english::sowing::doing;
use crate::explain::english::words::{self, capitalised, seeds, sequence};
use crate::explain::fact::holding::{holding, majority};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::shape::rough_lead;
use crate::explain::fact::turn::Turn;
use crate::lesson::format::LEARNER;
use crate::rules::{Capture, Line, Place, Position, RuleSet, Side, Sowing};

fn place(place: Place) -> String {
    words::place(place, LEARNER)
}

fn who(side: Side) -> &'static str {
    if side == LEARNER { "you" } else { "they" }
}

impl Measure {
    /// How to go about counting it.
    pub fn advice(self, rules: RuleSet) -> &'static str {
        match self {
            Measure::Lands | Measure::LandsOn(_) | Measure::ExtraMove | Measure::Relays if rules.has_relays() => {
                "Count to the last seed. If that pit held seeds, lift them with it and count on, until the store or an \
                 empty pit."
            }
            Measure::ReadyPits if rules.has_relays() => "Follow each pit through its relays, to see where it stops.",
            Measure::HandsOver if rules.has_relays() => "Compare the seeds on the other side before and after.",
            Measure::Lifts => "Count to the last seed, then add it to the seeds that are in that pit by then.",
            Measure::Lands | Measure::FirstLands | Measure::LandsOn(_) | Measure::ExtraMove => {
                "Count one place for each seed, starting with the place after the pit."
            }
            Measure::Captures | Measure::CapturingPits => {
                "Find where the last seed lands. Whose pit is that, is it empty, and what lies opposite?"
            }
            Measure::ReadyPits | Measure::Distance(_) => "Count the places from the pit to the store, the store too.",
            Measure::Ends(_) => "Play the sowing first. Then add the seeds left on each side to that side's store.",
            Measure::Banks => "Count every seed that reaches the store.",
            Measure::Nets => "Count what your turn banks, then take away the most that their next turn can bank.",
            Measure::Threatens(_) | Measure::CanBank(_) => {
                "Try each pit in turn, and follow any extra move to its end."
            }
            Measure::CanWait(_) => "Count the sowings that keep every seed at home, moving as few seeds as you can.",
            Measure::Holding(LEARNER) => "Add the seeds in your six pits to those in your store.",
            Measure::Holding(_) => "Add the seeds in their six pits to those in their store.",
            Measure::CanSpare(_) => "Add your pits to your store, then take away the seeds that it takes to win.",
            Measure::HandsOver => "Count only the seeds that pass the store and drop on the other side.",
            Measure::PitsThatAre(_, kind) | Measure::NumberThatAre(_, kind) => shape::advice(kind),
            Measure::RoughScore(_) => shape::ROUGH_SCORE,
            Measure::RoughLead => "Picture the board after their best reply, and take their rough score from yours.",
            _ => "Count again, one place at a time.",
        }
    }

    /// The sowings that the measure looks ahead to, beyond the line itself.
    pub fn sequel(self, line: &Line) -> Option<Turn> {
        let end = line.end();
        match self {
            Measure::Threatens(side) => best_turn(&end.with_mover(side), Turn::captured),
            Measure::CanBank(side) => best_turn(&end.with_mover(side), Turn::banked),
            Measure::Forces(_) => Turn::all(&end).into_iter().min_by_key(capture_after),
            Measure::Nets => best_turn(&end, Turn::banked),
            Measure::RoughLead => Turn::all(&end).into_iter().max_by_key(|it| rough_lead(&it.after(), end.mover())),
            _ => None,
        }
    }

    /// Why it has the value that it has after this line.
    pub fn working(self, line: &Line) -> Option<String> {
        let value = self.counted(line)?;
        let end = line.end();
        Some(match self {
            Measure::FirstLands => route(line.last()?),
            Measure::Lifts if line.last()?.relays() > 0 => {
                format!("{} With the last one, that pit holds {value}.", route(line.last()?))
            }
            Measure::Lands | Measure::LandsOn(_) | Measure::ExtraMove if line.last()?.relays() == 0 => {
                route(line.last()?)
            }
            Measure::Lands | Measure::LandsOn(_) | Measure::ExtraMove | Measure::Lifts | Measure::Relays => {
                followed(line.last()?, LEARNER)
            }
            Measure::Captures => capture(line.last()?),
            Measure::Banks if value == Value::Number(0) => "No seed reaches the store.".to_owned(),
            Measure::Banks => format!("{} banks {}.", that_turn(line), seeds(value.rank()?)),
            Measure::Nets => {
                let (banked, reply) = (Measure::Banks.counted(line)?, self.sequel(line));
                let reply =
                    reply.map_or("nothing".to_owned(), |it| format!("{} ({})", it.banked(), sequence(&it.pits())));
                format!("{} banks {banked}, and the best reply banks {reply}. That nets {value}.", that_turn(line))
            }
            Measure::Forces(_) => {
                let left =
                    if value == Value::Number(0) { "no capture".to_owned() } else { format!("a capture of {value}") };
                format!("Their best escape is {}, which leaves you {left}.", sequence(&self.sequel(line)?.pits()))
            }
            Measure::Ends(_) => sweep(line.last()?)?,
            Measure::EndsTheGame if end.is_over() => sweep(line.last()?)?,
            Measure::EndsTheGame => "Both sides still have seeds, so the game goes on.".to_owned(),
            Measure::Holds(spot) => format!("{} holds {value}.", capitalised(&place(spot))),
            Measure::SideHolds(side) => format!("{} have {value} in the pits.", capitalised(who(side))),
            Measure::Holding(side) => held(&end, side),
            Measure::CanSpare(_) => {
                format!("{} It takes {} to win, so you can spare {value}.", held(&end, LEARNER), majority(&end))
            }
            Measure::HandsOver if end.rules().has_relays() => {
                format!("{} leaves {} more on the other side.", that_turn(line), seeds(value.rank()?))
            }
            Measure::HandsOver => format!("{} sends {} across the board.", that_turn(line), seeds(value.rank()?)),
            Measure::Distance(pit) => format!("Pit {pit} needs {value} to end in the store."),
            Measure::ReadyPits if end.rules().has_relays() => each(
                &end,
                &value,
                "No pit stops in the store.",
                |sowing| format!("pit {} stops in the store{}", sowing.pit(), after_relays(sowing)),
                ".",
            ),
            Measure::ReadyPits => each(
                &end,
                &value,
                "No pit ends in the store.",
                |sowing| format!("pit {} holds {}", sowing.pit(), sowing.seeds()),
                ": just enough to end in the store.",
            ),
            Measure::CapturingPits => each(
                &end,
                &value,
                "No pit captures.",
                |sowing| {
                    let size = sowing.capture().map_or(0, Capture::banked);
                    format!("pit {} lands in {} and captures {size}", sowing.pit(), place(sowing.last()))
                },
                ".",
            ),
            Measure::Threatens(side) | Measure::CanBank(side) => match (self.sequel(line), self) {
                (Some(turn), _) => {
                    format!("{} can {}.", capitalised(who(side)), doing(&turn, LEARNER)) + &total(self, &turn)
                }
                (None, Measure::Threatens(LEARNER)) => "That leaves you no capture to make next.".to_owned(),
                (None, Measure::Threatens(_)) => "They have no capture.".to_owned(),
                (None, _) => format!("{} can bank nothing.", capitalised(who(side))),
            },
            Measure::PitsThatAre(side, kind) | Measure::NumberThatAre(side, kind) => shape::pits(&end, side, kind),
            Measure::RoughScore(side) => shape::sum(&end, side),
            Measure::RoughLead => shape::lead(&end, self.sequel(line).as_ref()),
            Measure::CanWait(side) => {
                let moves = words::count(value.rank()?, "sowing");
                format!("{} can make {moves} with every seed staying at home.", capitalised(who(side)))
            }
            _ => return None,
        })
    }
}

fn held(position: &Position, side: Side) -> String {
    let (stored, home) = (position.store(side), position.seeds_at_home(side));
    format!(
        "{} hold {}: {stored} in the store and {home} in the pits.",
        capitalised(who(side)),
        holding(position, side)
    )
}

/// The shortest turn that gains most, if any gains at all.
fn best_turn(position: &Position, gain: fn(&Turn) -> u8) -> Option<Turn> {
    let turns = Turn::all(position).into_iter().filter(|turn| gain(turn) > 0);
    turns.max_by_key(|turn| (gain(turn), std::cmp::Reverse(turn.sowings().len())))
}

/// What a turn banks in all, where that is the question and its capture is not the whole of it.
fn total(measure: Measure, turn: &Turn) -> String {
    let is_needed = matches!(measure, Measure::CanBank(_)) && (1..turn.banked()).contains(&turn.captured());
    if is_needed { format!(" That banks {} in all.", turn.banked()) } else { String::new() }
}

fn that_turn(line: &Line) -> String {
    let pits: Vec<_> = line.last_turn().iter().map(Sowing::pit).collect();
    format!("Sowing {}", sequence(&pits))
}

fn each(position: &Position, pits: &Value, none: &str, clause: fn(&Sowing) -> String, ending: &str) -> String {
    let is_listed = |sowing: &Sowing| matches!(pits, Value::Pits(pits) if pits.contains(&sowing.pit()));
    let clauses: Vec<String> = position.sowings().filter(is_listed).map(|sowing| clause(&sowing)).collect();
    if clauses.is_empty() { none.to_owned() } else { capitalised(&clauses.join("; ")) + ending }
}

/// "The 3 seeds from your pit 5 go to your pit 6, your store and their pit 1."
fn route(sowing: &Sowing) -> String {
    let path: Vec<Place> = sowing.path().take(sowing.seeds().into()).collect();
    let stretches = path.chunk_by(|a, b| matches!((a, b), (Place::Pit(a, _), Place::Pit(b, _)) if a == b));
    let stretches = stretches.map(|stretch| match *stretch {
        [first, Place::Pit(_, last)] => format!("{} and {last}", place(first).replace("pit", "pits")),
        [first, .., Place::Pit(_, last)] => format!("{} to {last}", place(first).replace("pit", "pits")),
        _ => place(stretch[0]),
    });
    let from = place(Place::Pit(sowing.side(), sowing.pit()));
    match sowing.seeds() {
        1 => format!("The seed from {from} drops in {}.", place(path[0])),
        count => format!("The {count} seeds from {from} drop in {}.", stretches.collect::<Vec<_>>().join(", then ")),
    }
}

fn capture(sowing: &Sowing) -> String {
    let landing = format!("The last seed lands in {}", place(sowing.last()));
    let Place::Pit(side, pit) = sowing.last() else { return format!("{landing}, so nothing is captured.") };
    let opposite = place(Place::Pit(side.other(), pit.opposite()));
    match sowing.capture() {
        None if !sowing.rules().has_captures() => "Avalanche has no captures.".to_owned(),
        Some(capture) if capture.taken == 0 => {
            format!("{landing}, which is empty. {} is empty too, so that seed alone is banked.", capitalised(&opposite))
        }
        Some(capture) if goes_round(sowing) => format!(
            "{landing}, which is empty. {}, opposite, has grown to {} on the way, so that makes {}.",
            capitalised(&opposite),
            capture.taken,
            capture.banked()
        ),
        Some(capture) => {
            format!(
                "{landing}, which is empty. With the {} in {opposite}, that makes {}.",
                capture.taken,
                capture.banked()
            )
        }
        None if side != sowing.side() => format!("{landing}, across the board, so nothing is captured."),
        None if sowing.row_before_sweep(side)[pit.index()] > 1 => {
            format!("{landing}, which is not empty, so nothing is captured.")
        }
        None => format!("{landing}, but {opposite}, opposite, is empty, so nothing is captured."),
    }
}

fn sweep(sowing: &Sowing) -> Option<String> {
    let (swept, end) = (sowing.sweep()?, sowing.after());
    let sum = |side: Side| match swept[side] {
        0 => format!("{} have {} in store", who(side), end.store(side)),
        left => {
            let total = end.store(side);
            format!("{} have {} in store and sweep {}, making {total}", who(side), total - left, seeds(left))
        }
    };
    Some(format!("After the sowing, {}; {}.", sum(LEARNER), sum(LEARNER.other())))
}
