//! How well each lesson went.

use std::collections::{HashMap, HashSet};

use super::event::WrongStep;

/// One time through a lesson, from its first step to its last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonResult {
    pub steps: usize,
    /// The steps that took a hint, a second try or the answer.
    pub stumbled: HashSet<String>,
    /// How many of those took the answer.
    pub revealed: usize,
}

impl LessonResult {
    /// The steps that were right at the first try, with no help.
    pub fn clean(&self) -> usize {
        self.steps - self.stumbled.len()
    }

    /// For a test that has so many `steps` today. If it had fewer when it was taken, the same share of them passes.
    pub fn passes(&self, pass_mark: Option<usize>, steps: usize) -> bool {
        pass_mark.is_none_or(|mark| self.clean() * steps >= mark * self.steps.clamp(1, steps.max(1)))
    }

    pub fn stars(&self) -> u8 {
        match 100 * self.clean() / self.steps.max(1) {
            _ if self.revealed == self.steps => 0,
            80.. => 3,
            50.. => 2,
            _ => 1,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct LessonProgress {
    /// Since it was last finished: the steps done, each with whether its answer was shown.
    pub steps: HashMap<String, bool>,
    pub stumbled: HashSet<String>,
    pub wrong_steps: Vec<WrongStep>,
    /// Each time that it was finished.
    pub results: Vec<LessonResult>,
    /// Whether the placement test showed that it is not needed.
    pub is_placed_out: bool,
}

impl LessonProgress {
    pub fn finish(&mut self) {
        let (steps, stumbled) = (std::mem::take(&mut self.steps), std::mem::take(&mut self.stumbled));
        let revealed = steps.values().filter(|&&was_shown| was_shown).count();
        let total = steps.len();
        let stumbled = steps.into_iter().filter(|(step, was_shown)| *was_shown || stumbled.contains(step));
        self.results.push(LessonResult { steps: total, stumbled: stumbled.map(|(step, _)| step).collect(), revealed });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_come_from_first_tries_without_help() {
        let stars = |stumbled: usize, revealed: usize| {
            let mut lesson = LessonProgress::default();
            lesson.steps.extend((0..6).map(|step| (step.to_string(), step < revealed)));
            lesson.stumbled.extend((0..stumbled).map(|step| step.to_string()));
            lesson.finish();
            lesson.results[0].stars()
        };
        assert_eq!(
            [(0, 0), (1, 0), (2, 0), (3, 1), (6, 0), (0, 5), (0, 6)].map(|(a, b)| stars(a, b)),
            [3, 3, 2, 2, 1, 1, 0]
        );
    }
}
