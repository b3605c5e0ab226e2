//! What a run of puzzles is about, and which ideas the learner is weak in.

use std::cmp::Reverse;

use super::pick;
use crate::exercise::Attempt;
use crate::explain::reason::Idea;
use crate::progress::{Progress, Score, Skill};
use crate::puzzle::{Kind, Rated, oracle};
use crate::rules::RuleSet;
use crate::solver::Solver;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Any,
    Kind(Kind),
    Idea(Idea),
}

impl Theme {
    pub fn title(self) -> &'static str {
        match self {
            Theme::Any => "Any",
            Theme::Kind(kind) => kind.title(),
            Theme::Idea(idea) => idea.title(),
        }
    }

    pub(super) fn allows(self, kind: Kind) -> bool {
        match self {
            Theme::Any => true,
            Theme::Kind(wanted) => kind == wanted,
            Theme::Idea(idea) => kinds_with(idea).contains(&kind),
        }
    }

    /// The rules in force, unless only others have puzzles on its idea.
    pub(super) fn rules(self, in_force: RuleSet) -> RuleSet {
        let Theme::Idea(idea) = self else { return in_force };
        let fits = |&rules: &RuleSet| idea.comes_up_under(rules) && Kind::banked_under(rules).any(|it| self.allows(it));
        [in_force].into_iter().chain(RuleSet::ALL).find(fits).unwrap_or_default()
    }
}

/// The kinds of puzzle in which an idea comes up.
fn kinds_with(idea: Idea) -> &'static [Kind] {
    use Idea::*;
    match idea {
        Chain | ChainOrder | RelayChain => &[Kind::Chain],
        Capture | PreparedCapture => &[Kind::Capture],
        Lap => &[Kind::Lap],
        CaptureAllowed | Escape | CaptureTheAttacker => &[Kind::Avoid],
        Trap => &[Kind::Trap],
        Gift | Feeding | ForcedGift | TheirForcedGift | HoardTarget | TooSoon | TooLate => &[Kind::Hoard, Kind::Finish],
        Relay | RelayAllowed => &[Kind::Hoard, Kind::Finish],
        TrapAllowed | ChainAllowed | CountTheReply | NextTurn => &[Kind::Best],
        Overflow | ShortPits | Starving => &[Kind::Shape],
        KeepBigPit | OpenBigPit | ForceOpen => &[Kind::BigPit],
    }
}

/// The ideas that have come up in first tries, the weakest first.
pub fn ideas_by_strength(skill: &Skill) -> Vec<(Idea, Score)> {
    let scores = Idea::ALL.map(|idea| (idea, skill.idea_score(idea.name())));
    let mut scores: Vec<_> = scores.into_iter().filter(|(_, score)| score.tried > 0).collect();
    // One more of each, so that a single miss does not outrank a habit.
    scores.sort_by_key(|(_, score)| (100 * (score.right + 1) / (score.tried + 2), Reverse(score.tried)));
    scores
}

/// The weakest of the ideas that have been both taught and missed.
pub fn weakest_idea(progress: &Progress) -> Option<(Idea, Score)> {
    let has_puzzles = |idea| kinds_with(idea).iter().all(|&kind| pick::is_taught(progress, RuleSet::Standard, kind));
    let lags = |&(idea, score): &(Idea, Score)| {
        score.right < score.tried && progress.knows_lesson(idea.lesson()) && has_puzzles(idea)
    };
    ideas_by_strength(progress.skill(RuleSet::Standard)).into_iter().find(lags)
}

pub(super) fn has_idea(rated: &Rated, idea: Idea, solver: &Solver) -> bool {
    let has_it = |start: Attempt| start.ideas().contains(&idea) || start.solution().praise().idea == Some(idea);
    rated.puzzle.open(&oracle(solver)).is_ok_and(has_it)
}
