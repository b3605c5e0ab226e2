//! What `hoard` and `finish` share: an ending whose goal is the final score.

use super::rules::KindRules;
use crate::exercise::{Attempt, Goal};
use crate::explain::account::What;
use crate::explain::clause::UNSAID;
use crate::explain::english::words::score;
use crate::explain::fact::holding::is_ending;
use crate::explain::fact::shape::big_pits;
use crate::explain::fact::turn::least_given;
use crate::explain::fact::waiting::stays_home;
use crate::explain::perfect::{PerfectLine, Transfer};
use crate::explain::reason::{Contrast, Critic, Idea, Mistake};
use crate::puzzle::mark::Mark;
use crate::puzzle::plan::{HOARD, Plan};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// With more seeds in the pits than this, nobody can count to the end.
const MOST_SEEDS: u8 = 30;
/// A big pit leaves few other seeds to count, so the bank allows its ending a few more than the rest.
const MOST_SEEDS_WITH_A_BIG_PIT: u8 = 19;
const MOST_SOWINGS_IN_BANK: usize = 8;
const MOST_TRANSFERS_IN_BANK: usize = 3;

/// What sets one kind of ending apart from the other.
pub trait Ending: Sync {
    const TITLE: &str;
    const LESSON: &str;
    const PLAN: Plan;
    /// What an answer of the other kind does.
    const OTHERWISE: &str;
}

impl<E: Ending> KindRules for E {
    fn title(&self) -> &'static str {
        E::TITLE
    }

    fn lesson(&self) -> &'static str {
        E::LESSON
    }

    /// An author may name an ending for its first sowing, or for the plan of its whole line. The learner is told the plan.
    fn vet(&self, start: &Attempt) -> Result<(), String> {
        let follows_it = |right: &Sowing| Plan::of(&PerfectLine::to_the_end(&[*right], start.oracle)) == E::PLAN;
        match start.right_sowings().into_iter().find(|right| looks_like(right) != E::PLAN && !follows_it(right)) {
            Some(right) => Err(format!("pit {} is a right answer, and it {}", right.pit(), E::OTHERWISE)),
            None => Ok(()),
        }
    }

    fn goal(&self, start: &Position, oracle: &dyn Oracle) -> Result<Goal, String> {
        if start.seeds_in_play() > MOST_SEEDS {
            return Err(format!(
                "an ending has at most {MOST_SEEDS} seeds in the pits, and this has {}",
                start.seeds_in_play()
            ));
        }
        match oracle.value(start) {
            value @ ..0 => {
                Err(format!("the side to move can neither win nor tie: its best finish is {}", score(start, value)))
            }
            value => Ok(Goal::Score(((i32::from(start.total_seeds()) + value) / 2) as u8)),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        let has_big_pit = !big_pits(start, start.mover()).is_empty();
        (is_ending(start) || (has_big_pit && start.seeds_in_play() <= MOST_SEEDS_WITH_A_BIG_PIT))
            && (E::PLAN == Plan::CashIn || start.seeds_at_home(start.mover()) >= HOARD)
    }

    /// Short, won by its plan however it is won, with one right first pit that has a merit of its own, and with a reason
    /// against every wrong pit on the way.
    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // A later gift is told as one figure, which would hide a lap that wins some of it back.
        let is_mixed = |it: Transfer| it.turn > 0 && it.is_gift() && it.sowing.taking().is_some();
        let is_short =
            |line: &PerfectLine| line.transfers().count() <= MOST_TRANSFERS_IN_BANK && !line.transfers().any(is_mixed);
        let first_is_plain = || {
            let critic = critic(start);
            let has_one_gain = |line: &PerfectLine| line.transfers().filter(|it| it.seeds > 0).count() <= 1;
            let has_edge = |line: &PerfectLine| Contrast::of(&critic, &line.first()).is_some_and(|it| it.is_alone);
            critic.rights().iter().all(|right| has_one_gain(&right.line))
                && mistakes(start, &critic).all(|mistake| is_plain(&mistake))
                && (start.position().rules().has_relays() || critic.rights().iter().all(|right| has_edge(&right.line)))
        };
        let has_reasons = |attempt: Attempt| {
            attempt.is_solved() || mistakes(&attempt, &critic(&attempt)).all(|mistake| is_plain(&mistake))
        };
        let follows_it =
            |played: &[Sowing]| Plan::clearly_of(&PerfectLine::to_the_end(played, start.oracle)) == Some(E::PLAN);
        let rights = start.right_sowings();
        rights.len() == 1
            && follows_it(&rights)
            && start.position().sowings().all(|first| is_short(&PerfectLine::to_the_end(&[first], start.oracle)))
            && start.main_line().nth(MOST_SOWINGS_IN_BANK + 1).is_none()
            && first_is_plain()
            && start.branches().filter(Attempt::is_solved).all(|solved| follows_it(solved.played()))
            && start.branches().skip(1).all(has_reasons)
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let Some(right) = start.suggestion() else { return Vec::new() };
        let candidates: Vec<Sowing> = start.position().sowings().filter(|it| looks_like(it) == E::PLAN).collect();
        let marks = [
            Some(if start.margin() == 0 { Mark::Tie } else { Mark::Win(start.target()) }),
            Contrast::of(&critic(start), &right).map(|contrast| Mark::Idea(contrast.rival.idea)),
            right.is_extra_move().then_some(Mark::ExtraMove),
            start.right_turns().any(|turn| turn.captured() > 0).then_some(Mark::Capture),
            (candidates == [right]).then_some(Mark::OnlyCandidate),
            (candidates.first() == Some(&right)).then_some(Mark::Leftmost),
            (candidates.last() == Some(&right)).then_some(Mark::Rightmost),
        ];
        marks.into_iter().flatten().collect()
    }
}

