//! The judge and its words, held against the board and the bare solver.

use proptest::prelude::Strategy;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rayon::prelude::*;

use super::SOLVER;
use super::hints::{assert_leads_right, numbers_after};
use crate::exercise::{Attempt, Hint, Verdict};
use crate::explain::english::Explanation;
use crate::explain::english::words::score;
use crate::explain::fact::turn::{captured, most};
use crate::explain::reason::Idea;
use crate::explain::reason::tests::assert_separates;
use crate::puzzle::{Kind, Puzzle, bank, daily, oracle};
use crate::rules::{RuleSet, Sowing, parse_pits};
use crate::solver::Oracle;
use crate::testing::{assert_one_sentence, positions, seeded};

/// Whether a solved attempt has done what its goal said, counted on the board.
fn has_done_its_goal(kind: Kind, solved: &Attempt) -> bool {
    let (end, learner) = (solved.position(), solved.learner());
    let taken = solved.own_sowings().map(captured).sum::<u8>();
    match kind {
        Kind::Chain => {
            solved.played().len() >= if end.rules().has_relays() { 2 } else { 3 }
                && solved.own_sowings().map(Sowing::banked).sum::<u8>() == solved.target()
        }
        Kind::Avoid => end.to_move() != Some(learner) && most(&end, captured) == 0,
        Kind::Capture | Kind::Lap => taken == solved.target(),
        Kind::Trap => taken >= solved.target() && captured(&solved.played()[0]) == 0,
        Kind::Hoard | Kind::Finish => end.store(learner) >= solved.target(),
        Kind::Best => solved.played().len() == 1,
    }
}

/// Goes down every right answer and tries every wrong one. Gives how many wrong ones had no short reason.
#[must_use]
pub(super) fn examine(kind: Kind, start: &Attempt, oracle: &dyn Oracle) -> usize {
    let (id, mut unreasoned) = (Puzzle { kind, position: start.position() }.id(), 0);
    for attempt in start.branches() {
        let position = attempt.position();
        if attempt.is_solved() {
            assert!(has_done_its_goal(kind, &attempt), "{id}");
            let praise = attempt.praise();
            assert_one_sentence(&praise.summary);
            assert_eq!(praise.detail.contains("Why not pit "), praise.idea.is_some(), "{id}: {praise:?}");
            continue;
        }
        assert_eq!(position.to_move(), Some(start.learner()), "{id}");
        let value = oracle.value(&position);
        assert_eq!(value, oracle.value(&start.position()), "{id}: the defender is perfect");
        let rights = oracle.best_sowings(&position);
        let hints = Hint::ALL.map(|stage| attempt.hint(stage));
        hints.iter().for_each(|hint| assert_one_sentence(hint));
        assert!(numbers_after(&hints[0], "pit ").is_empty(), "{id}");
        assert_leads_right(&position, &hints[1], &rights);
        assert!(rights.iter().any(|right| hints[2] == format!("Sow pit {}.", right.pit())), "{id}");
        for sowing in position.sowings() {
            let Verdict::Wrong(refutation) = attempt.answer(&sowing) else {
                assert!(rights.contains(&sowing), "{id}: a bad move is praised");
                continue;
            };
            assert!(!rights.contains(&sowing), "{id}: a perfect move is called wrong");
            let (Explanation { summary, detail, .. }, line) =
                (refutation.explanation(attempt.oracle), &refutation.line);
            let kept = oracle.value_for(&sowing.after(), sowing.side());
            assert_one_sentence(&summary);
            assert!(summary.to_lowercase().contains(&format!("pit {}", sowing.pit())), "{id}: {summary}");
            assert!(detail.ends_with(&format!("from {} to {}.", score(&position, value), score(&position, kept))));
            assert_eq!(line[0], sowing);
            assert!(line.windows(2).all(|pair| pair[0].after() == pair[1].before()), "{id}");
            for told in numbers_after(&format!("{summary} {detail}"), " and capture ") {
                assert!(line.iter().any(|shown| captured(shown) == told), "{id}: {summary} {detail}");
            }
            match refutation.fault() {
                Some(fault) => rights.iter().for_each(|right| assert_separates(fault, right, oracle)),
                None => {
                    assert!(summary.contains("no short reason"), "{id}: {summary}");
                    unreasoned += 1;
                }
            }
        }
    }
    unreasoned
}

