//! What the course is held to beyond being true: no text or feedback uses a word before it is taught, no first hint
//! is the move itself, and no step turns down a perfect move for missing its count.

use super::prove::early_words;
use super::{Exercise, Flaw, LEARNER, Lesson, Line, Seek, Step, Value, built_in, course_under, load, prose};
use crate::content::{Faults, Source};
use crate::explain::english::GLOSSARY;
use crate::explain::english::words::sequence;
use crate::solver::{BoundedOracle, Oracle, Solver};

/// For a proven lesson that has a place in the course; any other has nothing to answer for.
pub fn audit(lesson: &Lesson, source: &Source, solver: &Solver) -> Faults {
    if lesson.order.is_none() {
        return Faults(Vec::new());
    }
    let oracle = BoundedOracle::new(solver, None);
    let earlier = built_in().iter().filter(|other| other.order < lesson.order && other.id != lesson.id);
    let mut taught: Vec<&str> =
        earlier.flat_map(|other| &other.steps).flat_map(|step| &step.teaches).map(String::as_str).collect();
    let mut flaws = Vec::new();
    // The course changes between releases, so what it teaches later is no part of a file's proof.
    for later in course_under(lesson.rules).iter().filter(|other| other.order > lesson.order) {
        let teacher = format!("the course's lesson '{}'", later.id);
        flaws.extend(later.steps.iter().flat_map(|step| early_words(lesson, usize::MAX, step, &teacher)));
    }
    for step in &lesson.steps {
        taught.extend(step.teaches.iter().map(String::as_str));
        let untaught = GLOSSARY.iter().map(|&(term, _)| term).filter(|term| !taught.contains(term));
        let (feedback, found) = oracle.within(lesson.limit(), || rehearse(step, &oracle)).unwrap_or_default();
        flaws.extend(found);
        flaws.extend(untaught.filter_map(|term| {
            let text = feedback.iter().find(|text| prose::uses(text, term))?;
            Some(step.task.flaw(format!("'{term}' is not taught by here, but the learner may be told: {text}")))
        }));
    }
    load::faults(source, flaws)
}

/// All that the engine can say in a step, and what is wrong with the step.
fn rehearse(step: &Step, oracle: &BoundedOracle) -> (Vec<String>, Vec<Flaw>) {
    match step.exercise() {
        Exercise::Sow(seek) => rehearse_sowings(step, seek, oracle),
        Exercise::Answer(question) => (vec![question.advice().to_owned(), question.working()], Vec::new()),
        Exercise::Choose(_) | Exercise::Draw(..) => Default::default(),
    }
}

fn rehearse_sowings(step: &Step, seek: &Seek, oracle: &BoundedOracle) -> (Vec<String>, Vec<Flaw>) {
    let (mut feedback, mut flaws) = (Vec::from_iter(seek.advice().map(str::to_owned)), Vec::new());
    let gives_the_move = step.hint.iter().filter(|hint| seek.has_goal() && prose::advised_pits(&hint.value).is_some());
    flaws.extend(gives_the_move.map(|hint| hint.flaw("this first hint is the move itself: give the idea")));
    let mut waiting = vec![Line::at(seek.start)];
    while let Some(line) = waiting.pop() {
        if seek.is_over(&line) {
            feedback.extend(step.success.is_none().then(|| seek.working(&line)));
            continue;
        }
        for next in line.branches().filter(|next| seek.told(&line).is_none_or(|pit| next.pits().ends_with(&[pit]))) {
            let refutation = match seek.judge(next.clone(), oracle) {
                Ok(right) => {
                    waiting.push(right);
                    continue;
                }
                Err(refutation) => *refutation,
            };
            let has_own_words = line.last().is_none() && step.reply_to(&Value::Pits(next.pits())).is_some();
            feedback.extend((!has_own_words).then_some(refutation.text).into_iter().chain(refutation.aim));
            feedback.push(refutation.detail);
            let mut own = next.sowings().iter().filter(|sowing| sowing.side() == LEARNER);
            if seek.asks_for_a_count() && own.all(|it| oracle.is_perfect(it)) {
                let pits = sequence(&next.pits());
                flaws.push(step.task.flaw(format!("{pits} is perfect play, but misses this step's count")));
            }
        }
    }
    (feedback, flaws)
}
