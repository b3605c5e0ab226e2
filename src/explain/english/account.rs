//! An ending, added up: what is held, and each transfer that changes it.

use super::Voice;
use super::words::{capitalised, score, sentences};
use crate::explain::fact::holding::{Stake, holding};
use crate::explain::perfect::{PerfectLine, Transfer};
use crate::rules::RuleSet;

/// How to think about any ending.
pub fn ending_hint(rules: RuleSet) -> &'static str {
    if rules.has_relays() {
        return "Banking does not change what you hold, so follow each pit to its stop, and ask what it leaves on their \
                side or lifts from it.";
    }
    "Banking does not change what you hold, so ask of each pit what it gives away, now or later, and what can be captured."
}

/// A clause: "you hold 26 and need 25, so you can spare 1".
pub fn stake(stake: Stake) -> String {
    let room = match stake.spare() {
        0 => "you can spare none".to_owned(),
        spare @ 1.. => format!("you can spare {spare}"),
        spare => format!("you must gain {}", -spare),
    };
    format!("you hold {} and need {}, so {room}", stake.holds, stake.needs)
}

/// From the holding before a line to the final score, a sentence for each transfer.
pub fn account(line: &PerfectLine, voice: Voice) -> String {
    let Voice { you, your, .. } = voice;
    let (start, side) = (line.first().before(), line.side());
    let (stored, home) = (start.store(side), start.seeds_at_home(side));
    let opening = format!("{you} hold {}: {stored} in {your} store and {home} in {your} pits.", holding(&start, side));
    let step = |transfer: Transfer| {
        let when = match transfer.turn {
            0 => "",
            1 => "in reply ",
            _ => "later ",
        };
        format!("{when}{}, so {you} hold {}.", change(transfer, voice), holding(&transfer.sowing.after(), side))
    };
    let other = if line.transfers().next().is_some() { " other" } else { "" };
    let closing = format!(
        "with best play no{other} seed changes sides, and {you} finish {}.",
        score(&start, line.end().lead(side))
    );
    let parts = [opening].into_iter().chain(line.transfers().map(step)).chain([closing]);
    sentences(parts.map(|part| capitalised(&part)))
}

fn change(transfer: Transfer, voice: Voice) -> String {
    let Voice { your, to_you, their, them, .. } = voice;
    let (sowing, seeds) = (transfer.sowing, transfer.seeds.abs());
    let (owner, other, receiver) =
        if transfer.turn.is_multiple_of(2) { (your, their, them) } else { (their, your, to_you) };
    let pit = format!("{owner} pit {}", sowing.pit());
    match sowing.capture() {
        None if !transfer.is_gift() => format!("{pit} relays through {other} side and takes {seeds}"),
        None => format!("{pit} hands {receiver} {seeds}"),
        Some(it) if i32::from(it.taken) == seeds && !transfer.is_gift() => {
            format!("{pit} takes {seeds} from {other} pit {}", it.landing.opposite())
        }
        Some(it) => format!("{pit} drops seeds all round the board and takes {} from {other} side", it.taken),
    }
}
