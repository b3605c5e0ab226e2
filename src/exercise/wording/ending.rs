//! The words for an ending whose goal is a final score.

use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::goal::Goal;
use crate::exercise::refutation::Refutation;
use crate::explain::english::{Explanation, ending_hint, stake};
use crate::explain::fact::holding::{Stake, majority};
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Critic;
use crate::rules::Sowing;

pub struct Ending;

fn critic<'a>(attempt: &Attempt<'a>) -> Critic<'a> {
    Critic::of_ending(&attempt.position(), attempt.margin(), attempt.oracle)
}

impl Wording for Ending {
    /// "Win the game: you hold 26 and need 25, so you can spare 1."
    fn goal(&self, attempt: &Attempt) -> String {
        let (position, margin) = (&attempt.position(), attempt.margin());
        let at_stake = Stake::of(position, margin);
        // The rules and the score bar say what wins, so a goal that needs another number says why.
        let wins = majority(position);
        let result = match margin {
            0 if matches!(attempt.exercise.goal, Goal::Score(_)) => {
                "Tie the game, the best result against perfect play".to_owned()
            }
            0 => "Tie the game".to_owned(),
            _ if at_stake.needs == wins => "Win the game".to_owned(),
            _ => format!("Finish with {}, the best score there is, though {wins} wins", at_stake.needs),
        };
        format!("{result}: {}.", stake(at_stake))
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        ending_hint(attempt.position().rules())
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> Explanation {
        critic(attempt).hint(right)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        critic(attempt).judge(wrong).map(Refutation::of_mistake)
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        critic(&solved.at(Vec::new())).praise_played(&PerfectLine::to_the_end(solved.played(), solved.oracle))
    }
}
