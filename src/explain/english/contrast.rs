//! Hints and praise, each from a right pit set beside a wrong one.

use super::fault::{capturing, waiting};
use super::words::{amount, only};
use super::{Explanation, Voice};
use crate::explain::fact::holding::holding;
use crate::explain::fact::turn::{captured, most};
use crate::explain::fact::waiting::Race;
use crate::explain::perfect::Transfer;
use crate::explain::reason::{Contrast, Count, Fault, Opening, Reason, Standard};
use crate::rules::{Pit, Position, Sowing};

impl Fault {
    /// A hint that leaves only `right` of the two pits that it names.
    pub fn hint(&self, right: Pit) -> String {
        let wrong = self.turn.first().pit();
        format!(
            "Compare pits {} and {}, and rule out the one that {}.",
            right.min(wrong),
            right.max(wrong),
            self.in_brief()
        )
    }

    /// What the wrong pit does, in a few words and without its subject.
    pub(super) fn in_brief(&self) -> String {
        let is_ending = self.count != Count::Stores;
        match &self.reason {
            Reason::CaptureAllowed { threat, .. } if is_ending && self.turn.given() > 0 => {
                format!("hands them {} and lets them take {} more", self.turn.given(), threat.turn.taken())
            }
            Reason::CaptureAllowed { threat, .. } if is_ending => {
                format!("lets them take {} from your pit {}", threat.turn.taken(), threat.prey())
            }
            Reason::CaptureAllowed { threat, .. } => {
                format!("lets them capture {} from your pit {}", threat.turn.captured(), threat.prey())
            }
            Reason::CaptureMissed { right } if is_ending => {
                format!("passes up taking {} from their pit {}", right.turn.taken(), right.prey())
            }
            Reason::CaptureMissed { right } => format!("passes up a capture of {}", right.turn.captured()),
            Reason::ChainAllowed { reply, .. } if reply.taken() > 0 => {
                format!("lets their chain end by {}", capturing(reply, "your"))
            }
            Reason::ChainAllowed { reply, .. } => format!("lets them bank {} with a chain", reply.banked()),
            Reason::ChainMissed { .. } => format!("ends your turn with {} banked", only(self.turn.first().banked())),
            Reason::FallsShort { .. } => "ends your turn short of the goal".to_owned(),
            Reason::WrongOrder { .. } => "spoils a later sowing of this turn".to_owned(),
            Reason::PoorExchange { reply, .. } => {
                format!("banks {} and lets them bank {reply}", amount(self.turn.banked()))
            }
            Reason::TrapAllowed { prey: Some(prey), reply, .. } if reply.sowings().len() > 1 => {
                format!("lets their chain set a trap for your pit {prey}")
            }
            Reason::TrapAllowed { prey: Some(prey), reply, .. } => {
                format!("lets their pit {} set a trap for your pit {prey}", reply.last().pit())
            }
            Reason::TrapAllowed { .. } => "lets them set a trap".to_owned(),
            Reason::TrapMissed { .. } => "leaves them a safe reply".to_owned(),
            Reason::NextTurn { gets, .. } => {
                format!("leaves your next turn {} to bank", if *gets == 0 { amount(0) } else { only(*gets) })
            }
            Reason::RelayAllowed { reply, .. } => format!("lets them take {} by a relay", reply.gain()),
            Reason::RelayMissed { right, .. } => format!("passes up a relay that takes {right}"),
            Reason::NotQuiet => "is not a quiet move".to_owned(),
            Reason::TrapEscaped { .. } => "leaves them a way to escape".to_owned(),
            Reason::Gift { .. } if self.turn.sowings().len() > 1 => format!("leads to a gift of {}", self.turn.given()),
            Reason::Gift { .. } => format!("hands them {} at once", self.turn.given()),
            Reason::Feeding { .. } => "feeds them enough waiting moves to outwait you".to_owned(),
            Reason::ForcedGift { gift, .. } if self.turn.given() > 0 && self.turn.sowings().len() > 1 => {
                format!("leads to gifts of {} now and {} later", self.turn.given(), -gift.seeds)
            }
            Reason::ForcedGift { gift, .. } if self.turn.given() > 0 => {
                format!("hands them {} now and {} more later", self.turn.given(), -gift.seeds)
            }
            Reason::ForcedGift { gift, .. } => {
                format!("forces a later gift of {} from your pit {}", -gift.seeds, gift.sowing.pit())
            }
            Reason::TheirGiftMissed { .. } => "fails to outwait them".to_owned(),
            Reason::TooSoon { holds, .. } => format!("lets the game end at {holds}"),
            Reason::TooLate { loss, .. } => match loss.is_gift() {
                true => format!("plays on until your pit {} must give {}", loss.sowing.pit(), -loss.seeds),
                false => format!("plays on until they can take {}", -loss.seeds),
            },
        }
    }
}

