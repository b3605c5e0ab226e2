//! The one sentence for each reason.

use super::Voice;
use super::relay::after_relays;
use super::words::{capitalised, count, only, place, seeds};
use crate::explain::fact::chain::Spoiling;
use crate::explain::fact::landing::Landing;
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::{Turn, least_given};
use crate::explain::fact::waiting::Race;
use crate::explain::perfect::Transfer;
use crate::explain::reason::{Aim, Count, Fault, Idea, Opening, Reason};
use crate::rules::{Capture, Pit, Place, Sowing};

/// "capturing 4 from your pit 2", for a turn that ends in a capture from a pit of `whose`.
pub(super) fn capturing(turn: &Turn, whose: &str) -> String {
    let from = |capture: Capture| format!(" from {whose} pit {}", capture.landing.opposite());
    format!("capturing {}{}", turn.captured(), turn.last().taking().map(from).unwrap_or_default())
}

impl Fault {
    /// What is wrong, in at most 30 words. It never names the right pit.
    pub fn sentence(&self, voice: Voice) -> String {
        let Voice { you, your, to_you, they, their, them } = voice;
        let (first, turn) = (self.turn.first(), voice.turn(&self.turn));
        let (pit, chain) = (voice.pit(first.pit()), voice.pit_or_chain(&self.turn));
        let text = match &self.reason {
            Reason::CaptureAllowed { threat, opening, right } => self.capture_allowed(threat, *opening, *right, voice),
            Reason::CaptureMissed { right } => self.capture_missed(right, voice),
            Reason::ChainAllowed { reply, right, .. } if reply.taken() > 0 => format!(
                "{turn} lets {their} chain bank {} and end by {}, where a better move allows {}",
                reply.banked(),
                capturing(reply, your),
                only(*right)
            ),
            Reason::ChainAllowed { reply, readied: Some(ready), .. } => format!(
                "{turn} makes {their} pit {ready} ready, so {they} sow {} and bank {}",
                voice.reply(reply),
                reply.banked()
            ),
            Reason::ChainAllowed { reply, right, .. } => format!(
                "{turn} lets {them} sow {} and bank {}, where a better move lets {them} bank {}",
                voice.reply(reply),
                reply.banked(),
                only(*right)
            ),
            Reason::ChainMissed { right } => format!(
                "{pit} ends {your} turn with {} banked, where a turn that starts with an extra move banks {right}",
                only(first.banked())
            ),
            Reason::FallsShort { aim, gets, right } => self.falls_short(*aim, *gets, *right),
            Reason::WrongOrder { aim, spoiling, gets, right } => {
                format!("{pit} earns an extra move, but {}", wrong_order(*aim, *spoiling, *gets, *right, voice))
            }
            Reason::PoorExchange { reply, right: (banks, allows) } => format!(
                "{turn} banks {} but lets {them} bank {reply} in reply, where a better move banks {banks} and allows {}",
                self.turn.banked(),
                if allows < reply { only(*allows) } else { allows.to_string() }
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
                    _ => {
                        format!("{turn} lets {them} set a trap with {reply}, and {you} cannot stop a capture of {loss}")
                    }
                }
            }
            Reason::TrapMissed { prey, loss } => match (prey, self.count) {
                (Some(prey), Count::Holdings(_)) => format!(
                    "{pit} misses the chance to threaten {their} pit {prey}, which would cost {them} {loss} whether \
                     {they} saved it or not"
                ),
                (Some(prey), _) => format!(
                    "{pit} misses a trap: a better move threatens {their} pit {prey}, and no reply stops a capture of {loss}"
                ),
                (None, _) => {
                    format!("{pit} misses a trap: after a better move, every reply allows a capture of {loss}")
                }
            },
            Reason::NextTurn { gets, right } => format!(
                "after {their} best reply, {pit} leaves {to_you} {} to bank, where a better move prepares {}",
                if *gets == 0 { "nothing".to_owned() } else { only(*gets) },
                match right.last().taking() {
                    Some(it) if it.banked() > *gets =>
                        format!("a capture of {} from {their} pit {}", it.banked(), it.landing.opposite()),
                    _ => format!("a chain that banks {}", right.banked()),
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
                "{chain} feeds {them}, lifting {their} waiting moves from {from} to {to}, so {}",
                voice.forced(*gift)
            ),
            Reason::ForcedGift { race, gift } => self.forced_gift(*race, *gift, voice),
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
            Reason::TooSoon { turn: when, holds, gain } => {
                let ends = match when {
                    0 => format!("{chain} ends the game"),
                    1 => format!("{pit} lets {them} end the game"),
                    _ => format!("{pit} lets the game end next turn"),
                };
                format!("{ends} while {you} hold only {holds}, before {}", voice.forced(*gain))
            }
            Reason::TooLate { turn: when, holds, loss } => format!(
                "{you} could end the game {} turn holding {holds}, but {pit} lets it go on, and {}",
                if *when == 0 { "this" } else { "next" },
                voice.forced(*loss)
            ),
        };
        format!("{}.", capitalised(&text))
    }

