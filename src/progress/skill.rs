//! How well the learner does under one rule set. Each is a game of its own, so each has its own ratings.

use std::collections::HashMap;

use super::strength::Strength;
use super::{Rating, Score};

#[derive(Debug, Default)]
pub struct Skill {
    pub(super) strength: Strength,
    /// First tries, by the idea that they turned on.
    pub(super) ideas: HashMap<String, Score>,
    pub(super) best_climb: u32,
    pub(super) drill_level: Option<u8>,
}

impl Skill {
    /// The tries that were rated: the first at each puzzle.
    pub fn first_tries(&self) -> Score {
        self.strength.score
    }

    pub fn first_tries_of(&self, kind: &str) -> Score {
        self.strength.score_of(kind)
    }

    pub fn rating(&self) -> Rating {
        self.strength.rating
    }

    /// For a kind not yet tried, the overall rating, less sure.
    pub fn rating_of(&self, kind: &str) -> Rating {
        self.strength.rating_of(kind)
    }

    /// The rating after each first try.
    pub fn rating_history(&self) -> &[i32] {
        &self.strength.history
    }

    /// How many of the latest first tries in a row were solved unaided or, if negative, missed.
    pub fn run(&self) -> i32 {
        self.strength.run
    }

    pub fn idea_score(&self, idea: &str) -> Score {
        self.ideas.get(idea).copied().unwrap_or_default()
    }

    /// The longest climb through ever harder puzzles.
    pub fn best_climb(&self) -> u32 {
        self.best_climb
    }

    /// The level of the last drill question.
    pub fn drill_level(&self) -> Option<u8> {
        self.drill_level
    }
}
