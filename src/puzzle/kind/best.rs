//! Find the pit that finishes best, with no theme announced, as in a game.

use super::rules::KindRules;
use crate::exercise::{Attempt, Condition, Goal, Measure};
use crate::explain::fact::combination::Combination;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::{Contrast, Critic, Idea, Mistake};
use crate::puzzle::mark::{Mark, Phase};
use crate::rules::Position;
use crate::solver::Oracle;

/// In the bank, every other turn costs at least this many seeds, and a wrong pit's reason accounts for two or more.
const CLEAR_BY: i32 = 3;

pub struct Best;

fn critic<'a>(attempt: &Attempt<'a>) -> Critic<'a> {
    Critic::of_perfect_play(&attempt.exercise.start, attempt.oracle)
}

impl KindRules for Best {
    fn title(&self) -> &'static str {
        "Find the best move"
    }

    fn lesson(&self) -> &'static str {
        "count-the-reply"
    }

    fn goal(&self, _: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        Ok(Goal::Sowing(Condition::is_true(Measure::IsBest)))
    }

    fn is_promising(&self, start: &Position) -> bool {
        start.legal_pits().count() >= 3 && Phase::of(start) != Phase::Late
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        has_one_clear_turn(&start.position(), start.oracle) && {
            let critic = critic(start);
            let mut mistakes = start.position().sowings().filter_map(|sowing| critic.judge(&sowing));
            mistakes.all(|mistake| is_plain(&mistake))
        }
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let Some(right) = start.suggestion() else { return Vec::new() };
        let marks = [
            Some(Mark::Combination(Combination::of(&best_turn_from(right, start.oracle)))),
            Contrast::of(&critic(start), &right).map(|contrast| Mark::Idea(contrast.rival.idea)),
            right.is_extra_move().then_some(Mark::ExtraMove),
        ];
        marks.into_iter().flatten().collect()
    }
}

/// Whether the first hint's count rules the pit out, or leaves it level with the right one until its reason decides.
fn is_plain(mistake: &Mistake) -> bool {
    let Some(reason) = mistake.reason.as_ref().filter(|_| mistake.explained >= 2 && mistake.is_mostly_explained())
    else {
        return false;
    };
    let right = mistake.better.first_turn();
    let behind = Turn::all_from(mistake.sowing()).iter().map(|wrong| right.exchange() - wrong.exchange()).min();
    match reason.idea {
        _ if mistake.overlooks_a_tactic() => false,
        Idea::Trap | Idea::TrapAllowed | Idea::NextTurn => behind >= Some(0) && mistake.explained >= CLEAR_BY,
        Idea::Gift => false,
        _ => behind >= Some(2) && mistake.tells_the_biggest_reply(),
    }
}

fn has_one_clear_turn(position: &Position, oracle: &dyn Oracle) -> bool {
    let near_the_best = oracle.value(position) - 2 * CLEAR_BY + 1;
    let mut near = position.sowings().filter(|sowing| oracle.achieves(sowing, near_the_best));
    match (near.next(), near.next()) {
        (Some(best), None) => !best.is_extra_move() || has_one_clear_turn(&best.after(), oracle),
        _ => false,
    }
}
