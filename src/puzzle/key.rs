//! What it takes to mark a puzzle on paper, where nobody answers for the defender.

use super::Attempt;
use crate::rules::{Pit, Sowing};

impl Attempt<'_> {
    /// Up to `most` right ways to play the learner's first turn, the one that the solution takes first.
    pub fn right_turns(&self, most: usize) -> Vec<Vec<Pit>> {
        let (mut turns, mut waiting) = (Vec::new(), vec![(self.clone(), Vec::new(), false)]);
        while let Some((attempt, pits, is_whole)) = waiting.pop().filter(|_| turns.len() < most) {
            if is_whole {
                turns.push(pits);
                continue;
            }
            let (mut right, suggested) = (attempt.right_sowings(), attempt.suggestion());
            right.sort_by_key(|sowing| Some(*sowing) == suggested);
            waiting.extend(right.iter().map(|sowing: &Sowing| {
                let next = attempt.after(sowing);
                let is_whole = next.is_solved() || !sowing.is_extra_move();
                (next, [&pits[..], &[sowing.pit()]].concat(), is_whole)
            }));
        }
        turns
    }
}
