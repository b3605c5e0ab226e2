//! How the sowings of one turn help and hinder each other.

use std::cmp::Ordering;

use super::turn::Turn;
use crate::rules::{Pit, Place, Position, Sowing};

/// The mover's pits whose last seed would land in the store.
pub fn ready_pits(position: &Position) -> Vec<Pit> {
    position.sowings().filter(|sowing| matches!(sowing.last(), Place::Store(_))).map(|sowing| sowing.pit()).collect()
}

/// The other pits that were ready before an extra move, and are not after it.
pub fn spoiled_pits(sowing: &Sowing) -> Vec<Pit> {
    if !sowing.is_extra_move() {
        return Vec::new();
    }
    let still_ready = ready_pits(&sowing.after());
    let mut pits = ready_pits(&sowing.before());
    pits.retain(|pit| *pit != sowing.pit() && !still_ready.contains(pit));
    pits
}

/// How an extra move gets in the way of a better turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiling {
    /// It drops a seed in the empty pit that the capture lands in.
    FillsLanding(Pit),
    /// It leaves a pit with more seeds than the better turn sows from it.
    Overfills { planned: Sowing, to: u8 },
    /// The better turn sows this same pit later, when it holds more.
    TooEarly { planned: Sowing },
    /// It adds to a pit that the better turn's own extra moves fill to just the right count.
    Crowds { planned: Sowing },
}

impl Spoiling {
    /// All that `wrong` does to `plan`, a turn from the same position, the plainest first. Only pits that the plan
    /// uses are blamed.
    pub fn all(wrong: &Sowing, plan: &Turn) -> Vec<Spoiling> {
        let (side, pits) = (wrong.side(), plan.pits());
        let adds_to = |pit: Pit| wrong.after().seeds(side, pit) > wrong.before().seeds(side, pit);
        let landing = plan.last().capture().map(|capture| capture.landing);
        let filled = landing.filter(|pit| adds_to(*pit) && !pits.contains(pit)).map(Spoiling::FillsLanding);
        let first_uses = plan.sowings().iter().enumerate().filter(|(at, it)| !pits[..*at].contains(&it.pit()));
        let mut spoilings = Vec::from_iter(filled);
        spoilings.extend(first_uses.filter_map(|(_, &planned)| match wrong.after().seeds(side, planned.pit()) {
            to if to > planned.seeds() => Some(Spoiling::Overfills { planned, to }),
            _ if planned.pit() == wrong.pit() => {
                (planned.seeds() > wrong.seeds()).then_some(Spoiling::TooEarly { planned })
            }
            // A lone seed next to the store can always be sown out of the way.
            _ if planned.seeds() == 1 && planned.is_extra_move() => None,
            _ => (adds_to(planned.pit()) && !pits.contains(&wrong.pit())).then_some(Spoiling::Crowds { planned }),
        }));
        spoilings.sort_by_key(|spoiling| match spoiling {
            // What is done to the capture itself cannot be mended by another order of extra moves.
            Spoiling::FillsLanding(_) => 0,
            Spoiling::Overfills { planned, .. } => {
                u8::from(planned.taking().is_none() && Some(planned.pit()) != landing)
            }
            Spoiling::TooEarly { .. } => 2,
            Spoiling::Crowds { planned } => 3 + u8::from(planned.taking().is_none()),
        });
        spoilings
    }
}

/// What keeps a capture from being made on an earlier board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lack {
    /// The pit that it lands in holds seeds.
    pub is_blocked: bool,
    /// What the attacker holds, against what it needs.
    pub count: Ordering,
}

impl Lack {
    pub fn of(attack: &Sowing, board: &Position) -> Lack {
        let seeds = |pit| board.seeds(attack.side(), pit);
        Lack {
            is_blocked: attack.capture().is_some_and(|it| it.landing != attack.pit() && seeds(it.landing) > 0),
            count: seeds(attack.pit()).cmp(&attack.seeds()),
        }
    }
}
