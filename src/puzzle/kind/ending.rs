//! What `hoard` and `finish` share: an ending whose goal is the final score.

use super::rules::KindRules;
use crate::exercise::{Attempt, Goal};
use crate::explain::account::What;
use crate::explain::english::words::score;
use crate::explain::fact::holding::is_ending;
use crate::explain::fact::turn::least_given;
use crate::explain::fact::waiting::stays_home;
use crate::explain::perfect::{PerfectLine, Transfer};
use crate::explain::reason::{Contrast, Critic, Idea, Mistake};
use crate::puzzle::mark::Mark;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// With more seeds in the pits than this, nobody can count to the end.
const MOST_SEEDS: u8 = 30;
const MOST_SOWINGS_IN_BANK: usize = 8;
const MOST_TRANSFERS_IN_BANK: usize = 3;

/// What sets one kind of ending apart from the other.
pub trait Ending: Sync {
    const TITLE: &str;
    const LESSON: &str;
    /// Whether its right first sowings let seeds go.
    const LETS_GO: bool;
    /// What a first sowing of the other kind does.
    const OTHERWISE: &str;
}

impl<E: Ending> KindRules for E {
    fn title(&self) -> &'static str {
        E::TITLE
    }

    fn lesson(&self) -> &'static str {
        E::LESSON
    }

    fn vet(&self, start: &Attempt) -> Result<(), String> {
        match start.right_sowings().into_iter().find(|right| lets_go(right) != E::LETS_GO) {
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
        is_ending(start) && start.sowings().any(|sowing| lets_go(&sowing) == E::LETS_GO)
    }

    /// Short, with one right first pit that has a merit of its own, and with a reason against every wrong pit on the way.
    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // A later gift is told as one figure, which would hide a lap that wins some of it back.
        let is_mixed = |it: Transfer| it.turn > 0 && it.is_gift() && it.sowing.taking().is_some();
        let is_short =
            |line: &PerfectLine| line.transfers().count() <= MOST_TRANSFERS_IN_BANK && !line.transfers().any(is_mixed);
        let first_is_plain = || {
            let critic = critic(start);
            let has_one_gain = |line: &PerfectLine| line.transfers().filter(|it| it.seeds > 0).count() <= 1;
            let has_edge = |line: &PerfectLine| Contrast::of(&critic, &line.first()).is_some_and(|it| it.is_alone);
            critic.rights().iter().all(|right| is_short(&right.line) && has_one_gain(&right.line))
                && mistakes(start, &critic).all(|mistake| is_short(&mistake.line) && is_plain(&mistake))
                && (start.position().rules().has_relays() || critic.rights().iter().all(|right| has_edge(&right.line)))
        };
        let has_reasons = |attempt: Attempt| {
            attempt.is_solved() || mistakes(&attempt, &critic(&attempt)).all(|mistake| is_plain(&mistake))
        };
        start.right_sowings().len() == 1
            && first_is_plain()
            && start.main_line().nth(MOST_SOWINGS_IN_BANK + 1).is_none()
            && start.branches().skip(1).all(has_reasons)
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let Some(right) = start.suggestion() else { return Vec::new() };
        let candidates: Vec<Sowing> = start.position().sowings().filter(|it| lets_go(it) == E::LETS_GO).collect();
        let marks = [
            Some(if start.margin() == 0 { Mark::Tie } else { Mark::Win(start.target()) }),
            Contrast::of(&critic(start), &right).map(|contrast| Mark::Idea(contrast.rival.idea)),
            right.is_extra_move().then_some(Mark::ExtraMove),
            (candidates.len() == 1).then_some(Mark::OnlyCandidate),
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
        Idea::Gift => least_given(&turn.first()) == turn.given() && turn.taken() == 0,
        Idea::RelayAllowed => mistake.line.turn(1).is_some_and(|reply| reply.sowings().len() <= 2),
        Idea::ForcedGift => tells(|what| matches!(what, What::Waits { .. } | What::Holds { .. } | What::Kept(..))),
        Idea::TheirForcedGift => tells(|what| matches!(what, What::Waits { .. })),
        _ => true,
    }
}

/// Whether a sowing lets seeds out of the mover's pits, or ends the game.
fn lets_go(sowing: &Sowing) -> bool {
    !stays_home(sowing) || sowing.is_empty_capture() || sowing.after().is_over()
}

/// The best first sowing of each plan in an ending, with its final margin.
pub struct Plans {
    pub hoard: Option<(Sowing, i32)>,
    pub finish: Option<(Sowing, i32)>,
}

impl Plans {
    pub fn of(position: &Position, oracle: &dyn Oracle) -> Plans {
        let best = |letting_go: bool| {
            let sowings = position.sowings().filter(|sowing| lets_go(sowing) == letting_go);
            sowings
                .map(|sowing| (sowing, oracle.value_for(&sowing.after(), sowing.side())))
                .max_by_key(|&(_, value)| value)
        };
        Plans { hoard: best(false), finish: best(true) }
    }
}
