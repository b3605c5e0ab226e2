//! What is promised to a strong player.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use super::{SOLVER, of_kind};
use crate::exercise::Verdict;
use crate::explain::fact::combination::Combination;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::best_turn;
use crate::explain::reason::{Cost, Idea};
use crate::puzzle::mark::{Mark, Phase};
use crate::puzzle::{Kind, Rated, bank, daily, oracle};
use crate::rules::RuleSet;

#[test]
fn every_kind_has_hard_puzzles_and_sundays() {
    let sundays: Vec<Kind> = daily::list().iter().skip(6).step_by(7).map(|rated| rated.puzzle.kind).collect();
    for kind in Kind::ALL {
        assert!(of_kind(kind).iter().filter(|rated| rated.rating >= 1800).count() >= 25, "{kind}");
        assert!(sundays.iter().filter(|&&sunday| sunday == kind).count() >= 10, "{kind}");
    }
    let mut hardest = bank(RuleSet::Standard).to_vec();
    hardest.sort_by_key(|rated| Reverse((rated.rating, rated.puzzle.kind.is_ending())));
    assert!(hardest[..200].iter().filter(|rated| rated.puzzle.kind.is_ending()).count() <= 100);
}

#[test]
fn a_hard_defence_is_seldom_to_sow_the_threatened_pit() {
    let oracle = oracle(&SOLVER);
    let falls = |Rated { puzzle, .. }: &&Rated| {
        let prey = Threat::by(puzzle.position.mover().other(), &puzzle.position).unwrap().prey();
        let start = puzzle.open(&oracle).unwrap();
        puzzle.position.sow(prey).is_ok_and(|sowing| matches!(start.answer(&sowing), Verdict::Right(_)))
    };
    let hard: Vec<Rated> = of_kind(Kind::Avoid).into_iter().filter(|rated| rated.rating >= 1500).collect();
    assert!(5 * hard.iter().filter(falls).count() <= hard.len());
}

#[test]
fn most_traps_are_for_more_than_three_seeds() {
    let (oracle, traps) = (oracle(&SOLVER), of_kind(Kind::Trap));
    assert!(3 * traps.iter().filter(|rated| rated.puzzle.open(&oracle).unwrap().target() <= 3).count() <= traps.len());
}

#[test]
fn unannounced_puzzles_are_won_clearly_and_show_every_combination() {
    let examine = |rated: &Rated| {
        let oracle = oracle(&SOLVER);
        let (position, start) = (rated.puzzle.position, rated.puzzle.open(&oracle).unwrap());
        let costs = position.sowings().map(|sowing| Cost::of(&oracle, &sowing).seeds());
        assert_eq!(costs.filter(|&cost| cost < 3).count(), 1, "{position}");
        let right = best_turn(&position, &oracle).unwrap();
        let wrongs = position.sowings().filter(|it| *it != right.first()).flat_map(Turn::all_from);
        assert!(
            wrongs.map(|it| it.exchange()).max() <= Some(right.exchange()),
            "the first hint misleads at {position}"
        );
        assert_ne!(Phase::of(&position), Phase::Late);
        (Kind::Best.rules().marks(&start), start.ideas())
    };
    let (marks, ideas): (Vec<_>, Vec<_>) = of_kind(Kind::Best).par_iter().map(examine).unzip();
    assert!(marks.len() >= 600);
    use Combination::*;
    for combination in [DefenceWithThreat, CaptureDeclined, Sacrifice, ExtraMoveDeclined] {
        let count = marks.iter().filter(|marks| marks.contains(&Mark::Combination(Some(combination)))).count();
        assert!(count >= 15, "{count} have {combination:?}");
    }
    // These ideas are practised on no other kind.
    let ideas: HashSet<Idea> = ideas.into_iter().flatten().collect();
    assert!(
        [Idea::TrapAllowed, Idea::ChainAllowed, Idea::CountTheReply, Idea::NextTurn]
            .iter()
            .all(|it| ideas.contains(it))
    );
}
