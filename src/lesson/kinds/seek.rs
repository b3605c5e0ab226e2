//! What the steps that are answered by sowing share: each sowing is judged as it is made.

use std::fmt::Debug;

use super::refute::Refutation;
use super::{Exercise, Task};
use crate::explain::english::words;
use crate::lesson::fact::{Condition, Line, Measure, Value};
use crate::lesson::format::RawStep;
use crate::lesson::load::{Draft, read, required};
use crate::lesson::{At, Flaw, LEARNER, Step, prose};
use crate::rules::{Pit, Position, Sowing};
use crate::solver::{BoundedOracle, Oracle};

/// What differs between those kinds. A line is every sowing made since the step's position.
pub trait Rules: Debug + Send + Sync {
    fn goal(&self) -> Option<&At<Condition>>;

    fn is_over(&self, line: &Line) -> bool;

    /// Whether the learner's sowing that ends `line` is right.
    fn accepts(&self, line: &Line, oracle: &dyn Oracle) -> bool;

    /// The sowing that the opponent makes, or that the learner is shown.
    fn next(&self, line: &Line, oracle: &dyn Oracle) -> Option<Sowing> {
        line.branches().find(|next| self.accepts(next, oracle))?.last().copied()
    }

    /// The pit that the learner is told to sow, if there is nothing to find.
    fn told(&self, _line: &Line) -> Option<Pit> {
        None
    }

    /// Why the sowing that ends `line` is wrong.
    fn refute(&self, line: &Line, oracle: &BoundedOracle) -> Refutation {
        self.goal().map(|goal| Refutation::of(&goal.value, line, oracle)).unwrap_or_default()
    }

    /// Proves whatever is particular to the kind.
    fn prove(&self, _oracle: &dyn Oracle) -> Result<(), Flaw> {
        Ok(())
    }
}

/// How much perfect play is shown once the step is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Then {
    Nothing,
    Reply,
    Finish,
}

#[derive(Debug)]
pub struct Seek {
    rules: Box<dyn Rules>,
    pub start: Position,
    then: Then,
}

pub fn task(raw: &RawStep, draft: &Draft, rules: impl Rules + 'static) -> Result<Box<dyn Task>, Flaw> {
    let position = required(raw, "position", &raw.position)?;
    let start = draft.position(position)?;
    let to_move = |_: &str| match start.to_move() {
        Some(LEARNER) => Ok(()),
        _ => Err("the learner is south, and must be the one to move in a step of this kind".to_owned()),
    };
    read(position, to_move)?;
    let then = |word: &str| match word.trim().to_lowercase().as_str() {
        "reply" => Ok(Then::Reply),
        "finish" => Ok(Then::Finish),
        _ => Err("'then' is 'reply' or 'finish'".to_owned()),
    };
    let then = raw.then.as_ref().map(|field| read(field, then)).transpose()?.map_or(Then::Nothing, |then| then.value);
    Ok(Box::new(Seek { rules: Box::new(rules), start, then }))
}

fn is_learners_move(line: &Line) -> bool {
    line.end().to_move() == Some(LEARNER)
}

impl Seek {
    pub fn is_over(&self, line: &Line) -> bool {
        self.rules.is_over(line)
    }

    /// The pit that the learner is told to sow, if there is nothing to find.
    pub fn told(&self, line: &Line) -> Option<Pit> {
        self.rules.told(line)
    }

    pub fn has_goal(&self) -> bool {
        self.rules.goal().is_some()
    }

