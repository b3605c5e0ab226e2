use super::*;
use crate::rules::{Pit, Sowing, Turn};
use crate::solver::{Oracle, Solver};
use crate::testing::position;

/// North wins 25–23 by pit 5, and loses by pit 6.
const ENDING: &str = "0,0,0,0,0,1,22/0,0,0,0,1,4,20 n";

fn begin<'a>(start: &str, goal: Goal, oracle: &'a dyn Oracle) -> Attempt<'a> {
    Exercise { start: position(start), goal, opponent: Opponent::Hardest }.begin(oracle)
}

#[test]
fn the_ladder_stops_at_the_pit_and_gives_the_idea_once() {
    let solver = Solver::new();
    let start = begin(ENDING, Goal::Score(25), &solver);
    let climb = |ladder: Ladder| ladder.next(&Tutor, &start).unwrap();
    let rungs: Vec<_> = std::iter::successors(Some(climb(Ladder::default())), |it| Some(climb(it.1))).take(4).collect();
    assert!(rungs[1].0.summary.contains("5 and 6") && rungs[0].0 != rungs[1].0, "{rungs:?}");
    assert_eq!((&*rungs[2].0.summary, &rungs[2]), ("Sow pit 5.", &rungs[3]));
    assert_eq!(climb(rungs[3].1.at_a_new_decision()), rungs[1]);
}

#[test]
fn a_play_out_goes_on_after_a_slip_and_a_lower_goal_forgives_it() {
    let (solver, board) = (Solver::new(), position(ENDING));
    let game = |margin| begin(ENDING, Goal::Game(Condition::finishes(&board, margin)), &solver);
    let slip = board.sow(Pit::ALL[5]).unwrap();
    assert_eq!([2, -2, -4].map(|margin| game(margin).is_right(&slip)), [false, false, true]);
    assert_eq!(PlayOut.refute(&game(2), &slip).map(|refutation| refutation.wrong()), Some(slip));
    assert_eq!(PlayOut.answer(&game(2).after(&slip)).unwrap().position().lead(board.mover()), -4);
    assert_eq!(PlayOut.answer(&game(2)).unwrap().position().lead(board.mover()), 2);
}

#[test]
fn a_goal_that_no_kind_has_is_judged_hinted_and_praised() {
    let solver = Solver::new();
    let start = begin("2,0,1,0,2,1,18/1,2,0,3,0,1,17 s", Goal::Turn(Condition::is_true(Measure::IsBest)), &solver);
    let is_perfect = |turn: &Turn| turn.sowings().iter().all(|sowing: &Sowing| solver.is_perfect(sowing));
    let perfect: Vec<Turn> = Turn::all(&start.position()).into_iter().filter(is_perfect).collect();
    let right: Vec<Turn> = start.right_turns().collect();
    assert!(right.len() == perfect.len() && right.iter().all(is_perfect));
    assert_eq!(right[0].sowings(), start.solution().played());
    for attempt in start.main_line().filter(|attempt| !attempt.is_solved()) {
        assert_eq!(attempt.hint(Hint::Pit).summary, format!("Sow pit {}.", attempt.suggestion().unwrap().pit()));
        for sowing in attempt.position().sowings() {
            assert_eq!(matches!(attempt.answer(&sowing), Verdict::Right(_)), solver.is_perfect(&sowing));
        }
    }
    assert!(start.solution().praise().summary.contains(&format!("Pit {}", right[0].first().pit())));
}
