//! What the course is held to beyond being true: no text or feedback uses a word before it is taught, no first hint
//! is the move itself, and no step turns down a perfect move for missing its count.

use super::course::{built_in, course};
use super::draft::TOO_MUCH;
use super::format::Flaw;
use super::kinds::{Seek, Task};
use super::prove::early_words;
use super::step::Step;
use super::{Lesson, load, prose};
use crate::content::{Diagnostics, Source};
use crate::exercise::{Measure, Teacher, Value, budget};
use crate::explain::english::GLOSSARY;
use crate::explain::english::words::sequence;
use crate::solver::{BoundedOracle, Oracle, Solver};

/// For a proven lesson that has a place in the course; any other has nothing to answer for.
pub fn audit(lesson: &Lesson, source: &Source, solver: &Solver) -> Diagnostics {
    if lesson.order.is_none() {
        return Diagnostics(Vec::new());
    }
    let oracle = BoundedOracle::new(solver, None);
    let earlier = built_in().iter().filter(|other| other.order < lesson.order && other.id != lesson.id);
    let mut taught: Vec<&str> =
        earlier.flat_map(|other| &other.steps).flat_map(|step| &step.teaches).map(String::as_str).collect();
    let mut flaws = Vec::new();
    // The course changes between releases, so what it teaches later is no part of a file's proof.
    for later in course(lesson.rules).iter().filter(|other| other.order > lesson.order) {
        let teacher = format!("the course's lesson '{}'", later.id);
        flaws.extend(later.steps.iter().flat_map(|step| early_words(lesson, usize::MAX, step, &teacher)));
    }
    for step in &lesson.steps {
        taught.extend(step.teaches.iter().map(String::as_str));
        let untaught = GLOSSARY.iter().map(|&(term, _)| term).filter(|term| !taught.contains(term));
        let (feedback, found) = oracle
            .within(budget(), || rehearse(step, &oracle))
            .unwrap_or_else(|_| (Vec::new(), vec![step.task.flaw(TOO_MUCH)]));
        flaws.extend(found);
        flaws.extend(untaught.filter_map(|term| {
            let text = feedback.iter().find(|text| prose::uses(text, term))?;
            Some(step.task.flaw(format!("'{term}' is not taught by here, but the learner may be told: {text}")))
        }));
    }
    load::faults(source, flaws)
}

/// All that the engine can say in a step, and what is wrong with the step.
fn rehearse(step: &Step, oracle: &dyn Oracle) -> (Vec<String>, Vec<Flaw>) {
    match step.task() {
        Task::Sow(seek) => rehearse_sowings(step, seek, oracle),
        Task::Answer(question) => (vec![question.advice().to_owned(), question.working()], Vec::new()),
        Task::Choose(_) | Task::Read | Task::Draw(..) => Default::default(),
    }
}

fn rehearse_sowings(step: &Step, seek: &Seek, oracle: &dyn Oracle) -> (Vec<String>, Vec<Flaw>) {
    use Measure::*;
    let (mut feedback, mut flaws) = (Vec::from_iter(seek.advice().map(str::to_owned)), Vec::new());
    let measure = seek.goal.as_ref().map(|goal| goal.value.measure);
    let gives_the_move =
        step.hint.iter().filter(|hint| measure.is_some() && prose::advised_pits(&hint.value).is_some());
    flaws.extend(gives_the_move.map(|hint| hint.flaw("this first hint is the move itself: give the idea")));
    let asks_for_a_count =
        matches!(measure, Some(Banks | Captures | Nets | Forces(_) | Threatens(_) | NumberThatAre(..) | RoughLead));
    let mut waiting = vec![seek.begin(oracle)];
    while let Some(attempt) = waiting.pop() {
        if attempt.is_solved() {
            feedback.extend(step.success.is_none().then(|| seek.working(attempt.line())));
            continue;
        }
        for sowing in attempt.position().sowings().rev() {
            if attempt.is_right(&sowing) {
                waiting.push(attempt.after(&sowing));
                continue;
            }
            let Some(refutation) = seek.refute(&attempt, &sowing) else { continue };
            let (why, pits) = (refutation.explanation(oracle), attempt.line().with(sowing).pits());
            let has_own_words = pits.len() == 1 && step.reply_to(&Value::Pits(pits.clone())).is_some();
            feedback.extend((!has_own_words).then_some(why.summary).into_iter().chain(refutation.reminder));
            feedback.push(why.detail);
            if asks_for_a_count && attempt.own_sowings().chain([&sowing]).all(|it| oracle.is_perfect(it)) {
                let pits = sequence(&pits);
                flaws.push(step.task.flaw(format!("{pits} is perfect play, but misses this step's count")));
            }
        }
    }
    (feedback, flaws)
}
