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
    let cost = match adviser.exactly(&limit, |oracle| is_good_enough(oracle, sowing)) {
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

/// For the gentle coach: a costly mistake whose harm can be seen by someone who has learned those ideas. However many
/// have come before it, and however far ahead the learner is, none is passed over.
pub fn gentle_warning(
    adviser: &Adviser,
    sowing: &Sowing,
    has_learned: impl Fn(Idea) -> bool,
    effort: &Effort,
) -> Option<Mistake> {
    sowing.before().legal_pits().nth(1)?;
    // This has a hint's budget, since running out would let a mistake through in silence.
    let mistake = adviser.exactly(&effort.limit(HINTING.at(&sowing.before())), |oracle| {
        (!is_good_enough(oracle, sowing)).then(|| Mistake::of(oracle, sowing))?
    })??;
    (mistake.is_in_sight() && mistake.idea().is_some_and(has_learned)).then_some(mistake)
}

/// Whether a sowing keeps the result, and costs less than [`COSTLY`].
fn is_good_enough(oracle: &dyn Oracle, sowing: &Sowing) -> bool {
    let best = oracle.value(&sowing.before());
    let keeps_result = if best < 0 { i32::MIN } else { best.signum() };
    oracle.achieves(sowing, keeps_result.max(best - 2 * COSTLY + 1))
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
        fn the_gentle_coach_stops_every_costly_mistake_of_a_taught_idea_and_no_other(position in positions(14)) {
            let solver = Solver::new();
            let (adviser, best) = (Adviser::new(&solver), solver.value(&position));
            for sowing in position.sowings() {
                let kept = solver.value_of(&sowing);
                let is_costly = best - kept >= 8 || best.signum() != kept.signum();
                let idea = Mistake::of(&solver, &sowing).and_then(|mistake| mistake.idea());
                let stop = gentle_warning(&adviser, &sowing, |idea| idea != Idea::Gift, &Effort::default());
                prop_assert_eq!(stop.is_some(), is_costly && idea.is_some_and(|idea| idea != Idea::Gift));
                let Some(mistake) = stop else { continue };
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
