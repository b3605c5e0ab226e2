//! The sentences of a puzzle or an ending: its goal, hints, blame and praise. They follow from the goal alone, and each
//! sort of goal has a file.

mod avoid;
mod best;
mod capture;
mod chain;
mod ending;
mod judgement;
mod shortfall;
mod trap;
mod words;

use std::collections::BTreeSet;

use self::words::Wording;
use super::attempt::Attempt;
use super::goal::{Goal, Measure};
use super::refutation::Refutation;
use crate::explain::english::words::{list, sentences};
use crate::explain::english::{Explanation, theme};
use crate::explain::fact::combination::Combination;
use crate::explain::fact::turn::{greedy, most_from};
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::Idea;
use crate::rules::{Pit, RuleSet, Sowing};

/// The rungs of the ladder of hints, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    /// How to think about it.
    Idea,
    /// Where to look.
    Clue,
    Pit,
}

impl Hint {
    pub const ALL: [Hint; 3] = [Hint::Idea, Hint::Clue, Hint::Pit];
}

pub enum Verdict<'a> {
    /// The attempt after this sowing and the opponent's reply, if any.
    Right(Attempt<'a>),
    Wrong(Refutation),
}

/// A lesson may set other goals than these, and has its own words for them.
fn wording<'a>(attempt: &'a Attempt) -> &'a dyn Wording {
    let goal = &attempt.exercise.goal;
    match (goal, goal.measure()) {
        (Goal::Trap(_), _) => &trap::Trap,
        (Goal::Judgement(subject), _) => subject,
        (_, Some(Measure::Banks)) => &chain::Chain,
        (_, Some(Measure::Captures)) => &capture::Capture::AnyWay,
        (_, Some(Measure::LapCaptures)) => &capture::Capture::ByLap,
        (_, Some(Measure::Threatens(_))) => &avoid::Avoid,
        _ if goal.margin(&attempt.exercise.start).is_some() => &ending::Ending,
        _ => &best::Best,
    }
}

/// A hint that leads to `right`.
pub fn hint(attempt: &Attempt, rung: Hint, right: &Sowing) -> Explanation {
    match rung {
        Hint::Idea => Explanation::plain(wording(attempt).idea(attempt)),
        Hint::Clue => wording(attempt).clue(attempt, right),
        Hint::Pit => Explanation::plain(format!("Sow pit {}.", right.pit())),
    }
}

impl<'a> Attempt<'a> {
    pub fn goal(&self) -> String {
        wording(self).goal(self)
    }

    /// A hint that leads to the suggested sowing. The attempt must have one.
    pub fn hint(&self, rung: Hint) -> Explanation {
        hint(self, rung, &self.suggestion().expect("an unsolved attempt has a right sowing"))
    }

    /// For a sowing that is not right. `None` if no sowing is.
    pub fn refute(&self, wrong: &Sowing) -> Option<Refutation> {
        wording(self).refute(self, wrong)
    }

    /// Judges one of the sowings open in [`Attempt::position`].
    pub fn answer(&self, sowing: &Sowing) -> Verdict<'a> {
        let refutation = (!self.is_right(sowing)).then(|| self.refute(sowing)).flatten();
        refutation.map_or_else(|| Verdict::Right(self.after(sowing)), Verdict::Wrong)
    }

    /// What to say after a right sowing: how far the learner has come or, at the goal, why it works.
    pub fn praise(&self) -> Explanation {
        if !self.is_solved() {
            return Explanation::plain(wording(self).so_far(self));
        }
        let works = wording(self).why_it_works(self);
        // Where the goal is the final score, a right pit is only explained by a wrong one, so that is said already.
        let why_not = (!self.exercise.goal.is_final_score()).then(|| self.why_not_the_tempting_move()).flatten();
        let paragraphs = self.what_the_rule_changed().into_iter().chain(why_not);
        paragraphs.fold(works, |works, paragraph| works.adding_paragraph(&paragraph))
    }

    /// What a solved puzzle was about, for someone who was not told beforehand.
    pub fn theme(&self, idea: Option<Idea>) -> String {
        let turn = self.played().first().filter(|_| !matches!(self.exercise.goal, Goal::Score(_)));
        theme(idea, turn.and_then(|&first| Combination::of(&best_turn_from(first, self.oracle))))
    }

    /// The ideas that refute the wrong pits of the decision in hand.
    pub fn ideas(&self) -> BTreeSet<Idea> {
        let idea = |sowing| match self.answer(&sowing) {
            Verdict::Wrong(refutation) => Some(refutation.reason()?.idea),
            Verdict::Right(_) => None,
        };
        self.position().sowings().filter_map(idea).collect()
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
        let start = self.at(Vec::new());
        let decisions = self.own_sowings().scan(start.clone(), |attempt, sowing| {
            let next = attempt.after(sowing);
            Some(std::mem::replace(attempt, next))
        });
        let obvious = decisions.zip(WHEN).find_map(|(attempt, when)| {
            let lure = greedy(&attempt.position()).filter(|obvious| !attempt.is_right(obvious))?;
            Some((attempt, lure, when))
        });
        let (attempt, lure, when) = obvious.or_else(|| {
            let wrong = start.position().sowings().filter(|sowing| !start.is_right(sowing));
            Some((start.clone(), wrong.max_by_key(|sowing| most_from(sowing, Sowing::banked))?, WHEN[0]))
        })?;
        let why = attempt.refute(&lure)?.reason()?.explanation().summary;
        Some(format!("Why not pit {} as your {when} sowing? {why}", lure.pit()))
    }

    /// Goes through all that a learner can be told, and so asks the oracle all that playing the puzzle can ask.
    pub fn rehearse(&self) {
        for attempt in self.branches() {
            attempt.praise();
            attempt.theme(None);
            if !attempt.is_solved() {
                attempt.hint(Hint::Clue);
                for sowing in attempt.position().sowings() {
                    if let Verdict::Wrong(refutation) = attempt.answer(&sowing) {
                        refutation.explanation(self.oracle);
                    }
                }
            }
        }
    }
}
