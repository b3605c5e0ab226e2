//! The proof of a lesson: its claims are true, its steps can be solved, and it uses no word before teaching it.

use std::time::{Duration, Instant};

use super::{Flaw, Lesson, NODES_FOR_A_FILE, Step, built_in, course, find, load, prose};
use crate::content::{Faults, Source, suggestion};
use crate::explain::perfect::{BoundedOracle, Oracle};
use crate::rules::RuleSet;
use crate::solver::{Limit, Solver};

/// Counting along very long chains asks nothing of the solver, so only a clock can bound it.
const TIME_TO_COUNT: Duration = Duration::from_secs(20);

/// Loads a lesson and proves it.
pub fn check(source: &Source, solver: &Solver) -> Result<Lesson, Faults> {
    check_under(source, RuleSet::Standard, solver)
}

/// The same for a lesson whose rules are `rules` unless it says otherwise.
pub fn check_under(source: &Source, rules: RuleSet, solver: &Solver) -> Result<Lesson, Faults> {
    match course::is_built_in(source) {
        true => prove(source, load::lesson(source, None)?, solver, &Limit::default()),
        false => check_within(source, rules, solver, NODES_FOR_A_FILE),
    }
}

pub(super) fn check_within(source: &Source, rules: RuleSet, solver: &Solver, nodes: u64) -> Result<Lesson, Faults> {
    let lesson = load::lesson_under(source, rules, Some(Instant::now() + TIME_TO_COUNT))?;
    prove(source, lesson, solver, &Limit::of_nodes(nodes).until(Some(Instant::now() + 6 * TIME_TO_COUNT)))
}

fn prove(source: &Source, lesson: Lesson, solver: &Solver, limit: &Limit) -> Result<Lesson, Faults> {
    let mut flaws = early_words(&lesson, lesson.steps.iter().enumerate());
    let oracle = BoundedOracle::new(solver, None);
    for step in &lesson.steps {
        match oracle.within(limit.clone(), || step_flaws(step, &oracle)) {
            Ok(found) if !limit.is_reached() => flaws.extend(found),
            _ => {
                flaws.push(step.task.flaw(load::TOO_MUCH));
                break;
            }
        }
    }
    if flaws.is_empty() { Ok(lesson) } else { Err(load::faults(source, flaws)) }
}

fn step_flaws(step: &Step, judge: &dyn Oracle) -> Vec<Flaw> {
    let false_claims = step.claims.iter().filter_map(|claim| {
        claim.value.disproof(judge).map(|instead| claim.flaw(format!("this claim is false: {instead}")))
    });
    let unknown_lesson = step.review.iter().filter(|id| find(id).is_none()).map(|id| {
        let meant = suggestion(id, built_in().iter().map(|lesson| lesson.id.as_str()));
        step.task.flaw(format!("this step's 'review' names '{id}', which is not a lesson of the course{meant}"))
    });
    false_claims.chain(unknown_lesson).chain(step.task.value.prove(step, judge).err()).collect()
}

/// Uses of a word before one of `teachers` teaches it. Each comes with its place among the lesson's steps.
pub(super) fn early_words<'a>(lesson: &Lesson, teachers: impl Iterator<Item = (usize, &'a Step)>) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (taught_at, step) in teachers {
        for word in &step.teaches {
            let early = lesson.prose.iter().find(|(index, text)| *index < taught_at && prose::uses(&text.value, word));
            let message = || format!("'{word}' is used here, before the step '{}' teaches it", step.id);
            flaws.extend(early.map(|(_, text)| text.flaw(message())));
        }
    }
    flaws
}
