//! How each puzzle has gone.

use super::event::Slip;

/// The first ever try at a puzzle, and whether a later one made up for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub solved: bool,
    pub hints: u8,
    /// The name of the idea that was missed or found, if it was recorded.
    pub idea: Option<String>,
    pub slip: Option<Slip>,
    /// Whether a miss was put right in the sitting of the first try.
    pub is_corrected: bool,
    pub ever_solved: bool,
}

impl PuzzleResult {
    /// As scripts see it.
    pub fn word(result: Option<&PuzzleResult>) -> &'static str {
        result.map_or("none", |result| if result.solved { "solved" } else { "missed" })
    }
}

#[derive(Debug, Default)]
pub struct Tries {
    /// The number of the latest event in which the puzzle or its twin was tried.
    pub last: usize,
    /// `None` if only a twin has been tried.
    pub result: Option<PuzzleResult>,
    sittings: u32,
}

impl Tries {
    /// Takes in a try, and gives whether it is the first at this puzzle or a twin.
    pub fn add(&mut self, event: usize, solved: bool, hints: u8, idea: Option<String>, slip: Option<Slip>) -> bool {
        let first = PuzzleResult { solved, hints, idea, slip, is_corrected: false, ever_solved: false };
        self.result.get_or_insert(first).ever_solved |= solved;
        self.sittings += 1;
        std::mem::replace(&mut self.last, event) == 0
    }

    pub fn correct(&mut self) {
        if let Some(result) = self.result.as_mut().filter(|_| self.sittings == 1) {
            result.is_corrected = true;
        }
    }
}

/// What is known of a puzzle that comes back for review.
#[derive(Clone, Debug, Default)]
pub struct Miss {
    /// `None` for a mistake that was kept without one.
    pub rating: Option<u16>,
    /// The name of the idea that was missed.
    pub idea: Option<String>,
    pub times: u32,
    pub is_from_a_game: bool,
}
