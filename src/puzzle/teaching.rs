//! What is said during a puzzle, put together from what each kind has to say.

use std::collections::BTreeSet;

use super::{Attempt, Refutation, Verdict};
use crate::explain::english::words::{list, sentences};
use crate::explain::english::{Explanation, Voice, sequel, theme};
use crate::explain::fact::combination::Combination;
use crate::explain::fact::turn::{greedy, most_from};
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::{Cost, Fault, Idea};
use crate::rules::{Pit, RuleSet, Sowing};

/// The idea, where to look, the pit.
pub const HINT_STAGES: u8 = 3;

impl Attempt<'_> {
    pub fn goal(&self) -> String {
        self.rules().goal(self)
    }

    /// The hint of stage 1 to [`HINT_STAGES`], for the decision in hand.
    pub fn hint(&self, stage: u8) -> String {
        match (stage, self.suggestion()) {
            (2, Some(right)) => self.rules().clue(self, &right),
            (3.., Some(right)) => format!("Sow pit {}.", right.pit()),
            _ => self.rules().idea(self).to_owned(),
        }
    }

    /// What to say after a right sowing: how far the learner has come or, at the goal, why it works.
    pub fn praise(&self) -> Explanation {
        if !self.is_solved() {
            return Explanation { idea: None, summary: self.rules().so_far(self), detail: String::new() };
        }
        let works = self.rules().why_it_works(self);
        // Where the goal is the final score, a right pit is only explained by a wrong one, so that is said already.
        let why_not = (!self.rules().goal_is_final_score()).then(|| self.why_not_the_tempting_move()).flatten();
        let detail = [works.detail]
            .into_iter()
            .chain(self.what_the_rule_changed())
            .chain(why_not)
            .filter(|part| !part.is_empty());
        Explanation { detail: detail.collect::<Vec<_>>().join("\n"), ..works }
    }

    /// What a solved puzzle was about, for someone who was not told beforehand.
    pub fn theme(&self, idea: Option<Idea>) -> String {
        let turn = self.played().first().filter(|_| !self.puzzle.kind.is_ending());
        theme(idea, turn.and_then(|&first| Combination::of(&best_turn_from(first, self.oracle))))
    }

    /// The ideas that refute the wrong pits of the decision in hand.
    pub fn ideas(&self) -> BTreeSet<Idea> {
        let idea = |sowing| match self.answer(&sowing) {
            Verdict::Wrong(refutation) => refutation.fault().map(Fault::idea),
            Verdict::Right(_) => None,
        };
        self.position().sowings().filter_map(idea).collect()
    }

    pub fn why_wrong(&self, refutation: &Refutation) -> Explanation {
        match refutation {
            Refutation::Mistake(mistake) => mistake.explanation(self.learner()),
            Refutation::Counted(fault, line) => {
                let cost = Cost::of(self.oracle, &line[0]).sentence(Voice::MOVER);
                let detail = sentences([sequel(line, Some(fault), self.learner()), cost]);
                Explanation { idea: Some(fault.idea()), summary: fault.sentence(Voice::MOVER), detail }
            }
        }
    }

    /// For a solved attempt under the empty capture: where the rule came in, and what the standard game would play.
    fn what_the_rule_changed(&self) -> Option<String> {
        let first = self.played().first().filter(|first| first.rules() == RuleSet::EmptyCapture)?;
        let banking = self.own_sowings().find(|sowing| sowing.is_empty_capture());
        let banking =
            banking.map(|it| format!("Pit {} is an empty capture, so its last seed leaves the board.", it.pit()));
        // A fuller board would keep the learner waiting.
        let usual = Some(first.before().with_rules(RuleSet::Standard)).filter(|it| it.seeds_in_play() <= 24);
        let best: Vec<Pit> = usual.iter().flat_map(|it| self.oracle.best_sowings(it)).map(|it| it.pit()).collect();
        let instead = (!best.is_empty() && !best.contains(&first.pit()))
            .then(|| format!("In the standard game you would begin with pit {} instead.", list(&best, "or")));
        Some(sentences(banking.into_iter().chain(instead)))
    }

    fn why_not_the_tempting_move(&self) -> Option<String> {
        // A lure further down a line is no longer remembered.
        const WHEN: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
        let is_wrong = |attempt: &Attempt, sowing: &Sowing| !attempt.rules().meets_goal(attempt, sowing);
        let start = self.start();
        let decisions = self.own_sowings().scan(start.clone(), |attempt, sowing| {
            let next = attempt.after(sowing);
            Some(std::mem::replace(attempt, next))
        });
        let obvious = decisions.zip(WHEN).find_map(|(attempt, when)| {
            let lure = greedy(&attempt.position()).filter(|obvious| is_wrong(&attempt, obvious))?;
            Some((attempt, lure, when))
        });
        let (attempt, lure, when) = obvious.or_else(|| {
            let wrong = start.position().sowings().filter(|sowing| is_wrong(&start, sowing));
            Some((start.clone(), wrong.max_by_key(|sowing| most_from(sowing, Sowing::banked))?, WHEN[0]))
        })?;
        let why = self.rules().refute(&attempt, &lure)?.fault()?.sentence(Voice::MOVER);
        Some(format!("Why not pit {} as your {when} sowing? {why}", lure.pit()))
    }

    /// Goes through all that a learner can be told, and so asks the oracle all that playing the puzzle can ask.
    pub(super) fn rehearse(&self) {
        for attempt in self.branches() {
            attempt.praise();
            attempt.theme(None);
            if !attempt.is_solved() {
                attempt.hint(2);
                for sowing in attempt.position().sowings() {
                    if let Verdict::Wrong(refutation) = attempt.answer(&sowing) {
                        attempt.why_wrong(&refutation);
                    }
                }
            }
        }
    }
}
