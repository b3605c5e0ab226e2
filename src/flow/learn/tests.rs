use proptest::prelude::*;

use super::*;
use crate::content::Source;
use crate::flow::scripted;
use crate::progress::Store;
use crate::solver::Solver;

mod first_week;
mod misses;

const CAPTURE: &str = "position = '0,2,0,0,3,3,14/2,1,5,0,2,1,15 s'";
const CHAIN: &str = "kind = 'turn'\nposition = '2,1,1,3,2,0,13/0,3,0,2,4,2,15 s'\ngoal = 'banks 4'";

/// A lesson from a file, of steps given as their id and their other keys.
fn written(id: &str, steps: &[(&str, &str)]) -> Lesson {
    let steps = steps.iter().map(|(id, keys)| format!("[[step]]\nid = '{id}'\ntext = 'Step {id}.'\n{keys}\n"));
    let text = format!("format = 1\nid = '{id}'\ntitle = 'T'\nrecap = 'Recap.'\n{}", steps.collect::<String>());
    lesson::check(&Source::new("t.toml", text), RuleSet::Standard, &Solver::new())
        .unwrap_or_else(|faults| panic!("{faults}"))
}

fn taken(store: &mut Store, lesson: &Lesson, answers: &[&str]) -> String {
    scripted(store, answers, |session| take_and_stop(session, lesson))
}

/// The transcript of a lesson of one step.
fn step(keys: &str, answers: &[&str]) -> String {
    taken(&mut Store::in_memory(), &written("t", &[("a", keys)]), answers)
}

#[track_caller]
fn assert_in_order(transcript: &str, parts: &[&str]) {
    parts.iter().fold(transcript, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("'{part}' is missing or out of order in\n{transcript}")).1
    });
}

#[test]
fn asking_for_every_answer_completes_the_course_in_order() {
    let mut store = Store::in_memory();
    for lesson in lesson::course(RuleSet::Standard) {
        assert_eq!(next_lesson(store.progress()).map(|next| &next.id), Some(&lesson.id));
        let verdict = if lesson.pass_mark.is_some() { "Not passed yet: 0 of" } else { "Lesson complete. 0 of 3 stars" };
        let transcript = taken(&mut store, lesson, &vec!["answer"; lesson.steps.len()]);
        assert!(transcript.contains(verdict) && !transcript.contains("Course complete"), "{transcript}");
        assert_eq!(status(store.progress(), lesson).stars, 0);
    }
    assert!(next_lesson(store.progress()).is_none());
}

#[test]
fn a_wrong_sowing_is_played_out_explained_and_taken_back() {
    let transcript = step(CHAIN, &["4", "5", "6", "4", "6", "1"]);
    let start = "[board 2,1,1,3,2,0,13/0,3,0,2,4,2,15 s]";
    assert_in_order(&transcript, &["[south sows 4]", "Wrong: That spoils the extra move from pit 5", start, "Right:"]);
}

#[test]
fn every_answer_that_meets_the_goal_is_right() {
    for pit in ["2", "3", "4"] {
        let captures = "kind = 'sow'\nposition = '1,3,3,1,0,0,15/6,1,4,0,0,0,14 s'\ngoal = 'captures 1'";
        assert_in_order(&step(captures, &[pit]), &["Right:"]);
    }
}

#[test]
fn hints_follow_the_board_and_undo_takes_a_sowing_back() {
    let transcript = step(&format!("{CHAIN}\nhint = 'Near.'"), &["hint", "hint", "5", "hint", "undo", "hint"]);
    assert_in_order(
        &transcript,
        &["Hint: Near.", "Hint: Sow pit 5.", "Hint: Sow pit 6.", "[board", "Hint: Sow pit 5."],
    );
}

#[test]
fn an_ending_is_defended_perfectly_and_a_slip_is_priced() {
    let ending = "kind = 'play'\nposition = '0,0,0,1,1,2,21/0,0,0,1,0,0,22 s'\ngoal = 'wins'";
    let transcript = step(ending, &["4", "why", "5", "4", "5"]);
    assert_in_order(&transcript, &["from 25–23 to 23–25", "[south sows 5]", "[north sows 4]", "Lesson complete"]);
}

