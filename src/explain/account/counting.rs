//! Events that are counted off the end of a line.

use super::{Event, Prize, Shape, What};
use crate::explain::fact::holding::{Stake, holding, transfer};
use crate::explain::fact::landing::{Landing, goes_round};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::{unavoidable_loss, unstoppable};
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::fact::waiting::{Race, is_outwaited};
use crate::rules::{Pit, Place, Position, Side, Sowing};

fn last_turn(line: &[Sowing]) -> Turn {
    Turn::of(line.chunk_by(|one, next| one.side() == next.side()).next_back().expect("a line has a sowing"))
}

fn end(line: &[Sowing]) -> Position {
    line[line.len() - 1].after()
}

impl Prize {
    /// The most that the side to move can get in one turn.
    pub fn open_in(self, position: &Position) -> u8 {
        match self {
            Prize::Capture => most(position, captured),
            Prize::Bank => most(position, Sowing::banked),
            Prize::Gain => Turn::all(position).iter().map(Turn::gain).max().unwrap_or(0).max(0) as u8,
        }
    }

    /// What the side to move cannot keep the other from getting in the turn after.
    pub fn conceded_in(self, position: &Position) -> u8 {
        match self {
            Prize::Capture => unstoppable(position),
            Prize::Bank => Turn::all(position).iter().map(|reply| self.open_in(&reply.after())).min().unwrap_or(0),
            Prize::Gain => unavoidable_loss(position).max(0) as u8,
        }
    }
}

impl Event {
    pub fn sows(line: &[Sowing]) -> Event {
        Event::on(line, What::Sows)
    }

    pub fn lands(line: &[Sowing]) -> Event {
        Event::on(line, What::Lands(Landing::of(&line[line.len() - 1])))
    }

    pub fn banks(line: &[Sowing]) -> Event {
        Event::on(line, What::Banks { seeds: last_turn(line).banked() })
    }

    /// `None` unless the last sowing takes seeds from the other side.
    pub fn captures(line: &[Sowing]) -> Option<Event> {
        let (last, capture) = line.last().and_then(|last| Some((last, last.taking()?)))?;
        let (prey, size, is_lap) = (capture.landing.opposite(), capture.banked(), goes_round(last));
        Some(Event::on(line, What::Captures { prey, size, is_lap }))
    }

    pub fn hands_over(line: &[Sowing]) -> Event {
        Event::on(line, What::HandsOver { seeds: last_turn(line).given() })
    }

    /// How the last sowing changes its mover's holding.
    pub fn transfers(line: &[Sowing]) -> Event {
        let last = line[line.len() - 1];
        let change = transfer(&last, last.side());
        let seeds = change.unsigned_abs() as u8;
        Event::on(line, if change < 0 { What::Spills { seeds } } else { What::Gains { seeds } })
    }

    /// `None` unless the last turn gains.
    pub fn relays(line: &[Sowing]) -> Option<Event> {
        let turn = last_turn(line);
        let (before, other) = (turn.first().before(), turn.first().side().other());
        let left = turn.last().row_before_sweep(other);
        let lost = |pit: &Pit| i32::from(before.seeds(other, *pit)) - i32::from(left[pit.index()]);
        let (seeds, from) = (u8::try_from(turn.gain()).ok()?, Pit::ALL.into_iter().max_by_key(lost)?);
        (seeds > 0).then(|| Event::on(line, What::Relays { seeds, from }))
    }

    pub fn holds(line: &[Sowing], side: Side, pit: Pit) -> Event {
        Event::on(line, What::Holds { place: Place::Pit(side, pit), seeds: end(line).seeds(side, pit) })
    }

    pub fn leaves(line: &[Sowing], prize: Prize) -> Event {
        Event::forced(line, What::Leaves { prize, most: prize.open_in(&end(line)) })
    }

    /// The actor's biggest threat, if it has one.
    pub fn threatens(line: &[Sowing]) -> Option<Event> {
        Some(Event::threatens_by(line, &Threat::by(line.last()?.side(), &end(line))?))
    }

    pub fn threatens_by(line: &[Sowing], threat: &Threat) -> Event {
        let (prey, size, is_lap) = (threat.prey(), threat.turn.captured(), goes_round(&threat.turn.last()));
        Event::on(line, What::Threatens { attacker: threat.turn.last().pit(), prey, size, is_lap })
    }

    pub fn secures(line: &[Sowing], prize: Prize) -> Event {
        Event::forced(line, What::Secures { prize, least: prize.conceded_in(&end(line)) })
    }

    pub fn outwaited(line: &[Sowing], side: Side) -> Option<Event> {
        is_outwaited(&end(line), side).then(|| Event::forced(line, What::Outwaited(side)))
    }

    pub fn waits(line: &[Sowing]) -> Event {
        let Race { yours, theirs } = Race::of(&end(line), line[0].side());
        Event::on(line, What::Waits { yours, theirs })
    }

    pub fn spares(first: Sowing, stake: Stake) -> Event {
        Event::on(&[first], What::Spares { spare: stake.spare(), needs: stake.needs })
    }

    pub fn holding(line: &[Sowing]) -> Event {
        Event::on(line, What::Holding { seeds: holding(&end(line), line[0].side()) })
    }

    pub fn shape(line: &[Sowing], side: Side, shape: Shape) -> Event {
        Event::on(line, What::Shape { side, shape, pits: shape.pits(&end(line), side) })
    }
}
