//! What `hoard` and `finish` share: an ending whose goal is the final score.

use super::{Refutation, Theme};
use crate::explain::ending::{Playout, sowing_counted, stays_home, waiting_race};
use crate::explain::landing::seeds_given;
use crate::explain::lookahead::Sight;
use crate::explain::perfect::Oracle;
use crate::explain::turn::greedy;
use crate::explain::words::score;
use crate::puzzle::Attempt;
use crate::rules::{Position, Sowing};

/// With more seeds in the pits than this, nobody can count to the end.
const MOST_SEEDS: u8 = 30;
const MOST_SEEDS_IN_BANK: u8 = 18;
const MOST_SOWINGS_IN_BANK: usize = 9;

/// What sets one kind of ending apart from the other.
pub trait Ending: Sync {
    const TITLE: &str;
    const LESSON: &str;
    /// How the goal is to be reached: "by ...".
    const PLAN: &str;
    const IDEA: &str;

    fn vet(start: &Attempt) -> Result<(), String>;

    fn is_worth_keeping(start: &Attempt) -> bool;
}

impl<E: Ending> Theme for E {
    fn title(&self) -> &'static str {
        E::TITLE
    }

    fn lesson(&self) -> &'static str {
        E::LESSON
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        E::IDEA
    }

    fn goal(&self, attempt: &Attempt) -> String {
        let result = if margin(attempt) == 0 { "Draw" } else { "Win" };
        format!("{result} {}: finish with {} seeds.", E::PLAN, attempt.target)
    }

    fn goal_is_final_score(&self) -> bool {
        true
    }

    fn vet(&self, start: &Attempt) -> Result<(), String> {
        E::vet(start)
    }

    /// The seeds that the learner finishes with.
    fn target(&self, start: &Position, oracle: &dyn Oracle) -> Result<u8, String> {
        if start.seeds_in_play() > MOST_SEEDS {
            return Err(format!(
                "an ending has at most {MOST_SEEDS} seeds in the pits, and this has {}",
                start.seeds_in_play()
            ));
        }
        match oracle.value(start) {
            value @ ..0 => {
                Err(format!("the side to move can neither win nor draw: its best finish is {}", score(start, value)))
            }
            value => Ok(((i32::from(start.total_seeds()) + value) / 2) as u8),
        }
    }

    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool {
        attempt.oracle.achieves(sowing, margin(attempt))
    }

    fn is_reached(&self, attempt: &Attempt) -> bool {
        attempt.position().store(attempt.learner()) >= attempt.target
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        let position = attempt.position();
        let needed = attempt.target - position.store(attempt.learner());
        let counted = format!("You need {needed} more, and have {}.", waiting_race(&position, attempt.learner()));
        match attempt.pits_to_compare(right) {
            Some(pits) => format!("{counted} Compare what pits {pits} leave each side."),
            None => format!("{counted} Count them again after each sowing you could make."),
        }
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Refutation {
        let playout = Playout::after(&[*wrong], attempt.oracle);
        let why = format!("{} {}", sowing_counted(wrong), playout.sentence(attempt.learner(), "With best play"));
        Refutation { why, sequel: None, sowings: playout.sowings().to_vec() }
    }

    fn why_it_works(&self, solved: &Attempt) -> String {
        let playout = Playout::after(solved.played(), solved.oracle);
        let opening = if solved.position().is_over() { "From there" } else { "Played to the end," };
        let (first, rest) = (sowing_counted(&solved.played()[0]), playout.sentence(solved.learner(), opening));
        format!("{first} {rest} That ends {}.", score(&solved.position(), margin(solved)))
    }

    /// Both plans are open, and neither side has the game in its store.
    fn is_promising(&self, start: &Position) -> bool {
        start.seeds_in_play() <= MOST_SEEDS_IN_BANK
            && start.sowings().any(|sowing| !lets_go(&sowing))
            && start.sowings().any(|sowing| seeds_given(&sowing) > 0)
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        E::is_worth_keeping(start)
    }
}

fn margin(attempt: &Attempt) -> i32 {
    2 * i32::from(attempt.target) - i32::from(attempt.position().total_seeds())
}

/// Whether a sowing lets seeds out of the mover's pits, or ends the game.
pub fn lets_go(sowing: &Sowing) -> bool {
    !stays_home(sowing) || sowing.after().is_over()
}

/// Close, with one right first move, short, and with no later move that only a solver could choose.
pub fn is_worth_keeping(start: &Attempt) -> bool {
    let follows_a_rule = |attempt: Attempt| {
        let (position, right) = (attempt.position(), attempt.right_sowings());
        let nearest_wait = position.sowings().rev().find(stays_home);
        [greedy(&position), nearest_wait].iter().flatten().any(|sowing| right.contains(sowing))
            || Sight::turns(2).favourites(&position).iter().all(|sowing| right.contains(sowing))
    };
    margin(start) <= 2
        && start.right_sowings().len() == 1
        && start.main_line().nth(MOST_SOWINGS_IN_BANK + 1).is_none()
        && start.branches().skip(1).filter(|attempt| !attempt.is_solved()).all(follows_a_rule)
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
