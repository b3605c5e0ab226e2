//! The sentences for a turn that misses a goal of seeds to bank or to capture.

use super::Voice;
use super::relay::after_relays;
use super::words::{only, place};
use crate::explain::fact::chain::Spoiling;
use crate::explain::fact::landing::{Landing, goes_round};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::Turn;
use crate::explain::reason::{Aim, Fault};
use crate::rules::{Pit, Place, Sowing};

impl Fault {
    pub(super) fn falls_short(&self, aim: Aim, gets: u8, right: u8, needs_extra_move: bool) -> String {
        let sowing = self.turn.first();
        let ends =
            format!("pit {} ends in {}", sowing.pit(), place(sowing.last(), sowing.side())) + &after_relays(&sowing);
        let over = if sowing.after().is_over() { "the game" } else { "your turn" };
        let so = match needs_extra_move {
            true => "so it captures nothing: the capture has to be prepared by extra moves".to_owned(),
            false => format!("so {over} is over with nothing captured"),
        };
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
            (_, Landing::Captures(_)) if needs_extra_move => {
                format!("{ends} and captures only {gets}: the capture of {right} has to be prepared by extra moves")
            }
            (_, Landing::Captures(_)) => {
                format!("{ends}, which faces too few seeds, so it captures only {gets} of the {right}")
            }
            (Aim::LapCapture, _) if !goes_round(&sowing) && needs_extra_move => {
                format!("{ends} and does not go round the board: the lap has to be prepared by extra moves")
            }
            (Aim::LapCapture, _) if !goes_round(&sowing) => {
                let last = place(sowing.last(), sowing.side());
                format!(
                    "pit {} has too few seeds to go right round the board, and gets no further than {last}",
                    sowing.pit()
                )
            }
            (_, Landing::Occupied(_)) => format!("{ends}, which is not empty, {so}"),
            (_, Landing::NothingOpposite(pit)) => {
                format!("{ends}, but their pit {} opposite is empty, {so}", pit.opposite())
            }
            (_, Landing::Across(_)) => format!("{ends}, across the board, {so}"),
        }
    }

    pub(super) fn trap_escaped(&self, threat: Option<&Threat>, escape: &Turn, left: u8, right: u8) -> String {
        let (pit, reply) = (self.turn.first().pit(), Voice::MOVER.reply(escape));
        let left = if left == 0 { "no capture".to_owned() } else { format!("a capture of only {left}") };
        let Some(threat) = threat else {
            return format!("pit {pit} threatens nothing, so they are free to sow {reply}, which leaves you {left}");
        };
        let (prey, size, attacker) = (threat.prey(), threat.turn.captured(), threat.turn.last().pit());
        let threatens = format!("pit {pit} threatens their pit {prey}");
        let reply = if escape.sowings().len() > 2 { "their chain".to_owned() } else { reply };
        match threat.defence_by(escape) {
            _ if size < right => {
                format!("{threatens}, but that would capture only {size} of the {right} you need")
            }
            Some(Defence::Emptied(_)) if escape.sowings().len() > 1 => format!(
                "{threatens}, but they sow it away in a chain that starts with their pit {}, leaving you {left}",
                escape.first().pit()
            ),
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
}

/// What follows "Pit 4 earns an extra move, but".
pub(super) fn wrong_order(
    aim: Aim,
    spoiling: Option<Spoiling>,
    landing: Option<Pit>,
    (gets, right): (u8, u8),
    voice: Voice,
) -> String {
    let your = voice.your;
    let job = |planned: Sowing| match (planned.capture(), planned.last()) {
        (Some(it), _) if it.taken == 0 => "for an empty capture".to_owned(),
        (Some(it), _) => format!("to capture {}", it.banked()),
        (None, Place::Store(_)) => format!("to end in {your} store"),
        (None, Place::Pit(..)) => "to finish the turn".to_owned(),
    };
    let result = match (aim, gets) {
        (Aim::Bank, _) => format!("{} can bank only {gets} of {right}", voice.you),
        (_, 0) => "the capture is lost".to_owned(),
        _ => format!("{} can capture only {gets} of {right}", voice.you),
    };
    let named = |pit: Pit| voice.pit(pit);
    match spoiling {
        Some(Spoiling::FillsLanding(pit)) => {
            format!("sows into {}, which had to stay empty for the capture to land in", named(pit))
        }
        Some(Spoiling::Overfills { planned, .. }) if Some(planned.pit()) == landing && planned.is_extra_move() => {
            format!("overfills your landing pit, pit {}, so no extra move can empty it for a capture", planned.pit())
        }
        Some(Spoiling::Crowds { planned }) if Some(planned.pit()) == landing && planned.is_extra_move() => format!(
            "adds to pit {}, where the capture must land, so that cannot be empty when the attacker is ready",
            planned.pit()
        ),
        Some(Spoiling::Overfills { planned, to }) if planned.is_extra_move() && aim != Aim::Bank && gets == 0 => {
            format!(
                "lifts pit {} to {to}, too many to end in {your} store, and the capture needs that extra move too",
                planned.pit()
            )
        }
        Some(Spoiling::Overfills { planned, to }) if planned.last() == Place::Store(planned.side()) => {
            format!("lifts pit {} to {to}, too many to end in {your} store, so {result}", planned.pit())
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
            "adds to pit {}, which the other extra moves then push past the {} it needs {}",
            planned.pit(),
            planned.seeds(),
            job(planned)
        ),
        None => format!("whatever follows it, {result}"),
    }
}
