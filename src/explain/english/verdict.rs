//! Blame, hints and praise in words.

use super::explanation::Explanation;
use super::sentence::{Part, Sentence};
use super::sowing::{doing, sequel};
use super::voice::Voice;
use super::words::{score, seeds, sentences};
use crate::explain::account::Event;
use crate::explain::clause::{Clause, Role};
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Contrast, Cost, Critic, Mistake, Reason, ledger};
use crate::rules::{Side, Sowing};

impl Cost {
    pub fn sentence(self, listener: Side) -> String {
        let (best, kept) = (score(&self.position, self.best), score(&self.position, self.kept));
        let whose = if listener == self.position.mover() { "your" } else { "their" };
        format!("That costs {}: {whose} best finish falls from {best} to {kept}.", seeds(self.seeds()))
    }
}

impl Reason {
    /// What is wrong, told to the mover. It never says which pit is right.
    pub fn explanation(&self) -> Explanation {
        Explanation::of(Some(self.idea), &self.blame(), Voice::to(self.wrong.side()))
    }

    /// A hint that leaves only `right` of the two pits that it names.
    pub fn clue(&self, right: Sowing) -> Explanation {
        Explanation::of(Some(self.idea), &self.hint(right), Voice::to(self.wrong.side()))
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
        let whom = if self.line.side() == listener { "" } else { " for them" };
        self.told(&clauses, listener).adding([format!("Better{whom}: {}.", doing(&self.better.first_turn(), listener))])
    }

    fn told(&self, clauses: &[Clause], listener: Side) -> Explanation {
        let voice = Voice { mover: self.line.side(), listener };
        let told = Explanation::of(self.idea(), clauses, voice);
        let counted = match self.is_ending {
            true => told.adding_clauses(ledger::of(&self.line), voice),
            false => told.adding([sequel(&self.demonstration().line, listener)]),
        };
        counted
            .adding_clauses(self.sequel.iter().map(|clause| vec![clause.clone()]), voice)
            .adding([self.cost.sentence(listener)])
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
        match Contrast::of(self, right) {
            Some(contrast) => contrast.told(&contrast.rival.praise(*right, &contrast.merit), line),
            None => {
                let wordings = &["{first} is right, but there is no short reason: only a long calculation shows it"];
                Explanation::of(None, &[Event::sows(&[*right]).subject(wordings)], Voice::to(right.side()))
                    .adding([line])
            }
        }
    }

    /// The same for an ending that was played out. It may have gone another way than the simplest, and the praise must
    /// fit what the learner saw.
    pub fn praise_played(&self, played: &PerfectLine) -> Explanation {
        let (right, line) = (played.first(), account(played));
        let Some(simplest) = Contrast::of(self, &right) else { return self.praise(&right, line) };
        match Contrast::of(&self.along(played), &right).filter(|own| own.is_alone >= simplest.is_alone) {
            Some(own) => own.told(&own.rival.praise(right, &own.merit), line),
            None => simplest.told(&simplest.rival.praise_of_the_start(right), line),
        }
    }
}

impl Contrast {
    fn told(&self, clauses: &[Clause], line: String) -> Explanation {
        let why_not = format!("Why not pit {}? {}", self.rival.wrong.pit(), self.rival.explanation().summary);
        Explanation::of(Some(self.rival.idea), clauses, Voice::to(self.right.side()))
            .adding([line])
            .adding_paragraph(&why_not)
    }
}
