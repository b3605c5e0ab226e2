//! Sentences that are easy to get wrong, one of each kind.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::SOLVER;
use crate::exercise::{Hint, Verdict};
use crate::explain::english::Explanation;
use crate::explain::reason::Idea;
use crate::puzzle::{Kind, Puzzle, oracle, twin};
use crate::rules::parse_pits;
use crate::testing::position;

/// What is said after the last of these pits.
fn told(id: &str, pits: &str) -> Explanation {
    let oracle = oracle(&SOLVER);
    let mut attempt = Puzzle::from_id(id).unwrap().open(&oracle).unwrap();
    for pit in parse_pits(pits).unwrap() {
        match attempt.answer(&attempt.position().sow(pit).unwrap()) {
            Verdict::Right(next) => attempt = next,
            Verdict::Wrong(refutation) => return refutation.explanation(attempt.oracle),
        }
    }
    attempt.solution().praise()
}

fn clue(id: &str) -> String {
    Puzzle::from_id(id).unwrap().open(&oracle(&SOLVER)).unwrap().hint(Hint::Clue).summary
}

#[track_caller]
fn assert_says(examples: &[(&str, &str, &str)]) {
    for (id, pits, words) in examples {
        let summary = told(id, pits).summary;
        assert!(summary.contains(words), "{id}: {summary}");
    }
}

#[track_caller]
fn assert_never_says(examples: &[(&str, &str, &str)]) {
    for (id, pits, words) in examples {
        let summary = told(id, pits).summary;
        assert!(!summary.contains(words), "{id}: {summary}");
    }
}

#[test]
fn a_sentence_blames_the_pit_and_the_sowing_that_do_the_harm() {
    assert_says(&[
        ("TDW6-EFCY-4R01", "5 2", "your pit 5, which has to stay empty"),
        ("TH6P-R6A5-8W10", "4", "adds to your pit 5 too early, so it is full"),
        ("M6S3-SVP7-3G10", "3", "you have no empty pit facing it"),
        ("QFPW-NMTE-3V70", "5", "gives your pit 6 the count to capture"),
        ("X2EY-Y5MP-TB10", "3", "their pit 4 (after extra moves) can make a capture of 4"),
        ("B8RD-XRBD-CCR0", "4", "your pit 1 under threat: a chain from"),
        ("BFQ4-YXY2-0D90", "1", "your pit 5 under threat: their pit 1 can make a capture of 10"),
        ("0Z5J-5V90-WM60", "3", "gives your pit 4 the count to capture"),
        ("T9BM-55DW-PE00", "1", "land in an empty pit, your pit 6, and capture their pit 1"),
        ("E9QY-VYPK-E450", "3", "adds to your pit 6, which already overflows"),
        ("XZZQ-RM08-Y270", "4", "a chain that ends with their pit 1"),
        ("QP6C-TN1T-6730", "3", "a lap from your pit 6 that captures their pit 6"),
        ("BSJ4-CB8Z-F2C0", "2", "their pit 1 captures"),
    ]);
}

#[test]
fn a_missed_capture_or_threat_says_what_it_lacks() {
    let examples = [
        (Kind::Capture, "1,1,4,8,1,1,6/8,7,2,0,1,1,7", 4, "an extra move could first empty a landing pit"),
        (Kind::Lap, "0,1,13,2,4,0,12/0,3,0,1,2,1,9", 4, "a lap could go round the whole board"),
        (Kind::Trap, "0,1,1,6,0,0,9/3,10,0,2,0,0,16", 3, "with more seeds it could land opposite their pit 2"),
        (Kind::Trap, "0,1,2,2,0,3,15/3,3,0,1,2,0,16", 4, "has the count to capture their pit 1, once its landing pit"),
        (Kind::Trap, "2,1,1,2,0,3,7/9,1,0,5,0,2,15", 1, "your pit 4 could capture it, if its landing pit were empty"),
        (Kind::Trap, "1,2,0,2,0,0,16/2,0,11,0,1,1,12", 1, "no extra move is ready to empty the pit opposite"),
        (Kind::Trap, "0,1,8,7,0,0,7/8,3,6,0,0,0,8", 3, "the trap needs a second target, their pit 3"),
        (Kind::Trap, "3,0,4,13,0,3,11/2,2,0,0,0,3,7", 3, "spends its extra move too soon"),
        // The landing pit is that of the second target.
        (Kind::Trap, "0,4,4,1,0,6,14/3,2,1,1,0,0,12", 3, "your pit 5, the landing pit that a threat to their pit 2"),
        // The chain ends in the very same capture.
        (Kind::Chain, "0,0,4,2,2,0,10/11,2,1,0,0,0,16", 4, "captures their pit 1, but that ends your turn"),
        // No extra move is needed for this capture, so none is said to lead to it.
        (Kind::Best, "2,0,1,1,0,1,8/2,2,10,0,0,3,18", 3, "Pit 3 ends your turn, though a pit nearer your store"),
    ];
    for (kind, board, pit, words) in examples {
        assert_says(&[(&Puzzle { kind, position: position(board) }.id(), &pit.to_string(), words)]);
    }
}