    fn capture_allowed(&self, threat: &Threat, opening: Opening, right: Option<u8>, voice: Voice) -> String {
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
            (_, Some(right)) => format!(
                "{turn} lets {them} {prize} from {your} pit {prey}, where the right pit would hold that to {}",
                right - u8::from(is_ending)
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

    fn trap_escaped(&self, threat: Option<&Threat>, escape: &Turn, left: u8, right: u8) -> String {
        let (pit, reply) = (self.turn.first().pit(), Voice::MOVER.reply(escape));
        let left = if left == 0 { "no capture".to_owned() } else { format!("only {left}") };
        let Some(threat) = threat else {
            return format!(
                "pit {pit} makes no threat and leaves them a safe move: they sow {reply}, leaving you {left}"
            );
        };
        let (prey, size, attacker) = (threat.prey(), threat.turn.captured(), threat.turn.last().pit());
        let threatens = format!("pit {pit} threatens their pit {prey}");
        let reply = if escape.sowings().len() > 2 { "their chain".to_owned() } else { reply };
        match threat.defence_by(escape) {
            _ if size < right => {
                format!(
                    "{threatens} with a capture of only {size}, not the {right} you need, and they are not forced to allow more"
                )
            }
            Some(Defence::Emptied(_)) => format!("{threatens}, but they simply sow it away, which leaves you {left}"),
            Some(Defence::Filled(landing)) => {
                format!(
                    "{threatens}, but {reply} drops a seed in your pit {landing}, where you had to land, leaving {left}"
                )
            }
            Some(Defence::Recounted { pit: spoiled, .. }) if spoiled != attacker => {
                format!(
                    "{threatens} by a chain, but after {reply} your pit {spoiled} is no longer ready, leaving {left}"
                )
            }
            Some(Defence::Recounted { .. }) => {
                format!(
                    "{threatens}, but {reply} adds to your attacker, pit {attacker}, so it overshoots, leaving {left}"
                )
            }
            Some(Defence::Captured(lost)) => {
                format!("{threatens}, but {reply} captures your pit {lost} first, leaving {left}")
            }
            None => format!("{threatens}, but {reply} leaves you {left}"),
        }
    }

    fn capture_missed(&self, right: &Threat, voice: Voice) -> String {
        let Voice { you, your, their, .. } = voice;
        let (pit, prey, landing) = (voice.pit(self.turn.first().pit()), right.prey(), right.landing);
        let prize = match self.count {
            Count::Stores => format!("a capture of {} from {their} pit {prey}", right.turn.captured()),
            Count::Holdings(_) => format!("taking {} from {their} pit {prey}", right.turn.taken()),
        };
        let after = match right.turn.sowings().len() - 1 {
            0 => "at once".to_owned(),
            extra => format!("after {}", count(extra as i64, "extra move")),
        };
        format!("{pit} passes up {prize}: {you} could land in {your} pit {landing}, opposite it, {after}")
    }

    fn falls_short(&self, aim: Aim, gets: u8, right: u8) -> String {
        let sowing = self.turn.first();
        let ends =
            format!("pit {} ends in {}", sowing.pit(), place(sowing.last(), sowing.side())) + &after_relays(&sowing);
        let over = if sowing.after().is_over() { "the game" } else { "your turn" };
        match (aim, Landing::of(&sowing)) {
            (Aim::Bank, Landing::Store) => {
                format!("{ends} and empties your side, with {} of the {right} banked", only(gets))
            }
            (Aim::Bank, Landing::Captures(it)) => {
                format!(
                    "{ends} and captures {}, but then {over} is over with {} of the {right} banked",
                    it.banked(),
                    only(gets)
                )
            }
            (Aim::Bank, _) => {
                format!("{ends}, not in your store, so {over} is over with {} of the {right} banked", only(gets))
            }
            (_, Landing::Store) => format!("{ends} and empties your side, so the game is over with nothing captured"),
            (Aim::LapCapture, Landing::Captures(it)) if gets == 0 && it.taken > 0 => {
                format!("{ends} and captures {}, but it does not go round the board", it.banked())
            }
            (_, Landing::Captures(it)) if it.taken == 0 => {
                format!(
                    "{ends}, but their pit {} opposite is empty, so only that seed is banked",
                    it.landing.opposite()
                )
            }
            (_, Landing::Captures(_)) => format!("{ends} and captures only {gets}, where {right} can be had"),
            (_, Landing::Occupied(_)) => format!("{ends}, which is not empty, so {over} is over with nothing captured"),
            (_, Landing::NothingOpposite(pit)) => {
                format!(
                    "{ends}, but their pit {} opposite is empty, so {over} is over with nothing captured",
                    pit.opposite()
                )
            }
            (_, Landing::Across(_)) => {
                format!("{ends}, where you cannot capture, so {over} is over with nothing captured")
            }
        }
    }

    fn gift(&self, right: u8, later: Option<Transfer>, voice: Voice) -> String {
        let Voice { you, them, .. } = voice;
        let (turn, given) = (voice.turn(&self.turn), self.turn.given());
        let gives = match self.turn.first() {
            first if first.is_extra_move() && least_given(&first) == given => {
                format!(
                    "after {}'s extra move {you} can only end the turn by handing {them} {given}",
                    voice.pit(first.pit())
                )
            }
            _ => format!("{turn} hands {them} {given}"),
        };
        match (self.stake().map(|stake| (stake.holds, stake.spare())), later) {
            _ if self.turn.taken() > 0 => format!(
                "{turn} takes {}, but hands {them} {given} on the way, where a better move hands {them} {}",
                self.turn.taken(),
                only(right)
            ),
            (Some((holds, spare)), _) if (i32::from(right)..i32::from(given)).contains(&spare) => {
                format!("{you} hold {holds} and can spare {}, but {gives}", only(spare))
            }
            (Some((_, spare)), Some(later)) if spare >= i32::from(given) => format!(
                "{} hands {them} {given}, and later {} more, but {you} can spare only {spare}",
                voice.pit_or_chain(&self.turn),
                if later.is_gift() { voice.forced(later) } else { format!("{you} lose {}", -later.seeds) }
            ),
            (Some((holds, spare @ ..0)), _) if right == 0 => {
                format!("{you} hold {holds} and must gain {}, but {gives} instead", -spare)
            }
            _ => format!("{turn} hands {them} {}, where a better move hands {them} {}", seeds(given), only(right)),
        }
    }

    fn forced_gift(&self, race: Option<Race>, gift: Transfer, voice: Voice) -> String {
        let Voice { you, your, to_you, them, .. } = voice;
        let (pit, seeds) = (voice.pit_or_chain(&self.turn), -gift.seeds);
        let (opened, size) = (gift.sowing.pit(), gift.sowing.seeds());
        let spare = self.stake().map(|stake| stake.spare()).filter(|spare| (0..seeds).contains(spare));
        let spare = spare.map_or_else(String::new, |spare| format!("; {you} can spare {}", only(spare)));
        match (race, self.grown(opened)) {
            _ if self.turn.given() > 0 => format!(
                "{pit} hands {them} {}, and when {your} waiting moves run out {}: {} in all",
                self.turn.given(),
                voice.forced(gift),
                i32::from(self.turn.given()) + seeds
            ),
            (Some(race), _) => {
                format!("{pit} leaves {to_you} {}, so {}{spare}", waiting(race, voice), voice.forced(gift))
            }
            (_, (from, to)) if from < to && to == size => format!(
                "{pit} grows {your} pit {opened} to {size}, and when {your} waiting moves run out it must hand {them} \
                 {seeds}{spare}"
            ),
            (_, (from, _)) if from < size => format!(
                "after {pit}, waiting grows {your} pit {opened} to {size} before {you} must open it and hand {them} \
                 {seeds}{spare}"
            ),
            _ => format!("after {pit} {your} waiting moves run out first, so {}{spare}", voice.forced(gift)),
        }
    }
}

/// "2 waiting moves to their 5".
pub(super) fn waiting(race: Race, voice: Voice) -> String {
    format!("{} to {} {}", count(race.yours, "waiting move"), voice.their, race.theirs)
}

/// What follows "Pit 4 earns an extra move, but".
fn wrong_order(aim: Aim, spoiling: Option<Spoiling>, gets: u8, right: u8, voice: Voice) -> String {
    let your = voice.your;
    let job = |planned: Sowing| match (planned.capture(), planned.last()) {
        (Some(it), _) if it.taken == 0 => "for an empty capture".to_owned(),
        (Some(it), _) => format!("to capture {}", it.banked()),
        (None, Place::Store(_)) => format!("to end in {your} store"),
        (None, Place::Pit(..)) => "to finish the turn".to_owned(),
    };
    let result = match (aim, gets) {
        (Aim::Bank, _) => format!("{} bank only {gets} of {right}", voice.you),
        (_, 0) => "the capture is lost".to_owned(),
        _ => format!("{} capture only {gets} of {right}", voice.you),
    };
    let named = |pit: Pit| voice.pit(pit);
    match spoiling {
        Some(Spoiling::FillsLanding(pit)) => {
            format!("drops a seed in {}, which had to stay empty for the capture to land in", named(pit))
        }
        Some(Spoiling::Overfills { planned, .. }) if planned.last() == Place::Store(planned.side()) => {
            format!("drops a seed in pit {}, so that is no longer ready, and {result}", planned.pit())
        }
        Some(Spoiling::Overfills { planned, to }) => {
            format!(
                "lifts pit {} to {to}, past the {} it needs {}, so {result}",
                planned.pit(),
                planned.seeds(),
                job(planned)
            )
        }
        Some(Spoiling::TooEarly { planned }) => {
            format!("it is needed later, once it has grown to {}, {}", planned.seeds(), job(planned))
        }
        Some(Spoiling::Crowds { planned }) => format!(
            "adds to pit {}, so after the other extra moves it no longer holds the {} needed {}",
            planned.pit(),
            planned.seeds(),
            job(planned)
        ),
        None => format!("whatever follows it, {result}"),
    }
}
