//! The proof of a lesson: its claims are true, its steps can be solved, and it uses no word before teaching it.

use std::time::Instant;

use super::judge::{Judge, TIME_LIMIT, out_of_time};
use super::{Flaw, Lesson, Step, course, find, load, prose};
use crate::content::{Faults, Source, suggestion};
use crate::solver::Solver;

/// Loads a lesson and proves it.
pub fn check(source: &Source, solver: &Solver) -> Result<Lesson, Faults> {
    check_with(source, &Judge::new(solver, (!course::is_built_in(source)).then_some(TIME_LIMIT)))
}

pub(super) fn check_with(source: &Source, judge: &Judge) -> Result<Lesson, Faults> {
    let lesson = load::lesson(source, judge.deadline())?;
    let mut flaws = early_words(&lesson);
    for step in &lesson.steps {
        let found = step_flaws(step, judge);
        if judge.ran_out() || judge.deadline().is_some_and(|deadline| Instant::now() >= deadline) {
            flaws.push(step.task.flaw(out_of_time()));
            break;
        }
        flaws.extend(found);
    }
    if flaws.is_empty() { Ok(lesson) } else { Err(load::faults(source, flaws)) }
}

fn step_flaws(step: &Step, judge: &Judge) -> Vec<Flaw> {
    let false_claims = step.claims.iter().filter_map(|claim| {
        claim.value.disproof(judge).map(|instead| claim.flaw(format!("this claim is false: {instead}")))
    });
    let unknown_lesson = step.review.iter().filter(|id| find(id).is_none()).map(|id| {
        let meant = suggestion(id, course().iter().map(|lesson| lesson.id.as_str()));
        step.task.flaw(format!("this step's 'review' names '{id}', which is not a lesson of the course{meant}"))
    });
    false_claims.chain(unknown_lesson).chain(step.task.value.prove(step, judge).err()).collect()
}

/// Uses of a word that a later step teaches or, for a lesson with a place in the course, a later lesson.
fn early_words(lesson: &Lesson) -> Vec<Flaw> {
    let later_lessons = course().iter().filter(|other| lesson.order.is_some() && other.order > lesson.order);
    let elsewhere = later_lessons.flat_map(|other| &other.steps).map(|step| (usize::MAX, step));
    let mut flaws = Vec::new();
    for (taught_at, step) in lesson.steps.iter().enumerate().chain(elsewhere) {
        for word in &step.teaches {
            let early = lesson.prose.iter().find(|(index, text)| *index < taught_at && prose::uses(&text.value, word));
            let message = || format!("'{word}' is used here, before the step '{}' teaches it", step.id);
            flaws.extend(early.map(|(_, text)| text.flaw(message())));
        }
    }
    flaws
}