#[test]
fn a_verdict_does_not_point_at_the_pit_that_should_have_been_sown() {
    let examples = [
        ("TA1H-SPN4-0500", "3", "overfills a ready pit, whose extra move", 6),
        ("TCD0-FXED-1W30", "4", "overfills a ready pit, whose extra move", 6),
        ("TC2B-XM4X-T040", "1", "overfills a ready pit, whose extra move", 3),
        ("0HV6-0Q1P-3N90", "2", "adds to another ready pit", 5),
        ("088V-XEWE-Y120", "3", "empty a pit and refill it", 4),
        ("0MRW-XR02-3030", "2", "you have ready pits", 4),
        // The right pit is the only one on that side of the wrong one.
        ("0EA9-8H2H-2F90", "4", "another pit ends in your store", 5),
        ("8CE6-HP66-CS00", "4", "an overflowing pit", 2),
    ];
    for (id, pits, words, right) in examples {
        assert_says(&[(id, pits, words)]);
        assert_never_says(&[(id, pits, &format!("your pit {right}"))]);
    }
}

#[test]
fn a_hint_names_both_of_two_threats() {
    let puzzle = Puzzle { kind: Kind::Avoid, position: position("1,3,0,3,2,1,16/0,1,0,1,0,2,18") };
    assert_eq!(
        clue(&puzzle.id()),
        "Their pit 4 threatens your pit 2, and their pit 2 threatens your pit 4: stop both."
    );
    // There is no room for the second attacker, and it is not the first.
    assert!(clue("XAWM-7R50-FE00").ends_with("your pit 1, and they also threaten your pit 2: stop both."));
}

#[test]
fn a_hint_keeps_to_its_goal_and_does_not_mark_the_wrong_pit_by_its_bait() {
    assert!(clue("MJ34-X5NG-7DR0").contains("both make a threat, but one lets"));
    assert!(clue("BNCG-E5XF-3W20").contains("follow each to the end of your turn"));
    assert!(!clue("5764-25PZ-3K70").contains("captures"));
}

#[test]
fn a_defence_is_named_for_the_change_that_stops_the_capture() {
    assert_eq!(told("XACT-GT68-GW52", "").idea, Some(Idea::CaptureTheAttacker));
    assert_says(&[
        ("XACT-GT68-GW52", "", "captures the attacker"),
        ("X2EY-Y5MP-TB10", "", "and stops their threat to your pit 1 too"),
        ("XEJT-2B68-ZAY0", "", "moves its threatened seeds away"),
        ("XS0Z-B36G-3HP0", "", "changes the count in their pit 2"),
    ]);
}

#[test]
fn a_turns_pits_are_listed_once() {
    assert_eq!(told("B3XG-DB4N-M412", "3").in_full().matches("6, 4, 6, then 1").count(), 1);
}

#[test]
fn a_waiting_count_is_not_quoted_if_it_favours_the_wrong_pit_or_extra_moves_stretch_it() {
    assert!(!told("HCFE-1R1H-NQ00", "5").in_full().contains("waiting move"));
    assert_never_says(&[("HPAY-MQZ8-C010", "", "waiting move"), ("HPAY-MQZ8-C010", "4", "waiting move")]);
}

#[test]
fn what_a_right_pit_does_too_is_neither_blamed_nor_praised() {
    assert_never_says(&[
        ("HBX4-0A5K-MW20", "", "Pit 1 captures"),
        ("H7YM-YFMP-RM20", "3", "adds to your pit 5"),
        ("BCV1-5HMF-E250", "5", "pit 6 ready"),
        ("BC85-J2QM-2S10", "6", "adds to their pit 1"),
        ("EJSC-NMAQ-J010", "3", "trap"),
        ("MD30-0GRQ-PE70", "5", "drops a seed in your pit 6"),
    ]);
}

