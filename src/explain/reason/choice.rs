//! The choice of the idea that best tells a wrong pit from the right ones.

use std::cmp::Reverse;

use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding, Test};
use crate::explain::fact::holding::holding;
use crate::explain::fact::turn::{captured, most_from};
use crate::explain::idea::*;
use crate::rules::{Position, Side};

/// Of two that weigh the same, the earlier is the easier to see, or the more exact name for the same thing.
type Tests = &'static [(Idea, Test)];

const IN_AN_ENDING: Tests = &[
    (Idea::TooLate, too_late::find),
    (Idea::HoardTarget, hoard_target::captured),
    (Idea::Escape, escape::find),
    (Idea::Feeding, feeding::for_a_capture),
    (Idea::CaptureAllowed, capture_allowed::find),
    (Idea::Gift, gift::find),
    (Idea::Capture, capture::find),
    (Idea::Feeding, feeding::for_waiting),
    (Idea::TooSoon, too_soon::find),
    (Idea::HoardTarget, hoard_target::trapped),
    (Idea::TrapAllowed, trap_allowed::find),
    (Idea::HoardTarget, hoard_target::spared),
    (Idea::Trap, trap::find),
    (Idea::ForcedGift, forced_gift::find),
    (Idea::TheirForcedGift, their_forced_gift::find),
];

/// Where nothing that is forced tells the pits apart, a threat or the shape of the board still may.
const LATER_IN_AN_ENDING: Tests =
    &[(Idea::Overflow, overflow::find), (Idea::Trap, trap::paid_for), (Idea::ShortPits, short_pits::find)];

const TOO_EARLY: Tests = &[(Idea::Gift, gift::too_early)];

const WITHIN_A_TURN_EACH: Tests = &[
    (Idea::Escape, escape::find),
    (Idea::CaptureAllowed, capture_allowed::find),
    (Idea::Lap, lap::find),
    (Idea::PreparedCapture, prepared_capture::find),
    (Idea::Capture, capture::find),
    (Idea::ChainAllowed, chain_allowed::find),
    (Idea::Chain, chain::find),
    (Idea::ChainOrder, chain_order::find),
];
const TRAPS: Tests = &[(Idea::TrapAllowed, trap_allowed::find), (Idea::Trap, trap::find)];
const BIG_PITS: Tests = &[
    (Idea::KeepBigPit, keep_big_pit::find),
    (Idea::ForceOpen, force_open::find),
    (Idea::OpenBigPit, open_big_pit::find),
];
const SHAPE: Tests =
    &[(Idea::Overflow, overflow::find), (Idea::Starving, starving::find), (Idea::ShortPits, short_pits::find)];
const LATER_SHAPE: Tests = &[(Idea::Overflow, overflow::by_the_reply), (Idea::KeepBigPit, keep_big_pit::lost_later)];
const THEIR_SHAPE: Tests = &[(Idea::Starving, starving::by_the_gift), (Idea::Starving, starving::by_the_count)];
const WITHIN_THREE_TURNS: Tests =
    &[(Idea::Trap, trap::paid_for), (Idea::NextTurn, next_turn::find), (Idea::CountTheReply, count_the_reply::find)];

/// A list of tests, the share of the cost that a finding must account for (one in so many), and its least weight.
type Round = (Tests, i32, i32);

/// Tried in order. What is easiest to see comes first, but a small tactic gives way to an idea that explains more.
const BEFORE_THE_ENDING: &[Round] = &[
    (WITHIN_A_TURN_EACH, 2, 2),
    (TRAPS, 2, 3),
    (WITHIN_A_TURN_EACH, 3, 4),
    (&[(Idea::Overflow, overflow::find)], 1, 2),
    (BIG_PITS, 2, 2),
    (SHAPE, 2, 2),
    (WITHIN_A_TURN_EACH, 3, 3),
    (TRAPS, 3, 3),
    (SHAPE, 3, 2),
    (BIG_PITS, 3, 2),
];
/// What is tried only if no missed or allowed extra move will do.
const AS_A_LAST_RESORT: &[Round] =
    &[(LATER_SHAPE, 3, 2), (THEIR_SHAPE, 3, 2), (TRAPS, 1, 2), (WITHIN_THREE_TURNS, 3, 2)];

/// The same under avalanche, which has relays in place of captures and traps.
const IN_AN_ENDING_OF_RELAYS: Tests = &[
    (Idea::TooLate, too_late::find),
    (Idea::Gift, gift::find),
    (Idea::Relay, relay::find),
    (Idea::RelayAllowed, relay_allowed::find),
    (Idea::TooSoon, too_soon::find),
    (Idea::ForcedGift, forced_gift::find),
    (Idea::TheirForcedGift, their_forced_gift::find),
];
const RELAY_CHAINS: Tests = &[(Idea::RelayChain, relay_chain::find), (Idea::ChainAllowed, chain_allowed::find)];
const BEFORE_AN_ENDING_OF_RELAYS: &[Round] = &[
    (RELAY_CHAINS, 3, 2),
    (&[(Idea::CountTheReply, count_the_reply::find)], 3, 2),
    (&[(Idea::Gift, gift::find)], 3, 2),
];

