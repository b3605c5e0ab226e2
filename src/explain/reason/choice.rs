//! The choice of the idea that best tells a wrong pit from the right ones.

use std::cmp::Reverse;

use super::asides;
use super::views::told_capture;
use crate::explain::case::{Case, Finding, Test};
use crate::explain::fact::holding::holding;
use crate::explain::idea::*;
use crate::rules::{Position, Side};

/// Of two that weigh the same, the earlier is the easier to see, or the more exact name for the same thing.
type Tests = &'static [(Idea, Test)];

const IN_AN_ENDING: Tests = &[
    (Idea::TooLate, too_late::find),
    (Idea::Gift, gift::beyond_the_spare),
    (Idea::HoardTarget, hoard_target::captured),
    (Idea::Escape, escape::find),
    (Idea::Feeding, feeding::for_a_capture),
    (Idea::CaptureAllowed, capture_allowed::find),
    (Idea::Gift, gift::find),
    (Idea::PreparedCapture, prepared_capture::find),
    (Idea::Capture, capture::find),
    (Idea::Feeding, feeding::for_waiting),
    (Idea::TooSoon, too_soon::find),
    (Idea::ForcedGift, forced_gift::by_waiting),
    (Idea::ForcedGift, forced_gift::piled_up),
    (Idea::Overflow, overflow::past_ready),
    (Idea::HoardTarget, hoard_target::trapped),
    (Idea::TrapAllowed, trap_allowed::find),
    (Idea::Overflow, overflow::grown),
    (Idea::HoardTarget, hoard_target::spared),
    (Idea::Trap, trap::find),
    (Idea::TheirForcedGift, their_forced_gift::find),
];

/// Where nothing that is forced tells the pits apart, a threat or the shape of the board still may.
const LATER_IN_AN_ENDING: Tests = &[
    (Idea::Overflow, overflow::find),
    (Idea::ForcedGift, forced_gift::outwaited),
    (Idea::Trap, trap::paid_for),
    (Idea::TheirForcedGift, race::for_their_pit),
    (Idea::CaptureAllowed, capture_allowed::in_return),
    (Idea::ForcedGift, race::for_own_pit),
];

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
const OVERFLOW: Tests = &[(Idea::Overflow, overflow::find)];
const THREATS: Tests = &[(Idea::Trap, trap::paid_for)];
const PAST_READY: Tests = &[(Idea::Overflow, overflow::past_ready)];
const RUNNING_OUT: Tests = &[(Idea::Starving, starving::running_out)];
const SWOLLEN: Tests = &[(Idea::Gift, gift::swollen)];
const DECISIVE_TACTICS: Tests = &[
    (Idea::Capture, capture::at_a_price),
    (Idea::CaptureAllowed, capture_allowed::decisive),
    (Idea::ChainAllowed, chain_allowed::extra_move),
];
const ONLY_GOOD_REPLIES: Tests =
    &[(Idea::CaptureAllowed, capture_allowed::decisive), (Idea::ChainAllowed, chain_allowed::extra_move)];
const NEXT_TURN: Tests = &[(Idea::NextTurn, next_turn::exchange), (Idea::NextTurn, next_turn::sown_too_soon)];
const LAST_SHORT_PIT: Tests = &[(Idea::ShortPits, short_pits::captured)];
const RACES: Tests = &[(Idea::ForcedGift, race::for_own_pit), (Idea::TheirForcedGift, race::for_their_pit)];
const TIPPED: Tests = &[(Idea::Overflow, overflow::by_the_reply)];
const SMALL_MOVES: Tests = &[(Idea::Starving, starving::lasting), (Idea::ShortPits, short_pits::lasting)];
const GROWING_GIFTS: Tests = &[(Idea::Overflow, overflow::before_the_extra_move), (Idea::Overflow, overflow::grown)];

/// A list of tests, the share of the cost that a finding must account for, and its least weight.
type Round = (Tests, Share, i32);

/// One part in so many.
type Share = i32;
const ALL: Share = 1;
const HALF: Share = 2;
const A_THIRD: Share = 3;

/// Tried in order. What is easiest to see comes first, but a small tactic gives way to an idea that explains more.
const BEFORE_THE_ENDING: &[Round] = &[
    (WITHIN_A_TURN_EACH, HALF, 2),
    (&[(Idea::CaptureAllowed, capture_allowed::in_return)], HALF, 5),
    (RUNNING_OUT, ALL, 5),
    (PAST_READY, ALL, 2),
    (TRAPS, HALF, 3),
    (WITHIN_A_TURN_EACH, A_THIRD, 4),
    (DECISIVE_TACTICS, HALF, 4),
    (&[(Idea::Capture, capture::at_a_price)], ALL, 3),
    (THREATS, ALL, 4),
    (NEXT_TURN, ALL, 5),
    (OVERFLOW, ALL, 2),
    (PAST_READY, HALF, 2),
    (BIG_PITS, HALF, 2),
    (&[(Idea::CountTheReply, count_the_reply::without_captures)], HALF, 4),
    (OVERFLOW, HALF, 2),
    (THREATS, HALF, 4),
    (&[(Idea::Starving, starving::outright)], HALF, 2),
    (NEXT_TURN, HALF, 3),
    (LAST_SHORT_PIT, ALL, 1),
    (RACES, HALF, 2),
    (TIPPED, HALF, 2),
    (ONLY_GOOD_REPLIES, HALF, 1),
    (GROWING_GIFTS, HALF, 2),
    (&[(Idea::Capture, capture::at_a_price)], ALL, 2),
    (SMALL_MOVES, HALF, 2),
    (TRAPS, A_THIRD, 3),
    (OVERFLOW, A_THIRD, 2),
    (BIG_PITS, A_THIRD, 2),
];
/// What goes before a capture that is small beside the cost. The first also goes before one that is smaller than both
/// the cost and the turn's own gift.
const BEFORE_A_SLIGHT_CAPTURE: &[Round] =
    &[(BIG_PITS, HALF, 2), (RUNNING_OUT, ALL, 5), (OVERFLOW, HALF, 2), (SMALL_MOVES, HALF, 2)];
