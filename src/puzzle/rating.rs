//! Difficulty, estimated from how a ladder of simulated players fares. Chances are worked out, not sampled, with
//! arithmetic that is the same on every platform.

use crate::exercise::{Attempt, Goal, Measure};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, greedy};
use crate::explain::player::lookahead::Sight;
use crate::rules::Sowing;

#[derive(Clone, Copy)]
enum Player {
    Random,
    Greedy,
    /// Plays for the goal if it can see that far, and for seeds if not.
    Seeing(Sight),
    /// The same, but falls back on the greedy rule, and in an ending takes every seed at home to be safe.
    Beginner(Sight),
}

/// Each player, and how often it sows at random in place of its choice. Slips make a long puzzle harder.
const LADDER: [(Player, f64); 8] = [
    (Player::Random, 0.0),
    (Player::Greedy, 0.06),
    (Player::Beginner(Sight::sowings(1)), 0.15),
    (Player::Beginner(Sight::turns(1).at_most(2)), 0.13),
    (Player::Seeing(Sight::turns(2).at_most(3)), 0.12),
    (Player::Seeing(Sight::turns(3).at_most(4)), 0.10),
    (Player::Seeing(Sight::turns(4).at_most(6)), 0.08),
    (Player::Seeing(Sight::turns(5).at_most(8)), 0.06),
];

/// The rating of a puzzle that every player solves, and what each player's failure adds.
const FLOOR: f64 = 400.0;
const RUNG: f64 = 250.0;

impl Player {
    fn choices(self, attempt: &Attempt, right: &[Sowing]) -> Vec<Sowing> {
        let position = &attempt.position();
        let sight = match self {
            Player::Random => return position.sowings().rev().collect(),
            Player::Greedy => return greedy(position).into_iter().collect(),
            Player::Beginner(sight) if matches!(attempt.exercise.goal, Goal::Score(_)) => sight.counting_on_sweep(),
            Player::Beginner(sight) | Player::Seeing(sight) => sight,
        };
        // Someone who cannot see why their first thought fails goes with it.
        match (first_thought(attempt), sight_needed(attempt)) {
            (Some(first), _) if right.contains(&first) => vec![first],
            (_, Some(needed)) if sight.covers(needed) => right.iter().rev().copied().collect(),
            (Some(first), _) => vec![first],
            (_, Some(_)) if matches!(self, Player::Beginner(_)) => Player::Greedy.choices(attempt, right),
            _ => sight.favourites(position),
        }
    }

    /// Its chance of being right at every decision, along its own favourite way to the goal.
    fn chance(self, slips: f64, start: &Attempt) -> f64 {
        let mut chance = 1.0;
        let mut attempt = start.clone();
        while !attempt.is_solved() {
            let right = attempt.right_sowings();
            let choices = self.choices(&attempt, &right);
            let right_choices: Vec<&Sowing> = choices.iter().filter(|choice| right.contains(choice)).collect();
            let by_choice = right_choices.len() as f64 / choices.len() as f64;
            let by_luck = right.len() as f64 / attempt.position().legal_pits().count() as f64;
            let Some(next) = right_choices.first().copied().or(right.last()) else { return 0.0 };
            // Each relay is another chance to lose count.
            let slips = (0..next.relays()).fold(slips, |so_far, _| so_far + (1.0 - so_far) * slips);
            chance *= (1.0 - slips) * by_choice + slips * by_luck;
            attempt = attempt.after(next);
        }
        chance
    }
}

/// The sowing that a person tries first, if there is one: the pit under threat, or the extra move nearest the store.
pub fn first_thought(attempt: &Attempt) -> Option<Sowing> {
    let (goal, position) = (&attempt.exercise.goal, attempt.position());
    match (goal, goal.measure()) {
        (_, Some(Measure::Threatens(side))) => position.sow(Threat::by(side, &position)?.prey()).ok(),
        // The goal rules out an extra move until the trap is set.
        (Goal::Trap(_), _) if attempt.played().is_empty() => None,
        _ => position.sowings().rfind(Sowing::is_extra_move).filter(|_| !goal.is_final_score()),
    }
}

/// How far a player must see to know which sowings meet the goal. `None` if that is to the end of the game.
fn sight_needed(attempt: &Attempt) -> Option<Sight> {
    let (goal, position) = (&attempt.exercise.goal, attempt.position());
    match (goal, goal.measure()) {
        // The threat must be seen, and so must what punishes each pit that stops it and allows another.
        (_, Some(Measure::Threatens(side))) => {
            let threat = Threat::by(side, &position);
            let seems_to_defend =
                |sowing: &Sowing| threat.as_ref().is_none_or(|threat| threat.defence_in(&sowing.after()).is_some());
            let false_defences = position.sowings().filter(|it| capture_left(it) > 0 && seems_to_defend(it));
            let to_see_through = false_defences.filter_map(|sowing| Some(attempt.refute(&sowing)?.line.len()));
            let to_see_threat = attempt.sowings_to_go() + threat.as_ref().map_or(1, |it| it.turn.sowings().len());
            Some(Sight::turns(2).at_most(to_see_through.fold(to_see_threat, usize::max) as u8))
        }
        (Goal::Trap(_), _) if attempt.played().is_empty() => {
            let answered = |defence: Turn| {
                let capture = Threat::by(attempt.learner(), &defence.after());
                defence.sowings().len() + capture.map_or(0, |capture| capture.turn.sowings().len())
            };
            let longest = Turn::all(&attempt.suggestion()?.after()).into_iter().map(answered).max()?;
            Some(Sight::turns(3).at_most(1 + longest as u8))
        }
        _ => (!goal.is_final_score()).then(|| Sight::sowings(attempt.sowings_to_go() as u8)),
    }
}

pub fn rating(start: &Attempt) -> u16 {
    let failures: f64 = LADDER.iter().map(|&(player, slips)| 1.0 - player.chance(slips, start)).sum();
    ((FLOOR + RUNG * failures) / 10.0).round() as u16 * 10
}

pub fn greedy_solves(start: &Attempt) -> bool {
    // The main line takes the obvious move whenever it is right.
    start.main_line().all(|attempt| attempt.is_solved() || attempt.suggestion() == greedy(&attempt.position()))
}