impl Standard<'_> {
    /// A hint that leads to `right`, without saying which pit that is.
    pub fn hint(&self, right: &Sowing) -> String {
        match Contrast::plainest(self, right) {
            Some(contrast) => contrast.rival.hint(right.pit()),
            None if self.rights().len() == right.before().legal_pits().count() => "Any pit will do here.".to_owned(),
            None => "No short reason tells the pits apart here, so ask again for the pit.".to_owned(),
        }
    }

    /// Why `right` works, then how its line goes, then in full why its rival fails.
    pub fn praise(&self, right: &Sowing, line: String) -> Explanation {
        let Some(contrast) = Contrast::plainest(self, right) else {
            let summary = format!(
                "Pit {} is right, but there is no short reason: only a long calculation shows it.",
                right.pit()
            );
            return Explanation { idea: None, summary, detail: line };
        };
        let rival = &contrast.rival;
        let why_not = format!("Why not pit {}? {}", rival.turn.first().pit(), rival.sentence(Voice::MOVER));
        Explanation { idea: Some(rival.idea()), summary: contrast.praise(), detail: format!("{line}\n{why_not}") }
    }
}

impl Contrast {
    /// Why the right pit works, in at most 30 words.
    fn praise(&self) -> String {
        let (right, wrong) = (self.right.first().pit(), self.rival.turn.first().pit());
        let chain = if self.right.first().is_extra_move() { "'s chain" } else { "" };
        let held = |position: Position| holding(&position, self.right.side());
        let (from, to) = (held(self.right.first().before()), held(self.right.position_after(0)));
        let needed_gain = self.gain().filter(|_| self.rival.stake().is_some_and(|it| it.spare() < 0));
        match (&self.rival.reason, needed_gain) {
            (Reason::CaptureMissed { .. } | Reason::RelayMissed { .. }, _)
                if self.rival.count != Count::Stores && from < to =>
            {
                format!("Pit {right}{chain} {}, lifting what you hold from {from} to {to}.", self.merit())
            }
            // With seeds to gain, safety alone is half the story.
            (Reason::CaptureAllowed { .. } | Reason::Gift { .. } | Reason::Feeding { .. }, Some(gain)) => {
                let later = if gain.turn > 0 { "later " } else { "" };
                format!("Pit {right}{chain} {}, and {later}{}.", self.merit(), Voice::MOVER.forced(gain))
            }
            _ => format!("Pit {right}{chain} {}, while pit {wrong} {}.", self.merit(), self.rival.in_brief()),
        }
    }

    /// The right line's biggest gain.
    fn gain(&self) -> Option<Transfer> {
        self.right.transfers().filter(|it| it.seeds > 0).max_by_key(|it| it.seeds)
    }

