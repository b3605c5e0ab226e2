//! Advice during a game, told to the side to move.

use std::time::Duration;

use super::adviser::Patience;
use super::effort::Effort;
use super::{Adviser, Loss, estimate};
use crate::explain::landing::doing;
use crate::explain::mistake::{Cost, Mistake};
use crate::explain::perfect::Oracle;
use crate::explain::threat::Threat;
use crate::explain::turn::Turn;
use crate::explain::words::{score, seeds};
use crate::rules::{Position, Sowing};

/// The coach speaks up for a sowing that costs this many seeds, even if the result stays the same.
const COSTLY: i32 = 4;
/// The coach has had the learner's thinking time already, and must not hold up every sowing.
const CHECKING: Patience = Patience { usual: Duration::from_secs(5), deep: Duration::from_millis(300) };
const HINTING: Patience = Patience { usual: Duration::from_secs(10), deep: Duration::from_secs(2) };

const TOO_DEEP: &str = "This is an estimate: the position is too deep to solve in time.";

/// What a sowing would throw away, if that is the result or four seeds or more.
pub fn warning(adviser: &Adviser, sowing: &Sowing, effort: &Effort) -> Option<String> {
    let (position, pit) = (sowing.before(), sowing.pit());
    position.legal_pits().nth(1)?;
    let limit = effort.limit(CHECKING.at(&position));
    let is_good_enough = |oracle: &dyn Oracle| {
        let best = oracle.value(&position);
        let keeps_result = if best < 0 { i32::MIN } else { best.signum() };
        oracle.achieves(sowing, keeps_result.max(best - 2 * COSTLY + 1))
    };
    let cost = match adviser.exactly(&limit, is_good_enough) {
        Some(true) => return None,
        _ => adviser.exactly(&limit, |oracle| Cost::of(oracle, sowing)),
    };
    let loss = match cost {
        Some(Cost { best, kept, .. }) => Loss { best, kept, exact: true },
        None => Loss { best: estimate::best_sowing(&position)?.1, kept: estimate::of_sowing(sowing), exact: false },
    };
    let thrown = loss.result_thrown().filter(|_| loss.is_mistake());
    if thrown.is_none() && loss.seeds() < COSTLY {
        return None;
    }
    Some(match (cost, thrown) {
        (Some(cost), Some(result)) => format!("Pit {pit} throws away the {result}. {}", cost.sentence()),
        (Some(cost), None) => format!("Pit {pit} is expensive. {}", cost.sentence()),
        (None, _) => format!("Pit {pit} seems to cost about {}. {TOO_DEEP}", seeds(loss.seeds())),
    })
}

/// What a sowing allows or misses, without naming a better pit; `None` if that cannot be proven in time.
pub fn objection(adviser: &Adviser, sowing: &Sowing, effort: &Effort) -> Option<String> {
    let limit = effort.limit(HINTING.at(&sowing.before()));
    Some(adviser.exactly(&limit, |oracle| Mistake::of(oracle, sowing))??.why())
}

/// The best turn in a position.
#[derive(Clone, Debug)]
pub struct Advice {
    turn: Turn,
    /// The exact value, unless the turn is only an estimate.
    value: Option<i32>,
}

impl Advice {
    /// `None` once the game is over.
    pub fn of(adviser: &Adviser, position: &Position, effort: &Effort) -> Option<Advice> {
        let limit = effort.limit(HINTING.at(position));
        let guess = |position: &Position| estimate::best_sowing(position).map(|(sowing, _)| sowing);
        match adviser.exactly(&limit, |oracle| (oracle.best_turn(position), oracle.value(position))) {
            Some((turn, value)) => Some(Advice { turn: turn?, value: Some(value) }),
            None => Some(Advice { turn: Turn::following(guess(position)?, guess), value: None }),
        }
    }

    pub fn sowing(&self) -> Sowing {
        self.turn.first()
    }

    /// What to look for, with no pit to sow named.
    pub fn idea(&self) -> String {
        let (first, side) = (self.sowing(), self.sowing().side());
        let before = Threat::by(side.other(), &first.before());
        let left = Threat::by(side.other(), &self.turn.after()).map_or(0, |threat| threat.turn.captured());
        let idea = match (self.turn.captured(), before.filter(|threat| threat.turn.captured() > left)) {
            (0, _) if first.is_extra_move() => "Look for an extra move.".to_owned(),
            (0, Some(threat)) => threat.sentence(side),
            (0, None) => "The best pit is a quiet one. For each pit, count what they could do in reply.".to_owned(),
            (captured, _) if first.is_extra_move() => {
                format!("An extra move first can lead to a capture of {captured}.")
            }
            (captured, _) => format!("Look for a capture of {captured}."),
        };
        if self.value.is_some() { idea } else { format!("{idea} {TOO_DEEP}") }
    }

    /// The turn itself.
    pub fn answer(&self) -> String {
        let (first, turn) = (self.sowing(), doing(&self.turn, self.sowing().side()));
        match self.value {
            Some(value) => format!("Best: {turn}. Your best finish is {}.", score(&first.before(), value)),
            None => format!("Likely best: {turn}. {TOO_DEEP}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::Solver;
    use crate::testing::{positions, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn it_warns_just_when_the_result_or_four_seeds_would_go(position in positions(14)) {
            let solver = Solver::new();
            let (adviser, best) = (Adviser::new(&solver), solver.value(&position));
            adviser.ponder(&position, &Effort::default());
            for sowing in position.sowings() {
                let kept = solver.value_of(&sowing);
                let warning = warning(&adviser, &sowing, &Effort::default());
                prop_assert_eq!(warning.is_some(), best - kept >= 8 || best.signum() != kept.signum());
                let cost = format!("costs {}:", seeds((best - kept) / 2));
                prop_assert!(warning.is_none_or(|words| words.contains(&cost)));
            }
        }

        #[test]
        fn following_its_advice_keeps_the_value(position in positions(14)) {
            let solver = Solver::new();
            let advice = Advice::of(&Adviser::new(&solver), &position, &Effort::default()).unwrap();
            prop_assert_eq!(solver.value_of(&advice.sowing()), solver.value(&position));
            prop_assert!(!advice.answer().contains("estimate"));
        }
    }
}
