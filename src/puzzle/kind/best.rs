//! Find the pit that finishes best, with no theme announced, as in a game.

use super::KindRules;
use crate::explain::english::sowing::doing;
use crate::explain::english::words::score;
use crate::explain::english::{Explanation, Voice, account, ending_hint};
use crate::explain::fact::combination::Combination;
use crate::explain::fact::holding::is_ending;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::perfect::{PerfectLine, best_turn_from};
use crate::explain::reason::{Besides, Contrast, Edge, Mistake, Reason, Standard};
use crate::puzzle::generate::{Mark, Phase};
use crate::puzzle::{Attempt, Refutation};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// In the bank, every other turn costs at least this many seeds, and a wrong pit's reason accounts for two or more.
const CLEAR_BY: i32 = 3;

pub struct Best;

fn standard<'a>(attempt: &Attempt<'a>) -> Standard<'a> {
    Standard::of_perfect_play(&attempt.puzzle.position, attempt.oracle)
}

impl KindRules for Best {
    fn title(&self) -> &'static str {
        "Find the best move"
    }

    fn lesson(&self) -> &'static str {
        "count-the-reply"
    }

    fn target(&self, start: &Position, oracle: &dyn Oracle) -> Result<u8, String> {
        Ok(((i32::from(start.total_seeds()) + oracle.value(start)) / 2) as u8)
    }

    fn goal(&self, _: &Attempt) -> String {
        "Find the pit that finishes best.".into()
    }

    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool {
        attempt.oracle.achieves(sowing, attempt.oracle.value(&attempt.position()))
    }

    fn is_reached(&self, _: &Attempt) -> bool {
        true
    }

    fn goal_is_final_score(&self) -> bool {
        true
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if is_ending(&attempt.position()) {
            return ending_hint(attempt.puzzle.rules());
        }
        "For each pit, count what your whole turn banks, then subtract what their best whole turn banks in reply; if two \
         are level, look for a trap."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        standard(attempt).hint(right)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        Refutation::by_standard(&standard(attempt), wrong)
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let (right, oracle, learner) = (solved.played()[0], solved.oracle, solved.learner());
        let counted = if is_ending(&right.before()) {
            account(&PerfectLine::to_the_end(&[right], oracle), Voice::MOVER)
        } else {
            let line = PerfectLine::for_turns(right, 2, oracle);
            let reply = line.turn(1).map_or_else(String::new, |reply| format!(" They {}.", doing(&reply, learner)));
            let finish = score(&right.before(), oracle.value(&right.before()));
            format!("You {}.{reply} With best play it ends {finish}.", doing(&line.first_turn(), learner))
        };
        standard(solved).praise(&right, counted)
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
