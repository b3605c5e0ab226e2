//! The words for a turn that must end in a capture.

use super::shortfall::short_of;
use super::words::{Wording, clue, praise};
use crate::exercise::attempt::Attempt;
use crate::exercise::goal::captured_by_lap;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::fact::turn::{Turn, captured};
use crate::explain::reason::goal::{self, Aim};
use crate::explain::reason::working;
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
                "End in an empty pit of yours that faces their seeds; extra moves can prepare either that pit or the \
                 one you sow."
            }
            Capture::ByLap => {
                "Going round, 13 seeds end in the pit they left, 12 one pit before it, and so on; extra moves can \
                 change the count."
            }
        }
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> Explanation {
        let shortest = attempt.right_turns().min_by_key(|turn| turn.sowings().len());
        clue(attempt, &goal::capture_clue(&shortest.unwrap_or_else(|| attempt.plan())))
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        let (aim, size): (Aim, fn(&Sowing) -> u8) = match self {
            Capture::AnyWay => (Aim::Capture, captured),
            Capture::ByLap => (Aim::LapCapture, captured_by_lap),
        };
        Some(short_of(attempt, aim, &Turn::with_most(*wrong, size)))
    }

    /// How the learner's last turn came to capture, and how the capture is counted.
    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let turn = Turn::of(solved.line().last_turn());
        praise(solved, goal::capture_praise(&turn), working::of_a_capture(&turn))
    }
}
