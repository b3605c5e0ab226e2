use super::{IllegalMove, Pit, Position, Side, Sowing};

/// A starting position and the sowings made from it. It need not be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    sowings: Vec<Sowing>,
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game { start, sowings: Vec::new() }
    }

    /// The game in which `choose` picks every sowing, until it picks none.
    pub fn played(start: Position, mut choose: impl FnMut(&Position) -> Option<Sowing>) -> Game {
        let first = choose(&start);
        Game { start, sowings: std::iter::successors(first, |last| choose(&last.after())).collect() }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// Where the game now stands.
    pub fn position(&self) -> Position {
        self.position_at(self.sowings.len())
    }

    /// The position once this many sowings had been made.
    pub fn position_at(&self, sowings: usize) -> Position {
        self.sowings[..sowings].last().map_or(self.start, Sowing::after)
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.position().sow(pit)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// The same game with more sowings, which must follow on from it.
    #[must_use]
    pub fn followed_by(&self, sowings: &[Sowing]) -> Game {
        debug_assert!(sowings.first().is_none_or(|first| first.before() == self.position()));
        Game { start: self.start, sowings: [&self.sowings, sowings].concat() }
    }

    /// Takes back all but the first `sowings`.
    pub fn rewind_to(&mut self, sowings: usize) {
        self.sowings.truncate(sowings);
    }

    /// Where `side` last had the move, as a number of sowings.
    pub fn last_move_of(&self, side: Side) -> Option<usize> {
        self.sowings.iter().rposition(|sowing| sowing.side() == side)
    }

    /// The sowings that this game adds to `earlier`, if it is the same game so far.
    pub fn since(&self, earlier: &Game) -> Option<&[Sowing]> {
        self.sowings.strip_prefix(earlier.sowings()).filter(|_| self.start == earlier.start)
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Sowing]> {
        self.sowings.chunk_by(|a, b| a.side() == b.side())
    }

    /// The pits, with `within` between those of one turn and `between` between turns.
    pub fn pits(&self, within: &str, between: &str) -> String {
        let turn = |turn: &[Sowing]| turn.iter().map(|s| s.pit().to_string()).collect::<Vec<_>>().join(within);
        self.turns().map(turn).collect::<Vec<_>>().join(between)
    }
}
