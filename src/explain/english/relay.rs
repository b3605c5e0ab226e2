//! Relays in words.

use super::Voice;
use super::words::{count, only, place};
use crate::explain::fact::turn::Turn;
use crate::explain::reason::Fault;
use crate::rules::{Place, Side, Sowing};

/// " after 2 relays", or nothing for a sowing that has none.
pub fn after_relays(sowing: &Sowing) -> String {
    match sowing.relays() {
        0 => String::new(),
        relays => format!(" after {}", count(relays as i64, "relay")),
    }
}

/// Each pit that a sowing lifts, and where it stops: "The 3 seeds from your pit 2 end in your pit 5; the 2 lifted
/// there end in your store."
pub fn followed(sowing: &Sowing, viewer: Side) -> String {
    let legs = sowing.legs().enumerate().map(|(at, leg)| match (at, leg.seeds) {
        (0, 1) => format!("The seed from {} lands in {}", place(leg.from, viewer), place(leg.last, viewer)),
        (0, seeds) => format!("The {seeds} seeds from {} end in {}", place(leg.from, viewer), place(leg.last, viewer)),
        (_, seeds) => format!("the {seeds} lifted there end in {}", place(leg.last, viewer)),
    });
    let stop = if matches!(sowing.last(), Place::Pit(..)) { ", which was empty" } else { "" };
    format!("{}{stop}.", legs.collect::<Vec<_>>().join("; "))
}

impl Fault {
    pub(super) fn relay_allowed(&self, reply: &Turn, right: u8, voice: Voice) -> String {
        let Voice { your, they, them, .. } = voice;
        let (pit, taken) = (voice.pit(self.turn.first().pit()), reply.gain());
        let (first, reply) = (pit + if self.turn.sowings().len() > 1 { "'s chain" } else { "" }, voice.reply(reply));
        match (self.turn.gain(), right) {
            (0, 0) => format!("{first} lets {them} sow {reply} and take {taken} from {your} side by a relay"),
            (0, _) => format!(
                "{first} lets {them} take {taken} by a relay, where a better move lets {them} take only {right}"
            ),
            (won @ 1.., _) => format!("{first} takes {won}, but then {they} sow {reply} and take {taken} by a relay"),
            (own, _) => format!(
                "{first} hands {them} {}, and then {they} sow {reply} and take {taken} by a relay: {} lost in all",
                -own,
                taken - own
            ),
        }
    }

    pub(super) fn relay_missed(&self, gets: i32, right: u8, voice: Voice) -> String {
        let Voice { their, them, .. } = voice;
        let pit = voice.pit(self.turn.first().pit());
        let subject = if self.turn.first().is_extra_move() { format!("at best, {pit}'s chain") } else { pit };
        let does = match gets {
            ..0 => format!("hands {them} {}", -gets),
            _ => format!("takes {} of {their} seeds", only(gets)),
        };
        format!("{subject} {does}, where a better move relays through {their} side and takes {right}")
    }
}
