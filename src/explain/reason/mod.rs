//! Reasons: what is true of a wrong pit and of no right one. Each belongs to an [`Idea`] that a lesson teaches.

mod besides;
mod case;
mod contrast;
mod ending;
mod idea;
mod mistake;
mod relay;
mod tactics;
#[cfg(test)]
pub mod tests;

pub use self::besides::Besides;
pub use self::contrast::{Contrast, Edge};
pub use self::idea::Idea;
pub use self::mistake::{Cost, Mistake, Standard, TURNS_IN_SIGHT};
use super::fact::chain::Spoiling;
use super::fact::holding::Stake;
use super::fact::threat::Threat;
use super::fact::turn::Turn;
use super::fact::waiting::Race;
use super::perfect::Transfer;
use crate::rules::Pit;

/// A pit with this many seeds in an ending is a hoard.
const HOARD: u8 = 4;

/// What is wrong with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The wrong sowing, and the best end to its turn.
    pub turn: Turn,
    pub reason: Reason,
    pub count: Count,
}

/// What a reason's figures count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// What reaches the stores.
    Stores,
    /// What changes the holdings, and what was at stake if the goal is a final score.
    Holdings(Option<Stake>),
}

impl Count {
    pub fn stake(self) -> Option<Stake> {
        match self {
            Count::Holdings(stake) => stake,
            Count::Stores => None,
        }
    }
}

/// What a turn is to gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Bank,
    Capture,
    LapCapture,
}

/// How a pit came to be open to capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// It was under threat already.
    Ignored,
    /// It was empty, and the turn put seeds in it.
    Filled,
    /// The turn gave this pit of the attacker's the count that it needs.
    Fed(Pit),
    Other,
}

/// Where a field is called `right`, it is the figure for the right pit that comes closest to the wrong one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The reply captures. `right` is given only if a right turn leaves the same pit open to a smaller capture.
    CaptureAllowed { threat: Threat, opening: Opening, right: Option<u8> },
    /// A right turn makes this bigger capture.
    CaptureMissed { right: Threat },
    /// The reply is a chain that banks more than `right`. Only the wrong turn leaves the pit `readied` ready.
    ChainAllowed { reply: Turn, readied: Option<Pit>, right: u8 },
    /// The turn ends where a right one goes on to bank more.
    ChainMissed { right: Turn },
    /// The turn is over, short of the goal that was set. It `needs_extra_move` if every right pit earns one.
    FallsShort { aim: Aim, gets: u8, right: u8, needs_extra_move: bool },
    /// The first sowing earns an extra move, but the turn can then gather no more than `gets`. If the right turn
    /// captures, it lands in `landing`.
    WrongOrder { aim: Aim, spoiling: Option<Spoiling>, landing: Option<Pit>, gets: u8, right: u8 },
    /// Neither the turn nor the reply is to blame alone. `right` is what a right turn banks, then what it allows.
    PoorExchange { reply: u8, right: (u8, u8) },
    /// After this reply, no turn keeps the loss below `loss`. `prey` is the pit that the reply threatens.
    TrapAllowed { reply: Turn, prey: Option<Pit>, loss: u8 },
    /// After a right turn, no reply keeps their loss below `loss`. `needs_extra_move` is as for [`Reason::FallsShort`].
    TrapMissed { prey: Option<Pit>, loss: u8, needs_extra_move: bool, right_captures: u8 },
    /// With best play the mover's next turn banks `gets`, and after a right turn it is `right`.
    NextTurn { gets: u8, right: Turn },
    /// The reply's relays take more than `right` from the mover's side.
    RelayAllowed { reply: Turn, right: u8 },
    /// A right turn's relays take `right` from the other side. This one gains `gets` at best, which may be a loss.
    RelayMissed { gets: i32, right: u8 },
    /// A trap begins with a quiet move, and this is none.
    NotQuiet,
    /// They answer a quiet move with `escape`, which leaves a capture of only `left`.
    TrapEscaped { threat: Option<Threat>, escape: Turn, left: u8, right: u8 },
    /// The turn hands over more than `right`. `later` is the one loss that follows, if there is just one.
    Gift { right: u8, later: Option<Transfer> },
    /// The turn's gift lifts their waiting moves `from` one count `to` another, and that forces a later gift.
    Feeding { from: u8, to: u8, gift: Transfer },
    /// They outwait the mover. `race` is given only if that count shows it, and is better after every right turn.
    /// The pit that must be opened `is_piled` if the turn leaves it fuller than any right turn does.
    /// `earlier` is a smaller gift that is forced first.
    ForcedGift { race: Option<Race>, gift: Transfer, is_piled: bool, earlier: Option<Transfer> },
    /// A right turn outwaits them and wins this gift. `race` is as for [`Reason::ForcedGift`].
    TheirGiftMissed { race: Option<Race>, gift: Transfer },
    /// The game ends in this turn of the line with the mover holding `holds`, before a right line's `gain`.
    TooSoon { turn: usize, holds: u8, gain: Transfer, ends_by_capture: bool },
    /// A right line ends the game in this turn with the mover holding `holds`, before `loss` can come.
    TooLate { turn: usize, holds: u8, loss: Transfer },
}

