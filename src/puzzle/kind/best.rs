//! Find the pit that finishes best, with no theme announced, as in a game.

use super::rules::KindRules;
use crate::exercise::{Attempt, Condition, Goal, Measure};
use crate::explain::fact::combination::Combination;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::{Besides, Contrast, Edge, Mistake, Reason, Standard};
use crate::puzzle::mark::{Mark, Phase};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// In the bank, every other turn costs at least this many seeds, and a wrong pit's reason accounts for two or more.
const CLEAR_BY: i32 = 3;

pub struct Best;

fn standard<'a>(attempt: &Attempt<'a>) -> Standard<'a> {
    Standard::of_perfect_play(&attempt.exercise.start, attempt.oracle)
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
            let standard = standard(start);
            let mut mistakes = start.position().sowings().filter_map(|sowing| standard.judge(&sowing));
            let has_edge = |right| Contrast::of(&standard, &right).is_some_and(|it| it.edge != Edge::None);
            mistakes.all(|mistake| is_plain(&mistake)) && start.suggestion().is_some_and(has_edge)
        }
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let Some(right) = start.suggestion() else { return Vec::new() };
        let marks = [
            Some(Mark::Combination(Combination::of(&best_turn_from(right, start.oracle)))),
            Contrast::of(&standard(start), &right).map(|contrast| Mark::Idea(contrast.rival.idea())),
            right.is_extra_move().then_some(Mark::ExtraMove),
        ];
        marks.into_iter().flatten().collect()
    }
}

/// Whether the first hint's count rules the pit out, or leaves it level with the right one until its reason decides.
fn is_plain(mistake: &Mistake) -> bool {
    let Some(fault) = mistake.fault.as_ref().filter(|_| mistake.explained >= 2 && !mistake.is_bait()) else {
        return false;
    };
    // One sentence cannot do justice to both a capture that is on the board and another reason.
    if matches!(mistake.besides, Some(Besides::Allowed(_))) {
        return false;
    }
    let right = mistake.better.first_turn();
    let behind = Turn::all_from(mistake.sowing()).iter().map(|wrong| right.exchange() - wrong.exchange()).min();
    // A learner looks for the biggest reply, and would be puzzled by a smaller one, or by one that another end to
    // their turn escapes.
    let (after, is_clearly_behind) = (fault.turn.after(), behind >= Some(2));
    let (biggest_capture, most_banked) = (most(&after, captured), most(&after, Sowing::banked));
    match &fault.reason {
        Reason::CaptureAllowed { threat, .. } => {
            is_clearly_behind
                && threat.turn.captured() == biggest_capture
                && biggest_capture > fault.turn.captured()
                && capture_left(&mistake.sowing()) >= biggest_capture
        }
        Reason::ChainAllowed { reply, .. } => {
            is_clearly_behind && (reply.captured(), reply.banked()) == (biggest_capture, most_banked)
        }
        Reason::PoorExchange { reply, .. } => is_clearly_behind && *reply == most_banked,
        Reason::TrapAllowed { prey, loss, .. } | Reason::TrapMissed { prey, loss, .. } => {
            behind >= Some(0) && prey.is_some() && i32::from(*loss) >= CLEAR_BY
        }
        // No reply, good or bad, may take away the next turn that is quoted.
        Reason::NextTurn { right: next, .. } => {
            let allows_it = |reply: &Turn| most(&reply.after(), Sowing::banked) >= next.banked();
            behind >= Some(1) && Turn::all(&right.after()).iter().all(allows_it)
        }
        Reason::Gift { .. } => false,
        _ => is_clearly_behind,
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