#[test]
fn each_misconception_is_named_from_the_answer_that_it_gives() {
    let cases = [
        ("start", "2: lands", "my 5", "counting the starting pit"),
        ("start", "5: lands", "their 3", "skipping the sower's own store"),
        ("1,1,1,1,1,8,0/1,1,1,1,1,1,0", "6: lands", "their store", "sowing into the other player's store"),
        ("1,1,1,1,15,1,0/1,1,1,1,1,1,0", "5: lands", "their 1", "skipping the emptied pit"),
        ("1,0,1,0,0,2,0/0,3,0,0,5,1,0", "1: captures", "5", "leaving the capturing seed behind"),
        ("1,0,1,0,0,2,0/0,3,0,0,5,1,0", "1: captures", "4", "the pit with the same number"),
        ("1,0,1,0,0,2,0/0,3,0,0,5,1,0", "3: captures", "1", "capturing opposite an empty pit"),
        ("1,0,0,0,3,3,0/1,0,0,0,5,1,0", "6: captures", "4", "capturing on the wrong side"),
        ("0,0,0,0,0,1,20/1,2,0,0,0,4,20", "6: ends", "21-20", "forgetting the sweep"),
        ("0,0,0,0,0,1,20/1,2,0,0,0,4,20", "6: ends", "28 20", "giving the sweep to the wrong side"),
    ];
    for (position, ask, answer, named) in cases {
        let lesson = written("t", &[("a", &format!("kind = 'ask'\nposition = '{position}'\nask = '{ask}'"))]);
        let mut store = Store::in_memory();
        assert!(!taken(&mut store, &lesson, &[answer]).contains("You may be"), "one guess is no evidence");
        assert_in_order(&taken(&mut store, &lesson, &[answer]), &["Wrong:", named]);
    }
}

#[test]
fn an_unreadable_answer_costs_nothing_and_a_miss_points_back_to_its_lesson() {
    let question = format!("kind = 'ask'\n{CAPTURE}\nask = '2: lands'\nreview = 'sowing'");
    let unreadable = step(&question, &["4", "banana", "My pit 4"]);
    assert!(unreadable.contains("Type my 4 or their 4") && !unreadable.contains("another look"), "{unreadable}");
    assert_in_order(&step(&question, &["my 1", "my 1", "my 4"]), &["[south sows 2]", "Wrong", "kalah learn sowing"]);
}

#[test]
fn progress_survives_steps_being_added_and_reordered() {
    let (mut store, any) = (Store::in_memory(), format!("kind = 'sow'\n{CAPTURE}"));
    taken(&mut store, &written("t", &[("a", &any), ("b", &any)]), &["2"]);
    let rewritten = written("t", &[("b", &any), ("a", &any), ("c", &any)]);
    let transcript = taken(&mut store, &rewritten, &["2", "2"]);
    assert_in_order(&transcript, &["Step b.", "Step c.", "Lesson complete"]);
    assert!(!transcript.contains("Step a."));
    assert_in_order(&taken(&mut store, &rewritten, &["2"; 3]), &["Step b.", "Step a.", "Step c.", "Lesson complete"]);
}

#[test]
fn a_skipped_step_keeps_the_lesson_open() {
    let (mut store, sowing) = (Store::in_memory(), lesson::find("sowing").unwrap());
    let answers: Vec<&str> = ["1", "skip"].into_iter().chain(vec!["answer"; sowing.steps.len() - 2]).collect();
    assert_in_order(&taken(&mut store, sowing, &answers), &["You skipped 1 step"]);
    assert!(store.progress().lesson_results("sowing").is_empty());
    let resume = |session: &mut Session| take(session, next_lesson(session.store.progress()).unwrap());
    assert_in_order(
        &scripted(&mut store, ["my 6", "1"], resume),
        &["step 2 of", "Lesson complete", "== The extra move"],
    );
}

#[test]
fn a_file_never_stands_in_for_a_built_in_lesson() {
    let source = lesson::built_in_sources().into_iter().find(|source| source.name().ends_with("/sowing.toml")).unwrap();
    let (mut store, copy) = (Store::in_memory(), lesson::check(&source, RuleSet::Standard, &Solver::new()).unwrap());
    assert_in_order(&taken(&mut store, &copy, &vec!["answer"; copy.steps.len()]), &["Lesson complete"]);
    assert!(store.progress().lesson_results("sowing").is_empty());
}

/// The drill's answers are not known beforehand, so each is learned from a first run with the same seed.
#[test]
fn the_drill_rises_with_success_and_falls_with_misses() {
    let shown = scripted(&mut Store::in_memory(), ["answer"; 3], drill::run);
    let right = shown.lines().filter_map(|line| line.strip_prefix("Plain: The answer: "));
    let mut store = Store::in_memory();
    let transcript = scripted(&mut store, right.chain(["answer"; 2]), drill::run);
    assert_in_order(&transcript, &["level 1 of", "Up to level 2", "3 of 3 right", "Back to level 1", "3 of 5 right"]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn any_answers_leave_a_lesson_that_can_be_finished(
        index in 0..lesson::course(RuleSet::Standard).len(),
        answers in prop::collection::vec("[1-6]|[1-6]|hint|undo|skip|answer|my [0-7]|2[0-9]-2[0-9]|none|\\PC{0,5}", 0..40),
    ) {
        let (mut store, lesson) = (Store::in_memory(), &lesson::course(RuleSet::Standard)[index]);
        scripted(&mut store, &answers, drill::run);
        scripted(&mut store, &answers, |session| take_and_stop(session, lesson));
        taken(&mut store, lesson, &vec!["answer"; lesson.steps.len()]);
        prop_assert!(status(store.progress(), lesson).is_finished());
    }
}
