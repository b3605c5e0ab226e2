//! What is promised of the bank's endings.

use std::collections::HashSet;

use super::{SOLVER, of_kind};
use crate::explain::fact::shape::big_pits;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Contrast, Critic, Idea};
use crate::puzzle::mark::Mark;
use crate::puzzle::plan::{self, Plan};
use crate::puzzle::{Kind, Puzzle, Rated, oracle, rate};
use crate::rules::Position;
use crate::testing::position;

const KINDS: [Kind; 2] = [Kind::Hoard, Kind::Finish];

#[test]
fn every_first_pit_leads_to_three_transfers_at_most() {
    for rated in KINDS.into_iter().flat_map(of_kind) {
        for sowing in rated.puzzle.position.sowings() {
            assert!(PerfectLine::to_the_end(&[sowing], &*SOLVER).transfers().count() <= 3, "{}", rated.puzzle.id());
        }
    }
}

#[test]
fn the_right_pit_is_praised_for_what_no_wrong_pit_does() {
    let is_alone = |position: Position| {
        let critic = Critic::of_ending(&position, SOLVER.value(&position), &*SOLVER);
        Some(Contrast::of(&critic, &critic.rights()[0].first())?.is_alone)
    };
    // Pit 2 leaves enough waiting moves, but so does a wrong pit.
    assert_eq!(is_alone(position("3,1,5,0,0,0,20/2,0,0,0,0,1,16 s empty-capture")), Some(false));
    for rated in KINDS.into_iter().flat_map(of_kind) {
        // The test of the whole bank lists the few that have no reason at all.
        assert_ne!(is_alone(rated.puzzle.position), Some(false), "{}", rated.puzzle.id());
    }
}

#[test]
fn most_are_for_a_win_and_no_rule_of_thumb_finds_the_pit() {
    let oracle = oracle(&SOLVER);
    for kind in KINDS {
        let marks_from = |rating| -> Vec<Vec<Mark>> {
            let puzzles = of_kind(kind).into_iter().filter(|rated| rated.rating >= rating);
            puzzles.map(|rated| kind.rules().marks(&rated.puzzle.open(&oracle).unwrap())).collect()
        };
        let percent =
            |marks: &[Vec<Mark>], mark| 100 * marks.iter().filter(|it| it.contains(&mark)).count() / marks.len();
        let (all, hard) = (marks_from(0), marks_from(1200));
        assert!(all.len() >= 440 && percent(&all, Mark::Tie) < 25, "{kind}");
        assert!((25..=28).all(|seeds| (5..=40).contains(&percent(&all, Mark::Win(seeds)))), "{kind}");
        assert!(hard.iter().all(|marks| !marks.contains(&Mark::OnlyCandidate)), "{kind}");
        assert!(percent(&hard, Mark::Leftmost) < 60 && percent(&hard, Mark::Rightmost) < 60, "{kind}");
        assert!(of_kind(kind).iter().any(|rated| rated.rating < 700), "{kind}");
    }
}

#[test]
fn every_idea_of_an_ending_is_there_both_easy_and_hard() {
    use Idea::*;
    let oracle = oracle(&SOLVER);
    let endings = KINDS.into_iter().flat_map(of_kind);
    let ideas: Vec<(u16, HashSet<Idea>)> =
        endings.map(|it| (it.rating, it.puzzle.open(&oracle).unwrap().ideas().into_iter().collect())).collect();
    let common = [Gift, ForcedGift, Feeding, HoardTarget, Escape, CaptureAllowed, Capture].map(|idea| (idea, 15));
    for (idea, least) in common.into_iter().chain([TheirForcedGift, TooSoon, TooLate].map(|idea| (idea, 5))) {
        for band in [600..1200, 1200..2500] {
            let count = ideas.iter().filter(|(rating, ideas)| band.contains(rating) && ideas.contains(&idea)).count();
            assert!(count >= least, "{count} endings in {band:?} have {idea:?}");
        }
    }
}

fn solution(puzzle: Puzzle) -> PerfectLine {
    PerfectLine::to_the_end(puzzle.open(&oracle(&SOLVER)).unwrap().solution().played(), &*SOLVER)
}

#[test]
fn a_hoard_is_won_by_the_sweep_and_a_finish_by_running_out() {
    for Rated { puzzle, .. } in KINDS.into_iter().flat_map(of_kind) {
        let swept = plan::swept(&solution(puzzle));
        assert!(if puzzle.kind == Kind::Hoard { swept >= 4 } else { swept == 0 }, "{}", puzzle.id());
    }
}

#[test]
fn few_hoards_begin_with_a_capture_and_many_have_a_big_pit() {
    let hoards: Vec<Puzzle> = of_kind(Kind::Hoard).iter().map(|rated| rated.puzzle).collect();
    assert!(4 * hoards.iter().filter(|&&it| solution(it).first_turn().captured() > 0).count() <= hoards.len());
    assert!(
        4 * hoards.iter().filter(|it| !big_pits(&it.position, it.position.mover()).is_empty()).count() >= hoards.len()
    );
}

#[test]
fn an_ending_that_is_named_for_its_first_sowing_opens_and_is_told_by_its_plan() {
    for (id, kind, words) in [
        ("H8VW-XFXV-V110", Kind::Finish, "capture, and finish by running out of seeds"),
        ("ECK6-GM7V-7G00", Kind::Hoard, "hoard your seeds for a sweep of 5"),
    ] {
        let puzzle = Puzzle::from_id(id).unwrap();
        assert_eq!(Plan::in_words(&solution(puzzle)), words);
        assert!(puzzle.kind != kind && rate(&Puzzle { kind, ..puzzle }, &SOLVER).is_ok(), "{id}");
    }
}
