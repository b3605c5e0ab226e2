//! What a clause may quote of an event, by name.

use super::{Event, What};
use crate::explain::fact::landing::{Landing, seeds_given};
use crate::rules::{Pit, Place, Position, Side, Sowing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    Number(u8),
    /// A number of things, and what one of them is called.
    Count(u8, &'static str),
    /// "an extra move" or "extra moves", with no number to take in.
    ExtraMoves(u8),
    /// "only 2", or "none".
    Few(u8),
    /// The mover's first.
    Score(u8, u8),
    Place(Place, Filling),
    /// The pit from which a sowing goes round the board.
    Lap(Place, Filling),
    Pits(Side, Vec<Pit>),
    /// One of these pits or another.
    AnyOf(Side, Vec<Pit>),
    /// A turn, by its first pit.
    Turn {
        side: Side,
        pit: Pit,
        filling: Filling,
        is_chain: bool,
    },
    /// The same as the subject of a sentence.
    Subject {
        side: Side,
        pit: Pit,
        is_chain: bool,
    },
    /// A pit's number alone.
    PitNumber(Side, Pit),
    /// A pit that has no seeds until the last one lands in it.
    EmptyPit(Side, Pit),
    /// Pits sown one after another, and whose they are if that is to be said.
    Sequence(Option<Side>, Vec<Pit>),
    /// The numbers of some pits, and the word before the last.
    Numbers(Vec<Pit>, &'static str),
}

/// How a pit that is to be sown or captured comes by its seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filling {
    /// It has some on the board in question, or the clause says how it gets them.
    AsShown,
    /// It is empty there, and the first turn fills it.
    ByTheMove,
    /// It is empty there, and a later turn fills it.
    ByTheLine,
    /// It is empty until the sowing that captures it goes past.
    ByTheLap,
    /// It can capture only once extra moves have prepared the way.
    AfterExtraMoves,
    /// It is empty until the extra moves of the turn that sows it.
    ByExtraMoves,
}

impl Figure {
    /// The places that it points at.
    pub fn places(&self) -> Vec<Place> {
        match *self {
            Figure::Number(_) | Figure::Count(..) | Figure::Few(_) | Figure::Score(..) => Vec::new(),
            Figure::ExtraMoves(_) | Figure::Sequence(..) | Figure::Numbers(..) => Vec::new(),
            Figure::EmptyPit(side, pit) => vec![Place::Pit(side, pit)],
            Figure::Place(place, _) | Figure::Lap(place, _) => vec![place],
            Figure::Pits(side, ref pits) | Figure::AnyOf(side, ref pits) => {
                pits.iter().map(|&pit| Place::Pit(side, pit)).collect()
            }
            Figure::Turn { side, pit, .. } | Figure::Subject { side, pit, .. } | Figure::PitNumber(side, pit) => {
                vec![Place::Pit(side, pit)]
            }
        }
    }
}

impl Event {
    /// `None` if this event has no figure of that name.
    ///
    /// Every event has `turn`, `first` and `number` for the line's first turn; `by`, `opener`, `extra`, `preparation`,
    /// `sowings`, `order`, `each` and `rest` for its last turn; and `sown`, `last` and `count` for its last sowing.
    /// Unlike `sown`, `last` says nothing of how it fills.
    pub fn figure(&self, name: &str) -> Option<Figure> {
        let (first, last) = (self.first(), self.last());
        let (opening, closing) = (self.turns().next()?, self.turns().next_back()?);
        let (side, opener) = (last.side(), closing[0].pit());
        let pits = || Vec::from_iter(closing.iter().map(Sowing::pit));
        Some(match name {
            "turn" => Figure::Subject { side: first.side(), pit: first.pit(), is_chain: opening.len() > 1 },
            "first" => Figure::Subject { side: first.side(), pit: first.pit(), is_chain: false },
            "number" => Figure::PitNumber(first.side(), first.pit()),
            "by" => {
                Figure::Turn { side, pit: opener, filling: self.filling(side, opener), is_chain: closing.len() > 1 }
            }
            "opener" => self.full_pit(side, opener),
            "extra" => Figure::Count(closing.len() as u8 - 1, "extra move"),
            "preparation" => Figure::ExtraMoves(closing.len() as u8 - 1),
            "sowings" => Figure::Sequence(Some(side), pits()),
            "order" => Figure::Sequence(None, pits()),
            "rest" => Figure::Sequence(None, pits().split_off(1)),
            "each" => Figure::Numbers(pits(), "and"),
            "sown" => self.full_pit(side, last.pit()),
            "last" => pit_as_shown(side, last.pit()),
            "count" => Figure::Number(last.seeds()),
            _ => return self.own_figure(name, &last),
        })
    }

    fn own_figure(&self, name: &str, last: &Sowing) -> Option<Figure> {
        let (mover, actor, other) = (self.first().side(), last.side(), last.side().other());
        let prey_in = |position: Position, prey| match self.filling(other, prey) {
            Filling::ByTheLine | Filling::ByTheMove if position.seeds(other, prey) == 0 => {
                Figure::Place(Place::Pit(other, prey), Filling::ByTheLap)
            }
            filling => Figure::Place(Place::Pit(other, prey), filling),
        };
        Some(match (&self.what, name) {
            (What::Lands(_), "place") => Figure::Place(last.last(), Filling::AsShown),
            (What::Lands(Landing::NothingOpposite(pit)), "opposite") => pit_as_shown(other, pit.opposite()),
            (What::Lands(Landing::Captures(it)), "opposite") => pit_as_shown(other, it.landing.opposite()),
            (&What::Captures { prey, .. }, "prey") => prey_in(last.before(), prey),
            (&What::Captures { prey, is_lap, .. }, "attacker") => {
                let start = self.turns().next_back()?[0].before();
                match self.attacker(start, last.pit(), prey, is_lap) {
                    // A pit that needs both filling and extra moves is harder to follow than the start of its chain.
                    Figure::Place(_, Filling::AfterExtraMoves)
                        if self.first().before().seeds(actor, last.pit()).min(start.seeds(actor, last.pit())) == 0 =>
                    {
                        self.figure("by")?
                    }
                    attacker => attacker,
                }
            }
            (&What::Threatens { attacker, prey, is_lap, .. }, "attacker") => {
                self.attacker(self.end().with_mover(actor), attacker, prey, is_lap)
            }
            (&What::Threatens { prey, .. }, "prey") => prey_in(last.after(), prey),
            (What::Captures { prey, .. } | What::Threatens { prey, .. }, "place") => pit_as_shown(other, *prey),
            (What::Captures { prey, .. } | What::Threatens { prey, .. }, "landing") => {
                pit_as_shown(actor, prey.opposite())
            }
            (What::Captures { size, .. } | What::Threatens { size, .. }, "size") => Figure::Number(*size),
            (What::Captures { size, .. }, "taken") => Figure::Number(size - 1),
            (What::Captures { size, .. }, "robbed") => Figure::Count(size - 1, "seed"),
            (What::Captures { prey, .. }, "empty") => Figure::EmptyPit(actor, prey.opposite()),
            // A lap may win some of them back, but these are what the learner sees cross.
            (What::Spills { .. }, "seeds") => Figure::Number(seeds_given(last)),
            (What::Relays { from, .. }, "prey") => self.full_pit(other, *from),
            (
                What::Banks { seeds }
                | What::HandsOver { seeds }
                | What::Gains { seeds }
                | What::Relays { seeds, .. }
                | What::Holds { seeds, .. }
                | What::Holding { seeds }
                | What::Leaves { most: seeds, .. }
                | What::Answers { least: seeds, .. }
                | What::Secures { least: seeds, .. },
                "seeds",
            ) => Figure::Number(*seeds),
            (What::HandsOver { seeds }, "gift") | (What::Banks { seeds }, "banked") => Figure::Count(*seeds, "seed"),
            (What::Banks { seeds } | What::Leaves { most: seeds, .. }, "only") => Figure::Few(*seeds),
            (What::Held { stored, at_home }, "seeds") => Figure::Number(stored + at_home),
            (What::Held { stored: seeds, .. }, "stored") | (What::Held { at_home: seeds, .. }, "at_home") => {
                Figure::Number(*seeds)
            }
            (What::Ends, "score") => Figure::Score(self.end().store(mover), self.end().store(mover.other())),
            (What::Ends, "swept") => Figure::Number(last.row_before_sweep(mover).iter().sum()),
            (What::Holds { .. }, "tipper") if self.turns().next_back()?.len() > 1 => {
                Figure::Place(Place::Pit(actor, last.pit()), Filling::AfterExtraMoves)
            }
            (What::Holds { .. }, "tipper") => self.full_pit(actor, last.pit()),
            (What::Holds { place, .. }, "place") => Figure::Place(*place, Filling::AsShown),
            (What::Ready(side, pit) | What::Kept(side, pit), "place") => pit_as_shown(*side, *pit),
            (What::Safe(pit), "place") => pit_as_shown(actor, *pit),
            (What::WereReady(pits), "pits") => Figure::Pits(mover, pits.clone()),
            (What::OneFalls(pits) | What::Answers { prey: pits, .. }, "pits") => Figure::AnyOf(other, pits.clone()),
            (What::Answers { starts, .. }, "starts") => Figure::Numbers(starts.clone(), "or"),
            (What::Finishes { best, kept }, "cost") => Figure::Count(((best - kept) / 2) as u8, "seed"),
            (What::Finishes { best: margin, .. }, "best") | (What::Finishes { kept: margin, .. }, "kept") => {
                let total = i32::from(last.before().total_seeds());
                Figure::Score(((total + margin) / 2) as u8, ((total - margin) / 2) as u8)
            }
            (What::Waits { yours, .. }, "waits") => Figure::Count(*yours, "waiting move"),
            (What::Waits { theirs, .. }, "theirs") => Figure::Number(*theirs),
            (What::Spares { spare, .. }, "only") => Figure::Few(u8::try_from(*spare).ok()?),
            (What::Shape { side, pits, .. }, "pits") => Figure::Pits(*side, pits.clone()),
            (What::Shape { pits, .. }, "many") => Figure::Number(pits.len() as u8),
            _ => return None,
        })
    }

    /// The pits to mark even where a clause only counts them.
    pub fn counted_places(&self) -> Vec<Place> {
        match &self.what {
            What::Shape { side, pits, .. } => Figure::Pits(*side, pits.clone()).places(),
            _ => Vec::new(),
        }
    }

    /// The pit that captures in a turn from `start`. The extra moves before it are spoken of only if it needs them.
    fn attacker(&self, start: Position, pit: Pit, prey: Pit, is_lap: bool) -> Figure {
        let side = start.mover();
        let filling = match self.filling(side, pit) {
            filling if start.sow(pit).is_ok_and(|at_once| at_once.robs(prey)) => filling,
            Filling::AsShown => Filling::AfterExtraMoves,
            _ if start.seeds(side, pit) == 0 => Filling::ByExtraMoves,
            _ => Filling::AfterExtraMoves,
        };
        if is_lap { Figure::Lap(Place::Pit(side, pit), filling) } else { Figure::Place(Place::Pit(side, pit), filling) }
    }

    fn filling(&self, side: Side, pit: Pit) -> Filling {
        let moved = self.turns().next().and_then(<[Sowing]>::last).map_or(self.end(), Sowing::after);
        match (self.first().before().seeds(side, pit), moved.seeds(side, pit)) {
            (1.., _) => Filling::AsShown,
            (0, 1..) => Filling::ByTheMove,
            (0, 0) => Filling::ByTheLine,
        }
    }

    fn full_pit(&self, side: Side, pit: Pit) -> Figure {
        Figure::Place(Place::Pit(side, pit), self.filling(side, pit))
    }
}

fn pit_as_shown(side: Side, pit: Pit) -> Figure {
    Figure::Place(Place::Pit(side, pit), Filling::AsShown)
}
