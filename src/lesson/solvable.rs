//! The proof that a step can be solved, is not solved already, and that its hint and wrong answers are as they say.

use super::format::{At, Flaw, LEARNER};
use super::kinds::{Choice, Seek, Task};
use super::prose;
use super::step::Step;
use crate::exercise::{Attempt, Condition, Measure, Teacher, Value};
use crate::explain::english::words;
use crate::explain::fact::shape::Shape;
use crate::rules::{Line, Pit};
use crate::solver::Oracle;

pub fn prove(step: &Step, oracle: &dyn Oracle) -> Result<(), Flaw> {
    match step.task() {
        Task::Sow(seek) => prove_sowings(step, seek, oracle),
        Task::Answer(question) => match step.wrong.iter().find(|(answer, _)| answer.value == question.answer) {
            Some((answer, _)) => Err(answer.flaw(format!("{} is the right answer", question.answer))),
            None => Ok(()),
        },
        Task::Choose(choice) => prove_choice(step, choice, oracle),
        Task::Read | Task::Draw(..) => Ok(()),
    }
}

fn prove_choice(step: &Step, choice: &Choice, oracle: &dyn Oracle) -> Result<(), Flaw> {
    let options = choice.options();
    if options.iter().all(|option| option.is_right) || !options.iter().any(|option| option.is_right) {
        return Err(step.task.flaw("a choice needs an option with 'right = true', and one without"));
    }
    let mut claims = options.iter().filter_map(|option| Some((option.is_right, option.claim.as_ref()?)));
    claims.try_for_each(|(is_right, claim)| match (is_right, claim.value.disproof(oracle)) {
        (true, Some(instead)) => Err(claim.flaw(format!("this claim is false: {instead}"))),
        (false, None) => Err(claim.flaw("this claim is true, but its option is not marked 'right = true'")),
        _ => Ok(()),
    })
}

fn prove_sowings(step: &Step, seek: &Seek, oracle: &dyn Oracle) -> Result<(), Flaw> {
    if let (Some(script), Some(goal)) = (&seek.script, &seek.goal) {
        prove_script(script, &goal.value, oracle)?;
    }
    let start = seek.begin(oracle);
    let blame = |message: &str| seek.goal.as_ref().map_or(step.task.flaw(message), |goal| goal.flaw(message));
    let way: Vec<Attempt> = start.following(|attempt| seek.suggestion(attempt)).collect();
    let (solved, decisions) =
        way.split_last().filter(|(last, _)| last.is_solved()).ok_or_else(|| blame("no answer meets this goal"))?;
    // Counts what `then` will show against the solver's limit.
    seek.sequel(solved);
    if let Some(At { value: goal, .. }) = &seek.goal {
        // Short pits are used up by sowing, so it is a task to keep as many as there are.
        let is_to_be_kept = goal.measure == Measure::NumberThatAre(LEARNER, Shape::Short);
        if !goal.measure.needs_solver() && !is_to_be_kept && goal.holds(start.line(), oracle) {
            return Err(blame("this goal is met already, before any sowing"));
        }
        if decisions.iter().rev().all(|at| at.position().sowings().all(|sowing| at.is_right(&sowing))) {
            return Err(blame("this step is solved already: every answer meets its goal"));
        }
    }
    if let Some((hint, pits)) = step.hint.as_ref().and_then(|hint| Some((hint, prose::advised_pits(&hint.value)?)))
        && !may_begin_with(&start, &pits)
    {
        return Err(hint.flaw(format!("this hint leads to {}, which is not right", words::sequence(&pits))));
    }
    step.wrong.iter().try_for_each(|(answer, _)| match &answer.value {
        Value::Pits(pits) if pits.len() != 1 || start.position().sow(pits[0]).is_err() => {
            Err(answer.flaw("a key of 'wrong' is one pit that can be sown first"))
        }
        Value::Pits(pits) if may_begin_with(&start, pits) => {
            Err(answer.flaw(format!("pit {} is a right answer", pits[0])))
        }
        _ => Ok(()),
    })
}

fn may_begin_with(start: &Attempt, pits: &[Pit]) -> bool {
    let sown = pits.iter().try_fold(start.clone(), |attempt, &pit| {
        let sowing = attempt.position().sow(pit).ok()?;
        (!attempt.is_solved() && attempt.is_right(&sowing)).then(|| attempt.after(&sowing))
    });
    sown.is_some()
}

/// Any other sowing is called wrong, so each of the learner's must be the only one that meets the goal.
fn prove_script(script: &At<Line>, goal: &Condition, oracle: &dyn Oracle) -> Result<(), Flaw> {
    let mut line = Line::new(script.value.start());
    for (number, &sowing) in (1..).zip(script.value.sowings()) {
        let is_misjudged = |next: &Line| goal.holds(next, oracle) != (next.last() == Some(&sowing));
        if let Some(next) = line.branches().filter(|_| sowing.side() == LEARNER).find(is_misjudged) {
            let fault = match next.last().filter(|&&other| other != sowing) {
                Some(other) => format!("is not the only one to meet the goal: pit {} does too", other.pit()),
                None => "does not meet the goal".to_owned(),
            };
            return Err(script.flaw(format!("sowing {number} of the line {fault}")));
        }
        line = line.with(sowing);
    }
    Ok(())
}
