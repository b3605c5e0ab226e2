//! Why a sowing misses a step's goal, in words that a beginner knows.

use crate::exercise::{Attempt, Cause, Condition, Goal, Measure, Refutation, Value};
use crate::explain::english::Explanation;
use crate::explain::fact::chain::spoiled_pits;
use crate::explain::reason::{Cost, Critic};
use crate::lesson::format::LEARNER;
use crate::rules::{Line, Sowing};
use crate::solver::{Limit, Oracle};

pub fn refute(goal: &Condition, attempt: &Attempt, wrong: &Sowing) -> Refutation {
    let (line, oracle) = (attempt.line().with(*wrong), attempt.oracle);
    if goal.measure.needs_solver() {
        let is_scripted = matches!(attempt.exercise.goal, Goal::Script(_));
        return if is_scripted { without_search(&line, wrong, oracle) } else { by_perfect_play(goal, wrong, oracle) };
    }
    let is_perfect = at_a_glance(oracle, || oracle.is_perfect(wrong)) == Some(true);
    let made = attempt.played().len();
    if !matches!(attempt.exercise.goal, Goal::Turn(_)) {
        return Refutation { is_perfect, suspects: goal.diagnose(&line), ..by_counting(goal, "", &line, made) };
    }
    let falls_short = "Even the best end to the turn now falls short.";
    let lead = match spoiled_pits(wrong) {
        _ if is_perfect => String::new(),
        _ if !wrong.is_extra_move() => "That ends your turn. ".to_owned(),
        pits if pits.is_empty() => format!("{falls_short} "),
        pits => format!("That spoils the extra move from {}. {falls_short} ", Value::Pits(pits)),
    };
    Refutation { is_perfect, ..by_counting(goal, &lead, &nearest_completion(goal, &line), made) }
}

/// What `ask` finds, if that takes so little search that a learner need not wait for it.
fn at_a_glance<T>(oracle: &dyn Oracle, ask: impl FnOnce() -> T) -> Option<T> {
    const NODES: u64 = 1_500_000;
    oracle.within(Limit::of_nodes(NODES), ask).ok()
}

fn told(line: Vec<Sowing>, summary: String, detail: String) -> Refutation {
    Refutation::new(line, Cause::Told(Explanation::plain(summary).adding([detail])))
}

/// The way of finishing a line's turn that comes closest to the goal.
fn nearest_completion(goal: &Condition, line: &Line) -> Line {
    let gap = |line: &Line| Some((goal.measure.counted(line)?.rank()? - goal.value.rank()?).abs());
    let nearest = line.completions().into_iter().min_by_key(|line| gap(line).unwrap_or(i32::MAX));
    nearest.unwrap_or_else(|| line.clone())
}

/// For a line that misses the goal as it stands. Its first `made` sowings were right.
fn by_counting(goal: &Condition, lead: &str, line: &Line, made: usize) -> Refutation {
    let reply =
        goal.measure.sequel(line).filter(|it| it.first().before() == line.end() && it.first().side() != LEARNER);
    let shown = [&line.sowings()[made..], reply.as_ref().map_or(&[], |reply| reply.sowings())].concat();
    let working = goal.measure.working(line).unwrap_or_else(|| "The game is not over yet.".to_owned());
    Refutation { reminder: goal.aim(), ..told(shown, format!("{lead}{working}"), String::new()) }
}

/// For a sowing already proven to miss a goal, on a board that may be too full to solve while someone waits.
fn without_search(line: &Line, wrong: &Sowing, oracle: &dyn Oracle) -> Refutation {
    let detail = match at_a_glance(oracle, || Cost::of(oracle, wrong)) {
        Some(cost) if cost.kept < cost.best => cost.sentence(LEARNER),
        Some(_) => return of_a_perfect_sowing(wrong),
        None => String::new(),
    };
    let is_turn_over = !wrong.is_extra_move() && !line.end().is_over();
    let reply = Measure::CanBank(LEARNER.other()).working(line).filter(|_| is_turn_over);
    let reply = reply.map_or_else(String::new, |reply| format!("Your turn is over. {reply} "));
    told(vec![*wrong], format!("{reply}Another pit finishes better."), detail)
}

fn of_a_perfect_sowing(wrong: &Sowing) -> Refutation {
    Refutation { is_perfect: true, ..told(vec![*wrong], "Look for another.".to_owned(), String::new()) }
}

fn by_perfect_play(goal: &Condition, wrong: &Sowing, oracle: &dyn Oracle) -> Refutation {
    let position = wrong.before();
    let critic = match goal.least_margin() {
        Some(margin) => Critic::of_goal(&position, margin, oracle),
        None => Critic::of_perfect_play(&position, oracle),
    };
    match critic.judge(wrong) {
        Some(mistake) => {
            let mut refutation = Refutation::of_mistake(mistake);
            refutation.line.truncate(refutation.shown);
            refutation
        }
        None => of_a_perfect_sowing(wrong),
    }
}
