//! The checker must be able to fail.

use super::*;
use crate::explain::account::{Certainty, Event, Prize};
use crate::explain::clause::Clause;
use crate::explain::perfect::PerfectLine;
use crate::rules::{Pit, Side};
use crate::solver::Solver;
use crate::testing::position;

fn sowing(text: &str, pit: u8) -> Sowing {
    position(text).sow(Pit::new(pit).unwrap()).unwrap()
}

fn blame(wrong: Sowing, clause: Clause) -> Explanation {
    Explanation::of(None, &[Event::sows(&[wrong]).subject(&["{turn}"]), clause], Voice::to(wrong.side()))
}

#[test]
fn a_changed_figure_or_certainty_is_refused() {
    let (solver, wrong) = (Solver::new(), sowing("0,9,1,2,0,0,15/1,2,0,1,0,0,17 s", 3));
    let told = Mistake::of(&solver, &wrong).unwrap().explanation(Side::South);
    assert_eq!(check(&told, &solver), Ok(()));
    let changed = |change: fn(&mut Event)| {
        let mut told = told.clone();
        change(&mut told.grounds.iter_mut().find(|part| part.clause.role == Role::Point).unwrap().clause.event);
        check(&told, &solver).unwrap_err()
    };
    assert!(
        changed(|event| event.what = What::Captures { prey: Pit::ALL[1], size: 9, is_lap: false })
            .starts_with("untrue")
    );
    assert!(changed(|event| event.certainty = Certainty::Forced).starts_with("untrue"));
}

#[test]
fn the_working_behind_a_summary_is_checked_too() {
    let (solver, wrong) = (Solver::new(), sowing("0,9,1,2,0,0,15/1,2,0,1,0,0,17 s", 3));
    let mut told = Mistake::of(&solver, &wrong).unwrap().explanation(Side::South);
    let What::Finishes { kept, .. } = &mut told.grounds.last_mut().unwrap().clause.event.what else {
        panic!("no cost")
    };
    *kept += 2;
    assert!(check(&told, &solver).unwrap_err().starts_with("untrue"));
}

#[test]
fn a_next_turn_that_one_reply_stops_is_refused() {
    // After pit 5, their pit 2 allows no capture.
    let (solver, right) = (Solver::new(), sowing("5,4,0,5,1,0,3/0,7,6,0,8,7,2 s", 5));
    let event = Event::forced(&[right], What::Secures { prize: Prize::Capture, least: 8 });
    assert!(check(&blame(right, event.detail(&["captures {seeds}"])), &solver).unwrap_err().starts_with("untrue"));
}

#[test]
fn a_fault_that_a_right_pit_shares_is_refused() {
    let (solver, board) = (Solver::new(), "0,0,0,4,3,0,20/1,0,0,0,0,0,20 s");
    let (wrong, right) = (sowing(board, 4), sowing(board, 5));
    let told = blame(wrong, Event::hands_over(&[wrong]).point(&["hands them {seeds}"]));
    assert!(check_comparison(&told, &wrong, &[right], &solver).unwrap_err().starts_with("no difference"));
}

#[test]
fn words_that_claim_more_than_their_event_are_refused() {
    let (solver, wrong) = (Solver::new(), sowing("0,0,0,4,3,0,20/1,0,0,0,0,0,20 s", 4));
    let complaint = |wordings| check(&blame(wrong, Event::hands_over(&[wrong]).detail(wordings)), &solver).unwrap_err();
    assert!(complaint(&["loses {seeds} whatever you do"]).starts_with("not forced"));
    assert!(complaint(&["hands them 7"]).starts_with("a number"));
    assert!(complaint(&["gives {seeds}, {seeds}, {seeds} and {seeds}"]).starts_with("not one short sentence"));
}

#[test]
fn a_capture_that_a_perfect_reply_avoids_is_refused() {
    // Their pit 2 is as perfect as this reply, and moves the seed away.
    let (solver, right) = (Solver::new(), sowing("1,4,2,1,1,0,7/2,1,5,0,0,4,20 s", 5));
    let line = PerfectLine::for_turns(right, 3, &solver);
    let promise = Event::captures(line.sowings()).unwrap().detail(&["lets you capture {prey} with best play"]);
    assert!(check(&blame(right, promise), &solver).unwrap_err().starts_with("a perfect reply avoids"));
}
