//! The coach, who stops a costly sowing before it is made.

use super::adviser::Budget;
use super::effort::Effort;
use super::{Adviser, Loss, estimate};
use crate::exercise::defend;
use crate::explain::english::Explanation;
use crate::explain::english::words::{seeds, sentences};
use crate::explain::reason::{Cost, Idea, Mistake};
use crate::rules::{Position, Side, Sowing};
use crate::solver::Oracle;

/// The coach speaks up for a sowing that costs this many seeds, even if the result stays the same.
const COSTLY: i32 = 4;
/// The coach has had the learner's thinking time already, and must not hold up every sowing.
const CHECKING: Budget = Budget { usual: 50, deep: 3 };
pub(super) const HINTING: Budget = Budget { usual: 100, deep: 20 };

pub(super) const TOO_DEEP: &str = "This is an estimate: the position is too deep to solve in time.";

/// Which coach the learner has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Stops only for what a person could have seen.
    Gentle,
    /// Stops for every costly sowing.
    Exact,
}

impl Style {
    pub const ALL: [Style; 2] = [Style::Gentle, Style::Exact];
    pub const SETTING: &str = "coach";

    pub fn name(self) -> &'static str {
        match self {
            Style::Gentle => "gentle",
            Style::Exact => "exact",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Style::Gentle => "The gentle coach (stops you only for what you have been taught)",
            Style::Exact => "The exact coach (stops every costly sowing)",
        }
    }

    pub fn saved(name: Option<&str>) -> Style {
        Style::ALL.into_iter().find(|style| Some(style.name()) == name).unwrap_or(Style::Gentle)
    }
}

/// For the exact coach: why a sowing is bad, if it would throw away the result or four seeds or more. It does not name a better pit.
pub fn warning(adviser: &Adviser, sowing: &Sowing, effort: &Effort) -> Option<Explanation> {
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
    let Some(cost) = cost else {
        let summary = format!("Pit {pit} seems to cost about {}. {TOO_DEEP}", seeds(loss.seeds()));
        return Some(Explanation::plain(summary));
    };
    let verdict = thrown.map_or_else(|| "is expensive".to_owned(), |result| format!("throws away the {result}"));
    Some(match mistake(adviser, sowing, effort) {
        Some(mistake) => {
            let told = mistake.explanation(sowing.side());
            Explanation { detail: sentences([format!("Pit {pit} {verdict}."), told.detail]), ..told }
        }
        None => Explanation::plain(format!("Pit {pit} {verdict}.")).adding([cost.sentence(sowing.side())]),
    })
}

/// The lesson after which a learner can see the harm. The rules are enough for a capture or an extra move.
pub fn lesson_needed(idea: Idea) -> &'static str {
    match idea {
        Idea::CaptureAllowed | Idea::Escape => Idea::Capture.lesson(),
        Idea::Chain => "extra-move",
        Idea::RelayChain => "avalanche",
        _ => idea.lesson(),
    }
}

/// What the gentle coach knows of the learner and the game.
pub struct Pupil<'a> {
    pub has_learned: &'a (dyn Fn(Idea) -> bool + Sync),
    pub faces_weak_robot: bool,
    /// How often it has stopped them in this game.
    pub stops: u8,
}

/// The mistake, if a person who has taken those lessons could have seen its harm, and it matters.
pub fn gentle_warning(adviser: &Adviser, sowing: &Sowing, pupil: &Pupil, effort: &Effort) -> Option<Mistake> {
    /// After this many, the coach leaves the rest of the game to the review.
    const MOST_STOPS: u8 = 3;
    /// With this margin left, a weak robot will not come back.
    const SAFE_MARGIN: i32 = 10;
    let least = if pupil.faces_weak_robot { 3 } else { 1 };
    let position = sowing.before();
    (pupil.stops < MOST_STOPS && position.legal_pits().count() > 1).then_some(())?;
    let mistake = adviser.exactly(&effort.limit(CHECKING.at(&position)), |oracle| {
        let good_enough = oracle.value(&position) - 2 * (least - 1);
        let good_enough = if pupil.faces_weak_robot { good_enough.min(SAFE_MARGIN) } else { good_enough };
        (!oracle.achieves(sowing, good_enough)).then(|| Mistake::of(oracle, sowing))?
    })??;
    let Cost { best, kept, .. } = mistake.cost;
    let matters = (best.signum() != kept.signum() || mistake.cost.seeds() >= COSTLY) && mistake.is_in_sight();
    (matters && mistake.explained >= least && mistake.idea().is_some_and(pupil.has_learned)).then_some(mistake)
}

/// What is wrong with a sowing, if anything is and that can be proven in time.
pub fn mistake(adviser: &Adviser, sowing: &Sowing, effort: &Effort) -> Option<Mistake> {
    adviser.exactly(&effort.limit(HINTING.at(&sowing.before())), |oracle| Mistake::of(oracle, sowing))?
}

/// The perfect turn against `learner`, if it is not their move, and their final margin. `None` if that is too deep.
pub fn defence(adviser: &Adviser, position: &Position, learner: Side, effort: &Effort) -> Option<(Vec<Sowing>, i32)> {
    adviser.exactly(&effort.limit(HINTING.at(position)), |oracle| {
        let turn = if position.mover() == learner { Vec::new() } else { defend(position, oracle) };
        (turn, oracle.value_for(position, learner))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Advice;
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
                prop_assert!(warning.is_none_or(|told| told.detail.contains(&cost)));
            }
        }

        #[test]
        fn the_gentle_coach_stops_only_for_a_taught_idea_and_never_for_one_seed(position in positions(14)) {
            let solver = Solver::new();
            let adviser = Adviser::new(&solver);
            let pupil = Pupil { has_learned: &|idea| idea != Idea::Gift, faces_weak_robot: true, stops: 0 };
            for sowing in position.sowings() {
                let Some(mistake) = gentle_warning(&adviser, &sowing, &pupil, &Effort::default()) else { continue };
                prop_assert!(solver.value(&position) - solver.value_of(&sowing) > 2);
                prop_assert!(mistake.idea().is_some_and(|idea| idea != Idea::Gift));
                prop_assert!(mistake.reason.and_then(|reason| reason.question()).is_some_and(|it| it.ends_with('?')));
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
