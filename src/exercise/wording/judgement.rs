//! The words for perfect play in the middle game, with its subject announced.

use super::best::Best;
use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::goal::Subject;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::fact::shape::big_pits;
use crate::rules::Sowing;

fn has_own_big_pit(attempt: &Attempt) -> bool {
    !big_pits(&attempt.exercise.start, attempt.learner()).is_empty()
}

impl Wording for Subject {
    fn goal(&self, attempt: &Attempt) -> String {
        match self {
            Subject::Shape => "Find the quiet move that leaves the best shape.",
            Subject::BigPit if has_own_big_pit(attempt) => "Keep your big pit, or open it? Find the best move.",
            Subject::BigPit => "They have a big pit. Find the best move against it.",
        }
        .into()
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        match self {
            Subject::Shape => {
                "Picture the board after each pit: you want few overflowing pits, some short ones, and few small moves \
                 for them."
            }
            Subject::BigPit if has_own_big_pit(attempt) => {
                "Ask whether you can keep it safe until the sweep, and which of their pits would overflow if you opened it."
            }
            Subject::BigPit => {
                "They must open it once they have no other move, so keep moves in hand and feed them none."
            }
        }
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> Explanation {
        Best.clue(attempt, right)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        Best.refute(attempt, wrong)
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        Best.why_it_works(solved)
    }
}
