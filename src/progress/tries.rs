//! How each puzzle has gone.

/// The first ever try at a puzzle, and whether a later one made up for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub solved: bool,
    pub hints: u8,
    /// The name of the idea that was missed or found, if it was recorded.
    pub idea: Option<String>,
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
}

impl Tries {
    /// Takes in a try, and gives whether it is the first at this puzzle or a twin.
    pub fn add(&mut self, event: usize, solved: bool, hints: u8, idea: Option<String>) -> bool {
        self.result.get_or_insert(PuzzleResult { solved, hints, idea, ever_solved: false }).ever_solved |= solved;
        std::mem::replace(&mut self.last, event) == 0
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