#[test]
fn an_ending_is_praised_as_the_learner_played_it() {
    assert_says(&[("E0HZ-GFMZ-B120", "4 2 3", "Pit 4's chain allows a capture of only 2")]);
    // This way of finishing makes a gift, so it cannot be praised for making none.
    assert_never_says(&[("E712-G52Q-CF20", "6 5 6", "without a gift")]);
}

#[test]
fn what_takes_a_chain_is_not_told_of_one_sowing() {
    assert_says(&[
        ("M53V-YWWS-02Y0", "4", "a chain from their pit 2 can sow it away"),
        ("E4CG-8FZX-GQ00", "5", "Pit 5's chain"),
        ("BXXS-37R3-55A0", "", "Pit 6's chain"),
    ]);
}

#[test]
fn no_sentence_hides_a_capture() {
    assert_says(&[
        ("0STB-GAR9-PM92", "", "a capture of 10"),
        ("BVKS-53FY-E040", "2", "captures, but"),
        ("BMK1-RCTT-XQP0", "6", "captures, but"),
        ("HBKF-R3WF-R110", "", "makes a capture of 2"),
    ]);
    assert_never_says(&[("5E90-B7FY-N710", "1", "short pit"), ("5E90-B7FY-N710", "1", "waiting move")]);
    // A sentence has room for one idea, so a second capture is left for `why`.
    assert!(told("HWH6-3XSG-2B00", "1").detail.contains("Your turn also passes up a capture of "));
}

#[test]
fn a_pit_that_is_empty_on_the_board_is_said_to_fill_first() {
    assert_says(&[
        ("X4QY-G234-0N20", "1", "a lap from their pit 4 drop a seed in your pit 6"),
        ("BNSJ-6X2J-BFD0", "2", "a lap can drop a seed in their pit 4 and land opposite it"),
        ("X0Z9-VSEZ-XCM1", "5", "drop a seed in your pit 5"),
        ("XWTX-BBYZ-6Y60", "6", "a chain from their pit 5 can make a capture"),
        ("H5GP-7M6S-0500", "2", "which an extra move would prepare"),
    ]);
    assert_never_says(&[("HN79-GEMZ-CC50", "6", "your pit 3")]);
}

#[test]
fn seeds_are_not_called_safe_while_they_can_still_capture() {
    assert_says(&[("EJQ3-W8YS-ZY00", "3 6 4 5 6", "allows a capture of only 3")]);
    assert_never_says(&[("HAAG-QA2P-N110", "1 3 4 6 5 6", "safe"), ("HAAG-QA2P-N110", "1 3 4 6 5 6", "capture, but")]);
}

#[test]
fn a_big_capture_that_is_allowed_comes_before_a_trap_that_is_missed() {
    assert_says(&[("MXT7-96E8-0K50", "1", "your pit 3")]);
    // That capture is the biggest, but lets the learner capture in turn.
    assert_never_says(&[("MJ34-X5NG-7DR0", "1", "their pit 2")]);
}

#[test]
fn an_end_that_they_can_prevent_is_not_promised() {
    assert_never_says(&[("HN79-GEMZ-CC50", "6", "end the game")]);
}

#[test]
fn a_pit_that_a_trap_only_threatens_is_not_promised() {
    assert_says(&[("M00N-PZZG-14Q0", "2", "could set a trap by threatening their pit 1")]);
}

#[test]
fn each_defence_to_a_trap_is_answered() {
    let detail = told("M1H0-3TFC-JW20", "").detail;
    let answered: String =
        detail.split("If they start with pit ").skip(1).filter_map(|it| it.split(" you").next()).collect();
    assert!(['1', '2', '3', '5'].iter().all(|pit| answered.contains(*pit)), "{detail}");
}

#[test]
fn a_twin_keeps_the_point_of_a_missed_defence() {
    let (id, point) = ("B9GJ-VRZJ-0TX0", told("B9GJ-VRZJ-0TX0", "").idea);
    let twins =
        (0..4).filter_map(|seed| twin(&Puzzle::from_id(id).unwrap(), &SOLVER, &mut Pcg64Mcg::seed_from_u64(seed)));
    let ideas: Vec<_> = twins.map(|twin| told(&twin.id(), "").idea).collect();
    assert!(point.is_some() && !ideas.is_empty() && ideas.iter().all(|idea| *idea == point), "{point:?}: {ideas:?}");
}
