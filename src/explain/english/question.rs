//! A fault as a question, so that the learner finds it before being told.

use crate::explain::reason::{Fault, Reason};

impl Fault {
    pub fn question(&self) -> String {
        let pit = self.turn.first().pit();
        match &self.reason {
            Reason::CaptureAllowed { threat, .. } => match threat.turn.sowings() {
                [only] => format!("After pit {pit}, what can their pit {} do?", only.pit()),
                _ => format!("After pit {pit}, is your pit {} safe from their extra moves?", threat.prey()),
            },
            Reason::CaptureMissed { right } => format!("Can you capture their pit {} in this turn?", right.prey()),
            Reason::ChainAllowed { reply, .. } => {
                format!("After pit {pit}, how long a turn can they start with their pit {}?", reply.first().pit())
            }
            Reason::ChainMissed { .. } | Reason::FallsShort { .. } => "Does one of your pits end in your store?".into(),
            Reason::WrongOrder { .. } => format!("What does pit {pit} do to the pits that it passes?"),
            Reason::PoorExchange { .. } => format!("After pit {pit}, how much can they bank in reply?"),
            Reason::TrapAllowed { reply, .. } => {
                format!("After pit {pit}, what would their pit {} threaten?", reply.last().pit())
            }
            Reason::TrapMissed { .. } | Reason::NotQuiet | Reason::TrapEscaped { .. } => {
                "Can you make a threat that they cannot escape?".into()
            }
            Reason::NextTurn { .. } => format!("After pit {pit}, what is left for your next turn?"),
            Reason::RelayAllowed { reply, .. } => {
                format!("After pit {pit}, where do the relays from their pit {} lead?", reply.first().pit())
            }
            Reason::RelayMissed { .. } => "Can a relay bring seeds home from their side?".into(),
            Reason::Gift { .. } => format!("How many seeds does pit {pit} end up handing them?"),
            Reason::Feeding { .. } | Reason::ForcedGift { .. } | Reason::TheirGiftMissed { .. } => {
                format!("After pit {pit}, who runs out of waiting moves first?")
            }
            Reason::TooSoon { .. } => format!("Pit {pit} brings the end near: do you hold enough yet?"),
            Reason::TooLate { .. } => "Could you end the game while you still hold enough?".into(),
        }
    }
}
