//! The judge and its words, held against the board and the bare solver.

use proptest::prelude::Strategy;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rayon::prelude::*;

use super::SOLVER;
use super::hints::{assert_leads_right, numbers_after};
use crate::exercise::{Attempt, Hint, Verdict};
use crate::explain::checker::{Checked, check, check_beside, check_blame};
use crate::explain::english::Explanation;
use crate::explain::english::words::score;
use crate::explain::fact::turn::{captured, most};
use crate::puzzle::{Kind, Puzzle, bank, daily, oracle};
use crate::rules::{RuleSet, Sowing};
use crate::solver::Oracle;
use crate::testing::{positions, seeded};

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
        Kind::Best | Kind::Shape | Kind::BigPit => solved.played().len() == 1,
    }
}

/// Goes down every right answer and tries every wrong one. Gives how many wrong ones had no short reason.
#[must_use]
pub(super) fn examine(kind: Kind, start: &Attempt, oracle: &dyn Oracle) -> usize {
    let (id, mut unreasoned) = (Puzzle { kind, position: start.position() }.id(), 0);
    let holds = |checked: Checked| assert_eq!(checked, Ok(()), "{id}");
    for attempt in start.branches() {
        let position = attempt.position();
        if attempt.is_solved() {
            assert!(has_done_its_goal(kind, &attempt), "{id}");
            let praise = attempt.praise();
            let first_rights = || oracle.best_sowings(&start.position());
            let is_compared = kind.is_ending() || kind.is_one_sowing();
            holds(if is_compared { check_beside(&praise, &first_rights(), oracle) } else { check(&praise, oracle) });
            assert_eq!(praise.detail.contains("Why not pit "), praise.idea.is_some(), "{id}: {}", praise.summary);
            continue;
        }
        assert_eq!(position.to_move(), Some(start.learner()), "{id}");
        let value = oracle.value(&position);
        assert_eq!(value, oracle.value(&start.position()), "{id}: the defender is perfect");
        let rights = oracle.best_sowings(&position);
        let hints = Hint::ALL.map(|stage| attempt.hint(stage));
        hints.iter().for_each(|hint| holds(check_beside(hint, &rights, oracle)));
        let hints = hints.map(|hint| hint.summary);
        assert!(numbers_after(&hints[0], "pit ").is_empty(), "{id}");
        assert_leads_right(&position, &hints[1], &rights);
        assert!(rights.iter().any(|right| hints[2] == format!("Sow pit {}.", right.pit())), "{id}");
        for sowing in position.sowings() {
            let Verdict::Wrong(refutation) = attempt.answer(&sowing) else {
                assert!(rights.contains(&sowing), "{id}: a bad move is praised");
                continue;
            };
            assert!(!rights.contains(&sowing), "{id}: a perfect move is called wrong");
            let (told, line) = (refutation.explanation(attempt.oracle), &refutation.line);
            let Explanation { summary, detail, .. } = &told;
            let kept = oracle.value_for(&sowing.after(), sowing.side());
            holds(check_blame(&told, &sowing, &rights, oracle));
            assert!(summary.to_lowercase().contains(&format!("pit {}", sowing.pit())), "{id}: {summary}");
            assert!(detail.ends_with(&format!("from {} to {}.", score(&position, value), score(&position, kept))));
            assert_eq!(line[0], sowing);
            assert!(line.windows(2).all(|pair| pair[0].after() == pair[1].before()), "{id}");
            for told in numbers_after(&format!("{summary} {detail}"), " and capture ") {
                assert!(line.iter().any(|shown| captured(shown) == told), "{id}: {summary} {detail}");
            }
            assert_eq!(told.idea.is_none(), summary.contains("no short reason"), "{id}: {summary}");
            unreasoned += usize::from(told.idea.is_none());
        }
    }
    unreasoned
}

/// Examines puzzles that no miner chose, and gives their number. A goal that can be counted always has a reason against
/// a wrong pit. A final score need not, but a third of such puzzles have one against every pit.
pub(super) fn examine_any<'a>(kind: Kind, starts: impl Iterator<Item = Attempt<'a>>) -> usize {
    let unreasoned: Vec<usize> = starts.map(|start| examine(kind, &start, &*SOLVER)).collect();
    let (all, lacking) = (unreasoned.len(), unreasoned.iter().filter(|&&count| count > 0).count());
    let allowed = if kind.is_ending() || kind.is_one_sowing() { all * 2 / 3 } else { 0 };
    assert!(lacking <= allowed, "{lacking} of {all} {kind} puzzles have a wrong pit with no reason");
    all
}

#[test]
fn any_position_is_a_true_puzzle_or_is_refused() {
    let (mut runner, oracle) = (TestRunner::new(seeded(1)), oracle(&SOLVER));
    let mut boards =
        |count, seeds| Vec::from_iter((0..count).map(|_| positions(seeds).new_tree(&mut runner).unwrap().current()));
    let (small, larger) = (boards(12_000, 16), boards(600, 20));
    for kind in Kind::ALL {
        let boards = if kind.is_of_the_middle_game() { &larger } else { &small };
        let fair = boards.iter().filter_map(|&position| Puzzle { kind, position }.open(&oracle).ok());
        let examined = examine_any(kind, fair.take(150));
        assert!(examined >= 3, "only {examined} positions made a {kind} puzzle");
    }
}

/// Released puzzles, which cannot be changed, in which some wrong pit has only its line to show.
pub(super) const GIVEN_WITHOUT_A_SHORT_REASON: [&str; 1] = ["HY28-K9AQ-0P00"];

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
