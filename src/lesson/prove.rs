//! The proof of a lesson: its claims are true, its steps can be solved, and it uses no word before teaching it.

use std::time::{Duration, Instant};

use super::course::{self, built_in, find};
use super::draft::TOO_MUCH;
use super::format::Flaw;
use super::step::Step;
use super::{Lesson, load, prose, solvable};
use crate::content::{Diagnostics, Source, suggestion};
use crate::exercise::NODES;
use crate::rules::RuleSet;
use crate::solver::{BoundedOracle, Limit, Oracle, Solver};

/// Counting along very long chains asks nothing of the solver, so only a clock can bound it.
const TIME_TO_COUNT: Duration = Duration::from_secs(20);

/// Loads a lesson and proves it. Its rules are `rules` unless it says otherwise.
pub fn check(source: &Source, rules: RuleSet, solver: &Solver) -> Result<Lesson, Diagnostics> {
    match course::is_built_in(source) {
        true => prove(source, load::lesson(source, RuleSet::Standard, None)?, solver, &Limit::default()),
        false => check_within(source, rules, solver, NODES),
    }
}

/// Loads a lesson that [`check`] has passed before.
pub fn read_proven(source: &Source) -> Result<Lesson, Diagnostics> {
    load::lesson(source, RuleSet::Standard, Some(Instant::now() + TIME_TO_COUNT)).map(Lesson::with_pages_apart)
}

pub(super) fn check_within(
    source: &Source,
    rules: RuleSet,
    solver: &Solver,
    nodes: u64,
) -> Result<Lesson, Diagnostics> {
    let lesson = load::lesson(source, rules, Some(Instant::now() + TIME_TO_COUNT))?;
    prove(source, lesson, solver, &Limit::of_nodes(nodes).until(Some(Instant::now() + 6 * TIME_TO_COUNT)))
}

fn prove(source: &Source, lesson: Lesson, solver: &Solver, limit: &Limit) -> Result<Lesson, Diagnostics> {
    let mut flaws = Vec::new();
    for (taught_at, step) in lesson.steps.iter().enumerate() {
        flaws.extend(early_words(&lesson, taught_at, step, &format!("the step '{}'", step.id)));
    }
    let oracle = BoundedOracle::new(solver, None);
    for step in &lesson.steps {
        match oracle.within(limit.clone(), || step_flaws(step, &oracle)) {
            Ok(found) if !limit.is_reached() => flaws.extend(found),
            _ => {
                flaws.push(step.task.flaw(TOO_MUCH));
                break;
            }
        }
    }
    if flaws.is_empty() { Ok(lesson.with_pages_apart()) } else { Err(load::faults(source, flaws)) }
}

fn step_flaws(step: &Step, oracle: &dyn Oracle) -> Vec<Flaw> {
    let false_claims = step.claims.iter().filter_map(|claim| {
        claim.value.disproof(oracle).map(|instead| claim.flaw(format!("this claim is false: {instead}")))
    });
    let unknown_lesson = step.review.iter().filter(|id| find(id).is_none()).map(|id| {
        let meant = suggestion(id, built_in().iter().map(|lesson| lesson.id.as_str()));
        step.task.flaw(format!("this step's 'review' names '{id}', which is not a lesson of the course{meant}"))
    });
    false_claims.chain(unknown_lesson).chain(solvable::prove(step, oracle).err()).collect()
}

/// Uses, before the step at `taught_at`, of the words that `step` teaches. `teacher` is what the message calls it.
pub(super) fn early_words(lesson: &Lesson, taught_at: usize, step: &Step, teacher: &str) -> Vec<Flaw> {
    let first_use = |word: &String| {
        let (_, text) =
            lesson.prose.iter().find(|(index, text)| *index < taught_at && prose::uses(&text.value, word))?;
        Some(text.flaw(format!("'{word}' is used here, before {teacher} teaches it")))
    };
    step.teaches.iter().filter_map(first_use).collect()
}