fn critic<'a>(attempt: &Attempt<'a>) -> Critic<'a> {
    Critic::of_ending(&attempt.position(), attempt.margin(), attempt.oracle)
}

fn mistakes(attempt: &Attempt, critic: &Critic) -> impl Iterator<Item = Mistake> {
    attempt.position().sowings().filter_map(|sowing| critic.judge(&sowing))
}

/// Whether a mistake's reason is all there is to it, and a learner could have counted it out from the goal.
fn is_plain(mistake: &Mistake) -> bool {
    let Some(reason) = mistake.reason.as_ref().filter(|_| mistake.explained >= mistake.cost.seeds()) else {
        return false;
    };
    let turn = mistake.line.first_turn();
    let tells = |test: fn(&What) -> bool| reason.fault.iter().any(|clause| test(&clause.event.what));
    match reason.idea {
        _ if tells(|what| matches!(what, What::Secures { .. })) => false,
        // These are tendencies, and an ending can be counted.
        Idea::Overflow | Idea::ShortPits | Idea::Starving => false,
        Idea::Gift => {
            least_given(&turn.first()) == turn.given() && turn.taken() == 0 && mistake.better.given() < turn.given()
        }
        // A loss further on is only the solver's line.
        Idea::TooLate => {
            reason.fault.iter().any(|it| (it.event.turn() < 2 || it.event.is_forced()) && it.wordings != UNSAID)
        }
        Idea::RelayAllowed => mistake.line.turn(1).is_some_and(|reply| reply.sowings().len() <= 2),
        Idea::ForcedGift => tells(|what| matches!(what, What::Waits { .. } | What::Holds { .. } | What::Kept(..))),
        Idea::TheirForcedGift => tells(|what| matches!(what, What::Waits { .. })),
        _ => true,
    }
}

/// The plan that a sowing seems to follow: cashing in, if it lets seeds out of the mover's pits or ends the game.
fn looks_like(sowing: &Sowing) -> Plan {
    let lets_go = !stays_home(sowing) || sowing.is_empty_capture() || sowing.after().is_over();
    if lets_go { Plan::CashIn } else { Plan::Keep }
}
