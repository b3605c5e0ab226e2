//! The size of the endings, which grows with the learner, and the choice of the next one.

use std::fmt;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::flow::Session;
use crate::progress::{Event, Progress};
use crate::puzzle::plan::Plans;
use crate::puzzle::{ENDGAME_SIZES, Kind, Rated, endgames};
use crate::rules::{Position, RuleSet};
use crate::ui::Outcome;

/// An ending that is passed is a step up, and any other is a step down.
const STEPS_A_LEVEL: usize = 3;
/// An ending is drawn from this many of those that suit best.
const NEAREST: usize = 15;

/// A place in [`ENDGAME_SIZES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

impl Level {
    /// Only here is the target stated, and the ending rated.
    pub const FIRST: Level = Level(0);

    pub fn of(position: &Position) -> Level {
        Level(ENDGAME_SIZES.iter().take_while(|size| *size.end() < position.seeds_in_play()).count())
    }

    /// Those for which these rules have endings.
    pub fn all(rules: RuleSet) -> impl Iterator<Item = Level> {
        let highest = endgames(rules).map(|rated| Level::of(&rated.puzzle.position).0).max();
        (0..=highest.unwrap_or(0)).map(Level)
    }

    pub fn size(self) -> String {
        format!("up to {} seeds in the pits", ENDGAME_SIZES[self.0].end())
    }

    pub fn middle(self) -> u8 {
        ENDGAME_SIZES[self.0].start().midpoint(*ENDGAME_SIZES[self.0].end())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

fn setting(rules: RuleSet) -> String {
    format!("endgame-{rules}")
}

fn steps(progress: &Progress, rules: RuleSet) -> usize {
    let saved = progress.setting(&setting(rules)).and_then(|value| value.parse().ok());
    saved.unwrap_or(0).min(top_step(rules))
}

fn top_step(rules: RuleSet) -> usize {
    Level::all(rules).count() * STEPS_A_LEVEL - 1
}

/// Counts an ending of this level, and gives the news if the learner's own level has changed.
pub fn count(session: &mut Session, played: Level, is_a_pass: bool) -> Outcome<Option<String>> {
    let (rules, before) = (session.rules, steps(session.store.progress(), session.rules));
    let own = Level(before / STEPS_A_LEVEL);
    // A pass at a smaller size shows nothing, and nor does a miss at a larger one.
    let after = match is_a_pass {
        true if played >= own => top_step(rules).min(before.max(played.0 * STEPS_A_LEVEL) + 1),
        false if played <= own => before.saturating_sub(1),
        _ => before,
    };
    if after != before {
        session.record(Event::Setting { name: setting(rules), value: after.to_string() })?;
    }
    let reached = Level(after / STEPS_A_LEVEL);
    let way = if reached > own { "up" } else { "back" };
    Ok((reached != own).then(|| format!("You go {way} to level {reached}: {}.", reached.size())))
}

/// The plan is the toss of a coin, so that neither the size nor the last ending gives it away.
pub fn next_ending(session: &mut Session, seeds: Option<u8>, served: &[Rated]) -> Option<Rated> {
    let kind = if session.rng.random() { Kind::Hoard } else { Kind::Finish };
    let (progress, rules) = (session.store.progress(), session.rules);
    let (own, rating) = (steps(progress, rules) / STEPS_A_LEVEL, progress.skill(rules).rating().points());
    let wanted = seeds.map_or(own, |seeds| ENDGAME_SIZES.iter().take_while(|size| *size.end() < seeds).count());
    let mut endings: Vec<Rated> = endgames(rules).filter(|rated| rated.puzzle.kind == kind).collect();
    endings.shuffle(&mut session.rng);
    endings.sort_by_cached_key(|rated| {
        let (position, level) = (&rated.puzzle.position, Level::of(&rated.puzzle.position));
        let is_seen = served.contains(rated) || progress.has_tried(&rated.puzzle.id());
        // The larger endings are played with slips forgiven, of which their ratings know nothing.
        let off_rating = if level == Level::FIRST { rating.abs_diff(rated.rating.into()) / 100 } else { 0 };
        let off_size = seeds.map_or(0, |seeds| seeds.abs_diff(position.seeds_in_play()) / 2);
        (level.0.abs_diff(wanted), is_seen, off_size, off_rating)
    });
    let has_two_plans =
        |rated: &&Rated| Plans::of(&rated.puzzle.position, session.solver).is_some_and(|plans| plans.gap() > Some(0));
    endings.iter().take(NEAREST).find(has_two_plans).or(endings.first()).copied()
}
