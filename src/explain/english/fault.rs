//! The one sentence for each reason.

use super::Voice;
use super::gift::{at_best, waiting};
use super::goal::wrong_order;
use super::tactics::banking;
use super::words::{amount, capitalised, only};
use crate::explain::reason::{Count, Fault, Reason};

impl Fault {
    /// What is wrong, in at most 30 words. It never names the right pit.
    pub fn sentence(&self, voice: Voice) -> String {
        let Voice { you, your, to_you, they, their, them } = voice;
        let (first, turn) = (self.turn.first(), voice.turn(&self.turn));
        let (pit, chain) = (voice.pit(first.pit()), voice.pit_or_chain(&self.turn));
        let text = match &self.reason {
            Reason::CaptureAllowed { threat, opening, right } => self.capture_allowed(threat, *opening, *right, voice),
            Reason::CaptureMissed { right } => self.capture_missed(right, voice),
            Reason::ChainAllowed { reply, readied, right } => self.chain_allowed(reply, *readied, *right, voice),
            Reason::ChainMissed { right } => format!(
                "{pit} ends {your} turn with {} banked, where a chain of extra moves {}",
                only(first.banked()),
                banking(right, their)
            ),
            Reason::FallsShort { aim, gets, right, needs_extra_move } => {
                self.falls_short(*aim, *gets, *right, *needs_extra_move)
            }
            Reason::WrongOrder { aim, spoiling, gets, right, landing } => {
                format!(
                    "{pit} earns an extra move, but {}",
                    wrong_order(*aim, *spoiling, *landing, (*gets, *right), voice)
                )
            }
            Reason::PoorExchange { reply, right: (banks, allows) } => format!(
                "{turn} banks {} {} lets {them} bank {} in reply, where a better move banks {} and allows {}",
                amount(self.turn.banked()),
                if self.turn.banked() > 0 && *reply > 0 { "but" } else { "and" },
                amount(*reply),
                amount(*banks),
                if allows < reply { only(*allows) } else { amount(*allows) }
            ),
            Reason::TrapAllowed { reply, prey, loss } => {
                let reply = voice.reply(reply);
                match (prey, self.count) {
                    (Some(prey), Count::Holdings(_)) if self.turn.given() > 0 => format!(
                        "{chain} hands {them} {}, and then {reply} threatens {your} pit {prey}, which costs {to_you} {loss} \
                         more",
                        self.turn.given()
                    ),
                    (Some(prey), Count::Holdings(_)) => format!(
                        "{turn} lets {them} sow {reply} and threaten {your} pit {prey}: save it or not, {you} lose {loss}"
                    ),
                    (Some(prey), Count::Stores) => format!(
                        "{chain} allows a trap: {reply} threatens {your} pit {prey}, and {they} then capture at least \
                         {loss}, there or elsewhere"
                    ),
                    (None, _) => {
                        format!("{turn} lets {them} set a trap with {reply}, and {you} cannot stop a capture of {loss}")
                    }
                }
            }
            Reason::TrapMissed { loss, right_captures: now @ 1.., .. } if self.count == Count::Stores => format!(
                "{} misses a trap: a better turn captures {now} now, and also makes sure of a capture of {loss} next turn",
                self.with_its_capture(voice)
            ),
            Reason::TrapMissed { prey, loss, needs_extra_move, .. } => match (prey, self.count) {
                (Some(prey), Count::Holdings(_)) => format!(
                    "{pit} misses the chance to threaten {their} pit {prey}, which would cost {them} {loss} whether \
                     {they} saved it or not"
                ),
                (Some(prey), _) => format!(
                    "{} misses a trap: {} threatens {their} pit {prey}, and wins a capture of {loss} there or elsewhere",
                    self.with_its_capture(voice),
                    if *needs_extra_move { "a turn with extra moves first" } else { "a better move" }
                ),
                (None, _) => {
                    format!("{pit} misses a trap: after a better move, every reply allows a capture of {loss}")
                }
            },
            Reason::NextTurn { gets, right } => format!(
                "{} leaves {to_you} {} to bank next turn; after a better move, even {their} best reply allows {}",
                self.with_its_capture(voice),
                if *gets == 0 { amount(0) } else { only(*gets) },
                match right.captured() {
                    size if size > *gets => format!("a capture of {size}"),
                    _ => format!("a chain banking {}", right.banked()),
                }
            ),
            Reason::RelayAllowed { reply, right } => self.relay_allowed(reply, *right, voice),
            Reason::RelayMissed { gets, right } => self.relay_missed(*gets, *right, voice),
            Reason::NotQuiet => {
                let does = match first.capture() {
                    _ if first.after().is_over() => "ends the game".to_owned(),
                    None => "ends in your store for an extra move".to_owned(),
                    Some(it) if it.taken == 0 => "banks its last seed by an empty capture".to_owned(),
                    Some(it) => format!("captures {} at once", it.banked()),
                };
                format!("{pit} {does}, but this trap needs a quiet move first")
            }
            Reason::TrapEscaped { threat, escape, left, right } => {
                self.trap_escaped(threat.as_ref(), escape, *left, *right)
            }
            Reason::Gift { right, later } => self.gift(*right, *later, voice),
            Reason::Feeding { from, to, gift } => format!(
                "{chain} feeds {them}, lifting {their} waiting moves from {from} to {to}, so {you} must give: {}",
                at_best(*gift, voice)
            ),
            Reason::ForcedGift { gift, earlier: Some(first), .. } => self.forced_gifts(*first, *gift, voice),
            Reason::ForcedGift { race, gift, is_piled, earlier: None } => {
                self.forced_gift(*race, *gift, *is_piled, voice)
            }
            Reason::TheirGiftMissed { race, gift } => {
                let (opened, seeds) = (gift.sowing.pit(), gift.seeds);
                match race {
                    Some(race) => format!(
                        "{chain} leaves {to_you} {}, so {they} never have to open {their} pit {opened} and hand {to_you} \
                         {seeds}",
                        waiting(*race, voice)
                    ),
                    None => format!(
                        "after {pit} {you} can no longer outwait {them}, so {they} never have to open {their} pit \
                         {opened} and hand {to_you} {seeds}"
                    ),
                }
            }
            Reason::TooSoon { turn: when, holds, gain, ends_by_capture } => {
                let ends = match when {
                    0 => format!("{chain} ends the game"),
                    1 if *ends_by_capture => format!("{pit} lets {them} end the game by a capture"),
                    1 => format!("{pit} lets {them} run out, ending the game"),
                    _ => format!("{pit} lets the game end next turn"),
                };
                format!("{ends} with {to_you} holding only {holds}, before {}", voice.forced(*gain))
            }
            Reason::TooLate { turn: when, holds, loss } => format!(
                "{you} could end the game {} turn holding {holds}, but {pit} lets it go on, and {}",
                if *when == 0 { "this" } else { "next" },
                voice.forced(*loss)
            ),
        };
        format!("{}.", capitalised(&text))
    }
}