/// Examines puzzles that no miner chose, and gives their number. A goal that can be counted always has a reason against
/// a wrong pit. A final score need not, but a third of such puzzles have one against every pit.
pub(super) fn examine_any<'a>(kind: Kind, starts: impl Iterator<Item = Attempt<'a>>) -> usize {
    let unreasoned: Vec<usize> = starts.map(|start| examine(kind, &start, &*SOLVER)).collect();
    let (all, lacking) = (unreasoned.len(), unreasoned.iter().filter(|&&count| count > 0).count());
    let allowed = if kind.is_ending() || kind == Kind::Best { all * 2 / 3 } else { 0 };
    assert!(lacking <= allowed, "{lacking} of {all} {kind} puzzles have a wrong pit with no reason");
    all
}

#[test]
fn any_position_is_a_true_puzzle_or_is_refused() {
    let (mut runner, oracle) = (TestRunner::new(seeded(1)), oracle(&SOLVER));
    let boards: Vec<_> = (0..12_000).map(|_| positions(16).new_tree(&mut runner).unwrap().current()).collect();
    for kind in Kind::ALL {
        let fair = boards.iter().filter_map(|&position| Puzzle { kind, position }.open(&oracle).ok());
        let examined = examine_any(kind, fair.take(150));
        assert!(examined >= 3, "only {examined} positions made a {kind} puzzle");
    }
}

/// Daily endings of the first six weeks, which cannot be changed, in which some wrong pit has only its line to show.
const GIVEN_WITHOUT_A_SHORT_REASON: [&str; 6] =
    ["E8NM-XKXZ-6C10", "HVSH-G0M2-A800", "ECZ6-Y8DA-3Q00", "HY28-K9AQ-0P00", "E7V7-4PFW-Z010", "EDF5-JVFQ-AY20"];

#[test]
fn in_the_whole_bank_every_wrong_pit_has_a_reason_that_separates_and_no_hint_leads_to_one() {
    bank(RuleSet::Standard).par_iter().chain(daily::list()).for_each(|rated| {
        // The stored values spare the deep puzzles a search. `kalah check --deep` proves them.
        let oracle = oracle(&SOLVER);
        let unexplained = examine(rated.puzzle.kind, &rated.puzzle.open(&oracle).unwrap(), &oracle);
        let id = rated.puzzle.id();
        assert!(unexplained == 0 || GIVEN_WITHOUT_A_SHORT_REASON.contains(&id.as_str()), "{id}");
    });
}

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

#[test]
fn a_spoiled_capture_blames_the_pit_that_the_solution_needs() {
    let summary = told("TDW6-EFCY-4R01", "5 2").summary;
    assert!(summary.contains("had to stay empty") && !summary.contains("pit 6"), "{summary}");
}

#[test]
fn a_defence_that_captures_the_attacker_says_so() {
    let praise = told("XACT-GT68-GW52", "");
    assert!(praise.idea == Some(Idea::CaptureTheAttacker) && praise.summary.contains("captures the attacker"));
}

#[test]
fn a_turns_pits_are_listed_once() {
    assert_eq!(told("B3XG-DB4N-M412", "3").in_full().matches("6, 4, 6, then 1").count(), 1);
}

#[test]
fn a_waiting_count_that_favours_the_wrong_pit_is_not_quoted() {
    let told = told("HCFE-1R1H-NQ00", "5").in_full();
    assert!(!told.contains("waiting moves to their"), "{told}");
}

#[test]
fn a_waiting_count_that_extra_moves_would_stretch_is_not_quoted() {
    for pits in ["", "4"] {
        assert!(!told("HPAY-MQZ8-C010", pits).summary.contains("waiting move"));
    }
}

#[test]
fn a_capture_that_a_wrong_pit_makes_too_is_not_the_praise() {
    assert_eq!(
        told("HBX4-0A5K-MW20", "").summary,
        "Pit 1 takes 1 and lets them take only 4, while pit 3 takes 1 but lets them take 5."
    );
}

#[test]
fn an_ending_is_praised_as_the_learner_played_it() {
    let rival = "while pit 5 lets them take 3 from your pit 4.";
    assert_eq!(told("E0HZ-GFMZ-B120", "4 2 3").summary, format!("Pit 4's chain lets them take only 1, {rival}"));
    // This way of finishing makes a gift, so it cannot be praised for making none.
    let start = "Pit 6 is the right start, since pit 5 grows your pit 6, which later gives 1.";
    assert_eq!(told("E712-G52Q-CF20", "6 5 6").summary, start);
}

#[test]
fn a_gain_is_not_told_again_after_a_net_figure() {
    let net = "Pit 3 costs you only 6 in the end, while pit 6 hands them 3 and lets them take 6 more.";
    assert_eq!(told("E9FQ-4N78-2K50", "3 5 1 6").summary, net);
}

