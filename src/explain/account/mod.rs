//! Accounts of lines: what happens after a sowing, as typed events that say whether they are forced.

mod counting;
mod event;
mod figure;

#[cfg(test)]
pub use self::event::Certainty;
pub use self::event::{Event, Prize, What};
pub use self::figure::{Figure, Filling};
use super::fact::holding::transfer;
use super::fact::turn::Turn;
use super::perfect::{PerfectLine, Transfer};
pub use crate::explain::fact::shape::Shape;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::Oracle;

/// A sowing and the perfect play that follows it: in an ending to the end of the game, and otherwise for three turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub line: PerfectLine,
    /// The first turn of the line.
    pub turn: Turn,
}

impl Account {
    pub fn of(line: PerfectLine) -> Account {
        Account { turn: line.first_turn(), line }
    }

    pub fn first(&self) -> Sowing {
        self.turn.first()
    }

    /// The sowings of the first turn.
    pub fn own(&self) -> &[Sowing] {
        self.turn.sowings()
    }

    /// The board once the first turn is over.
    pub fn after(&self) -> Position {
        self.turn.after()
    }

    /// The line up to the end of this turn, counted from 0.
    pub fn through(&self, turn: usize) -> &[Sowing] {
        &self.line.sowings()[..self.line.turns().take(turn + 1).map(<[Sowing]>::len).sum()]
    }

    /// How much of something there is in this turn, counted from 0; none if the game is over by then.
    pub fn in_turn(&self, turn: usize, measure: fn(&Turn) -> u8) -> i32 {
        self.line.turn(turn).map_or(0, |turn| measure(&turn).into())
    }

    /// The most that the reply can get.
    pub fn allows(&self, prize: Prize) -> u8 {
        prize.open_in(&self.after())
    }

    pub fn count(&self, side: Side, shape: Shape) -> i32 {
        shape.pits(&self.after(), side).len() as i32
    }

    /// The transfers after the first turn.
    pub fn later(&self) -> impl Iterator<Item = Transfer> {
        self.line.transfers().filter(|transfer| transfer.turn > 0)
    }

    /// A transfer as a gift, a capture or a relay.
    pub fn event(&self, transfer: Transfer) -> Option<Event> {
        let line = &self.line.sowings()[..=transfer.at];
        match transfer.sowing.rules().has_relays() {
            _ if transfer.is_gift() => Some(Event::transfers(line)),
            true => Event::relays(line),
            false => Event::captures(line),
        }
    }

    /// What becomes of a pit after the first turn, with perfect play: it is opened, captured, or kept for the sweep.
    /// `None` if the oracle does not know, or the pit is sown at no loss.
    pub fn fate(&self, side: Side, pit: Pit, oracle: &dyn Oracle) -> Option<Event> {
        let mut line = self.own().to_vec();
        while let Some(position) = line.last().map(Sowing::after).filter(|position| !position.is_over()) {
            let known = self.line.sowings().get(line.len()).copied();
            let next = known.or_else(|| oracle.can_search().then(|| oracle.best_sowing(&position))?)?;
            line.push(next);
            if next.side() == side && next.pit() == pit {
                return (transfer(&next, side) < 0).then(|| Event::transfers(&line));
            }
            if next.side() != side && next.robs(pit) {
                return Event::captures(&line);
            }
        }
        Some(Event::on(&line, What::Kept(side, pit)))
    }
}