/// What is tried only if no missed or allowed extra move will do.
const AS_A_LAST_RESORT: &[Round] = &[
    (RUNNING_OUT, A_THIRD, 2),
    (&[(Idea::Starving, starving::by_the_gift)], HALF, 2),
    (TRAPS, ALL, 2),
    (NEXT_TURN, HALF, 2),
    (THREATS, HALF, 1),
    (GROWING_GIFTS, A_THIRD, 1),
    (SMALL_MOVES, A_THIRD, 2),
    (TIPPED, A_THIRD, 2),
    (&[(Idea::CountTheReply, count_the_reply::find)], HALF, 2),
    (&[(Idea::Starving, starving::find), (Idea::ShortPits, short_pits::find)], HALF, 2),
    (SWOLLEN, HALF, 1),
    (&[(Idea::TrapAllowed, trap_allowed::find)], A_THIRD, 1),
];

/// The same under avalanche, which has relays in place of captures and traps.
const IN_AN_ENDING_OF_RELAYS: Tests = &[
    (Idea::TooLate, too_late::find),
    (Idea::Gift, gift::find),
    (Idea::Relay, relay::find),
    (Idea::RelayAllowed, relay_allowed::find),
    (Idea::TooSoon, too_soon::find),
    (Idea::ForcedGift, forced_gift::by_waiting),
    (Idea::ForcedGift, forced_gift::piled_up),
    (Idea::ForcedGift, forced_gift::outwaited),
    (Idea::TheirForcedGift, their_forced_gift::find),
];
const RELAY_CHAINS: Tests = &[(Idea::RelayChain, relay_chain::find), (Idea::ChainAllowed, chain_allowed::find)];
const BEFORE_AN_ENDING_OF_RELAYS: &[Round] = &[
    (RELAY_CHAINS, A_THIRD, 2),
    (&[(Idea::CountTheReply, count_the_reply::find)], A_THIRD, 2),
    (&[(Idea::Gift, gift::find)], A_THIRD, 2),
];

const EXTRA_MOVES: Tests =
    &[(Idea::Chain, chain::find), (Idea::ChainOrder, chain_order::find), (Idea::ChainAllowed, chain_allowed::find)];

/// The weightiest finding, if any accounts for a fair share of the cost.
pub fn choose(case: &Case) -> Option<(Idea, Finding)> {
    let share = |one_in: Share| (case.cost + one_in - 1) / one_in;
    let has_relays = case.start().rules().has_relays();
    let (idea, finding) = if case.is_ending() {
        let rounds: &[Tests] = if has_relays {
            &[IN_AN_ENDING_OF_RELAYS, TOO_EARLY]
        } else {
            &[
                IN_AN_ENDING,
                GROWING_GIFTS,
                TOO_EARLY,
                LATER_IN_AN_ENDING,
                ONLY_GOOD_REPLIES,
                LAST_SHORT_PIT,
                NEXT_TURN,
                SWOLLEN,
            ]
        };
        rounds.iter().find_map(|tests| weightiest(case, tests, share(A_THIRD)))
    } else {
        let (rounds, extra_moves, last_rounds) = match has_relays {
            true => (BEFORE_AN_ENDING_OF_RELAYS, RELAY_CHAINS, &[][..]),
            false => (BEFORE_THE_ENDING, EXTRA_MOVES, AS_A_LAST_RESORT),
        };
        let first_of = |rounds: &[Round]| {
            rounds.iter().find_map(|&(tests, one_in, least)| weightiest(case, tests, share(one_in).max(least)))
        };
        // An extra move is worth more than the one seed that it banks, so it will do if the harm is there to see.
        let small = || is_behind(case).then(|| weightiest(case, extra_moves, share(A_THIRD)))?;
        let weightier = |(_, found): &(Idea, Finding)| match told_capture(&found.fault)? {
            size if 2 * i32::from(size) <= case.cost => first_of(BEFORE_A_SLIGHT_CAPTURE),
            size if size < case.wrong.turn.given() && i32::from(size) < case.cost => {
                first_of(&BEFORE_A_SLIGHT_CAPTURE[..1])
            }
            _ => None,
        };
        first_of(rounds)
            .map(|found| weightier(&found).unwrap_or(found))
            .or_else(small)
            .or_else(|| first_of(last_rounds))
    }?;
    Some((idea, asides::added(case, finding)))
}

fn weightiest(case: &Case, tests: Tests, least: i32) -> Option<(Idea, Finding)> {
    // Whatever else adds to its weight, a capture of two does not explain a loss of five.
    let is_trifling = |size: u8| !case.is_ending() && 5 * i32::from(size) <= 2 * case.cost;
    let will_do = |it: &Finding| it.weight >= least && !told_capture(&it.fault).is_some_and(is_trifling);
    let findings = tests.iter().filter_map(|&(idea, test)| Some((idea, case.run(test).filter(will_do)?)));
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
