//! A right pit beside the wrong one that teaches most: what hints and praise are made from.

use super::{Count, Fault, Idea, Mistake, Reason, Standard, ending};
use crate::explain::fact::trap::{capture_left, unstoppable};
use crate::explain::fact::turn::{Turn, captured, greedy, least_given, most, most_from};
use crate::explain::perfect::PerfectLine;
use crate::rules::Sowing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub right: PerfectLine,
    pub rival: Fault,
    pub edge: Edge,
}

/// What sets the right turn above every wrong one, the weakest claim first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    /// Nothing that one count shows.
    None,
    /// What it banks, less what it allows.
    Exchange,
    /// The very thing in which the rival fails.
    RivalsFault,
}

impl Contrast {
    /// `None` if no wrong pit has a short reason.
    pub fn of(standard: &Standard, right: &Sowing) -> Option<Contrast> {
        let position = right.before();
        let right = standard.rights().iter().find(|line| line.first() == *right)?.clone();
        let mistakes: Vec<Mistake> = position.sowings().filter_map(|sowing| standard.judge(&sowing)).collect();
        let rivals = mistakes.iter().filter_map(|mistake| {
            let fault = mistake.fault.as_ref()?;
            Some((mistake, fault, edge(&right, fault, &mistakes)))
        });
        let (_, rival, edge) = rivals.max_by_key(|&(mistake, fault, edge)| {
            let is_far = matches!(fault.reason, Reason::NextTurn { .. } | Reason::TrapAllowed { .. });
            let shows_in_one_reply = mistake.count != Count::Stores || !(is_far || mistake.is_bait());
            // Anyone can see a gift, so a pit that fails in another way is the better lesson.
            let is_tempting = Some(mistake.sowing()) == greedy(&position);
            (edge, shows_in_one_reply, fault.idea() != Idea::Gift, is_tempting, mistake.cost.kept)
        })?;
        Some(Contrast { right, rival: rival.clone(), edge })
    }
}

fn edge(line: &PerfectLine, rival: &Fault, mistakes: &[Mistake]) -> Edge {
    let right = &line.first_turn();
    // With relays there are too many turns to go through.
    if right.after().rules().has_relays() {
        return Edge::None;
    }
    if rival.count != Count::Stores {
        let is_alone = mistakes.iter().all(|mistake| !shares_merit(&mistake.line, line, rival));
        return if is_alone { Edge::RivalsFault } else { Edge::None };
    }
    let is_best_at = |merit: Merit| {
        let most = merit(right);
        mistakes.iter().flat_map(|mistake| Turn::all_from(mistake.sowing())).all(|wrong| merit(&wrong) < most)
    };
    if merit_lacking(&rival.reason).is_some_and(is_best_at) {
        Edge::RivalsFault
    } else if is_best_at(Turn::exchange) {
        Edge::Exchange
    } else {
        Edge::None
    }
}

/// Whether a wrong line of an ending is as free of the rival's fault as the right line is.
fn shares_merit(wrong: &PerfectLine, right: &PerfectLine, rival: &Fault) -> bool {
    let (first, turn) = (wrong.first(), right.first_turn());
    // The praise for safety also tells what the right line gains, if anything.
    let gains_as_much = ending::gained(wrong) >= ending::gained(right);
    match rival.reason {
        // Beside a rival that takes less, the right turn is praised for its capture.
        _ if rival.turn.taken() < turn.taken() => most_from(&first, captured) >= turn.captured(),
        Reason::CaptureAllowed { .. } => capture_left(&first) <= most(&turn.after(), captured) && gains_as_much,
        Reason::Gift { .. } | Reason::Feeding { .. } => least_given(&first) <= turn.given() && gains_as_much,
        Reason::ForcedGift { race: Some(_), .. } => {
            ending::race(wrong).lead() >= 0 && wrong.first_turn().given() <= turn.given()
        }
        Reason::ForcedGift { .. } => ending::given(wrong) <= ending::given(right),
        Reason::TheirGiftMissed { .. } | Reason::TooSoon { .. } => gains_as_much,
        Reason::TooLate { .. } => false,
        _ => true,
    }
}

type Merit = fn(&Turn) -> i32;

/// What a turn with this fault has too little of, where one count can tell.
fn merit_lacking(reason: &Reason) -> Option<Merit> {
    Some(match reason {
        Reason::CaptureAllowed { .. } => |turn| -i32::from(most(&turn.after(), captured)),
        Reason::CaptureMissed { .. } => |turn| turn.captured().into(),
        Reason::ChainAllowed { .. } => |turn| -i32::from(most(&turn.after(), Sowing::banked)),
        Reason::ChainMissed { .. } | Reason::WrongOrder { .. } => |turn| turn.banked().into(),
        Reason::PoorExchange { .. } => Turn::exchange,
        Reason::TrapMissed { .. } => |turn| unstoppable(&turn.after()).into(),
        _ => return None,
    })
}
