//! Sowings by either side, one after another: a game, a variation or an answer.

use std::fmt;

use super::{IllegalMove, Pit, Position, Side, Sowing, Turn};

/// A starting position and the sowings made from it. It need not reach the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    sowings: Vec<Sowing>,
}

impl Line {
    pub fn new(start: Position) -> Line {
        Line { start, sowings: Vec::new() }
    }

    /// Sowings that follow one another from `start`.
    pub fn of(start: Position, sowings: Vec<Sowing>) -> Line {
        Line { start, sowings }
    }

    /// The line in which `choose` picks every sowing, until it picks none.
    pub fn played(start: Position, mut choose: impl FnMut(&Position) -> Option<Sowing>) -> Line {
        let first = choose(&start);
        Line { start, sowings: std::iter::successors(first, |last| choose(&last.after())).collect() }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// The position after the last sowing.
    pub fn end(&self) -> Position {
        self.position_at(self.sowings.len())
    }

    /// The position once this many sowings had been made.
    pub fn position_at(&self, sowings: usize) -> Position {
        self.sowings[..sowings].last().map_or(self.start, Sowing::after)
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    pub fn last(&self) -> Option<&Sowing> {
        self.sowings.last()
    }

    pub fn pits(&self) -> Vec<Pit> {
        self.sowings.iter().map(Sowing::pit).collect()
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Sowing]> {
        self.sowings.chunk_by(|a, b| a.side() == b.side())
    }

    /// The sowings of the last turn, finished or not.
    pub fn last_turn(&self) -> &[Sowing] {
        self.turns().next_back().unwrap_or_default()
    }

    /// Where `side` last had the move, as a number of sowings.
    pub fn last_move_of(&self, side: Side) -> Option<usize> {
        self.sowings.iter().rposition(|sowing| sowing.side() == side)
    }

    /// The sowings that this line adds to `earlier`, if it is the same so far.
    pub fn since(&self, earlier: &Line) -> Option<&[Sowing]> {
        self.sowings.strip_prefix(earlier.sowings()).filter(|_| self.start == earlier.start)
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.end().sow(pit)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Takes back all but the first `sowings`.
    pub fn rewind_to(&mut self, sowings: usize) {
        self.sowings.truncate(sowings);
    }

    /// The same line with one more sowing.
    #[must_use]
    pub fn with(&self, sowing: Sowing) -> Line {
        Line { start: self.start, sowings: [&self.sowings[..], &[sowing]].concat() }
    }

    /// The same line with more sowings, which must follow on from it.
    #[must_use]
    pub fn followed_by(&self, sowings: &[Sowing]) -> Line {
        debug_assert!(sowings.first().is_none_or(|first| first.before() == self.end()));
        Line { start: self.start, sowings: [&self.sowings, sowings].concat() }
    }

    #[must_use]
    pub fn without_last(&self) -> Line {
        Line { start: self.start, sowings: self.sowings[..self.sowings.len().saturating_sub(1)].to_vec() }
    }

    /// This line with each legal next sowing, nearest the store first.
    pub fn branches(&self) -> impl Iterator<Item = Line> {
        self.end().sowings().rev().map(|sowing| self.with(sowing))
    }

    /// This line with every way of finishing its last turn, nearest the store first.
    pub fn completions(&self) -> Vec<Line> {
        if self.last().is_some_and(|last| !last.is_extra_move()) {
            return vec![self.clone()];
        }
        let turns = Turn::all_by(&self.end(), |position, _| position.sowings().rev());
        turns.map(|turn| self.followed_by(turn.sowings())).collect()
    }

    /// The pits, with `within` between those of one turn and `between` between turns.
    pub fn written(&self, within: &str, between: &str) -> String {
        let turn = |turn: &[Sowing]| turn.iter().map(|it| it.pit().to_string()).collect::<Vec<_>>().join(within);
        self.turns().map(turn).collect::<Vec<_>>().join(between)
    }
}

/// The pits alone: `3-6 2-1 5`.
impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.written("-", " "))
    }
}