    /// What the right pit does that its rival does not, without its subject.
    fn merit(&self) -> String {
        let (turn, side) = (self.right.first_turn(), self.right.side());
        let (after, given) = (turn.after(), turn.given());
        let is_ending = self.rival.count != Count::Stores;
        let price =
            if is_ending && given > 0 && turn.taken() == 0 { format!(" for a gift of {given}") } else { String::new() };
        let gain = self.right.transfers().filter(|it| it.turn > 0 && it.seeds > 0).max_by_key(|it| it.seeds);
        let until = gain.map_or_else(String::new, |gain| format!(" until {}", Voice::MOVER.forced(gain)));
        let losses: i32 = self.right.transfers().map(|it| (-it.seeds).max(0)).sum();
        let gifts: i32 = self.right.transfers().filter(|it| it.is_gift()).map(|it| (-it.seeds).max(0)).sum();
        match &self.rival.reason {
            Reason::CaptureAllowed { threat, opening, .. } => match (most(&after, captured), opening) {
                (0, Opening::Ignored) if turn.first().pit() == threat.prey() => {
                    format!("moves its seeds to safety{price}")
                }
                (0, Opening::Ignored) => format!("saves your pit {}{price}", threat.prey()),
                (0, _) => format!("leaves them nothing to capture{price}"),
                _ if is_ending => format!("loses {} in all", only(losses)),
                (size, _) => format!("allows a capture of only {size}"),
            },
            Reason::CaptureMissed { right } => {
                let prey = turn.last().taking().map_or(right.prey(), |capture| capture.landing.opposite());
                match is_ending {
                    true => format!("takes {} from their pit {prey}", turn.taken()),
                    false => format!("captures {} from their pit {prey}", turn.captured()),
                }
            }
            Reason::ChainAllowed { .. } | Reason::PoorExchange { .. } => {
                let allowed = Some(most(&after, Sowing::banked)).filter(|&most| most > 0);
                let allowed = allowed.map_or(amount(0), |most| format!("at most {most}"));
                // What the right pit banks is told only where its rival's is told too.
                match self.rival.reason {
                    Reason::PoorExchange { .. } if turn.banked() > 0 => {
                        format!("banks {} and lets them bank {allowed}", turn.banked())
                    }
                    _ => format!("lets them bank {allowed}"),
                }
            }
            Reason::ChainMissed { .. } | Reason::FallsShort { .. } | Reason::WrongOrder { .. } => {
                format!("banks {}", turn.banked())
            }
            Reason::RelayAllowed { right: 0, .. } => format!("leaves their relays nothing to take{price}"),
            Reason::RelayAllowed { right, .. } => format!("lets their relays take at most {right}{price}"),
            Reason::RelayMissed { .. } => format!("relays through their side and takes {}", turn.gain()),
            Reason::TrapAllowed { .. } => "stays out of the trap".to_owned(),
            Reason::TrapMissed { prey: Some(prey), loss } if is_ending => {
                format!("threatens their pit {prey}, which costs them {loss} whether they save it or not")
            }
            Reason::TrapMissed { prey: Some(prey), loss } => {
                format!("threatens their pit {prey}, and no reply stops a capture of {loss}")
            }
            Reason::TrapMissed { .. } | Reason::NotQuiet | Reason::TrapEscaped { .. } => {
                "sets a trap that no reply escapes".to_owned()
            }
            Reason::NextTurn { right, gets } if right.taken() > 0 && right.captured() > *gets => {
                format!("prepares for {}", capturing(right, "their"))
            }
            Reason::NextTurn { .. } => {
                format!("prepares a next turn that banks {}", self.right.turn(2).map_or(0, |next| next.banked()))
            }
            Reason::Gift { .. } | Reason::Feeding { .. } if given == 0 => "hands them nothing".to_owned(),
            Reason::Gift { .. } | Reason::Feeding { .. } => format!("hands them only {given}"),
            Reason::ForcedGift { race: Some(_), .. } => {
                format!("leaves you {}, enough to outwait them", waiting(Race::of(&after, side), Voice::MOVER))
            }
            Reason::ForcedGift { .. } if gifts == 0 => "lets you finish without a gift".to_owned(),
            Reason::ForcedGift { .. } if gifts == i32::from(given) => {
                format!("gives early, when the gift is only {given}")
            }
            Reason::ForcedGift { .. } => format!("keeps your gifts down to {gifts} in all"),
            Reason::TheirGiftMissed { race: Some(_), .. } => {
                let so = gain.map_or_else(String::new, |gain| format!(", so {}", Voice::MOVER.forced(gain)));
                format!("leaves you {}{so}", waiting(Race::of(&after, side), Voice::MOVER))
            }
            Reason::TheirGiftMissed { .. } => format!("lets you wait{until}"),
            Reason::TooSoon { .. } => format!("keeps the game going{until}"),
            Reason::TooLate { turn: 1.., .. } => {
                format!("lets you end the game next turn holding {}", self.right.last_holding())
            }
            Reason::TooLate { .. } => format!("ends the game in time, with you holding {}", self.right.last_holding()),
        }
    }
}
