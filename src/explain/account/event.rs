//! The things that can happen on a line. Every sentence is made from these, and from nothing else.

use crate::explain::fact::landing::Landing;
use crate::explain::fact::shape::Shape;
use crate::rules::{Pit, Place, Position, Side, Sowing};

/// Something that is so at the end of a line of sowings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// From the board in question up to the event. It has at least one sowing.
    pub line: Vec<Sowing>,
    pub what: What,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It holds against every legal reply.
    Forced,
    /// It happens on its line, and may not on another.
    OnThisLine,
}

/// The *mover* begins the line, and the *actor* makes its last turn. A capture's size counts the capturing seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum What {
    /// The line can be sown.
    Sows,
    /// Where the last seed of the last sowing lands.
    Lands(Landing),
    /// What the last turn banks.
    Banks { seeds: u8 },
    /// The last sowing captures. A lap has gone round the board to do it.
    Captures { prey: Pit, size: u8, is_lap: bool },
    /// What the last turn drops on the other side.
    HandsOver { seeds: u8 },
    /// What the last sowing alone takes off its mover's holding.
    Spills { seeds: u8 },
    /// All that the mover spills in a line that ends the game.
    GivesInAll { seeds: u8 },
    /// What the last sowing alone adds to its mover's holding.
    Gains { seeds: u8 },
    /// What the last turn's relays gain, and the pit of the other side that loses most to them.
    Relays { seeds: u8, from: Pit },
    /// The last sowing ends the game.
    Ends,
    /// What a place holds now.
    Holds { place: Place, seeds: u8 },
    /// The pit is ready: it ends in its owner's store.
    Ready(Side, Pit),
    /// The mover's pits that were ready before the line began.
    WereReady(Vec<Pit>),
    /// The pit is neither sown nor captured in the line.
    Kept(Side, Pit),
    /// The most that the side to move can get in its turn.
    Leaves { prize: Prize, most: u8 },
    /// The side to move cannot capture this pit of the actor's.
    Safe(Pit),
    /// The actor could capture this pit if it had the next turn too, by a turn that ends with `attacker`.
    Threatens { attacker: Pit, prey: Pit, size: u8, is_lap: bool },
    /// After every reply, the actor can get at least so much in its next turn.
    Secures { prize: Prize, least: u8 },
    /// After every reply, the actor can capture one of these pits.
    OneFalls(Vec<Pit>),
    /// After every reply that starts with one of these pits, the actor can capture at least so much from one of those.
    Answers { starts: Vec<Pit>, prey: Vec<Pit>, least: u8 },
    /// No reply secures more of the prize than this.
    NoTrap { prize: Prize, most: u8 },
    /// This side can be left with nothing to sow but a gift.
    Outwaited(Side),
    /// The waiting moves of the mover, and of the other side.
    Waits { yours: u8, theirs: u8 },
    /// What the mover held before the line, less the final score that it needs.
    Spares { spare: i32, needs: u8 },
    /// What the mover had before the line, in its store and in its pits.
    Held { stored: u8, at_home: u8 },
    /// What the mover holds now, in its store and its pits together.
    Holding { seeds: u8 },
    /// The mover's final margin with perfect play: before the line, and after its first sowing.
    Finishes { best: i32, kept: i32 },
    /// All the pits of a side that have this shape.
    Shape { side: Side, shape: Shape, pits: Vec<Pit> },
}

/// What one turn can get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The size of its capture.
    Capture,
    /// The seeds that it banks.
    Bank,
    /// What it adds to the holding. Where it is secured, the gifts of the reply count too.
    Gain,
}

impl Event {
    pub fn on(line: &[Sowing], what: What) -> Event {
        Event { line: line.to_vec(), what, certainty: Certainty::OnThisLine }
    }

    pub fn forced(line: &[Sowing], what: What) -> Event {
        Event { certainty: Certainty::Forced, ..Event::on(line, what) }
    }

    pub fn is_forced(&self) -> bool {
        self.certainty == Certainty::Forced
    }

    pub fn first(&self) -> Sowing {
        self.line[0]
    }

    pub fn last(&self) -> Sowing {
        self.line[self.line.len() - 1]
    }

    pub fn end(&self) -> Position {
        self.last().after()
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Sowing]> {
        self.line.chunk_by(|one, next| one.side() == next.side())
    }

    /// The turn in which it happens, counted from 0.
    pub fn turn(&self) -> usize {
        self.turns().count() - 1
    }
}
