//! Blame, hints and praise in words.

use super::explanation::Explanation;
use super::sentence::{Part, Sentence};
use super::voice::Voice;
use super::words::sentences;
use crate::explain::account::Event;
use crate::explain::clause::{Clause, Role, Wordings};
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Contrast, Cost, Critic, Mistake, Reason, course, ledger};
use crate::rules::{Side, Sowing};

impl Cost {
    pub fn sentence(self, listener: Side) -> String {
        Sentence::in_full(&self.clauses(), Voice { mover: self.sowing.side(), listener }).text
    }
}

impl Reason {
    /// What is wrong, told to the mover. It never says which pit is right.
    pub fn explanation(&self) -> Explanation {
        Explanation::of(Some(self.idea), &self.blame(), Voice::to(self.wrong.side()))
    }

    /// A hint that leaves only `right` of the two pits that it names.
    pub fn clue(&self, right: Sowing) -> Explanation {
        let voice = Voice::to(self.wrong.side());
        match self.discreet_hint(right) {
            Some(clauses) => Explanation::of(None, &clauses, voice),
            None => Explanation::of(Some(self.idea), &self.hint(right), voice),
        }
    }

    /// The fault as a question, so that the learner finds it before being told.
    pub fn question(&self) -> Option<String> {
        let points = self.fault.iter().filter(|clause| clause.role == Role::Point);
        let question = points
            .max_by_key(|point| (point.event.first() == self.wrong, point.event.turn()))?
            .event
            .clone()
            .point(self.idea.question());
        Some(Part::each(&question, Voice::to(self.wrong.side())).next()?.text)
    }
}

impl Mistake {
    /// It does not say which pit is better.
    pub fn explanation(&self, listener: Side) -> Explanation {
        let unreasoned = Event::sows(&[self.sowing()])
            .subject(&["{first} is not the best, but there is no short reason: only a long calculation shows it"]);
        self.told(&self.reason.as_ref().map_or_else(|| vec![unreasoned], Reason::blame), listener)
    }

    /// The same with the better pit named, and its whole turn in the detail.
    pub fn explanation_with_remedy(&self, listener: Side) -> Explanation {
        let better = self.better.first();
        let unreasoned = || {
            let right = Event::sows(&[better]).subject(&["{first} is better than"]);
            vec![
                right,
                Event::sows(&[self.sowing()])
                    .subject(&["{first}, but there is no short reason: only a long calculation shows it"]),
            ]
        };
        let clauses = self.reason.as_ref().map_or_else(unreasoned, |reason| reason.blame_beside(better, &self.merit));
        let opening: Wordings = if self.line.side() == listener { &["better:"] } else { &["better for them:"] };
        let better = course::told(opening, self.better.first_turn().sowings());
        self.told(&clauses, listener).adding_clauses([better], Voice { mover: self.line.side(), listener })
    }

    fn told(&self, clauses: &[Clause], listener: Side) -> Explanation {
        let voice = Voice { mover: self.line.side(), listener };
        let line = if self.is_ending { ledger::of(&self.line) } else { course::sequel(&self.demonstration().line) };
        let later = self.sequel.iter().map(|clause| vec![clause.clone()]);
        let detail = line.into_iter().chain(later).chain([self.cost.clauses()]);
        Explanation::of(self.idea(), clauses, voice).adding_clauses(detail, voice)
    }
}

/// From the holding before a line to the final score, told to its mover.
pub fn account(line: &PerfectLine) -> String {
    let told = ledger::of(line).into_iter().map(|clauses| Sentence::in_full(&clauses, Voice::to(line.side())).text);
    sentences(told)
}

impl Critic<'_> {
    /// A hint that leads to `right`, without saying which pit that is.
    pub fn hint(&self, right: &Sowing) -> Explanation {
        match Contrast::of(self, right) {
            Some(contrast) => contrast.rival.clue(*right),
            None if self.rights().len() == right.before().legal_pits().count() => {
                Explanation::plain("Any pit will do here.")
            }
            None => Explanation::plain("No short reason tells the pits apart here, so ask again for the pit."),
        }
    }

    /// Why `right` works, then how its line goes, then in full why its rival fails.
    pub fn praise(&self, right: &Sowing, line: String) -> Explanation {
        self.praise_with(right, |told| told.adding([line]))
    }

    /// The same where the line is still clauses.
    pub fn praise_along(&self, right: &Sowing, line: Vec<Vec<Clause>>) -> Explanation {
        self.praise_with(right, |told| told.adding_clauses(line, Voice::to(right.side())))
    }

    fn praise_with(&self, right: &Sowing, with_line: impl FnOnce(Explanation) -> Explanation) -> Explanation {
        match Contrast::of(self, right) {
            Some(contrast) => contrast.told(&contrast.rival.praise(*right, &contrast.merit), with_line),
            None => {
                let wordings = &["{first} is right, but there is no short reason: only a long calculation shows it"];
                with_line(Explanation::of(None, &[Event::sows(&[*right]).subject(wordings)], Voice::to(right.side())))
            }
        }
    }

    /// The same for an ending that was played out. It may have gone another way than the simplest, and the praise must
    /// fit what the learner saw.
    pub fn praise_played(&self, played: &PerfectLine) -> Explanation {
        let (right, line) = (played.first(), ledger::of(played));
        let Some(simplest) = Contrast::of(self, &right) else { return self.praise_along(&right, line) };
        let line = |told: Explanation| told.adding_clauses(line, Voice::to(right.side()));
        match Contrast::of(&self.along(played), &right).filter(|own| own.is_alone >= simplest.is_alone) {
            Some(own) => own.told(&own.rival.praise(right, &own.merit), line),
            None => simplest.told(&simplest.rival.praise_of_the_start(right), line),
        }
    }
}

impl Contrast {
    fn told(&self, clauses: &[Clause], with_line: impl FnOnce(Explanation) -> Explanation) -> Explanation {
        let why_not = format!("Why not pit {}? {}", self.rival.wrong.pit(), self.rival.explanation().summary);
        with_line(Explanation::of(Some(self.rival.idea), clauses, Voice::to(self.right.side())))
            .adding_paragraph(&why_not)
    }
}