    /// How to go about it, without the pit.
    pub fn advice(&self) -> Option<&'static str> {
        self.rules.goal().map(|goal| goal.value.advice(self.start.rules()))
    }

    /// Whether its goal is a number of seeds, which a perfect move might fall short of.
    pub fn asks_for_a_count(&self) -> bool {
        use Measure::*;
        self.rules
            .goal()
            .is_some_and(|goal| matches!(goal.value.measure, Banks | Captures | Nets | Forces | Threatens(_)))
    }

    /// Whether the game is played to its end once the step is solved.
    pub fn plays_on_to_the_end(&self) -> bool {
        self.then == Then::Finish
    }

    /// A right sowing to make next.
    pub fn next(&self, line: &Line, oracle: &dyn Oracle) -> Option<Sowing> {
        self.rules.next(line, oracle)
    }

    /// For a line that ends in the learner's sowing: that line with any replies, or why the sowing is wrong.
    pub fn judge(&self, line: Line, oracle: &BoundedOracle) -> Result<Line, Box<Refutation>> {
        match self.rules.accepts(&line, oracle) {
            true => Ok(self.with_replies(line, oracle)),
            false => Err(Box::new(self.rules.refute(&line, oracle))),
        }
    }

    /// How a solved line meets the goal.
    pub fn working(&self, solved: &Line) -> String {
        let working = self.rules.goal().and_then(|goal| goal.value.measure.working(solved));
        working.unwrap_or_else(|| "That does it.".to_owned())
    }

    /// `line` carried on to the end of the step with right answers.
    pub fn solution(&self, mut line: Line, oracle: &dyn Oracle) -> Option<Line> {
        while !self.rules.is_over(&line) {
            line = line.with(self.rules.next(&line, oracle)?);
        }
        Some(line)
    }

    /// `line` carried on until the learner is next needed.
    fn with_replies(&self, mut line: Line, oracle: &dyn Oracle) -> Line {
        while !self.rules.is_over(&line) && !is_learners_move(&line) {
            let Some(reply) = self.rules.next(&line, oracle) else { break };
            line = line.with(reply);
        }
        line
    }

    /// Whether the learner may begin with these pits.
    fn allows(&self, pits: &[Pit], oracle: &dyn Oracle) -> bool {
        let step = |line: Line, &pit: &Pit| {
            let next = line.with(line.end().sow(pit).ok().filter(|_| !self.rules.is_over(&line))?);
            self.rules.accepts(&next, oracle).then(|| self.with_replies(next, oracle))
        };
        pits.iter().try_fold(Line::at(self.start), step).is_some()
    }

    /// The perfect play that follows a solved step.
    pub fn sequel(&self, solved: &Line, oracle: &dyn Oracle) -> Vec<Sowing> {
        let perfect = std::iter::successors(Some(solved.clone()), |line| {
            let is_reply_over = is_learners_move(line) && line.last().is_some_and(|last| last.side() != LEARNER);
            let goes_on = self.then == Then::Finish || (self.then == Then::Reply && !is_reply_over);
            Some(line.with(goes_on.then(|| oracle.best_sowing(&line.end()))??))
        });
        perfect.skip(1).filter_map(|line| line.last().copied()).collect()
    }
}

impl Task for Seek {
    fn prove(&self, step: &Step, oracle: &dyn Oracle) -> Result<(), Flaw> {
        self.rules.prove(oracle)?;
        let start = Line::at(self.start);
        let blame = |message: &str| self.rules.goal().map_or(step.task.flaw(message), |goal| goal.flaw(message));
        let solved = self.solution(start.clone(), oracle).ok_or_else(|| blame("no answer meets this goal"))?;
        // Counts what `then` will show against the solver's limit.
        self.sequel(&solved, oracle);
        if let Some(At { value: goal, .. }) = self.rules.goal() {
            if !goal.measure.needs_solver() && goal.holds(&start, oracle) {
                return Err(blame("this goal is met already, before any sowing"));
            }
            let mut decisions =
                std::iter::successors(Some(solved), |line| line.last().map(|_| line.without_last())).skip(1);
            let can_fail = |line: &Line| line.branches().any(|next| !self.rules.accepts(&next, oracle));
            if !decisions.any(|line| is_learners_move(&line) && can_fail(&line)) {
                return Err(blame("this step is solved already: every answer meets its goal"));
            }
        }
        if let Some((hint, pits)) = step.hint.as_ref().and_then(|hint| Some((hint, prose::advised_pits(&hint.value)?)))
            && !self.allows(&pits, oracle)
        {
            return Err(hint.flaw(format!("this hint leads to {}, which is not right", words::sequence(&pits))));
        }
        step.wrong.iter().try_for_each(|(answer, _)| match &answer.value {
            Value::Pits(pits) if pits.len() != 1 || self.start.sow(pits[0]).is_err() => {
                Err(answer.flaw("a key of 'wrong' is one pit that can be sown first"))
            }
            Value::Pits(pits) if self.allows(pits, oracle) => {
                Err(answer.flaw(format!("pit {} is a right answer", pits[0])))
            }
            _ => Ok(()),
        })
    }

    fn exercise(&self) -> Exercise<'_> {
        Exercise::Sow(self)
    }
}
