//! Hints and praise, each from a right pit set beside a wrong one.

use super::gift::waiting;
use super::tactics::{banking, capturing};
use super::words::{amount, capitalised, only};
use super::{Explanation, Voice, account};
use crate::explain::fact::holding::holding;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::fact::waiting::Race;
use crate::explain::perfect::{PerfectLine, Transfer};
use crate::explain::reason::{Contrast, Count, Edge, Fault, Opening, Reason, Standard};
use crate::rules::{Pit, Position, Sowing};

impl Fault {
    /// A hint that leaves only `right` of the two pits that it names.
    pub fn hint(&self, right: Pit) -> String {
        let wrong = self.turn.first().pit();
        format!(
            "Compare pits {} and {}, and rule out the one {} {}.",
            right.min(wrong),
            right.max(wrong),
            if self.is_brief_of_a_chain() { "whose chain" } else { "that" },
            self.in_brief()
        )
    }

    /// Whether [`Fault::in_brief`] tells what several sowings do, and so would be false of the first alone.
    fn is_brief_of_a_chain(&self) -> bool {
        match self.reason {
            Reason::ChainMissed { .. } | Reason::FallsShort { .. } | Reason::WrongOrder { .. } | Reason::NotQuiet => {
                false
            }
            Reason::Gift { .. } if self.turn.taken() == 0 => false,
            _ => self.turn.sowings().len() > 1,
        }
    }

    /// The subject of [`Fault::in_brief`].
    pub(super) fn subject(&self) -> String {
        match self.is_brief_of_a_chain() {
            true => Voice::MOVER.pit_or_chain(&self.turn),
            false => format!("pit {}", self.turn.first().pit()),
        }
    }

