//! The sentences for captures and chains that are allowed or missed.

use super::Voice;
use super::words::{count, only};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::explain::reason::{Count, Fault, Idea, Opening};
use crate::rules::{Capture, Pit, Position};

/// "capturing 4 from your pit 2", for a turn that ends in a capture from a pit of `whose`.
pub(super) fn capturing(turn: &Turn, whose: &str) -> String {
    let from = |capture: Capture| format!(" from {whose} pit {}", capture.landing.opposite());
    format!("capturing {}{}", turn.captured(), turn.last().taking().map(from).unwrap_or_default())
}

/// "banks 3", or "banks 9 and ends by capturing 6 from their pit 2".
pub(super) fn banking(turn: &Turn, whose: &str) -> String {
    let ending = if turn.captured() > 0 { format!(" and ends by {}", capturing(turn, whose)) } else { String::new() };
    format!("banks {}{ending}", turn.banked())
}

impl Fault {
    /// A sentence's subject that does not hide what the turn wins: "pit 4", or "pit 4 captures 3, but".
    pub(super) fn with_its_capture(&self, voice: Voice) -> String {
        match self.turn.captured() {
            0 => voice.pit(self.turn.first().pit()),
            size => format!("{} captures {size}, but", voice.pit_or_chain(&self.turn)),
        }
    }

    pub(super) fn capture_allowed(&self, threat: &Threat, opening: Opening, right: Option<u8>, voice: Voice) -> String {
        let Voice { your, they, their, them, .. } = voice;
        let (turn, prey, reply) = (voice.turn(&self.turn), threat.prey(), voice.reply(&threat.turn));
        let is_ending = self.count != Count::Stores;
        let (taken, is_direct) = (threat.turn.taken(), threat.turn.sowings().len() == 1);
        let prize = if is_ending { format!("take {taken}") } else { format!("capture {}", threat.turn.captured()) };
        let pit = if self.idea() == Idea::HoardTarget { "hoard in pit" } else { "pit" };
        // In an ending the turn's own gift or capture is part of the sum.
        let (given, won) = if is_ending { (self.turn.given(), self.turn.taken()) } else { (0, 0) };
        let first = voice.pit_or_chain(&self.turn);
        let lost = u32::from(given) + u32::from(taken);
        match (opening, right) {
            _ if !is_ending && self.turn.captured() > 0 => {
                format!("{} then {they} sow {reply} and {prize} from {your} pit {prey}", self.with_its_capture(voice))
            }
            (_, Some(right)) => format!(
                "{turn} lets {them} {prize} from {your} pit {prey}, where the right pit would hold that to {}",
                right - u8::from(is_ending)
            ),
            _ if won > 0 && given > 0 => format!(
                "{first} hands {them} {given} and takes {won}, and then {they} {prize} from {your} pit {prey}: {} lost in all",
                lost.saturating_sub(won.into())
            ),
            _ if won > 0 => {
                format!("{first} takes {won}, but then {they} sow {reply} and {prize} from {your} {pit} {prey}")
            }
            (Opening::Fed(fed), _) if given > 0 && is_direct => format!(
                "{first} hands {them} {given} and so feeds {their} pit {fed}, which then takes {taken} from {your} pit \
                 {prey}: {lost} lost in all"
            ),
            _ if given > 0 => format!(
                "{first} hands {them} {given}, and then {they} sow {reply} and {prize} from {your} pit {prey}: {lost} \
                 lost in all"
            ),
            // The capture is the smaller part of the harm.
            _ if !is_ending && threat.turn.banked() > 2 * threat.turn.captured() => {
                format!(
                    "after {first} {their} chain from pit {} {}",
                    threat.turn.first().pit(),
                    banking(&threat.turn, your)
                )
            }
            (Opening::Ignored, _) => {
                format!("{turn} leaves {your} {pit} {prey} under threat: {they} sow {reply} and {prize}")
            }
            (Opening::Filled, _) => {
                format!("{turn} puts seeds in {your} pit {prey}, so {they} sow {reply}, land opposite it and {prize}")
            }
            (Opening::Fed(fed), _) if is_direct => {
                format!(
                    "{turn} adds to {their} pit {fed}, which now ends opposite {your} pit {prey}, and {they} {prize}"
                )
            }
            (Opening::Fed(fed), _) => {
                format!("{turn} adds to {their} pit {fed}, so {they} sow {reply} and {prize} from {your} pit {prey}")
            }
            (Opening::Other, _) => format!("{turn} exposes {your} {pit} {prey}: {they} sow {reply} and {prize}"),
        }
    }

    /// A capture that is passed up, counted as the fault is.
    pub(super) fn prize(&self, missed: &Threat, Voice { their, .. }: Voice) -> String {
        match self.count {
            Count::Stores => format!("a capture of {} from {their} pit {}", missed.turn.captured(), missed.prey()),
            Count::Holdings(_) => format!("taking {} from {their} pit {}", missed.turn.taken(), missed.prey()),
        }
    }

    pub(super) fn capture_missed(&self, right: &Threat, voice: Voice) -> String {
        let Voice { you, your, .. } = voice;
        let (pit, prize, landing) = (voice.pit(self.turn.first().pit()), self.prize(right, voice), right.landing);
        let after = match right.turn.sowings().len() - 1 {
            0 => "at once".to_owned(),
            extra => format!("after {}", count(extra as i64, "extra move")),
        };
        let land = if goes_round(&right.turn.last()) { "go round to" } else { "land in" };
        format!("{pit} passes up {prize}: {you} could {land} {your} pit {landing}, opposite it, {after}")
    }

    pub(super) fn chain_allowed(&self, reply: &Turn, readied: Option<Pit>, right: u8, voice: Voice) -> String {
        let Voice { your, they, their, them, .. } = voice;
        let has_captured = self.turn.captured() > 0;
        let subject = if has_captured { self.with_its_capture(voice) } else { voice.pit_or_chain(&self.turn) };
        let so = match reply.captured() {
            0 => format!("{they} sow {} and bank {}", voice.reply(reply), reply.banked()),
            _ => format!("{their} chain {}", banking(reply, your)),
        };
        match readied {
            Some(ready) => {
                let verb = self.leaves_or_makes(ready);
                let is_short = !has_captured && reply.captured() == 0;
                let instead = if is_short { format!("; a better move allows {}", only(right)) } else { String::new() };
                format!("{subject} {verb} {their} pit {ready} ready, so {so}{instead}")
            }
            None if has_captured => format!("{subject} then {so}"),
            None => format!("after {subject} {so}, where a better move lets {them} bank {}", only(right)),
        }
    }

    /// The verb for a pit of the opponent's that is ready after the turn.
    pub(super) fn leaves_or_makes(&self, ready: Pit) -> &'static str {
        let seeds = |position: Position| position.seeds(self.turn.first().side().other(), ready);
        if seeds(self.turn.first().before()) == seeds(self.turn.after()) { "leaves" } else { "makes" }
    }
}
