//! What is said of a wrong answer, and when a step is over.

use super::*;
use crate::explain::player::misconception::Misconception;
use crate::lesson::Step;

/// The transcript of a step, and how many misconceptions it would record.
fn sat(step: &Step, answers: &[&str]) -> (String, usize) {
    let (mut store, mut is_open) = (Store::in_memory(), false);
    let transcript = scripted(&mut store, answers, |session| {
        is_open = crate::flow::step::take(session, None, step).is_err();
        Ok(())
    });
    assert!(is_open, "the answers were to leave the step open");
    let times = |slip: Misconception| store.progress().misconception_count(slip.name(), jiff::civil::Date::MIN);
    (transcript, Misconception::ALL.map(times).iter().sum())
}

fn in_course(id: &str, number: usize, answers: &[&str]) -> (String, usize) {
    sat(&lesson::find(id).unwrap().steps[number - 1], answers)
}

fn asked(position: &str, ask: &str, answer: &str) -> (String, usize) {
    let keys = format!("kind = 'ask'\nposition = '{position}'\nask = '{ask}'");
    sat(&written("t", &[("a", &keys)]).steps[0], &[answer])
}

#[test]
fn a_misconception_is_kept_only_when_nothing_else_gives_the_answer() {
    assert_eq!(asked("start", "2: lands", "my 5").1, 1);
    let (both, kept) = asked("2,0,0,0,1,1,0/1,1,1,4,3,1,0", "1: captures", "4");
    assert!(!both.contains("You may be") && kept == 0, "{both}");
    for (transcript, kept) in [
        // A lone seed, a pit that had been ready, a pit that has grown, and a seed dropped on the way round.
        in_course("capture", 3, &["1"]),
        asked("1,1,1,3,2,2,0/1,1,1,1,1,1,0", "4: ready pits", "5"),
        asked("1,1,1,3,2,2,0/1,1,1,1,1,1,0", "4 5: lands", "my store"),
        asked("2,13,1,3,0,2,6/1,4,2,3,5,1,5", "2: captures", "6"),
    ] {
        assert!(transcript.contains("Wrong:") && !transcript.contains("You may be") && kept == 0, "{transcript}");
    }
}

#[test]
fn the_authors_words_replace_the_diagnosis_at_every_miss() {
    let keys = format!("kind = 'ask'\n{CAPTURE}\nask = '2: captures'\nwrong.5 = 'Mine.'");
    let transcript = step(&keys, &["5", "5"]);
    assert_in_order(&transcript, &["It is not 5. Mine.\n", "It is not 5. Mine. The last seed"]);
    let sown = step("kind = 'sow'\nposition = 'start'\ngoal = 'gives an extra move'\nwrong.4 = 'Mine.'", &["4"]);
    assert_in_order(&sown, &["Wrong: Mine.\n"]);
    assert!(!transcript.contains("You may be"), "{transcript}");
}

#[test]
fn a_miss_is_set_beside_the_goal() {
    assert_in_order(&step(CHAIN, &["1"]), &["The goal is to bank at least 4."]);
    assert_in_order(&in_course("capture", 3, &["1"]).0, &["nothing is captured. The goal is to make a capture."]);
    assert_in_order(&in_course("extra-move", 1, &["1"]).0, &["The goal is to earn an extra move."]);
    let (diagnosed, kept) = in_course("capture", 3, &["4"]);
    assert!(kept == 1 && !diagnosed.contains("The goal is"), "one thing more at most: {diagnosed}");
}

#[test]
fn a_turn_stops_once_its_goal_cannot_be_undone() {
    assert_in_order(&step(CHAIN, &["5", "6", "4", "6"]), &["Right:", "Lesson complete"]);
    let store = CHAIN.replace("banks 4", "your store holds at least 16");
    assert_in_order(&step(&store, &["5", "6", "4"]), &["Right:"]);
    let replied = step(&format!("{CHAIN}\nthen = 'reply'"), &["5", "6", "4", "6"]);
    assert_in_order(&replied, &["[north sows", "Right:"]);
    // The last sowing of a turn could still change this.
    let pit = CHAIN.replace("banks 4", "your pit 5 holds 0");
    assert!(!step(&pit, &["5"]).contains("Right:"));
}

#[test]
fn a_perfect_move_that_misses_a_count_is_not_called_wrong() {
    for kind in ["sow", "turn"] {
        let keys = format!("kind = '{kind}'\nposition = '0,0,0,0,1,4,20/0,0,0,0,0,1,22 s'\ngoal = 'banks 1'");
        let transcript = step(&keys, &["5"]);
        assert_in_order(&transcript, &["Plain: That is a fine move, but not what this step asks.", "The goal is"]);
    }
}

#[test]
fn a_miss_in_the_opening_has_its_reason_first_and_its_cost_on_request() {
    assert_in_order(
        &in_course("opening", 5, &["1", "why"]).0,
        &["Wrong:", "passes up an extra move", "Why: That costs 5"],
    );
    for (number, pits) in [(1, "12456"), (2, "1245"), (4, "1345"), (5, "13456"), (6, "3456"), (8, "12456")] {
        for pit in pits.chars() {
            assert_in_order(
                &in_course("opening", number, &[&pit.to_string(), "why"]).0,
                &["Wrong:", "Why:", "That costs"],
            );
        }
    }
}

#[test]
fn a_slip_in_an_ending_is_told_by_what_it_gives_and_added_up_on_request() {
    let (transcript, _) = in_course("waiting", 4, &["4", "why"]);
    assert_in_order(
        &transcript,
        &["Wrong: Pit 4", "must make a gift", "Why: You hold 25", "hands them 4", "That costs"],
    );
}

#[test]
fn the_right_pits_in_a_wrong_list_are_granted() {
    assert_in_order(&in_course("threats", 2, &["1 2 4"]).0, &["Yes to pits ", ", but not pit "]);
    let (transcript, _) = asked("1,1,1,3,2,2,0/1,1,1,1,1,1,0", "ready pits", "1 4");
    assert_in_order(&transcript, &["Yes to pit 4, but not pit 1. There is more to find."]);
}
