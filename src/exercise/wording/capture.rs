//! The words for a turn that must end in a capture.

use super::shortfall::short_of;
use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::goal::captured_by_lap;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::english::sowing::{capture_counted, journey};
use crate::explain::english::words::{capitalised, count, list};
use crate::explain::fact::chain::Preparation;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::{Turn, captured};
use crate::explain::reason::{Aim, Idea};
use crate::rules::Sowing;

pub enum Capture {
    AnyWay,
    ByLap,
}

impl Wording for Capture {
    fn goal(&self, attempt: &Attempt) -> String {
        let capture = match self {
            Capture::AnyWay => "Capture",
            Capture::ByLap => "Go round the board to capture",
        };
        format!("{capture} {} seeds in this turn, counting your own last seed.", attempt.target())
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        match self {
            Capture::AnyWay => {
                "Your last seed must land in an empty pit of yours that faces their seeds, and extra moves can prepare \
                 either that pit or the one you sow."
            }
            Capture::ByLap => {
                "Going round, 13 seeds end in the pit they left, 12 one pit before it, and so on; an extra move first \
                 can change the count."
            }
        }
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> String {
        let plan = attempt.plan();
        let Some(capture) = plan.last().taking() else { return String::new() };
        let when = match plan.sowings().len() - 1 {
            0 => "at once".to_owned(),
            extra => format!("after {}", count(extra as i64, "extra move")),
        };
        let way = if goes_round(&plan.last()) { "go round the board" } else { "stay on your side" };
        format!(
            "Aim to capture {} from their pit {}, {when}: the sowing must {way} and end in your pit {}.",
            capture.banked(),
            capture.landing.opposite(),
            capture.landing
        )
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        let (aim, size): (Aim, fn(&Sowing) -> u8) = match self {
            Capture::AnyWay => (Aim::Capture, captured),
            Capture::ByLap => (Aim::LapCapture, captured_by_lap),
        };
        let turn = Turn::with_most(*wrong, size);
        let gets = size(&turn.last());
        Some(short_of(attempt, aim, turn, gets))
    }

    /// How the learner's last turn came to capture, and how the capture is counted.
    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let turn = Turn::of(solved.line().last_turn());
        let (pits, last) = (turn.pits(), turn.last());
        let extra = &pits[..pits.len() - 1];
        let strike = format!("{}, capturing {}", journey(&turn), turn.captured());
        let summary = match (extra.len(), Preparation::of(&turn)) {
            (0, _) => format!("{}.", capitalised(&strike)),
            (1, Some(step)) => format!("You {} by an extra move, then {strike}.", step.clause()),
            (_, Some(step)) => format!("You {} by extra moves, then {strike}.", step.clause()),
            (moves, None) => format!("You first take {} at no cost, then {strike}.", count(moves as i64, "extra move")),
        };
        let extra_moves = match extra {
            [] => None,
            [pit] => Some(format!("Pit {pit} earns the extra move.")),
            pits => Some(format!("Pits {} each earn an extra move.", list(pits, "and"))),
        };
        let idea = match extra {
            _ if goes_round(&last) => Idea::Lap,
            [] => Idea::Capture,
            _ => Idea::PreparedCapture,
        };
        Explanation::new(idea, summary, extra_moves.into_iter().chain(capture_counted(&last)))
    }
}