#[test]
fn a_capture_made_at_once_is_told_before_a_later_one() {
    assert!(told("HVR4-DNC1-5320", "1 2 3 5 4").summary.starts_with("Pit 1 takes 2 "));
}

#[test]
fn a_capture_that_serves_them_as_well_as_waiting_is_told_too() {
    assert_eq!(
        told("HA60-VG20-Q830", "4").summary,
        "Pit 4 lets them take 2 from your pit 3; even if they do not, it soon leaves you nothing to sow but a gift."
    );
}

#[test]
fn what_takes_a_chain_is_not_told_of_one_sowing() {
    let (escape, gift) = (told("M53V-YWWS-02Y0", "4").summary, told("EVE0-YBD6-SP20", "").summary);
    assert!(escape.contains("sow it away in a chain that starts with their pit"), "{escape}");
    assert!(gift.contains("while pit 3's chain gives 3"), "{gift}");
}

#[test]
fn a_capture_and_a_trap_are_told_as_two_replies() {
    let summary = told("BMK1-RCTT-XQP0", "6").summary;
    assert!(summary.starts_with("Pit 6 captures 3, but") && summary.contains("a trap instead"), "{summary}");
}

#[test]
fn each_defence_to_a_trap_is_answered() {
    let praise = told("M1H0-3TFC-JW20", "");
    let answered: String =
        praise.detail.split("If they start with pit ").skip(1).filter_map(|it| it.split(" you").next()).collect();
    assert!(['1', '2', '3', '5'].iter().all(|pit| answered.contains(*pit)), "{praise:?}");
}

#[test]
fn no_praise_leaves_out_what_the_wrong_pit_gives_or_takes_at_once() {
    assert!(told("E9QC-NXN4-Z270", "").summary.contains("gives 1 and grows your pit"));
    assert!(told("BYTG-N2VY-TZC0", "3").summary.contains("banks 9, but that is bait"));
}

#[test]
fn a_sentence_blames_the_pit_and_the_sowing_that_do_the_harm() {
    assert!(told("TH6P-R6A5-8W10", "4").summary.contains("adds to pit 5"));
    assert!(told("EKAW-0J9Q-Z140", "3").summary.starts_with("Pit 3's chain hands them 2"));
}

#[test]
fn a_defence_is_named_for_the_change_that_stops_the_capture() {
    assert!(told("XEJT-2B68-ZAY0", "").summary.contains("moves the threatened seeds out of pit 4"));
    assert!(told("XS0Z-B36G-3HP0", "").summary.contains("changes their pit 2 from 2 to 3"));
}

#[test]
fn no_sentence_hides_a_capture_or_names_a_cause_that_a_right_pit_shares() {
    assert!(told("0STB-GAR9-PM92", "").summary.contains("capture of 10"));
    assert!(told("BVKS-53FY-E040", "2").summary.contains("captures 4, but"));
    assert!(told("E16D-MPD8-F240", "4").summary.contains("hands them 6 and takes 1"));
    assert!(!told("H7YM-YFMP-RM20", "3").summary.contains("grows your pit 5"));
    assert!(told("EKJH-HYW4-VX10", "4").summary.contains("hands them 1, and then 2 more"));
    assert!(!told("BCV1-5HMF-E250", "5").summary.contains("pit 6 ready"));
    assert!(told("BTM6-S9Q8-5E20", "4").summary.contains("extra moves first"));
    assert!(!told("HCY5-M0V5-R830", "").summary.contains("only 4"));
    assert!(told("HBKF-R3WF-R110", "").summary.contains("takes 1 from their pit 1 first"));
    assert!(told("0HG9-WNXP-MAH0", "").summary.ends_with("to capture 3."));
    assert!(told("TA1H-SPN4-0500", "3").summary.contains("lifts pit 5 to 2"));
    assert!(told("HWH6-3XSG-2B00", "1").summary.contains("passes up taking 2 from their pit 2, and lets them take 1"));
    assert!(told("0Z5J-5V90-WM60", "3").summary.contains("adds to pit 4"));
    assert!(!told("BC85-J2QM-2S10", "6").summary.contains("adds to their pit 1"));
    assert!(told("BSJ4-CB8Z-F2C0", "2").summary.contains("pit 4 open to a capture of 12"));
    assert!(told("BNSJ-6X2J-BFD0", "2").summary.contains("go round to your pit 3"));
    assert!(told("BGHE-3JQR-7V00", "4").summary.contains("a better turn captures 3 now"));
    assert!(told("B0PD-EPQE-7J70", "").summary.starts_with("Pit 6, then 1,"));
}
