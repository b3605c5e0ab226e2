use super::comparison::{Comparison, side_by_side};
use super::play_out::Round;
use super::{play, run, run_with};
use crate::exercise::{Attempt, Condition, Exercise, Goal, Measure, Opponent};
use crate::explain::reason::Mistake;
use crate::flow::scripted;
use crate::progress::Store;
use crate::puzzle::plan::{Plan, Plans};
use crate::puzzle::{Kind, Puzzle, Rated, endgames};
use crate::rules::{RuleSet, Sowing};
use crate::solver::{Oracle, Solver};
use crate::testing::position;

fn second_level() -> impl Iterator<Item = Rated> {
    endgames(RuleSet::Standard).filter(|rated| (11..=16).contains(&rated.puzzle.position.seeds_in_play()))
}

fn begin(puzzle: Puzzle, solver: &Solver) -> Attempt<'_> {
    let goal = Goal::Game(Condition::is_true(Measure::IsBest));
    Exercise { start: puzzle.position, goal, opponent: Opponent::Hardest }.begin(solver)
}

/// Says the plan and then plays perfectly.
fn play_well(store: &mut Store, rated: Rated, said: &str) -> String {
    let solver = Solver::new();
    let pits: Vec<String> =
        begin(rated.puzzle, &solver).solution().own_sowings().map(|it| it.pit().to_string()).collect();
    scripted(store, [said.to_owned()].into_iter().chain(pits), |session| play(session, rated))
}

#[test]
fn a_small_ending_states_its_target_and_then_compares_the_plans() {
    let puzzle = Puzzle { kind: Kind::Hoard, position: position("0,0,7,1,1,0,16/0,0,0,0,1,0,22 s") };
    let answers = ["3", "undo", "5", "4", "why"];
    let transcript = scripted(&mut Store::in_memory(), answers, |session| play(session, Rated { puzzle, rating: 900 }));
    let (playing, comparing) = transcript.split_once("the two plans").unwrap();
    assert!(!playing.contains("Keeping") && playing.contains("you hold 25 and need 25"), "{playing}");
    assert!(!playing.contains(&puzzle.id()) && comparing.contains(&puzzle.id()));
    assert!(
        comparing.contains("Keeping, from pit 5, ends 25–23 at best. Cashing in, from pit 4, ends 22–26"),
        "{comparing}"
    );
    assert!(
        comparing.contains("You ended 25–23") && comparing.contains("Why: You hold 25: 16 in your store"),
        "{comparing}"
    );
}

#[test]
fn a_larger_ending_states_no_target_and_judges_the_plan_that_was_chosen() {
    let rated = second_level().find(|rated| rated.puzzle.kind == Kind::Finish).unwrap();
    for (said, verdict) in [("Cash in", "You were right to cash in"), (" KEEP ", "You were wrong to keep")] {
        let mut store = Store::in_memory();
        let transcript = play_well(&mut store, rated, said);
        let (playing, comparing) = transcript.split_once("the two plans").unwrap();
        assert!(
            !playing.contains("need") && !playing.contains("you hold") && comparing.contains(verdict),
            "{transcript}"
        );
        assert_eq!(playing.contains("You go up to level 2"), said == "Cash in");
        assert_eq!(store.progress().first_tries().tried, 0);
    }
}

#[test]
fn the_endings_grow_with_the_learner_and_shrink_again() {
    let mut store = Store::in_memory();
    let opening_page = |store: &mut Store| scripted(store, [""; 0], run);
    assert!(opening_page(&mut store).contains("level 1 of 4"));
    for rated in second_level().filter(|rated| rated.puzzle.kind == Kind::Hoard).take(3) {
        play_well(&mut store, rated, "keep");
    }
    assert!(opening_page(&mut store).contains("level 3 of 4"));
    assert!(scripted(&mut store, ["answer", "answer"], run).contains("You go back to level 2"));
    assert!(scripted(&mut store, [""; 0], |session| run_with(session, Some(30))).contains("level 4 of 4"));
}

#[test]
fn a_slip_is_forgiven_only_if_it_has_no_short_reason() {
    let solver = Solver::new();
    let mut seen = [false; 2];
    for Rated { puzzle, .. } in second_level() {
        for attempt in begin(puzzle, &solver).main_line().skip(1).filter(|attempt| !attempt.is_solved()) {
            let is_lost = |it: &Sowing| solver.value_for(&it.after(), it.side()) <= 0;
            let slips = attempt.position().sowings().filter(is_lost);
            let mut slips = slips.map(|slip| (slip, Mistake::of(&solver, &slip).unwrap().reason.is_some()));
            let Some((slip, has_reason)) = slips.find(|&(_, has_reason)| !seen[usize::from(has_reason)]) else {
                continue;
            };
            seen[usize::from(has_reason)] = true;
            let plans = Plans::of(&puzzle.position, &solver).unwrap();
            let (said, played) = (Some(Plan::of(&plans.right)), attempt.after(&slip).solution().played().to_vec());
            let round = Round { puzzle, plans, said, played, was_helped: false };
            assert_eq!(Comparison::of(&round, &solver).is_a_pass(), !has_reason, "{}", puzzle.id());
        }
        if seen == [true; 2] {
            return;
        }
    }
    panic!("both sorts of slip should occur");
}

#[test]
fn where_there_is_one_plan_it_says_why() {
    let plans = Plans::of(&position("2,1,0,0,0,0,22/0,0,0,0,0,1,22 s"), &Solver::new()).unwrap();
    assert!(
        side_by_side(&plans).ends_with("There is no other plan: after any pit, with best play they run out first.")
    );
}

#[test]
fn every_larger_ending_has_two_plans_of_which_its_own_is_clearly_better() {
    let solver = Solver::new();
    let larger = endgames(RuleSet::Standard).filter(|rated| (11..=20).contains(&rated.puzzle.position.seeds_in_play()));
    for Rated { puzzle, .. } in larger {
        let plans = Plans::of(&puzzle.position, &solver).unwrap();
        let plan = if puzzle.kind == Kind::Hoard { Plan::Keep } else { Plan::CashIn };
        assert!(Plan::clearly_of(&plans.right) == Some(plan) && plans.gap() >= Some(2), "{}", puzzle.id());
    }
}