impl Reason {
    /// A capture that follows `turn`. A change is not blamed for it if one of the `rights` makes the same change.
    pub fn capture_allowed(turn: &Turn, threat: Threat, right: Option<u8>, rights: &[Turn]) -> Reason {
        let (before, attacker) = (turn.first().before(), threat.attacker());
        let grows = |turn: &Turn, side, pit| turn.after().seeds(side, pit) > before.seeds(side, pit);
        let alone_grows = |side, pit| grows(turn, side, pit) && !rights.iter().any(|right| grows(right, side, pit));
        let was_fed = |pit: &Pit| alone_grows(attacker, *pit);
        let (defender, prey) = (attacker.other(), threat.prey());
        // Of the pits that were fed, one is preferred without which there would be no such capture.
        let is_needed = |pit: &Pit| !threat.stands_with(&turn.after(), *pit, before.seeds(attacker, *pit));
        let opening = match threat.turn.pits().into_iter().filter(was_fed).max_by_key(is_needed) {
            _ if Threat::targets(attacker, &before).contains(&prey) => Opening::Ignored,
            Some(pit) => Opening::Fed(pit),
            None if before.seeds(defender, prey) == 0 && alone_grows(defender, prey) => Opening::Filled,
            None => Opening::Other,
        };
        Reason::CaptureAllowed { threat, opening, right }
    }
}

impl Fault {
    pub fn stake(&self) -> Option<Stake> {
        self.count.stake()
    }

    /// The seeds in one of the mover's pits after the turn.
    pub fn seeds_left_in(&self, pit: Pit) -> u8 {
        self.turn.after().seeds(self.turn.first().side(), pit)
    }

    pub fn idea(&self) -> Idea {
        let is_ending = self.count != Count::Stores;
        let after = self.turn.after();
        let is_hoard = |side, prey: &Option<Pit>| is_ending && prey.is_some_and(|it| after.seeds(side, it) >= HOARD);
        let side = self.turn.first().side();
        match &self.reason {
            Reason::ChainMissed { .. } | Reason::FallsShort { .. } | Reason::WrongOrder { .. }
                if after.rules().has_relays() =>
            {
                Idea::RelayChain
            }
            Reason::RelayAllowed { .. } => Idea::RelayAllowed,
            Reason::RelayMissed { .. } => Idea::Relay,
            Reason::CaptureAllowed { threat, .. } if is_ending && threat.turn.taken() >= HOARD => Idea::HoardTarget,
            Reason::CaptureAllowed { opening: Opening::Ignored, .. } => Idea::Escape,
            Reason::CaptureAllowed { opening: Opening::Fed(_), .. } if is_ending => Idea::Feeding,
            Reason::CaptureAllowed { .. } => Idea::CaptureAllowed,
            Reason::CaptureMissed { right } if !is_ending && right.turn.sowings().len() > 1 => Idea::PreparedCapture,
            Reason::CaptureMissed { .. } | Reason::FallsShort { aim: Aim::Capture, .. } => Idea::Capture,
            Reason::ChainAllowed { .. } => Idea::ChainAllowed,
            Reason::ChainMissed { .. } | Reason::FallsShort { aim: Aim::Bank, .. } => Idea::Chain,
            Reason::FallsShort { aim: Aim::LapCapture, .. } | Reason::WrongOrder { aim: Aim::LapCapture, .. } => {
                Idea::Lap
            }
            Reason::WrongOrder { aim: Aim::Bank, .. } => Idea::ChainOrder,
            Reason::WrongOrder { aim: Aim::Capture, .. } => Idea::PreparedCapture,
            Reason::PoorExchange { .. } => Idea::CountTheReply,
            Reason::TrapAllowed { prey, .. } if is_hoard(side, prey) => Idea::HoardTarget,
            Reason::TrapMissed { prey, .. } if is_hoard(side.other(), prey) => Idea::HoardTarget,
            Reason::TrapAllowed { .. } => Idea::TrapAllowed,
            Reason::TrapMissed { .. } | Reason::NotQuiet | Reason::TrapEscaped { .. } => Idea::Trap,
            Reason::NextTurn { .. } => Idea::NextTurn,
            Reason::Gift { .. } => Idea::Gift,
            Reason::Feeding { .. } => Idea::Feeding,
            Reason::ForcedGift { .. } => Idea::ForcedGift,
            Reason::TheirGiftMissed { .. } => Idea::TheirForcedGift,
            Reason::TooSoon { .. } => Idea::TooSoon,
            Reason::TooLate { .. } => Idea::TooLate,
        }
    }
}
