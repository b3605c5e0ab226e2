//! Which puzzle to serve next.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::progress::{Progress, Skill};
use crate::puzzle::{Kind, Rated};
use crate::rules::RuleSet;

/// A puzzle this far below a learner is solved two times in three.
const COMFORT: f64 = 120.0;
/// A puzzle this far above a learner is solved less than one time in six.
const FAR_ABOVE: i32 = 300;
/// So many solved at the first try show that a kind needs no lesson.
const SOLVED_WITHOUT_LESSON: u32 = 3;
/// So that two learners of one strength do not meet the same puzzles in the same order.
const SCATTER: f64 = 50.0;
/// While the rating is unsure, each result in a run moves the aim by this much more.
const RUN_STEP: f64 = 100.0;
/// After this many tries at a kind, its own rating counts for as much as the overall one.
const TRIES_TO_TRUST: f64 = 15.0;
/// A kind comes up twice as often for being this much weaker.
const HALVING: f64 = 75.0;
/// And half as often for lying this far off the aim. A small gap in a kind's ratings matters little, a wide one much.
const OFF_THE_AIM: f64 = 150.0;
/// How often a kind comes up before it has been taught or tried, beside one that has.
const UNMET_WEIGHT: f64 = 0.1;
/// When all have been seen, the one seen longest ago is taken from this many near the aim.
const REPEAT_POOL: usize = 40;

/// A puzzle of a bank near the learner's level, or `offset` from it: one not seen before while there is one. The bank is
/// of one rule set.
pub fn near_level(bank: &[Rated], progress: &Progress, offset: f64, rng: &mut Pcg64Mcg) -> Option<Rated> {
    let rules = bank.first()?.puzzle.rules();
    let skill = progress.skill(rules);
    let shift = offset + shift(skill) + rng.random_range(-SCATTER..SCATTER);
    let kinds = || Kind::ALL.into_iter();
    let by_distance = |kind: Kind| {
        let aim = strength(skill, kind) + shift;
        let of_kind = bank.iter().filter(|rated| rated.puzzle.kind == kind);
        let mut puzzles: Vec<_> = of_kind.map(|rated| ((f64::from(rated.rating) - aim).abs(), *rated)).collect();
        puzzles.sort_by(|a, b| a.0.total_cmp(&b.0));
        puzzles.into_iter()
    };
    let last_tried = |(_, rated): &(f64, Rated)| progress.last_tried(&rated.puzzle.id());
    let mut nearest: Vec<_> = kinds().filter_map(|kind| by_distance(kind).find(|p| last_tried(p).is_none())).collect();
    if nearest.is_empty() {
        nearest = kinds().filter_map(|kind| by_distance(kind).take(REPEAT_POOL).min_by_key(last_tried)).collect();
    }
    let weight = |(distance, rated): &(f64, Rated)| {
        let kind = rated.puzzle.kind;
        let met = if has_met(progress, rules, kind) { 1.0 } else { UNMET_WEIGHT };
        met * (((weakness(skill, kind) / HALVING).clamp(-1.0, 2.0)) - (distance / OFF_THE_AIM).powi(2))
            .max(-500.0)
            .exp2()
    };
    nearest.choose_weighted(rng, weight).ok().map(|&(_, rated)| rated)
}

/// One of the easiest puzzles rated `floor` or more: for choice unseen, and of a kind that the learner has met.
pub fn at_least(bank: &[Rated], progress: &Progress, floor: u16, band: u16, rng: &mut Pcg64Mcg) -> Option<Rated> {
    let lowest = bank.iter().map(|rated| rated.rating).filter(|&rating| rating >= floor).min()?;
    let near: Vec<_> =
        bank.iter().filter(|rated| (lowest..=lowest.saturating_add(band)).contains(&rated.rating)).collect();
    let merit = |rated: &Rated| {
        (has_met(progress, rated.puzzle.rules(), rated.puzzle.kind), !progress.has_tried(&rated.puzzle.id()))
    };
    let best = near.iter().map(|rated| merit(rated)).max()?;
    let choice: Vec<_> = near.into_iter().filter(|rated| merit(rated) == best).collect();
    choice.choose(rng).map(|&&rated| rated)
}

/// The rating of a puzzle that the learner solves two times in three.
pub fn comfortable(skill: &Skill) -> i32 {
    skill.rating().points() - COMFORT as i32
}

/// The kind that lags clearly behind the others, if one does.
pub fn weakest_kind(progress: &Progress, rules: RuleSet) -> Option<Kind> {
    let lagging = Kind::banked_under(rules).map(|kind| (weakness(progress.skill(rules), kind), kind));
    lagging.filter(|&(lag, _)| lag > HALVING / 2.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, kind)| kind)
}

/// Whether the learner has taken the kind's lesson, or gone on to its puzzles without.
pub fn has_met(progress: &Progress, rules: RuleSet, kind: Kind) -> bool {
    progress.knows_lesson(kind.lesson(rules)) || progress.skill(rules).first_tries_of(kind.name()).tried > 0
}

/// Whether the learner has taken the kind's lesson, or shown that they can do without it.
pub fn is_taught(progress: &Progress, rules: RuleSet, kind: Kind) -> bool {
    let solved = progress.skill(rules).first_tries_of(kind.name()).right;
    progress.knows_lesson(kind.lesson(rules)) || solved >= SOLVED_WITHOUT_LESSON
}

/// Whether a puzzle of this rating is near enough to be asked for. An unsure rating gets no benefit of the doubt.
pub fn is_within_reach(skill: &Skill, rating: u16) -> bool {
    let above = if skill.rating().is_provisional() { FAR_ABOVE / 3 } else { FAR_ABOVE };
    i32::from(rating) <= skill.rating().points() + above
}

/// From the learner's strength to the rating to aim at.
fn shift(skill: &Skill) -> f64 {
    let run = if skill.rating().is_provisional() { skill.run() } else { 0 };
    let beyond_chance = (run - 2).max(0) + (run + 1).min(0);
    RUN_STEP * f64::from(beyond_chance.clamp(-3, 6)) - COMFORT
}

/// The rating for a kind, drawn towards the overall one while it rests on few tries.
fn strength(skill: &Skill, kind: Kind) -> f64 {
    let tries = f64::from(skill.first_tries_of(kind.name()).tried);
    let overall = f64::from(skill.rating().points());
    overall + (f64::from(skill.rating_of(kind.name()).points()) - overall) * tries / (tries + TRIES_TO_TRUST)
}

fn weakness(skill: &Skill, kind: Kind) -> f64 {
    f64::from(skill.rating().points()) - strength(skill, kind)
}