const EXTRA_MOVES: Tests =
    &[(Idea::Chain, chain::find), (Idea::ChainOrder, chain_order::find), (Idea::ChainAllowed, chain_allowed::find)];

/// The weightiest finding, if any accounts for a fair share of the cost.
pub fn choose(case: &Case) -> Option<(Idea, Finding)> {
    let share = |one_in: i32| (case.cost + one_in - 1) / one_in;
    let has_relays = case.start().rules().has_relays();
    let (idea, finding) = if case.is_ending() {
        let rounds: &[Tests] = if has_relays {
            &[IN_AN_ENDING_OF_RELAYS, TOO_EARLY]
        } else {
            &[IN_AN_ENDING, TOO_EARLY, LATER_IN_AN_ENDING]
        };
        rounds.iter().find_map(|tests| weightiest(case, tests, share(3)))
    } else {
        let (rounds, extra_moves, last_rounds) = match has_relays {
            true => (BEFORE_AN_ENDING_OF_RELAYS, RELAY_CHAINS, &[][..]),
            false => (BEFORE_THE_ENDING, EXTRA_MOVES, AS_A_LAST_RESORT),
        };
        let first_of = |rounds: &[Round]| {
            rounds.iter().find_map(|&(tests, one_in, least)| weightiest(case, tests, share(one_in).max(least)))
        };
        // An extra move is worth more than the one seed that it banks, so it will do if the harm is there to see.
        let small = || is_behind(case).then(|| weightiest(case, extra_moves, share(3)))?;
        first_of(rounds).or_else(small).or_else(|| first_of(last_rounds))
    }?;
    Some((idea, completed(case, finding)))
}

fn weightiest(case: &Case, tests: Tests, least: i32) -> Option<(Idea, Finding)> {
    let findings = tests.iter().filter_map(|&(idea, test)| Some((idea, test(case).filter(|it| it.weight >= least)?)));
    // In an ending, to account for all of the cost is enough.
    findings.min_by_key(|(_, it)| Reverse(if case.is_ending() { it.weight.min(case.cost) } else { it.weight }))
}

/// Whether the wrong line is behind every right one, in the stores or in the holding, after two turns or three.
fn is_behind(case: &Case) -> bool {
    let measures: [fn(&Position, Side) -> i32; 2] = [Position::lead, |it, side| holding(it, side).into()];
    let is_behind_after =
        |turn| measures.iter().any(|measure| case.gap(|it| measure(&it.line.position_after(turn), case.side())) > 0);
    is_behind_after(1) || is_behind_after(2)
}

/// Adds a capture that a learner would see on the board, and would be misled not to hear of.
fn completed(case: &Case, mut finding: Finding) -> Finding {
    let is_own_gain =
        |event: &Event| event.turn() == 0 && matches!(event.what, What::Captures { .. } | What::Banks { .. });
    let first = finding.merit[0].event.first();
    let Some(right) = case.rights.iter().find(|right| right.first() == first) else { return finding };
    if finding.fault.iter().any(|clause| is_own_gain(&clause.event)) {
        return finding;
    }
    let is_missed = most_from(&case.wrong.first(), captured) == 0 && case.all(|right| right.turn.captured() > 0);
    let is_its_own = !case.all(|right| right.turn.captured() >= case.wrong.turn.captured());
    if let Some(capture) = Event::captures(case.wrong.own()).filter(|_| is_its_own) {
        finding.fault.insert(0, capture.aside(&["makes a capture, but", "captures, but"]));
    } else if let Some(capture) = Event::captures(right.own()).filter(|_| is_missed) {
        let is_a_count =
            matches!(finding.fault[0].event.what, What::Shape { .. } | What::HandsOver { .. } | What::Waits { .. });
        if is_a_count && !case.is_ending() && finding.fault.get(1).is_some_and(|fate| fate.event.turn() > 1) {
            // The fate of a hoard is not put down to a small count while a capture goes unmentioned.
            finding.fault[0] = capture.point(&["misses the capture of {prey}", "misses a capture"]);
        } else {
            // A sentence has room for one idea, so this waits for those who ask why.
            finding.sequel.push(capture.detail(&["{your} turn also passes up a capture of {size} from {prey}"]));
        }
    }
    if let Some(capture) = Event::captures(right.own()).filter(|_| right.turn.captured() > case.wrong.turn.captured()) {
        finding.merit.insert(0, capture.aside(&["makes a capture of {size} and", "captures and", ""]));
    } else if let Some(gain) = later_gain(case, right, &finding) {
        finding.merit.push(match gain.what {
            What::Spills { .. } => gain.aside(&[", and with best play {they} later open {sown}", ""]),
            _ => gain.aside(&[", and with best play {you} later win {prey}", ""]),
        });
    }
    finding
}

/// Where a right line of an ending goes on to gain seeds, safety alone is half the story.
fn later_gain(case: &Case, right: &Account, finding: &Finding) -> Option<Event> {
    let is_of_one_turn = finding.merit.iter().all(|clause| clause.event.turn() == 0 && clause.event.what != What::Ends);
    let gain =
        right.later().filter(|it| it.seeds > 0 && case.is_ending() && is_of_one_turn).max_by_key(|it| it.seeds)?;
    right.event(gain)
}