    /// What the wrong pit does, in a few words and without its subject.
    pub(super) fn in_brief(&self) -> String {
        let is_ending = self.count != Count::Stores;
        let (given, taken) = (self.turn.given(), self.turn.taken());
        match &self.reason {
            Reason::CaptureAllowed { threat, .. } if is_ending && taken > 0 => {
                let gift = if given > 0 { format!(" hands them {given} and") } else { String::new() };
                format!("takes {taken} but{gift} lets them take {}", threat.turn.taken())
            }
            Reason::CaptureAllowed { threat, .. } if taken > 0 => {
                format!("captures {} but lets them capture {}", self.turn.captured(), threat.turn.captured())
            }
            Reason::CaptureAllowed { threat, .. } if is_ending && given > 0 => {
                format!("hands them {given} and lets them take {} more", threat.turn.taken())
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
            Reason::ChainAllowed { reply, .. } if taken > 0 && 2 * reply.captured() > reply.banked() => {
                format!("captures {} but lets their chain end by {}", self.turn.captured(), capturing(reply, "your"))
            }
            Reason::ChainAllowed { reply, readied: Some(ready), .. } if taken > 0 => format!(
                "captures {} but {} their pit {ready} ready for a chain banking {}",
                self.turn.captured(),
                self.leaves_or_makes(*ready),
                reply.banked()
            ),
            Reason::ChainAllowed { reply, .. } if taken > 0 => {
                format!("captures {} but lets their chain bank {}", self.turn.captured(), reply.banked())
            }
            Reason::ChainAllowed { reply, readied: None, .. } if reply.taken() > 0 => {
                format!("lets their chain bank {}, {}", reply.banked(), capturing(reply, "your"))
            }
            Reason::ChainAllowed { reply, readied: Some(ready), .. } => {
                format!(
                    "{} their pit {ready} ready for a chain that banks {}{}",
                    self.leaves_or_makes(*ready),
                    reply.banked(),
                    if reply.taken() > 0 { format!(", capturing {}", reply.captured()) } else { String::new() }
                )
            }
            Reason::ChainAllowed { reply, .. } => format!("lets them bank {} with a chain", reply.banked()),
            Reason::ChainMissed { .. } => format!("ends your turn with {} banked", only(self.turn.first().banked())),
            Reason::FallsShort { .. } => "ends your turn short of the goal".to_owned(),
            Reason::WrongOrder { gets, .. } => format!("takes an extra move out of order and gets {}", only(*gets)),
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
            Reason::TrapMissed { .. } if taken > 0 && !is_ending => {
                format!("captures {} but leaves them a safer reply", self.turn.captured())
            }
            Reason::TrapMissed { .. } => "leaves them a safer reply".to_owned(),
            Reason::NextTurn { gets, .. } => {
                format!("leaves your next turn {} to bank", if *gets == 0 { amount(0) } else { only(*gets) })
            }
            Reason::RelayAllowed { reply, .. } => format!("lets them take {} by a relay", reply.gain()),
            Reason::RelayMissed { right, .. } => format!("passes up a relay that takes {right}"),
            Reason::NotQuiet => "is not a quiet move".to_owned(),
            Reason::TrapEscaped { .. } => "leaves them a way to escape".to_owned(),
            Reason::Gift { .. } if taken > 0 => format!("hands them {given} and takes back only {taken}"),
            Reason::Gift { .. } if self.turn.sowings().len() > 1 => {
                let (first, last) = (self.turn.first(), self.turn.last());
                let has_grown = last.seeds() > first.before().seeds(first.side(), last.pit());
                format!(
                    "{} pit {}, which then hands them {given}",
                    if has_grown { "grows" } else { "leads to" },
                    last.pit()
                )
            }
            Reason::Gift { .. } => format!("hands them {given} at once"),
            Reason::Feeding { .. } => "feeds them enough waiting moves to outwait you".to_owned(),
            Reason::ForcedGift { gift, is_piled: true, race: None, .. } => {
                let gives = if given > 0 { format!("gives {given} and ") } else { String::new() };
                format!("{gives}grows your pit {}, which later gives {}", gift.sowing.pit(), -gift.seeds)
            }
            Reason::ForcedGift { gift, .. } if given > 0 => {
                format!("hands them {given} now and {} more later", -gift.seeds)
            }
            Reason::ForcedGift { .. } => "soon leaves you nothing to sow but a gift".to_owned(),
            Reason::TheirGiftMissed { .. } => "fails to outwait them".to_owned(),
            Reason::TooSoon { ends_by_capture: true, .. } => "lets them end it first by a capture".to_owned(),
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
        match Contrast::of(self, right) {
            Some(contrast) => contrast.rival.hint(right.pit()),
            None if self.rights().len() == right.before().legal_pits().count() => "Any pit will do here.".to_owned(),
            None => "No short reason tells the pits apart here, so ask again for the pit.".to_owned(),
        }
    }

    /// Why `right` works, then how its line goes, then in full why its rival fails.
    pub fn praise(&self, right: &Sowing, line: String) -> Explanation {
        let Some(contrast) = Contrast::of(self, right) else {
            let summary = format!(
                "Pit {} is right, but there is no short reason: only a long calculation shows it.",
                right.pit()
            );
            return Explanation { idea: None, summary, detail: line };
        };
        contrast.explanation(contrast.praise(), &line)
    }

    /// The same for an ending that was played out. It may have gone another way than the simplest, and the praise must
    /// fit what the learner saw.
    pub fn praise_played(&self, played: &PerfectLine) -> Explanation {
        let (right, line) = (played.first(), account(played, Voice::MOVER));
        let Some(simplest) = Contrast::of(self, &right) else { return self.praise(&right, line) };
        match Contrast::of(&self.along(played), &right).filter(|own| own.edge >= simplest.edge) {
            Some(own) => own.explanation(own.praise(), &line),
            None => {
                let (wrong, fault) = (simplest.rival.subject(), simplest.rival.in_brief());
                simplest.explanation(format!("Pit {} is the right start, since {wrong} {fault}.", right.pit()), &line)
            }
        }
    }
}

impl Contrast {
    fn explanation(&self, summary: String, line: &str) -> Explanation {
        let rival = &self.rival;
        let why_not = format!("Why not pit {}? {}", rival.turn.first().pit(), rival.sentence(Voice::MOVER));
        Explanation { idea: Some(rival.idea()), summary, detail: format!("{line}\n{why_not}") }
    }

    /// Why the right pit works, in at most 30 words.
    fn praise(&self) -> String {
        let (turn, wrong) = (self.right.first_turn(), self.rival.turn.first().pit());
        // An ending has more to tell than the order of the sowings.
        let pits = if self.rival.count == Count::Stores { turn.pits() } else { Vec::new() };
        let right = match pits[..] {
            [first, next] => format!("pit {first}, then {next},"),
            _ => Voice::MOVER.pit_or_chain(&turn),
        };
        // The rival may be a good pit to sow later in the turn.
        let wrong = if pits.contains(&wrong) { format!("starting with pit {wrong}") } else { self.rival.subject() };
        let held = |position: Position| holding(&position, self.right.side());
        let (from, to) = (held(self.right.first().before()), held(self.right.position_after(0)));
        let merit = self.merit();
        let text = match (&self.rival.reason, self.needed_gain()) {
            (reason, _) if self.edge == Edge::Exchange => {
                let exchange = |turn: &Turn| {
                    let allowed = most(&turn.after(), Sowing::banked);
                    format!("banks {} and allows {}", amount(turn.banked()), amount(allowed))
                };
                let how = match reason {
                    Reason::CaptureAllowed { threat, .. } => format!(", losing your pit {}", threat.prey()),
                    Reason::ChainAllowed { readied: Some(ready), .. } => format!(", with their pit {ready} ready"),
                    _ => String::new(),
                };
                let (ours, its) = (exchange(&turn), exchange(&self.rival.turn));
                format!("{right} makes the best exchange: it {ours}, while {wrong} {its}{how}")
            }
            (Reason::CaptureMissed { .. } | Reason::RelayMissed { .. }, _)
                if self.rival.count != Count::Stores && from < to =>
            {
                format!("{right} {merit}, lifting what you hold from {from} to {to}")
            }
            (Reason::CaptureMissed { .. }, _) => format!("{right} {merit}, a chance that {wrong} throws away"),
            // With seeds to gain, safety alone is half the story.
            (Reason::CaptureAllowed { .. } | Reason::Gift { .. } | Reason::Feeding { .. }, Some(gain)) => {
                match (gain.sowing.taking().filter(|_| gain.turn == 0), self.lost_later()) {
                    // A capture that the rival makes too is not what tells them apart.
                    (Some(it), _) if self.rival.turn.taken() >= it.taken => {
                        format!("{right} takes {} and {merit}, while {wrong} {}", it.taken, self.rival.in_brief())
                    }
                    (Some(it), 0) => {
                        format!("{right} takes {} from their pit {}, and also {merit}", it.taken, it.landing.opposite())
                    }
                    (Some(it), lost) if turn.sowings().len() > 1 && most(&turn.after(), captured) == 0 => format!(
                        "{right} takes {} from their pit {} and leaves them no capture in reply, so you can afford the \
                         {lost} that you lose later",
                        it.taken,
                        it.landing.opposite()
                    ),
                    (Some(it), lost) => format!(
                        "{right} takes {} from their pit {} first, so you can afford the {lost} that you lose later",
                        it.taken,
                        it.landing.opposite()
                    ),
                    // The net figure has the gain in it already.
                    (None, _) if self.is_told_net() => {
                        format!("{right} {merit}, while {wrong} {}", self.rival.in_brief())
                    }
                    (None, _) if gain.turn == 0 => format!("{right} {merit}, and {}", Voice::MOVER.forced(gain)),
                    (None, _) => format!("{right} {merit}, and later {}", Voice::MOVER.forced(gain)),
                }
            }
            _ => format!("{right} {merit}, while {wrong} {}", self.rival.in_brief()),
        };
        format!("{}.", capitalised(&text))
    }

    /// What the right line gives or has taken from it after its first turn.
    fn lost_later(&self) -> i32 {
        self.right.transfers().filter(|it| it.turn > 0 && it.seeds < 0).map(|it| -it.seeds).sum()
    }

    /// Whether the right line of an ending allows a capture too, and that is not all that it loses.
    fn is_told_net(&self) -> bool {
        let allowed = i32::from(most(&self.right.first_turn().after(), captured));
        let is_capture = matches!(self.rival.reason, Reason::CaptureAllowed { .. });
        is_capture && self.rival.count != Count::Stores && allowed > 0 && self.lost_later() != allowed - 1
    }

    /// The first turn's gain, or else the biggest later one if the goal is out of reach without it.
    fn needed_gain(&self) -> Option<Transfer> {
        let needs = self.rival.stake()?.needs;
        let is_short = holding(&self.right.position_after(0), self.right.side()) < needs;
        let gains = self.right.transfers().filter(|it| it.seeds > 0 && (it.turn == 0 || is_short));
        gains.max_by_key(|it| (it.turn == 0, it.seeds))
    }

    /// What the right pit does that its rival does not, without its subject.
    fn merit(&self) -> String {
        let (turn, side) = (self.right.first_turn(), self.right.side());
        let (after, given) = (turn.after(), turn.given());
        let is_ending = self.rival.count != Count::Stores;
        let price = match turn.captured() {
            0 if is_ending && given > 0 && turn.taken() == 0 => format!("gives {given} but "),
            size @ 1.. if !is_ending => format!("captures {size} and "),
            _ => String::new(),
        };
        let gain = self.right.transfers().filter(|it| it.turn > 0 && it.seeds > 0).max_by_key(|it| it.seeds);
        let until = gain.map_or_else(String::new, |gain| format!(" until {}", Voice::MOVER.forced(gain)));
        let net_loss = -self.right.transfers().map(|it| it.seeds).sum::<i32>();
        let gifts: i32 = self.right.transfers().filter(|it| it.is_gift()).map(|it| (-it.seeds).max(0)).sum();
        let yet = if is_ending && self.lost_later() > 0 { " yet" } else { "" };
        match &self.rival.reason {
            Reason::CaptureAllowed { threat, opening, .. } => match (most(&after, captured), opening) {
                (0, Opening::Ignored) if turn.first().pit() == threat.prey() => {
                    format!("{price}moves its seeds to safety")
                }
                (0, Opening::Ignored) if is_ending => format!("{price}saves your pit {}", threat.prey()),
                (0, Opening::Ignored) => format!("saves your pit {} and allows no other capture", threat.prey()),
                (0, _) => format!("{price}leaves them nothing to capture{yet}"),
                _ if self.is_told_net() && net_loss > 0 => format!("costs you only {net_loss} in the end"),
                _ if self.is_told_net() => "costs you nothing in the end".to_owned(),
                (size, _) if is_ending && given == 0 => format!("lets them take only {}", size - 1),
                (size, _) if is_ending => format!("gives {given} but lets them take only {}", size - 1),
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
                banking(&turn, "their")
            }
            Reason::RelayAllowed { right: 0, .. } => format!("{price}leaves their relays nothing to take"),
            Reason::RelayAllowed { right, .. } => format!("{price}lets their relays take at most {right}"),
            Reason::RelayMissed { .. } => format!("relays through their side and takes {}", turn.gain()),
            Reason::TrapAllowed { .. } => "stays out of the trap".to_owned(),
            Reason::TrapMissed { prey: Some(prey), loss, .. } if is_ending => {
                format!("threatens their pit {prey}, which costs them {loss} whether they save it or not")
            }
            Reason::TrapMissed { loss, .. } if !price.is_empty() && !is_ending => {
                format!("{price}sets a trap that is sure to capture {loss} more")
            }
            Reason::TrapMissed { prey: Some(prey), loss, .. } => {
                format!("threatens their pit {prey}, and every reply lets you capture at least {loss}")
            }
            Reason::TrapMissed { .. } | Reason::NotQuiet | Reason::TrapEscaped { .. } => {
                "sets a trap that no reply escapes".to_owned()
            }
            Reason::NextTurn { .. } => {
                let next = self.right.turn(2).map_or(0, |next| next.banked());
                format!("lets you bank {next} next turn, even after their best reply")
            }
            Reason::Gift { .. } | Reason::Feeding { .. } if given == 0 => format!("hands them nothing{yet}"),
            Reason::Gift { .. } | Reason::Feeding { .. } => format!("hands them only {given}"),
            Reason::ForcedGift { race: Some(_), .. } => {
                format!("leaves you {}, enough to outwait them", waiting(Race::of(&after, side), Voice::MOVER))
            }
            Reason::ForcedGift { .. } if gifts == 0 => "lets you finish without a gift".to_owned(),
            Reason::ForcedGift { .. } if gifts == i32::from(given) => {
                format!("gives {given} now and never has to give again")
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
